// The net against the reference step.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, printVector, runOnNet, tally } from '../src';
import { ovens } from '../bench/shapes';
import { compare, INT, int, plus, tuple } from '../src/cpn/expressions';
import { transitionsOf } from '../src/cpn/net';
import { Simulator } from '../src/cpn/simulator';
import { translate } from '../src/cpn/translation/translate';
import { portsOf } from '../src/dfrs/values';
import { seeded } from '../src/search/random';
import { anyDocument as timed, runs, stimuli, withChoices } from './support/documents';
import { everyTick } from './support/exhaustive';
import { simulated, specify } from './support/text';

const LOOPING = 'The n is an output from 0 to 1.\nIf the key is on, the unit shall set the n to 1 minus the n.';

test('the net agrees with the reference step, round for round and fault for fault, in whatever order it fires', async () => {
  const met = new Set();
  await fc.assert(
    fc.property(timed, stimuli(30), fc.nat(), (text, moves, seed) => {
      const { dfrs } = specify(text);
      const steps = withChoices(dfrs, moves, seed);
      const seen = ({ rounds }) =>
        rounds.map(({ fired, values }) => `${fired}: ${portsOf(dfrs).map((port) => values[port])}`);
      const onNet = new Map([...runOnNet(dfrs, steps, seeded(seed))].map((tick) => [tick.state.tick, tick]));
      let latest;
      for (const tick of everyTick(dfrs, steps)) {
        latest = onNet.get(tick.state.tick) ?? latest;
        if (tick.broken.length > 0)
          return expect([latest.state.tick, latest.broken]).toEqual([tick.state.tick, tick.broken]);
        expect([seen(latest), latest.broken, latest.faults.length]).toEqual([
          seen(tick),
          [],
          Math.min(1, tick.faults.length),
        ]);
        for (const { kind, rules, signal } of latest.faults) {
          expect(tick.faults).toContainEqual({ kind, signal, rules: expect.arrayContaining(rules) });
          met.add(kind);
        }
      }
    }),
    { ...runs(400), examples: [[LOOPING, [{ tick: 1, inputs: new Map([[1, 1]]) }], 1]] },
  );
  expect(met).toEqual(new Set(['conflict', 'range', 'loop']));
});

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');

describe('the token game', () => {
  const [x, y] = ['x', 'y'].map((name) => ({ kind: 'variable', name, colour: INT }));
  const place = (initial, colour = INT) => ({ name: 'p', colour, initial });
  const arc = (own, expression) => ({ place: own, expression });

  function played(...transitions) {
    const simulator = new Simulator(
      {
        pages: transitions.map((own) => ({
          name: '',
          transitions: [{ name: 't', priority: 0, guard: [], outputs: [], ...own }],
        })),
      },
      { random: seeded(1) },
    );
    while (simulator.fire());
    return simulator;
  }

  test('a binding is sought among all tokens of several places', () => {
    const [left, right, pairs] = [
      place([1, 2, 3, 3]),
      place([3, 4, 9]),
      place([], { kind: 'product', name: 'P', parts: [INT, INT] }),
    ];
    const simulator = played({
      guard: [compare(plus(x, 1), '=', y)],
      inputs: [arc(left, x), arc(right, y)],
      outputs: [arc(pairs, tuple(x, y))],
    });
    expect([left, right, pairs].map((own) => simulator.tokensOn(own).toSorted())).toEqual([
      [1, 3],
      [9],
      [
        [2, 3],
        [3, 4],
      ],
    ]);
  });

  test('a higher priority goes first, also when a lower one has enabled it', () => {
    const [counter, log] = [place([0]), place([])];
    const counting = {
      priority: 2,
      guard: [compare(x, '<=', int(4))],
      inputs: [arc(counter, x)],
      outputs: [arc(counter, plus(x, 1))],
    };
    const skipping = {
      priority: 1,
      guard: [compare(x, '=', int(2))],
      inputs: [arc(counter, x)],
      outputs: [arc(counter, int(4)), arc(log, x)],
    };
    const simulator = played(counting, skipping);
    expect([simulator.tokensOn(counter), simulator.tokensOn(log), simulator.firings]).toEqual([[5], [2], 4]);
  });

  test('a token outside its colour is an error', () => {
    const counter = place([0], { ...INT, max: 3 });
    expect(() => played({ inputs: [arc(counter, x)], outputs: [arc(counter, plus(x, 1))] })).toThrow(
      'not of its colour',
    );
  });
});

test('the net gives the rounds of the pressure table', () => {
  const expected = read('good/pressure-table/rounds.csv');
  expect(simulated(read('good/pressure-table/reqs.txt'), expected, { rounds: true, engine: runOnNet }).csv).toBe(
    expected,
  );
});

test('the net jumps a wait of a year at a tick of 1 ms', () => {
  const text =
    'The system is sampled every 1 ms.\nA: If the age timer is at least 365 days, the unit shall turn on the lamp.';
  expect([...runOnNet(specify(text).dfrs, [{ tick: 4e10, inputs: new Map() }])].length).toBeLessThan(100);
  expect(simulated(text, 'TIME\n40000000', { engine: runOnNet }).csv).toContain('31536000.000,on,A');
});

test('each requirement has a page and a transition, and the net grows in step with the document', () => {
  const [small, large] = [40, 400].map((count) => translate(specify(ovens(count)).dfrs).net);
  const arcs = (net) =>
    transitionsOf(net).reduce((sum, { inputs, outputs }) => sum + inputs.length + outputs.length, 0);
  expect([small.pages[6].name, small.pages[6].transitions[0].name]).toEqual(['S7', 'S7']);
  expect(arcs(large)).toBeLessThanOrEqual(10 * arcs(small));
});

describe('random tests', () => {
  test.each(['vending-machine', 'safety-injection', 'turn-indicator'])(
    'fire every requirement of the %s, timed ones too',
    (name) => {
      const specification = specify(read(`../requirements/${name}.txt`));
      const { tests, goals } = generate(specification, { strategy: 'cpn', coverage: 'conditions' });
      expect([tests.length, new Set(tests.flatMap((test) => test.requirements)).size]).toEqual([
        20,
        specification.dfrs.requirements.length,
      ]);
      // What chance has missed is not called impossible.
      expect(tally(goals).impossible).toBeLessThanOrEqual(
        tally(generate(specification, { coverage: 'conditions' }).goals).impossible,
      );
    },
  );

  test('depend on the seed alone, obey assumptions, and go round the faults that they report', async () => {
    await fc.assert(
      fc.property(timed, (text) => {
        const specification = specify(text);
        const suiteFor = (seed) => generate(specification, { strategy: 'cpn', tests: 2, steps: 8, seed });
        const { tests, findings } = suiteFor(3);
        expect(suiteFor(3).tests).toEqual(tests);
        for (const csv of tests.map((test) => printVector(specification.dfrs, test)))
          expect(simulated(text, csv).csv).toBe(csv);
        for (const { witness, kind } of findings)
          expect(simulated(text, printVector(specification.dfrs, witness)).faults[0].kind).toBe(kind);
      }),
      runs(30),
    );
  });
});
