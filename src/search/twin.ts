// The model and a variant of it, run side by side on the same stimuli. In a window both answer as late as they may.
import type { Scratch } from '../collections/scratch';
import { unspecified } from '../dfrs/model';
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import type { Inputs } from '../dfrs/step';
import { Machine, type Mark, type Obstacle } from './machine';
import { Doubt, type DoubtMark } from './doubt';
import type { Program } from './program';
import type { Plan, Sighting, Target } from './target';

export interface TwinMark {
  readonly model: Mark;
  readonly copy: Mark;
  readonly doubt?: DoubtMark;
  readonly stimuli: number;
  readonly differing: readonly number[];
}

/** Is told of each fault that the model meets, with stimuli whose last tick has it. */
export type FaultListener = (fault: Obstacle, witness: () => Stimulus[]) => void;

const NO_SLOTS: readonly number[] = [];

function firstAfter(stimuli: readonly Stimulus[], tick: number): number {
  let [low, high] = [0, stimuli.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stimuli[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Twin {
  readonly model: Machine;
  readonly copy: Machine;
  /** Present if the model has windows. */
  readonly doubt?: Doubt;
  /** From the start state to the present tick. */
  readonly stimuli: Stimulus[] = [];
  /** The slots on which the two differ. */
  differing = new Set<number>();
  sighting?: Sighting;
  /** Ticks run so far, undone ones too. */
  work = 0;
  /** `advance` gives up when `work` passes this. */
  workLimit = Infinity;
  /** Only the model runs, at half the cost. Before the copy runs again, go back to a mark from before this was set. */
  isSolo = false;
  /** The mutants that have had a fault. */
  readonly spoilt = new Set<Target>();
  private target?: Target;
  private started?: TwinMark;

  constructor(
    readonly program: Program,
    readonly onFault: FaultListener,
  ) {
    this.model = new Machine(program);
    this.copy = new Machine(program);
    if (program.windows.size > 0) this.doubt = new Doubt(this.model);
  }

  get tick(): number {
    return this.model.tick;
  }

  /** Runs tick 0, which must be sound, with no target, and marks the state after it. */
  start(): TwinMark {
    this.advance(0);
    if (!this.started) for (const machine of [this.model, this.copy, this.doubt?.early]) machine?.thin();
    this.restore((this.started ??= this.mark()));
    return this.started;
  }

  /** Watches for a target from the next tick on, until `restore` goes back to here or before and this is called again. */
  aim(target?: Target): void {
    this.target = target;
    this.copy.vary(target?.variant);
    this.copy.hasty = target?.hasty ?? false;
  }

  mark(): TwinMark {
    return {
      model: this.model.mark(),
      copy: this.copy.mark(),
      doubt: this.doubt?.mark(),
      stimuli: this.stimuli.length,
      differing: this.differing.size > 0 ? [...this.differing] : NO_SLOTS,
    };
  }

  restore(mark: TwinMark): void {
    this.model.restore(mark.model);
    this.copy.restore(mark.copy);
    this.doubt?.restore(mark.doubt!);
    while (this.stimuli.length > mark.stimuli) this.stimuli.pop();
    if (this.differing.size + mark.differing.length > 0) this.differing = new Set(mark.differing);
    this.sighting = undefined;
  }

  /** Does some work with only the focus of a rule running, and goes back. Nothing if the rule has no focus, or that is no help. */
  narrowed<T>(rule: number, work: () => T, helps = this.program.focus.helpsAlways): { readonly result: T } | undefined {
    const groups = helps && this.program.focus.around(rule);
    if (!groups) return undefined;
    const mark = this.mark();
    const parts = [this.model, this.copy, this.doubt];
    for (const part of parts) part?.narrow(groups);
    const result = work();
    this.restore(mark);
    for (const part of parts) part?.narrow();
    this.aim();
    return { result };
  }

  /** A plan from the present state, if the stimuli meet the target. The twin stays as it is. */
  tried(target: Target, stimuli: readonly Stimulus[]): Plan | undefined {
    const mark = this.mark();
    this.aim(target);
    this.play(stimuli);
    const plan = this.sighting && { stimuli: this.until(this.tick).slice(mark.stimuli), sighting: this.sighting };
    this.restore(mark);
    this.aim();
    return plan;
  }

  nextTick(): number {
    return Math.min(
      this.model.nextTick(),
      this.isSolo ? Infinity : this.copy.nextTick(),
      this.doubt?.early.nextTick() ?? Infinity,
    );
  }

  /**
   * Runs on to `tick` and applies `inputs` there. Stops early at a sighting, or after a tick for which `until` is true.
   * After an obstacle, or with the work used up, the twin must be restored.
   */
  advance(tick: number, inputs: Inputs = NO_INPUTS, until?: () => boolean): Obstacle | 'spent' | undefined {
    while (this.tick < tick && !this.sighting) {
      if (++this.work > this.workLimit) return 'spent';
      const next = Math.min(tick, this.nextTick());
      const applied = next === tick ? inputs : NO_INPUTS;
      if (applied.size > 0) this.stimuli.push({ tick, inputs });
      const obstacle = this.model.step(next, applied) ?? this.doubt?.follow(next, applied);
      if (obstacle) {
        if (obstacle.kind !== 'assumption') this.onFault(obstacle, () => this.until(next));
        return obstacle;
      }
      const spoilt = this.isSolo ? undefined : this.follow(next, applied);
      if (spoilt) return spoilt;
      if (until?.()) break;
    }
    return undefined;
  }

  /** Runs on through the stimuli that are still to come, up to and including tick `last`. */
  play(
    stimuli: readonly Stimulus[],
    last = stimuli.at(-1)?.tick ?? 0,
    until?: () => boolean,
  ): Obstacle | 'spent' | undefined {
    let stopped = false;
    const stop = until && ((): boolean => (stopped = until()));
    for (let index = firstAfter(stimuli, this.tick); this.tick < last && !this.sighting && !stopped; index++) {
      const next =
        index < stimuli.length && stimuli[index].tick <= last ? stimuli[index] : { tick: last, inputs: NO_INPUTS };
      const obstacle = this.advance(next.tick, next.inputs, stop);
      if (obstacle) return obstacle;
    }
    return undefined;
  }

  /** The stimuli so far, ending with one at `tick`. */
  until(tick: number): Stimulus[] {
    return this.stimuli.at(-1)?.tick === tick ? [...this.stimuli] : [...this.stimuli, { tick, inputs: NO_INPUTS }];
  }

  /** Gives the fault that ends a mutant's run. */
  private follow(tick: number, inputs: Inputs): Obstacle | undefined {
    const { model, copy, doubt, target } = this;
    const faulty = copy.step(tick, inputs, false);
    if (!target) return undefined;
    if (faulty && target.isMutant) {
      this.spoilt.add(target);
      return faulty;
    }
    if (faulty || (!target.variant && model.hasFired(target.rule))) this.sighting = { tick };
    if (faulty || !target.variant) return undefined;
    this.compare(model.written);
    this.compare(copy.written);
    if (doubt) this.compare(doubt.early.written);
    return undefined;
  }

  private compare({ items, size }: Scratch): void {
    const { model, copy, doubt, differing, tick } = this;
    const { signals } = this.program.structure.dfrs;
    for (let at = 0; at < size; at++) {
      const slot = items[at];
      if (model.now[slot] === copy.now[slot] || slot === this.program.spareSlot) {
        if (differing.size > 0) differing.delete(slot);
      } else if (
        signals[slot]?.role === 'output' &&
        model.now[slot] !== unspecified(signals[slot]) &&
        !doubt?.slots.has(slot)
      )
        this.sighting ??= { tick, output: slot, value: copy.now[slot] };
      else differing.add(slot);
    }
  }
}
