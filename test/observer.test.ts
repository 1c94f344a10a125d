// What each wording of a property means on a log, against the definitions written out on whole traces.
import fc from 'fast-check';
import { Observer } from '../src/monitor/observer';
import { runs } from './support/documents';
import { errorsOf, modelOf, specify } from './support/text';

const BASE = `${[...'pqrst'].map((name) => `The ${name} is an input that is off or on.`).join('\n')}
The lamp is an output that is off or on, initially off.
The count is an output from 0 to 3, initially 0.
When the p becomes on, the unit shall toggle the lamp.
`;
const [P, Q, R, S, T, LAMP, COUNT] = [0, 1, 2, 3, 4, 5, 6];
type Trace = number[][];

/** The verdict and first violation. Only the rows that differ from the one before are handed over. */
function watch(property, trace: Trace) {
  const violations: number[] = [];
  const observer = new Observer(property, ({ tick }) => violations.push(tick));
  trace.forEach((row, tick) => {
    if (`${row}` !== `${trace[tick - 1]}` || tick === trace.length - 1) observer.observe(tick, row);
  });
  return { verdict: observer.verdict, first: violations[0] };
}

const bit = fc.constantFrom(0, 0, 1);
const traces = fc
  .array(fc.tuple(fc.tuple(bit, bit, bit, bit, bit, bit, fc.nat(3)), fc.constantFrom(1, 1, 2, 5)), { minLength: 1 })
  .map((rows): Trace => rows.flatMap(([row, count]) => Array(count).fill(row)));
const range = (from: number, to: number) => Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);

/** For the ticks from `from` to before `to`: those at which a pattern is broken. `closed`: the scope closes at `to`. */
type Meaning = (trace: Trace, from: number, to: number, closed: boolean) => number[];
const fromEachP =
  (broken: (trace: Trace, tick: number, to: number, closed: boolean) => number[]): Meaning =>
  (trace, from, to, closed) =>
    range(from, to).flatMap((tick) => (trace[tick][P] ? broken(trace, tick, to, closed) : []));
const lacking = (trace: Trace, from: number, to: number) => range(from, to).filter((tick) => !trace[tick][Q]);
const before = (trace: Trace, tick: number, signal: number) => trace[tick - 1]?.[signal] ?? 0;
const atP = (bad: (trace: Trace, tick: number) => unknown) =>
  fromEachP((trace, tick) => (bad(trace, tick) ? [tick] : []));

const PATTERNS: [string[], Meaning][] = [
  [
    [
      'it is never the case that the p is on and the q is off',
      'it is always the case that the p is off or the q is on',
      'it is always the case that if the p is on, then the q is on',
      'it shall never be the case that the p is on and the q is off',
      'it is impossible that the q is off while the p is on',
      'whenever the p is on, the q is on',
      'while the p is on, the q shall remain on',
      'the q shall never be off while the p is on',
      'the p shall not be on unless the q is on',
    ],
    atP((trace, tick) => !trace[tick][Q]),
  ],
  [['the p and the q shall never be on at the same time'], atP((trace, tick) => trace[tick][Q])],
  [['while the p is on, the count shall not exceed 2'], atP((trace, tick) => trace[tick][COUNT] > 2)],
  [
    ['while the p is on, the unit shall not turn on the lamp', 'the lamp shall not be switched on if the p is on'],
    atP((trace, tick) => trace[tick][LAMP] > before(trace, tick, LAMP)),
  ],
  [
    ['while the p is on, the count shall not be changed', 'while the p is on, the count shall remain unchanged'],
    atP((trace, tick) => trace[tick][COUNT] !== before(trace, tick, COUNT)),
  ],
  [
    ['while the p is on, the unit shall not increase the count or turn off the lamp'],
    atP(
      (trace, tick) => trace[tick][COUNT] > before(trace, tick, COUNT) || trace[tick][LAMP] < before(trace, tick, LAMP),
    ),
  ],
  [
    ['while the p is on, the q shall not be on for more than 2 s'],
    atP((trace, tick) => range(tick - 3, tick + 1).every((own) => trace[own]?.[Q])),
  ],
  ...[0, 1, 3].map((ticks): [string[], Meaning] => [
    [
      `whenever the p is on, the q is on within ${ticks} s`,
      `whenever the p is on, then within ${ticks}.5 s the q is on`,
    ],
    fromEachP((trace, tick, to) =>
      lacking(trace, tick, Math.min(to, tick + ticks + 1)).length > ticks ? [tick + ticks] : [],
    ),
  ]),
  ...[1, 2, 4].map((ticks): [string[], Meaning] => [
    [`whenever the p is on, the q is on for ${ticks} s`, `if the p is on, the q shall stay on for ${ticks} s`],
    fromEachP((trace, tick, to) => lacking(trace, tick, Math.min(to, tick + ticks))),
  ]),
  [
    ['whenever the p is on, the q is on at the next tick'],
    fromEachP((trace, tick, to) => lacking(trace, tick + 1, Math.min(to, tick + 2))),
  ],
  [
    ['whenever the p is on, the q is on until the r is on', 'if the p is on, the q shall not be off until the r is on'],
    fromEachP((trace, tick, to) => lacking(trace, tick, range(tick, to).find((own) => trace[own][R]) ?? to)),
  ],
  [
    [
      'whenever the p is on, the q is on eventually',
      'whenever the p is on, eventually the q is on',
      'whenever the p is on, the q is eventually on',
    ],
    fromEachP((trace, tick, to, closed) => (closed && lacking(trace, tick, to).length === to - tick ? [to] : [])),
  ],
  [
    ['the p is on only after the q is on'],
    (trace, from, to) =>
      range(from, to).filter((tick) => trace[tick][P] && lacking(trace, from, tick + 1).length > tick - from),
  ],
];

