// What time phrases, countdowns, composite events and averages mean, case by case, on both engines.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { generate, runOnNet, tally } from '../src';
import { SliceSearch } from '../src/search/slice-search';
import { Structure } from '../src/search/structure';
import { goalsOf } from '../src/testgen/goals';
import { runs } from './support/documents';
import { errorsOf, modelOf, simulated, specify } from './support/text';

const SIGNALS = `The system is sampled every 1 s.
  The key, the door and the stop are inputs that are off or on. The load is an input from 0 to 100.
  The lamp is an output that is off or on, initially off. The count is an output from 0 to 99, initially 0.
  The mode is an output that is red, green or amber, initially red. The egg timer is a timer of 3 s.
`;

/** `moves` is like `1 key on, 4 key off`. The result is each change of an output up to 40 s, in the same form. */
function changes(text: string, moves: string): string {
  const inputs = ['key', 'door', 'stop', 'load'];
  const given = new Map([[40, {}]]);
  for (const [tick, input, value] of moves.split(', ').map((move) => move.split(' ')))
    given.set(Number(tick), { ...given.get(Number(tick)), [input]: value });
  const rows = [...given]
    .sort(([a], [b]) => a - b)
    .map(([tick, own]) => [tick, ...inputs.map((input) => own[input] ?? '')]);
  const [csv, onNet] = [undefined, runOnNet].map(
    (engine) => simulated(SIGNALS + text, [['TIME', ...inputs], ...rows].join('\n'), { engine }).csv,
  );
  expect(onNet).toBe(csv);
  const [header, ...lines] = csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const starts = ['', '', '', '', '', 'off', '0', 'red'];
  return lines
    .flatMap((cells, at) =>
      header.flatMap((name, column) =>
        name.startsWith('O: ') && cells[column] !== (lines[at - 1] ?? starts)[column]
          ? `${Number(cells[0])} ${name.slice(3)} ${cells[column]}`
          : [],
      ),
    )
    .join(', ');
}

const onKey = (action: string) => `A: When the key becomes on, the unit shall ${action}.\n`;
const counting = (event: string) => `When ${event}, the unit shall increment the count.`;
const pulses = (input: string, ...ticks: number[]) =>
  ticks.map((tick) => `${tick} ${input} on, ${tick + 1} ${input} off`).join(', ');
const DOOR_ON = 'B: When the door becomes on, the unit shall turn off the lamp.';

