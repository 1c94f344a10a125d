// The groups that bear on a question about one rule. Simulating only these keeps the cost of a try from growing with the
// document. It passes over faults elsewhere, and over other rules that use up an input's event, so what it finds is then
// run on the whole model. A sound tick 0 has neither.
import { reachable } from '../collections/graph';
import { signalsIn } from '../dfrs/conditions';
import type { Structure } from './structure';

/** A smaller model is simulated whole, and a larger focus saves too little. */
const FEW_RULES = 100;
const MOST_SHARE = 0.25;

export class Focus {
  /** One input may set off many waits. Otherwise only tick 0 wakes much more than a focus. */
  readonly helpsAlways: boolean;
  private readonly byGroup = new Map<number, ReadonlySet<number> | undefined>();

  constructor(private readonly structure: Structure) {
    this.helpsAlways = structure.dfrs.rules.some((rule) => rule.wait);
  }

  /** What the rule's group can affect, and all that this depends on. Nothing if that is much of the model. */
  around(rule: number): ReadonlySet<number> | undefined {
    const { dfrs, groups, groupOf, reads, readers, writers, mentions, listeners } = this.structure;
    if (dfrs.rules.length <= FEW_RULES) return undefined;
    const root = groupOf[rule];
    if (!this.byGroup.has(root)) {
      const limit = groups.length * MOST_SHARE;
      const isOfInputs = (event: number): boolean =>
        dfrs.events[event].kind !== 'composite' &&
        signalsIn({ kind: 'event', event }, dfrs).every((signal) => dfrs.signals[signal].role === 'input');
      const sharers = (own: number): number[] =>
        mentions[own].flatMap((event) => (isOfInputs(event) ? [] : listeners[event]));
      const linked =
        (rulesOf: (own: number) => readonly number[]) =>
        (group: number): number[] =>
          groups[group].flatMap((own) => [...rulesOf(own), ...sharers(own)]).map((own) => groupOf[own]);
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
