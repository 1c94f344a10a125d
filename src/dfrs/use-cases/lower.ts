// Use cases as a DFRS. The tester names a step at the input `action`, and if the step is permitted there, the output
// `response` names it in the same tick.
import { MultiMap } from '../../collections/multimap';
import { Namespace } from '../../collections/namespace';
import type { Scalar, Value } from '../../expressions/expression';
import type { Choice, Step } from '../../usecases/model';
import { conditionsOn, type Occurrence, type Way } from '../../usecases/occurrences';
import { filled } from '../../usecases/perform';
import type { Analysed } from '../../usecases/reach';
import { extensionOf, isRange, numbers, valuesOf, type Type } from '../../usecases/types';
import { compare, constant, FALSE, TRUE } from '../conditions';
import { unspecified, type Action, type Condition, type Dfrs, type Event, type Role } from '../model';
import type { Stimulus } from '../run';
import { stagesOf } from '../stages';
import { both, CALCULATION, Circuit, negated, some, sumOf, type Wire, type Wires } from './circuit';

/** What a step is, wherever it occurs. */
interface Effect {
  readonly condition: Condition;
  readonly actions: readonly Action[];
  /** The signals of each input, and of all outputs. */
  readonly inputs: readonly (readonly number[])[];
  readonly outputs: readonly number[];
  /** The definitions that it needs. */
  readonly rules: readonly number[];
}

export interface Cue extends Stimulus {
  /** No other rule can change what the tick shows. */
  readonly rules: readonly number[];
  /** The step of the scenario that it takes, if any. */
  readonly choice?: number;
}

function assign(signal: number, code: number): Action {
  return { kind: 'assign', signal, value: constant(code) };
}

function codesOf(type: Type, value: Value): number[] {
  if (type.kind === 'set') return valuesOf(type.of).map((element) => Number((value as Scalar[]).includes(element)));
  return [type.kind === 'enumeration' ? type.values.indexOf(value as string) : Number(value)];
}

export class LoweredUseCases {
  readonly dfrs: Dfrs;
  private readonly circuit = new Circuit();
  private readonly action: number;
  private readonly starts: readonly Way[];
  private readonly ports = new Map<string, number[]>();
  private readonly variables = new Map<string, { readonly signals: number[]; readonly wire: Wire }>();
  private readonly effects = new Map<Step, Effect>();
  /** By occurrence: the value of `action` that asks for it, and the rules that it needs. */
  private readonly entries = new Map<Occurrence, { readonly code: number; readonly rules: number[] }>();
  /** Can only be 0, so a step that sets it to 1 has a range fault. */
  private escape?: number;

