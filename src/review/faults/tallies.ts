// A number that only counts how many modes are in some state, such as the bays that charge, stays within what they allow.
import { all } from '../../dfrs/conditions';
import { claims, type Condition } from '../../dfrs/model';
import type { Interval } from '../../search/box';
import type { Structure, Write } from '../../search/structure';

/** What the sentences alone say of rules. */
export interface Guards {
  mayHold(rule: number): boolean;
  /** The values that a signal may have while a rule holds. */
  valuesIn(rule: number, signal: number): Interval;
  cannotBe(condition: Condition): boolean;
}

/** A rule takes a mode from one value to another, and adds so much. */
interface Move {
  readonly rule: number;
  readonly from: number;
  readonly to: number;
  readonly amount: number;
}

/** What each value of a mode is worth beside its start value. Nothing if two ways to one value add different amounts. */
function worthOf(start: number, moves: readonly Move[]): number[] | undefined {
  const worth = new Map([[start, 0]]);
  const onward = Map.groupBy(moves, ({ from }) => from);
  for (const [value, own] of worth)
    for (const { to, amount } of onward.get(value) ?? [])
      if (worth.getOrInsert(to, own + amount) !== own + amount) return undefined;
  return [...worth.values()];
}

/** The values that a tally can have after any round with no conflict. Nothing if the signal is no tally. */
export function tallyRange(tally: number, structure: Structure, guards: Guards): Interval | undefined {
  const { rules, signals } = structure.dfrs;
  const writesOf = (signal: number): Write[] => structure.writesOf(signal).filter(({ rule }) => guards.mayHold(rule));
  const isMode = (signal: number): boolean => signals[signal].type.kind === 'enumeration';
  /** By rule that adds to it. */
  const steps = new Map<number, { readonly mode: number; readonly amount: number }>();
  for (const { rule, action } of writesOf(tally)) {
    const { actions, yieldsTo } = rules[rule];
    const { kind, value } = action;
    const mode = actions.find(({ signal }) => isMode(signal) && new Set(guards.valuesIn(rule, signal)).size === 1);
    if (kind !== 'add' || value.terms.length > 0 || !mode) return undefined;
    if (yieldsTo.some((winner) => claims(rules[winner], tally) !== claims(rules[winner], mode.signal)))
      return undefined;
    steps.set(rule, { mode: mode.signal, amount: value.constant });
  }
  const addsTwice = (a: Move, b: Move): boolean =>
    a.rule < b.rule &&
    a.from === b.from &&
    a.to === b.to &&
    !guards.cannotBe(all([rules[a.rule].condition, rules[b.rule].condition]));
  let [least, greatest] = [signals[tally].start, signals[tally].start];
  for (const mode of new Set(steps.values().map((step) => step.mode))) {
    const moves: Move[] = [];
    for (const { rule, action } of writesOf(mode)) {
      const { kind, value } = action;
      if (kind !== 'assign' || value.terms.length > 0) return undefined;
      const step = steps.get(rule);
      const [low, high] = guards.valuesIn(rule, mode);
      for (let from = low; from <= high; from++)
        moves.push({ rule, from, to: value.constant, amount: step?.mode === mode ? step.amount : 0 });
    }
    const adding = moves.filter(({ amount }) => amount !== 0);
    const worth = worthOf(signals[mode].start, moves);
    if (!worth || adding.some((a) => adding.some((b) => addsTwice(a, b)))) return undefined;
    least += Math.min(...worth);
    greatest += Math.max(...worth);
  }
  return [least, greatest];
}
