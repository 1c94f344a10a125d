// What each command does. Each returns its exit status: 0, or 1 if it found a fault.
import { join, parse, resolve } from 'node:path';
import { runOnNet } from '../cpn/engine';
import { Diagnostics } from '../diagnostics/diagnostic';
import type { Source } from '../diagnostics/place';
import { compile, isOfUseCases } from '../dfrs/compile';
import { simulate } from '../dfrs/simulate';
import { readStimuli } from '../dfrs/stimuli';
import { exportAiger, exportModel, type ModelFormat } from '../emit/models';
import type { OnOmitted } from '../emit/output-file';
import { scenarioFiles } from '../emit/scenarios/files';
import { describeScenarios } from '../emit/scenarios/summary';
import { suiteFiles } from '../emit/suite-files';
import { describeSuite } from '../emit/summary';
import { printSummary } from '../emit/summary-parts';
import { printVector } from '../emit/vectors';
import { readSource } from '../files/read-source';
import { writeSuite } from '../files/write-suite';
import { generate } from '../testgen/generate';
import type { GenerateOptions } from '../testgen/options';
import { generateScenarios } from '../testgen/scenarios/generate';
import { withProgress } from './progress';
import { begin } from './second-core';

export interface Reading {
  readonly encoding?: string;
}

function sourcesIn(files: readonly string[], { encoding }: Reading): Source[] {
  const diagnostics = new Diagnostics();
  const distinct = [...new Map(files.map((file) => [resolve(file), file])).values()];
  const sources = distinct.flatMap((file) => diagnostics.attempt(() => readSource(file, encoding)) ?? []);
  diagnostics.check();
  return sources;
}

export async function generateCommand(
  files: readonly string[],
  given: Reading & GenerateOptions & { readonly out?: string; readonly purpose?: readonly string[] },
): Promise<number> {
  const sources = sourcesIn(files, given);
  const { name } = parse(files[0]);
  const modelsOf = begin({ sources, name, coverage: given.coverage }, require.main!.filename);
  const specification = compile(sources);
  const folder = given.out ?? join('generated', name);
  const suite = withProgress((onProgress) => {
    const options = { ...given, purposes: given.purpose, onProgress };
    return isOfUseCases(specification) ? generateScenarios(specification, options) : generate(specification, options);
  });
  const omitted = new Map<string, string>();
  const onOmitted: OnOmitted = (path, reason) => omitted.set(path, reason);
  const models = await modelsOf(specification);
  const [output, description] =
    'deadEnds' in suite
      ? [await scenarioFiles(suite, name, onOmitted, models), describeScenarios(suite)]
      : [suiteFiles(suite, name, onOmitted, models), describeSuite(suite)];
  // With a handler, a signal waits until the files are all in place.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => undefined);
  writeSuite(folder, output);
  process.stdout.write(printSummary(description, folder, output, omitted));
  return suite.findings.length > 0 ? 1 : 0;
}

export function simulateCommand(
  file: string,
  stimuli: string,
  options: Reading & { readonly rounds?: boolean; readonly engine: 'dfrs' | 'cpn' },
): number {
  const { dfrs } = compile(sourcesIn([file], options));
  const simulation = simulate(dfrs, readStimuli(readSource(stimuli, options.encoding), dfrs), {
    rounds: options.rounds,
    engine: options.engine === 'cpn' ? runOnNet : undefined,
  });
  process.stdout.write(printVector(dfrs, simulation));
  for (const { kind, message, advice } of simulation.faults) process.stderr.write(`${kind}: ${message}\n  ${advice}\n`);
  return simulation.faults.length > 0 ? 1 : 0;
}

export function exportCommand(
  files: readonly string[],
  options: Reading & { readonly to: ModelFormat | 'aiger' },
): number {
  const specification = compile(sourcesIn(files, options));
  process.stdout.write(options.to === 'aiger' ? exportAiger(specification) : exportModel(specification, options.to));
  return 0;
}
