// Runs the observer of a property over the values of a log. It works only at the ticks where something that the
// property reads has changed or one of its own times is up, and keeps nothing of the ticks before.
import { reachable } from '../collections/graph';
import { MultiMap } from '../collections/multimap';
import { compare, constant, drifts, driversOf, readsOf } from '../dfrs/conditions';
import type { Dfrs, Rule, Signal } from '../dfrs/model';
import { Projection } from '../dfrs/projection';
import type { Property } from '../dfrs/property';
import { NO_INPUTS } from '../dfrs/run';
import type { Inputs } from '../dfrs/step';
import { Machine } from '../search/machine';
import { Program } from '../search/program';
import { Structure } from '../search/structure';

export interface Violation {
  /** The tick at which the property is known to be broken. */
  readonly tick: number;
  /** The tick from which a response was awaited, if one was. */
  readonly since?: number;
}

/** `open`: the log ends too early. `unexercised`: the property never asked anything of it. */
export type LogVerdict = 'passed' | 'failed' | 'open' | 'unexercised';

/** A signal of the model that the observer is told about. Of a timer it is told only whether that reads 0. */
interface Feed {
  readonly signal: number;
  readonly input: number;
  readonly isTimer: boolean;
}

/** The observer by itself, as a model whose inputs are the signals that it reads. */
interface Detached {
  readonly program: Program;
  readonly feeds: readonly Feed[];
  readonly signalAt: ReadonlyMap<number, number>;
}

const writersIn = new WeakMap<Dfrs, MultiMap<number, number>>();

function writersOf(watched: Dfrs): MultiMap<number, number> {
  const writers = new MultiMap<number, number>();
  watched.rules.forEach(({ actions }, rule) => actions.forEach(({ signal }) => writers.add(signal, rule)));
  return writers;
}

function detach({ watched, hit, pending, triggered }: Property): Detached {
  const writers = writersIn.getOrInsertComputed(watched, () => writersOf(watched));
  const isOwn = (signal: number): boolean =>
    writers.get(signal)?.every((rule) => watched.rules[rule].serves === 'inner') ?? drifts(watched.signals[signal]);
  const rulesFor = (signal: number): number[] => (isOwn(signal) ? (writers.get(signal) ?? []) : []);
  const cone = reachable([hit, pending ?? hit, triggered ?? hit], (signal) => [
    ...rulesFor(signal).flatMap((rule) => readsOf(watched.rules[rule], watched)),
    ...(isOwn(signal) ? driversOf(watched.signals[signal], watched) : []),
  ]);
  const { dfrs, signalAt } = new Projection(watched, [...cone].flatMap(rulesFor), [], cone);
  const signals: Signal[] = [...dfrs.signals];
  const rules: Rule[] = [...dfrs.rules];
  const feeds = [...cone]
    .filter((signal) => !isOwn(signal))
    .map((signal): Feed => {
      const at = signalAt.get(signal)!;
      const isTimer = signals[at].role === 'timer';
      signals[at] = isTimer ? { ...signals[at], runsWhile: undefined } : { ...signals[at], role: 'input' };
      if (!isTimer) return { signal, input: at, isTimer };
      const input = signals.push({ ...signals[at], role: 'input', max: 1 }) - 1;
      const actions = [{ kind: 'assign', signal: at, value: constant(0) } as const];
      rules.push({ ...rules.at(-1)!, condition: compare(input, '=', 1), actions, yieldsTo: [], stage: 0 });
      return { signal, input, isTimer };
    });
  return { program: new Program(new Structure({ ...dfrs, signals, rules })), feeds, signalAt };
}

/** It never goes back, so it keeps no trail. */
class Onward extends Machine {
  advance(tick: number, inputs: Inputs): void {
    this.step(tick, inputs);
    this.trailLength = 0;
  }
}

/** One for each property and log. */
export class Observer {
  /** The signals of the model that it reads. Those that are no input or output are in no log. */
  readonly signals: readonly number[];
  private readonly machine: Onward;
  private readonly feeds: readonly Feed[];
  private readonly flags: readonly (number | undefined)[];
  /** By feed. */
  private readonly latest: Float64Array;
  /** The next tick that needs a look if nothing changes. */
  private due = 0;
  private since?: number;
  private hitting = false;
  private wasHit = false;
  private wasTriggered: boolean;

  /** `report` is called once for each stretch of ticks that breaks the property. */
  constructor(
    readonly property: Property,
    private readonly report: (violation: Violation) => void,
  ) {
    const { program, feeds, signalAt } = detach(property);
    const { hit, pending, triggered } = property;
    this.machine = new Onward(program);
    this.feeds = feeds;
    this.signals = feeds.map(({ signal }) => signal);
    this.flags = [hit, pending, triggered].map((flag) => (flag === undefined ? flag : signalAt.get(flag)));
    this.latest = new Float64Array(feeds.length).fill(NaN);
    this.wasTriggered = triggered === undefined;
  }

  /**
   * Takes the settled values of a tick, by signal of the model. They hold until the next call, whose tick must be later.
   * The first tick is 0. A timer needs a call only where it comes to read 0, or ceases to.
   */
  observe(tick: number, values: ArrayLike<number>): void {
    const { feeds, latest } = this;
    while (this.due < tick) this.run(this.due, NO_INPUTS);
    let inputs: Map<number, number> | undefined;
    for (let at = 0; at < feeds.length; at++) {
      const { signal, input, isTimer } = feeds[at];
      const value = isTimer ? Number(values[signal] === 0) : values[signal];
      if (value !== latest[at]) (inputs ??= new Map()).set(input, (latest[at] = value));
    }
    if (inputs || this.due === tick) this.run(tick, inputs ?? NO_INPUTS);
  }

  /** On the ticks up to the latest call. What is only `possible` passes once it has been seen. */
  get verdict(): LogVerdict {
    if (this.property.possible) return this.wasHit ? 'passed' : 'open';
    if (this.wasHit) return 'failed';
    return this.since !== undefined ? 'open' : this.wasTriggered ? 'passed' : 'unexercised';
  }

  private isSet(flag: number | undefined): boolean {
    return flag !== undefined && this.machine.now[flag] === 1;
  }

  private run(tick: number, inputs: Inputs): void {
    const { machine, flags } = this;
    machine.advance(tick, inputs);
    this.due = machine.nextTick();
    const hitting = this.isSet(flags[0]);
    if (hitting && !this.hitting && !this.property.possible) this.report({ tick, since: this.since });
    this.hitting = hitting;
    this.wasHit ||= hitting;
    this.since = this.isSet(flags[1]) ? (this.since ?? tick) : undefined;
    this.wasTriggered ||= this.isSet(flags[2]);
  }
}
