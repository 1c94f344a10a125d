// What the other thread runs. It reads the document itself, since a model is too large to send quickly.
import { parentPort, workerData } from 'node:worker_threads';
import { compile } from '../dfrs/compile';
import { work, type Job } from './side-work';

const job = workerData as Job;
parentPort!.postMessage(work(job, compile(job.sources)));
