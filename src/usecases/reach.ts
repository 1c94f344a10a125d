// What the flow of control alone tells about the scenarios of one use case.
import { reachable } from '../collections/graph';
import { MultiMap } from '../collections/multimap';
import { variablesIn, type Expression } from '../expressions/expression';
import type { Link, Purpose, Selection, Step, UseCase, UseCases, Variable } from './model';
import { conditionsOn, type Occurrence, type Occurrences, type Way } from './occurrences';

/** All that a scenario could meet if every guard were true. */
export interface Reach {
  readonly occurrences: readonly Occurrence[];
  readonly steps: ReadonlySet<Step>;
  readonly links: ReadonlySet<Link>;
  /** Those that are read or written. */
  readonly variables: ReadonlySet<Variable>;
}

/** What decides whether a step can be taken, and with which inputs. */
export function conditionsOf({ inputs, guard }: Step): Expression[] {
  return [...inputs.flatMap(({ from, condition }) => [from, condition]), ...(guard ? [guard] : [])];
}

export function expressionsOf(step: Step): Expression[] {
  return [...conditionsOf(step), ...[...step.bindings, ...step.outputs].map(({ value }) => value)];
}

export function variablesReadBy(expressions: readonly Expression[], { variables }: UseCases): Variable[] {
  return [...new Set(expressions.flatMap(variablesIn))].flatMap((name) => variables.get(name) ?? []);
}

export function reachOf(start: readonly Way[], useCases: UseCases): Reach {
  const targets = (ways: readonly Way[]): Occurrence[] => ways.flatMap(({ to }) => to ?? []);
  const occurrences = [...reachable(targets(start), ({ ways }) => targets(ways))];
  const ways = [...start, ...occurrences.flatMap((own) => own.ways)];
  const steps = [...new Set(occurrences.map(({ step }) => step))];
  const read = variablesReadBy([...steps.flatMap(expressionsOf), ...ways.flatMap(conditionsOn)], useCases);
  const written = steps.flatMap(({ updates }) => updates.map((update) => update.variable));
  return {
    occurrences,
    steps: new Set(steps),
    links: new Set(ways.flatMap((way) => way.links)),
    variables: new Set([...read, ...written]),
  };
}

/** The names that matter before a step, given those that matter after it. */
function liveBefore(step: Step, after: ReadonlySet<string>): Set<string> {
  const live = new Set(after);
  const add = (expression: Expression): void => variablesIn(expression).forEach((name) => live.add(name));
  const kept = step.updates.filter(({ variable, mayEscape }) => live.delete(variable.name) || mayEscape);
  for (const { value } of kept) add(value);
  for (const { name, value } of step.bindings.toReversed()) if (live.delete(name)) add(value);
  conditionsOf(step).forEach(add);
  for (const { name } of step.inputs) live.delete(name);
  return live;
}

/** By step: the variables whose values after it can decide what happens later. Those that are `observed` always can. */
export function liveVariables({ occurrences }: Reach, observed: ReadonlySet<string>): Map<Step, Set<string>> {
  const live = new Map(occurrences.map((own) => [own, new Set(observed)]));
  const sources = new MultiMap<Occurrence, Occurrence>();
  for (const from of occurrences) {
    for (const way of from.ways) {
      if (way.to) sources.add(way.to, from);
      for (const name of conditionsOn(way).flatMap(variablesIn)) live.get(from)!.add(name);
    }
  }
  const waiting = new Set(occurrences.toReversed());
  for (const occurrence of waiting) {
    waiting.delete(occurrence);
    const before = liveBefore(occurrence.step, live.get(occurrence)!);
    for (const source of sources.get(occurrence) ?? []) {
      const own = live.get(source)!;
      const { size } = own;
      for (const name of before) own.add(name);
      if (own.size > size) waiting.add(source);
    }
  }
  const byStep = new Map<Step, Set<string>>();
  for (const [{ step }, names] of live) byStep.set(step, new Set([...(byStep.get(step) ?? []), ...names]));
  return byStep;
}

/** The use cases with which a scenario of a purpose can begin: those that reach its steps, or else those of its feature. */
export function rootsOf(purpose: Purpose, reaches: ReadonlyMap<UseCase, Reach>): UseCase[] {
  const concerns = ({ feature }: UseCase): boolean =>
    feature === purpose.feature || feature.variables.some(({ name }) => purpose.reads.has(name));
  return [...reaches].flatMap(([root, { steps }]) => {
    const known = new Map<Purpose, boolean | undefined>();
    /** Nothing if the selection asks for no step. */
    const fits = (selection: Selection): boolean | undefined => {
      if (selection.kind === 'purpose') {
        return known.getOrInsertComputed(selection.purpose, () => fits(selection.purpose.selection));
      }
      if ('step' in selection) return selection.kind === 'not' ? undefined : steps.has(selection.step);
      const own = 'operands' in selection ? selection.operands.map(fits) : [undefined];
      if (selection.kind === 'or') return own.includes(true) || (own.includes(undefined) ? undefined : false);
      return !own.includes(false) && (own.includes(true) || undefined);
    };
    return (fits(purpose.selection) ?? concerns(root)) ? [root] : [];
  });
}

/** Use cases with what their flow of control tells. */
export interface Analysed extends UseCases {
  readonly occurrences: Occurrences;
  /** By root. */
  readonly reaches: ReadonlyMap<UseCase, Reach>;
}

export function analyse(useCases: UseCases, occurrences: Occurrences): Analysed {
  const reaches = new Map([...occurrences.starts].map(([root, ways]) => [root, reachOf(ways, useCases)]));
  return { ...useCases, occurrences, reaches };
}
