// Parts that have only a count or a timer in common, against exhaustive search of the whole.
import fc from 'fast-check';
import { bays } from '../bench/shapes';
import { review } from '../dist/review/document';
import { NO_INPUTS } from '../src/dfrs/run';
import { startState, step } from '../src/dfrs/step';
import { suspectWrites } from '../src/review/faults/suspects';
import { projectTarget, Slices } from '../src/search/slices';
import { Structure } from '../src/search/structure';
import { Explorer } from '../src/search/symbolic/exploration';
import { goalsOf } from '../src/testgen/goals';
import { runs } from './support/documents';
import { Exhaustive } from './support/exhaustive';
import { specify } from './support/text';

const pick = fc.constantFrom;
const EVENTS = ['the key becomes on', 'the key becomes off', 'the button becomes on', 'the button becomes off'];

/** Three seats that are taken and freed. Each of the six rules also does one of `ups` or `downs`. */
const seats = (declaration: string, guards: string[], ups: string[], downs: string[]) =>
  fc
    .tuple(
      ...[ups, downs, ups, downs, ups, downs].map((deeds) =>
        fc.tuple(pick(...EVENTS), pick(...guards), pick(...deeds)),
      ),
      pick('', '', 'Q0 overrides Q2.', 'Q3 overrides Q5.'),
    )
    .map((parts) =>
      [
        'The key and the button are inputs that are off or on, initially off.',
        'The seat0, the seat1 and the seat2 are outputs that are free or taken, initially free.',
        declaration,
        ...parts.slice(0, 6).map(([event, guard, deed], at) => {
          const [seat, from, to] = [`the seat${at >> 1}`, ...(at % 2 ? ['taken', 'free'] : ['free', 'taken'])];
          return `Q${at}: When ${event}, and ${seat} is ${from}${guard}, the unit shall set ${seat} to ${to} and ${deed}.`;
        }),
        parts[6],
      ].join('\n'),
    );
const counted = (max: number, ups: string[]) =>
  seats(
    `The load is an output from 0 to ${max}, initially 0.`,
    ['', '', ', and the load is below 2', ', and the load is above 0', ', and the key is off'],
    ups,
    ['decrement the load'],
  );
const UP = 'increment the load';
const timed = seats(
  'The idle timer is a timer.',
  ['', ', and the idle timer is at least 2 s', ', and the idle timer is below 3 s', ', and the key is off'],
  ['reset the idle timer'],
  ['reset the idle timer'],
);

test('on a part, exploration says impossible only of what is', async () => {
  const counts = { proved: 0, possible: 0 };
  await fc.assert(
    fc.property(fc.oneof(counted(2, [UP, 'add 2 to the load']), counted(3, [UP]), timed), fc.nat(5), (text, rule) => {
      const { dfrs, goals, observed } = goalsOf(specify(text).dfrs, 'mutants');
      const exhaustive = new Exhaustive(dfrs, Infinity);
      const slices = new Slices(new Structure(dfrs), observed, 100);
      const first = step(dfrs, startState(dfrs), NO_INPUTS).state;
      // A mutant with no event may differ in tick 0, which a cut cannot speak for.
      const isQuiet = ({ variant, isMutant }) =>
        !isMutant || variant.replaced.every((own) => own.rule.trigger === 'event');
      for (const { target, shows } of goals.filter((goal) => goal.target.rule === rule && isQuiet(goal.target))) {
        const slice = slices.part(target, false);
        const local = projectTarget(target, slice.projection);
        const explorer = new Explorer(slices.programOf(slice), slice, slice.projection.state(first), [local]);
        const proved = explorer.visit(1e5) && explorer.decide(local, 1e5) === 'impossible';
        if (proved) expect([shows, exhaustive.meets(target)]).toEqual([shows, false]);
        counts[proved ? 'proved' : 'possible']++;
      }
    }),
    runs(40),
  );
  if (process.env.RUNS) console.log(counts);
  expect(Math.min(counts.proved, counts.possible)).toBeGreaterThan(20);
});

test('a count is cleared of range faults only if no run has one, and always if it counts states that it has room for', async () => {
  const counts = { cleared: 0, faulty: 0 };
  const shapes = fc.oneof(counted(3, [UP]), counted(2, [UP]), counted(4, [UP, 'add 2 to the load']));
  await fc.assert(
    fc.property(shapes, (text) => {
      const { dfrs } = specify(text);
      const cleared = !suspectWrites(new Structure(dfrs)).some(({ kind }) => kind === 'range');
      const moves = [0, 1, 2, 3].map((bits) => new Map([0, 1].map((input) => [input, (bits >> input) & 1])));
      const faulty = [...new Exhaustive(dfrs, Infinity).states.values()].some(
        (state) =>
          state.tick >= 0 && moves.some((move) => step(dfrs, state, move).faults.some(({ kind }) => kind === 'range')),
      );
      expect(cleared && faulty).toBe(false);
      if (text.includes('0 to 3') && !text.includes('overrides')) expect(cleared).toBe(true);
      counts.cleared += Number(cleared);
      counts.faulty += Number(faulty);
    }),
    runs(100),
  );
  expect(Math.min(counts.cleared, counts.faulty)).toBeGreaterThan(10);
});

test('the review of many parts with one count leaves nothing undecided', () => {
  const { findings } = review([{ name: 'bays.txt', text: bays(24) }]);
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(['redundant-condition', 'ignored-event']));
});
