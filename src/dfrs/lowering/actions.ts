// Action frames as the model's actions.
import { refuse } from '../../diagnostics/diagnostic';
import { ONE } from '../../language/fraction';
import type { ActionFrame } from '../../language/frames';
import { soleOf } from '../../language/phrases';
import { constant } from '../conditions';
import { unspecified, type Action } from '../model';
import { countsFor } from './arithmetic';
import { countdownActions, countdownOf, refuseUncounted } from './countdowns';
import { enumerationOperand, valuesOf } from './guards';
import type { Scope } from './scope';
import { valueIn } from './signals';
import { writes } from './uses';

function checkUnread({ patient, place }: ActionFrame, scope: Scope): void {
  const entry = scope.names.entryOf(patient)!;
  const reader = entry.uses.find(
    (use) =>
      use.kind !== 'start' &&
      !(scope.names.subjectOf(use) === entry && writes(use) && /^(set|release|reset)$/.test(use.kind)),
  );
  if (!reader) return;
  refuse({
    code: 'not-readable',
    message: `The ${patient.text} is left unspecified, so nothing may read it.`,
    place,
    related: { message: 'It is read here.', place: reader.subject.place },
  });
}

function timerAction(frame: ActionFrame, signal: number, scope: Scope): Action {
  const { verb, patient, place } = frame;
  const value = frame.verb === 'set' ? soleOf(frame.value) : undefined;
  if (verb === 'reset' || (value && scope.names.amountOf(value)?.value.equals(0)))
    return { kind: 'assign', signal, value: constant(0) };
  if (value?.verb === 'start' || value?.verb === 'stop') refuseUncounted(patient);
  refuse({
    code: 'not-writable',
    message: `The ${patient.text} is a timer, which can only be reset.`,
    place,
    suggestion: `reset the ${patient.text}`,
  });
}

/** The first is on the signal that stands for the patient. Only a countdown has a second. */
export function lowerAction(frame: ActionFrame, scope: Scope): Action[] {
  const countdown = countdownOf(frame.patient, scope);
  return countdown ? countdownActions(frame, countdown) : [plainAction(frame, scope)];
}

function plainAction(frame: ActionFrame, scope: Scope): Action {
  const { patient, place } = frame;
  const index = scope.signalOf(patient);
  const signal = scope.signals[index];
  const { role, name, type, min, max } = signal;
  if (role === 'timer') return timerAction(frame, index, scope);
  if (role === 'input') {
    const related = { message: 'It is declared here.', place: scope.names.entryOf(patient)!.name.place };
    refuse({
      code: 'not-writable',
      message: `The ${name} is an input, which only the outside world can change.`,
      place,
      related,
    });
  }
  const assign = { kind: 'assign', signal: index } as const;
  switch (frame.verb) {
    case 'reset':
      return { ...assign, value: constant(signal.start) };
    case 'release':
      checkUnread(frame, scope);
      return { kind: 'release', signal: index, value: constant(unspecified(signal)) };
    case 'toggle':
      if (max - min !== 1)
        refuse({
          code: 'type',
          message: `Only a signal with two values can be toggled, and the ${name} has ${max - min + 1}.`,
          place,
        });
      return { ...assign, value: { terms: [{ signal: index, factor: -1 }], constant: min + max } };
    case 'set': {
      if (type.kind === 'number') return { ...assign, value: countsFor(patient, frame.value, ONE, false, scope) };
      const operand = enumerationOperand(patient, frame.value, scope);
      if ('value' in operand) return { ...assign, value: constant(valueIn(signal, valuesOf(signal), operand.value)) };
      return {
        ...assign,
        value: { terms: [{ signal: operand.source, factor: 1 }], constant: 0 },
        table: operand.table,
      };
    }
    default:
      if (type.kind !== 'number')
        refuse({
          code: 'type',
          message: `The ${name} is not a number, so nothing can be added to it or taken from it.`,
          place,
        });
      return {
        kind: 'add',
        signal: index,
        value: countsFor(patient, frame.value, frame.verb === 'increase' ? ONE : ONE.neg(), true, scope),
      };
  }
}
