import type { Channel } from './process';

type Results = Map<Alphabet, Alphabet>;

const LONG_LIST = 128;

/** A set of channels that remembers the results of its operations, so that states which differ only in data share them. */
export class Alphabet {
  private unions?: Results;
  private intersections?: Results;
  private differences?: Results;

  constructor(readonly channels: ReadonlySet<Channel>) {}

  static unionOf(alphabets: readonly Alphabet[]): Alphabet {
    const distinct = alphabets.length > 2 ? [...new Set(alphabets)] : alphabets;
    // Pair by pair, a long list would copy its first channels again and again.
    if (distinct.length <= LONG_LIST) return distinct.reduce((all, own) => all.with(own), NOTHING);
    return new Alphabet(new Set(distinct.flatMap((own) => [...own.channels])));
  }

  get size(): number {
    return this.channels.size;
  }

  has(channel: Channel): boolean {
    return this.channels.has(channel);
  }

  with(other: Alphabet): Alphabet {
    if (other === this || other.size === 0) return this;
    if (this.size === 0) return other;
    return this.recall((this.unions ??= new Map<Alphabet, Alphabet>()), other, () => [
      ...this.channels,
      ...other.channels,
    ]);
  }

  within(other: Alphabet): Alphabet {
    if (other.size < this.size) return other.within(this);
    return this.filtered((this.intersections ??= new Map<Alphabet, Alphabet>()), other, true);
  }

  without(other: Alphabet): Alphabet {
    return other.size === 0 ? this : this.filtered((this.differences ??= new Map<Alphabet, Alphabet>()), other, false);
  }

  private filtered(results: Results, other: Alphabet, inside: boolean): Alphabet {
    if (this.size === 0) return this;
    return this.recall(results, other, () => [...this.channels].filter((channel) => other.has(channel) === inside));
  }

  private recall(results: Results, other: Alphabet, compute: () => Channel[]): Alphabet {
    let result = results.get(other);
    if (!result) {
      const channels = new Set(compute());
      result = channels.size === 0 ? NOTHING : channels.size === this.size ? this : new Alphabet(channels);
      results.set(other, result);
    }
    return result;
  }
}

export const NOTHING = new Alphabet(new Set());
