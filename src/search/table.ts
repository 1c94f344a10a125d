// The ticks of a small slice as a table, filled in as it is asked. A timer is known only by its class.
import { MultiMap } from '../collections/multimap';
import { LAST_TICK, windowsOf, type Window } from '../dfrs/model';
import { NO_INPUTS } from '../dfrs/run';
import type { Inputs, State } from '../dfrs/step';
import type { Classes } from './classes';
import { Machine, type Probe } from './machine';
import type { Program } from './program';
import type { Target } from './target';

/** The states that differ only within the classes of their timers, and in inputs that nothing remembers. Sets of timers are masks. */
export interface Cell {
  readonly id: number;
  readonly state: State;
  /** By timer: the first and last value of its class. */
  readonly classes: readonly (readonly [first: number, last: number])[];
  /** The timers whose class has two ends. */
  readonly wide: number;
  /** By the timers that are at the last value of their class, and so move on. The others are at the first, and stay. */
  readonly rows: (Row | undefined)[];
}

export interface Row {
  readonly state: State;
  /** By move. */
  readonly outcomes: (Outcome | undefined)[];
}

/** Values for the inputs, and the system's answers in some windows. */
export interface Move {
  readonly id: number;
  readonly inputs: Inputs;
}

export interface Outcome {
  /** Absent after a fault, or where an assumption is broken. */
  readonly next?: Cell;
  readonly breaksAssumption: boolean;
  /** The windows whose flag the tick wrote. */
  readonly opened: readonly Window[];
  /** By target: its trigger was true in some round. For one with no variant, its rule fired. */
  readonly struck?: Uint8Array;
}

export class Table {
  /** Ticks run so far. */
  work = 0;
  /** Those in which every window waits. */
  readonly moves: readonly Move[];
  readonly timers: readonly number[];
  readonly windows: readonly Window[];
  private readonly model: Machine;
  private readonly cells = new Map<string, Cell>();
  private readonly answered = new Map<string, Move>();
  private readonly keyed: readonly number[];
  private struck = new Uint8Array();

  constructor(
    private readonly program: Program,
    private readonly classes: Classes,
    inputs: readonly Inputs[],
    private readonly targets: readonly Target[],
  ) {
    const { dfrs, groupOf } = program.structure;
    this.moves = inputs.map((own, id) => ({ id, inputs: own }));
    this.timers = [...classes.timers.keys()];
    this.windows = windowsOf(dfrs);
    this.keyed = [...dfrs.signals.keys()].filter(
      (own) => !classes.timers.has(own) && (!classes.inputs.has(own) || classes.remembered.has(own)),
    );
    const probes = new MultiMap<number, Probe>();
    targets.forEach(({ rule, trigger, variant }, at) => {
      if (variant)
        probes.add(groupOf[rule], { branch: program.compile(trigger), hit: (): void => void (this.struck[at] = 1) });
    });
    this.model = new Machine(program);
    this.model.probes = probes;
  }

  /** Where tick 0 ends under a target's variant, or with none under the model. */
  startOf(target?: Target): Cell | undefined {
    const machine = new Machine(this.program);
    machine.vary(target?.variant);
    return machine.step(0, NO_INPUTS, false) ? undefined : this.cellOf(machine.state());
  }

  rowOf(cell: Cell, moving: number): Row {
    if (cell.rows[moving]) return cell.rows[moving];
    const values = [...cell.state.values];
    this.timers.forEach((timer, at) => (values[timer] = cell.classes[at][(moving >> at) & 1]));
    return (cell.rows[moving] = { state: { ...cell.state, tick: LAST_TICK, values }, outcomes: [] });
  }

  /** The same move, with an answer in one more window. */
  answering({ id, inputs }: Move, { choice }: Window, value: number): Move {
    const key = `${id} ${choice} ${value}`;
    if (!this.answered.has(key))
      this.answered.set(key, {
        id: this.moves.length + this.answered.size,
        inputs: new Map(inputs).set(choice, value),
      });
    return this.answered.get(key)!;
  }

  /** Under the model. */
  outcomeOf(row: Row, move: Move): Outcome {
    if (row.outcomes[move.id]) return row.outcomes[move.id]!;
    const struck = (this.struck = new Uint8Array(this.targets.length));
    const outcome = { ...this.run(this.model, row, move, true), struck };
    this.targets.forEach(({ rule, variant }, at) => variant ?? (struck[at] = Number(this.model.hasFired(rule))));
    return (row.outcomes[move.id] = outcome);
  }

  run(machine: Machine, { state }: Row, { inputs }: Move, assuming: boolean): Outcome {
    this.work++;
    machine.load(state);
    const obstacle = machine.step(LAST_TICK + 1, inputs, assuming);
    return {
      next: obstacle ? undefined : this.cellOf(machine.state()),
      breaksAssumption: obstacle?.kind === 'assumption',
      opened:
        this.windows.length > 0
          ? this.windows.filter(({ waiting }) => machine.written.includes(waiting))
          : this.windows,
    };
  }

  private classOf(timer: number, value: number): number {
    return this.classes.timers.get(timer)!.findLastIndex((first) => first <= value);
  }

  private cellOf(state: State): Cell {
    const { values, held } = state;
    let key = held.size > 0 ? `${[...held].join()} ` : '';
    for (const signal of this.keyed) key += `${values[signal]},`;
    for (const timer of this.timers) key += `${this.classOf(timer, values[timer])},`;
    let cell = this.cells.get(key);
    if (!cell) {
      const classes = this.timers.map((timer) => {
        const [firsts, index] = [this.classes.timers.get(timer)!, this.classOf(timer, values[timer])];
        return [firsts[index], (firsts[index + 1] ?? firsts[index] + 1) - 1] as const;
      });
      const wide = classes.reduce((mask, [first, last], at) => mask | (Number(first < last) << at), 0);
      this.cells.set(key, (cell = { id: this.cells.size, state, classes, wide, rows: [] }));
    }
    return cell;
  }
}
