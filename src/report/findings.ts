// The verdict, the findings and the properties.
import { counted, grouped } from '../diagnostics/english';
import { lineStarts, positionOf, whereIs, type Place } from '../diagnostics/place';
import type { Vector } from '../dfrs/vector';
import {
  CHECKS,
  cleanChecks,
  countOf,
  isProof,
  type PropertyVerdict,
  type Review,
  type ReviewFinding,
} from '../review/finding';
import { anchorOf, badge, links, markup, type Html } from './html';
import type { Page } from './page';
import { byLine, storyOf } from './story';
import { stepTable } from './use-cases';

/** Of each code. The others are folded away. */
const MOST_OPEN = 5;
const MOST_SENTENCES = 6;
/** Characters on each side of some marked words. */
const CONTEXT = 160;
const TONES: Readonly<Record<PropertyVerdict['verdict'], string>> = {
  proved: 'good',
  refuted: 'error',
  vacuous: 'warning',
  undecided: 'warning',
};

/** The words at some places of one line, marked within it. */
function excerpt(places: readonly Place[]): Html {
  const [{ source, start }, { end }] = [places[0], places.at(-1)!];
  const starts = lineStarts(source);
  const from = Math.max(start - CONTEXT, starts[positionOf(source, start).line - 1]);
  const to = Math.min(end + CONTEXT, starts[positionOf(source, end).line] ?? source.text.length);
  const marks = places.map(
    (own, at) =>
      markup`${source.text.slice(places[at - 1]?.end ?? from, own.start)}<mark>${source.text.slice(own.start, own.end)}</mark>`,
  );
  return markup`${marks}${source.text.slice(end, to)}`;
}

function sentencesOf({ places, requirements, kind }: ReviewFinding, page: Page): Html {
  const whole =
    !/^(wording|assumed|not-understood)$/.test(kind) &&
    requirements.length > 0 &&
    requirements.every((id) => page.sentences.has(id));
  const lines = byLine(places);
  const quotes = whole
    ? requirements.map(
        (id) =>
          markup`<blockquote><header>${links('requirement', [id])}<span class="quiet">${page.where(page.sentences.get(id)!.place)}</span></header>${page.sentences.get(id)!.text}</blockquote>`,
      )
    : lines.map(
        (own) =>
          markup`<blockquote><header><span class="quiet">${page.where(own[0])}</span></header>${excerpt(own)}</blockquote>`,
      );
  const rest =
    quotes.length > MOST_SENTENCES &&
    markup`<p class="quiet">Also: ${
      whole
        ? links('requirement', requirements.slice(MOST_SENTENCES), 40)
        : lines
            .slice(MOST_SENTENCES, 40)
            .map(([place]) => whereIs(place))
            .join(', ')
    }</p>`;
  return markup`<div class="sides">${quotes.slice(0, MOST_SENTENCES)}</div>${rest}`;
}

function witnessOf(
  witness: Vector,
  ids: readonly string[],
  name: string,
  page: Page,
  open: boolean,
  repeatsFrom?: number,
): Html {
  const marked = repeatsFrom === undefined ? witness.rows.at(-1)!.tick : repeatsFrom;
  const story = storyOf(page.dfrs!, { ...witness, rows: witness.rows.slice(-page.mostMoments - 1) }).slice(
    -page.mostMoments,
  );
  return markup`<details class="run"${open && markup` open`}><summary>A run that shows it</summary><div class="beside">${page.figure(witness, { ids, marked, eager: open })}${
    story.length < 12 && markup`<ul class="story told">${story.map((line) => markup`<li>${line}</li>`)}</ul>`
  }</div>${page.download(witness, name)}</details>`;
}

function findingOf(finding: ReviewFinding, index: number, open: boolean, page: Page): Html {
  const { code, severity, message, advice, suggestion, witness, steps, requirements, repeatsFrom } = finding;
  const shown = open && severity !== 'note';
  return markup`<article class="item card ${severity}" id="${anchorOf('finding', index + 1)}" data-severity="${severity}">
<h4>${badge(severity, code)} ${message}</h4>${sentencesOf(finding, page)}${witness && witnessOf(witness, requirements, `finding-${index + 1}`, page, shown, repeatsFrom)}${
    !!steps?.length &&
    markup`<details class="run"${shown && markup` open`}><summary>A scenario that shows it</summary>${stepTable(steps)}</details>`
  }${!!(advice ?? suggestion) && markup`<p class="advice">${advice} ${!!suggestion && markup`Try: <code>${suggestion}</code>`}</p>`}</article>\n`;
}

export function findingsOf(review: Review, page: Page): Html {
  const byCode = Map.groupBy(review.findings.entries(), ([, { code }]) => code);
  const groups = [...byCode].map(([code, own]) => {
    const cards = own.map(([index, finding], at) => findingOf(finding, index, at < MOST_OPEN, page));
    const rest = cards.slice(MOST_OPEN);
    return markup`<div class="group"><h3>${CHECKS[code][2]} <span class="count">${grouped(own.length)}</span></h3>${cards.slice(0, MOST_OPEN)}${
      rest.length > 0 && markup`<details class="more"><summary>${grouped(rest.length)} more</summary>${rest}</details>`
    }</div>`;
  });
  const [proved, unseen] = [true, false].map((wanted) =>
    cleanChecks(review).filter((code) => isProof(code) === wanted),
  );
  const list = (heading: string, codes: typeof proved): Html | false =>
    codes.length > 0 &&
    markup`<div class="item absent"><h3>${heading}</h3><ul>${codes.map((code) => markup`<li>${CHECKS[code][3]}</li>`)}</ul></div>`;
  return markup`${groups}${list('Proved', proved)}${list('Also checked', unseen)}`;
}

export function propertiesOf({ properties }: Review, page: Page): Html[] {
  const seen = new Set<string>();
  return properties.map(({ id, part, text, verdict, message, witness, loopFrom }, at) => {
    const anchor = seen.size < seen.add(id).size && markup` id="${anchorOf('requirement', id)}"`;
    return markup`<article class="item card"${anchor}><h4><span class="id">${id}</span> ${!!part && markup`<i>${part}</i> `}${badge(TONES[verdict], verdict)}</h4><p>${text}</p><p class="quiet">${message}</p>${
      witness && witnessOf(witness, [id], `property-${at + 1}`, page, false, loopFrom)
    }</article>\n`;
  });
}

/** A tone, a headline, and a sentence more. */
export function verdictOf(review: Review): readonly [string, string, string] {
  const [errors, warnings] = [countOf('error', review), countOf('warning', review)];
  const count = (code: string): number => review.findings.filter((finding) => finding.code === code).length;
  if (count('not-understood') > 0)
    return [
      'error',
      `${counted(count('not-understood'), 'passage')} could not be understood`,
      'Only the wording has been reviewed. The other checks run once every sentence is understood.',
    ];
  if (errors > 0)
    return [
      'error',
      `${counted(errors, 'error')} to settle before anything is built`,
      'Each comes with the sentences involved and, where there is one, a run that shows it.',
    ];
  if (count('undecided') > 0)
    return [
      'warning',
      `No error found, but ${counted(count('undecided'), 'question')} left open`,
      'The budget ran out on these. A larger one may settle them.',
    ];
  if (warnings > 0)
    return [
      'warning',
      `No errors, and ${counted(warnings, 'warning')} to look at`,
      'The document is consistent, but may not say what is meant.',
    ];
  return ['good', 'No errors and no warnings', 'What has been proved is listed under Findings.'];
}
