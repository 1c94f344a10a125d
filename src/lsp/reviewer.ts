// Reviews documents in another thread, so that typing never waits for a search.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Place, Source } from '../diagnostics/place';
import type { Severity } from '../review/finding';

export interface QuickFinding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly spans: readonly Pick<Place, 'start' | 'end'>[];
  /** To add. */
  readonly sentence?: string;
}

interface Job {
  readonly source: Source;
  readonly report: (findings: readonly QuickFinding[]) => void;
}

export class Reviewer {
  /** By the name of their source. The first is under way. */
  private readonly jobs = new Map<string, Job>();
  private worker?: Worker;

  review(source: Source, report: Job['report']): void {
    this.cancel(source.name);
    this.jobs.set(source.name, { source, report });
    if (this.jobs.size === 1) this.begin();
  }

  cancel(name: string): void {
    const isRunning = this.running?.source.name === name;
    this.jobs.delete(name);
    if (!isRunning) return;
    void this.worker?.removeAllListeners('message').terminate();
    this.worker = undefined;
    this.begin();
  }

  private get running(): Job | undefined {
    return this.jobs.values().next().value;
  }

  private begin(): void {
    const job = this.running;
    if (job) (this.worker ??= this.start()).postMessage(job.source);
  }

  private start(): Worker {
    const worker = new Worker(join(__dirname, 'review-thread.js'));
    worker.on('message', (findings: QuickFinding[]) => {
      const { source, report } = this.running!;
      this.jobs.delete(source.name);
      this.begin();
      report(findings);
    });
    worker.on('error', (error: Error) => {
      const job = worker === this.worker ? this.running : undefined;
      job?.report([
        { code: 'undecided', severity: 'warning', message: `The review failed: ${error.message}`, spans: [] },
      ]);
      if (job) this.cancel(job.source.name);
    });
    worker.unref();
    return worker;
  }
}
