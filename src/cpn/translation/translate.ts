// A DFRS as a coloured Petri net, after Silva, Carvalho and Sampaio, "Test Case Generation from Natural Language
// Requirements using CPN Simulation", with time, rounds, stages and used-up events added. Here are the auxiliary pages.
import { ascending } from '../../collections/ascending';
import { windowsOf, type Dfrs } from '../../dfrs/model';
import { thresholdsOf } from '../../dfrs/thresholds';
import { choice, compare, FALSE, INT, int, is, least, literal, not, or, plus, sum, TRUE, tuple } from '../expressions';
import type { Expression, Net, Page, Place, Transition, Variable } from '../net';
import { cell, flag, transition, type Cell } from './cells';
import { rulePages } from './rule-pages';
import { signalPages } from './signal-pages';
import { FAR, Priority, Store, type Phase } from './store';

export interface Translation {
  readonly net: Net;
  readonly store: Store;
  /** How many more times the generator draws. */
  readonly steps: Cell;
}

/** Ticks from one draw to the next. With 0, another input moves in the same tick. */
function waitsOf(durations: readonly number[]): Expression {
  const long = ascending(
    durations.flatMap((ticks) => [ticks - 1, ticks, ticks + 1]).filter((ticks) => ticks > 1 && ticks <= FAR),
  );
  const share = Math.max(3, long.length);
  return {
    kind: 'draw',
    colour: INT,
    low: 0,
    high: 3,
    favourites: [...long, ...Array<number>(Math.ceil(share / 3)).fill(0), ...Array<number>(2 * share).fill(1)],
  };
}

/** Its transitions have the lowest priority, so they fire only between ticks. Numbers are drawn near the document's constants. */
function generator(store: Store, steps: Cell): Page {
  const { dfrs, horizon, pending, idle, comparisons } = store;
  const drawn = flag('Drawn');
  const thresholds = (signal: number): number[] => thresholdsOf(comparisons.get(signal) ?? []);
  const ready = [compare(steps, '>=', int(1)), store.during('between')];
  const windows = new Map(windowsOf(dfrs).map((window) => [window.choice, window]));
  const draws = dfrs.signals.flatMap(({ role, name, min, max }, signal): Transition[] => {
    if (role !== 'input' && role !== 'choice') return [];
    const window = windows.get(signal);
    const { now, next } = store.signals[signal];
    const { colour } = now;
    const favourites =
      colour.kind === 'int'
        ? ascending(
            thresholds(signal)
              .flatMap((value) => [value - 1, value])
              .filter((value) => value >= min && value <= max),
          )
        : [];
    const value: Expression =
      max - min === 1
        ? choice(is(now, min), literal(colour, max), literal(colour, min))
        : { kind: 'draw', colour, low: min, high: max, favourites };
    return [
      transition(`Draw ${name}`, idle, {
        // A choice is drawn where it matters next: in its window, or to take back an answer that is still set.
        guard: window ? [...ready, or(is(store.signals[window.waiting].now, 1), not(is(now, 0)))] : ready,
        writes: [
          [next, value],
          [drawn, TRUE],
        ],
      }),
      transition(`Apply ${name}`, Priority.Fault, {
        guard: [compare(now, '!=', next), drawn],
        writes: [
          [now, next],
          [horizon, int(1)],
        ],
        gives: store.observe(signal, next),
      }),
    ];
  });
  const durations = dfrs.signals.flatMap(({ role }, signal) =>
    role === 'timer'
      ? [
          ...thresholds(signal),
          ...(comparisons.get(signal)?.some(({ terms }) => terms.length > 1)
            ? [Math.min(store.ceilings[signal], 1000)]
            : []),
        ]
      : (dfrs.signals[signal].span ?? []),
  );
  return {
    name: 'Generator',
    remark: `Draws inputs${windows.size > 0 ? ', the choices of the system' : ''}, and the time until the next draw.`,
    transitions: [
      ...draws,
      transition('Keep inputs', idle, { guard: ready, writes: [[drawn, TRUE]] }),
      transition('Draw wait', Priority.Work, {
        guard: [drawn],
        writes: [
          [drawn, FALSE],
          [pending, waitsOf(durations)],
          [steps, plus(steps, -1)],
        ],
      }),
    ],
  };
}

