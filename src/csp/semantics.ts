// From the terms of a script to states. Each term is compiled once, to a function of the values of its variables.
import { evaluate, evaluator, Exhausted, type Evaluator, type Frame } from '../expressions/evaluate';
import { keyOf, type Expression, type Scalar, type Value } from '../expressions/expression';
import { Alphabet, NOTHING } from './alphabet';
import type { Channel, Definition, EventSet, Process } from './process';
import {
  Choice,
  Hiding,
  Interrupt,
  Operation,
  Parallel,
  Prefix,
  Sequences,
  type Closure,
  type Event,
  type State,
  type Universe,
} from './states';

/** The variables of a closure. Its own are bound as it unfolds; any other is captured from the term around it. */
class Scope {
  size = 0;
  /** The values of the closure, in order. */
  readonly captured: { readonly name: string; readonly slot: number }[] = [];

  private readonly slots = new Map<string, number>();

  readonly slotOf = (name: string): number => {
    if (!this.slots.has(name)) {
      this.slots.set(name, this.size);
      this.captured.push({ name, slot: this.size++ });
    }
    return this.slots.get(name)!;
  };

  /** Compiles `inner` with a new variable. */
  binding<T>(name: string, inner: (slot: number) => T): T {
    const hidden = this.slots.get(name);
    this.slots.set(name, this.size);
    const result = inner(this.size++);
    if (hidden === undefined) this.slots.delete(name);
    else this.slots.set(name, hidden);
    return result;
  }

  /** A new variable that hides no other. */
  declare(name: string): number {
    this.slots.set(name, this.size);
    return this.size++;
  }
}

/** A call in the last place is handed back, and not made, so that a long chain of them needs no stack. */
type Unfolded = State | { readonly term: Term; readonly values: readonly Value[] };
type Unfold = (frame: Value[]) => Unfolded;

class Term {
  readonly closures = new Map<string, Closure>();
  readonly scope = new Scope();
  unfold!: Unfold;

  constructor(
    readonly id: number,
    readonly definition?: string,
  ) {}
}

class LazyClosure implements Closure {
  private unfolded?: State;

  constructor(
    private readonly own: Term,
    readonly values: readonly Value[],
    private readonly settle: (unfolded: Unfolded) => State,
  ) {}

  get term(): number {
    return this.own.id;
  }

  get definition(): string | undefined {
    return this.own.definition;
  }

  get state(): State {
    if (!this.unfolded) (this.unfolded = this.settle({ term: this.own, values: this.values })).origin ??= this;
    return this.unfolded;
  }
}

function keyOfAll(values: readonly Value[]): string {
  return (values.some((value) => typeof value === 'object') ? values.map(keyOf) : (values as Scalar[])).join();
}

/** Definitions by name, with what can be known of them before any state. Many explorations may share one. */
export class Library {
  readonly definitions: ReadonlyMap<string, Definition>;
  private readonly alphabets = new Map<Channel | EventSet, Alphabet>();

  constructor(definitions: readonly Definition[]) {
    this.definitions = new Map(definitions.map((definition) => [definition.name, definition]));
  }

  alphabetOf(events: Channel | EventSet): Alphabet {
    let alphabet = this.alphabets.get(events);
    if (!alphabet) {
      alphabet =
        'types' in events
          ? new Alphabet(new Set([events]))
          : Alphabet.unionOf(events.members.map((own) => this.alphabetOf(own))).without(
              events.except ? this.alphabetOf(events.except) : NOTHING,
            );
      this.alphabets.set(events, alphabet);
    }
    return alphabet;
  }
}

/** A recursion must pass an event or a `;` before it enters an operator again. */
export class Semantics implements Universe {
  /** States, closures and calls so far. Past `limit`, whatever needs another throws `Exhausted`. */
  work = 0;
  limit = Infinity;
  private readonly terms = new Map<string, Term>();
  private termCount = 0;
  private readonly events = new Map<Channel, Map<string, Event>>();
  private readonly stop: State = new Prefix(this, NOTHING, 'stops');
  private readonly skip: State = new Prefix(this, NOTHING, 'terminates');
  private readonly sequences = new Sequences(this);
  private readonly interrupts = new Operation(this, NOTHING, (...parts) => new Interrupt(...parts));
  private readonly interleavings = new Operation(this, NOTHING, (...parts) => new Parallel(...parts));

