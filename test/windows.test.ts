// Windows: the system picks the moment, and tests must pass every moment inside and fail those outside.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { generate, printVector, tally } from '../src';
import { ascending } from '../src/collections/ascending';
import { unspecified, windowsOf } from '../src/dfrs/model';
import { valuesAt } from '../src/dfrs/oracle/cells';
import { Oracle } from '../src/dfrs/oracle/oracle';
import { run } from '../src/dfrs/run';
import { seeded } from '../src/search/random';
import { documents, runs, stimuli } from './support/documents';
import { everyTiming, failedRow } from './support/systems';
import { simulated, specify } from './support/text';

/** Windows that the stimuli are likely to open. */
const OPENINGS = [
  '',
  'W: When the button becomes pressed, the unit shall turn on the lamp within 4 seconds.',
  'W: When the key changes, the unit shall toggle the latch between 2 and 5 seconds.',
  'W: When the level changes, the unit shall within 3 seconds set the mode to busy and reset the first timer.',
];

const windowed = (options) =>
  fc
    .tuple(documents({ phrases: true, ...options }), fc.constantFrom(...OPENINGS))
    .map((parts) => parts.join(''))
    .filter((text) => {
      const { length } = windowsOf(specify(text).dfrs);
      return length > 0 && length <= 3;
    });

test('the oracle permits just what some timing does, and stops where one of them has a fault', async () => {
  let doubtful = 0;
  const text = fc.oneof(windowed({ longest: 7, averages: false }), windowed({ longest: 5, rivalTimers: true }));
  await fc.assert(
    fc.property(text, stimuli(8), (own, steps) => {
      const { dfrs } = specify(own);
      const course = everyTiming(dfrs, steps);
      const oracle = new Oracle(dfrs);
      // What it keeps of an earlier run must not show.
      oracle.follow(steps.slice(0, steps.length >> 1));
      const outlook = oracle.follow(steps);
      const latest = [...run(dfrs, steps)].find(({ faults, broken }) => faults.length + broken.length > 0);
      const stop = Math.min(outlook.stop?.tick ?? Infinity, latest?.state.tick ?? Infinity, steps.at(-1).tick + 1);
      expect(stop).toBe(course.length);
      dfrs.signals.forEach((signal, output) => {
        const cells = signal.role === 'output' ? outlook.cellsOf(output) : [];
        course.forEach((states, tick) => {
          const values = ascending(states.map((state) => state[output]));
          if (!cells) expect(values).toHaveLength(1);
          if (!cells?.length) return;
          doubtful += Number(values.length > 1);
          expect([tick, valuesAt(cells, tick)]).toEqual([
            tick,
            values.includes(unspecified(signal)) ? [unspecified(signal)] : values,
          ]);
        });
      });
    }),
    runs(100),
  );
  expect(doubtful).toBeGreaterThan(100);
});

test.each([
  ['cover', { budget: 0.02, coverage: 'conditions' }, 20],
  ['cpn', { strategy: 'cpn', tests: 3, steps: 15, coverage: 'requirements' }, 20],
] as const)('no system that picks its moments at random fails a suite of --strategy %s', async (_, options, count) => {
  let doubtful = 0;
  await fc.assert(
    fc.property(windowed({ most: 4, longest: 5 }), fc.nat(), (text, seed) => {
      const specification = specify(text);
      const random = seeded(seed);
      for (const test of generate(specification, options).tests) {
        doubtful += Number(test.rows.some((row) => row.permitted));
        for (const eagerness of [0, 0.1, 0.3, 0.3, 0.6, 1]) {
          const choose = (max) => (random() < eagerness ? max - Math.floor(random() * max * (1 - eagerness)) : 0);
          expect(failedRow(specification.dfrs, test, choose)).toBeUndefined();
        }
      }
    }),
    runs(count),
  );
  expect(doubtful).toBeGreaterThan(10);
});

/** A chain in which each link answers the one before, and a second key takes all back. `shift` moves one bound. */
function chain(links, shift = { link: -1, earliest: 0, latest: 0 }) {
  const sentences = links.flatMap(({ phrase, earliest, length, state }, link) => {
    const moved = link === shift.link ? shift : { earliest: 0, latest: 0 };
    const [from, to] = [earliest + moved.earliest, earliest + length + moved.latest];
    const timing =
      phrase === 'window'
        ? `between ${from} and ${to} s`
        : `${phrase} ${earliest + 2 + moved.earliest + moved.latest} s`;
    const source = link === 0 ? 'the key' : `the lamp ${link - 1}`;
    return [
      `The lamp ${link} is an output that is off or on, initially off.`,
      `L${link}: ${state ? `If ${source} is on` : `When ${source} becomes on`}, the unit shall turn on the lamp ${link} ${timing}.`,
      `C${link}: When the key becomes off, the unit shall turn off the lamp ${link}.`,
    ];
  });
  return ['The system is sampled every 1 s.', 'The key is an input that is off or on.', ...sentences].join('\n');
}

