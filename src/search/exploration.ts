// Visits the whole state space of a small slice. A timer is known only by its class, and in each tick may stay in it or
// move on. That allows more runs than there are, never fewer, and their number does not depend on how long a wait is.
import { MultiMap } from '../collections/multimap';
import { LAST_TICK, unspecified, windowsOf, type Window } from '../dfrs/model';
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import type { Inputs, State } from '../dfrs/step';
import { classesOf, type Classes } from './classes';
import { Machine, type Probe } from './machine';
import type { Program } from './program';
import type { Target } from './target';
import { Twin } from './twin';

/** A state of the model, or with a variant that has come to differ, of both. */
interface Node {
  readonly states: readonly State[];
  /** The timers on which the two agree exactly, and not only in class. */
  readonly tied: readonly number[];
  readonly arrival?: Move;
}

/** One tick from a node. */
interface Move {
  readonly node: Node;
  /** The node's states, with each timer at one end of its class. */
  readonly from: readonly State[];
  readonly inputs: Inputs;
}

/** Stimuli are the shortest run that seems to meet the target. The classes may have let it through. */
export type Verdict = 'impossible' | 'unknown' | Stimulus[];

const MOST_TIMERS = 5;
const MOST_MOVES = 2000;

function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}

/** The model's own states are visited once for all targets. A variant is run only from where its trigger is true. */
export class Explorer {
  /** Ticks run so far. */
  work = 0;
  private readonly classes: Classes;
  private readonly model: Machine;
  private readonly copy: Machine;
  private readonly inputs: readonly Inputs[];
  private readonly outputs: readonly number[];
  private readonly timers: readonly number[];
  private readonly windows: readonly Window[];
  private readonly nodes = new Map<string, Node>();
  private readonly queue: Node[] = [];
  private visited = 0;
  private readonly hits: ReadonlyMap<Target, Move[]>;
  private readonly probes = new MultiMap<number, Probe>();
  /** The targets whose trigger was true in the latest tick. */
  private readonly struck = new Set<Target>();

  /** No target may be met at tick 0. */
  constructor(
    private readonly program: Program,
    targets: readonly Target[],
  ) {
    const { dfrs, groupOf } = program.structure;
    this.classes = classesOf(
      dfrs,
      targets.map((target) => target.trigger),
    );
    const { exact, timers } = this.classes;
    this.windows = windowsOf(dfrs);
    const inputs = new Map([...this.classes.inputs, ...this.windows.map(({ choice }) => [choice, [0]] as const)]);
    const hopeless =
      !exact ||
      timers.size > MOST_TIMERS ||
      [...inputs.values()].reduce((count, values) => count * values.length, 1) > MOST_MOVES;
    this.inputs = hopeless
      ? []
      : product([...inputs].map(([input, values]) => values.map((value): [number, number] => [input, value]))).map(
          (pairs) => new Map(pairs),
        );
    this.outputs = dfrs.signals.flatMap(({ role }, signal) => (role === 'output' ? [signal] : []));
    this.timers = [...timers.keys()];
    this.hits = new Map(targets.map((target) => [target, []]));
    for (const target of targets) {
      const probe = { branch: program.compile(target.trigger), hit: (): void => void this.struck.add(target) };
      this.probes.add(groupOf[target.rule], probe);
    }
    [this.model, this.copy] = [new Machine(program), new Machine(program)];
    this.model.step(0, NO_INPUTS);
    this.reach(this.model.state());
  }

  /** All of the model's own states have been visited. */
  get isComplete(): boolean {
    return this.visited === this.queue.length;
  }

  /** Gives up once `work` would pass `limit`, and at once where the classes are not exact. It can be asked again. */
  decide(target: Target, limit: number): Verdict {
    if (this.inputs.length === 0 || !this.visitAll(limit)) return 'unknown';
    const copy = new Machine(this.program);
    const model = new Machine(this.program);
    const pairs = new Map<string, Node>();
    for (const machine of [copy, this.copy]) machine.vary(target.variant);
    model.step(0, NO_INPUTS);
    copy.step(0, NO_INPUTS, false);
    this.diverge(pairs, [model.state(), copy.state()]);
    for (const move of this.hits.get(target)!) if (this.meets(target, move, pairs)) return this.timed(target, move);
    for (const node of pairs.values()) {
      for (const move of this.movesFrom(node)) {
        if (this.work > limit + this.hits.get(target)!.length) return 'unknown';
        if (this.meets(target, move, pairs)) return this.timed(target, move);
      }
    }
    return 'impossible';
  }

  private visitAll(limit: number): boolean {
    const { model, queue, struck } = this;
    model.probes = this.probes;
    // Each state that is known will cost a tick for each choice of inputs, and most choices lead to a state of their own.
    for (
      ;
      this.visited < queue.length &&
      this.inputs.length * Math.max(queue.length, this.inputs.length / 4) <= limit &&
      this.work < limit;
      this.visited++
    ) {
      for (const move of this.movesFrom(queue[this.visited])) {
        struck.clear();
        if (!this.run(move)) continue;
        for (const target of struck) this.hits.get(target)!.push(move);
        this.reach(model.state(), move);
      }
    }
    model.probes = undefined;
    return this.isComplete;
  }

