// Comparisons of averages and integrals, with no division. An average is at least c just when the integral of the
// signal less c is at least 0, and an accumulator holds that integral exactly.
import { refuse } from '../../diagnostics/diagnostic';
import { counted } from '../../diagnostics/english';
import type { Place } from '../../diagnostics/place';
import { ONE, ZERO, type Fraction } from '../../language/fraction';
import {
  aggregatesIn,
  wordsOf,
  type Aggregate,
  type ComparisonFrame,
  type ConditionFrame,
  type TermFrame,
} from '../../language/frames';
import { secondsOfIntegral } from '../../language/units';
import { all, any, compare, constant, extent, FALSE, interval, structureOf } from '../conditions';
import { LARGEST_TOTAL, type Condition, type Sum } from '../model';
import { total } from '../step';
import { stepOf } from '../values';
import { differenceOf, exact, related, relationOf, type Linear } from './arithmetic';
import { setTo } from './draft-rule';
import type { Scope } from './scope';

type Edges = NonNullable<Condition['edges']>;

/** An average that is compared with other signals gets a case for each value of their sum. */
const MOST_CASES = 1000;

const isAggregate = ({ aggregate }: TermFrame): boolean => aggregate !== undefined;

/** The time that a total is taken over. */
class Stretch {
  private readonly span?: number;
  private readonly start?: Condition;
  readonly key: string;

  constructor(
    private readonly aggregate: Aggregate,
    lower: (frame: ConditionFrame) => Condition,
    private readonly scope: Scope,
  ) {
    const { over, since } = aggregate;
    this.span = over && scope.ticksOf(over, 1);
    this.start = since && scope.seen(lower(since));
    this.key = `${this.span} ${this.start && structureOf(this.start)}`;
  }

  /** The timer that reads the ticks since it first began, or last began anew. */
  get age(): number {
    const { start, scope } = this;
    return scope.once(`age ${start && structureOf(start)}`, () => {
      const timer = scope.timer(start ? `time since ${wordsOf(this.aggregate.since!)}` : 'time since the start');
      if (start) scope.keep(start, [setTo(timer, 0)]);
      return timer;
    });
  }

  /** A sliding stretch has begun to slide, and any other is more than a moment. */
  get mature(): Condition {
    return compare(this.age, '>=', (this.span ?? 1) + 1);
  }

  total(rate: Sum, place: Place): number {
    const { span, start, scope, aggregate } = this;
    return scope.once(`total ${this.key} ${JSON.stringify(rate)}`, () => {
      const [min, max] = extent(rate.terms, scope.signals).map((end, side) => {
        const most = (side ? Math.max : Math.min)(0, end + rate.constant);
        return span ? most * span : Math.sign(most) * LARGEST_TOTAL;
      });
      if (Math.max(-min, max) > LARGEST_TOTAL)
        refuse({ code: 'too-large', message: 'This needs more than 13 digits to be exact.', place });
      const type = { kind: 'number', origin: 0, step: 1, decimals: 0 } as const;
      const name = `total for ${aggregate.text}`;
      const signal = scope.add({ name, role: 'accumulator', type, min, max, start: 0, rate, span });
      if (start) scope.keep(start, [setTo(signal, 0)], { shows: `takes ${aggregate.text} from the latest such event` });
      return signal;
    });
  }
}

/** Where a total that a test can steer by single counts is at its bound, or one count beyond. */
function edgesOf(test: Condition, stretch: Stretch, kind: Aggregate['kind'], { signals }: Scope): Edges {
  if (test.kind !== 'comparison' || test.terms.length > 1) return [];
  const [{ signal: sum }] = test.terms;
  const { rate, min, max } = signals[sum];
  if (!rate?.terms.some(({ signal, factor }) => signals[signal].role === 'input' && Math.abs(factor) === 1)) return [];
  const [low, high] = interval(test);
  return [...new Set([low - 1, low, high, high + 1])]
    .filter((value) => value >= min && value <= max)
    .map((value) => {
      const inside = value >= low && value <= high;
      const truth = inside === (test.relation !== '!=');
      const words = `with the ${kind} as close to the limit as it can be${low === high && !inside ? (value < low ? ' below it' : ' above it') : ''}`;
      return { truth, condition: all([stretch.mature, compare(sum, '=', value)]), words };
    });
}

/** The greatest number of which the factors and the constant are all whole multiples. */
function grainOf(...sums: readonly Linear[]): Fraction {
  const parts = sums.flatMap(({ factors, constant }) => [constant, ...factors.map(([, factor]) => factor)]);
  const grain = parts.reduce((common, part) => common.gcd(part), ZERO);
  return grain.equals(0) ? ONE : grain;
}

