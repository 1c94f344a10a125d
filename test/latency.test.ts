// Vectors that allow a latency: late systems pass them, and the goals that they claim are shown.
import fc from 'fast-check';
import { compile, generate, printVector } from '../dist';
import { seeded } from '../dist/search/random';
import { applyVariant } from '../dist/search/target';
import { startState, step } from '../dist/dfrs/step';
import { nameOf } from '../dist/dfrs/print';
import { goalsOf } from '../dist/testgen/goals';
import { documents, runs } from './support/documents';
import { behindBus, failedTick, prompt, roundByRound, wire } from './support/late';

const suiteOf = (text: string, options = {}) =>
  generate(compile([{ name: 'reqs.txt', text }]), { coverage: 'conditions', ...options });
const vectorsOf = ({ specification, tests }) => tests.map((test) => printVector(specification.dfrs, test)).join('');

async function forSuites(phrases: boolean, count: number, options: object, check: (suite, lag: number) => void) {
  let checked = 0;
  const property = fc.property(
    documents({ most: 4, longest: 14, phrases }),
    fc.constantFrom(1, 2, 3, 8),
    (text, lag) => {
      let suite;
      try {
        suite = suiteOf(text, { latency: lag, budget: 0.02, ...options });
      } catch (error) {
        if (error.name === 'InputError') return;
        throw error;
      }
      checked += suite.tests.length;
      check(suite, lag);
    },
  );
  await fc.assert(property, { ...runs(count), endOnFailure: true });
  expect(checked).toBeGreaterThan(count / 3);
}

describe.each([
  ['plain', false, 20],
  ['timed', true, 6],
])('on random %s documents', (_, phrases, count) => {
  test('a system behind a bus passes, and so does one that takes a round a cycle', () =>
    forSuites(phrases, count, {}, ({ specification: { dfrs }, tests }, lag) => {
      const random = seeded(lag);
      for (const test of tests) {
        for (const late of [behindBus, behindBus, behindBus, behindBus, behindBus, roundByRound]) {
          const failed = failedTick(dfrs, test, late(dfrs, lag, random));
          if (failed !== undefined)
            throw new Error(`${late.name} fails at tick ${failed} of\n${printVector(dfrs, test)}`);
        }
      }
    }));
});

test('each mutant that is said to be covered fails its test at that tick, by the reference step', () =>
  forSuites(false, 8, { coverage: 'mutants' }, ({ specification, tests, goals }) => {
    const { dfrs, goals: all } = goalsOf(specification.dfrs, 'mutants');
    for (const { text, test, tick } of goals.filter(({ kind, status }) => kind === 'mutant' && status === 'covered')) {
      const failures = all
        .filter(({ target, shows }) => `${nameOf(dfrs.rules[target.rule])} ${shows}` === text)
        .map(({ target }) => {
          const mutant = applyVariant(dfrs, target.variant);
          let state = startState(mutant);
          const vector = tests.find(({ id }) => id === test);
          return failedTick(dfrs, vector, (inputs) => (state = step(mutant, state, inputs).state).values);
        });
      expect([text, failures]).toEqual([text, expect.arrayContaining([tick])]);
    }
  }));

const PRESSURE = `The system is sampled every 100 ms. The pressure is an input from 0 to 1.
  The mode is an output that is low, middle or high, initially low. The alarm is an output that is off or on, initially off.
  P1: When the pressure becomes 1, the unit shall set the mode to middle.
  P2: When the mode becomes middle, the unit shall set the mode to high and turn on the alarm.`;

test('a cell permits the old, passing and new values for just as long as the latency', () => {
  const { rows } = suiteOf(PRESSURE, { latency: 0.25, coverage: 'requirements' }).tests[0];
  const { tick } = rows.find(({ values }) => values[0] === 1);
  const cellAt = (own: number) => {
    const { values, permitted } = rows.findLast((row) => row.tick <= own);
    return permitted?.get(1) ?? [values[1]];
  };
  expect([-1, 0, 2, 3].map((offset) => cellAt(tick + offset))).toEqual([[0], [0, 1, 2], [0, 1, 2], [2]]);
  expect(rows.at(-1).tick).toBeGreaterThanOrEqual(tick + 3);
});

test('"responds within" widens its own output alone, and the option only ever adds to it', () => {
  const text = `${PRESSURE}\nThe alarm responds within 200 ms.`;
  expect(vectorsOf(suiteOf(text))).toMatch(/,high,off\|on,/);
  expect(vectorsOf(suiteOf(text))).not.toMatch(/low\|/);
  expect(vectorsOf(suiteOf(text, { latency: 0.2 }))).toBe(vectorsOf(suiteOf(PRESSURE, { latency: 0.2 })));
  expect(vectorsOf(suiteOf(text, { latency: 0.1 }))).toMatch(/,high,off\|on,/);
});

describe('a timeout that a key must beat', () => {
  const TEXT = `The system is sampled every 100 ms. The key is an input that is released or pressed.
    The mode is an output that is waiting, open or locked, initially waiting.
    K1: When the key becomes pressed and the mode is waiting, the unit shall set the mode to open.
    K2: When the mode has been waiting for 5 s, the unit shall set the mode to locked. K1 overrides K2.`;
  const {
    specification: { dfrs },
    tests,
    goals,
  } = suiteOf(TEXT, { latency: 0.3 });

  test('inputs are held while an output may lag', () => {
    for (const { rows } of tests) {
      const moves = rows.filter((row, at) => at > 0 && row.values[0] !== rows[at - 1].values[0]);
      for (const move of moves) expect(rows[rows.indexOf(move) - 1].permitted).toBeUndefined();
    }
  });

  test('both requirements are still shown, and what is hidden says so', () => {
    expect(goals.filter(({ kind }) => kind === 'requirement').map(({ status }) => status)).toEqual([
      'covered',
      'covered',
    ]);
    const hidden = goals.filter(({ status }) => status === 'unknown');
    expect(new Set(hidden.map(({ reason }) => reason))).toEqual(new Set([expect.stringContaining('latency')]));
  });

  test.each([
    [3, false],
    [4, true],
  ])('outputs that are %i ticks late fail: %s', (lag, fails) => {
    const failures = tests.map((test) => {
      const [system, back] = [prompt(dfrs, Math.random), wire(startState(dfrs).values, lag, () => 0)];
      return failedTick(dfrs, test, (inputs) => back(system(inputs).state.values));
    });
    expect(failures.some((tick) => tick !== undefined)).toBe(fails);
  });
});

test('a blinker that never rests does not keep its switch from being tested', () => {
  const { goals } = suiteOf(
    `The system is sampled every 100 ms. The power is an input that is off or on.
     The lamp and the fan are outputs that are off or on, initially off.
     B1: The unit shall toggle the lamp every 200 ms.
     B2: When the power becomes on, the unit shall turn on the fan. B3: When the power becomes off, the unit shall turn off the fan.`.replace(
      /\. B/g,
      '.\nB',
    ),
    { latency: 0.3, coverage: 'requirements' },
  );
  const covered = goals.filter(({ kind, status }) => kind === 'requirement' && status === 'covered');
  expect(covered.map(({ requirement }) => requirement)).toEqual(['B2', 'B3']);
});
