// The transitions of an accumulator. One firing adds a whole jump in time, and a division tells how far the next may go.
import { interval, structureOf } from '../../dfrs/conditions';
import type { Comparison } from '../../dfrs/model';
import { choice, compare, FALSE, INT, int, not, plus, quotient, sum, times, TRUE, tuple } from '../expressions';
import type { Expression, Place, Transition, Variable } from '../net';
import { cell, flag, transition, type Cell, type Write } from './cells';
import { FAR, Priority, type Store } from './store';

const minus = (left: Expression, right: Expression, constant = 0): Expression =>
  sum(
    [
      [1, left],
      [-1, right],
    ],
    constant,
  );

function rateOf(accumulator: number, past: boolean, store: Store): Expression {
  const { terms, constant } = store.dfrs.signals[accumulator].rate!;
  return store.total(terms, constant, past);
}

function slopeOf(accumulator: number, past: boolean, store: Store): Expression {
  const leaving = store.leaving.get(accumulator);
  return leaving ? minus(rateOf(accumulator, past, store), leaving) : rateOf(accumulator, past, store);
}

function limiting(name: string, ticks: Expression, guard: readonly Expression[], store: Store): Transition {
  return transition(name, Priority.Work, {
    guard: [store.during('settle'), ...guard, compare(store.horizon, '>=', plus(ticks, 1))],
    writes: [[store.horizon, ticks]],
  });
}

/** Each change of the rate is a numbered token, which waits until the span has passed. */
function sliding(accumulator: number, leaving: Cell, store: Store): Transition[] {
  const { name, span } = store.dfrs.signals[accumulator];
  const { clock, horizon } = store;
  const [latest, head, tail, nextTick, nextRate] = ['latest', 'head', 'tail', 'next tick', 'next rate'].map((part) =>
    cell(`${name} ${part}`, INT, 0),
  );
  const loaded = flag(`${name} loaded`);
  const changes: Place = { name: `${name} changes`, colour: store.changeColour, initial: [] };
  const [index, tick, rate] = ['number', 'due', 'rate'].map((own): Variable => ({
    kind: 'variable',
    name: own,
    colour: INT,
  }));
  const present = rateOf(accumulator, false, store);
  return [
    transition(`${name} notes its rate`, Priority.Work, {
      guard: [store.during('settle'), compare(latest, '!=', present)],
      writes: [
        [latest, present],
        [tail, plus(tail, 1)],
      ],
      gives: [{ place: changes, expression: tuple(tail, plus(clock, span!), present) }],
    }),
    transition(`${name} looks back`, Priority.Work, {
      guard: [not(loaded), compare(head, '!=', tail), compare(index, '=', head)],
      takes: [{ place: changes, expression: tuple(index, tick, rate) }],
      writes: [
        [loaded, TRUE],
        [head, plus(head, 1)],
        [nextTick, tick],
        [nextRate, rate],
      ],
    }),
    transition(`${name} slides`, Priority.Work, {
      guard: [loaded, compare(nextTick, '=', clock), store.during('settle')],
      writes: [
        [loaded, FALSE],
        [leaving, nextRate],
        [horizon, int(1)],
      ],
    }),
    limiting(`${name} will slide`, minus(nextTick, clock), [loaded, compare(nextTick, '!=', clock)], store),
  ];
}

/** Ticks until the sum of a comparison is on the other side of a threshold, and 1 if it has just got there. */
function ticksToCross({ terms }: Comparison, threshold: number, store: Store): Expression {
  const [now, before] = [false, true].map((past) => store.total(terms, -threshold, past));
  const slope = sum(
    terms.flatMap(({ signal, factor }) =>
      store.dfrs.signals[signal].rate ? [[factor, slopeOf(signal, false, store)] as const] : [],
    ),
  );
  const [above, wasAbove] = [now, before].map((own) => compare(own, '>=', int(0)));
  const ahead = (distance: Expression, speed: Expression): Expression =>
    choice(
      compare(speed, '>=', int(1)),
      plus(quotient(distance, choice(compare(speed, '>=', int(1)), speed, int(1))), 1),
      int(FAR),
    );
  return choice(
    above,
    choice(wasAbove, ahead(now, sum([[-1, slope]])), int(1)),
    choice(wasAbove, int(1), ahead(sum([[-1, now]], -1), slope)),
  );
}

export function accumulating(accumulator: number, store: Store): Transition[] {
  const { name } = store.dfrs.signals[accumulator];
  const { now, before } = store.signals[accumulator];
  const { delay } = store;
  const advanced = flag(`${name} advanced`);
  const after = (ticks: Expression): Expression =>
    sum([
      [1, now],
      [1, times(slopeOf(accumulator, true, store), ticks)],
    ]);
  const writes: Write[] = [
    [now, after(delay)],
    [before, after(plus(delay, -1))],
    [advanced, TRUE],
  ];
  const comparisons = new Map(store.comparisons.get(accumulator)?.map((own) => [structureOf(own), own]));
  const limits = [...comparisons.values()].flatMap((comparison) => {
    const [low, high] = interval(comparison);
    return [low, high + 1].filter(Number.isFinite).map((threshold) => ticksToCross(comparison, threshold, store));
  });
  const leaving = store.leaving.get(accumulator);
  return [
    transition(`${name} advances`, Priority.Work, { guard: [not(advanced), store.during('advance')], writes }),
    transition(`${name} may advance`, Priority.Work, {
      guard: [advanced, store.during('close')],
      writes: [[advanced, FALSE]],
    }),
    ...limits.map((ticks, at) => limiting(`${name} will cross ${at + 1}`, ticks, [], store)),
    ...(leaving ? sliding(accumulator, leaving, store) : []),
  ];
}
