// A DFRS as timed automata: a controller that samples the inputs and runs the rounds, and one automaton for each timer.
import { timerCeilings } from '../dfrs/ceilings';
import { conditionsOf, drifts } from '../dfrs/conditions';
import { Round } from '../dfrs/equations/round';
import { Terms, type Moment } from '../dfrs/equations/terms';
import { Totals } from '../dfrs/equations/totals';
import { MOST_FIRINGS, type Dfrs } from '../dfrs/model';
import { comparisonsOn, thresholdsOf } from '../dfrs/thresholds';
import { describeDuration, stepOf } from '../dfrs/values';
import { evaluate } from '../expressions/evaluate';
import { allOf, anyOf, apply, either, is, literal, type Expression, type Scalar } from '../expressions/expression';
import type { Automaton, Location, Network, Transition } from './automata';
import { Code } from './code';
import { timerAutomaton } from './timers';

function block(head: string, statements: readonly string[]): string {
  return `${head} {\n${statements.map((statement) => statement.replace(/^/gm, '  ')).join('\n')}\n}`;
}

class Translation {
  private readonly code = new Code();
  private readonly totals: Totals;
  private readonly dfrs: Dfrs;
  private readonly terms: Terms;
  private readonly round: Round;
  private readonly all: readonly number[];
  /** By timer that meets only constants, and so can have a clock. Any other is a counter. */
  private readonly thresholds = new Map<number, number[]>();
  /** The lists of values from which inputs and choices are selected. */
  private readonly tables: string[] = [];

  constructor(given: Dfrs) {
    this.totals = new Totals(given);
    const dfrs = (this.dfrs = this.totals.dfrs);
    this.terms = new Terms(dfrs);
    this.round = new Round(dfrs, this.terms);
    this.all = [...dfrs.signals.keys()];
    // The document's own names come first, so that they stay as they are.
    for (const signal of this.all) this.now(signal);
    const comparisons = comparisonsOn(conditionsOf(dfrs), dfrs);
    for (const timer of this.withRole('timer')) {
      const own = comparisons.get(timer) ?? [];
      if (own.every(({ terms }) => terms.length === 1)) this.thresholds.set(timer, thresholdsOf(own));
    }
  }

  network(): Network {
    const automata = [this.controller(), ...[...this.thresholds.keys()].map((timer, turn) => this.timer(timer, turn))];
    const functions = [this.beginTick(), this.isAssumed(), this.runRound(), this.endTick()];
    const variables = this.variables();
    const { symbols } = this.code;
    const channels = Math.max(1, this.thresholds.size);
    const declarations = [
      `// Written by nat2test. One unit of time is ${describeDuration(stepOf(this.dfrs.tick))}, and a number counts the steps of its signal.`,
      'typedef int[-2147483647, 2147483647] wide;',
      [...symbols.map((symbol, value) => `const int ${symbol} = ${value};`), ...this.tables].join('\n'),
      variables.join('\n'),
      `clock tick;\nchan sample[${channels}], follow[${channels}];\nint[0, ${channels}] turn = 0;\nbool busy = true;\nbool faulty = false;`,
      ...functions,
    ];
    return { declarations: `${declarations.filter(Boolean).join('\n\n')}\n`, automata, queries: this.queries() };
  }

  private withRole(role: string): number[] {
    return this.all.filter((signal) => this.dfrs.signals[signal].role === role);
  }

  private now(signal: number): string {
    return this.code.of(this.round.moment.now(signal));
  }

  private before(signal: number): string {
    return this.code.of(this.round.moment.before(signal));
  }

  private clockOf(timer: number): string {
    return this.code.name(`${this.now(timer)} clock`);
  }

  private startOf(signal: number): string {
    return this.code.value(this.terms.valueOf(signal, this.dfrs.signals[signal].start));
  }

  private typeOf(signal: number): string {
    const own = this.dfrs.signals[signal];
    if (own.type.kind === 'enumeration') return typeof this.terms.valueOf(signal, 0) === 'boolean' ? 'bool' : 'int';
    return drifts(own) ? 'wide' : `int[${this.code.value(own.min)}, ${this.code.value(own.max + 1)}]`;
  }

