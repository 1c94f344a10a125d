// Wordings, and the rules that they mean.
import fc from 'fast-check';
import { declarationOf } from '../src/dfrs/lowering/inference';
import { documents, runs } from './support/documents';
import { errorsOf, modelOf, rulesOf, specify } from './support/text';

const guardOf = (condition: string, before = '') =>
  /^if (.*) then/.exec(rulesOf(`${before}\nIf ${condition}, the unit shall turn on the lamp.`)[0])![1];
const actionsOf = (response: string, before = '') =>
  / then (.*)/.exec(rulesOf(`${before}\nWhen the key becomes pressed, ${response}.`)[0])![1];
const signalsOf = (text: string) =>
  specify(text)
    .dfrs.signals.filter((signal) => !signal.runsWhile)
    .map((signal) => declarationOf(signal));

test.each([
  ['the mode is not busy', 'mode = not busy'],
  ['the lever is on the left position', 'lever = left position'],
  ['the system is in standby', 'system = standby'],
  ['the job is in progress', 'job = in progress'],
  ['the ignition is switched on', 'ignition = on'],
  ['the battery is no longer low', 'battery = not low'],
  ['no obstacle is detected', 'not(obstacle = detected)'],
  ['the value of wheel_speed is equal to 5', 'wheel_speed = 5'],
  ...['is greater than', 'is above', 'is more than', 'exceeds', '>', 'is over', 'is not at most'].map((words) => [
    `the speed ${words} 5`,
    'speed >= 6',
  ]),
  ...['is at least', 'is greater than or equal to', 'is equal to or above', '>=', '≥', 'is no less than'].map(
    (words) => [`the speed ${words} 5`, 'speed >= 5'],
  ),
  ...['is lower than', 'is less than', 'is below', '<', 'is under'].map((words) => [
    `the speed ${words} 5`,
    'speed <= 4',
  ]),
  ...['is at most', 'is lower than or equal to', 'is less or equal to', 'does not exceed', '≤'].map((words) => [
    `the speed ${words} 5`,
    'speed <= 5',
  ]),
  ['the speed is 5 km/h or more', 'speed >= 5 km/h'],
  ['the speed is between 5 and 9', 'speed >= 5 and speed <= 9'],
  ['the speed is not between 5 and 9', 'speed <= 4 or speed >= 10'],
  ['the speed is above 5 and below 20', 'speed >= 6 and speed <= 19'],
  ['the level is below -2.5', 'level <= -2.6'],
  ['the code is 0x1F', 'code = 31'],
  ["the speed isn't above 5", 'speed <= 5'],
  ['the speed is at least 50% of the limit', 'speed - 1/2 * limit >= 0'],
  ['the speed is above the set point plus 2', 'speed - set_point >= 3'],
  ['the left flow plus the right flow is at most twice the limit', 'left_flow + right_flow - 2 * limit <= 0'],
  ['the door was open', 'was(door = open)'],
  ['the door becomes open', 'becomes(door = open)'],
  ['the door closes', 'becomes(door = closed)'],
  ['the user presses the start button', 'becomes(start_button = pressed)'],
  ['the level rises above 10', 'becomes(level >= 11)'],
  ['the level falls below 10', 'becomes(level <= 9)'],
  ['the level becomes above 5 and below 9', 'becomes(level >= 6 and level <= 8)'],
  ['(the door is open and the key is out) occurs', 'becomes(door = open and key = out)'],
  ['a fault occurs', 'becomes(fault = true)'],
  ['the mode changes', 'changes(mode)'],
  ['the mode changes from idle to busy', 'was(mode = idle) and becomes(mode = busy)'],
  ['the door has been open for at least four seconds', 'door = open and time(the door is open) >= 4 s'],
  ['the door has been open for more than 750ms', 'door = open and time(the door is open) >= 0.76 s'],
  ['the idle timer is between 200 and 500 ms', 'idle_timer >= 0.2 s and idle_timer <= 0.5 s'],
  ['the idle timer is at least 1 min 30 s', 'idle_timer >= 90 s'],
  ['the idle timer exceeds 30.0', 'idle_timer >= 31 s'],
  ['p is on, and q is on or r is on', 'p = on and (q = on or r = on)'],
  ['p is on and q is on, or r is on', '(p = on and q = on) or r = on'],
  ['p is on and (q is on or r is on)', 'p = on and (q = on or r = on)'],
  ['p is on and either q is on or r is on', 'p = on and (q = on or r = on)'],
  ['p is on, q is on, or r is on', 'p = on or q = on or r = on'],
  ['p is on, q is on and r is on', 'p = on and q = on and r = on'],
  ['the mode is low, high, or medium, and p is on', '(mode = low or mode = high or mode = medium) and p = on'],
  ['the mode is neither low nor high', 'not(mode = low or mode = high)'],
  ['either the left door or the right door is open', 'left_door = open or right_door = open'],
  ['both the left door and the right door are closed', 'left_door = closed and right_door = closed'],
  ['pump A is on and pump B is off', 'pump_a = on and pump_b = off'],
  ['the "on and off switch" is pressed', 'on_and_off_switch = pressed'],
  ['the state of charge is below 20%', 'state_of_charge <= 19 %'],
  ['a pressão is alta', 'pressão = alta'],
])('condition: %s', (condition, expected) => expect(guardOf(condition)).toBe(expected));

