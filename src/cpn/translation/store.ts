// The places of a model's net, and its conditions as expressions over them.
import { timerCeilings } from '../../dfrs/ceilings';
import { conditionsOf, signalsIn } from '../../dfrs/conditions';
import {
  LAST_TICK,
  MOST_FIRINGS,
  unspecified,
  type Comparison,
  type Condition,
  type Dfrs,
  type Rule,
  type Signal,
  type Term,
} from '../../dfrs/model';
import { nameOf } from '../../dfrs/print';
import { comparisonsOn } from '../../dfrs/thresholds';
import { and, compare, INT, int, is, literal, not, or, sum, TRUE } from '../expressions';
import type { Arc, Colour, Expression, Place } from '../net';
import { cell, flag, type Cell, type Write } from './cells';

/** A tick goes through these in order. `rounds` and `commit` take turns. */
const PHASES = ['between', 'advance', 'check', 'rounds', 'commit', 'settle', 'close', 'halted'] as const;
export type Phase = (typeof PHASES)[number];

/** What has been proposed for a signal in this round. */
export const PROPOSALS = ['none', 'assign', 'add', 'release'] as const;
/** An event that a rule fires on in this round is still true for the others. */
export const USES = ['fresh', 'in use', 'used'] as const;

/** The entries of the test oracle, beside one for the value of each input and output. */
export const ENTRIES = ['tick', 'fired', 'round', 'settled', 'conflict', 'range', 'loop', 'broken'] as const;

/** The longest jump in time. It fits the 31-bit numbers of CPN Tools. */
export const FAR = 2 ** 29;

export const enum Priority {
  Oracle,
  Fault,
  /** The work of a phase. The rules of each stage after the first come one lower. */
  Work,
}

export interface SignalCells {
  readonly now: Cell;
  /** As the tick before left it. */
  readonly before: Cell;
  /** For a signal that rules write: the value that this round will leave, how it came about, and by which rule. */
  readonly next: Cell;
  readonly proposal: Cell;
  readonly proposer: Cell;
  /** For a mode: it has changed in this tick. */
  readonly moved: Cell;
}

export interface RuleCells {
  /** It has fired in this round. */
  readonly firing: Cell;
  /** In the earlier rounds of this tick. */
  readonly count: Cell;
  /** At the end of the tick before. */
  readonly held: Cell;
}

function enumeration(name: string, values: readonly string[]): Colour {
  return { kind: 'enumeration', name, values };
}

