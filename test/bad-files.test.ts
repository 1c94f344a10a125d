// Whatever a file holds, reading it ends soon in a result or a diagnostic.
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { compile, renderDiagnostic } from '../src';
import { FORMATS, workbook, zipped } from '../bench/formats';
import { messagesOf, OFF, ON, opened } from './support/formats';
import { exec, folderWith, MAIN, ROOT } from './support/programs';
import { errorsOf } from './support/text';

const OPTIONS = { seed: Number(process.env.SEED ?? 1), numRuns: 120 * Number(process.env.RUNS ?? 1) };
const REQUIREMENTS = [
  { heading: 'REQ-1 Lamp' },
  ON,
  [
    ['Signal', 'Direction', 'Range', 'Start'],
    ['key', 'in', '0 = released, 1 = pressed', '0'],
    ['heat', 'in', '0..9 V', '1'],
  ],
  [
    ['ID', 'Requirement', 'Status'],
    ['A1', OFF, 'ok'],
    ['A2', ON, 'Deleted'],
  ],
];
const USE_CASES = [
  { heading: 'Variables' },
  [
    ['Id', 'Type', 'Value'],
    ['n', '[0,2]', '0'],
  ],
  { heading: 'UC1: Call' },
  [
    ['Step', 'Action', 'State', 'Response'],
    ['1M', 'Dial $. %Input x : [0,2]%', '%n < 2%', 'It rings. %n := x%'],
  ],
  'From: 1M To: END',
  [
    ['Step', 'Action', 'State', 'Response'],
    ['1A', 'Wait.', '', 'Nothing.'],
  ],
];

/** A fault of ours would be thrown on, and each error must render. */
const survives = (name: string, content: string | Uint8Array) =>
  errorsOf(() => compile([opened(name, content)])).every((error) => renderDiagnostic(error).includes('error['));

describe('fuzzing', () => {
  const SPLINTERS = [
    ...'",;|\t\n\r<>&%$#~*()[]=-\\\0\u200b\ufeffé',
    '',
    '999999999',
    '-1',
    'ID',
    'Deleted',
    '<!--',
    '-->',
    ' shall ',
    '__proto__',
    'constructor',
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fc.constantFrom(...SPLINTERS), fc.nat())), {
    minLength: 1,
    maxLength: 4,
  });
  /** Each edit puts a splinter, or a copy of another piece, in the place of a few pieces. */
  const edited = (pieces: string[], changes: [number, number, string | number][]) =>
    changes
      .reduce(
        (own, [at, count, put]) =>
          own.toSpliced(at % own.length, count, typeof put === 'string' ? put : pieces[put % pieces.length]),
        pieces,
      )
      .join('');
  /** Whole elements, values and texts, so that most edits leave the XML well formed. */
  const XML = /<([\w:-]+)[^<>]*>[^<]*<\/\1>|<[^<>]*\/>|(?<==")[^"]*|[^<"]+|[^]/g;
  const editedXml = (xml: string, changes: [number, number, string | number][]) => {
    const pieces = xml.match(XML)!;
    const whole = pieces.flatMap((piece, index) =>
      /^<.+>$/s.test(piece) || pieces[index - 2]?.endsWith('=') ? index : [],
    );
    for (const [at, , put] of changes)
      pieces[whole[at % whole.length]] = typeof put === 'string' ? put : pieces[whole[put % whole.length]];
    return pieces.join('');
  };
  const samples = fc.constantFrom(REQUIREMENTS, USE_CASES);

  test.each(['md', 'csv'])(
    'edited .%s',
    async (format) =>
      await fc.assert(
        fc.property(samples, edits, (parts, changes) =>
          survives(`r.${format}`, edited(FORMATS[format](parts).match(/\w+|[^]/g), changes)),
        ),
        OPTIONS,
      ),
  );

  test.each(['docx', 'xlsx', 'reqifz'])(
    '.%s with edited XML, or with bytes that are changed or missing',
    async (format) => {
      const files = new Map([REQUIREMENTS, USE_CASES].map((parts) => [parts, FORMATS[format](parts)]));
      await fc.assert(
        fc.property(samples, fc.nat(), edits, (parts, choice, changes) => {
          const entries = unzipSync(files.get(parts));
          const paths = Object.keys(entries).flatMap((path) =>
            path.endsWith('.png') ? [] : Array(/rels|styles/.test(path) ? 1 : 5).fill(path),
          );
          const path = paths[choice % paths.length];
          return survives('r', zipped({ ...entries, [path]: editedXml(strFromU8(entries[path]), changes) }));
        }),
        OPTIONS,
      );
      await fc.assert(
        fc.property(samples, fc.nat(), fc.nat(256), (parts, at, byte) => {
          const bytes: Uint8Array = files.get(parts);
          return survives('r', byte === 256 ? bytes.slice(0, at % bytes.length) : bytes.with(at % bytes.length, byte));
        }),
        OPTIONS,
      );
    },
  );

  test('edited text and TaRGeT XML', async () => {
    const [text, xml] = ['requirements/exterior-lights.txt', 'test/use-cases/shop.xml'].map((path) =>
      readFileSync(join(ROOT, path), 'utf8'),
    );
    await fc.assert(
      fc.property(
        edits,
        (changes) =>
          survives('r.txt', edited(text.slice(0, 900).match(/\w+|[^]/g)!, changes)) &&
          survives('r.xml', editedXml(xml, changes)),
      ),
      OPTIONS,
    );
  });

  test('tables of any cells', async () => {
    const titles = [
      'ID',
      'Text',
      'Status',
      'Signal',
      'Name',
      'Direction',
      'Type',
      'Range',
      'Min',
      'Max',
      'Unit',
      'Start',
      'Value',
      'Step',
      'Action',
      'Response',
      'Use case',
      'Flow',
      'From',
    ];
    const values = [
      '',
      '',
      'A1',
      'UC1',
      ON,
      'in',
      'timer',
      'bool',
      'int8',
      '0..1',
      '1',
      '1,5',
      'a, b',
      '{}',
      ',',
      '()',
      'Deleted',
      'Variables',
      '%x%',
      '**',
      '\u200b',
    ];
    const row = (pool: string[]) => fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 5 });
    const tables = fc
      .tuple(row(titles), fc.array(row([...values, ...values, ...titles]), { maxLength: 4 }))
      .map(([header, rows]) => [header, ...rows]);
    await fc.assert(
      fc.property(
        fc.constantFrom('md', 'csv', 'xlsx', 'docx', 'reqif'),
        fc.array(tables, { maxLength: 2 }),
        (format, parts) => survives(`r.${format}`, FORMATS[format](parts)),
      ),
      { ...OPTIONS, numRuns: OPTIONS.numRuns * 4 },
    );
  });
});

