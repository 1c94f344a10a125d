// A test of a wide document is made on a part of the model. Each is held against the whole, under any timing.
import fc from 'fast-check';
import { loads, menu, valves } from '../bench/shapes';
import { generate } from '../dist';
import { compile } from '../dist/dfrs/compile';
import { startState, step } from '../dist/dfrs/step';
import { review } from '../dist/review/document';
import { seeded } from '../src/search/random';
import { documents, runs } from './support/documents';
import { failedRow } from './support/systems';

const specify = (text: string) => compile([{ name: 'wide.txt', text }]);

/** Side by side, with nothing in common but the button. */
const joined = (parts: string[]) =>
  parts
    .map((text, at) =>
      text
        .replace(at > 0 ? /^The button.*\n/ : '', '')
        .replace(
          /\b(key|level|mode|lamp|fan|display|latch|count|first|second|egg)\b(?! seconds)(?<!oldest first)/g,
          `$1${at}`,
        )
        .replace(/\bQ(\d)/g, `Q${at}-$1`),
    )
    .join('');

function starts(text: string): boolean {
  const { dfrs } = specify(text);
  const { faults, broken } = step(dfrs, startState(dfrs), new Map());
  return faults.length + broken.length === 0;
}

function failures({ specification: { dfrs }, tests }) {
  const random = seeded(1);
  const timings = [() => 0, (max) => max, (max) => Math.floor(random() * (max + 1))];
  return tests.flatMap((own) => timings.flatMap((choose) => failedRow(dfrs, own, choose) ?? []));
}

test.each([
  ['plain', {}],
  ['with time phrases', { phrases: true, averages: false, longest: 2 }],
])('no test of many random documents side by side fails the whole: %s', async (_, shape) => {
  const parts = fc.array(documents({ most: 3, ...shape }).filter(starts), { minLength: 12, maxLength: 12 });
  let tests = 0;
  await fc.assert(
    fc.property(parts, (texts) => {
      const suite = generate(specify(joined(texts)), { coverage: 'requirements', budget: 0.02 });
      tests += suite.tests.length;
      expect(failures(suite)).toEqual([]);
    }),
    { ...runs(3), endOnFailure: true },
  );
  expect(tests).toBeGreaterThan(10);
});

test('where one input opens many windows, a test has only its own signals and requirements', () => {
  const suite = generate(specify(valves(56)), { coverage: 'requirements' });
  // The first is of tick 0, in which all lamps are seen to.
  expect(Math.max(...suite.tests.slice(1).map(({ columns }) => columns.length))).toBeLessThanOrEqual(4);
  expect(Math.max(...suite.tests.slice(1).map(({ requirements }) => requirements.length))).toBeLessThanOrEqual(4);
  expect(new Set(suite.tests.flatMap(({ requirements }) => requirements)).size).toBe(56);
  expect(failures({ ...suite, tests: suite.tests.slice(0, 6) })).toEqual([]);
});

test.each([
  ['share an event, in more rules than a slice holds', loads(180), /^S([4-9]|\d\d+)$/],
  ['are one group, which is larger than a slice', menu(160), /./],
])('no mutant of a part stays unknown where the parts %s', (_, text, ids) => {
  const goals = generate(specify(text)).goals.filter(
    ({ kind, requirement }) => kind === 'mutant' && ids.test(requirement),
  );
  expect(new Set(goals.map(({ status }) => status))).toEqual(new Set(['covered', 'impossible']));
});

test('the review clears each group of faults by itself, though the groups share an event', () => {
  const { findings } = review([{ name: 'valves.txt', text: valves(56) }]);
  expect(findings.filter(({ code }) => code === 'undecided' || code === 'conflict')).toEqual([]);
});
