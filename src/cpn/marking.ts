// The tokens on a net's places, on flat arrays. A place tells those who wait on it when it changes.
import type { Colour, Place, Token } from './net';

function hasColour(token: Token, colour: Colour): boolean {
  if (typeof token === 'number') {
    if (colour.kind === 'int') return token >= colour.min && token <= colour.max;
    return (
      token >= 0 && token < (colour.kind === 'bool' ? 2 : colour.kind === 'enumeration' ? colour.values.length : 0)
    );
  }
  if (colour.kind === 'product')
    return token.length === colour.parts.length && colour.parts.every((part, index) => hasColour(token[index], part));
  const own = colour.kind === 'union' ? colour.cases.at(token[0] as number) : undefined;
  return own !== undefined && (own.colour ? hasColour(token[1], own.colour) : token.length === 1);
}

export class Marking {
  /** By place. Most places hold one token, so the first is kept apart from the others. */
  readonly counts: Int32Array;
  readonly firsts: Token[];
  private readonly others: Token[][];
  /** By place: the first watch on it, or -1. By watch: the next on the same place, -1 at the end, or -2 while it is not set. */
  private readonly watches: Int32Array;
  private readonly links: Int32Array;
  /** Triples of a place, the token that it lost, and the token that it gained. */
  private trail?: (Token | undefined)[];

  /** `onChange` is called once for each watch that was set on a place when it changes. */
  constructor(
    private readonly places: readonly Place[],
    watchCount: number,
    private readonly onChange: (watch: number) => void,
  ) {
    this.counts = Int32Array.from(places, ({ initial }) => initial.length);
    this.firsts = places.map(({ initial }) => initial[0] ?? 0);
    this.others = places.map(({ initial }) => initial.slice(1));
    this.watches = new Int32Array(places.length).fill(-1);
    this.links = new Int32Array(watchCount).fill(-2);
  }

  tokensOn(place: number): Token[] {
    return this.counts[place] > 0 ? [this.firsts[place], ...this.others[place]] : [];
  }

  tokenAt(place: number, index: number): Token {
    return index === 0 ? this.firsts[place] : this.others[place][index - 1];
  }

  watch(place: number, watch: number): void {
    if (this.links[watch] !== -2) return;
    this.links[watch] = this.watches[place];
    this.watches[place] = watch;
  }

  /** Throws unless the token has the place's colour. */
  check(place: number, token: Token): Token {
    const { name, colour } = this.places[place];
    if (!hasColour(token, colour))
      throw new Error(`${JSON.stringify(token)} is put on ${name}, but is not of its colour.`);
    return token;
  }

  /** Takes one of a place's tokens, gives it one, or both. */
  exchange(place: number, taken: Token | undefined, given: Token | undefined): void {
    if (taken === given) return;
    this.trail?.push(place, taken, given);
    this.swap(place, taken, given);
  }

  /** A point that `restore` can go back to. Restoring one makes all later ones useless. */
  save(): number {
    return (this.trail ??= []).length;
  }

  restore(point: number): void {
    const trail = this.trail!;
    while (trail.length > point) {
      const [given, taken] = [trail.pop(), trail.pop()];
      this.swap(trail.pop() as number, given, taken);
    }
  }

  private swap(place: number, taken: Token | undefined, given: Token | undefined): void {
    const { counts, firsts, links } = this;
    if (given !== undefined && counts[place] === (taken === undefined ? 0 : 1)) {
      firsts[place] = given;
      counts[place] = 1;
    } else if (given === undefined && counts[place] === 1) counts[place] = 0;
    else {
      const tokens = this.tokensOn(place);
      if (taken !== undefined) tokens.splice(tokens.indexOf(taken), 1);
      if (given !== undefined) tokens.push(given);
      counts[place] = tokens.length;
      [firsts[place], ...this.others[place]] = tokens;
    }
    for (let watch = this.watches[place]; watch >= 0;) {
      const next = links[watch];
      links[watch] = -2;
      this.onChange(watch);
      watch = next;
    }
    this.watches[place] = -1;
  }
}
