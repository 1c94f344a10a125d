// The operational semantics: for each operator, what a process offers and which hidden steps it can take.
import type { Value } from '../expressions/expression';
import { Alphabet } from './alphabet';
import type { Channel } from './process';

/** Equal events are one object. */
export interface Event {
  readonly channel: Channel;
  readonly values: readonly Value[];
}

/** An offer of one event, or with none, of each event on its channel that it has a successor for. So no input is listed value by value. */
export interface Offer {
  readonly event?: Event;
  readonly after: (event: Event) => State | undefined;
}

/** A term with the values that it reads. It is unfolded on first need, which ends every recursion. */
export interface Closure {
  /** Tells the terms apart. */
  readonly term: number;
  /** Set if the term is a whole definition; the values are then its arguments. */
  readonly definition?: string;
  readonly values: readonly Value[];
  readonly state: State;
}

/** What the states of one exploration share. */
export interface Universe {
  /** A new number. Each counts as work. */
  number(): number;
  /** All events on a channel. */
  eventsOn(channel: Channel): Iterable<Event>;
}

const NONE: readonly never[] = [];

/** Equal states are one object, as far as their terms show it. */
export abstract class State {
  readonly id: number;
  /** The closure that unfolds to it, for a state that is not made of running parts. */
  origin?: Closure;

  /** `initials` holds at least the channels on which it has an offer. */
  constructor(
    universe: Universe,
    readonly initials: Alphabet,
    readonly terminates: boolean,
  ) {
    this.id = universe.number();
  }

  /** The channel is among the initials. */
  abstract offers(channel: Channel): readonly Offer[];

  /** The states after one hidden step. */
  abstract silent(): readonly State[];

  /** Adds the closures that it is made of, from left to right. */
  collect(closures: Closure[]): void {
    if (this.origin) closures.push(this.origin);
  }
}

export function offersOf(state: State, channel: Channel): readonly Offer[] {
  return state.initials.has(channel) ? state.offers(channel) : NONE;
}

/** Each event that a state can take on a channel, with the state after it. */
export function movesOf(state: State, channel: Channel, universe: Universe): [Event, State][] {
  const moves: [Event, State][] = [];
  for (const { event: only, after } of offersOf(state, channel)) {
    for (const event of only ? [only] : universe.eventsOn(channel)) {
      const next = after(event);
      if (next) moves.push([event, next]);
    }
  }
  return moves;
}

function mapped({ event, after }: Offer, wrap: (state: State) => State): Offer {
  return {
    event,
    after: (taken) => {
      const next = after(taken);
      return next && wrap(next);
    },
  };
}

/** STOP, SKIP, or a prefix, which makes the same offer on each of its channels. */
export class Prefix extends State {
  private readonly own: readonly Offer[];

  constructor(universe: Universe, initials: Alphabet, ending: Offer | 'terminates' | 'stops') {
    super(universe, initials, ending === 'terminates');
    this.own = typeof ending === 'string' ? NONE : [ending];
  }

  offers(): readonly Offer[] {
    return this.own;
  }

  silent(): readonly State[] {
    return NONE;
  }
}

/** Only traces are observed, so a hidden step may settle the choice too. */
export class Choice extends State {
  private index?: Map<Channel, Offer[]>;
  private hidden?: readonly State[];

  constructor(
    universe: Universe,
    private readonly operands: readonly State[],
  ) {
    super(
      universe,
      Alphabet.unionOf(operands.map((operand) => operand.initials)),
      operands.some((operand) => operand.terminates),
    );
  }

  offers(channel: Channel): readonly Offer[] {
    let offers = (this.index ??= new Map<Channel, Offer[]>()).get(channel);
    if (!offers) this.index.set(channel, (offers = this.operands.flatMap((operand) => offersOf(operand, channel))));
    return offers;
  }

  silent(): readonly State[] {
    return (this.hidden ??= this.operands.flatMap((operand) => operand.silent()));
  }
}

/** One result for each pair. */
class Pairs<Left, Right, Result> {
  private readonly byRight = new Map<Right, Map<Left, Result>>();

  constructor(private readonly make: (left: Left, right: Right) => Result) {}

  of(left: Left, right: Right): Result {
    let results = this.byRight.get(right);
    if (!results) this.byRight.set(right, (results = new Map<Left, Result>()));
    let result = results.get(left);
    if (!result) results.set(left, (result = this.make(left, right)));
    return result;
  }
}

/** An operator with its event set. */
export class Operation extends Pairs<State, State, State> {
  constructor(
    readonly universe: Universe,
    readonly events: Alphabet,
    make: (operation: Operation, left: State, right: State) => State,
  ) {
    super((left, right) => make(this, left, right));
  }
}

