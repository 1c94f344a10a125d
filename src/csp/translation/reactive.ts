// One independent part of a DFRS as processes. A tick is: changes of inputs, `tock`, rounds that show nothing,
// `settled`, and the outputs.
import { drifts, signalsIn } from '../../dfrs/conditions';
import type { Condition, Dfrs } from '../../dfrs/model';
import {
  allOf,
  anyOf,
  apply,
  either,
  literal,
  negation,
  NO,
  variable,
  type Expression,
} from '../../expressions/expression';
import { bind, branch, call, choice, prefix, receive, replicated, STOP } from '../process';
import type { Channel, Definition, Process } from '../process';
import { Clock } from './clock';
import { Round, type Carried } from '../../dfrs/equations/round';
import { Terms, type Moment } from '../../dfrs/equations/terms';
import { Totals } from '../../dfrs/equations/totals';

/** Something that a test should bring about: a rule fires, or with a trigger, that is true in the rule's turn. */
export interface Aim {
  readonly number: number;
  readonly rule: number;
  readonly trigger?: Condition;
  readonly text: string;
}

export interface Ticking {
  readonly tock: Channel;
  readonly settled: Channel;
  /** Ends the outputs. */
  readonly shown: Channel;
  readonly fault: Channel;
  /** The number of an aim that the last tick met. */
  readonly met: Channel;
  /** So many ticks pass in which nothing changes. */
  readonly wait: Channel;
  /** Of an input, choice or output. */
  readonly portOf: (signal: number) => Channel;
}

export class Reactive {
  readonly dfrs: Dfrs;
  readonly terms: Terms;
  readonly clock: Clock;
  readonly inputs: readonly number[];
  /** Those, and the choices that the system makes in a window. */
  readonly free: readonly number[];
  readonly outputs: readonly number[];
  /** The name of the process between two ticks. Its arguments are the signals, which rules held, the jump, and the aims met. */
  readonly resting: string;
  private readonly round: Round;
  private readonly moment: Moment;
  private readonly all: readonly number[];
  private readonly starters: readonly number[];
  /** The signals whose value in the tick before is read. */
  private readonly remembered: readonly number[];

  constructor(
    readonly name: string,
    given: Dfrs,
    readonly aims: readonly Aim[],
  ) {
    const totals = new Totals(given);
    const dfrs = (this.dfrs = totals.dfrs);
    const withRole = (role: string): number[] => this.all.filter((signal) => dfrs.signals[signal].role === role);
    this.all = [...dfrs.signals.keys()];
    [this.inputs, this.outputs] = ['input', 'output'].map(withRole);
    this.free = [...this.inputs, ...withRole('choice')];
    this.terms = new Terms(dfrs);
    this.round = new Round(dfrs, this.terms);
    this.moment = this.round.moment;
    const triggers = aims.flatMap((aim) => aim.trigger ?? []);
    this.clock = new Clock(totals, triggers, this.terms);
    this.starters = dfrs.rules.flatMap(({ trigger }, rule) => (trigger === 'start' ? rule : []));
    this.resting = `${name} RESTING`;
    const past = (condition: Condition): number[] => {
      if (condition.kind === 'was' || condition.kind === 'event') return signalsIn(condition, dfrs);
      return 'operands' in condition
        ? condition.operands.flatMap(past)
        : condition.kind === 'not'
          ? past(condition.operand)
          : [];
    };
    const read = new Set(
      [
        ...dfrs.rules.map((rule) => rule.condition),
        ...dfrs.assumptions.map((own) => own.condition),
        ...triggers,
      ].flatMap(past),
    );
    this.remembered = this.all.filter((signal) => read.has(signal) || drifts(dfrs.signals[signal]));
  }

  definitions(events: Ticking): Definition[] {
    const { name, dfrs, terms } = this;
    const start = (signal: number): Expression => literal(terms.valueOf(signal, dfrs.signals[signal].start));
    const ids = [...new Set(dfrs.rules.map((rule) => rule.id))].join(', ');

    return [
      {
        name,
        parameters: [],
        body: this.beginning(start, start, () => NO, NO),
        comment: `The requirements ${ids}, from tick 0.`,
      },
      this.ready(events),
      this.rounds(events),
      this.rest(events),
    ];
  }

  private names(signals: readonly number[], read = this.moment.now): string[] {
    return signals.map((signal) => (read(signal) as Expression & { kind: 'variable' }).name);
  }

  private get held(): string[] {
    return this.starters.map((rule) => this.round.held(rule));
  }

