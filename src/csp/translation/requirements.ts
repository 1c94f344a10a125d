// Timed requirements in CSP: a process for each independent part, and a purpose for each aim.
import { DisjointSets } from '../../collections/disjoint-sets';
import { ascending } from '../../collections/ascending';
import { conditionsOf, signalsIn } from '../../dfrs/conditions';
import { variableOf } from '../../dfrs/equations/terms';
import type { Dfrs } from '../../dfrs/model';
import { Projection } from '../../dfrs/projection';
import { comparisonsOn, thresholdsOf } from '../../dfrs/thresholds';
import { describeDuration, stepOf } from '../../dfrs/values';
import { allOf, apply, literal, range, variable } from '../../expressions/expression';
import { classesOf } from '../../search/classes';
import { Structure } from '../../search/structure';
import { anyEvent, branch, call, channel, choice, parallel, prefix, receive, replicated, STOP } from '../process';
import type { Assertion, Channel, Definition, Script } from '../process';
import { Reactive, type Aim, type Ticking } from './reactive';

export interface Part {
  readonly projection: Projection;
  readonly process: Reactive;
  readonly events: Ticking;
  readonly definitions: readonly Definition[];
  /** Its counterexamples meet one of the aims, and change at most so many inputs in a tick. */
  assertion(aims: readonly number[], changes: number): Assertion;
}

/** Rules are in one part if one writes what another reads or writes, or can use up its event. An assumption joins its signals. */
function projectionsOf(dfrs: Dfrs, aims: readonly Aim[]): Projection[] {
  const { reads, writers, listeners, groupOf, assumptionsOn } = new Structure(dfrs);
  const sets = new DisjointSets();
  const assumed = dfrs.assumptions.map(({ condition }) => signalsIn(condition, dfrs));
  const ofAssumption = (index: number): number => dfrs.rules.length + index;
  const joinAll = (node: number, signals: readonly number[]): void => {
    for (const signal of signals)
      for (const other of [
        ...writers[signal].slice(0, 1).map((rule) => groupOf[rule]),
        ...assumptionsOn[signal].map(ofAssumption),
      ])
        sets.join(node, other);
  };
  reads.forEach((signals, rule) => joinAll(groupOf[rule], signals));
  assumed.forEach((signals, index) => joinAll(ofAssumption(index), signals));
  for (const rules of listeners) for (const rule of rules) sets.join(groupOf[rules[0]], groupOf[rule]);
  const assumptions = Map.groupBy(assumed.keys(), (index) => sets.find(ofAssumption(index)));
  const watched = Map.groupBy(aims, ({ rule }) => sets.find(groupOf[rule]));
  return [...Map.groupBy(dfrs.rules.keys(), (rule) => sets.find(groupOf[rule]))].map(([part, rules]) => {
    const extra = (watched.get(part) ?? []).flatMap(({ trigger }) => (trigger ? signalsIn(trigger, dfrs) : []));
    return new Projection(dfrs, rules, assumptions.get(part) ?? [], extra);
  });
}

/** By input: its start, and the values on both sides of each constant that it meets. Its ends move an average fastest. */
function samplesOf({ dfrs, aims, inputs }: Reactive): Map<number, number[]> {
  const triggers = aims.flatMap((aim) => aim.trigger ?? []);
  const comparisons = comparisonsOn([...conditionsOf(dfrs), ...triggers], dfrs);
  const totalled = new Set(dfrs.signals.flatMap(({ rate }) => rate?.terms.map((term) => term.signal) ?? []));
  const classes = classesOf(dfrs, triggers).inputs;
  return new Map(
    inputs.map((input) => {
      const { min, max, start } = dfrs.signals[input];
      const edges = thresholdsOf(comparisons.get(input) ?? []).flatMap((edge) => [edge - 1, edge]);
      return [
        input,
        ascending(
          [start, ...edges, ...(totalled.has(input) ? [min, max] : []), ...classes.get(input)!].filter(
            (value) => value >= min && value <= max,
          ),
        ),
      ];
    }),
  );
}

