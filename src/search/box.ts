import type { Bounds } from './formula';

export type Interval = readonly [low: number, high: number];

/** Narrowing can creep, as with x < y and y < x. Past this many passes the box is left wider than it could be. */
const MOST_PASSES = 12;

const enum Outcome {
  Empty,
  Same,
  Narrowed,
}

/** An interval for each slot that some constraints mention, narrowed until those that relate several slots agree. */
export class Box {
  /** Set by `span`. */
  least = 0;
  greatest = 0;

  /** A box has few slots and is copied often, so they are kept in a list. */
  constructor(
    /** The interval of a slot that nothing constrains. */
    private readonly whole: (slot: number) => Interval,
    readonly slots: number[] = [],
    private readonly intervals: Interval[] = [],
    /** The constraints on several slots. */
    public links: readonly Bounds[] = [],
  ) {}

  copy(): Box {
    return new Box(this.whole, this.slots.slice(), this.intervals.slice(), this.links);
  }

  at(slot: number): Interval {
    const { slots } = this;
    for (let at = 0; at < slots.length; at++) if (slots[at] === slot) return this.intervals[at];
    return this.whole(slot);
  }

  isLinked(slot: number): boolean {
    for (const { terms } of this.links) for (const { signal } of terms) if (signal === slot) return true;
    return false;
  }

  /** False if nothing is left; the box is then of no more use. */
  add(bounds: Bounds): boolean {
    const { terms } = bounds;
    let isLinked = false;
    for (const { signal } of terms) {
      if (this.slots.includes(signal)) isLinked ||= this.isLinked(signal);
      else {
        this.slots.push(signal);
        this.intervals.push(this.whole(signal));
      }
    }
    if (terms.length > 1) this.links = this.links.concat(bounds);
    let outcome = this.narrow(bounds);
    for (let pass = 0; isLinked && outcome === Outcome.Narrowed && pass < MOST_PASSES; pass++) {
      outcome = Outcome.Same;
      for (const link of this.links) {
        const own = this.narrow(link);
        if (own === Outcome.Empty) return false;
        if (own === Outcome.Narrowed) outcome = own;
      }
    }
    return outcome !== Outcome.Empty;
  }

  /** Sets `least` and `greatest` for the sum of some terms, without the one at index `except`. */
  span(terms: Bounds['terms'], except = -1): void {
    let least = 0;
    let greatest = 0;
    for (let index = 0; index < terms.length; index++) {
      if (index === except) continue;
      const { signal, factor } = terms[index];
      const interval = this.at(signal);
      least += factor * interval[factor > 0 ? 0 : 1];
      greatest += factor * interval[factor > 0 ? 1 : 0];
    }
    this.least = least;
    this.greatest = greatest;
  }

  private narrow({ terms, low, high }: Bounds): Outcome {
    if (terms.length === 0) return low <= 0 && high >= 0 ? Outcome.Same : Outcome.Empty;
    let outcome = Outcome.Same;
    for (let index = 0; index < terms.length; index++) {
      const { signal, factor } = terms[index];
      this.span(terms, index);
      const first = (low - this.greatest) / factor;
      const second = (high - this.least) / factor;
      const at = this.slots.indexOf(signal);
      const old = this.intervals[at];
      // Adding 0 turns -0 into 0.
      const from = Math.max(old[0], Math.ceil(Math.min(first, second))) + 0;
      const to = Math.min(old[1], Math.floor(Math.max(first, second))) + 0;
      if (from > to) return Outcome.Empty;
      if (from === old[0] && to === old[1]) continue;
      this.intervals[at] = [from, to];
      outcome = Outcome.Narrowed;
    }
    return outcome;
  }
}
