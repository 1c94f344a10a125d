/** Twice a node's number, plus one if it is negated. */
export type Bit = number;

export const LOW: Bit = 0;
export const HIGH: Bit = 1;

export const negated = (bit: Bit): Bit => bit ^ 1;

/** An and-inverter graph. Equal gates are one node, so two copies of a model share all that they have in common. */
export class Circuit {
  /** The operands of each gate. Node 0 is the constant; a free variable has -1. */
  readonly left: Bit[] = [-1];
  readonly right: Bit[] = [-1];
  private readonly gates = new Map<number, Bit>();

  get size(): number {
    return this.left.length;
  }

  variable(): Bit {
    return this.node(-1, -1);
  }

  and(a: Bit, b: Bit): Bit {
    if (a > b) return this.and(b, a);
    if (a === LOW || a === negated(b)) return LOW;
    if (a === HIGH || a === b) return b;
    const key = a * 2 ** 26 + b;
    let gate = this.gates.get(key);
    if (gate === undefined) this.gates.set(key, (gate = this.node(a, b)));
    return gate;
  }

  or(a: Bit, b: Bit): Bit {
    return negated(this.and(negated(a), negated(b)));
  }

  xor(a: Bit, b: Bit): Bit {
    return this.choose(a, negated(b), b);
  }

  choose(test: Bit, then: Bit, otherwise: Bit): Bit {
    return then === otherwise ? then : this.or(this.and(test, then), this.and(negated(test), otherwise));
  }

  every(bits: readonly Bit[]): Bit {
    return bits.reduce((all, bit) => this.and(all, bit), HIGH);
  }

  some(bits: readonly Bit[]): Bit {
    return bits.reduce((any, bit) => this.or(any, bit), LOW);
  }

  private node(left: Bit, right: Bit): Bit {
    this.right.push(right);
    return (this.left.push(left) - 1) * 2;
  }
}
