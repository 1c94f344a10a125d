// One round of a tick, as equations. The CSP and the timed automata are both made of them.
import { MultiMap } from '../../collections/multimap';
import { claims, MOST_FIRINGS, type Action, type Dfrs, type Rule } from '../model';
import { nameOf } from '../print';
import {
  allOf,
  anyOf,
  apply,
  either,
  literal,
  negation,
  NO,
  variable,
  YES,
  type Binding,
  type Expression,
} from '../../expressions/expression';
import { momentOf, variableOf, type Moment, type Terms } from './terms';

/** What is carried from round to round: its name, its value in the first, and in the next. */
export interface Carried {
  readonly name: string;
  readonly first: Expression;
  readonly next: Expression;
}

interface Write {
  readonly action: Action;
  readonly when: Expression;
  readonly value: Expression;
}

export class Round {
  readonly bindings: Binding[] = [];
  readonly moment: Moment;
  /** By rule. */
  readonly holds: Expression[];
  readonly fires: Expression[] = [];
  /** By stage: nothing fires in an earlier one. */
  readonly turns: Expression[] = [];
  /** By signal: its value after the round. */
  readonly next: Expression[];
  /** Which events are used up, which modes have changed, and how often each rule has fired. */
  readonly carried: Carried[];
  readonly fault: Expression;
  readonly anyFires: Expression;
  private readonly targets: ReadonlySet<number>;
  private readonly names: readonly string[];

  constructor(
    private readonly dfrs: Dfrs,
    private readonly terms: Terms,
  ) {
    const { rules, signals, events, lastStage } = dfrs;
    const moment = (this.moment = momentOf(dfrs));
    const counts = new Map<string, number>();
    this.names = rules.map(nameOf).map((name) => {
      const count = counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!;
      return count > 1 ? `${name} #${count}` : name;
    });
    const used = (event: number): string => `used ${event + 1}`;
    const stepped = (mode: number): string => `stepped ${variableOf(dfrs, mode)}`;
    const raw = { ...moment, occurs: (event: number): Expression => variable(`arises ${event + 1}`) };
    events.forEach((_, event) => {
      const arises = this.local(`arises ${event + 1}`, terms.arises(event, raw));
      this.local(`event ${event + 1}`, allOf([arises, negation(variable(used(event)))]));
    });
    this.holds = rules.map(({ condition, modes }, rule) =>
      this.local(
        `holds ${this.names[rule]}`,
        allOf([terms.condition(condition, moment), ...modes.map((mode) => negation(variable(stepped(mode))))]),
      ),
    );
    const writes = new MultiMap<number, Write>();
    const stages = Map.groupBy(rules.keys(), (rule) => rules[rule].stage);
    let turn = YES;
    for (let stage = 0; stage <= lastStage; stage++) {
      const members = stages.get(stage) ?? [];
      this.turns.push(turn);
      for (const rule of members) for (const write of this.writesOf(rule, turn)) writes.add(write.action.signal, write);
      if (members.length > 0)
        turn = this.local(
          `quiet ${stage + 1}`,
          allOf([turn, negation(anyOf(members.map((rule) => this.fires[rule])))]),
        );
    }
    this.targets = new Set(writes.keys());
    this.anyFires = negation(turn);
    const faults: Expression[] = [];
    this.next = signals.map((_, signal) =>
      writes.has(signal) ? this.written(signal, writes.get(signal)!, faults) : moment.now(signal),
    );
    const loops = rules.map((_, rule) =>
      allOf([this.fires[rule], apply('==', this.count(rule), literal(MOST_FIRINGS))]),
    );
    this.fault = anyOf([...faults, ...loops]);
    const flag = (name: string, raised: Expression): Carried => ({
      name,
      first: NO,
      next: anyOf([variable(name), raised]),
    });
    const users = new MultiMap<number, Expression>();
    rules.forEach((rule, index) => rule.events.forEach((event) => users.add(event, this.fires[index])));
    this.carried = [
      ...events.map((_, event) => flag(used(event), allOf([moment.occurs(event), anyOf(users.get(event) ?? [])]))),
      ...[...new Set(rules.flatMap((rule) => rule.modes))].map((mode) => flag(stepped(mode), this.changes(mode))),
      ...rules.map((_, rule): Carried => {
        const next = either(this.fires[rule], apply('+', this.count(rule), literal(1)), this.count(rule));
        return { name: `fired ${this.names[rule]}`, first: literal(0), next };
      }),
    ];
  }

