import { refuse } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import type { Specification } from '../dfrs/compile';
import type { Dfrs } from '../dfrs/model';
import { nameOf } from '../dfrs/print';
import { Program } from '../search/program';
import { seeded } from '../search/random';
import { Structure } from '../search/structure';
import { cover, measure } from './cover';
import { FaultLog } from './findings';
import { goalsOf, type Coverage, type Goal } from './goals';
import { Ledger, type Proof } from './ledger';
import { DEFAULT_STEPS, DEFAULT_TESTS, randomTests } from './random-tests';
import { Replay } from './replay';
import { UNSEEN, type GoalResult, type Strategy, type Suite, type TestCase } from './suite';
import { titleOf } from './titles';

export interface GenerateOptions {
  /** `cover`, the default, seeks a test for each goal. `cpn` simulates the Petri net at random. */
  readonly strategy?: Strategy;
  /** Defaults to `conditions`. */
  readonly coverage?: Coverage;
  /** Another seed may give other tests. Defaults to 1. */
  readonly seed?: number;
  /** For `cover`: multiplies every limit on the search's work. Defaults to 1. */
  readonly budget?: number;
  /** For `cpn`: how many tests, and how many draws of inputs in each. They default to 20 and 60. */
  readonly tests?: number;
  readonly steps?: number;
  /** Called as the work goes on. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The most draws in a whole random suite. */
const MOST_DRAWS = 1_000_000;

const REASONS: Readonly<Record<Proof, string>> = {
  condition: 'the conditions cannot be so at once',
  induction: 'proved by induction over all runs',
  exploration: 'proved by visiting every state',
  start: 'the first tick has a fault, so there is no test',
};

function testIdOf(index: number, count: number): string {
  return `TC${String(index + 1).padStart(Math.max(3, String(count).length), '0')}`;
}

/** One result for each condition goal, and one for each rule: its effect is seen or, where none can be, it fires. */
function resultsOf(ledger: Ledger, { rules }: Dfrs): GoalResult[] {
  const { drafts, proofs, goals } = ledger;
  const shown = new Map(
    drafts.flatMap(({ showings }, index) =>
      showings.map(({ goal, tick }) => [goal, { test: testIdOf(index, drafts.length), tick }] as const),
    ),
  );
  const resultOf = (goal: Goal, shows = goal.shows): GoalResult => {
    const rule = rules[goal.target.rule];
    const about = {
      requirement: rule.id,
      kind: goal.kind === 'condition' ? 'condition' : rule.otherwise ? 'otherwise' : 'requirement',
      text: `${nameOf(rule)} ${shows}`,
    } as const;
    const [place, proof] = [shown.get(goal), proofs.get(goal)];
    return place
      ? { ...about, status: 'covered', ...place }
      : proof
        ? { ...about, status: 'impossible', reason: REASONS[proof] }
        : { ...about, status: 'unknown' };
  };
  return goals.flatMap((goal) => {
    if (goal.kind !== 'fires') return goal.kind === 'condition' && ledger.isAsked(goal) ? resultOf(goal) : [];
    const [effect] = goal.fallbackFor!;
    if (proofs.has(goal)) return resultOf(goal);
    return proofs.has(effect) ? resultOf(goal, shown.has(goal) ? UNSEEN : goal.shows) : resultOf(effect);
  });
}

function settingsOf({
  strategy = 'cover',
  coverage = 'conditions',
  seed = 1,
  budget,
  tests,
  steps,
}: GenerateOptions): Suite['options'] {
  const misuse = (message: string): never => refuse({ code: 'usage', message });
  if (strategy === 'cover') {
    if ((tests ?? steps) !== undefined)
      misuse('The numbers of tests and steps can be chosen only with --strategy cpn.');
    if (budget !== undefined && !(budget > 0 && budget < Infinity)) misuse('The budget must be a number above 0.');
    return { strategy, coverage, seed, budget: budget ?? 1 };
  }
  const sizes = { tests: tests ?? DEFAULT_TESTS, steps: steps ?? DEFAULT_STEPS };
  if (!Object.values(sizes).every((size) => Number.isInteger(size) && size > 0))
    misuse('The numbers of tests and steps must be whole numbers above 0.');
  if (sizes.tests * sizes.steps > MOST_DRAWS)
    refuse({ code: 'too-large', message: `A random suite may have at most ${counted(MOST_DRAWS, 'step')} in all.` });
  return { strategy, coverage, seed, ...sizes };
}

/** A suite for a document. The same document and options give the same suite. */
export function generate(specification: Specification, given: GenerateOptions = {}): Suite {
  const options = settingsOf(given);
  const { dfrs } = specification;
  const goals = goalsOf(dfrs, options.coverage);
  const program = new Program(new Structure(goals.dfrs), goals.observed);
  const ledger = new Ledger(goals.goals, options.strategy === 'cover' ? given.onProgress : undefined);
  const faults = new FaultLog();
  const onFault = faults.record;
  if (options.strategy === 'cover') cover(program, ledger, { ...options, observed: goals.observed, onFault });
  else {
    for (const stimuli of randomTests(dfrs, { ...options, random: seeded(options.seed), onFault })) {
      ledger.drafts.push({
        stimuli,
        aims: [],
        showings: [],
        title: `Random run ${ledger.drafts.length + 1} of seed ${options.seed}`,
      });
      given.onProgress?.(ledger.drafts.length, options.tests + 1);
    }
    measure(program, ledger, onFault);
  }
  const replay = new Replay(dfrs);
  const positions = new Map(dfrs.requirements.map(({ id }, position) => [id, position]));
  const tests = ledger.drafts.map((draft, index): TestCase => {
    const vector = replay.vectorOf(draft);
    const requirements = [...new Set(vector.rows.flatMap((row) => row.fired))].sort(
      (a, b) => positions.get(a)! - positions.get(b)!,
    );
    return { id: testIdOf(index, ledger.drafts.length), title: titleOf(draft, dfrs), requirements, ...vector };
  });
  return {
    specification,
    options,
    tests,
    goals: resultsOf(ledger, dfrs),
    findings: faults.findings(program, replay),
  };
}
