// The goals of time phrases, countdowns and the bookkeeping that a test can notice.
import { MultiMap } from '../collections/multimap';
import { all, compare, constant, eventsIn, not, operandsOf, signalsIn, TRUE } from '../dfrs/conditions';
import { claimsOf, type Action, type Condition, type Dfrs, type Rule, type Wait } from '../dfrs/model';
import { uncertainSignals } from '../dfrs/oracle/dependence';
import { isTrueOf, startState } from '../dfrs/step';
import { describeDuration, stepOf } from '../dfrs/values';
import { isContradiction } from '../search/cases';
import { formulaOf } from '../search/formula';
import type { Target } from '../search/target';
import type { Boundaries } from './boundaries';
import { forced, suppressed } from './variants';

export interface TimingGoal {
  readonly target: Target;
  readonly shows: string;
}

interface TimedWrite {
  readonly rule: number;
  readonly wait: Wait;
  /** Of the signal that it writes. */
  readonly name: string;
}

export class TimingGoals {
  /** By inner signal. */
  private readonly writers = new MultiMap<number, number>();
  /** By the flag of a wait, and of a countdown. */
  private readonly waits = new Map<number, TimedWrite>();
  private readonly countdowns = new Map<number, number>();
  /** By signal: the rules that write it or begin a wait to. */
  private readonly claimants = new MultiMap<number, number>();
  private readonly start: readonly number[];
  private readonly uncertain: ReadonlySet<number>;

  constructor(
    private readonly dfrs: Dfrs,
    private readonly boundaries: Boundaries,
  ) {
    const { rules, signals } = dfrs;
    this.uncertain = uncertainSignals(dfrs);
    this.start = startState(dfrs).values;
    rules.forEach(({ actions, wait }, rule) => {
      if (wait?.waiting === undefined) for (const { signal } of claimsOf(rules[rule])) this.claimants.add(signal, rule);
      for (const { signal } of actions) if (signals[signal].inner) this.writers.add(signal, rule);
      if (wait?.waiting !== undefined)
        this.waits.set(wait.waiting, { rule, wait, name: signals[actions[0].signal].name });
    });
    signals.forEach(({ inner, runsWhile }, timer) => {
      if (!inner && runsWhile?.kind === 'comparison') this.countdowns.set(runsWhile.terms[0].signal, timer);
    });
  }

  /** The rules that end the waits which a rule begins. */
  followersOf(index: number): number[] {
    return this.begunBy(index)
      .flatMap(({ wait }) => this.writers.get(wait.waiting!)!)
      .filter((rule) => rule !== index);
  }

  /**
   * The rule only opens windows for constants on a lone event, and nothing else gives their signals another value while that event's
   * state lasts. To start again meanwhile would change nothing that a test can see.
   */
  isRepeatable(index: number): boolean {
    const { dfrs } = this;
    const { condition, actions, defers = [] } = dfrs.rules[index];
    const event = condition.kind === 'event' ? dfrs.events[condition.event] : undefined;
    const windows = this.begunBy(index).filter(({ wait }) => wait.choice !== undefined);
    if (event?.kind !== 'becomes' || windows.length < actions.length) return false;
    const unmet = defers.some(({ signal, value }) => this.start[signal] !== value.constant);
    if (unmet && isTrueOf(dfrs, event.condition, this.start)) return false;
    const harmless = (rival: number, { signal, value }: Action): boolean => {
      const { condition: own, actions: writes } = dfrs.rules[rival];
      const same = (write: Action): boolean =>
        write.signal === signal &&
        write.kind === 'assign' &&
        write.value.terms.length === 0 &&
        write.value.constant === value.constant;
      if (rival === index || (writes.some(same) && this.begunBy(rival).length === 0)) return true;
      return isContradiction(formulaOf(all([own, event.condition]), dfrs, { weak: true }), dfrs);
    };
    const isSafe = (write: Action): boolean =>
      write.kind === 'assign' &&
      write.value.terms.length === 0 &&
      this.claimants.get(write.signal)!.every((rival) => harmless(rival, write));
    return windows.every(({ rule }) => this.begunBy(rule).length === 0) && defers.every(isSafe);
  }

  /** A timed write comes neither a tick early nor a tick late. */
  punctual(index: number): TimingGoal[] {
    const { dfrs } = this;
    const rule = dfrs.rules[index];
    const { wait, condition, actions } = rule;
    if (!wait) return [];
    const { phrase, timer, earliest, latest } = wait;
    const { name } = dfrs.signals[actions[0].signal];
    const late = (trigger: Condition, shows: string): TimingGoal => ({
      target: { rule: index, trigger, variant: { replaced: suppressed(dfrs, index, trigger) } },
      shows,
    });
    if (phrase === 'until') return [late(condition, `takes the ${name} back once its "until" holds`)];
    const [does, has] =
      phrase === 'for'
        ? [`take the ${name} back`, `has taken the ${name} back`]
        : [`write the ${name}`, `has written the ${name}`];
    const onTime = all([condition, compare(timer, '=', latest)]);
    const goals = [late(onTime, `${has} after ${this.describe(latest)}`)];
    if (phrase === 'every' && operandsOf(rule).includes(actions[0].signal)) {
      const again = compare(this.boundaries.timerFor(dfrs.signals[timer].runsWhile!, 'it holds'), '>=', 2 * latest);
      goals.push(late(all([onTime, again]), `${has} again after another ${this.describe(latest)}`));
    }
    if (phrase === 'every') goals.push(...this.ceases(index, wait));
    if (earliest < (phrase === 'every' ? 2 : 1)) return goals;
    const trigger = all([...this.unripe(rule), compare(timer, '=', earliest - 1)]);
    const early = { rule: index, trigger, variant: { added: forced(dfrs, index, trigger) }, hasty: true };
    return [{ target: early, shows: `does not ${does} before ${this.describe(earliest)} have passed` }, ...goals];
  }

