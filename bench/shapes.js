// Generated documents of any size, in shapes that stress different parts of the search.

/** Numbers below a limit that depend on the seed alone. */
function draws(seed) {
  let state = seed;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).flat();
const numbered = (declarations, sentences) =>
  [...declarations, ...sentences.map((sentence, index) => `S${index + 1}: ${sentence}`), ''].join('\n');

/** Timed: ovens of eight requirements in lines of five, each waiting for the one before. `stretch` lengthens every wait. */
function ovens(requirements, { stretch = 1, tick = '100 ms' } = {}) {
  const draw = draws(11);
  const count = requirements / 8;
  const declarations = times(count, (n) => [
    `The oven${n} heat is an input from 0 to 400 °C.`,
    `The oven${n} door is an input that is closed or open.`,
    `The oven${n} phase is an output that is cold, warming, baking, cooling or faulty, initially cold.`,
    `The oven${n} element is an output that is off or on, initially off.`,
    `The oven${n} tries is a variable from 0 to 2.`,
  ]);
  const sentences = times(count, (n) => {
    const [phase, timer, hot] = [`the oven${n} phase`, `the oven${n} timer`, 150 + draw(100)];
    const [warm, bake, cool] = [20 + draw(20), 60 + draw(60), 5 + draw(9)].map((seconds) => `${seconds * stretch} s`);
    const fed = n % 5 === 0 ? '' : `, and the oven${n - 1} phase is baking`;
    const move = (next) => `the line shall set ${phase} to ${next} and reset ${timer}`;
    return [
      `When the oven${n} door closes, and ${phase} is cold${fed}, ${move('warming')}.`,
      `If ${phase} is warming and the oven${n} heat is at least ${hot} and ${timer} is below ${warm}, ${move('baking')}.`,
      `If ${phase} is warming and ${timer} is at least ${warm} and the oven${n} tries is below 2, ${move('cooling')} and increment the oven${n} tries.`,
      `If ${phase} is warming and ${timer} is at least ${warm} and the oven${n} tries is 2, ${move('faulty')}.`,
      `If ${phase} is baking and ${timer} is at least ${bake}, ${move('cooling')}.`,
      `If ${phase} is cooling and the oven${n} heat has been below 60 for ${cool}, ${move('cold')}.`,
      `When the oven${n} door opens, and ${phase} is faulty, ${move('cold')} and set the oven${n} tries to 0.`,
      `The line shall turn on the oven${n} element as long as ${phase} is warming or baking.`,
    ];
  });
  return numbered([`The system is sampled every ${tick}.`, ...declarations], sentences);
}

/** Untimed: gates of four requirements that compare wide shared gauges, and wait for a gate picked at random. */
function gates(requirements) {
  const draw = draws(23);
  const count = requirements / 4;
  const gauges = Math.ceil(count / 2) + 2;
  const declarations = [
    ...times(gauges, (n) => `The gauge${n} is an input from 0 to 65535.`),
    ...times(count, (n) => `The gate${n} is an output that is shut, ajar, half or wide, initially shut.`),
  ];
  const sentences = times(count, (n) =>
    ['shut', 'ajar', 'half', 'wide'].map((value, at, values) => {
      const first = draw(gauges);
      const second = (first + 1 + draw(gauges - 1)) % gauges;
      const other = n > 0 && at === 1 ? `, and the gate${draw(n)} is ${values[draw(4)]}` : '';
      const compared = `the gauge${first} is above the gauge${second} plus ${draw(9000)}`;
      return `When the lever${n} becomes pulled, and the gate${n} is ${value}, and ${compared}${other}, the lock shall set the gate${n} to ${values[(at + 1) % 4]}.`;
    }),
  );
  return numbered(declarations, sentences);
}

/** Deep: a safe that opens after a long row of 16-bit codes, each within its own time. */
function safe(requirements) {
  const draw = draws(37);
  const depth = requirements - 2;
  const sentences = times(depth, (n) => {
    const conditions = `the depth is ${n}, and the dial is ${draw(65536)}, and the dial timer is between ${1 + draw(3)} and ${5 + draw(5)} s`;
    return `When the handle becomes pulled, and ${conditions}, the safe shall increment the depth and reset the dial timer.`;
  });
  return numbered(
    [
      'The dial is an input from 0 to 65535.',
      'The handle is an input that is idle, pulled or pushed.',
      `The depth is an output from 0 to ${depth}, initially 0.`,
    ],
    [
      ...sentences,
      `While the depth is ${depth}, the safe shall open the bolt.`,
      'When the handle becomes pushed, the safe shall set the depth to 0 and reset the dial timer.',
    ],
  );
}

/**
 * Many windows at once: valves of four requirements that all answer one purge switch, each in its own time, and each with
 * a lamp that follows it. `stretch` lengthens every window and wait.
 */
