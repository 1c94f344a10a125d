// Most rules of a group test its mode. A tick then looks only at those that the present mode leaves possible.
import type { Signal } from '../dfrs/model';
import { Test, testsOf, YES, type Branch } from './branch';

/** Stands for a key where there is none, and for its value where that is not known. */
export const NO_KEY = -1;
export const ANY_VALUE = -(2 ** 30);

const FEWEST_TESTS = 3;
const MOST_VALUES = 4096;

/** The enumeration, or the count that rules keep, which most of some conditions test. */
export function keyOf(conditions: readonly Branch[], signals: readonly Signal[]): number {
  const counts = new Map<number, number>();
  for (const condition of conditions.length < FEWEST_TESTS ? [] : conditions) {
    const tested = [...testsOf(condition)].filter(({ test }) => test === Test.Now).map(({ subject }) => subject);
    for (const signal of new Set(tested)) {
      const { role, type, min, max } = signals[signal];
      // Of two that are tested as often, the one with more values rules out more.
      if (max - min < MOST_VALUES && (role !== 'input' || type.kind === 'enumeration'))
        counts.set(signal, (counts.get(signal) ?? 0) + 1 - 1 / (max - min + 1));
    }
  }
  const [[key] = [NO_KEY]] = [...counts].sort(([, a], [, b]) => b - a);
  return key;
}

/** False only if the condition is, while the key has that value. */
function mayHold(condition: Branch, key: number, value: number): boolean {
  const follows = ({ test, subject, low, high }: Branch, outcome: boolean): boolean =>
    test !== Test.Now || subject !== key || outcome === (value >= low && value <= high);
  return testsOf(condition, follows).has(YES);
}

/** Some items, and for each value of a key those that can matter then. These are picked at their first need. */
export class Dispatch<T> {
  private readonly byValue = new Map<number, readonly T[]>();

  constructor(
    readonly key: number,
    private readonly pick: (value: number) => readonly T[],
  ) {}

  /** Of items that matter only where their condition, if they have one, is true. */
  static of<T>(all: readonly T[], key: number, conditionOf: (item: T) => Branch | undefined): Dispatch<T> {
    return new Dispatch(key, (value) => value === ANY_VALUE ? all : all.filter((item) => mayHold(conditionOf(item) ?? YES, key, value)));
  }

  at(value: number): readonly T[] {
    let items = this.byValue.get(value);
    if (!items) this.byValue.set(value, (items = this.pick(value)));
    return items;
  }
}