test.each([
  ['a new start restarts "after"', onKey('increment the count after 5 s'), pulses('key', 1, 4), '9 count 1'],
  [
    'a start on the due tick does not lose the write',
    onKey('increment the count after 3 s'),
    pulses('key', 1, 4),
    '4 count 1, 7 count 2',
  ],
  [
    'a write takes the values of its own moment',
    onKey('set the count to the load after 2 s'),
    '1 key on, 3 load 7, 4 load 9',
    '3 count 7',
  ],
  [
    'a new start leaves a window alone',
    onKey('turn on the lamp between 2 and 4 s'),
    pulses('key', 1, 3),
    '3 lamp off|on, 5 lamp on',
  ],
  [
    'a window on a number permits each value',
    onKey('add 2 to the count within 2 s'),
    '1 key on',
    '1 count 0|2, 3 count 2',
  ],
  [
    'a new start restarts "for", on the last tick too',
    onKey('turn on the lamp for 3 s'),
    pulses('key', 1, 4),
    '1 lamp on, 7 lamp off',
  ],
  [
    '"for" after a window',
    onKey('turn on the lamp within 1 s for 3 s'),
    '1 key on',
    '1 lamp off|on, 2 lamp on, 4 lamp off|on, 5 lamp off',
  ],
  ['a later start drops a write', onKey('turn on the lamp after 3 s') + DOOR_ON, '1 key on, 2 door on', ''],
  ['so does one on the due tick', onKey('turn on the lamp after 3 s') + DOOR_ON, '1 key on, 4 door on', ''],
  [
    'a start on the same tick does not',
    onKey('turn on the lamp after 3 s') + DOOR_ON,
    '1 key on, 1 door on',
    '4 lamp on',
  ],
  [
    'a state starts as it comes to hold',
    `${onKey('turn on the lamp after 3 s')}If the door is on, the unit shall turn off the lamp.`,
    `1 key on, ${pulses('door', 2)}`,
    '',
  ],
  [
    'a condition that turns false cancels nothing',
    'If the key is on, the unit shall turn on the lamp after 3 s.',
    pulses('key', 1),
    '4 lamp on',
  ],
  [
    'a condition that is true from the start starts at tick 0',
    'If the key is off, the unit shall increment the count after 3 s.',
    '9 key off',
    '3 count 1',
  ],
  [
    '"While … after" is an on-delay',
    'While the key is on, the unit shall turn on the lamp after 3 s.',
    '1 key on, 3 key off, 5 key on, 9 key off',
    '8 lamp on, 9 lamp off',
  ],
  [
    '"While … within" has its time both ways',
    'While the key is on, the unit shall turn on the lamp within 2 s.',
    '5 key on, 9 key off',
    '5 lamp off|on, 7 lamp on, 9 lamp off|on, 11 lamp off',
  ],
  [
    'a mode lasts just as long as its delay says',
    ['red green 30', 'green amber 5', 'amber red 2']
      .map((step) =>
        step.replace(/(\w+) (\w+) (\d+)/, 'While the mode is $1, the unit shall set the mode to $2 after $3 s.'),
      )
      .join('\n'),
    '1 key off',
    '30 mode green, 35 mode amber, 37 mode red',
  ],
  [
    '"until" ends once its condition holds',
    onKey('turn on the lamp until the door is on'),
    '1 key on, 5 door on',
    '1 lamp on, 5 lamp off',
  ],
  [
    '"until" does nothing if it holds already',
    onKey('turn on the lamp until the door is on'),
    '1 door on, 2 key on, 5 door off',
    '',
  ],
  [
    '"until" leaves its event to others',
    onKey('turn on the lamp until the door becomes on') + counting('the door becomes on and the lamp is off'),
    '1 key on, 5 door on',
    '1 lamp on, 5 lamp off, 5 count 1',
  ],
  [
    '"every" counts from when its condition came true',
    'While the key is on, the unit shall increment the count every 2 s.',
    '1 key on, 6 key off, 8 key on, 11 key off',
    '3 count 1, 5 count 2, 10 count 3',
  ],
  [
    'a timed winner overrides for as long as it holds',
    `${onKey('turn on the lamp')}B: While the door is on, the unit shall toggle the lamp every 9 s.\nB overrides A.`,
    '1 door on, 2 key on, 12 door off',
    '10 lamp on',
  ],
  [
    'a countdown restarts, and expires once',
    onKey('start the egg timer') + counting('the egg timer expires'),
    pulses('key', 1, 3),
    '6 count 1',
  ],
  [
    'a countdown runs until it expires',
    `${onKey('start the egg timer')}While the egg timer is running, the unit shall turn on the lamp.`,
    '1 key on',
    '1 lamp on, 4 lamp off',
  ],
  [
    'a state starts a countdown once',
    `If the key is on, the unit shall start the egg timer.\n${counting('the egg timer expires')}`,
    '1 key on',
    '4 count 1',
  ],
  [
    'a second event must come on a later tick',
    counting('the key becomes on and then the door becomes on'),
    `1 key on, ${pulses('door', 1, 5, 8)}`,
    '5 count 1',
  ],
  [
    'a limit is inclusive',
    counting('the key becomes on and then the door becomes on within 3 s'),
    `${pulses('key', 1, 10)}, ${pulses('door', 4, 14)}`,
    '4 count 1',
  ],
  [
    '"unless" cancels on the tick of the second event',
    counting('the key becomes on and then the door becomes on, unless the stop becomes on in between'),
    `1 key on, 3 stop on, ${pulses('door', 3, 6)}`,
    '',
  ],
  [
    'a composite is spent even if the rest is false',
    counting('(the key becomes on and then the door becomes on) and the stop is on'),
    `1 key on, ${pulses('door', 3, 6)}, 5 stop on`,
    '',
  ],
  [
    'a composite sees an event that another uses up',
    onKey('turn on the lamp') + counting('the key becomes on twice'),
    pulses('key', 1, 3),
    '1 lamp on, 3 count 1',
  ],
  [
    'one composite moves a mode one step',
    ['red to green', 'green to amber']
      .map((step) => `When the key becomes on twice within 3 s, the unit shall change the mode from ${step}.`)
      .join('\n'),
    pulses('key', 1, 3, 5, 7),
    '3 mode green, 7 mode amber',
  ],
  [
    'a ninth first event drops the oldest',
    counting('the key changes and then the door changes, oldest first'),
    `${pulses('key', 1, 3, 5, 7, 9)}, ${pulses('door', 20, 22, 24, 26, 28)}`,
    [1, 2, 3, 4, 5, 6, 7, 8].map((count) => `${19 + count} count ${count}`).join(', '),
  ],
  [
    'the oldest that has not expired is taken',
    counting('the key changes and then the door changes within 4 s, oldest first'),
    '1 key on, 4 key off, 5 key on, 6 door on, 9 door off, 10 door on',
    '6 count 1, 9 count 2',
  ],
  [
    'either order spends both, and allows one tick',
    counting('the key becomes on and the door becomes on in either order within 2 s'),
    `${pulses('key', 3, 10, 20)}, ${pulses('door', 1, 5, 10, 23)}`,
    '3 count 1, 10 count 2',
  ],
  [
    'a count slides, and then starts anew',
    counting('the key becomes on 3 times within 4 s'),
    pulses('key', 1, 5, 7, 9, 11, 13, 15),
    '9 count 1, 15 count 2',
  ],
  [
    'an absence comes as its time runs out',
    counting('the key becomes on and the door does not become on within 3 s'),
    `${pulses('key', 1, 10)}, ${pulses('door', 4)}`,
    '13 count 1',
  ],
  [
    'an average over no time is the value now',
    'While the average of the load since the key becomes on is above 50, the unit shall turn on the lamp.',
    '9 load 60, 9 key on',
    '9 lamp on',
  ],
  [
    'nothing acts on a total that is about to begin anew',
    `If the key is on and the integral of the load since the key becomes on is at least 30, the unit shall increment the count.`,
    '1 load 10, 9 key on',
    '12 count 1',
  ],
])('%s', (_, text, moves, expected) => expect(changes(text, moves)).toBe(expected));

