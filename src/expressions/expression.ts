// Expressions over whole numbers, truth values, symbols and finite sets: the data of use cases and of CSP.

/** A string is a symbol. */
export type Scalar = number | boolean | string;
/** An array is a set: it holds nothing twice, and its order means nothing. */
export type Value = Scalar | readonly Value[];

/** `+`, `and`, `or`, `min` and `union` take any number of operands. `/` rounds down, and `%` goes with it. */
export type Operator =
  | '+'
  | '-'
  | '*'
  | '/'
  | '%'
  | 'min'
  | '=='
  | '!='
  | '<'
  | '<='
  | '>'
  | '>='
  | 'and'
  | 'or'
  | 'not'
  | 'if'
  | 'set'
  | 'range'
  | 'subsets'
  | 'union'
  | 'inter'
  | 'diff'
  | 'member'
  | 'subset'
  | 'card';

/** A function, or with no parameters a constant. Its body reads nothing else. */
export interface Named {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: Expression;
}

export type Expression =
  | { readonly kind: 'literal'; readonly value: Value }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'apply'; readonly operator: Operator | Named; readonly operands: readonly Expression[] };

/** A name for a value. */
export interface Binding {
  readonly name: string;
  readonly value: Expression;
}

export function literal(value: Value): Expression {
  return { kind: 'literal', value };
}

export function variable(name: string): Expression {
  return { kind: 'variable', name };
}

export function apply(operator: Operator | Named, ...operands: Expression[]): Expression {
  return { kind: 'apply', operator, operands };
}

export function constant(name: string, body: Expression): Expression {
  return apply({ name, parameters: [], body });
}

export function range(least: number, greatest: number): Expression {
  return apply('range', literal(least), literal(greatest));
}

export const YES = literal(true);
export const NO = literal(false);

export function is(expression: Expression, value: Scalar): boolean {
  return expression.kind === 'literal' && expression.value === value;
}

function connect(operator: 'and' | 'or', given: readonly Expression[]): Expression {
  const neutral = operator === 'and';
  if (given.some((operand) => is(operand, !neutral))) return literal(!neutral);
  const operands = given.filter((operand) => !is(operand, neutral));
  return operands.length > 1 ? { kind: 'apply', operator, operands } : (operands[0] ?? literal(neutral));
}

export function allOf(operands: readonly Expression[]): Expression {
  return connect('and', operands);
}

export function anyOf(operands: readonly Expression[]): Expression {
  return connect('or', operands);
}

export function negation(operand: Expression): Expression {
  return operand.kind === 'literal' ? literal(!operand.value) : apply('not', operand);
}

export function either(condition: Expression, then: Expression, otherwise: Expression): Expression {
  if (condition.kind === 'literal') return condition.value ? then : otherwise;
  return apply('if', condition, then, otherwise);
}

/** Parents first. It enters the bodies of constants, but not those of functions. */
export function* partsOf(expression: Expression): Generator<Expression> {
  yield expression;
  if (expression.kind !== 'apply') return;
  const { operator, operands } = expression;
  if (typeof operator !== 'string' && operands.length === 0) yield* partsOf(operator.body);
  for (const operand of operands) yield* partsOf(operand);
}

export function variablesIn(expression: Expression): string[] {
  if (expression.kind !== 'apply') return expression.kind === 'variable' ? [expression.name] : [];
  return [...new Set(expression.operands.flatMap(variablesIn))];
}

const keys = new WeakMap<readonly Value[], string>();

/** Equal for equal values of one type. */
export function keyOf(value: Value): string {
  if (typeof value !== 'object') return String(value);
  let key = keys.get(value);
  if (key === undefined) {
    const sorted = typeof value[0] === 'number' ? Float64Array.from(value as number[]).sort() : value.map(keyOf).sort();
    keys.set(value, (key = `{${sorted.join()}}`));
  }
  return key;
}
