// A data-flow reactive system as plain data. Every value is a whole number: an index into an enumeration, a count of
// a number's steps, or a timer's ticks. Signals, events and rules refer to each other by their index in the model.
import type { Place } from '../diagnostics/place';

/** What a count stands for: (origin + count × step) / 10^decimals. */
export interface Scale {
  readonly origin: number;
  readonly step: number;
  readonly decimals: number;
  readonly unit?: string;
}

export type SignalType =
  { readonly kind: 'enumeration'; readonly values: readonly string[] } | ({ readonly kind: 'number' } & Scale);

export type Role = 'input' | 'output' | 'variable' | 'timer';

export interface Signal {
  /** The document's words, without an article. */
  readonly name: string;
  /** The name in vectors: `water_pressure`. */
  readonly column: string;
  readonly role: Role;
  readonly type: SignalType;
  readonly min: number;
  /** Infinity for a timer. */
  readonly max: number;
  /** May be `unspecified(signal)`. */
  readonly start: number;
  /** On a timer that measures `has been`: it advances if this held at the end of the tick before, else it reads 0. */
  readonly runsWhile?: Condition;
}

export interface Term {
  readonly signal: number;
  readonly factor: number;
}

export interface Sum {
  readonly terms: readonly Term[];
  readonly constant: number;
}

export type Relation = '=' | '!=' | '<=' | '>=';

/** Terms are in order of signal, the first factor is positive, and the factors have no common divisor. */
export interface Comparison {
  readonly kind: 'comparison';
  readonly terms: readonly Term[];
  readonly relation: Relation;
  readonly bound: number;
}

/** `and` of nothing is true, `or` of nothing is false. `was` holds no event and no other `was`. */
export type Condition = (
  | Comparison
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Condition[] }
  | { readonly kind: 'not' | 'was'; readonly operand: Condition }
  | { readonly kind: 'event'; readonly event: number }
) & {
  /** Set on a node that the author wrote as one condition: the unit of condition coverage. */
  readonly clause?: string;
};

/** Events that hold for the same values are one entry, and so are used up together. */
export type Event =
  { readonly kind: 'becomes'; readonly condition: Condition } | { readonly kind: 'changes'; readonly signal: number };

export interface Action {
  /** `release` leaves the signal unspecified: its value is that code, which is never out of range. */
  readonly kind: 'assign' | 'add' | 'release';
  readonly signal: number;
  readonly value: Sum;
  /** Recodes the value, for a copy between enumerations that list their values differently. */
  readonly table?: readonly number[];
}

export interface Rule {
  /** The ID of the requirement that it was lowered from. */
  readonly id: string;
  /** Tells the rules of one requirement apart: a group's member, `otherwise`. */
  readonly part?: string;
  /** It is the other case of the rule before it, stated or implied. */
  readonly otherwise: boolean;
  /** What shall do it. */
  readonly component: string;
  readonly condition: Condition;
  /** At most one for each signal. */
  readonly actions: readonly Action[];
  /** `level`: whenever it holds. `event`: its condition has an event. `start`: once, as its condition comes to hold. */
  readonly trigger: 'level' | 'event' | 'start';
  /** The events that its condition mentions. */
  readonly events: readonly number[];
  /** Enumerations that it tests and assigns: it does not hold once one of them has changed in this tick. */
  readonly modes: readonly number[];
  /** The rules that override it. They share a written signal with it, and so its stage. */
  readonly yieldsTo: readonly number[];
  /** Definitions come first, by depth; all else has the model's last stage. */
  readonly stage: number;
}

export interface Requirement {
  readonly id: string;
  readonly text: string;
  readonly place: Place;
}

/** Judged as a tick begins: on the new inputs, and on the other signals as the tick before left them. */
export interface Assumption extends Requirement {
  readonly condition: Condition;
}

export interface Dfrs {
  /** Seconds, as a scale whose counts are ticks. */
  readonly tick: Scale;
  readonly signals: readonly Signal[];
  readonly events: readonly Event[];
  readonly rules: readonly Rule[];
  readonly lastStage: number;
  readonly assumptions: readonly Assumption[];
  readonly requirements: readonly Requirement[];
}

/** The code of an output that may have any value. Nothing reads such an output. */
export function unspecified(signal: Pick<Signal, 'max'>): number {
  return signal.max + 1;
}

/** A rule that fires more often than this in one tick is in a loop. */
export const MOST_FIRINGS = 100;

/** The last tick that a run may reach, so that sums of timers stay exact. */
export const LAST_TICK = 2 ** 44;
