// A CSV file as rows of cells with their places, whatever its separator and whatever stands above its header.
import { CsvError, parse, type Info } from 'csv-parse/sync';
import { refuse } from '../diagnostics/diagnostic';
import { lineStarts, type Place, type Source } from '../diagnostics/place';
import type { Cell } from './cell';
import { refuseUndecoded } from './undecoded';

export interface Table {
  readonly header: readonly Cell[];
  /** Without the empty ones. */
  readonly rows: readonly (readonly Cell[])[];
  readonly separator: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 50;

function lineAt(source: Source, index: number): Place {
  const starts = lineStarts(source);
  const start = starts[Math.min(index, starts.length - 1)];
  return { source, start, end: start + source.text.slice(start, starts[index + 1]).trimEnd().length };
}

function rowsOf(source: Source, firstLine: number, endLine: number | undefined, separator: string): Cell[][] {
  const starts = lineStarts(source);
  const text = source.text
    .slice(starts[firstLine], endLine === undefined ? undefined : starts[endLine])
    .replace(/\r\n?/g, '\n');
  const options = {
    delimiter: separator,
    record_delimiter: '\n',
    info: true,
    relax_column_count: true,
    relax_quotes: true,
    trim: separator !== '\t',
  };
  let line = firstLine;
  return (parse(text, options) as unknown as { record: string[]; info: Info }[]).map(({ record, info }) => {
    const whole = lineAt(source, line);
    const raw = source.text.slice(whole.start, whole.end);
    line = firstLine + info.lines;
    let from = 0;
    return record.map((cell) => {
      const at = raw.indexOf(cell, from);
      from = at < 0 ? from : at + cell.length;
      return {
        text: cell.replace(/\p{Cf}/gu, '').trim(),
        place: at < 0 ? whole : { source, start: whole.start + at, end: whole.start + from },
      };
    });
  });
}

function attempt<T>(read: () => T, onError: (error: CsvError) => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return onError(error);
  }
}

/** The header is the line that scores highest, and above 0. Nothing if there is none. */
export function readTable(source: Source, score: (cells: readonly Cell[]) => number): Table | undefined {
  let best = { points: 0, line: 0, separator: ',' };
  for (let line = 0; line < Math.min(MOST_TITLE_LINES, lineStarts(source).length); line++) {
    for (const separator of SEPARATORS) {
      const points = score(
        attempt(
          () => rowsOf(source, line, line + 1, separator)[0] ?? [],
          () => [],
        ),
      );
      if (points > best.points) best = { points, line, separator };
    }
  }
  const { points, line, separator } = best;
  if (points === 0) {
    refuseUndecoded({ source, start: 0, end: source.text.length });
    return undefined;
  }
  const [header, ...rows] = attempt(
    () => rowsOf(source, line, undefined, separator),
    (error) =>
      refuse({
        code: 'stimuli',
        message: 'A quote before the end of this line is never closed.',
        place: lineAt(source, line + Number(error.lines) - 1),
      }),
  );
  return { header, rows: rows.filter((row) => row.some((cell) => cell.text !== '')), separator };
}