  /** The first round of a tick, unless an assumption is broken. */
  private beginning(
    now: Moment['now'],
    before: Moment['now'],
    held: (name: string) => Expression,
    calm: Expression,
  ): Process {
    const { terms } = this;
    const moment: Moment = { now, before, occurs: (event) => terms.arises(event, moment) };
    const first = this.round.carried.map((own) => own.first);
    const operands = [
      ...this.all.map(now),
      ...this.remembered.map(before),
      ...this.held.map(held),
      ...first,
      calm,
      literal([]),
    ];
    return branch(
      allOf(this.dfrs.assumptions.map((own) => terms.condition(own.condition, moment))),
      call(`${this.name} ROUND`, operands),
    );
  }

  private readyWith(read: Moment['now'], before = read): Process {
    return call(`${this.name} READY`, [...this.all.map(read), ...this.free.map(before), ...this.held]);
  }

  private ready({ tock, portOf }: Ticking): Definition {
    const { clock, free: inputs } = this;
    const { now } = this.moment;
    const before: Moment['now'] = (signal) => (inputs.includes(signal) ? this.moment.before : now)(signal);
    const kept = (input: number): Expression => apply('==', now(input), before(input));
    const changes = inputs.map((input) => {
      const changed = this.readyWith((signal) => (signal === input ? variable('given value') : now(signal)), before);
      const differs = apply('!=', variable('given value'), now(input));
      return branch(kept(input), prefix([[portOf(input), receive('given value')]], branch(differs, changed)));
    });
    const opening: Moment['now'] = (signal) =>
      inputs.includes(signal) ? now(signal) : clock.opening(signal, { ...this.moment, now: before });
    return {
      name: `${this.name} READY`,
      parameters: [...this.names(this.all), ...this.names(inputs, before), ...this.held],
      body: choice([prefix([tock], this.beginning(opening, before, variable, allOf(inputs.map(kept)))), ...changes]),
      comment: 'Each input, and each choice of the system, may change once, and then the tick runs.',
    };
  }

  private rounds({ fault, settled }: Ticking): Definition {
    const { name, dfrs, round, moment, clock, terms } = this;
    const met = this.aims.map(({ number, rule, trigger }) => {
      const reached = trigger
        ? allOf([round.turns[dfrs.rules[rule].stage], terms.condition(trigger, moment)])
        : round.fires[rule];
      return either(reached, literal([number]), literal([]));
    });
    const moved = anyOf(
      this.all.flatMap((signal) => (dfrs.signals[signal].role === 'timer' ? [] : round.changes(signal))),
    );
    const carried: Pick<Carried, 'name' | 'next'>[] = [
      ...round.carried,
      { name: 'is calm', next: allOf([variable('is calm'), negation(moved)]) },
      { name: 'met before', next: variable('aims met') },
    ];
    const unchanged = [...this.names(this.remembered, moment.before), ...this.held];
    const holding = this.starters.map((rule) => round.holds[rule]);
    const calm = allOf([
      variable('is calm'),
      ...holding.map((holds, at) => apply('==', holds, variable(this.held[at]))),
    ]);
    const rest = call(this.resting, [...this.names(this.all), ...holding, clock.repeats(calm, moment), 'aims met']);
    const again = call(`${name} ROUND`, [...round.next, ...unchanged, ...carried.map((own) => own.next)]);
    const outcome = branch(round.anyFires, again, prefix([settled], rest));
    return {
      name: `${name} ROUND`,
      parameters: [...this.names(this.all), ...unchanged, ...carried.map((own) => own.name)],
      body: bind(
        [...round.bindings, { name: 'aims met', value: apply('union', variable('met before'), ...met) }],
        branch(round.fault, prefix([fault], STOP), outcome),
      ),
      comment: 'Rounds run until one fires nothing. A conflict, a loop or a value out of range is a fault.',
    };
  }

  private rest({ met, wait, portOf, shown }: Ticking): Definition {
    const { clock } = this;
    const { now } = this.moment;
    const jump = variable('quiet ticks');
    const later: Moment['now'] = (signal) => clock.jumped(signal, now, jump);
    return {
      name: this.resting,
      parameters: [...this.names(this.all), ...this.held, 'quiet ticks', 'aims met'],
      body: prefix(
        [...this.outputs.map((signal) => [portOf(signal), now(signal)] as const), shown],
        choice([
          replicated('aim number', variable('aims met'), prefix([[met, variable('aim number')]], STOP)),
          this.readyWith(now),
          ...(this.dfrs.signals.some(drifts)
            ? [branch(apply('>', jump, literal(0)), prefix([[wait, jump]], this.readyWith(later)))]
            : []),
        ]),
      ),
      comment: 'Between ticks. Time may jump to just before the next tick in which a timer matters.',
    };
  }
}
