import { setFlagsFromString } from 'node:v8';

/**
 * A search warms hundreds of functions a little, and the V8 of Node.js 20 spends as long on optimizing them as on running
 * them. Later ones have a cheaper tier between, and other flags. A thread that starts after this cannot use its bytecode.
 */
export function optimizeLess(): void {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--no-turbo-inlining --interrupt-budget=400000');
}
