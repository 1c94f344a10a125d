// Picks a few counterexamples that together meet every goal that any can.
import { Search, type Edge } from '../../csp/refinement';
import type { Routes } from '../../csp/routes';
import type { Purpose, UseCase } from '../../usecases/model';
import type { Exploration, ProcessModel } from './exploration';
import type { ScenarioGoal } from './goals';
import { runOf, type Harvest, type Run } from './harvest';

/** Work, at a budget of 1. Most use cases are explored whole within the first. */
const GLANCE = 20_000;
const NOVEL = 500_000;
const COMPLETION = 100_000;
/** For each of the two exhaustive passes, shared by all use cases. */
const THOROUGH = 2_000_000;

export class Covering {
  /** The roots whose scenarios have all been seen. */
  readonly exhausted = new Set<UseCase>();
  readonly covered = new Set<ScenarioGoal>();
  private readonly runs: Run[] = [];
  /** For goals that were met only where no way on to the end is known. */
  private readonly stuck = new Map<ScenarioGoal, Run>();

  /** `sampled` is the whole model if no input needs samples. */
  constructor(
    private readonly sampled: ProcessModel,
    private readonly whole: () => ProcessModel,
    private readonly harvest: Harvest,
    private readonly purpose: Purpose | undefined,
    private readonly budget: number,
  ) {}

  /** The runs, without those that add nothing. Each use case keeps its first, which is its plainest. */
  find(onProgress?: (done: number, total: number) => void): Run[] {
    const { sampled, purpose, budget } = this;
    const roots = sampled.rootsOf(purpose);
    const sampledOut = new Set<UseCase>();
    roots.forEach((root, index) => {
      if (this.survey(sampled.explore(root, purpose))) sampledOut.add(root);
      onProgress?.(index + 1, roots.length + 1);
    });
    for (const model of sampled.samples.size > 0 ? [() => sampled, this.whole] : [() => sampled]) {
      const needs = (root: UseCase): boolean =>
        !this.exhausted.has(root) && !(model() === sampled && sampledOut.has(root)) && this.openIn(root).length > 0;
      const waiting = roots.filter((root) => !this.exhausted.has(root) && this.openIn(root).length > 0).filter(needs);
      let left = THOROUGH * budget;
      waiting.forEach((root, index) => {
        if (needs(root))
          left -= this.exhaust(
            model().explore(root, purpose),
            Math.max(GLANCE * budget, left / (waiting.length - index)),
          );
      });
    }
    for (const [goal, run] of [...this.stuck].sort(([, a], [, b]) => b.choices.length - a.choices.length))
      if (!this.covered.has(goal)) this.keep(run);
    return this.needed();
  }

  private openIn(root: UseCase): ScenarioGoal[] {
    const goals = this.harvest.goals.within(root, this.sampled.useCases.reaches.get(root)!);
    return goals.filter((goal) => !this.covered.has(goal));
  }

  /** Whether it saw the whole graph. */
  private survey(exploration: Exploration): boolean {
    const { budget } = this;
    let search = new Search(exploration.refinement).run(GLANCE * budget);
    if (!search.isComplete && !this.hasAll(exploration)) {
      this.deepen(exploration, (search = exploration.novelSearch()), NOVEL * budget);
      this.complete(exploration);
    }
    this.draft(exploration, search);
    return search.isComplete;
  }

  /** Returns the work that it took. */
  private exhaust(exploration: Exploration, budget: number): number {
    const { semantics } = exploration.refinement;
    const [search, before] = [new Search(exploration.refinement), semantics.work];
    this.deepen(exploration, search, budget);
    this.draft(exploration, search);
    return semantics.work - before;
  }

  /** Goes on in ever longer stretches, until each open goal has a counterexample. */
  private deepen(exploration: Exploration, search: Search, budget: number): void {
    for (let [spent, stretch] = [0, GLANCE]; spent < budget; [spent, stretch] = [spent + stretch, 2 * stretch]) {
      if (search.run(Math.min(stretch, budget - spent)).isFinished || this.hasAll(exploration)) return;
    }
  }

