// The ways to make a formula true, one box for each choice among its alternatives.
import type { Signal } from '../dfrs/model';
import { Box } from './box';
import { signalAt, type Formula } from './formula';

type Choice = Extract<Formula, { kind: 'any' }>;

interface Ranges {
  readonly signals: readonly Pick<Signal, 'min' | 'max'>[];
}

export interface CaseOptions {
  /** How many more alternatives may be tried. Negative once the search has given up. */
  readonly budget: { left: number };
  /** Cheaper alternatives come first. */
  readonly cost?: (formula: Formula) => number;
  /** A further formula that a box calls for, with the signal that it accounts for. Each signal is asked for once. */
  readonly explain?: (box: Box, explained: readonly number[]) => readonly [number, Formula] | undefined;
}

/** True or false where the box decides the formula; nothing where it does not. */
export function verdict(formula: Formula, box: Box): boolean | undefined {
  if (formula.kind === 'bounds') {
    box.span(formula.terms);
    const { least, greatest } = box;
    if (greatest < formula.low || least > formula.high) return false;
    return least >= formula.low && greatest <= formula.high ? true : undefined;
  }
  const decisive = formula.kind === 'any';
  let result: boolean | undefined = !decisive;
  for (const part of formula.parts) {
    const own = verdict(part, box);
    if (own === decisive) return decisive;
    if (own === undefined) result = undefined;
  }
  return result;
}

function impose(formula: Formula, box: Box, choices: Choice[]): boolean {
  if (formula.kind === 'bounds') return box.add(formula);
  if (formula.kind === 'any') return choices.push(formula) > 0;
  for (const part of formula.parts) if (!impose(part, box, choices)) return false;
  return true;
}

function liveIn({ parts }: Choice, box: Box): Formula[] {
  return parts.filter((part) => verdict(part, box) !== false);
}

function ranked(parts: readonly Formula[], costOf: (formula: Formula) => number): Formula[] {
  return parts
    .map((part) => ({ part, cost: costOf(part) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ part }) => part);
}

function* search(
  formula: Formula,
  box: Box,
  open: readonly Choice[],
  explained: readonly number[],
  options: CaseOptions,
): Generator<Box> {
  const choices = open.slice();
  if (--options.budget.left < 0 || !impose(formula, box, choices)) return;
  if (choices.length === 0) {
    const more = options.explain?.(box, explained);
    if (more) yield* search(more[1], box, [], explained.concat(more[0]), options);
    else yield box;
    return;
  }
  // The choice with the fewest live alternatives goes first, so that a dead end shows at once.
  let index = 0;
  let live = liveIn(choices[0], box);
  for (let at = 1; at < choices.length && live.length > 1; at++) {
    const own = liveIn(choices[at], box);
    if (own.length < live.length) index = at;
    if (own.length < live.length) live = own;
  }
  const parts = options.cost && !choices[index].ordered && live.length > 1 ? ranked(live, options.cost) : live;
  const rest = choices.toSpliced(index, 1);
  for (let at = 0; at < parts.length; at++)
    yield* search(parts[at], at < parts.length - 1 ? box.copy() : box, rest, explained, options);
}

export function cases(formula: Formula, box: Box, options: CaseOptions): Generator<Box> {
  return search(formula, box, [], [], options);
}

/** A box in which each signal may have any value of its type. */
export function openBox({ signals }: Ranges): Box {
  return new Box((slot) => [signals[signalAt(slot)].min, signals[signalAt(slot)].max]);
}

/** True only if no values at all satisfy the formula. */
export function isContradiction(formula: Formula, dfrs: Ranges): boolean {
  const budget = { left: 500 };
  return cases(formula, openBox(dfrs), { budget }).next().done === true && budget.left >= 0;
}
