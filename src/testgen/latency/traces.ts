// Runs of the fast simulation as the moments at which signals change, and whether one run is a late copy of another.
import { MultiMap } from '../../collections/multimap';
import { drifts } from '../../dfrs/conditions';
import { NO_INPUTS, type Stimulus } from '../../dfrs/run';
import type { Machine } from '../../search/machine';

interface Change {
  readonly tick: number;
  readonly value: number;
}

export interface Trace {
  /** By signal that moved, but for inputs, timers and accumulators. The first change is the value before the run. */
  readonly changes: ReadonlyMap<number, readonly Change[]>;
  /** The ticks that were not skipped: in these something happened, or a timer passed a threshold. */
  readonly ticks: readonly number[];
  /** The last tick that had a meaning. */
  readonly last: number;
}

/** Runs on through the stimuli that are still to come, up to tick `last`. False after an obstacle, or once `see` says so. */
export function play(
  machine: Machine,
  stimuli: readonly Stimulus[],
  last: number,
  see: () => boolean = () => true,
  assuming = true,
): boolean {
  for (const { tick, inputs } of [...stimuli.filter((own) => own.tick <= last), { tick: last, inputs: NO_INPUTS }]) {
    while (machine.tick < tick) {
      const next = Math.min(tick, machine.nextTick());
      if (machine.step(next, next === tick ? inputs : NO_INPUTS, assuming) || !see()) return false;
    }
  }
  return true;
}

/** The machine stays as it is. */
export function traceOf(machine: Machine, stimuli: readonly Stimulus[], last: number): Trace {
  const { signals } = machine.program.structure.dfrs;
  const mark = machine.mark();
  const written = new MultiMap<number, Change>();
  const ticks: number[] = [];
  const whole = play(machine, stimuli, last, () => {
    const { tick, now } = machine;
    for (const slot of machine.written.toArray())
      if (slot < signals.length && signals[slot].role !== 'input' && !drifts(signals[slot]))
        written.add(slot, { tick, value: now[slot] });
    return ticks.push(tick) > 0;
  });
  const reached = whole ? last : machine.tick - 1;
  machine.restore(mark);
  const changes = new Map<number, Change[]>();
  for (const [signal, writes] of written) {
    const all = [{ tick: -Infinity, value: machine.now[signal] }, ...writes];
    const moves = all.filter(({ value }, index) => value !== all[index - 1]?.value);
    if (moves.length > 1) changes.set(signal, moves);
  }
  return { changes, ticks, last: reached };
}

/** `before` is its value before the run. */
export function valueIn({ changes }: Trace, signal: number, tick: number, before: number): number {
  return changes.get(signal)?.findLast((change) => change.tick <= tick)!.value ?? before;
}

/** The first tick at which `copy` has a value that `model` does not have from `late` ticks before to `early` ticks after. */
function firstStray(copy: readonly Change[], model: readonly Change[], late: number, early: number): number {
  const endOf = (changes: readonly Change[], index: number): number => changes[index + 1]?.tick ?? Infinity;
  let first = 0;
  for (const [index, { tick, value }] of copy.entries()) {
    while (endOf(model, first) + late <= tick) first++;
    let excused = tick;
    for (let at = first; at < model.length && model[at].tick - early <= excused && excused < endOf(copy, index); at++)
      if (model[at].value === value) excused = endOf(model, at) + late;
    if (excused < endOf(copy, index)) return excused;
  }
  return Infinity;
}

/**
 * The last tick up to which a run whose inputs were shifted shows only values that the model has at most that shift away.
 * Both runs began in one state.
 */
export function agreesUntil(shifted: Trace, model: Trace, shift: number, counts: (signal: number) => boolean): number {
  let last = shifted.last;
  for (const signal of new Set([...shifted.changes.keys(), ...model.changes.keys()])) {
    if (!counts(signal)) continue;
    const [copy, own] = [shifted, model].map(({ changes }) => changes.get(signal));
    const still = (copy ?? own)!.slice(0, 1);
    last = Math.min(last, firstStray(copy ?? still, own ?? still, Math.max(shift, 0), Math.max(-shift, 0)) - 1);
  }
  return last;
}