test.each([
  [
    'the unit shall: assign preparing weak coffee to the mode, Reset the request timer',
    'mode := preparing weak coffee, request_timer := 0 s',
  ],
  ['the unit shall change the mode to busy and set the fan to level 2', 'mode := busy, fan := level 2'],
  ['the unit shall set the lock to engaged and the lamp to off', 'lock := engaged, lamp := off'],
  ['the unit shall switch off the heater and the fan', 'heater := off, fan := off'],
  ['the unit shall turn the light on', 'light := on'],
  ['the unit shall open valve 1 and close valve 2', 'valve_1 := open, valve_2 := closed'],
  [
    'the unit shall lock the door, enable the alarm, stop the pump and deactivate the horn',
    'door := locked, alarm := enabled, pump := stopped, horn := inactive',
  ],
  ['the unit shall add 2 to p, subtract 3 from q, increment r and decrease s by 4', 'p += 2, q += -3, r += 1, s += -4'],
  ['the unit shall assign the wheel speed minus 1 to the display', 'display := wheel_speed - 1'],
  ['the unit shall toggle the lamp', 'lamp := the other value of lamp'],
  ['the unit shall leave the display unspecified', 'display := *'],
  ['the heater shall be set to off', 'heater := off'],
  ['the valve shall be opened and the motor shall be stopped', 'valve := open, motor := stopped'],
  ['the gate shall close', 'gate := closed'],
  ['the unit shall turn the lamp back on and the fan off', 'lamp := on, fan := off'],
  [
    'the unit shall clear the fault, release the brake and run the motor',
    'fault := false, brake := released, motor := running',
  ],
  ['the unit **shall** open the gate, the unit shall keep the lamp on', 'gate := open, lamp := on'],
  ['the system must immediately enter standby', 'system := standby'],
])('action: %s', (response, expected) => expect(actionsOf(response)).toBe(expected));

describe('sentence shapes', () => {
  test.each([
    ['When the door is open the controller shall turn on the light', ['if door = open then light := on']],
    ['If the door is open, then the controller shall turn on the light.', ['if door = open then light := on']],
    ['The controller shall turn on the light when the door is open.', ['if door = open then light := on']],
    ['The controller shall turn on the light.', ['if true then light := on']],
    [
      'Where the roof is fitted, if the sensor is wet, the unit shall close the roof motor.',
      ['if roof = fitted and sensor = wet then roof_motor := closed'],
    ],
    [
      'While the mode is idle, when the key is pressed, the unit shall set the mode to busy.',
      ['if mode = idle and becomes(key = pressed) then mode := busy'],
    ],
    [
      'While the mode is idle, when p is on or q is on, the unit shall set the mode to busy.',
      ['if mode = idle and (becomes(p = on) or becomes(q = on)) then mode := busy'],
    ],
    [
      'While the mode is idle, when p is on and q is on, the unit shall set the mode to busy.',
      ['if mode = idle and p = on and q = on then mode := busy'],
    ],
    [
      'The unit shall change the mode from armed to idle when the key is on.',
      ['if key = on and mode = armed then mode := idle'],
    ],
    [
      'When the key is on, the unit shall turn on the lamp unless the door is open.',
      ['if key = on and not(door = open) then lamp := on'],
    ],
  ])('%s', (text, expected) => expect(rulesOf(text)).toEqual(expected));

  test.each([
    'While the key is on, the unit shall turn on the lamp; otherwise it shall turn off the lamp.',
    'If the key is on, the unit shall turn on the lamp. Otherwise, it shall turn off the lamp.',
    'While the key is on, the unit shall turn on the lamp.',
    'The unit shall turn on the lamp as long as the key is on.',
    'Whenever the key is on, the lamp shall be on.',
    'The lamp shall be on exactly when the key is on.',
    'The lamp shall be on if and only if the key is on.',
  ])('both ways: %s', (text) =>
    expect(rulesOf(text)).toEqual(['if key = on then lamp := on', 'if not(key = on) then lamp := off']),
  );

  test('"while" implies no otherwise where something else writes the signal', () => {
    expect(
      rulesOf('While p is on, the unit shall turn on the lamp. When q becomes on, the unit shall turn off the lamp.'),
    ).toHaveLength(2);
  });

  test('a group repeats declarations and requirements, and can be spoken of as a whole', () => {
    const doors = 'The doors are the left door and the right door.\n';
    expect(
      rulesOf(
        `${doors}For each door, the door contact is an input that is closed or open.\nFor each door, when the door contact opens, the unit shall turn on the door lamp.`,
      ),
    ).toEqual([
      'if becomes(left_door_contact = open) then left_door_lamp := on',
      'if becomes(right_door_contact = open) then right_door_lamp := on',
    ]);
    expect(guardOf('any door is open', doors)).toBe('left_door = open or right_door = open');
    expect(guardOf('all doors are closed', doors)).toBe('left_door = closed and right_door = closed');
    expect(actionsOf('the unit shall lock the doors', doors)).toBe('left_door := locked, right_door := locked');
  });
});