function valves(requirements, { stretch = 1, tick = '10 ms' } = {}) {
  const draw = draws(41);
  const count = requirements / 4;
  const declarations = times(count, (n) => [
    `The valve${n} is an output that is closed or open, initially closed.`,
    `The lamp${n} is an output that is off or on, initially off.`,
    `The key${n} is an input that is released or pressed.`,
  ]);
  const sentences = times(count, (n) => {
    const [soon, from, shown] = [20 + draw(30), 10 + draw(20), 100 + draw(100)].map((ticks) => ticks * stretch * 10);
    const purged = `When the purge switch becomes on, and the key${n} is released`;
    return [
      `${purged}, the rig shall open the valve${n} within ${soon} ms.`,
      `When the key${n} becomes pressed, the rig shall close the valve${n} between ${from} and ${2 * from} ms.`,
      `When the valve${n} opens, the rig shall turn on the lamp${n} for ${shown} ms.`,
      `When the valve${n} closes, the rig shall turn off the lamp${n} within ${soon} ms.`,
    ];
  });
  return numbered(
    [`The system is sampled every ${tick}.`, 'The purge switch is an input that is off or on.', ...declarations],
    sentences,
  );
}

/** One knot: nodes of three requirements, each of which reads its neighbour in a ring and two others picked at random. */
function web(requirements) {
  const draw = draws(53);
  const count = requirements / 3;
  const values = ['quiet', 'asking', 'serving'];
  const declarations = times(
    count,
    (n) => `The node${n} is an output that is quiet, asking or serving, initially quiet.`,
  );
  const sentences = times(count, (n) =>
    values.map((value, at) => {
      const other = at === 0 ? (n + 1) % count : (n + 1 + draw(count - 1)) % count;
      const guard = at === 1 ? `is ${values[draw(2)]}` : 'is not serving';
      return `When the key${n} becomes pressed, and the node${n} is ${value}, and the node${other} ${guard}, the bus shall set the node${n} to ${values[(at + 1) % 3]}.`;
    }),
  );
  return numbered(declarations, sentences);
}

/** Deep counters: meters of four requirements, each of which counts up to some `depth` pulses before it asks for service. */
function meters(requirements, { depth = 200 } = {}) {
  const draw = draws(59);
  const limits = times(requirements / 4, () => depth - draw(depth / 2));
  const declarations = limits.flatMap((limit, n) => [
    `The meter${n} count is a variable from 0 to ${limit}, initially 0.`,
    `The meter${n} state is an output that is fresh, worn or spent, initially fresh.`,
  ]);
  const sentences = limits.flatMap((limit, n) => {
    const [count, state] = [`the meter${n} count`, `the meter${n} state`];
    return [
      `When the meter${n} pulse becomes high, and ${count} is below ${limit}, the logger shall increment ${count}.`,
      `If ${state} is fresh and ${count} is at least ${limit >> 1}, the logger shall set ${state} to worn.`,
      `If ${state} is worn and ${count} is ${limit}, the logger shall set ${state} to spent.`,
      `When the meter${n} key becomes pressed, and ${state} is spent, the logger shall set ${state} to fresh and set ${count} to 0.`,
    ];
  });
  return numbered(declarations, sentences);
}

/** Wide arithmetic: scales of four requirements that store, subtract and compare 24-bit weights. */
function scales(requirements) {
  const draw = draws(61);
  const count = requirements / 4;
  const declarations = times(count, (n) => [
    `The scale${n} load is an input from 0 to 16000000.`,
    `The scale${n} target is an input from 0 to 16000000.`,
    `The scale${n} tare is a variable from 0 to 16000000, initially 0.`,
    `The scale${n} feed is an output that is stopped, fine or coarse, initially stopped.`,
  ]);
  const sentences = times(count, (n) => {
    const [load, aim, feed] = [
      `the scale${n} load`,
      `the scale${n} tare plus the scale${n} target`,
      `the scale${n} feed`,
    ];
    const margin = 1000 + draw(900000);
    return [
      `When the scale${n} key becomes pressed, and ${feed} is stopped, the doser shall set the scale${n} tare to ${load} and set ${feed} to coarse.`,
      `If ${feed} is coarse and ${load} is at least ${aim} minus ${margin}, the doser shall set ${feed} to fine.`,
      `If ${feed} is fine and ${load} is at least ${aim}, the doser shall set ${feed} to stopped.`,
      `While ${feed} is not stopped and ${load} is below the scale${n} tare minus ${draw(5000)}, the doser shall turn on the scale${n} alarm.`,
    ];
  });
  return numbered(declarations, sentences);
}

