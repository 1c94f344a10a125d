// What the default suite of use cases is to take: each step, each link, and each listed value of an input.
import { evaluate } from '../../expressions/evaluate';
import {
  allOf,
  apply,
  variable,
  variablesIn,
  type Expression,
  type Scalar,
  type Value,
} from '../../expressions/expression';
import type { Choice, Input, Link, Step, UseCase, UseCases } from '../../usecases/model';
import type { Reach } from '../../usecases/reach';
import { isRange, valuesOf } from '../../usecases/types';

export interface ScenarioGoal {
  readonly kind: 'use case' | 'step' | 'link' | 'value';
  /** The ID of the step or use case that it is about. */
  readonly about: string;
  readonly text: string;
}

/** The values that the conditions on it alone leave to an input. For one that is a set, its elements. */
function listedValues({ name, type, from, condition }: Input, { guard }: Step): readonly Scalar[] {
  const listed = type.kind === 'set' ? type.of : type;
  if (isRange(listed)) return [];
  const conjuncts = (own: Expression): Expression[] =>
    own.kind === 'apply' && own.operator === 'and' ? own.operands.flatMap(conjuncts) : [own];
  const tests = [
    apply('member', variable(name), from),
    ...(type.kind === 'set' ? [] : [condition, guard ?? condition]),
  ];
  const alone = allOf(tests.flatMap(conjuncts).filter((own) => variablesIn(own).every((other) => other === name)));
  // With no condition but its own type, there is nothing to try for each of many values.
  const free = alone === tests[0] && from === type.constant;
  return valuesOf(listed).filter((value) => free || evaluate(alone, () => (type.kind === 'set' ? [value] : value)));
}

export class ScenarioGoals {
  /** In the document's order. */
  readonly all: ScenarioGoal[] = [];
  private readonly byOwner = new Map<UseCase | Step | Link, ScenarioGoal>();
  /** By step, input and value. */
  private readonly byValue = new Map<Step, Map<Value, ScenarioGoal>[]>();

  constructor({ useCases, roots, links }: UseCases) {
    const starting = new Set(roots);
    const add = (owner: UseCase | Step | Link, goal: ScenarioGoal): unknown => this.byOwner.set(owner, goal);
    for (const useCase of useCases) {
      const { id } = useCase;
      if (starting.has(useCase)) add(useCase, { kind: 'use case', about: id, text: `${id} runs from START to END` });
      for (const step of useCase.flows.flatMap((flow) => flow.steps)) {
        add(step, { kind: 'step', about: step.id, text: `${step.id} is taken` });
        const valueGoal = ({ name, type }: Input, value: Scalar): ScenarioGoal => ({
          kind: 'value',
          about: step.id,
          text: `${step.id} is taken with ${type.kind === 'set' ? `${value} in ${name}` : `${name} = ${value}`}`,
        });
        const goals = step.inputs.map(
          (input) => new Map(listedValues(input, step).map((value) => [value, valueGoal(input, value)])),
        );
        this.byValue.set(step, goals);
      }
    }
    for (const link of links) add(link, { kind: 'link', about: link.useCase.id, text: link.text });
    for (const owner of this.byOwner.keys()) for (const goal of this.allOf(owner)) this.all.push(goal);
  }

  of(owner: UseCase | Step | Link): ScenarioGoal {
    return this.byOwner.get(owner)!;
  }

  /** Those that a scenario of this root might meet: the root's own, then steps and links before values. */
  within(root: UseCase, { steps, links }: Reach): ScenarioGoal[] {
    const values = [...steps].flatMap((step) => this.allOf(step).slice(1));
    const byPlace = [...steps, ...links].sort((a, b) => a.place.start - b.place.start);
    return [this.of(root), ...byPlace.map((owner) => this.of(owner)), ...values];
  }

  metBy({ links, step, inputs = [] }: Pick<Choice, 'links'> & Partial<Choice>): ScenarioGoal[] {
    const met = links.map((link) => this.of(link));
    if (step) met.push(this.of(step));
    inputs.forEach((input, at) => {
      const goals = this.byValue.get(step!)![at];
      for (const value of typeof input === 'object' ? input : [input])
        if (goals.has(value)) met.push(goals.get(value)!);
    });
    return met;
  }

  private allOf(owner: UseCase | Step | Link): ScenarioGoal[] {
    return [this.of(owner), ...(this.byValue.get(owner as Step) ?? []).flatMap((goals) => [...goals.values()])];
  }
}
