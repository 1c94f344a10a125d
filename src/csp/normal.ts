// A process made deterministic as it is needed: one node for all the states that a trace can lead to.
import { reachable } from '../collections/graph';
import { MultiMap } from '../collections/multimap';
import type { Channel } from './process';
import { movesOf, offersOf, type Event, type Offer, type State, type Universe } from './states';

export class Normalisation {
  private readonly known = new Map<State | string, Normal>();

  constructor(readonly universe: Universe) {}

  of(given: readonly State[]): Normal {
    const kernel = given.length > 1 ? [...new Set(given)].sort((a, b) => a.id - b.id) : given;
    const key = kernel.length > 1 ? kernel.map((state) => state.id).join() : kernel[0];
    let normal = this.known.get(key);
    if (!normal) this.known.set(key, (normal = new Normal(this, kernel)));
    return normal;
  }
}

export class Normal {
  readonly id: number;
  private closed?: readonly State[];
  /** By channel, the offers of each event. Those of any event are under `undefined`. */
  private offers?: Map<Channel, MultiMap<Event | undefined, Offer>>;

  /** `kernel` holds the states right after the trace's last event. */
  constructor(
    private readonly all: Normalisation,
    readonly kernel: readonly State[],
  ) {
    this.id = all.universe.number();
  }

  private get states(): readonly State[] {
    return (this.closed ??= [...reachable(this.kernel, (state) => state.silent())]);
  }

  get terminates(): boolean {
    return this.states.some((state) => state.terminates);
  }

  /** Every event that can come next. */
  moves(): [Event, Normal][] {
    const targets = new MultiMap<Event, State>();
    for (const state of this.states) {
      for (const channel of state.initials.channels)
        for (const [event, next] of movesOf(state, channel, this.all.universe)) targets.add(event, next);
    }
    return [...targets].map(([event, states]) => [event, this.all.of(states)]);
  }

  /** Nothing if the event cannot come next. Only offers on its channel are looked at. */
  after(event: Event): Normal | undefined {
    const { channel } = event;
    let offers = (this.offers ??= new Map<Channel, MultiMap<Event | undefined, Offer>>()).get(channel);
    if (!offers) {
      offers = new MultiMap();
      for (const state of this.states) for (const offer of offersOf(state, channel)) offers.add(offer.event, offer);
      this.offers.set(channel, offers);
    }
    const states: State[] = [];
    for (const key of [event, undefined]) {
      for (const offer of offers.get(key) ?? []) {
        const next = offer.after(event);
        if (next) states.push(next);
      }
    }
    return states.length > 0 ? this.all.of(states) : undefined;
  }
}
