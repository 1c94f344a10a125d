// A review as the terminal shows it. Long lists are cut, and are whole in the report and in JSON.
import { counted, grouped, listed } from '../diagnostics/english';
import { textAt } from '../diagnostics/place';
import { frame, locate } from '../diagnostics/render';
import type { Dfrs } from '../dfrs/model';
import {
  cleanChecks,
  countOf,
  isProof,
  SEVERITIES,
  type Review,
  type ReviewFinding,
  type Severity,
} from '../review/finding';
import { byLine, storyOf, storyOfSteps } from './story';

/** Of each code. */
const MOST_SHOWN: Readonly<Record<Severity, number>> = { error: 20, warning: 10, note: 5 };
const MOST_SENTENCES = 4;
const MOST_MOMENTS = 8;

/** Users' words can hold what a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

/** The last few. */
export function ending(story: readonly string[]): string[] {
  const spare = story.length - MOST_MOMENTS;
  return spare > 1 ? [`… after ${counted(spare, 'earlier step')}:`, ...story.slice(spare)] : [...story];
}

/** `2 errors, 1 warning and 0 notes`. */
export function countsOf(review: Review): string {
  return listed(
    SEVERITIES.map((severity) => counted(countOf(severity, review), severity)),
    'and',
  );
}

function linesOf(finding: ReviewFinding, dfrs?: Dfrs): string[] {
  const { code, kind, severity, message, places, requirements, witness, steps, advice, suggestion } = finding;
  const whole = kind !== 'wording' && code !== 'assumed' && places.length === requirements.length;
  const sentences = whole
    ? places
        .slice(0, severity === 'note' || steps ? 0 : MOST_SENTENCES)
        .map((place, at) => `  ${requirements[at]}: ${textAt(place)}`)
    : byLine(places)
        .slice(0, 2)
        .map(([place]) => frame(place));
  const story = witness && dfrs ? storyOf(dfrs, witness) : storyOfSteps(steps ?? []);
  return [
    `${places.length > 0 ? `${locate(places[0])}: ` : ''}${severity}[${code}]: ${message}`,
    ...(code === 'dead-step' ? [] : sentences),
    ...(severity === 'note' ? [] : ending(story).map((line) => `    ${line}`)),
    ...(advice ? [`  ${advice}`] : []),
    ...(suggestion ? [`  Try: ${suggestion}`] : []),
  ];
}

/** `dfrs` is the model that the witnesses are of. What is not understood is left to the caller. */
export function printReview(review: Review, dfrs?: Dfrs): string {
  const shown = review.findings.filter(({ code }) => code !== 'not-understood');
  const blocks = [...Map.groupBy(shown, ({ code }) => code)].flatMap(([code, own]) => {
    const most = MOST_SHOWN[own[0].severity];
    const rest = `… and ${grouped(own.length - most)} more of ${own[0].severity}[${code}]. --out and --json list all.`;
    return [
      ...own.slice(0, most).map((finding) => linesOf(finding, dfrs).join('\n')),
      ...(own.length > most ? [rest] : []),
    ];
  });
  const absent = cleanChecks(review).filter(isProof);
  const proved = review.properties.filter(({ verdict }) => verdict === 'proved');
  const { length } = review.properties;
  const summary = [
    ...(length > 0 ? [`Properties proved: ${grouped(proved.length)} of ${grouped(length)}.`] : []),
    ...(absent.length > 0 ? [`Proved absent: ${absent.join(', ')}.`] : []),
    `${countsOf(review)}.`,
  ];
  return harmless(`${[...blocks, summary.join('\n')].join('\n\n')}\n`);
}
