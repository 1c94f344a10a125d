// Facts that hold after every tick of every test. They are guessed from sample states as clauses of one or two of the
// document's own comparisons, and those that one tick can break are dropped until the rest uphold each other (Houdini).
import { ascending } from '../../collections/ascending';
import { compare, comparisonsIn, conditionsOf, extent, structureOf, timersIn } from '../../dfrs/conditions';
import type { Comparison, Dfrs } from '../../dfrs/model';
import { isTrueOf, type State } from '../../dfrs/step';
import type { Cut } from '../slices';
import { inverted, Structure } from '../structure';
import { negated, type Bit } from './circuit';
import type { Encoding, Frame } from './encoding';
import type { Solver } from './solver';
import { freeOutside, isSound, symbolicTick } from './tick';

/** A comparison, or a rule that acts as it starts and held. */
export type Predicate = Comparison | number;

/** Each member is twice the index of a predicate, plus one if it is negated. */
export type Clause = readonly number[];

export interface Invariants {
  readonly predicates: readonly Predicate[];
  readonly clauses: readonly Clause[];
  /** Enough for every tick from a state that satisfies the clauses to settle or show its fault. */
  readonly passes: number;
}

const MOST_PASSES = 9;
const MOST_PREDICATES = 400;
const MOST_CLAUSES = 6000;
/** A number with no more values than this gets a predicate for each. */
const FEW_VALUES = 12;

function predicatesOf(dfrs: Dfrs): Predicate[] {
  const { signals, rules } = dfrs;
  const atLeast = (signal: number, bounds: readonly number[]): Comparison[] =>
    bounds.map((bound) => compare(signal, '>=', bound));
  const comparisons = [
    ...signals.flatMap(({ type, min, max, start, role }, signal) => {
      const values =
        max - min < FEW_VALUES || type.kind === 'enumeration'
          ? Array.from({ length: Math.max(max, start) - min + 1 }, (_, index) => min + index)
          : [];
      if (role === 'choice' || role === 'accumulator') return [];
      if (type.kind === 'enumeration')
        return values.slice(Number(values.length === 2)).map((value) => compare(signal, '=', value));
      return role === 'input' ? [] : atLeast(signal, [...values, start, start + 1]);
    }),
    ...conditionsOf(dfrs)
      .flatMap((condition) => comparisonsIn(condition, dfrs))
      .filter(
        (comparison) =>
          signals[comparison.terms[0].signal].type.kind === 'number' &&
          timersIn(comparison, dfrs).length < 2 &&
          comparison.terms.every(({ signal }) => !signals[signal].rate),
      )
      .flatMap(({ terms, relation, bound }) =>
        (relation === '<=' ? [1, 2] : [0, 1]).map((shift): Comparison => ({
          kind: 'comparison',
          terms,
          relation: '>=',
          bound: bound + shift,
        })),
      ),
    ...rules
      .flatMap((rule) => rule.actions)
      .flatMap(({ kind, signal, value }) =>
        kind === 'assign' && value.terms.length === 0 && signals[signal].type.kind === 'number' && !signals[signal].rate
          ? atLeast(signal, [value.constant, value.constant + 1])
          : [],
      ),
  ].filter(({ terms, relation, bound }) => relation === '=' || bound > extent(terms, signals)[0]);
  const distinct = new Map(comparisons.map((comparison) => [structureOf(comparison), comparison]));
  return [...rules.flatMap((rule, index) => (rule.trigger === 'start' ? [index] : [])), ...distinct.values()];
}

export function isTrueIn(dfrs: Dfrs, predicate: Predicate, state: State): boolean {
  return typeof predicate === 'number' ? state.held.has(predicate) : isTrueOf(dfrs, predicate, state.values);
}

/** The bit of each member that a clause can have. */
export function literalsIn(encoding: Encoding, predicates: readonly Predicate[], frame: Frame): Bit[] {
  return predicates
    .map((predicate) =>
      typeof predicate === 'number' ? frame.held[predicate] : encoding.truthOf(predicate, frame.values),
    )
    .flatMap((bit) => [bit, negated(bit)]);
}

/** By literal: the states in which it is true, as a set of bits. */
function truthsIn(dfrs: Dfrs, predicates: readonly Predicate[], states: readonly State[]): Int32Array[] {
  const words = Math.ceil(states.length / 32);
  return predicates.flatMap((predicate) => {
    const set = new Int32Array(words);
    // The last word is filled up with the first states again.
    for (let bit = 0; bit < words * 32; bit++)
      if (isTrueIn(dfrs, predicate, states[bit % states.length])) set[bit >> 5] |= 1 << bit;
    return [set, set.map((word) => ~word)];
  });
}

function coverAll(first: Int32Array, second: Int32Array): boolean {
  for (let word = 0; word < first.length; word++) if ((first[word] | second[word]) !== -1) return false;
  return true;
}

/**
 * By predicate: those that it may be paired with, which are about what some group reads or writes together. What holds of
 * two distant parts mostly follows from what holds along the way between them.
 */
function partnersOf(dfrs: Dfrs, predicates: readonly Predicate[]): number[][] {
  const { groups, groupOf, readers, writers } = new Structure(dfrs);
  const rulesOn = ({ terms }: Comparison): number[] =>
    terms.flatMap(({ signal }) => [...readers[signal], ...writers[signal]]);
  const circles = predicates.map((own) =>
    ascending((typeof own === 'number' ? [own] : rulesOn(own)).map((rule) => groupOf[rule])),
  );
  const members = inverted(circles, groups.length);
  return circles.map((own) => ascending(own.flatMap((group) => members[group])));
}

