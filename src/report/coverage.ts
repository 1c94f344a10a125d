// What the tests show, what they cannot, and which requirement each one exercises.
import { grouped } from '../diagnostics/english';
import { tally } from '../testgen/suite';
import { anchorOf, badge, links, markup, table, type Content, type Html } from './html';

interface Goal {
  readonly kind: string;
  readonly text: string;
  readonly status: 'covered' | 'impossible' | 'unknown';
  readonly reason?: string;
}

const MOST_LISTED = 500;
/** A larger matrix could not be read, so each requirement then has a list. */
const [MOST_COLUMNS, MOST_ROWS] = [36, 150];
const KINDS: Readonly<Record<string, string>> = {
  requirement: 'Requirements fire, and an output shows it',
  otherwise: 'Their other cases do',
  condition: 'Conditions decide, at their boundaries',
  mutant: 'Mutants are killed',
  'use case': 'Use cases run to their end',
  step: 'Steps are taken',
  link: 'Ways into and out of flows are taken',
  value: 'Values of inputs are tried',
  purpose: 'Test purposes select a scenario',
};

function listOf(heading: string, goals: readonly Goal[], open: boolean): Content {
  const rows = goals
    .slice(0, MOST_LISTED)
    .map(({ text, status, reason }) => [
      text.replace(/ is told from a mutant /, ': the mutant '),
      status === 'unknown' ? badge('warning', 'unknown') : markup`<span class="quiet">${reason}</span>`,
    ]);
  const rest = goals.length > MOST_LISTED && markup`<p class="quiet">suite.json lists all.</p>`;
  return (
    rows.length > 0 &&
    markup`<details class="more group"${open && markup` open`}><summary>${heading} <span class="count">${grouped(goals.length)}</span></summary>${table(['Goal', 'Why no test meets it'], rows)}${rest}</details>`
  );
}

export function coverageOf(goals: readonly Goal[]): Html {
  const byKind = Map.groupBy(goals, ({ kind }) => kind);
  const kinds = [...new Set([...Object.keys(KINDS), ...byKind.keys()])].filter((kind) => byKind.has(kind));
  const rows = kinds.map((kind) => {
    const { total, covered, impossible, unknown } = tally(byKind.get(kind)!);
    const parts = Object.entries({ covered, impossible, unknown }).map(
      ([name, count]) => markup`<i class="${name}" style="flex:${count}"></i>`,
    );
    return [
      KINDS[kind] ?? kind,
      markup`<span class="bar" aria-hidden="true">${parts}</span>`,
      ...[covered, impossible, unknown, total].map(grouped),
    ];
  });
  const left = (mutants: boolean, status: Goal['status']): Goal[] =>
    goals.filter((goal) => (goal.kind === 'mutant') === mutants && goal.status === status);
  return markup`<div class="item tally">${table(['Goal', '', 'Covered', 'Proved impossible', 'Unknown', 'All'], rows, false)}</div>${[
    listOf('Goals that are left unknown', left(false, 'unknown'), true),
    listOf('Surviving mutants that may differ', left(true, 'unknown'), true),
    listOf('Surviving mutants that are proved to behave alike', left(true, 'impossible'), false),
    listOf('Goals that are proved impossible', left(false, 'impossible'), false),
  ]}`;
}

/** `sentences` has those of `ids` that the report shows elsewhere. */
export function traceabilityOf(
  ids: readonly string[],
  tests: readonly string[],
  tested: ReadonlyMap<string, readonly string[]>,
  sentences: ReadonlyMap<string, { readonly text: string }>,
): Html {
  const nameOf = (id: string): Content => (sentences.has(id) ? links('requirement', [id]) : id);
  if (tests.length > MOST_COLUMNS || ids.length > MOST_ROWS)
    return table(
      ['Requirement', 'Tests', 'Exercised by'],
      ids.map((id) => [
        nameOf(id),
        tested.get(id)?.length ?? badge('warning', 'none'),
        links('test', tested.get(id) ?? [], 8),
      ]),
    );
  const head = tests.map((test) => markup`<th scope="col"><a href="#${anchorOf('test', test)}">${test}</a></th>`);
  const rows = ids.map(
    (id) =>
      markup`<tr class="item"><th scope="row">${nameOf(id)}</th>${tests.map((test) => markup`<td>${!!tested.get(id)?.includes(test) && '●'}</td>`)}<td class="text">${sentences.get(id)?.text}</td></tr>`,
  );
  return markup`<div class="wide"><table class="matrix"><thead><tr><td></td>${head}<td></td></tr></thead><tbody>${rows}</tbody></table></div>`;
}
