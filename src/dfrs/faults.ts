// A fault in the document's words.
import { listed } from '../diagnostics/english';
import { describeRange } from './lowering/signals';
import type { Dfrs } from './model';
import { nameOf } from './print';
import type { Fault } from './step';
import { formatTime } from './values';

export interface FaultReport {
  readonly kind: Fault['kind'];
  readonly requirements: readonly string[];
  readonly message: string;
  /** What might settle it. */
  readonly advice: string;
}

/** With `raced`, it takes a system that answers before some deadline. */
export function reportFault(dfrs: Dfrs, fault: Fault, tick: number, raced = false): FaultReport {
  const involved = fault.rules.map((rule) => dfrs.rules[rule]);
  const stated = involved.filter((rule) => rule.serves !== 'inner');
  const rules = stated.length > 0 ? stated : involved;
  const requirements = [...new Set(rules.map((rule) => rule.id))];
  const names = [...new Set(rules.map(nameOf))];
  const who = listed(names, 'and');
  const when = `at ${formatTime(dfrs, tick)} s${raced ? ', if the system answers early in a window' : ''}`;
  const { kind } = fault;
  if (kind === 'loop') {
    return {
      kind,
      requirements,
      message: `${who} ${names.length > 1 ? 'set each other' : 'sets itself'} off for ever ${when}.`,
      advice: 'Make one of them act on an event, with "becomes".',
    };
  }
  const signal = dfrs.signals[fault.signal];
  if (kind === 'range') {
    const range = signal.type.kind === 'number' ? describeRange(signal).replace(/ in steps of .*/, '') : 'of values';
    return {
      kind,
      requirements,
      message: `${who} would take the ${signal.name} out of its range ${range} ${when}.`,
      advice: 'Add a condition that stops it at the limit, or declare a wider range.',
    };
  }
  const advice =
    requirements.length > 1
      ? `Say which wins, as in "${requirements[1]} overrides ${requirements[0]}.", or make their conditions exclude each other.`
      : 'Make the conditions exclude each other.';
  return { kind, requirements, message: `${who} give the ${signal.name} different values ${when}.`, advice };
}
