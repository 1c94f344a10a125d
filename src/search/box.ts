import type { Bounds } from './formula';

export type Interval = readonly [low: number, high: number];

/** Narrowing can creep, as with x < y and y < x. Past this many passes the box is left wider than it could be. */
const MOST_PASSES = 12;

/** An interval for each slot that some constraints mention, narrowed until those that relate several slots agree. */
export class Box {
  constructor(
    /** The interval of a slot that nothing constrains. */
    private readonly whole: (slot: number) => Interval,
    readonly intervals = new Map<number, Interval>(),
    /** The constraints on several slots. */
    readonly links: Bounds[] = [],
  ) {}

  copy(): Box {
    return new Box(this.whole, new Map(this.intervals), [...this.links]);
  }

  at(slot: number): Interval {
    return this.intervals.get(slot) ?? this.whole(slot);
  }

  /** False if nothing is left; the box is then of no more use. */
  add(bounds: Bounds): boolean {
    for (const { signal } of bounds.terms)
      if (!this.intervals.has(signal)) this.intervals.set(signal, this.whole(signal));
    if (bounds.terms.length > 1) this.links.push(bounds);
    let outcome = this.narrow(bounds);
    for (let pass = 0; outcome === 'narrowed' && pass < MOST_PASSES; pass++) {
      outcome = 'same';
      for (const link of this.links) {
        const own = this.narrow(link);
        if (own === 'empty') return false;
        if (own === 'narrowed') outcome = own;
      }
    }
    return outcome !== 'empty';
  }

  /** The least and greatest sum of some terms, without the one at index `except`. */
  span({ terms }: Pick<Bounds, 'terms'>, except = -1): Interval {
    let least = 0;
    let greatest = 0;
    for (let index = 0; index < terms.length; index++) {
      if (index === except) continue;
      const { signal, factor } = terms[index];
      const interval = this.at(signal);
      least += factor * interval[factor > 0 ? 0 : 1];
      greatest += factor * interval[factor > 0 ? 1 : 0];
    }
    return [least, greatest];
  }

  private narrow(bounds: Bounds): 'empty' | 'narrowed' | 'same' {
    const { terms, low, high } = bounds;
    if (terms.length === 0) return low <= 0 && high >= 0 ? 'same' : 'empty';
    let outcome: 'narrowed' | 'same' = 'same';
    for (let index = 0; index < terms.length; index++) {
      const { signal, factor } = terms[index];
      const [least, greatest] = this.span(bounds, index);
      const [first, second] = [(low - greatest) / factor, (high - least) / factor];
      const [from, to] = this.at(signal);
      // Adding 0 turns -0 into 0.
      const narrowed: Interval = [
        Math.max(from, Math.ceil(Math.min(first, second))) + 0,
        Math.min(to, Math.floor(Math.max(first, second))) + 0,
      ];
      if (narrowed[0] > narrowed[1]) return 'empty';
      if (narrowed[0] === from && narrowed[1] === to) continue;
      this.intervals.set(signal, narrowed);
      outcome = 'narrowed';
    }
    return outcome;
  }
}
