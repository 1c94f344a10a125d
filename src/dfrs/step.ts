// The reference step: what a model means, written plainly. Every faster engine is tested against it.
import { ascending } from '../collections/ascending';
import { emptyHistory, leavingRate, recorded, type History } from './history';
import { claims, MOST_FIRINGS, type Action, type Condition, type Dfrs, type Rule, type Term } from './model';

/** The system between two ticks. */
export interface State {
  /** The tick that has just settled; -1 before tick 0. */
  readonly tick: number;
  readonly values: readonly number[];
  /** The rules that act as they start, and that held at the end of the tick. */
  readonly held: ReadonlySet<number>;
  /** By accumulator with a span: its rates up to the tick before this one. */
  readonly histories?: ReadonlyMap<number, History>;
}

/** New values for some inputs and choices, by signal. The others keep theirs. */
export type Inputs = ReadonlyMap<number, number>;

/** Why a tick has no meaning. A conflict names two rules, in order. */
export type Fault =
  | { readonly kind: 'conflict' | 'range'; readonly rules: readonly number[]; readonly signal: number }
  | { readonly kind: 'loop'; readonly rules: readonly number[] };

export interface Round {
  readonly fired: readonly number[];
  /** After the round. */
  readonly values: readonly number[];
}

export interface Tick {
  /** With the timers advanced and the inputs applied, before the first round. */
  readonly opening: readonly number[];
  readonly rounds: readonly Round[];
  /** Where the rounds ended. It means nothing if there are faults. */
  readonly state: State;
  /** All faults of the first round that has one. */
  readonly faults: readonly Fault[];
  /** The assumptions that the inputs break. */
  readonly broken: readonly number[];
}

/** What a condition is judged on. */
interface Moment {
  readonly now: readonly number[];
  readonly before: readonly number[];
  readonly used: ReadonlySet<number>;
}

interface Write {
  readonly rule: number;
  readonly action: Action;
  readonly value: number;
}

const NONE: ReadonlySet<number> = new Set();

export function startState(dfrs: Dfrs): State {
  return { tick: -1, values: dfrs.signals.map((signal) => signal.start), held: NONE };
}

export function total(terms: readonly Term[], values: ArrayLike<number>): number {
  let sum = 0;
  for (const { signal, factor } of terms) sum += factor * values[signal];
  return sum;
}

/** Whether a condition with no event and no `was` is true of some values. */
export function isTrueOf(dfrs: Pick<Dfrs, 'events'>, condition: Condition, values: readonly number[]): boolean {
  return isTrue(dfrs, condition, { now: values, before: values, used: NONE });
}

function isTrue(dfrs: Pick<Dfrs, 'events'>, condition: Condition, moment: Moment): boolean {
  switch (condition.kind) {
    case 'comparison': {
      const { relation, bound } = condition;
      const sum = total(condition.terms, moment.now);
      return relation === '='
        ? sum === bound
        : relation === '!='
          ? sum !== bound
          : relation === '<='
            ? sum <= bound
            : sum >= bound;
    }
    case 'and':
      for (const operand of condition.operands) if (!isTrue(dfrs, operand, moment)) return false;
      return true;
    case 'or':
      for (const operand of condition.operands) if (isTrue(dfrs, operand, moment)) return true;
      return false;
    case 'not':
      return !isTrue(dfrs, condition.operand, moment);
    case 'was':
      return isTrueOf(dfrs, condition.operand, moment.before);
    case 'event':
      return occurs(dfrs, condition.event, moment);
  }
}

function occurs(dfrs: Pick<Dfrs, 'events'>, index: number, moment: Moment): boolean {
  const event = dfrs.events[index];
  if (moment.used.has(index)) return false;
  if (event.kind === 'changes') return moment.now[event.signal] !== moment.before[event.signal];
  if (event.kind === 'composite')
    return isTrue(dfrs, event.condition, { now: moment.now, before: moment.before, used: NONE });
  return isTrue(dfrs, event.condition, moment) && !isTrueOf(dfrs, event.condition, moment.before);
}

function bySignal(writes: readonly Write[]): Map<number, Write[]> {
  return Map.groupBy(writes, (write) => write.action.signal);
}

function conflictsAmong(writes: readonly Write[]): Fault[] {
  const faults: Fault[] = [];
  for (const [signal, rivals] of bySignal(writes)) {
    rivals.forEach((first, index) => {
      for (const second of rivals.slice(index + 1)) {
        const additions = Number(first.action.kind === 'add') + Number(second.action.kind === 'add');
        if (additions === 1 || (additions === 0 && first.value !== second.value)) {
          faults.push({ kind: 'conflict', rules: [first.rule, second.rule], signal });
        }
      }
    });
  }
  return faults;
}

/** The fault of rounds that never end. Rules that fired only on the way into the loop are no part of it. */
export function loopIn(rounds: readonly Pick<Round, 'fired'>[]): Fault {
  return { kind: 'loop', rules: ascending(rounds.slice(rounds.length >> 1).flatMap((round) => round.fired)) };
}

/** The rounds of one tick. */
class Rounds implements Moment {
  readonly done: Round[] = [];
  readonly before: readonly number[];
  readonly used = new Set<number>();
  private readonly changed = new Set<number>();
  private readonly firings = new Map<number, number>();

