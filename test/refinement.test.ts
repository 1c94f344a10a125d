// Timed requirements as CSP: the processes against the reference step, and the tests that come of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { exportModel, generate } from '../src';
import { Normalisation } from '../src/csp/normal';
import { call } from '../src/csp/process';
import { Library, Semantics } from '../src/csp/semantics';
import { partsOf } from '../src/csp/translation/requirements';
import { startState, step } from '../src/dfrs/step';
import { anyDocument, runs, stimuli, withChoices } from './support/documents';
import { ROOT } from './support/programs';
import { errorsOf, specify } from './support/text';
import { compiled } from './support/use-cases';

const example = (name) => readFileSync(join(ROOT, 'requirements', name), 'utf8');

test('each part shows the outputs and faults of the reference step, and its jumps skip only quiet ticks', async () => {
  let [jumps, faults] = [0, 0];
  await fc.assert(
    fc.property(anyDocument, stimuli(25), fc.nat(), (text, moves, seed) => {
      fc.pre(errorsOf(() => specify(text)).length === 0);
      const given = withChoices(specify(text).dfrs, moves, seed);
      for (const { projection, process, events, definitions } of partsOf(specify(text).dfrs, [])) {
        const { dfrs } = projection;
        const semantics = new Semantics(new Library(definitions));
        const changes = new Map(projection.stimuli(given).map(({ tick, inputs }) => [tick, inputs]));
        let normal = new Normalisation(semantics).of([semantics.stateOf(call(process.name))]);
        const takes = (channel, ...values) => {
          const next = normal.after(semantics.eventOf(channel, values));
          return next !== undefined && (normal = next) !== undefined;
        };
        const valueAt = (signal, values) => process.terms.valueOf(signal, values[signal]);
        let tick = step(dfrs, startState(dfrs), new Map());
        while (tick.state.tick < given.at(-1)!.tick) {
          const { values } = tick.state;
          expect(takes(events.fault)).toBe(tick.broken.length === 0 && tick.faults.length > 0);
          expect(takes(events.settled)).toBe(tick.broken.length + tick.faults.length === 0);
          faults += tick.faults.length;
          if (tick.broken.length + tick.faults.length > 0) break;
          expect([
            ...process.outputs.map((output) => takes(events.portOf(output), valueAt(output, values))),
            takes(events.shown),
          ]).not.toContain(false);
          const jump = Array.from({ length: 25 }, (_, at) => at + 1).find(
            (ticks) =>
              ![...changes.keys()].some((at) => at > tick.state.tick && at <= tick.state.tick + ticks) &&
              takes(events.wait, ticks),
          );
          for (let left = jump ?? 0; left > 0; left--) {
            tick = step(dfrs, tick.state, new Map());
            expect([tick.faults, process.outputs.map((output) => tick.state.values[output])]).toEqual([
              [],
              process.outputs.map((output) => values[output]),
            ]);
          }
          jumps += Number(jump !== undefined);
          tick = step(dfrs, tick.state, changes.get(tick.state.tick + 1) ?? new Map());
          for (const input of process.free)
            if (tick.opening[input] !== values[input])
              expect(takes(events.portOf(input), valueAt(input, tick.opening))).toBe(true);
          expect(takes(events.tock)).toBe(true);
        }
      }
    }),
    runs(200),
  );
  expect([jumps > 100, faults > 10]).toEqual([true, true]);
});

test.each(['vending-machine.txt', 'safety-injection.txt', 'turn-indicator.txt'])(
  'counterexamples fire every requirement of %s',
  (name) => {
    const specification = specify(example(name));
    const { tests, goals } = generate(specification, { strategy: 'csp', coverage: 'requirements', budget: 0.25 });
    expect([...new Set(tests.flatMap((own) => own.requirements))].sort()).toEqual(
      specification.dfrs.requirements.map(({ id }) => id).sort(),
    );
    expect(goals.filter(({ status }) => status !== 'covered')).toEqual([]);
  },
);

