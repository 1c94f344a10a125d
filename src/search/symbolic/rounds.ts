// The rounds of one system on unknown values. They mean what those of `dfrs/step.ts` do.
import { MOST_FIRINGS, type Action } from '../../dfrs/model';
import { ANY_MODE, modeAt, type Key } from '../dispatch';
import type { CompiledRule, Program, Unit } from '../program';
import { Rulebook } from '../rulebook';
import { Moment, Values } from './moment';
import { ZERO, type Paths } from './paths';

export const enum Round {
  Idle,
  Fired,
  Faulty,
}

export class Rounds extends Moment {
  /** Is called once the rules of a group have been judged, which has narrowed the path, and before they act. */
  watch?: (group: Unit) => void = undefined;
  /** By rule. */
  readonly firings: Int32Array;
  private readonly holding: Uint8Array;
  readonly book: Rulebook;
  /** The groups, by stage. */
  private readonly stages: readonly (readonly Unit[])[];
  /** By unit: since it was last looked at, it has fired or something that it reads has changed. */
  private readonly stale: Uint8Array;
  // The round under way: who fires, and for each written signal its first writer's action and the result.
  private readonly firing: CompiledRule[] = [];
  private readonly targets: number[] = [];
  private readonly actions: (Action | undefined)[];
  private readonly next: Values;

  constructor(program: Program, paths: Paths, spentAt: readonly (number | undefined)[]) {
    super(program, paths, spentAt);
    this.firings = new Int32Array(program.rules.length + 1);
    this.holding = new Uint8Array(program.rules.length + 1);
    this.actions = Array.from({ length: program.slots }, () => undefined);
    this.next = new Values(program.slots);
    this.book = new Rulebook(
      program,
      ({ index, latches }) => this.holding[index] === 1 || (latches && this.firings[index] > 0),
    );
    this.stages = Array.from({ length: program.watchStage - 1 }, (_, stage) =>
      program.units.filter((unit) => unit.stage === stage + 1),
    );
    this.stale = new Uint8Array(program.units.length);
  }

  stir(units: readonly Unit[]): void {
    for (const unit of units) this.stale[unit.id] = 1;
  }

  /** What a dispatch is to be asked for, on this path. */
  modeOf(key: Key | undefined): number {
    if (!key) return ANY_MODE;
    const { paths, now } = this;
    paths.span(now.unknowns[key.signal]);
    return paths.from === paths.to ? modeAt(key, paths.from + now.offsets[key.signal]) : ANY_MODE;
  }

  begin(): void {
    this.used.fill(0);
    this.changed.fill(0);
    this.firings.fill(0);
    this.stale.fill(1);
    this.pass = 0;
  }

  /** After a pass in which nothing fired: notes which rules held. */
  end(): void {
    for (const { heldSlot, index } of this.book.rules)
      if (heldSlot >= 0) this.now.set(heldSlot, ZERO, this.holding[index]);
  }

  /** All that the rounds to come depend on, but for the signals in `except`. */
  configuration(except: readonly number[]): string {
    const values = [...this.now.offsets].map((offset, slot) =>
      except.includes(slot) ? '' : `${this.now.unknowns[slot]}+${offset}`,
    );
    const latched = this.book.rules.map(({ latches, index }) => latches && this.firings[index] > 0);
    return `${values.join()} ${this.used.join('')} ${this.changed.join('')} ${latched.join()}`;
  }

  run(stage: number): Round {
    const { firing, targets, stale } = this;
    // A variant may read more than the model's rules do.
    for (const varied of this.book.varied) stale[varied[0].id] = 1;
    let sound = true;
    for (const unit of this.stages[stage]) sound &&= stale[unit.id] === 0 || this.judge(unit);
    const round = !sound ? Round.Faulty : firing.length === 0 ? Round.Idle : this.apply();
    while (targets.length > 0) this.actions[targets.pop()!] = undefined;
    while (firing.length > 0) firing.pop();
    return round;
  }

  /** False on a conflict. */
  private judge(unit: Unit): boolean {
    const { holding, firing } = this;
    const rules = this.book.dispatches[unit.id].at(this.modeOf(unit.rules.key));
    const before = firing.length;
    let sound = true;
    for (const rule of rules) holding[rule.index] = this.isTrue(rule.holds) ? 1 : 0;
    for (const rule of rules) sound &&= holding[rule.index] === 0 || this.gather(rule);
    this.watch?.(unit);
    // The others may be passed over in the next round.
    for (const rule of rules) if (rule.heldSlot < 0) holding[rule.index] = 0;
    this.stale[unit.id] = firing.length > before ? 1 : 0;
    return sound;
  }

  /** Notes what a rule that holds writes, and whether it fires. False on a conflict. */
  private gather(rule: CompiledRule): boolean {
    const { now, next, actions, program } = this;
    const { heldSlot } = rule;
    if (heldSlot >= 0 && (this.past.offsets[heldSlot] === 1 || this.firings[rule.index] > 0)) return true;
    let fires = heldSlot >= 0;
    for (const event of rule.events) fires ||= this.isTrue(program.events[event]);
    for (const action of rule.actions) {
      const { kind, signal, table } = action;
      if (this.book.isOverridden(rule, signal)) continue;
      let offset = action.value.constant + this.sum(action.value.terms, now);
      let { unknown } = this;
      if (unknown !== ZERO && (table || this.hasFewValues(unknown))) {
        offset += this.paths.valueOf(unknown);
        unknown = ZERO;
      }
      if (table) offset = table[offset];
      fires ||= !(kind === 'add' ? this.areEqual(unknown, offset, ZERO, 0) : this.equals(signal, unknown, offset));
      const rival = actions[signal];
      if (!rival) {
        this.targets.push(signal);
        actions[signal] = action;
        if (kind === 'add') next.set(signal, now.unknowns[signal], now.offsets[signal]);
        else next.set(signal, unknown, offset);
      } else if ((kind === 'add') !== (rival.kind === 'add')) return false;
      else if (kind !== 'add' && !this.areEqual(unknown, offset, next.unknowns[signal], next.offsets[signal]))
        return false;
      if (kind !== 'add') continue;
      offset += this.joined([next.unknowns[signal], unknown].map((part) => ({ signal: part, factor: 1 })));
      next.set(signal, this.unknown, next.offsets[signal] + offset);
    }
    if (fires) this.firing.push(rule);
    return true;
  }

  private apply(): Round {
    const { now, next, program, targets, firing } = this;
    const { signals } = program.structure.dfrs;
    for (const signal of targets) {
      const { min, max } = signals[signal];
      const offset = next.offsets[signal];
      if (
        this.actions[signal]!.kind !== 'release' &&
        !this.paths.isWithin(next.unknowns[signal], min - offset, max - offset)
      )
        return Round.Faulty;
    }
    // A rule's events are all judged before any is used up.
    const spent: number[] = [];
    for (const { events } of firing)
      for (const event of events) if (this.isTrue(program.events[event])) spent.push(event);
    for (const event of spent) {
      this.used[event] = 1;
      this.stir(program.listeners[event]);
    }
    for (const signal of targets) {
      const unknown = next.unknowns[signal];
      const offset = next.offsets[signal];
      if (signals[signal].type.kind === 'enumeration' && !this.equals(signal, unknown, offset))
        this.changed[signal] = 1;
      if (!now.agrees(next, signal)) this.stir(program.readers[signal]);
      now.set(signal, unknown, offset);
    }
    for (const { index } of firing) if (++this.firings[index] > MOST_FIRINGS) return Round.Faulty;
    return Round.Fired;
  }
}
