// A model's states and conditions in a circuit.
import { timerCeilings } from '../../dfrs/ceilings';
import { interval, structureOf, timersIn } from '../../dfrs/conditions';
import { LAST_TICK, unspecified, type Comparison, type Condition, type Dfrs, type Term } from '../../dfrs/model';
import type { State } from '../../dfrs/step';
import { Circuit, HIGH, LOW, negated, type Bit } from './circuit';
import { atLeast, between, chooseWord, constantWord, differ, fitted, freeWord, sum, valueOf, type Word } from './words';

/** Words by signal, all in the format of `Encoding.ranges`. `held` is by rule, and low where it is missing. */
export interface Frame {
  readonly values: readonly Word[];
  readonly held: readonly Bit[];
}

/** What a condition is judged on. */
export interface Instant {
  readonly now: readonly Word[];
  readonly before: readonly Word[];
  /** By event; low where it is missing. */
  readonly used: readonly Bit[];
}

/** A timer that is compared with another has no last threshold. It stops counting at this many times its highest one. */
const HEADROOM = 8;

export class Encoding {
  readonly circuit = new Circuit();
  /** By signal. A timer stops at a value beyond every threshold, and an output has room for `unspecified` if it needs it. */
  readonly ranges: readonly (readonly [number, number])[];
  private readonly unknowns = new Map<string, Bit>();

  /** `triggers` are the conditions beside the model's own that it will be asked about. */
  constructor(
    readonly dfrs: Dfrs,
    triggers: readonly Condition[] = [],
  ) {
    const { signals, rules } = dfrs;
    const ceilings = timerCeilings(dfrs, (reading) => HEADROOM * reading, triggers);
    // The timers that goals add run for as long as the document's own.
    const longest = Math.max(1, ...ceilings.filter((_, signal) => signals[signal].runsWhile));
    const released = new Set(
      rules.flatMap((rule) => rule.actions.flatMap((action) => (action.kind === 'release' ? [action.signal] : []))),
    );
    this.ranges = signals.map((signal, index) => {
      if (signal.role === 'timer') return [0, signal.runsWhile ? longest : ceilings[index]];
      return [signal.min, released.has(index) ? unspecified(signal) : Math.max(signal.max, signal.start)];
    });
  }

  fit(signal: number, word: Word): Word {
    return fitted(this.circuit, word, ...this.ranges[signal]);
  }

  constant(signal: number, value: number): Word {
    return this.fit(signal, constantWord(Math.min(value, this.ranges[signal][1])));
  }

  /** Any value of a signal. What would lie beyond its range counts as the least value, so nothing need be asserted. */
  free(signal: number): Word {
    const word = freeWord(this.circuit, ...this.ranges[signal]);
    return chooseWord(
      this.circuit,
      between(this.circuit, word, ...this.ranges[signal]),
      word,
      this.constant(signal, word.offset),
    );
  }

  freeFrame(): Frame {
    const { signals, rules } = this.dfrs;
    return {
      values: signals.map((_, signal) => this.free(signal)),
      held: rules.map((rule) => (rule.trigger === 'start' ? this.circuit.variable() : LOW)),
    };
  }

  frameOf({ values, held }: State): Frame {
    return {
      values: values.map((value, signal) => this.constant(signal, value)),
      held: this.dfrs.rules.map((_, rule) => (held.has(rule) ? HIGH : LOW)),
    };
  }

  /** The state that a frame stands for in a solution, at a tick late enough for all of its timers. */
  stateOf({ values, held }: Frame, isHigh: (bit: Bit) => boolean): State {
    return {
      tick: LAST_TICK,
      values: values.map((word) => valueOf(word, isHigh)),
      held: new Set(held.flatMap((bit, rule) => (isHigh(bit) ? [rule] : []))),
    };
  }

