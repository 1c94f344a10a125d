// A model compiled for fast simulation.
import { MultiMap } from '../collections/multimap';
import { drifts, driversOf, eventsIn, interval, isPlain, signalsIn } from '../dfrs/conditions';
import { claimsOf, signalsWith, windowsOf, type Action, type Condition, type Dfrs, type Rule } from '../dfrs/model';
import { Branch, NO, Test, YES } from './branch';
import { Dispatch, keyOf } from './dispatch';
import { Focus } from './focus';
import type { Structure } from './structure';
import { changesOf, yieldingTo, type Variant } from './target';

export interface CompiledRule {
  readonly index: number;
  readonly stage: number;
  readonly holds: Branch;
  readonly actions: readonly Action[];
  /** The writes on which it overrides. */
  readonly claims: readonly Action[];
  readonly events: readonly number[];
  readonly yieldsTo: readonly number[];
  /** Once it has fired, it overrides for the rest of the tick. */
  readonly latches: boolean;
  /** For a rule that acts as it starts, the slot that says whether it held at the end of the tick before; else -1. */
  readonly heldSlot: number;
  readonly resetsTimer: boolean;
}

/** What wakes as one: a group of rules, an assumption, or the watch on what a timer or accumulator advances by. */
export interface Unit {
  readonly id: number;
  /** 0 for assumptions, then the model's stages, then the watches. */
  readonly stage: number;
  readonly rules: Dispatch<CompiledRule>;
  /** A group that does all that a change makes it do within that tick, and so need not be looked at in the next. */
  readonly isPrompt: boolean;
  /** Present if it is a group that can act only in a tick in which one of these few signals has changed. */
  readonly cues: readonly number[] | undefined;
  /** The assumption, or what the timer runs on. */
  readonly condition: Branch;
  /** The index of that assumption, timer or accumulator. */
  readonly subject: number;
}

/** A group, its rules under a variant, and those of them that are not the model's. */
export type VariedUnit = readonly [unit: Unit, rules: Dispatch<CompiledRule>, changed: readonly CompiledRule[]];

/** One variant is run many times in a row, or a few in turn. */
const MOST_VARIANTS = 2000;
/** To look at more would cost as much as to judge the rules. */
const MOST_CUES = 4;

/** It is an event rule that cannot hold unless something has changed in this very tick. */
function needsChange({ condition, trigger }: Rule, { events }: Dfrs): boolean {
  const needs = (node: Condition): boolean =>
    node.kind === 'event'
      ? events[node.event].kind !== 'composite'
      : node.kind === 'and'
        ? node.operands.some(needs)
        : node.kind === 'or' && node.operands.every(needs);
  return trigger === 'event' && needs(condition);
}

export class Program {
  /** The first ones are the groups, in order. */
  readonly units: Unit[] = [];
  /** By slot: the units that must look again when it changes. */
  readonly readers: Unit[][];
  readonly rules: readonly CompiledRule[];
  readonly events: readonly Branch[];
  /** By event: the units that it can stop by being used up, and so must look again. */
  readonly listeners: readonly (readonly Unit[])[];
  readonly isTimer: Uint8Array;
  readonly timers: readonly number[];
  /** By timer. */
  readonly runsWhile: readonly (Branch | undefined)[];
  /** By slot. For an accumulator, the first of its three further slots: its slope, and both ends of its history. Else 0. */
  readonly slopeSlots: Int32Array;
  /** A signal's slot is its index. After the signals comes the slot of an added rule, then those of the model's rules. */
  readonly spareSlot: number;
  readonly slots: number;
  readonly watchStage: number;
  /** By stage, how many units it has. */
  readonly stageSizes: number[];
  /** By signal, the ends of its range. */
  readonly least: Float64Array;
  readonly greatest: Float64Array;
  readonly focus: Focus;
  /** The flags that say whether a write waits, and those of them that belong to a window. */
  readonly waits: ReadonlySet<number>;
  readonly windows: ReadonlySet<number>;
  private readonly compiled = new Map<Condition, Branch>();
  private readonly variants = new Map<Variant, readonly VariedUnit[]>();