describe('declarations', () => {
  test.each([
    [
      'the time to collision is below 1.5 s',
      'The time to collision is an input from 0 to 10 s in steps of 0.1.',
      'time_to_collision <= 1.4 s',
    ],
    [
      'the mode is ready to run or not ready',
      'The mode is an input that is not ready, ready to run or waiting for coin.',
      'mode = ready to run or mode = not ready',
    ],
    [
      'the speed is above the speed limit',
      'The speed limit is 120 km/h. The speed is an input from 0 to 250 km/h in steps of 0.5.',
      'speed >= 120.5 km/h',
    ],
    [
      'the door has been open for the grace period',
      'The grace period is 3 seconds.',
      'door = open and time(the door is open) >= 3 s',
    ],
    [
      'the wait timer is above the delay',
      'The delay is an input from 0 to 5000 ms in steps of 100.',
      'delay - wait_timer <= -0.1 s',
    ],
    ['the gear is above 0', 'The gear is an input that is -1, 0 or 1.', 'gear >= 1'],
    ['the least supply is 9 volts', 'The least supply is an input from 0 to 16 V.', 'least_supply = 9 V'],
    ['the lever is in the LEFT position', 'The lever is an input that is left or right.', 'lever = left'],
  ])('%s, after %s', (condition, declaration, expected) => expect(guardOf(condition, declaration)).toBe(expected));

  test('a verb finds its value among the declared ones', () => {
    const declared =
      'The pump is an output that is off or on. The horn is an output that is false or true. The fan is an output that is stopped or running.';
    expect(actionsOf('the unit shall start the pump, activate the horn and start the fan', declared)).toBe(
      'pump := on, horn := true, fan := running',
    );
  });

  test('the order of statements carries no meaning', () => {
    const [rule, declaration] = [
      'If the speed is above the limit, the unit shall turn on the lamp.',
      'The limit is 5. The speed is an input from 0 to 9.',
    ];
    expect(modelOf(`${rule}\n${declaration}`)).toBe(modelOf(`${declaration}\n${rule}`));
  });
});

