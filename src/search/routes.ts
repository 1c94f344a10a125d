// For one signal: which rules take it from value to value, leaving aside what else they need.
import { all, compare } from '../dfrs/conditions';
import type { Action } from '../dfrs/model';
import { Box, type Interval } from './box';
import { verdict } from './cases';
import { allOf, beforeWriting, formulaOf, pastSlot, signalAt, type Formula } from './formula';
import type { Program } from './program';

export interface Edge {
  readonly rule: number;
  readonly action: Action;
  readonly from: number;
  /** Absent where the result depends on other signals. */
  readonly to?: number;
}

/** How many of a counter's values are searched. */
const MOST_VALUES = 20_000;

export class Routes {
  private readonly firings = new Map<number, Formula>();
  private readonly avoidances: (Formula | undefined)[] = [];
  private readonly edges = new Map<number, Map<number, Edge[]>>();

  constructor(private readonly program: Program) {}

  /** What must be so for a rule to act, with the signals that it writes as the tick before left them. */
  firingOf(index: number): Formula {
    let formula = this.firings.get(index);
    if (!formula) {
      const { dfrs } = this.program.structure;
      const { condition: whole, trigger, actions, yieldsTo, wait } = dfrs.rules[index];
      // Of a waiting write, only that its time is up: what could drop it takes a step that a plan need not make.
      const condition =
        wait?.waiting !== undefined && wait.latest > 0
          ? all([compare(wait.waiting, '=', 1), compare(wait.timer, '>=', wait.latest)])
          : whole;
      const parts = [
        formulaOf(condition, dfrs),
        ...(trigger === 'start' ? [formulaOf(condition, dfrs, { truth: false, past: true })] : []),
        ...yieldsTo
          .filter((winner) =>
            actions.every(({ signal }) => dfrs.rules[winner].actions.some((action) => action.signal === signal)),
          )
          .map((winner) => this.avoiding(winner)),
      ];
      this.firings.set(index, (formula = beforeWriting(allOf(parts), actions, this.program.isTimer)));
    }
    return formula;
  }

  /** What keeps a rule from holding. */
  avoiding(rule: number): Formula {
    const { dfrs } = this.program.structure;
    return (this.avoidances[rule] ??= formulaOf(dfrs.rules[rule].condition, dfrs, { truth: false }));
  }

  /** A shortest way from a value into an interval. It ends early with an edge whose result is open. */
  find(
    signal: number,
    from: number,
    [low, high]: Interval,
    banned: (edge: Edge) => boolean,
    cost: (edge: Edge) => number,
  ): Edge[] | undefined {
    const arrivals = new Map<number, Edge | undefined>([[from, undefined]]);
    const pathTo = (last: Edge): Edge[] => {
      const path = [last];
      for (let edge = arrivals.get(last.from); edge; edge = arrivals.get(edge.from)) path.push(edge);
      return path.reverse();
    };
    for (const value of arrivals.keys()) {
      if (arrivals.size > MOST_VALUES) break;
      const edges = this.edgesFrom(signal, value).filter(
        (edge) => !banned(edge) && (edge.to === undefined || !arrivals.has(edge.to)),
      );
      for (const { edge } of edges
        .map((own) => ({ edge: own, cost: edges.length > 1 ? cost(own) : 0 }))
        .sort((a, b) => a.cost - b.cost)) {
        if (edge.to === undefined || (edge.to >= low && edge.to <= high)) return pathTo(edge);
        if (!arrivals.has(edge.to)) arrivals.set(edge.to, edge);
      }
    }
    return undefined;
  }

  private edgesFrom(signal: number, from: number): Edge[] {
    if (!this.edges.has(signal)) this.edges.set(signal, new Map());
    let edges = this.edges.get(signal)!.get(from);
    if (edges) return edges;
    const { structure } = this.program;
    const { dfrs } = structure;
    const { min, max } = dfrs.signals[signal];
    const box = new Box((slot) =>
      slot === pastSlot(signal) ? [from, from] : [dfrs.signals[signalAt(slot)].min, dfrs.signals[signalAt(slot)].max],
    );
    edges = structure.writesOf(signal).flatMap(({ rule, action }): Edge[] => {
      if (verdict(this.firingOf(rule), box) === false) return [];
      const { terms, constant } = action.value;
      if (terms.some((term) => term.signal !== signal)) return [{ rule, action, from }];
      const to = constant + ((terms[0]?.factor ?? 0) + Number(action.kind === 'add')) * from;
      return to === from || to < min || to > max ? [] : [{ rule, action, from, to }];
    });
    this.edges.get(signal)!.set(from, edges);
    return edges;
  }
}
