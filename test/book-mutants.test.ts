// Mistakes inside composite events and after `since`, against changed sentences and against exhaustive search.
import fc from 'fast-check';
import { differ, portable, seen } from '../bench/mutants';
import { generate } from '../src';
import { goalsOf } from '../src/testgen/goals';
import { compositeDocuments, runs } from './support/documents';
import { Exhaustive } from './support/exhaustive';
import { ledgerOf } from './support/ledger';
import { specify } from './support/text';

const SIGNALS = `The load is an input from 0 to 90, initially 50. The dial is an input that is low, mid, high or full.
  The count is an output from 0 to 999, initially 0. The lamp is an output that is off or on, initially off.\n`;
const COUNTS = 'the unit shall increment the count.';

/** `[a|b|c]` is the right wording, then its mistakes. */
test.each([
  `When the load rises above [60|59|61] and then the load falls below [10|9|11] within [9|8|10] s, ${COUNTS}`,
  `When the key becomes on and then the bell becomes on, unless the dial changes to [high|mid|full] in between, ${COUNTS}`,
  `When the dial changes to [mid|low|high] and the load rises above [70|69|71] in either order within [5|4|6] s, ${COUNTS}`,
  `When the load falls below [20|19|21] 3 times within [30|29|31] s, ${COUNTS}`,
  `When the key becomes on and the load does not rise above [80|79|81] within [7|6|8] s, ${COUNTS}`,
  `When (the load rises above [60|59|61] twice) and then the key becomes on within [9|8|10] s, ${COUNTS}`,
  `While the integral of the load since the dial changes to [mid|low|high] is at least 4000, the unit shall turn on the lamp.`,
  `While the average of the load since the load falls below [10|9|11] is above 70, the unit shall turn on the lamp.`,
])('the suite fails each mistake in: %s', (sentence) => {
  const worded = (wrongAt?: number, choice = 0) =>
    SIGNALS + sentence.replace(/\[(.*?)\]/g, (_, words, at) => words.split('|')[at === wrongAt ? choice : 0]);
  const specification = specify(worded());
  const { tests, goals } = generate(specification);
  const suite = tests.map((own) => portable(specification.dfrs, own));
  const survivors = [...sentence.matchAll(/\[/g)]
    .flatMap(({ index }) => [worded(index, 1), worded(index, 2)])
    .filter((text) => !suite.some((own) => differ(seen(specification.dfrs, own), seen(specify(text).dfrs, own))));
  expect(survivors).toEqual([]);
  expect(goals.filter(({ status }) => status === 'unknown')).toEqual([]);
});

test('a composite event that two requirements share is mutated once, for both', () => {
  const when = 'When the key becomes on twice within 5 s,';
  const { goals } = goalsOf(
    specify(`${SIGNALS}${when} ${COUNTS}\n${when} the unit shall turn on the lamp.`).dfrs,
    'mutants',
  );
  const longer = goals.filter(({ shows }) => shows.endsWith('a tick too long'));
  expect(longer.map(({ target }) => target.variant.replaced.filter(({ rule }) => !rule.serves).length)).toEqual([2]);
});

test('on random documents, no test kills one that is proved equivalent', async () => {
  const counts = { killed: 0, proved: 0 };
  await fc.assert(
    fc.property(compositeDocuments, (text) => {
      const { dfrs, goals: all, observed } = goalsOf(specify(text).dfrs, 'mutants');
      const goals = all.filter(
        ({ kind, target }) => kind === 'mutant' && target.variant.replaced.some(({ rule }) => rule.serves === 'inner'),
      );
      const exhaustive = new Exhaustive(dfrs, 250);
      fc.pre(exhaustive.states.size <= 250 && exhaustive.states.size > 1);
      const ledger = ledgerOf({ dfrs, goals, observed }, 0.1);
      for (const { shows, target } of ledger.proofs.keys())
        expect([shows, exhaustive.meets(target)]).toEqual([shows, false]);
      counts.killed += ledger.drafts.flatMap(({ showings }) => showings).length;
      counts.proved += ledger.proofs.size;
    }),
    runs(4),
  );
  if (process.env.RUNS) console.log(counts);
  expect(Math.min(counts.killed, counts.proved)).toBeGreaterThan(0);
});