describe('inference', () => {
  test.each([
    ['on', 'off or on, initially off'],
    ['off', 'off or on, initially off'],
    ['open', 'closed or open, initially closed'],
    ['closed', 'closed or open, initially closed'],
    ['true', 'false or true, initially false'],
    ['false', 'false or true, initially false'],
    ['pressed', 'not pressed or pressed, initially not pressed'],
    ['disabled', 'disabled or enabled, initially disabled'],
  ])('the lone value %s gains its opposite, and keeps its meaning', (value, type) => {
    expect(signalsOf(`If the key is ${value}, the unit shall turn on the lamp.`)[0]).toBe(
      `The key is an input that is ${type}.`,
    );
    expect(guardOf(`the key is ${value}`)).toBe(`key = ${value}`);
    expect(actionsOf(`the unit shall set the gate to ${value}`)).toBe(`gate := ${value}`);
  });

  test.each([
    ['is above 5 or the level is 9', 'from 0 to 10'],
    ['is 0', 'from 0 to 1'],
    ['is below 0', 'from -1 to 1'],
    ['is above -3 and below 2.5 V', 'from -3.1 to 2.6 V in steps of 0.1'],
  ])('a number that %s goes %s', (words, range) =>
    expect(signalsOf(`If the level ${words}, the unit shall turn on the lamp.`)[0]).toContain(
      `an input ${range}, initially 0`,
    ),
  );

  test('kinds, types and start values come from all uses together', () => {
    expect(
      signalsOf(`If the mode is warming and the watch is above 2, the unit shall set the mode to hot and reset the watch.
        If the mode is cold, the unit shall set the mode to warming and set the copy to the source.
        If the source is red or blue, the unit shall set the display to 3.`),
    ).toEqual([
      'The mode is an output that is warming, hot or cold, initially cold.',
      'The watch is a timer.',
      'The copy is an output that is red or blue.',
      'The source is an input that is red or blue, initially red.',
      'The display is an output from 0 to 4.',
    ]);
  });

  test.each([
    ['2 min', '1 s'],
    ['1.5 s', '100 ms'],
    ['750ms', '10 ms'],
    ['1.001 s', '1 ms'],
  ])('a duration of %s makes the tick %s', (duration, tick) =>
    expect(modelOf(`If the timer is above ${duration}, the unit shall turn on the lamp.`)).toContain(`Tick: ${tick}\n`),
  );

  test('each reading that goes by intent is listed', () => {
    const { inferences } =
      specify(`A: While the mode is idle, when the key is pressed, the unit shall set the mode to busy.
      B: While the door is open, the unit shall turn on the lamp.
      C: If the door is open, the unit shall increment the count.`);
    expect(inferences.filter(({ kind }) => kind === 'reading').map(({ sentence }) => sentence)).toEqual([
      'when the key becomes pressed',
      '…; otherwise it shall set the lamp to off.',
      'When (the door is open) occurs, …',
    ]);
  });

  test('the sentences that confirm inferences change nothing, and leave nothing to infer', async () => {
    await fc.assert(
      fc.property(documents(), (declared) => {
        const text = declared.replace(/^The .*\n/gm, '');
        fc.pre(errorsOf(() => specify(text)).length === 0);
        const sentences = specify(text).inferences.filter(({ kind }) => kind !== 'reading');
        const confirmed = `${sentences.map(({ sentence }) => sentence).join('\n')}\n${text}`;
        expect(modelOf(confirmed)).toBe(modelOf(text));
        expect(specify(confirmed).inferences.filter(({ kind }) => kind === 'signal' || kind === 'tick')).toEqual([]);
      }),
      runs(100),
    );
  });
});

test('any text ends in a model or in errors', async () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(2),
    fc.oneof(
      fc.constantFrom(
        ...'the a and or , . ( ) not is to - 5 1,5 " shall for when either \n // otherwise from 0x timer'.split(' '),
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
  );
  await fc.assert(
    fc.property(
      documents({ most: 3 }),
      fc.boolean(),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      (text, declared, edits) => {
        const words = (declared ? text : text.replace(/^The .*\n/gm, '')).split(' ');
        for (const [at, dropped, word] of edits) words.splice(at % words.length, dropped, word);
        for (const { place, message } of errorsOf(() => specify(words.join(' ')))) {
          expect(message).not.toMatch(/undefined|\[object/);
          if (place) expect(place.start).toBeLessThanOrEqual(place.end);
        }
      },
    ),
    runs(400),
  );
});

test.each(['The system is sampled at 100 Hz.', 'The sampling period is 10 ms.'])('%s', (sentence) => {
  expect(modelOf(`${sentence}\nIf the key is on, the unit shall turn on the lamp.`)).toContain('Tick: 10 ms');
});

test.each([
  ...['later', 'each second', '5 seconds', 'next tick', 'halfway'].map((words) => [
    `When the key is on, the unit shall turn on the lamp ${words}.`,
  ]),
  ...['on 5 s', 'on next cycle', 'unchanged', 'doubled'].map((words) => [
    `When the key is on, the lamp shall be ${words}.`,
  ]),
  [
    'When the key is on, the unit shall turn on the heater.\nWhen the heater is enabled, the unit shall turn on the lamp.',
  ],
  ['While the gear is equal to the requested gear, the unit shall turn on the lamp.'],
  ['When the key is on, the unit shall set the count to count-1.'],
  ['When the speed is above 5 on the gauge of the car, the unit shall turn on the lamp.'],
  ['When the speed is between 20 and 10, the unit shall turn on the lamp.'],
  ['When the left and right doors are open, the unit shall turn on the lamp.'],
  ['When the door is open, the unit shall turn on the lamp and turn off the fan if the key is on.'],
  ['The doors are the left door and the right door.\nWhen a door is open, the unit shall turn on the lamp.'],
  [
    'If the key is on, the unit shall turn on the lamp.\nAfter the key is on, it is always the case that the lamp glows.',
  ],
  ['If the key is on, the unit shall turn on the lamp.\n3.2 Turn off the fan when the key is off'],
])('words are not swallowed into a name or passed over: %s', (text) =>
  expect(errorsOf(() => specify(text))).toHaveLength(1),
);
