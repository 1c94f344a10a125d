// Sets of states between two ticks: an interval for each slot. A tick opens on unknowns with those ranges, and closes on
// what its path has learnt of them.
import { MultiMap } from '../../collections/multimap';
import { conditionsOf, driversOf } from '../../dfrs/conditions';
import type { Condition, Signal } from '../../dfrs/model';
import type { State } from '../../dfrs/step';
import { classStarts, comparisonsOn } from '../../dfrs/thresholds';
import { classesOf } from '../classes';
import type { Program } from '../program';
import { UNASKED, type Moment } from './moment';
import { ZERO, type Paths } from './paths';

/** The model, and with it a variant that has exactly the same values but for some slots. */
export interface Cell {
  /** Pairs of a first and last value: the model's by slot, then the variant's for each slot that is apart. */
  readonly bounds: readonly number[];
  readonly apart: readonly number[];
}

/** Where a slot gets its value from as a tick opens. */
const enum Kind {
  /** It keeps the one that it had. */
  Kept,
  Timer,
  /** An input or choice. */
  Free,
  /** An accumulator may have any value, but the same in both systems unless it is apart. */
  Total,
  /** Rules outside the slice write it. */
  Cut,
}

/** A number is known exactly for so many values, and then only by the thresholds around it. */
const MOST_EXACT = 40;

export class Cells {
  /** By slot: the unknowns for its value as the tick before left it, and as this one opens. Each has the model's, then the variant's. */
  readonly before: readonly (readonly [number, number])[];
  readonly opening: readonly (readonly [number, number])[];
  private readonly signals: readonly Signal[];
  private readonly kinds: readonly Kind[];
  private readonly remembered: ReadonlySet<number>;
  private readonly drivers: readonly (readonly number[])[];
  private readonly classes: readonly (readonly number[])[];
  private readonly exact: readonly Set<number>[];

  /** `extra` are conditions beside the model's own that will be judged. */
  constructor(
    private readonly program: Program,
    private readonly paths: Paths,
    cut: readonly number[],
    extra: readonly Condition[],
  ) {
    const { dfrs } = program.structure;
    const signals = (this.signals = dfrs.signals);
    const kindOf = ({ role }: Signal): Kind =>
      role === 'timer'
        ? Kind.Timer
        : role === 'accumulator'
          ? Kind.Total
          : /^(input|choice)$/.test(role)
            ? Kind.Free
            : Kind.Kept;
    this.kinds = Array.from({ length: program.slots }, (_, slot) =>
      cut.includes(slot) ? Kind.Cut : slot < signals.length ? kindOf(signals[slot]) : Kind.Kept,
    );
    const both = ({ min, max }: Signal): [number, number] => [paths.unknown(min, max), paths.unknown(min, max)];
    this.before = signals.map(both);
    this.opening = signals.map(both);
    const comparisons = comparisonsOn([...conditionsOf(dfrs), ...extra], dfrs);
    this.remembered = classesOf(dfrs, extra).remembered;
    this.drivers = signals.map((signal) => driversOf(signal, dfrs));
    this.classes = signals.map((signal, index) => classStarts(signal, comparisons.get(index) ?? []));
    this.exact = signals.map(() => new Set());
  }

  /** The states after tick 0. */
  of(model: State, variant = model): Cell {
    const [own, other] = [model, variant].map(({ values, held }) => {
      const slots = this.kinds.map((_, slot) => values[slot] ?? 0);
      for (const rule of held) slots[this.program.rules[rule]?.heldSlot ?? this.program.spareSlot] = 1;
      return slots;
    });
    const differs = (slot: number): boolean => own[slot] !== other[slot];
    const apart = [...own.keys()].filter(
      (slot) => differs(slot) || (this.kinds[slot] === Kind.Total && this.drivers[slot].some(differs)),
    );
    return { apart, bounds: [...own, ...apart.map((slot) => other[slot])].flatMap((value) => [value, value]) };
  }

  /** Gives the unknowns of a cell their ranges, and each system its values of the tick before. */
  enter({ bounds, apart }: Cell, model: Moment, variant?: Moment): void {
    const { kinds } = this;
    for (let slot = 0; slot < kinds.length; slot++) this.place(model, slot, 0, bounds, 2 * slot);
    if (!variant) return;
    variant.past.unknowns.set(model.past.unknowns);
    variant.past.offsets.set(model.past.offsets);
    for (let at = 0; at < apart.length; at++) this.place(variant, apart[at], 1, bounds, 2 * (kinds.length + at));
  }

  private place({ past }: Moment, slot: number, side: number, bounds: readonly number[], at: number): void {
    if (bounds[at] === bounds[at + 1] && this.kinds[slot] !== Kind.Timer) return past.set(slot, ZERO, bounds[at]);
    const unknown = this.before[slot][side];
    this.paths.low[unknown] = bounds[at];
    this.paths.high[unknown] = bounds[at + 1];
    past.set(slot, unknown, 0);
  }

