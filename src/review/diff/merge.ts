// Two versions as one model in which each has its own rules switched on, so that either is a variant of the other. What
// they have alike they share, and a proof then needs to look only at the rest.
import { all, compare, constant, FALSE, signalsIn, structureOf, TRUE } from '../../dfrs/conditions';
import {
  claimsOf,
  unspecified,
  type Action,
  type Assumption,
  type Condition,
  type Dfrs,
  type Event,
  type Rule,
  type Signal,
  type Sum,
} from '../../dfrs/model';
import { stagesOf } from '../../dfrs/stages';
import { formatValue } from '../../dfrs/values';
import { innerRule } from '../decide';
import { plus, valueOf } from '../faults/outcomes';
import { both, codeOf, portKey, widest, type Both } from './ports';

export interface Merged {
  /** They have the same signals and events, and a rule of either has one index in both. */
  readonly models: Both<Dfrs>;
  /** The rules that only one version has. */
  readonly own: Both<readonly number[]>;
}

/** Things of both versions, of which equal ones are kept once. Equal ones within a version stay apart. */
class Pool<T> {
  readonly items: T[] = [];
  private readonly indices = new Map<string, number>();
  private readonly counts = new Map<string, number>();

  add(side: number, key: string, item: T): number {
    const count = this.counts.get(`${side} ${key}`) ?? 0;
    this.counts.set(`${side} ${key}`, count + 1);
    return this.indices.getOrInsertComputed(`${count} ${key}`, () => this.items.push(item) - 1);
  }
}

interface Pools {
  readonly signals: Pool<Signal>;
  readonly events: Pool<Event>;
  /** By key: the ports of both versions, each with the values of both. */
  readonly ports: ReadonlyMap<string, Signal>;
  /** By key: the outputs that are shown through a signal of their own. */
  readonly shown: ReadonlySet<string>;
  /** The columns that the versions must not share. */
  readonly apart: ReadonlySet<string>;
}

/** One version in the terms of the merged model. */
class Side {
  readonly rules: Rule[];
  readonly assumptions: Assumption[];
  private readonly signals = new Map<number, number>();
  private readonly events = new Map<number, number>();

  /** `listed` are its signals with their values in the merged order. `renamed` gives the other version's ID for the same sentence, by which inner signals are named. */
  constructor(
    private readonly side: number,
    private readonly dfrs: Dfrs,
    private readonly listed: readonly Signal[],
    private readonly pools: Pools,
    private readonly renamed: ReadonlyMap<string, string>,
  ) {
    dfrs.signals.forEach((_, signal) => this.signal(signal));
    this.rules = [
      ...dfrs.rules.map((rule) => this.rule(rule)),
      ...listed.flatMap((own, signal) => this.showing(own, signal)),
    ];
    this.assumptions = dfrs.assumptions.map((own) => ({ ...own, condition: this.condition(own.condition) }));
  }

  private signal(index: number): number {
    if (this.signals.has(index)) return this.signals.get(index)!;
    const { signals, ports, shown, apart } = this.pools;
    const given = this.listed[index];
    const { role, column, inner, runsWhile, rate, span, type, min, max, start } = given;
    const hidden = role === 'output' && (shown.has(portKey(given)) || !ports.has(portKey(given)));
    const own: Signal =
      role === 'input'
        ? (ports.get(portKey(given)) ?? given)
        : {
            ...given,
            role: hidden ? 'variable' : role,
            runsWhile: runsWhile && this.condition(runsWhile),
            rate: rate && this.sum(rate),
          };
    const name = inner ? given.name.replace(/\S+/g, (word) => this.renamed.get(word) ?? word) : column;
    const parts = [
      name,
      own.role,
      type,
      min,
      String(max),
      start,
      own.runsWhile && structureOf(own.runsWhile),
      own.rate,
      span,
    ];
    const key =
      role === 'input' ? portKey(given) : JSON.stringify([...parts, (hidden || apart.has(column)) && this.side]);
    return this.signals.set(index, signals.add(this.side, key, own)).get(index)!;
  }

  /** A signal's values may stand in another order in the merged model. */
  private code(signal: number, value: number): number {
    const own = this.dfrs.signals[signal];
    if (own.type.kind !== 'enumeration' || value < 0 || value > own.max) return value;
    return codeOf(this.pools.signals.items[this.signal(signal)], own.type.values[value]);
  }

  private sum({ terms, constant: own }: Sum): Sum {
    return plus({ terms: terms.map(({ signal, factor }) => ({ signal: this.signal(signal), factor })), constant: own });
  }

