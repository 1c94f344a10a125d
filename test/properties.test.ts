// Verdicts on properties, against exhaustive search with the reference step.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { components } from '../src/collections/graph';
import { admits, automatonOf, type Formula } from '../src/dfrs/automaton';
import { decideProperties } from '../dist/review/properties/properties';
import { documents, runs } from './support/documents';
import { everyTick, Exhaustive } from './support/exhaustive';
import { specify } from './support/text';

/** Whether an automaton accepts some endless path of a graph. `letterOf` is asked of each node that is entered. */
function accepts({ transitions, duties }, roots, successors, letterOf): boolean {
  const nodes = new Map<string, [node: unknown, state: number]>();
  const arcsInto = (targets, state: number) =>
    targets.flatMap((node) =>
      transitions[state]
        .filter((transition) => admits(transition, letterOf(node)))
        .map(({ to, owed }) => (nodes.set(`${node}/${to}`, [node, to]), { key: `${node}/${to}`, owed })),
    );
  arcsInto(roots, 0);
  const arcs = [];
  for (const [node, state] of nodes.values()) arcs.push(arcsInto(successors(node), state));
  const indices = new Map([...nodes.keys()].map((key, at) => [key, at]));
  return components(arcs.map((own) => own.map(({ key }) => indices.get(key)))).some((members) => {
    const within = new Set(members);
    const inner = members.flatMap((at) => arcs[at].filter(({ key }) => within.has(indices.get(key)!)));
    return (
      inner.length > 0 && [...Array(duties).keys()].every((duty) => inner.some(({ owed }) => !((owed >> duty) & 1)))
    );
  });
}

const acceptsLasso = (automaton, letters: number[], loop: number) =>
  accepts(
    automaton,
    [0],
    (at) => [at + 1 < letters.length ? at + 1 : loop],
    (at) => letters[at],
  );

test('an automaton accepts just the lassos on which its formula holds', async () => {
  const { formula } = fc.letrec<{ formula: Formula }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.record({ kind: fc.constant('atom' as const), atom: fc.nat(2), truth: fc.boolean() }),
      fc.record({ kind: fc.constant('X' as const), operands: fc.tuple(tie('formula')) }),
      fc.record({
        kind: fc.constantFrom('and', 'or', 'U', 'U', 'R', 'R'),
        operands: fc.tuple(tie('formula'), tie('formula')),
      }),
    ),
  }));
  await fc.assert(
    fc.property(formula, fc.array(fc.nat(7), { minLength: 1, maxLength: 5 }), fc.nat(), (whole, letters, any) => {
      const loop = any % letters.length;
      const next = (at: number) => (at + 1 < letters.length ? at + 1 : loop);
      const holds = (own: Formula, at: number, fuel = letters.length): boolean => {
        if (own.kind === 'atom') return Boolean((letters[at] >> own.atom) & 1) === own.truth;
        if (own.kind === 'X') return holds(own.operands[0], next(at));
        const [left, right] = own.operands.map((operand) => holds(operand, at));
        if (own.kind === 'U') return right || (left && fuel > 0 && holds(own, next(at), fuel - 1));
        if (own.kind === 'R') return right && (left || fuel === 0 || holds(own, next(at), fuel - 1));
        return own.kind === 'and' ? left && right : left || right;
      };
      expect(acceptsLasso(automatonOf(whole)!, letters, loop)).toBe(holds(whole, 0));
    }),
    runs(400),
  );
});

const state = fc.constantFrom(
  ...['the lamp is on', 'the lamp is off', 'the fan is on', 'the fan is off', 'the latch is off', 'the count is 0'],
  ...['the mode is idle', 'the mode is not busy', 'the mode is done', 'the button is pressed', 'the key is released'],
  ...['the lamp becomes on', 'the mode changes', 'the first timer is at least 2 s', 'the level is above 1'],
);
const filled = (...forms: string[]) =>
  fc
    .tuple(fc.constantFrom(...forms), fc.iterator(state, { minLength: Infinity }), fc.integer({ min: 1, max: 3 }))
    .map(([form, states, ticks]) => form.replace(/C/g, () => `(${states.next().value})`).replace('D', `${ticks} s`));
const property = fc.oneof(
  fc
    .tuple(
      filled('', '', '', '', 'Before C, ', 'After C, ', 'After C until C, ', 'Between C and C, '),
      filled(
        ...['it is never the case that C and C', 'it is possible that C and C', 'C only after C'],
        ...['within D', 'for D', 'until C', 'at the next tick', 'eventually', 'eventually'].map(
          (end) => `whenever C, C or C ${end}`,
        ),
      ),
    )
    .map((parts) => parts.join('')),
  filled('F G C', 'G F C -> G F C', 'F G C -> F C', 'C U C', 'G (C -> X (C R C))', 'G (C -> (C U C))').map(
    (own) => `LTL: ${own}`,
  ),
);

