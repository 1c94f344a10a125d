// Goal-directed generation: plans tests for the goals group by group, then proves or searches for those that are left.
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import { isContradiction } from '../search/cases';
import { confirm } from '../search/confirm';
import { formulaOf } from '../search/formula';
import { Program } from '../search/program';
import { Pursuit, type Effort } from '../search/pursuit';
import { seeded } from '../search/random';
import { SliceSearch } from '../search/slice-search';
import { Structure } from '../search/structure';
import type { Plan } from '../search/target';
import { Twin, type FaultListener, type TwinMark } from '../search/twin';
import { Drafting } from './drafting';
import { narrowestWays, type Goal, type Goals } from './goals';
import type { Ledger } from './ledger';

export interface CoverOptions {
  readonly seed: number;
  /** Multiplies every limit on work. */
  readonly budget: number;
  readonly onFault: FaultListener;
}

/** A test goes on for this many steps after its first goal, or for as many as it took to get there. */
const SHORT_TEST = 16;
/** How many goals are weighed for the next step of a test, and how many may fail before it ends. */
const WINDOW = 80;
const MOST_MISSES = 4;
/** How many states that tests have reached are searched from, beside the start. */
const MOST_LEADS = 3;

class Covering {
  readonly drafting: Drafting;
  private readonly onward: Pursuit;
  /** Stays at the start, to plan new tests while one is still open. */
  private readonly scout: Twin;
  private readonly afresh: Pursuit;
  private readonly unstarted: TwinMark;
  private readonly search: SliceSearch;
  private readonly effort: Effort;
  private limit = 0;

  constructor(
    private readonly program: Program,
    twin: Twin,
    private readonly ledger: Ledger,
    { observed }: Goals,
    { seed, budget, onFault }: CoverOptions,
  ) {
    const ways = new Map<number, ReturnType<typeof narrowestWays>>();
    const edgesOf = (rule: number): ReturnType<typeof narrowestWays> => ways.get(rule) ?? ways.set(rule, narrowestWays(program.structure.dfrs, rule)).get(rule)!;
    const random = seeded(seed);
    this.drafting = new Drafting(twin, ledger);
    this.scout = new Twin(program, onFault);
    this.unstarted = this.scout.mark();
    this.scout.advance(0);
    this.onward = new Pursuit(twin, edgesOf, random);
    this.afresh = new Pursuit(this.scout, edgesOf, random);
    this.search = new SliceSearch(program.structure, observed, budget, () => ledger.drafts.map((draft) => draft.stimuli));
    this.effort = { attempts: Math.ceil(6 * budget), patience: Math.ceil(24 * budget), ticks: 300_000 * budget };
  }

  /** Plans for the goals of one group. Returns those for which it found no plan. */
  plan(goals: readonly Goal[]): Goal[] {
    const { drafting, ledger } = this;
    const failed: Goal[] = [];
    const missed = new Set<Goal>();
    let open = [...goals];
    while ((open = [...open.slice(0, 2 * WINDOW).filter((goal) => ledger.isOpen(goal) && goal !== failed.at(-1)), ...open.slice(2 * WINDOW)]).length > 0) {
      const { aims, stimuli } = drafting.draft;
      const candidates = open.slice(0, WINDOW).filter((goal) => ledger.isOpen(goal) && !missed.has(goal));
      if (aims.length > 0 && stimuli.length < this.limit && candidates.length > 0 && missed.size < MOST_MISSES) {
        const goal = this.nearest(candidates, aims.at(-1)!);
        const plan = this.onward.plan(goal.target, { ...this.effort, attempts: 2, patience: 6 });
        if (plan && stimuli.length + plan.stimuli.length <= this.limit + 2) drafting.extend(goal, plan);
        else missed.add(goal);
        continue;
      }
      const goal = this.first(open);
      const plan = this.from(drafting.early.has(goal) ? undefined : [], () => this.afresh.plan(goal.target, this.effort));
      if (plan) {
        this.begin(goal, plan);
        missed.clear();
      } else {
        failed.push(goal);
        missed.delete(goal);
      }
    }
    if (drafting.draft.aims.length > 0) drafting.close();
    return failed;
  }

