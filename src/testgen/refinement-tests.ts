// Tests of timed requirements as counterexamples in CSP: one purpose for each goal, all checked in one exploration.
import { MultiMap } from '../collections/multimap';
import type { Script } from '../csp/process';
import { Refinement, Search, type Edge, type Pair } from '../csp/refinement';
import { Semantics } from '../csp/semantics';
import type { Aim } from '../csp/translation/reactive';
import { partsOf, scriptOf, type Part } from '../csp/translation/requirements';
import { restAt, stimuliOf } from '../csp/translation/runs';
import type { Dfrs } from '../dfrs/model';
import { nameOf } from '../dfrs/print';
import { confirm } from '../search/confirm';
import type { Program } from '../search/program';
import { Twin, type FaultListener } from '../search/twin';
import { worthSeeking } from './cover';
import { Drafting } from './drafting';
import { goalsOf, type Coverage, type Goal, type Goals } from './goals';
import type { Ledger } from './ledger';

/** The explorations of a part, in order: how many inputs may change in a tick, and whether only novel states are entered. */
const PASSES = [
  { changes: 1, novel: true },
  { changes: 2, novel: true },
  { changes: 1, novel: false },
  { changes: 3, novel: false },
] as const;
/** Work in each of those, and for each search onward from a counterexample, at a budget of 1. A large part gets less, as its ticks cost more. */
const WORK = 400_000;
const ONWARD_WORK = 6000;
const TYPICAL_RULES = 20;
/** In each pass: how many counterexamples are tried for a goal, how many of them are taken further, and how many faults are replayed. */
const MOST_TRIES = 24;
const MOST_ONWARD = 3;
const MOST_FAULTS = 200;

/** A rule's `effect` and `fires` goals share one aim. */
function aimsOf({ goals, dfrs }: Goals): Map<Goal, Aim> {
  const aims = new Map<Goal, Aim>();
  let number = 0;
  for (const goal of goals) {
    const { kind, target, shows, fallbackFor } = goal;
    const text = `${nameOf(dfrs.rules[target.rule])} ${kind === 'condition' ? shows : 'fires'}`;
    const trigger = kind === 'condition' ? target.trigger : undefined;
    aims.set(
      goal,
      kind === 'fires' ? aims.get(fallbackFor![0])! : { number: ++number, rule: target.rule, trigger, text },
    );
  }
  return aims;
}

/** The processes that `refine` checks. */
export function scriptFor(dfrs: Dfrs, coverage: Coverage): Script {
  const goals = goalsOf(dfrs, coverage);
  return scriptOf(dfrs, partsOf(goals.dfrs, [...new Set(aimsOf(goals).values())]));
}

class PartSearch {
  private readonly graphs = new Map<number, Refinement>();
  private readonly semantics: Semantics;
  private readonly budget: number;

  constructor(
    private readonly part: Part,
    budget: number,
  ) {
    this.semantics = new Semantics(part.definitions);
    this.budget = budget * Math.min(1, Math.sqrt(TYPICAL_RULES / part.process.dfrs.rules.length));
  }

