// What one step does, written plainly. The values in a test's sentences come from here.
import { evaluate } from '../expressions/evaluate';
import type { Value } from '../expressions/expression';
import type { Choice, Sentence, Update, Variable } from './model';
import { holds, inOrder, showValue } from './types';

export interface Performed {
  readonly outputs: readonly Value[];
  /** An update whose value its variable cannot hold. The step then has no meaning. */
  readonly escape?: readonly [Update, Value];
}

/** `state` holds the variables that have been assigned, and is updated. */
export function perform(
  { step, inputs }: Choice,
  state: Map<string, Value>,
  variables: ReadonlyMap<string, Variable>,
): Performed {
  const locals = new Map(step.inputs.map(({ name }, at) => [name, inputs[at]]));
  const valueOf = (name: string): Value => locals.get(name) ?? state.get(name) ?? variables.get(name)!.start;
  for (const { name, value } of step.bindings) locals.set(name, evaluate(value, valueOf));
  const outputs = step.outputs.map(({ value, type }) => inOrder(evaluate(value, valueOf), type));
  const written = step.updates.map((update) => [update, evaluate(update.value, valueOf)] as const);
  for (const [{ variable }, value] of written) state.set(variable.name, inOrder(value, variable.type));
  return { outputs, escape: written.find(([{ variable }, value]) => !holds(variable.type, value)) };
}

export function filled(sentence: Sentence, values: readonly Value[]): string {
  return sentence.reduce((text, part, at) => `${text}${showValue(values[at - 1])}${part}`);
}
