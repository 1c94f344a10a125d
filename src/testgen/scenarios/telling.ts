// Turns a run back into the document's own sentences.
import { counted, listed } from '../../diagnostics/english';
import type { Value } from '../../expressions/expression';
import type { Choice, Link, Purpose, Step, Variable } from '../../usecases/model';
import { conditionsOn } from '../../usecases/occurrences';
import { filled, perform, type Performed } from '../../usecases/perform';
import { expressionsOf, variablesReadBy, type Analysed } from '../../usecases/reach';
import { describeType, inOrder, showValue } from '../../usecases/types';
import type { Run } from './harvest';
import type { Scenario, ScenarioFinding, ScenarioStep } from './suite';

const MOST_NAMED = 3;
/** In a feature with more variables, a final state has just those that the use case can meet. So a suite grows in step with its document. */
const MOST_RECORDED = 40;

function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

function few(items: readonly string[], noun: string): string {
  const rest = items.length - MOST_NAMED;
  return listed(rest > 1 ? [...items.slice(0, MOST_NAMED), counted(rest, `other ${noun}`)] : items, 'and');
}

/** `Alternative flow: Wrong PIN` is `Wrong PIN`. One with no name of its own goes by its first step. */
function nameOfDetour({ flow, useCase }: Link, { root }: Run): string {
  if (!flow) return `${useCase.label} ${useCase.title}`.trim();
  const own = flow.title
    .replace(/^(\w+ )?(flow|scenario|path|course)s?\b\s*(\w?\d+\w?\b)?|^[\s:.–—-]+/i, '')
    .replace(/^[\s:.–—-]+|\.$/g, '');
  const [{ label, state }] = flow.steps;
  const step = `${useCase === root ? '' : `${useCase.label}#`}${label}`;
  return own ? `"${own}"` : `${step}${state && ` (${state.replace(/\.$/, '')})`}`;
}

function titleOf(run: Run, purposes: readonly Purpose[]): string {
  const { root, choices, links, stuck } = run;
  const detours = distinct(
    [...choices.flatMap((choice) => choice.links), ...links]
      .filter((link) => link.isDetour)
      .map((link) => nameOfDetour(link, run)),
  );
  const values = choices.flatMap(({ step, inputs }) =>
    step.inputs.map(({ name, type }, at) => `${name} = ${showValue(inOrder(inputs[at], type))}`),
  );
  const last = choices.at(-1)!.step;
  const ending =
    purposes.length > 0
      ? `, for ${listed(
          purposes.map(({ label }) => label),
          'and',
        )}`
      : stuck
        ? `, as far as ${last.label}`
        : '';
  const way = detours.length > 0 ? `by way of ${few(detours, 'flow')}` : 'the main flow';
  return `${`${root.label} ${root.title}`.trim()}: ${way}${values.length > 0 ? `, with ${few(distinct(values), 'input')}` : ''}${ending}`;
}

export class Teller {
  private readonly touched = new Map<Step, readonly Variable[]>();

  constructor(private readonly useCases: Analysed) {}

  scenario(id: string, run: Run, purposes: readonly Purpose[]): Scenario {
    const { root, choices } = run;
    const { steps, state } = this.played(choices);
    const involved = distinct([root, ...choices.map(({ step }) => step.flow.useCase)]);
    const used = distinct(choices.flatMap((choice) => this.variablesOf(choice)));
    const { variables } = root.feature;
    const recorded = variables.length > MOST_RECORDED ? this.useCases.reaches.get(root)!.variables : variables;
    const valuesOf = (some: readonly Variable[], valueOf: (variable: Variable) => Value): Record<string, Value> =>
      Object.fromEntries(
        some.map((variable) => [
          variable.name === `${root.feature.id}#${variable.label}` ? variable.label : variable.name,
          valueOf(variable),
        ]),
      );
    const states = choices.flatMap(({ step }) => (step.guard || step.state === '' ? [] : [step.state]));
    return {
      id,
      title: titleOf(run, purposes),
      useCase: root.id,
      description: root.description,
      purposes: purposes.map(({ label }) => label),
      requirements: distinct([...involved, ...steps].flatMap(({ requirements }) => requirements)),
      setup: distinct(involved.flatMap(({ setup }) => setup)),
      initialConditions: distinct([...involved.flatMap(({ preconditions }) => preconditions), ...states]),
      initialState: valuesOf(used, ({ start }) => start),
      steps,
      finalState: valuesOf(distinct([...recorded, ...used]), ({ name, start }) => state.get(name) ?? start),
    };
  }

  finding({ choices }: Run): ScenarioFinding {
    const { steps, last } = this.played(choices);
    const [{ variable, place }, value] = last.escape!;
    const { id, requirements } = choices.at(-1)!.step;
    return {
      kind: 'range',
      step: id,
      requirements,
      message: `${id} can set ${variable.label} to ${showValue(value)}, which is outside its type: ${describeType(variable.type)}.`,
      advice: 'Guard the step, or widen the type.',
      place,
      witness: steps,
    };
  }

  private variablesOf({ step, links }: Choice): readonly Variable[] {
    if (!this.touched.has(step))
      this.touched.set(step, [
        ...variablesReadBy(expressionsOf(step), this.useCases),
        ...step.updates.map((own) => own.variable),
      ]);
    return [...variablesReadBy(conditionsOn({ links }), this.useCases), ...this.touched.get(step)!];
  }

  private played(choices: readonly Choice[]): { steps: ScenarioStep[]; state: Map<string, Value>; last: Performed } {
    const state = new Map<string, Value>();
    let last: Performed = { outputs: [] };
    const steps = choices.map((given): ScenarioStep => {
      const { step } = given;
      const choice = { ...given, inputs: given.inputs.map((value, at) => inOrder(value, step.inputs[at].type)) };
      const { outputs } = (last = perform(choice, state, this.useCases.variables));
      const [action, response] = [filled(step.action, choice.inputs), filled(step.response, outputs)];
      return { id: step.id, action, state: step.state, response, outputs, requirements: step.requirements, choice };
    });
    return { steps, state, last };
  }
}
