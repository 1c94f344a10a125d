// The constants that a signal meets cut its range into a few classes, within which every condition comes out alike.
import { conditionsOf, eventsBehind, signalsIn, visit } from '../dfrs/conditions';
import type { Condition, Dfrs } from '../dfrs/model';
import { classStarts, comparisonsOn } from '../dfrs/thresholds';
import { ascending } from '../collections/ascending';

export interface Classes {
  /** By input and choice: values that stand for all of its values. */
  readonly inputs: ReadonlyMap<number, readonly number[]>;
  /** By timer: the first value of each class. 0 is a class of its own, and the last has no end. */
  readonly timers: ReadonlyMap<number, readonly number[]>;
  /** The inputs whose value in one tick matters in the next. */
  readonly remembered: ReadonlySet<number>;
  /** False if a wide input or a timer meets another signal, so that its classes only sample it, or if there is an accumulator. */
  readonly exact: boolean;
}

/** An input that meets other signals and has no more values than this gets a class for each. */
const FEW_VALUES = 40;

export function classesOf(dfrs: Dfrs, extra: readonly Condition[] = []): Classes {
  const { signals, rules, events } = dfrs;
  const conditions = [...conditionsOf(dfrs), ...extra];
  const comparisons = comparisonsOn(conditions, dfrs);
  const entangled = new Set(
    rules.flatMap((rule) => rule.actions.flatMap((action) => action.value.terms.map((term) => term.signal))),
  );
  for (const [signal, own] of comparisons) if (own.some(({ terms }) => terms.length > 1)) entangled.add(signal);
  const remembered = new Set(signals.flatMap(({ runsWhile }) => (runsWhile ? signalsIn(runsWhile, dfrs) : [])));
  for (const condition of conditions) {
    visit(
      condition,
      (node) =>
        (node.kind === 'was' || node.kind === 'event') &&
        signalsIn(node, dfrs).forEach((signal) => remembered.add(signal)),
    );
  }
  const watched = new Set(
    conditions
      .flatMap((condition) => eventsBehind(condition, dfrs))
      .flatMap((index) => (events[index].kind === 'changes' ? [events[index].signal] : [])),
  );
  const inputs = new Map<number, number[]>();
  const timers = new Map<number, number[]>();
  let exact = signals.every(({ rate }) => !rate);
  signals.forEach(({ role, min, max, start }, signal) => {
    const firsts = classStarts(signals[signal], comparisons.get(signal) ?? []);
    const whole = entangled.has(signal) && max - min < FEW_VALUES;
    if (role === 'timer' || role === 'input') exact &&= whole || !entangled.has(signal);
    if (role === 'timer') timers.set(signal, ascending([...firsts, 1]));
    if (role !== 'input' && role !== 'choice') return;
    const values = firsts.flatMap((first, index) => {
      const last = (firsts[index + 1] ?? max + 1) - 1;
      if (whole) return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
      // The value nearest the start, and a second where a change within the class is an event.
      const nearest = Math.min(last, Math.max(first, start));
      return watched.has(signal) || entangled.has(signal) ? [nearest, nearest === last ? first : last] : [nearest];
    });
    inputs.set(signal, ascending(values));
  });
  return { inputs, timers, remembered, exact };
}
