import type * as CodeFrame from '@babel/code-frame';
import type { Diagnostic } from './diagnostic';
import { listed } from './english';
import { addressOf, LINE_END, lineStarts, positionOf, written, type Place } from './place';

/** Characters of a long line that are shown on each side of the marked words. */
const CONTEXT = 60;
const MOST_MARKED = 400;

export function locate(place: Place): string {
  const { source, start } = written(place);
  const address = addressOf(place)?.address;
  if (address) return `${source.name}, ${address}`;
  const { line, column } = positionOf(source, start);
  return `${source.name}:${line}:${column}`;
}

/** The lines of a place with its words marked. Only they are handed over, so the cost does not grow with the file. */
export function frame({ source, start, end: fullEnd }: Place): string {
  const { codeFrameColumns } = require('@babel/code-frame') as typeof CodeFrame;
  const end = Math.min(fullEnd, start + MOST_MARKED);
  const starts = lineStarts(source);
  const first = positionOf(source, start);
  const last = positionOf(source, end);
  const lineEnd = starts[last.line] ?? source.text.length;
  const from = Math.max(starts[first.line - 1], start - CONTEXT);
  const to = Math.min(lineEnd, end + CONTEXT);
  const lead = from > starts[first.line - 1] ? '…' : '';
  const text = `${lead}${source.text.slice(from, to).trimEnd()}${to < lineEnd ? '…' : ''}`;
  const shift = from - starts[first.line - 1] - lead.length;
  const lines = text.split(LINE_END).map((line) => line.replace(/\p{Cc}/gu, ' '));
  // The library counts columns from 0, and fails on a place in the blanks that were cut off.
  const within = (line: number, column: number): { line: number; column: number } =>
    line > lines.length
      ? within(lines.length, Infinity)
      : { line, column: Math.min(column - 1, lines[line - 1].length) };
  const location = {
    start: within(1, first.column - shift),
    end: within(last.line - first.line + 1, last.column - (last.line === first.line ? shift : 0)),
  };
  const width = source.anchors ? 0 : String(last.line).length;
  return codeFrameColumns(lines.join('\n'), location, { linesAbove: 0, linesBelow: 0 }).replace(
    /^[> ] +(\d*) \|/gm,
    (_, line: string) => `  ${(line && width ? String(Number(line) + first.line - 1) : '').padStart(width)} |`,
  );
}

/** What an error says beside its message, a line each. */
export function remarksOn({
  expected,
  readings = [],
  suggestion,
  advice,
}: Omit<Diagnostic, 'code' | 'message'>): string[] {
  return [
    ...(expected?.length ? [`Expected: ${listed(expected, 'or')}.`] : []),
    ...readings.map((reading, index) => `Reading ${index + 1}: ${reading}`),
    ...(advice ? [advice] : []),
    ...(suggestion ? [`Try: ${suggestion}`] : []),
  ];
}

/** An error as the terminal shows it. */
export function renderDiagnostic(diagnostic: Diagnostic): string {
  const { code, message, place, related } = diagnostic;
  const lines = [`${place ? `${locate(place)}: ` : ''}error[${code}]: ${message}`];
  if (place) lines.push(frame(place));
  if (related) lines.push(`  ${locate(related.place)}: ${related.message}`, frame(related.place));
  return [...lines, ...remarksOn(diagnostic).map((remark) => `  ${remark}`)].join('\n');
}
