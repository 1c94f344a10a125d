// What the searches have found: scenarios, the goals that they meet, and steps that put a variable outside its type.
import type { Edge } from '../../csp/refinement';
import type { Routes } from '../../csp/routes';
import { keyOf } from '../../expressions/expression';
import type { Choice, Link, Purpose, Step, UseCase } from '../../usecases/model';
import type { Exploration } from './exploration';
import type { ScenarioGoal, ScenarioGoals } from './goals';

export interface Run {
  readonly root: UseCase;
  readonly purpose?: Purpose;
  readonly choices: readonly Choice[];
  /** Those after the last step. */
  readonly links: readonly Link[];
  /** It stops short of its end, since no way on is known. */
  readonly stuck: boolean;
}

export function runOf(exploration: Exploration, path: readonly Edge[], purpose?: Purpose): Run {
  const moves = path.map((edge) => exploration.moveOf(edge));
  const choices = moves.flatMap(({ links, step, inputs }) => (step ? [{ links, step, inputs: inputs! }] : []));
  const stuck = path.at(-1)!.to !== undefined;
  return { root: exploration.root, purpose, choices, links: stuck ? [] : moves.at(-1)!.links, stuck };
}

export class Harvest {
  /** By the steps and inputs of each, which is all that a tester sees. */
  readonly runs = new Map<string, Run>();
  /** By step: the shortest run that ends in its escape. */
  readonly escapes = new Map<Step, Run>();
  /** The goals of each run, and of those that look the same. */
  readonly met = new Map<Run, Set<ScenarioGoal>>();
  /** The purposes that select each run. */
  readonly purposes = new Map<Run, Set<Purpose>>();

  constructor(readonly goals: ScenarioGoals) {}

  goalsOf({ root, choices, links, stuck }: Run): ScenarioGoal[] {
    return [
      ...(stuck ? [] : [this.goals.of(root)]),
      ...[...choices, { links }].flatMap((own) => this.goals.metBy(own)),
    ];
  }

  /** False if it would be one more than `most`. A run of no step is no test. */
  add(run: Run, most = Infinity): boolean {
    if (run.choices.length === 0) return true;
    const key = run.choices.map(({ step, inputs }) => `${step.id}(${inputs.map(keyOf).join()})`).join();
    if (this.runs.size >= most && !this.runs.has(key)) return false;
    const kept = this.runs.getOrInsert(key, run);
    const met = this.met.getOrInsertComputed(kept, () => new Set());
    for (const goal of this.goalsOf(run)) met.add(goal);
    if (run.purpose) this.purposes.set(kept, (this.purposes.get(kept) ?? new Set<Purpose>()).add(run.purpose));
    return true;
  }

  noteEscapes(exploration: Exploration, routes: Routes): void {
    const seen = new Set<Step>();
    for (const edge of routes.edges) {
      const { step, escapes } = exploration.moveOf(edge);
      if (!escapes || seen.has(step!)) continue;
      seen.add(step!);
      const run = runOf(
        exploration,
        routes.through(edge, () => 0),
      );
      if (run.choices.length < (this.escapes.get(step!)?.choices.length ?? Infinity)) this.escapes.set(step!, run);
    }
  }
}
