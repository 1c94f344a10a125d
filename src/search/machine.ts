// Fast simulation. A tick costs what it changes: only the groups whose signals moved are looked at, quiet stretches
// are jumped, and going back undoes writes.
import { MOST_FIRINGS, type Action, type Signal } from '../dfrs/model';
import { NO_INPUTS } from '../dfrs/run';
import { isTrueOf, total, type Inputs, type State } from '../dfrs/step';
import type { Branch } from './branch';
import { ANY_MODE, Dispatch, modeAt } from './dispatch';
import { Memory, STOPPED } from './memory';
import type { CompiledRule, Program, Unit } from './program';
import { Rulebook } from './rulebook';
import type { Variant } from './target';

/** Why a tick cannot be part of a test. After one, the machine must be restored. */
export type Obstacle =
  | { readonly kind: 'conflict' | 'loop' | 'range'; readonly rules: readonly number[] }
  | { readonly kind: 'assumption'; readonly index: number };

/** A condition that is tried in each round of one group. */
export interface Probe {
  readonly branch: Branch;
  readonly hit: (tick: number) => void;
}

/** For `probes`. */
export function probesOn({ units }: Program, group: number, probes: readonly Probe[]): Dispatch<Probe> {
  return Dispatch.of(probes, units[group].rules.key, (probe) => probe.branch);
}

/** A point to go back to. Restoring one makes all later ones useless. */
export interface Mark {
  readonly tick: number;
  readonly trailLength: number;
  readonly due: ReadonlyMap<number, number>;
  readonly restless: readonly Unit[];
  readonly pinned: readonly number[];
  readonly steady: boolean;
}

const NOTHING_DUE: Mark['due'] = new Map();
const NONE: readonly never[] = [];
const FEW_UNITS = 16;
/** Looking at a group costs as much as judging this many rules. */
const A_GROUP = 4;
const OPENINGS = new WeakMap<Program, readonly Unit[]>();

/** Setting its length would call into the runtime, and give up its storage. */
function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

export class Machine extends Memory {
  /** The rules that fired in the latest tick, each once. */
  readonly fired: number[] = [];
  /** How many rules have been judged so far, in undone ticks too. */
  judged = 0;
  /** By group. */
  probes?: ReadonlyMap<number, Dispatch<Probe>>;
  /** The only groups that run, if not all do. */
  private focus?: ReadonlySet<number>;
  /** The units to look at in the next tick that is run, whatever it changes. */
  private restless: readonly Unit[];
  private stirred: Unit[] = [];
  /** The timers that a rule holds at 0. */
  private pinned: readonly number[] = [];
  /** The latest tick changed nothing but running timers, so the next ones repeat it until one is due. */
  private steady = false;
  private readonly signals: readonly Signal[];
  private readonly queues: Unit[][];
  private readonly queued: Uint8Array;
  private earliest = 0;
  private readonly book: Rulebook;
  /** Counts the times that a group was looked at. By rule, the latest of them in which it held. */
  private rounds = 0;
  private readonly heldIn: Float64Array;
  private readonly firedAt: Float64Array;
  private readonly firings: Int32Array;
  // The round under way: who fires, and for each written signal its first writer, that one's action and the result.
  private readonly firing: CompiledRule[] = [];
  private readonly targets: number[] = [];
  private readonly writerOf: Int32Array;
  private readonly kindOf: Action['kind'][] = [];
  private readonly next: Float64Array;

  constructor(program: Program) {
    super(program);
    this.signals = program.structure.dfrs.signals;
    this.restless = program.units;
    this.queues = Array.from({ length: program.watchStage + 1 }, () => []);
    this.queued = new Uint8Array(program.units.length);
    this.book = new Rulebook(
      program,
      ({ index, latches }) => this.heldIn[index] === this.rounds || (latches && this.hasFired(index)),
    );
    this.heldIn = new Float64Array(program.rules.length + 1);
    this.firedAt = new Float64Array(program.rules.length + 1);
    this.firings = new Int32Array(program.rules.length + 1);
    this.writerOf = new Int32Array(program.slots).fill(-1);
    this.next = new Float64Array(program.slots);
    if (!OPENINGS.has(program)) this.thin();
    OPENINGS.set(program, (this.restless = OPENINGS.get(program) ?? this.restless));
  }

