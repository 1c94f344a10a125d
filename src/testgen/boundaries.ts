// The places where a condition is only just true, or only just false.
import { all, extent, interval, not, structureOf, was } from '../dfrs/conditions';
import { durationTimer } from '../dfrs/lowering/scope';
import type { Comparison, Condition, Dfrs, Edge, Signal } from '../dfrs/model';
import { printComparison } from '../dfrs/print';
import { describeValue } from '../dfrs/values';
import { isContradiction } from '../search/cases';
import { formulaOf } from '../search/formula';

export const ALREADY = 'since it was so already';

export class Boundaries {
  private readonly added: Signal[] = [];
  private readonly timers = new Map<string, number>();

  /** Without `timing`, the edges that need a timer of their own are left out. */
  constructor(
    private readonly dfrs: Dfrs,
    private readonly timing = true,
  ) {}

  /** The model's signals, then the timers that edges have needed. */
  get signals(): readonly Signal[] {
    return this.added.length > 0 ? [...this.dfrs.signals, ...this.added] : this.dfrs.signals;
  }

  /** A timer that runs while a condition holds. */
  timerFor(condition: Condition, words: string): number {
    const key = structureOf(condition);
    return this.timers.getOrInsertComputed(
      key,
      () => this.dfrs.signals.length + this.added.push(durationTimer(condition, words, this.dfrs.tick)) - 1,
    );
  }

  of(node: Condition, truth: boolean): Edge[] {
    if (node.edges) return node.edges.filter((edge) => edge.truth === truth);
    switch (node.kind) {
      case 'comparison':
        return this.ofComparison(node, truth);
      case 'not':
        return this.of(node.operand, !truth);
      case 'was':
        return this.of(node.operand, truth).map(({ condition, words }) => ({
          condition: was(condition),
          words: `${words} the tick before`,
        }));
      case 'event':
        return this.ofEvent(node, truth);
      default:
        return node.operands.flatMap((operand, index) => {
          const others = node.operands.toSpliced(index, 1);
          const [timer] = others;
          const lasting =
            others.length === 1 &&
            timer.kind === 'comparison' &&
            !timer.clause &&
            this.dfrs.signals[timer.terms[0].signal].runsWhile;
          if (lasting)
            return this.timing && !operand.edges
              ? this.of(operand, truth).map((edge) => this.throughout(edge, timer))
              : [];
          return this.of(operand, truth).map(({ condition, words }) => ({
            condition: all([...others.map((other) => (node.kind === 'and' ? other : not(other))), condition]),
            words,
          }));
        });
    }
  }

  private ofComparison(comparison: Comparison, truth: boolean): Edge[] {
    const { terms, relation } = comparison;
    const signal = this.dfrs.signals[terms[0].signal];
    if (signal.type.kind === 'enumeration') return [];
    const [low, high] = interval(comparison);
    const [least, greatest] = extent(terms, this.dfrs.signals);
    const bounds = new Set(truth === (relation !== '!=') ? [low, high] : [low - 1, high + 1]);
    return [...bounds]
      .filter((bound) => Number.isFinite(bound) && bound >= least && bound <= greatest)
      .map((bound) => {
        const condition: Comparison = { kind: 'comparison', terms, relation: '=', bound };
        if (terms.length > 1) return { condition, words: `with ${printComparison(condition, this.dfrs)}` };
        return {
          condition,
          words: `${signal.runsWhile ? 'after' : `with the ${signal.name} at`} ${describeValue(signal, bound)}`,
        };
      });
  }

  private ofEvent(node: Extract<Condition, { kind: 'event' }>, truth: boolean): Edge[] {
    const event = this.dfrs.events[node.event];
    if (event.kind !== 'becomes') return [];
    const state = event.condition;
    const edges = this.of(state, truth);
    if (truth) return edges.map(({ condition, words }) => ({ condition: all([node, condition]), words }));
    const arrivals = edges.map(({ condition, words }) => {
      // A threshold that is a step off shows only if the value comes from further away.
      const afar = all([not(state), not(condition)]);
      return {
        condition: isContradiction(formulaOf(afar, this.dfrs), { signals: this.signals })
          ? condition
          : all([condition, was(afar)]),
        words,
      };
    });
    return [
      ...(edges.length > 0 ? arrivals : [{ condition: not(state), words: 'since it is not so' }]),
      { condition: all([state, was(state)]), words: ALREADY },
    ];
  }

  /** An edge that has held for as long as a `has been` asks. */
  private throughout({ condition, words }: Edge, duration: Comparison): Edge {
    return {
      condition: all([condition, { ...duration, terms: [{ signal: this.timerFor(condition, words), factor: 1 }] }]),
      words: `${words} throughout`,
    };
  }
}
