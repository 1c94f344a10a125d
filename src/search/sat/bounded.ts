// Looks a few steps ahead of a state that a test has reached. The wait before each step is an unknown, so a long
// timer costs bits and not steps.
import type { Rule } from '../../dfrs/model';
import type { Stimulus } from '../../dfrs/run';
import type { State } from '../../dfrs/step';
import { applyVariant, type Target } from '../target';
import { HIGH, LOW, negated, type Bit } from './circuit';
import type { Encoding, Frame } from './encoding';
import type { Solver } from './solver';
import { freeOutside, isSound, symbolicTick } from './tick';
import { atLeast, between, chooseWord, differ, freeWord, valueOf, type Word } from './words';

interface Step {
  /** Ticks that pass quietly before the inputs are applied. */
  readonly wait: Word;
  readonly inputs: readonly (Word | undefined)[];
}

/** How often one depth is asked again after a replay has refused its answer. */
const MOST_RETRIES = 3;
const DEEPEST = 24;
const PASSES = 4;

/** Only the first and the last tick of the wait are checked to be quiet. A replay finds what that lets through. */
function waited(encoding: Encoding, rules: readonly Rule[], frame: Frame, wait: Word): { frame: Frame; quiet: Bit } {
  const { circuit, dfrs } = encoding;
  if (wait.bits.length === 0) return { frame, quiet: HIGH };
  const skipped = { ...wait, offset: -1 };
  const values = frame.values.map((word, signal) => {
    const { role, runsWhile } = dfrs.signals[signal];
    if (role !== 'timer') return word;
    return chooseWord(
      circuit,
      runsWhile ? encoding.truthOf(runsWhile, frame.values) : HIGH,
      encoding.later(signal, word, skipped),
      word,
    );
  });
  const ticks = [frame, { ...frame, values }].map((from) =>
    symbolicTick(encoding, rules, from, freeOutside(encoding, 1, undefined, [])),
  );
  const stirs = ticks.flatMap(({ next, fault, obeysAssumptions }) => [
    fault,
    negated(obeysAssumptions),
    ...next.values.map((word, signal) =>
      dfrs.signals[signal].role === 'timer' ? LOW : differ(circuit, word, frame.values[signal]),
    ),
  ]);
  const waits = atLeast(circuit, wait, 1);
  return {
    frame: encoding.chooseFrame(waits, ticks[1].next, frame),
    quiet: negated(circuit.and(waits, circuit.some(stirs))),
  };
}

/** Proposes stimuli, in the slice's terms, that go on from `from` and meet the target: the fewest steps first. */
export function* proposals(
  encoding: Encoding,
  solver: Solver,
  { rule, variant, isMutant }: Target,
  from: State,
  mostGates: number,
): Generator<Stimulus[]> {
  const { circuit, dfrs } = encoding;
  const varied = variant && applyVariant(dfrs, variant).rules;
  const longest = Math.max(
    0,
    ...encoding.ranges.filter((_, signal) => dfrs.signals[signal].role === 'timer').map(([, ceiling]) => ceiling),
  );
  const steps: Step[] = [];
  const required: Bit[][] = [];
  let [model, copy] = [encoding.frameOf(from), encoding.frameOf(from)];
  while (steps.length < DEEPEST && (steps.length < 2 || circuit.size < mostGates)) {
    const wait = freeWord(circuit, 0, longest);
    // A test cannot make the system's choices, and is first tried on one that waits.
    const inputs = encoding
      .freeInputs()
      .map((word, signal) => (dfrs.signals[signal].role === 'choice' ? undefined : word));
    const outside = freeOutside(encoding, PASSES, undefined, inputs);
    steps.push({ wait, inputs: outside.inputs });
    const rested = waited(encoding, dfrs.rules, model, wait);
    const tick = symbolicTick(encoding, dfrs.rules, rested.frame, outside);
    required.push([rested.quiet], [isSound(encoding, tick)]);
    model = tick.next;
    let met = [tick.fired[rule]];
    if (varied) {
      const own = waited(encoding, varied, copy, wait);
      const other = symbolicTick(encoding, varied, own.frame, outside);
      copy = other.next;
      required.push([own.quiet], isMutant ? [negated(other.fault)] : [HIGH]);
      const shown = dfrs.signals.map(({ role }, signal) =>
        role === 'output' ? encoding.shows(signal, model.values[signal], copy.values[signal]) : LOW,
      );
      met = [other.fault, ...shown];
    }
    const refused: Bit[][] = [];
    while (refused.length < MOST_RETRIES) {
      // The deeper a question, the harder each of its gates.
      solver.minisat.allowance -= circuit.size * steps.length;
      const answer = solver.solve([...required, met, ...refused]);
      if (answer === 'unknown') return;
      if (answer === 'unsat') break;
      const chosen = steps
        .flatMap((step) => [step.wait, ...step.inputs.flatMap((word) => word ?? [])])
        .map((word) => ({ word, value: valueOf(word, solver.isHigh) }));
      refused.push(chosen.map(({ word, value }) => negated(between(circuit, word, value, value))));
      let time = from.tick;
      yield steps.map((step) => ({
        tick: (time += valueOf(step.wait, solver.isHigh) + 1),
        inputs: new Map(step.inputs.flatMap((word, signal) => (word ? [[signal, valueOf(word, solver.isHigh)]] : []))),
      }));
    }
  }
}