  constructor(private readonly library: Library) {
    for (const state of [this.stop, this.skip]) state.origin = { term: this.termCount++, values: [], state };
  }

  /** The process may read no variable. */
  stateOf(process: Process): State {
    return this.deferred(process, new Scope())([]).state;
  }

  number(): number {
    if (this.work >= this.limit) throw new Exhausted('The budget is spent.');
    return this.work++;
  }

  eventOf(channel: Channel, values: readonly Value[]): Event {
    let known = this.events.get(channel);
    if (!known) this.events.set(channel, (known = new Map<string, Event>()));
    const key = keyOfAll(values);
    let event = known.get(key);
    if (!event) known.set(key, (event = { channel, values }));
    return event;
  }

  *eventsOn(channel: Channel, values: readonly Value[] = []): Generator<Event> {
    this.number();
    if (values.length === channel.types.length) yield this.eventOf(channel, values);
    else
      for (const value of evaluate(channel.types[values.length]) as Value[])
        yield* this.eventsOn(channel, [...values, value]);
  }

  private readonly settle = (start: Unfolded): State => {
    let unfolded = start;
    while ('term' in unfolded) {
      const { term, values } = unfolded;
      const frame = new Array<Value>(term.scope.size);
      this.number();
      term.scope.captured.forEach(({ slot }, at) => (frame[slot] = values[at]));
      unfolded = term.unfold(frame);
    }
    return unfolded;
  };

  private closureOf(term: Term, values: readonly Value[]): Closure {
    const key = keyOfAll(values);
    let closure = term.closures.get(key);
    if (!closure) term.closures.set(key, (closure = new LazyClosure(term, values, this.settle)));
    return closure;
  }

  /** It is compiled when it is first called, so the depth of calls in a script needs no stack. */
  private termNamed(name: string): Term {
    let term = this.terms.get(name);
    if (!term) {
      const { parameters, body } = this.library.definitions.get(name)!;
      const own = (term = new Term(this.termCount++, name));
      for (const parameter of parameters) own.scope.slotOf(parameter);
      own.unfold = (frame) => {
        own.unfold = this.compiled(body, own.scope);
        frame.length = own.scope.size;
        return own.unfold(frame);
      };
      this.terms.set(name, term);
    }
    return term;
  }

  private evaluators(expressions: readonly Expression[], scope: Scope): Evaluator[] {
    return expressions.map((expression) => evaluator(expression, scope.slotOf));
  }

  private deferred(process: Process, scope: Scope): (frame: Frame) => Closure {
    if (process.kind === 'call') {
      const [named, operands] = [this.termNamed(process.name), this.evaluators(process.operands, scope)];
      return (frame) =>
        this.closureOf(
          named,
          operands.map((operand) => operand(frame)),
        );
    }
    const term = new Term(this.termCount++);
    term.unfold = this.compiled(process, term.scope);
    const slots = term.scope.captured.map(({ name }) => scope.slotOf(name));
    return (frame) =>
      this.closureOf(
        term,
        slots.map((slot) => frame[slot]),
      );
  }

  private choiceOf(operands: readonly State[]): State {
    const live = operands.filter((operand) => operand !== this.stop);
    return live.length > 1 ? new Choice(this, live) : (live[0] ?? this.stop);
  }

  private paired(operation: Operation, left: Process, right: Process, scope: Scope): Unfold {
    const [first, second] = [this.deferred(left, scope), this.deferred(right, scope)];
    return (frame) => operation.of(first(frame).state, second(frame).state);
  }

