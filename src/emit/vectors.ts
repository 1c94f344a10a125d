import type { Dfrs } from '../dfrs/model';
import { formatTime, formatValue } from '../dfrs/values';
import { cellDiffers, headerOf, type Vector } from '../dfrs/vector';
import { cell, csv } from './csv';

/** A vector as CSV. */
export function printVector(dfrs: Dfrs, { columns, rows }: Vector): string {
  const signals = columns.map((signal) => dfrs.signals[signal]);
  const header = csv([headerOf(dfrs, columns)]);
  // Few cells change from row to row, so each is formatted only when it does.
  const cells: string[] = [];
  const lines = rows.map((row, index) => {
    const { tick, values, permitted, fired } = row;
    values.forEach((value, at) => {
      if (index > 0 && !cellDiffers(row, rows[index - 1], at)) return;
      cells[at + 1] = cell((permitted?.get(at) ?? [value]).map((own) => formatValue(signals[at], own)).join('|'));
    });
    cells[0] = formatTime(dfrs, tick);
    cells[values.length + 1] = cell(fired.join(' ') || 'no req.');
    return `${cells.join()}\n`;
  });
  return header + lines.join('');
}
