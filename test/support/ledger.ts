import { Program } from '../../src/search/program';
import { Structure } from '../../src/search/structure';
import { cover } from '../../src/testgen/cover';
import { Ledger } from '../../src/testgen/ledger';

/** The tests and proofs that the default strategy finds for some goals. Faults are passed over. */
export function ledgerOf({ dfrs, goals, observed }, budget: number): Ledger {
  const ledger = new Ledger(goals);
  cover(new Program(new Structure(dfrs), observed), ledger, { observed, seed: 1, budget, onFault: () => undefined });
  return ledger;
}