  /** `observed` names, by rule, more signals that its triggers read. */
  constructor(
    readonly structure: Structure,
    observed: ReadonlyMap<number, readonly number[]> = new Map(),
  ) {
    const { dfrs, groups, reads, groupOf } = structure;
    this.spareSlot = dfrs.signals.length;
    this.focus = new Focus(structure);
    this.waits = new Set(dfrs.rules.flatMap(({ wait }) => wait?.waiting ?? []));
    this.windows = new Set(windowsOf(dfrs).map((window) => window.waiting));
    this.watchStage = dfrs.lastStage + 2;
    this.stageSizes = Array<number>(this.watchStage + 1).fill(0);
    this.least = Float64Array.from(dfrs.signals, ({ min }) => min);
    this.greatest = Float64Array.from(dfrs.signals, ({ max }) => max);
    let slots = this.spareSlot + 1;
    const heldSlots = dfrs.rules.map((rule) => (rule.trigger === 'start' ? slots++ : -1));
    const slopeSlots = dfrs.signals.map(({ rate }) => (rate ? (slots += 3) - 3 : 0));
    this.slopeSlots = Int32Array.from({ length: slots }, (_, slot) => slopeSlots[slot] ?? 0);
    this.slots = slots;
    this.isTimer = Uint8Array.from({ length: slots }, (_, slot) => Number(dfrs.signals[slot]?.role === 'timer'));
    this.timers = signalsWith('timer', dfrs);
    this.runsWhile = dfrs.signals.map(({ runsWhile }) => runsWhile && this.compile(runsWhile));
    this.readers = Array.from({ length: slots }, () => []);
    this.rules = dfrs.rules.map((rule, index) => this.compileRule(rule, index, heldSlots[index]));
    this.events = dfrs.events.map((_, event) => this.compile({ kind: 'event', event }));
    for (const group of groups) {
      const slotsRead = group.flatMap((rule) => [...reads[rule], ...(observed.get(rule) ?? [])]);
      this.addUnit(
        dfrs.rules[group[0]].stage + 1,
        group.map((rule) => this.rules[rule]),
        YES,
        -1,
        slotsRead,
      );
    }
    this.listeners = structure.listeners.map((rules) => [...new Set(rules.map((rule) => this.units[groupOf[rule]]))]);
    dfrs.assumptions.forEach(({ condition }, index) =>
      this.addUnit(0, [], this.compile(condition), index, signalsIn(condition, dfrs)),
    );
    dfrs.signals.forEach((signal, index) => {
      const { runsWhile, rate } = signal;
      const drivers = driversOf(signal, dfrs);
      if (runsWhile) this.addUnit(this.watchStage, [], this.compile(runsWhile), index, drivers);
      if (!rate) return;
      this.readers[slopeSlots[index]] = [...this.readers[index]];
      this.addUnit(this.watchStage, [], YES, index, [...drivers, slopeSlots[index] + 1]);
    });
  }

  compile(condition: Condition): Branch {
    let branch = this.compiled.get(condition);
    if (!branch) this.compiled.set(condition, (branch = this.branch(condition, false, YES, NO)));
    return branch;
  }

  /** The groups that a variant changes. An added rule comes last. */
  unitsOf(variant: Variant): readonly VariedUnit[] {
    const { variants, rules, structure } = this;
    if (variants.has(variant)) return variants.get(variant)!;
    if (variants.size === MOST_VARIANTS) variants.clear();
    const { added, replaced = [] } = variant;
    const compiled = (index: number): CompiledRule => {
      if (index === rules.length) return this.compileRule(added!.rule, index, this.spareSlot);
      const own = replaced.findLast((change) => change.index === index)?.rule ?? structure.dfrs.rules[index];
      const rule = added ? yieldingTo(added.rule, own, index, rules.length) : own;
      return rule === structure.dfrs.rules[index] ? rules[index] : this.compileRule(rule, index, rules[index].heldSlot);
    };
    const changes = new MultiMap<Unit, number>();
    for (const change of changesOf(variant))
      changes.add(this.units[structure.groupOf[change.index]], change === added ? rules.length : change.index);
    const units = [...changes].map(([unit, indices]): VariedUnit => {
      const changed = indices.map(compiled);
      const pick = (mode: number): CompiledRule[] =>
        unit.rules
          .at(mode)
          .filter(({ index }) => !indices.includes(index))
          .map(({ index }) => compiled(index))
          .concat(changed)
          .sort((a, b) => a.index - b.index);
      return [unit, new Dispatch(unit.rules.key, pick), changed];
    });
    variants.set(variant, units);
    return units;
  }

