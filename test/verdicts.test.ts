// What generation claims, against exhaustive search on random documents.
import fc from 'fast-check';
import { generate } from '../src';
import { windowsOf } from '../src/dfrs/model';
import { portsOf } from '../src/dfrs/values';
import { startState, step } from '../src/dfrs/step';
import { Program } from '../src/search/program';
import { proposals } from '../src/search/sat/bounded';
import { Encoding } from '../src/search/sat/encoding';
import { Induction } from '../src/search/sat/induction';
import { invariantsOf } from '../src/search/sat/invariants';
import { MiniSat } from '../src/search/sat/minisat';
import { Solver } from '../src/search/sat/solver';
import { projectTarget, Slices } from '../src/search/slices';
import { Structure } from '../src/search/structure';
import { Explorer } from '../src/search/symbolic/exploration';
import { applyVariant, rulesOf } from '../src/search/target';
import { Walker } from '../src/search/walks';
import { goalsOf } from '../src/testgen/goals';
import { documents, runs } from './support/documents';
import { everyTick, Exhaustive, showsDifference } from './support/exhaustive';
import { ledgerOf } from './support/ledger';
import { everyTiming } from './support/systems';
import { specify } from './support/text';

const MOST_STATES = 400;

/** A document's goals with its whole state space, if that is small. */
function searchable(text, coverage = 'conditions', most = MOST_STATES) {
  const goals = goalsOf(specify(text).dfrs, coverage);
  const exhaustive = new Exhaustive(goals.dfrs, most);
  fc.pre(exhaustive.states.size <= most && exhaustive.states.size > 1);
  return { ...goals, exhaustive };
}

/** Whether a variant that begins at some tick shows at the last one, or the rule fires there. */
function isMetAtEnd(dfrs, { rule, variant }, stimuli) {
  const ticks = everyTick(dfrs, stimuli);
  if (ticks.some(({ faults, broken }) => faults.length + broken.length > 0)) return false;
  if (!variant) return ticks.at(-1).rounds.some(({ fired }) => fired.includes(rule));
  return [startState(dfrs), ...ticks.slice(0, -1).map((tick) => tick.state)].reverse().some((from) => {
    const last = everyTick(applyVariant(dfrs, variant), stimuli, from).at(-1);
    return last.state.tick === ticks.at(-1).state.tick && showsDifference(dfrs, ticks.at(-1), last);
  });
}

const firstTickOf = (dfrs, variant?) => step(variant ? applyVariant(dfrs, variant) : dfrs, startState(dfrs), new Map());

/** The variant does in tick 0 just what the model does. */
const isQuietAtStart = (dfrs, { rule, variant }) =>
  variant
    ? JSON.stringify(firstTickOf(dfrs, variant), (_, value) => (value instanceof Set ? [...value] : value)) ===
      JSON.stringify(firstTickOf(dfrs), (_, value) => (value instanceof Set ? [...value] : value))
    : !isMetAtEnd(dfrs, { rule, variant }, [{ tick: 0, inputs: new Map() }]);

test('a covered goal is met by its test, an impossible one by no test, and hardly any stays unknown', async () => {
  const counts = { covered: 0, impossible: 0, unknown: 0 };
  await fc.assert(
    fc.property(documents(), (text) => {
      const { dfrs, goals, observed, exhaustive } = searchable(text);
      const ledger = ledgerOf({ dfrs, goals, observed }, 1);
      const showings = ledger.drafts.flatMap(({ stimuli, showings: own }) =>
        own.map((showing) => ({ ...showing, stimuli })),
      );
      for (const { goal, tick, stimuli } of showings) {
        const upTo = [{ tick, inputs: new Map() }, ...stimuli.filter((stimulus) => stimulus.tick <= tick)].sort(
          (a, b) => a.tick - b.tick,
        );
        expect([goal.shows, isMetAtEnd(dfrs, goal.target, upTo)]).toEqual([goal.shows, true]);
      }
      for (const [goal, proof] of ledger.proofs)
        expect([goal.target.rule, goal.shows, proof, exhaustive.meets(goal.target)]).toEqual([
          goal.target.rule,
          goal.shows,
          proof,
          false,
        ]);
      counts.covered += showings.length;
      counts.impossible += ledger.proofs.size;
      counts.unknown += goals.filter((goal) => ledger.isAsked(goal)).length - showings.length - ledger.proofs.size;
    }),
    runs(25),
  );
  if (process.env.RUNS) console.log(counts);
  expect(counts.impossible).toBeGreaterThan(50);
  expect(counts.unknown).toBeLessThan((counts.covered + counts.impossible) / 100);
});

