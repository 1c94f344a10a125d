// Conditions as constraints on two ticks in a row, with negation pushed down to intervals.
import { interval } from '../dfrs/conditions';
import type { Action, Condition, Dfrs, Term } from '../dfrs/model';

/** A term's `signal` is a slot here: 2 × signal for its value now, one more for its value at the end of the tick before. */
export interface Bounds {
  readonly kind: 'bounds';
  readonly terms: readonly Term[];
  readonly low: number;
  readonly high: number;
}

export type Formula =
  | Bounds
  | { readonly kind: 'all'; readonly parts: readonly Formula[] }
  /** With `ordered`, the parts are in order of preference. */
  | { readonly kind: 'any'; readonly parts: readonly Formula[]; readonly ordered?: boolean };

export const ALWAYS: Formula = { kind: 'all', parts: [] };
export const NEVER: Formula = { kind: 'any', parts: [] };

export const nowSlot = (signal: number): number => signal * 2;
export const pastSlot = (signal: number): number => signal * 2 + 1;
export const signalAt = (slot: number): number => slot >> 1;
export const isPast = (slot: number): boolean => (slot & 1) === 1;

export function allOf(parts: readonly Formula[]): Formula {
  return parts.length === 1 ? parts[0] : { kind: 'all', parts };
}

export function anyOf(parts: readonly Formula[]): Formula {
  return parts.length === 1 ? parts[0] : { kind: 'any', parts };
}

export function within(slot: number, low: number, high = low): Bounds {
  return { kind: 'bounds', terms: [{ signal: slot, factor: 1 }], low, high };
}

export function outside({ terms, low, high }: Omit<Bounds, 'kind'>): Formula {
  const below: Formula[] = low > -Infinity ? [{ kind: 'bounds', terms, low: -Infinity, high: low - 1 }] : [];
  return anyOf(high < Infinity ? [...below, { kind: 'bounds', terms, low: high + 1, high: Infinity }] : below);
}

/** The signal has grown by exactly this much since the tick before. */
export function grows(signal: number, by: number): Bounds {
  const terms = [
    { signal: nowSlot(signal), factor: 1 },
    { signal: pastSlot(signal), factor: -1 },
  ];
  return { kind: 'bounds', terms, low: by, high: by };
}

export interface Reading {
  /** Whether the condition is to be true. */
  readonly truth?: boolean;
  /** Of the tick before. What that says about still earlier ticks is left open. */
  readonly past?: boolean;
  /** Allows for events being used up, so that the formula is true whenever the condition is. */
  readonly weak?: boolean;
}

export function formulaOf(condition: Condition, dfrs: Pick<Dfrs, 'events'>, reading: Reading = {}): Formula {
  const { truth = true, past = false, weak } = reading;
  switch (condition.kind) {
    case 'comparison': {
      const [low, high] = interval(condition);
      const terms = condition.terms.map(({ signal, factor }) => ({
        signal: past ? pastSlot(signal) : nowSlot(signal),
        factor,
      }));
      return truth === (condition.relation !== '!=')
        ? { kind: 'bounds', terms, low, high }
        : outside({ terms, low, high });
    }
    case 'not':
      return formulaOf(condition.operand, dfrs, { ...reading, truth: !truth });
    case 'was':
      return past ? ALWAYS : formulaOf(condition.operand, dfrs, { truth, past: true });
    case 'event': {
      const event = dfrs.events[condition.event];
      if (past || (weak && !truth)) return ALWAYS;
      if (event.kind === 'changes') return truth ? outside(grows(event.signal, 0)) : grows(event.signal, 0);
      if (event.kind === 'composite') return formulaOf(event.condition, dfrs, reading);
      const parts = [
        formulaOf(event.condition, dfrs, { truth }),
        formulaOf(event.condition, dfrs, { truth: !truth, past: true }),
      ];
      return truth ? allOf(parts) : anyOf(parts);
    }
    default:
      return (truth === (condition.kind === 'and') ? allOf : anyOf)(
        condition.operands.map((operand) => formulaOf(operand, dfrs, reading)),
      );
  }
}

export function mapBounds(formula: Formula, change: (bounds: Bounds) => Formula): Formula {
  return formula.kind === 'bounds'
    ? change(formula)
    : { ...formula, parts: formula.parts.map((part) => mapBounds(part, change)) };
}

/** Reads some signals as the tick before left them: what a rule that writes them sees. */
export function beforeWriting(formula: Formula, actions: readonly Action[], timers: Uint8Array): Formula {
  const written = (slot: number): boolean =>
    !isPast(slot) && actions.some((action) => action.signal === signalAt(slot));
  return mapBounds(formula, (bounds) => {
    // A timer has advanced by one before any rule looks at it.
    const shift = bounds.terms.reduce(
      (sum, { signal, factor }) => sum + (written(signal) && timers[signalAt(signal)] ? factor : 0),
      0,
    );
    const terms = bounds.terms.map((term) => (written(term.signal) ? { ...term, signal: term.signal + 1 } : term));
    return { kind: 'bounds', terms, low: bounds.low - shift, high: bounds.high - shift };
  });
}

/** The value that an action leaves its signal with lies in an interval, or with `slot`, equals that slot. */
export function resultOf(
  { kind, signal, value, table }: Action,
  goal: { low: number; high: number } | { slot: number },
): Formula {
  const [low, high, own] = 'slot' in goal ? [0, 0, [{ signal: goal.slot, factor: -1 }]] : [goal.low, goal.high, []];
  const slotOf = (source: number): number => (source === signal ? pastSlot(source) : nowSlot(source));
  const sum = (terms: readonly Term[], constant: number): Bounds => ({
    kind: 'bounds',
    terms: [...terms, ...own],
    low: low - constant,
    high: high - constant,
  });
  if (table)
    return anyOf(
      table.flatMap((code, index) =>
        code < 0 ? [] : allOf([within(slotOf(value.terms[0].signal), index), sum([], code)]),
      ),
    );
  const terms = [...value.terms, ...(kind === 'add' ? [{ signal, factor: 1 }] : [])];
  return sum(
    terms.map((term) => ({ signal: slotOf(term.signal), factor: term.factor })),
    value.constant,
  );
}
