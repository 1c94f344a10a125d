// Which rules a run cannot wake, so that its replay need not look at them.
import { reachable } from '../collections/graph';
import { signalsIn } from '../dfrs/conditions';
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

  /**
   * The part of the model that runs on these stimuli just as the whole does, with `kept` among its signals. Of what moves
   * unprompted it holds all, or with `sparing`, only what those signals and the prompted rules depend on.
   */
  awake(stimuli: readonly Stimulus[], kept: readonly number[], sparing: boolean): Projection {
    const { dfrs, reads, readers, writers, assumptionsOn, mentions, listeners } = this.structure;
    const { unprompted } = this;
    const moved = [...new Set(stimuli.flatMap(({ inputs }) => [...inputs.keys()]))];
    const prompted = { moving: new Set(moved), firing: new Set<number>() };
    const box = this.spread(prompted, new Set(moved.flatMap((input) => readers[input])));
    const fires = (rule: number): boolean => prompted.firing.has(rule) || unprompted.firing.has(rule);
    const followed = new Set<readonly number[]>();
    const fresh = (list: readonly number[]): readonly number[] => (followed.size < followed.add(list).size ? list : []);
    const assumptions = new Set<number>();
    const behind = (signals: readonly number[]): number[] => {
      const bound = reachable(signals, (signal) =>
        fresh(assumptionsOn[signal]).flatMap((index) => {
          assumptions.add(index);
          return this.structure.withWatched(signalsIn(dfrs.assumptions[index].condition, dfrs));
        }),
      );
      return [...bound].flatMap((signal) => fresh(writers[signal])).filter(fires);
    };
    const roots = behind(sparing ? [...prompted.moving, ...kept] : [...dfrs.signals.keys()]);
    const rivals = new Set<number>();
    const rules = reachable([...roots, ...prompted.firing], (rule) => {
      const { actions, yieldsTo } = dfrs.rules[rule];
      const written = fires(rule) ? actions.flatMap(({ signal }) => (rivals.has(signal) ? [] : writers[signal])) : [];
      if (fires(rule)) for (const { signal } of actions) rivals.add(signal);
      // A rule that never fires can still hold, and so conflict with or override one that does.
      const holding = [...written, ...yieldsTo.filter((winner) => dfrs.rules[winner].defers)];
      return [
        ...holding.filter((own) => fires(own) || verdict(this.conditions[own], box) !== false),
        ...behind(reads[rule]),
        ...mentions[rule].flatMap((event) => fresh(listeners[event])).filter(fires),
      ];
    });
    return new Projection(dfrs, rules, assumptions, [...moved, ...kept]);
  }

  private spread({ moving, firing }: Activity, pending: Set<number>): Box {
    const { dfrs, readers } = this.structure;
    const moves = (signal: number): boolean => moving.has(signal) || this.unprompted.moving.has(signal);
    const box = new Box((slot) => {
      const { role, min, max, start } = dfrs.signals[signalAt(slot)];
      return movesItself(role) || moves(signalAt(slot)) ? [min, max] : [start, start];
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
          !moves(signal)
        )
          continue;
        firing.add(index);
        if (movesItself(role) || moves(signal)) continue;
        moving.add(signal);
        for (const rule of [...readers[signal], ...this.structure.writers[signal]]) pending.add(rule);
      }
    }
    return box;
  }
}
