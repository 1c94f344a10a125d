// The rules of a tick, one at a time, through `simulate`.
import { errorsOf, simulated } from './support/text';

const KEYS = 'The p key is an input that is off or on. The q key is an input that is off or on.\n';

/** `time:outputs:fired` for each row. */
function trace(text: string, ...rows: string[]) {
  const { csv, faults } = simulated(KEYS + text, ['TIME,p_key,q_key', ...rows].join('\n'));
  const lines = csv
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  return [
    ...lines.map((cells) => `${Number(cells[0])}:${cells.slice(3, -1)}:${cells.at(-1)!.replace('no req.', '')}`),
    ...faults.map(({ kind, requirements }) => `${kind} ${requirements}`),
  ];
}

test('additions to one signal sum', () => {
  const text =
    'The count is an output from 0 to 9.\nA: When the p key becomes on, the unit shall add 2 to the count.\nB: When the q key becomes on, the unit shall add 3 to the count.';
  expect(trace(text, '1,on,on')).toEqual(['0:0:', '1:5:A B']);
});

test('events that hold for the same values are used up together', () => {
  const text = `The mode is an output that is a1, a2 or a3, initially a1.
    A: When the mode is a1 and the p key becomes on, the unit shall set the mode to a2.
    B: When the mode is a2 and the p key becomes not off, the unit shall set the mode to a3.`;
  expect(trace(text, '1,on,')).toEqual(['0:a1:', '1:a2:A']);
  expect(trace(text.replace('becomes not off', 'changes'), '1,on,')).toEqual(['0:a1:', '1:a3:A B']);
});

test('nothing acts on a stale definition, however deep', () => {
  const text = `C: When the p key becomes on and the second flag is false, the unit shall turn on the horn.
    B: While the first flag is true, the unit shall set the second flag to true.
    A: While the p key is on, the unit shall set the first flag to true.`;
  expect(trace(text, '1,on,').at(-1)).toBe('1:true,*,true:A B');
});

test('a mode with no event takes one step a tick', () => {
  const text = `The mode is an output that is a1, a2 or a3, initially a1.
    A: If the mode is a1 and the p key is on, the unit shall set the mode to a2.
    B: If the mode is a2, the unit shall set the mode to a3.`;
  expect(trace(text, '1,on,', '5,,')).toEqual(['0:a1:', '1:a2:A', '2:a3:B', '5:a3:']);
});

test('an addition with no event acts once each time its condition comes true, and at tick 0', () => {
  expect(
    trace(
      'The count is an output from 0 to 9.\nA: If the p key is off, the unit shall increment the count.',
      '3,on,',
      '4,off,',
      '9,,',
    ),
  ).toEqual(['0:1:A', '3:1:', '4:2:A', '9:2:']);
});

describe('overrides', () => {
  const text = `The lamp is an output that is off or on, initially off.
    A: When the p key becomes on, the unit shall turn off the lamp.
    B: If the q key is on, the unit shall turn on the lamp.\n`;

  test('a winner with an event wins for the rest of its tick only', () => {
    expect(trace(`${text}A overrides B.`, '1,on,on', '3,,')).toEqual(['0:off:', '1:off:A', '2:on:B', '3:on:']);
  });

  test('the loser still uses up its event', () =>
    expect(trace(`${text}B overrides A.`, '1,on,on')).toEqual(['0:off:', '1:on:A B']));

  test('they are not transitive', () => {
    const third =
      'C: If the p key is on and the q key is off, the unit shall turn on the lamp.\nA overrides B. B overrides C.';
    expect(trace(text + third, '1,on,off').at(-1)).toBe('conflict A,C');
  });
});

test.each([
  [
    'conflict A,B',
    'A: If the p key is on, the unit shall set the count to 1.\nB: If the p key is on, the unit shall set the count to 2.',
  ],
  [
    'conflict A,B',
    'A: If the p key is on, the unit shall set the count to 1.\nB: If the p key is on, the unit shall add 1 to the count.',
  ],
  ['range A', 'A: If the p key is on, the unit shall decrement the count.'],
  [
    'loop A,B',
    'A: If the p key is on and the count is 0, the unit shall set the count to 1.\nB: If the count is 1, the unit shall set the count to 0.',
  ],
])('a tick with a %s has no outputs, and ends the run', (fault, text) => {
  expect(trace(`The count is an output from 0 to 3, initially 0.\n${text}`, '1,on,', '2,off,').slice(1)).toEqual([
    expect.stringMatching(/^1:\*:A/),
    fault,
  ]);
});

test('"was" means the start values at tick 0, and no "has been" has begun', () => {
  expect(
    trace(
      'A: If the p key was off, the unit shall turn on the lamp.\nB: If the p key has been off for 2 s, the unit shall turn on the fan.',
      '0,off,',
      '3,,',
    ),
  ).toEqual(['0:on,*:A', '2:on,on:B', '3:on,on:']);
});

test('"has been" begins anew after a break, and "more than" is one tick later', () => {
  expect(
    trace(
      'A: If the p key has been on for more than 2 s, the unit shall turn on the fan.',
      '1,on,',
      '3,off,',
      '4,on,',
      '9,,',
    ).slice(-2),
  ).toEqual(['7:on:A', '9:on:']);
});

test('an unspecified output shows * until it is next assigned', () => {
  const text =
    'A: If the p key is on, the unit shall set the display to 1.\nB: If the p key is off, the unit shall leave the display unspecified.';
  expect(trace(text, '1,on,', '2,off,')).toEqual(['0:*:', '1:1:A', '2:*:B']);
});

test('a copy between enumerations goes by the words', () => {
  expect(
    trace(
      'The lamp is an output that is on, dim or off, initially dim.\nA: The unit shall set the lamp to the p key.',
      '1,on,',
    ),
  ).toEqual(['0:off:A', '1:on:A']);
});

test('a wait of a year at a tick of 1 ms is jumped, also while another timer is held at 0', () => {
  const text = `The system is sampled every 1 ms.
    A: If the age timer is at least 365 days, the unit shall turn on the lamp.
    B: If the p key is off, the unit shall reset the idle timer.
    C: If the idle timer is at least 5 ms, the unit shall turn on the fan.`;
  expect(trace(text, '40000000,,').slice(1)).toEqual(['31536000:on,*:A B', '40000000:on,*:B']);
});

test('stimuli that break an assumption are refused at their row', () => {
  const [error] = errorsOf(() =>
    trace(
      'Assume that the p key is off or the q key is off.\nIf the p key is on, the unit shall turn on the lamp.',
      '1,on,off',
      '2,,on',
    ),
  );
  expect([error.code, error.place.source.text.slice(error.place.start, error.place.end)]).toEqual([
    'assumption',
    '2,,on',
  ]);
});
