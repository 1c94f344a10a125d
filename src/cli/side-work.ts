// The part of `generate` that another thread can do meanwhile.
import type { Source } from '../diagnostics/place';
import { isOfUseCases, type Specification } from '../dfrs/compile';
import { modelsOf, type Models } from '../emit/models';
import { reviewModel, type ModelReview } from '../review/review';
import type { GenerateOptions } from '../testgen/options';
import { generateShare, sharesOf, type Share } from '../testgen/share';

export interface Job {
  readonly sources: readonly Source[];
  readonly name: string;
  readonly options: Omit<GenerateOptions, 'onProgress'>;
}

export interface Done {
  readonly models: Models;
  readonly reviewed?: ModelReview;
  /** All but the first. */
  readonly shares: readonly Share[];
}

export function work({ name, options }: Job, specification: Specification): Done {
  const models = modelsOf(specification, name, options.coverage);
  if (isOfUseCases(specification)) return { models, shares: [] };
  const length = sharesOf(specification, options) - 1;
  return {
    models,
    reviewed: reviewModel(specification, options.budget),
    shares: Array.from({ length }, (_, at) => generateShare(specification, at + 1, options)),
  };
}
