// A finished suite of scenarios as plain data.
import type { UseCaseSpecification } from '../../dfrs/compile';
import type { Value } from '../../expressions/expression';
import type { Place } from '../../diagnostics/place';
import type { Choice } from '../../usecases/model';
import type { ScenarioSettings } from '../options';
import type { ScenarioGoal } from './goals';

export interface ScenarioStep {
  /** `F1#UC01#2M`. */
  readonly id: string;
  /** The document's sentences, with the values filled in. */
  readonly action: string;
  readonly state: string;
  readonly response: string;
  readonly outputs: readonly Value[];
  readonly requirements: readonly string[];
  readonly choice: Choice;
}

export interface Scenario {
  readonly id: string;
  /** Its objective. */
  readonly title: string;
  /** The ID and description of the use case that it begins with. */
  readonly useCase: string;
  readonly description: string;
  readonly purposes: readonly string[];
  readonly requirements: readonly string[];
  readonly setup: readonly string[];
  /** What the tester must see to: the preconditions, and the states that are prose alone. */
  readonly initialConditions: readonly string[];
  /** The variables that its steps read or write, as they begin. */
  readonly initialState: Readonly<Record<string, Value>>;
  readonly steps: readonly ScenarioStep[];
  /** Those, and up to 40 in all, the others of its feature. */
  readonly finalState: Readonly<Record<string, Value>>;
}

export type ScenarioGoalResult = Omit<ScenarioGoal, 'kind'> & { readonly kind: ScenarioGoal['kind'] | 'purpose' } & (
    | { readonly status: 'covered'; readonly test: string }
    | { readonly status: 'impossible'; readonly reason: string }
    | { readonly status: 'unknown'; readonly reason: string }
  );

/** A step that can give a variable a value outside its type. */
export interface ScenarioFinding {
  readonly kind: 'range';
  readonly step: string;
  readonly requirements: readonly string[];
  readonly message: string;
  readonly advice: string;
  readonly place: Place;
  /** Its last step is that one. */
  readonly witness: readonly ScenarioStep[];
}

export interface ScenarioSuite {
  readonly specification: UseCaseSpecification;
  readonly options: ScenarioSettings;
  readonly tests: readonly Scenario[];
  readonly goals: readonly ScenarioGoalResult[];
  readonly findings: readonly ScenarioFinding[];
  /** Why the list of all scenarios is not whole. */
  readonly stoppedAt?: 'count' | 'budget';
  /** The tests that end before END, since no way on is known. */
  readonly deadEnds: readonly string[];
}
