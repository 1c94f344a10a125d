// Where each goal stands, and the tests drafted so far.
import type { Stimulus } from '../dfrs/run';
import type { Sighting } from '../search/target';
import type { Goal } from './goals';

export interface Showing extends Sighting {
  readonly goal: Goal;
}

export interface Draft {
  /** The first is at tick 0. */
  readonly stimuli: Stimulus[];
  /** The goals for whose sake it has its steps. */
  readonly aims: Goal[];
  readonly showings: Showing[];
}

export type Proof = 'condition' | 'induction' | 'exploration' | 'start';

export class Ledger {
  readonly drafts: Draft[] = [];
  readonly proofs = new Map<Goal, Proof>();
  private readonly covered = new Set<Goal>();

  constructor(
    readonly goals: readonly Goal[],
    private readonly onProgress?: (settled: number, total: number) => void,
  ) {}

  isOpen(goal: Goal): boolean {
    return !this.covered.has(goal) && !this.proofs.has(goal);
  }

  cover(goal: Goal, draft: Draft, sighting: Sighting): void {
    draft.showings.push({ ...sighting, goal });
    this.covered.add(goal);
    this.report();
  }

  refute(goal: Goal, proof: Proof): void {
    this.proofs.set(goal, proof);
    this.report();
  }

  private report(): void {
    this.onProgress?.(this.covered.size + this.proofs.size, this.goals.length);
  }
}
