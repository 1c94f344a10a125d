// A model as parts that share nothing but inputs, and so can be followed apart.
import { DisjointSets } from '../collections/disjoint-sets';
import { driversOf, eventsIn, readsOf, signalsIn } from '../dfrs/conditions';
import { claimsOf, type Dfrs, type Rule } from '../dfrs/model';
import { Projection } from '../dfrs/projection';

/** An assumption joins all that read its inputs, since they are not bound while it is broken. */
export function partsOf(dfrs: Dfrs): Projection[] {
  const { signals, events, rules, assumptions } = dfrs;
  const assumed = assumptions.map(({ condition }) => signalsIn(condition, dfrs));
  const bound = new Set(assumed.flat());
  const joins = (signal: number): boolean => signals[signal].role !== 'input' || bound.has(signal);
  // Signals, events, rules and assumptions are numbered in a row.
  const [firstRule, firstAssumption] = [signals.length + events.length, signals.length + events.length + rules.length];
  const sets = new DisjointSets();
  const link = (node: number, others: readonly number[]): void => others.forEach((other) => sets.join(node, other));
  signals.forEach((signal, index) => link(index, driversOf(signal, dfrs).filter(joins)));
  assumed.forEach((own, index) => link(firstAssumption + index, own));
  // Who uses an event up matters only to a rule that may come to hold in a later round, as one on inputs alone cannot.
  const isLate = (rule: Rule): boolean => signalsIn(rule.condition, dfrs).some((own) => signals[own].role !== 'input');
  const heard = (rule: Rule): number[] => [...rule.events, ...eventsIn(rule.condition)];
  const contested = new Set(rules.filter(isLate).flatMap(heard));
  rules.forEach((rule, index) => {
    const shared = heard(rule).flatMap((event) => (contested.has(event) ? signals.length + event : []));
    link(firstRule + index, [
      ...readsOf(rule, dfrs).filter(joins),
      ...claimsOf(rule).map(({ signal }) => signal),
      ...shared,
    ]);
  });
  const grouped = (nodes: Iterable<number>, first: number): Map<number, number[]> =>
    Map.groupBy(nodes, (node) => sets.find(first + node));
  const [own, ruled, assuming] = [
    grouped([...signals.keys()].filter(joins), 0),
    grouped(rules.keys(), firstRule),
    grouped(assumptions.keys(), firstAssumption),
  ];
  return [...own].map(
    ([root, members]) => new Projection(dfrs, ruled.get(root) ?? [], assuming.get(root) ?? [], members),
  );
}
