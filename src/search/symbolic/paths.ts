// Unknown numbers, and the ways through a computation that asks about them. An unknown is split only where a question
// needs it, so what a tick does not read costs nothing.
import type { Term } from '../../dfrs/model';

/** The unknown that is always 0. A known value is an offset from it. */
export const ZERO = 0;

/** What the answers on one path say: triples of an unknown and the first and last value that would get the same answers. */
export type Answers = readonly number[];

export class Paths {
  /** Set by `span`. */
  from = 0;
  to = 0;
  /** By unknown: its range before any question. */
  readonly low: number[] = [0];
  readonly high: number[] = [0];
  /** By unknown: the values, within its range or not, that would have got the answers so far. */
  readonly floor: number[] = [-Infinity];
  readonly roof: number[] = [Infinity];
  /** By unknown: the sum of others that it stands for. Answers about it do not narrow those, which only allows more paths. */
  readonly sums: (readonly Term[] | undefined)[] = [undefined];
  private readonly named = new Map<string, number>();
  private readonly asked: number[] = [];
  /** For each open question on the present path: the answer taken, and how many there are. */
  private readonly taken: number[] = [];
  private readonly counts: number[] = [];
  private depth = 0;

  unknown(low: number, high: number, sum?: readonly Term[]): number {
    this.low.push(low);
    this.high.push(high);
    this.floor.push(-Infinity);
    this.roof.push(Infinity);
    return this.sums.push(sum) - 1;
  }

  /** The terms are of unknowns, in order. Equal sums are one unknown. */
  sumOf(terms: readonly Term[]): number {
    let name = '';
    for (const { signal, factor } of terms) name += `${factor}*${signal} `;
    let unknown = this.named.get(name);
    if (unknown === undefined) this.named.set(name, (unknown = this.unknown(-Infinity, Infinity, terms)));
    return unknown;
  }

  /** Calls `run` once for each path that begins with some answers, until it returns true. */
  some(given: Answers, run: () => boolean): boolean {
    const { taken, counts, asked, floor, roof } = this;
    if (taken.length > 0) taken.length = counts.length = 0;
    for (;;) {
      while (asked.length > 0) {
        const unknown = asked.pop()!;
        floor[unknown] = -Infinity;
        roof[unknown] = Infinity;
      }
      for (let at = 0; at < given.length; at += 3) this.narrow(given[at], given[at + 1], given[at + 2]);
      this.depth = 0;
      if (run()) return true;
      while (taken.length > 0 && ++taken[taken.length - 1] === counts[taken.length - 1]) {
        taken.pop();
        counts.pop();
      }
      if (taken.length === 0) return false;
    }
  }

  answers(): Answers {
    const answers: number[] = [];
    for (const unknown of this.asked) answers.push(unknown, this.floor[unknown], this.roof[unknown]);
    return answers;
  }

  /** Sets `from` and `to` to the values that an unknown can still have. */
  span(unknown: number): void {
    let from = Math.max(this.low[unknown], this.floor[unknown]);
    let to = Math.min(this.high[unknown], this.roof[unknown]);
    const sum = this.sums[unknown];
    if (sum) {
      let least = 0;
      let greatest = 0;
      for (const { signal, factor } of sum) {
        this.span(signal);
        least += factor * (factor > 0 ? this.from : this.to);
        greatest += factor * (factor > 0 ? this.to : this.from);
      }
      // Where the two do not meet, no run takes this path, so any answer will do.
      if (least <= to && greatest >= from) {
        from = Math.max(from, least);
        to = Math.min(to, greatest);
      }
    }
    this.from = from;
    this.to = to;
  }

  /** The answers so far say whether an unknown plus an offset lies in an interval, and asking again would change nothing. */
  settles(unknown: number, { low, high }: { low: number; high: number }, offset: number): boolean {
    const from = this.floor[unknown] + offset;
    const to = this.roof[unknown] + offset;
    return from > high || to < low || (from >= low && to <= high);
  }

  /** Whether an unknown lies in an interval, on this path. */
  isWithin(unknown: number, low: number, high: number): boolean {
    if (unknown === ZERO) return low <= 0 && high >= 0;
    if (this.floor[unknown] > high || this.roof[unknown] < low) return false;
    if (this.floor[unknown] >= low && this.roof[unknown] <= high) return true;
    this.span(unknown);
    const below = Number(this.from < low);
    const inside = Number(this.to >= low && this.from <= high);
    const answer = this.choose(below + inside + Number(this.to > high));
    if (answer < below) this.narrow(unknown, -Infinity, low - 1);
    else if (answer < below + inside) return this.narrow(unknown, low, high);
    else this.narrow(unknown, high + 1, Infinity);
    return false;
  }

  /** Its value on this path. Each value that it can have makes a path. */
  valueOf(unknown: number): number {
    this.span(unknown);
    const value = this.from + this.choose(this.to - this.from + 1);
    if (unknown !== ZERO) this.narrow(unknown, value, value);
    return value;
  }

  private choose(count: number): number {
    if (count === 1) return 0;
    if (this.depth === this.taken.length) {
      this.taken.push(0);
      this.counts.push(count);
    }
    return this.taken[this.depth++];
  }

  private narrow(unknown: number, low: number, high: number): true {
    const { floor, roof } = this;
    if (floor[unknown] === -Infinity && roof[unknown] === Infinity) this.asked.push(unknown);
    if (low > floor[unknown]) floor[unknown] = low;
    if (high < roof[unknown]) roof[unknown] = high;
    return true;
  }
}
