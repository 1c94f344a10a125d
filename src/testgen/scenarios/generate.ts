import { refuse } from '../../diagnostics/diagnostic';
import { listed } from '../../diagnostics/english';
import type { UseCaseSpecification } from '../../dfrs/compile';
import { seeded } from '../../search/random';
import type { Purpose, UseCase, UseCases } from '../../usecases/model';
import { samplesOf } from '../../usecases/samples';
import { scenarioSettingsOf, type GenerateOptions } from '../options';
import { testIdOf } from '../test-ids';
import { Covering } from './covering';
import { ProcessModel } from './exploration';
import { ScenarioGoals, type ScenarioGoal } from './goals';
import { Harvest, type Run } from './harvest';
import { listScenarios } from './listing';
import type { ScenarioGoalResult, ScenarioSuite } from './suite';
import { Teller } from './telling';

const PROVED = 'proved by visiting every state';
const OUT_OF_BUDGET = 'the budget ran out';
const NOT_LISTED = 'no listed scenario meets it, but the default suite does';

/** A name that several features use selects the purpose of each. */
function purposesNamed(names: readonly string[], { features }: UseCases): Purpose[] {
  const all = features.flatMap((feature) => feature.purposes);
  const found = names.flatMap((name) => {
    const matching = (fold: (text: string) => string): Purpose[] =>
      all.filter(({ id, label }) => [id, label].map(fold).includes(fold(name)));
    const own = [matching(String), matching((text) => text.toLowerCase())].find((list) => list.length > 0);
    const labels = listed([...new Set(all.map(({ label }) => label))], 'and');
    const advice = labels ? `The document has ${labels}.` : 'Write one under a heading "Test purposes".';
    return own ?? refuse({ code: 'usage', message: `There is no test purpose ${name}.`, advice });
  });
  return [...new Set(found)];
}

/** A suite for use cases. The same document and options give the same suite. */
export function generateScenarios(specification: UseCaseSpecification, given: GenerateOptions = {}): ScenarioSuite {
  const options = scenarioSettingsOf(given);
  const { useCases } = specification;
  const { budget } = options;
  const purposes = purposesNamed(options.purposes, useCases);
  const goals = new ScenarioGoals(useCases);
  const harvest = new Harvest(goals);
  const sampled = new ProcessModel(useCases, samplesOf(useCases, seeded(options.seed)));
  let exact = sampled.samples.size > 0 ? undefined : sampled;
  const whole = (): ProcessModel => (exact ??= new ProcessModel(useCases));

  let stoppedAt: ScenarioSuite['stoppedAt'];
  const coverings = (purposes.length > 0 ? purposes : [undefined]).map((purpose) => {
    const covering = new Covering(sampled, whole, harvest, purpose, budget);
    const runs = covering.find(given.onProgress);
    if (!options.allScenarios) for (const run of runs) harvest.add(run);
    for (const root of options.allScenarios ? whole().rootsOf(purpose) : []) {
      const list = (model: ProcessModel): typeof stoppedAt =>
        listScenarios(model.explore(root, purpose), harvest, { purpose, most: options.tests!, budget });
      const stop = stoppedAt === 'count' ? stoppedAt : list(whole());
      // An input of too many values leaves no room for a single scenario, so its samples stand in.
      stoppedAt = (stop === 'budget' && sampled !== exact ? list(sampled) : undefined) ?? stop ?? stoppedAt;
    }
    return { purpose, covering, selects: runs.length > 0 };
  });

  const positions = new Map(useCases.roots.map((root, position) => [root, position]));
  const runs = [...harvest.runs.values()].sort((a, b) => positions.get(a.root)! - positions.get(b.root)!);
  const ids = new Map(runs.map((run, index) => [run, testIdOf(index, runs.length)]));
  const testOf = new Map<ScenarioGoal | Purpose, string>();
  for (const run of runs.toReversed())
    for (const met of [...harvest.met.get(run)!, ...(harvest.purposes.get(run) ?? [])]) testOf.set(met, ids.get(run)!);
  const outcome = (
    own: ScenarioGoal | Purpose,
    possible: boolean,
    open: boolean,
    reason = PROVED,
  ): Pick<ScenarioGoalResult, 'status'> & ({ test: string } | { reason: string }) => {
    if (testOf.has(own)) return { status: 'covered', test: testOf.get(own)! };
    return possible || open
      ? { status: 'unknown', reason: possible ? NOT_LISTED : OUT_OF_BUDGET }
      : { status: 'impossible', reason };
  };
  const results = coverings.flatMap(({ purpose, covering, selects }) => {
    const roots = sampled.rootsOf(purpose);
    const unfinished = roots.filter((root) => !covering.exhausted.has(root));
    if (purpose) {
      const goal = { kind: 'purpose', about: purpose.id, text: `${purpose.label} selects a scenario` };
      return { ...goal, ...outcome(purpose, selects, unfinished.length > 0) };
    }
    const within = (some: readonly UseCase[]): Set<ScenarioGoal> =>
      new Set(some.flatMap((root) => goals.within(root, useCases.reaches.get(root)!)));
    const [linked, open] = [within(roots), within(unfinished)];
    return goals.all.map((goal) => ({
      ...goal,
      ...outcome(goal, covering.covered.has(goal), open.has(goal), linked.has(goal) ? PROVED : 'no flow leads there'),
    }));
  });

  const teller = new Teller(useCases);
  const purposesOf = (run: Run): Purpose[] => [...(harvest.purposes.get(run) ?? [])];
  return {
    specification,
    options,
    tests: runs.map((run) => teller.scenario(ids.get(run)!, run, purposesOf(run))),
    goals: results as ScenarioGoalResult[],
    findings: useCases.steps.flatMap((step) =>
      harvest.escapes.has(step) ? teller.finding(harvest.escapes.get(step)!) : [],
    ),
    stoppedAt,
    deadEnds: runs.flatMap((run) => (run.stuck ? ids.get(run)! : [])),
  };
}
