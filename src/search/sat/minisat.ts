// logic-solver's Emscripten build of MiniSat, through its raw exports. It takes long to load, so that waits for the first need.
import { Script } from 'node:vm';

interface Module {
  _createTheSolver(): void;
  _addClause(pointer: number): number;
  _solveAssuming(literal: number): number;
  _getSolution(): number;
  _malloc(bytes: number): number;
  readonly HEAP8: Int8Array;
  readonly HEAP32: Int32Array;
  print: () => void;
  printErr: () => void;
}

/** The heap is fixed at 64 MB, so a question with more variables than this is not asked. */
export const MOST_VARIABLES = 150_000;
/** A module has one solver, which cannot be cleared, and a new one costs 64 MB. It is replaced once it has this many variables. */
const REUSED_VARIABLES = 60_000;
/** MiniSat has no limit on conflicts. Work that it cannot finish in this time is unknown, and ends all SAT work. */
const HARD_STOP_MS = 60_000;

/** One MiniSat at a time, for all who ask in one run. Literals are signed variable numbers, from 1 after each `restart`. */
export class MiniSat {
  /** Who gave it the clauses that it holds. */
  owner?: object;
  private module?: Module;
  private buffer = 0;
  /** The module's variable that switches the owner's clauses on. The owner's variables follow it. */
  private base = 0;
  private highest = 0;
  private guarded = false;
  private readonly context: { work?: () => unknown } = {};

  /** `allowance` counts work, not time, so that every machine gives the same answers. */
  constructor(public allowance: number) {}

  /** Forgets all clauses. */
  restart(owner: object): void {
    if (!this.module || this.highest > REUSED_VARIABLES) {
      this.module = (require('logic-solver/minisat.js') as () => Module)();
      this.module.print = this.module.printErr = (): void => undefined;
      this.module._createTheSolver();
      this.buffer = this.module._malloc(4 * (MOST_VARIABLES + 2));
      this.highest = 0;
    } else {
      // With the switch off the old clauses are satisfied, and with their variables fixed they cost nothing more.
      for (let variable = this.base; variable <= this.highest; variable++) this.put([-variable]);
    }
    this.base = ++this.highest;
    this.owner = owner;
  }

  add(clause: readonly number[]): void {
    const { base } = this;
    for (const literal of clause) this.highest = Math.max(this.highest, base + Math.abs(literal));
    this.put([-base, ...clause.map((literal) => literal + Math.sign(literal) * base)]);
  }

  /**
   * Solves once with the highest variable true, which is then false for good. Returns a solution, with 0 for true at
   * each variable's number less one.
   */
  solveAssuming(variable: number): Int8Array | undefined {
    const { base } = this;
    const module = this.module!;
    this.highest = base + variable;
    this.put([-this.highest, base]);
    const satisfiable = module._solveAssuming(this.highest);
    const pointer = satisfiable && module._getSolution() + base;
    const solution = satisfiable ? module.HEAP8.slice(pointer, pointer + variable) : undefined;
    this.put([-this.highest]);
    return solution;
  }

  private put(clause: readonly number[]): void {
    const module = this.module!;
    const at = this.buffer >> 2;
    module.HEAP32.set(clause, at);
    module.HEAP32[at + clause.length] = 0;
    module._addClause(this.buffer);
  }

  /** Nothing if the heap or the time runs out. The watchdog costs a thread, so many small questions should share one. */
  guard<T>(work: () => T): T | undefined {
    if (this.guarded) return work();
    this.guarded = true;
    try {
      this.context.work = work;
      return new Script('work()').runInNewContext(this.context, { timeout: HARD_STOP_MS }) as T;
    } catch (error) {
      // MiniSat throws a string when its heap is full.
      const late = (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      if (!late && typeof error !== 'string') throw error;
      if (late) this.allowance = 0;
      this.module = this.owner = undefined;
      return undefined;
    } finally {
      this.guarded = false;
    }
  }
}
