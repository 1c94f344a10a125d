// The groups that bear on a question about one rule. Where one input sets off many waits, simulating only these keeps the
// cost of a try from growing with the document. It passes over faults and used-up events elsewhere, so what it finds is
// then run on the whole model.
import { reachable } from '../collections/graph';
import type { Structure } from './structure';

/** A smaller model is simulated whole, and a larger focus saves too little. */
const FEW_RULES = 100;
const MOST_SHARE = 0.25;

export class Focus {
  private readonly byGroup = new Map<number, ReadonlySet<number> | undefined>();
  private readonly helps: boolean;

  constructor(private readonly structure: Structure) {
    const { rules } = structure.dfrs;
    this.helps = rules.length > FEW_RULES && rules.some((rule) => rule.wait);
  }

  /** What the rule's group can affect, and all that this depends on. Nothing if that is much of the model. */
  around(rule: number): ReadonlySet<number> | undefined {
    if (!this.helps) return undefined;
    const { dfrs, groups, groupOf, reads, readers, writers } = this.structure;
    const root = groupOf[rule];
    if (!this.byGroup.has(root)) {
      const limit = groups.length * MOST_SHARE;
      const linked =
        (rulesOf: (own: number) => readonly number[]) =>
        (group: number): number[] =>
          groups[group].flatMap(rulesOf).map((own) => groupOf[own]);
      const affected = reachable(
        [root],
        linked((own) => dfrs.rules[own].actions.flatMap(({ signal }) => readers[signal])),
        limit,
      );
      const all = reachable(
        affected,
        linked((own) => reads[own].flatMap((signal) => writers[signal])),
        limit,
      );
      this.byGroup.set(root, all.size > limit ? undefined : all);
    }
    return this.byGroup.get(root);
  }
}
