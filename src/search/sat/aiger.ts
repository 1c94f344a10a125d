// A circuit with latches in the binary AIGER format.
import type { Bit, Circuit } from './circuit';

/** `bit` is a free variable of the circuit. It begins low. */
export interface Latch {
  readonly bit: Bit;
  readonly next: Bit;
}

export interface Sequential {
  readonly circuit: Circuit;
  readonly latches: readonly Latch[];
  readonly outputs: readonly { readonly bit: Bit; readonly name: string }[];
  /** Every other free variable is an input too. */
  readonly names: ReadonlyMap<Bit, string>;
  readonly comment: string;
}

/** Only what the outputs depend on is written. */
export function printAiger({
  circuit: { left, right, size },
  latches,
  outputs,
  names,
  comment,
}: Sequential): Uint8Array {
  const nextOf = new Map(latches.map(({ bit, next }) => [bit >> 1, next]));
  const needed = new Uint8Array(size);
  for (const waiting = outputs.map(({ bit }) => bit >> 1); waiting.length > 0;) {
    const node = waiting.pop()!;
    if (needed[node]++ > 0) needed[node] = 1;
    else if (left[node] >= 0) waiting.push(left[node] >> 1, right[node] >> 1);
    else if (nextOf.has(node)) waiting.push(nextOf.get(node)! >> 1);
  }
  const [inputs, kept, gates]: number[][] = [[], [], []];
  for (let node = 1; node < size; node++)
    if (needed[node]) (left[node] >= 0 ? gates : nextOf.has(node) ? kept : inputs).push(node);
  const numbers = new Int32Array(size);
  [inputs, kept, gates].flat().forEach((node, at) => (numbers[node] = at + 1));
  const literal = (bit: Bit): number => 2 * numbers[bit >> 1] + (bit & 1);

  // A gate is two differences, in groups of seven bits.
  const deltas: number[] = [];
  for (const node of gates) {
    const [low, high] = [literal(left[node]), literal(right[node])].sort((a, b) => a - b);
    for (let delta of [2 * numbers[node] - high, high - low]) {
      for (; delta > 127; delta >>>= 7) deltas.push((delta & 127) | 128);
      deltas.push(delta);
    }
  }
  const lines = (rows: readonly (string | number)[]): Uint8Array =>
    new TextEncoder().encode(rows.map((row) => `${row}\n`).join(''));
  // ABC takes a name up to its first space, and wants all names to differ.
  const symbol = (kind: string, at: number, name = 'free'): string =>
    `${kind}${at} ${kind}${at}_${name.replace(/[^\w.<>=#[\]-]+/g, '_')}`;
  const head = `aig ${inputs.length + kept.length + gates.length} ${inputs.length} ${kept.length} ${outputs.length} ${gates.length}`;
  return Buffer.concat([
    lines([head, ...kept.map((node) => literal(nextOf.get(node)!)), ...outputs.map(({ bit }) => literal(bit))]),
    Uint8Array.from(deltas),
    lines([
      ...inputs.map((node, at) => symbol('i', at, names.get(2 * node))),
      ...outputs.map(({ name }, at) => symbol('o', at, name)),
      'c',
      comment,
    ]),
  ]);
}