  constructor(
    private readonly dfrs: Dfrs,
    private readonly previous: State,
    public now: readonly number[],
  ) {
    this.before = previous.values;
  }

  holds(rule: Rule): boolean {
    return isTrue(this.dfrs, rule.condition, this) && !rule.modes.some((mode) => this.changed.has(mode));
  }

  /** Runs rounds until one fires nothing or has a fault. */
  settle(): Fault[] {
    const { rules, lastStage } = this.dfrs;
    for (;;) {
      const acting: number[][] = [];
      while (acting.length <= lastStage) acting.push([]);
      for (let index = 0; index < rules.length; index++) if (this.acts(index)) acting[rules[index].stage].push(index);
      let faults: Fault[] | undefined;
      for (const stage of acting) if (stage.length > 0 && (faults = this.run(stage))) break;
      if (!faults || faults.length > 0) return faults ?? [];
    }
  }

  private acts(index: number): boolean {
    const rule = this.dfrs.rules[index];
    return (
      this.holds(rule) && (rule.trigger !== 'start' || !(this.previous.held.has(index) || this.firings.has(index)))
    );
  }

  private isOverridden(rule: Rule, signal: number): boolean {
    return rule.yieldsTo.some((index) => {
      const winner = this.dfrs.rules[index];
      const prevails = this.holds(winner) || (winner.trigger !== 'level' && this.firings.has(index));
      return prevails && claims(winner, signal);
    });
  }

  private writesOf(index: number): Write[] {
    const rule = this.dfrs.rules[index];
    return rule.actions
      .filter((action) => !this.isOverridden(rule, action.signal))
      .map((action) => {
        const sum = action.value.constant + total(action.value.terms, this.now);
        return { rule: index, action, value: action.table ? action.table[sum] : sum };
      });
  }

  private trueEventsOf(index: number): number[] {
    return this.dfrs.rules[index].events.filter((event) => occurs(this.dfrs, event, this));
  }

  /** One round of the acting rules of a stage. Returns its faults, or nothing if it neither fires nor conflicts. */
  private run(acting: readonly number[]): Fault[] | undefined {
    const { rules, signals } = this.dfrs;
    const writes = acting.flatMap((index) => this.writesOf(index));
    const conflicts = conflictsAmong(writes);
    if (conflicts.length > 0) return conflicts;

    const moves = ({ action, value }: Write): boolean =>
      value !== (action.kind === 'add' ? 0 : this.now[action.signal]);
    const movers = new Set(writes.filter(moves).map((write) => write.rule));
    const fired = acting.filter(
      (index) => movers.has(index) || rules[index].trigger === 'start' || this.trueEventsOf(index).length > 0,
    );
    if (fired.length === 0) return undefined;

    const next = [...this.now];
    const faults: Fault[] = [];
    for (const [signal, rivals] of bySignal(writes)) {
      const { kind } = rivals[0].action;
      next[signal] = kind === 'add' ? rivals.reduce((sum, write) => sum + write.value, next[signal]) : rivals[0].value;
      if (next[signal] !== this.now[signal]) this.changed.add(signal);
      const escapes = next[signal] < signals[signal].min || next[signal] > signals[signal].max;
      if (escapes && kind !== 'release')
        faults.push({ kind: 'range', rules: rivals.map((write) => write.rule), signal });
    }
    if (faults.length > 0) return faults;

    for (const event of fired.flatMap((index) => this.trueEventsOf(index))) this.used.add(event);
    for (const index of fired) this.firings.set(index, (this.firings.get(index) ?? 0) + 1);
    this.now = next;
    this.done.push({ fired, values: next });
    if (fired.every((index) => this.firings.get(index)! <= MOST_FIRINGS)) return [];
    return [loopIn(this.done)];
  }
}

/** One tick. At tick 0 no timer or accumulator advances, and "the tick before" means the start values. */
export function step(dfrs: Dfrs, previous: State, inputs: Inputs): Tick {
  let histories: Map<number, History> | undefined;
  const opening = dfrs.signals.map(({ role, runsWhile, rate, span }, signal) => {
    const value = previous.values[signal];
    if (rate && previous.tick >= 0) {
      const added = rate.constant + total(rate.terms, previous.values);
      if (!span) return value + added;
      const history = recorded(previous.histories?.get(signal) ?? emptyHistory(), previous.tick, added, span);
      (histories ??= new Map()).set(signal, history);
      return value + added - leavingRate(history);
    }
    if (role !== 'timer') return inputs.get(signal) ?? value;
    return previous.tick >= 0 && (!runsWhile || isTrueOf(dfrs, runsWhile, previous.values)) ? value + 1 : 0;
  });
  const rounds = new Rounds(dfrs, previous, opening);
  const broken = dfrs.assumptions.flatMap(({ condition }, index) => (isTrue(dfrs, condition, rounds) ? [] : [index]));
  const faults = rounds.settle();
  const held = new Set<number>();
  dfrs.rules.forEach((rule, index) => rule.trigger === 'start' && rounds.holds(rule) && held.add(index));
  const state = { tick: previous.tick + 1, values: rounds.now, held, histories };
  return { opening, rounds: rounds.done, state, faults, broken };
}