  /** What a second start does to a wait, that countdowns start and stop, and that the books are kept. */
  others(index: number): TimingGoal[] {
    const { dfrs } = this;
    const rule = dfrs.rules[index];
    const { condition, actions, shows } = rule;
    const doing = (changed: readonly Action[], provided: readonly Condition[], words: string): TimingGoal => ({
      target: {
        rule: index,
        trigger: all([condition, ...provided]),
        variant: { replaced: [{ index, rule: { ...rule, actions: changed } }] },
      },
      shows: words,
    });
    const without = (...signals: number[]): Action[] => actions.filter(({ signal }) => !signals.includes(signal));
    const running = (flag: number, timer: number): Condition[] => [compare(flag, '=', 1), compare(timer, '>=', 1)];
    const restarts = this.begunBy(index).flatMap(({ wait: { phrase, waiting, timer, latest }, name }) => {
      if (latest < 2 || rule.wait) return [];
      const reset: Action = { kind: 'assign', signal: timer, value: constant(0) };
      return phrase === 'within'
        ? doing(
            [...actions, reset],
            running(waiting!, timer),
            `keeps its deadline for the ${name} when it starts again`,
          )
        : doing(without(timer), running(waiting!, timer), `waits anew for the ${name} when it starts again`);
    });
    const counts = actions.flatMap(({ signal: flag, value }) => {
      const timer = this.countdowns.get(flag);
      if (timer === undefined || (rule.serves && !rule.wait)) return [];
      const { name } = dfrs.signals[timer];
      const rest = without(flag, timer);
      return [
        ...(rest.length > 0 && !rule.wait
          ? [doing(rest, [], `${value.constant ? 'starts' : 'stops'} the ${name}`)]
          : []),
        ...(value.constant ? [doing(without(timer), running(flag, timer), `starts the ${name} anew`)] : []),
      ];
    });
    // A start at just the right moment cannot be arranged where the system picks that moment.
    const events = eventsIn(condition).flatMap((event) => signalsIn({ kind: 'event', event }, dfrs));
    const races = events.some((signal) => this.uncertain.has(signal));
    const kept = shows && !(races && this.waits.has(actions[0].signal)) ? [{ target: this.neglect(index), shows }] : [];
    return [...(races ? [] : restarts), ...counts, ...kept];
  }

  /** A rule that keeps books does nothing. If it would drop a write, that write also comes whatever holds when it is due. */
  private neglect(index: number): Target {
    const { dfrs } = this;
    const { condition: trigger, actions } = dfrs.rules[index];
    const replaced = suppressed(dfrs, index, trigger);
    const dropped = this.waits.get(actions[0].signal);
    if (!dropped?.wait.latest) return { rule: index, trigger, variant: { replaced } };
    const due = all([trigger, compare(dropped.wait.timer, '>=', dropped.wait.latest)]);
    return { rule: index, trigger, variant: { replaced, added: forced(dfrs, dropped.rule, due) } };
  }

  /** A repeated write does not come a period after its condition has ceased to hold. */
  private ceases(index: number, { timer, latest }: Wait): TimingGoal[] {
    const { dfrs, boundaries } = this;
    const holds = dfrs.signals[timer].runsWhile!;
    if (signalsIn(holds, dfrs).length === 0) return [];
    const resting = compare(boundaries.timerFor(not(holds), 'it does not hold'), '=', latest);
    const hasRun = compare(boundaries.timerFor(TRUE, 'the test has run'), '>=', latest + 1);
    const trigger = all([not(holds), resting, hasRun]);
    const target = { rule: index, trigger, variant: { added: forced(dfrs, index, trigger) } };
    return [{ target, shows: 'does not go on once its condition has ceased to hold' }];
  }

  private begunBy(index: number): TimedWrite[] {
    return this.dfrs.rules[index].actions.flatMap(
      ({ signal, value }) => (value.constant === 1 && this.waits.get(signal)) || [],
    );
  }

  /** What a timed write needs beside its time, which is the second part of its condition. */
  private unripe({ condition }: Rule): Condition[] {
    return 'operands' in condition ? condition.operands.toSpliced(1, 1) : [];
  }

  private describe(ticks: number): string {
    return describeDuration(stepOf(this.dfrs.tick).mul(ticks));
  }
}
