import type { Place } from '../diagnostics/place';

/** Text without the space around it, and where it was written. Escapes and entities are resolved in the text. */
export interface Cell {
  readonly text: string;
  readonly place: Place;
}

/** Some of a cell. It has the whole cell's place if the document spells it differently. */
export function partOf({ text: whole, place }: Cell, start: number, end = whole.length): Cell {
  const given = whole.slice(start, end);
  const text = given.trim();
  const from = place.start + start + (given.length - given.trimStart().length);
  const offset = place.source.text.slice(from, place.end).indexOf(text);
  return { text, place: offset < 0 ? place : { ...place, start: from + offset, end: from + offset + text.length } };
}

/** A group of a match in a cell. The pattern needs the flag `d`. */
export function groupOf(cell: Cell, match: RegExpMatchArray, group: number): Cell {
  return partOf(cell, ...match.indices![group]!);
}

/** The parts between the matches of a pattern with the flag `g`, without the empty ones. */
export function split(cell: Cell, separator: RegExp): Cell[] {
  const parts: Cell[] = [];
  let from = 0;
  for (const match of cell.text.matchAll(separator)) {
    parts.push(partOf(cell, from, match.index));
    from = match.index + match[0].length;
  }
  return [...parts, partOf(cell, from)].filter((part) => part.text !== '');
}
