// The values that an output may have, as time goes on.
import { ascending } from '../../collections/ascending';
import type { Stretch } from './leg';

/** It holds until the next. */
export interface Cell {
  readonly tick: number;
  /** In order. The code for unspecified stands alone. */
  readonly values: readonly number[];
}

/** Up to tick `last`. `free` is the output's code for unspecified. */
export function cellsOf(stretches: readonly Stretch[], last: number, free: number): Cell[] {
  const changes = stretches
    .flatMap(({ value, from, to }) => [
      { tick: from, value, by: 1 },
      { tick: to + 1, value, by: -1 },
    ])
    .filter(({ tick }) => tick <= last)
    .sort((a, b) => a.tick - b.tick);
  const counts = new Map<number, number>();
  const cells: Cell[] = [];
  changes.forEach(({ tick, value, by }, index) => {
    if (counts.set(value, (counts.get(value) ?? 0) + by).get(value) === 0) counts.delete(value);
    if (changes[index + 1]?.tick === tick) return;
    const values = counts.has(free) ? [free] : ascending(counts.keys());
    if (values.join() !== cells.at(-1)?.values.join()) cells.push({ tick, values });
  });
  return cells;
}

export function valuesAt(cells: readonly Cell[], tick: number): readonly number[] {
  let [low, high] = [0, cells.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (cells[middle].tick <= tick) low = middle;
    else high = middle - 1;
  }
  return cells[low].values;
}
