// Turns stimuli that were found on a slice or an abstraction into a plan that holds on the whole model.
import type { Stimulus } from '../dfrs/run';
import type { Plan, Target } from './target';
import type { Twin } from './twin';

/** Without the changes of input that change nothing. */
function tidied(stimuli: readonly Stimulus[], valueOf: (input: number) => number): Stimulus[] {
  const values = new Map<number, number>();
  return stimuli.map(({ tick, inputs }) => {
    const changes = [...inputs].filter(([input, value]) => value !== (values.get(input) ?? valueOf(input)));
    for (const [input, value] of changes) values.set(input, value);
    return { tick, inputs: new Map(changes) };
  });
}

/** Each with one input change, one step or one wait less. */
function* simpler(stimuli: readonly Stimulus[], at: number, now: number): Generator<Stimulus[]> {
  const { tick, inputs } = stimuli[at];
  const gap = tick - (stimuli[at - 1]?.tick ?? now);
  const earlier = (by: number): Stimulus[] => stimuli.map((stimulus, index) => (index < at ? stimulus : { ...stimulus, tick: stimulus.tick - by }));
  if (stimuli.length > 1) yield earlier(gap).toSpliced(at, 1);
  if (gap > 1) yield earlier(gap - 1);
  for (const dropped of inputs.keys()) yield stimuli.with(at, { tick, inputs: new Map([...inputs].filter(([input]) => input !== dropped)) });
}

/** Runs the stimuli from the twin's present state, and if they meet the target, drops what they do not need. */
export function confirm(twin: Twin, target: Target, proposed: readonly Stimulus[]): Plan | undefined {
  const mark = twin.mark();
  const now = twin.tick;
  const attempt = (stimuli: readonly Stimulus[]): Plan | undefined => {
    const tidy = tidied(stimuli, (input) => twin.model.read(input));
    twin.aim(target);
    twin.play(tidy);
    const { sighting } = twin;
    const plan = sighting && { stimuli: twin.until(sighting.tick).slice(mark.stimuli), sighting };
    twin.restore(mark);
    twin.aim();
    return plan;
  };
  let plan = attempt(proposed);
  for (let at = 0; plan && at < plan.stimuli.length; ) {
    let better: Plan | undefined;
    for (const stimuli of simpler(plan.stimuli, at, now)) if (stimuli[0].tick > now && (better = attempt(stimuli))) break;
    if (better && weight(better) < weight(plan)) plan = better;
    else at++;
  }
  return plan;
}

function weight({ stimuli, sighting }: Plan): number {
  return stimuli.reduce((sum, { inputs }) => sum + 1 + inputs.size, sighting.tick);
}
