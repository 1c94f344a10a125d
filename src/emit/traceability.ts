import { formatTime } from '../dfrs/values';
import type { Suite } from '../testgen/suite';
import { csv } from './csv';

/** One row for each requirement and test that exercises it. A requirement with no test has a row that says so. */
export function printTraceability({ specification: { dfrs }, tests }: Suite): string {
  const rows = new Map(dfrs.requirements.map(({ id }): [string, string[][]] => [id, []]));
  for (const test of tests) {
    const entries = new Map<string, { firstFires?: number; shown: string[] }>();
    const entryOf = (id: string): { firstFires?: number; shown: string[] } =>
      entries.getOrInsertComputed(id, () => ({ shown: [] }));
    for (const { tick, fired, shown } of test.rows) {
      for (const id of fired) entryOf(id).firstFires ??= tick;
      for (const { requirement, text } of shown)
        entryOf(requirement).shown.push(`At ${formatTime(dfrs, tick)} s ${text}.`);
    }
    for (const [id, { firstFires, shown }] of entries) {
      rows.get(id)!.push([id, test.id, firstFires === undefined ? '' : formatTime(dfrs, firstFires), shown.join(' ')]);
    }
  }
  return csv([
    ['Requirement', 'Test', 'First fires at', 'Shows'],
    ...[...rows].flatMap(([id, own]) => (own.length > 0 ? own : [[id, '', '', 'No test exercises it.']])),
  ]);
}