test('a wait of a week takes no more of the budget than one of seconds', () => {
  const suiteFor = (wait) =>
    generate(
      specify(
        `The system is sampled every 1 ms.\nWhile the door has been open for ${wait} and the key is on, the car shall turn on the chime.`,
      ),
      {
        strategy: 'csp',
        budget: 0.01,
      },
    );
  const [short, long] = ['3 seconds', '168 hours'].map(suiteFor);
  expect(long.goals.map(({ status }) => status)).toEqual(short.goals.map(() => 'covered'));
  expect(long.tests.map(({ rows }) => rows.length)).toEqual(short.tests.map(({ rows }) => rows.length));
});

test('a fault that the exploration meets is reported', () => {
  const text =
    'A: When the key becomes on, the unit shall turn on the lamp.\nB: When the door becomes open, the unit shall turn off the lamp.\nC: When the key is on and the key is off, the unit shall turn on the fan.\nD: When the lamp is on and the door becomes open and the key becomes off, the unit shall turn on the lamp.';
  expect(generate(specify(text), { strategy: 'csp' }).findings.map(({ kind }) => kind)).toContain('conflict');
});

test.each(['cruise-control.txt', 'door-chime.txt', 'parcel-station.md'])(
  'the CSPm of %s declares each name once, and uses no other',
  (name) => {
    const code = exportModel(compiled(example(name)), 'csp').replace(/^--.*/gm, '');
    const names = (pattern) => [...code.matchAll(pattern)].flatMap(([, list]) => list.match(/[A-Za-z][\w']*/g) ?? []);
    const globals = [
      ...names(/^channel (\w+)/gm),
      ...names(/^(\w+)(?:\([^)]*\))? =/gm),
      ...names(/^datatype Symbol =((?:.+\n)+)/gm),
    ];
    const locals = [
      ...names(/^\w+\(([^)]*)\) =/gm),
      ...names(/(?:\?|\[\] )([\w']+)(?= :|\?| ->)/g),
      ...names(/^ +([\w']+) = /gm),
    ];
    const builtIn =
      'channel datatype Symbol assert T let within if then else and or not true false STOP SKIP Set Union union inter diff member card';
    const known = new Set([...globals, ...locals, ...builtIn.split(' ')]);
    expect([new Set(globals).size, locals.filter((own) => globals.includes(own))]).toEqual([globals.length, []]);
    expect(names(/(.+)/g).filter((own) => !known.has(own))).toEqual([]);
    expect(['(', '{', '['].map((open) => code.replace(/\[T=/g, '').split(open).length)).toEqual(
      [')', '}', ']'].map((close) => code.split(close).length),
    );
  },
);

test.each([
  'When the average of the load rises above 20, the unit shall turn on the lamp.',
  'When the key becomes on, the unit shall turn on the lamp within 3 s for 5 s.',
  'When the key becomes on twice within 4 s, the unit shall turn on the lamp.',
])('counterexamples fire "%s"', (sentence) => {
  const { tests } = generate(specify(`The load is an input from 0 to 99.\nR1: ${sentence}`), {
    strategy: 'csp',
    budget: 0.1,
  });
  expect(tests.flatMap((own) => own.requirements)).toContain('R1');
});

test('a sliding window that has no CSP does not keep the requirements around it from being tested', () => {
  const { tests } = generate(
    specify(`The load is an input from 0 to 50.
      R1: When the average of the load over the last 100 seconds rises above 20, the unit shall turn on the lamp.
      R2: When the key becomes on, the unit shall turn on the lamp.
      R3: When the lamp becomes on, the unit shall turn on the fan.`),
    { strategy: 'csp' },
  );
  expect(tests.flatMap(({ rows }) => rows.flatMap(({ fired }) => fired))).toEqual(expect.arrayContaining(['R2', 'R3']));
});
