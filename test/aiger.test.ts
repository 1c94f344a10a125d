// ABC, a model checker that shares no code with the search, judges its verdicts on the exported circuit.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { exportAiger, generate } from '../src';
import { nameOf } from '../src/dfrs/print';
import { startState, step } from '../src/dfrs/step';
import { printAiger } from '../src/search/sat/aiger';
import { applyVariant } from '../src/search/target';
import { goalsOf } from '../src/testgen/goals';
import { miterOf } from '../src/testgen/miter';
import { documents, runs } from './support/documents';
import { describeWith, exec, folderWith, ROOT } from './support/programs';
import { errorsOf, specify } from './support/text';

/** How many outputs can never become high, how many can, and how many ABC leaves open. */
function abc(circuit: Uint8Array) {
  const folder = folderWith();
  writeFileSync(join(folder, 'goals.aig'), circuit);
  const { stdout } = exec(folder, 'berkeley-abc', '-c', 'read goals.aig; pdr -a');
  return /Proved = (\d+)\. Disproved = (\d+)\. Undecided = (\d+)/.exec(stdout)?.slice(1).map(Number) ?? stdout;
}

/** The numbers of goals that are impossible and that are met after tick 0, each with what ABC says of them. */
function verdicts(text: string) {
  const specification = specify(text);
  const { dfrs, goals } = goalsOf(specification.dfrs, 'mutants');
  const results = generate(specification, { coverage: 'mutants' }).goals;
  const textOf = (goal) => `${nameOf(dfrs.rules[goal.target.rule])} ${goal.shows}`;
  const unique = goals.filter((goal) => goals.filter((other) => textOf(other) === textOf(goal)).length === 1);
  return [(own) => own.status === 'impossible', (own) => own.status === 'covered' && own.tick > 0].map(
    (wanted, side) => {
      const chosen = unique.filter((goal) => results.some((own) => own.text === textOf(goal) && wanted(own)));
      // The circuit begins after the model's tick 0, so it cannot show what a variant other than a mutant does in that tick.
      const judged =
        side === 0
          ? chosen
          : chosen.filter(({ target }) => !target.variant || target.isMutant || !differsAtStart(dfrs, target.variant));
      return { count: judged.length, said: judged.length > 0 ? abc(printAiger(miterOf(dfrs, judged))) : [0, 0, 0] };
    },
  );
}

function differsAtStart(dfrs, variant) {
  const [model, other] = [dfrs, applyVariant(dfrs, variant)].map((own) => step(own, startState(own), new Map()).state);
  return String([model.values, [...model.held]]) !== String([other.values, [...other.held]]);
}

describeWith('berkeley-abc', exec(ROOT, 'berkeley-abc', '-c', 'quit').status === 0)('ABC', () => {
  const agrees = (text) => {
    const [impossible, covered] = verdicts(text);
    expect([impossible.said, covered.said]).toEqual([
      [impossible.count, 0, 0],
      [0, covered.count, 0],
    ]);
    return impossible.count;
  };

  test('confirms every verdict on the safety injection', () =>
    expect(agrees(readFileSync(join(ROOT, 'requirements/safety-injection.txt'), 'utf8'))).toBeGreaterThan(0));

  test.each([
    ['differs unseen in tick 0', 'If the level is not 0, the unit shall set the display to 1.'],
    [
      'takes over from a rule that has acted',
      'The count is a variable from 0 to 2.\nIf the count is at least 0 and the level is 0, the unit shall increment the count.',
    ],
  ])('confirms the verdict on a variant that %s', (_, text) =>
    expect(agrees(`The level is an input from 0 to 3. The display is an output from 0 to 2.\n${text}`)).toBeGreaterThan(
      0,
    ),
  );

  test('confirms every verdict on random documents', async () => {
    let confirmed = 0;
    await fc.assert(
      fc.property(documents({ most: 4 }), (text) => {
        fc.pre(errorsOf(() => specify(text)).length === 0);
        confirmed += agrees(text);
      }),
      runs(15),
    );
    expect(confirmed).toBeGreaterThan(50);
  });

  test('reads the export, which has an output for each goal', () => {
    const specification = specify(
      'R1: When the key becomes on and the key is off, the unit shall turn on the lamp.\nR2: While the door is open, the unit shall turn on the fan.',
    );
    expect(abc(exportAiger(specification, 'requirements'))).toEqual([2, 4, 0]);
  });
});

test('a model with an average is refused', () => {
  const specification = specify('When the average of the load rises above 3, the unit shall turn on the lamp.');
  expect(errorsOf(() => exportAiger(specification))).toMatchObject([{ code: 'not-supported' }]);
});
