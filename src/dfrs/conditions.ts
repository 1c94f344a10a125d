// Building conditions and asking what they mention.
import { reachable } from '../collections/graph';
import type { Comparison, Condition, Dfrs, Relation, Rule, Signal, Sum, Term } from './model';

export const TRUE: Condition = { kind: 'and', operands: [] };
export const FALSE: Condition = { kind: 'or', operands: [] };

export function all(operands: readonly Condition[]): Condition {
  return operands.length === 1 ? operands[0] : { kind: 'and', operands };
}

export function any(operands: readonly Condition[]): Condition {
  return operands.length === 1 ? operands[0] : { kind: 'or', operands };
}

export function not(operand: Condition): Condition {
  return { kind: 'not', operand };
}

export function xor(a: Condition, b: Condition): Condition {
  return any([all([a, not(b)]), all([b, not(a)])]);
}

export function was(operand: Condition): Condition {
  return { kind: 'was', operand };
}

export function compare(signal: number, relation: Relation, bound: number): Comparison {
  return { kind: 'comparison', terms: [{ signal, factor: 1 }], relation, bound };
}

export function constant(value: number): Sum {
  return { terms: [], constant: value };
}

/** The least and greatest value of a sum of terms. */
export function extent(terms: readonly Term[], signals: readonly Signal[]): [number, number] {
  let least = 0;
  let greatest = 0;
  for (const { signal, factor } of terms) {
    const { min, max } = signals[signal];
    least += factor * (factor > 0 ? min : max);
    greatest += factor * (factor > 0 ? max : min);
  }
  return [least, greatest];
}

/** The sums for which a comparison is true, or for `!=` false, both ends included. */
export function interval({ relation, bound }: Comparison): [number, number] {
  return [relation === '<=' ? -Infinity : bound, relation === '>=' ? Infinity : bound];
}

/** Ticks until a sum that grows by `slope` each tick enters or leaves an interval; Infinity if it never does. */
export function ticksToFlip(sum: number, slope: number, low: number, high: number): number {
  if (slope > 0 && sum <= high) return Math.ceil(((sum < low ? low : high + 1) - sum) / slope);
  if (slope < 0 && sum >= low) return Math.ceil(((sum > high ? high : low - 1) - sum) / slope);
  return Infinity;
}

/** Visits each node, parents first, without entering events. `past` is true below a `was`. */
export function visit(condition: Condition, see: (node: Condition, past: boolean) => void, past = false): void {
  see(condition, past);
  if ('operands' in condition) for (const operand of condition.operands) visit(operand, see, past);
  else if ('operand' in condition) visit(condition.operand, see, past || condition.kind === 'was');
}

/** It has no event and no `was`. */
export function isPlain(condition: Condition): boolean {
  let plain = true;
  visit(condition, ({ kind }) => (plain &&= kind !== 'was' && kind !== 'event'));
  return plain;
}

export function eventsIn(condition: Condition): number[] {
  const events = new Set<number>();
  visit(condition, (node) => node.kind === 'event' && events.add(node.event));
  return [...events];
}

/** The events of a condition, and those that its composite events are made of. */
export function eventsBehind(condition: Condition, { events }: Pick<Dfrs, 'events'>): number[] {
  const partsOf = (index: number): number[] => {
    const event = events[index];
    return event.kind === 'composite' ? eventsIn(event.condition) : [];
  };
  return [...reachable(eventsIn(condition), partsOf)];
}

/** What a goal's trigger may mention beside the condition itself. */
export function edgesIn(condition: Condition): Condition[] {
  const edges: Condition[] = [];
  visit(condition, (node) => node.edges?.forEach((edge) => edges.push(edge.condition)));
  return edges;
}

/** The same condition, as none that the author wrote: it gets no goals. */
export function unlabelled(condition: Condition): Condition {
  const bare = { ...condition, clause: undefined, edges: undefined };
  if ('operands' in bare) return { ...bare, operands: bare.operands.map(unlabelled) };
  return 'operand' in bare ? { ...bare, operand: unlabelled(bare.operand) } : bare;
}

