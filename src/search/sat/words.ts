// Whole numbers in a circuit. They may be wider than 32 bits, so nothing here uses JavaScript's bit operators on them.
import { HIGH, LOW, negated, type Bit, type Circuit } from './circuit';

/** `offset` plus an unsigned number, least significant bit first. */
export interface Word {
  readonly offset: number;
  readonly bits: readonly Bit[];
}

function digits(value: number): number[] {
  return value === 0 ? [] : [...value.toString(2)].reverse().map(Number);
}

export function constantWord(value: number): Word {
  return { offset: value, bits: [] };
}

/** May exceed `max` unless that is asserted. */
export function freeWord(circuit: Circuit, min: number, max: number): Word {
  return { offset: min, bits: digits(max - min).map(() => circuit.variable()) };
}

/** Adds the bits in each column, the first column counting 1, the next 2, and so on. */
function addColumns(circuit: Circuit, columns: Bit[][], width: number): Bit[] {
  const bits: Bit[] = [];
  for (let column = 0; column < Math.min(width, columns.length); column++) {
    const queue = (columns[column] ?? []).filter((bit) => bit !== LOW);
    while (queue.length > 1) {
      const [a, b, c = LOW] = queue.splice(0, 3);
      const half = circuit.xor(a, b);
      queue.push(circuit.xor(half, c));
      (columns[column + 1] ??= []).push(circuit.or(circuit.and(a, b), circuit.and(half, c)));
    }
    bits.push(queue[0] ?? LOW);
  }
  return bits;
}

export function sum(circuit: Circuit, terms: readonly (readonly [factor: number, word: Word])[], constant = 0): Word {
  const columns: Bit[][] = [];
  let offset = constant;
  let span = 0;
  for (const [factor, { offset: own, bits }] of terms) {
    const greatest = 2 ** bits.length - 1;
    // -x is the complement of x, less its greatest value.
    offset += factor * (factor < 0 ? own + greatest : own);
    span += Math.abs(factor) * greatest;
    digits(Math.abs(factor)).forEach(
      (digit, shift) =>
        digit && bits.forEach((bit, index) => (columns[index + shift] ??= []).push(factor < 0 ? negated(bit) : bit)),
    );
  }
  return { offset, bits: addColumns(circuit, columns, digits(span).length) };
}

/** The same value with the offset and width of a range. Outside that range the result means nothing. */
export function fitted(circuit: Circuit, word: Word, min: number, max: number): Word {
  const width = digits(max - min).length;
  const shift = (((word.offset - min) % 2 ** width) + 2 ** width) % 2 ** width;
  const added = digits(shift);
  const columns = Array.from({ length: width }, (_, index) => [word.bits[index] ?? LOW, added[index] ? HIGH : LOW]);
  return { offset: min, bits: addColumns(circuit, columns, width) };
}

export function atLeast(circuit: Circuit, { offset, bits }: Word, bound: number): Bit {
  if (bound <= offset) return HIGH;
  if (bound - offset >= 2 ** bits.length) return LOW;
  const wanted = digits(bound - offset);
  return bits.reduce((below, bit, index) => (wanted[index] ? circuit.and(bit, below) : circuit.or(bit, below)), HIGH);
}

export function between(circuit: Circuit, word: Word, low: number, high: number): Bit {
  const value = low - word.offset;
  if (low !== high || value < 0 || value >= 2 ** word.bits.length) {
    return circuit.and(atLeast(circuit, word, low), negated(atLeast(circuit, word, high + 1)));
  }
  const wanted = digits(value);
  return circuit.every(word.bits.map((bit, index) => (wanted[index] ? bit : negated(bit))));
}

/** Of two words with the same offset and width. */
export function differ(circuit: Circuit, a: Word, b: Word): Bit {
  return circuit.some(a.bits.map((bit, index) => circuit.xor(bit, b.bits[index])));
}

/** Of two words with the same offset and width. */
export function chooseWord(circuit: Circuit, test: Bit, then: Word, otherwise: Word): Word {
  return { offset: then.offset, bits: then.bits.map((bit, index) => circuit.choose(test, bit, otherwise.bits[index])) };
}

export function valueOf({ offset, bits }: Word, isHigh: (bit: Bit) => boolean): number {
  return bits.reduce((value, bit, index) => value + (isHigh(bit) ? 2 ** index : 0), offset);
}
