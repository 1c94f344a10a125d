import type { Dfrs } from '../dfrs/model';
import { formatTime, formatValue } from '../dfrs/values';
import { changesIn, headerOf, type Vector } from '../dfrs/vector';
import { cell, csv } from './csv';

/** A vector as CSV. */
export function printVector(dfrs: Dfrs, { columns, rows }: Vector): string {
  const signals = columns.map((signal) => dfrs.signals[signal]);
  const header = csv([headerOf(dfrs, columns)]);
  // Few cells change from row to row, so each is formatted only when it does.
  const cells: string[] = [];
  const lines = rows.map((row, index) => {
    const { tick, values, permitted, fired } = row;
    for (const at of changesIn(row, rows[index - 1]))
      cells[at + 1] = cell((permitted?.get(at) ?? [values[at]]).map((own) => formatValue(signals[at], own)).join('|'));
    cells[0] = formatTime(dfrs, tick);
    cells[values.length + 1] = cell(fired.join(' ') || 'no req.');
    return `${cells.join()}\n`;
  });
  return header + lines.join('');
}
