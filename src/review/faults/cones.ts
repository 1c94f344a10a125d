// The part of a model that decides what some rules do.
import { ascending } from '../../collections/ascending';
import type { Projection } from '../../dfrs/projection';
import { Slices } from '../../search/slices';
import type { Structure } from '../../search/structure';

export class Cones {
  private readonly slices: Slices;
  private readonly known = new Map<string, Projection | undefined>();

  constructor(
    private readonly structure: Structure,
    mostRules: number,
  ) {
    this.slices = new Slices(structure, new Map(), mostRules);
  }

  /** Nothing if it has too many rules. Equal cones are one object. */
  behind(rules: readonly number[]): Projection | undefined {
    const { dfrs, groups, groupOf } = this.structure;
    const roots = ascending(rules.map((rule) => groupOf[rule]));
    const key = roots.join();
    return this.known.getOrInsertComputed(
      key,
      () => this.slices.behind(roots.map((group) => dfrs.rules[groups[group][0]].actions[0].signal))?.projection,
    );
  }
}
