// Building expressions, and asking what they mention.
import type { Colour, Expression, Variable } from './net';

export const BOOL: Colour = { kind: 'bool', name: 'BOOL' };
export const INT: Colour = { kind: 'int', name: 'INT', min: -Infinity, max: Infinity };

export const literal = (colour: Colour, value: number): Expression => ({ kind: 'literal', colour, value });
export const TRUE = literal(BOOL, 1);
export const FALSE = literal(BOOL, 0);
export const int = (value: number): Expression => literal(INT, value);

function junction(
  kind: 'and' | 'or',
  parts: readonly Expression[],
  neutral: Expression,
  decisive: Expression,
): Expression {
  const operands = parts.flatMap((part) => (part.kind === kind ? part.operands : part === neutral ? [] : [part]));
  return operands.includes(decisive) ? decisive : operands.length > 1 ? { kind, operands } : (operands[0] ?? neutral);
}

export const and = (...parts: readonly Expression[]): Expression => junction('and', parts, TRUE, FALSE);
export const or = (...parts: readonly Expression[]): Expression => junction('or', parts, FALSE, TRUE);

export function not(operand: Expression): Expression {
  if (operand === TRUE || operand === FALSE) return operand === TRUE ? FALSE : TRUE;
  if (operand.kind === '=' || operand.kind === '!=') return { ...operand, kind: operand.kind === '=' ? '!=' : '=' };
  return operand.kind === 'not' ? operand.operands[0] : { kind: 'not', operands: [operand] };
}

export function compare(left: Expression, kind: '=' | '!=' | '<=' | '>=', right: Expression): Expression {
  return { kind, operands: [left, right] };
}

/** Compares a variable with a value of its own colour. */
export function is(variable: Variable, value: number): Expression {
  return compare(variable, '=', literal(variable.colour, value));
}

export function choice(test: Expression, then: Expression, otherwise: Expression): Expression {
  return test === TRUE ? then : test === FALSE ? otherwise : { kind: 'if', operands: [test, then, otherwise] };
}

export function sum(terms: readonly (readonly [factor: number, operand: Expression])[], constant = 0): Expression {
  if (terms.length === 0) return int(constant);
  if (terms.length === 1 && terms[0][0] === 1 && constant === 0) return terms[0][1];
  return {
    kind: 'sum',
    operands: terms.map(([, operand]) => operand),
    factors: terms.map(([factor]) => factor),
    constant,
  };
}

export const plus = (operand: Expression, constant: number): Expression => sum([[1, operand]], constant);
export const times = (left: Expression, right: Expression): Expression => ({ kind: '*', operands: [left, right] });
/** Rounded down. */
export const quotient = (left: Expression, right: Expression): Expression => ({ kind: 'div', operands: [left, right] });
export const least = (a: Expression, b: Expression): Expression => choice(compare(a, '<=', b), a, b);
export const tuple = (...operands: readonly Expression[]): Expression => ({ kind: 'tuple', operands });

export function conjunctsOf(expression: Expression): readonly Expression[] {
  return expression.kind === 'and' ? expression.operands : expression === TRUE ? [] : [expression];
}

/** Every part of an expression, itself first. */
export function partsOf(expression: Expression, parts: Expression[] = []): Expression[] {
  parts.push(expression);
  if ('operands' in expression) for (const operand of expression.operands) partsOf(operand, parts);
  return parts;
}

export function variablesIn(expressions: readonly Expression[]): Variable[] {
  const parts: Expression[] = [];
  for (const expression of expressions) partsOf(expression, parts);
  return [...new Set(parts.filter((part) => part.kind === 'variable'))];
}