test('a system that answers a tick outside any one window or delay fails the suite, also downstream of other windows', async () => {
  const link = (phrases) =>
    fc.record({
      phrase: fc.constantFrom(...phrases),
      earliest: fc.nat(4),
      length: fc.integer({ min: 1, max: 6 }),
      state: fc.boolean(),
    });
  const links = fc.tuple(
    fc.array(link(['window', 'window', 'after']), { minLength: 1, maxLength: 3 }),
    fc.option(link(['after'])),
  );
  await fc.assert(
    fc.property(links, ([first, last]) => {
      const all = last ? [...first, last] : first;
      const { tests } = generate(specify(chain(all)), { budget: 0.05, coverage: 'conditions' });
      all.forEach(({ phrase, earliest }, at) => {
        const fails = (shift, choose) => {
          const { dfrs } = specify(chain(all, { link: at, earliest: 0, latest: 0, ...shift }));
          return tests.some((test) => failedRow(dfrs, test, choose));
        };
        expect([at, fails({ latest: 1 }, () => 0)]).toEqual([at, true]);
        if (phrase !== 'window' || earliest > 0)
          expect([at, fails({ earliest: -1 }, (max) => max)]).toEqual([at, true]);
      });
    }),
    runs(15),
  );
});

const LAMPS = `The system is sampled every 1 ms.
  The key is an input that is off or on. The first lamp and the second lamp are outputs that are off or on, initially off.`;
const rowsOf = (csv: string) => csv.trim().split('\n').slice(1);

test('what an answer starts is uncertain by as much, however long the window', () => {
  const { csv } = simulated(
    `${LAMPS}
     A: When the key becomes on, the unit shall turn on the first lamp between 1 and 2 days.
     B: When the first lamp becomes on, the unit shall turn on the second lamp for 3 days.`,
    'TIME,key\n1,on\n999999,on',
  );
  expect(rowsOf(csv)).toEqual([
    '0.000,off,off,off,no req.',
    '1.000,on,off,off,A',
    '86401.000,on,off|on,off|on,no req.',
    '172801.000,on,on,on,A B',
    '345601.000,on,on,off|on,no req.',
    '432001.000,on,on,off,B',
    '999999.000,on,on,off,no req.',
  ]);
});

const many = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index));
const bank = (count: number) =>
  many(
    count,
    (n) => `The lamp ${n} is an output that is off or on, initially off.
      W${n}: When the key becomes on, and the lamp ${n} is off, the unit shall turn on the lamp ${n} within ${n + 1} s.`,
  ).join('\n');

test('many windows that one event opens are all exact', () => {
  const { rows } = simulated(bank(60), 'TIME,key\n1,on\n99,on');
  expect(rows.map(({ tick, permitted }) => [tick, permitted?.size ?? 0])).toEqual([
    [0, 0],
    ...many(61, String).map((_, n) => [n + 1, 60 - n]),
    [99, 0],
  ]);
});

test('an output that too many open windows bear on is left free, and is known again once its condition is', () => {
  const ready = `If ${many(20, (n) => `the lamp ${n} is on`).join(' and ')}, the unit shall open the valve; otherwise it shall close the valve.`;
  const { csv } = simulated(`${bank(20)}\n${ready}`, 'TIME,key\n1,on\n99,on');
  const cells = rowsOf(csv).map((row) => row.split(',').slice(-3, -1).join());
  expect([...new Set(cells)]).toEqual(['off,closed', 'off|on,*', 'on,open']);
});

test('a fault that takes an answer inside a window is found, and no test goes through it', () => {
  const text = `${LAMPS.replace('1 ms', '1 s')}
    A: When the key becomes on, the unit shall turn on the first lamp within 4 s.
    B: When the key becomes on, the unit shall turn off the first lamp after 2 s.
    C: When the key becomes off, the unit shall turn on the second lamp.`;
  const { csv, faults } = simulated(text, 'TIME,key\n1,on\n9,on');
  expect([rowsOf(csv).at(-1), faults.map(({ message }) => message)]).toEqual([
    '3.0,on,*,*,B A',
    ['A and B give the first lamp different values at 3.0 s, if the system answers early in a window.'],
  ]);
  const specification = specify(text);
  for (const strategy of ['cover', 'cpn'] as const) {
    const { findings, tests } = generate(specification, { strategy });
    expect(findings.map(({ requirements }) => requirements)).toEqual([['A', 'B']]);
    for (const test of tests) expect(failedRow(specification.dfrs, test, () => 1)).toBeUndefined();
  }
});

test.each(['exterior-lights', 'infusion-pump'])('%s: nothing names what a requirement was lowered to', (name) => {
  const specification = specify(readFileSync(join(__dirname, `../requirements/${name}.txt`), 'utf8'));
  const { dfrs } = specification;
  const suite = generate(specification, { budget: 0.05 });
  const said = [
    ...suite.goals.map(({ text }) => text),
    ...suite.tests.flatMap((own) => [own.title, printVector(dfrs, own)]),
  ].join('\n');
  const stated = new Set(dfrs.signals.flatMap(({ inner, name: own }) => (inner ? [] : own)));
  expect(dfrs.signals.filter(({ inner, name: own }) => inner && !stated.has(own) && said.includes(own))).toEqual([]);
  expect([suite.findings, tally(suite.goals).covered > 40]).toEqual([[], true]);
});
