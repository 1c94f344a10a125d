import { join, parse } from 'node:path';
import { Option } from 'commander';
import { compile, isOfUseCases } from '../dfrs/compile';
import { describeReview } from '../emit/findings';
import type { OnOmitted } from '../emit/output-file';
import { scenarioFiles } from '../emit/scenarios/files';
import { describeScenarios } from '../emit/scenarios/summary';
import { suiteFiles } from '../emit/suite-files';
import { describeSuite } from '../emit/summary';
import { printSummary } from '../emit/summary-parts';
import type { Target } from '../emit/targets/targets';
import { writeSuite } from '../files/write-suite';
import { countOf } from '../review/finding';
import { reviewSuite } from '../review/review';
import { joinShares } from '../testgen/generate';
import { DEFAULT_SCENARIOS, STRATEGIES, type GenerateOptions } from '../testgen/options';
import { DEFAULT_STEPS, DEFAULT_TESTS } from '../testgen/random-tests';
import { generateScenarios } from '../testgen/scenarios/generate';
import { generateShare } from '../testgen/share';
import { LATENCY, TARGET } from './bench-options';
import { BUDGET, COVERAGE, whole, type CommandSpec } from './command';
import { withProgress } from './progress';
import { READING, sourcesIn, type Reading } from './reading';
import { begin } from './second-core';
import { WATCH, watching } from './watch';

type Given = Reading &
  GenerateOptions & { readonly out?: string; readonly purpose?: readonly string[]; readonly target: readonly Target[] };

async function action(files: readonly string[], given: Given): Promise<number> {
  const sources = await sourcesIn(files, given);
  const { name } = parse(files[0]);
  const options = { ...given, purposes: given.purpose };
  const aside = begin({ sources, name, options });
  const specification = compile(sources);
  const folder = given.out ?? join('generated', name);
  const own = withProgress((onProgress) =>
    isOfUseCases(specification)
      ? generateScenarios(specification, { ...options, onProgress })
      : generateShare(specification, 0, { ...options, onProgress }),
  );
  const { models, reviewed, shares } = await aside(specification);
  const suite = 'deadEnds' in own ? own : joinShares(specification, options, [own, ...shares]);
  const review = reviewSuite(suite, reviewed);
  const omitted = new Map<string, string>();
  const onOmitted: OnOmitted = (path, reason) => omitted.set(path, reason);
  const [output, { lines, size }] =
    'deadEnds' in suite
      ? [await scenarioFiles(suite, name, onOmitted, models, given.target, review), describeScenarios(suite)]
      : [suiteFiles(suite, name, onOmitted, models, given.target, review), describeSuite(suite)];
  // With a handler, a signal waits until the files are all in place.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => undefined);
  writeSuite(folder, output);
  process.stdout.write(printSummary({ lines: [...lines, ...describeReview(review)], size }, folder, output, omitted));
  return countOf('error', review) > 0 ? 1 : 0;
}

export const GENERATE: CommandSpec = {
  usage: 'generate <files...>',
  description: 'write test vectors and test code, and for use cases, manual tests',
  action: watching(action),
  options: [
    new Option('--out <dir>', 'where to write (default: generated/<name>)'),
    COVERAGE,
    new Option(
      '--strategy <name>',
      'a search for each goal, random simulation of the Petri net, or counterexamples in CSP',
    )
      .choices(STRATEGIES)
      .default('cover'),
    TARGET,
    LATENCY,
    new Option('--seed <n>', 'another seed may give other tests').argParser(whole).default(1),
    BUDGET,
    new Option(
      '--tests <n>',
      `how many tests --strategy cpn makes (default: ${DEFAULT_TESTS}), or --all-scenarios at most (default: ${DEFAULT_SCENARIOS})`,
    ).argParser(whole),
    new Option('--purpose <names>', 'for use cases: only the scenarios that these test purposes select').argParser(
      (names, earlier: readonly string[] = []) => [...earlier, ...names.split(',').map((name) => name.trim())],
    ),
    new Option('--all-scenarios', 'for use cases: every scenario that takes no link twice'),
    new Option('--steps <n>', `how often each random test draws inputs (default: ${DEFAULT_STEPS})`).argParser(whole),
    WATCH,
    ...READING,
  ],
};
