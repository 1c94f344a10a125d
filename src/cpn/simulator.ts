// The token game. A transition that was found disabled sleeps until a place that the test looked at changes, so the
// cost of a firing does not depend on the size of the net.
import { evaluatorOf, hasColour, type Binding, type Evaluator } from './evaluation';
import { variablesIn } from './expressions';
import { transitionsOf, type Arc, type Net, type Place, type Token, type Transition, type Variable } from './net';

/** A place with its tokens. */
interface Slot {
  readonly place: Place;
  /** Never changed in place, so that the trail can keep it. */
  tokens: readonly Token[];
  sleepers: Intake[];
}

/** An input arc. */
interface Intake {
  readonly slot: Slot;
  readonly owner: Runner;
  /** Where the token, or each of its parts, goes in the binding. */
  readonly pattern: number | readonly number[];
  /** The parts of the guard that can be tried once this arc is bound. */
  readonly tests: Evaluator[];
  /** What the transition puts back: the same token, another, or none. */
  returned?: 'same' | Evaluator;
  taken: number;
  watching: boolean;
}

/** A transition, ready to run. */
interface Runner {
  readonly transition: Transition;
  readonly intakes: Intake[];
  /** The parts of the guard that have no variable. */
  readonly tests: Evaluator[];
  readonly outputs: { readonly slot: Slot; readonly value: Evaluator }[];
  readonly binding: Binding;
  readonly queue: number;
  action?: Evaluator;
  awake: boolean;
}

export interface SimulatorOptions {
  /** Decides the draws, and which fires among enabled transitions of one priority. */
  readonly random: () => number;
  /** Gets the value of each code segment. */
  readonly onAction?: (value: Token) => void;
}

export class Simulator {
  firings = 0;
  private readonly slots = new Map<Place, Slot>();
  /** By priority: the transitions that may be enabled. */
  private readonly queues: Runner[][];
  private first = 0;
  private trail?: { readonly slot: Slot; readonly tokens: readonly Token[] }[];

  constructor(
    net: Net,
    private readonly options: SimulatorOptions,
  ) {
    const transitions = transitionsOf(net);
    const priorities = [...new Set(transitions.map((transition) => transition.priority))].sort((a, b) => a - b);
    const queueOf = new Map(priorities.map((priority, index) => [priority, index]));
    this.queues = priorities.map(() => []);
    for (const transition of transitions) this.wake(this.runnerOf(transition, queueOf.get(transition.priority)!));
  }

  tokensOn(place: Place): readonly Token[] {
    return this.slotOf(place).tokens;
  }

  /** The world outside puts tokens on a place, instead of those that it has. */
  mark(place: Place, tokens: readonly Token[]): void {
    this.set(this.slotOf(place), tokens);
  }

  /** A point that `restore` can go back to. Restoring one makes all later ones useless. */
  save(): number {
    return (this.trail ??= []).length;
  }

  restore(point: number): void {
    for (const { slot, tokens } of this.trail!.splice(point).reverse()) this.change(slot, tokens);
  }

  /** Fires one transition. Nothing if the marking is dead. */
  fire(): Transition | undefined {
    for (; this.first < this.queues.length; this.first++) {
      const queue = this.queues[this.first];
      while (queue.length > 0) {
        const index = queue.length > 1 ? Math.floor(this.options.random() * queue.length) : 0;
        const runner = queue[index];
        if (runner.tests.every((test) => test(runner.binding)) && this.bind(runner, 0)) return this.occur(runner);
        queue[index] = queue[queue.length - 1];
        queue.pop();
        runner.awake = false;
      }
    }
    return undefined;
  }

  private slotOf(place: Place): Slot {
    if (!this.slots.has(place)) this.slots.set(place, { place, tokens: place.initial, sleepers: [] });
    return this.slots.get(place)!;
  }

