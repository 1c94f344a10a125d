// What can still be said of a signal whose timings are too many to follow: once the rounds have ended, it has the value
// of any rule that surely holds and would otherwise still fire.
import { ascending } from '../../collections/ascending';
import { interval, signalsTestedNow } from '../conditions';
import { unspecified, type Condition, type Dfrs } from '../model';
import { valuesAt, type Cell } from './cells';

/** Whether a condition has a truth for all values that its signals may have. */
function surely(
  condition: Condition,
  truth: boolean,
  valuesOf: (signal: number) => readonly number[] | undefined,
): boolean {
  switch (condition.kind) {
    case 'comparison': {
      let [least, greatest] = [0, 0];
      for (const { signal, factor } of condition.terms) {
        const products = valuesOf(signal)?.map((value) => value * factor) ?? [-Infinity, Infinity];
        [least, greatest] = [least + Math.min(...products), greatest + Math.max(...products)];
      }
      const [low, high] = interval(condition);
      return truth === (condition.relation !== '!=')
        ? least >= low && greatest <= high
        : greatest < low || least > high;
    }
    case 'not':
      return surely(condition.operand, !truth, valuesOf);
    case 'was':
    case 'event':
      return false;
    default: {
      const holds = (operand: Condition): boolean => surely(operand, truth, valuesOf);
      return truth === (condition.kind === 'and') ? condition.operands.every(holds) : condition.operands.some(holds);
    }
  }
}

/** From tick `from` on. `cellsOf` gives the cells of another signal, if they are known. */
export function inferredCells(
  { rules, signals }: Dfrs,
  signal: number,
  from: number,
  cellsOf: (source: number) => readonly Cell[] | undefined,
): Cell[] {
  const setters = rules.flatMap(({ trigger, yieldsTo, modes, condition, actions }) => {
    const action = actions.find((own) => own.signal === signal);
    const plain = trigger === 'level' && yieldsTo.length + modes.length === 0;
    return plain && action?.kind === 'assign' && action.value.terms.length === 0
      ? [{ condition, value: action.value.constant }]
      : [];
  });
  const sources = new Map(
    setters.flatMap(({ condition }) => signalsTestedNow(condition)).map((source) => [source, cellsOf(source)]),
  );
  const ticks = [...sources.values()].flatMap((cells) => cells ?? []).flatMap(({ tick }) => (tick > from ? tick : []));
  return ascending([from, ...ticks]).map((tick) => {
    const valuesOf = (source: number): readonly number[] | undefined => {
      const cells = sources.get(source);
      const values = cells && valuesAt(cells, tick);
      return values?.[0] === unspecified(signals[source]) ? undefined : values;
    };
    const sure = setters.find(({ condition }) => surely(condition, true, valuesOf));
    return { tick, values: [sure?.value ?? unspecified(signals[signal])] };
  });
}
