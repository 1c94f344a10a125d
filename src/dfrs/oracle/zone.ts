// A convex set of moments, as bounds on the differences of some whole numbers (a difference-bound matrix).

/** Variable 0 is the number 0, and variable 1 the present tick. Each further one is the tick at which some timer read 0. */
export const [ORIGIN, NOW, FIRST_STAMP] = [0, 1, 2];

export class Zone {
  /** `bounds[a × size + b]` is the greatest a − b in the zone. */
  private constructor(
    private readonly size: number,
    private readonly bounds: readonly number[],
  ) {}

  static at(tick: number): Zone {
    return new Zone(2, [0, -tick, tick, 0]);
  }

  get earliest(): number {
    return 0 - this.most(ORIGIN, NOW);
  }

  get latest(): number {
    return this.most(NOW, ORIGIN);
  }

  /** The greatest a − b. */
  most(a: number, b: number): number {
    return this.bounds[a * this.size + b];
  }

  /** The part in which a − b is at most `bound`, if there is one. */
  where(a: number, b: number, bound: number): Zone | undefined {
    if (bound >= this.most(a, b)) return this;
    if (bound + this.most(b, a) < 0) return undefined;
    return this.mapped(this.size, (i, j) => Math.min(this.most(i, j), this.most(i, a) + bound + this.most(b, j)));
  }

  /** One tick later. `stamps` are the variables here whose values the stamps then have. */
  next(stamps: readonly number[]): Zone {
    const sources = [ORIGIN, NOW, ...stamps];
    return this.mapped(
      sources.length,
      (i, j) => this.most(sources[i], sources[j]) + Number(i === NOW) - Number(j === NOW),
    );
  }

  /** With only some of its stamps. */
  keeping(stamps: readonly number[]): Zone {
    const sources = [ORIGIN, NOW, ...stamps];
    return sources.length === this.size
      ? this
      : this.mapped(sources.length, (i, j) => this.most(sources[i], sources[j]));
  }

  /** With all later ticks. */
  onward(): Zone {
    return this.mapped(this.size, (i, j) => (i === NOW && j !== NOW ? Infinity : this.most(i, j)));
  }

  includes(other: Zone): boolean {
    return this.bounds.every((bound, index) => bound >= other.bounds[index]);
  }

  /** The union, if that is a zone. */
  joined(other: Zone): Zone | undefined {
    const hull = this.mapped(this.size, (i, j) => Math.max(this.most(i, j), other.most(i, j)));
    const exact = this.bounds.every((bound, index) => {
      const beyond =
        bound < hull.bounds[index] && hull.where(index % this.size, Math.floor(index / this.size), -bound - 1);
      return !beyond || other.includes(beyond);
    });
    return exact ? hull : undefined;
  }

  private mapped(size: number, bound: (i: number, j: number) => number): Zone {
    const bounds: number[] = [];
    for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) bounds.push(bound(i, j));
    return new Zone(size, bounds);
  }
}