/** The rules that serve a requirement are numbered. */
function ruleNames(rules: readonly Rule[]): string[] {
  const counts = new Map<string, number>();
  return rules.map((rule) => {
    const name = nameOf(rule);
    if (!rule.serves) return name;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${rule.wait ? 'due' : 'step'} ${counts.get(name)}`;
  });
}

export class Store {
  /** The priority of the transitions that end a phase, and of those that draw inputs. */
  readonly onward: number;
  readonly idle: number;
  /** The value of `stage` while no rule has fired in this round. */
  readonly open: number;
  readonly phase: Cell;
  readonly stage: Cell;
  /** Ticks to run before inputs are drawn again. */
  readonly pending = cell('Pending', INT, 0);
  /** How many ticks the present one stands for, and how many the next one may. */
  readonly delay = cell('Delay', INT, 1);
  readonly horizon = cell('Horizon', INT, 1);
  /** The present tick. Only a sliding stretch depends on it. */
  readonly clock: Cell;
  /** By accumulator with a span: the rate that the next tick takes off. */
  readonly leaving: ReadonlyMap<number, Cell>;
  /** A number, a tick and a rate. */
  readonly changeColour: Colour = { kind: 'product', name: 'CHANGE', parts: [INT, INT, INT] };
  readonly ruleNames: readonly string[];
  readonly ruleColour: Colour;
  readonly entryColour: Colour;
  readonly observed: Place;
  readonly signals: readonly SignalCells[];
  readonly rules: readonly RuleCells[];
  readonly events: readonly Cell[];
  /** By timer: where it stops counting. */
  readonly ceilings: readonly number[];
  /** By signal. */
  readonly comparisons: ReadonlyMap<number, readonly Comparison[]>;
  /** By signal: its case of `entryColour`. */
  readonly ports = new Map<number, number>();

  constructor(readonly dfrs: Dfrs) {
    const { signals, rules, events, lastStage } = dfrs;
    this.onward = Priority.Work + lastStage + 1;
    this.idle = this.onward + 1;
    this.open = lastStage + 1;
    this.phase = cell('Phase', enumeration('PHASE', PHASES), PHASES.indexOf('check'));
    this.stage = cell('Stage', { kind: 'int', name: 'STAGE', min: 0, max: this.open }, this.open);
    this.leaving = new Map(
      signals.flatMap(({ name, span }, index) => (span ? [[index, cell(`${name} leaving`, INT, 0)]] : [])),
    );
    this.clock = cell('Clock', INT, 0, this.leaving.size === 0);
    this.ceilings = timerCeilings(dfrs, () => LAST_TICK);
    this.comparisons = comparisonsOn(conditionsOf(dfrs), dfrs);
    this.ruleNames = ruleNames(rules);
    this.ruleColour = enumeration('REQ', this.ruleNames);
    const [proposal, use] = [enumeration('PROPOSAL', PROPOSALS), enumeration('EVENT', USES)];
    const actions = rules.flatMap((rule) => rule.actions);
    const released = new Set(actions.flatMap(({ kind, signal }) => (kind === 'release' ? [signal] : [])));
    const escaping = new Set(actions.flatMap(({ table, signal }) => (table?.includes(-1) ? [signal] : [])));
    this.signals = signals.map((signal, index) => {
      const colour = this.colourOf(
        signal,
        index,
        released.has(index) || signal.start > signal.max,
        escaping.has(index),
      );
      const { name, start } = signal;
      return {
        now: cell(name, colour, start),
        before: cell(`${name} before`, colour, start),
        next: cell(`${name} next`, colour.kind === 'int' ? INT : colour, start),
        proposal: cell(`${name} proposal`, proposal, 0),
        proposer: cell(`${name} proposer`, this.ruleColour, 0, true),
        moved: flag(`${name} moved`),
      };
    });
    const count: Colour = { kind: 'int', name: 'COUNT', min: 0, max: MOST_FIRINGS + 1 };
    this.rules = this.ruleNames.map((name) => ({
      firing: flag(`${name} firing`),
      count: cell(`${name} count`, count, 0),
      held: flag(`${name} held`),
    }));
    this.events = events.map((_, index) =>
      cell(`${signals[signalsIn({ kind: 'event', event: index }, dfrs)[0]]?.name ?? ''} event ${index + 1}`, use, 0),
    );
    const product = (name: string, ...parts: Colour[]): Colour => ({ kind: 'product', name, parts });
    const payloads = {
      tick: INT,
      fired: this.ruleColour,
      conflict: product('CLASH', this.ruleColour, this.ruleColour, INT),
      range: product('EXCESS', this.ruleColour, INT),
      broken: INT,
    };
    const cases = ENTRIES.map((name: string) => ({
      name,
      colour: (payloads as Partial<Record<string, Colour>>)[name],
    }));
    signals.forEach(
      ({ role, name }, index) =>
        (role === 'input' || role === 'output') &&
        this.ports.set(index, cases.push({ name: `value of ${name}`, colour: this.signals[index].now.colour }) - 1),
    );
    this.entryColour = { kind: 'union', name: 'ENTRY', cases };
    this.observed = { name: 'Observed', colour: this.entryColour, initial: [], auxiliary: true };
  }

  during(phase: Phase): Expression {
    return is(this.phase, PHASES.indexOf(phase));
  }

  enter(phase: Phase): Write {
    return [this.phase, literal(this.phase.colour, PHASES.indexOf(phase))];
  }

  /** An arc that tells the test oracle of something, or with a signal's index, of its new value. */
  observe(entry: (typeof ENTRIES)[number] | number, ...operands: [] | [Expression]): Arc[] {
    const index = typeof entry === 'number' ? this.ports.get(entry) : ENTRIES.indexOf(entry);
    return index === undefined
      ? []
      : [{ place: this.observed, expression: { kind: 'case', colour: this.entryColour, index, operands } }];
  }

  total(terms: readonly Term[], constant = 0, past = false): Expression {
    return sum(
      terms.map(({ signal, factor }) => [factor, past ? this.signals[signal].before : this.signals[signal].now]),
      constant,
    );
  }

  /** With `seen`, no event counts as used up. */
  truth(condition: Condition, past = false, seen = false): Expression {
    switch (condition.kind) {
      case 'comparison': {
        const left = this.total(condition.terms, 0, past);
        return compare(
          left,
          condition.relation,
          left.kind === 'variable' && left.colour.kind === 'enumeration'
            ? literal(left.colour, condition.bound)
            : int(condition.bound),
        );
      }
      case 'not':
        return not(this.truth(condition.operand, past, seen));
      case 'was':
        return this.truth(condition.operand, true);
      case 'event':
        return this.occurs(condition.event, seen);
      default:
        return (condition.kind === 'and' ? and : or)(
          ...condition.operands.map((operand) => this.truth(operand, past, seen)),
        );
    }
  }

  occurs(index: number, seen = false): Expression {
    const event = this.dfrs.events[index];
    const available = seen ? TRUE : not(is(this.events[index], USES.indexOf('used')));
    if (event.kind === 'changes')
      return and(compare(this.signals[event.signal].now, '!=', this.signals[event.signal].before), available);
    if (event.kind === 'composite') return and(this.truth(event.condition, false, true), available);
    return and(this.truth(event.condition), not(this.truth(event.condition, true)), available);
  }

  holds({ condition, modes }: Rule): Expression {
    return and(this.truth(condition), ...modes.map((mode) => not(this.signals[mode].moved)));
  }

  private colourOf(signal: Signal, index: number, free: boolean, escaping: boolean): Colour {
    const { type, role, name, min, max } = signal;
    if (role === 'accumulator') return INT;
    if (type.kind === 'number')
      return {
        kind: 'int',
        name,
        min,
        max: role === 'timer' ? this.ceilings[index] : free ? unspecified(signal) : max,
      };
    // `outside` is what a copy proposes for a value that this signal does not have.
    return enumeration(name, [
      ...type.values,
      ...(free || escaping ? ['unspecified'] : []),
      ...(escaping ? ['outside'] : []),
    ]);
  }
}