  /** `tryOut` hears of each run that meets an aim which is `wanted`, and of runs that go on from it while it is. */
  explore(
    { changes, novel }: (typeof PASSES)[number],
    wanted: (aim: number) => boolean,
    tryOut: (path: readonly Edge[], aim?: number) => void,
  ): void {
    const { part } = this;
    const refinement = this.graphFor(changes);
    const offered = new Map<number, number>();
    const isNew = this.admission(novel);
    const search = new Search(refinement, (edge, to) => {
      const rest = restAt(part, to);
      if (!rest && offered.set(0, (offered.get(0) ?? 0) + 1).get(0)! <= MOST_FAULTS) tryOut(search.pathTo(edge));
      const sought = rest?.aims.filter((aim) => wanted(aim) && (offered.get(aim) ?? 0) < MOST_TRIES) ?? [];
      for (const aim of sought) offered.set(aim, (offered.get(aim) ?? 0) + 1);
      return isNew(edge, to) || sought.length > 0;
    });
    const tried = new MultiMap<number, Edge>();
    let seen = 0;
    const tryNew = (): boolean => {
      for (const edge of search.counterexamples.slice(seen)) {
        const aim = edge.events[0].values[0] as number;
        if (!wanted(aim) || (tried.get(aim)?.length ?? 0) >= 4 * MOST_TRIES) continue;
        tried.add(aim, edge);
        tryOut(search.pathTo(edge), aim);
      }
      seen = search.counterexamples.length;
      return !part.process.aims.some(({ number }) => wanted(number));
    };
    search.run(WORK * this.budget, tryNew);
    tryNew();
    // An effect that no output shows at once may show a few ticks later.
    for (const [aim, edges] of tried) {
      for (const { from } of edges.filter((_, at) => at % Math.ceil(edges.length / MOST_ONWARD) === 0)) {
        const lead = search.pathTo({ from, events: [] });
        const admits = this.admission(true);
        const onward: Search = new Search(
          this.graphFor(changes),
          (edge, to) => admits(edge, to) && (tryOut([...lead, ...onward.pathTo(edge)], aim), true),
          from,
        );
        let visits = 0;
        if (wanted(aim)) onward.run(ONWARD_WORK * this.budget, () => !wanted(aim) || ++visits > 30 * this.budget);
      }
    }
  }

  private graphFor(changes: number): Refinement {
    const { part, graphs } = this;
    const { settled, fault } = part.events;
    const assertion = part.assertion(
      part.process.aims.map(({ number }) => number),
      changes,
    );
    if (!graphs.has(changes))
      graphs.set(
        changes,
        new Refinement(this.semantics, assertion, {
          pauses: ({ channel }) => channel === settled || channel === fault,
        }),
      );
    return graphs.get(changes)!;
  }

  /** Lets a state in if it is new as a whole or, for a `novel` search, if some two of its features have not met before. */
  private admission(novel: boolean): (edge: Edge, to: Pair) => boolean {
    const seen = new Set<string>();
    return ({ from }, to) => {
      const [before, features = []] = [from, to].map((pair) => restAt(this.part, pair)?.features);
      const { size } = seen;
      if (!novel && features.length > 0) seen.add(features.join());
      for (const [at, changed] of novel ? features.entries() : []) {
        if (changed === before?.[at]) continue;
        features.forEach((other, index) => seen.add(index < at ? `${other} ${changed}` : `${changed} ${other}`));
      }
      return seen.size > size;
    };
  }
}

/** Fills the ledger with tests. It proves no more than contradictions, so other goals that it does not meet are unknown. */
export function refine(program: Program, ledger: Ledger, goals: Goals, budget: number, onFault: FaultListener): void {
  const aims = aimsOf(goals);
  const goalsAt = MultiMap.of(goals.goals, (goal) => aims.get(goal)!.number);
  const parts = partsOf(goals.dfrs, [...new Set(aims.values())]);
  const meetOpen = (): void => {
    if (worthSeeking(program, ledger, onFault).length === 0) return;
    const drafting = new Drafting(new Twin(program, onFault), ledger);
    const scout = new Twin(program, onFault);
    scout.advance(0);
    const started = scout.mark();
    const openAt = (aim: number): Goal | undefined => goalsAt.get(aim)!.find((goal) => ledger.isOpen(goal));
    for (const part of parts) {
      const tryOut = (path: readonly Edge[], aim?: number): void => {
        const [goal, stimuli] = [aim === undefined ? undefined : openAt(aim), stimuliOf(part, path)];
        if (aim === undefined) scout.play(stimuli);
        const plan = goal && stimuli.length > 0 ? confirm(scout, goal.target, stimuli) : undefined;
        scout.restore(started);
        if (!plan) return;
        drafting.extend(goal!, plan);
        drafting.close();
      };
      const search = new PartSearch(part, budget);
      for (const pass of PASSES) {
        const wanted = (aim: number): boolean => openAt(aim) !== undefined;
        if (part.process.aims.some(({ number }) => wanted(number))) search.explore(pass, wanted, tryOut);
      }
    }
    drafting.close();
  };
  meetOpen();
  ledger.fallBack();
  meetOpen();
}
