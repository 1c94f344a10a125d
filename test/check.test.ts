// Logs against requirements and properties.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { compile, formatValue } from '../dist';
import { timerCeilings } from '../dist/dfrs/ceilings';
import { historyKey } from '../dist/dfrs/history';
import { signalsWith, windowsOf } from '../dist/dfrs/model';
import { startState, step } from '../dist/dfrs/step';
import { portsOf } from '../dist/dfrs/values';
import { LogCheck } from '../dist/monitor/check';
import { seeded } from '../dist/search/random';
import { documents, runs, stimuli } from './support/documents';
import { below, prompt, wire } from './support/late';
import { folderWith, MAIN, nat2test } from './support/programs';

const specify = (text: string) => compile([{ name: 'reqs.txt', text }]);

function checked(document, log: string, options = {}, piece = Infinity) {
  const check = new LogCheck(typeof document === 'string' ? specify(document) : document, 'log', options);
  for (let at = 0; at < log.length; at += piece) check.write(log.slice(at, at + piece));
  return check.end();
}

/** `time requirements` of each finding. */
const found = (...args: Parameters<typeof checked>) =>
  checked(...args).findings.map(({ time, requirements }) => `${time} ${requirements.join()}`);

describe('on random documents', () => {
  /** The first tick that no timing explains, by trying them all at every tick. */
  function firstUnexplained(dfrs, course: number[][]) {
    const combinations = windowsOf(dfrs).reduce(
      (all, { choice }) =>
        all.flatMap((own) =>
          Array.from({ length: dfrs.signals[choice].max + 1 }, (_, value) => [...own, [choice, value]]),
        ),
      [[]],
    );
    const ceilings = timerCeilings(dfrs, () => Infinity);
    const keyOf = ({ values, held, histories }) =>
      [
        values.map(
          (value, at) => ({ choice: 0, timer: Math.min(value, ceilings[at]) })[dfrs.signals[at].role] ?? value,
        ),
        [...held],
        [...(histories?.values() ?? [])].map(historyKey),
      ].join(' ');
    let states = [startState(dfrs)];
    for (const [tick, shown] of course.entries()) {
      const inputs = signalsWith('input', dfrs).map((input) => [input, shown[input]]);
      const fits = ({ faults, state: { values } }) =>
        faults.length === 0 &&
        signalsWith('output', dfrs).every(
          (own) =>
            [values[own], shown[own]].some((value) => value > dfrs.signals[own].max) || values[own] === shown[own],
        );
      const ticks = states.flatMap((state) =>
        combinations.map((own) => step(dfrs, state, new Map([...inputs, ...own]))),
      );
      states = [...new Map(ticks.filter(fits).map(({ state }) => [keyOf(state), state])).values()];
      if (states.length === 0) return tick;
    }
    return undefined;
  }

  /** With a row only where something changes, and at the end. */
  function logOf(dfrs, course: number[][]) {
    const rows = course.map((values) =>
      portsOf(dfrs)
        .map((port) => formatValue(dfrs.signals[port], values[port]))
        .join(),
    );
    const kept = rows.flatMap((row, tick) =>
      row === rows[tick - 1] && tick + 1 < rows.length ? [] : `${tick},${row}`,
    );
    return [`TIME,${portsOf(dfrs).map((port) => dfrs.signals[port].column)}`, ...kept].join('\n');
  }

  async function forRuns(count: number, check: (specification, course: number[][], random: () => number) => void) {
    const texts = fc.oneof(
      documents({ longest: 8 }),
      documents({ most: 4, longest: 8, phrases: true }),
      documents({ most: 3, longest: 8, phrases: true }),
    );
    let ticks = 0;
    const property = fc.property(texts, stimuli(12), fc.nat(), (text, steps, seed) => {
      const random = seeded(seed);
      const course: number[][] = [];
      let specification;
      try {
        specification = specify(text);
        const system = prompt(specification.dfrs, random);
        for (let tick = 0; tick < steps.at(-1).tick + 10; tick++)
          course.push(system(steps.find((own) => own.tick === tick)?.inputs ?? new Map()).state.values);
      } catch (error) {
        if (error.name !== 'InputError' && !(error instanceof RangeError)) throw error;
      }
      ticks += course.length;
      if (course.length > 0 && windowsOf(specification.dfrs).length < 4) check(specification, course, random);
    });
    await fc.assert(property, { ...runs(count), endOnFailure: true });
    expect(ticks).toBeGreaterThan(5 * count);
  }

  test('a right run passes, and a spoilt one first fails where trying every timing does', () =>
    forRuns(50, (specification, course, random) => {
      const { dfrs } = specification;
      expect(found(specification, logOf(dfrs, course))).toEqual([]);
      const outputs = signalsWith('output', dfrs);
      const moving = outputs.filter((own) => course.some((values) => values[own] !== course[0][own]));
      const output = moving[below(random, moving.length)] ?? outputs[0];
      const [from, by] = [below(random, course.length), [-2, -1, 1, 3][below(random, 4)]];
      const glitch = course.map((values, tick) =>
        tick === from ? values.with(output, values[output] ? 0 : 1) : values,
      );
      const shifted = course.map((values, tick) =>
        tick < from ? values : values.with(output, (course[tick + by] ?? values)[output]),
      );
      for (const spoilt of [glitch, shifted]) {
        const log = logOf(dfrs, spoilt);
        expect([log, checked(specification, log).findings[0]?.time]).toEqual([
          log,
          firstUnexplained(dfrs, spoilt)?.toFixed(1),
        ]);
      }
    }));

  test('outputs that each lag by themselves pass with that latency', () =>
    forRuns(50, (specification, course, random) => {
      const { dfrs } = specification;
      const latency = 1 + below(random, 4);
      const wires = dfrs.signals.map(({ role, start }) => wire(start, role === 'output' ? latency : 0, random));
      const log = logOf(
        dfrs,
        course.map((values) => values.map((value, signal) => wires[signal](value))),
      );
      expect([log, found(specification, log, { latency })]).toEqual([log, []]);
    }));
});

