// Goal-directed generation: plans tests for the goals, then proves or searches for those that are left.
import { Oracle } from '../dfrs/oracle/oracle';
import { NO_INPUTS } from '../dfrs/run';
import { portsOf } from '../dfrs/values';
import { MOST_COLUMNS } from '../dfrs/vector';
import { isContradiction } from '../search/cases';
import { formulaOf } from '../search/formula';
import type { Program } from '../search/program';
import { SliceSearch } from '../search/slice-search';
import { Twin, type FaultListener } from '../search/twin';
import { Covering, type Options } from './covering';
import { Drafting } from './drafting';
import type { Goal, Goals } from './goals';
import type { Ledger } from './ledger';
import { makeSafe, reportStop } from './races';
import { draftsNear, Settling } from './settling';

interface CoverOptions extends Options, Pick<Goals, 'observed'> {
  /** Most goals are expected to be impossible, as most of the mutants are that no earlier test kills. */
  readonly provesFirst?: boolean;
}

/** Whether tick 0 has a meaning under every timing. */
function canStart(program: Program, oracle: Oracle, onFault: FaultListener): boolean {
  const start = [{ tick: 0, inputs: NO_INPUTS }];
  const outlook = oracle.follow(start);
  reportStop(outlook, start, onFault);
  return !new Twin(program, onFault).advance(0) && !outlook.stop;
}

/** Refutes the open goals that it takes no search to refute, and returns the others. */
export function worthSeeking(program: Program, ledger: Ledger, oracle: Oracle, onFault: FaultListener): Goal[] {
  const { dfrs } = program.structure;
  const starts = canStart(program, oracle, onFault);
  for (const goal of ledger.openGoals) {
    if (!starts) ledger.refute(goal, 'start');
    else if (isContradiction(formulaOf(goal.target.trigger, dfrs, { weak: true }), dfrs))
      ledger.refute(goal, 'condition');
  }
  return ledger.openGoals;
}

function coverOpen(
  program: Program,
  ledger: Ledger,
  search: SliceSearch,
  oracle: Oracle,
  options: CoverOptions,
  settles = true,
): void {
  const { dfrs, groupOf } = program.structure;
  const byGroup = Map.groupBy(
    worthSeeking(program, ledger, oracle, options.onFault),
    (goal) => groupOf[goal.target.rule],
  );
  if (byGroup.size === 0) return;
  const covering = new Covering(program, ledger, oracle, options);
  // What tick 0 shows takes a column for every output, which a wide document can afford only once.
  if (portsOf(dfrs).length > MOST_COLUMNS) covering.drafting.close();
  const settling = new Settling(program, ledger, search, covering, options.budget);
  const stillOpen = (goals: readonly Goal[]): Goal[] => goals.filter((goal) => ledger.isOpen(goal));
  const sift = (goal: Goal): void => void (settles && ledger.isOpen(goal) && settling.sift(goal));
  for (const goal of [...byGroup.values()].flat()) if (options.provesFirst || goal.target.isMutant) sift(goal);
  const left = stillOpen([...byGroup.values()].flatMap((goals) => covering.plan(goals, sift)));
  if (settles) settling.settle(left);
  covering.drafting.close();
}

/** Notes which goals the ledger's tests meet as they are. It seeks no more, but ends a test where some timing spoils it. */
export function measure(program: Program, ledger: Ledger, onFault: FaultListener): void {
  const oracle = new Oracle(program.structure.dfrs);
  if (program.windows.size > 0) {
    if (!canStart(program, oracle, onFault)) ledger.drafts.length = 0;
    const twin = new Twin(program, onFault);
    for (const draft of ledger.drafts) makeSafe(draft, twin, oracle);
  }
  const creditOpen = (): unknown =>
    worthSeeking(program, ledger, oracle, onFault).length > 0 &&
    new Drafting(new Twin(program, onFault), ledger, oracle);
  creditOpen();
  ledger.fallBack();
  creditOpen();
  if (ledger.turnToMutants()) creditOpen();
}

/** Fills the ledger with tests and proofs. A goal that gets neither is unknown. */
export function cover(program: Program, ledger: Ledger, options: CoverOptions): void {
  const { observed, budget } = options;
  const search = new SliceSearch(program.structure, {
    observed,
    budget,
    runsNear: (rule) => draftsNear(program, ledger, rule).map((draft) => draft.stimuli),
  });
  const oracle = new Oracle(program.structure.dfrs);
  // The fallbacks share the visits to the states with the goals that they stand in for.
  const expect = (goals: readonly Goal[]): void => {
    const byTarget = new Map(goals.map((goal) => [goal.target, goal]));
    search.explorations.expect([...byTarget.keys()], (target) => ledger.mayBeSought(byTarget.get(target)!));
  };
  expect(ledger.goals.filter(({ kind }) => kind !== 'mutant'));
  coverOpen(program, ledger, search, oracle, options);
  ledger.fallBack();
  coverOpen(program, ledger, search, oracle, options);
  if (!ledger.turnToMutants()) return;
  expect(ledger.openGoals);
  coverOpen(program, ledger, search, oracle, options);
  if (ledger.turnToExtras(search.explorations.spoilt)) coverOpen(program, ledger, search, oracle, options, false);
}
