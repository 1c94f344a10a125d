// Turns stimuli that were found on a slice or an abstraction into ones that hold on the whole model, and are short.
import type { Stimulus } from '../dfrs/run';
import type { Plan, Target } from './target';
import type { Twin } from './twin';

/** Shortening takes time in the square of the length. */
const LONGEST_SHORTENED = 100;

/** Without the changes of input that change nothing. */
function tidied(stimuli: readonly Stimulus[], twin: Twin): Stimulus[] {
  const values = new Map<number, number>();
  return stimuli.map(({ tick, inputs }) => {
    const changes = [...inputs].filter(([input, value]) => value !== (values.get(input) ?? twin.model.read(input)));
    for (const [input, value] of changes) values.set(input, value);
    return { tick, inputs: new Map(changes) };
  });
}

/** Each with one step, one wait or one change of input less. */
function* simpler(stimuli: readonly Stimulus[], at: number, now: number): Generator<Stimulus[]> {
  const { tick, inputs } = stimuli[at];
  const gap = tick - (stimuli[at - 1]?.tick ?? Math.max(0, now));
  const earlier = (by: number): Stimulus[] =>
    stimuli.map((stimulus, index) => (index < at ? stimulus : { ...stimulus, tick: stimulus.tick - by }));
  if (stimuli.length > 1) yield earlier(gap).toSpliced(at, 1);
  if (gap > 1) yield earlier(gap - 1);
  if (gap > 2) yield earlier(Math.floor(gap / 2));
  for (const dropped of inputs.keys())
    yield stimuli.with(at, { tick, inputs: new Map([...inputs].filter(([input]) => input !== dropped)) });
}

function weight(stimuli: readonly Stimulus[]): number {
  return stimuli.reduce((sum, { inputs }) => sum + 1 + inputs.size, stimuli.at(-1)!.tick);
}

/**
 * Drops what stimuli do not need. `play` runs some from the twin's present state, and returns what they achieve if that is
 * what was wanted; the twin is then where they achieve it. It is put back after each try.
 */
export function shortened<T>(
  twin: Twin,
  proposed: readonly Stimulus[],
  play: (stimuli: readonly Stimulus[]) => T | undefined,
): { stimuli: Stimulus[]; outcome: T } | undefined {
  const mark = twin.mark();
  const attempt = (stimuli: readonly Stimulus[]): { stimuli: Stimulus[]; outcome: T } | undefined => {
    const outcome = play(tidied(stimuli, twin));
    const result = outcome && { stimuli: twin.until(twin.tick).slice(mark.stimuli), outcome };
    twin.restore(mark);
    return result;
  };
  let best = attempt(proposed);
  for (let at = 0; best && at < best.stimuli.length && best.stimuli.length <= LONGEST_SHORTENED;) {
    let other: typeof best | undefined;
    for (const stimuli of simpler(best.stimuli, at, twin.tick)) if ((other = attempt(stimuli))) break;
    if (other && weight(other.stimuli) < weight(best.stimuli)) best = other;
    else at++;
  }
  return best;
}

/** A plan from the twin's present state, if the stimuli meet the target. */
export function confirm(twin: Twin, target: Target, proposed: readonly Stimulus[]): Plan | undefined {
  const shorten = (): Plan | undefined => {
    const result = shortened(twin, proposed, (stimuli) => {
      twin.aim(target);
      twin.play(stimuli);
      return twin.sighting;
    });
    twin.aim();
    return result && { stimuli: result.stimuli, sighting: result.outcome };
  };
  const near = twin.narrowed(target.rule, shorten);
  if (near && !near.result) return undefined;
  return (near?.result && twin.tried(target, near.result.stimuli)) ?? shorten();
}