test.each([
  ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', 'Office 2003, or has a password'],
  ['%PDF-1.7', 'a PDF'],
  ['{\\rtf1', 'Rich Text'],
  ['<!DOCTYPE html><p>The unit shall', 'a web page'],
  ['PK\x03\x04 and no more', 'is damaged'],
])('a file that begins %j is named for what it is', (start, what) =>
  expect(messagesOf('reqs.docx', Buffer.from(start, 'latin1'))).toEqual([expect.stringContaining(what)]),
);

test.each([
  ['<!ENTITY a "aaaa"><!ENTITY e "&a;&a;&a;">', 'not expanded'],
  ['<!ENTITY e SYSTEM "other.txt">', 'not expanded'],
  ['', 'unknown entity'],
])('no entity is expanded or fetched: %s', (declarations, message) => {
  const xml = FORMATS.reqif([ON]).replace('<REQ-IF ', `<!DOCTYPE REQ-IF [${declarations}]>$&`).replace('lamp', '&e;');
  for (const content of [xml, zipped({ 'a.reqif': xml })])
    expect(messagesOf('r', content)).toEqual([expect.stringContaining(message)]);
});

test.each(['1', '1,', '-', ' ', '%||', '<!--', '~~a'])('a very long cell of %j is read', (piece) => {
  const long = `x${piece.repeat(100_000 / piece.length)}x`;
  const parts = [
    [
      ['ID', 'Requirement', 'Status'],
      [long, ON, long],
      ['Signal', 'Direction', 'Range'],
      ['a', 'in', long],
    ],
    long,
  ];
  expect(survives('r.md', FORMATS.md(parts))).toBe(true);
});

describe('limits, in a process with little memory', () => {
  /** With another size than the true one in its directory. */
  const claiming = (size: number, level: number) => {
    const bytes = Buffer.from(
      zipped({ 'a.reqif': [Buffer.from(`<REQ-IF>${' '.repeat(2 ** 20)}</REQ-IF>`), { level }] }),
    );
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const farRight = () =>
    workbook([
      { name: 'A', parts: [[[{ xml: `<c/></row>${'<row><c r="XFD1"><v>1</v></c></row>'.repeat(700)}<row>` }]]] },
    ]);
  const repeated = () => workbook([{ name: 'A', parts: [Array(3000).fill(['word '.repeat(6000)])] }]);

  test.each([
    ['more than 500 MB on disk', () => 501],
    ['more than 32 MB of text', () => 33],
    ['more than 200 MB of XML', () => claiming(2 ** 31, 0)],
    ['is damaged', () => claiming(100, 6)],
    ['more than 200 levels of nesting', () => `<REQ-IF>${'<a>'.repeat(100_000)}`],
    ['more than 10,000,000 cells', farRight],
    ['more than 10,000,000 cells', () => `ID,Text\n${','.repeat(11e6)}`],
    ['more than 32 MB of text', repeated],
    ['more than 1,000,000 lines', () => '\n'.repeat(30e6)],
    ['more than 1,000,000 sentences', () => 'No. '.repeat(7e6)],
  ])('%s', (message, make) => {
    const [folder, content] = [folderWith({ r: '' }), make()];
    if (typeof content === 'number') truncateSync(join(folder, 'r'), content * 2 ** 20);
    else writeFileSync(join(folder, 'r'), content);
    expect(exec(folder, process.execPath, '--max-old-space-size=256', MAIN, 'export', 'r')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