  /** Proves a goal impossible, or finds a test for it by the slower means. */
  settle(goal: Goal): void {
    const { search, ledger, drafting, scout } = this;
    const { target } = goal;
    const proof = search.refute(target);
    if (proof) return ledger.refute(goal, proof);
    for (const lead of [drafting.early.has(goal) ? undefined : [], ...this.leadsTo(goal)]) {
      const plan = this.from(lead, () => {
        const planned = lead?.length ? this.afresh.plan(target, this.effort) : undefined;
        for (const proposal of planned ? [] : search.propose(target, lead)) {
          const confirmed = confirm(scout, target, proposal);
          if (confirmed) return confirmed;
        }
        return planned;
      });
      if (!plan) continue;
      this.begin(goal, plan, lead);
      return drafting.close();
    }
  }

  private first(open: readonly Goal[]): Goal {
    return open.find((goal) => goal.target.rule === open[0].target.rule && !goal.implied) ?? open[0];
  }

  private begin(goal: Goal, plan: Plan, lead: readonly Stimulus[] = []): void {
    if (this.drafting.draft.aims.length > 0) this.drafting.close();
    if (this.ledger.isOpen(goal)) this.drafting.extend(goal, plan, lead);
    const { length } = this.drafting.draft.stimuli;
    this.limit = length + Math.max(SHORT_TEST, length);
  }

  /** Runs `work` with the scout after some stimuli, or with none given, before tick 0. */
  private from<T>(lead: readonly Stimulus[] | undefined, work: () => T): T {
    const { scout } = this;
    const mark = scout.mark();
    if (lead) scout.play(lead);
    else scout.restore(this.unstarted);
    const result = work();
    if (lead) scout.restore(mark);
    else scout.advance(0);
    return result;
  }

  private nearest(goals: readonly Goal[], last: Goal): Goal {
    const added = this.program.rules.length;
    // Within a requirement, what keeps it from acting comes first: that leaves the state as it is.
    const costs = goals.map(({ target, implied }) => this.onward.distance(target) + (implied ? 50 : 0) + (target.rule === last.target.rule ? 0 : 2) + (target.variant?.index === added ? 0 : 1.5));
    return goals[costs.indexOf(Math.min(...costs))];
  }

  /** The beginnings of tests, up to just before they show something of this goal's rule, or else of the rules near it. */
  private leadsTo({ target }: Goal): Stimulus[][] {
    const { groupOf } = this.program.structure;
    const near = this.ledger.drafts.flatMap((draft) => draft.showings.filter(({ goal, tick }) => tick > 1 && groupOf[goal.target.rule] === groupOf[target.rule]).map((showing) => ({ draft, showing })));
    const gap = ({ showing }: (typeof near)[number]): number => Math.abs(showing.goal.target.rule - target.rule);
    const leads = new Map<string, Stimulus[]>();
    for (const { draft, showing } of near.sort((a, b) => gap(a) - gap(b))) {
      const tick = showing.goal.target.rule === target.rule ? showing.tick - 1 : showing.tick;
      const lead = draft.stimuli.filter((stimulus) => stimulus.tick <= tick);
      leads.set(`${showing.goal.target.rule} ${showing.goal.kind}`, lead.at(-1)!.tick === tick ? lead : [...lead, { tick, inputs: NO_INPUTS }]);
      if (leads.size === MOST_LEADS) break;
    }
    return [...leads.values()];
  }
}

/** Fills the ledger with tests and proofs. Goals that it leaves open are unknown. */
export function cover(goals: Goals, ledger: Ledger, options: CoverOptions): void {
  const { dfrs } = goals;
  const structure = new Structure(dfrs);
  const program = new Program(structure, goals.observed);
  if (new Twin(program, options.onFault).advance(0)) {
    for (const goal of ledger.goals) ledger.refute(goal, 'start');
    return;
  }
  for (const goal of ledger.goals) {
    if (isContradiction(formulaOf(goal.target.trigger, dfrs, { weak: true }), dfrs)) ledger.refute(goal, 'condition');
  }
  const covering = new Covering(program, new Twin(program, options.onFault), ledger, goals, options);
  if (dfrs.signals.length > 40) covering.drafting.close();
  const byGroup = structure.groups.map((): Goal[] => []);
  for (const goal of ledger.goals) byGroup[structure.groupOf[goal.target.rule]].push(goal);
  for (const goal of byGroup.flatMap((own) => covering.plan(own))) if (ledger.isOpen(goal)) covering.settle(goal);
  covering.drafting.close();
}
