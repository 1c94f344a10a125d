// Fast simulation. A tick costs what it changes: only the groups whose signals moved are looked at, quiet stretches
// are jumped, and going back undoes writes.
import { Scratch } from '../collections/scratch';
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
  readonly restless: readonly number[];
  readonly pinned: readonly number[];
  readonly steady: boolean;
}

const NOTHING_DUE: Mark['due'] = new Map();
const NONE: readonly never[] = [];
const FEW_UNITS = 16;
/** Looking at a group costs as much as judging this many rules. */
const A_GROUP = 4;
const OPENINGS = new WeakMap<Program, readonly number[]>();

export class Machine extends Memory {
  private readonly firedRules: Scratch;
  /** How many rules have been judged so far, in undone ticks too. */
  judged = 0;
  /** By group. */
  probes?: ReadonlyMap<number, Dispatch<Probe>>;
  /** The only groups that run, if not all do. */
  private focus?: ReadonlySet<number>;
  /** The units to look at in the next tick that is run, whatever it changes. */
  private restless: readonly number[];
  /** The same for the tick after the one that is being run, and by unit, the latest epoch in which it was among them. */
  private readonly stirred: Scratch;
  private readonly stirredAt: Float64Array;
  /** The timers that a rule holds at 0. */
  private pinned: readonly number[] = [];
  /** The latest tick changed nothing but running timers, so the next ones repeat it until one is due. */
  private steady = false;
  private readonly signals: readonly Signal[];
  /** By stage, the units that are to be looked at. `batch` takes those of one round. */
  private readonly queues: Scratch[];
  private readonly batch: Int32Array;
  private readonly queued: Uint8Array;
  private earliest = 0;
  private readonly book: Rulebook;
  /** Counts the times that a group was looked at. By rule, the latest of them in which it held. */
  private rounds = 0;
  private readonly heldIn: Float64Array;
  private readonly firedAt: Float64Array;
  private readonly firings: Int32Array;
  // The round under way: who fires, and for each written signal its first writer, that one's action and the result.
  private readonly firing: Scratch;
  private readonly targets: Scratch;
  private readonly writerOf: Int32Array;
  private readonly kindOf: Action['kind'][];
  private readonly next: Float64Array;

  constructor(program: Program) {
    super(program);
    this.signals = program.structure.dfrs.signals;
    const { units, rules, slots } = program;
    this.restless = [...units.keys()];
    this.queues = program.stageSizes.map((size) => new Scratch(size));
    this.batch = new Int32Array(units.length);
    this.stirred = new Scratch(units.length);
    this.stirredAt = new Float64Array(units.length);
    this.queued = new Uint8Array(units.length);
    this.firedRules = new Scratch(rules.length + 1);
    this.firing = new Scratch(rules.length + 1);
    this.targets = new Scratch(slots);
    this.kindOf = Array<Action['kind']>(slots).fill('assign');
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
    if (variant) this.stir(this.book.varied.map((own) => own[0].id));
  }

