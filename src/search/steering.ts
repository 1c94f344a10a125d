// Brings an accumulator to a value: moves what it adds up, and waits for as long as a division says.
import type { Term } from '../dfrs/model';
import type { Interval } from './box';
import { nowSlot, within, type Formula } from './formula';
import type { Twin } from './twin';

/** Where an accumulator is to be after some tick, and where the tick after that is to take it. */
export interface Heading {
  readonly accumulator: number;
  readonly from: Interval;
  readonly to: Interval;
}

/** A sliding stretch echoes each move, which then takes another to correct. */
const MOST_MOVES = 30;

const isIn = (value: number, [low, high]: Interval): boolean => value >= low && value <= high;

export function isOnCourse({ model }: Twin, { accumulator, from, to }: Heading): boolean {
  const value = model.read(accumulator);
  return isIn(value, from) && isIn(value + model.slopeOf(accumulator), to);
}

/** The term of an accumulator's rate by which it is steered: an input, if it has one. */
function leverOf({ program }: Twin, accumulator: number): Term | undefined {
  const { signals } = program.structure.dfrs;
  const { terms } = signals[accumulator].rate!;
  return terms.find(({ signal }) => signals[signal].role === 'input') ?? terms.at(0);
}

/** What keeps an accumulator at the one value that it is headed for, so that a delayed answer to that value can show. */
export function resting(twin: Twin, { accumulator, to }: Heading): Formula[] {
  const lever = leverOf(twin, accumulator);
  if (!lever || to[0] !== to[1]) return [];
  const value = twin.model.read(lever.signal) - twin.model.slopeOf(accumulator) / lever.factor;
  return Number.isInteger(value) ? [within(nowSlot(lever.signal), value)] : [];
}

/** `set` runs at least one tick, and leaves a signal in an interval, as near to its present value as it can. */
export function steer(
  twin: Twin,
  heading: Heading,
  set: (signal: number, interval: Interval) => boolean,
  finished: () => boolean,
): boolean {
  const { model } = twin;
  const { accumulator, from, to } = heading;
  const { signals } = twin.program.structure.dfrs;
  const lever = leverOf(twin, accumulator);
  if (!lever) return false;
  const { signal, factor } = lever;
  const { min, max, role } = signals[signal];
  /** The values of the lever for which the slope lies in an interval. */
  const giving = (low: number, high: number): Interval => {
    const ends = [low, high].map((slope) => model.read(signal) + (slope - model.slopeOf(accumulator)) / factor);
    return [Math.max(min, Math.ceil(Math.min(...ends))), Math.min(max, Math.floor(Math.max(...ends)))];
  };
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (finished() || isOnCourse(twin, heading)) return true;
    const next = model.read(accumulator) + model.slopeOf(accumulator);
    const [low, high] = isIn(next, from) ? to : from;
    const exact = giving(low - next, high - next);
    if (exact[0] <= exact[1] && (role === 'input' || isIn(model.read(signal), exact))) {
      if (!set(signal, exact)) return false;
      continue;
    }
    const rising = next < low;
    const towards = rising ? giving(1, high - next) : giving(low - next, -1);
    const steepest = rising === factor > 0 ? towards[1] : towards[0];
    if (towards[0] > towards[1]) {
      // Only what slides out of the stretch can still move it that way.
      if (twin.nextTick() === Infinity || twin.advance(twin.nextTick())) return false;
      continue;
    }
    if (!set(signal, role === 'input' ? [steepest, steepest] : towards)) return false;
    const slope = model.slopeOf(accumulator);
    const ticks = Math.ceil(((rising ? low : high) - model.read(accumulator)) / slope) - (role === 'input' ? 2 : 1);
    const turned = (): boolean => finished() || model.slopeOf(accumulator) !== slope;
    if (ticks > 0 && ticks < Infinity && twin.advance(twin.tick + ticks, undefined, turned)) return false;
  }
  return false;
}
