// Visits the whole state space of a small slice. A timer is known only by its class, and in each tick may stay in it or
// move on. That allows more runs than there are, never fewer, and their number does not depend on how long a wait is.
import { signalsWith, unspecified, windowsOf, type Window } from '../dfrs/model';
import type { Stimulus } from '../dfrs/run';
import { classesOf } from './classes';
import { Machine } from './machine';
import type { Program } from './program';
import { Table, type Cell, type Move, type Outcome, type Row } from './table';
import type { Target } from './target';
import { Twin } from './twin';

/** Where the model and a variant are. */
interface Node {
  readonly model: Cell;
  readonly copy: Cell;
  /** The timers on which the two agree exactly, and not only in class, as a mask. */
  readonly tied: number;
  readonly arrival?: Step;
}

/** One tick from a node. */
interface Step {
  readonly node: Node;
  readonly rows: readonly [model: Row, copy: Row];
  readonly move: Move;
}

/** Stimuli are the shortest run that seems to meet the target. The classes may have let it through. */
export type Verdict = 'impossible' | 'unknown' | Stimulus[];

const MOST_TIMERS = 5;
const MOST_MOVES = 2000;
/** Steps that are only looked up count for this much of a tick that is run. */
const LOOKUP = 0.05;

function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}

/** The model's ticks are run once for all targets. A variant is run only where its trigger is true, and else does as the model would. */
export class Explorer {
  private lookups = 0;
  private readonly table: Table;
  private readonly copy: Machine;
  private readonly outputs: readonly number[];
  private readonly allTimers: number;
  /** By cell: the model's own states, in the order of their distance from the start. */
  private readonly nodes = new Map<Cell, Node>();
  private readonly queue: Node[] = [];
  /** By target: the nodes from which a tick strikes it. From any other, its variant does as the model does. */
  private readonly striking: Node[][];
  private visited = 0;

  /** No target may be met at tick 0. */
  constructor(
    private readonly program: Program,
    private readonly targets: readonly Target[],
  ) {
    const { dfrs } = program.structure;
    const classes = classesOf(
      dfrs,
      targets.map((target) => target.trigger),
    );
    const inputs = new Map([...classes.inputs, ...windowsOf(dfrs).map(({ choice }) => [choice, [0]] as const)]);
    const hopeless =
      !classes.exact ||
      classes.timers.size > MOST_TIMERS ||
      [...inputs.values()].reduce((count, values) => count * values.length, 1) > MOST_MOVES;
    const moves = hopeless
      ? []
      : product([...inputs].map(([input, values]) => values.map((value) => [input, value] as const)));
    this.table = new Table(
      program,
      classes,
      moves.map((pairs) => new Map(pairs)),
      targets,
    );
    this.outputs = signalsWith('output', dfrs);
    this.allTimers = 2 ** Math.min(classes.timers.size, MOST_TIMERS) - 1;
    this.striking = targets.map(() => []);
    this.copy = new Machine(program);
    this.reach(this.table.startOf());
  }

  /** In ticks. */
  get work(): number {
    return this.table.work + LOOKUP * this.lookups;
  }

  /** All of the model's own states have been visited. */
  get isComplete(): boolean {
    return this.visited === this.queue.length;
  }

  /** Gives up once `work` would pass `limit`, and at once where the classes are not exact. It can be asked again. */
  decide(target: Target, limit: number): Verdict {
    const { table, queue, allTimers } = this;
    if (table.moves.length === 0 || queue.length === 0 || !this.visitAll(limit)) return 'unknown';
    const index = this.targets.indexOf(target);
    const spare = this.program.rules.length;
    const own = new Map<Row, (Outcome | undefined)[]>();
    const varied = (row: Row, move: Move): Outcome => {
      const plain = row.state.held.has(spare) ? undefined : table.outcomeOf(row, move);
      if (plain && !plain.struck![index] && !plain.breaksAssumption) return plain;
      const known = own.get(row) ?? own.set(row, []).get(row)!;
      return (known[move.id] ??= table.run(this.copy, row, move, false));
    };
    this.copy.vary(target.variant);
    const pairs = new Map<number, Node>();
    const add = (model: Cell, copy: Cell, arrival?: Step): void => {
      const tied = this.tiedIn(model, copy, arrival?.node.tied ?? allTimers);
      const key = (model.id * 2 ** 22 + copy.id) * 2 ** MOST_TIMERS + tied;
      if (!pairs.has(key)) pairs.set(key, { model, copy, tied, arrival });
    };
    // A mutant runs from tick 0, and any other variant from any tick on.
    for (const { model, arrival } of target.isMutant ? [] : this.striking[index]) add(model, model, arrival);
    const start = table.startOf(target);
    if (start) add(queue[0].model, start);
    let found: Step | undefined;
    for (const node of pairs.values()) {
      if (this.work > limit + queue.length * table.moves.length) return 'unknown';
      this.stepsFrom(node, (rows, move) => {
        const outcome = table.outcomeOf(rows[0], move);
        const other = outcome.next && target.variant ? varied(rows[1], move) : outcome;
        const { next } = outcome;
        if (!next || found) return [outcome];
        if (!target.variant ? outcome.struck![index] : other.next ? this.shows(next, other.next) : !target.isMutant)
          found = { node, rows, move };
        else if (other.next && (target.isMutant || other !== outcome || node.tied !== allTimers))
          add(next, other.next, { node, rows, move });
        return [outcome, other];
      });
      if (found) return this.timed(target, found);
    }
    return 'impossible';
  }

