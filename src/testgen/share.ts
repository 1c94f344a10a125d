// The tests for some groups of a document's rules. A large document has two shares, which two cores can make at once.
import type { Specification } from '../dfrs/compile';
import { withLatency } from '../dfrs/latency';
import type { Dfrs } from '../dfrs/model';
import { groupsOf } from '../dfrs/stages';
import { nameOf } from '../dfrs/print';
import { Program } from '../search/program';
import { Structure } from '../search/structure';
import { FaultLog } from './findings';
import { goalsOf, type Goal } from './goals';
import { allowLatency } from './latency/allow';
import { Ledger, type Proof } from './ledger';
import { settingsOf, type GenerateOptions } from './options';
import { Replay } from './replay';
import { runStrategy } from './strategies';
import { LATE, UNSEEN, type Finding, type GoalResult, type TestCase } from './suite';
import { titling } from './titles';

/** Plain data. A goal names its test by its index here. */
export interface Share {
  readonly tests: readonly Omit<TestCase, 'id'>[];
  readonly goals: readonly { readonly rule: number; readonly result: GoalResult<number> }[];
  readonly findings: readonly Finding[];
}

/** With fewer rules, the second core is busy with the models, and a test of one group often serves the others. */
const FEWEST_SHARED = 200;

const REASONS: Readonly<Record<Proof, string>> = {
  condition: 'the conditions cannot be so at once',
  induction: 'proved by induction over all runs',
  exploration: 'proved by visiting every state',
  start: 'the first tick has a fault, so there is no test',
};

/** One result for each condition goal, and one for each rule: its effect is seen or, where none can be, it fires. */
function resultsOf(ledger: Ledger, { rules }: Dfrs, hidden: ReadonlySet<Goal>): Share['goals'] {
  const { drafts, proofs, goals } = ledger;
  const shown = new Map(
    drafts.flatMap(({ showings }, index) => showings.map(({ goal, tick }) => [goal, { test: index, tick }] as const)),
  );
  const resultOf = (goal: Goal, shows = goal.shows): GoalResult<number> => {
    const rule = rules[goal.target.rule];
    const about = {
      requirement: rule.id,
      kind:
        goal.kind === 'condition' || goal.kind === 'mutant' ? goal.kind : rule.otherwise ? 'otherwise' : 'requirement',
      text: `${nameOf(rule)} ${shows}`,
    } as const;
    const [place, proof] = [shown.get(goal), proofs.get(goal)];
    return place
      ? { ...about, status: 'covered', ...place }
      : proof
        ? { ...about, status: 'impossible', reason: REASONS[proof] }
        : { ...about, status: 'unknown', ...(hidden.has(goal) && { reason: LATE }) };
  };
  const countedAs = (goal: Goal): GoalResult<number> | undefined => {
    if (goal.kind !== 'fires') return goal.kind !== 'effect' && ledger.isAsked(goal) ? resultOf(goal) : undefined;
    const [effect] = goal.fallbackFor!;
    if (proofs.has(goal)) return resultOf(goal);
    return proofs.has(effect) ? resultOf(goal, shown.has(goal) ? UNSEEN : goal.shows) : resultOf(effect);
  };
  return goals.flatMap((goal) => {
    const result = countedAs(goal);
    return result ? { rule: goal.target.rule, result } : [];
  });
}

/** It does not depend on the machine, so neither does the suite. */
export function sharesOf({ dfrs }: Specification, { strategy = 'cover' }: GenerateOptions): number {
  return strategy === 'cover' && dfrs.rules.length > FEWEST_SHARED ? 2 : 1;
}

/** Whole groups, dealt out in stretches there and back again, since later rules tend to rest on earlier ones and cost more. */
function rulesIn({ rules }: Dfrs, share: number, count: number): Set<number> {
  let before = 0;
  const isOwn = ({ length }: readonly number[]): boolean => {
    const stretch = Math.floor((((before += length) - length / 2) * 2 * count) / rules.length);
    return stretch === share || stretch === 2 * count - 1 - share;
  };
  return new Set(groupsOf(rules).members.filter(isOwn).flat());
}

export function generateShare(specification: Specification, share: number, given: GenerateOptions): Share {
  const options = settingsOf(given, specification);
  const dfrs = withLatency(specification.dfrs, options.latency);
  const goals = goalsOf(dfrs, options.coverage, rulesIn(dfrs, share, sharesOf(specification, options)));
  const program = new Program(new Structure(goals.dfrs), goals.observed);
  const ledger = new Ledger(goals.goals, options.strategy === 'cover' ? given.onProgress : undefined);
  const faults = new FaultLog();
  runStrategy(options, { dfrs, goals, program, ledger, onFault: faults.record, onProgress: given.onProgress });
  const replay = new Replay(dfrs);
  const hidden = allowLatency(program, ledger, replay);
  const titleOf = titling(dfrs);
  const positions = new Map(dfrs.requirements.map(({ id }, position) => [id, position]));
  const tests = ledger.drafts.map((draft) => {
    const vector = replay.vectorOf(draft);
    const requirements = [...new Set(vector.rows.flatMap((row) => row.fired))].sort(
      (a, b) => positions.get(a)! - positions.get(b)!,
    );
    return { title: titleOf(draft), requirements, ...vector };
  });
  return {
    tests,
    goals: resultsOf(ledger, dfrs, hidden),
    findings: faults.findings(program, replay),
  };
}
