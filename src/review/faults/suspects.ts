// The conflicts and range faults that the sentences alone do not rule out. Most documents have none, and need no search.
import { all, constant, drifts, extent, FALSE, not } from '../../dfrs/conditions';
import { claims, type Action, type Condition, type Dfrs } from '../../dfrs/model';
import type { Box, Interval } from '../../search/box';
import { isContradiction, openBox } from '../../search/cases';
import { formulaOf, nowSlot, type Formula } from '../../search/formula';
import type { Structure } from '../../search/structure';
import { disagree, escapes, plus } from './outcomes';
import { tallyRange, type Guards } from './tallies';

/** A round that is about to run. */
export interface Situation {
  /** These rules act in it. They are of one stage. */
  readonly acting: readonly number[];
  /** No winner overrides them on this signal. */
  readonly signal?: number;
  readonly condition: Condition;
}

export interface Suspect {
  readonly kind: 'conflict' | 'range' | 'loop' | 'chatter';
  readonly rules: readonly number[];
  readonly signal: number;
  /** The fault takes one of these. */
  readonly situations: readonly Situation[];
}

export function cannotBe(condition: Condition, dfrs: Dfrs): boolean {
  return condition === FALSE || isContradiction(formulaOf(condition, dfrs, { weak: true }), dfrs);
}

/** What a rule asks of single signals whichever alternative holds. Nothing if it never holds. */
function hullOf(formula: Formula, box: Box): Box | undefined {
  if (formula.kind === 'bounds') return formula.terms.length > 1 || box.add(formula) ? box : undefined;
  return formula.kind === 'any' || formula.parts.every((part) => hullOf(part, box)) ? box : undefined;
}

function areApart(a: Box, b: Box): boolean {
  return a.slots.some((slot) => b.at(slot)[0] > a.at(slot)[1] || b.at(slot)[1] < a.at(slot)[0]);
}

interface Write {
  readonly rule: number;
  readonly action: Action;
  readonly hull: Box;
}

class SignalSuspects {
  private readonly writes: readonly Write[];

  constructor(
    private readonly dfrs: Dfrs,
    private readonly signal: number,
    writers: readonly number[],
    hullAt: (rule: number) => Box | undefined,
  ) {
    this.writes = writers.flatMap((rule) => {
      const [{ actions }, hull] = [dfrs.rules[rule], hullAt(rule)];
      return hull ? { rule, hull, action: actions.find((action) => action.signal === signal)! } : [];
    });
  }

  conflicts(): Suspect[] {
    return this.pairs(this.writes).flatMap(([a, b]) =>
      this.suspect('conflict', [a, b], [disagree(a.action, b.action)]),
    );
  }

  /** `tally` is the range that it keeps to as a tally, if it is one. */
  ranges(tally?: Interval): Suspect[] {
    const { dfrs } = this;
    const { min, max } = dfrs.signals[this.signal];
    const adding = this.writes.filter(({ action }) => action.kind === 'add');
    const mayEscape = ({ action }: Write): boolean =>
      !tally || (action.value.constant < 0 ? tally[0] < min : tally[1] > max);
    const writes = this.writes.filter(mayEscape);
    const together = this.pairs(adding.filter(mayEscape)).flatMap(([a, b]) => {
      const others = adding.filter((own) => own !== a && own !== b && this.mayMeet(own, a) && this.mayMeet(own, b));
      // The most that further additions in the same round can take off, and put on.
      const furthest = [Math.min, Math.max].map((pick, side) =>
        others.reduce(
          (sum, { action: { value } }) => sum + pick(0, value.constant + extent(value.terms, dfrs.signals)[side]),
          0,
        ),
      );
      const ways = [...new Set([0, ...furthest])].map((more) =>
        escapes(a.action, dfrs, plus(b.action.value, constant(more))),
      );
      return this.suspect('range', [a, b], ways);
    });
    return [...writes.flatMap((own) => this.suspect('range', [own], [escapes(own.action, dfrs)])), ...together];
  }

  private mayMeet(a: Write, b: Write): boolean {
    const { rules } = this.dfrs;
    return (
      !areApart(a.hull, b.hull) && !rules[a.rule].yieldsTo.includes(b.rule) && !rules[b.rule].yieldsTo.includes(a.rule)
    );
  }

  private pairs(writes: readonly Write[]): (readonly [Write, Write])[] {
    return writes.flatMap((first, at) =>
      writes.flatMap((second, later) => (later > at && this.mayMeet(first, second) ? [[first, second] as const] : [])),
    );
  }

  private suspect(kind: Suspect['kind'], writes: readonly Write[], conditions: readonly Condition[]): Suspect[] {
    const { dfrs, signal } = this;
    const rules = writes.map(({ rule }) => rule);
    const situations = conditions
      .filter((condition) => condition !== FALSE)
      .map((condition) => ({ acting: rules, signal, condition }))
      .filter((situation) => !cannotBe(plainly(situation, dfrs), dfrs));
    return situations.length > 0 ? [{ kind, rules, signal, situations }] : [];
  }
}

/** The rules that would override one of a situation's. */
export function winnersIn({ acting, signal }: Situation, { rules }: Dfrs): number[] {
  const winners = new Set(acting.flatMap((rule) => rules[rule].yieldsTo));
  return signal === undefined ? [] : [...winners].filter((winner) => claims(rules[winner], signal));
}

/** What the values and events must be in a situation. It leaves aside what has fired before. */
export function plainly(situation: Situation, dfrs: Dfrs): Condition {
  const acting = situation.acting.map((rule) => dfrs.rules[rule]);
  // A winner whose mode has taken its step holds no more, whatever its condition says.
  const steady = acting.flatMap(({ modes }) => modes);
  const winners = winnersIn(situation, dfrs)
    .map((winner) => dfrs.rules[winner])
    .filter(({ modes }) => modes.every((mode) => steady.includes(mode)));
  return all([
    ...acting.map(({ condition }) => condition),
    situation.condition,
    ...winners.map(({ condition }) => not(condition)),
  ]);
}

/** Of the signals that lowering makes, only a countdown's flag is written by several requirements, and so can have a fault. */
export function suspectWrites(structure: Structure): Suspect[] {
  const { dfrs, writers } = structure;
  const hulls = new Map<number, Box | undefined>();
  const hullAt = (rule: number): Box | undefined =>
    hulls.getOrInsertComputed(rule, () =>
      hullOf(formulaOf(dfrs.rules[rule].condition, dfrs, { weak: true }), openBox(dfrs)),
    );
  const guards: Guards = {
    mayHold: (rule) => hullAt(rule) !== undefined,
    valuesIn: (rule, signal) => hullAt(rule)!.at(nowSlot(signal)),
    cannotBe: (condition) => cannotBe(condition, dfrs),
  };
  return dfrs.signals.flatMap((own, signal) => {
    const stated = own.inner ? writers[signal].filter((rule) => dfrs.rules[rule].serves !== 'inner') : writers[signal];
    if (drifts(own) || (own.inner && new Set(stated.map((rule) => dfrs.rules[rule].id)).size < 2)) return [];
    const suspects = new SignalSuspects(dfrs, signal, stated, hullAt);
    return [...suspects.conflicts(), ...suspects.ranges(tallyRange(signal, structure, guards))];
  });
}
