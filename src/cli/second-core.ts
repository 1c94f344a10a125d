// Work that another thread does meanwhile. It reads the document itself, since a model is too large to send quickly.
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Source } from '../diagnostics/place';
import { compile, type Specification } from '../dfrs/compile';
import { modelsOf, type Models } from '../emit/models';
import type { Coverage } from '../testgen/goals';

interface Job {
  readonly sources: readonly Source[];
  readonly name: string;
  readonly coverage?: Coverage;
}

/** A shorter document is done before a thread has started. */
const FEWEST_CHARACTERS = 1000;

function work({ name, coverage }: Job, specification: Specification): Models {
  return modelsOf(specification, name, coverage);
}

/** Begins a job, and gives the way to its result. That is the same whether or not a thread has done it. */
export function begin(job: Job, script: string): (specification: Specification) => Promise<Models> {
  const length = job.sources.reduce((sum, { text }) => sum + text.length, 0);
  if (length < FEWEST_CHARACTERS || availableParallelism() < 2) return (own) => Promise.resolve(work(job, own));
  const worker = new Worker(script, { workerData: job });
  // What fails there fails here too, and is then reported as usual.
  const result = new Promise<Models | undefined>((resolve) =>
    worker.once('message', resolve).once('error', () => resolve(undefined)),
  );
  worker.unref();
  return async (own) => {
    worker.ref();
    return (await result) ?? work(job, own);
  };
}

/** What the other thread runs. */
export function serve(): void {
  const job = workerData as Job;
  parentPort!.postMessage(work(job, compile(job.sources)));
}