const HEATER = `The system is sampled every 100 ms.
The room temperature is an input from -10 to 2000 °C in steps of 0.5, initially 20.
The key is an input that is pressed or released, initially released.
The heater is an output that is off or on, initially off.
The fan is an output that is parked (0), slow (4) or fast (9), initially parked.
H1: If the room temperature is below 5, the unit shall turn on the heater; otherwise it shall turn off the heater.
H2: When the key becomes pressed, the unit shall set the fan to fast.
H3: When the fan has been fast for 300 ms, the unit shall set the fan to slow.
H4: When the room temperature rises above 100, the unit shall set the fan to parked. H4 overrides H2. H4 overrides H3.`;
const ROWS = [
  '0.0,20,released,off,parked',
  '0.2,4.5,released,on,parked',
  '0.4,4.5,pressed,on,fast',
  '0.8,4.5,pressed,on,slow',
  '1.0,20,pressed,off,slow',
];
const HEADER = 'TIME,room_temperature,key,heater,fan';
const CLEAN = [HEADER, ...ROWS].join('\n');
const timed = (header: string, time: (seconds: number) => string) =>
  CLEAN.replace('TIME', header).replace(/^\d\.\d/gm, (seconds) => time(Number(seconds)));
const VCD = `$date today $end $timescale 100 us $end
$scope module top $end $var real 64 ! room_temperature $end $var wire 1 " key $end $var wire 8 $ other [7:0] $end
$scope module dut $end $var wire 1 " key $end $var reg 1 # heater $end $var reg 4 b fan[3:0] $end $upscope $end $upscope $end
$enddefinitions $end $comment #5 1# $end
$dumpvars r20 ! 0" 0# bx b b1 $ $end
#0 b0 b
#2000 r4.5 ! 1#
#4000 1" b1001 b
#8000 b100 b
#10000 r20 ! 0#`;

