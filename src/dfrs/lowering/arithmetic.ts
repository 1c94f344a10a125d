// Sums of exact decimals with units, as sums of whole counts.
import { refuse } from '../../diagnostics/diagnostic';
import type { Place } from '../../diagnostics/place';
import { ONE, ZERO, type Fraction } from '../../language/fraction';
import type { ComparisonFrame, Operand, Phrase, TermFrame } from '../../language/frames';
import { soleOf } from '../../language/phrases';
import { secondsIn } from '../../language/units';
import { drifts, FALSE, TRUE } from '../conditions';
import type { Condition, Relation, Scale, Signal, Sum } from '../model';
import { amountAt, stepOf } from '../values';
import { commonUnit, LARGEST_COUNT } from './ranges';
import type { Scope } from './scope';
import { describeRange } from './signals';

/** What one phrase of a sum stands for: `offset`, plus `size` for each count of a signal. */
interface Quantity extends Phrase {
  readonly factor: Fraction;
  readonly signal?: number;
  readonly size: Fraction;
  readonly offset: Fraction;
  readonly unit?: string;
}

export interface Linear {
  readonly factors: readonly (readonly [number, Fraction])[];
  readonly constant: Fraction;
  readonly unit?: string;
}

type Stated = keyof typeof MIRRORED;

