// What a caller may ask of `generate`, and the settings that come of it.
import { refuse } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import type { Coverage } from './goals';
import { DEFAULT_STEPS, DEFAULT_TESTS } from './random-tests';

export const STRATEGIES = ['cover', 'cpn'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export type Settings = { readonly coverage: Coverage; readonly seed: number } & (
  | { readonly strategy: 'cover'; readonly budget: number }
  | { readonly strategy: 'cpn'; readonly tests: number; readonly steps: number }
);

export interface GenerateOptions {
  /** `cover`, the default, seeks a test for each goal. `cpn` simulates the Petri net at random. */
  readonly strategy?: Strategy;
  /** Defaults to `conditions`. */
  readonly coverage?: Coverage;
  /** Another seed may give other tests. Defaults to 1. */
  readonly seed?: number;
  /** For `cover`: multiplies every limit on the search's work. Defaults to 1. */
  readonly budget?: number;
  /** For `cpn`: how many tests, and how many draws of inputs in each. They default to 20 and 60. */
  readonly tests?: number;
  readonly steps?: number;
  /** Called as the work goes on. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The most draws in a whole random suite. */
const MOST_DRAWS = 1_000_000;

export function settingsOf({
  strategy = 'cover',
  coverage = 'conditions',
  seed = 1,
  budget,
  tests,
  steps,
}: GenerateOptions): Settings {
  const misuse = (message: string): never => refuse({ code: 'usage', message });
  if (strategy === 'cover') {
    if ((tests ?? steps) !== undefined)
      misuse('The numbers of tests and steps can be chosen only with --strategy cpn.');
    if (budget !== undefined && !(budget > 0 && budget < Infinity)) misuse('The budget must be a number above 0.');
    return { strategy, coverage, seed, budget: budget ?? 1 };
  }
  const sizes = { tests: tests ?? DEFAULT_TESTS, steps: steps ?? DEFAULT_STEPS };
  if (!Object.values(sizes).every((size) => Number.isInteger(size) && size > 0))
    misuse('The numbers of tests and steps must be whole numbers above 0.');
  if (sizes.tests * sizes.steps > MOST_DRAWS)
    refuse({ code: 'too-large', message: `A random suite may have at most ${counted(MOST_DRAWS, 'step')} in all.` });
  return { strategy, coverage, seed, ...sizes };
}