  private visitAll(limit: number): boolean {
    const { table, queue } = this;
    const { length } = table.moves;
    // Each state that is known will cost a tick for each choice of inputs, and most choices lead to a state of their own.
    for (
      ;
      this.visited < queue.length && length * Math.max(queue.length, length / 4) <= limit && this.work < limit;
      this.visited++
    ) {
      const node = queue[this.visited];
      this.stepsFrom(node, (rows, move) => {
        const outcome = table.outcomeOf(rows[0], move);
        this.reach(outcome.next, { node, rows, move });
        for (let at = outcome.struck!.indexOf(1); at >= 0; at = outcome.struck!.indexOf(1, at + 1))
          if (this.striking[at].at(-1) !== node) this.striking[at].push(node);
        return [outcome];
      });
    }
    return this.isComplete;
  }

  private reach(cell: Cell | undefined, arrival?: Step): void {
    if (!cell || this.nodes.has(cell)) return;
    this.nodes.set(cell, { model: cell, copy: cell, tied: this.allTimers, arrival });
    this.queue.push(this.nodes.get(cell)!);
  }

  /** `take` gives the outcomes of a step, which tell the windows in which the system could have answered. */
  private stepsFrom({ model, copy, tied }: Node, take: (rows: Step['rows'], move: Move) => readonly Outcome[]): void {
    const { table } = this;
    const { signals } = this.program.structure.dfrs;
    const answering = (rows: Step['rows'], move: Move, undecided: readonly Window[]): void => {
      this.lookups++;
      const outcomes = take(rows, move);
      if (undecided.length === 0) return;
      const wasOpen = ({ waiting }: Window): boolean => rows.some(({ state }) => state.values[waiting] === 1);
      const open = undecided.filter(
        (window) => wasOpen(window) || outcomes.some(({ opened }) => opened.includes(window)),
      );
      for (const [at, window] of open.entries()) {
        const rest = undecided.filter((other) => !open.slice(0, at + 1).includes(other));
        for (let value = wasOpen(window) ? 1 : 2; value <= signals[window.choice].max; value++)
          answering(rows, table.answering(move, window, value), rest);
      }
    };
    for (let own = 0; own <= model.wide; own++) {
      for (let other = 0; other <= copy.wide && (own & ~model.wide) === 0; other++) {
        if ((other & ~copy.wide) !== 0 || ((own ^ other) & tied) !== 0) continue;
        const rows = [table.rowOf(model, own), table.rowOf(copy, other)] as const;
        for (const move of table.moves) answering(rows, move, table.windows);
      }
    }
  }

  private shows(model: Cell, copy: Cell): boolean {
    const { signals } = this.program.structure.dfrs;
    const [own, other] = [model.state.values, copy.state.values];
    return (
      model !== copy &&
      this.outputs.some((output) => own[output] !== other[output] && own[output] !== unspecified(signals[output]))
    );
  }

  /** Timers in one class agree if they did before, or if their values cannot differ or no longer matter. */
  private tiedIn(model: Cell, copy: Cell, before: number): number {
    let tied = 0;
    for (let at = 0; at < model.classes.length; at++) if (model.classes[at][0] === copy.classes[at][0]) tied |= 1 << at;
    return tied & (before | ~model.wide);
  }

  /** The path to a step with real times: each waits until the timers that move on are at the end of their class. */
  private timed(target: Target, last: Step): Stimulus[] {
    const path: Step[] = [];
    for (let step: Step | undefined = last; step; step = step.node.arrival) path.push(step);
    const twin = new Twin(this.program, () => undefined);
    twin.aim(target);
    twin.advance(0);
    const stimuli: Stimulus[] = [];
    for (const { node, rows, move } of path.reverse()) {
      const waits = [node.model, node.copy].flatMap(({ classes }, side) =>
        this.table.timers.map((timer, at) => {
          const value = rows[side].state.values[timer];
          return classes[at][1] === value && classes[at][0] < value
            ? value - (side ? twin.copy : twin.model).read(timer)
            : 0;
        }),
      );
      const tick = twin.tick + 1 + Math.max(0, ...waits);
      stimuli.push({ tick, inputs: move.inputs });
      if (twin.advance(tick, move.inputs) || twin.sighting) break;
    }
    return stimuli;
  }
}
