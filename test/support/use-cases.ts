// Use cases as Markdown: a short way to write them, and random small ones.
import fc from 'fast-check';
import { compile, generateScenarios, type UseCaseSpecification } from '../../src';

export const compiled = (text: string, name = 'cases.md') => compile([{ name, text }]) as UseCaseSpecification;
export const suiteOf = (text: string, options = {}) => generateScenarios(compiled(text), options);
/** Each test as the IDs of its steps, without feature, and without use case in UC1. */
export const stepsOf = (text: string, options = {}) =>
  suiteOf(text, options).tests.map(({ steps }) => steps.map(({ id }) => id.replace(/^F1#(UC1#)?/, '')).join(' '));

/** A row is an ID alone, or `id | action | state | response`. */
export function flow(head: string, ...rows: string[]) {
  const lines = rows.map((row) => `| ${row.includes('|') ? row : `${row} | Do ${row}. | | Done.`} |`);
  const title = head === '' ? '### Main flow' : `### Alternative flow\n\n${head}`;
  return `${title}\n\n| Step | Action | System state | System response |\n|---|---|---|---|\n${lines.join('\n')}\n\n`;
}

export function table(title: 'Types' | 'Constants' | 'Variables', ...rows: string[]) {
  const header = title === 'Variables' ? '| Id | Type | Value |\n|-|-|-|' : '| Id | Value |\n|-|-|';
  return `## ${title}\n\n${header}\n${rows.map((row) => `| ${row} |`).join('\n')}\n\n`;
}

const pick = fc.constantFrom;
const DATA =
  table('Types', 'Hue | Red, Green, Blue', 'Warm | Red, Green') +
  table(
    'Variables',
    'n | [0,2] | 0',
    'k | 1, 3 | 1',
    'hue | Hue | Red',
    'warm | Warm | Red',
    'flag | Boolean | false',
    'bag | Set of Warm | {}',
  );
const guard = pick(
  ...[
    'n < 2',
    'n == 1',
    'n * k >= 2',
    '(n + k) / 2 == 1',
    '(n - k) mod 2 == 0',
    'hue != warm',
    'hue in bag',
    'flag',
    'not flag or n > 0',
  ],
  ...['#bag < 2', 'bag <= {Red}', 'bag == {warm}', 'flag == (hue == Red)', 'hue not in {Green, Blue}'],
);
const effect = pick(
  ...[
    'n := n + 1',
    'n := (n + 1) mod 3',
    'n := #bag',
    'k := n + 1',
    'k := 4 - k',
    'hue := Blue',
    'warm := hue',
    'hue := warm',
  ],
  ...[
    'flag := not flag',
    'flag := n > 0 and hue == Red',
    'bag := bag + warm',
    'bag := bag + {hue}',
    'bag := bag - {Red}',
  ],
  ...[
    'bag := inter(bag, {hue})',
    'Output n * k',
    'Output bag',
    'Output hue',
    'Output n == 1',
    'n := n + 1, Output n, n := n - 1',
  ],
);
/** An action, with a guard and an effect that read its input. */
const input = pick(
  ['Input x : Hue such that x != hue', 'x != Blue', 'hue := x'],
  ['Input x : Warm from bag', 'x == warm', 'Output x'],
  ['Input x : [0,2]', 'x >= n', 'n := x'],
  ['Input x : Boolean, Input y : {1, 3} such that x or y > 1', 'y == k', 'flag := x, k := y'],
  ['Input x : Set of Warm from Warm - bag', '#x > 0', 'bag := bag + x, Output x'],
);
const often = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const seldom = (arbitrary) => fc.oneof({ weight: 2, arbitrary: fc.constant(null) }, arbitrary);
const cells = fc
  .tuple(seldom(input), seldom(guard), fc.array(effect, { maxLength: 2 }), fc.boolean())
  .map(([given, test, effects, tested]) => {
    const notation = (items) => (items.filter(Boolean).length > 0 ? `%${items.filter(Boolean).join(', ')}%` : '');
    return `Act. ${notation([given?.[0]])} | ${notation([test, tested && given?.[1]])} | Answer. ${notation([given?.[2], ...effects])}`;
  });

function useCase(number: number) {
  const main = fc.array(cells, { minLength: 2, maxLength: 2 });
  const spots = (...names) => fc.subarray(names, { minLength: 1, maxLength: 2 }).map((own) => own.join(', '));
  const from = spots('START', '1M', '2M', '1A');
  const to = spots('END', '1M', '2M', '1A', 'START', ...(number === 1 ? ['UC2#2M'] : []));
  const where = pick('before 1M', 'before 2M', 'after 1M', 'after 2M', 'before END', 'at START');
  // A use case calls only those after it, so there is no cycle.
  const includes = number < 3 ? seldom(where.map((own) => `Includes: UC${number + 1} ${own}\n\n`)) : fc.constant(null);
  const extension = fc
    .tuple(where, often(guard))
    .map(([own, test]) => `Extends: UC1 ${own}${test ? ` when %${test}%` : ''}\n\n`);
  return fc
    .tuple(
      main,
      often(fc.tuple(from, to, cells)),
      includes,
      number > 1 ? seldom(extension) : fc.constant(null),
      fc.boolean(),
    )
    .map(([steps, other, ...lines]) => {
      const head = `## UC${number}: Case\n\n${number > 1 && lines.pop() ? 'Auxiliary\n\n' : ''}${lines.slice(0, 2).join('')}`;
      const alternative = other ? flow(`From: ${other[0]} To: ${other[1]}`, `1A | ${other[2]}`) : '';
      return head + flow('', ...steps.map((own, index) => `${index + 1}M | ${own}`)) + alternative;
    });
}

export const useCaseDocuments = fc.tuple(useCase(1), useCase(2), useCase(3)).map((parts) => DATA + parts.join(''));