  changes(signal: number): Expression {
    return this.targets.has(signal) ? apply('!=', this.next[signal], this.moment.now(signal)) : NO;
  }

  /** The variable that says whether a rule which acts as it starts held at the end of the tick before. */
  held(rule: number): string {
    return `held ${this.names[rule]}`;
  }

  private local(name: string, value: Expression): Expression {
    this.bindings.push({ name, value });
    return variable(name);
  }

  /** How often a rule has fired in this tick. */
  count(rule: number): Expression {
    return variable(`fired ${this.names[rule]}`);
  }

  private prevails(winner: number): Expression {
    const fired = this.dfrs.rules[winner].trigger === 'level' ? NO : apply('>', this.count(winner), literal(0));
    return anyOf([this.holds[winner], fired]);
  }

  private writesOf(index: number, turn: Expression): Write[] {
    const { dfrs, terms, moment } = this;
    const rule: Rule = dfrs.rules[index];
    const starts = rule.trigger === 'start';
    const fresh = starts ? [negation(variable(this.held(index))), apply('==', this.count(index), literal(0))] : [];
    const all = allOf([turn, this.holds[index], ...fresh]);
    const acts = all === this.holds[index] ? all : this.local(`acts ${this.names[index]}`, all);
    const writes = rule.actions.map((action): Write => {
      const winners = rule.yieldsTo.filter((winner) => claims(dfrs.rules[winner], action.signal));
      return {
        action,
        when: allOf([acts, ...winners.map((winner) => negation(this.prevails(winner)))]),
        value: terms.operand(action, moment.now),
      };
    });
    const moves = writes.map(({ action, when, value }) =>
      allOf([
        when === acts ? YES : when,
        apply('!=', value, action.kind === 'add' ? literal(0) : moment.now(action.signal)),
      ]),
    );
    const reasons = starts ? YES : anyOf([...rule.events.map(moment.occurs), ...moves]);
    this.fires[index] = this.local(`fires ${this.names[index]}`, allOf([acts, reasons]));
    return writes;
  }

  /** The value of a signal after the round. Adds the faults of its writes. */
  private written(signal: number, writes: readonly Write[], faults: Expression[]): Expression {
    const { min, max } = this.dfrs.signals[signal];
    const [adding, setting] = [true, false].map((adds) =>
      writes.filter(({ action }) => (action.kind === 'add') === adds),
    );
    const anyOfThese = (own: readonly Write[]): Expression => anyOf(own.map(({ when }) => when));
    const amounts = adding.map(({ when, value }) => either(when, value, literal(0)));
    const sum = amounts.length > 0 ? apply('+', this.moment.now(signal), ...amounts) : this.moment.now(signal);
    const next = this.local(
      `next ${variableOf(this.dfrs, signal)}`,
      setting.reduceRight((rest, { when, value }) => either(when, value, rest), sum),
    );
    const alike = new Set(setting.map(({ value }) => JSON.stringify(value))).size === 1;
    const outside = anyOf([apply('<', next, literal(min)), apply('>', next, literal(max))]);
    faults.push(
      ...(alike ? [] : setting.slice(1).map(({ when, value }) => allOf([when, apply('!=', value, next)]))),
      allOf([anyOfThese(adding), anyOfThese(setting)]),
      allOf([anyOfThese(writes.filter(({ action }) => this.terms.mayEscape(action))), outside]),
    );
    return next;
  }
}