  /** The values as a tick opens. */
  open({ now, past }: Moment, apart?: readonly number[]): void {
    const { kinds, opening } = this;
    const { runsWhile } = this.program;
    for (let slot = 0; slot < kinds.length; slot++) {
      const kind = kinds[slot];
      if (kind === Kind.Timer) now.set(slot, runsWhile[slot] ? UNASKED : past.unknowns[slot], 1);
      else if (kind === Kind.Free || kind === Kind.Total)
        now.set(slot, opening[slot][apart?.includes(slot) ? 1 : 0], 0);
      else now.set(slot, past.unknowns[slot], past.offsets[slot]);
    }
  }

  /** Where the present path has led. */
  close(model: Moment, variant?: Moment): Cell {
    const { kinds, paths } = this;
    const bounds: number[] = [];
    const apart: number[] = [];
    for (const timer of this.program.timers) {
      if (this.kinds[timer] !== Kind.Timer) continue;
      this.askIfSettled(model, timer);
      if (!variant) continue;
      this.askIfSettled(variant, timer);
      if (model.now.agrees(variant.now, timer)) continue;
      model.ask(timer);
      variant.ask(timer);
    }
    for (let slot = 0; slot < kinds.length; slot++) {
      this.span(model, slot);
      bounds.push(paths.from, paths.to);
    }
    for (let slot = 0; variant && slot < kinds.length; slot++) {
      if (this.agree(model, variant, slot)) continue;
      this.span(variant, slot);
      apart.push(slot);
      bounds.push(paths.from, paths.to);
    }
    return { bounds, apart };
  }

  /** Cells with another hash are not worth comparing. */
  hashOf({ bounds, apart }: Cell): number {
    const { kinds } = this;
    let hash = 0;
    for (let at = 0; at < bounds.length >> 1; at++) {
      const slot = at < kinds.length ? at : apart[at - kinds.length];
      hash = (Math.imul(hash, 1_000_003) + (kinds[slot] === Kind.Kept ? bounds[2 * at] : 0) + slot) & 0x3fffffff;
    }
    return hash;
  }

  private agree(model: Moment, variant: Moment, slot: number): boolean {
    if (!model.now.agrees(variant.now, slot)) return false;
    if (this.kinds[slot] === Kind.Total) return this.drivers[slot].every((own) => model.now.agrees(variant.now, own));
    if (model.now.unknowns[slot] !== UNASKED) return true;
    return (
      model.past.agrees(variant.past, slot) && this.drivers[slot].every((own) => model.past.agrees(variant.past, own))
    );
  }

  /** Sets the span of `paths` to what is kept of a slot. */
  private span(moment: Moment, slot: number): void {
    const { paths } = this;
    const kind = this.kinds[slot];
    if (kind === Kind.Timer) return this.reading(moment, slot);
    const signal = this.signals[slot] as Signal | undefined;
    paths.span(moment.now.unknowns[slot]);
    const from = (paths.from += moment.now.offsets[slot]);
    const to = (paths.to += moment.now.offsets[slot]);
    if (!signal) return;
    if (kind !== Kind.Kept) {
      if (this.remembered.has(slot)) return;
      paths.from = signal.min;
      paths.to = signal.max;
    } else if (signal.type.kind === 'number' && from <= signal.max) {
      const exact = this.exact[slot];
      if (from === to && (exact.has(from) || (exact.size < MOST_EXACT && exact.add(from)))) return;
      paths.from = this.classes[slot].findLast((first) => first <= from) ?? signal.min;
      paths.to = Math.max(to, (this.classes[slot].find((first) => first > to) ?? signal.max + 1) - 1);
    }
  }

  private askIfSettled(moment: Moment, timer: number): void {
    const { now, past } = moment;
    const condition = this.program.runsWhile[timer]!;
    if (now.unknowns[timer] !== UNASKED) return;
    if (!moment.mayBe(true, condition, past)) now.set(timer, ZERO, 0);
    else if (!moment.mayBe(false, condition, past)) now.set(timer, past.unknowns[timer], 1);
  }

  /** A timer that runs is taken to be anywhere up to the next threshold that this tick tested, so a wait is one step. */
  private reading({ now }: Moment, timer: number): void {
    const { paths } = this;
    const unknown = now.unknowns[timer];
    paths.from = unknown > ZERO ? Math.max(1, paths.low[unknown], paths.floor[unknown] + 1) : 0;
    paths.to = unknown > ZERO ? paths.roof[unknown] + 1 : unknown === ZERO ? 0 : Infinity;
  }
}

/** Keeps only the cells that no earlier one holds. */
export class CellSet {
  /** How many were compared. */
  comparisons = 0;
  private readonly byHash = new MultiMap<number, Cell>();

  constructor(private readonly cells: Cells) {}

  /** False if it adds nothing. */
  add(cell: Cell): boolean {
    const hash = this.cells.hashOf(cell);
    const known = this.byHash.get(hash);
    for (let at = (known?.length ?? 0) - 1; at >= 0; at--, this.comparisons++)
      if (holds(known![at], cell)) return false;
    this.byHash.add(hash, cell);
    return true;
  }
}

function holds(outer: Cell, inner: Cell): boolean {
  const [own, other] = [outer.bounds, inner.bounds];
  if (own.length !== other.length) return false;
  for (let at = 0; at < own.length; at += 2) if (own[at] > other[at] || own[at + 1] < other[at + 1]) return false;
  return outer.apart.every((slot, at) => slot === inner.apart[at]);
}