/** The tester: it has the system answer late, moves inputs in a fixed order, lets time pass, and accepts once a tick has met one of its aims. */
function purposeOf(process: Reactive, events: Ticking, accept: Channel): Definition[] {
  const { name, terms, outputs } = process;
  const [wanted, left, next] = ['wanted aims', 'changes left', 'next input'].map(variable);
  const given = ['wanted aims', 'most changes'];
  const move = call(`${name} MOVE`, [...given, 'most changes', literal(0)]);
  const changes = [...samplesOf(process)].map(([input, codes], at) => {
    const onward = call(`${name} MOVE`, [...given, apply('-', left, literal(1)), literal(at + 1)]);
    const change = prefix([[events.portOf(input), variable('given value')]], onward);
    const values = literal(codes.map((code) => terms.valueOf(input, code)));
    return branch(
      allOf([apply('>', left, literal(0)), apply('<=', next, literal(at))]),
      replicated('given value', values, change),
    );
  });
  const watch = call(`${name} PURPOSE`, given);
  const accepting = branch(apply('member', variable('aim number'), wanted), prefix([accept], STOP));
  const decide = [
    prefix([[events.met, receive('aim number')]], accepting),
    move,
    prefix([[events.wait, receive('quiet ticks')]], move),
  ];
  return [
    {
      name: `${name} PURPOSE`,
      parameters: given,
      body: choice([
        anyEvent({ members: [events.settled, ...outputs.map(events.portOf), events.fault] }, watch),
        prefix([events.shown], choice(decide)),
      ]),
      comment: 'A tester who tries the values at the thresholds, and accepts once a tick has met one of the aims.',
    },
    {
      name: `${name} MOVE`,
      parameters: [...given, 'changes left', 'next input'],
      body: choice([prefix([events.tock], watch), ...changes]),
    },
  ];
}

/** The parts share nothing but inputs and time, so each is checked alone. */
export function partsOf(dfrs: Dfrs, aims: readonly Aim[]): Part[] {
  const [tock, settled, shown, fault, accept] = ['tock', 'settled', 'shown', 'fault', 'accept'].map((name) =>
    channel(name),
  );
  const met = channel('met', range(1, aims.length));
  const byRule = Map.groupBy(aims, (aim) => aim.rule);
  const ports = new Map<number, Channel>();
  return projectionsOf(dfrs, aims).map((projection, index, all): Part => {
    const own = projection.rules.flatMap((rule, at) =>
      (byRule.get(rule) ?? []).map((aim) => ({
        ...aim,
        rule: at,
        trigger: aim.trigger && projection.condition(aim.trigger),
      })),
    );
    const suffix = all.length > 1 ? String(index + 1) : '';
    const process = new Reactive(all.length > 1 ? `PART${suffix}` : 'SYSTEM', projection.dfrs, own);
    const portOf = (signal: number): Channel => {
      const [whole, { role }] = [projection.signals[signal], projection.dfrs.signals[signal]];
      return ports.getOrInsertComputed(whole, () =>
        channel(`${role} ${variableOf(projection.dfrs, signal)}`, process.terms.typeOf(signal)),
      );
    };
    const events = {
      tock,
      settled,
      shown,
      fault,
      met,
      wait: channel(`wait${suffix}`, range(1, process.clock.longest)),
      portOf,
    };
    const shared = {
      name: `Shared${suffix}`,
      members: [tock, settled, shown, fault, met, events.wait, ...[...process.free, ...process.outputs].map(portOf)],
    };
    const specification = call(process.name);
    return {
      projection,
      process,
      events,
      definitions: [...process.definitions(events), ...purposeOf(process, events, accept)],
      assertion: (wanted, changes) => ({
        specification,
        implementation: parallel(
          specification,
          shared,
          call(`${process.name} PURPOSE`, [literal(wanted), literal(changes)]),
        ),
      }),
    };
  });
}

export function scriptOf(dfrs: Dfrs, parts: readonly Part[]): Script {
  const comment = `Timed requirements as CSP, written by nat2test. A tock is ${describeDuration(stepOf(dfrs.tick))}, and a number counts the steps
    of its signal. An assertion fails if its aim can be met, and its counterexample is then a test.`;
  const assertions = parts.flatMap((part) =>
    part.process.aims.map(({ number, text }) => ({
      ...part.assertion([number], part.process.inputs.length),
      comment: text,
    })),
  );
  return { comment, definitions: parts.flatMap((part) => part.definitions), assertions };
}
