// A document of use cases as it was written, whatever its format. Nothing in it has been checked.
import type { Place } from '../../diagnostics/place';
import type { Cell } from '../cell';

export interface StepText {
  readonly id: Cell;
  readonly action: Cell;
  readonly state: Cell;
  readonly response: Cell;
  /** From a column of their own. */
  readonly requirements?: Cell;
}

export interface FlowText {
  readonly title: Cell;
  readonly from: Cell[];
  readonly to: Cell[];
  readonly steps: StepText[];
}

export interface UseCaseText {
  readonly id: Cell;
  readonly title: string;
  auxiliary: boolean;
  readonly description: Cell[];
  readonly setup: Cell[];
  readonly preconditions: Cell[];
  readonly requirements: Cell[];
  /** Each as `UC02 before 3M, 4M`. */
  readonly includes: Cell[];
  /** Each as `UC01 after 2M when %G%`. */
  readonly extends: Cell[];
  readonly flows: FlowText[];
}

/** A type, constant, variable or test purpose. */
export interface DeclarationText {
  readonly id: Cell;
  readonly value: Cell;
  readonly type?: Cell;
}

export interface FeatureText {
  /** Absent if the document names none. */
  readonly id?: Cell;
  name: string;
  readonly types: DeclarationText[];
  readonly constants: DeclarationText[];
  readonly variables: DeclarationText[];
  readonly purposes: DeclarationText[];
  readonly useCases: UseCaseText[];
}

/** Something that has no bearing on the tests. */
export interface Skipped {
  readonly text: string;
  readonly place: Place;
}

export interface UseCaseDocument {
  readonly features: FeatureText[];
  readonly skipped: Skipped[];
}

export function newFeature(id?: Cell, name = ''): FeatureText {
  return { id, name, types: [], constants: [], variables: [], purposes: [], useCases: [] };
}

export function newUseCase(id: Cell, title: string): UseCaseText {
  const lists = { description: [], setup: [], preconditions: [], requirements: [], includes: [], extends: [] };
  return { id, title, auxiliary: false, ...lists, flows: [] };
}
