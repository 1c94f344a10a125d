// A run as a bench sees it.
import { unspecified, type Dfrs, type Rule, type Signal } from './model';
import { valuesAt, type Cell } from './oracle/cells';
import { NO_INPUTS, type Stimulus } from './run';
import type { Tick } from './step';

export interface Row {
  readonly tick: number;
  /** One for each column. Where several are permitted, the least. */
  readonly values: readonly number[];
  /** By the index of a column, where a window permits several values: all of them, in order. */
  readonly permitted?: ReadonlyMap<number, readonly number[]>;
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

/** Keeping books is no firing of a requirement. Nor is that of a rule which a cone holds only for the event that it uses up. */
function idsOf({ rules }: Dfrs, fired: readonly number[]): string[] {
  const counts = ({ serves, actions }: Rule): boolean => serves !== 'inner' && actions.length > 0;
  return [...new Set(fired.flatMap((rule) => (counts(rules[rule]) ? rules[rule].id : [])))];
}

export function firedIn(dfrs: Dfrs, rounds: Tick['rounds']): string[] {
  return idsOf(
    dfrs,
    rounds.flatMap(({ fired }) => fired),
  );
}

/** The settled row of a tick. One with a fault has no meaning, so its outputs are unspecified. */
export function rowOf(dfrs: Dfrs, columns: readonly number[], { state, rounds, faults }: Tick): Row {
  const meaningless = (signal: number): boolean => faults.length > 0 && dfrs.signals[signal].role === 'output';
  const values = columns.map((signal) =>
    meaningless(signal) ? unspecified(dfrs.signals[signal]) : state.values[signal],
  );
  const culprits = faults.flatMap(({ rules }) => idsOf(dfrs, rules));
  return {
    tick: state.tick,
    values,
    fired: faults.length > 0 ? [...new Set([...firedIn(dfrs, rounds), ...culprits])] : firedIn(dfrs, rounds),
  };
}

/** The cells of the columns that a choice bears on, by the index of the column. */
export type Doubts = readonly (readonly Cell[] | undefined)[];

/** A row of the system that answers last, with what all timings permit. */
export function widened<R extends Row>(row: R, doubts: Doubts): R {
  if (!doubts.some(Boolean)) return row;
  const cells = doubts.map((own) => own && valuesAt(own, row.tick));
  const several = cells.flatMap((own, at) => (own && own.length > 1 ? [[at, own] as const] : []));
  const values = row.values.map((value, at) => cells[at]?.[0] ?? value);
  return { ...row, values, ...(several.length > 0 && { permitted: new Map(several) }) };
}

/** The stimuli in order of time, with a look at each tick at which a cell changes. */
export function withLooks(stimuli: readonly Stimulus[], doubts: Doubts): Stimulus[] {
  const looks = doubts.flatMap((cells) => cells ?? []).map(({ tick }) => ({ tick, inputs: NO_INPUTS }));
  return [...new Map([...looks, ...stimuli].map((own) => [own.tick, own])).values()].sort((a, b) => a.tick - b.tick);
}

/** The values that a cell permits; nothing if it permits any. */
export function permittedIn({ values, permitted }: Row, at: number, signal: Signal): readonly number[] | undefined {
  return values[at] === unspecified(signal) ? undefined : (permitted?.get(at) ?? [values[at]]);
}

export function cellDiffers(a: Row, b: Row, at: number): boolean {
  return a.values[at] !== b.values[at] || a.permitted?.get(at)?.join() !== b.permitted?.get(at)?.join();
}

/** The indices of the columns in which a row differs from the one before it, which are all if there is none. */
export function changesIn(row: Row, before: Row | undefined): number[] {
  const { values, permitted } = row;
  if (!before) return [...values.keys()];
  const isSharp = !permitted && !before.permitted;
  const changes: number[] = [];
  for (let at = 0; at < values.length; at++)
    if (isSharp ? values[at] !== before.values[at] : cellDiffers(row, before, at)) changes.push(at);
  return changes;
}

export function differs(a: Row, b: Row | undefined): boolean {
  return !b || changesIn(a, b).length > 0;
}