  private event(index: number): number {
    if (!this.events.has(index)) {
      const given = this.dfrs.events[index];
      const own =
        given.kind === 'changes'
          ? { ...given, signal: this.signal(given.signal) }
          : { ...given, condition: this.condition(given.condition) };
      const key = `${own.kind} ${own.kind === 'changes' ? own.signal : structureOf(own.condition)}`;
      this.events.set(index, this.pools.events.add(this.side, key, own));
    }
    return this.events.get(index)!;
  }

  private condition(given: Condition): Condition {
    if (given.kind === 'event') return { kind: 'event', event: this.event(given.event) };
    if ('operand' in given) return { kind: given.kind, operand: this.condition(given.operand) };
    if (given.kind !== 'comparison')
      return { kind: given.kind, operands: given.operands.map((own) => this.condition(own)) };
    const { terms } = this.sum({ terms: given.terms, constant: 0 });
    const bound = this.code(given.terms[0].signal, given.bound);
    if (terms[0].factor > 0) return { kind: 'comparison', terms, relation: given.relation, bound };
    const relation = given.relation === '<=' ? '>=' : given.relation === '>=' ? '<=' : given.relation;
    return {
      kind: 'comparison',
      terms: terms.map((term) => ({ ...term, factor: -term.factor })),
      relation,
      bound: 0 - bound,
    };
  }

  private action({ kind, signal, value, table }: Action): Action {
    const source = value.terms[0]?.signal;
    const recoded = table && Array.from({ length: this.pools.signals.items[this.signal(source)].max + 1 }, () => -1);
    table?.forEach((code, from) => (recoded![this.code(source, from)] = this.code(signal, code)));
    return {
      kind,
      signal: this.signal(signal),
      value: source === undefined ? constant(this.code(signal, value.constant)) : this.sum(value),
      table: recoded,
    };
  }

  private rule(rule: Rule): Rule {
    const { wait } = rule;
    const at = (signal?: number): number | undefined => (signal === undefined ? undefined : this.signal(signal));
    return {
      ...rule,
      condition: this.condition(rule.condition),
      actions: rule.actions.map((action) => this.action(action)),
      defers: rule.defers?.map((action) => this.action(action)),
      events: rule.events.map((event) => this.event(event)),
      modes: rule.modes.map((mode) => this.signal(mode)),
      wait: wait && { ...wait, waiting: at(wait.waiting), timer: this.signal(wait.timer), choice: at(wait.choice) },
    };
  }

  /** The definitions that copy an output of this version's own to the one that both have. */
  private showing(given: Signal, index: number): Rule[] {
    const key = portKey(given);
    if (!this.pools.shown.has(key)) return [];
    const port = this.pools.ports.get(key)!;
    const signal = this.pools.signals.add(this.side, key, { ...port, start: unspecified(port) });
    const source = this.signal(index);
    const table =
      given.type.kind === 'enumeration'
        ? given.type.values.map((_, value) => codeOf(port, formatValue(given, value)))
        : undefined;
    const rule = (condition: Condition, action: Action): Rule =>
      innerRule({ condition, actions: [action], stage: -1, serves: 'inner' });
    const copy: Action = { kind: 'assign', signal, value: valueOf(source), table };
    const released = this.dfrs.rules.some(({ actions }) =>
      actions.some((own) => own.signal === index && own.kind === 'release'),
    );
    if (!released && given.start !== unspecified(given)) return [rule(TRUE, copy)];
    return [
      rule(compare(source, '<=', given.max), copy),
      rule(compare(source, '>=', unspecified(given)), { kind: 'release', signal, value: constant(unspecified(port)) }),
    ];
  }
}

/** By side and rule: its index in the merged model. Equal rules share one if the same shared rules override them. */
function slotsOf(sides: Both<Side>): Both<number[]> {
  const pool = new Pool<undefined>();
  const keyOf = ({ condition, actions, defers, trigger, events, modes, wait }: Rule): string =>
    JSON.stringify([
      structureOf(condition),
      actions.toSorted((a, b) => a.signal - b.signal),
      defers,
      trigger,
      events.toSorted(),
      modes.toSorted(),
      wait,
    ]);
  const slots = both((side) => sides[side].rules.map((rule) => pool.add(side, keyOf(rule), undefined)));
  for (let settled = false; !settled;) {
    const [old, changed] = slots.map((own) => new Map(own.map((slot, rule) => [slot, rule])));
    const winners = (side: number, rule: number): string =>
      sides[side].rules[rule].yieldsTo
        .map((winner) => slots[side][winner])
        .filter((slot) => old.has(slot) && changed.has(slot))
        .sort()
        .join();
    const split = [...changed].filter(
      ([slot, rule]) => old.has(slot) && winners(0, old.get(slot)!) !== winners(1, rule),
    );
    for (const [, rule] of split) slots[1][rule] = pool.items.push(undefined) - 1;
    settled = split.length === 0;
  }
  return slots;
}

