// The suite as a document for a manual tester.
import { counted } from '../../diagnostics/english';
import type { Scenario, ScenarioSuite } from '../../testgen/scenarios/suite';
import { finalState, initialConditions, shortId, tableOf, type Sheet } from './sheets';

/** Text that stays text. An underscore within a word means nothing to Markdown, and is left alone. */
function escaped(text: string): string {
  return text
    .replace(/[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#(?=#*$)/gu, '\\$&')
    .replace(/\r?\n/g, '<br>')
    .replace(/\p{Cc}/gu, ' ');
}

function table([header, ...rows]: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escaped).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}

function field(label: string, items: readonly string[]): string[] {
  const texts = items.filter(Boolean).map(escaped);
  const bullets = texts.map(
    (text) =>
      `\n- ${text.replace(/^(\d*)([-+#.)])/, (all, digits: string, sign: string) => (/[.)]/.test(sign) === (digits !== '') ? `${digits}\\${sign}` : all))}`,
  );
  return texts.length === 0 ? [] : [`**${label}:**${texts.length > 1 ? `\n${bullets.join('')}` : ` ${texts[0]}`}`];
}

function sectionOf(test: Scenario, suite: ScenarioSuite): string[] {
  const stated = test.steps.some((step) => step.state !== '');
  const row = (number: string, state: string, ...rest: string[]): string[] => [
    number,
    ...(stated ? [state] : []),
    ...rest,
  ];
  const steps = test.steps.map((step, index) =>
    row(
      String(index + 1),
      step.state,
      step.action,
      step.response,
      [shortId(step, suite), ...step.requirements].join(', '),
    ),
  );
  return [
    `## ${test.id}`,
    ...field('Objective', [test.title]),
    ...field('Description', [test.description]),
    ...field('Requirements', [test.requirements.join(', ')]),
    ...field('Set-up', test.setup),
    ...field('Initial conditions', initialConditions(test)),
    table([row('Step', 'System state', 'Action', 'Expected result', 'Traces to'), ...steps]),
    ...field('Final state', finalState(test)),
  ];
}

export function printManual(suite: ScenarioSuite, name: string, traceability: Sheet): string {
  const { tests, specification } = suite;
  const [only, other] = specification.useCases.features;
  const blocks = [
    `# Tests of ${escaped((!other && only.name) || name)}`,
    `${counted(tests.length, 'test')}. Each begins from the start state.`,
    ...tests.flatMap((test) => sectionOf(test, suite)),
    '## Traceability',
    table(tableOf(traceability)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
