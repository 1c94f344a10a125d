// Works a formula back to what a tester controls: the inputs of the next tick, and the state that it starts from.
import type { Inputs } from '../dfrs/step';
import { Box, type Interval } from './box';
import { cases } from './cases';
import {
  allOf,
  formulaOf,
  grows,
  isPast,
  NEVER,
  nowSlot,
  pastSlot,
  resultOf,
  signalAt,
  within,
  type Formula,
} from './formula';
import type { Machine } from './machine';
import type { Routes } from './routes';
import type { Write } from './structure';

const MOST_ALTERNATIVES = 300;

export class Regression {
  /** Adds chance to the order of alternatives and the choice of values. Absent, the plainest come first. */
  random?: () => number;

  constructor(
    private readonly machine: Machine,
    private readonly routes: Routes,
  ) {}

  /** The ways to make a formula true in a tick to come. Their past slots say what must be so before that tick. */
  ways(formula: Formula): Generator<Box> {
    return this.search(formula, new Box((slot) => this.rangeOf(signalAt(slot))));
  }

  /** Changes of input that make a formula true in the very next tick. */
  inputsFor(formula: Formula): Inputs | undefined {
    const { machine } = this;
    const { signals } = machine.program.structure.dfrs;
    const present = new Box((slot) => {
      const signal = signalAt(slot);
      if (!isPast(slot) && !signals[signal].rate) return this.rangeOf(signal);
      const value = machine.read(signal) + (isPast(slot) ? 0 : machine.slopeOf(signal));
      return [value, value];
    });
    for (const box of this.search(formula, present)) {
      const inputs = this.choose(box);
      if (inputs) return inputs;
    }
    return undefined;
  }

  /** Fixes the inputs of a box, moving as few as it can and those as little as it can. */
  choose(start: Box): Inputs | undefined {
    const { machine } = this;
    const { signals } = machine.program.structure.dfrs;
    const distance = (signal: number): number =>
      Math.abs(this.nearest(signal, start.at(nowSlot(signal))) - machine.read(signal));
    const inputs = start.slots
      .filter((slot) => !isPast(slot) && signals[signalAt(slot)].role === 'input')
      .map(signalAt);
    const changes = new Map<number, number>();
    let box = start;
    for (const input of inputs.sort((a, b) => Math.sign(distance(a)) - Math.sign(distance(b)))) {
      const [low, high] = box.at(nowSlot(input));
      const tries = [this.nearest(input, [low, high]), low, high, low + 1, high - 1];
      if (this.random && this.random() < 0.3) tries.unshift(tries[this.random() < 0.5 ? 1 : 2]);
      const linked = low < high && box.isLinked(nowSlot(input));
      let narrowed = box;
      const value = tries.find((candidate) =>
        (narrowed = linked ? box.copy() : box).add(within(nowSlot(input), candidate)),
      );
      if (value === undefined) return undefined;
      box = narrowed;
      if (value !== machine.read(input)) changes.set(input, value);
    }
    return changes;
  }

  /** A guess at how many steps it takes to make a formula true. */
  cost(formula: Formula): number {
    if (formula.kind !== 'bounds') {
      let cost = formula.kind === 'all' ? 0 : 1000;
      for (const part of formula.parts)
        cost = formula.kind === 'all' ? cost + this.cost(part) : Math.min(cost, this.cost(part));
      return cost;
    }
    const { machine } = this;
    const { signals } = machine.program.structure.dfrs;
    let sum = 0;
    let effort = 4;
    for (const { signal: slot, factor } of formula.terms) {
      const { role } = signals[signalAt(slot)];
      sum += factor * (machine.read(signalAt(slot)) + Number(role === 'timer' && !isPast(slot)));
      if (role === 'input') effort = Math.min(effort, isPast(slot) ? 1 : 0.5);
      else if (role === 'timer' && sum < formula.low) effort = Math.min(effort, 1);
    }
    return sum >= formula.low && sum <= formula.high ? 0 : effort;
  }

  /** The model makes no choice: it waits. */
  private rangeOf(signal: number): Interval {
    const { role, min, max } = this.machine.program.structure.dfrs.signals[signal];
    return role === 'choice' ? [0, 0] : [min, max];
  }

  private nearest(signal: number, [low, high]: Interval): number {
    return Math.min(high, Math.max(low, this.machine.read(signal)));
  }

  private search(formula: Formula, box: Box): Generator<Box> {
    return cases(formula, box, {
      budget: { left: MOST_ALTERNATIVES },
      cost: (part) => this.cost(part) + (this.random ? this.random() * 6 : 0),
      explain: (own, explained) => this.explain(own, explained),
    });
  }

  /** Says how a signal that is no input comes by its value: it keeps the one it had, or a rule writes it in this tick. */
  private explain(box: Box, explained: readonly number[]): [number, Formula] | undefined {
    const { structure } = this.machine.program;
    const { dfrs } = structure;
    for (const slot of box.slots) {
      const signal = signalAt(slot);
      if (isPast(slot) || explained.includes(signal)) continue;
      const { role, runsWhile } = dfrs.signals[signal];
      if (role === 'input' || role === 'accumulator') continue;
      const [low, high] = box.at(slot);
      const stays = grows(signal, Number(role === 'timer'));
      if (runsWhile) {
        const ran = (truth: boolean): Formula => formulaOf(runsWhile, dfrs, { truth, past: true });
        return [signal, { kind: 'any', parts: [allOf([stays, ran(true)]), allOf([within(slot, 0), ran(false)])] }];
      }
      const definition = structure.isDefinition(signal);
      const [from, to] = box.at(pastSlot(signal));
      const mustMove = role === 'timer' ? high === 0 : to < low || from > high || box.isLinked(pastSlot(signal));
      if (!definition && !mustMove && !(this.random && this.random() < 0.25)) return [signal, stays];
      const writes = structure.writesOf(signal);
      const leaves = ({ action }: Write): boolean =>
        action.value.terms.length > 0 || action.value.constant < low || action.value.constant > high;
      const mayArrive = (write: Write): boolean =>
        write.action.kind !== 'assign' || write.action.value.terms.length > 0 || !leaves(write);
      const written: Formula = {
        kind: 'any',
        parts: writes
          .filter(mayArrive)
          .map(({ rule, action }) => allOf([this.routes.firingOf(rule), resultOf(action, { slot })])),
      };
      const kept = definition
        ? allOf([stays, ...writes.filter(leaves).map(({ rule }) => this.routes.avoiding(rule))])
        : stays;
      const value = this.machine.read(signal);
      const parts =
        value >= low && value <= high ? [kept, written] : [written, role === 'timer' && high === 0 ? NEVER : kept];
      return [signal, { kind: 'any', parts, ordered: true }];
    }
    return undefined;
  }
}
