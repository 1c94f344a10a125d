// A page for each signal: it takes what the rules have proposed, and remembers its value for the next tick.
import { signalsIn } from '../../dfrs/conditions';
import type { Comparison } from '../../dfrs/model';
import { thresholdsOf } from '../../dfrs/thresholds';
import { choice, compare, FALSE, int, is, least, literal, not, or, plus, sum, TRUE, tuple } from '../expressions';
import type { Expression, Page, Transition } from '../net';
import { accumulating } from './accumulators';
import { transition, type Write } from './cells';
import { FAR, Priority, PROPOSALS, USES, type Store } from './store';

function committing(signal: number, isMode: boolean, store: Store): Transition[] {
  const { name, min, max, role } = store.dfrs.signals[signal];
  const { now, next, proposal, proposer, moved } = store.signals[signal];
  const { colour } = next;
  const proposed = not(is(proposal, 0));
  const outside =
    colour.kind === 'enumeration'
      ? colour.values.length > max + 2
        ? is(next, max + 2)
        : FALSE
      : role === 'timer' || role === 'accumulator'
        ? FALSE
        : or(compare(next, '<=', int(min - 1)), compare(next, '>=', int(max + 1)));
  const changes: Write[] = isMode ? [[moved, or(moved, compare(now, '!=', next))]] : [];
  const escapes = transition(`${name} leaves its range`, Priority.Fault, {
    guard: [proposed, outside, not(is(proposal, PROPOSALS.indexOf('release'))), store.during('commit')],
    writes: [store.enter('halted')],
    gives: store.observe('range', tuple(proposer, int(signal))),
  });
  return [
    transition(`${name} is written`, Priority.Work, {
      // A proposal that is left at the close was made by no firing, and changes nothing.
      guard: [proposed, or(store.during('commit'), store.during('close'))],
      writes: [[now, next], [proposal, literal(proposal.colour, 0)], ...changes],
      gives: store.observe(signal, next),
    }),
    ...(outside === FALSE ? [] : [escapes]),
    ...(isMode
      ? [
          transition(`${name} may move again`, Priority.Work, {
            guard: [moved, store.during('close')],
            writes: [[moved, FALSE]],
          }),
        ]
      : []),
  ];
}

/** A timer that has not advanced in this tick still equals its value before. In a jump, one that a rule holds at 0 stays there. */
function advancing(timer: number, store: Store): Transition[] {
  const { name, runsWhile } = store.dfrs.signals[timer];
  const { now, before } = store.signals[timer];
  const ceiling = store.ceilings[timer];
  const runs = runsWhile ? store.truth(runsWhile, true) : TRUE;
  const after = (offset: number): Expression =>
    choice(
      is(now, 0),
      int(offset + 1),
      least(
        sum(
          [
            [1, now],
            [1, store.delay],
          ],
          offset,
        ),
        int(ceiling),
      ),
    );
  return [
    transition(`${name} advances`, Priority.Work, {
      guard: [runs, not(is(now, ceiling)), compare(now, '=', before), store.during('advance')],
      writes: [
        [now, after(0)],
        [before, after(-1)],
      ],
    }),
    ...(runsWhile
      ? [
          transition(`${name} stops`, Priority.Work, {
            guard: [not(is(now, 0)), not(runs), store.during('advance')],
            writes: [[now, int(0)]],
          }),
        ]
      : []),
  ];
}

/** How many ticks may pass as one, as far as this timer goes: none past its next threshold. */
function outlook(timer: number, comparisons: readonly Comparison[], store: Store): Expression {
  const { now, before } = store.signals[timer];
  if (comparisons.some(({ terms }) => terms.length > 1)) return int(1);
  const ahead = thresholdsOf(comparisons).reduceRight(
    (rest, threshold) =>
      choice(
        compare(before, '<=', int(threshold - 1)),
        choice(is(now, threshold), int(1), sum([[-1, now]], threshold)),
        rest,
      ),
    int(FAR),
  );
  return choice(compare(now, '=', plus(before, 1)), ahead, int(1));
}

export function signalPages(store: Store): Page[] {
  const { dfrs, horizon, comparisons } = store;
  const written = new Set(dfrs.rules.flatMap((rule) => rule.actions.map((action) => action.signal)));
  const modes = new Set(dfrs.rules.flatMap((rule) => rule.modes));
  const events = Map.groupBy(dfrs.events.keys(), (event) => signalsIn({ kind: 'event', event }, dfrs)[0] ?? 0);
  return dfrs.signals.map(({ name, role }, signal) => {
    const { now, before } = store.signals[signal];
    const timer = role === 'timer';
    const remembers = transition(`${name} is remembered`, Priority.Work, {
      guard: [compare(now, '!=', before), store.during('close')],
      writes: [
        [before, now],
        ...(role === 'accumulator'
          ? []
          : [
              [
                horizon,
                timer ? least(horizon, outlook(signal, comparisons.get(signal) ?? [], store)) : int(1),
              ] as const,
            ]),
      ],
    });
    const uses = (events.get(signal) ?? [])
      .map((event) => store.events[event])
      .flatMap((use) => {
        const becomes = (state: (typeof USES)[number]): Write[] => [[use, literal(use.colour, USES.indexOf(state))]];
        return [
          transition(`${use.name} is used up`, Priority.Work, {
            guard: [is(use, USES.indexOf('in use')), store.during('commit')],
            writes: becomes('used'),
          }),
          transition(`${use.name} is fresh`, Priority.Work, {
            guard: [is(use, USES.indexOf('used')), store.during('close')],
            writes: becomes('fresh'),
          }),
        ];
      });
    return {
      name,
      transitions: [
        ...(timer ? advancing(signal, store) : role === 'accumulator' ? accumulating(signal, store) : []),
        ...(written.has(signal) ? committing(signal, modes.has(signal), store) : []),
        remembers,
        ...uses,
      ],
    };
  });
}
