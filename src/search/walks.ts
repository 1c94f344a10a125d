// Random walks through a slice. Their states show what is not worth trying to prove.
import type { State } from '../dfrs/step';
import { classesOf } from './classes';
import { Machine } from './machine';
import type { Program } from './program';
import type { Cut } from './slices';

const STEPS_A_RULE = 150;
const WALK_LENGTH = 60;

/** Each walk begins in one of `starts`. The signals of a cut move as inputs do. */
export function walks(program: Program, starts: readonly State[], cut: Cut | undefined, random: () => number): State[] {
  const { signals, rules } = program.structure.dfrs;
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const { inputs } = classesOf(program.structure.dfrs);
  const movable = [...inputs.keys(), ...(cut?.signals ?? [])];
  const valueFor = (signal: number): number => {
    const { min, max } = signals[signal];
    return inputs.has(signal) && random() < 0.8 ? pick(inputs.get(signal)!) : min + Math.floor(random() * (max - min + 1));
  };
  const machine = new Machine(program);
  const states: State[] = [];
  for (let step = 0; step < STEPS_A_RULE * Math.min(rules.length, 40); step++) {
    if (step % WALK_LENGTH === 0) machine.load(pick(starts));
    const mark = machine.mark();
    const waits = random() < 0.4;
    const due = machine.nextTick();
    const tick = waits && due < Infinity ? due : machine.tick + 1;
    const moved = movable.filter(() => random() * movable.length < (waits ? 0.3 : 1.5));
    if (machine.step(tick, new Map(moved.map((signal) => [signal, valueFor(signal)])))) machine.restore(mark);
    else states.push(machine.state());
  }
  return states;
}
