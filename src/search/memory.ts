// The state of a fast simulation: values on typed arrays, an undo trail, and the moments at which timers matter.
import { Scratch } from '../collections/scratch';
import { ticksToFlip } from '../dfrs/conditions';
import type { Signal, Term } from '../dfrs/model';
import { isTrueOf, startState, total } from '../dfrs/step';
import { Test, YES, type Branch } from './branch';
import type { Program } from './program';

/** The stamp of a timer whose `runsWhile` is false. */
export const STOPPED = Infinity;

/** The choice at which a system answers as early as any window allows. */
const HASTIEST = 2;

export class Memory {
  /** The tick being run, or the last one that settled; -1 before tick 0. */
  tick = -1;
  /** By slot. A timer holds the tick at which it read 0, and an accumulator its slope times the tick less its value, so that time passes at no cost. */
  readonly now: Float64Array;
  /** As the tick before left them. Equal to `now` between ticks. */
  readonly past: Float64Array;
  /** The slots written in the latest tick. */
  readonly written: Scratch;
  /** By timer: the first tick at which a test that was run on it can come out differently. */
  due: ReadonlyMap<number, number> = new Map();
  /** It answers in each window as early as it may, whatever the choices say. */
  hasty = false;
  /** While it is set, it gathers the signals that `read` is asked for. */
  looked?: Set<number> = undefined;
  /** Counts the ticks run, undone ones too. A flag that equals it was set in this tick, so none is ever cleared. */
  protected epoch = 0;
  protected readonly usedAt: Float64Array;
  private readonly movedAt: Float64Array;
  /** Pairs of a slot and its old value. */
  private readonly trail: number[] = [];
  /** How much of it counts. An array that is shortened gives up its storage. */
  protected trailLength = 0;
  protected readonly isTimer: Uint8Array;
  protected readonly slopeSlots: Int32Array;
  /** The same as `due`, unless a mark holds that too. */
  private unshared?: Map<number, number>;
  /** By accumulator with a span: pairs of a tick and the rate from then on. Its slots say which of them count. */
  private readonly histories: number[][] = [];

  constructor(readonly program: Program) {
    const { dfrs } = program.structure;
    const { signals, events } = dfrs;
    this.now = new Float64Array(program.slots);
    const { values } = startState(dfrs);
    // A timer that tick 0 will start is started already. It reads 0 all the same, and the tick has nothing to do for it.
    signals.forEach(
      ({ start, runsWhile }, slot) =>
        (this.now[slot] = runsWhile && !isTrueOf(dfrs, runsWhile, values) ? STOPPED : start),
    );
    this.past = this.now.slice();
    this.written = new Scratch(program.slots);
    this.usedAt = new Float64Array(events.length);
    this.movedAt = new Float64Array(program.slots);
    this.isTimer = program.isTimer;
    this.slopeSlots = program.slopeSlots;
  }

  /** The value of a signal, a timer's in ticks. */
  read(signal: number): number {
    this.looked?.add(signal);
    if (this.slopeSlots[signal]) return this.slopeOf(signal) * this.tick - this.now[signal] + 0;
    return this.isTimer[signal] ? Math.max(0, this.tick - this.now[signal]) : this.now[signal];
  }

  /** What the next tick adds to an accumulator. */
  slopeOf(accumulator: number): number {
    return this.now[this.slopeSlots[accumulator]];
  }

  /** What the slot of a signal holds for a value. A timer can only be reset. */
  protected stored(signal: number, value: number): number {
    if (this.isTimer[signal]) return this.now[signal] === STOPPED ? STOPPED : this.tick;
    return this.slopeSlots[signal] ? this.slopeOf(signal) * this.tick - value : value;
  }

  /** As a tick ends, gives an accumulator its slope for the ticks to come. */
  protected tilt(accumulator: number, { rate, span }: Signal): void {
    const { now, tick } = this;
    const slot = this.slopeSlots[accumulator];
    let slope = rate!.constant + total(rate!.terms, now);
    if (span) {
      const history = (this.histories[accumulator] ??= []);
      let [left, end] = [now[slot + 1], now[slot + 2]];
      if (slope !== (end > 0 ? history[end - 1] : 0)) {
        [history[end], history[end + 1]] = [tick, slope];
        this.write(slot + 2, (end += 2));
      }
      while (left < end && history[left] + span <= tick) left += 2;
      if (left !== now[slot + 1]) this.write(slot + 1, left);
      if (left < end) this.ownDue().set(slot + 1, history[left] + span);
      if (left > 0) slope -= history[left - 1];
    }
    if (slope === now[slot]) return;
    const value = this.read(accumulator);
    this.write(slot, slope);
    this.write(accumulator, this.stored(accumulator, value));
  }

