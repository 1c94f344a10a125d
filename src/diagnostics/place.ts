/** A document as text. `name` is how messages refer to it. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** A stretch of a document, in UTF-16 offsets; `end` is exclusive. */
export interface Place {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** Line and column, both from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Every way that editors end a line. */
export const LINE_END = /\r\n|[\n\r\u2028\u2029]/g;

const lineStartsOf = new WeakMap<Source, number[]>();

/** The offset at which each line begins. */
export function lineStarts(source: Source): readonly number[] {
  let starts = lineStartsOf.get(source);
  if (!starts) {
    starts = [0];
    for (const match of source.text.matchAll(LINE_END)) starts.push(match.index + match[0].length);
    lineStartsOf.set(source, starts);
  }
  return starts;
}

export function positionOf(source: Source, offset: number): Position {
  const starts = lineStarts(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - starts[low] + 1 };
}

export function lineOf(place: Place): number {
  return positionOf(place.source, place.start).line;
}

/** From the start of `first` to the end of `last`. */
export function spanning(first: Place, last: Place): Place {
  return { source: first.source, start: first.start, end: last.end };
}

/** The words at a place, on one line and without comments. */
export function textAt(place: Place): string {
  return place.source.text
    .slice(place.start, place.end)
    .replace(/(?<=\s)\/\/.*/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .normalize()
    .trim();
}
