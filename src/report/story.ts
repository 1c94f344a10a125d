// A finding's run and places, as both the terminal and the report tell them.
import { listed } from '../diagnostics/english';
import { positionOf, type Place } from '../diagnostics/place';
import { unspecified, type Dfrs } from '../dfrs/model';
import { describeValue, formatTime } from '../dfrs/values';
import { cellDiffers, type Vector } from '../dfrs/vector';
import type { ScenarioStep } from '../testgen/scenarios/suite';

/** One line for each row in which something happens, and for the last. */
export function storyOf(dfrs: Dfrs, { columns, rows }: Vector): string[] {
  return rows.flatMap((row, index) => {
    const [inputs, outputs] = ['input', 'output'].map((role) =>
      columns.flatMap((column, at) => {
        const signal = dfrs.signals[column];
        const changed = index > 0 ? cellDiffers(row, rows[index - 1], at) : row.values[at] !== signal.start;
        if (signal.role !== role || !changed || row.values[at] === unspecified(signal)) return [];
        const values = (row.permitted?.get(at) ?? [row.values[at]]).map((value) => describeValue(signal, value));
        return `the ${signal.name} ${values.length > 1 ? 'may be' : 'becomes'} ${listed(values, 'or')}`;
      }),
    );
    const acts = row.fired.length > 0 ? `${listed(row.fired, 'and')} ${row.fired.length > 1 ? 'act' : 'acts'}` : '';
    const effect = [acts, listed(outputs, 'and')].filter(Boolean).join(': ');
    const told = [listed(inputs, 'and'), effect]
      .filter(Boolean)
      .join('. ')
      .replace(/(?<=\. )t/, 'T');
    if (!told && index < rows.length - 1) return [];
    return `At ${formatTime(dfrs, row.tick)} s ${told || (index === 0 ? 'all is as it starts' : 'the inputs are still the same')}.`;
  });
}

export function storyOfSteps(steps: readonly ScenarioStep[]): string[] {
  return steps.map(({ id, action, response }) => `${id}: ${action} → ${response}`);
}

/** Those that begin on one line together, from left to right. */
export function byLine(places: readonly Place[]): Place[][] {
  const lines = Map.groupBy(places, ({ source, start }) => `${source.name} ${positionOf(source, start).line}`);
  return [...lines.values()].map((own) => own.sort((a, b) => a.start - b.start));
}
