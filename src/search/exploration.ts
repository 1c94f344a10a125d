// Visits the whole state space of a small slice. A timer is known only by its class, and in each tick may stay in it or
// move on. That allows more runs than there are, never fewer, and their number does not depend on how long a wait is.
import { LAST_TICK, unspecified } from '../dfrs/model';
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import type { Inputs, State } from '../dfrs/step';
import { classesOf, type Classes } from './classes';
import { Machine } from './machine';
import type { Program } from './program';
import type { Target } from './target';
import { Twin } from './twin';

/** A state of the model, or with a variant that has come to differ, of both. */
interface Node {
  readonly states: readonly State[];
  /** The timers on which the two agree exactly, and not only in class. */
  readonly tied: readonly number[];
  readonly parent?: Node;
  readonly inputs: Inputs;
  /** The states of the parent from which the tick was run, with each timer at one end of its class. */
  readonly from: readonly State[];
}

/** `possible` comes with the shortest run that seems to meet the target. The classes may have let it through. */
export type Exploration = ({ readonly verdict: 'impossible' | 'unknown' } | { readonly verdict: 'possible'; readonly stimuli: Stimulus[] }) & {
  /** The work that it took. */
  readonly ticks: number;
};

function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}

class Explorer {
  private readonly machines: readonly Machine[];
  private readonly moves: readonly Inputs[];
  private readonly nodes = new Map<string, Node>();
  private readonly outputs: readonly number[];

  constructor(
    private readonly program: Program,
    private readonly target: Target,
    private readonly classes: Classes,
  ) {
    this.machines = [new Machine(program), new Machine(program)];
    this.machines[1].vary(target.variant);
    this.moves = product([...classes.inputs].map(([input, values]) => values.map((value): [number, number] => [input, value]))).map((pairs) => new Map(pairs));
    this.outputs = program.structure.dfrs.signals.flatMap(({ role }, signal) => (role === 'output' ? [signal] : []));
  }

  run(mostTicks: number): Exploration {
    const [model, copy] = this.machines;
    model.step(0, NO_INPUTS);
    copy.step(0, NO_INPUTS, false);
    this.reach([model.state(), copy.state()], undefined, NO_INPUTS, []);
    let ticks = 0;
    for (const node of this.nodes.values()) {
      for (const from of this.ends(node)) {
        if ((ticks += this.moves.length) > mostTicks) return { verdict: 'unknown', ticks };
        for (const inputs of this.moves) {
          if (this.meets(node, from, inputs)) return { verdict: 'possible', ticks, stimuli: this.timed({ ...node, parent: node, inputs, from }) };
        }
      }
    }
    return { verdict: 'impossible', ticks };
  }

  private classOf(timer: number, value: number): [first: number, last: number] {
    const firsts = this.classes.timers.get(timer)!;
    const index = firsts.findLastIndex((first) => first <= value);
    return [firsts[index], (firsts[index + 1] ?? Infinity) - 1];
  }

  /** Each way to put the timers at the start of their classes, where they stay, or at the end, where they move on. */
  private ends({ states, tied }: Node): State[][] {
    const choices = [...this.classes.timers.keys()].map((timer) => {
      const options = states.map(({ values }) => [...new Set(this.classOf(timer, values[timer]))].filter(Number.isFinite));
      const pairs = states.length > 1 && !tied.includes(timer) ? product(options) : options[0].map((value) => [value, value]);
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

  private meets(node: Node, from: readonly State[], inputs: Inputs): boolean {
    const [model, copy] = this.machines;
    const { rule, variant } = this.target;
    model.load(from[0]);
    if (model.step(LAST_TICK + 1, inputs)) return false;
    if (!variant) {
      this.reach([model.state()], node, inputs, from);
      return model.hasFired(rule);
    }
    copy.load(from.at(-1)!);
    if (copy.step(LAST_TICK + 1, inputs, false)) return true;
    const { signals } = this.program.structure.dfrs;
    if (this.outputs.some((output) => model.now[output] !== copy.now[output] && model.now[output] !== unspecified(signals[output]))) return true;
    this.reach([model.state(), copy.state()], node, inputs, from);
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

  /** A variant may begin at any tick, so each state of the model is also reached alone. */
  private reach(states: readonly State[], parent: Node | undefined, inputs: Inputs, from: readonly State[]): void {
    const [model, copy] = states;
    const key = this.keyOf(model);
    if (!this.nodes.has(key) && (parent?.states.length ?? 1) === 1) this.nodes.set(key, { states: [model], tied: [], parent, inputs, from });
    if (!copy) return;
    const timers = [...this.classes.timers.keys()];
    const tied = timers.filter((timer) => {
      const [[first, last], [other]] = states.map(({ values }) => this.classOf(timer, values[timer]));
      return first === other && (first === last || last === Infinity || !parent || parent.states.length === 1 || parent.tied.includes(timer));
    });
    const otherKey = this.keyOf(copy);
    if (otherKey === key && tied.length === timers.length) return;
    const pairKey = `${key}|${otherKey}|${tied.join()}`;
    if (!this.nodes.has(pairKey)) this.nodes.set(pairKey, { states, tied, parent, inputs, from });
  }

  /** The path to a node with real times: each step waits until the timers that move on are at the end of their class. */
  private timed(last: Node): Stimulus[] {
    const path: Node[] = [];
    for (let node = last; node.parent; node = node.parent) path.push(node);
    const twin = new Twin(this.program, () => undefined);
    twin.aim(this.target);
    twin.advance(0);
    const stimuli: Stimulus[] = [];
    for (const { from, inputs } of path.reverse()) {
      const waits = from.flatMap(({ values }, side) =>
        [...this.classes.timers.keys()].map((timer) => (this.classOf(timer, values[timer])[1] === values[timer] ? values[timer] - (side ? twin.copy : twin.model).read(timer) : 0)),
      );
      const tick = twin.tick + 1 + Math.max(0, ...waits);
      stimuli.push({ tick, inputs });
      if (twin.advance(tick, inputs) || twin.sighting) break;
    }
    return stimuli;
  }
}

/** The target must not be met at tick 0. Gives up after `mostTicks`, and at once where the classes are not exact. */
export function explore(program: Program, target: Target, mostTicks: number): Exploration {
  const classes = classesOf(program.structure.dfrs, [target.trigger]);
  const moves = [...classes.inputs.values()].reduce((count, values) => count * values.length, 1);
  const hopeless = !classes.exact || moves * 4 > mostTicks || classes.timers.size > 6;
  return hopeless ? { verdict: 'unknown', ticks: 0 } : new Explorer(program, target, classes).run(mostTicks);
}
