// How timers advance: by one tick, or in a jump over ticks in which nothing can happen.
import { ascending } from '../../collections/ascending';
import { MultiMap } from '../../collections/multimap';
import { timerCeilings } from '../../dfrs/ceilings';
import { comparisonsIn, conditionsOf, interval, timersIn } from '../../dfrs/conditions';
import type { Comparison, Condition, Dfrs, Term } from '../../dfrs/model';
import {
  allOf,
  anyOf,
  apply,
  either,
  literal,
  variable,
  type Expression,
  type Named,
} from '../../expressions/expression';
import type { Moment, Terms } from './terms';

const [DISTANCE, SLOPE, NEVER] = ['distance', 'slope', 'never'].map(variable);
const [ZERO, ONE] = [0, 1].map(literal);

/** For how many ticks a sum that is `distance` below an edge, and grows by `slope` in each, stays on its side of it. */
const TICKS_ON_ONE_SIDE: Named = {
  name: 'ticks on one side',
  parameters: ['distance', 'slope', 'never'],
  body: either(
    allOf([apply('>', DISTANCE, ZERO), apply('>', SLOPE, ZERO)]),
    apply('/', apply('-', DISTANCE, ONE), SLOPE),
    either(
      allOf([apply('<=', DISTANCE, ZERO), apply('<', SLOPE, ZERO)]),
      apply('/', apply('-', ZERO, DISTANCE), apply('-', ZERO, SLOPE)),
      NEVER,
    ),
  ),
};

export class Clock {
  readonly timers: readonly number[];
  /** The longest jump. */
  readonly longest: number;
  /** By timer that meets only constants: the readings at which a comparison flips. */
  readonly edges = new Map<number, readonly number[]>();
  private readonly ceilings: readonly number[];
  private readonly timed: readonly { readonly terms: readonly Term[]; readonly edges: readonly number[] }[];

  /** `watched` are further conditions whose flips no jump may pass. */
  constructor(
    private readonly dfrs: Dfrs,
    watched: readonly Condition[],
    private readonly terms: Terms,
  ) {
    const assumptions = [...dfrs.assumptions, ...watched.map((condition) => ({ ...dfrs.requirements[0], condition }))];
    const all = { ...dfrs, assumptions };
    this.timers = dfrs.signals.flatMap(({ role }, signal) => (role === 'timer' ? signal : []));
    this.ceilings = timerCeilings(all, () => Infinity);
    this.longest = timerCeilings(all, Number).reduce((most, own) => Math.max(most, own), 1);
    const comparisons = conditionsOf(all)
      .flatMap((condition) => comparisonsIn(condition, dfrs))
      .filter((comparison) => timersIn(comparison, dfrs).length > 0);
    this.timed = [...MultiMap.of(comparisons, (own) => JSON.stringify(own.terms)).values()].map((alike) => ({
      terms: alike[0].terms,
      edges: ascending(alike.flatMap((comparison) => this.edgesOf(comparison))),
    }));
    for (const own of this.timed) if (own.terms.length === 1) this.edges.set(own.terms[0].signal, own.edges);
  }

  /** A timer stops beyond its last threshold, which keeps the states finite. */
  advanced(timer: number, reading: Expression, by: Expression): Expression {
    const sum = apply('+', reading, by);
    return this.ceilings[timer] === Infinity ? sum : apply('min', sum, literal(this.ceilings[timer]));
  }

  growth(timer: number, { now, before }: Moment): Expression {
    return apply('-', now(timer), before(timer));
  }

  /** How many ticks would only repeat one that has just settled and that is `calm`: it changed nothing but timers. */
  repeats(calm: Expression, moment: Moment): Expression {
    const { terms, timers, longest } = this;
    const never = literal(longest + 2);
    const isTimer = (signal: number): boolean => this.dfrs.signals[signal].role === 'timer';
    const spans = this.timed.flatMap((own) => {
      const sum = terms.sum({ terms: own.terms, constant: 0 }, (signal) =>
        (isTimer(signal) ? moment.before : moment.now)(signal),
      );
      const slope = terms.sum({ terms: own.terms.filter(({ signal }) => isTimer(signal)), constant: 0 }, (timer) =>
        this.growth(timer, moment),
      );
      return own.edges.map((edge) => apply(TICKS_ON_ONE_SIDE, apply('-', literal(edge), sum), slope, never));
    });
    const steady = timers.map((timer) => anyOf([ZERO, ONE].map((by) => apply('==', this.growth(timer, moment), by))));
    // With no flip ahead the remainder is 0, as it is where one comes at once.
    const skipped = apply('-', apply('%', apply('min', never, ...spans), never), ONE);
    return spans.length > 0 ? either(allOf([calm, ...steady]), skipped, ZERO) : ZERO;
  }

  /** A timer that a rule holds at 0 reads 1 as each tick begins, which shifts the edges of a sum that has another timer. */
  private edgesOf(comparison: Comparison): number[] {
    const [low, high] = interval(comparison);
    const timers = timersIn(comparison, this.dfrs);
    return comparison.terms
      .filter(({ signal }) => timers.length > 1 && timers.includes(signal))
      .reduce(
        (edges, { factor }) => ascending(edges.flatMap((edge) => [edge, edge - factor])),
        [low, high + 1].filter(Number.isFinite),
      );
  }
}
