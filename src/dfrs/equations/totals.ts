// Accumulators as expressions. One with a span gets a row of variables that hold its latest rates.
import { refuse } from '../../diagnostics/diagnostic';
import { apply, type Expression } from '../../expressions/expression';
import { extent } from '../conditions';
import type { Dfrs, Signal } from '../model';
import type { Moment, Terms } from './terms';

const LONGEST_SPAN = 64;

export function isTooLong({ span = 0 }: Signal): boolean {
  return span > LONGEST_SPAN;
}

export class Totals {
  /** With the rows after its own signals. */
  readonly dfrs: Dfrs;
  /** By accumulator: its row, the latest rate first. It is empty if there is no span. */
  readonly rows = new Map<number, number[]>();
  /** By variable of a row: the one before it, or for the first, the accumulator. */
  private readonly sources = new Map<number, number>();

  /** Refuses a span that is too long for a row. */
  constructor(dfrs: Dfrs) {
    const signals = [...dfrs.signals];
    dfrs.signals.forEach((signal, index) => {
      const { rate, span = 0, name } = signal;
      if (!rate) return;
      if (isTooLong(signal))
        refuse({
          code: 'not-supported',
          message: `This model cannot be written: it has a sliding window of more than ${LONGEST_SPAN} ticks.`,
        });
      const [least, greatest] = extent(rate.terms, signals).map((bound) => bound + rate.constant);
      const cell = {
        role: 'variable',
        type: signal.type,
        min: Math.min(0, least),
        max: Math.max(0, greatest),
        start: 0,
        inner: true,
      } as const;
      const row = Array.from(
        { length: span },
        (_, age) => signals.push({ ...cell, name: `rate ${age + 1} of ${name}`, column: '' }) - 1,
      );
      row.forEach((own, age) => this.sources.set(own, row[age - 1] ?? index));
      this.rows.set(index, row);
    });
    this.dfrs = { ...dfrs, signals };
  }

  rate(accumulator: number, terms: Terms, read: Moment['now']): Expression {
    return terms.sum(this.dfrs.signals[accumulator].rate!, read);
  }

  /** What the next tick adds to an accumulator. */
  growth(accumulator: number, terms: Terms, read: Moment['now']): Expression {
    const leaving = this.rows.get(accumulator)!.at(-1);
    return leaving === undefined
      ? this.rate(accumulator, terms, read)
      : apply('-', this.rate(accumulator, terms, read), read(leaving));
  }

  /** An accumulator or a variable of its row as a tick begins. Nothing for any other signal. */
  opening(signal: number, terms: Terms, before: Moment['now']): Expression | undefined {
    if (this.rows.has(signal)) return apply('+', before(signal), this.growth(signal, terms, before));
    const source = this.sources.get(signal);
    return source === undefined ? undefined : this.rows.has(source) ? this.rate(source, terms, before) : before(source);
  }
}
