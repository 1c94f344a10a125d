// A document as paragraphs, headings and tables, whatever its format.
import { counted, listed } from '../diagnostics/english';
import type { Place, Source } from '../diagnostics/place';
import type { Cell } from './cell';

export interface Row {
  /** A cell that is merged over several rows is the same object in each. */
  readonly cells: readonly Cell[];
  readonly place: Place;
  /** Tables within its cells, and what follows them there. */
  readonly inner?: readonly Part[];
}

export interface TablePart {
  readonly kind: 'table';
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  /** A sheet has no paragraphs, so its titles and prose are rows too. A CSV file is a sheet with no name. */
  readonly sheet?: Cell;
  /** Its first row names the attributes of a database's objects, and was never typed as a header. */
  readonly records?: boolean;
  /** It was saved with semicolons, as it is where the comma marks decimals. */
  readonly semicolons?: boolean;
}

export type Part =
  /** A `note` stands aside from the text, as a footnote does. */
  | { readonly kind: 'text' | 'note'; readonly cell: Cell }
  | { readonly kind: 'heading'; readonly level: number; readonly cell: Cell }
  | TablePart;

/** Something that its document marks as gone. It is left out, and counted. */
export interface Deletion {
  readonly kind:
    | 'deleted row'
    | 'deleted requirement'
    | 'tracked deletion'
    | 'struck-out passage'
    | 'hidden passage'
    | 'hidden sheet';
  readonly place: Place;
}

export interface Content {
  readonly parts: readonly Part[];
  readonly deleted: readonly Deletion[];
  /** The parts lie in a transcript, which has no text but theirs. */
  readonly transcribed?: boolean;
}

/** The user's names for columns that have no usual one. A single letter is a column's position. */
export interface ColumnNames {
  readonly idColumn?: string;
  /** Several are read as one sentence, in this order. */
  readonly textColumn?: readonly string[];
  readonly statusColumn?: string;
}

/** A source with what is known beyond its text. */
export interface Document extends Source {
  /** Present if the text is a transcript. */
  readonly content?: Content;
  readonly columns?: ColumnNames;
}

export function filledIn({ cells }: Row): Cell[] {
  return cells.filter(({ text }) => text !== '');
}

/** `2 deleted rows and 1 tracked deletion`, or '' for none. */
export function countDeletions(deleted: readonly Deletion[]): string {
  const kinds = [...Map.groupBy(deleted, ({ kind }) => kind)];
  return listed(
    kinds.map(([kind, own]) => counted(own.length, kind)),
    'and',
  );
}
