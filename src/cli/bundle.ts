// The build makes one script of all that a thread needs, and keeps its bytecode. Compiling would take a third of a short run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The modules here that a thread begins with. */
export const ENTRIES = ['program', 'second-thread'] as const;
type Entry = (typeof ENTRIES)[number];

export function pathOf(entry: Entry, kind: 'js' | 'bytecode'): string {
  return join(__dirname, `${entry}.bundle.${kind}`);
}

/** Its value is a function of `require` and `__filename`. V8 passes over bytecode that another build of it has made. */
export function scriptOf(entry: Entry, cachedData?: Buffer): Script {
  const filename = pathOf(entry, 'js');
  return new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
}
