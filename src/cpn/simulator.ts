// The token game. A transition that was found disabled sleeps until a place that the test looked at changes, so the
// cost of a firing does not depend on the size of the net.
import { ascending } from '../collections/ascending';
import { Marking } from './marking';
import { placesOf, transitionsOf, type Net, type Place, type Token, type Transition } from './net';
import { occurrencesOf, type Occurrence, type Runtime } from './occurrence';

export interface SimulatorOptions {
  /** Decides the draws, and which fires among enabled transitions of one priority. */
  readonly random: () => number;
  /** Gets the value of each code segment. */
  readonly onAction?: (value: Token) => void;
}

export class Simulator {
  firings = 0;
  /** Its `save` and `restore` go back in the game. */
  readonly marking: Marking;
  private readonly indexOf: ReadonlyMap<Place, number>;
  private readonly runtime: Runtime;
  // By transition.
  private readonly transitions: readonly Transition[];
  private readonly occurrences: readonly Occurrence[];
  private readonly bases: Int32Array;
  private readonly ranks: Int32Array;
  private readonly awake: Uint8Array;
  /** By rank of priority: the transitions that may be enabled. */
  private readonly queues: number[][];
  private first = 0;

  constructor(net: Net, { random, onAction }: SimulatorOptions) {
    const transitions = (this.transitions = transitionsOf(net));
    const places = placesOf(net);
    this.indexOf = new Map(places.map((place, index) => [place, index]));
    const compiled = occurrencesOf(transitions, this.indexOf);
    const table = Float64Array.from(compiled.flatMap(({ entries }) => entries));
    const owners = Int32Array.from(compiled.flatMap(({ entries }, transition) => entries.map(() => transition)));
    const rankOf = new Map(
      ascending(transitions.map((transition) => transition.priority)).map((priority, rank) => [priority, rank]),
    );
    let size = 0;
    this.occurrences = compiled.map(({ occurrence }) => occurrence);
    this.bases = Int32Array.from(compiled, ({ entries }) => (size += entries.length) - entries.length);
    this.ranks = Int32Array.from(transitions, ({ priority }) => rankOf.get(priority)!);
    this.awake = new Uint8Array(transitions.length);
    this.queues = Array.from(rankOf, () => []);
    this.marking = new Marking(places, size, (watch) => this.wake(owners[watch]));
    this.runtime = { marking: this.marking, table, random, act: onAction ?? (() => undefined) };
    transitions.forEach((_, transition) => this.wake(transition));
  }

  tokensOn(place: Place): Token[] {
    return this.marking.tokensOn(this.indexOf.get(place)!);
  }

  /** The world outside replaces the one token of a place. */
  put(place: Place, token: Token): void {
    const index = this.indexOf.get(place)!;
    this.marking.exchange(index, this.marking.firsts[index], this.marking.check(index, token));
  }

  /** Fires one transition. Nothing if the marking is dead. */
  fire(): Transition | undefined {
    const { queues, runtime } = this;
    for (; this.first < queues.length; this.first++) {
      const queue = queues[this.first];
      while (queue.length > 0) {
        const index = queue.length > 1 ? Math.floor(runtime.random() * queue.length) : 0;
        const transition = queue[index];
        if (this.occurrences[transition](runtime, this.bases[transition])) {
          this.firings++;
          return this.transitions[transition];
        }
        queue[index] = queue[queue.length - 1];
        queue.pop();
        this.awake[transition] = 0;
      }
    }
    return undefined;
  }

  private wake(transition: number): void {
    if (this.awake[transition]) return;
    const rank = this.ranks[transition];
    this.awake[transition] = 1;
    this.queues[rank].push(transition);
    if (rank < this.first) this.first = rank;
  }
}
