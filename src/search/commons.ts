// A count that many rules add to, or a timer that many reset, makes one group of parts that have little else in common.
// Such writes never conflict, so a part can be looked at by itself, with the signal left to the outside.
import { reachable } from '../collections/graph';
import { claimsOf, type Dfrs } from '../dfrs/model';
import { inverted, type Structure } from './structure';

const FEWEST_WRITERS = 6;

export class Commons {
  readonly signals = new Set<number>();
  /** The model, with room in each such count for what the outside would take off again in the same round. */
  readonly widened: Dfrs;
  /** By rule: those that it overrides. */
  private readonly losers: readonly (readonly number[])[];

  constructor(private readonly structure: Structure) {
    const { dfrs, writers } = structure;
    const signals = dfrs.signals.map((own, signal) => {
      if (writers[signal].length < FEWEST_WRITERS || own.inner || own.runsWhile) return own;
      const writes = structure.writesOf(signal).map(({ action }) => action);
      if (own.role !== 'timer' && writes.some(({ kind, value }) => kind !== 'add' || value.terms.length > 0))
        return own;
      this.signals.add(signal);
      // A mutant adds one more.
      const room = writes.reduce((sum, { value }) => sum + Math.abs(value.constant), 1);
      return own.role === 'timer' ? own : { ...own, min: own.min - room, max: own.max + room };
    });
    this.widened = { ...dfrs, signals };
    this.losers = inverted(
      dfrs.rules.map(({ yieldsTo }) => yieldsTo),
      dfrs.rules.length,
    );
  }

  /** Whether a group would fall apart without them. */
  holdTogether(group: readonly number[]): boolean {
    return reachable(group.slice(0, 1), (rule) => this.partnersOf(rule)).size < group.length;
  }

  /** The rules that must stay with one: the rivals for its other signals, and those that it overrides or yields to. */
  partnersOf(rule: number): number[] {
    const { dfrs, writers } = this.structure;
    const rivals = claimsOf(dfrs.rules[rule]).flatMap(({ signal }) =>
      this.signals.has(signal) ? [] : writers[signal],
    );
    return [...rivals, ...dfrs.rules[rule].yieldsTo, ...this.losers[rule]];
  }
}