  /** Throws an `InputError` if an expression has too many cases. */
  constructor(useCases: Analysed) {
    const { circuit } = this;
    const { all, starts } = useCases.occurrences;
    const nameOf = ({ id, flow, label }: Step): string =>
      useCases.features.length > 1 ? id : `${flow.useCase.label}#${label}`;
    const steps = [...new Set(all.map(({ step }) => step))];
    this.starts = [...starts.values()].flat();
    const sources = [this.starts, ...all.map(({ ways }) => ways)];
    const requests = requestsOf(sources, all, nameOf);
    const values = ['none', ...new Set(requests.values())];
    const codes = new Map(values.map((value, code) => [value, code]));
    const places = new Namespace();
    const enumeration = (name: string, role: Role, own: readonly string[]): number =>
      circuit.signal(name, role, { kind: 'enumeration', values: own }, own[0]);
    this.action = enumeration('action', 'input', values);
    const response = enumeration('response', 'output', ['none', ...steps.map(nameOf)]);
    const position = enumeration('position', 'variable', [
      'START',
      ...all.map(({ step }) => places.claim(`after ${nameOf(step)}`, '')),
    ]);
    for (const { name, type, start } of useCases.variables.values()) {
      const signals = circuit.port(name, 'variable', type, start);
      this.variables.set(name, { signals, wire: circuit.wireOf(type, signals) });
    }
    for (const step of steps) this.effects.set(step, this.effectOf(step));
    const responses = new Map(steps.map((step, at) => [step, at + 1]));
    const arrivals = new MultiMap<Occurrence, readonly [from: number, way: Way]>();
    sources.forEach((ways, from) => ways.forEach((way) => way.to && arrivals.add(way.to, [from, way])));
    all.forEach((occurrence, at) => {
      const { step } = occurrence;
      const effect = this.effects.get(step)!;
      const code = codes.get(requests.get(occurrence)!)!;
      const first = circuit.rules.length;
      const entries = arrivals.get(occurrence)!;
      const ways = entries.map(([from, way]) =>
        both(
          compare(position, '=', from),
          ...conditionsOn(way).map((own) => circuit.condition(own, (name) => this.variables.get(name)!.wire)),
        ),
      );
      // A step's outputs mean nothing once the next has been taken.
      const stale = new Set(
        entries.flatMap(([from]) => (from > 0 ? this.effects.get(all[from - 1].step)!.outputs : [])),
      );
      const releases = [...stale].flatMap((signal): Action[] =>
        effect.outputs.includes(signal)
          ? []
          : [{ ...assign(signal, unspecified(circuit.signals[signal])), kind: 'release' }],
      );
      const possible = both(some(ways), effect.condition);
      circuit.rules.push({
        id: step.id,
        part: occurrence.within.at(-1)?.text,
        otherwise: false,
        component: `use case ${step.flow.useCase.id}`,
        condition: { kind: 'and', operands: [{ kind: 'event', event: code - 1 }, possible] },
        actions: [assign(position, at + 1), assign(response, responses.get(step)!), ...effect.actions, ...releases],
        trigger: 'event',
        events: [code - 1],
        modes: [],
        yieldsTo: [],
      });
      this.entries.set(occurrence, { code, rules: [...effect.rules, ...this.rulesFrom(first)] });
    });
    const { stages, lastStage } = stagesOf(circuit.rules);
    this.dfrs = {
      tick: { origin: 0, step: 1, decimals: 0 },
      signals: circuit.signals,
      events: values
        .slice(1)
        .map((_, at): Event => ({ kind: 'becomes', condition: compare(this.action, '=', at + 1) })),
      rules: circuit.rules.map((rule, index) => ({ ...rule, stage: stages[index] })),
      lastStage,
      assumptions: [],
      requirements: [
        ...steps.map(({ id, action, inputs, place }) => ({
          id,
          text: filled(
            action,
            inputs.map(({ name }) => name),
          ),
          place,
        })),
        ...(circuit.rules.length > all.length
          ? [{ id: CALCULATION, text: 'What the steps compute.', place: steps[0].place }]
          : []),
      ],
    };
  }

  /** The ticks after tick 0 that play a scenario. */
  play(choices: readonly Choice[]): Cue[] {
    const cues: Cue[] = [];
    let ways = this.starts;
    choices.forEach(({ links, step, inputs: values }, index) => {
      const taken = ({ to, links: own }: Way): boolean =>
        to?.step === step && own.length === links.length && own.every((link, at) => link === links[at]);
      const to = ways.find(taken)!.to!;
      const { code, rules } = this.entries.get(to)!;
      // To ask for the same step again, the action must first go back to none.
      if (cues.at(-1)?.inputs.get(this.action) === code)
        cues.push({ tick: cues.length + 1, inputs: new Map([[this.action, 0]]), rules });
      const inputs = new Map([[this.action, code]]);
      this.effects
        .get(step)!
        .inputs.forEach((signals, input) =>
          codesOf(step.inputs[input].type, values[input]).forEach((value, at) => inputs.set(signals[at], value)),
        );
      cues.push({ tick: cues.length + 1, inputs, rules, choice: index });
      ways = to.ways;
    });
    return cues;
  }

  private rulesFrom(first: number): number[] {
    return Array.from({ length: this.circuit.rules.length - first }, (_, offset) => first + offset);
  }