  private get starters(): number[] {
    return this.dfrs.rules.flatMap(({ trigger }, rule) => (trigger === 'start' ? rule : []));
  }

  private variables(): string[] {
    const { code, round } = this;
    return [
      ...this.all.map(
        (signal) =>
          `${this.typeOf(signal)} ${this.now(signal)} = ${this.startOf(signal)}, ${this.before(signal)} = ${this.startOf(signal)};`,
      ),
      ...[...this.thresholds.keys()].map((timer) => `clock ${this.clockOf(timer)};`),
      ...this.starters.map((rule) => `bool ${code.name(round.held(rule))} = false;`),
      ...round.carried.map(
        ({ name, first }) =>
          `${is(first, false) ? 'bool' : `int[0, ${MOST_FIRINGS}]`} ${code.name(name)} = ${code.of(first)};`,
      ),
    ];
  }

  /** Any value of an input or choice. */
  private selection(signal: number): { select: string; assignment: string } {
    const { type, min, max } = this.dfrs.signals[signal];
    const select = `pick : int[${min}, ${max}]`;
    if (type.kind === 'number') return { select, assignment: `${this.now(signal)} = pick` };
    const table = this.code.name(`${this.now(signal)} values`);
    const values = (evaluate(this.terms.typeOf(signal)) as Scalar[]).map((value) => this.code.value(value));
    this.tables.push(`const ${this.typeOf(signal)} ${table}[${values.length}] = {${values.join(', ')}};`);
    return { select, assignment: `${this.now(signal)} = ${table}[pick]` };
  }

  private runs(timer: number): Expression | undefined {
    const { runsWhile } = this.dfrs.signals[timer];
    return runsWhile && this.terms.condition(runsWhile, { ...this.round.moment, now: this.round.moment.before });
  }

  private timer(timer: number, turn: number): Automaton {
    const { code } = this;
    const runs = this.runs(timer);
    const wait = this.dfrs.rules.find(
      (rule) => rule.wait?.timer === timer && rule.wait.waiting !== undefined && rule.wait.latest > 0,
    )?.wait;
    return timerAutomaton({
      name: code.name(`Timer ${this.now(timer)}`),
      turn,
      clock: this.clockOf(timer),
      reading: this.now(timer),
      thresholds: this.thresholds.get(timer)!.map((threshold) => Number(code.value(threshold))),
      runs: runs && code.of(runs, true),
      wait: wait && {
        latest: wait.latest,
        open: this.now(wait.waiting!),
        choice: wait.choice === undefined ? undefined : this.selection(wait.choice),
      },
    });
  }

  private controller(): Automaton {
    const count = this.thresholds.size;
    const committed = (name: string): Location => ({ name, committed: true });
    const inputs = this.withRole('input').map((input) => ({
      name: this.code.name(`Read ${this.now(input)}`),
      ...this.selection(input),
    }));
    const reading = [...inputs.map(({ name }) => name), 'Checking'];
    const inTurn = (from: string, channel: string, to: string): Transition[] => [
      { from, to: from, guard: `turn < ${count}`, synchronisation: `${channel}[turn]!`, assignment: 'turn++' },
      { from, to, guard: `turn == ${count}`, assignment: 'turn = 0' },
    ];
    return {
      name: 'Controller',
      locations: [
        ...['Rounds', 'Following', 'Settled'].map(committed),
        { name: 'Resting', invariant: 'tick <= 1' },
        ...['Sampling', ...reading, 'Fault'].map(committed),
      ],
      transitions: [
        { from: 'Rounds', to: 'Rounds', guard: 'busy', assignment: 'run_round()' },
        { from: 'Rounds', to: 'Fault', guard: 'faulty' },
        { from: 'Rounds', to: 'Following', guard: '!busy && !faulty' },
        ...inTurn('Following', 'follow', 'Settled'),
        { from: 'Settled', to: 'Resting', assignment: 'end_tick()' },
        { from: 'Resting', to: 'Sampling', guard: 'tick == 1', assignment: 'tick = 0, begin_tick()' },
        ...inTurn('Sampling', 'sample', reading[0]),
        ...inputs.map(({ name, ...selection }, at) => ({ from: name, to: reading[at + 1], ...selection })),
        { from: 'Checking', to: 'Rounds', guard: 'is_assumed()' },
        ...(this.dfrs.assumptions.length > 0 ? [{ from: 'Checking', to: reading[0], guard: '!is_assumed()' }] : []),
      ],
    };
  }

