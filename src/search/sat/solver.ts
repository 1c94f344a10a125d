// MiniSat behind one small interface. It is loaded on first need, and given only the gates that a question depends on.
import { Script } from 'node:vm';
import { HIGH, LOW, type Bit, type Circuit } from './circuit';

/** The raw exports of logic-solver's Emscripten build. Literals are signed variable numbers. */
interface MiniSat {
  _createTheSolver(): void;
  _ensureVar(variable: number): void;
  _addClause(pointer: number): number;
  _solveAssuming(literal: number): number;
  _getSolution(): number;
  _malloc(bytes: number): number;
  readonly HEAP8: Int8Array;
  readonly HEAP32: Int32Array;
  print: () => void;
  printErr: () => void;
}

export type Answer = 'sat' | 'unsat' | 'unknown';

/** Counts work, not time, so that every machine gives the same answers. Shared by all that ask SAT in one run. */
export interface Allowance {
  left: number;
}

/** MiniSat's heap is fixed at 64 MB, so a question with more gates than this is not asked. */
const MOST_VARIABLES = 150_000;
/** Gates left over from earlier questions slow every later one. */
const STALE_AFTER = 40_000;
/** MiniSat has no limit on conflicts. A question that it cannot answer in this time is unknown, and ends all SAT work. */
const HARD_STOP_MS = 30_000;
/** Below this many variables no question comes near the hard stop, whose watchdog costs more than the answer. */
const SURELY_QUICK = 300;

export class Solver {
  private minisat?: MiniSat;
  private buffer = 0;
  /** By node; 0 for one that MiniSat has not been given. */
  private variables: number[] = [];
  private count = 0;
  private fresh = 0;
  private solution = new Int8Array();
  private values = new Map<number, boolean>();
  private guarded?: { script: Script; context: { solve?: () => number } };

  constructor(
    private readonly circuit: Circuit,
    private readonly allowance: Allowance,
  ) {}

  /** Whether all of `clauses`, each a list of alternatives, can be true together. */
  solve(clauses: readonly (readonly Bit[])[]): Answer {
    const open = clauses.filter((clause) => !clause.includes(HIGH)).map((clause) => clause.filter((bit) => bit !== LOW));
    if (open.some((clause) => clause.length === 0)) return 'unsat';
    if (this.allowance.left <= 0) return 'unknown';
    if (!this.minisat || this.count > Math.max(STALE_AFTER, 2 * this.fresh)) this.reset();
    const minisat = this.minisat!;
    const before = this.count;
    try {
      const literals = open.map((clause) => clause.map((bit) => this.literalOf(bit)));
      if (before === 0) this.fresh = this.count;
      this.allowance.left -= this.count / 10 + (this.count - before) + open.length;
      if (this.count > MOST_VARIABLES) return this.abandon();
      const active = ++this.count;
      minisat._ensureVar(active);
      for (const clause of literals) this.add([-active, ...clause]);
      const satisfiable = this.guard(() => minisat._solveAssuming(active));
      if (satisfiable) {
        const pointer = minisat._getSolution();
        this.solution = minisat.HEAP8.slice(pointer, pointer + this.count);
        this.values = new Map();
      }
      this.add([-active]);
      return satisfiable ? 'sat' : 'unsat';
    } catch (error) {
      // MiniSat throws a string when its heap is full.
      if (typeof error !== 'string' && (error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (typeof error !== 'string') this.allowance.left = 0;
      return this.abandon();
    }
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

  private reset(): void {
    const minisat = (this.minisat = (require('logic-solver/minisat.js') as () => MiniSat)());
    minisat.print = minisat.printErr = (): void => undefined;
    minisat._createTheSolver();
    this.buffer = minisat._malloc(4 * (MOST_VARIABLES + 2));
    this.variables = [];
    this.count = 0;
    this.allowance.left -= 10_000;
  }

  private abandon(): Answer {
    this.minisat = undefined;
    return 'unknown';
  }

  private guard(solve: () => number): number {
    if (this.count < SURELY_QUICK) return solve();
    const { script, context } = (this.guarded ??= { script: new Script('solve()'), context: {} });
    context.solve = solve;
    return script.runInNewContext(context, { timeout: HARD_STOP_MS }) as number;
  }

  private add(clause: readonly number[]): void {
    const { HEAP32 } = this.minisat!;
    const at = this.buffer >> 2;
    HEAP32.set(clause, at);
    HEAP32[at + clause.length] = 0;
    this.minisat!._addClause(this.buffer);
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
        this.add([-output, a]);
        this.add([-output, b]);
        this.add([output, -a, -b]);
      }
    }
    return signed(root);
  }
}