const OPPOSITE = { '=': '!=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;
const MIRRORED = { '=': '=', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

function quantitiesOf(operand: Pick<Operand, 'terms'>, sign: Fraction, scope: Scope): Quantity[] {
  return operand.terms.map(({ factor, phrase }) => {
    const common = { ...phrase, factor: factor.mul(sign) };
    const amount = scope.names.amountOf(phrase);
    if (/\s.*\s|\b(of|on)\b/.test(amount?.unit ?? ''))
      refuse({
        code: 'unit',
        message: `"${amount!.unit}" is no unit.`,
        place: phrase.place,
        advice: 'If it names a signal, declare it.',
      });
    if (amount) return { ...common, size: ZERO, offset: amount.value, unit: amount.unit };
    if (phrase.verb || !scope.names.entryOf(phrase)) {
      const message = phrase.verb
        ? `"${phrase.verb}" names no number.`
        : `"${phrase.text}" is not a number, a constant or a signal.`;
      refuse({
        code: 'type',
        message: `${message} It is used with a signal that is a number.`,
        place: phrase.place,
        advice: 'Write a number, declare a constant, or declare the signal with a list of values.',
      });
    }
    const signal = scope.signalOf(phrase);
    const { type, name } = scope.signals[signal];
    if (type.kind !== 'number')
      refuse({ code: 'type', message: `The ${name} is not a number, but is used as one here.`, place: phrase.place });
    return { ...common, signal, size: stepOf(type), offset: amountAt(type, 0), unit: type.unit };
  });
}

/** Beside a timer everything is time, in any unit. Elsewhere the units must be the same. */
function linear(quantities: readonly Quantity[], scope: Scope): Linear {
  const timed = quantities.some(({ signal }) => signal !== undefined && scope.signals[signal].role === 'timer');
  const shared = timed ? undefined : commonUnit(quantities);
  const factors = new Map<number, Fraction>();
  let constant = ZERO;
  for (const { factor, signal, size, offset, unit, text, place } of quantities) {
    const weight = !timed
      ? factor
      : (secondsIn({ value: factor, unit }) ??
        refuse({
          code: 'unit',
          message: `"${text}" is compared with a timer, but ${unit} is not a unit of time.`,
          place,
        }));
    constant = constant.add(weight.mul(offset));
    if (signal !== undefined) factors.set(signal, weight.mul(size).add(factors.get(signal) ?? ZERO));
  }
  return {
    factors: [...factors].filter(([, factor]) => !factor.equals(0)).sort(([a], [b]) => a - b),
    constant,
    unit: shared,
  };
}

export function exact({ factors, constant }: Linear, signals: readonly Signal[], place: Place): Sum {
  const reach = (signal: Signal): number => (drifts(signal) ? 1 : Math.max(1, -signal.min, signal.max));
  const size = factors.reduce(
    (sum, [signal, factor]) => sum.add(factor.abs().mul(reach(signals[signal]))),
    constant.abs(),
  );
  if (size.gt(LARGEST_COUNT * 8))
    refuse({ code: 'too-large', message: 'This needs more than 14 digits to be exact.', place });
  return {
    terms: factors.map(([signal, factor]) => ({ signal, factor: factor.valueOf() })),
    constant: constant.valueOf(),
  };
}

/** The subject less the value, or those of their terms that are `kept`. */
export function differenceOf(
  { subject, value }: ComparisonFrame,
  scope: Scope,
  kept: (term: TermFrame) => boolean = () => true,
): Linear {
  const side = ({ terms }: Operand, sign: Fraction): Quantity[] =>
    quantitiesOf({ terms: terms.filter(kept) }, sign, scope);
  return linear([...side(subject, ONE), ...side(value, ONE.neg())], scope);
}

export function relationOf({ relation, negated }: ComparisonFrame): Stated {
  return negated ? OPPOSITE[relation] : relation;
}

/** How a sum compares with 0. `TRUE` or `FALSE` itself where the values make no difference. */
export function related({ factors, constant }: Linear, stated: Stated, place: Place, { signals }: Scope): Condition {
  if (factors.length === 0) {
    const sign = constant.compare(0);
    return (stated === '!=' ? sign !== 0 : stated.includes(sign < 0 ? '<' : sign > 0 ? '>' : '=')) ? TRUE : FALSE;
  }
  const divisor = factors.reduce((common, [, factor]) => common.gcd(factor), ZERO).mul(factors[0][1].s);
  const written = divisor.lt(0) ? MIRRORED[stated] : stated;
  const bound = constant.neg().div(divisor);
  if (bound.d !== 1n && (stated === '=' || stated === '!=')) return stated === '=' ? FALSE : TRUE;
  const relation: Relation = written === '<' ? '<=' : written === '>' ? '>=' : written;
  const whole =
    written === '<'
      ? bound.ceil().sub(1)
      : written === '>'
        ? bound.floor().add(1)
        : written === '>='
          ? bound.ceil()
          : bound.floor();
  const sum = exact(
    { factors: factors.map(([signal, factor]) => [signal, factor.div(divisor)]), constant: whole },
    signals,
    place,
  );
  return { kind: 'comparison', terms: sum.terms, relation, bound: sum.constant };
}

export function numberComparison(frame: ComparisonFrame, scope: Scope): Condition {
  const { subject, value, place } = frame;
  const difference = differenceOf(frame, scope);
  const { factors } = difference;
  const condition = related(difference, relationOf(frame), place, scope);
  if (condition.kind === 'comparison' || factors.length === 0) return condition;
  const signal = factors.length === 1 && soleOf(subject) ? scope.signals[factors[0][0]] : undefined;
  refuse({
    code: 'type',
    message:
      `${subject.text} can never be exactly ${value.text}${signal ? `: it goes ${describeRange(signal)}` : ''}.`.replace(
        /^t/,
        'T',
      ),
    place: value.place,
  });
}

/** What a signal takes, or with `relative` moves by, in its own counts. */
export function countsFor(patient: Phrase, value: Operand, sign: Fraction, relative: boolean, scope: Scope): Sum {
  const signal = scope.signals[scope.signalOf(patient)];
  const scale = signal.type as Scale;
  const aggregate = value.terms.find((term) => term.aggregate)?.aggregate;
  if (aggregate) {
    refuse({
      code: 'not-readable',
      message: `An ${aggregate.kind} can be compared, but not copied: it falls between any signal's values, and nothing is rounded.`,
      place: value.place,
    });
  }
  const quantities = quantitiesOf(value, sign, scope);
  const timer = quantities.find(
    (quantity) => quantity.signal !== undefined && scope.signals[quantity.signal].role === 'timer',
  );
  if (timer)
    refuse({
      code: 'not-readable',
      message: `The ${timer.text} is a timer, which can be compared but not copied.`,
      place: timer.place,
    });
  const origin = {
    ...patient,
    factor: ONE.neg(),
    size: ZERO,
    offset: relative ? ZERO : amountAt(scale, 0),
    unit: scale.unit,
  };
  const { factors, constant } = linear([origin, ...quantities], scope);
  const step = stepOf(scale);
  const counts: Linear = {
    factors: factors.map(([source, factor]) => [source, factor.div(step)]),
    constant: constant.div(step),
  };
  if (counts.constant.d !== 1n || counts.factors.some(([, factor]) => factor.d !== 1n)) {
    refuse({
      code: 'type',
      message: `"${value.text}" falls between the values of the ${signal.name}, which goes ${describeRange(signal)}.`,
      place: value.place,
      advice: 'Nothing is rounded. Declare a finer step.',
    });
  }
  return exact(counts, scope.signals, value.place);
}
