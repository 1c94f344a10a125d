// Builds one test after another from plans, and lets each new stretch meet every open goal that it can.
import { MultiMap } from '../collections/multimap';
import type { Dfrs } from '../dfrs/model';
import type { Oracle, Outlook } from '../dfrs/oracle/oracle';
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import { ANY_MODE, type Dispatch } from '../search/dispatch';
import { probesOn, type Probe } from '../search/machine';
import type { Plan, Sighting } from '../search/target';
import type { Twin, TwinMark } from '../search/twin';
import type { Goal } from './goals';
import { isSharp, Killing } from './killing';
import type { Draft, Ledger } from './ledger';
import { reportStop } from './races';

/** A tick at which a goal's trigger was true. */
interface Hit {
  readonly goal: Goal;
  readonly tick: number;
  /** Set on a mutant's first hit in a whole test: its last. Run from the one past the other, it is as if run from tick 0. */
  readonly last?: number;
}

/** A trigger can stay true for long, and in a short stretch its first few ticks tell all that the others would. */
const FEW_HITS = 4;
/** Where every test wakes a goal's rule, so many tries by the way are enough. It still gets its own search. */
const MOST_TRIES = 12;
/** For how many variants a test runs on at its end, and for how many ticks in which something happens. */
const MOST_OUTWAITED = 4;
const MOST_WAKES = 30;
const START: Stimulus = { tick: 0, inputs: NO_INPUTS };

export class Drafting {
  draft: Draft = { stimuli: [START], aims: [], showings: [] };
  private readonly started: TwinMark;
  private readonly probes = new MultiMap<number, Probe & { readonly goal: Goal }>();
  /** By group. It is made anew once half of its goals are settled. */
  private readonly dispatches = new Map<number, Dispatch<Probe>>();
  private hits = new Map<Goal, number[]>();
  private readonly lastHits = new Map<Goal, number>();
  private killing?: Killing;
  private mostHits = FEW_HITS;
  private readonly tries = new Map<Goal, number>();
  /** Variants that differed, unseen, where the test ended for the time being. */
  private lingering: Hit[] = [];

  /** The twin is before tick 0, which must have no fault. What that tick alone shows goes to the first test, and the tests so far get what they show. */
  constructor(
    readonly twin: Twin,
    private readonly ledger: Ledger,
    private readonly oracle: Oracle,
  ) {
    const { program } = twin;
    for (const goal of ledger.openGoals) {
      const group = program.structure.groupOf[goal.target.rule];
      const probe = {
        goal,
        branch: program.compile(goal.target.trigger),
        hit: (tick: number): void => this.record(goal, tick),
      };
      this.probes.add(group, probe);
    }
    this.credit(ledger.drafts[0] ?? this.draft, [START], this.scan([START], new Set(this.probes.keys())));
    for (const { goal } of this.lingering.splice(0)) this.ledger.early.add(goal);
    this.started = twin.start();
    const { groupOf } = program.structure;
    for (const draft of ledger.drafts) {
      const focus = new Set(
        draft.title ? this.probes.keys() : draft.showings.map(({ goal }) => groupOf[goal.target.rule]),
      );
      if ([...focus].some((group) => this.probes.get(group)?.length))
        this.credit(draft, draft.stimuli, this.scan(draft.stimuli, focus));
      twin.restore(this.started);
    }
    this.lingering = [];
  }

  private get dfrs(): Dfrs {
    return this.twin.program.structure.dfrs;
  }

  /** Adds a plan that goes on from the end of the test, after some steps that lead up to it. False if some timing spoils it. */
  extend(goal: Goal, { stimuli, sighting: planned }: Plan, lead: readonly Stimulus[] = []): boolean {
    const { draft, ledger, twin } = this;
    const added = [...lead, ...stimuli].filter(({ tick }) => tick > 0);
    const whole = [...draft.stimuli, ...added];
    const sighting = this.verified(goal, whole, planned);
    if (!sighting) return false;
    const outlook = this.oracle.follow(whole);
    reportStop(outlook, whole, twin.onFault);
    if (outlook.stop || !isSharp(sighting, outlook, this.dfrs)) return false;
    ledger.cover(goal, draft, sighting);
    draft.aims.push(goal);
    for (const stimulus of added) draft.stimuli.push(stimulus);
    this.credit(draft, added, this.scan(added, new Set([twin.program.structure.groupOf[goal.target.rule]])), outlook);
    return true;
  }

  /** Ends the test, and begins the next. */
  close(): void {
    const { draft, twin, ledger, started } = this;
    twin.restore(started);
    const lingering = this.lingering.splice(0).filter(({ goal }) => ledger.isOpen(goal));
    if (lingering.length > 0) this.credit(draft, draft.stimuli, lingering);
    twin.restore(started);
    this.outwait(this.lingering.splice(0));
    if (draft.showings.length > 0) ledger.drafts.push(draft);
    this.draft = { stimuli: [START], aims: [], showings: [] };
  }