  private beginTick(): string {
    const { before } = this.round.moment;
    const ceilings = timerCeilings(this.dfrs, () => Infinity);
    const counted = (timer: number): Expression => {
      const next = apply('+', before(timer), literal(1));
      const running = ceilings[timer] === Infinity ? next : apply('min', next, literal(ceilings[timer]));
      return either(this.runs(timer) ?? literal(true), running, literal(0));
    };
    const statements = this.all.flatMap((signal) => {
      const counts = this.dfrs.signals[signal].role === 'timer' && !this.thresholds.has(signal);
      const value = counts ? counted(signal) : this.totals.opening(signal, this.terms, before);
      return value ? `${this.now(signal)} = ${this.code.of(value)};` : [];
    });
    return block('void begin_tick()', [...statements, 'busy = true;']);
  }

  private isAssumed(): string {
    const { terms } = this;
    const moment: Moment = { ...this.round.moment, occurs: (event) => terms.arises(event, moment) };
    const assumed = allOf(this.dfrs.assumptions.map(({ condition }) => terms.condition(condition, moment)));
    return block('bool is_assumed()', [`return ${this.code.of(assumed)};`]);
  }

  /** What is carried to the next round reads the signals, so it is written before them. */
  private runRound(): string {
    const { code, round } = this;
    const written = this.all.filter((signal) => !is(round.changes(signal), false));
    const types = new Map(
      written.map((signal) => [code.of(round.next[signal]), this.typeOf(signal) === 'bool' ? 'bool' : 'wide']),
    );
    const firing = [
      ...round.carried.map(({ name, next }) => `${code.name(name)} = ${code.of(next)};`),
      ...written.map((signal) => `${this.now(signal)} = ${code.of(round.next[signal])};`),
    ];
    const settling = this.starters.map((rule) => `${code.name(round.held(rule))} = ${code.of(round.holds[rule])};`);
    return block('void run_round()', [
      ...round.bindings.map(
        ({ name, value }) => `${types.get(code.name(name)) ?? 'bool'} ${code.name(name)} = ${code.of(value)};`,
      ),
      `faulty = ${code.of(round.fault)};`,
      `busy = !faulty && ${code.of(round.anyFires, true)};`,
      block('if (busy)', firing),
      ...(settling.length > 0 ? [block('else', settling)] : []),
    ]);
  }

  private endTick(): string {
    const { code } = this;
    return block('void end_tick()', [
      ...this.withRole('choice').map((choice) => `${this.now(choice)} = ${this.startOf(choice)};`),
      ...this.all.map((signal) => `${this.before(signal)} = ${this.now(signal)};`),
      ...this.round.carried.map(({ name, first }) => `${code.name(name)} = ${code.of(first)};`),
    ]);
  }

  private queries(): Network['queries'] {
    const { rules, requirements } = this.dfrs;
    const heads = Map.groupBy(
      [...rules.keys()].filter((rule) => !rules[rule].serves),
      (rule) => rules[rule].id,
    );
    const reachable = requirements.flatMap(({ id, text }) => {
      const fired = anyOf((heads.get(id) ?? []).map((rule) => apply('>', this.round.count(rule), literal(0))));
      return heads.has(id)
        ? { formula: `E<> Controller.Settled && ${this.code.of(fired, true)}`, comment: `${id} can fire: ${text}` }
        : [];
    });
    return [
      { formula: 'A[] not deadlock', comment: 'No tick has a conflict, a loop or a value out of range.' },
      ...reachable,
    ];
  }
}

/** Throws an `InputError` if UPPAAL cannot hold the model. */
export function automataOf(dfrs: Dfrs): Network {
  return new Translation(dfrs).network();
}
