// Where each goal stands, and the tests drafted so far.
import type { Stimulus } from '../dfrs/run';
import type { Proof as SliceProof } from '../search/slice-search';
import type { Sighting, Target } from '../search/target';
import type { Goal } from './goals';

export interface Showing extends Sighting {
  readonly goal: Goal;
}

export interface Draft {
  /** The first is at tick 0. */
  stimuli: Stimulus[];
  /** The goals for whose sake it has its steps. */
  aims: Goal[];
  showings: Showing[];
  /** For a test that was not made for any goal. */
  readonly title?: string;
}

export type Proof = SliceProof | 'condition' | 'start';

export class Ledger {
  readonly drafts: Draft[] = [];
  readonly proofs = new Map<Goal, Proof>();
  /** Goals whose variant already differs, unseen, after tick 0. Their plans must begin before it. */
  readonly early = new Set<Goal>();
  private readonly covered = new Set<Goal>();
  private readonly discarded = new Set<Goal>();
  private readonly open: Set<Goal>;
  private total: number;

  /** Fallbacks and mutants are not open at first. */
  constructor(
    readonly goals: readonly Goal[],
    private readonly onProgress?: (settled: number, total: number) => void,
  ) {
    this.open = new Set(goals.filter((goal) => !goal.fallbackFor && goal.kind !== 'mutant'));
    this.total = goals.filter((goal) => !goal.fallbackFor).length;
  }

  get openGoals(): Goal[] {
    return [...this.open];
  }

  isOpen(goal: Goal): boolean {
    return this.open.has(goal);
  }

  /** Whether it counts as a goal, given what is covered. */
  isAsked(goal: Goal): boolean {
    return !this.discarded.has(goal) && !goal.fallbackFor?.some((own) => this.covered.has(own));
  }

  /** It is open, or a fallback that may yet be. */
  mayBeSought(goal: Goal): boolean {
    return goal.fallbackFor
      ? this.isAsked(goal) && !this.covered.has(goal) && !this.proofs.has(goal)
      : this.isOpen(goal);
  }

  /** Gives up on the open goals, and opens the fallbacks that are needed. */
  fallBack(): void {
    this.open.clear();
    for (const goal of this.goals) if (goal.fallbackFor && this.isAsked(goal)) this.open.add(goal);
    this.total += this.open.size;
  }

  /** Gives up on the open goals, and opens the mutants. False if there are none. */
  turnToMutants(): boolean {
    this.open.clear();
    for (const goal of this.goals) if (goal.kind === 'mutant') this.open.add(goal);
    return this.open.size > 0;
  }

  /**
   * Gives up on the open goals, and opens the extras, which count as no goals. One is met where a mutant that was not killed
   * has its fault, since a program with that mistake does something there, and often the wrong thing.
   */
  turnToExtras(mayBeSpoilt: ReadonlySet<Target>): boolean {
    this.open.clear();
    for (const goal of this.goals) {
      const isSpoilt = this.discarded.has(goal) || (this.proofs.has(goal) && mayBeSpoilt.has(goal.target));
      const targets = isSpoilt ? [{ ...goal.target, isMutant: false }] : this.covered.has(goal) ? goal.extras?.() : [];
      for (const target of targets ?? []) this.open.add({ kind: 'mutant', shows: goal.shows, target });
    }
    this.total += this.open.size;
    return this.open.size > 0;
  }

  cover(goal: Goal, draft: Draft, sighting: Sighting): void {
    draft.showings.push({ ...sighting, goal });
    this.covered.add(goal);
    this.settle(goal);
  }

  refute(goal: Goal, proof: Proof): void {
    this.proofs.set(goal, proof);
    this.settle(goal);
  }

  /** For a mutant that has a fault on some run. It describes no program, so it need not be killed. */
  discard(goal: Goal): void {
    this.discarded.add(goal);
    this.settle(goal);
  }

  private settle(goal: Goal): void {
    this.open.delete(goal);
    this.onProgress?.(this.covered.size + this.proofs.size + this.discarded.size, this.total);
  }
}
