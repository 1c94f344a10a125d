// A run as a bench sees it.
import { unspecified, type Dfrs } from './model';
import type { Tick } from './step';

export interface Row {
  readonly tick: number;
  /** One for each column. */
  readonly values: readonly number[];
  /** The IDs of the requirements that fired, in the order in which they did. */
  readonly fired: readonly string[];
}

/** Each row's inputs and outputs hold until the next row. */
export interface Vector<R extends Row = Row> {
  /** Signals: inputs, then outputs. */
  readonly columns: readonly number[];
  readonly rows: readonly R[];
}

/** Up to this many inputs and outputs, every test has a column for each. */
export const MOST_COLUMNS = 40;

export function headerOf({ signals }: Dfrs, columns: readonly number[]): string[] {
  const ports = columns.map((port) => `${signals[port].role === 'input' ? 'I' : 'O'}: ${signals[port].column}`);
  return ['TIME', ...ports, 'REQ. Traceability'];
}

export function firedIn(dfrs: Dfrs, rounds: Tick['rounds']): string[] {
  return [...new Set(rounds.flatMap(({ fired }) => fired.map((rule) => dfrs.rules[rule].id)))];
}

/** The settled row of a tick. One with a fault has no meaning, so its outputs are unspecified. */
export function rowOf(dfrs: Dfrs, columns: readonly number[], { state, rounds, faults }: Tick): Row {
  const meaningless = (signal: number): boolean => faults.length > 0 && dfrs.signals[signal].role === 'output';
  const values = columns.map((signal) =>
    meaningless(signal) ? unspecified(dfrs.signals[signal]) : state.values[signal],
  );
  const culprits = faults.flatMap(({ rules }) => rules.map((rule) => dfrs.rules[rule].id));
  return {
    tick: state.tick,
    values,
    fired: faults.length > 0 ? [...new Set([...firedIn(dfrs, rounds), ...culprits])] : firedIn(dfrs, rounds),
  };
}

export function differs(a: Row, b: Row | undefined): boolean {
  return !b || a.values.some((value, column) => value !== b.values[column]);
}
