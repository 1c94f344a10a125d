// Turns an expression into a function of the values of its variables.
import { keyOf, type Expression, type Named, type Operator, type Value } from './expression';

/** The values of variables, by slot. */
export type Frame = readonly Value[];
export type Evaluator<T extends Value = Value> = (frame: Frame) => T;
/** The slot of a variable. */
export type Slots = (name: string) => number;

/** The most elements of a set that is built. Membership is tested without building one. */
const MOST_ELEMENTS = 2 ** 20;

/** The work that was allowed is used up, or a set has too many elements to list. */
export class Exhausted extends Error {}

function counting(count: number): { length: number } {
  if (count > MOST_ELEMENTS) throw new Exhausted('A set is too large to list.');
  return { length: Math.max(0, count) };
}

function equal(a: Value, b: Value): boolean {
  return typeof a === 'object' ? keyOf(a) === keyOf(b) : a === b;
}

type Elements = readonly Value[];

/** Whether a value is in a set. */
export function membership(set: Expression, slots: Slots): (value: Value, frame: Frame) => boolean {
  if (set.kind === 'apply') {
    const { operator, operands } = set;
    if (typeof operator !== 'string' && operands.length === 0) return membership(operator.body, slots);
    if (operator === 'range') {
      const [least, greatest] = operands.map((operand) => evaluator<number>(operand, slots));
      return (value, frame) => (value as number) >= least(frame) && (value as number) <= greatest(frame);
    }
    if (operator === 'subsets') {
      const has = membership(operands[0], slots);
      return (value, frame) => (value as Elements).every((element) => has(element, frame));
    }
    if (operator === 'inter') {
      const [first, second] = operands.map((operand) => membership(operand, slots));
      return (value, frame) => first(value, frame) && second(value, frame);
    }
  }
  const elements = evaluator<Elements>(set, slots);
  return (value, frame) => elements(frame).some((element) => equal(element, value));
}

function called({ parameters, body }: Named, operands: readonly Evaluator[]): Evaluator {
  const compute = evaluator(body, (name) => parameters.indexOf(name));
  if (operands.length > 0) return (frame) => compute(operands.map((operand) => operand(frame)));
  let value: Value | undefined;
  return () => (value ??= compute([]));
}

function applied(operator: Operator, expressions: readonly Expression[], slots: Slots): Evaluator {
  const operands = expressions.map((operand) => evaluator(operand, slots));
  const [first, second, third] = operands;
  const numbers = operands as Evaluator<number>[];
  const [a, b] = numbers;
  const sets = operands as Evaluator<Elements>[];
  switch (operator) {
    case '+':
      return (frame) => numbers.reduce((sum, operand) => sum + operand(frame), 0);
    case '-':
      return (frame) => a(frame) - b(frame);
    case '*':
      return (frame) => a(frame) * b(frame) + 0;
    case '/':
      return (frame) => Math.floor(a(frame) / b(frame)) + 0;
    case '%':
      return (frame) => a(frame) - Math.floor(a(frame) / b(frame)) * b(frame);
    case 'min':
      return (frame) => numbers.reduce((least, operand) => Math.min(least, operand(frame)), Infinity);
    case '==':
      return (frame) => equal(first(frame), second(frame));
    case '!=':
      return (frame) => !equal(first(frame), second(frame));
    case '<':
      return (frame) => a(frame) < b(frame);
    case '<=':
      return (frame) => a(frame) <= b(frame);
    case '>':
      return (frame) => a(frame) > b(frame);
    case '>=':
      return (frame) => a(frame) >= b(frame);
    case 'and':
    case 'or': {
      const decisive = operator === 'or';
      return (frame) => {
        for (const operand of operands) if (operand(frame) === decisive) return decisive;
        return !decisive;
      };
    }
    case 'not':
      return (frame) => !first(frame);
    case 'if':
      return (frame) => (first(frame) ? second(frame) : third(frame));
    case 'set':
      return (frame) => [...new Set(operands.map((operand) => operand(frame)))];
    case 'range':
      return (frame) => {
        const least = a(frame);
        return Array.from(counting(b(frame) - least + 1), (_, offset) => least + offset);
      };
    case 'subsets':
      return (frame) => {
        const elements = sets[0](frame);
        return Array.from(counting(2 ** elements.length), (_, bits) => elements.filter((__, at) => (bits >> at) & 1));
      };
    case 'union':
      return (frame) => {
        const elements = new Set<Value>();
        for (const set of sets) for (const element of set(frame)) elements.add(element);
        return [...elements];
      };
    case 'inter':
    case 'diff': {
      const has = membership(expressions[1], slots);
      return (frame) => sets[0](frame).filter((element) => has(element, frame) === (operator === 'inter'));
    }
    case 'member': {
      const has = membership(expressions[1], slots);
      return (frame) => has(first(frame), frame);
    }
    case 'subset': {
      const has = membership(expressions[1], slots);
      return (frame) => sets[0](frame).every((element) => has(element, frame));
    }
    case 'card':
      return (frame) => sets[0](frame).length;
  }
}

/** The expression must be well typed. The elements of `set` and `union` are no sets. */
export function evaluator<T extends Value = Value>(expression: Expression, slots: Slots): Evaluator<T> {
  if (expression.kind === 'literal') return () => expression.value as T;
  if (expression.kind === 'variable') {
    const slot = slots(expression.name);
    return (frame) => frame[slot] as T;
  }
  const { operator, operands } = expression;
  const compute =
    typeof operator === 'string'
      ? applied(operator, operands, slots)
      : called(
          operator,
          operands.map((operand) => evaluator(operand, slots)),
        );
  return compute as Evaluator<T>;
}

/** For an expression that is needed once. */
export function evaluate(expression: Expression, valueOf: (name: string) => Value = () => false): Value {
  const frame: Value[] = [];
  return evaluator(expression, (name) => frame.push(valueOf(name)) - 1)(frame);
}
