// Makes a suite fit for a system that answers late. The search knows no latency, so its tests are retimed, and each goal
// is then measured again on the vector as it will be written.
import { lagOf } from '../../dfrs/latency';
import { signalsWith } from '../../dfrs/model';
import { Oracle } from '../../dfrs/oracle/oracle';
import { confirm } from '../../search/confirm';
import type { Program } from '../../search/program';
import type { Structure } from '../../search/structure';
import { Twin } from '../../search/twin';
import type { Goal } from '../goals';
import type { Draft, Ledger } from '../ledger';
import type { Replay } from '../replay';
import { endingAt, Retiming, type Pace } from './retiming';
import { Showing } from './showing';

/** By signal: the longest latency of an output that it bears on, and at least the latency that all outputs have. */
function lagsBehind(structure: Structure): number[] {
  const { dfrs, writers, reads, mentions, listeners } = structure;
  const lags = dfrs.signals.map(() => 0);
  const [seen, heard] = [new Set<number>(), new Set<number>()];
  const lagging = [...dfrs.signals.entries()].filter(([, signal]) => lagOf(signal) > 0);
  for (const [output, signal] of lagging.sort(([, a], [, b]) => lagOf(b) - lagOf(a))) {
    for (const open = [...writers[output]]; open.length > 0;) {
      const rule = open.pop()!;
      if (seen.size === seen.add(rule).size) continue;
      const sources = reads[rule].filter((source) => lags[source] === 0);
      for (const source of sources) lags[source] = lagOf(signal);
      // A rule that hears the same event may use it up.
      const rivals = mentions[rule].flatMap((event) => (heard.size < heard.add(event).size ? listeners[event] : []));
      for (const next of [...sources.flatMap((source) => writers[source]), ...rivals]) open.push(next);
    }
  }
  const shared = signalsWith('output', dfrs).reduce(
    (least, own) => Math.min(least, lagOf(dfrs.signals[own])),
    Infinity,
  );
  return lags.map((lag) => Math.max(lag, shared));
}

class Allowance {
  readonly drafts: Draft[] = [];
  /** The goals that the search covered and no retimed test shows yet, with the test that did. */
  readonly hidden = new Map<Goal, Draft>();
  /** The goals whose own test has had its turn. */
  private readonly missed = new Set<Goal>();
  private readonly byGroup: Map<number, Goal[]>;
  private readonly lags: readonly number[];
  private readonly longest: number;
  private readonly retiming: Retiming;
  private readonly showing: Showing;
  private readonly oracle: Oracle;
  private readonly twin: Twin;

  constructor(
    private readonly program: Program,
    drafts: readonly Draft[],
    private readonly replay: Replay,
  ) {
    const { structure } = program;
    for (const draft of drafts) for (const { goal } of draft.showings) this.hidden.set(goal, draft);
    const targets = [...this.hidden.keys()].map((goal) => goal.target);
    this.byGroup = Map.groupBy(this.hidden.keys(), (goal) => this.groupOf(goal));
    this.lags = lagsBehind(structure);
    this.longest = structure.dfrs.signals.reduce((most, signal) => Math.max(most, lagOf(signal)), 0);
    this.retiming = new Retiming(program);
    this.showing = new Showing(program, targets);
    this.oracle = new Oracle(structure.dfrs);
    this.twin = new Twin(program, () => undefined);
    this.twin.advance(0);
  }

  /** Adds a test, retimed, if it shows one of the goals that it had. It may then show those of their neighbours too. */
  keep(draft: Draft, pace: Pace): void {
    const moved = draft.stimuli.flatMap(({ inputs }) => [...inputs.keys()]);
    const lag = moved.reduce((most, input) => Math.max(most, this.lags[input]), 0);
    const retimed = this.retiming.retimed(draft.stimuli, lag, this.longest, pace);
    const { stop } = this.oracle.follow(retimed);
    const stimuli = stop ? endingAt(retimed, stop.tick - 1) : retimed;
    // The old showings only say which columns the vector needs.
    const vector = this.replay.vectorOf({
      ...draft,
      stimuli,
      showings: draft.showings.map((own) => ({ ...own, tick: 0 })),
    });
    const shownOf = (goals: readonly Goal[]): Draft['showings'] =>
      goals.flatMap((goal) => {
        const sighting = this.hidden.has(goal) && this.showing.sightingOf(goal.target, stimuli, vector);
        return sighting ? { ...sighting, goal } : [];
      });
    const own = new Set(draft.showings.map(({ goal }) => goal));
    const shown = shownOf([...own]);
    for (const goal of own) this.missed.add(goal);
    if (shown.length === 0 && !draft.title) return;
    const groups = new Set([...own].map((goal) => this.groupOf(goal)));
    const neighbours = [...groups].flatMap((group) => this.byGroup.get(group)!);
    const showings = [...shown, ...shownOf(neighbours.filter((goal) => !own.has(goal) && this.missed.has(goal)))];
    for (const { goal } of showings) this.hidden.delete(goal);
    const aims = draft.aims.filter((goal) => !this.hidden.has(goal));
    const needed = showings.reduce((latest, { tick }) => Math.max(latest, tick), 0);
    const steps = stimuli.filter(({ tick }) => tick <= needed);
    const next = stimuli.find(({ tick }) => tick > needed);
    // A system with the fault may show it late too.
    const end = Math.min(needed + this.longest, next ? next.tick - Math.sign(next.inputs.size) : needed);
    this.drafts.push({
      ...draft,
      stimuli: draft.title ? stimuli : endingAt(steps, end),
      aims: aims.length > 0 || draft.aims.length === 0 ? aims : [shown[0].goal],
      showings,
    });
  }

  /** Tries a test of its own for a goal: the steps that it needs, and no others. */
  recover(goal: Goal, draft: Draft): void {
    const showing = draft.showings.find((own) => own.goal === goal)!;
    const lead = endingAt(draft.stimuli, showing.tick);
    const plan = this.showing.early.has(goal.target) ? undefined : confirm(this.twin, goal.target, lead.slice(1));
    const stimuli = plan ? endingAt(plan.stimuli, plan.sighting.tick) : lead;
    for (const pace of ['faithful', 'soonest'] as const)
      if (this.hidden.has(goal)) this.keep({ stimuli, aims: [goal], showings: [showing] }, pace);
  }

  private groupOf({ target }: Goal): number {
    return this.program.structure.groupOf[target.rule];
  }
}

/** Replaces the ledger's tests, if some output has a latency. Gives the goals that the latency hides. */
export function allowLatency(program: Program, { drafts }: Ledger, replay: Replay): ReadonlySet<Goal> {
  if (drafts.length === 0 || !program.structure.dfrs.signals.some(lagOf)) return new Set();
  const allowance = new Allowance(program, drafts, replay);
  for (const draft of drafts) allowance.keep(draft, 'faithful');
  for (const [goal, draft] of allowance.hidden) if (!draft.title) allowance.recover(goal, draft);
  drafts.length = 0;
  for (const draft of allowance.drafts) drafts.push(draft);
  return new Set(allowance.hidden.keys());
}
