// The review of use cases: steps that no scenario reaches, guards that overlap, and places where a scenario cannot go on.
import { Search, type Edge, type Pair } from '../csp/refinement';
import { listed } from '../diagnostics/english';
import { keyOf } from '../expressions/expression';
import { ProcessModel, type Exploration } from '../testgen/scenarios/exploration';
import { generateScenarios } from '../testgen/scenarios/generate';
import { runOf } from '../testgen/scenarios/harvest';
import type { ScenarioStep, ScenarioSuite } from '../testgen/scenarios/suite';
import { Teller } from '../testgen/scenarios/telling';
import type { Step, UseCase } from '../usecases/model';
import type { Way } from '../usecases/occurrences';
import type { Analysed } from '../usecases/reach';
import { alwaysGoesOn, excludeEachOther } from './guards';
import { reviewOf, undecided, type Remark, type Review } from './finding';

/** Work at a budget of 1: for all use cases together, and the least for one. */
const ALL_WORK = 3_000_000;
const LEAST_WORK = 20_000;

const plainly = (parts: readonly string[]): string =>
  parts
    .join('$')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}$]+/gu, ' ')
    .trim();

/** A tester who does the same cannot tell which response is due. A state in prose alone is the tester's to choose. */
function areRivals(a: Step, b: Step): boolean {
  const isExact = ({ guard, state }: Step): boolean => guard !== undefined || state === '';
  return (
    a !== b && plainly(a.action) === plainly(b.action) && isExact(a) && isExact(b) && (a.guard ?? b.guard) !== undefined
  );
}

/** What the flow of control and the guards leave possible, whatever the state. */
function suspicionsOf(root: UseCase, { occurrences, reaches, variables }: Analysed): ('dead-end' | 'overlap')[] {
  const forks = [occurrences.starts.get(root)!, ...reaches.get(root)!.occurrences.map(({ ways }) => ways)];
  const overlaps = (ways: readonly Way[]): boolean => {
    const steps = ways.flatMap(({ to }) => to?.step ?? []);
    return steps.some((step, at) =>
      steps.slice(0, at).some((other) => areRivals(step, other) && !excludeEachOther([step, other], variables)),
    );
  };
  return [
    ...(forks.some((ways) => !alwaysGoesOn(ways, variables)) ? (['dead-end'] as const) : []),
    ...(forks.some(overlaps) ? (['overlap'] as const) : []),
  ];
}

class Walk {
  /** By what each is about. */
  readonly found = new Map<string, Remark>();
  private readonly teller: Teller;

  constructor(private readonly useCases: Analysed) {
    this.teller = new Teller(useCases);
  }

  /** Looks at every state that the search has come to, the nearest first. */
  through(exploration: Exploration, search: Search): void {
    const routes = exploration.routes();
    const arrivals = new Map<Pair, Edge | undefined>(routes ? [[exploration.refinement.root, undefined]] : []);
    for (const edge of routes?.edges ?? [])
      if (edge.to && !arrivals.has(edge.to) && !exploration.moveOf(edge).escapes) arrivals.set(edge.to, edge);
    const stepsTo = (edge?: Edge): readonly ScenarioStep[] =>
      edge ? this.teller.scenario('', runOf(exploration, search.pathTo(edge)), []).steps : [];
    for (const [{ edges }, arrival] of arrivals) {
      if (edges?.length === 0)
        this.deadEnd(exploration.root, arrival && exploration.moveOf(arrival).step, () => stepsTo(arrival));
      const moves = (edges ?? []).flatMap((edge) =>
        exploration.moveOf(edge).step ? { edge, ...exploration.moveOf(edge) } : [],
      );
      for (const same of Map.groupBy(moves, ({ inputs }) => inputs!.map(keyOf).join()).values())
        same.forEach((first, at) => {
          for (const second of same.slice(at + 1)) this.overlap([first.step!, second.step!], () => stepsTo(first.edge));
        });
    }
  }

  private deadEnd(root: UseCase, step: Step | undefined, steps: () => readonly ScenarioStep[]): void {
    const { id, place } = step ?? root;
    if (this.found.has(id)) return;
    const ways = step
      ? this.useCases.reaches.get(root)!.occurrences.flatMap((own) => (own.step === step ? own.ways : []))
      : this.useCases.occurrences.starts.get(root)!;
    const next = [...new Set(ways.flatMap(({ to }) => to?.step.id ?? []))];
    const why =
      next.length > 1 ? `none of ${listed(next, 'and')} is allowed` : `${next[0] ?? 'the way on'} is not allowed`;
    this.found.set(id, {
      code: 'dead-end',
      requirements: [id],
      message: step ? `After ${id} a scenario can come to a state in which ${why}.` : `${id} cannot begin: ${why}.`,
      advice: 'Add a flow for that state, or widen a guard.',
      steps: steps(),
      places: [place],
    });
  }