  /** Runs a variant from the next tick on. To be rid of it, restore an earlier mark and call this with nothing. */
  vary(variant?: Variant): void {
    this.book.vary(variant);
    if (variant) this.stir(this.book.varied.map((own) => own[0]));
  }

  /** Leaves out of the next tick the units that would do nothing in it, unless something else woke them. */
  thin(): void {
    if (!this.isBusy) return;
    const { hasty, probes } = this;
    this.probes = undefined;
    const mark = this.mark();
    const acts = (unit: Unit, hastily: boolean): boolean => {
      this.restore({ ...mark, due: NOTHING_DUE, restless: [unit] });
      this.hasty = hastily;
      const obstacle = this.step(mark.tick + 1, NO_INPUTS);
      return obstacle !== undefined || this.written.length + this.restless.length + this.due.size > 0;
    };
    const hasChoices = this.program.windows.size > 0;
    const restless = [...new Set(mark.restless)].filter((unit) => acts(unit, false) || (hasChoices && acts(unit, true)));
    this.restore({ ...mark, restless });
    Object.assign(this, { hasty, probes });
  }

  /** Runs only these groups from now on. To be rid of that, restore an earlier mark and call this with nothing. */
  narrow(groups?: ReadonlySet<number>): void {
    this.focus = groups;
    if (groups) this.share(new Map([...this.due].filter(([slot]) => this.isHeard(slot))));
  }

  /** Something that runs reads the slot. */
  private isHeard(slot: number): boolean {
    return this.program.readers[slot].some((unit) => this.runs(unit));
  }

  private runs(unit: Unit): boolean {
    return !this.focus || unit.subject >= 0 || this.focus.has(unit.id);
  }

  /** Has some units looked at in the very next tick. */
  stir(units: readonly Unit[]): void {
    this.restless = this.restless.concat(units);
    this.steady = false;
  }

  /** Takes on a state from elsewhere. Earlier marks are then of no use, and accumulators are no longer exact. */
  load({ tick, values, held }: State): void {
    const { now, program, signals } = this;
    for (let slot = 0; slot < signals.length; slot++) {
      const { runsWhile } = signals[slot];
      const stopped = runsWhile && !isTrueOf(program.structure.dfrs, runsWhile, values);
      now[slot] = stopped ? STOPPED : this.isTimer[slot] ? tick - values[slot] : values[slot];
    }
    now.fill(0, signals.length);
    // With no slope yet, and no history: the first tick gives it one.
    for (let slot = 0; slot < signals.length; slot++) if (this.slopeSlots[slot]) now[slot] = -values[slot];
    for (const rule of held) now[this.book.rules[rule].heldSlot] = 1;
    this.past.set(now);
    this.trail.length = 0;
    this.restore({ tick, trailLength: 0, due: NOTHING_DUE, restless: program.units, pinned: [], steady: false });
  }

  /** A timer whose `runsWhile` is false reads 0. */
  state(): State {
    const held = new Set<number>();
    for (const rule of this.book.rules) if (rule.heldSlot >= 0 && this.now[rule.heldSlot] === 1) held.add(rule.index);
    return { tick: this.tick, values: this.signals.map((_, signal) => this.read(signal)), held };
  }

  mark(): Mark {
    const { tick, restless, pinned, steady } = this;
    return { tick, trailLength: this.trail.length, due: this.share(this.due), restless, pinned, steady };
  }

  restore(mark: Mark): void {
    this.undo(mark.trailLength);
    ({ tick: this.tick, restless: this.restless, pinned: this.pinned, steady: this.steady } = mark);
    this.share(mark.due);
  }

