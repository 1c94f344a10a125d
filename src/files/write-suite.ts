// Puts a suite in a folder without ever touching a file that is not ours. All is written aside first, so a failure or an
// interruption leaves the old suite whole.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '../diagnostics/diagnostic';
import { FORMAT_VERSION, MANIFEST } from '../emit/manifest';
import type { OutputFile } from '../emit/output-file';
import { withFiles } from './file-error';

const STAGING = '.nat2test-staging';
const ELSEWHERE = 'Move it away, or choose another folder with --out.';

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** The files that a manifest lists, if there is one. */
function listedIn(path: string): string[] {
  if (!existsSync(path)) return [];
  let manifest: { formatVersion?: unknown; files?: unknown } | null = null;
  try {
    manifest = JSON.parse(readFileSync(path, 'utf8').trim()) as typeof manifest;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const { formatVersion, files } = manifest ?? ({} as { formatVersion?: unknown; files?: unknown });
  if (typeof formatVersion !== 'number' || !Array.isArray(files))
    refuse({ code: 'file', message: `${path} was not written by nat2test, or is damaged.`, advice: ELSEWHERE });
  if (formatVersion > FORMAT_VERSION)
    refuse({
      code: 'file',
      message: `${path} was written by a newer nat2test.`,
      advice: 'Upgrade, or choose another folder with --out.',
    });
  return [MANIFEST, ...files.filter((file): file is string => typeof file === 'string')];
}

/** A manifest may have been edited, so a path counts only if it names a file within the folder, through no link. */
function isWithin(root: string, path: string): boolean {
  const full = join(root, path);
  if (path.split(/[\\/]/).some((part) => part === '..' || part === '') || !exists(full)) return false;
  return !lstatSync(full).isDirectory() && realpathSync(dirname(full)) === dirname(full);
}

/** Carries out the moves in order, and undoes them all if one fails. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  let done = 0;
  try {
    for (const [from, to] of moves) {
      renameSync(from, to);
      done++;
    }
  } catch (error) {
    for (const [from, to] of moves.slice(0, done).reverse()) renameSync(to, from);
    throw error;
  }
}

function replace(root: string, files: readonly OutputFile[], old: readonly string[]): void {
  const staging = join(root, STAGING);
  const staged = (path: string): string => (path === MANIFEST ? join(staging, MANIFEST) : join(staging, 'new', path));
  for (const folder of new Set(files.map(({ path }) => dirname(path))))
    for (const base of [join(staging, 'new'), root]) mkdirSync(join(base, folder), { recursive: true });
  // The staged manifest tells a later run which files a killed one may have moved in, so it must appear whole.
  for (const { path, text, bytes } of files) writeFileSync(join(staging, 'new', path), bytes ?? text);
  renameSync(join(staging, 'new', MANIFEST), staged(MANIFEST));
  const outgoing = old
    .filter((path) => path !== MANIFEST)
    .map((path, index) => [join(root, path), join(staging, `old-${index}`)] as const);
  moveAll([...outgoing, ...files.map(({ path }) => [staged(path), join(root, path)] as const)]);
}

/** `files` end with the manifest. Replaces only what the old manifest lists, and refuses to write over anything else. */
export function writeSuite(folder: string, files: readonly OutputFile[]): void {
  withFiles(`write to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    const root = realpathSync(folder);
    const staging = join(root, STAGING);
    const interrupted = listedIn(join(staging, MANIFEST));
    const old = new Set([...listedIn(join(folder, MANIFEST)), ...interrupted].filter((path) => isWithin(root, path)));
    const wanted = files.filter(({ path, starter }) => !(starter && exists(join(root, path))));
    const foreign = wanted.find(({ path }) => !old.has(path) && exists(join(root, path)));
    if (foreign)
      refuse({
        code: 'file',
        message: `${join(folder, foreign.path)} is in the way, and no ${MANIFEST} lists it as written by nat2test.`,
        advice: ELSEWHERE,
      });
    for (const { path, starter } of files) if (starter) old.delete(path);
    try {
      replace(root, wanted, [...old]);
    } catch (error) {
      if (interrupted.length === 0) rmSync(staging, { recursive: true, force: true });
      throw error;
    }
    rmSync(staging, { recursive: true, force: true });
    for (const emptied of new Set([...old].map((path) => join(root, dirname(path)))))
      if (readdirSync(emptied).length === 0) rmdirSync(emptied);
  });
}
