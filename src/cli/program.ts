// The command line: options, errors and the exit status.
import { Command, CommanderError } from 'commander';
import { InputError } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import { renderDiagnostic } from '../diagnostics/render';
import { AUTHORING } from './authoring';
import { BENCHES } from './benches';
import { EXPORT } from './export';
import { GENERATE } from './generate';
import { REVIEWING } from './reviewing';
import { SIMULATE } from './simulate';

const NOT_UNDERSTOOD = 2;

function program(): Command {
  const { version } = require('../../package.json') as { version: string };
  const root = new Command('nat2test')
    .description('Turns requirements written in controlled English into tests.')
    .version(version)
    .exitOverride();
  for (const { usage, description, options, action } of [
    GENERATE,
    ...REVIEWING,
    SIMULATE,
    ...BENCHES,
    EXPORT,
    ...AUTHORING,
  ]) {
    const own = root.command(usage).description(description);
    for (const option of options) own.addOption(option);
    own.action(async (...args: unknown[]) => void (process.exitCode = await action(...(args as never[]))));
  }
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
