import { Fraction } from './fraction';
import type { Amount } from './frames';

const SECONDS: ReadonlyMap<string, Fraction> = new Map([
  ['ns', new Fraction(1, 1e9)],
  ['us', new Fraction(1, 1e6)],
  ['ms', new Fraction(1, 1000)],
  ['s', new Fraction(1)],
  ['min', new Fraction(60)],
  ['h', new Fraction(3600)],
  ['d', new Fraction(86400)],
]);

/** Spellings of one unit, the one that stands for all first. A plural in -s is found without being listed. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  `ns nanosecond|us µs μs usec microsecond|ms msec millisecond|s sec second|min minute|h hr hour|d day|% percent pct
  |v volt|mv millivolt|a amp ampere|ma milliamp milliampere|w watt|kw kilowatt|hz hertz|°c degc celsius degreec degreecelsius
  |°f degf fahrenheit degreef degreefahrenheit|° deg degree|km/h kph kmh|mph|rpm|m meter metre|cm centimeter centimetre
  |mm millimeter millimetre|km kilometer kilometre|l liter litre|ml milliliter millilitre|kg kilogram|g gram|bar|kpa|pa pascal|psi|nm|lx lux|db`
    .split('|')
    .map((group) => group.trim().split(' '))
    .flatMap((group) => group.map((spelling): [string, string] => [spelling, group[0]])),
);

/** Equal for all spellings of one unit. Case does not matter, but for mega against milli. */
export function unitKey(unit: string): string {
  if (/^M(W|V|A|Hz|Pa|J|N)$/.test(unit)) return unit;
  const text = unit
    .toLowerCase()
    .replace(/^degrees /, 'degree')
    .replace(/\s/g, '');
  const singular = text.length > 2 ? text.replace(/s$/, '') : text;
  return SPELLINGS.get(text) ?? SPELLINGS.get(singular) ?? singular;
}

export function isKnownUnit(unit: string): boolean {
  return SPELLINGS.has(unitKey(unit));
}

/** The length of a unit of time in seconds; nothing for any other unit. */
export function secondsPer(unit: string): Fraction | undefined {
  return SECONDS.get(unitKey(unit));
}

/** The seconds in which a rate of 1 adds up to a total of 1: 60 for l/min and l, 3600 for W and Wh. Nothing if it never does. */
export function secondsOfIntegral(rate: string | undefined, total: string | undefined): Fraction | undefined {
  if (rate === undefined || total === undefined) return new Fraction(1);
  const [, amount, per] = /^(.+)\/([^/]+)$/.exec(unitKey(rate)) ?? [];
  if (amount && unitKey(amount) === unitKey(total)) return secondsPer(per);
  const [, factor, time] = /^(.+?)[ ·-]?(s|min|h|(?:second|minute|hour)s?)$/.exec(total) ?? [];
  return factor && unitKey(factor) === unitKey(rate) ? secondsPer(time) : undefined;
}

/** An amount as seconds, which is what a bare number means; nothing if its unit is not one of time. */
export function secondsIn({ value, unit }: Pick<Amount, 'value' | 'unit'>): Fraction | undefined {
  return unit === undefined ? value : secondsPer(unit)?.mul(value);
}
