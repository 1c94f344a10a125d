import distance from 'damerau-levenshtein';

/** Slips between two words: a letter added, dropped, replaced, or swapped with its neighbour. Infinity beyond `most`. */
export function slips(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most || a.length > 200) return Infinity;
  const { steps } = distance(a, b);
  return steps <= most ? steps : Infinity;
}

/** The candidate that `word` is most likely a misspelling of. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = word.length > 5 ? 3 : 2;
  for (const candidate of candidates) {
    const count = slips(word, candidate, fewest - 1);
    if (count < fewest) [best, fewest] = [candidate, count];
  }
  return best;
}
