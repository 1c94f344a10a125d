// The ranges, steps and units of numbers, as declared or as their uses show.
import { refuse } from '../../diagnostics/diagnostic';
import type { Place } from '../../diagnostics/place';
import { decimalsOf, lastDigit, ONE, ZERO, type Fraction } from '../../language/fraction';
import type { Phrase, TypeFrame } from '../../language/frames';
import { unitKey } from '../../language/units';
import type { Signal } from '../model';
import { countOf, scaleOf } from '../values';
import type { Entry, Names } from './names';
import { integrates, phrasesOf } from './uses';

export interface Range {
  readonly from: Fraction;
  readonly to: Fraction;
  readonly step: Fraction;
  readonly unit?: string;
}

/** Counts stay far enough below 2^53 for sums of them to be exact. */
export const LARGEST_COUNT = 2 ** 44;

/** The one unit of some amounts that are used together. */
export function commonUnit(users: readonly { unit?: string; text: string; place: Place }[]): string | undefined {
  const [first, ...rest] = users.filter((user) => user.unit !== undefined);
  const other = rest.find((user) => unitKey(user.unit!) !== unitKey(first.unit!));
  if (other) {
    refuse({
      code: 'unit',
      message: `"${other.text}" is in ${other.unit}, but "${first.text}" is in ${first.unit}.`,
      place: other.place,
      advice: 'Units are not converted. Write both in the same unit.',
    });
  }
  return first?.unit;
}

export function declaredRange({ from, to, step }: Extract<TypeFrame, { kind: 'range' }>): Range {
  const phrases = [to, from, ...(step ? [step] : [])];
  const unit = commonUnit(phrases.map((phrase) => ({ ...phrase, unit: phrase.amount!.unit })));
  const [low, high] = [from.amount!.value, to.amount!.value];
  const size = step?.amount!.value ?? lastDigit(Math.max(decimalsOf(low), decimalsOf(high)));
  const fail = (message: string, { place }: Phrase): never => refuse({ code: 'declaration', message, place });
  if (size.lte(0)) fail('A step must be greater than 0.', step!);
  if (high.lt(low)) fail(`The range ends at ${to.text}, below its start ${from.text}.`, to);
  if (!high.sub(low).divisible(size)) fail(`Steps of ${step!.text} from ${from.text} do not reach ${to.text}.`, step!);
  return { from: low, to: high, step: size, unit };
}

/**
 * One range for the undeclared members of a class: from 0, or a step below the least constant, to a step above the
 * greatest. It holds the ranges of the declared members, and does not reach past them for a constant that they hold.
 */
export function inferredRange(members: readonly Entry[], declared: readonly Range[], names: Names): Range {
  const uses = new Set(members.flatMap((entry) => entry.uses));
  const timed = (entry: Entry): boolean => names.roleOf(entry) === 'timer';
  const constants = [...uses]
    .filter((use) => !names.signalsOf(use).some(timed) && !integrates(use))
    .flatMap((use) =>
      phrasesOf(use).flatMap((phrase) => (names.amountOf(phrase) ? [{ ...names.amountOf(phrase)!, use }] : [])),
    );
  const unit = [...declared, ...constants].find((user) => user.unit)?.unit;
  const grid = [
    ...declared.flatMap((range) => [range.step, range.from]),
    ...constants.map(({ value }) => (declared.length > 0 ? value : lastDigit(decimalsOf(value)))),
  ];
  const step = grid.length > 0 ? grid.reduce((common, value) => common.gcd(value)) : ONE;
  let from = declared.length > 0 ? declared.map((range) => range.from).reduce(lesser) : ZERO;
  let to = declared.length > 0 ? declared.map((range) => range.to).reduce(greater) : step;
  const [least, greatest] = [from, to];
  for (const { value, use } of constants) {
    // `is 0` gives no reason to think of negative numbers, but `is below 0` does.
    if (value.lt(least) || (value.equals(least) && use.looksBelow && declared.length === 0))
      from = lesser(from, value.sub(step));
    if (value.gt(greatest) || declared.length === 0) to = greater(to, value.add(step));
  }
  return { from, to, step, unit };
}

function lesser(a: Fraction, b: Fraction): Fraction {
  return a.lte(b) ? a : b;
}

function greater(a: Fraction, b: Fraction): Fraction {
  return a.gte(b) ? a : b;
}

export function numberType({ from, to, step, unit }: Range, name: Phrase): Pick<Signal, 'type' | 'min' | 'max'> {
  const digit = lastDigit(Math.max(decimalsOf(from), decimalsOf(step)));
  if (greater(greater(from.abs(), to.abs()), step).div(digit).gt(LARGEST_COUNT)) {
    refuse({
      code: 'too-large',
      message: `The ${name.text} needs more than 13 digits.`,
      place: name.place,
      advice: 'Narrow its range, or use a larger step or unit.',
    });
  }
  const scale = scaleOf(from, step, unit);
  return { type: { kind: 'number', ...scale }, min: countOf(scale, from).valueOf(), max: countOf(scale, to).valueOf() };
}