  /** Makes this what is due. It is copied before the next change. */
  protected share(due: Memory['due']): Memory['due'] {
    this.unshared = undefined;
    return (this.due = due);
  }

  protected ownDue(): Map<number, number> {
    if (this.unshared) return this.unshared;
    const due = new Map<number, number>();
    this.due.forEach((tick, timer) => due.set(timer, tick));
    return (this.due = this.unshared = due);
  }

  protected write(slot: number, value: number): void {
    if (this.movedAt[slot] !== this.epoch) {
      this.movedAt[slot] = this.epoch;
      this.written.push(slot);
      this.remember(slot);
    }
    this.now[slot] = value;
  }

  protected remember(slot: number): void {
    this.trail[this.trailLength++] = slot;
    this.trail[this.trailLength++] = this.now[slot];
  }

  protected undo(trailLength: number): void {
    const { trail, now, past } = this;
    for (let at = this.trailLength - 2; at >= trailLength; at -= 2) now[trail[at]] = past[trail[at]] = trail[at + 1];
    this.trailLength = Math.min(this.trailLength, trailLength);
  }

  protected evaluate(entry: Branch): boolean {
    let branch = entry;
    for (;;) {
      let value: number;
      switch (branch.test) {
        case Test.Done:
          return branch === YES;
        case Test.Now:
          value = this.now[branch.subject];
          break;
        case Test.Choice:
          value = this.hasty ? HASTIEST : this.now[branch.subject];
          break;
        case Test.Past:
          value = this.past[branch.subject];
          break;
        case Test.Sum:
          value = this.sum(branch, this.now, this.tick);
          break;
        case Test.PastSum:
          value = this.sum(branch, this.past, this.tick - 1);
          break;
        case Test.Used:
          value = this.usedAt[branch.subject] - this.epoch;
          break;
        case Test.Moved:
          value = this.movedAt[branch.subject] - this.epoch;
          break;
        case Test.Differs:
          value = this.now[branch.subject] === this.past[branch.subject] ? 1 : 0;
      }
      branch = value >= branch.low && value <= branch.high ? branch.yes : branch.no;
    }
  }

  /** Also notes when the passing of time will carry the sum across an end of the branch's interval. */
  private sum({ terms, low, high }: Branch, values: Float64Array, tick: number): number {
    let sum = 0;
    let slope = 0;
    let steepest = 0;
    let fresh = false;
    for (const { signal, factor } of terms) {
      if (this.slopeSlots[signal]) {
        const own = values[this.slopeSlots[signal]];
        sum += factor * (own * tick - values[signal]);
        slope += factor * own;
        steepest += Math.abs(factor * own);
      } else if (!this.isTimer[signal]) sum += factor * values[signal];
      else if (values[signal] !== STOPPED) {
        const reading = Math.max(0, tick - values[signal]);
        sum += factor * reading;
        slope += factor;
        steepest += Math.abs(factor);
        fresh ||= reading <= 1;
      }
    }
    if (steepest === 0) return sum;
    // Of two timers, a rule may be holding a fresh one at 0, and then the slope is not known.
    const unsure = fresh && steepest !== Math.abs(slope);
    const wait = unsure
      ? Math.min(ticksToFlip(sum, steepest, low, high), ticksToFlip(sum, -steepest, low, high))
      : ticksToFlip(sum, slope, low, high);
    if (wait < Infinity) this.wakeAt(terms, this.tick + wait);
    return sum;
  }

  private wakeAt(terms: readonly Term[], tick: number): void {
    for (const { signal } of terms) {
      if ((this.isTimer[signal] || this.slopeSlots[signal]) && tick < (this.due.get(signal) ?? Infinity))
        this.ownDue().set(signal, tick);
    }
  }
}
