import type * as CliProgress from 'cli-progress';

/** A run that ends sooner shows no bar. */
const DELAY_MS = 700;

/** Runs `work` with a progress bar on standard error, if that is a terminal and the work takes long. */
export function withProgress<T>(work: (report?: (settled: number, total: number) => void) => T): T {
  if (!process.stderr.isTTY) return work();
  let bar: CliProgress.SingleBar | undefined;
  try {
    return work((settled, total) => {
      if (!bar && performance.now() > DELAY_MS) {
        const { SingleBar } = require('cli-progress') as typeof CliProgress;
        // Line wrapping stays on, so that Ctrl-C leaves the terminal as it was.
        bar = new SingleBar({
          format: 'Searching [{bar}] {percentage}%',
          stream: process.stderr,
          clearOnComplete: true,
          linewrap: true,
        });
        bar.start(total, settled);
      }
      bar?.update(settled);
    });
  } finally {
    bar?.stop();
  }
}
