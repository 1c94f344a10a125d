// Holds the review and the diff of random documents against exhaustive search with the reference step. It is a program,
// since it is too slow inside jest: `node BUNDLE review|timed|diff COUNT` prints what it found as JSON.
import fc from 'fast-check';
import { InputError } from '../../src/diagnostics/diagnostic';
import { compile } from '../../src/dfrs/compile';
import { drifts, readsOf } from '../../src/dfrs/conditions';
import { reportFault } from '../../src/dfrs/faults';
import { simulate } from '../../src/dfrs/simulate';
import { isTrueOf, step } from '../../src/dfrs/step';
import { readStimuli } from '../../src/dfrs/stimuli';
import { formatValue } from '../../src/dfrs/values';
import { printVector } from '../../src/emit/vectors';
import { diff } from '../../src/review/diff/diff';
import { reviewSuite } from '../../src/review/review';
import { generate } from '../../src/testgen/generate';
import { suppressed } from '../../src/testgen/variants';
import { documents, runs } from './documents';
import { Exhaustive } from './exhaustive';

const MOST_STATES = 500;
const [mode, count] = process.argv.slice(2);
const result = { documents: 0, seen: {}, undecided: [], wrong: [] };
const see = (what: string) => (result.seen[what] = (result.seen[what] ?? 0) + 1);
const keyOf = (kind, ids) => `${kind} ${ids.toSorted().join(' ')}`;

