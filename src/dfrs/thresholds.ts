// Where the constants that a signal is compared with cut its range.
import { ascending } from '../collections/ascending';
import { MultiMap } from '../collections/multimap';
import { comparisonsIn, interval } from './conditions';
import type { Comparison, Condition, Dfrs, Signal } from './model';

/** By signal: the comparisons that it is in. */
export function comparisonsOn(conditions: readonly Condition[], dfrs: Dfrs): MultiMap<number, Comparison> {
  const found = new MultiMap<number, Comparison>();
  for (const comparison of conditions.flatMap((condition) => comparisonsIn(condition, dfrs))) {
    for (const { signal } of comparison.terms) found.add(signal, comparison);
  }
  return found;
}

/** The values at which a comparison of one signal with a constant begins or ceases to be true. */
export function thresholdsOf(comparisons: readonly Comparison[]): number[] {
  return ascending(
    comparisons
      .filter(({ terms }) => terms.length === 1)
      .map(interval)
      .flatMap(([low, high]) => [low, high + 1])
      .filter(Number.isFinite),
  );
}

/** The first value of each stretch of a signal's range within which its comparisons with constants come out alike. */
export function classStarts({ min, max }: Signal, comparisons: readonly Comparison[]): number[] {
  return [min, ...thresholdsOf(comparisons).filter((threshold) => threshold > min && threshold <= max)];
}