test('a write is dropped by each of many other writers, and not by its own start', async () => {
  const text = Array.from(
    { length: 11 },
    (_, n) => `When the load becomes ${n + 1}, the unit shall set the count to ${n + 1} after 3 s.`,
  );
  const pairs = fc.uniqueArray(fc.integer({ min: 1, max: 11 }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(pairs, ([a, b]) => {
      expect(changes(text.join('\n'), `1 load ${a}, 3 load ${b}, 10 load ${a}, 11 load 0, 13 load ${a}`)).toBe(
        `6 count ${b}, 13 count ${a}`,
      );
    }),
    runs(8),
  );
});

test('averages and integrals are what adding up the values gives', async () => {
  const loads = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(100)), { minLength: 1, maxLength: 4 });
  const stretch = fc.option(fc.integer({ min: 1, max: 12 }));
  await fc.assert(
    fc.property(loads, stretch, fc.nat(200), fc.boolean(), (steps, span, halves, integral) => {
      let tick = 0;
      const moves = steps.map(([wait, load]) => [(tick += wait), load]);
      const loadAt = (now: number) => moves.findLast(([from]) => from <= now)?.[1] ?? 0;
      const limit = integral ? halves * 3 : halves / 2;
      const isOn = (now: number) => {
        const past = Array.from({ length: Math.min(now, span ?? now) }, (_, back) => loadAt(now - 1 - back));
        const sum = past.reduce((a, b) => a + b, 0);
        return now >= 0 && (integral ? sum > limit : past.length > 0 ? sum > limit * past.length : loadAt(now) > limit);
      };
      const expected = Array.from({ length: 41 }, (_, now) => now).filter(
        (now) => isOn(now) !== (now > 0 && isOn(now - 1)),
      );
      const total = `the ${integral ? 'integral' : 'average'} of the load${span ? ` over the last ${span} s` : ''}`;
      expect(
        changes(
          `While ${total} is above ${limit}, the unit shall turn on the lamp.`,
          moves.map((move) => move.join(' load ')).join(', '),
        ),
      ).toBe(expected.map((now) => `${now} lamp ${isOn(now) ? 'on' : 'off'}`).join(', '));
    }),
    runs(60),
  );
});

