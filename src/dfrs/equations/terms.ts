// The values, sums and conditions of a DFRS as expressions.
import { extent } from '../conditions';
import { unspecified, type Action, type Comparison, type Condition, type Dfrs, type Sum } from '../model';
import { isBoolean } from '../values';
import { allOf, anyOf, apply, either, literal, negation, range, variable } from '../../expressions/expression';
import type { Expression, Scalar } from '../../expressions/expression';

/** Where the values of signals and the truth of events come from. */
export interface Moment {
  readonly now: (signal: number) => Expression;
  readonly before: (signal: number) => Expression;
  readonly occurs: (event: number) => Expression;
}

/** An enumeration's value is a symbol or a truth value. A number is a count of its steps. */
export class Terms {
  private readonly releasable: ReadonlySet<number>;

  constructor(private readonly dfrs: Dfrs) {
    const released = dfrs.rules.flatMap(({ actions }) =>
      actions.flatMap(({ kind, signal }) => (kind === 'release' ? signal : [])),
    );
    const unset = dfrs.signals.flatMap((own, signal) =>
      own.role === 'output' && own.start === unspecified(own) ? signal : [],
    );
    this.releasable = new Set([...released, ...unset]);
  }

  valueOf(signal: number, code: number): Scalar {
    const own = this.dfrs.signals[signal];
    if (own.type.kind === 'number') return code;
    const word = own.type.values[code] ?? 'unspecified value';
    return isBoolean(own) && !this.releasable.has(signal) ? /^t/i.test(word) : word;
  }

  codeOf(signal: number, value: Scalar): number {
    return typeof value === 'number'
      ? value
      : this.codesOf(signal).find((code) => this.valueOf(signal, code) === value)!;
  }

  typeOf(signal: number): Expression {
    const { type, min, max } = this.dfrs.signals[signal];
    const last = max + Number(this.releasable.has(signal));
    return type.kind === 'number'
      ? range(min, last)
      : literal(this.codesOf(signal, last).map((code) => this.valueOf(signal, code)));
  }

  sum({ terms, constant }: Sum, read: Moment['now']): Expression {
    const parts = terms.map(({ signal, factor }) => {
      const count =
        this.dfrs.signals[signal].type.kind === 'number' ? read(signal) : this.byCases(signal, read, literal);
      return factor === 1 ? count : apply('*', literal(factor), count);
    });
    if (constant !== 0 || parts.length === 0) parts.push(literal(constant));
    return parts.length > 1 ? apply('+', ...parts) : parts[0];
  }

  /** What an action assigns or adds. */
  operand({ signal, value, table }: Action, read: Moment['now']): Expression {
    const [term] = value.terms;
    if (!table && this.dfrs.signals[signal].type.kind === 'number') return this.sum(value, read);
    const valueAt = (sum: number): Expression => literal(this.valueOf(signal, table ? table[sum] : sum));
    return term
      ? this.byCases(term.signal, read, (code) => valueAt(value.constant + term.factor * code))
      : valueAt(value.constant);
  }

  /** Whether an action can take a number out of its range. */
  mayEscape({ kind, signal, value }: Action): boolean {
    const { type, min, max } = this.dfrs.signals[signal];
    const [least, greatest] = extent(value.terms, this.dfrs.signals).map((bound) => bound + value.constant);
    return type.kind === 'number' && (kind === 'add' || (kind === 'assign' && (least < min || greatest > max)));
  }

  condition(condition: Condition, moment: Moment): Expression {
    switch (condition.kind) {
      case 'comparison':
        return this.comparison(condition, moment.now);
      case 'and':
      case 'or':
        return (condition.kind === 'and' ? allOf : anyOf)(condition.operands.map((own) => this.condition(own, moment)));
      case 'not':
        return negation(this.condition(condition.operand, moment));
      case 'was':
        return this.condition(condition.operand, { ...moment, now: moment.before });
      case 'event':
        return moment.occurs(condition.event);
    }
  }

  /** Whether an event is true, had nothing used it up. The moment must tell the same of the events before it. */
  arises(index: number, moment: Moment): Expression {
    const event = this.dfrs.events[index];
    if (event.kind === 'changes') return apply('!=', moment.now(event.signal), moment.before(event.signal));
    const holds = this.condition(event.condition, moment);
    return event.kind === 'composite'
      ? holds
      : allOf([holds, negation(this.condition(event.condition, { ...moment, now: moment.before }))]);
  }

  private codesOf(signal: number, last = this.dfrs.signals[signal].max): number[] {
    const { min } = this.dfrs.signals[signal];
    return Array.from({ length: last - min + 1 }, (_, offset) => min + offset);
  }

  private byCases(signal: number, read: Moment['now'], result: (code: number) => Expression): Expression {
    const codes = this.codesOf(signal);
    const last = result(codes.pop()!);
    return codes.reduceRight((rest, code) => either(this.is(signal, code, read), result(code), rest), last);
  }

  private is(signal: number, code: number, read: Moment['now']): Expression {
    const value = this.valueOf(signal, code);
    return value === true
      ? read(signal)
      : value === false
        ? negation(read(signal))
        : apply('==', read(signal), literal(value));
  }

  private comparison({ terms, relation, bound }: Comparison, read: Moment['now']): Expression {
    const [{ signal, factor }] = terms;
    const { type, min, max } = this.dfrs.signals[signal];
    const plain = terms.length === 1 && factor === 1 && type.kind === 'enumeration' && bound >= min && bound <= max;
    if (plain && relation === '=') return this.is(signal, bound, read);
    if (plain && relation === '!=') return negation(this.is(signal, bound, read));
    return apply(relation === '=' ? '==' : relation, this.sum({ terms, constant: 0 }, read), literal(bound));
  }
}

/** The names of inner signals are whole phrases, so they are cut short. */
export function variableOf({ signals }: Dfrs, signal: number): string {
  const { inner, name, column } = signals[signal];
  return inner ? `${name.slice(0, 40)} #${signal + 1}` : column;
}

/** The variables of a tick: each signal, and what it was at the end of the tick before. */
export function momentOf(dfrs: Dfrs): Moment {
  return {
    now: (signal) => variable(variableOf(dfrs, signal)),
    before: (signal) => variable(`was ${variableOf(dfrs, signal)}`),
    occurs: (event) => variable(`event ${event + 1}`),
  };
}
