// Runs a model's net, and reads its test oracle as ticks. The token game alone decides what happens.
import type { Dfrs } from '../dfrs/model';
import type { Stimulus } from '../dfrs/run';
import { loopIn, type Fault, type Round, type Tick } from '../dfrs/step';
import type { Token } from './net';
import { Simulator } from './simulator';
import { ENTRIES } from './translation/store';
import { translate, type Translation } from './translation/translate';

/** The oracle's entries of one tick. */
export interface Observation {
  readonly tick: number;
  /** The inputs that were drawn for it. */
  readonly inputs: Map<number, number>;
  readonly rounds: { readonly fired: number[]; readonly outputs: Map<number, number> }[];
  fault?: Fault;
  broken?: number;
}

export class NetRun {
  readonly simulator: Simulator;
  readonly translation: Translation;
  private readonly signalOf: ReadonlyMap<number, number>;
  private drawn = new Map<number, number>();
  private round: Observation['rounds'][number] = { fired: [], outputs: new Map() };
  private current: Observation = { tick: 0, inputs: new Map(), rounds: [] };
  private ended = false;

  constructor(
    private readonly dfrs: Dfrs,
    random: () => number,
  ) {
    this.translation = translate(dfrs);
    this.signalOf = new Map([...this.translation.store.ports].map(([signal, entry]) => [entry, signal]));
    this.simulator = new Simulator(this.translation.net, {
      random,
      onAction: (entry) => this.read(entry as readonly Token[]),
    });
  }

  /** Fires until a tick ends. Nothing if the marking is dead first. */
  nextTick(): Observation | undefined {
    this.ended = false;
    while (!this.ended) if (!this.simulator.fire()) return undefined;
    return this.current;
  }

  private read([index, payload]: readonly Token[]): void {
    const { current } = this;
    const signal = this.signalOf.get(index as number);
    if (signal !== undefined)
      return void (this.dfrs.signals[signal].role === 'input' ? this.drawn : this.round.outputs).set(
        signal,
        payload as number,
      );
    const parts = payload as readonly number[];
    const entry = ENTRIES[index as number];
    if (entry === 'fired') return void this.round.fired.push(payload as number);
    if (entry === 'tick')
      [this.current, this.drawn] = [
        { tick: payload as number, inputs: this.drawn, rounds: [] },
        new Map<number, number>(),
      ];
    else if (entry === 'round') current.rounds.push({ ...this.round, fired: this.round.fired.sort((a, b) => a - b) });
    else if (entry === 'conflict')
      current.fault = { kind: entry, rules: parts.slice(0, 2).sort((a, b) => a - b), signal: parts[2] };
    else if (entry === 'range') current.fault = { kind: entry, rules: [parts[0]], signal: parts[1] };
    else if (entry === 'loop') current.fault = loopIn(current.rounds);
    else if (entry === 'broken') current.broken = payload as number;
    this.ended = entry !== 'tick' && entry !== 'round';
    this.round = { fired: [], outputs: new Map() };
  }
}

/**
 * Like the reference `run`, with the generator switched off and the stimuli put on its places. The ticks hold the values of
 * inputs and outputs only, and of several faults in one round, one.
 */
export function* runOnNet(dfrs: Dfrs, stimuli: readonly Stimulus[], random: () => number = () => 0): Generator<Tick> {
  const net = new NetRun(dfrs, random);
  const { simulator } = net;
  const { signals, pending } = net.translation.store;
  let values = dfrs.signals.map((signal) => signal.start);
  let [now, halted] = [0, false];
  function* upTo(tick: number): Generator<Tick> {
    simulator.put(pending.place, tick - now);
    now = tick;
    for (let next; (next = net.nextTick());) {
      const { tick: own, rounds: observed, fault, broken } = next;
      const opening = values;
      const rounds = observed.map(({ fired, outputs }): Round => ({
        fired,
        values: (values = values.map((value, signal) => outputs.get(signal) ?? value)),
      }));
      halted = fault !== undefined || broken !== undefined;
      yield {
        opening,
        rounds,
        state: { tick: own, values, held: new Set() },
        faults: fault ? [fault] : [],
        broken: broken === undefined ? [] : [broken],
      };
    }
  }
  for (const { tick, inputs } of stimuli) {
    if (tick > 0) yield* upTo(tick - 1);
    if (halted) return;
    values = values.map((value, signal) => inputs.get(signal) ?? value);
    for (const [input, value] of inputs) simulator.put(signals[input].now.place, value);
    yield* upTo(tick);
    if (halted) return;
  }
}
