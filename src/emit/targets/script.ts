// The one description of a suite that each language prints: what a step sets, what it expects anew, and why.
import { ascending } from '../../collections/ascending';
import { MultiMap } from '../../collections/multimap';
import { grouped, listed } from '../../diagnostics/english';
import { lagOf } from '../../dfrs/latency';
import { describeRange } from '../../dfrs/lowering/signals';
import type { Dfrs, Signal } from '../../dfrs/model';
import { uncertainSignals } from '../../dfrs/oracle/dependence';
import { describeDuration, isBoolean, portsOf, stepOf } from '../../dfrs/values';
import { changesIn, permittedIn, type Row, type Vector } from '../../dfrs/vector';
import type { TestRow } from '../../testgen/suite';

/** Why an output must have a value. */
export interface Reason {
  /** Words to name a constant after. */
  readonly name: string;
  readonly text: string;
}

export interface Port {
  readonly signal: Signal;
  readonly kind: 'boolean' | 'enumeration' | 'integer' | 'decimal';
  /** How far a decimal may be off. It is a quarter of a step. */
  readonly tolerance?: string;
  /** The IDs of the requirements that write it. */
  readonly writers: readonly string[];
  /** Follows the reason in a failure. It is empty, or begins with a space. */
  readonly remark: string;
  /** A window or a latency may leave it several values. */
  readonly uncertain: boolean;
}

/** It holds at every tick until the next one for its port. With no values, any will do. */
export type Expectation = { readonly port: Port } & (
  { readonly values: readonly number[]; readonly reason: Reason } | { readonly values?: undefined }
);

export interface Step {
  readonly tick: number;
  /** Sentences that say what it shows. */
  readonly notes: readonly string[];
  readonly settings: readonly { readonly port: Port; readonly value: number }[];
  readonly expectations: readonly Expectation[];
}

/** It begins with every input at its start value, and nothing expected. */
export interface Script {
  readonly id: string;
  readonly title: string;
  readonly steps: readonly Step[];
}

export interface Bench {
  readonly dfrs: Dfrs;
  /** The inputs, then the outputs. */
  readonly ports: readonly Port[];
  readonly scripts: readonly Script[];
}

/** A row that names no causes has the first requirement that fired as the cause of each change. */
export type BenchTest = Vector<Row & Partial<TestRow>> & Pick<Script, 'id' | 'title'>;

export const GENERATED = 'Written by nat2test, which replaces this file on each run.';
export const STARTER = 'Connect this to your system. nat2test never replaces this file.';
const MOST_WRITERS = 8;
/** A string may have 4,095 bytes in C, and 65,535 in Java. */
const LONGEST_REASON = 1000;

export function isInput({ signal }: Port): boolean {
  return signal.role === 'input';
}

/** `The speed, from 0 to 250 km/h.` */
export function describePort({ signal }: Port): string {
  return `The ${signal.name}${signal.type.kind === 'number' ? `, ${describeRange(signal).replace(/ in steps of 1$/, '')}` : ''}.`;
}

/** What an adapter's `step` must do. */
export function describeStep({ tick }: Dfrs): string {
  return `Runs one tick of ${describeDuration(stepOf(tick))}, and gives the outputs once they have settled. The first is the tick at time 0.`;
}

/** Cut to a length that every language takes. */
export function bounded(text: string): string {
  return text.length > LONGEST_REASON ? `${text.slice(0, LONGEST_REASON).replace(/\p{Cs}$/u, '')}...` : text;
}

/** The reasons that some scripts give, each once. */
export function reasonsIn(scripts: readonly Script[]): Reason[] {
  const expectations = scripts.flatMap(({ steps }) => steps.flatMap((step) => step.expectations));
  return [...new Set(expectations.flatMap((own) => (own.values ? own.reason : [])))];
}

