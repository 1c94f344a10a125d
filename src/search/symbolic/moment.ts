// The values of one system within a tick, each an unknown plus an offset, and the conditions that are judged on them.
import type { Term } from '../../dfrs/model';
import { Test, YES, type Branch } from '../branch';
import type { Program } from '../program';
import { ZERO, type Paths } from './paths';

/** In the place of an unknown, for a timer that runs while a condition holds: nothing has yet asked whether it did. */
export const UNASKED = -1;

/** An unknown with no more values than this takes each in turn where it meets another, so that they stay in step. */
const FEW_VALUES = 12;

/** By slot. */
export class Values {
  readonly unknowns: Int32Array;
  readonly offsets: Float64Array;

  constructor(slots: number) {
    this.unknowns = new Int32Array(slots);
    this.offsets = new Float64Array(slots);
  }

  set(slot: number, unknown: number, offset: number): void {
    this.unknowns[slot] = unknown;
    this.offsets[slot] = offset;
  }

  /** The two are the same on every path. */
  agrees(other: Values, slot: number): boolean {
    return this.unknowns[slot] === other.unknowns[slot] && this.offsets[slot] === other.offsets[slot];
  }
}

export class Moment {
  readonly now: Values;
  readonly past: Values;
  /** By event: one of these rules has used it up. */
  readonly used: Uint8Array;
  /** By slot: it has changed in this tick. Kept for enumerations only. */
  readonly changed: Uint8Array;
  /** Counts from 0. */
  pass = 0;
  /** The unknown of the latest sum. */
  protected unknown = ZERO;

  /** `spentAt` gives, for an event that other rules can use up, the unknown pass from which they have. */
  constructor(
    protected readonly program: Program,
    protected readonly paths: Paths,
    private readonly spentAt: readonly (number | undefined)[],
  ) {
    [this.now, this.past] = [new Values(program.slots), new Values(program.slots)];
    this.used = new Uint8Array(program.events.length);
    this.changed = new Uint8Array(program.slots);
  }

  /** On this path. Conditions with no event can also be judged on the tick before. */
  isTrue(entry: Branch, now = this.now): boolean {
    const { paths, past } = this;
    let branch = entry;
    let glanced = false;
    for (;;) {
      const { test, subject } = branch;
      if (test === Test.Done) return branch === YES;
      let yes: boolean;
      if (test === Test.Used) {
        const spent = this.spentAt[subject];
        yes = this.used[subject] === 1 || (spent !== undefined && paths.isWithin(spent, -Infinity, this.pass));
      } else if (test === Test.Moved) yes = this.changed[subject] === 1;
      else {
        const values = test === Test.Past || test === Test.PastSum ? past : now;
        let unknown = values.unknowns[subject];
        let offset = values.offsets[subject];
        const isPlain = test !== Test.Differs && test !== Test.Sum && test !== Test.PastSum;
        // A question is not asked if the rest of the condition settles it anyway.
        if (!glanced && unknown !== ZERO && !(isPlain && paths.settles(unknown, branch, offset))) {
          glanced = true;
          if (!this.mayBe(true, branch, now, true)) return false;
        }
        if (test === Test.Differs) yes = !this.equals(subject, past.unknowns[subject], past.offsets[subject]);
        else {
          if (!isPlain) {
            offset = this.sum(branch.terms, values);
            unknown = this.unknown;
          }
          const { low, high } = branch;
          yes =
            unknown === ZERO ? offset >= low && offset <= high : paths.isWithin(unknown, low - offset, high - offset);
        }
      }
      branch = yes ? branch.yes : branch.no;
    }
  }

