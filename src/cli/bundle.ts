// The build makes one script of all that a thread needs, and keeps its bytecode. Compiling would take a third of a short run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The modules here that a thread begins with. */
export const ENTRIES = ['program', 'second-thread'] as const;
type Entry = (typeof ENTRIES)[number];

export const BYTECODE = join(__dirname, 'bytecode');

export function bundlePath(entry: Entry): string {
  return join(__dirname, `${entry}.bundle.js`);
}

/** Bytecode points into the heap of the build of Node.js that made it, and V8 checks only its own version. */
export function bytecodePath(entry: Entry): string {
  return join(BYTECODE, `${entry}.${process.platform}-${process.arch}-${process.version}`);
}

/** Its value is a function of `require` and `__filename`. */
export function scriptOf(entry: Entry): Script {
  const [filename, bytecode] = [bundlePath(entry), bytecodePath(entry)];
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
}