/** By signal. */
export function benchPorts(dfrs: Dfrs): Map<number, Port> {
  const writes = new MultiMap<number, string>();
  for (const { id, actions } of dfrs.rules) for (const { signal } of actions) writes.add(signal, id);
  const uncertain = uncertainSignals(dfrs);
  const portOf = (index: number): Port => {
    const signal = dfrs.signals[index];
    const { type } = signal;
    const writers = [...new Set(writes.get(index))];
    const named = writers.slice(0, MOST_WRITERS);
    const more = writers.length > named.length ? [`${grouped(writers.length - named.length)} more`] : [];
    const decimal = type.kind === 'number' && type.decimals > 0;
    return {
      signal,
      kind: decimal ? 'decimal' : type.kind === 'number' ? 'integer' : isBoolean(signal) ? 'boolean' : 'enumeration',
      tolerance: decimal ? stepOf(type).div(4).toString(40) : undefined,
      writers,
      remark: writers.length > 1 ? ` (Written by ${listed([...named, ...more], 'and')}.)` : '',
      uncertain: uncertain.has(index) || lagOf(signal) > 0,
    };
  };
  return new Map(portsOf(dfrs).map((index) => [index, portOf(index)]));
}

class Scripting {
  readonly ports: ReadonlyMap<number, Port>;
  private readonly sentences: ReadonlyMap<string, Reason>;
  private readonly starts = new Map<Port, Reason>();

  constructor(dfrs: Dfrs) {
    this.ports = benchPorts(dfrs);
    this.sentences = new Map(
      dfrs.requirements.map(({ id, text }) => [id, { name: id, text: bounded(`${id}: ${text}`) }]),
    );
  }

  /** What a row sets, and what it expects anew: the outputs that change, and those at which it shows something. */
  stepOf(
    { columns, rows }: BenchTest,
    ports: readonly Port[],
    positions: ReadonlyMap<number, number>,
    index: number,
  ): Step {
    const row = rows[index];
    const { tick, values, causes, fired, shown = [] } = row;
    const changed = new Set(
      changesIn(row, rows[index - 1]).filter(
        (at) => index > 0 || !isInput(ports[at]) || values[at] !== ports[at].signal.start,
      ),
    );
    const changes = (at: number): boolean => changed.has(at);
    // A timed change that comes a tick early is the fault of the requirement that is about to make it.
    const next = rows.at(index + 1);
    const isDue = next?.tick === tick + 1 && !changesIn(next, row).some((at) => isInput(ports[at]));
    const due = isDue ? next.causes : undefined;
    const expectationAt = (port: Port, at: number): Expectation | undefined => {
      const column = columns[at];
      const cause = causes ? causes.get(column) : changes(at) ? fired[0] : undefined;
      const id = cause ?? shown.find(({ output }) => output === column)?.requirement ?? due?.get(column);
      if (!id && !changes(at)) return undefined;
      const permitted = permittedIn(row, at, port.signal);
      if (!permitted) return index > 0 ? { port } : undefined;
      const reason = this.sentences.get(id ?? (index > 0 ? port.writers[0] : '')) ?? this.startOf(port);
      return { port, values: permitted, reason };
    };
    const [settings, expectations]: [Step['settings'][number][], Expectation[]] = [[], []];
    const named = [...(causes?.keys() ?? []), ...shown.flatMap(({ output }) => output ?? []), ...(due?.keys() ?? [])];
    for (const at of ascending([...changed, ...named.flatMap((column) => positions.get(column) ?? [])])) {
      const port = ports[at];
      const expectation = isInput(port) ? undefined : expectationAt(port, at);
      if (expectation) expectations.push(expectation);
      else if (isInput(port) && changes(at)) settings.push({ port, value: values[at] });
    }
    return { tick, notes: shown.map(({ text }) => `${text}.`), settings, expectations };
  }

  private startOf(port: Port): Reason {
    const writer = this.sentences.get(port.writers[0]);
    const text = `No requirement has changed it from its start value.${writer ? ` See ${writer.text}` : ''}`;
    return this.starts.getOrInsertComputed(port, () => ({ name: `start of ${port.signal.name}`, text }));
  }
}

export function benchOf(dfrs: Dfrs, tests: readonly BenchTest[]): Bench {
  const scripting = new Scripting(dfrs);
  const scripts = tests.map((test) => {
    const ports = test.columns.map((column) => scripting.ports.get(column)!);
    const positions = new Map(test.columns.map((column, at) => [column, at]));
    const steps = test.rows.map((_, index) => scripting.stepOf(test, ports, positions, index));
    return { id: test.id, title: bounded(`${test.id}: ${test.title}`), steps };
  });
  return { dfrs, ports: [...scripting.ports.values()], scripts };
}
