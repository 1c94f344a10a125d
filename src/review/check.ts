// What the checks on a model's behaviour have in common.
import type { Specification } from '../dfrs/compile';
import type { Condition } from '../dfrs/model';
import type { Vector } from '../dfrs/vector';
import type { Structure } from '../search/structure';
import type { Answer } from './decide';
import type { Inquiry } from './evidence';
import type { Remark } from './finding';

export interface Scene {
  readonly specification: Specification;
  readonly structure: Structure;
  /** The requirements that are in a fault or never fire. What else is odd about them follows from that. */
  readonly excused: ReadonlySet<string>;
  /** Puts a question about the rules of a group. The same condition gives the same inquiry. A search for it begins where `near` is true. */
  readonly ask: (condition: Condition, group: number, near?: Condition) => Inquiry;
}

export interface Answers {
  readonly on: (inquiry: Inquiry) => Answer['kind'];
  /** Has a column for each of these signals that is an input or output. */
  readonly witness: (inquiry: Inquiry, signals: readonly number[]) => Vector;
}

/** Asks its questions, and gives what makes findings of the answers. All checks ask before any is answered. */
export type Check = (scene: Scene) => (answers: Answers) => Remark[];

/** The conditions that `and` joins. One that the author wrote as one stays whole. */
export function conjunctsOf(condition: Condition): Condition[] {
  return condition.kind === 'and' && !condition.clause ? condition.operands.flatMap(conjunctsOf) : [condition];
}

export function idsOf(rules: Iterable<number>, { dfrs }: Structure): string[] {
  return [...new Set([...rules].flatMap((rule) => (dfrs.rules[rule].serves === 'inner' ? [] : dfrs.rules[rule].id)))];
}
