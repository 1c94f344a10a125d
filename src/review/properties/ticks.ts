// The ticks of a small model as a table, filled in as it is asked. Timers are no part of a state: a tick is run once for
// each choice of their classes, and tells only which of them it leaves at 0.
import { ascending } from '../../collections/ascending';
import { comparisonsIn, conditionsOf, timersIn } from '../../dfrs/conditions';
import { LAST_TICK, type Dfrs } from '../../dfrs/model';
import type { Inputs, State } from '../../dfrs/step';
import { classesOf } from '../../search/classes';
import { Machine } from '../../search/machine';
import { Program } from '../../search/program';
import { Structure } from '../../search/structure';
import { valuations } from '../runs';

/** The states that differ only in their timers, and in inputs that nothing remembers. */
export interface Situation {
  readonly id: number;
  readonly state: State;
}

export interface Outcome {
  readonly next: Situation;
  /** The timers that read 0 after the tick, as a mask. */
  readonly zeroed: number;
  readonly inputs: Inputs;
}

const MOST_TIMERS = 16;
const MOST_MOVES = 4096;

export class Ticks {
  /** In rules judged. */
  work = 0;
  readonly timers: readonly number[];
  /** By timer: the first reading of each class. Within one, a comparison comes out alike on a reading and on the next. */
  readonly classes: readonly (readonly number[])[];
  /** The moves stand for all that the inputs can do. Otherwise they are samples, which can only refute. */
  readonly exact: boolean;
  /** False if the model is too wide, or its time does not fall into classes. It then has no ticks. */
  readonly isUsable: boolean;
  private readonly values: ReadonlyMap<number, readonly number[]>;
  /** Those that change the least come first. */
  private readonly moves: readonly Inputs[];
  private readonly machine: Machine;
  private readonly keyed: readonly number[];
  private readonly situations = new Map<string, Situation>();
  private readonly known = new Map<string, Outcome[]>();

  /** With `singly`, at most one input changes in a tick. The model must have no accumulator. */
  constructor(
    readonly dfrs: Dfrs,
    private readonly singly: boolean,
  ) {
    const { inputs, timers, remembered, exact } = classesOf(dfrs);
    this.values = inputs;
    this.timers = [...timers.keys()];
    this.classes = [...timers.values()].map((firsts) =>
      ascending(firsts.flatMap((first) => [Math.max(0, first - 1), first])),
    );
    this.exact = exact && !singly;
    this.machine = new Machine(new Program(new Structure(dfrs)));
    const matters = (own: number): boolean =>
      !inputs.has(own) || remembered.has(own) || (singly && !this.isChoice(own));
    this.keyed = [...dfrs.signals.keys()].filter((own) => !timers.has(own) && matters(own));
    const summed = conditionsOf(dfrs)
      .flatMap((condition) => comparisonsIn(condition, dfrs))
      .some((comparison) => comparison.terms.length > 1 && timersIn(comparison, dfrs).length > 0);
    this.moves = singly ? [] : this.movesOf([...inputs.keys()]);
    this.isUsable = !summed && timers.size <= MOST_TIMERS && (singly || this.moves.length > 0);
  }

  /** How tick 0 can end. The inputs have their start values, but the system has its choices. */
  firstOutcomes(): Outcome[] {
    const choices = [...this.values.keys()].filter((input) => !this.singly && this.isChoice(input));
    return this.distinct(
      (this.isUsable ? this.movesOf(choices) : []).flatMap((inputs) => {
        const fresh = new Machine(this.machine.program);
        this.work += this.dfrs.rules.length;
        return fresh.step(0, inputs) ? [] : this.outcomeOf(fresh, inputs);
      }),
    );
  }

  /** The sound ticks from a situation whose timers are in the classes `region`. */
  outcomes({ id, state }: Situation, region: readonly number[]): readonly Outcome[] {
    const key = `${id} ${region.join()}`;
    let outcomes = this.known.get(key);
    if (outcomes) return outcomes;
    const { machine } = this;
    const values = [...state.values];
    this.timers.forEach((timer, at) => (values[timer] = this.classes[at][region[at]]));
    outcomes = [];
    const moves = this.singly ? this.singleMoves(values) : this.moves;
    for (const inputs of this.isUsable ? moves : []) {
      machine.load({ tick: LAST_TICK, values, held: state.held });
      if (!machine.step(LAST_TICK + 1, inputs)) outcomes.push(this.outcomeOf(machine, inputs));
    }
    this.work += moves.length * (this.dfrs.rules.length + 10);
    return this.known.set(key, this.distinct(outcomes)).get(key)!;
  }

  situationOf(state: State): Situation {
    let key = [...state.held].join();
    for (const signal of this.keyed) key += ` ${state.values[signal]}`;
    return this.situations.getOrInsertComputed(key, () => ({ id: this.situations.size, state }));
  }

  /** Each choice of values for some inputs. None if they are too many. */
  private movesOf(inputs: readonly number[]): Inputs[] {
    const cost = ([input, value]: [number, number]): number =>
      value === this.dfrs.signals[input].start ? 0 : this.isChoice(input) ? inputs.length : 1;
    return (valuations(new Map(inputs.map((input) => [input, this.values.get(input)!])), MOST_MOVES) ?? [])
      .map((move) => ({ move, distance: [...move].reduce((sum, pair) => sum + cost(pair), 0) }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ move }) => move);
  }

  private singleMoves(now: readonly number[]): Inputs[] {
    const resting = new Map([...this.values.keys()].map((input) => [input, this.isChoice(input) ? 0 : now[input]]));
    const others = [...this.values].flatMap(([input, values]) =>
      values.flatMap((value) => (value === resting.get(input) ? [] : new Map(resting).set(input, value))),
    );
    return [resting, ...others];
  }

  private isChoice(signal: number): boolean {
    return this.dfrs.signals[signal].role === 'choice';
  }

  private outcomeOf(machine: Machine, inputs: Inputs): Outcome {
    const state = machine.state();
    const zeroed = this.timers.reduce((mask, timer, at) => mask | (Number(state.values[timer] === 0) << at), 0);
    return { next: this.situationOf(state), zeroed, inputs };
  }

  private distinct(outcomes: readonly Outcome[]): Outcome[] {
    const seen = new Set<number>();
    return outcomes.filter(({ next, zeroed }) => seen.size < seen.add(next.id * 2 ** MOST_TIMERS + zeroed).size);
  }
}
