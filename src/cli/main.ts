#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { pathOf, scriptOf } from './bundle';

const entry = isMainThread ? 'program' : 'second-thread';
const script = scriptOf(entry, readFileSync(pathOf(entry, 'bytecode')));
(script.runInThisContext() as (load: NodeJS.Require, main: string) => void)(require, __filename);