function stretches(trace: Trace, opens: (tick: number) => unknown, closes: (tick: number) => unknown) {
  const found: [number, number][] = [];
  for (let tick = 0; tick < trace.length; tick++) {
    if (!opens(tick) || closes(tick)) continue;
    const to = range(tick, trace.length).find(closes) ?? trace.length;
    found.push([tick, to]);
    tick = to;
  }
  return found;
}

const SCOPES: [string, (trace: Trace) => [number, number][]][] = [
  ['', (trace) => [[0, trace.length]]],
  [
    'Before the t is on, ',
    (trace) =>
      stretches(
        trace,
        (tick) => tick === 0,
        (tick) => trace[tick][T],
      ),
  ],
  [
    'After the s is on, ',
    (trace) =>
      stretches(
        trace,
        (tick) => trace[tick][S],
        () => false,
      ),
  ],
  ...['After the s is on until the t is on, ', 'Between the s is on and the t is on, '].map(
    (words): (typeof SCOPES)[0] => [
      words,
      (trace) =>
        stretches(
          trace,
          (tick) => trace[tick][S],
          (tick) => trace[tick][T],
        ),
    ],
  ),
];

test.each(SCOPES)('every pattern in the scope "%s"', async (scope, stretchesOf) => {
  const cases = PATTERNS.flatMap(([wordings, meaning]) => wordings.map((words) => [scope + words, meaning] as const));
  const text = BASE + cases.map(([sentence], at) => `X${at}: ${sentence}.`).join('\n');
  const { properties } = specify(text);
  expect(properties).toHaveLength(cases.length);
  expect(modelOf(text)).toBe(modelOf(BASE));
  for (const trace of await fc.sample(traces, runs(25))) {
    cases.forEach(([sentence, meaning], at) => {
      const ticks = stretchesOf(trace).flatMap(([from, to]) => {
        const broken = meaning(trace, from, to, to < trace.length);
        return scope.startsWith('Between') ? broken.flatMap(() => (to < trace.length ? to : [])) : broken;
      });
      const first = ticks.length > 0 ? Math.min(...ticks) : undefined;
      expect([sentence, trace, watch(properties[at], trace).first]).toEqual([sentence, trace, first]);
    });
  }
});

/** `pq . q` is three ticks. */
const logOf = (text: string): Trace =>
  text.split(' ').map((word) => [...'pqrstlc'].map((name) => +word.includes(name)));

