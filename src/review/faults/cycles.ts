// The loops and chatter that the sentences alone do not rule out. If any signals go round for ever, some do so that depend
// on each other while all that they read stands still. So each such knot is looked at by itself, and loses the rules that
// cannot keep firing until none or only suspects are left.
import { components, isCycle } from '../../collections/graph';
import { all, any, drifts, FALSE, operandsOf, readsOf, signalsIn, TRUE } from '../../dfrs/conditions';
import type { Action, Condition, Dfrs, Rule } from '../../dfrs/model';
import { isContradiction } from '../../search/cases';
import {
  allOf,
  ALWAYS,
  formulaOf,
  isPast,
  mapBounds,
  nowSlot,
  signalAt,
  within,
  type Bounds,
  type Formula,
} from '../../search/formula';
import type { Structure } from '../../search/structure';
import { moves, plus } from './outcomes';
import type { Suspect } from './suspects';

export function isTimed(rule: Rule, dfrs: Dfrs): boolean {
  return rule.wait !== undefined || readsOf(rule, dfrs).some((signal) => drifts(dfrs.signals[signal]));
}

/** In one tick. A timed write starts its timer anew, or else needs a wait to be begun again, by a rule of the knot. */
function firesOnce({ trigger, wait, serves }: Rule, knot: ReadonlySet<number>): boolean {
  if (wait) return !/^(within|until)$/.test(wait.phrase) || !knot.has(wait.waiting!);
  return trigger === 'start' || (trigger === 'level' && serves === 'sequel');
}

/** In a loop, once the rule has used up its events. */
function withoutEvents(condition: Condition, events: readonly number[]): Condition {
  if (condition.kind === 'event') return events.includes(condition.event) ? FALSE : condition;
  if ('operands' in condition)
    return { ...condition, operands: condition.operands.map((own) => withoutEvents(own, events)) };
  return 'operand' in condition ? { ...condition, operand: withoutEvents(condition.operand, events) } : condition;
}

interface Mover {
  readonly rule: number;
  readonly action: Action;
}

class Knot {
  private readonly dfrs: Dfrs;
  private moving: ReadonlySet<number>;

  constructor(
    private readonly structure: Structure,
    private readonly kind: 'loop' | 'chatter',
    signals: readonly number[],
  ) {
    this.dfrs = structure.dfrs;
    this.moving = new Set(signals);
  }

  suspects(): Suspect[] {
    const { dfrs, kind } = this;
    let movers = [...this.moving].flatMap((signal) =>
      this.structure.writers[signal].flatMap((rule): Mover[] => {
        const own = dfrs.rules[rule];
        const once = kind === 'loop' ? own.modes.includes(signal) || firesOnce(own, this.moving) : isTimed(own, dfrs);
        return once ? [] : [{ rule, action: own.actions.find((action) => action.signal === signal)! }];
      }),
    );
    for (let count = Infinity; movers.length < count;) {
      count = movers.length;
      this.moving = new Set(movers.map(({ action }) => action.signal));
      const able = movers.filter(({ rule }) => !isContradiction(this.holding(rule), dfrs));
      movers = [...Map.groupBy(able, ({ action }) => action.signal).values()].flatMap((own) => this.returning(own));
    }
    const named = movers.find(({ action }) => !dfrs.signals[action.signal].inner);
    if (!named) return [];
    const situations = movers.map(({ rule, action }) => {
      const partners = movers.filter((own) => own.action.signal === action.signal && own.rule !== rule);
      const other = any(partners.map((own) => this.stillPartOf(own.rule)));
      const alone = action.kind === 'add' || action.value.terms.length > 0;
      return { acting: [rule], signal: action.signal, condition: all([moves(action), alone ? TRUE : other]) };
    });
    return [{ kind, rules: [...new Set(movers.map(({ rule }) => rule))], signal: named.action.signal, situations }];
  }

  /** The conditions of a rule, joined by `and`, on what stands still. */
  private stillPartOf(rule: number): Condition {
    const parts = (own: Condition): Condition[] => (own.kind === 'and' ? own.operands.flatMap(parts) : [own]);
    const { dfrs, moving } = this;
    return all(
      parts(dfrs.rules[rule].condition).filter((part) =>
        signalsIn(part, dfrs).every((signal) => !moving.has(signal) && !drifts(dfrs.signals[signal])),
      ),
    );
  }

  /** In chatter, what stands still is now as it was in the tick before. */
  private holding(rule: number): Formula {
    const { dfrs, moving } = this;
    const { condition, events } = dfrs.rules[rule];
    if (this.kind === 'loop') return formulaOf(withoutEvents(condition, events), dfrs, { weak: true });
    return mapBounds(formulaOf(condition, dfrs, { weak: true }), (bounds): Bounds => {
      const terms = bounds.terms.map(({ signal: slot, factor }) => ({
        signal: isPast(slot) && !moving.has(signalAt(slot)) ? slot - 1 : slot,
        factor,
      }));
      return { ...bounds, terms: plus({ terms, constant: 0 }).terms };
    });
  }

  /** Of the rules that write one signal, those that can be on a way from some value back to it. */
  private returning(movers: readonly Mover[]): Mover[] {
    const { dfrs, moving, structure } = this;
    const [{ signal }] = movers.map(({ action }) => action);
    if (!structure.writers[signal].some((rule) => structure.reads[rule].some((read) => moving.has(read)))) return [];
    const holding = movers.map(({ rule }) => this.holding(rule));
    const still = holding.map((formula) =>
      mapBounds(formula, (own) => (own.terms.some((term) => moving.has(signalAt(term.signal))) ? ALWAYS : own)),
    );
    const follows = (from: number, to: number): boolean => {
      const [first, second] = [movers[from].action, movers[to].action];
      if (from === to) return operandsOf({ actions: [first] }).some((operand) => moving.has(operand));
      const [known, next] = [first, second].map(({ kind, value }) =>
        kind !== 'add' && value.terms.length === 0 ? value.constant : undefined,
      );
      if (known !== undefined && known === next) return false;
      const start = known === undefined || known > dfrs.signals[signal].max ? ALWAYS : within(nowSlot(signal), known);
      return !isContradiction(allOf([start, holding[to], still[from]]), dfrs);
    };
    const edges = movers.map((_, from) => [...movers.keys()].filter((to) => follows(from, to)));
    return components(edges).flatMap((own) => (isCycle(own, edges) ? own.map((at) => movers[at]) : []));
  }
}

export function suspectCycles(structure: Structure): Suspect[] {
  const { dfrs, depth, writers } = structure;
  const written = [...dfrs.signals.keys()].filter((own) => writers[own].length > 0 && !drifts(dfrs.signals[own]));
  return [...Map.groupBy(written, (signal) => depth[signal]).values()].flatMap((signals) =>
    (['loop', 'chatter'] as const).flatMap((kind) => new Knot(structure, kind, signals).suspects()),
  );
}