  /** Binds the arcs in the order in which the guard needs them. */
  private runnerOf(transition: Transition, queue: number): Runner {
    const { guard, inputs, outputs, action } = transition;
    const slots = new Map(variablesIn(inputs.map((arc) => arc.expression)).map((variable, index) => [variable, index]));
    const compile = (expression: Arc['expression']): Evaluator => evaluatorOf(expression, slots, this.options.random);
    const arcOf = new Map(
      inputs.flatMap((arc) => variablesIn([arc.expression]).map((variable): [Variable, Arc] => [variable, arc])),
    );
    const runner: Runner = {
      transition,
      intakes: [],
      tests: [],
      outputs: [],
      binding: [],
      queue,
      action: action && compile(action),
      awake: false,
    };
    const intakes = new Map<Place, Intake>();
    const take = ({ place, expression }: Arc): void => {
      if (intakes.has(place)) return;
      const pattern =
        expression.kind === 'variable'
          ? slots.get(expression)!
          : variablesIn([expression]).map((variable) => slots.get(variable)!);
      intakes.set(place, {
        slot: this.slotOf(place),
        owner: runner,
        pattern,
        tests: [],
        returned: undefined,
        taken: 0,
        watching: false,
      });
      runner.intakes.push(intakes.get(place)!);
    };
    for (const test of guard) {
      const evaluator = compile(test);
      for (const variable of variablesIn([test])) take(arcOf.get(variable)!);
      (runner.intakes.at(-1) ?? runner).tests.push(evaluator);
    }
    inputs.forEach(take);
    for (const { place, expression } of outputs) {
      const intake = intakes.get(place);
      if (!intake || intake.returned) runner.outputs.push({ slot: this.slotOf(place), value: compile(expression) });
      else
        intake.returned =
          expression.kind === 'variable' && slots.get(expression) === intake.pattern ? 'same' : compile(expression);
    }
    return runner;
  }

  /** Looks for a binding from one arc on. A place that is looked at is watched, in case there is none. */
  private bind(runner: Runner, from: number): boolean {
    if (from === runner.intakes.length) return true;
    const { binding } = runner;
    const intake = runner.intakes[from];
    const { slot, pattern, tests } = intake;
    const { tokens } = slot;
    const offset = tokens.length > 1 ? Math.floor(this.options.random() * tokens.length) : 0;
    candidates: for (let count = 0; count < tokens.length; count++) {
      const token = tokens[(intake.taken = (offset + count) % tokens.length)];
      if (typeof pattern === 'number') binding[pattern] = token;
      else pattern.forEach((part, index) => (binding[part] = (token as readonly Token[])[index]));
      for (const test of tests) if (!test(binding)) continue candidates;
      if (this.bind(runner, from + 1)) return true;
    }
    if (!intake.watching) slot.sleepers.push(intake);
    intake.watching = true;
    return false;
  }

  private occur({ transition, intakes, outputs, binding, action }: Runner): Transition {
    for (const { slot, returned, taken } of intakes) {
      if (returned === 'same') continue;
      const token = returned?.(binding);
      if (token === undefined) this.set(slot, slot.tokens.toSpliced(taken, 1));
      else if (token !== slot.tokens[taken])
        this.set(slot, slot.tokens.with(taken, this.checked(token, slot, transition)));
    }
    for (const { slot, value } of outputs)
      this.set(slot, [...slot.tokens, this.checked(value(binding), slot, transition)]);
    if (action) this.options.onAction?.(action(binding));
    this.firings++;
    return transition;
  }

  private checked(token: Token, { place }: Slot, { name }: Transition): Token {
    if (!hasColour(token, place.colour))
      throw new Error(
        `The transition ${name} puts ${JSON.stringify(token)} on ${place.name}, which is not of its colour.`,
      );
    return token;
  }

  private set(slot: Slot, tokens: readonly Token[]): void {
    this.trail?.push({ slot, tokens: slot.tokens });
    this.change(slot, tokens);
  }

  private change(slot: Slot, tokens: readonly Token[]): void {
    slot.tokens = tokens;
    if (slot.sleepers.length === 0) return;
    for (const intake of slot.sleepers) {
      intake.watching = false;
      this.wake(intake.owner);
    }
    slot.sleepers = [];
  }

  private wake(runner: Runner): void {
    if (runner.awake) return;
    runner.awake = true;
    this.queues[runner.queue].push(runner);
    this.first = Math.min(this.first, runner.queue);
  }
}
