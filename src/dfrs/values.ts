// Between a model's whole numbers and the words and decimals that people read.
import { decimalsOf, lastDigit, type Fraction } from '../language/fraction';
import { unspecified, type Dfrs, type Scale, type Signal } from './model';

/** The scale whose counts begin at the least value of its grid that is not negative. */
export function scaleOf(onGrid: Fraction, step: Fraction, unit?: string): Scale {
  const origin = onGrid.sub(onGrid.div(step).floor().mul(step));
  const decimals = Math.max(decimalsOf(origin), decimalsOf(step));
  const digit = lastDigit(decimals);
  return { origin: origin.div(digit).valueOf(), step: step.div(digit).valueOf(), decimals, unit };
}

export function stepOf({ step, decimals }: Scale): Fraction {
  return lastDigit(decimals).mul(step);
}

export function amountAt({ origin, step, decimals }: Scale, count: number): Fraction {
  return lastDigit(decimals).mul(BigInt(origin) + BigInt(step) * BigInt(count));
}

/** A whole number if the amount lies on the scale's grid. */
export function countOf(scale: Scale, amount: Fraction): Fraction {
  return amount.sub(amountAt(scale, 0)).div(stepOf(scale));
}

/** With all of the scale's decimals, and at least `fewest`. */
export function formatCount({ origin, step, decimals }: Scale, count: number, fewest = 0): string {
  if (decimals === 0 && fewest === 0 && step === 1) return String(count);
  const shown = Math.max(decimals, fewest);
  const digits = (BigInt(origin) + BigInt(step) * BigInt(count)) * 10n ** BigInt(shown - decimals);
  const text = String(digits < 0n ? -digits : digits).padStart(shown + 1, '0');
  return `${digits < 0n ? '-' : ''}${shown > 0 ? `${text.slice(0, -shown)}.${text.slice(-shown)}` : text}`;
}

/** As a cell of a vector: `*` for an unspecified output. */
export function formatValue(signal: Signal, value: number): string {
  if (signal.role !== 'timer' && value === unspecified(signal)) return '*';
  return signal.type.kind === 'enumeration' ? signal.type.values[value] : formatCount(signal.type, value);
}

/** As in a sentence: with its unit. */
export function describeValue(signal: Signal, value: number): string {
  const unit = signal.type.kind === 'number' ? signal.type.unit : undefined;
  return unit ? `${formatValue(signal, value)} ${unit}` : formatValue(signal, value);
}

/** Seconds, with as many decimals as the tick needs and at least one. */
export function formatTime(dfrs: Pick<Dfrs, 'tick'>, tick: number): string {
  return formatCount(dfrs.tick, tick, 1);
}

/** `100 ms`, `2 s`. */
export function describeDuration(seconds: Fraction): string {
  return seconds.lt(1) ? `${seconds.mul(1000).toString(40)} ms` : `${seconds.toString(40)} s`;
}

export function isBoolean({ type }: Pick<Signal, 'type'>): boolean {
  return (
    type.kind === 'enumeration' &&
    type.values.length === 2 &&
    type.values.every((value) => /^(true|false)$/i.test(value))
  );
}

/** The inputs, then the outputs: the order of a vector's columns. */
export function portsOf({ signals }: Pick<Dfrs, 'signals'>): number[] {
  return (['input', 'output'] as const).flatMap((role) =>
    signals.flatMap((signal, index) => (signal.role === role ? [index] : [])),
  );
}