  /** The next tick has many units to look at. */
  get isBusy(): boolean {
    return this.restless.length > FEW_UNITS;
  }

  /** The next tick that can differ from the latest one if the inputs stay. */
  nextTick(): number {
    if (!this.steady) return this.tick + 1;
    let first = Infinity;
    if (this.due.size > 0) for (const tick of this.due.values()) if (tick < first) first = tick;
    return first;
  }

  hasFired(rule: number): boolean {
    return this.firedAt[rule] === this.epoch;
  }

  /** Runs `tick`, which must not be after `nextTick()`. Assumptions bind the tester and not a variant, so they can be waived. */
  step(tick: number, inputs: Inputs, assuming = true): Obstacle | undefined {
    this.begin(tick, inputs);
    let broken: Unit | undefined;
    for (const unit of this.take(0)) if (assuming && !broken && !this.evaluate(unit.condition)) broken = unit;
    const obstacle: Obstacle | undefined = broken ? { kind: 'assumption', index: broken.subject } : this.settle();
    if (obstacle) this.abandon();
    else this.finish();
    return obstacle;
  }

  private wake(units: readonly Unit[]): void {
    for (const unit of units) this.enqueue(unit);
  }

  private enqueue(unit: Unit): void {
    if (this.queued[unit.id] || !this.runs(unit)) return;
    this.queued[unit.id] = 1;
    this.queues[unit.stage].push(unit);
    if (unit.stage < this.earliest) this.earliest = unit.stage;
  }

  private take(stage: number): readonly Unit[] {
    const units = this.queues[stage];
    if (units.length === 0) return NONE;
    this.queues[stage] = [];
    for (const unit of units) this.queued[unit.id] = 0;
    return units;
  }

  private begin(tick: number, inputs: Inputs): void {
    for (const timer of tick > this.tick + 1 ? this.pinned : NONE) {
      this.trail.push(timer, this.now[timer]);
      this.now[timer] = this.past[timer] = tick - 1;
    }
    this.tick = tick;
    this.epoch++;
    empty(this.written);
    empty(this.fired);
    this.stirred = [];
    this.earliest = this.program.watchStage;
    this.wake(this.restless);
    if (tick === 0) for (const group of this.probes?.keys() ?? NONE) this.enqueue(this.program.units[group]);
    if (this.due.size > 0) this.due.forEach(this.fallDue, this);
    if (inputs.size > 0) inputs.forEach(this.receive, this);
  }

  private fallDue(tick: number, timer: number): void {
    if (tick > this.tick) return;
    this.ownDue().delete(timer);
    this.wake(this.program.readers[timer]);
  }

  private receive(value: number, input: number): void {
    if (this.now[input] === value) return;
    this.write(input, value);
    this.wake(this.program.readers[input]);
  }

  private settle(): Obstacle | undefined {
    while (this.earliest < this.program.watchStage) {
      const stage = this.earliest++;
      const units = this.take(stage);
      if (stage === 0 || units.length === 0) continue;
      empty(this.firing);
      let obstacle: Obstacle | undefined;
      for (const unit of units) if ((obstacle = this.gather(unit))) break;
      obstacle ??= this.apply();
      while (this.targets.length > 0) this.writerOf[this.targets.pop()!] = -1;
      if (obstacle) return obstacle;
    }
    return undefined;
  }