  /** False only if no path that goes on from here gives the condition that truth now. It splits no path, but may keep `notes` of what its timers passed. */
  mayBe(truth: boolean, entry: Branch, now = this.now, notes = false): boolean {
    const { paths, past } = this;
    for (let branch = entry; ;) {
      const { test, subject } = branch;
      if (test === Test.Done) return (branch === YES) === truth;
      let yes = true;
      let no = true;
      if (test === Test.Used) {
        no = this.used[subject] === 0;
        yes = !no || this.spentAt[subject] !== undefined;
      } else if (test === Test.Moved) no = !(yes = this.changed[subject] === 1);
      else if (test === Test.Differs) {
        paths.span(now.unknowns[subject]);
        const known = paths.from === paths.to;
        const value = paths.from + now.offsets[subject];
        paths.span(past.unknowns[subject]);
        if (known && paths.from === paths.to) yes = !(no = value === paths.from + past.offsets[subject]);
      } else {
        const { unknowns, offsets } = test === Test.Past || test === Test.PastSum ? past : now;
        if (branch.terms.length === 1 && unknowns[subject] !== UNASKED) {
          let from = offsets[subject];
          let to = from;
          if (unknowns[subject] !== ZERO) {
            paths.span(unknowns[subject]);
            from += paths.from;
            to += paths.to;
          }
          yes = to >= branch.low && from <= branch.high;
          no = from < branch.low || to > branch.high;
          if (notes && (!no || from > branch.high || to < branch.low) && test === Test.Sum)
            paths.isWithin(unknowns[subject], branch.low - offsets[subject], branch.high - offsets[subject]);
        }
      }
      if (yes && no && this.mayBe(truth, branch.yes, now, notes)) return true;
      branch = no ? branch.no : branch.yes;
    }
  }

  /** Settles whether a timer ran, if that is still open. */
  ask(timer: number): void {
    const { now, past, program } = this;
    if (now.unknowns[timer] !== UNASKED) return;
    if (this.isTrue(program.runsWhile[timer]!, past)) now.set(timer, past.unknowns[timer], 1);
    else now.set(timer, ZERO, 0);
  }

  /** Whether a slot now has a value, on this path. */
  equals(slot: number, unknown: number, offset: number): boolean {
    this.ask(slot);
    return this.areEqual(this.now.unknowns[slot], this.now.offsets[slot], unknown, offset);
  }

  protected areEqual(first: number, firstOffset: number, second: number, secondOffset: number): boolean {
    if (first === second) return firstOffset === secondOffset;
    const sign = second === ZERO || (first !== ZERO && first < second) ? 1 : -1;
    const known = this.joined([
      { signal: first, factor: sign },
      { signal: second, factor: -sign },
    ]);
    const gap = sign * (secondOffset - firstOffset) - known;
    return this.paths.isWithin(this.unknown, gap, gap);
  }

  /** Gives the offset of a sum of signals, and sets `unknown`. */
  protected sum(terms: readonly Term[], values: Values): number {
    let offset = 0;
    let open = 0;
    let unknown = ZERO;
    for (const { signal, factor } of terms) {
      if (values.unknowns[signal] === UNASKED) this.ask(signal);
      offset += factor * values.offsets[signal];
      if (values.unknowns[signal] === ZERO) continue;
      unknown = values.unknowns[signal];
      open += factor === 1 ? 1 : 2;
    }
    this.unknown = unknown;
    if (open < 2) return offset;
    return offset + this.joined(terms.map(({ signal, factor }) => ({ signal: values.unknowns[signal], factor })));
  }

  /** The same for a sum of unknowns. */
  protected joined(terms: readonly Term[]): number {
    const several = terms.filter(({ signal }) => signal !== ZERO).length > 1;
    const open: Term[] = [];
    let offset = 0;
    for (const term of terms) {
      if (term.signal === ZERO) continue;
      if ((several || term.factor !== 1) && this.hasFewValues(term.signal))
        offset += term.factor * this.paths.valueOf(term.signal);
      else open.push(term);
    }
    const isPlain = open.length === 0 || (open.length === 1 && open[0].factor === 1);
    this.unknown = isPlain ? (open[0]?.signal ?? ZERO) : this.paths.sumOf(open);
    return offset;
  }

  /** A timer never has: its values would be counted through one by one. */
  protected hasFewValues(unknown: number): boolean {
    const { paths } = this;
    paths.span(unknown);
    return paths.to - paths.from < FEW_VALUES && !this.isTimer(unknown);
  }

  private isTimer(unknown: number): boolean {
    return this.program.timers.some((timer) => this.past.unknowns[timer] === unknown);
  }
}
