import { comparisonsIn, conditionsOf, extent, timersIn } from './conditions';
import type { Condition, Dfrs } from './model';

/**
 * By timer: a reading beyond every threshold, and one step more, at which it can stop counting. A timer that is compared
 * with another has none, and gets what `rivalled` makes of the reading that its other terms ask for. `extra` are further
 * conditions that must come out right, such as the triggers of goals.
 */
export function timerCeilings(
  dfrs: Dfrs,
  rivalled: (reading: number) => number,
  extra: readonly Condition[] = [],
): number[] {
  const ceilings = dfrs.signals.map(() => 1);
  for (const comparison of [...conditionsOf(dfrs), ...extra].flatMap((condition) => comparisonsIn(condition, dfrs))) {
    const { terms, bound } = comparison;
    const timers = timersIn(comparison, dfrs);
    const [least, greatest] = extent(
      terms.filter((term) => !timers.includes(term.signal)),
      dfrs.signals,
    );
    for (const { signal, factor } of terms.filter((term) => timers.includes(term.signal))) {
      const beyond =
        Math.ceil((Math.max(Math.abs(bound - least), Math.abs(bound - greatest)) + 1) / Math.abs(factor)) + 1;
      ceilings[signal] = Math.max(ceilings[signal], timers.length > 1 ? rivalled(beyond) : beyond);
    }
  }
  return ceilings;
}