  private classOf(timer: number, value: number): [first: number, last: number] {
    const firsts = this.classes.timers.get(timer)!;
    const index = firsts.findLastIndex((first) => first <= value);
    return [firsts[index], (firsts[index + 1] ?? Infinity) - 1];
  }

  /** Each way to put the timers at the start of their classes, where they stay, or at the end, where they move on. */
  private ends({ states, tied }: Node): State[][] {
    const choices = this.timers.map((timer) => {
      const options = states.map(({ values }) =>
        [...new Set(this.classOf(timer, values[timer]))].filter(Number.isFinite),
      );
      const pairs = tied.includes(timer) ? options[0].map((value) => [value, value]) : product(options);
      return pairs.map((pair) => ({ timer, pair }));
    });
    return product(choices).map((choice) =>
      states.map((state, side) => {
        const values = [...state.values];
        for (const { timer, pair } of choice) values[timer] = pair[side];
        return { ...state, tick: LAST_TICK, values };
      }),
    );
  }

  private *movesFrom(node: Node): Generator<Move> {
    for (const from of this.ends(node))
      for (const inputs of this.inputs) yield* this.answering({ node, from, inputs }, this.windows);
  }

  /** A move, and once that has been run, the same with answers in those of the `undecided` windows that were open in it. */
  private *answering(move: Move, undecided: readonly Window[]): Generator<Move> {
    yield move;
    const { signals } = this.program.structure.dfrs;
    const wasOpen = ({ waiting }: Window): boolean => move.from.some(({ values }) => values[waiting] === 1);
    const opens = ({ waiting }: Window): boolean =>
      [this.model, this.copy].some(({ written }) => written.includes(waiting));
    const open = undecided.filter((window) => wasOpen(window) || opens(window));
    for (const [at, window] of open.entries()) {
      const rest = undecided.filter((other) => !open.slice(0, at + 1).includes(other));
      for (let value = wasOpen(window) ? 1 : 2; value <= signals[window.choice].max; value++)
        yield* this.answering({ ...move, inputs: new Map(move.inputs).set(window.choice, value) }, rest);
    }
  }

  /** False for a move that no test may make. */
  private run({ from, inputs }: Move): boolean {
    this.work++;
    this.model.load(from[0]);
    return !this.model.step(LAST_TICK + 1, inputs);
  }

  private meets({ rule, variant }: Target, move: Move, pairs: Map<string, Node>): boolean {
    const { model, copy } = this;
    if (!this.run(move)) return false;
    if (!variant) return model.hasFired(rule);
    copy.load(move.from.at(-1)!);
    if (copy.step(LAST_TICK + 1, move.inputs, false)) return true;
    const { signals } = this.program.structure.dfrs;
    if (
      this.outputs.some(
        (output) => model.now[output] !== copy.now[output] && model.now[output] !== unspecified(signals[output]),
      )
    )
      return true;
    if (move.from.length > 1 || model.now.some((value, slot) => value !== copy.now[slot]))
      this.diverge(pairs, [model.state(), copy.state()], move);
    return false;
  }

  private keyOf({ values, held }: State): string {
    const { timers, inputs, remembered } = this.classes;
    let key = '';
    for (let signal = 0; signal < values.length; signal++) {
      if (timers.has(signal)) key += `${this.classOf(signal, values[signal])[0]},`;
      else if (!inputs.has(signal) || remembered.has(signal)) key += `${values[signal]},`;
    }
    return held.size > 0 ? key + [...held].join(' ') : key;
  }

  private reach(state: State, arrival?: Move): void {
    const key = this.keyOf(state);
    if (this.nodes.has(key)) return;
    this.nodes.set(key, { states: [state], tied: this.timers, arrival });
    this.queue.push(this.nodes.get(key)!);
  }

  /** Notes the states of the model and a variant, unless they are alike again. */
  private diverge(pairs: Map<string, Node>, states: readonly State[], arrival?: Move): void {
    const tied = this.timers.filter((timer) => {
      const [[first, last], [other]] = states.map(({ values }) => this.classOf(timer, values[timer]));
      return first === other && (first === last || last === Infinity || (arrival?.node.tied.includes(timer) ?? true));
    });
    const [own, other] = states.map((state) => this.keyOf(state));
    const key = `${own}|${other}|${tied.join()}`;
    if ((own !== other || tied.length < this.timers.length) && !pairs.has(key))
      pairs.set(key, { states, tied, arrival });
  }

  /** The path to a move with real times: each step waits until the timers that move on are at the end of their class. */
  private timed(target: Target, last: Move): Stimulus[] {
    const path: Move[] = [];
    for (let move: Move | undefined = last; move; move = move.node.arrival) path.push(move);
    const twin = new Twin(this.program, () => undefined);
    twin.aim(target);
    twin.advance(0);
    const stimuli: Stimulus[] = [];
    for (const { from, inputs } of path.reverse()) {
      const waits = from.flatMap(({ values }, side) =>
        this.timers.map((timer) =>
          this.classOf(timer, values[timer])[1] === values[timer]
            ? values[timer] - (side ? twin.copy : twin.model).read(timer)
            : 0,
        ),
      );
      const tick = twin.tick + 1 + Math.max(0, ...waits);
      stimuli.push({ tick, inputs });
      if (twin.advance(tick, inputs) || twin.sighting) break;
    }
    return stimuli;
  }
}