  private overlap(pair: readonly [Step, Step], steps: () => readonly ScenarioStep[]): void {
    const requirements = pair.toSorted((a, b) => a.place.start - b.place.start).map(({ id }) => id);
    if (!areRivals(...pair) || this.found.has(requirements.join())) return;
    this.found.set(requirements.join(), {
      code: 'overlap',
      requirements,
      message: `${listed(requirements, 'and')} have the same action, and there is a state in which both are allowed.`,
      advice: 'Make their guards exclude each other.',
      steps: steps(),
    });
  }
}

function statesOf(useCases: Analysed, budget: number): Remark[] {
  const suspects = useCases.roots
    .map((root) => ({ root, codes: suspicionsOf(root, useCases) }))
    .filter(({ codes }) => codes.length > 0);
  if (suspects.length === 0) return [];
  const model = new ProcessModel(useCases);
  const walk = new Walk(useCases);
  let left = ALL_WORK * budget;
  const open = suspects.flatMap(({ root, codes }, at) => {
    const exploration = model.explore(root, undefined);
    const search = new Search(exploration.refinement).run(Math.max(LEAST_WORK * budget, left / (suspects.length - at)));
    left -= exploration.refinement.semantics.work;
    walk.through(exploration, search);
    const questions = { 'dead-end': 'can always go on', overlap: 'has guards that overlap' };
    return search.isComplete ? [] : codes.map((code) => undecided(code, [root.id], `${root.id} ${questions[code]}`));
  });
  return [...walk.found.values(), ...open];
}

/** One finding for each flow. */
function stepsOf({ goals, specification: { useCases } }: ScenarioSuite): Remark[] {
  const results = new Map(goals.flatMap((goal) => (goal.kind === 'step' ? [[goal.about, goal] as const] : [])));
  return useCases.useCases
    .flatMap(({ flows }) => flows)
    .flatMap(({ steps }): Remark[] => {
      const [dead, unknown] = ['impossible', 'unknown'].map((status) =>
        steps.flatMap(({ id }) => (results.get(id)?.status === status ? id : [])),
      );
      const linked = [...useCases.reaches.values()].some((reach) =>
        reach.steps.has(steps.find(({ id }) => id === dead[0])!),
      );
      const never: Remark = {
        code: 'dead-step',
        requirements: dead,
        message: `No scenario reaches ${listed(dead, 'or')}: ${linked ? 'the guards never allow it' : 'no flow leads there'}.`,
        advice: linked
          ? 'Check its guard, and the steps that should make that true.'
          : 'Name it in a From:, To:, Includes: or Extends: line.',
      };
      return [
        ...(dead.length > 0 ? [never] : []),
        ...(unknown.length > 0 ? [undecided('dead-step', unknown, `a scenario reaches ${listed(unknown, 'or')}`)] : []),
      ];
    });
}

/** The use cases that can begin and go on, but never come to END. */
function endlessOf({ goals, specification: { useCases } }: ScenarioSuite, others: readonly Remark[]): Remark[] {
  const stops = others.filter(({ code }) => code === 'dead-end' || code === 'range');
  const endless = new Set(
    goals.flatMap(({ kind, status, about }) => (kind === 'use case' && status === 'impossible' ? about : [])),
  );
  return useCases.roots.flatMap((root): Remark | [] => {
    const { id } = root;
    const isOwn = ({ steps, requirements }: Remark): boolean =>
      requirements[0] === id || useCases.reaches.get(root)!.steps.has(steps?.at(-1)?.choice.step as Step);
    if (!endless.has(id) || stops.some(isOwn)) return [];
    const advice = 'Let a flow go on To END, or widen a guard.';
    return { code: 'dead-end', requirements: [id], message: `No scenario of ${id} comes to END.`, advice };
  });
}

/** A suite for purposes says nothing of the other steps, so the default one is then made as well. */
export function reviewUseCases(given: ScenarioSuite): Review {
  const { specification, options } = given;
  const { useCases } = specification;
  const { budget, seed } = options;
  const suite =
    options.purposes.length > 0 || options.allScenarios ? generateScenarios(specification, { budget, seed }) : given;
  const ranges = suite.findings.map(({ requirements, message, advice, place, witness }): Remark => ({
    code: 'range',
    requirements,
    message,
    advice,
    places: [place],
    steps: witness,
  }));
  const remarks = [...ranges, ...statesOf(useCases, budget), ...stepsOf(suite)];
  const places = new Map([...useCases.useCases, ...useCases.steps].map(({ id, place }) => [id, place]));
  return reviewOf([...remarks, ...endlessOf(suite, remarks)], ['dead-end', 'dead-step', 'overlap'], places);
}
