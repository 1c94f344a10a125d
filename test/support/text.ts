import { compile, InputError, exportModel, printVector, readStimuli, simulate } from '../../src';

export const specify = (text: string) => compile([{ name: 'reqs.txt', text }]);

/** The errors that some work ends in; none if it succeeds. */
export function errorsOf(work: () => unknown) {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics;
    throw error;
  }
}

/** The model as it is printed, without what was inferred. */
export const modelOf = (text: string) => exportModel({ ...specify(text), inferences: [] }, 'dfrs');

/** Each rule as `if … then …`. */
export const rulesOf = (text: string) =>
  [...modelOf(text).matchAll(/^ +if +(.*)\n +then +(.*)$/gm)].map(
    ([, guard, actions]) => `if ${guard} then ${actions}`,
  );

export function simulated(text: string, csv: string, options = {}) {
  const { dfrs } = specify(text);
  const simulation = simulate(dfrs, readStimuli({ name: 'stimuli.csv', text: csv }, dfrs), options);
  return { ...simulation, csv: printVector(dfrs, simulation) };
}
