// Most rules of a group test its mode. A tick then looks only at those that the present mode leaves possible.
import type { Signal } from '../dfrs/model';
import { Test, testsOf, YES, type Branch } from './branch';

/** The signal whose value is a group's mode. Modes count from 1, which is its least value. */
export interface Key {
  readonly signal: number;
  readonly min: number;
}

/** The mode where there is no key, or its value is not known. */
export const ANY_MODE = 0;

const FEWEST_CONDITIONS = 3;
const MOST_VALUES = 4096;

/** The enumeration, or the count that rules keep, which most of some conditions test. */
export function keyOf(conditions: readonly Branch[], signals: readonly Signal[]): Key | undefined {
  const counts = new Map<number, number>();
  for (const condition of conditions.length < FEWEST_CONDITIONS ? [] : conditions) {
    const tested = [...testsOf(condition)].filter(({ test }) => test === Test.Now).map(({ subject }) => subject);
    for (const signal of new Set(tested)) {
      const { role, type, min, max } = signals[signal];
      // Of two that are tested as often, the one with more values rules out more.
      if (max - min < MOST_VALUES && (role !== 'input' || type.kind === 'enumeration'))
        counts.set(signal, (counts.get(signal) ?? 0) + 1 - 1 / (max - min + 1));
    }
  }
  const signal = [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
  return signal === undefined ? undefined : { signal, min: signals[signal].min };
}

export function modeAt({ min }: Key, value: number): number {
  return (value - min + 1) | 0;
}

/** Tests that a search for a way to `YES` may pass before it takes the condition to be possible. */
const MOST_TESTS = 200;

/** False only if the condition is, while a signal has a value. */
function mayHold(condition: Branch, signal: number, value: number): boolean {
  const pending = [condition];
  for (let tests = 0; tests < MOST_TESTS && pending.length > 0; tests++) {
    const branch = pending.pop()!;
    const { test, subject, low, high, yes, no } = branch;
    if (branch === YES) return true;
    if (test === Test.Now && subject === signal) pending.push(value >= low && value <= high ? yes : no);
    else if (test !== Test.Done) pending.push(no, yes);
  }
  return pending.length > 0;
}

/** For each mode, the items that can matter in it. These are picked at their first need. */
export class Dispatch<T> {
  private readonly byMode: (readonly T[] | undefined)[] = [];

  constructor(
    readonly key: Key | undefined,
    private readonly pick: (mode: number) => readonly T[],
  ) {}

  /** Of items that matter only where their condition is true. */
  static of<T>(all: readonly T[], key: Key | undefined, conditionOf: (item: T) => Branch): Dispatch<T> {
    return new Dispatch(key, (mode) =>
      key && mode !== ANY_MODE ? all.filter((item) => mayHold(conditionOf(item), key.signal, key.min + mode - 1)) : all,
    );
  }

  at(mode: number): readonly T[] {
    return (this.byMode[mode] ??= this.pick(mode));
  }
}
