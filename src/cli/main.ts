#!/usr/bin/env node
// The command line: options, errors and the exit status.
import { isMainThread } from 'node:worker_threads';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import { renderDiagnostic } from '../diagnostics/render';
import { MODEL_FORMATS } from '../emit/models';
import { DEFAULT_STEPS, DEFAULT_TESTS } from '../testgen/random-tests';
import { COVERAGES } from '../testgen/goals';
import { DEFAULT_COVERAGE, DEFAULT_SCENARIOS, STRATEGIES } from '../testgen/options';
import { exportCommand, generateCommand, simulateCommand } from './commands';
import { serve } from './second-core';

const NOT_UNDERSTOOD = 2;
const EFFORTS: ReadonlyMap<string, number> = new Map([
  ['low', 0.25],
  ['normal', 1],
  ['high', 4],
]);

function whole(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function effort(text: string): number {
  const factor = EFFORTS.get(text) ?? Number(text);
  if (!(factor > 0 && factor < Infinity))
    throw new InvalidArgumentError('It must be low, normal, high or a number above 0.');
  return factor;
}

function program(): Command {
  const { version } = require('../../package.json') as { version: string };
  const root = new Command('nat2test')
    .description('Turns requirements written in controlled English into tests.')
    .version(version)
    .exitOverride();
  const command = <Arguments extends unknown[]>(
    usage: string,
    description: string,
    action: (...args: Arguments) => number | Promise<number>,
    ...options: Option[]
  ): void => {
    const own = root.command(usage).description(description);
    for (const option of options) own.addOption(option);
    own.option('--encoding <name>', 'of files that are not UTF-8 and have no byte order mark, such as windows-1252');
    own.action(async (...args: unknown[]) => void (process.exitCode = await action(...(args as Arguments))));
  };
  command(
    'generate <files...>',
    'write test vectors and JUnit cases, and for use cases, manual tests',
    generateCommand,
    new Option('--out <dir>', 'where to write (default: generated/<name>)'),
    new Option('--coverage <level>', 'what the tests must show').choices(COVERAGES).default(DEFAULT_COVERAGE),
    new Option(
      '--strategy <name>',
      'a search for each goal, random simulation of the Petri net, or counterexamples in CSP',
    )
      .choices(STRATEGIES)
      .default('cover'),
    new Option('--target <name>', 'the test code to write').choices(['junit']).default('junit'),
    new Option('--seed <n>', 'another seed may give other tests').argParser(whole).default(1),
    new Option('--budget <effort>', 'low, normal, high, or a factor on the work of the search')
      .argParser(effort)
      .default(1, 'normal'),
    new Option(
      '--tests <n>',
      `how many tests --strategy cpn makes (default: ${DEFAULT_TESTS}), or --all-scenarios at most (default: ${DEFAULT_SCENARIOS})`,
    ).argParser(whole),
    new Option('--purpose <names>', 'for use cases: only the scenarios that these test purposes select').argParser(
      (names, earlier: readonly string[] = []) => [...earlier, ...names.split(',').map((name) => name.trim())],
    ),
    new Option('--all-scenarios', 'for use cases: every scenario that takes no link twice'),
    new Option('--steps <n>', `how often each random test draws inputs (default: ${DEFAULT_STEPS})`).argParser(whole),
  );
  command(
    'simulate <file> <stimuli.csv>',
    'print the expected outputs for your own inputs',
    simulateCommand,
    new Option('--rounds', 'show each round of a tick'),
    new Option('--engine <name>', 'the reference step, or the Petri net').choices(['dfrs', 'cpn']).default('dfrs'),
  );
  command(
    'export <files...>',
    'print the model that the requirements describe',
    exportCommand,
    new Option('--to <format>', 'dfrs is for people, csp for FDR, cpn for CPN Tools, uppaal for UPPAAL, aiger for ABC')
      .choices([...MODEL_FORMATS, 'aiger'])
      .default('dfrs'),
  );
  return root;
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : NOT_UNDERSTOOD;
  if (error instanceof InputError) {
    const { diagnostics } = error;
    const total = diagnostics.length > 1 ? [`${counted(diagnostics.length, 'error')}.`] : [];
    process.stderr.write(`${[...diagnostics.map(renderDiagnostic), ...total].join('\n\n')}\n`);
  } else {
    process.stderr.write(
      `nat2test failed by a fault of its own, and wrote nothing: ${error instanceof Error ? error.message : String(error)}\n`,
    );
  }
  return NOT_UNDERSTOOD;
}

function main(): void {
  // A reader that has had enough, such as `head`, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE')
      process.exitCode = report(
        new InputError([{ code: 'file', message: `Cannot write the output: ${error.message}.` }]),
      );
  });

  program()
    .parseAsync()
    .catch((error: unknown) => (process.exitCode = report(error)));
}

if (isMainThread) main();
else serve();
