// Expressions as functions of a binding.
import { FAVOURED, type Colour, type Expression, type Token, type Variable } from './net';

/** The value of each variable of a transition, by its slot. */
export type Binding = Token[];
export type Evaluator = (binding: Binding) => Token;

export function evaluatorOf(
  expression: Expression,
  slots: ReadonlyMap<Variable, number>,
  random: () => number,
): Evaluator {
  const operands =
    'operands' in expression ? expression.operands.map((operand) => evaluatorOf(operand, slots, random)) : [];
  const [a, b, c] = operands;
  switch (expression.kind) {
    case 'variable': {
      const slot = slots.get(expression);
      if (slot === undefined) throw new Error(`No input arc binds the variable ${expression.name}.`);
      return (binding) => binding[slot];
    }
    case 'literal':
      return () => expression.value;
    case 'and':
      return (binding) => (operands.every((operand) => operand(binding)) ? 1 : 0);
    case 'or':
      return (binding) => (operands.some((operand) => operand(binding)) ? 1 : 0);
    case 'not':
      return (binding) => (a(binding) ? 0 : 1);
    case '=':
      return (binding) => (a(binding) === b(binding) ? 1 : 0);
    case '!=':
      return (binding) => (a(binding) !== b(binding) ? 1 : 0);
    case '<=':
      return (binding) => (a(binding) <= b(binding) ? 1 : 0);
    case '>=':
      return (binding) => (a(binding) >= b(binding) ? 1 : 0);
    case 'sum':
      return (binding) =>
        operands.reduce(
          (total, operand, index) => total + expression.factors[index] * (operand(binding) as number),
          expression.constant,
        );
    case 'if':
      return (binding) => (a(binding) ? b(binding) : c(binding));
    case 'tuple':
      return (binding) => operands.map((operand) => operand(binding));
    case 'case':
      return (binding) => [expression.index, ...operands.map((operand) => operand(binding))];
    case 'draw': {
      const { low, high, favourites } = expression;
      const below = (count: number): number => Math.floor(random() * count);
      return () =>
        favourites.length > 0 && below(100) < FAVOURED
          ? favourites[below(favourites.length)]
          : low + below(high - low + 1);
    }
  }
}

export function hasColour(token: Token, colour: Colour): boolean {
  if (typeof token === 'number') {
    if (colour.kind === 'int') return token >= colour.min && token <= colour.max;
    return (
      token >= 0 && token < (colour.kind === 'bool' ? 2 : colour.kind === 'enumeration' ? colour.values.length : 0)
    );
  }
  if (colour.kind === 'product')
    return token.length === colour.parts.length && colour.parts.every((part, index) => hasColour(token[index], part));
  const own = colour.kind === 'union' ? colour.cases.at(token[0] as number) : undefined;
  return own !== undefined && (own.colour ? hasColour(token[1], own.colour) : token.length === 1);
}
