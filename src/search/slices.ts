// The cone of influence: the part of a model that decides a question about one group of rules.
import { signalsIn } from '../dfrs/conditions';
import { reachable } from '../dfrs/graph';
import { ascending, Projection } from '../dfrs/projection';
import type { Structure } from './structure';
import type { Target } from './target';

export interface Slice {
  readonly projection: Projection;
  /** It also holds all that the group can affect. Otherwise a difference that stays hidden here may show elsewhere. */
  readonly closed: boolean;
}

export class Slices {
  private readonly byGroup = new Map<number, Slice | undefined>();
  private readonly byMembers = new Map<string, Projection>();

  /** `observed` is as for a `Program`. No slice has more than `mostRules`. */
  constructor(
    private readonly structure: Structure,
    private readonly observed: ReadonlyMap<number, readonly number[]>,
    private readonly mostRules: number,
  ) {}

  /** Nothing if the rule depends on too much. Groups with the same cone share one projection. */
  around(rule: number): Slice | undefined {
    const group = this.structure.groupOf[rule];
    if (!this.byGroup.has(group)) {
      const affected = reachable([group], (own) => this.neighbours(own, true), this.mostRules);
      const closed = this.cone(affected);
      const projection = closed ?? this.cone([group]);
      this.byGroup.set(group, projection && { projection, closed: closed !== undefined });
    }
    return this.byGroup.get(group);
  }

  /** The groups that read what a group writes, or write what it reads; and either way, those that can use up its events. */
  private neighbours(group: number, downstream: boolean): Set<number> {
    const { dfrs, groups, groupOf, reads, readers, writers, listeners } = this.structure;
    const rules = groups[group].flatMap((rule) => [
      ...(downstream ? dfrs.rules[rule].actions.map(({ signal }) => readers[signal]) : reads[rule].map((signal) => writers[signal])),
      ...dfrs.rules[rule].events.map((event) => listeners[event]),
    ]);
    return new Set([...new Set(rules)].flat().map((rule) => groupOf[rule]));
  }

  private cone(roots: Iterable<number>): Projection | undefined {
    const { dfrs, groups, groupOf, reads, writers, assumptionsOn } = this.structure;
    const assumptions = new Set<number>();
    const assumed = (signal: number): number[] => assumptionsOn[signal].flatMap((index) => (assumptions.add(index), this.structure.withWatched(signalsIn(dfrs.assumptions[index].condition, dfrs))));
    const upstream = (group: number): number[] => {
      const bound = reachable(groups[group].flatMap((rule) => reads[rule]), assumed);
      return [...this.neighbours(group, false), ...[...bound].flatMap((signal) => writers[signal].slice(0, 1).map((rule) => groupOf[rule]))];
    };
    const members = ascending(reachable(roots, upstream, this.mostRules));
    const rules = members.flatMap((group) => groups[group]);
    if (rules.length > this.mostRules) return undefined;
    const key = members.join();
    if (!this.byMembers.has(key)) this.byMembers.set(key, new Projection(dfrs, rules, assumptions, rules.flatMap((rule) => this.observed.get(rule) ?? [])));
    return this.byMembers.get(key);
  }
}

/** A target in the terms of a projection that holds its rule. */
export function projectTarget({ rule, trigger, variant }: Target, projection: Projection): Target {
  return {
    rule: projection.ruleAt.get(rule)!,
    trigger: projection.condition(trigger),
    variant: variant && { index: projection.ruleAt.get(variant.index) ?? projection.rules.length, rule: projection.rule(variant.rule) },
  };
}
