// Tests by random simulation of the model's Petri net.
import { NetRun } from '../cpn/engine';
import type { Dfrs } from '../dfrs/model';
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import type { FaultListener } from '../search/twin';

export const DEFAULT_TESTS = 20;
export const DEFAULT_STEPS = 60;

/** A draw that meets a fault or breaks an assumption is taken back. This many for each step may be. */
const RETRIES = 10;
/** A wait in which the system is busy for more ticks than this is taken back too. */
const LONGEST_STEP = 500;

export interface RandomOptions {
  readonly tests: number;
  readonly steps: number;
  readonly random: () => number;
  readonly onFault: FaultListener;
}

/** The stimuli of each test. There is none if tick 0 has a fault. */
export function* randomTests(dfrs: Dfrs, { tests, steps, random, onFault }: RandomOptions): Generator<Stimulus[]> {
  const net = new NetRun(dfrs, random);
  const { simulator, translation } = net;
  const start: Stimulus = { tick: 0, inputs: NO_INPUTS };
  const atStart = net.nextTick()!.fault;
  if (atStart) return onFault(atStart, () => [start]);
  // The steps are counted here. If the net ran out of them, each input's transition would have to be looked at again.
  simulator.put(translation.steps.place, Number.MAX_SAFE_INTEGER);
  const started = simulator.marking.save();

  /** Has the generator draw until time passes. Returns the step's stimuli, and the last tick that it ran. */
  const step = (before: readonly Stimulus[]): { stimuli: Stimulus[]; last: number } | undefined => {
    const stimuli: Stimulus[] = [];
    for (let ticks = 1; ; ticks++) {
      const { tick, inputs, fault, broken } = net.nextTick()!;
      if (inputs.size > 0) stimuli.push({ tick, inputs });
      if (fault) onFault(fault, () => [...before, ...stimuli, ...(inputs.size > 0 ? [] : [{ tick, inputs }])]);
      if (fault || broken !== undefined || ticks > LONGEST_STEP) return undefined;
      if (simulator.tokensOn(translation.store.pending.place)[0] === 0) return { stimuli, last: tick };
    }
  };

  for (let test = 0; test < tests; test++) {
    const stimuli = [start];
    let end = 0;
    for (let [taken, tries] = [0, 0]; taken < steps && tries < RETRIES * steps; tries++) {
      const point = simulator.marking.save();
      const done = step(stimuli);
      if (!done) simulator.marking.restore(point);
      else [taken, end] = [taken + 1, done.last];
      stimuli.push(...(done?.stimuli ?? []));
    }
    yield end > stimuli.at(-1)!.tick ? [...stimuli, { tick: end, inputs: NO_INPUTS }] : stimuli;
    simulator.marking.restore(started);
  }
}