test.each([undefined, runOnNet])('the crossing of an average is computed, however far off it is', (engine) => {
  const { rows } = simulated(
    `The system is sampled every 1 ms. The load is an input from 0 to 100. The lamp is an output that is off or on, initially off.
     While the average of the load over the last 100 days is at least 20, the unit shall turn on the lamp.`,
    'TIME (days),load\n200,80\n300,0\n999,0',
    { engine },
  );
  expect(rows.map(({ tick, values }) => [tick / 86_400_000, values[1]])).toEqual(
    [
      [0, 0],
      [200, 0],
      [225, 1],
      [300, 1],
      [375 + 1 / 86_400_000, 0],
      [999, 0],
    ].map(([day, lamp]) => [expect.closeTo(day, 9), lamp]),
  );
});

test('an integral takes its unit from the rate', () => {
  const text =
    'The flow is an input from 0 to 60 l/min.\nIf the integral of the flow is at least 5 l, the unit shall close the valve.';
  expect(simulated(text, 'TIME,flow\n10,30\n99,30').rows.map(({ tick }) => tick)).toEqual([0, 10, 20, 99]);
});

test('a total that would no longer be exact is refused', () => {
  const text =
    'The load is an input from 0 to 1000000.\nIf the integral of the load is above 5, the unit shall turn on the lamp.';
  expect(errorsOf(() => simulated(text, 'TIME,load\n1,1000000\n1000000000,0'))).toMatchObject([{ code: 'too-large' }]);
});

test.each([
  [
    onKey('turn on the lamp after 2 s'),
    'The unit shall turn on the lamp 2 s after the key becomes on',
    'Two seconds after the key is on, the unit shall turn on the lamp',
    'When the key becomes on, the lamp shall be turned on 2 s later',
    'When the key becomes on, the unit shall, after a delay of 2 s, turn on the lamp',
  ],
  [
    onKey('turn on the lamp within 2 s'),
    'The unit shall turn on the lamp within 2 s of the key becoming on',
    'When the key becomes on, then within 2 s the unit shall turn on the lamp',
    'When the key becomes on, the unit shall turn on the lamp no later than 2 s',
    'When the key becomes on, the unit shall turn on the lamp between 0 and 2 s',
  ],
  [
    onKey('turn on the lamp within 2 s and increment the count within 2 s'),
    'When the key becomes on, the unit shall within 2 s: turn on the lamp, increment the count',
  ],
  [
    onKey('increment the count immediately and turn on the lamp for 2 s'),
    'When the key becomes on, the unit shall immediately increment the count and keep the lamp on for 2 s',
  ],
  [
    `A: ${counting('the key becomes on 3 times within 60 s')}`,
    counting('the key is on three times in a minute'),
    counting('the key becomes on more than 2 times within 1 min'),
  ],
  [
    `A: ${counting('the key becomes on and the door becomes on in either order within 2 s')}`,
    counting('the key and the door become on within 2 s of each other'),
    counting('the key becomes on and the door becomes on, in either order, within 2 s'),
  ],
  [
    `A: ${counting('the key becomes on and then the key becomes off within 2 s')}`,
    counting('the key is on and then off within 2 s'),
    counting('the key becomes on, and then within 2 s the key becomes off'),
  ],
  [
    `A: ${counting('the average of the load since the key becomes on rises above 5')}`,
    counting('the mean load since the key was last on becomes above 5'),
  ],
])('wordings of %s', (first, ...others) => {
  // Inner signals are named after the sentence's own words.
  const shape = (text: string) =>
    specify(SIGNALS + text).dfrs.rules.map(({ actions, events, wait, stage }) => [actions, events, wait, stage]);
  for (const other of others) expect([other, shape(other)]).toEqual([other, shape(first)]);
});

