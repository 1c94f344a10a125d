// Coverage of mutants, against the reference step and against mistakes made in the text itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strengthOf } from '../bench/mutants';
import { generate } from '../src';
import { applyVariant } from '../src/search/target';
import { goalsOf } from '../src/testgen/goals';
import { documents, runs } from './support/documents';
import { everyTick, showsDifference } from './support/exhaustive';
import { ledgerOf } from './support/ledger';
import { ROOT } from './support/programs';
import { specify } from './support/text';

test('each kind of mistake is a goal, and is killed', () => {
  const { goals } = generate(
    specify(`The level is an input from 0 to 9. The mode is an output that is idle, busy or done, initially idle.
      R1: When the key becomes on and the level is above 4, the unit shall set the mode to busy and turn on the lamp.
      R2: When the door has been open for 3 seconds, the unit shall set the mode to done and turn off the lamp.
      R2 overrides R1.`),
    { coverage: 'mutants' },
  );
  const killed = goals.filter(({ kind, status }) => kind === 'mutant' && status === 'covered').map(({ text }) => text);
  for (const words of [
    'without it',
    'left out',
    'negated',
    'read as a plain state',
    '"or" for "and"',
    'without its write of the lamp',
    'setting the mode to done',
    'overriding R2',
  ])
    expect(killed).toContainEqual(expect.stringContaining(words));
  expect(goals.filter(({ status }) => status === 'unknown')).toEqual([]);
});

test('a killed mutant, run from tick 0, differs at an output where its test says', () => {
  let kills = 0;
  fc.assert(
    fc.property(documents({ most: 4 }), (text) => {
      const { dfrs, goals, observed } = goalsOf(specify(text).dfrs, 'mutants');
      const ledger = ledgerOf({ dfrs, goals, observed }, 0.1);
      for (const { stimuli, showings } of ledger.drafts) {
        const model = everyTick(dfrs, stimuli);
        for (const { goal, tick } of showings.filter((showing) => showing.goal.target.isMutant)) {
          const mutant = everyTick(applyVariant(dfrs, goal.target.variant), stimuli)[tick];
          expect([goal.shows, mutant.faults, showsDifference(dfrs, model[tick], mutant)]).toEqual([
            goal.shows,
            [],
            true,
          ]);
          kills++;
        }
      }
    }),
    runs(20),
  );
  expect(kills).toBeGreaterThan(100);
});

test('on the safety injection, no other test kills a changed sentence that the suite lets through', () => {
  const text = readFileSync(join(ROOT, 'requirements/safety-injection.txt'), 'utf8');
  const { killed, missed, rows, requirements } = strengthOf(text, { coverage: 'mutants' });
  expect(missed).toEqual([]);
  expect(killed).toBeGreaterThan(40);
  expect(rows / requirements).toBeLessThan(10);
});