  /** Fresh values for the inputs and choices; the other signals have none. An accumulator may be anything as a tick opens. */
  freeInputs(): (Word | undefined)[] {
    return this.dfrs.signals.map(({ role }, signal) =>
      role === 'input' || role === 'choice' || role === 'accumulator' ? this.free(signal) : undefined,
    );
  }

  chooseFrame(test: Bit, then: Frame, otherwise: Frame): Frame {
    return {
      values: then.values.map((word, signal) => chooseWord(this.circuit, test, word, otherwise.values[signal])),
      held: then.held.map((bit, rule) => this.circuit.choose(test, bit, otherwise.held[rule] ?? LOW)),
    };
  }

  /** A timer after some more ticks. */
  later(timer: number, word: Word, ticks: Word): Word {
    const grown = sum(this.circuit, [
      [1, word],
      [1, ticks],
    ]);
    return chooseWord(
      this.circuit,
      between(this.circuit, grown, ...this.ranges[timer]),
      this.fit(timer, grown),
      this.constant(timer, Infinity),
    );
  }

  total(terms: readonly Term[], values: readonly Word[], constant = 0): Word {
    return sum(
      this.circuit,
      terms.map(({ signal, factor }) => [factor, values[signal]]),
      constant,
    );
  }

  /** Of a condition with no event and no `was`. */
  truthOf(condition: Condition, values: readonly Word[]): Bit {
    return this.truth(condition, { now: values, before: values, used: [] });
  }

  truth(condition: Condition, instant: Instant): Bit {
    const { circuit } = this;
    switch (condition.kind) {
      case 'comparison': {
        const summed =
          condition.terms.length > 1 && condition.terms.some(({ signal }) => this.dfrs.signals[signal].rate);
        if (summed) return this.unknown(condition, instant.now);
        const inside = between(circuit, this.total(condition.terms, instant.now), ...interval(condition));
        return this.unlessStopped(condition, instant.now, condition.relation === '!=' ? negated(inside) : inside);
      }
      case 'and':
        return circuit.every(condition.operands.map((operand) => this.truth(operand, instant)));
      case 'or':
        return circuit.some(condition.operands.map((operand) => this.truth(operand, instant)));
      case 'not':
        return negated(this.truth(condition.operand, instant));
      case 'was':
        return this.truthOf(condition.operand, instant.before);
      case 'event':
        return this.occurs(condition.event, instant);
    }
  }

  /** Once one of two timers has stopped counting, a comparison between them may come out either way. */
  private unlessStopped(comparison: Comparison, values: readonly Word[], truth: Bit): Bit {
    const { circuit } = this;
    const timers = timersIn(comparison, this.dfrs);
    if (timers.length < 2) return truth;
    const stopped = circuit.some(timers.map((timer) => atLeast(circuit, values[timer], this.ranges[timer][1])));
    return circuit.choose(stopped, this.unknown(comparison, values), truth);
  }

  /** True or false as the solver likes, but the same for the same words. */
  private unknown(comparison: Comparison, values: readonly Word[]): Bit {
    const key = `${structureOf(comparison)} ${comparison.terms.map(({ signal }) => values[signal].bits.join()).join(' ')}`;
    return this.unknowns.getOrInsertComputed(key, () => this.circuit.variable());
  }

  occurs(index: number, { now, before, used }: Instant): Bit {
    const { circuit } = this;
    const event = this.dfrs.events[index];
    const arises =
      event.kind === 'changes'
        ? differ(circuit, now[event.signal], before[event.signal])
        : event.kind === 'composite'
          ? this.truth(event.condition, { now, before, used: [] })
          : circuit.and(this.truthOf(event.condition, now), negated(this.truthOf(event.condition, before)));
    return circuit.and(arises, negated(used[index] ?? LOW));
  }

  /** A bench could tell the second value of an output from the first. */
  shows(output: number, model: Word, variant: Word): Bit {
    const free = unspecified(this.dfrs.signals[output]);
    return this.circuit.and(differ(this.circuit, model, variant), negated(between(this.circuit, model, free, free)));
  }
}