test.each([
  'If the key is on, the unit shall set the mode to waiting for coin.',
  'The order is an input that is newest first, oldest first or random.\nIf the order is oldest first, the unit shall turn on the lamp.',
  'The average of the load is an input from 0 to 9.\nIf the average of the load is above 5, the unit shall turn on the lamp.',
  'If the average speed is above 5 and the "integral of x" is above 5, the unit shall set the countdown to 5.',
  'If the cable is plugged in and the last order is expired, the unit shall turn on the lamp.',
])('words of timing stay free in names: %s', (text) =>
  expect(modelOf(text)).not.toMatch(/timed|bookkeeping|Accumulators/),
);

test.each([
  [
    counting(
      'the key becomes on and then the door becomes on within 9 s, unless the stop becomes on in between, oldest first',
    ),
    /just in time[^]*too late[^]*cancelled|too late[^]*cancelled[^]*just in time[^]*behind another/,
  ],
  [counting('the key becomes on and the door becomes on in either order within 9 s'), /too late[^]*just in time/],
  [counting('the key becomes on 3 times within 9 s'), /too late[^]*just in time[^]*counts anew/],
  [counting('the key becomes on and the door does not become on within 9 s'), /time is up[^]*just in time/],
  [counting('the average of the load over the last 600 s rises above 70'), /as close to the limit/],
  [
    'When the average of the load over the last 60 s rises above 70, the unit shall toggle the lamp after 5 s.',
    /as close to the limit/,
  ],
  [
    `${onKey('set the mode to green')}When the stop becomes on, and the key is off, the unit shall set the mode to red.
     While the mode is green, the unit shall open the valve. While the valve is open, the unit shall turn on the lamp after 9 s.`,
    /drops its waiting write/,
  ],
  ['If the key is on, the unit shall increment the count after 9 s.', /before 9 s[^]*after 9 s/],
  ['While the key is on, the unit shall toggle the lamp every 9 s.', /again[^]*go on/],
  [counting('the integral of the load since the key becomes on becomes at least 5000'), /as close to the limit/],
  [
    `${onKey('start the egg timer')}When the door becomes on, the unit shall stop the egg timer and turn on the lamp.\n${counting('the egg timer expires')}`,
    /anew[^]*stops the egg timer/,
  ],
])('every goal is covered of %s', (text, goals) => {
  const suite = generate(specify(SIGNALS + text));
  // So no proof may succeed, though the planner never leaves these goals to one.
  const { dfrs, goals: all, observed } = goalsOf(specify(SIGNALS + text).dfrs, 'conditions');
  const search = new SliceSearch(new Structure(dfrs), { observed, budget: 0.05, runsNear: () => [] });
  const asked = all.filter(({ shows }) => /limit|again after|go on|too late/.test(shows));
  const targets = asked.map(({ target }) => target);
  search.expect(targets);
  search.explorations.expect(targets, () => true);
  const isRefuted = ({ target }) =>
    [...search.explorations.verdictsOn(target, false, false)].includes('impossible') ||
    search.isInert(target, Infinity) ||
    search.staysHidden(target);
  expect(asked.filter(isRefuted)).toEqual([]);
  expect(
    suite.goals.filter(
      ({ status, text: own }) =>
        status !== 'covered' && !(status === 'impossible' && /already|starts again|mutant/.test(own)),
    ),
  ).toEqual([]);
  expect([suite.goals.map((goal) => goal.text).join('\n'), tally(suite.goals).total > 2]).toEqual([
    expect.stringMatching(goals),
    true,
  ]);
});

test('the vector on the page of timing is right', () => {
  const page = readFileSync(join(__dirname, '../docs/timing.md'), 'utf8');
  const [text, csv] = ['text', 'csv'].map((language) => new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(page)![1]);
  expect(simulated(text, csv).csv).toBe(csv);
});
