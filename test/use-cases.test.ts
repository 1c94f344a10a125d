// Reading use cases, and what their notation means. UPDATE=1 rewrites the expected errors.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { compile, generate, generateScenarios, renderDiagnostic, tally } from '../src';
import { vectorsOf } from '../src/testgen/scenarios/vectors';
import { runs } from './support/documents';
import { errorsOf, simulated } from './support/text';
import { compiled, flow, stepsOf, suiteOf, table } from './support/use-cases';

const path = (name) => join(__dirname, 'use-cases', name);
const [NETWORK, SHOP] = ['network-settings.md', 'shop.xml'].map((name) => readFileSync(path(name), 'utf8'));
const UC1 = '## UC1: Case\n\n';
const ALL = { allScenarios: true };
const codesOf = (text) => errorsOf(() => compiled(text)).map(({ code }) => code);
const told = (text, options = ALL) =>
  suiteOf(text, options).tests.map(({ steps, finalState }) => [
    steps.map(({ id, action, state, response, requirements }) => [id, action, state, response, requirements]),
    finalState,
  ]);

describe('the network settings', () => {
  test('have four scenarios, in two of which each mode is tried at each step', () => {
    const steps = 'UC01#1M UC01#2M UC02#1A UC01#3M UC02#1M UC01#4M';
    expect([stepsOf(NETWORK, ALL), stepsOf(NETWORK)]).toEqual([Array(4).fill(steps), [steps, steps]]);
    expect(suiteOf(NETWORK).tests[1].steps[1]).toMatchObject({
      action: 'Pick a 4G mode. (x = N_4G_3G_2G)',
      response: 'The phone refuses N_4G_3G_2G and keeps its mode.',
      requirements: ['NET_4'],
    });
  });

  test('end a purpose at its last step', () => {
    const { tests } = suiteOf(NETWORK, { ...ALL, purposes: ['tp2'] });
    expect(tests.map(({ steps, finalState }) => [steps.length, finalState])).toEqual(
      Array(2).fill([2, { selectedMode: 'N_3G_2G', mobileData: 'Off', wifi: 'Off' }]),
    );
  });

  test.each<[string, (text: string) => string]>([
    ['CRLF', (text) => text.replace(/\n/g, '\r\n')],
    ['no empty lines', (text) => text.replace(/\n+/g, '\n')],
    ['empty lines within tables', (text) => text.replace(/\n/g, '\n\n')],
    ['empty rows', (text) => text.replace(/^\| 3M/m, '| | | | |\n$&')],
    ['no rules under headers', (text) => text.replace(/^\|---.*\n/gm, '')],
    ['no outer bars', (text) => text.replace(/^\| ?| ?\|$/gm, '')],
    ['indented lines', (text) => text.replace(/^/gm, '    ')],
    ['a title above', (text) => `Acme Phones, confidential\n\n# Specification\n\n${text}`],
    ['no feature', (text) => text.replace(/^# .*/, '')],
    ['bold for headings', (text) => text.replace(/^#+ (.*)/gm, '**$1**')],
    ['plain lines for headings', (text) => text.replace(/^#+ /gm, '')],
    ['underlined headings', (text) => text.replace(/^## (.*)/gm, '$1\n---')],
    ['numbered headings', (text) => text.replace(/^##+ /gm, '$&2.1 ')],
    [
      'other letter case',
      (text) =>
        text.replace(
          /Includes|Auxiliary|From|START|END|Input|Output|Main flow|Step|Variables|:= Off|mobileData ==/g,
          (word) => word.toLowerCase(),
        ),
    ],
    [
      'bold labels on bullets',
      (text) => text.replace(/^(Includes|From):/gm, '- **$1:**').replace(' To:', '\n- **To**:'),
    ],
    [
      'other names of columns',
      (text) =>
        text
          .replace(
            /Step \| Action \| System state \| System response/g,
            'Step ID | User Action | Condition | Expected Result',
          )
          .replace('| Type |', '| VarType |'),
    ],
    ['columns in another order', (text) => text.replace(/^\| (Step|\d[MA]) \|([^|]*)\|([^|]*)\|/gm, '|$3| $1 |$2|')],
    [
      'other signs',
      (text) =>
        text
          .replace(') or (', ') || (')
          .replace(') and (', ') && (')
          .replace(/==/g, '=')
          .replace(', Output', '; Output'),
    ],
    [
      'escapes and code marks',
      (text) =>
        text
          .replace(/%[^%]*%/g, '`$&`')
          .replace(/_/g, '\\_')
          .replace(/\$/g, '\\$$'),
    ],
    ['non-breaking spaces', (text) => text.replace(/ (:=|before|To:) /g, '\u00a0$1\u00a0')],
    [
      'a table of includes',
      (text) => text.replace(/^Includes.*/m, '| Use Case Id | Position |\n|-|-|\n| UC02 | 3M, 4M |'),
    ],
    ['links in the heading', (text) => text.replace(/(Alternative flow)\s+(From.*)/, '$1 ($2)')],
    ['a step in a comment', (text) => text.replace(/^\| 3M/m, '<!-- | 9M | Old. | | Gone. | -->\n$&')],
    ['data after the use cases', (text) => text.replace(/(## Types[^]*?)(## UC01[^]*)/, '$2\n$1')],
  ])('read the same with %s', (_, vary) => {
    expect(vary(NETWORK)).not.toBe(NETWORK);
    expect(told(vary(NETWORK))).toEqual(told(NETWORK));
    expect(told(vary(NETWORK), { ...ALL, purposes: ['TP2'] } as never).length).toBe(2);
  });

  test('read the same from two files, but not beside requirements', () => {
    const [data, cases] = NETWORK.split(/(?=## UC01)/).map((text, index) => ({ name: `${index}.md`, text }));
    expect(generateScenarios(compile([data, cases]) as never).tests.length).toBe(2);
    expect(errorsOf(() => compile([cases, { name: 'r.txt', text: 'The unit shall turn on the lamp.' }]))[0].code).toBe(
      'usage',
    );
  });

  test('can be simulated, and a step that is not permitted does nothing', () => {
    const { csv } = simulated(NETWORK, 'TIME,action,x\n1,UC01#2M,N_4G_3G\n2,UC01#1M,\n3,UC01#2M,');
    expect(
      csv
        .split('\n')
        .slice(2, 5)
        .map((line) => line.split(',').slice(3, 5).join()),
    ).toEqual(['none,*', 'UC01#1M,*', 'UC01#2M,N_4G_3G']);
    expect(errorsOf(() => generate(compiled(NETWORK)))[0].code).toBe('usage');
  });

  test('end in a result or a diagnostic however they are damaged', async () => {
    const pieces = fc.constantFrom(
      '%',
      '|',
      '$',
      '(',
      ')',
      '{',
      '#',
      '\n',
      ',',
      ':=',
      'UC01',
      '<',
      '&',
      'not ',
      '[',
      '1M',
      '',
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), pieces), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.property(fc.constantFrom(NETWORK, SHOP), edits, (text, own) => {
        const damaged = own.reduce(
          (all, [at, length, piece]) => all.slice(0, at % all.length) + piece + all.slice((at % all.length) + length),
          text,
        );
        for (const error of errorsOf(() => 'useCases' in compiled(damaged) && suiteOf(damaged)))
          expect(renderDiagnostic(error)).not.toMatch(/undefined|\[object/);
      }),
      runs(500),
    );
  });
});

describe("TaRGeT's XML", () => {
  test('gives its scenarios, across use cases, and reports what it does not understand', () => {
    const { tests, specification } = suiteOf(SHOP, ALL);
    expect(tests.map(({ steps }) => steps.map(({ id }) => id).join(' '))).toEqual([
      '7#UC_01#1 7#UC_01#2',
      '7#UC_01#1 7#UC_02#1',
    ]);
    expect(tests[0]).toMatchObject({
      title: 'UC_01 Pagar & sair: the main flow',
      setup: ['O carrinho tem um artigo.'],
      initialConditions: ['Há saldo.'],
      steps: [
        { action: 'Toque em “Pagar”.', response: 'O total é R$ 10 <com 5% de desconto>.', requirements: ['RF_1'] },
        {},
      ],
    });
    expect(specification.useCases.skipped.map(({ text }) => /<(\w+)>/.exec(text)![1])).toEqual([
      'interruption',
      'aspect',
    ]);
  });

  test('needs no feature and no namespace', () => {
    const bare = SHOP.replace(/t:|7#/g, '').replace(/<\/?feature>|<featureId>7<\/featureId>|<name>Loja<\/name>/g, '');
    expect(stepsOf(bare, ALL)).toEqual(['UC_01#1 UC_01#2', 'UC_01#1 UC_02#1']);
  });

  test.each([
    ['a repeated step', SHOP.replace('<t:stepId>2', '<t:stepId>1'), /^cases.md:24:21: error\[repeated\]/],
    [
      'one with CRLF',
      SHOP.replace('<t:stepId>2', '<t:stepId>1').replace(/\n/g, '\r\n'),
      /^cases.md:24:21: error\[repeated\]/,
    ],
    ['a tag that is not closed', SHOP.replace('</t:setup>', ''), /^cases.md:31:\d+: error\[syntax\]/],
    [
      'an entity',
      SHOP.replace('<t:phone', '<!DOCTYPE p [<!ENTITY e "x">]>$&'),
      /^cases.md:2:14: error\[not-supported\]/,
    ],
    ['nesting', SHOP.replace('Loja', `${'<b>'.repeat(9000)}${'</b>'.repeat(9000)}`), /levels of nesting/],
  ])('names the place of %s', (_, text, message) =>
    expect(errorsOf(() => compiled(text)).map(renderDiagnostic)).toEqual([expect.stringMatching(message)]),
  );
});

test('each error names its cell', () => {
  const output = `${errorsOf(() => compiled(readFileSync(path('wrong.md'), 'utf8'), 'wrong.md'))
    .map(renderDiagnostic)
    .join('\n\n')}\n`;
  if (process.env.UPDATE) writeFileSync(path('wrong.errors'), output);
  expect(output).toBe(readFileSync(path('wrong.errors'), 'utf8'));
});

test.each([
  [
    'a cycle of includes',
    `${UC1}Includes: UC2 before 1M\n${flow('', '1M')}## UC2\nIncludes: UC1 after 1M\n${flow('', '1M')}`,
    'cycle',
  ],
  [
    'a cycle that nothing reaches',
    `${UC1}${flow('', '1M')}## UC2\nAuxiliary\nIncludes: UC2 after 1M\n${flow('', '1M')}`,
    'cycle',
  ],
  [
    'a cycle by way of a flow',
    `${UC1}Includes: UC2 before 1M\n${flow('', '1M')}## UC2\n${flow('From: START To: UC1#1M', '1M')}`,
    'cycle',
  ],
  ['no use case to begin with', `${UC1}Auxiliary\n${flow('', '1M')}`, 'no-requirements'],
  ['a flow in no use case', flow('', '1M').replace('### Main flow', ''), 'structure'],
  ['a missing column', UC1 + flow('', '1M').replace('System response', 'Sistem answer'), 'structure'],
  ['a misspelt column of states', UC1 + flow('', '1M').replace('System state', 'Sytem stat'), 'structure'],
  ['a row with a cell too few', UC1 + flow('', '1M | Do. | Done.'), 'structure'],
  ['a row with a cell too many', UC1 + flow('', '1M | Press A | B. | | Done.'), 'structure'],
  ['a step with no ID', UC1 + flow('', ' | Do. | | Done.'), 'structure'],
  ['data under no heading', table('Types', 'T | A, B').replace('## Types', '') + UC1 + flow('', '1M'), 'structure'],
  ['a deep expression', UC1 + flow('', `1M | Do. | %${'not '.repeat(300)}true% | Done.`), 'too-large'],
  ['a long expression', UC1 + flow('', `1M | Do. | %${'1 == 1, '.repeat(3000)}true% | Done.`), 'too-large'],
  ['a huge type', table('Types', 'T | Phone[1,1000000000]') + UC1 + flow('', '1M'), 'too-large'],
  ['an undecoded character', UC1 + flow('', '1M | Op\uFFFDo. | | Done.'), 'encoding'],
])('%s is refused', (_, text, code) => expect(codesOf(text)).toEqual([code]));

test.each([
  ['It is 50% charged.', 'It is 50% charged.'],
  ['From 50% to 80%. %n := 2%', 'From 50% to 80%.'],
  ['It shows 20 % and 30 %. %n := 2%', 'It shows 20 % and 30 %.'],
  ['At 50% %n := 2, Output n% it shows $%.', 'At 50% it shows 2%.'],
  ['It shows $% or 5%. %Output n%', 'It shows 1% or 5%.'],
  ['Page 1 %Output n% of $', 'Page 1 of 1'],
  ['%n := n + 1, Output n, n := 0, Output n% First $, then $.', 'First 2, then 0.'],
  ['It costs $5, or US$ 6, for $ items. %Output n%', 'It costs $5, or US$ 6, for 1 items.'],
  ['A \\$ and \\%PATH\\% stay.', 'A $ and %PATH% stay.'],
  ['It shows the count. %Output n + 1%', 'It shows the count. (n + 1 = 2)'],
  ['Press [OK]', 'Press [OK]'],
  ['Any of [0,5]', 'Any of [0,5]'],
  ['A \\| B<br>C', 'A | B\nC'],
  ['Done [R1, R-2]. %n := 0%', 'Done.', 'R1', 'R-2'],
  ['Done. [LOGIN] [3.2.1]', 'Done.', 'LOGIN', '3.2.1'],
])('the response "%s"', (cell, response, ...requirements) => {
  const [{ steps }] = suiteOf(table('Variables', 'n | [0,2] | 1') + UC1 + flow('', `1M | Do. | | ${cell}`)).tests;
  expect(steps[0]).toMatchObject({ response, requirements });
});

test.each([
  ['Phone[1,3]', 'Phone.1 Phone.2 Phone.3'],
  ['Car.OnOff, None', 'Car.On Car.Off None'],
  ['Car.OnOff', 'Car.On Car.Off'],
  ['[-1,MOST]', '-1 0 1 2'],
  ['1..3', '1 2 3'],
  ['{10, 20}', '10 20'],
  ['Boolean', 'false true'],
  ['4G, "no signal"', '4G no signal'],
  ['Logged in, Not set, Wi-Fi', 'Logged in Not set Wi-Fi'],
  ['Set OnOff', '{} {On} {Off} {On, Off}'],
  ['set<OnOff>', '{} {On} {Off} {On, Off}'],
  ['Set of OnOff', '{} {On} {Off} {On, Off}'],
  ['powerset([0,1])', '{} {0} {1} {0, 1}'],
])('the type %s', (type, values) => {
  const text =
    table('Types', `T | ${type}`, 'OnOff | On, Off') +
    table('Constants', 'MOST | 1 + 1') +
    UC1 +
    flow('', '1M | $ %Input x : T% | | Done.');
  expect(
    suiteOf(text, ALL)
      .tests.map(({ steps }) => steps[0].action)
      .join(' '),
  ).toBe(values);
});

test('declared names of several words need no quotes', () => {
  const data = table('Variables', 'user state | Logged in, Not logged in | not logged in');
  const steps = flow(
    '',
    '1M | Do. | %user state == Not logged in% | %user state := Logged in%',
    '2M | Do. | N/A | $ %Output user state%',
  );
  expect(suiteOf(data + UC1 + steps).tests).toMatchObject([
    { initialConditions: [], steps: [{}, { response: 'Logged in' }] },
  ]);
});

describe('scenarios', () => {
  const RETRY = UC1 + flow('', '1M', '2M', '3M') + flow('From: 2M To: 1M, END', '1A');

  test('take no link twice, though they may repeat a step', () =>
    expect(stepsOf(RETRY, ALL)).toEqual(['1M 2M 3M', '1M 2M 1A 1M 2M 3M', '1M 2M 1A']));

  test('begin again by way of what START includes, and choose their flow only then', () => {
    const text = `${UC1}Includes: UC2 at START\n${flow('', '1M')}${flow('From: START To: START', '1A')}## UC2\nAuxiliary\n${flow('', '1M')}`;
    const { specification, tests } = suiteOf(text, ALL);
    expect(vectorsOf(specification.lowered, tests).map(({ rows }) => rows.length)).toEqual([3, 5]);
  });

  test('stop at a stated count, and say so', () => {
    expect(
      [2, 3].map((tests) => suiteOf(RETRY, { ...ALL, tests })).map(({ tests, stoppedAt }) => [tests.length, stoppedAt]),
    ).toEqual([
      [2, 'count'],
      [3, undefined],
    ]);
  });

  test('may run an extension or pass it by', () => {
    const text = `${table('Variables', 'on | Boolean | false')}${UC1}${flow('', '1M', '2M | Do. | | %on := true%', '3M')}## UC2\nAuxiliary\nExtends: UC1 after 1M, 2M when %on%\n${flow('', '1M')}`;
    expect(stepsOf(text, ALL)).toEqual(['1M 2M 3M', '1M 2M UC2#1M 3M']);
    expect(suiteOf(text).goals.filter(({ status }) => status !== 'covered')).toMatchObject([
      { text: 'UC2 extends UC1 after 1M', status: 'impossible' },
    ]);
  });

  test('go round a loop as often as a step needs', () => {
    const text =
      table('Variables', 'n | [0,40] | 0') +
      UC1 +
      flow('', '1M', '2M | Do. | %n == 40% | Done.') +
      flow('From: 1M To: 1M', '1A | Do. | %n < 40% | %n := n + 1%');
    expect(suiteOf(text).tests.map(({ steps }) => steps.length)).toEqual([82]);
  });

  test('take a step even where nothing can follow it', () => {
    const { tests, deadEnds } = suiteOf(UC1 + flow('', '1M', '2M', '3M | Do. | %false% | Done.'));
    expect([tests.map(({ steps }) => steps.length), deadEnds]).toEqual([[2], ['TC001']]);
  });

  test('avoid a value outside its type, and report it', () => {
    const { tests, findings } = suiteOf(
      table('Variables', 'n | [0,3] | 2') + UC1 + flow('', '1M | %Input x : [0,2]% | | %n := n + x%'),
      ALL,
    );
    expect([tests.map(({ finalState }) => finalState.n), findings]).toMatchObject([
      [2, 3],
      [{ kind: 'range', message: expect.stringContaining('n to 4') }],
    ]);
  });

  const fields = Array.from({ length: 14 }, (_, index) => index);
  const FORM = table('Types', 'T | A, B, C, D, E') + table('Variables', ...fields.map((at) => `v${at} | T | A`));
  const entries = fields.map((at) => `${at}M | %Input x : T% | | %v${at} := x%`);

  test('are proved not to reach a step, however many values are stored on the way', () => {
    const { tests, goals } = suiteOf(
      FORM + UC1 + flow('', ...entries) + flow('From: 13M To: END', '1A | Do. | %v3 == B and v3 == C% | Done.'),
    );
    expect([tests.length, tally(goals).impossible, tally(goals).unknown]).toEqual([5, 3, 0]);
  });

  test('are found where every stored value is tested later', () => {
    const checks = fields.map((at) => flow('From: 13M To: END', `${at}A | Do. | %v${at} == E% | Done.`));
    const { goals } = suiteOf(FORM + UC1 + flow('', ...entries) + checks.join(''));
    expect(tally(goals).covered).toBe(goals.length);
  });

  test('are found through inputs that are too wide or too many to list', () => {
    const inputs = fields.map((at) => `Input x${at} : T`).join(', ');
    const text =
      FORM +
      table('Variables', 'pin | [0,999999999] | 0') +
      UC1 +
      flow(
        '',
        '1M | %Input x : [0,999999999]% | | %pin := x%',
        `2M | %${inputs}% | %pin == 123456789% | Done.`,
        '3M | %Input s : Set of [1,40]% | %#s > 1% | Done.',
      );
    const { goals } = suiteOf(text);
    expect(tally(goals).covered).toBe(goals.length);
    expect(suiteOf(text, { ...ALL, tests: 5 }).tests.length).toBe(5);
  });

  test('try every value before a step counts as unreachable, and else leave it unknown', () => {
    const statusWith = (most, guard) =>
      suiteOf(UC1 + flow('', `1M | %Input x : [0,${most}]% | %${guard}% | Done.`)).goals[1].status;
    expect([
      statusWith(999, 'x * 7 == 4011'),
      statusWith(999, 'x * 7 == 4012'),
      statusWith(1e9, 'x * 7 == 4012'),
    ]).toEqual(['covered', 'impossible', 'unknown']);
  });
});
