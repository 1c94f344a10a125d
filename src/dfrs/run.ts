// Runs the reference step over stimuli, skipping the ticks that would only repeat the one before.
import { comparisonsIn, conditionsOf, interval, ticksToFlip, timersIn } from './conditions';
import type { Comparison, Dfrs } from './model';
import { startState, step, total, type Inputs, type State, type Tick } from './step';

/** Inputs to apply at a tick. With none, it only asks for a look at that tick. */
export interface Stimulus {
  readonly tick: number;
  readonly inputs: Inputs;
}

export const NO_INPUTS: Inputs = new Map();

/** How much each signal grew in a tick that changed nothing but running timers; nothing for any other tick. */
function steadyGrowth(dfrs: Dfrs, before: State, after: State): number[] | undefined {
  if (before.tick < 0 || before.held.size !== after.held.size) return undefined;
  if ([...after.held].some((rule) => !before.held.has(rule))) return undefined;
  const growth = after.values.map((value, signal) => value - before.values[signal]);
  const steady = growth.every((by, signal) => by === 0 || (by === 1 && dfrs.signals[signal].role === 'timer'));
  return steady ? growth : undefined;
}

/** How many ticks repeat a steady one: until a timed comparison flips on any of the values that the tick went through. */
function repeats(timed: readonly Comparison[], before: State, tick: Tick, growth: readonly number[]): number {
  const valuations = [before.values, tick.opening, ...tick.rounds.map((round) => round.values)];
  let first = Infinity;
  for (const comparison of timed) {
    const slope = total(comparison.terms, growth);
    if (slope === 0) continue;
    const [low, high] = interval(comparison);
    for (const values of valuations)
      first = Math.min(first, ticksToFlip(total(comparison.terms, values), slope, low, high));
  }
  return first - 1;
}

/**
 * Yields tick 0, each stimulus's tick, and every tick that differs from the one before in more than
 * its running timers. Ends after the last stimulus or the first fault. Stimuli are in order of time.
 */
export function* run(dfrs: Dfrs, stimuli: readonly Stimulus[]): Generator<Tick> {
  const timed = conditionsOf(dfrs)
    .flatMap((condition) => comparisonsIn(condition, dfrs))
    .filter((comparison) => timersIn(comparison, dfrs).length > 0);
  let state = startState(dfrs);
  for (const stimulus of stimuli) {
    while (state.tick < stimulus.tick) {
      const before = state;
      const tick = step(dfrs, before, before.tick + 1 === stimulus.tick ? stimulus.inputs : NO_INPUTS);
      yield tick;
      if (tick.faults.length > 0) return;
      state = tick.state;
      const room = stimulus.tick - state.tick - 1;
      const growth = room > 0 ? steadyGrowth(dfrs, before, state) : undefined;
      if (!growth) continue;
      const skipped = Math.min(room, repeats(timed, before, tick, growth));
      const values = state.values.map((value, signal) => value + skipped * growth[signal]);
      state = { tick: state.tick + skipped, values, held: state.held };
    }
  }
}
