// Exact numbers. The library's CommonJS typings export the class as a value only, so its type is named here.
import Library from 'fraction.js';

export const Fraction: typeof Library = Library;
export type Fraction = InstanceType<typeof Library>;

export const ZERO: Fraction = new Fraction(0);
export const ONE: Fraction = new Fraction(1);

/** How many decimals it takes to write a number that was itself written in decimals. */
export function decimalsOf(value: Fraction): number {
  let decimals = 0;
  while (decimals < 40 && 10n ** BigInt(decimals) % value.d !== 0n) decimals++;
  return decimals;
}

/** 10 to the power of minus `decimals`. */
export function lastDigit(decimals: number): Fraction {
  return new Fraction(1n, 10n ** BigInt(decimals));
}
