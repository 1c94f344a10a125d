// Questions about a circuit. MiniSat is given only the gates that they depend on.
import { HIGH, LOW, type Bit, type Circuit } from './circuit';
import { MOST_VARIABLES, type MiniSat } from './minisat';

export type Answer = 'sat' | 'unsat' | 'unknown';

/** Gates left over from earlier questions slow every later one. */
const STALE_AFTER = 20_000;

export class Solver {
  /** By node; 0 for one that MiniSat has not been given. */
  private variables: number[] = [];
  private count = 0;
  /** How many variables the first question took. */
  private fresh = 0;
  private solution: Int8Array = new Int8Array();
  private values = new Map<number, boolean>();

  constructor(
    private readonly circuit: Circuit,
    readonly minisat: MiniSat,
  ) {}

  /** Whether all of `clauses`, each a list of alternatives, can be true together. */
  solve(clauses: readonly (readonly Bit[])[]): Answer {
    const { minisat } = this;
    const open = clauses
      .filter((clause) => !clause.includes(HIGH))
      .map((clause) => (clause.includes(LOW) ? clause.filter((bit) => bit !== LOW) : clause));
    if (open.some((clause) => clause.length === 0)) return 'unsat';
    return (minisat.allowance > 0 && minisat.guard(() => this.ask(open))) || 'unknown';
  }

  /** A bit's value in the latest solution. A variable that the question did not depend on is low. */
  readonly isHigh = (bit: Bit): boolean => {
    const node = bit >> 1;
    const variable = this.variables[node];
    let value = variable ? this.solution[variable - 1] === 0 : this.values.get(node);
    if (value === undefined) {
      const { left, right } = this.circuit;
      this.values.set(node, (value = left[node] >= 0 && this.isHigh(left[node]) && this.isHigh(right[node])));
    }
    return value !== ((bit & 1) === 1);
  };

  private ask(clauses: readonly (readonly Bit[])[]): Answer {
    const { minisat } = this;
    if (minisat.owner !== this || this.count > Math.max(STALE_AFTER, 3 * this.fresh)) {
      minisat.restart(this);
      this.variables = [];
      this.count = 0;
    }
    const before = this.count;
    const literals = clauses.map((clause) => clause.map((bit) => this.literalOf(bit)));
    if (before === 0) this.fresh = this.count;
    minisat.allowance -= this.count / 4 + (this.count - before) + clauses.length;
    if (this.count > MOST_VARIABLES) {
      minisat.owner = undefined;
      return 'unknown';
    }
    // MiniSat takes one assumption, so each question has a variable that switches its clauses on.
    const active = ++this.count;
    for (const clause of literals) minisat.add([-active, ...clause]);
    const solution = minisat.solveAssuming(active);
    if (!solution) return 'unsat';
    this.solution = solution;
    this.values = new Map();
    return 'sat';
  }

  /** Gives MiniSat the gates below a bit that it does not have yet. */
  private literalOf(root: Bit): number {
    const { variables } = this;
    const { left, right } = this.circuit;
    const signed = (bit: Bit): number => (bit & 1 ? -variables[bit >> 1] : variables[bit >> 1]);
    const path = [root >> 1];
    while (path.length > 0) {
      const node = path[path.length - 1];
      const gate = left[node] >= 0;
      if (variables[node]) path.pop();
      else if (gate && !variables[left[node] >> 1]) path.push(left[node] >> 1);
      else if (gate && !variables[right[node] >> 1]) path.push(right[node] >> 1);
      else {
        while (variables.length <= node) variables.push(0);
        const output = (variables[node] = ++this.count);
        if (!gate || output > MOST_VARIABLES) continue;
        const [a, b] = [signed(left[node]), signed(right[node])];
        this.minisat.add([-output, a]);
        this.minisat.add([-output, b]);
        this.minisat.add([output, -a, -b]);
      }
    }
    return signed(root);
  }
}
