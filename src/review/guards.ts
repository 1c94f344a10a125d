// What the guards of use cases settle by themselves, whatever the state. Most forks are of this kind, and need no search.
import { evaluate, Exhausted } from '../expressions/evaluate';
import { allOf, anyOf, apply, literal, negation, variable, variablesIn, YES } from '../expressions/expression';
import type { Expression, Value } from '../expressions/expression';
import { isContradiction } from '../search/cases';
import { ALWAYS, NEVER, nowSlot, outside, within, type Bounds, type Formula } from '../search/formula';
import type { Input, Step } from '../usecases/model';
import { conditionsOn, type Way } from '../usecases/occurrences';
import { valuesOf, type Type } from '../usecases/types';

interface Variables {
  get(name: string): { readonly type: Type } | undefined;
}

/** How many values of an enumeration are tried for an input. */
const MOST_SAMPLES = 8;

/** The sums for which `a - b` makes a comparison true. */
const INTERVALS: Partial<Record<string, readonly [number, number]>> = {
  '==': [0, 0],
  '<': [-Infinity, -1],
  '<=': [-Infinity, 0],
  '>': [1, Infinity],
  '>=': [0, Infinity],
};

function substituted(expression: Expression, values: ReadonlyMap<string, Expression>): Expression {
  if (expression.kind === 'variable') return values.get(expression.name) ?? expression;
  if (expression.kind === 'literal') return expression;
  return { ...expression, operands: expression.operands.map((operand) => substituted(operand, values)) };
}

/** Each sum of variables, and each part that it cannot read, is an unknown of its own. That only allows more states. */
class Unknowns {
  readonly signals: { min: number; max: number }[] = [];
  private readonly slots = new Map<string, number>();

  constructor(private readonly variables: Variables) {}

  formulaOf(expression: Expression, truth: boolean): Formula {
    if (variablesIn(expression).length === 0) return evaluate(expression) === truth ? ALWAYS : NEVER;
    const { operator, operands } = expression.kind === 'apply' ? expression : { operator: '', operands: [] };
    if (operator === 'not') return this.formulaOf(operands[0], !truth);
    if (operator === '!=') return this.formulaOf(apply('==', ...operands), !truth);
    if (operator === 'and' || operator === 'or')
      return {
        kind: truth === (operator === 'and') ? 'all' : 'any',
        parts: operands.map((operand) => this.formulaOf(operand, truth)),
      };
    const interval = typeof operator === 'string' ? INTERVALS[operator] : undefined;
    const bounds = (interval && this.compared(operands, interval)) ?? within(this.slotOf(expression, 0, 1), 1);
    return truth ? bounds : outside(bounds);
  }

  private compared(sides: readonly Expression[], [low, high]: readonly [number, number]): Bounds | undefined {
    const values = sides.map((side) => this.typeOf(side)).find((type) => type?.kind === 'enumeration')?.values;
    const factors = new Map<string, number>();
    let constant = 0;
    const add = (part: Expression, factor: number): boolean => {
      const { operator, operands } = part.kind === 'apply' ? part : { operator: '', operands: [] };
      if (variablesIn(part).length === 0) {
        const value = evaluate(part);
        constant += factor * (values ? values.indexOf(value as string) : (value as number));
        return typeof value === (values ? 'string' : 'number');
      }
      if (operator === '+' || operator === '-')
        return operands.every((operand, at) => add(operand, operator === '-' && at > 0 ? -factor : factor));
      if (part.kind !== 'variable') return false;
      factors.set(part.name, (factors.get(part.name) ?? 0) + factor);
      return true;
    };
    if (!add(sides[0], 1) || !add(sides[1], -1) || (values && factors.size > 1)) return undefined;
    const terms = [...factors].sort(([a], [b]) => (a < b ? -1 : 1));
    const sign = terms[0][1] < 0 ? -1 : 1;
    const type = terms.length === 1 && Math.abs(terms[0][1]) === 1 ? this.variables.get(terms[0][0])?.type : undefined;
    const [min, max] = values
      ? [0, values.length - 1]
      : type?.kind === 'number'
        ? [type.min, type.max]
        : [-Infinity, Infinity];
    const slot = this.slotOf(
      terms.map(([name, factor]) => [name, sign * factor]),
      min,
      max,
    );
    return sign > 0 ? within(slot, low - constant, high - constant) : within(slot, constant - high, constant - low);
  }

  private typeOf(expression: Expression): Type | undefined {
    return expression.kind === 'variable' ? this.variables.get(expression.name)?.type : undefined;
  }

  private slotOf(name: unknown, min: number, max: number): number {
    const key = JSON.stringify(name);
    return this.slots.getOrInsertComputed(key, () => nowSlot(this.signals.push({ min, max }) - 1));
  }
}

/** True only if no values of the variables make it true. */
function cannotHold(condition: Expression, variables: Variables): boolean {
  const unknowns = new Unknowns(variables);
  try {
    return isContradiction(unknowns.formulaOf(condition, true), unknowns);
  } catch (error) {
    if (error instanceof Exhausted) return false;
    throw error;
  }
}

/** True only if no inputs allow both steps. */
export function excludeEachOther(steps: readonly [Step, Step], variables: Variables): boolean {
  const guards = steps.map(({ guard = YES, inputs }) =>
    substituted(guard, new Map(inputs.map(({ name }, at) => [name, variable(`input ${at}`)]))),
  );
  const typed = new Map(steps[0].inputs.map((input, at) => [`input ${at}`, input]));
  return cannotHold(allOf(guards), { get: (name) => typed.get(name) ?? variables.get(name) });
}

function samplesOf({ type }: Input): readonly Value[] {
  if (type.kind === 'set') return [[]];
  return type.kind === 'number' ? [type.min, type.max] : valuesOf(type).slice(0, MOST_SAMPLES);
}

/** States in which a way is open, to one of a few choices of its inputs. */
function openingOf(way: Way): Expression {
  const { guard = YES, inputs = [] } = way.to?.step ?? {};
  const allowed = allOf([
    guard,
    ...inputs.flatMap(({ name, from, condition }) => [apply('member', variable(name), from), condition]),
  ]);
  const samples = inputs.map(samplesOf);
  const choices = Array.from({ length: Math.max(1, ...samples.map(({ length }) => length)) }, (_, choice) =>
    substituted(
      allowed,
      new Map(inputs.map(({ name }, at) => [name, literal(samples[at][choice % samples[at].length])])),
    ),
  );
  return allOf([...conditionsOn(way), anyOf(choices)]);
}

/** True only if, in every state, one of the ways is open. */
export function alwaysGoesOn(ways: readonly Way[], variables: Variables): boolean {
  return cannotHold(negation(anyOf(ways.map(openingOf))), variables);
}