  /** Lets the test run on where a variant still has a write waiting that the model has not, or the other way round. */
  private outwait(hits: readonly Hit[]): void {
    const { draft, twin, ledger, oracle, started } = this;
    const waits = (): boolean => [...twin.differing].some((slot) => twin.program.waits.has(slot));
    const latest = new Map(twin.program.waits.size > 0 ? hits.map((hit) => [hit.goal, hit]) : []);
    for (const { goal, tick } of [...latest.values()].slice(0, MOST_OUTWAITED)) {
      if (!ledger.isOpen(goal) || draft.aims.length === 0) continue;
      twin.play(draft.stimuli, tick - 1);
      twin.aim(goal.target);
      let sound = !twin.play(draft.stimuli);
      for (
        let wakes = 0;
        sound && wakes < MOST_WAKES && !twin.sighting && waits() && twin.nextTick() < Infinity;
        wakes++
      )
        sound = !twin.advance(twin.nextTick());
      const { sighting } = twin;
      twin.restore(started);
      twin.aim();
      if (!sighting) continue;
      const last = sighting.tick > draft.stimuli.at(-1)!.tick ? [{ tick: sighting.tick, inputs: NO_INPUTS }] : [];
      const outlook = oracle.follow([...draft.stimuli, ...last]);
      const shown = this.verified(goal, [...draft.stimuli, ...last], sighting);
      if (outlook.stop || !shown || !isSharp(shown, outlook, this.dfrs)) continue;
      draft.stimuli.push(...last);
      ledger.cover(goal, draft, shown);
    }
  }

  /** For a mutant, where the whole test shows it. */
  private verified(goal: Goal, stimuli: readonly Stimulus[], sighting: Sighting | undefined): Sighting | undefined {
    if (!sighting || !goal.target.isMutant) return sighting;
    return (this.killing ??= new Killing(this.twin.program)).sightingOf(
      goal.target,
      stimuli,
      this.ledger.early.has(goal),
    );
  }

  private isWorthTrying(goal: Goal): boolean {
    const { groupOf } = this.twin.program.structure;
    const isAimed = (): boolean =>
      this.draft.aims.some(({ target }) => groupOf[target.rule] === groupOf[goal.target.rule]);
    return this.ledger.isOpen(goal) && ((this.tries.get(goal) ?? 0) < MOST_TRIES || isAimed());
  }

  private dispatchOf(group: number): Dispatch<Probe> {
    const { probes, dispatches } = this;
    if (!dispatches.has(group) || probes.get(group)!.length * 2 < dispatches.get(group)!.at(ANY_MODE).length)
      dispatches.set(group, probesOn(this.twin.program, group, probes.get(group)!));
    return dispatches.get(group)!;
  }

  private record(goal: Goal, tick: number): void {
    if (!this.ledger.isOpen(goal)) return;
    const ticks = this.hits.get(goal);
    this.lastHits.set(goal, tick);
    if (!ticks) this.hits.set(goal, [tick]);
    else if (ticks.length < this.mostHits && ticks.at(-1) !== tick) ticks.push(tick);
  }

  /** Where the stimuli make triggers true, in the groups that the test is about or makes fire. The twin stays as it is. */
  private scan(stimuli: readonly Stimulus[], focus: Set<number>): Hit[] {
    const { twin, ledger, probes } = this;
    const { model, program } = twin;
    const { groupOf } = program.structure;
    const mark = twin.mark();
    twin.isSolo = true;
    twin.play(stimuli, undefined, () => model.fired.some((rule) => !focus.add(groupOf[rule])));
    twin.restore(mark);
    for (const group of focus) probes.set(group, probes.get(group)?.filter(({ goal }) => ledger.isOpen(goal)) ?? []);
    const watched = [...focus].filter((group) => probes.get(group)!.some(({ goal }) => this.isWorthTrying(goal)));
    this.hits = new Map();
    this.mostHits = Math.max(FEW_HITS, stimuli.length / 4);
    model.probes = new Map(watched.map((group) => [group, this.dispatchOf(group)]));
    model.stir(watched);
    if (watched.length > 0) twin.play(stimuli);
    model.probes = undefined;
    twin.isSolo = false;
    twin.restore(mark);
    return [...this.hits].flatMap(([goal, ticks]): Hit[] =>
      goal.target.isMutant && twin.tick <= 0 && !this.ledger.early.has(goal)
        ? [{ goal, tick: ticks[0], last: this.lastHits.get(goal) }]
        : ticks.map((tick) => ({ goal, tick })),
    );
  }

  /** Runs each variant from its hit until it shows or agrees again. The twin ends after the last stimulus. */
  private credit(draft: Draft, stimuli: readonly Stimulus[], hits: readonly Hit[], known?: Outlook): void {
    const { twin, ledger } = this;
    const isStart = twin.tick < 0;
    let outlook = known;
    for (const hit of hits.toSorted((a, b) => a.tick - b.tick)) {
      const { goal, tick, last } = hit;
      if (!this.isWorthTrying(goal)) continue;
      twin.play(stimuli, tick - 1);
      const follow = (): { sighting?: Sighting; lingers: boolean; spoilt: boolean } => {
        twin.aim(goal.target);
        const spoilt =
          twin.play(stimuli, undefined, () => twin.differing.size === 0 && twin.tick >= (last ?? 0)) !== undefined;
        return { sighting: twin.sighting, lingers: !spoilt && twin.differing.size > 0, spoilt };
      };
      const mark = twin.mark();
      const near = twin.narrowed(goal.target.rule, follow, isStart ? twin.model.isBusy : undefined)?.result;
      const { sighting: seen, lingers, spoilt } = near && (isStart || !near.sighting) ? near : follow();
      const sighting = last === undefined ? this.verified(goal, draft.stimuli, seen) : seen;
      if (sighting && isSharp(sighting, (outlook ??= this.oracle.follow(draft.stimuli)), this.dfrs))
        ledger.cover(goal, draft, sighting);
      else if (lingers) this.lingering.push({ goal, tick });
      else if (spoilt && twin.tick === 0 && goal.target.isMutant) ledger.discard(goal);
      if (near && !draft.title) this.tries.set(goal, (this.tries.get(goal) ?? 0) + 1);
      twin.restore(mark);
      twin.aim();
    }
    twin.play(stimuli);
  }
}
