// A few telling choices of inputs, for steps that have too many to try them all.
import { partsOf, type Expression, type Scalar, type Value } from '../expressions/expression';
import type { Input, Step, UseCase, UseCases } from './model';
import { conditionsOf, expressionsOf, variablesReadBy } from './reach';
import { holds, isRange, sizeOf, valuesOf } from './types';

/** A range or set with more values than this is sampled, and so is a step with more choices than `MOST_CHOICES`. */
const FEW_VALUES = 16;
const MOST_CHOICES = 128;
const MOST_CONSTANTS = 16;

function constantsIn(expressions: readonly Expression[], useCases: UseCases): Scalar[] {
  const literals = expressions.flatMap((own) =>
    [...partsOf(own)].flatMap((part) => (part.kind === 'literal' ? part.value : [])),
  );
  const starts = variablesReadBy(expressions, useCases).flatMap(({ start }) => start);
  return [...new Set([...literals, ...starts] as Scalar[])];
}

/** Numbers at and beside the constants and the ends; sets of none, one and all. */
function candidatesFor({ type }: Input, constants: readonly Scalar[]): readonly Value[] {
  if (type.kind === 'set') {
    const elements = valuesOf(type.of);
    const few = sizeOf(type) <= FEW_VALUES;
    const subsets = elements.reduce<Scalar[][]>(
      (all, one) => (few ? [...all, ...all.map((set) => [...set, one])] : all),
      [[]],
    );
    return few ? subsets : [...elements.map((element) => [element]), elements.slice(0, 2), elements, []];
  }
  if (type.kind !== 'number' || !isRange(type) || sizeOf(type) <= FEW_VALUES) return valuesOf(type);
  const own = constants.filter((value) => typeof value === 'number' && holds(type, value)) as number[];
  const near = own.slice(0, MOST_CONSTANTS).flatMap((value) => [value, value + 1, value - 1]);
  // What is left of a larger amount once the greatest value has been taken from it as often as it goes.
  const rests = constants.flatMap((value) => (typeof value === 'number' && value > type.max ? value % type.max : []));
  const all = [...near, ...rests.slice(0, 2), type.min + 1, type.max, type.min, Math.floor((type.min + type.max) / 2)];
  return [...new Set(all)].filter((value) => holds(type, value));
}

/** Every candidate is in some row. The other rows mix them at random, and favour the values that the step's conditions name. */
function mixed(columns: readonly (readonly Value[])[], named: readonly Value[], random: () => number): Value[][] {
  const pick = (values: readonly Value[]): Value => values[Math.floor(random() * values.length)];
  const favoured = columns.map((values) => values.filter((value) => named.includes(value)));
  const longest = Math.max(...columns.map((values) => values.length));
  return Array.from({ length: longest + MOST_CHOICES }, (_, row) =>
    columns.map((values, at) => {
      if (row < longest) return values[row % values.length];
      return pick(favoured[at].length > 0 && random() * MOST_CHOICES > row - longest ? favoured[at] : values);
    }),
  );
}

/** By step that needs them: rows with a value for each input. */
export function samplesOf(useCases: UseCases, random: () => number): Map<Step, Value[][]> {
  const samples = new Map<Step, Value[][]>();
  const around = new Map<UseCase, Scalar[]>();
  for (const step of useCases.steps) {
    const { inputs, flow } = step;
    const wide = inputs.some(({ type }) => (isRange(type) || type.kind === 'set') && sizeOf(type) > FEW_VALUES);
    const choices = inputs.reduce((count, { type }) => count * sizeOf(type), 1);
    if (!wide && (inputs.length < 2 || choices <= MOST_CHOICES)) continue;
    if (!around.has(flow.useCase)) {
      const steps = flow.useCase.flows.flatMap((own) => own.steps);
      around.set(flow.useCase, constantsIn(steps.flatMap(expressionsOf), useCases));
    }
    const tests = [...inputs.map((input) => input.condition), ...conditionsOf(step).slice(2 * inputs.length)];
    const named = constantsIn(tests, useCases);
    const columns = inputs.map((input) => candidatesFor(input, [...new Set([...named, ...around.get(flow.useCase)!])]));
    const rows =
      columns.reduce((count, values) => count * values.length, 1) > MOST_CHOICES && inputs.length > 1
        ? mixed(columns, named, random)
        : columns.reduce<Value[][]>(
            (all, values) => all.flatMap((row) => values.map((value) => [...row, value])),
            [[]],
          );
    samples.set(step, rows);
  }
  return samples;
}
