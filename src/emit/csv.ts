import { stringify } from 'csv-stringify/sync';

/** One cell. Text that a spreadsheet would take for a formula stays text, and a negative number stays a number. */
export function cell(text: string): string {
  if (/^(-?\d[\d.]*|\w[\w .:]*|\*|)$/.test(text)) return text;
  return stringify([[text]], { escape_formulas: true, eof: false });
}

export function csv(rows: readonly (readonly string[])[]): string {
  return rows.map((row) => `${row.map(cell).join()}\n`).join('');
}
