// Shrinking and sharing change a suite's size and who makes it, and never what it shows.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { gates } from '../bench/shapes';
import { Program } from '../src/search/program';
import { Structure } from '../src/search/structure';
import { applyVariant } from '../src/search/target';
import { goalsOf } from '../src/testgen/goals';
import { shrink } from '../src/testgen/shrink';
import { documents, runs } from './support/documents';
import { everyTick, showsDifference } from './support/exhaustive';
import { ledgerOf } from './support/ledger';
import { ROOT } from './support/programs';
import { specify } from './support/text';

test('a shrunk suite has fewer steps, no fault, and still kills each mutant where it says', async () => {
  const steps = { before: 0, after: 0 };
  await fc.assert(
    fc.property(documents({ most: 4 }), (text) => {
      const goals = goalsOf(specify(text).dfrs, 'mutants');
      const { dfrs, observed } = goals;
      const ledger = ledgerOf(goals, 0.1);
      const met = () => new Set(ledger.drafts.flatMap(({ showings }) => showings.map(({ goal }) => goal)));
      const size = () => ledger.drafts.reduce((sum, { stimuli }) => sum + stimuli.length, 0);
      const [earlier, before] = [met(), size()];
      shrink(new Program(new Structure(dfrs), observed), ledger, 1);
      const later = met();
      expect([...earlier].filter((goal) => !later.has(goal))).toEqual([]);
      expect(size()).toBeLessThanOrEqual(before);
      steps.before += before;
      steps.after += size();
      for (const { stimuli, showings } of ledger.drafts) {
        const model = everyTick(dfrs, stimuli);
        expect(model.flatMap(({ faults, broken }) => [...faults, ...broken])).toEqual([]);
        for (const { goal, tick } of showings.filter((showing) => showing.goal.target.isMutant)) {
          const mutant = everyTick(applyVariant(dfrs, goal.target.variant), stimuli)[tick];
          expect([goal.shows, mutant.faults, showsDifference(dfrs, model[tick], mutant)]).toEqual([
            goal.shows,
            [],
            true,
          ]);
        }
      }
    }),
    runs(20),
  );
  expect(steps.after).toBeLessThan(0.95 * steps.before);
});

test('a large document gives the same files on one core as on two, with every requirement in them', () => {
  const folder = mkdtempSync(join(tmpdir(), 'nat2test-'));
  writeFileSync(join(folder, 'gates.txt'), gates(208));
  const [one, two] = [1, 2].map((cores) => {
    writeFileSync(join(folder, 'cores.js'), `require('node:os').availableParallelism = () => ${cores};`);
    const out = join(folder, `on-${cores}`);
    const command = [join(ROOT, 'dist/cli/main.js'), 'generate', 'gates.txt', '--coverage', 'conditions', '--out', out];
    execFileSync(process.execPath, ['-r', './cores.js', ...command], { cwd: folder });
    const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    return Object.fromEntries(
      files.map(({ name, parentPath }) => [name, readFileSync(join(parentPath, name), 'utf8')]),
    );
  });
  expect(two).toEqual(one);
  const { tests, goals, goalResults } = JSON.parse(one['suite.json']);
  expect(new Set(tests.flatMap(({ requirements }) => requirements)).size).toBe(208);
  expect(goals.unknown).toBe(0);
  const byId = new Map(tests.map((own) => [own.id, own]));
  for (const { kind, requirement, test: id } of goalResults.filter((goal) => goal.kind === 'requirement'))
    expect([kind, byId.get(id).requirements]).toEqual([kind, expect.arrayContaining([requirement])]);
});