/** The new version's signals. One that lists the old one's values in another order takes that order. */
function reordered([old, changed]: Both<Dfrs>): Signal[] {
  const earlier = new Map(old.signals.flatMap((own) => (own.inner ? [] : [[own.column, own]])));
  return changed.signals.map((own) => {
    const other = own.inner ? undefined : earlier.get(own.column);
    if (other?.type.kind !== 'enumeration' || other.max !== own.max || widest(other, own)?.max !== own.max) return own;
    return {
      ...own,
      type: other.type,
      start: own.start > own.max ? own.start : codeOf(other, formatValue(own, own.start)),
    };
  });
}

/** Gives the columns of the signals that are a definition in only one version, which then cannot be shared. */
function attempt(versions: Both<Dfrs>, apart: ReadonlySet<string>): Merged | string[] {
  const listed = [versions[0].signals, reordered(versions)];
  const theirs = new Map(listed[1].map((own) => [portKey(own), own]));
  const ports = new Map<string, Signal>();
  const shown = new Set<string>();
  for (const own of versions[0].signals.filter(({ role }) => role === 'input' || role === 'output')) {
    const other = theirs.get(portKey(own));
    const wide = other && widest(own, other);
    if (!other || !wide) continue;
    ports.set(portKey(own), wide);
    const [first, second] = [own, other].map(({ type, min, max, start }) => JSON.stringify([type, min, max, start]));
    if (own.role === 'output' && (first !== second || apart.has(own.column))) shown.add(portKey(own));
  }
  const pools = { signals: new Pool<Signal>(), events: new Pool<Event>(), ports, shown, apart };
  const ids = new Map(versions[0].requirements.map(({ id, text }) => [text, id]));
  const renamed = new Map(versions[1].requirements.map(({ id, text }) => [id, ids.get(text) ?? id]));
  const sides = both((side) => new Side(side, versions[side], listed[side], pools, side === 0 ? new Map() : renamed));
  const slots = slotsOf(sides);
  const placed = both(
    (side) =>
      new Map(
        sides[side].rules.map((rule, at) => [
          slots[side][at],
          { ...rule, yieldsTo: rule.yieldsTo.map((winner) => slots[side][winner]) },
        ]),
      ),
  );
  const rules = Array.from(new Set(slots.flat()), (_, slot) => (placed[0].get(slot) ?? placed[1].get(slot))!);
  const { stages, lastStage } = stagesOf(rules, pools.events.items);
  const restaged = versions.flatMap((dfrs, side) =>
    dfrs.rules.flatMap((rule, at) =>
      rule.stage < dfrs.lastStage === stages[slots[side][at]] < lastStage
        ? []
        : claimsOf(rule).map(({ signal }) => dfrs.signals[signal].column),
    ),
  );
  if (restaged.length > 0) return restaged;
  const models = both((side): Dfrs => ({
    ...versions[side],
    signals: pools.signals.items,
    events: pools.events.items,
    assumptions: sides[side].assumptions,
    lastStage,
    rules: rules.map((any, slot) => ({
      ...(placed[side].get(slot) ?? { ...any, condition: all([FALSE, any.condition]), wait: undefined }),
      yieldsTo: [...new Set(placed.flatMap((own) => own.get(slot)?.yieldsTo ?? []))],
      stage: stages[slot],
    })),
  }));
  return { models, own: both((side) => slots[side].filter((slot) => !placed[1 - side].has(slot))) };
}

/** Their ticks are the same, and their inputs can take each other's values. */
export function merge(versions: Both<Dfrs>): Merged {
  const everything = versions.flatMap(({ signals }) => signals.map(({ column }) => column));
  for (let apart = new Set<string>(); ;) {
    const result = attempt(versions, apart);
    if (!Array.isArray(result)) return result;
    apart = new Set(result.some((column) => !apart.has(column)) ? [...apart, ...result] : everything);
  }
}

/** Those of a version's assumptions that can be judged while the other runs. */
export function sharedAssumptions({ models }: Merged, side: number): Assumption[] {
  const dfrs = models[side];
  const isInput = (signal: number): boolean => dfrs.signals[signal].role === 'input';
  return dfrs.assumptions.filter(({ condition }) => signalsIn(condition, dfrs).every(isInput));
}