test('with time phrases and composite events, a covered goal shows outside what any timing permits, and an impossible one never', async () => {
  const counts = { covered: 0, impossible: 0 };
  await fc.assert(
    fc.property(documents({ most: 3, longest: 2, phrases: true, averages: false }), (text) => {
      fc.pre(windowsOf(specify(text).dfrs).length <= 1);
      const { dfrs, goals, observed, exhaustive } = searchable(text);
      const ledger = ledgerOf({ dfrs, goals, observed }, 0.1);
      for (const { stimuli, showings } of ledger.drafts) {
        const course = everyTiming(dfrs, stimuli);
        expect(course).toHaveLength(stimuli.at(-1).tick + 1);
        for (const { goal, tick, output, value } of showings.filter((showing) => showing.output !== undefined)) {
          expect(course[tick].map((values) => values[output])).not.toContain(value);
          const upTo = [{ tick, inputs: new Map() }, ...stimuli.filter((own) => own.tick <= tick)].sort(
            (a, b) => a.tick - b.tick,
          );
          if (!goal.target.hasty) expect([goal.shows, isMetAtEnd(dfrs, goal.target, upTo)]).toEqual([goal.shows, true]);
          counts.covered++;
        }
      }
      for (const [goal, proof] of ledger.proofs) {
        if (proof !== 'start')
          expect([goal.shows, proof, exhaustive.meets(goal.target)]).toEqual([goal.shows, proof, false]);
        counts.impossible++;
      }
    }),
    runs(12),
  );
  expect(Math.min(counts.covered, counts.impossible)).toBeGreaterThan(15);
});

test('induction on a slice of any radius proves only what is so', async () => {
  let proofs = 0;
  await fc.assert(
    fc.property(documents(), fc.nat(), fc.constantFrom(0, 1, Infinity, 'closed'), (text, choice, radius) => {
      const { dfrs, goals, observed, exhaustive } = searchable(text, 'mutants');
      const slices = new Slices(new Structure(dfrs), observed, 100);
      const own = goals
        .filter((goal) => goal.target.rule === choice % dfrs.rules.length)
        .sort((a, b) => rulesOf(b.target).length - rulesOf(a.target).length);
      const { projection, cut } =
        radius === 'closed' ? slices.closed(own[0].target) : slices.upstream(own[0].target, radius);
      const encoding = new Encoding(projection.dfrs);
      const solver = new Solver(encoding.circuit, new MiniSat(Infinity));
      const first = projection.state(firstTickOf(dfrs).state);
      const walker = new Walker(new Program(new Structure(projection.dfrs)), cut);
      const invariants = invariantsOf(encoding, solver, {
        samples: [first],
        onward: (state) => walker.statesFrom([state], 2),
        cut,
      });
      fc.pre(invariants !== undefined);
      const induction = new Induction(encoding, solver, invariants, first, cut);
      for (const { target, shows } of own.filter((goal) => isQuietAtStart(dfrs, goal.target))) {
        const local = projectTarget(target, projection);
        if (
          !(radius === 'closed' && local.variant
            ? induction.staysHidden(local.variant, first, local.isMutant)
            : induction.isInert(local))
        )
          continue;
        expect([shows, exhaustive.meets(target)]).toEqual([shows, false]);
        proofs++;
      }
    }),
    runs(25),
  );
  expect(proofs).toBeGreaterThan(20);
});

test('a slice holds all who share an event if one of them can be late for it, or is given up where they are too many', () => {
  const sizes = (mostRules, guard: string) => {
    const text = Array.from(
      { length: 30 },
      (_, at) => `When the master becomes on and ${guard} ${at} is off, the unit shall turn on lamp ${at}.`,
    ).join('\n');
    const { dfrs } = specify(text);
    const target = { rule: 3, trigger: dfrs.rules[3].condition };
    const slices = new Slices(new Structure(dfrs), new Map(), mostRules);
    return [slices.upstream(target, 0), slices.upstream(target), slices.closed(target)].map(
      (slice) => slice?.projection.rules.length,
    );
  };
  expect(sizes(30, 'lamp')).toEqual([1, 30, 30]);
  expect(sizes(29, 'lamp')).toEqual([1, undefined, undefined]);
  expect(sizes(29, 'key')).toEqual([1, 1, 1]);
});