function explored(text: string) {
  try {
    const specification = compile([{ name: 'random.txt', text }]);
    const exhaustive = new Exhaustive(specification.dfrs, MOST_STATES) as any; // eslint-disable-line @typescript-eslint/no-explicit-any
    return exhaustive.states.size > MOST_STATES ? undefined : { specification, exhaustive };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Every tick from every state, the faulty ones too. */
function ticksOf(dfrs, exhaustive) {
  return [...exhaustive.states.values()].flatMap((state) =>
    (state.tick < 0 ? exhaustive.firstMoves() : exhaustive.moves)
      .map((inputs) => ({ from: state, ...step(dfrs, state, inputs) }))
      .filter(({ broken }) => broken.length === 0),
  );
}

/** Of loops and range faults, only those that hold no other. */
function faultsIn(dfrs, ticks): string[] {
  const reports = new Map<string, { kind; requirements }>();
  for (const fault of ticks.flatMap(({ faults }) => faults)) {
    const report = reportFault(dfrs, fault, 0);
    reports.set(keyOf(report.kind, report.requirements), report);
  }
  const holds = (own, other) =>
    own !== other && own.kind === other.kind && other.requirements.every((id) => own.requirements.includes(id));
  return [...reports].flatMap(([key, own]) =>
    own.kind !== 'conflict' && [...reports.values()].some((other) => holds(own, other)) ? [] : key,
  );
}

/** For each cycle under steady inputs in which a signal changes: who fires, and whether one of them looks at a timer. */
function cyclesIn(dfrs, exhaustive) {
  const plain = (state) => state.values.filter((_, at) => !drifts(dfrs.signals[at]) && !dfrs.signals[at].inner).join();
  const key = (state) => `${state.values} ${[...state.held]}`;
  return [...exhaustive.states.values()].flatMap((start) => {
    const ticks = [];
    const steady = ({ inputs }) => [...inputs].every(([signal, value]) => start.values[signal] === value);
    for (let state = start; start.tick >= 0 && ticks.length < 30; state = ticks.at(-1).next) {
      const own = exhaustive.ticksFrom(state).find(steady);
      if (!own) return [];
      ticks.push(own);
      if (key(own.next) !== key(start)) continue;
      if (ticks.every(({ next }) => plain(next) === plain(start))) return [];
      const rules = ticks.flatMap(({ tick }) => tick.rounds.flatMap(({ fired }) => fired.map((at) => dfrs.rules[at])));
      const timed = rules.some((rule) => rule.wait || readsOf(rule, dfrs).some((at) => drifts(dfrs.signals[at])));
      return { ids: rules.map(({ id }) => id), timed };
    }
    return [];
  });
}

/** Its comparisons allow it to hold in a faulty tick, where the reference step does not say what would have fired. */
function mayHold(dfrs, condition, { from, opening, rounds }): boolean {
  const now = rounds.at(-1)?.values ?? opening;
  if (condition.kind === 'and') return condition.operands.every((own) => mayHold(dfrs, own, { from, opening, rounds }));
  if (condition.kind === 'was') return isTrueOf(dfrs, condition.operand, from.values);
  return condition.kind !== 'comparison' || isTrueOf(dfrs, condition, now);
}

function checkReview(text: string, complain: (what: string) => void): void {
  const { specification, exhaustive } = explored(text) ?? {};
  if (!specification) return;
  result.documents++;
  const { dfrs } = specification;
  const { findings, checked } = reviewSuite(generate(specification, { coverage: 'requirements' }));
  const of = (...codes) => findings.filter(({ code }) => codes.includes(code));
  const open = (code, ids = []) =>
    of('undecided').some((own) => own.about === code && ids.every((id) => own.requirements.includes(id)));
  for (const { code, message } of findings)
    if (see(code) && code === 'undecided') result.undecided.push(`${message}\n${text}`);
  const ticks = ticksOf(dfrs, exhaustive);
  const sound = ticks.filter(({ faults }) => faults.length === 0);

  const expected = faultsIn(dfrs, ticks);
  const found = of('conflict', 'loop', 'range').map(({ code, requirements }) => keyOf(code, requirements));
  // With a fault in tick 0 under one timing, there is no run under any.
  const stillborn = ticks.some(({ from, faults }) => from.tick < 0 && faults.length > 0);
  for (const key of found) if (!expected.includes(key)) complain(`invented ${key}`);
  for (const key of expected)
    if (!found.includes(key) && !open(key.split(' ')[0]) && !(stillborn && found.length > 0)) complain(`missed ${key}`);
  for (const { code, requirements, witness } of of('conflict', 'loop', 'range', 'chatter')) {
    const { faults } = simulate(dfrs, readStimuli({ name: 'witness.csv', text: printVector(dfrs, witness) }, dfrs));
    const replayed = faults.some((own) => keyOf(own.kind, own.requirements) === keyOf(code, requirements));
    if (mode === 'review' && (code === 'chatter' ? faults.length > 0 : !replayed))
      complain(`the witness of ${code} shows something else`);
  }
  if (stillborn) return;

  const cycles = cyclesIn(dfrs, exhaustive);
  for (const { requirements } of of('chatter'))
    if (!cycles.some(({ ids }) => requirements.every((id) => ids.includes(id))))
      complain(`invented chatter ${requirements}`);
  for (const { ids } of cycles.filter(({ timed }) => !timed))
    if (!of('chatter').some(({ requirements }) => requirements.some((id) => ids.includes(id))) && !open('chatter'))
      complain(`missed chatter ${ids}`);

  const stuck = [...exhaustive.states.values()].some((state) => !ticks.some(({ from }) => from === state));
  if (stuck !== of('assumption').length > 0 && !open('assumption'))
    complain(`${stuck ? 'missed' : 'invented'} assumption`);

  const acting = ticks.flatMap(({ rounds, faults }) => [
    ...rounds.flatMap(({ fired }) => fired),
    ...faults.flatMap(({ rules }) => rules),
  ]);
  const alive = new Set(acting.flatMap((rule) => (dfrs.rules[rule].serves === 'inner' ? [] : dfrs.rules[rule].id)));
  for (const { id } of dfrs.requirements) {
    const own = [...dfrs.rules.keys()].filter(
      (rule) => dfrs.rules[rule].id === id && dfrs.rules[rule].serves !== 'inner',
    );
    const said = (code) => of(code).some(({ requirements }) => requirements[0] === id);
    const doubtful = ticks.some(
      (tick) => tick.faults.length > 0 && own.some((rule) => mayHold(dfrs, dfrs.rules[rule].condition, tick)),
    );
    if (said('dead') ? alive.has(id) : !alive.has(id) && !doubtful && !open('dead', [id])) complain(`dead ${id}`);
    if (!alive.has(id) || open('redundant-requirement', [id]) || mode !== 'review') continue;
    if (!said('redundant-requirement') && !checked.includes('redundant-requirement')) continue;
    const replaced = own.flatMap((rule) => suppressed(dfrs, rule, dfrs.rules[rule].condition));
    if (said('redundant-requirement') === exhaustive.meets({ rule: own[0], variant: { replaced } }))
      complain(`redundant ${id}`);
  }

  dfrs.signals.forEach((signal, at) => {
    if (signal.inner || signal.role === 'input' || signal.type.kind !== 'enumeration') return;
    signal.type.values.forEach((word, value) => {
      if (value === signal.start) return;
      const isSettled = sound.some(({ state }) => state.values[at] === value);
      const isPassed = sound.some(({ rounds }) => rounds.some(({ values }) => values[at] === value));
      const from = sound.filter((tick) => tick.from.values[at] === value);
      const never = of('unreached-value').some(({ message }) =>
        new RegExp(`^The ${signal.name} is never .*\\b${word}\\b`).test(message),
      );
      const stays = of('latched', 'no-way-out').some(({ message }) =>
        message.startsWith(`Once the ${signal.name} is ${word},`),
      );
      const isLeft = from.some(({ rounds }) => rounds.some(({ values }) => values[at] !== value));
      if (never ? isSettled : !isPassed && checked.includes('unreached-value') && !open('unreached-value'))
        complain(`unreached ${signal.name} ${word}`);
      if (
        stays
          ? !isSettled || from.some(({ state }) => state.values[at] !== value)
          : isSettled && !isLeft && checked.includes('latched') && of('undecided').length === 0
      )
        complain(`stuck ${signal.name} ${word}`);
    });
  });
}

/** Both run from the start on every sequence of inputs. They have the same declarations. */
function differ(old, changed): boolean {
  const outputsOf = (dfrs, { values }) =>
    dfrs.signals.flatMap((own, at) => (own.role === 'output' ? formatValue(own, values[at]) : [])).join();
  const [first, second] = [old, changed].map(({ exhaustive }) => exhaustive.states.values().next().value);
  const pairs = new Map([['', [first, second]]]);
  for (const states of pairs.values()) {
    for (const inputs of states[0].tick < 0 ? old.exhaustive.firstMoves() : old.exhaustive.moves) {
      const [a, b] = [old, changed].map(({ specification }, side) => step(specification.dfrs, states[side], inputs));
      if (a.broken.length + b.broken.length > 0 || (a.faults.length > 0 && b.faults.length > 0)) continue;
      if (a.faults.length + b.faults.length > 0) return true;
      if (outputsOf(old.specification.dfrs, a.state) !== outputsOf(changed.specification.dfrs, b.state)) return true;
      const next = [old, changed].map(
        ({ exhaustive }, side) =>
          exhaustive.ticksFrom(states[side]).find((own) => `${[...own.inputs]}` === `${[...inputs]}`).next,
      );
      const key = next.map(({ values, held }) => `${values} ${[...held]}`).join('|');
      if (!pairs.has(key)) pairs.set(key, next);
    }
  }
  return false;
}

function checkDiff(text: string, edited: string, complain: (what: string) => void): void {
  const [old, changed] = [text, edited].map(explored);
  if (!old || !changed || text === edited) return;
  result.documents++;
  const { verdict } = diff([{ name: 'old.txt', text }], [{ name: 'new.txt', text: edited }]);
  see(verdict);
  if (verdict === 'undecided') result.undecided.push(`${text}\nagainst\n${edited}`);
  else if ((verdict === 'different') !== differ(old, changed)) complain(`${verdict}, against\n${edited}`);
}

const RINGS = [
  'the lamp is off>turn on the lamp|the lamp is on>turn off the lamp',
  'the fan was off>turn on the fan|the fan was on>turn off the fan',
  'the count is 0>set the count to 1|the count is 1>set the count to 0',
  'the mode is idle>set the mode to busy|the mode is busy>set the mode to done|the mode is done>set the mode to idle',
  'the fan is off>turn on the lamp|the lamp is on>turn on the fan|the fan is on>turn off the lamp|the lamp is off>turn off the fan',
].map((ring) => ring.split('|').map((own) => own.split('>')));

/** Requirements that read what the others write, so that loops and chatter are common and few are dead. */
function circular(others) {
  const pick = fc.constantFrom;
  const flag = pick('lamp', 'fan', 'latch');
  const words = (...parts) => fc.tuple(...parts).map((own) => own.join(' '));
  const state = fc.oneof(
    { weight: 3, arbitrary: words(pick('the'), flag, pick('is', 'is', 'is', 'was', 'becomes'), pick('on', 'off')) },
    words(pick('the mode is'), pick('idle', 'busy', 'done')),
    pick('the count is 0', 'the count is above 0', 'the first timer is at least 2 seconds'),
  );
  const input = words(pick('the button', 'the key'), pick('is', 'is', 'becomes'), pick('pressed', 'released'));
  const action = fc.oneof(
    { weight: 3, arbitrary: words(pick('turn on the', 'turn off the'), flag) },
    words(pick('set the mode to'), pick('idle', 'busy', 'done')),
    pick('set the count to 1', 'set the count to 0', 'reset the first timer'),
  );
  const guard = fc.oneof(
    { weight: 4, arbitrary: pick('the button is pressed') },
    input,
    state,
    words(input, pick('and'), state),
  );
  const ring = pick(...RINGS).chain((own) =>
    fc.tuple(...own.map(([test, deed]) => words(pick('If'), guard, pick(`and ${test}, the unit shall ${deed}`)))),
  );
  const more = fc.array(words(pick('If'), input, pick('and'), state, pick(', the unit shall'), action), {
    maxLength: 3,
  });
  return fc.tuple(others, ring, more).map(
    ([text, ...own]) =>
      text.slice(0, text.indexOf('Q0')) +
      own
        .flat()
        .map((line, at) => `Q${at}: ${line}.\n`)
        .join(''),
  );
}

const { seed, numRuns } = runs(Number(count));
const plain = documents({ most: mode === 'review' ? 5 : 4, phrases: mode === 'timed', averages: false });
const sample = fc.sample(mode === 'timed' ? plain : fc.oneof(plain, circular(plain)), { seed, numRuns });
const EDITS = [
  (text) =>
    text
      .replace('idle, busy or done', 'done, idle or busy')
      .replace('off or on,', 'on or off,')
      .replace(/^Q2:.*\n|^.*overrides.*\n/gm, ''),
  (text) => text.replace(/^Q1:.*\n|^.*overrides.*\n/gm, ''),
  (text, other) => text.replace(/^Q0:.*/m, /^Q0:.*/m.exec(other)[0]),
  (text) =>
    text
      .replace(/\b(above|below)\b/, (word) => (word === 'above' ? 'at least' : 'at most'))
      .replace(' 2 seconds', ' 3 seconds'),
  (text) => text.replace(/^(Q\d): (When|If|While) (.*), the unit/m, '$1: $2 ($3) and the count is at most 1, the unit'),
  (text) => `${text}${/^Q0:.*/m.exec(text)[0].replace('Q0', 'Q9')}\n`,
];
void sample.then((texts) => {
  texts.forEach((text, at) => {
    const complain = (what: string) => result.wrong.push(`${what}\n${text}`);
    try {
      if (mode === 'diff') checkDiff(text, EDITS[at % EDITS.length](text, texts.at(at - 1)), complain);
      else checkReview(text, complain);
    } catch (error) {
      complain(error.stack);
    }
  });
  process.stdout.write(JSON.stringify(result));
});