function exactVerdict({ watched, hit, triggered, endless, possible }): string | undefined {
  const exhaustive = new Exhaustive(watched, 250);
  if (exhaustive.states.size > 250) return undefined;
  const states = [...exhaustive.states.values()];
  const keyOf = ({ tick, values, held }) => `${tick < 0} ${values} ${[...held]}`;
  const indices = new Map(states.map((own, at) => [keyOf(own), at]));
  const successors = (at: number) => [
    ...new Set(exhaustive['ticksFrom'](states[at]).map(({ next }) => indices.get(keyOf(next)))),
  ];
  const isSet = (flag: number) => states.slice(1).some(({ values }) => values[flag] === 1);
  if (possible) return isSet(hit) ? 'proved' : 'refuted';
  if (
    isSet(hit) ||
    (endless && accepts(endless.automaton, successors(0), successors, (at) => letterOf(endless, states[at])))
  )
    return 'refuted';
  return triggered === undefined || isSet(triggered) ? 'proved' : 'vacuous';
}

const letterOf = ({ atoms }, { values }) => atoms.reduce((mask, atom, at) => mask | (values[atom] << at), 0);

/** The run has no fault, and does what the result says. */
function replay({ watched, hit, endless }, { stimuli, loopFrom }) {
  const ticks = everyTick(watched, stimuli);
  expect(ticks.flatMap(({ faults, broken }) => [...faults, ...broken])).toEqual([]);
  if (loopFrom === undefined) return expect(ticks.at(-1).state.values[hit]).toBe(1);
  const inputsOf = ({ opening }) =>
    new Map(watched.signals.flatMap(({ role }, own) => (/input|choice/.test(role) ? [[own, opening[own]]] : [])));
  const again = ticks.slice(loopFrom).map((tick, at) => ({ tick: ticks.length + at, inputs: inputsOf(tick) }));
  const letters = [ticks, everyTick(watched, again, ticks.at(-1).state)].map((own) =>
    own.map((tick) => letterOf(endless, tick.state)),
  );
  expect(letters[1]).toEqual(letters[0].slice(loopFrom));
  expect(acceptsLasso(endless.automaton, letters[0], loopFrom)).toBe(true);
}

test('verdicts equal those of exhaustive search', async () => {
  const seen = new Set<string>();
  const check = (text: string, sentence: string) => {
    let specification;
    try {
      specification = specify(text);
    } catch {
      return;
    }
    specification = specify(`${text}Z1: ${sentence}.`);
    const exact = exactVerdict(specification.properties[0]);
    if (!exact) return;
    const [result] = decideProperties(specification);
    expect(result.verdict).toBe(exact);
    if (result.stimuli) replay(specification.properties[0], result as never);
    seen.add(result.loopFrom === undefined ? exact : 'lasso');
  };
  await fc.assert(
    fc.property(
      fc.oneof(...[false, true].map((phrases) => documents({ most: 3, phrases, averages: false }))),
      property,
      check,
    ),
    { ...runs(30), endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['proved', 'refuted', 'lasso']));
});

test('deadlines are decided to the tick, however fine that is', () => {
  const text = `${readFileSync('requirements/vending-machine.txt', 'utf8')}
    The system is sampled every 1 ms.
    Whenever the machine state is pouring, the machine state is ready within 8 s.
    Whenever the machine state is pouring, the machine state is ready within 7999 ms.
    Whenever the machine state is paid, the machine state is ready eventually.
    Whenever the credit is 1, the credit is not 1 eventually.
    While the spout is tea, the credit shall not be 0.
    Whenever the credit is 2 and the machine state is ready, the spout is tea.
    It is possible that the spout is cocoa.`;
  expect(decideProperties(specify(text)).map(({ verdict, loopFrom }) => (loopFrom ? 'lasso' : verdict))).toEqual(
    'proved refuted proved lasso refuted vacuous proved'.split(' '),
  );
});

test('what is too wide for a graph of states is left to the search, and a guessed start value is named', () => {
  const keys = Array.from({ length: 16 }, (_, at) => `the key ${at} is on`);
  const text = `If ${keys.join(' and ')}, the unit shall turn on the lamp; otherwise it shall turn off the lamp.
    While the lamp is on, the key 7 shall not be off.
    The lamp shall never be on.`;
  expect(decideProperties(specify(text)).map(({ message }) => message)).toEqual([
    'P1 holds on every run, given that the lamp starts as off.',
    expect.stringMatching(/^P2 is broken at \d+\.0 s of this run/),
  ]);
});

test('of the endless runs against "eventually", one in which the inputs rest is shown', () => {
  const text = `${readFileSync('requirements/vending-machine.txt', 'utf8')}Whenever the credit is 1, the credit is 0 eventually.`;
  expect(decideProperties(specify(text))).toMatchObject([{ loopFrom: 2, stimuli: [{ tick: 1 }, { tick: 2 }] }]);
});