  private compileRule(rule: Rule, index: number, heldSlot: number): CompiledRule {
    const { condition, actions, events, yieldsTo, trigger, modes, stage } = rule;
    const holds = modes.reduce((rest, mode) => new Branch(Test.Moved, mode, NO, rest), this.compile(condition));
    const resetsTimer = actions.some((action) => this.drifts(action.signal));
    return {
      index,
      stage,
      holds,
      actions,
      claims: claimsOf(rule),
      events,
      yieldsTo,
      latches: trigger !== 'level',
      heldSlot: trigger === 'start' ? heldSlot : -1,
      resetsTimer,
    };
  }

  private addUnit(
    stage: number,
    rules: readonly CompiledRule[],
    condition: Branch,
    subject: number,
    slots: readonly number[],
  ): void {
    const key = keyOf(
      rules.map((rule) => rule.holds),
      this.structure.dfrs.signals,
    );
    // A rule that acts as it starts must also note that it has ceased to hold.
    const dispatch = Dispatch.of(rules, key, (rule) => (rule.heldSlot < 0 ? rule.holds : YES));
    const { dfrs } = this.structure;
    const isPrompt =
      subject < 0 &&
      rules.every(({ index }) => isPlain(dfrs.rules[index].condition) || needsChange(dfrs.rules[index], dfrs));
    const unit = {
      id: this.units.length,
      stage,
      rules: dispatch,
      isPrompt,
      cues: this.cuesOf(rules),
      condition,
      subject,
    };
    this.stageSizes[stage]++;
    this.units.push(unit);
    for (const slot of new Set(slots)) this.readers[slot].push(unit);
  }

  private cuesOf(group: readonly CompiledRule[]): number[] | undefined {
    const { dfrs } = this.structure;
    const rules = group.map(({ index }) => dfrs.rules[index]);
    if (rules.length === 0 || !rules.every((rule) => needsChange(rule, dfrs))) return undefined;
    const events = rules.flatMap(({ condition }) => eventsIn(condition));
    const cues = [...new Set(events.flatMap((event) => signalsIn({ kind: 'event', event }, dfrs)))];
    return cues.length <= MOST_CUES && !cues.some((cue) => this.drifts(cue)) ? cues : undefined;
  }

  private drifts(signal: number): boolean {
    return drifts(this.structure.dfrs.signals[signal]);
  }

  private isTimed(node: Condition): boolean {
    if (node.kind === 'comparison') return node.terms.some((term) => this.drifts(term.signal));
    if (node.kind === 'event') return false;
    return 'operand' in node ? this.isTimed(node.operand) : node.operands.some((operand) => this.isTimed(operand));
  }

  /** With `seen`, no event counts as used up. */
  private branch(condition: Condition, past: boolean, yes: Branch, no: Branch, seen = false): Branch {
    switch (condition.kind) {
      case 'comparison': {
        const { terms, relation } = condition;
        const [{ signal }] = terms;
        const plain = terms.length === 1 && !this.drifts(signal);
        const present = this.structure.dfrs.signals[signal].role === 'choice' ? Test.Choice : Test.Now;
        const test = plain ? (past ? Test.Past : present) : past ? Test.PastSum : Test.Sum;
        const [low, high] = interval(condition);
        return relation === '!='
          ? new Branch(test, signal, no, yes, low, high, terms)
          : new Branch(test, signal, yes, no, low, high, terms);
      }
      case 'not':
        return this.branch(condition.operand, past, no, yes, seen);
      case 'was':
        return this.branch(condition.operand, true, yes, no);
      case 'event': {
        const event = this.structure.dfrs.events[condition.event];
        const fresh = seen ? yes : new Branch(Test.Used, condition.event, no, yes);
        if (event.kind === 'composite') return this.branch(event.condition, false, fresh, no, true);
        if (event.kind === 'changes') return new Branch(Test.Differs, event.signal, fresh, no);
        return this.branch(event.condition, false, this.branch(event.condition, true, no, fresh), no);
      }
      default: {
        // Timers are tested last, so that a rule which is ruled out by something else never waits on one.
        const { kind, operands } = condition;
        const timed = operands.map((operand) => this.isTimed(operand));
        let rest = kind === 'and' ? yes : no;
        for (const last of [true, false]) {
          for (let at = operands.length - 1; at >= 0; at--)
            if (timed[at] === last)
              rest =
                kind === 'and'
                  ? this.branch(operands[at], past, rest, no, seen)
                  : this.branch(operands[at], past, yes, rest, seen);
        }
        return rest;
      }
    }
  }
}
