// A countdown is a flag that says whether it was started, and a timer that runs while it was.
import { refuse } from '../../diagnostics/diagnostic';
import type { ActionFrame, ComparisonFrame, Phrase } from '../../language/frames';
import { soleOf } from '../../language/phrases';
import { all, compare, not, was } from '../conditions';
import type { Action, Condition } from '../model';
import { setTo } from './draft-rule';
import type { Scope } from './scope';

export interface Countdown {
  readonly name: string;
  readonly started: number;
  readonly timer: number;
  readonly ticks: number;
}

/** Nothing for a phrase that names no countdown. */
export function countdownOf(phrase: Phrase | undefined, scope: Scope): Countdown | undefined {
  const length = phrase && scope.names.entryOf(phrase)?.declaration?.length;
  if (!length) return undefined;
  const timer = scope.signalOf(phrase);
  return scope.once(`countdown ${timer}`, () => {
    const ticks = scope.ticksOf(length, 1);
    const { name } = scope.signals[timer];
    // It has the timer's name, which a conflict between a start and a stop is reported under.
    const started = scope.variable(name, ['stopped', 'started']);
    scope.signals[timer] = { ...scope.signals[timer], runsWhile: compare(started, '=', 1) };
    return { name, started, timer, ticks };
  });
}

export function refuseUncounted({ text, place }: Phrase): never {
  refuse({
    code: 'declaration',
    message: `Only a countdown starts, stops and expires, and nothing says how long the ${text} runs.`,
    place,
    suggestion: `The ${text} is a timer of 10 seconds.`,
  });
}

export function countdownActions(frame: ActionFrame, { name, started, timer }: Countdown): Action[] {
  const word = frame.verb === 'set' ? soleOf(frame.value)?.key : frame.verb === 'reset' && frame.anew ? 'started' : '';
  if (word === 'started' || word === 'running') return [setTo(started, 1), setTo(timer, 0)];
  if (word === 'stopped') return [setTo(started, 0)];
  const readings = [`restart the ${name}`, `stop the ${name}`];
  if (frame.verb === 'reset')
    refuse({
      code: 'ambiguous',
      message: 'A countdown that is reset could run again, or rest.',
      place: frame.place,
      readings,
    });
  refuse({
    code: 'not-writable',
    message: `The ${name} is a countdown, which can only be started and stopped.`,
    place: frame.place,
  });
}

export function countdownTest(frame: ComparisonFrame, { name, started, timer, ticks }: Countdown): Condition {
  const on = compare(started, '=', 1);
  const word = frame.relation === '=' ? soleOf(frame.value)?.key : undefined;
  if (!word || !/^(running|started|active|stopped|expired)$/.test(word)) {
    refuse({
      code: 'type',
      message: `The ${name} is a countdown, which is running, stopped or expired.`,
      place: frame.place,
      advice: 'To compare a timer with a duration, declare it with no length, and reset it.',
    });
  }
  const state = all([on, word === 'expired' ? compare(timer, '>=', ticks) : compare(timer, '<=', ticks - 1)]);
  const negated = frame.negated !== (word === 'stopped');
  const edge = (over: boolean, words: string): NonNullable<Condition['edges']>[number] => ({
    truth: (over === (word === 'expired')) !== negated,
    condition: all([on, compare(timer, '=', ticks - Number(!over))]),
    words,
  });
  const edges = [edge(false, 'one tick before it expires'), edge(true, 'as it expires')];
  return { ...(negated ? not(state) : state), edges };
}

/** The edges of `expires`, which the general ones for an event would seek in vain. */
export function withExpiryEdges(event: Condition, { started, timer, ticks }: Countdown): Condition {
  const reading = (value: number): Condition => all([compare(started, '=', 1), compare(timer, '=', value)]);
  const edges = [
    { truth: false, condition: reading(ticks - 1), words: 'one tick before its time is up' },
    { truth: false, condition: all([reading(ticks + 1), was(reading(ticks))]), words: 'since it has expired already' },
  ];
  return { ...event, edges };
}