test.each([
  [
    'Whenever the p is on, the q is on within 2 s',
    { 'p .': 'open', 'p . q': 'passed', 'p . .': 'failed', q: 'unexercised' },
  ],
  ['Whenever the p is on, the q is on for 3 s', { 'pq q': 'open', 'pq q q': 'passed', 'pq q .': 'failed' }],
  ['When the p becomes on, the unit shall eventually turn on the lamp', { 'p p p': 'open', 'p . l': 'passed' }],
  ['It is possible that the p is on and the q is on', { 'p q': 'open', 'p pq .': 'passed' }],
  [
    'Between the s is on and the t is on, the p shall not be on',
    { 's p .': 'open', 's p t': 'failed', 's t p': 'passed' },
  ],
  ['Whenever the p becomes on 2 times within 3 s, the q is on', { 'p . p': 'failed', 'p . . . p': 'unexercised' }],
  [
    'It is never the case that the average of the count over the last 2 s is above 0.5',
    { '. . c . c .': 'passed', '. . c c .': 'failed' },
  ],
  ['LTL: (the p is on) U (the q is on)', { 'p p': 'open', 'p q .': 'passed', 'p . q': 'failed' }],
  ['LTL: (the p is on) W (the q is on)', { 'p p': 'passed', 'p q .': 'passed', 'p .': 'failed' }],
  [
    'The unit shall not turn on the q or the lamp before the p is on',
    { '. l': 'failed', '. q': 'failed', '. p l': 'passed' },
  ],
  ['LTL: (the p is on) R (the q is on)', { 'q q': 'passed', 'q pq .': 'passed', 'q p': 'failed' }],
  [
    'LTL: G ((the p is on) -> X X (the q is on))',
    { 'p .': 'open', 'p . q': 'passed', 'p q .': 'failed', q: 'unexercised' },
  ],
  ['LTL: !F ((the p is on) && X (the p is on)) | F (the r is on)', { 'p p': 'open', 'p p r': 'passed' }],
  ['LTL: G ((the p is on) <-> not (the q is on))', { 'p q': 'passed', 'p pq': 'failed' }],
])('%s', (sentence, verdicts) => {
  const [property] = specify(`${BASE}${sentence}.`).properties;
  expect(Object.fromEntries(Object.keys(verdicts).map((log) => [log, watch(property, logOf(log)).verdict]))).toEqual(
    verdicts,
  );
});

test('a deadline a year away is met in a few steps, and a timer of the model is followed by its resets', () => {
  const { dfrs, properties } = specify(`${BASE}While the r is on, the unit shall reset the idle timer.
    The system is sampled every 1 ms.
    Whenever the p is on, the q is on within 8760 h.
    It is never the case that the idle timer exceeds 1 h.`);
  const timer = dfrs.signals.findIndex(({ name }) => name === 'idle timer');
  const found = properties.map((property) => {
    const violations: unknown[] = [];
    const observer = new Observer(property, (violation) => violations.push(violation));
    for (const [tick, p, reading] of [
      [0, 0, 0],
      [7, 1, 0],
      [5e6, 1, 1],
      [1e12, 1, 1e12],
    ])
      observer.observe(tick, Object.assign(Array(dfrs.signals.length).fill(0), { [P]: p, [timer]: reading }));
    return violations;
  });
  expect(found).toEqual([[{ tick: 7 + 8760 * 3.6e6, since: 7 }], [{ tick: 5e6 + 3.6e6 }]]);
});

test('a property leaves the IDs, tick, ranges and open start values of the model as they are', () => {
  const rules = [
    'When the speed rises above 5, the unit shall turn on the lamp.',
    'If the key is out, the fan shall be on.',
  ];
  const text = rules.join('\nWhenever the speed is 6, the lamp is on within 10 ms.\n');
  expect(modelOf(text)).toBe(modelOf(rules.join('\n')));
  expect(specify(text).properties).toMatchObject([{ id: 'P1', signals: [0, 1] }]);
});

test('a property is repeated for each member of a group', () => {
  const { properties } = specify(`${BASE}The doors are the left door and the right door.
    For each door, the door is an input that is closed or open.
    D1: For each door, whenever the door is open, the lamp is on within 1 s.`);
  expect(properties.map(({ id, part }) => `${id} ${part}`)).toEqual(['D1 left door', 'D1 right door']);
});

test.each([
  ['It is never the case that the siren is on', 'unknown-name'],
  ['It is never the case that the count is above the limit', 'unknown-name'],
  ['It is never the case that the lamp is dim', 'unknown-value'],
  ['If the p is on, the lamp shall not be on for 5 s', 'ambiguous'],
  ['Whenever the lamp becomes on twice, the p is on', 'not-supported'],
  ['The system is sampled every 1 s. Whenever the p is on, the q is on within 500 ms', 'tick'],
  ['If the speed is above 5, the count shall be 1. The speed shall not exceed 90', 'declaration'],
  ['If the q is on, the unit shall leave the count unspecified. The count shall not exceed 2', 'not-readable'],
  [`LTL: G ((the p is on) -> ${'X '.repeat(12)}(the q is on))`, 'too-large'],
  ['LTL: G the p is on', 'syntax'],
])('%s is refused', (sentence, code) => {
  expect(errorsOf(() => specify(`${BASE}${sentence}.`)).map((error) => error.code)).toEqual([code]);
});