/** Sequences lean to the right, so a step costs the same however many calls are waiting for it. */
export class Sequences extends Pairs<State, Closure, State> {
  private readonly rests = new Pairs<Closure, Closure, Closure>((first, second) => {
    const unfold = (): State => this.of(first.state, second);
    return {
      term: -1 - this.universe.number(),
      values: NONE,
      get state(): State {
        return unfold();
      },
    };
  });

  constructor(readonly universe: Universe) {
    super((first, second) =>
      first instanceof Sequence
        ? this.of(first.first, this.rests.of(first.second, second))
        : new Sequence(this, first, second),
    );
  }
}

class Sequence extends State {
  constructor(
    private readonly all: Sequences,
    readonly first: State,
    readonly second: Closure,
  ) {
    super(all.universe, first.initials, false);
  }

  offers(channel: Channel): readonly Offer[] {
    return this.first.offers(channel).map((offer) => mapped(offer, (first) => this.from(first)));
  }

  silent(): readonly State[] {
    const states = this.first.silent().map((first) => this.from(first));
    return this.first.terminates ? [...states, this.second.state] : states;
  }

  override collect(closures: Closure[]): void {
    this.first.collect(closures);
    closures.push(this.second);
  }

  /** After SKIP there is nothing to wait for. */
  private from(first: State): State {
    return first instanceof Prefix && first.terminates ? this.second.state : this.all.of(first, this.second);
  }
}

export class Interrupt extends State {
  constructor(
    private readonly operation: Operation,
    private readonly left: State,
    private readonly right: State,
  ) {
    super(operation.universe, left.initials.with(right.initials), left.terminates || right.terminates);
  }

  offers(channel: Channel): readonly Offer[] {
    const going = offersOf(this.left, channel).map((offer) =>
      mapped(offer, (left) => this.operation.of(left, this.right)),
    );
    return this.right.initials.has(channel) ? [...going, ...this.right.offers(channel)] : going;
  }

  silent(): readonly State[] {
    return eitherSide(this.operation, this.left, this.right);
  }

  override collect(closures: Closure[]): void {
    this.left.collect(closures);
    this.right.collect(closures);
  }
}

function eitherSide(operation: Operation, left: State, right: State): readonly State[] {
  const [lefts, rights] = [left.silent(), right.silent()];
  if (lefts.length + rights.length === 0) return NONE;
  return [...lefts.map((next) => operation.of(next, right)), ...rights.map((next) => operation.of(left, next))];
}

export class Parallel extends State {
  private hidden?: readonly State[];

  constructor(
    private readonly operation: Operation,
    private readonly left: State,
    private readonly right: State,
  ) {
    const { events, universe } = operation;
    const alone = left.initials.without(events).with(right.initials.without(events));
    super(universe, left.initials.within(right.initials).with(alone), left.terminates && right.terminates);
  }

  offers(channel: Channel): readonly Offer[] {
    const { operation, left, right } = this;
    const [lefts, rights] = [offersOf(left, channel), offersOf(right, channel)];
    if (!operation.events.has(channel)) {
      return [
        ...lefts.map((offer) => mapped(offer, (next) => operation.of(next, right))),
        ...rights.map((offer) => mapped(offer, (next) => operation.of(left, next))),
      ];
    }
    const offers: Offer[] = [];
    for (const one of lefts) {
      for (const other of rights) {
        if (one.event && other.event && one.event !== other.event) continue;
        offers.push({
          event: one.event ?? other.event,
          after: (event) => {
            const first = one.after(event);
            const second = first && other.after(event);
            return second && operation.of(first, second);
          },
        });
      }
    }
    return offers;
  }

  silent(): readonly State[] {
    return (this.hidden ??= eitherSide(this.operation, this.left, this.right));
  }

  override collect(closures: Closure[]): void {
    this.left.collect(closures);
    this.right.collect(closures);
  }
}

export class Hiding extends State {
  private hidden?: readonly State[];

  constructor(
    readonly operation: Operation,
    private readonly body: State,
  ) {
    super(operation.universe, body.initials.without(operation.events), body.terminates);
  }

  offers(channel: Channel): readonly Offer[] {
    return this.body.offers(channel).map((offer) => mapped(offer, (body) => this.operation.of(body, body)));
  }

  silent(): readonly State[] {
    const { operation, body } = this;
    if (this.hidden) return this.hidden;
    const states = [...body.silent()];
    for (const channel of body.initials.within(operation.events).channels)
      for (const [, next] of movesOf(body, channel, operation.universe)) states.push(next);
    return (this.hidden = states.map((next) => operation.of(next, next)));
  }

  override collect(closures: Closure[]): void {
    this.body.collect(closures);
  }
}
