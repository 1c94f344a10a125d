// Mistakes in what a condition keeps books on: the parts and the time of a composite event, and the event after `since`.
import { ascending } from '../collections/ascending';
import { MultiMap } from '../collections/multimap';
import { all, any, eventsBehind, eventsIn, signalsIn, structureOf, visit, was, xor } from '../dfrs/conditions';
import type { Comparison, Condition, Dfrs } from '../dfrs/model';
import { printCondition } from '../dfrs/print';
import type { Change } from '../search/target';
import type { Mutant } from './mutants';
import { slipsOf, type Spares } from './slips';

/** What stands in the place of a node, if anything does. */
type Swap = (node: Condition) => Condition | undefined;

interface Mistake {
  readonly swap: Swap;
  /** True whenever a node and what stands in its place differ. */
  readonly difference: Condition;
  readonly words: string;
}

function swapped(node: Condition, swap: Swap): Condition {
  const own = swap(node);
  if (own) return own;
  if ('operand' in node) return { kind: node.kind, operand: swapped(node.operand, swap) };
  return 'operands' in node ? { kind: node.kind, operands: node.operands.map((part) => swapped(part, swap)) } : node;
}

/** Outside events, each once. */
function comparisonsOf(conditions: readonly Condition[]): Comparison[] {
  const found = new Map<string, Comparison>();
  for (const condition of conditions)
    visit(condition, (node) => node.kind === 'comparison' && found.set(structureOf(node), node));
  return [...found.values()];
}

export class BookMutants {
  /** By event: the rules whose conditions rest on it. */
  private readonly dependents = new MultiMap<number | undefined, number>();
  /** By signal: the rules that keep books in it. */
  private readonly keepers = new MultiMap<number, number>();
  private readonly done = new Set<string>();

  constructor(
    private readonly dfrs: Dfrs,
    private readonly spares: Spares,
  ) {
    dfrs.rules.forEach(({ condition, actions, serves }, rule) => {
      for (const event of eventsBehind(condition, dfrs)) this.dependents.add(event, rule);
      if (serves === 'inner') for (const { signal } of actions) this.keepers.add(signal, rule);
    });
  }

  /** Of the clauses of a rule, but for the books that an earlier call has had. */
  of(rule: number): Mutant[] {
    const { dfrs } = this;
    const mutants: Mutant[] = [];
    visit(dfrs.rules[rule].condition, (node) => {
      if (!node.clause) return;
      mutants.push(...this.within(node, undefined, rule, node.clause));
      for (const event of eventsBehind(node, dfrs)) {
        const own = dfrs.events[event];
        if (own.kind !== 'changes')
          mutants.push(...this.within(own.condition, own.kind === 'composite' ? event : undefined, rule, node.clause));
      }
    });
    return mutants;
  }

  private conditionOf(event: number): Condition | undefined {
    const own = this.dfrs.events[event];
    return own.kind === 'composite' ? own.condition : undefined;
  }

  /** In the books that a condition reads. If it is that of a composite `event`, it has the same mistake. */
  private within(condition: Condition, event: number | undefined, rule: number, clause: string): Mutant[] {
    const { dfrs, done } = this;
    const signals = comparisonsOf([condition]).flatMap(({ terms }) => terms.map(({ signal }) => signal));
    const books = ascending(signals.flatMap((signal) => this.keepers.get(signal) ?? []));
    if (books.length === 0 || done.size === done.add(books.join()).size) return [];
    const conditions = [...(event === undefined ? [] : [condition]), ...books.map((own) => dfrs.rules[own].condition)];
    const operands = eventsIn(all(conditions));
    return [...operands.flatMap((operand) => this.misread(operand)), ...this.mistimed(conditions)].map((mistake) => {
      const replaced = this.changesBy(mistake.swap, event, books);
      const wrong = replaced.find(({ index }) => index === rule)?.rule;
      const hint = wrong && xor(dfrs.rules[rule].condition, wrong.condition);
      const trigger = this.spares.composite(mistake.difference);
      return {
        words: `with "${clause}" ${mistake.words}`,
        target: { rule, trigger, hint, variant: { replaced }, isMutant: true },
      };
    });
  }

  /** The slips of one of its events that need no further timer. */
  private misread(event: number): Mistake[] {
    const { dfrs, spares } = this;
    const operand = this.conditionOf(event);
    if (!operand) return [];
    const signals = signalsIn(operand, dfrs);
    return slipsOf(operand, dfrs, spares)
      .filter(({ condition }) => signalsIn(condition, spares).every((signal) => signals.includes(signal)))
      .map(({ condition, words }) => ({
        swap: (node) => (node.kind === 'event' && node.event === event ? spares.composite(condition) : undefined),
        difference: xor(operand, condition),
        words: `having ${printCondition(operand, dfrs)} ${words}`,
      }));
  }

  /** Its books compare the ages of events, as the tick before left them, with its one limit. */
  private mistimed(conditions: readonly Condition[]): Mistake[] {
    const isAge = (node: Condition): node is Comparison =>
      node.kind === 'comparison' && this.dfrs.signals[node.terms[0].signal].role === 'timer';
    const ages = comparisonsOf(conditions).filter(isAge);
    return [-1, 1]
      .filter((ticks) => ages.length > 0 && ages.every(({ bound }) => bound + ticks >= 0))
      .map((ticks) => {
        const moved = (age: Comparison): Comparison => ({ ...age, bound: age.bound + ticks });
        return {
          swap: (node) => (isAge(node) ? moved(node) : undefined),
          difference: was(any(ages.map((age) => xor(age, moved(age))))),
          words: `a tick too ${ticks < 0 ? 'short' : 'long'}`,
        };
      });
  }

  private changesBy(mistake: Swap, event: number | undefined, books: readonly number[]): Change[] {
    const { dfrs, spares } = this;
    const renamed: Swap = (node) => {
      const right = node.kind === 'event' ? this.conditionOf(node.event) : undefined;
      if (!right || node.kind !== 'event') return undefined;
      const wrong = swapped(right, node.event === event ? mistake : renamed);
      return structureOf(wrong) === structureOf(right) ? undefined : spares.composite(wrong);
    };
    return ascending([...books, ...(this.dependents.get(event) ?? [])]).flatMap((index) => {
      const rule = dfrs.rules[index];
      const condition = swapped(rule.condition, books.includes(index) ? mistake : renamed);
      const events = rule.events.flatMap((own) => eventsIn(swapped({ kind: 'event', event: own }, renamed)));
      return structureOf(condition) === structureOf(rule.condition)
        ? []
        : { index, rule: { ...rule, condition, events } };
    });
  }
}