/** The comparisons of a condition and of its events. */
export function comparisonsIn(condition: Condition, dfrs: Pick<Dfrs, 'events'>): Comparison[] {
  const found: Comparison[] = [];
  visit(condition, (node) => {
    if (node.kind === 'comparison') found.push(node);
    const event = node.kind === 'event' ? dfrs.events[node.event] : undefined;
    if (event && event.kind !== 'changes') found.push(...comparisonsIn(event.condition, dfrs));
  });
  return found;
}

export function timersIn({ terms }: Comparison, { signals }: Pick<Dfrs, 'signals'>): number[] {
  return terms.flatMap(({ signal }) => (signals[signal].role === 'timer' ? [signal] : []));
}

/** Every condition that a tick evaluates. */
export function conditionsOf(dfrs: Dfrs): Condition[] {
  return [
    ...dfrs.rules.map((rule) => rule.condition),
    ...dfrs.assumptions.map((assumption) => assumption.condition),
    ...dfrs.signals.flatMap((signal) => signal.runsWhile ?? []),
  ];
}

/** The signals that a condition mentions, now or in the past. */
export function signalsIn(condition: Condition, dfrs: Pick<Dfrs, 'events'>): number[] {
  const signals = new Set(comparisonsIn(condition, dfrs).flatMap(({ terms }) => terms.map((term) => term.signal)));
  for (const index of eventsBehind(condition, dfrs)) {
    const event = dfrs.events[index];
    if (event.kind === 'changes') signals.add(event.signal);
  }
  return [...signals];
}

/** The signals that a condition tests as they are now, outside events. */
export function signalsTestedNow(condition: Condition): number[] {
  const signals = new Set<number>();
  visit(condition, (node, past) => {
    if (node.kind === 'comparison' && !past) for (const term of node.terms) signals.add(term.signal);
  });
  return [...signals];
}

/** The signals whose change within a tick can change a condition: those that it tests now, in its events too. */
export function signalsFollowed(condition: Condition, dfrs: Pick<Dfrs, 'events'>): number[] {
  const inEvents = eventsBehind(condition, dfrs).flatMap((index) => {
    const event = dfrs.events[index];
    return event.kind === 'changes' ? [event.signal] : signalsTestedNow(event.condition);
  });
  return [...signalsTestedNow(condition), ...inEvents];
}

/** The signals by which a timer or accumulator advances. */
export function driversOf({ runsWhile, rate }: Signal, dfrs: Pick<Dfrs, 'events'>): number[] {
  return runsWhile ? signalsIn(runsWhile, dfrs) : (rate?.terms.map((term) => term.signal) ?? []);
}

/** It moves as time passes. */
export function drifts({ role }: Signal): boolean {
  return role === 'timer' || role === 'accumulator';
}

/** The signals that a rule's actions compute with. */
export function operandsOf(rule: Pick<Rule, 'actions'>): number[] {
  return rule.actions.flatMap(({ kind, signal, value }) => [
    ...value.terms.map((term) => term.signal),
    ...(kind === 'add' ? [signal] : []),
  ]);
}

/** The signals on which a rule's behaviour depends. */
export function readsOf(rule: Pick<Rule, 'condition' | 'actions'>, dfrs: Pick<Dfrs, 'events'>): number[] {
  return [...new Set([...signalsIn(rule.condition, dfrs), ...operandsOf(rule)])];
}

/** Text that is equal for conditions of equal structure, whatever their clauses say. */
export function structureOf(condition: Condition): string {
  switch (condition.kind) {
    case 'comparison':
      return `${condition.terms.map(({ signal, factor }) => `${factor}s${signal}`).join('+')}${condition.relation}${condition.bound}`;
    case 'event':
      return `e${condition.event}`;
    case 'not':
    case 'was':
      return `${condition.kind}(${structureOf(condition.operand)})`;
    default:
      return `${condition.kind}(${condition.operands.map(structureOf).sort().join()})`;
  }
}
