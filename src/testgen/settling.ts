// The slower means, for the goals that no quick plan meets: proofs, and searches that look further.
import { upTo, type Stimulus } from '../dfrs/run';
import { confirm } from '../search/confirm';
import type { Program } from '../search/program';
import type { SliceSearch } from '../search/slice-search';
import type { Leg } from '../search/symbolic/legs';
import type { Plan, Target } from '../search/target';
import type { Covering, Lead } from './covering';
import type { Goal } from './goals';
import type { Draft, Ledger, Proof } from './ledger';

/** A way to settle a goal. True if it does. */
type Means = (goal: Goal) => boolean;
/** Plans with the scout, which is after the lead. */
type Finder = (goal: Goal, lead: Lead) => Plan | undefined;

/** Of the slices on which induction is tried. */
const RADII = [0, 2, Infinity];
/** How many states that tests have reached are searched from, beside the start. */
const MOST_LEADS = 3;
/** Random steps from each of those, for each attempt that a plan gets. */
const WANDERING = 50;
/** How many rules all second tries together may judge, at a budget of 1. It bounds documents where one tick wakes all. */
const RETRY_WORK = 20_000_000;
const RETRY_WORK_A_RULE = 20_000;

export class Settling {
  private retryWork: number;

  constructor(
    private readonly program: Program,
    private readonly ledger: Ledger,
    private readonly search: SliceSearch,
    private readonly covering: Covering,
    budget: number,
  ) {
    this.retryWork = (RETRY_WORK + RETRY_WORK_A_RULE * program.structure.size) * budget;
  }

  /** Proves goals impossible, or finds tests for them, by the slower means. All goals get one means before any gets the next. */
  settle(goals: readonly Goal[]): void {
    const { search, ledger } = this;
    search.expect(goals.map(({ target }) => target));
    const inert =
      (radius: number, modesOnly?: boolean): Means =>
      (goal) =>
        !ledger.early.has(goal) && search.isInert(goal.target, radius, modesOnly) && this.refuted(goal, 'induction');
    const planned: Finder = ({ target }) => this.covering.afresh.plan(target, this.covering.effort);
    const wandered: Finder = ({ target }) =>
      this.confirmed(target, [
        this.covering.afresh.wander(target, search.rulesNear(target), WANDERING * this.covering.effort.attempts),
      ]);
    const proposed: Finder = ({ target }, lead) => this.confirmed(target, search.propose(target, lead ?? []));
    const atStart =
      (find: Finder): Means =>
      (goal) =>
        this.retry(goal, [this.covering.startFor(goal)], find);
    const inTests =
      (find: Finder): Means =>
      (goal) =>
        this.retry(goal, this.leadsTo(goal), find);
    const cheapestFirst: Means[] = [
      (goal) => this.explore(goal, false),
      atStart(wandered),
      (goal) => !search.explorations.hasWitness(goal.target) && inert(0, true)(goal),
      atStart(planned),
      atStart(({ target }) => this.confirmed(target, [this.covering.afresh.race(target, this.covering.quick)])),
      (goal) => search.explorations.hasWitness(goal.target) && inTests(planned)(goal),
      ...RADII.map((radius) => inert(radius)),
      (goal) => !search.explorations.hasWitness(goal.target) && inTests(planned)(goal),
      (goal) => this.explore(goal, true),
      (goal) => this.retry(goal, search.leadsTo(goal.target, MOST_LEADS), planned),
      (goal) => search.staysHidden(goal.target) && this.refuted(goal, 'induction'),
      inTests(wandered),
      atStart(proposed),
      inTests(proposed),
    ];
    for (const settles of cheapestFirst) {
      for (const goal of goals) {
        if (ledger.isOpen(goal) && !settles(goal) && this.isSpoilt(goal)) ledger.discard(goal);
        this.covering.endTest();
      }
    }
  }

  private isSpoilt({ target }: Goal): boolean {
    return [this.covering.scout, this.covering.drafting.twin].some(({ spoilt }) => spoilt.has(target));
  }

  private confirmed(target: Target, proposals: Iterable<Stimulus[] | undefined>): Plan | undefined {
    for (const proposal of proposals) {
      const plan = proposal && confirm(this.covering.scout, target, proposal);
      if (plan) return plan;
    }
    return undefined;
  }

  private explore(goal: Goal, thorough: boolean): boolean {
    const { target } = goal;
    const retraced = (legs: readonly Leg[]): Plan | undefined =>
      this.confirmed(target, [this.covering.afresh.retrace(target, legs, this.covering.quick)]);
    for (const verdict of this.search.explorations.verdictsOn(target, this.ledger.early.has(goal), thorough)) {
      if (verdict === 'impossible') return this.refuted(goal, 'exploration');
      if (
        verdict !== 'unknown' &&
        verdict.some((legs) => this.covering.begin(goal, this.covering.startFor(goal), () => retraced(legs)))
      )
        return true;
      if (this.isSpoilt(goal)) break;
    }
    return false;
  }

  private retry(goal: Goal, leads: readonly Lead[], find: Finder): boolean {
    const { model } = this.covering.scout;
    return leads.some((lead) => {
      const before = model.judged;
      const begun = this.retryWork > 0 && this.covering.begin(goal, lead, () => find(goal, lead));
      this.retryWork -= model.judged - before;
      return begun;
    });
  }

  /** The cheapest proof, which costs less than a plan that fails. */
  sift(goal: Goal): void {
    const [verdict] = this.search.explorations.verdictsOn(goal.target, this.ledger.early.has(goal), false);
    if (verdict === 'impossible') this.refuted(goal, 'exploration');
  }

  private refuted(goal: Goal, proof: Proof): true {
    this.ledger.refute(goal, proof);
    return true;
  }

  /** The beginnings of tests, up to just before they show something of this goal's rule, or else to a rule near it. */
  private leadsTo({ target: { rule } }: Goal): Stimulus[][] {
    const { groupOf } = this.program.structure;
    const near = draftsNear(this.program, this.ledger, rule).flatMap(({ stimuli, showings }) =>
      showings.flatMap(({ goal: { target }, tick }) =>
        tick > 1 && groupOf[target.rule] === groupOf[rule]
          ? [{ stimuli, other: target.rule, tick: tick - Number(target.rule === rule) }]
          : [],
      ),
    );
    const leads = new Map<number, Stimulus[]>();
    for (const { stimuli, other, tick } of near.sort((a, b) => Math.abs(a.other - rule) - Math.abs(b.other - rule))) {
      if (leads.size === MOST_LEADS) break;
      leads.set(other, upTo(stimuli, tick));
    }
    return [...leads.values()];
  }
}

export function draftsNear({ structure: { groupOf } }: Program, { drafts }: Ledger, rule: number): Draft[] {
  return drafts.filter(({ aims }) => aims.some(({ target }) => groupOf[target.rule] === groupOf[rule]));
}