describe('a log whose fan slows a tick late', () => {
  test.each([
    ['clean', CLEAN],
    [
      'in another order, with more columns',
      CLEAN.replace(/^(.*?),(.*),(.*)$/gm, '$3,x,$2,$1').replace(',x,', ',supply,'),
    ],
    [
      'with a title, comments and empty rows',
      `Bench 2, 3 May\n\n${CLEAN.replace('\n0.4', '\n,,,,\n# restarted\n0.4')}\n\n`,
    ],
    ['with semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',').replaceAll('\n', '\r\n')],
    ['with every cell in quotes', CLEAN.replace(/[^,\n]+/g, '"$&"').replaceAll('.', ',')],
    ['with the names of a logger', CLEAN.replace(HEADER, '# t [s],ECU.RoomTemperature (°C),I: Key,ecu::heater,FAN')],
    ['in ms', timed('time_ms', (seconds) => `${5000 + seconds * 1000}`)],
    ['in ms since 1970', timed('timestamp', (seconds) => `${1714737601234 + seconds * 1000}`)],
    [
      'by a clock, over midnight',
      timed('Time', (seconds) => new Date(86_399_530 + seconds * 1000).toISOString().slice(11, 23)),
    ],
    ['by date and time', timed('DateTime', (seconds) => new Date(1735689599530 + seconds * 1000).toISOString())],
    ['with jitter', timed('TIME', (seconds) => `${seconds + (seconds === 0.4 ? -0.004 : 0.003)}`)],
    [
      'with samples between ticks',
      CLEAN.replace('\n0.2', '\n0.13,4.5,released,off,parked\n0.2').replace(
        '\n0.8',
        '\n0.51,9,pressed,on,fast\n0.58,4.5,pressed,on,fast\n0.8',
      ),
    ],
    [
      'in codes',
      CLEAN.replace(/,(released|off|parked)/g, ',0')
        .replace(/,(pressed|on)/g, ',1')
        .replace(/,fast/g, ',0x9')
        .replace(/,slow/g, ',4.0'),
    ],
    ['with only what changes', `${HEADER}\n${ROWS[0]}\n0.2,4.5,,on,\n0.4,,pressed,,fast\n0.8,,,,slow\n1.0,20,,off`],
    ['with noise between the steps', CLEAN.replaceAll(',20,', ',20.37,').replaceAll(',4.5,', ',4.4999999,')],
    ['as VCD', VCD],
  ])('%s', (_, log) => {
    expect(found(HEATER, log)).toEqual(['0.7 H3']);
    expect(checked(HEATER, log, {}, 3)).toEqual(checked(HEATER, log));
    expect(checked(HEATER, log, { latency: 0.1 })).toMatchObject({ counts: {}, findings: [], unexercised: ['H4'] });
  });

  test.each([
    [CLEAN.replace('heater', 'heatr'), 'names no input or output'],
    [CLEAN.replace('0.8', '0.3'), 'before that of line 4'],
    [CLEAN.replace('fast', '7'), '"7" is not a value of the fan'],
    [CLEAN.replace('4.5', '"1,500"'), 'could group thousands'],
    ['TIME,key\n0,pressed', 'shows no output'],
    [CLEAN.replace('0.8', '#N/A'), 'is not a number'],
    ['', 'no header'],
    [VCD.replace('$timescale 100 us $end', ''), 'no $timescale'],
  ])('%j is refused', (log, message) => expect(() => checked(HEATER, log)).toThrow(message));

  test('the command tells where, why and what stands around it, from files and from standard input', () => {
    const folder = folderWith({ 'reqs.txt': HEATER, 'good.csv': CLEAN.replace('0.8', '0.7') });
    writeFileSync(join(folder, 'late.csv'), `\uFEFF${CLEAN}`, 'utf16le');
    expect(nat2test(folder, 'check', 'reqs.txt', 'late.csv', 'good.csv')).toMatchObject({
      status: 1,
      stdout: `late.csv:4: violation at 0.7 s: The fan is fast, expected slow.
  H3: When the fan has been fast for 300 ms, the unit shall set the fan to slow.
    line  TIME  fan
    2     0.0   parked
    3     0.2   parked
  > 4     0.4   fast
    5     0.8   slow
    6     1.0   slow

late.csv: 1 violation in 5 rows over 1.0 s.
  Exercised 3 of 4 requirements.
  Never exercised: H4.
good.csv: no violation in 5 rows over 1.0 s.
  Exercised 3 of 4 requirements.
  Never exercised: H4.
No log exercised H4.
`,
    });
    const piped = spawnSync(process.execPath, [MAIN, 'check', 'reqs.txt', '-', '--latency', '100ms', '--json'], {
      cwd: folder,
      input: CLEAN,
    });
    expect([piped.status, JSON.parse(String(piped.stdout)).logs[0].rows]).toEqual([0, 5]);
    expect(nat2test(folder, 'check', 'reqs.txt', 'none.csv', 'good.csv')).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('good.csv: no violation'),
      stderr: expect.stringContaining('Cannot read none.csv'),
    });
  });
});

test('it carries on after a violation, and reports each once', () => {
  const log = `${HEADER}\n${ROWS[0]}\n1,4,released,off,parked\n3,4,released,on,parked\n4,20,released,off,parked\n5,20,released,on,parked\n6,20,released,off,parked`;
  expect(found(HEATER, log)).toEqual(['1.0 H1', '5.0 H1']);
});

test('a violation that a timer may have inherited says so', () => {
  const log = `${HEADER}\n${ROWS[0]}\n1,20,pressed,off,parked\n1.1,,,,fast\n1.4,,,,slow\n2,,,,parked`;
  expect(checked(HEATER, log).findings.map(({ time, mayFollow }) => [time, mayFollow])).toEqual([
    ['1.0', undefined],
    ['1.3', '1.0'],
    ['2.0', '1.0'],
  ]);
});