test.each([
  ['plain documents', {}, 400, 20],
  ['time phrases and composite events', { most: 3, longest: 2, phrases: true, averages: false }, 60, 6],
])(
  'exploration of any slice says impossible only of what is, and finds nearly all of that: %s',
  async (_, shape, most, count) => {
    const counts = { impossible: 0, proved: 0, onCuts: 0 };
    await fc.assert(
      fc.property(documents(shape), fc.nat(), (text, choice) => {
        const { dfrs, goals, observed, exhaustive } = searchable(text, 'mutants', most);
        const slices = new Slices(new Structure(dfrs), observed, 100);
        const own = goals.filter(
          ({ target }) => target.rule === choice % dfrs.rules.length && isQuietAtStart(dfrs, target),
        );
        for (const { target, shows } of own) {
          const ladder = [
            slices.upstream(target, 0),
            slices.wired(target),
            slices.around(target),
            slices.closed(target),
          ];
          const proving = ladder.filter((slice) => {
            const local = projectTarget(target, slice.projection);
            const first = slice.projection.state(firstTickOf(dfrs).state);
            const explorer = new Explorer(slices.programOf(slice), slice, first, [local]);
            return explorer.visit(1e5) && explorer.decide(local, 1e5) === 'impossible';
          });
          const possible = exhaustive.meets(target);
          expect([shows, possible && proving.length > 0]).toEqual([shows, false]);
          counts.impossible += Number(!possible);
          counts.proved += Number(proving.length > 0);
          counts.onCuts += Number(proving.some(({ cut }) => cut));
        }
      }),
      runs(count),
    );
    if (process.env.RUNS) console.log(counts);
    expect(counts.proved).toBeGreaterThan(0.8 * counts.impossible);
  },
);

test('bounded search proposes runs that meet the target, and nearly always finds one where there is one', async () => {
  const counts = { possible: 0, found: 0 };
  await fc.assert(
    fc.property(documents({ most: 3 }), fc.nat(), (text, choice) => {
      const { dfrs, goals, exhaustive } = searchable(text);
      const { target } = goals[choice % goals.length];
      fc.pre(isQuietAtStart(dfrs, target) && exhaustive.meets(target));
      const encoding = new Encoding(dfrs);
      counts.possible++;
      for (const stimuli of proposals(
        encoding,
        new Solver(encoding.circuit, new MiniSat(Infinity)),
        target,
        firstTickOf(dfrs).state,
        12_000,
      )) {
        if (!isMetAtEnd(dfrs, target, stimuli)) continue;
        counts.found++;
        break;
      }
    }),
    runs(20),
  );
  expect(counts.found).toBeGreaterThanOrEqual(counts.possible * 0.9);
});

test('no test fails the model, and each witness ends in its fault', async () => {
  await fc.assert(
    fc.property(
      documents({ most: 7, longest: 20, timers: ['the first timer', 'the second timer'], rivalTimers: true }),
      (text) => {
        const specification = specify(text);
        const { dfrs } = specification;
        const { tests, findings } = generate(specification, { budget: 0.1, coverage: 'conditions' });
        const ticksOf = ({ columns, rows }) =>
          everyTick(
            dfrs,
            rows.map(({ tick, values }) => ({
              tick,
              inputs: new Map(
                columns.flatMap((signal, at) => (dfrs.signals[signal].role === 'input' ? [[signal, values[at]]] : [])),
              ),
            })),
          );
        for (const vector of tests) {
          expect(vector.columns).toEqual(portsOf(dfrs));
          for (const { state, faults, broken, rounds } of ticksOf(vector)) {
            const row = vector.rows.findLast(({ tick }) => tick <= state.tick);
            expect([vector.columns.map((signal) => state.values[signal]), faults, broken]).toEqual([
              row.values,
              [],
              [],
            ]);
            if (row.tick === state.tick)
              expect(row.fired).toEqual([
                ...new Set(rounds.flatMap(({ fired }) => fired.map((rule) => dfrs.rules[rule].id))),
              ]);
          }
          vector.rows.slice(1).forEach((row, index) => {
            const before = vector.rows[index];
            const changed = vector.columns
              .filter((_, at) => row.values[at] !== before.values[at])
              .map((signal) => dfrs.signals[signal].role);
            expect(row.tick).toBeGreaterThan(before.tick);
            if (changed.length > 0 && !changed.includes('input')) expect(before.tick).toBe(row.tick - 1);
          });
        }
        for (const { kind, witness } of findings) {
          const last = ticksOf(witness).at(-1);
          expect([last.state.tick, last.faults[0].kind, last.broken]).toEqual([witness.rows.at(-1).tick, kind, []]);
        }
      },
    ),
    runs(25),
  );
});
