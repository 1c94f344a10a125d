// When a requirement starts: as it uses up an event or, having none, as it comes to hold.
import { MultiMap } from '../../collections/multimap';
import { all, any, eventsIn, not, unlabelled, visit, was } from '../conditions';
import type { Action, Condition } from '../model';
import { nameOf } from '../print';
import { isTrueOf } from '../step';
import { targetOf, waits, type Branch, type Deed } from './branch';
import type { Scope } from './scope';

/** Up to this many writers of a signal, each wait names all the others. */
const FEW_WRITERS = 8;

function needsEvent(condition: Condition): boolean {
  if (condition.kind === 'and') return condition.operands.some(needsEvent);
  return condition.kind === 'or' ? condition.operands.every(needsEvent) : condition.kind === 'event';
}

export class Starts {
  private readonly writers = new MultiMap<number, Branch>();
  private readonly holdings = new Map<Branch, Condition>();
  private readonly starts = new Map<Branch, Condition>();
  private readonly values: readonly number[];

  /** `winners` are the IDs, in lower case, of the requirements that override another. */
  constructor(
    branches: readonly Branch[],
    private readonly winners: ReadonlySet<string>,
    private readonly scope: Scope,
  ) {
    for (const branch of branches) for (const deed of branch.deeds) this.writers.add(targetOf(deed), branch);
    this.values = scope.signals.map(({ start }) => start);
  }

  /** For a branch with no event: a condition with no `was` that is true of a settled tick if the branch held at its end. */
  holding(branch: Branch): Condition {
    return this.holdings.getOrInsertComputed(branch, () => this.recall(branch));
  }

  /** Whether another branch that writes the signal starts in this round. Nothing if there is none. */
  rivalOf(branch: Branch, signal: number): Condition | undefined {
    const writers = this.writers.get(signal)!;
    if (writers.length === 1) return undefined;
    // Its own other case counts for as long as it holds, since a condition that is true for a round only starts no other.
    const opposed = (other: Branch): boolean => other.opposite === branch || branch.opposite === other;
    const opposite = writers.filter(opposed).map((other) => unlabelled(other.condition));
    if (writers.length <= FEW_WRITERS)
      return any([
        ...opposite,
        ...writers.flatMap((other) => (other === branch || opposed(other) ? [] : this.of(other))),
      ]);
    // Any other writer's number differs from this one's in some bit, so two flags for each bit serve all writers.
    const position = writers.indexOf(branch);
    const flagFor = (bit: number, value: number): Condition =>
      this.scope.once(`starts ${signal} ${bit} ${value}`, () =>
        this.scope.mirror(
          `a writer of ${this.scope.signals[signal].name} starts`,
          any(writers.flatMap((other, at) => (((at >> bit) & 1) === value ? this.of(other) : []))),
        ),
      );
    const bits = Array.from({ length: Math.ceil(Math.log2(writers.length)) }, (_, bit) => bit);
    return any([...opposite, ...bits.map((bit) => flagFor(bit, 1 - ((position >> bit) & 1)))]);
  }

  /** The deeds by which other branches write a signal. */
  rivalDeeds(branch: Branch, signal: number): Deed[] {
    const others = this.writers.get(signal)!.filter((other) => other !== branch);
    return others.flatMap(({ deeds }) => deeds.filter((deed) => targetOf(deed) === signal));
  }

  private of(branch: Branch): Condition {
    if (!this.starts.has(branch)) {
      const { condition, trigger } = branch;
      const events = eventsIn(condition).map((event): Condition => ({ kind: 'event', event }));
      const parts =
        trigger !== 'event'
          ? [this.holds(branch), not(was(this.holding(branch)))]
          : [condition, ...(needsEvent(condition) ? [] : [any(events)])];
      this.starts.set(branch, unlabelled(all(parts)));
    }
    return this.starts.get(branch)!;
  }

  private holds({ condition, modes }: Branch): Condition {
    const { scope } = this;
    return all([condition, ...modes.map((signal) => not(scope.seen(scope.event({ kind: 'changes', signal }))))]);
  }

  /** The condition itself will do, unless it looks back, is true before tick 0, or must override for as long as it holds. */
  private recall(branch: Branch): Condition {
    const { scope } = this;
    const { condition, modes, owner, deeds } = branch;
    const timed = deeds.some((deed) => deed.onset ?? deed.ending);
    const defers: Action[] =
      timed && this.winners.has(owner.id.toLowerCase()) ? deeds.flatMap((deed) => deed.actions) : [];
    let plain = modes.length === 0 && defers.length === 0;
    visit(condition, (node) => (plain &&= node.kind !== 'was'));
    if (plain && !(deeds.some(waits) && isTrueOf(scope, condition, this.values))) return unlabelled(condition);
    const outer = scope.owner;
    scope.owner = owner;
    const flag = scope.mirror(`${nameOf(owner)} holds`, this.holds(branch), defers.length > 0 ? { defers } : {});
    scope.owner = outer;
    return flag;
  }
}
