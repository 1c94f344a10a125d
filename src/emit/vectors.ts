import type { Dfrs } from '../dfrs/model';
import { formatTime, formatValue } from '../dfrs/values';
import { headerOf, type Vector } from '../dfrs/vector';
import { cell, csv } from './csv';

/** A vector as CSV. */
export function printVector(dfrs: Dfrs, { columns, rows }: Vector): string {
  const signals = columns.map((signal) => dfrs.signals[signal]);
  const header = csv([headerOf(dfrs, columns)]);
  // Few cells change from row to row, so each is formatted only when it does.
  const cells: string[] = [];
  const lines = rows.map(({ tick, values, fired }, index) => {
    values.forEach((value, at) => {
      if (value !== rows[index - 1]?.values[at]) cells[at + 1] = cell(formatValue(signals[at], value));
    });
    cells[0] = formatTime(dfrs, tick);
    cells[values.length + 1] = cell(fired.join(' ') || 'no req.');
    return `${cells.join()}\n`;
  });
  return header + lines.join('');
}
