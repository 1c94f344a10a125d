// An action with its time phrases, in ticks.
import { refuse } from '../../diagnostics/diagnostic';
import type { ActionFrame, Onset } from '../../language/frames';
import { constant } from '../conditions';
import type { Action, Signal } from '../model';
import { lowerAction } from './actions';
import type { Deed } from './branch';
import { countdownOf } from './countdowns';
import { lowerCondition } from './guards';
import type { Scope } from './scope';

/** Of an action that gives a signal with two values a constant. */
export function otherValue(action: Action, { min, max }: Signal): Action {
  return { ...action, value: constant(min + max - action.value.constant) };
}

/** Nothing for a delay of 0. */
function onsetOf({ phrase, duration, earliest: from }: Onset, onEvent: boolean, scope: Scope): Deed['onset'] {
  const { place } = duration;
  if (phrase === 'every' && onEvent) {
    refuse({
      code: 'syntax',
      message: '"every" repeats an action while a condition holds, but an event holds for one tick only.',
      place,
      advice: 'Make the condition a state, with "While … is …".',
    });
  }
  const latest = scope.ticksOf(duration, Number(phrase === 'every'));
  const earliest = phrase !== 'within' ? latest : from ? scope.ticksOf(from) : 0;
  if (earliest > latest) {
    const suggestion = `between ${duration.text} and ${from!.text}`;
    refuse({ code: 'syntax', message: 'This window ends before it begins.', place, suggestion });
  }
  return latest > 0 ? { phrase, earliest, latest } : undefined;
}

export function lowerDeed(frame: ActionFrame, onEvent: boolean, scope: Scope): Deed {
  const { ending, place, patient } = frame;
  const actions = lowerAction(frame, scope);
  const counts = countdownOf(patient, scope) !== undefined;
  const deed = { actions, counts, onset: frame.onset && onsetOf(frame.onset, onEvent, scope) };
  if (!ending) return deed;
  const [action] = actions;
  const signal = scope.signals[action.signal];
  if (counts || action.kind !== 'assign' || action.value.terms.length > 0 || signal.max - signal.min !== 1) {
    refuse({
      code: 'type',
      message: `"${ending.phrase}" sets one value of a signal that has two, and later the other. It is not clear what the ${patient.text} would go back to.`,
      place,
      advice: `Set that value in a requirement of its own${ending.phrase === 'for' ? ', with "after"' : ''}.`,
    });
  }
  const undo = otherValue(action, signal);
  return ending.phrase === 'for'
    ? { ...deed, ending: { phrase: 'for', undo, ticks: scope.ticksOf(ending.duration, 1) } }
    : { ...deed, ending: { phrase: 'until', undo, condition: lowerCondition(ending.condition, scope) } };
}
