// Communicating Sequential Processes as plain data: what the checker runs, and what is printed as CSPm.
import { is, variable, type Binding, type Expression } from '../expressions/expression';

export interface Channel {
  readonly name: string;
  /** The set of values of each field. */
  readonly types: readonly Expression[];
}

/** All events on some channels, less those on some others. */
export interface EventSet {
  /** One that has a name is printed once. */
  readonly name?: string;
  readonly members: readonly (Channel | EventSet)[];
  readonly except?: EventSet;
}

/** A value to send, or a variable that receives any value of the field's type. */
export type Field = Expression | { readonly kind: 'input'; readonly name: string };

export type Process =
  | { readonly kind: 'stop' | 'skip' }
  | { readonly kind: 'prefix'; readonly channel: Channel; readonly fields: readonly Field[]; readonly then: Process }
  /** A choice of every event of a set. */
  | { readonly kind: 'any'; readonly events: EventSet; readonly then: Process }
  | { readonly kind: 'choice' | 'interleave'; readonly operands: readonly Process[] }
  /** A choice of one process for each element of a set. */
  | { readonly kind: 'replicated'; readonly name: string; readonly set: Expression; readonly body: Process }
  | { readonly kind: 'sequence' | 'interrupt'; readonly left: Process; readonly right: Process }
  | { readonly kind: 'parallel'; readonly left: Process; readonly right: Process; readonly events: EventSet }
  | { readonly kind: 'hide'; readonly body: Process; readonly events: EventSet }
  /** A guard is an `if` that otherwise stops. */
  | { readonly kind: 'if'; readonly condition: Expression; readonly then: Process; readonly otherwise: Process }
  /** Each binding may read those before it. None has the name of a variable that is in scope. */
  | { readonly kind: 'let'; readonly bindings: readonly Binding[]; readonly body: Process }
  | { readonly kind: 'call'; readonly name: string; readonly operands: readonly Expression[] };

export interface Definition {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: Process;
  readonly comment?: string;
}

/** The claim that each trace of the implementation is one of the specification. */
export interface Assertion {
  readonly specification: Process;
  readonly implementation: Process;
  readonly comment?: string;
}

export interface Script {
  readonly comment: string;
  readonly definitions: readonly Definition[];
  readonly assertions: readonly Assertion[];
}

export const STOP: Process = { kind: 'stop' };
export const SKIP: Process = { kind: 'skip' };

export function channel(name: string, ...types: Expression[]): Channel {
  return { name, types };
}

export function eventsOn(...members: (Channel | EventSet)[]): EventSet {
  return { members };
}

export function receive(name: string): Field {
  return { kind: 'input', name };
}

/** A channel, alone or with its fields. */
export type Communication = Channel | readonly [Channel, ...Field[]];

export function prefix(communications: readonly Communication[], then: Process): Process {
  return communications.reduceRight((rest: Process, communication): Process => {
    const [on, ...fields] = 'name' in communication ? [communication] : communication;
    return { kind: 'prefix', channel: on, fields, then: rest };
  }, then);
}

export function anyEvent(events: EventSet, then: Process): Process {
  return { kind: 'any', events, then };
}

export function choice(operands: readonly Process[]): Process {
  return operands.length > 1 ? { kind: 'choice', operands } : (operands[0] ?? STOP);
}

export function interleave(operands: readonly Process[]): Process {
  return operands.length > 1 ? { kind: 'interleave', operands } : (operands[0] ?? SKIP);
}

export function replicated(name: string, set: Expression, body: Process): Process {
  return { kind: 'replicated', name, set, body };
}

export function sequence(operands: readonly Process[]): Process {
  return operands.reduceRight(
    (right, left): Process => (right === SKIP ? left : left === SKIP ? right : { kind: 'sequence', left, right }),
    SKIP,
  );
}

export function interrupt(left: Process, right: Process): Process {
  return { kind: 'interrupt', left, right };
}

export function parallel(left: Process, events: EventSet, right: Process): Process {
  return { kind: 'parallel', left, right, events };
}

export function hide(body: Process, events: EventSet): Process {
  return { kind: 'hide', body, events };
}

export function branch(condition: Expression, then: Process, otherwise: Process = STOP): Process {
  return is(condition, true) ? then : is(condition, false) ? otherwise : { kind: 'if', condition, then, otherwise };
}

export function bind(bindings: readonly Binding[], body: Process): Process {
  return bindings.length > 0 ? { kind: 'let', bindings, body } : body;
}

/** A name stands for that variable. */
export function call(name: string, operands: readonly (Expression | string)[] = []): Process {
  return { kind: 'call', name, operands: operands.map((own) => (typeof own === 'string' ? variable(own) : own)) };
}
