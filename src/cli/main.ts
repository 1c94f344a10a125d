#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { scriptOf } from './bundle';

const script = scriptOf(isMainThread ? 'program' : 'second-thread');
(script.runInThisContext() as (load: NodeJS.Require, main: string) => void)(require, __filename);