function inGrains({ factors, constant }: Linear, grain: Fraction, place: Place, { signals }: Scope): Sum {
  const scaled = factors.map(([signal, factor]) => [signal, factor.div(grain)] as const);
  return exact({ factors: scaled, constant: constant.div(grain) }, signals, place);
}

function averageTest(frame: ComparisonFrame, stretch: Stretch, scope: Scope): Condition {
  const { place } = frame;
  const whole = differenceOf(frame, scope);
  const averaged = { ...differenceOf(frame, scope, isAggregate), constant: whole.constant };
  const present = { ...differenceOf(frame, scope, (term) => !isAggregate(term)), constant: ZERO };
  const grain = grainOf(averaged, present);
  const [rate, { terms }] = [averaged, present].map((sum) => inGrains(sum, grain, place, scope));
  const [least, greatest] = extent(terms, scope.signals);
  if (greatest - least >= MOST_CASES) {
    refuse({
      code: 'too-large',
      message: `An average can be compared with constants, and with signals of at most ${counted(MOST_CASES, 'value')}.`,
      place,
    });
  }
  // The case of the start values needs no second total, so a search finds it easiest.
  const usual = total(
    terms,
    scope.signals.map(({ start }) => start),
  );
  const excess = stretch.total({ ...rate, constant: rate.constant + usual }, place);
  const caseOf = (value: number): Condition => {
    const length = value === usual ? [] : [[stretch.total(constant(1), place), ONE.mul(value - usual)] as const];
    const factors = [[excess, ONE] as const, ...length].sort(([a], [b]) => a - b);
    return related({ factors, constant: ZERO }, relationOf(frame), place, scope);
  };
  const given = (value: number): Condition[] =>
    terms.length > 0 ? [related({ ...present, constant: grain.mul(-value) }, '=', place, scope)] : [];
  const values = Array.from({ length: greatest - least + 1 }, (_, index) => least + index);
  const cases = values.flatMap((value) => (given(value)[0] === FALSE ? [] : all([...given(value), caseOf(value)])));
  const { age } = stretch;
  const atOnce = all([compare(age, '=', 0), related(whole, relationOf(frame), place, scope)]);
  const edges = edgesOf(caseOf(usual), stretch, 'average', scope).map((edge) => ({
    ...edge,
    condition: all([...given(usual), edge.condition]),
  }));
  return { ...any([all([compare(age, '>=', 1), any(cases)]), atOnce]), edges };
}

function integralTest(frame: ComparisonFrame, stretch: Stretch, scope: Scope): Condition {
  const { place } = frame;
  const [integrand, rest] = [true, false].map((side) =>
    differenceOf(frame, scope, (term) => isAggregate(term) === side),
  );
  const seconds =
    secondsOfIntegral(integrand.unit, rest.unit) ??
    refuse({
      code: 'unit',
      message: `An integral of ${integrand.unit} over time is not in ${rest.unit}.`,
      place,
      advice: 'A rate in l/min adds up to l, and one in W to Ws or Wh. A bare number counts the time in seconds.',
    });
  const grain = grainOf(integrand);
  const sum = stretch.total(inGrains(integrand, grain, place, scope), place);
  const factors = [...rest.factors, [sum, grain.mul(stepOf(scope.tick)).div(seconds)] as const];
  const test = related({ ...rest, factors: factors.sort(([a], [b]) => a - b) }, relationOf(frame), place, scope);
  return { ...test, edges: edgesOf(test, stretch, 'integral', scope) };
}

/** `lower` gives the model's condition for the event after `since`. */
export function aggregateComparison(
  frame: ComparisonFrame,
  lower: (frame: ConditionFrame) => Condition,
  scope: Scope,
): Condition {
  const aggregates = aggregatesIn(frame);
  const [stretch, ...others] = aggregates.map((aggregate) => new Stretch(aggregate, lower, scope));
  const { kind } = aggregates[0];
  const unsupported = (message: string): never => refuse({ code: 'not-supported', message, place: frame.place });
  if (others.some(({ key }) => key !== stretch.key) || aggregates.some((aggregate) => aggregate.kind !== kind))
    unsupported('One comparison can hold several averages, or several integrals, only over the same stretch of time.');
  const entries = [...frame.subject.terms, ...frame.value.terms].flatMap(
    ({ phrase }) => scope.names.entryOf(phrase) ?? [],
  );
  if (entries.some((entry) => scope.names.roleOf(entry) === 'timer'))
    unsupported(`An ${kind} cannot be of a timer, or be compared with one.`);
  return (kind === 'average' ? averageTest : integralTest)(frame, stretch, scope);
}