  private prefixed({ channel, fields, then }: Process & { kind: 'prefix' }, scope: Scope): Unfold {
    const alphabet = this.library.alphabetOf(channel);
    /** By field: its value, or the slot that receives it. */
    const parts: (Evaluator | number)[] = [];
    const from = (at: number): ((frame: Frame) => Closure) => {
      const field = fields.at(at);
      if (!field) return this.deferred(then, scope);
      if (field.kind === 'input') return scope.binding(field.name, (slot) => (parts.push(slot), from(at + 1)));
      parts.push(evaluator(field, scope.slotOf));
      return from(at + 1);
    };
    const next = from(0);
    if (parts.every((part) => typeof part !== 'number')) {
      return (frame) => {
        const event = this.eventOf(
          channel,
          parts.map((part) => part(frame)),
        );
        return new Prefix(this, alphabet, { event, after: () => next(frame).state });
      };
    }
    return (frame) => {
      const after = ({ values }: Event): State | undefined => {
        const own = [...frame];
        for (const [at, part] of parts.entries()) {
          if (typeof part === 'number') own[part] = values[at];
          else if (keyOf(part(own)) !== keyOf(values[at])) return undefined;
        }
        return next(own).state;
      };
      return new Prefix(this, alphabet, { after });
    };
  }

  private compiled(process: Process, scope: Scope): Unfold {
    switch (process.kind) {
      case 'stop':
      case 'skip':
        return () => this[process.kind];
      case 'prefix':
        return this.prefixed(process, scope);
      case 'any': {
        const [alphabet, next] = [this.library.alphabetOf(process.events), this.deferred(process.then, scope)];
        return (frame) => new Prefix(this, alphabet, { after: () => next(frame).state });
      }
      case 'choice': {
        const operands = process.operands.map((operand) => this.compiled(operand, scope));
        return (frame) => this.choiceOf(operands.map((operand) => this.settle(operand(frame))));
      }
      case 'replicated': {
        const elements = evaluator<readonly Value[]>(process.set, scope.slotOf);
        return scope.binding(process.name, (slot): Unfold => {
          const body = this.compiled(process.body, scope);
          return (frame) =>
            this.choiceOf(elements(frame).map((value) => (this.number(), this.settle(body(frame.with(slot, value))))));
        });
      }
      case 'interleave': {
        // In halves, so that a step of one operand rebuilds few states.
        const { operands } = process;
        if (operands.length < 2) return this.compiled(operands[0] ?? { kind: 'skip' }, scope);
        const half = (part: Process[]): Process => (part.length > 1 ? { ...process, operands: part } : part[0]);
        const middle = operands.length >> 1;
        return this.paired(this.interleavings, half(operands.slice(0, middle)), half(operands.slice(middle)), scope);
      }
      case 'sequence': {
        const [first, second] = [this.deferred(process.left, scope), this.deferred(process.right, scope)];
        return (frame) => this.sequences.of(first(frame).state, second(frame));
      }
      case 'interrupt':
        return this.paired(this.interrupts, process.left, process.right, scope);
      case 'parallel': {
        const events = this.library.alphabetOf(process.events);
        const operation = new Operation(this, events, (...parts) => new Parallel(...parts));
        return this.paired(operation, process.left, process.right, scope);
      }
      case 'hide': {
        const operation = new Operation(this, this.library.alphabetOf(process.events), (own, inner) =>
          // Hiding twice is hiding once, which keeps a recursion through it finite.
          inner instanceof Hiding && inner.operation === own ? inner : new Hiding(own, inner),
        );
        const body = this.deferred(process.body, scope);
        return (frame) => {
          const { state } = body(frame);
          return operation.of(state, state);
        };
      }
      case 'if': {
        const condition = evaluator(process.condition, scope.slotOf);
        const [then, otherwise] = [this.compiled(process.then, scope), this.compiled(process.otherwise, scope)];
        return (frame) => (condition(frame) ? then(frame) : otherwise(frame));
      }
      case 'let': {
        const bindings = process.bindings.map(({ name, value }) => ({
          value: evaluator(value, scope.slotOf),
          slot: scope.declare(name),
        }));
        const body = this.compiled(process.body, scope);
        return (frame) => {
          for (const { value, slot } of bindings) frame[slot] = value(frame);
          return body(frame);
        };
      }
      case 'call': {
        const [term, operands] = [this.termNamed(process.name), this.evaluators(process.operands, scope)];
        return (frame) => ({ term, values: operands.map((operand) => operand(frame)) });
      }
    }
  }
}
