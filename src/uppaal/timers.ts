// A timer as an automaton with a clock. In each tick it tells the rules between which thresholds the clock is.
import { ascending } from '../collections/ascending';
import type { Wait } from '../dfrs/model';
import type { Automaton, Transition } from './automata';

export interface TimerCode {
  readonly name: string;
  /** Its index in the arrays of channels. */
  readonly turn: number;
  readonly clock: string;
  /** The variable that the rules read and reset: the greatest threshold that the clock has reached. */
  readonly reading: string;
  readonly thresholds: readonly number[];
  /** The condition on the tick before under which it advances. */
  readonly runs?: string;
  /** For a timed write: the flag that is set while it waits, and the system's choice with its values. */
  readonly wait?: Pick<Wait, 'latest'> & {
    readonly open: string;
    readonly choice?: { readonly select: string; readonly assignment: string };
  };
}

function all(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' && ');
}

/** A write that waits does so in a location whose invariant is its deadline. */
export function timerAutomaton({ name, turn, clock, reading, thresholds, runs, wait }: TimerCode): Automaton {
  const starts = ascending([1, ...thresholds.filter((threshold) => threshold > 1)]);
  const [idle, running] = wait ? ['Idle', 'Waiting'] : ['Running', 'Running'];
  const sample = (from: string, guard: string, value: number): Transition => ({
    from,
    to: from,
    select: wait?.choice?.select,
    guard,
    synchronisation: `sample[${turn}]?`,
    assignment: [`${reading} = ${value}`, wait?.choice?.assignment].filter(Boolean).join(', '),
  });
  const follow = (from: string, to: string, guard: string, resets: boolean): Transition => ({
    from,
    to,
    guard,
    synchronisation: `follow[${turn}]?`,
    assignment: resets ? `${clock} = 0` : undefined,
  });
  const counting = starts.map((start, at) =>
    sample(
      running,
      all(!wait && runs, `${clock} >= ${start}`, at + 1 < starts.length && `${clock} < ${starts[at + 1]}`),
      start,
    ),
  );
  const transitions = [
    ...counting,
    ...(runs ? [sample(idle, wait ? '' : `!${runs}`, 0)] : []),
    follow(running, running, all(wait?.open, `${reading} == 0`), true),
    follow(running, running, all(wait?.open, `${reading} > 0`), false),
  ];
  if (!wait) return { name, locations: [{ name: running }], transitions };
  return {
    name,
    locations: [{ name: idle }, { name: running, invariant: `${clock} <= ${wait.latest}` }],
    transitions: [
      ...transitions,
      follow(idle, running, wait.open, true),
      ...[idle, running].map((from) => follow(from, idle, `!${wait.open}`, true)),
    ],
  };
}
