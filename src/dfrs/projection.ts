// Some of a model's rules as a model of their own, with only the signals and events that they mention.
import { ascending } from '../collections/ascending';
import { driversOf, edgesIn, eventsBehind, readsOf, signalsIn } from './conditions';
import { reachable } from '../collections/graph';
import {
  claimsOf,
  type Action,
  type Condition,
  type Dfrs,
  type Event,
  type Rule,
  type Signal,
  type Term,
} from './model';
import type { Stimulus } from './run';
import type { State } from './step';

const signalsOf = ({ signal, value }: Action): number[] => [signal, ...value.terms.map((term) => term.signal)];

export class Projection {
  readonly dfrs: Dfrs;
  /** The whole model's index of each signal, rule and event here. The order is kept. */
  readonly signals: readonly number[];
  readonly rules: readonly number[];
  readonly events: readonly number[];
  readonly signalAt: ReadonlyMap<number, number>;
  readonly ruleAt: ReadonlyMap<number, number>;
  private readonly eventAt: ReadonlyMap<number, number>;

  /** `extra` are further signals to keep. Overrides by rules that are left out are dropped. */
  constructor(whole: Dfrs, rules: Iterable<number>, assumptions: Iterable<number>, extra: Iterable<number> = []) {
    this.rules = ascending(rules);
    const kept = this.rules.map((rule) => whole.rules[rule]);
    const assumed = ascending(assumptions).map((index) => whole.assumptions[index]);
    const edges = kept.flatMap(({ condition }) => edgesIn(condition));
    const watched = kept.flatMap(({ watches = [] }) => watches.map((event): Condition => ({ kind: 'event', event })));
    const further = [...watched, ...assumed.map(({ condition }) => condition), ...edges];
    const mentioned = [
      ...kept.flatMap((rule) => [...readsOf(rule, whole), ...claimsOf(rule).flatMap(signalsOf)]),
      ...further.flatMap((condition) => signalsIn(condition, whole)),
      ...extra,
    ];
    this.signals = ascending(reachable(mentioned, (signal) => driversOf(whole.signals[signal], whole)));
    this.events = ascending(
      [...kept.map((rule) => rule.condition), ...further].flatMap((condition) => eventsBehind(condition, whole)),
    );
    [this.signalAt, this.ruleAt, this.eventAt] = [this.signals, this.rules, this.events].map(
      (list) => new Map(list.map((index, at) => [index, at])),
    );
    this.dfrs = {
      ...whole,
      signals: this.signals.map((index) => this.signal(whole.signals[index])),
      events: this.events.map((index) => this.event(whole.events[index])),
      rules: kept.map((rule) => this.rule(rule)),
      assumptions: assumed.map((assumption) => ({ ...assumption, condition: this.condition(assumption.condition) })),
    };
  }

  /** Its edges are left behind, since goals are made on the whole model. */
  condition(whole: Condition): Condition {
    const condition = whole.edges ? { ...whole, edges: undefined } : whole;
    if (condition.kind === 'comparison') return { ...condition, terms: this.terms(condition.terms) };
    if (condition.kind === 'event') return { ...condition, event: this.eventAt.get(condition.event)! };
    if ('operand' in condition) return { ...condition, operand: this.condition(condition.operand) };
    return { ...condition, operands: condition.operands.map((operand) => this.condition(operand)) };
  }

  rule(rule: Rule): Rule {
    const { wait } = rule;
    const at = (signal?: number): number | undefined => (signal === undefined ? undefined : this.signalAt.get(signal));
    return {
      ...rule,
      condition: this.condition(rule.condition),
      actions: rule.actions.map((action) => this.action(action)),
      defers: rule.defers?.map((action) => this.action(action)),
      wait: wait && { ...wait, waiting: at(wait.waiting), timer: at(wait.timer)!, choice: at(wait.choice) },
      events: rule.events.map((event) => this.eventAt.get(event)!),
      watches: rule.watches?.map((event) => this.eventAt.get(event)!),
      modes: rule.modes.map((mode) => this.signalAt.get(mode)!),
      yieldsTo: rule.yieldsTo.flatMap((winner) => this.ruleAt.get(winner) ?? []),
    };
  }

  /** Inputs that are not kept are left out. */
  stimuli(stimuli: readonly Stimulus[]): Stimulus[] {
    return stimuli.map(({ tick, inputs }) => ({
      tick,
      inputs: new Map(
        [...inputs].flatMap(([input, value]) => (this.signalAt.has(input) ? [[this.signalAt.get(input)!, value]] : [])),
      ),
    }));
  }

  state({ tick, values, held }: State): State {
    return {
      tick,
      values: this.signals.map((signal) => values[signal]),
      held: new Set([...held].flatMap((rule) => this.ruleAt.get(rule) ?? [])),
    };
  }

  private signal(signal: Signal): Signal {
    const { runsWhile, rate } = signal;
    if (rate) return { ...signal, rate: { ...rate, terms: this.terms(rate.terms) } };
    return runsWhile ? { ...signal, runsWhile: this.condition(runsWhile) } : signal;
  }

  private action(action: Action): Action {
    const { signal, value } = action;
    return { ...action, signal: this.signalAt.get(signal)!, value: { ...value, terms: this.terms(value.terms) } };
  }

  private terms(terms: readonly Term[]): Term[] {
    return terms.map(({ signal, factor }) => ({ signal: this.signalAt.get(signal)!, factor }));
  }

  private event(event: Event): Event {
    return event.kind === 'changes'
      ? { ...event, signal: this.signalAt.get(event.signal)! }
      : { ...event, condition: this.condition(event.condition) };
  }
}
