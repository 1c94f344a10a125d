// Proves by induction that no test meets a target.
import { NO_INPUTS } from '../../dfrs/run';
import { startState, step, type State } from '../../dfrs/step';
import { applyVariant, type Target, type Variant } from '../target';
import { HIGH, LOW, negated, type Bit } from './circuit';
import type { Encoding, Frame } from './encoding';
import { isTrueIn, literalsIn, type Invariants } from './invariants';
import type { Solver } from './solver';
import { isSound, symbolicTick, type SymbolicTick } from './tick';
import { differ, type Word } from './words';

/** "Where this literal is true of the model, the variant agrees with it on this part of the state." -1 is always. */
type Agreement = readonly [literal: number, part: number];

export class Induction {
  private readonly first: State;
  /** Any state that a test can be in, and more; and the tick from it. */
  private readonly frame: Frame;
  private readonly inputs: readonly (Word | undefined)[];
  private readonly tick: SymbolicTick;
  private readonly premise: Bit;
  private readonly passes: number;

  constructor(
    private readonly encoding: Encoding,
    private readonly solver: Solver,
    private readonly invariants: Invariants,
  ) {
    const { dfrs, circuit } = encoding;
    const satisfies = (frame: Frame): Bit => {
      const literals = literalsIn(encoding, invariants.predicates, frame);
      return circuit.every(invariants.clauses.map((clause) => circuit.some(clause.map((literal) => literals[literal]))));
    };
    // A variant may need a round more than the model.
    this.passes = invariants.passes + 1;
    this.first = step(dfrs, startState(dfrs), NO_INPUTS).state;
    const earlier = encoding.freeFrame();
    const lead = symbolicTick(encoding, dfrs.rules, earlier, encoding.freeInputs(), invariants.passes);
    const isFirst = circuit.variable();
    this.frame = encoding.chooseFrame(isFirst, encoding.frameOf(this.first), lead.next);
    this.inputs = encoding.freeInputs();
    this.tick = symbolicTick(encoding, dfrs.rules, this.frame, this.inputs, this.passes);
    const reached = circuit.or(isFirst, circuit.and(satisfies(earlier), isSound(encoding, lead)));
    this.premise = circuit.every([reached, satisfies(this.frame), isSound(encoding, this.tick)]);
  }

  /** The target must not be met at tick 0. `closed` is as for a slice. */
  refutes({ rule, variant }: Target, closed: boolean): boolean {
    const { encoding, solver, tick, premise } = this;
    const { circuit, dfrs } = encoding;
    if (!variant) return solver.solve([[premise], [tick.fired[rule]]]) === 'unsat';
    const varied = applyVariant(dfrs, variant);
    const [own, model] = [varied, dfrs].map((each) => step(each, startState(each), NO_INPUTS));
    const other = this.variantTick(variant, this.frame);
    const strays = closed ? [] : tick.trace.map((bit, index) => circuit.xor(bit, other.trace[index]));
    const course = ({ rounds }: typeof own): string => [...new Set(rounds.map(({ values, fired }) => `${values.join()} ${fired.flatMap((index) => varied.rules[index].events).join()}`))].join(';');
    const alike = this.partsOf(own.state).join() === this.partsOf(this.first).join() && (closed || course(own) === course(model));
    if (alike && solver.solve([[premise], [other.fault, other.unsettled, ...this.differences(tick.next, other.next), ...strays]]) === 'unsat') return true;
    return closed && this.staysHidden(variant, own.state);
  }

  private variantTick(variant: Variant, { values, held }: Frame): SymbolicTick {
    const { encoding } = this;
    const frame = { values, held: [...held, encoding.circuit.variable()] };
    return symbolicTick(encoding, applyVariant(encoding.dfrs, variant).rules, frame, this.inputs, this.passes);
  }

  /** The parts of a state are its signals, then its rules' memories. */
  private partsOf({ values, held }: State): number[] {
    return [...values, ...this.encoding.dfrs.rules.map((_, rule) => Number(held.has(rule)))];
  }

  private differences(a: Frame, b: Frame): Bit[] {
    const { circuit } = this.encoding;
    return [...a.values.map((word, signal) => differ(circuit, word, b.values[signal])), ...a.held.map((bit, rule) => circuit.xor(bit, b.held[rule]))];
  }

  /** Looks for conditions under which the hidden state agrees that uphold each other and keep the outputs alike. */
  private staysHidden(variant: Variant, variantFirst: State): boolean {
    const { encoding, solver, frame, tick, premise } = this;
    const { circuit, dfrs } = encoding;
    const { predicates } = this.invariants;
    const free = encoding.freeFrame();
    const visible = (signal: number): boolean => /^(input|output)$/.test(dfrs.signals[signal].role) && encoding.ranges[signal][1] === dfrs.signals[signal].max;
    const copy: Frame = { values: frame.values.map((word, signal) => (visible(signal) ? word : free.values[signal])), held: free.held };
    const other = this.variantTick(variant, copy);
    const [before, after] = [this.differences(frame, copy), this.differences(tick.next, other.next)];
    const [given, next] = [frame, tick.next].map((each) => literalsIn(encoding, predicates, each));
    const [modelParts, variantParts] = [this.first, variantFirst].map((state) => this.partsOf(state));
    const truths = predicates.flatMap((predicate) => (isTrueIn(dfrs, predicate, this.first) ? [true, false] : [false, true]));
    let agreements = before
      .flatMap((bit, part) => (bit === LOW ? [] : [-1, ...truths.keys()].map((literal): Agreement => [literal, part])))
      .filter(([literal, part]) => modelParts[part] === variantParts[part] || truths[literal] === false);
    const shown = circuit.some([
      other.fault,
      other.unsettled,
      ...dfrs.signals.map(({ role }, signal) => (role === 'output' ? encoding.shows(signal, tick.next.values[signal], other.next.values[signal]) : LOW)),
    ]);
    for (;;) {
      const always = new Set(agreements.flatMap(([literal, part]) => (literal < 0 ? [part] : [])));
      const needed = agreements.filter(([literal, part]) => literal < 0 || !always.has(part));
      const breaks = ([literal, part]: Agreement): Bit => circuit.and(next[literal] ?? HIGH, after[part]);
      const answer = solver.solve([[premise], ...needed.map(([literal, part]) => [negated(given[literal] ?? HIGH), negated(before[part])]), [shown, ...needed.map(breaks)]]);
      if (answer !== 'sat' || solver.isHigh(shown)) return answer === 'unsat';
      agreements = agreements.filter(([literal, part]) => !(solver.isHigh(next[literal] ?? HIGH) && solver.isHigh(after[part])));
    }
  }
}