  private hasAll(exploration: Exploration): boolean {
    const routes = exploration.routes();
    const found = routes && this.edgesByGoal(exploration, routes, true);
    return this.openIn(exploration.root).every((goal) => found?.has(goal));
  }

  /** The novel search may have dropped the pair behind a goal's edge, so each such edge gets a search of its own. */
  private complete(exploration: Exploration): void {
    const routes = exploration.routes();
    if (!routes) return;
    const { semantics } = exploration.refinement;
    const found = this.edgesByGoal(exploration, routes, true);
    const starts = [...this.edgesByGoal(exploration, routes, false)].flatMap(([goal, [edge]]) =>
      found.has(goal) ? [] : edge.to!,
    );
    const limit = semantics.work + NOVEL * this.budget;
    for (const start of new Set(starts)) {
      const search = exploration.novelSearch(start);
      if (semantics.work < limit) search.run(COMPLETION * this.budget, () => search.counterexamples.length > 0);
    }
  }

  private goalsOn(exploration: Exploration, edge: Edge): ScenarioGoal[] {
    const { goals } = this.harvest;
    const move = exploration.moveOf(edge);
    const own = move.escapes ? [] : goals.metBy(move);
    return (edge.to ? own : [goals.of(exploration.root), ...own]).filter((goal) => !this.covered.has(goal));
  }

  /** By open goal: its cheapest edges among those that lead on to a counterexample, or among the others. */
  private edgesByGoal(exploration: Exploration, routes: Routes, leading: boolean): Map<ScenarioGoal, Edge[]> {
    const found = new Map<ScenarioGoal, Edge[]>();
    for (const edge of routes.edges) {
      // A purpose can be met before any step, but that is no test.
      if (routes.leadsOn(edge.to) !== leading || (!edge.to && edge.from === exploration.refinement.start)) continue;
      for (const goal of this.goalsOn(exploration, edge)) {
        const known = found.get(goal);
        const gain = known ? routes.costThrough(known[0]) - routes.costThrough(edge) : 1;
        if (gain > 0) found.set(goal, [edge]);
        else if (gain === 0) known!.push(edge);
      }
    }
    return found;
  }

  private draft(exploration: Exploration, search: Search): void {
    const { root } = exploration;
    const routes = exploration.routes();
    if (search.isComplete && exploration.isExact) this.exhausted.add(root);
    if (!routes) return;
    const worth = (edge: Edge): number => this.goalsOn(exploration, edge).length;
    const runThrough = (edges: readonly Edge[]): Run => {
      const edge = edges.reduce((a, b) => (worth(b) > worth(a) ? b : a));
      return runOf(exploration, routes.through(edge, worth), this.purpose);
    };
    const found = this.edgesByGoal(exploration, routes, true);
    for (const goal of this.openIn(root))
      if (found.has(goal) && !this.covered.has(goal)) this.keep(runThrough(found.get(goal)!));
    if (!this.purpose)
      for (const [goal, edges] of this.edgesByGoal(exploration, routes, false))
        if (!this.stuck.has(goal)) this.stuck.set(goal, runThrough(edges));
    this.harvest.noteEscapes(exploration, routes);
  }

  private keep(run: Run): void {
    this.runs.push(run);
    for (const goal of this.harvest.goalsOf(run)) this.covered.add(goal);
  }

  private needed(): Run[] {
    const goals = this.runs.map((run) => new Set(this.harvest.goalsOf(run)));
    const counts = new Map<ScenarioGoal, number>();
    const count = (own: Iterable<ScenarioGoal>, by: number): void => {
      for (const goal of own) counts.set(goal, (counts.get(goal) ?? 0) + by);
    };
    for (const own of goals) count(own, 1);
    const begun = new Set<UseCase>();
    return this.runs.filter(({ root }, at) => {
      const spare = begun.has(root) && [...goals[at]].every((goal) => counts.get(goal)! > 1);
      if (spare) count(goals[at], -1);
      begun.add(root);
      return !spare;
    });
  }
}
