// Random small documents, as text, so that each one goes through the whole language.
import fc from 'fast-check';
import { windowsOf } from '../../src/dfrs/model';
import { seeded } from '../../src/search/random';

const FLAGS = ['lamp', 'fan'];
const MODES = ['idle', 'busy', 'done'];
const pick = fc.constantFrom;
const joined = (...parts) => fc.tuple(...parts).map((words) => words.join(' '));
const order = pick('above', 'at least', 'below', 'at most');
const upTo = (max) => fc.integer({ min: 0, max });

/** A subject and what may be said of it. */
const test = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(pick('the button', 'the key'), pick('pressed', 'released')) },
  { weight: 3, arbitrary: fc.tuple(pick('the mode'), joined(pick('', '', 'not'), pick(...MODES))) },
  { weight: 2, arbitrary: fc.tuple(pick('the lamp', 'the fan', 'the latch'), pick('on', 'off')) },
  { weight: 2, arbitrary: fc.tuple(pick('the level'), joined(fc.oneof(order, pick('', 'not')), upTo(3))) },
  { weight: 2, arbitrary: fc.tuple(pick('the count'), joined(fc.oneof(order, pick('')), upTo(2))) },
  { weight: 1, arbitrary: fc.tuple(pick('the level'), joined(order, pick('the count', 'the count plus 1'))) },
);

function clauses(longest: number, timers: string[]) {
  const seconds = fc.integer({ min: 1, max: longest }).map((count) => `${count} seconds`);
  const timed = fc.tuple(pick(...timers), joined(fc.oneof(order, pick('')), seconds));
  const withVerb = (said, verb) => fc.tuple(said, verb).map(([[subject, rest], word]) => `${subject} ${word} ${rest}`);
  const state = fc.oneof(
    { weight: 10, arbitrary: withVerb(test, pick('is')) },
    { weight: 3, arbitrary: withVerb(timed, pick('is', 'is', 'is', 'was')) },
    { weight: 1, arbitrary: withVerb(test, pick('was')) },
    { weight: 1, arbitrary: joined(withVerb(test, pick('has been')), pick('for'), seconds) },
  );
  const event = fc.oneof(
    { weight: 8, arbitrary: withVerb(test, pick('becomes')) },
    { weight: 1, arbitrary: withVerb(timed, pick('becomes')) },
    { weight: 1, arbitrary: joined(pick('the level', 'the mode', 'the button'), pick('changes')) },
  );
  return { state, event };
}

function actions(timers: string[]) {
  const action = fc.oneof(
    { weight: 5, arbitrary: joined(pick('set the mode to'), pick(...MODES)) },
    {
      weight: 5,
      arbitrary: joined(
        pick('turn on', 'turn off', 'turn on', 'turn off', 'toggle'),
        pick('the'),
        pick(...FLAGS, 'latch'),
      ),
    },
    {
      weight: 3,
      arbitrary: pick(
        'increment the count',
        'decrement the count',
        'set the count to 0',
        'set the count to the level minus 1',
      ),
    },
    { weight: 3, arbitrary: joined(pick('reset'), pick(...timers)) },
    {
      weight: 1,
      arbitrary: pick('set the display to 1', 'set the display to the count', 'leave the display unspecified'),
    },
  );
  const target = (text: string) => /the (\w+)/.exec(text)![1];
  return fc.uniqueArray(action, { minLength: 1, maxLength: 2, selector: target }).map((list) => list.join(' and '));
}

/** Composite events, averages, a countdown and time phrases, over the same signals. */
function timing(longest: number, { state, event }, windows: boolean, averages: boolean) {
  const seconds = fc.integer({ min: 1, max: longest }).map((count) => `${count} seconds`);
  const limit = fc.oneof(fc.constant(''), joined(pick('within'), seconds), joined(pick('within'), seconds));
  const exception = fc.oneof(fc.constant(''), joined(pick(', unless'), event, pick('in between')));
  const composite = fc.oneof(
    joined(pick('('), event, pick('and then'), event, limit, exception, pick('', '', ', oldest first'), pick(')')),
    joined(pick('('), event, pick('and'), event, pick('in either order'), limit, pick(')')),
    joined(pick('('), event, pick('and the key does not become pressed within'), seconds, pick(')')),
    joined(pick('('), event, pick('twice', '3 times'), limit, pick(')')),
  );
  const stretch = fc.oneof(
    fc.constant(''),
    joined(pick('over the last'), seconds),
    joined(pick('since ('), event, pick(')')),
  );
  const total = (verb: string) =>
    fc.oneof(
      joined(
        pick('the average of'),
        pick('the level', 'the count'),
        stretch,
        pick(verb),
        order,
        pick('1', '1.5', '2', 'the count'),
      ),
      joined(pick('the integral of the level'), stretch, pick(verb), order, pick('4', '15')),
    );
  const mixed = (plain, ...more) => fc.oneof({ weight: 3 * more.length, arbitrary: plain }, ...more);
  const flag = joined(pick('turn on', 'turn off'), pick('the'), pick(...FLAGS, 'latch'));
  const onset = fc.oneof(
    joined(pick('after'), seconds),
    ...(windows ? [joined(pick('within'), seconds), joined(pick('between 1 and'), seconds)] : []),
  );
  return {
    composite,
    state: mixed(
      state,
      pick('the egg timer is running', 'the egg timer has expired'),
      ...(averages ? [total('is')] : []),
    ),
    event: mixed(event, composite, composite, pick('the egg timer expires'), ...(averages ? [total('becomes')] : [])),
    acts: (plain, repeating: boolean) =>
      fc.oneof(
        { weight: 2, arbitrary: plain },
        { weight: 3, arbitrary: joined(onset, plain) },
        joined(flag, pick('for'), seconds),
        joined(flag, onset, pick('for'), seconds),
        joined(flag, pick('until ('), fc.oneof(state, event), pick(')')),
        joined(pick('start', 'start', 'stop'), pick('the egg timer')),
        ...(repeating ? [joined(pick('every'), seconds, plain)] : []),
      ),
  };
}

