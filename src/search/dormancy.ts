// Which rules a run cannot wake, so that its replay need not look at them.
import type { Role } from '../dfrs/model';
import { Projection } from '../dfrs/projection';
import type { Stimulus } from '../dfrs/run';
import { Box } from './box';
import { verdict } from './cases';
import { formulaOf, signalAt, type Formula } from './formula';
import type { Structure } from './structure';

interface Activity {
  /** The signals, other than those that move by themselves, that may leave their start value. */
  readonly moving: Set<number>;
  /** The rules that may fire. */
  readonly firing: Set<number>;
}

function movesItself(role: Role): boolean {
  return role === 'timer' || role === 'accumulator' || role === 'choice';
}

export class Dormancy {
  /** What can happen with no input moved. */
  readonly unprompted: Activity = { moving: new Set(), firing: new Set() };
  private readonly conditions: readonly Formula[];

  constructor(private readonly structure: Structure) {
    const { dfrs } = structure;
    this.conditions = dfrs.rules.map((rule) => formulaOf(rule.condition, dfrs, { weak: true }));
    this.spread(this.unprompted, new Set(dfrs.rules.keys()));
  }

  /** The part of the model that runs on these stimuli just as the whole does, with `kept` among its signals. */
  awake(stimuli: readonly Stimulus[], kept: readonly number[]): Projection {
    const { dfrs, readers, writers, assumptionsOn } = this.structure;
    const moved = [...new Set(stimuli.flatMap(({ inputs }) => [...inputs.keys()]))];
    const activity = {
      moving: new Set([...this.unprompted.moving, ...moved]),
      firing: new Set(this.unprompted.firing),
    };
    const box = this.spread(activity, new Set(moved.flatMap((input) => readers[input])));
    // A rule that never fires can still hold, and so conflict with or override one that does.
    const written = new Set(
      [...activity.firing].flatMap((rule) => dfrs.rules[rule].actions.map((action) => action.signal)),
    );
    const rules = [...written]
      .flatMap((signal) => writers[signal])
      .flatMap((rule) => [rule, ...dfrs.rules[rule].yieldsTo.filter((winner) => dfrs.rules[winner].defers)])
      .filter((rule) => verdict(this.conditions[rule], box) !== false);
    const timers =
      dfrs.assumptions.length > 0
        ? dfrs.signals.flatMap(({ role }, signal) => (movesItself(role) ? [signal] : []))
        : [];
    return new Projection(
      dfrs,
      rules,
      [...activity.moving, ...timers].flatMap((signal) => assumptionsOn[signal]),
      [...moved, ...kept],
    );
  }

  private spread({ moving, firing }: Activity, pending: Set<number>): Box {
    const { dfrs, readers } = this.structure;
    const box = new Box((slot) => {
      const { role, min, max, start } = dfrs.signals[signalAt(slot)];
      return movesItself(role) || moving.has(signalAt(slot)) ? [min, max] : [start, start];
    });
    for (const index of pending) {
      pending.delete(index);
      if (verdict(this.conditions[index], box) === false) continue;
      const { actions, trigger } = dfrs.rules[index];
      if (trigger !== 'level') firing.add(index);
      for (const { kind, signal, value } of actions) {
        const { role, start } = dfrs.signals[signal];
        if (
          !movesItself(role) &&
          kind !== 'add' &&
          value.terms.length === 0 &&
          value.constant === start &&
          !moving.has(signal)
        )
          continue;
        firing.add(index);
        if (movesItself(role) || moving.has(signal)) continue;
        moving.add(signal);
        for (const rule of [...readers[signal], ...this.structure.writers[signal]]) pending.add(rule);
      }
    }
    return box;
  }
}