  /** Finds which rules of a group fire, and what they write. */
  private gather(unit: Unit): Obstacle | undefined {
    const { key } = unit.rules;
    const mode = key ? modeAt(key, this.now[key.signal]) : ANY_MODE;
    const rules = this.book.dispatches[unit.id].at(mode);
    const probes = this.probes?.get(unit.id);
    if (probes) for (const probe of probes.at(mode)) if (this.evaluate(probe.branch)) probe.hit(this.tick);
    this.judged += rules.length + A_GROUP;
    const round = ++this.rounds;
    for (const rule of rules) if (this.evaluate(rule.holds)) this.heldIn[rule.index] = round;
    for (const rule of rules) {
      const holds = this.heldIn[rule.index] === round ? 1 : 0;
      const { heldSlot } = rule;
      if (heldSlot >= 0 && this.now[heldSlot] !== holds) this.write(heldSlot, holds);
      if (!holds || (heldSlot >= 0 && (this.past[heldSlot] === 1 || this.hasFired(rule.index)))) continue;
      let fires = heldSlot >= 0;
      for (const event of rule.events) fires ||= this.evaluate(this.program.events[event]);
      for (const action of rule.actions) {
        const { kind, signal } = action;
        if (this.book.isOverridden(rule, signal)) continue;
        const sum = action.value.constant + total(action.value.terms, this.now);
        const value = this.stored(signal, action.table ? action.table[sum] : sum);
        fires ||= value !== (kind === 'add' ? 0 : this.now[signal]);
        const rival = this.writerOf[signal];
        if (rival < 0) {
          this.targets.push(signal);
          this.writerOf[signal] = rule.index;
          this.kindOf[signal] = kind;
          this.next[signal] = kind === 'add' ? this.now[signal] + value : value;
        } else if (kind === 'add' && this.kindOf[signal] === 'add') this.next[signal] += value;
        else if (kind === 'add' || this.kindOf[signal] === 'add' || value !== this.next[signal])
          return { kind: 'conflict', rules: [rival, rule.index] };
      }
      if (fires) this.firing.push(rule);
      if (fires || rule.resetsTimer) this.stirred.push(unit);
      if (fires) this.enqueue(unit);
    }
    return undefined;
  }

  private apply(): Obstacle | undefined {
    const { program, epoch } = this;
    for (const signal of this.targets) {
      const { min, max } = this.signals[signal];
      const escapes = this.next[signal] < min || this.next[signal] > max;
      if (escapes && this.kindOf[signal] !== 'release' && !this.slopeSlots[signal])
        return { kind: 'range', rules: [this.writerOf[signal]] };
    }
    for (const { index, events } of this.firing) {
      for (const event of events) {
        if (!this.evaluate(program.events[event])) continue;
        this.usedAt[event] = epoch;
        this.wake(program.listeners[event]);
      }
      if (this.firedAt[index] !== epoch) {
        this.firedAt[index] = epoch;
        this.firings[index] = 0;
        this.fired.push(index);
      }
      if (++this.firings[index] > MOST_FIRINGS)
        return { kind: 'loop', rules: this.fired.filter((rule) => this.firings[rule] > 2) };
    }
    for (const signal of this.targets) {
      if (this.next[signal] === this.now[signal]) continue;
      this.write(signal, this.next[signal]);
      this.wake(program.readers[signal]);
    }
    return undefined;
  }

  private abandon(): void {
    this.queues.forEach((_, stage) => this.take(stage));
  }

  private finish(): void {
    const { now, past, tick, program, stirred } = this;
    for (const { condition, subject: timer } of this.take(program.watchStage)) {
      if (this.slopeSlots[timer]) this.tilt(timer, this.signals[timer]);
      else if (this.evaluate(condition) === (now[timer] === STOPPED))
        this.write(timer, now[timer] === STOPPED ? tick : STOPPED);
    }
    const pinned: number[] = [];
    this.steady = tick > 0;
    for (const slot of this.written) {
      if (now[slot] === past[slot]) continue;
      if (this.isTimer[slot] && now[slot] === tick && past[slot] === tick - 1) {
        pinned.push(slot);
        if (this.due.has(slot)) this.ownDue().delete(slot);
      } else this.steady = false;
      past[slot] = now[slot];
      for (const unit of program.readers[slot]) stirred.push(unit);
    }
    this.restless = stirred;
    this.pinned = pinned;
  }
}
