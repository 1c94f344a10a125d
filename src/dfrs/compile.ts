import { Diagnostics } from '../diagnostics/diagnostic';
import type { Place, Source } from '../diagnostics/place';
import { readDocument } from '../language/document';
import { readText } from '../readers/text';
import type { Inference } from './lowering/inference';
import { lower } from './lowering/lower';
import type { Dfrs } from './model';

/** A document that was understood. */
export interface Specification {
  readonly dfrs: Dfrs;
  readonly inferences: readonly Inference[];
  /** Prose that is no statement, and has no bearing on the model. */
  readonly skipped: readonly Place[];
}

/** Reads several sources as one document. Throws an `InputError` with all of their errors. */
export function compile(sources: readonly Source[]): Specification {
  const diagnostics = new Diagnostics();
  const document = readDocument(sources.flatMap(readText), diagnostics);
  return { ...lower(document, diagnostics), skipped: document.skipped };
}