/** Shared events: a body controller whose loads, of six requirements each, all answer the ignition and the power mode. */
function loads(requirements) {
  const draw = draws(67);
  const count = requirements / 6;
  const declarations = times(count, (n) => [
    `The load${n} switch is an input that is released or pressed.`,
    `The load${n} current is an input from 0 to 500.`,
    `The load${n} state is an output that is idle, driven or tripped, initially idle.`,
  ]);
  const sentences = times(count, (n) => {
    const [key, current, state, limit] = [
      `the load${n} switch`,
      `the load${n} current`,
      `the load${n} state`,
      200 + draw(99),
    ];
    const move = (next) => `the module shall set ${state} to ${next}`;
    return [
      `When ${key} becomes pressed, and ${state} is idle, and the power mode is run, and the ignition is on, ${move('driven')}.`,
      `When ${key} becomes released, and ${state} is driven, and ${current} is at most ${limit}, ${move('idle')}.`,
      `If ${state} is driven and the ignition is on and ${current} has been above ${limit} for ${100 + 10 * draw(30)} ms, ${move('tripped')}.`,
      `When the ignition becomes off, and ${state} is driven, ${move('idle')}.`,
      `When the power mode becomes service, and ${state} is tripped, ${move('idle')}.`,
      `While ${state} is tripped and the power mode is not sleep, the module shall turn on the load${n} lamp.`,
    ];
  });
  return numbered(
    [
      'The system is sampled every 10 ms.',
      'The power mode is an output that is sleep, run or service, initially sleep.',
      ...declarations,
    ],
    [
      'When the ignition becomes on, the module shall set the power mode to run.',
      'When the ignition becomes off, the module shall set the power mode to sleep.',
      'When the service key becomes pressed, and the power mode is run, and the ignition is on, the module shall set the power mode to service.',
      ...sentences,
    ],
  );
}

/** Many to one: alarms of four requirements that share one button, and all sound one horn. */
function alarms(requirements) {
  const draw = draws(71);
  const count = requirements / 4;
  const declarations = times(count, (n) => [
    `The probe${n} is an input from 0 to 1000.`,
    `The alarm${n} is an output that is clear, raised or acknowledged, initially clear.`,
  ]);
  const sentences = times(count, (n) => {
    const [alarm, limit] = [`the alarm${n}`, 500 + draw(300)];
    const move = (next) => `the panel shall set ${alarm} to ${next}`;
    return [
      `If ${alarm} is clear and the probe${n} has been above ${limit} for ${1 + draw(5)} s and the supply is at least 180, ${move('raised')}.`,
      `When the button becomes pressed, and ${alarm} is raised, ${move('acknowledged')}.`,
      `If ${alarm} is acknowledged and the probe${n} is below ${limit - 50}, ${move('clear')}.`,
      `When ${alarm} becomes raised, and the button is released, the panel shall turn on the horn.`,
    ];
  });
  return numbered(
    ['The system is sampled every 100 ms.', 'The supply is an input from 0 to 300, initially 230.', ...declarations],
    [...sentences, 'When the button becomes pressed, the panel shall turn off the horn.'],
  );
}

/** One large mode: the pages of a phone's menu, with three keys and a timeout each. */
function menu(requirements) {
  const draw = draws(73);
  const count = requirements / 4;
  const pages = times(count + 1, (n) => `page${n}`);
  const sentences = times(count, (before) => {
    const n = before + 1;
    const to = { down: (n % count) + 1, ok: 2 * n > count ? 0 : 2 * n, back: n >> 1 };
    return [
      ...Object.entries(to).map(
        ([key, page]) =>
          `When the key changes to ${key}, and the screen is page${n}, the phone shall set the screen to page${page} and reset the idle timer.`,
      ),
      `If the screen is page${n} and the key is none and the idle timer is at least ${10 + draw(20)} s, the phone shall set the screen to page0.`,
    ];
  });
  return numbered(
    [
      'The key is an input that is none, down, ok or back, initially none.',
      `The screen is an output that is ${pages.slice(0, -1).join(', ')} or ${pages.at(-1)}, initially page0.`,
    ],
    [
      'When the key changes to ok, and the screen is page0, the phone shall set the screen to page1 and reset the idle timer.',
      ...sentences,
    ],
  );
}

/** One shared count: charging bays of four requirements, of which at most four may charge at once. */
function bays(requirements) {
  const count = requirements / 4;
  const declarations = times(count, (n) => [
    `The bay${n} is an output that is free, waiting or charging, initially free.`,
    `The plug${n} is an input that is absent or present, initially absent.`,
  ]);
  const sentences = times(count, (n) => {
    const [bay, plug] = [`the bay${n}`, `the plug${n}`];
    const move = (next) => `the station shall set ${bay} to ${next}`;
    return [
      `When ${plug} becomes present, and ${bay} is free, ${move('waiting')}.`,
      `When the card${n} becomes valid, and ${bay} is waiting, and ${plug} is present, and the load is below 4, ${move('charging')} and increment the load.`,
      `When ${plug} becomes absent, and ${bay} is charging, ${move('free')} and decrement the load.`,
      `When ${plug} becomes absent, and ${bay} is waiting, ${move('free')}.`,
    ];
  });
  return numbered([`The load is an output from 0 to ${count}, initially 0.`, ...declarations], sentences);
}

module.exports = { alarms, bays, gates, loads, menu, meters, ovens, safe, scales, valves, web };
