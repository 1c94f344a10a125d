// What a write would do, as conditions on the values that its round begins with.
import { all, any, compare, constant, FALSE, TRUE } from '../../dfrs/conditions';
import type { Action, Condition, Dfrs, Sum } from '../../dfrs/model';

function divisorOf(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : divisorOf(b, a % b);
}

export function plus(...sums: readonly Sum[]): Sum {
  const factors = Map.groupBy(
    sums.flatMap(({ terms }) => terms),
    (term) => term.signal,
  );
  const terms = [...factors]
    .map(([signal, own]) => ({ signal, factor: own.reduce((sum, term) => sum + term.factor, 0) }))
    .filter(({ factor }) => factor !== 0);
  return { terms: terms.sort((a, b) => a.signal - b.signal), constant: sums.reduce((a, b) => a + b.constant, 0) };
}

export function minus({ terms, constant: own }: Sum): Sum {
  return { terms: terms.map(({ signal, factor }) => ({ signal, factor: -factor })), constant: -own };
}

export function valueOf(signal: number): Sum {
  return { terms: [{ signal, factor: 1 }], constant: 0 };
}

/** `sum >= 0`, in a comparison's normal form. */
export function isNotNegative(sum: Sum): Condition {
  const { terms, constant: own } = plus(sum);
  if (terms.length === 0) return own >= 0 ? TRUE : FALSE;
  const divisor = terms.reduce((a, { factor }) => divisorOf(a, factor), 0) * Math.sign(terms[0].factor);
  return {
    kind: 'comparison',
    terms: terms.map(({ signal, factor }) => ({ signal, factor: factor / divisor })),
    relation: divisor > 0 ? '>=' : '<=',
    bound: (divisor > 0 ? Math.ceil : Math.floor)(-own / divisor) + 0,
  };
}

export function outside(sum: Sum, low: number, high: number): Condition {
  const sides = [plus(minus(sum), constant(low - 1)), plus(sum, constant(-high - 1))].map(isNotNegative);
  return sides.includes(TRUE) ? TRUE : either(sides);
}

/** Is `FALSE` itself where nothing is left. */
function either(conditions: readonly Condition[]): Condition {
  const left = conditions.filter((own) => own !== FALSE);
  return left.length > 0 ? any(left) : FALSE;
}

/** That `test` is true of the action's value, which a table makes one of several constants. */
function ofValue({ value, table }: Action, test: (value: Sum) => Condition): Condition {
  if (!table) return test(value);
  return either(
    table.map((code, index) => {
      const own = test(constant(code));
      return own === FALSE ? own : all([compare(value.terms[0].signal, '=', index), own]);
    }),
  );
}

export function disagree(first: Action, second: Action): Condition {
  const additions = Number(first.kind === 'add') + Number(second.kind === 'add');
  if (additions > 0) return additions === 1 ? TRUE : FALSE;
  return ofValue(first, (a) => ofValue(second, (b) => outside(plus(a, minus(b)), 0, 0)));
}

/** The write changes its signal. */
export function moves(action: Action): Condition {
  return ofValue(action, (value) =>
    outside(action.kind === 'add' ? value : plus(value, minus(valueOf(action.signal))), 0, 0),
  );
}

/** The write takes its signal out of range, if `more` is added in the same round. */
export function escapes(action: Action, { signals }: Dfrs, more = constant(0)): Condition {
  const { min, max } = signals[action.signal];
  if (action.kind === 'release') return FALSE;
  return ofValue(action, (value) =>
    outside(action.kind === 'add' ? plus(value, valueOf(action.signal), more) : value, min, max),
  );
}
