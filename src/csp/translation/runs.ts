// Reads the traces and states of a part's processes in the terms of the DFRS.
import { drifts } from '../../dfrs/conditions';
import type { Stimulus } from '../../dfrs/run';
import type { Scalar, Value } from '../../expressions/expression';
import { closuresOf, type Edge, type Pair } from '../refinement';
import type { Part } from './requirements';

/** The ticks after tick 0 of a path from the root, for the whole model. */
export function stimuliOf({ projection, process, events }: Part, path: readonly Edge[]): Stimulus[] {
  const inputs = new Map(process.inputs.map((input) => [events.portOf(input), input]));
  const stimuli: Stimulus[] = [];
  let tick = 0;
  let changes = new Map<number, number>();
  for (const { channel, values } of path.flatMap((edge) => edge.events)) {
    const input = inputs.get(channel);
    if (input !== undefined) changes.set(projection.signals[input], process.terms.codeOf(input, values[0] as Scalar));
    if (channel === events.wait) tick += values[0] as number;
    if (channel !== events.tock) continue;
    stimuli.push({ tick: ++tick, inputs: changes });
    changes = new Map();
  }
  return stimuli;
}

/** How near a timer must be to a threshold for the very distance to count. */
const NEAR = 3;

export interface Rest {
  /** One for each signal, and for each rule that acts as it starts. A timer or accumulator is known only roughly. */
  readonly features: readonly string[];
  readonly canJump: boolean;
  readonly aims: readonly number[];
}

/** Nothing after a fault. */
export function restAt({ process }: Part, pair: Pair): Rest | undefined {
  const [[resting]] = closuresOf(pair.implementation);
  if (resting.definition !== process.resting) return undefined;
  const [jump, aims] = resting.values.slice(-2) as [number, number[]];
  const featureOf = (value: Value, at: number): string => {
    if (!(at < process.dfrs.signals.length && drifts(process.dfrs.signals[at]))) return `${at}=${value as Scalar}`;
    const next = process.clock.edges.get(at)?.find((edge) => edge > (value as number)) ?? Infinity;
    return `${at}<${next}-${Math.min(NEAR, next - (value as number))}`;
  };
  return { features: resting.values.slice(0, -2).map(featureOf), canJump: jump > 0, aims };
}
