// Running the built command, and other programs, in scratch folders.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';

export const ROOT = join(__dirname, '../..');
export const MAIN = join(ROOT, 'dist/cli/main.js');

const scratch = mkdtempSync(join(tmpdir(), 'nat2test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files in it. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Every file below a folder, by its path from there. */
export function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? [join(entry.parentPath, entry.name)] : [],
  );
  return Object.fromEntries(paths.sort().map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

export const exec = (cwd: string, program: string, ...args: string[]) =>
  spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
export const nat2test = (cwd: string, ...args: string[]) => exec(cwd, process.execPath, MAIN, ...args);

/** `describe`, or a skip that says what is missing. CI installs everything, so there nothing may be. */
export function describeWith(what: string, present: boolean) {
  if (!present && process.env.CI) throw new Error(`${what} is missing, and CI must not skip the tests that need it.`);
  if (!present) process.stderr.write(`Skipping the tests that need ${what}.\n`);
  return present ? describe : describe.skip;
}
