// A condition as a branching program: a graph of interval tests that one small loop walks. Unlike generated source, that
// needs no warming up for each rule and costs nothing for a variant.
import { reachable } from '../collections/graph';
import type { Term } from '../dfrs/model';

export const enum Test {
  Done,
  Now,
  Past,
  /** A sum of several signals, or anything with a timer or accumulator. */
  Sum,
  PastSum,
  Used,
  Differs,
  Moved,
  Choice,
}

export class Branch {
  constructor(
    readonly test: Test,
    /** A signal, or for `Used` an event. */
    readonly subject: number,
    readonly yes: Branch,
    readonly no: Branch,
    readonly low = 0,
    readonly high = 0,
    readonly terms: readonly Term[] = [],
  ) {}
}

function leaf(): Branch {
  const branch = new Branch(Test.Done, 0, undefined as never, undefined as never);
  return Object.assign(branch, { yes: branch, no: branch });
}

export const YES = leaf();
export const NO = leaf();

/** The tests of a branching program, each once. */
export function testsOf(entry: Branch): Set<Branch> {
  return reachable([entry], ({ yes, no }) => [yes, no]);
}
