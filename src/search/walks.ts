// Random walks through a slice. Their states show what is not worth trying to prove.
import type { State } from '../dfrs/step';
import { classesOf } from './classes';
import { Machine } from './machine';
import type { Program } from './program';
import { seeded } from './random';
import type { Cut } from './slices';

const WALK_LENGTH = 30;

export class Walker {
  private readonly machine: Machine;
  private readonly classes: ReadonlyMap<number, readonly number[]>;
  private readonly movable: readonly number[];
  private readonly random = seeded(1);

  /** The signals of a cut move as inputs do. */
  constructor(program: Program, cut?: Cut) {
    this.machine = new Machine(program);
    this.classes = classesOf(program.structure.dfrs).inputs;
    this.movable = [...this.classes.keys(), ...(cut?.signals ?? [])];
  }

  /** The states of some walks, each of which begins in one of `starts`. */
  statesFrom(starts: readonly State[], walks: number): State[] {
    const { machine, movable, random } = this;
    const states: State[] = [];
    for (let step = 0; step < walks * WALK_LENGTH; step++) {
      if (step % WALK_LENGTH === 0) machine.load(this.pick(starts));
      const mark = machine.mark();
      const waits = random() < 0.4;
      const due = machine.nextTick();
      const moved = movable.filter(() => random() * movable.length < (waits ? 0.3 : 1.5));
      if (
        machine.step(
          waits && due < Infinity ? due : machine.tick + 1,
          new Map(moved.map((signal) => [signal, this.valueFor(signal)])),
        )
      )
        machine.restore(mark);
      else states.push(machine.state());
    }
    return states;
  }

  private pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.random() * items.length)];
  }

  private valueFor(signal: number): number {
    const { min, max } = this.machine.program.structure.dfrs.signals[signal];
    const values = this.classes.get(signal);
    return values && this.random() < 0.8 ? this.pick(values) : min + Math.floor(this.random() * (max - min + 1));
  }
}
