// A suite as `generate` left it: suite.json and the vectors. No model is needed to run it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../diagnostics/diagnostic';
import { Places, tidy, wholeTable } from '../dfrs/samples/table';
import { FORMAT_VERSION, MANIFEST } from '../emit/manifest';
import { withFiles } from '../files/file-error';
import { readSource } from '../files/read-source';

export interface StoredSignal {
  readonly name: string;
  readonly direction: 'input' | 'output';
  readonly type: 'boolean' | 'enumeration' | 'integer' | 'decimal';
  readonly start: string;
  readonly writers?: readonly string[];
  readonly tolerance?: number;
  /** In seconds: what the vectors already allow. */
  readonly latency?: number;
}

export interface StoredRow {
  readonly tick: number;
  /** One for each column. */
  readonly cells: readonly string[];
  readonly fired: readonly string[];
}

export interface StoredTest {
  readonly id: string;
  readonly title: string;
  /** Those that fire in it. */
  readonly requirements: readonly string[];
  readonly columns: readonly StoredSignal[];
  readonly rows: readonly StoredRow[];
}

export interface StoredSuite {
  /** In seconds. */
  readonly tick: number;
  readonly signals: readonly StoredSignal[];
  readonly tests: readonly StoredTest[];
  /** By ID, in the document's order. */
  readonly sentences: ReadonlyMap<string, string>;
}

interface Manifest {
  readonly formatVersion: number;
  /** A suite of use cases has none of these three, and one from before version 0.3 has no signals. */
  readonly tick?: number;
  readonly requirements?: readonly { readonly id: string; readonly text: string }[];
  readonly signals?: readonly StoredSignal[];
  readonly tests: readonly (Pick<StoredTest, 'id' | 'title' | 'requirements'> & { readonly file?: string })[];
}

interface Sheet {
  readonly headings: readonly string[];
  readonly rows: readonly StoredRow[];
}

function manifestIn(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  const text = withFiles(`read ${path}`, () => readFileSync(path, 'utf8'));
  const fail = (message: string, advice = 'Generate the suite again.'): never =>
    refuse({ code: 'file', message, advice });
  let manifest: Manifest | null = null;
  try {
    manifest = JSON.parse(text.trim()) as Manifest | null;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (Number(manifest?.formatVersion) > FORMAT_VERSION) fail(`${path} was written by a newer nat2test.`, 'Upgrade.');
  const lists = [manifest?.tests, manifest?.requirements ?? [], manifest?.signals ?? []];
  const whole =
    lists.every((list) => Array.isArray(list) && list.every(Boolean)) &&
    (manifest!.tick ?? 1) > 0 &&
    manifest!.tests.every(({ id, requirements }) => typeof id === 'string' && Array.isArray(requirements));
  if (!whole) fail(`${path} was not written by nat2test, or is damaged.`);
  if (manifest!.tests.length === 0 || manifest!.tests.some(({ file }) => typeof file !== 'string'))
    fail(`${folder} has no vectors to run.`, 'The summary of "generate" says why.');
  return manifest!;
}

/** `spaced` are the IDs of requirements that hold a space. */
function sheetIn(path: string, tick: number, spaced: readonly string[]): Sheet {
  const source = readSource(path);
  const places = new Places(source);
  const isPort = (cell: string): boolean => /^[IO]: /.test(cell);
  const { header, rows } = wholeTable(source, {
    score: (cells) => Number(cells[0] === 'TIME' && cells.length > 1),
    headless: { code: 'stimuli', message: `${path} has no header that begins with TIME.` },
  });
  const headings = header.cells.map(tidy).filter(isPort);
  if (rows.length === 0) places.fail(header, -1, 'No row follows this header.');
  let last = -1;
  return {
    headings,
    rows: rows.map((line) => {
      const [time, ...cells] = line.cells.map((cell) => tidy(cell).replace(/^'(?=[-=+@])/, ''));
      const at = Math.round(Number(time.replace(',', '.')) / tick);
      if (!(at > last) || (last < 0 && at > 0)) places.fail(line, 0, 'Times must begin at 0, and grow by whole ticks.');
      if (cells.length < headings.length || cells.slice(0, headings.length).includes(''))
        places.fail(line, -1, 'This row lacks a value.');
      const trace = cells[headings.length]?.replace(/^no req\.$/, '') ?? '';
      const fired = [...trace.split(' ').filter(Boolean), ...spaced.filter((id) => ` ${trace} `.includes(` ${id} `))];
      return { tick: (last = at), cells: cells.slice(0, headings.length), fired };
    }),
  };
}

/** What the vectors tell of their signals, where suite.json does not list them. */
function signalsOf(sheets: readonly Sheet[]): StoredSignal[] {
  const words = new Map<string, Set<string>>();
  for (const { headings, rows } of sheets) {
    headings.forEach((heading, at) => {
      const own = words.getOrInsertComputed(heading, () => new Set());
      for (const { cells } of rows) for (const word of cells[at].split('|')) if (word !== '*') own.add(word);
    });
  }
  return [...words].map(([heading, own]) => {
    const all = (pattern: RegExp): boolean => [...own].every((word) => pattern.test(word));
    const [first = '*'] = own;
    const decimals = first.split('.')[1]?.length;
    const type = all(/^(true|false)$/i)
      ? 'boolean'
      : !all(/^-?\d+(\.\d+)?$/)
        ? 'enumeration'
        : decimals
          ? 'decimal'
          : 'integer';
    const direction = heading[0] === 'I' ? 'input' : 'output';
    const tolerance = type === 'decimal' ? 10 ** -decimals / 4 : undefined;
    return { name: heading.slice(3), direction, type, start: direction === 'input' ? first : '*', tolerance };
  });
}

export function readSuite(folder: string): StoredSuite {
  const manifest = manifestIn(folder);
  const { tick = 1, requirements = [] } = manifest;
  const spaced = requirements.flatMap(({ id }) => (id.includes(' ') ? id : []));
  const sheets = manifest.tests.map(({ file }) => sheetIn(join(folder, file!), tick, spaced));
  const signals = manifest.signals ?? signalsOf(sheets);
  const byName = new Map(signals.map((signal) => [signal.name, signal]));
  const tests = manifest.tests.map(({ id, title, requirements: own, file }, at) => ({
    id,
    title,
    requirements: own,
    rows: sheets[at].rows,
    columns: sheets[at].headings.map(
      (heading) =>
        byName.get(heading.slice(3)) ??
        refuse({
          code: 'file',
          message: `${join(folder, file!)} has a column "${heading}" that ${MANIFEST} does not list.`,
        }),
    ),
  }));
  return { tick, signals, tests, sentences: new Map(requirements.map(({ id, text }) => [id, text])) };
}

/** In seconds, with as many decimals as the tick needs and at least one. */
export function timeIn({ tick }: Pick<StoredSuite, 'tick'>, ticks: number): string {
  const [, digits = '', exponent] = /^\d(?:\.(\d+))?e(.+)$/.exec(tick.toExponential())!;
  return (ticks * tick).toFixed(Math.max(1, digits.length - Number(exponent)));
}
