// How timers and accumulators advance: by one tick, or in a jump over ticks in which nothing can happen.
import { ascending } from '../../collections/ascending';
import { timerCeilings } from '../../dfrs/ceilings';
import { comparisonsIn, conditionsOf, drifts, interval, timersIn } from '../../dfrs/conditions';
import type { Totals } from '../../dfrs/equations/totals';
import { signalsWith, type Comparison, type Condition, type Dfrs, type Term } from '../../dfrs/model';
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
import type { Moment, Terms } from '../../dfrs/equations/terms';

const [DISTANCE, SLOPE, NEVER] = ['distance', 'slope', 'never'].map(variable);
/** The longest jump where there is an accumulator, whose crossing may be any way off. */
const FAR = 2 ** 30;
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
  private readonly timers: readonly number[];
  /** The longest jump. */
  readonly longest: number;
  /** By timer or accumulator that meets only constants: the readings at which a comparison flips. */
  readonly edges = new Map<number, readonly number[]>();
  private readonly dfrs: Dfrs;
  private readonly ceilings: readonly number[];
  private readonly timed: readonly { readonly terms: readonly Term[]; readonly edges: readonly number[] }[];

  /** `watched` are further conditions whose flips no jump may pass. */
  constructor(
    private readonly totals: Totals,
    watched: readonly Condition[],
    private readonly terms: Terms,
  ) {
    const dfrs = (this.dfrs = totals.dfrs);
    this.timers = signalsWith('timer', dfrs);
    this.ceilings = timerCeilings(dfrs, () => Infinity, watched);
    this.longest = timerCeilings(dfrs, Number, watched).reduce(
      (most, own) => Math.max(most, own),
      totals.rows.size > 0 ? FAR : 1,
    );
    const comparisons = [...conditionsOf(dfrs), ...watched]
      .flatMap((condition) => comparisonsIn(condition, dfrs))
      .filter((comparison) => comparison.terms.some(({ signal }) => drifts(dfrs.signals[signal])));
    this.timed = [...Map.groupBy(comparisons, (own) => JSON.stringify(own.terms)).values()].map((alike) => ({
      terms: alike[0].terms,
      edges: ascending(alike.flatMap((comparison) => this.edgesOf(comparison))),
    }));
    for (const own of this.timed) if (own.terms.length === 1) this.edges.set(own.terms[0].signal, own.edges);
  }

  /** A signal as the next tick begins. `now` reads the tick that has settled. */
  opening(signal: number, moment: Moment): Expression {
    const { role, runsWhile } = this.dfrs.signals[signal];
    if (role !== 'timer') return this.totals.opening(signal, this.terms, moment.now) ?? moment.now(signal);
    const running = this.advanced(signal, moment.now(signal), ONE);
    return runsWhile ? either(this.terms.condition(runsWhile, moment), running, ZERO) : running;
  }

  /** A signal after a jump. Only a timer that has left 0 is running. */
  jumped(signal: number, now: Moment['now'], jump: Expression): Expression {
    if (this.totals.rows.has(signal))
      return apply('+', now(signal), apply('*', jump, this.totals.growth(signal, this.terms, now)));
    if (this.dfrs.signals[signal].role !== 'timer') return now(signal);
    return either(apply('>', now(signal), ZERO), this.advanced(signal, now(signal), jump), ZERO);
  }

  /** A timer stops beyond its last threshold, which keeps the states finite. */
  private advanced(timer: number, reading: Expression, by: Expression): Expression {
    const sum = apply('+', reading, by);
    return this.ceilings[timer] === Infinity ? sum : apply('min', sum, literal(this.ceilings[timer]));
  }

  private growth(timer: number, { now, before }: Moment): Expression {
    return apply('-', now(timer), before(timer));
  }

  /** How many ticks would only repeat one that has just settled and that is `calm`: its rounds changed nothing but timers. */
  repeats(calm: Expression, moment: Moment): Expression {
    const { terms, timers, longest } = this;
    const never = literal(longest + 2);
    const moves = (signal: number): boolean => drifts(this.dfrs.signals[signal]);
    const spans = this.timed.flatMap((own) => {
      const sum = terms.sum({ terms: own.terms, constant: 0 }, (signal) =>
        (moves(signal) ? moment.before : moment.now)(signal),
      );
      const slope = terms.sum({ terms: own.terms.filter(({ signal }) => moves(signal)), constant: 0 }, (timer) =>
        this.growth(timer, moment),
      );
      return own.edges.map((edge) => apply(TICKS_ON_ONE_SIDE, apply('-', literal(edge), sum), slope, never));
    });
    const steady = timers.map((timer) => anyOf([ZERO, ONE].map((by) => apply('==', this.growth(timer, moment), by))));
    for (const [total, row] of this.totals.rows) {
      const rate = this.totals.rate(total, terms, moment.now);
      steady.push(
        apply('==', this.growth(total, moment), this.totals.growth(total, terms, moment.now)),
        ...row.map((own) => apply('==', moment.now(own), rate)),
      );
    }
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
