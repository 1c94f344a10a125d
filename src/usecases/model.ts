// Use cases once they are checked: every name is resolved, and every expression is well typed.
import type { Place } from '../diagnostics/place';
import type { Binding, Expression, Value } from '../expressions/expression';
import type { Skipped } from '../readers/use-cases/document';
import type { Type } from './types';

export interface Variable {
  /** As expressions know it: the label, after its feature's ID if another feature has the same. */
  readonly name: string;
  readonly label: string;
  readonly type: Type;
  readonly start: Value;
}

/** An expression of a step, with its type and the author's words for it. */
export interface Typed {
  readonly value: Expression;
  readonly type: Type;
  readonly label: string;
}

export interface Input {
  readonly name: string;
  readonly type: Type;
  /** The values to choose from. It may read variables and earlier inputs. */
  readonly from: Expression;
  readonly condition: Expression;
}

export interface Update {
  readonly variable: Variable;
  readonly value: Expression;
  /** The types do not rule out a value that the variable cannot hold. */
  readonly mayEscape: boolean;
  readonly place: Place;
}

/** Prose with gaps: a value goes between each two parts. */
export type Sentence = readonly string[];

/** A step is atomic. All its expressions read the variables as they were before it, and later values through `bindings`. */
export interface Step {
  /** `F1#UC01#2M`. */
  readonly id: string;
  /** `2M`. */
  readonly label: string;
  readonly place: Place;
  readonly flow: Flow;
  readonly action: Sentence;
  readonly inputs: readonly Input[];
  readonly state: string;
  /** Absent if the state is prose alone. It may read the inputs. */
  readonly guard?: Expression;
  readonly response: Sentence;
  /** The value of each assignment, in order, under a name of its own. */
  readonly bindings: readonly Binding[];
  readonly outputs: readonly Typed[];
  /** At most one for each variable. */
  readonly updates: readonly Update[];
  readonly requirements: readonly string[];
  /** What runs each time that the step is about to. */
  readonly before: Call[];
  readonly after: Point;
}

/** An entry of a `From:` or `To:` list, or a place where a use case is included or extended. */
export interface Link {
  readonly kind: 'from' | 'to' | 'include' | 'extend';
  /** The step, START or END that it names. */
  readonly spot: string;
  /** It leaves the use case that is running. */
  readonly isEnd?: boolean;
  /** What a scenario does that takes it, as a sentence without its full stop. */
  readonly text: string;
  /** The one that wrote it. */
  readonly useCase: UseCase;
  /** It enters an extension, or a flow that is not the first of its use case. */
  readonly isDetour: boolean;
  readonly flow?: Flow;
  /** Set for an extension, which may run if it holds, and need not. */
  readonly condition?: Expression;
  readonly place: Place;
}

/** Runs another use case, and comes back at the first link to END. */
export interface Call {
  readonly link: Link;
  readonly useCase: UseCase;
}

/** Its calls run, then its link is taken. It goes to one of its steps, or with none to END. */
export interface Exit {
  /** Absent for the way to the next step of the same flow. */
  readonly link?: Link;
  readonly calls: readonly Call[];
  readonly to: readonly Step[];
}

/** After a step, or at START: the calls run in order, and then any exit may be taken. */
export interface Point {
  readonly calls: Call[];
  readonly exits: Exit[];
}

export interface Flow {
  readonly title: string;
  readonly useCase: UseCase;
  readonly steps: Step[];
}

export interface UseCase {
  /** `F1#UC01`. */
  readonly id: string;
  readonly label: string;
  readonly title: string;
  readonly place: Place;
  readonly feature: Feature;
  readonly auxiliary: boolean;
  readonly description: string;
  readonly setup: readonly string[];
  readonly preconditions: readonly string[];
  readonly requirements: readonly string[];
  readonly flows: Flow[];
  readonly start: Point;
}

/** Each part of a `sequence` goes on where the one before ended. */
export type Selection =
  | { readonly kind: 'reach' | 'next' | 'not'; readonly step: Step }
  | { readonly kind: 'guard'; readonly condition: Expression }
  | { readonly kind: 'stop' | 'success' }
  | { readonly kind: 'sequence' | 'or' | 'and'; readonly operands: readonly Selection[] }
  | { readonly kind: 'purpose'; readonly purpose: Purpose };

export interface Purpose {
  /** `F1#TP2`. */
  readonly id: string;
  readonly label: string;
  readonly text: string;
  readonly feature: Feature;
  readonly selection: Selection;
  /** The variables that its guards read. */
  readonly reads: ReadonlySet<string>;
}

export interface Feature {
  readonly id: string;
  readonly name: string;
  readonly variables: Variable[];
  readonly useCases: UseCase[];
  readonly purposes: Purpose[];
}

export interface UseCases {
  readonly features: readonly Feature[];
  readonly useCases: readonly UseCase[];
  readonly steps: readonly Step[];
  readonly links: readonly Link[];
  /** By name. */
  readonly variables: ReadonlyMap<string, Variable>;
  /** The use cases with which a scenario can begin. */
  readonly roots: readonly UseCase[];
  readonly skipped: readonly Skipped[];
}

/** A step with the values of its inputs, and the links taken since the step before. */
export interface Choice {
  readonly links: readonly Link[];
  readonly step: Step;
  readonly inputs: readonly Value[];
}
