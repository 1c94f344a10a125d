// Plans tests for goals, one group of rules at a time. A test goes on to the nearest open goal for as long as it stays short.
import type { Condition } from '../dfrs/model';
import type { Oracle } from '../dfrs/oracle/oracle';
import type { Stimulus } from '../dfrs/run';
import type { Program } from '../search/program';
import { Pursuit, type Effort } from '../search/pursuit';
import { seeded } from '../search/random';
import { refrains, type Plan } from '../search/target';
import { Twin, type FaultListener, type TwinMark } from '../search/twin';
import { Drafting } from './drafting';
import { narrowestWays, type Goal } from './goals';
import type { Ledger } from './ledger';

export interface Options {
  readonly seed: number;
  /** Multiplies every limit on work. */
  readonly budget: number;
  readonly onFault: FaultListener;
}

/** The steps that a new test begins with. Absent, it begins before tick 0. */
export type Lead = readonly Stimulus[] | undefined;

/** A test goes on for this many steps after its first goal, or for twice as many as it took to get there. */
const SHORT_TEST = 16;
/** How many goals are weighed for the next step of a test, and how many may fail before it ends. */
const WINDOW = 40;
const MOST_MISSES = 4;

export class Covering {
  readonly drafting: Drafting;
  private readonly onward: Pursuit;
  /** Stays at the start, to plan a new test while one is still open. */
  readonly scout: Twin;
  readonly afresh: Pursuit;
  private readonly unstarted: TwinMark;
  /** For the first try at a goal, which may well be impossible, and for those that no cheap proof settles. */
  readonly quick: Effort;
  readonly effort: Effort;
  /** How many steps the open test may have. */
  private limit = 0;

  constructor(
    program: Program,
    private readonly ledger: Ledger,
    oracle: Oracle,
    { seed, budget, onFault }: Options,
  ) {
    const edgesOf = (rule: number): Condition[] => narrowestWays(program.structure.dfrs, rule);
    const random = seeded(seed);
    const twin = new Twin(program, onFault);
    this.drafting = new Drafting(twin, ledger, oracle);
    this.scout = new Twin(program, onFault);
    this.unstarted = this.scout.mark();
    this.scout.start();
    this.onward = new Pursuit(twin, edgesOf, random);
    this.afresh = new Pursuit(this.scout, edgesOf, random);
    this.effort = { attempts: Math.ceil(6 * budget), patience: Math.ceil(24 * budget), ticks: 300_000 * budget };
    this.quick = { ...this.effort, attempts: 3, patience: 6 };
  }

  /** Plans for the goals of one group, and returns those for which it found no plan. It tells `onFailure` of each try that fails. */
  plan(goals: readonly Goal[], onFailure: (goal: Goal) => void): Goal[] {
    const { drafting, ledger } = this;
    const failed: Goal[] = [];
    const missed = new Set<Goal>();
    // No test could go on to these, so each waits for one of its own.
    const stubborn = new Set<Goal>();
    const waiting = goals.values();
    let open: Goal[] = [];
    for (;;) {
      open = open.filter((goal) => ledger.isOpen(goal) && goal !== failed.at(-1));
      for (let next; open.length < WINDOW && !(next = waiting.next()).done;)
        if (ledger.isOpen(next.value)) open.push(next.value);
      if (open.length === 0) break;
      const { aims, stimuli } = drafting.draft;
      const candidates = open.filter((goal) => !missed.has(goal) && !stubborn.has(goal));
      if (aims.length > 0 && stimuli.length < this.limit && candidates.length > 0 && missed.size < MOST_MISSES) {
        const goal = this.nearest(candidates, aims.at(-1)!);
        const plan = this.onward.plan(goal.target, this.quick);
        if (!plan) stubborn.add(goal);
        if (!plan) onFailure(goal);
        const fits = plan && stimuli.length + plan.stimuli.length <= this.limit + 2;
        if (!fits || !drafting.extend(goal, plan)) missed.add(goal);
        continue;
      }
      const [goal] = open;
      missed.delete(goal);
      if (this.begin(goal, this.startFor(goal), () => this.afresh.plan(goal.target, this.quick))) missed.clear();
      else {
        failed.push(goal);
        onFailure(goal);
      }
    }
    this.endTest();
    return failed;
  }

  /** Closes the open test, if it has begun. */
  endTest(): void {
    if (this.drafting.draft.aims.length > 0) this.drafting.close();
  }

  startFor(goal: Goal): Lead {
    return this.ledger.early.has(goal) ? undefined : [];
  }

  /** Begins a test for a goal, if `find` has a plan for it with the scout after `lead`. */
  begin(goal: Goal, lead: Lead, find: () => Plan | undefined): boolean {
    const { scout, drafting } = this;
    const mark = scout.mark();
    if (goal.target.isMutant) scout.aim(goal.target);
    if (!lead) scout.restore(this.unstarted);
    const spoilt = lead && scout.play(lead);
    scout.workLimit = scout.work + this.effort.ticks;
    const plan = spoilt ? undefined : find();
    scout.aim();
    scout.workLimit = Infinity;
    if (lead) scout.restore(mark);
    else scout.start();
    if (!plan) return false;
    this.endTest();
    // Closing a test can show goals that lingered in it.
    if (this.ledger.isOpen(goal) && !drafting.extend(goal, plan, lead)) return false;
    const { length } = drafting.draft.stimuli;
    this.limit = length + Math.max(SHORT_TEST, 2 * length);
    return true;
  }

  private nearest(goals: readonly Goal[], last: Goal): Goal {
    // Within a requirement, what keeps it from acting comes first: that leaves the state as it is.
    const costs = goals.map(
      ({ target, kind }) =>
        this.onward.distance(target) +
        (kind === 'effect' ? 1 : 0) +
        (target.rule === last.target.rule ? 0 : 2) +
        (refrains(target) ? 0 : 2.5),
    );
    return goals[costs.indexOf(Math.min(...costs))];
  }
}
