// Who reads and writes what.
import { driversOf, eventsIn, readsOf, signalsIn } from '../dfrs/conditions';
import { components } from '../collections/graph';
import type { Action, Dfrs } from '../dfrs/model';
import { groupsOf } from '../dfrs/stages';

export interface Write {
  readonly rule: number;
  readonly action: Action;
}

export class Structure {
  /** The rules that write a common signal, transitively. */
  readonly groups: readonly (readonly number[])[];
  /** By rule. */
  readonly groupOf: readonly number[];
  /** By rule: the signals that it reads, and those by which its timers and accumulators advance. */
  readonly reads: readonly (readonly number[])[];
  /** By signal. */
  readonly readers: readonly (readonly number[])[];
  readonly writers: readonly (readonly number[])[];
  /** By signal: the assumptions that mention it. */
  readonly assumptionsOn: readonly (readonly number[])[];
  /** By rule: the events that it uses up or looks at. */
  readonly mentions: readonly (readonly number[])[];
  /** By event: the rules that mention it. */
  readonly listeners: readonly (readonly number[])[];
  /** By signal: greater than that of the signals it depends on, unless they depend on it too. */
  readonly depth: readonly number[];
  private readonly writes: (readonly Write[] | undefined)[] = [];

  constructor(readonly dfrs: Dfrs) {
    const { rules, signals, events, assumptions } = dfrs;
    const { members, writerOf } = groupsOf(rules);
    this.groups = members;
    this.groupOf = rules.map((rule) => writerOf[rule.actions[0].signal]!);
    this.reads = rules.map((rule) => this.withWatched(readsOf(rule, dfrs)));
    this.readers = inverted(this.reads, signals.length);
    this.writers = inverted(
      rules.map((rule) => rule.actions.map((action) => action.signal)),
      signals.length,
    );
    this.assumptionsOn = inverted(
      assumptions.map(({ condition }) => signalsIn(condition, dfrs)),
      signals.length,
    );
    this.mentions = rules.map((rule) => [
      ...new Set([...rule.events, ...eventsIn(rule.condition), ...(rule.watches ?? [])]),
    ]);
    this.listeners = inverted(this.mentions, events.length);
    const depth: number[] = [];
    const sources = this.writers.map((writers) => [...new Set(writers.flatMap((rule) => this.reads[rule]))]);
    components(sources).forEach((component, index) => component.forEach((signal) => (depth[signal] = index)));
    this.depth = depth;
  }

  /** The writers of a signal, each with its action on it. */
  writesOf(signal: number): readonly Write[] {
    return (this.writes[signal] ??= this.writers[signal].map((rule) => ({
      rule,
      action: this.dfrs.rules[rule].actions.find((own) => own.signal === signal)!,
    })));
  }

  /** Adds the signals by which the timers and accumulators among these advance. */
  withWatched(signals: readonly number[]): number[] {
    const all = new Set(signals);
    for (const signal of all) for (const watched of driversOf(this.dfrs.signals[signal], this.dfrs)) all.add(watched);
    return [...all];
  }

  /** The rules that stand for sentences. Budgets grow with these, and not with what they were lowered to. */
  get size(): number {
    return this.dfrs.rules.filter((rule) => !rule.serves).length;
  }

  isDefinition(signal: number): boolean {
    const [writer] = this.writers[signal];
    return writer !== undefined && this.dfrs.rules[writer].stage < this.dfrs.lastStage;
  }
}

/** For each number below `count`, the indices of the lists that hold it. */
export function inverted(lists: readonly (readonly number[])[], count: number): number[][] {
  const result = Array.from({ length: count }, (): number[] => []);
  lists.forEach((list, index) => list.forEach((item) => result[item].push(index)));
  return result;
}
