// What `generate` says when it is done. It fits a screen: long lists are cut, and are whole in suite.json.
import { counted, grouped, listed } from '../diagnostics/english';
import { lineOf, textAt } from '../diagnostics/place';
import type { Specification } from '../dfrs/compile';
import { describeDuration, stepOf } from '../dfrs/values';
import { tally, UNSEEN, type Suite } from '../testgen/suite';
import { MANIFEST } from './manifest';
import { NET_FORMATS } from './models';

const WIDTH = 116;
const MOST_IDS = 8;

function section(heading: string, items: readonly string[], most: number): string[] {
  if (items.length === 0) return [];
  const shown =
    items.length > most + 1
      ? [...items.slice(0, most), `… and ${grouped(items.length - most)} more, in ${MANIFEST}`]
      : items;
  return [heading, ...shown.map((item) => `  ${item}`)];
}

function clipped(text: string): string {
  return text.length > WIDTH ? `${text.slice(0, WIDTH - 1)}…` : text;
}

function reading({ dfrs, inferences, skipped }: Specification): string[] {
  const { requirements, signals, assumptions } = dfrs;
  const roles = (['input', 'output', 'variable', 'timer'] as const).map(
    (role) => [signals.filter((signal) => signal.role === role && !signal.runsWhile).length, role] as const,
  );
  const parts = [...roles, [assumptions.length, 'assumption'] as const].flatMap(([count, noun]) =>
    count > 0 ? [counted(count, noun)] : [],
  );
  const files = new Set(requirements.map(({ place }) => place.source)).size;
  return [
    `Read ${counted(requirements.length, 'requirement')}: ${listed(parts, 'and')}, sampled every ${describeDuration(stepOf(dfrs.tick))}.`,
    ...section(
      `Skipped ${counted(skipped.length, 'sentence')} of prose:`,
      skipped.map((place) =>
        clipped(`${files > 1 ? `${place.source.name}, ` : ''}line ${lineOf(place)}: ${textAt(place)}`),
      ),
      2,
    ),
    ...section(
      'Inferred:',
      inferences.map(({ kind, message, sentence }) =>
        kind === 'signal' || kind === 'tick'
          ? sentence
          : kind === 'start' && !message.includes('any value')
            ? sentence
            : message,
      ),
      6,
    ),
  ];
}

function idList(ids: readonly string[]): string {
  const distinct = [...new Set(ids)];
  return listed(
    distinct.length > MOST_IDS
      ? [...distinct.slice(0, MOST_IDS), `${grouped(distinct.length - MOST_IDS)} more`]
      : distinct,
    'and',
  );
}

function coverage({ specification, goals, tests, options }: Suite): string[] {
  const { total, covered, impossible, unknown } = tally(goals);
  const { length } = specification.dfrs.requirements;
  const own = goals.filter((goal) => goal.kind === 'requirement');
  const traced = new Set(tests.flatMap((test) => test.requirements));
  const dead = own.flatMap((goal) => (goal.status === 'impossible' ? [goal.requirement] : []));
  const unfound = own.flatMap((goal) =>
    goal.status === 'unknown' && !traced.has(goal.requirement) ? [goal.requirement] : [],
  );
  const firing = length - new Set([...dead, ...unfound]).size;
  const hidden = goals.flatMap((goal) =>
    goal.kind === 'requirement' && goal.text.endsWith(UNSEEN) ? [goal.requirement] : [],
  );
  const line = (label: string, ids: readonly string[]): string[] =>
    ids.length > 0 ? [`  ${label}: ${idList(ids)}.`] : [];
  return [
    `Coverage of ${options.coverage}: ${grouped(covered)} of ${counted(total, 'goal')} covered, ${grouped(impossible)} proved impossible, ${grouped(unknown)} unknown.`,
    `  ${grouped(firing)} of ${counted(length, 'requirement')} ${length === 1 ? 'fires' : 'fire'}.`,
    ...line('Can never fire in a test', dead),
    ...line('No test was found for', unfound),
    ...line('No output can show the effect of', hidden),
    ...(unknown > 0
      ? [
          `  ${options.strategy === 'cpn' ? 'More --tests or --steps, or --strategy cover,' : 'A larger --budget'} may settle the unknown goals, which ${MANIFEST} lists.`,
        ]
      : []),
  ];
}

/** `omitted` gives, by path, why a model was not written. */
export function printSummary(suite: Suite, folder: string, omitted: ReadonlyMap<string, string>): string {
  const { tests, findings } = suite;
  const rows = tests.reduce((sum, test) => sum + test.rows.length, 0);
  const lines = [
    ...reading(suite.specification),
    ...coverage(suite),
    ...section(
      `Found ${counted(findings.length, 'fault')}, which the tests avoid. ${MANIFEST} has a run that leads to each:`,
      findings.map(({ kind, message, advice }) => `${kind}: ${message}\n    ${advice}`),
      2,
    ),
    `Wrote ${counted(tests.length, 'test')} with ${counted(rows, 'row')} to ${folder}: vectors/, junit/, ${omitted.size < NET_FORMATS.length ? 'models/, ' : ''}traceability.csv, ${MANIFEST}`,
    ...[...omitted].map(([path, reason]) => `  Left out ${path}: ${reason}.`),
  ];
  return `${lines.join('\n')}\n`;
}
