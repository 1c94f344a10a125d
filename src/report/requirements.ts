// The sections that describe a model: its requirements, modes, signals and tests.
import { MultiMap } from '../collections/multimap';
import { counted, listed } from '../diagnostics/english';
import type { Specification } from '../dfrs/compile';
import { unspecified, type Signal } from '../dfrs/model';
import { describeValue, formatTime, formatValue } from '../dfrs/values';
import { idsOf } from '../review/check';
import type { Review } from '../review/finding';
import { isMode } from '../review/signals';
import type { Structure } from '../search/structure';
import type { Suite } from '../testgen/suite';
import { anchorOf, badge, links, markup, table, type Html } from './html';
import type { Page } from './page';
import { readingsIn } from './reading';
import { ANY, StateDiagrams, transitionsOf } from './state-diagram';

const MOST_SHOWN = 12;

/** By ID: a badge for each finding on it. */
export function badgesOf({ findings }: Review): MultiMap<string, Html> {
  const badges = new MultiMap<string, Html>();
  findings.forEach(({ requirements, severity, code }, at) => {
    for (const id of requirements)
      badges.add(id, markup` <a href="#${anchorOf('finding', at + 1)}">${badge(severity, code)}</a>`);
  });
  return badges;
}

export function requirementsOf(
  { specification: { dfrs } }: Suite,
  review: Review,
  tested: ReadonlyMap<string, readonly string[]>,
  page: Page,
): Html[] {
  const badges = badgesOf(review);
  const readingOf = readingsIn(dfrs);
  return [...dfrs.requirements, ...dfrs.assumptions].map(({ id, text, place }, at) => {
    const tests = tested.get(id) ?? [];
    const understood =
      at >= dfrs.requirements.length
        ? markup`<dt>Read as</dt><dd>An assumption: no test breaks it.</dd>`
        : markup`<dt>Read as</dt><dd><ul>${readingOf(page.rulesOf.get(id) ?? [])}</ul></dd><dt>Tests</dt><dd>${tests.length > 0 ? links('test', tests) : badge('warning', 'none')}</dd>`;
    return markup`<article class="item card" id="${anchorOf('requirement', id)}"><h4><span class="id">${id}</span> <span class="quiet">${page.where(place)}</span>${badges.get(id)?.slice(0, MOST_SHOWN)}</h4><p>${text}</p><dl>${understood}</dl></article>\n`;
  });
}

export function modesOf(structure: Structure): Html[] {
  const diagrams = new StateDiagrams();
  return structure.dfrs.signals.flatMap((signal, index) => {
    if (!isMode(index, structure) || signal.type.kind !== 'enumeration') return [];
    const { name, start } = signal;
    const { values } = signal.type;
    const transitions = transitionsOf(index, structure);
    const picture = diagrams.draw(name, values, start, transitions);
    const rows = transitions.map(({ from, to, ids }) => [
      from === ANY ? 'any other' : values[from],
      values[to],
      links('requirement', ids),
    ]);
    return markup`<article class="item card"><h4>${name} <span class="quiet">starts as ${formatValue(signal, start)}</span></h4>${picture && markup`<figure>${picture}</figure>`}<details${!picture && markup` open`}><summary>${counted(rows.length, 'transition')}</summary>${table(['From', 'To', 'By'], rows, false)}</details></article>\n`;
  });
}

function rangeOf(signal: Signal): string {
  const { type, role, min, max } = signal;
  if (role === 'timer') return 'time since its reset';
  return type.kind === 'enumeration'
    ? listed(type.values, 'or')
    : `${formatValue(signal, min)} to ${describeValue(signal, max)}`;
}

export function signalsOf({ inferences }: Specification, structure: Structure, page: Page): Html {
  const { dfrs, writers, readers } = structure;
  const rows = dfrs.signals.flatMap((signal, index) => {
    if (signal.inner) return [];
    const start =
      signal.role === 'timer'
        ? '0 s'
        : signal.start === unspecified(signal)
          ? 'any'
          : describeValue(signal, signal.start);
    const users = [writers, readers].map((own) => links('requirement', idsOf(own[index], structure), 6));
    return [[markup`<b>${signal.name}</b>`, signal.role, rangeOf(signal), start, ...users]];
  });
  const inferred = inferences.map(({ message, sentence, place }) => [
    message,
    markup`<code>${sentence}</code>`,
    place && page.where(place),
  ]);
  return markup`${table(['Signal', 'Kind', 'Values', 'Starts as', 'Written by', 'Read by'], rows)}${
    inferred.length > 0 &&
    markup`<div class="group"><h3>What was inferred</h3>${table(['Taken for granted', 'To confirm it, write', 'Where'], inferred)}</div>`
  }`;
}

export function testsOf({ tests, specification: { dfrs } }: Suite, page: Page): Html[] {
  return tests.map((test) => {
    const shown = test.rows.flatMap(({ tick, shown: own }) =>
      own.map(({ text }) => `At ${formatTime(dfrs, tick)} s ${text}.`),
    );
    const rest =
      shown.length > MOST_SHOWN &&
      markup`<li class="quiet">and ${shown.length - MOST_SHOWN} more, in traceability.csv</li>`;
    return markup`<details class="item card" id="${anchorOf('test', test.id)}"><summary><span class="id">${test.id}</span> ${test.title} <span class="quiet">${counted(test.rows.length, 'row')}</span></summary>${page.figure(test)}<ul class="story">${shown.slice(0, MOST_SHOWN).map((line) => markup`<li>${line}</li>`)}${rest}</ul><p>${links('requirement', test.requirements)}</p></details>\n`;
  });
}