/** Gives the clauses that have a `fresh` predicate, and that no sample breaks. A literal that all samples have is in no pair. */
function guessing(
  dfrs: Dfrs,
  predicates: readonly Predicate[],
): (batches: readonly (readonly Int32Array[])[], fresh: ReadonlySet<number>) => Clause[] {
  const partners = partnersOf(dfrs, predicates);
  const subjects = predicates.map((predicate) =>
    typeof predicate === 'number' ? `held ${predicate}` : structureOf({ ...predicate, relation: '=', bound: 0 }),
  );
  // Inputs are free of each other, unless an assumption says otherwise.
  const free = predicates.map((predicate) => dfrs.assumptions.length === 0 && isOnInputs(dfrs, predicate));
  const literalsOf = (predicate: number): number[] => [2 * predicate, 2 * predicate + 1];
  return (batches, fresh) => {
    const hold = (a: number, b: number): boolean => batches.every((truths) => coverAll(truths[a], truths[b]));
    const always = batches[0].map((_, literal) => hold(literal, literal));
    const varies = (predicate: number): boolean => !always[2 * predicate] && !always[2 * predicate + 1];
    const units: Clause[] = [];
    const pairs: Clause[] = [];
    for (const own of fresh) {
      const others = (varies(own) ? partners[own] : [])
        .filter((other) => varies(other) && (other > own || !fresh.has(other)) && !(free[own] && free[other]))
        .flatMap(literalsOf);
      for (const a of literalsOf(own)) {
        if (always[a] && !free[own]) units.push([a]);
        for (const b of others)
          if (hold(a, b) && (subjects[own] !== subjects[b >> 1] || !isTautology(predicates, a, b))) pairs.push([a, b]);
      }
    }
    return [...units, ...pairs];
  };
}

function isOnInputs({ signals }: Dfrs, predicate: Predicate): boolean {
  return typeof predicate !== 'number' && predicate.terms.every(({ signal }) => signals[signal].role === 'input');
}

/** Two bounds on one sum that cover all its values say nothing. */
function isTautology(predicates: readonly Predicate[], a: number, b: number): boolean {
  const [first, second] = [predicates[a >> 1], predicates[b >> 1]];
  if (typeof first === 'number' || typeof second === 'number' || a >> 1 === b >> 1) return true;
  if (first.relation === '=') return (a & 1) + (b & 1) === 2;
  return (a & 1) !== (b & 1) && (a & 1 ? first.bound > second.bound : second.bound > first.bound);
}

export interface Evidence {
  /** States that can be reached, the one after tick 0 among them. */
  readonly samples: readonly State[];
  /** Some states that can be reached from a given one. */
  readonly onward: (state: State) => readonly State[];
  readonly cut?: Cut;
  /** Leave inputs and timers out, which makes for far fewer clauses. */
  readonly modesOnly?: boolean;
}

/** Nothing if the work or the rounds have no bound. */
export function invariantsOf(
  encoding: Encoding,
  solver: Solver,
  { samples, onward, cut, modesOnly }: Evidence,
): Invariants | undefined {
  const { dfrs, circuit } = encoding;
  const isMode = (predicate: Predicate): boolean =>
    typeof predicate === 'number' ||
    predicate.terms.every(({ signal }) => !/^(input|timer)$/.test(dfrs.signals[signal].role));
  const predicates = predicatesOf(dfrs)
    .filter((predicate) => !modesOnly || isMode(predicate))
    .slice(0, MOST_PREDICATES);
  const guesses = guessing(dfrs, predicates);
  const seen = [truthsIn(dfrs, predicates, samples)];
  let clauses = guesses(seen, new Set(predicates.keys())).slice(0, MOST_CLAUSES);
  const frame = encoding.freeFrame();
  const inputs = encoding.freeInputs();
  const before = literalsIn(encoding, predicates, frame);
  for (let passes = 2; passes <= MOST_PASSES; passes++) {
    const tick = symbolicTick(encoding, dfrs.rules, frame, freeOutside(encoding, passes, cut, inputs));
    const after = literalsIn(encoding, predicates, tick.next);
    const tooLong = circuit.every([tick.obeysAssumptions, negated(tick.fault), tick.overlong]);
    for (;;) {
      const broken = clauses.map((clause) => circuit.every(clause.map((literal) => negated(after[literal]))));
      const answer = solver.solve([
        ...clauses.map((clause) => clause.map((literal) => before[literal])),
        [tooLong, isSound(encoding, tick)],
        [tooLong, ...broken],
      ]);
      if (answer !== 'sat') return answer === 'unsat' ? { predicates, clauses, passes } : undefined;
      if (solver.isHigh(tooLong)) break;
      // Whatever follows from a state that satisfies all true invariants satisfies them too, so one answer drops many.
      const next = encoding.stateOf(tick.next, solver.isHigh);
      const truths = truthsIn(dfrs, predicates, [next, ...onward(next)]);
      const holds = (clause: Clause): boolean => coverAll(truths[clause[0]], truths[clause.at(-1)!]);
      seen.push(truths);
      // A literal that has just failed may still hold in the company of another.
      const failed = new Set(clauses.flatMap((own) => (own.length === 1 && !holds(own) ? own[0] >> 1 : [])));
      const further = failed.size > 0 ? guesses(seen, failed) : [];
      clauses = [...clauses.filter(holds), ...further].slice(0, MOST_CLAUSES);
    }
  }
  return undefined;
}