  /** Steps share the signals of an input or output that has the same name and values. */
  private shared(name: string, role: 'input' | 'output', type: Type, use = 0): number[] {
    const scalar = type.kind === 'set' ? type.of : type;
    const extent =
      scalar?.kind === 'number' && type.kind !== 'set' ? `${scalar.min} ${scalar.max}` : valuesOf(scalar).join();
    const key = `${role} ${name} ${use} ${type.kind} ${extent}`;
    const start =
      role === 'output' ? undefined : type.kind === 'set' ? [] : type.kind === 'number' ? type.min : valuesOf(type)[0];
    return this.ports.getOrInsertComputed(key, () => this.circuit.port(name, role, type, start));
  }

  private effectOf({ inputs, guard, bindings, outputs, updates }: Step): Effect {
    const { circuit } = this;
    const first = circuit.rules.length;
    const signals = inputs.map(({ name, type }) => this.shared(name, 'input', type));
    const locals = new Map(inputs.map(({ name, type }, at) => [name, circuit.wireOf(type, signals[at])]));
    const wires: Wires = (name) => locals.get(name) ?? this.variables.get(name)!.wire;
    const condition = both(
      ...inputs.flatMap((input) => [
        circuit.member(wires(input.name), input.from, wires),
        circuit.condition(input.condition, wires),
      ]),
      guard ? circuit.condition(guard, wires) : TRUE,
    );
    for (const { name, value } of bindings) locals.set(name, circuit.settled(circuit.wire(value, wires)));
    const shown = outputs.map(({ label, type }, at) =>
      this.shared(`${label} shown`, 'output', type, outputs.slice(0, at).filter((own) => own.label === label).length),
    );
    const actions = [
      ...outputs.flatMap(({ value, type }, at) => this.writes(shown[at], type, circuit.wire(value, wires))),
      ...updates.flatMap(({ variable, value }) =>
        this.writes(this.variables.get(variable.name)!.signals, variable.type, circuit.wire(value, wires)),
      ),
    ];
    const escapes = some(
      updates.map(({ variable: { type }, value, mayEscape }) =>
        mayEscape && !isRange(type)
          ? negated(circuit.member(circuit.wire(value, wires), extensionOf(type), wires))
          : FALSE,
      ),
    );
    if (escapes !== FALSE) {
      this.escape ??= circuit.signal('value outside its type', 'variable', numbers(0, 0), 0);
      actions.push({ kind: 'assign', signal: this.escape, value: circuit.bit(escapes) });
    }
    return { condition, actions, inputs: signals, outputs: shown.flat(), rules: this.rulesFrom(first) };
  }

  private writes(signals: readonly number[], type: Type, wire: Wire): Action[] {
    const [signal] = signals;
    const truth = (target: number, condition: Condition): Action => {
      const value = this.circuit.bit(condition);
      return { kind: 'assign', signal: target, value, table: value.terms.length > 0 ? [0, 1] : undefined };
    };
    const codeOf = (value: string): number => Math.max(0, codesOf(type, value)[0]);
    switch (wire.kind) {
      case 'set':
        return valuesOf((type as Type & { kind: 'set' }).of).map((element, at) =>
          truth(signals[at], wire.elements.get(element) ?? FALSE),
        );
      case 'boolean':
        return [truth(signal, wire.condition)];
      case 'number':
        return [{ kind: 'assign', signal, value: wire.sum }];
      case 'symbol':
        return [assign(signal, codeOf(wire.symbol))];
      case 'enumeration':
        return [{ kind: 'assign', signal, value: sumOf(wire.signal), table: wire.values.map(codeOf) }];
    }
  }
}

/** The name of its step, unless a tester could mean two occurrences by that. Then it says for which use case it runs. */
function requestsOf(
  sources: readonly (readonly Way[])[],
  all: readonly Occurrence[],
  nameOf: (step: Step) => string,
): Map<Occurrence, string> {
  const unclear = new Set<Occurrence>();
  for (const ways of sources) {
    const targets = new Set(ways.flatMap(({ to }) => to ?? []));
    for (const rivals of Map.groupBy(targets, ({ step }) => step).values())
      if (rivals.length > 1) for (const rival of rivals) if (rival.within.length > 0) unclear.add(rival);
  }
  const names = new Namespace();
  return new Map(
    all.map((own) => [
      own,
      unclear.has(own) ? names.claim(`${nameOf(own.step)} for ${own.within[0].useCase.label}`, '') : nameOf(own.step),
    ]),
  );
}
