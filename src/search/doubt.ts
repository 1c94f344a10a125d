// Where a system that answers as early as it may differs from the model, which answers as late. That is a cheap guess at
// what is uncertain, by which a search steers. The oracle has the last word.
import type { Inputs } from '../dfrs/step';
import { Machine, type Mark, type Obstacle } from './machine';

export interface DoubtMark {
  readonly early: Mark;
  readonly slots: readonly number[];
}

export class Doubt {
  readonly early: Machine;
  /** The slots on which the two differ, and the flags of the windows that are open. */
  slots = new Set<number>();

  constructor(private readonly model: Machine) {
    this.early = new Machine(model.program);
    this.early.hasty = true;
  }

  get hasOpenWindow(): boolean {
    return [...this.slots].some((slot) => this.model.program.windows.has(slot));
  }

  /** Time alone may yet clear some of it. */
  get isPassing(): boolean {
    const { model, early } = this;
    const pending = (slot: number): boolean =>
      [model, early].some((own) => own.due.has(slot) || own.written.toArray().includes(slot));
    return this.hasOpenWindow || [...this.slots].some(pending);
  }

  /** As for a machine. */
  narrow(groups?: ReadonlySet<number>): void {
    const { writers, groupOf } = this.model.program.structure;
    this.early.narrow(groups);
    if (groups) this.slots = new Set([...this.slots].filter((slot) => groups.has(groupOf[writers[slot]?.[0]])));
  }

  mark(): DoubtMark {
    return { early: this.early.mark(), slots: [...this.slots] };
  }

  restore({ early, slots }: DoubtMark): void {
    this.early.restore(early);
    this.slots = new Set(slots);
  }

  /** Runs the tick that the model has just run. */
  follow(tick: number, inputs: Inputs): Obstacle | undefined {
    const { model, early, slots } = this;
    const obstacle = early.step(tick, inputs);
    for (const written of obstacle ? [] : [model.written, early.written]) {
      for (let at = 0; at < written.size; at++) {
        const slot = written.items[at];
        const open = model.program.windows.has(slot) && model.now[slot] === 1;
        if (open || model.now[slot] !== early.now[slot]) slots.add(slot);
        else slots.delete(slot);
      }
    }
    return obstacle;
  }
}