function ordering(store: Store): Page {
  const { dfrs, clock, pending, delay, horizon, stage, open, onward } = store;
  const jump = least(pending, horizon);
  const later = sum([
    [1, clock],
    [1, jump],
  ]);
  const pass = (name: string, from: Phase, to: Phase): Transition =>
    transition(name, onward, { guard: [store.during(from)], writes: [store.enter(to)] });
  return {
    name: 'Ordering',
    remark:
      'The phases of a tick. A phase ends when nothing of higher priority is left to do in it. After a tick that changed only timers, the next one jumps to the nearest threshold.',
    transitions: [
      transition('Tick', onward, {
        guard: [compare(pending, '>=', int(1)), store.during('between')],
        writes: [
          [delay, jump],
          [
            pending,
            sum([
              [1, pending],
              [-1, jump],
            ]),
          ],
          [clock, later],
          [horizon, int(FAR)],
          store.enter('advance'),
        ],
        gives: store.observe('tick', later),
      }),
      pass('Timers are advanced', 'advance', 'check'),
      ...dfrs.assumptions.map(({ id, condition }, index) =>
        transition(`${id} is broken`, Priority.Fault, {
          guard: [not(store.truth(condition)), store.during('check')],
          writes: [store.enter('halted')],
          gives: store.observe('broken', int(index)),
        }),
      ),
      pass('Assumptions hold', 'check', 'rounds'),
      transition('End of round', onward, {
        guard: [not(is(stage, open)), store.during('rounds')],
        writes: [store.enter('commit')],
      }),
      transition('Next round', onward, {
        guard: [store.during('commit')],
        writes: [[stage, int(open)], store.enter('rounds')],
        gives: store.observe('round'),
      }),
      pass('Starts are remembered', 'settle', 'close'),
      transition('End of tick', onward, {
        guard: [store.during('close')],
        writes: [store.enter('between')],
        gives: store.observe('settled'),
      }),
    ],
  };
}

function noReaction(store: Store): Page {
  const noReq = transition('noReq', store.onward, {
    guard: [is(store.stage, store.open), store.during('rounds')],
    writes: [store.enter('settle')],
  });
  return { name: 'NoAttendedReq', remark: 'No requirement fires, so the outputs have settled.', transitions: [noReq] };
}

function oracles({ entryColour, observed }: Store): Page[] {
  const entry: Variable = { kind: 'variable', name: 'entry', colour: entryColour };
  const index: Variable = { kind: 'variable', name: 'index', colour: INT };
  const numbered: Place = {
    name: 'Test Oracles',
    colour: { kind: 'product', name: 'ORACLE', parts: [INT, entryColour] },
    initial: [],
    auxiliary: true,
  };
  const [nextOracle, nextOutput] = [cell('Next TO', INT, 0, true), cell('Next Output', INT, 0, true)];
  const number = transition('Number', Priority.Oracle, {
    guard: [],
    takes: [{ place: observed, expression: entry }],
    writes: [[nextOracle, plus(nextOracle, 1)]],
    gives: [{ place: numbered, expression: tuple(nextOracle, entry) }],
  });
  const write = transition('Write File', Priority.Oracle, {
    guard: [compare(index, '=', nextOutput)],
    takes: [{ place: numbered, expression: tuple(index, entry) }],
    writes: [[nextOutput, plus(nextOutput, 1)]],
    action: entry,
  });
  return [
    { name: 'TestOracles', remark: 'Numbers what has been observed.', transitions: [number] },
    { name: 'TestCase', remark: 'Writes the test to TC.csv, a row for each round.', transitions: [write] },
  ];
}

/** `draws` is how many steps the net takes by itself. */
export function translate(dfrs: Dfrs, draws = 0): Translation {
  const store = new Store(dfrs);
  const steps = cell('Steps left', INT, draws, true);
  const pages = [
    ...rulePages(store),
    generator(store, steps),
    noReaction(store),
    ordering(store),
    ...oracles(store),
    ...signalPages(store),
  ];
  return { net: { pages }, store, steps };
}
