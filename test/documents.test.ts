// Good and bad documents, each with the expected output beside it. UPDATE=1 rewrites that of the bad ones.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { compile, renderDiagnostic } from '../src';
import { errorsOf, simulated, specify } from './support/text';

const read = (...path: string[]) => readFileSync(join(__dirname, ...path), 'utf8');
const bad = readdirSync(join(__dirname, 'bad')).filter((name) => name.endsWith('.txt'));

test.each(readdirSync(join(__dirname, 'good')))('good: %s', (name) => {
  const file = readdirSync(join(__dirname, 'good', name)).find((own) => own.endsWith('.csv'))!;
  const expected = read('good', name, file);
  const { csv } = simulated(read('good', name, 'reqs.txt'), expected, { rounds: file === 'rounds.csv' });
  expect(parse(csv, { columns: true })).toMatchObject(parse(expected, { columns: true }));
});

test.each(bad)('bad: %s', (name) => {
  const output = `${errorsOf(() => compile([{ name, text: read('bad', name) }]))
    .map(renderDiagnostic)
    .join('\n\n')}\n`;
  const expected = name.replace(/txt$/, 'errors');
  if (process.env.UPDATE) writeFileSync(join(__dirname, 'bad', expected), output);
  expect(output).toBe(read('bad', expected));
});

test('each reading that an error shows of a condition can be written as it stands', () => {
  const text = read('bad', 'two-readings.txt');
  const readings = errorsOf(() => specify(text)).flatMap(({ readings = [] }) =>
    readings.filter((reading) => / is /.test(reading)),
  );
  expect(readings.length).toBeGreaterThan(12);
  for (const reading of readings) {
    const sentence = reading.includes('shall') ? reading : `If ${reading}, the unit shall turn on the lamp.`;
    expect([sentence, errorsOf(() => specify(`${text.split('\n')[0]}\n${sentence}`))]).toEqual([sentence, []]);
  }
});