  /** Leaves out of the next tick the units that would do nothing in it, unless something else woke them. */
  thin(): void {
    if (!this.isBusy) return;
    const { hasty, probes } = this;
    this.probes = undefined;
    const mark = this.mark();
    const acts = (unit: number, hastily: boolean): boolean => {
      this.restore({ ...mark, due: NOTHING_DUE, restless: [unit] });
      this.hasty = hastily;
      const obstacle = this.step(mark.tick + 1, NO_INPUTS);
      return obstacle !== undefined || this.written.size + this.restless.length + this.due.size > 0;
    };
    const hasChoices = this.program.windows.size > 0;
    const restless = [...new Set(mark.restless)].filter(
      (unit) => acts(unit, false) || (hasChoices && acts(unit, true)),
    );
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
  stir(units: readonly number[]): void {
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
    this.trailLength = 0;
    this.restore({
      tick,
      trailLength: 0,
      due: NOTHING_DUE,
      restless: [...program.units.keys()],
      pinned: [],
      steady: false,
    });
  }

  /** A timer whose `runsWhile` is false reads 0. */
  state(): State {
    const held = new Set<number>();
    for (const rule of this.book.rules) if (rule.heldSlot >= 0 && this.now[rule.heldSlot] === 1) held.add(rule.index);
    return { tick: this.tick, values: this.signals.map((_, signal) => this.read(signal)), held };
  }

  mark(): Mark {
    const { tick, restless, pinned, steady } = this;
    return { tick, trailLength: this.trailLength, due: this.share(this.due), restless, pinned, steady };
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

  /** The rules that fired in the latest tick, each once. */
  get fired(): number[] {
    return this.firedRules.toArray();
  }

  hasFired(rule: number): boolean {
    return this.firedAt[rule] === this.epoch;
  }

  /** Runs `tick`, which must not be after `nextTick()`. Assumptions bind the tester and not a variant, so they can be waived. */
  step(tick: number, inputs: Inputs, assuming = true): Obstacle | undefined {
    this.begin(tick, inputs);
    const obstacle = this.checkAssumptions(assuming) ?? this.settle();
    if (obstacle) this.queues.forEach((_, stage) => this.take(stage));
    else this.finish();
    return obstacle;
  }

  private wake(units: readonly Unit[]): void {
    const { queued, focus } = this;
    for (let at = 0; at < units.length; at++) {
      const unit = units[at];
      if (queued[unit.id] === 0 && (!focus || this.runs(unit)) && !this.lacksCue(unit)) this.enqueue(unit);
    }
  }

  private lacksCue({ id, cues, rules }: Unit): boolean {
    if (!cues) return false;
    const { now, past } = this;
    for (let at = 0; at < cues.length; at++) if (now[cues[at]] !== past[cues[at]]) return false;
    return this.book.dispatches[id] === rules && !this.probes?.has(id);
  }

  private enqueue({ id, stage }: Unit): void {
    if (this.queued[id] === 1) return;
    this.queued[id] = 1;
    const queue = this.queues[stage];
    queue.items[queue.size++] = id;
    if (stage < this.earliest) this.earliest = stage;
  }

  /** Moves the queue of a stage to `batch`, and gives its size. */
  private take(stage: number): number {
    const queue = this.queues[stage];
    const { items, size } = queue;
    for (let at = 0; at < size; at++) this.queued[(this.batch[at] = items[at])] = 0;
    queue.size = 0;
    return size;
  }

  private begin(tick: number, inputs: Inputs): void {
    const { units, watchStage } = this.program;
    if (tick > this.tick + 1) {
      for (const timer of this.pinned) {
        this.remember(timer);
        this.now[timer] = this.past[timer] = tick - 1;
      }
    }
    this.tick = tick;
    this.epoch++;
    this.written.size = this.firedRules.size = this.stirred.size = 0;
    this.earliest = watchStage;
    for (const unit of this.restless) if (!this.focus || this.runs(units[unit])) this.enqueue(units[unit]);
    if (tick === 0 && this.probes) this.wake([...this.probes.keys()].map((group) => units[group]));
    if (this.due.size > 0) this.due.forEach(this.fallDue);
    if (inputs.size > 0) inputs.forEach(this.receive);
  }

  private readonly fallDue = (tick: number, timer: number): void => {
    if (tick > this.tick) return;
    this.ownDue().delete(timer);
    this.wake(this.program.readers[timer]);
  };

  private readonly receive = (value: number, input: number): void => {
    if (this.now[input] === value) return;
    this.write(input, value);
    this.wake(this.program.readers[input]);
  };

  private checkAssumptions(assuming: boolean): Obstacle | undefined {
    const count = this.earliest === 0 ? this.take(0) : 0;
    for (let at = 0; assuming && at < count; at++) {
      const { condition, subject } = this.program.units[this.batch[at]];
      if (!this.evaluate(condition)) return { kind: 'assumption', index: subject };
    }
    return undefined;
  }

  private settle(): Obstacle | undefined {
    const { batch, firing, targets, program } = this;
    while (this.earliest < program.watchStage) {
      const stage = this.earliest++;
      const count = this.queues[stage].size > 0 ? this.take(stage) : 0;
      let obstacle: Obstacle | undefined;
      for (let at = 0; stage > 0 && at < count && !obstacle; at++) obstacle = this.gather(program.units[batch[at]]);
      if (firing.size > 0) obstacle ??= this.apply();
      while (targets.size > 0) this.writerOf[targets.items[--targets.size]] = -1;
      firing.size = 0;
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
    let any = false;
    for (let at = 0; at < rules.length; at++) {
      const { holds, index, heldSlot } = rules[at];
      const held = this.evaluate(holds) ? 1 : 0;
      if (heldSlot >= 0 && this.now[heldSlot] !== held) this.write(heldSlot, held);
      if (held === 1) this.heldIn[index] = round;
      any ||= held === 1;
    }
    let conflict: Obstacle | undefined;
    for (let at = 0; any && at < rules.length && !conflict; at++)
      if (this.heldIn[rules[at].index] === round) conflict = this.propose(rules[at], unit);
    return conflict;
  }

  /** Notes what a rule that holds writes, and whether it fires. */
  private propose(rule: CompiledRule, unit: Unit): Obstacle | undefined {
    const { now, next, kindOf } = this;
    const { index, heldSlot } = rule;
    if (heldSlot >= 0 && (this.past[heldSlot] === 1 || this.hasFired(index))) return undefined;
    let fires = heldSlot >= 0;
    for (const event of rule.events) fires ||= this.evaluate(this.program.events[event]);
    for (const { kind, signal, table, value: operand } of rule.actions) {
      if (rule.yieldsTo.length > 0 && this.book.isOverridden(rule, signal)) continue;
      const sum = operand.constant + (operand.terms.length > 0 ? total(operand.terms, now) : 0);
      const value = this.stored(signal, table ? table[sum] : sum);
      fires ||= value !== (kind === 'add' ? 0 : now[signal]);
      const rival = this.writerOf[signal];
      if (rival < 0) {
        this.targets.push(signal);
        this.writerOf[signal] = index;
        kindOf[signal] = kind;
        next[signal] = kind === 'add' ? now[signal] + value : value;
      } else if (kind === 'add' && kindOf[signal] === 'add') next[signal] += value;
      else if (kind === 'add' || kindOf[signal] === 'add' || value !== next[signal])
        return { kind: 'conflict', rules: [rival, index] };
    }
    if (fires) this.firing.push(index);
    if (fires) this.enqueue(unit);
    if (fires || rule.resetsTimer) this.stirLater(unit.id);
    return undefined;
  }

  private apply(): Obstacle | undefined {
    const { program, epoch, targets, firing, next } = this;
    for (let at = 0; at < targets.size; at++) {
      const signal = targets.items[at];
      const escapes = next[signal] < program.least[signal] || next[signal] > program.greatest[signal];
      if (escapes && this.kindOf[signal] !== 'release' && !this.slopeSlots[signal])
        return { kind: 'range', rules: [this.writerOf[signal]] };
    }
    for (let at = 0; at < firing.size; at++) {
      const index = firing.items[at];
      for (const event of this.book.rules[index].events) {
        if (!this.evaluate(program.events[event])) continue;
        this.usedAt[event] = epoch;
        this.wake(program.listeners[event]);
      }
      if (this.firedAt[index] !== epoch) {
        this.firedAt[index] = epoch;
        this.firings[index] = 0;
        this.firedRules.push(index);
      }
      if (++this.firings[index] > MOST_FIRINGS) return this.loop();
    }
    for (let at = 0; at < targets.size; at++) {
      const signal = targets.items[at];
      if (next[signal] === this.now[signal]) continue;
      this.write(signal, next[signal]);
      this.wake(program.readers[signal]);
    }
    return undefined;
  }

  private loop(): Obstacle {
    return { kind: 'loop', rules: this.fired.filter((rule) => this.firings[rule] > 2) };
  }

  private stirLater(unit: number): void {
    if (this.stirredAt[unit] !== this.epoch) this.stirred.push(unit);
    this.stirredAt[unit] = this.epoch;
  }

  private finish(): void {
    const { now, past, tick, program, written, probes, book } = this;
    const watches = this.take(program.watchStage);
    for (let at = 0; at < watches; at++) {
      const { condition, subject: timer } = program.units[this.batch[at]];
      if (this.slopeSlots[timer]) this.tilt(timer, this.signals[timer]);
      else if (this.evaluate(condition) === (now[timer] === STOPPED))
        this.write(timer, now[timer] === STOPPED ? tick : STOPPED);
    }
    let pinned: number[] | undefined;
    this.steady = tick > 0;
    for (let at = 0; at < written.size; at++) {
      const slot = written.items[at];
      if (now[slot] === past[slot]) continue;
      if (this.isTimer[slot] && now[slot] === tick && past[slot] === tick - 1) {
        (pinned ??= []).push(slot);
        if (this.due.has(slot)) this.ownDue().delete(slot);
      } else this.steady = false;
      past[slot] = now[slot];
      const isPlain = slot < program.spareSlot && !this.isTimer[slot] && !this.slopeSlots[slot];
      for (const { id, isPrompt, rules } of program.readers[slot])
        if (!isPlain || !isPrompt || book.dispatches[id] !== rules || probes?.has(id)) this.stirLater(id);
    }
    this.restless = this.stirred.size > 0 ? this.stirred.toArray() : NONE;
    this.pinned = pinned ?? NONE;
  }
}