test('a reading near a threshold may count as either side, by its tolerance', () => {
  const log = (temperature: number, heater: string) =>
    `${HEADER}\n${ROWS[0]}\n1,${temperature},released,${heater},parked`;
  expect([found(HEATER, log(4.8, 'on')), found(HEATER, log(4.8, 'off')), found(HEATER, log(5.2, 'on'))]).toEqual([
    [],
    [],
    ['1.0 H1'],
  ]);
  expect(found(HEATER, log(5.2, 'on'), { tolerances: { 'room temperature': 0.7 } })).toEqual([]);
  expect(() => checked(HEATER, CLEAN, { tolerances: { fan: 1 } })).toThrow('can have no tolerance');
});

test('an output may be off by its tolerance and no more', () => {
  const text =
    'The speed is an input from 0 to 9. The dial is an output from 0 to 9. D1: The unit shall set the dial to the speed.';
  const at = (tolerance: number) =>
    found(text.replace('. D1', '.\nD1'), 'TIME,speed,dial\n0,3,3.1\n1,5,4.8', { tolerances: { '*': tolerance } });
  expect([at(0), at(0.1), at(0.2)]).toEqual([['0.0 D1', '1.0 D1'], ['1.0 D1'], []]);
});

describe('windows', () => {
  const HORN = `The system is sampled every 1 ms. The key is an input that is false or true.
    The horn and the lamp are outputs that are off or on, initially off.
    W1: When the key becomes true, the unit shall turn on the horn within 10 min.
    W2: When the horn becomes on, the unit shall turn on the lamp for 1 h.`;
  const log = (on: number, off: number) =>
    `TIME,key,horn,lamp\n0,0,0,0\n1,1,0,0\n${on},1,1,1\n${off},1,1,0\n9000,1,1,0`;

  test('moments must fit each other, however long the window is', () =>
    expect([log(300, 3900), log(300, 3899), log(602, 4202)].map((own) => found(HORN, own)[0])).toEqual([
      undefined,
      '3899.000 W2',
      '601.000 W1,W2',
    ]));

  test.each(['key', 'pump'])('twenty that the %s opens at once are each judged', (opener) => {
    const valves = Array.from({ length: 20 }, (_, at) => `valve_${at}`);
    const text = [
      'While the key is on, the unit shall turn on the pump.',
      ...valves.map((own) => `The ${own} is an output that is closed or open, initially closed.`),
      ...valves.map((own, at) => `V${at}: When the ${opener} becomes on, the unit shall open the ${own} within 30 s.`),
    ].join('\n');
    const rows = (last: number) =>
      [...valves.keys()].map(
        (at) => `${at < 19 ? at + 2 : last},on,${valves.map((_, own) => (own <= at ? 'open' : 'closed'))}`,
      );
    const whole = (last: number) =>
      [`TIME,key,${valves}`, `0,off,${valves.map(() => 'closed')}`, '1,on', ...rows(last)].join('\n');
    expect([found(text, whole(31)), found(text, whole(32))]).toEqual([[], ['31.0 V19']]);
  });
});

test('a broken assumption and a fault of the requirements are told apart from a violation', () => {
  const text = `The lamp is an output that is off or on, initially off. Assume that the jam is false.
    The jam is an input that is false or true.
    A1: If the left key is on, the unit shall turn on the lamp.
    A2: If the right key is on, the unit shall turn off the lamp.`;
  const log = 'TIME,left_key,right_key,jam,lamp\n0,0,0,0,0\n1,1,1,0,1\n900000000,0,0,1,1\n1900000000,0,0,0,1';
  expect(checked(text, log).findings.map(({ kind, time }) => `${kind} ${time}`)).toEqual([
    'fault 1.0',
    'assumption 900000000.0',
  ]);
});

test('properties fail, hold, stay open or are never triggered, also on what the log does not show', () => {
  const text = `The key and the door are inputs that are off or on. The lamp is an output that is off or on, initially off.
    The count is a variable from 0 to 9, initially 0.
    R1: When the key becomes on, the unit shall turn on the lamp after 3 s and immediately increment the count.
    P1: Whenever the key is on, the lamp is on within 2 s.
    P2: It is never the case that the count is above 1.
    P3: It is always the case that the count is below 5.
    P4: Whenever the count is 2, the lamp is off eventually.
    P5: Whenever the door is on, the lamp is on eventually.`;
  const { findings, properties } = checked(
    text,
    'TIME,key,door,lamp\n0,0,0,0\n1,1,0,0\n4,1,0,1\n5,0,0,1\n6,1,0,1\n9,1,0,1',
  );
  expect(findings.map(({ kind, time, requirements }) => `${kind} ${time} ${requirements}`)).toEqual([
    'property 3.0 P1',
    'property 6.0 P2',
  ]);
  expect(properties.map(({ verdict }) => verdict)).toEqual(['failed', 'failed', 'passed', 'open', 'unexercised']);
});
