import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Specification } from '../dfrs/compile';
import { work, type Done, type Job } from './side-work';

/** A shorter document is done before a thread has started. */
const FEWEST_CHARACTERS = 1000;

/** Begins a job, and gives the way to its result. That is the same whether or not a thread has done it. */
export function begin(job: Job): (specification: Specification) => Promise<Done> {
  const length = job.sources.reduce((sum, { text }) => sum + text.length, 0);
  if (length < FEWEST_CHARACTERS || availableParallelism() < 2) return (own) => Promise.resolve(work(job, own));
  const worker = new Worker(__filename, { workerData: job });
  // What fails there fails here too, and is then reported as usual.
  const result = new Promise<Done | undefined>((resolve) =>
    worker.once('message', resolve).once('error', () => resolve(undefined)),
  );
  worker.unref();
  return async (own) => {
    worker.ref();
    return (await result) ?? work(job, own);
  };
}
