// Definitions come first: which rules belong together, and in which stage they run.
import { operandsOf, signalsFollowed } from './conditions';
import { DisjointSets } from '../collections/disjoint-sets';
import { components, isCycle } from '../collections/graph';
import { claimsOf, type Dfrs, type Rule } from './model';

type Unstaged = Pick<Rule, 'condition' | 'actions' | 'defers' | 'trigger'>;

export interface Groups {
  /** The rules of each group, in order. */
  readonly members: readonly (readonly number[])[];
  /** The group that writes a signal, where one does. */
  readonly writerOf: readonly (number | undefined)[];
}

/** Groups the rules that write a common signal, transitively. */
export function groupsOf(rules: readonly Pick<Rule, 'actions' | 'defers'>[]): Groups {
  const sets = new DisjointSets();
  for (const rule of rules) for (const { signal } of claimsOf(rule)) sets.join(rule.actions[0].signal, signal);
  const members: number[][] = [];
  const writerOf: (number | undefined)[] = [];
  rules.forEach(({ actions }, rule) => {
    const group = (writerOf[sets.find(actions[0].signal)] ??= members.push([]) - 1);
    members[group].push(rule);
    for (const { signal } of actions) writerOf[signal] = group;
  });
  return { members, writerOf };
}

/** The stage of each rule, and the stage of those that are no definition. `events` are those that a level rule looks at. */
export function stagesOf(
  rules: readonly Unstaged[],
  events: Dfrs['events'] = [],
): { stages: number[]; lastStage: number } {
  const { members, writerOf } = groupsOf(rules);
  const isLevel = members.map((group) => group.every((rule) => rules[rule].trigger === 'level'));
  const reads = members.map((group, index) =>
    (isLevel[index] ? group : [])
      .flatMap((rule) => [...signalsFollowed(rules[rule].condition, { events }), ...operandsOf(rules[rule])])
      .flatMap((signal) => writerOf[signal] ?? []),
  );
  const depths: (number | undefined)[] = [];
  let lastStage = 0;
  for (const component of components(reads)) {
    const [group] = component;
    if (!isLevel[group] || isCycle(component, reads)) continue;
    const depth = reads[group].reduce((deepest, read) => Math.max(deepest, (depths[read] ?? -1) + 1), 0);
    depths[group] = depth;
    lastStage = Math.max(lastStage, depth + 1);
  }
  return { stages: rules.map(({ actions }) => depths[writerOf[actions[0].signal]!] ?? lastStage), lastStage };
}