const DECLARATIONS = `The button is an input that is released or pressed.
The key is an input that is released or pressed.
The level is an input from 0 to 3.
The mode is an output that is idle, busy or done, initially idle.
The lamp is an output that is off or on, initially off.
The fan is an output that is off or on, initially off.
The display is an output from 0 to 2.
The latch is a variable that is off or on.
The count is a variable from 0 to 2.
The first timer is a timer.
The second timer is a timer.
`;
const COUNTDOWN = 'The egg timer is a timer of 2 seconds.\n';

/**
 * `longest` is the longest duration in ticks. With `rivalTimers`, timers are also compared with other signals. `phrases`
 * adds time phrases, countdowns and composite events; `windows` and `averages` add those to them.
 */
export function documents({
  most = 5,
  longest = 3,
  timers = ['the first timer'],
  rivalTimers = false,
  phrases = false,
  windows = phrases,
  averages = phrases,
} = {}) {
  const basic = clauses(longest, timers);
  const more = phrases ? timing(longest, basic, windows, averages) : undefined;
  const { state: plain, event } = more ?? basic;
  const rival = joined(pick('the first timer is'), order, pick('the second timer plus 4 seconds', '3 times the level'));
  const state = rivalTimers ? fc.oneof({ weight: 6, arbitrary: plain }, { weight: 1, arbitrary: rival }) : plain;
  const combined = (first, rest) =>
    fc.oneof(
      first,
      joined(first, pick('and'), rest),
      joined(first, pick('and'), rest),
      joined(pick('('), first, pick('or'), fc.oneof(first, rest), pick(') and'), rest),
      joined(first, pick('and not ('), fc.oneof(first, rest), pick(')')),
    );
  const [reacts, acts] = [false, true].map((repeating) => more?.acts(actions(timers), repeating) ?? actions(timers));
  const requirement = fc.oneof(
    { weight: 5, arbitrary: joined(pick('When'), combined(event, state), pick(', the unit shall'), reacts) },
    { weight: 4, arbitrary: joined(pick('If', 'While'), combined(state, state), pick(', the unit shall'), acts) },
    {
      weight: 1,
      arbitrary: joined(pick('While'), state, pick(', the unit shall'), acts, pick('; otherwise it shall'), acts),
    },
  );
  const assumption = pick(
    '',
    '',
    '',
    'Assume that the button is released or the key is released.\n',
    'Assume that the level is below 3 or the lamp is on.\n',
  );
  const overrides = fc.array(fc.tuple(upTo(most - 1), upTo(most - 1)), { maxLength: 4 });
  return fc
    .tuple(fc.array(requirement, { minLength: 1, maxLength: most, size: 'max' }), overrides, assumption)
    .map(([sentences, pairs, assumed]) => {
      const priorities = pairs
        .filter(([a, b]) => a < b && b < sentences.length)
        .map(([a, b]) => `Q${a} overrides Q${b}.\n`);
      return (
        DECLARATIONS +
        (phrases ? COUNTDOWN : '') +
        sentences.map((sentence, index) => `Q${index}: ${sentence}.\n`).join('') +
        priorities.join('') +
        assumed
      );
    });
}

/** A composite event whose every coming shows, beside a requirement that moves the mode, which it may be about. */
export const compositeDocuments = timing(2, clauses(2, ['the first timer']), false, false).composite.map(
  (event) => `${DECLARATIONS}Q0: When ${event}, the unit shall toggle the fan.
    Q1: While the level is 3, the unit shall set the mode to busy; otherwise it shall set the mode to idle.`,
);

/** Documents of both kinds, with long and rival timers. */
export const anyDocument = fc.oneof(
  ...[false, true].map((phrases) =>
    documents({
      most: phrases ? 5 : 7,
      longest: 12,
      timers: ['the first timer', 'the second timer'],
      rivalTimers: true,
      phrases,
    }),
  ),
);

/** The stimuli, with each choice of the model set at random beside them. */
export function withChoices(dfrs, steps, seed: number) {
  const random = seeded(seed);
  const choices = () =>
    windowsOf(dfrs).map(({ choice }) => [choice, Math.floor(random() * (dfrs.signals[choice].max + 1))]);
  return steps.map(({ tick, inputs }) => ({ tick, inputs: new Map([...inputs, ...choices()]) }));
}

/** Changes of the three inputs, at most `gap` ticks apart. */
export function stimuli(gap: number) {
  const inputs = fc.tuple(...[1, 1, 3].map((max) => fc.option(upTo(max), { freq: 2 })));
  const wait = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: gap }));
  return fc.array(fc.tuple(wait, inputs), { minLength: 1, maxLength: 12, size: 'max' }).map((steps) => {
    let tick = 0;
    return steps.map(([ticks, values]) => ({
      tick: (tick += ticks),
      inputs: new Map(values.flatMap((value, input) => (value === null ? [] : [[input, value] as [number, number]]))),
    }));
  });
}

/** Property tests are seeded. SEED and RUNS, a factor, explore further. */
export function runs(count: number) {
  return { seed: Number(process.env.SEED ?? 2), numRuns: count * Number(process.env.RUNS ?? 1) };
}
