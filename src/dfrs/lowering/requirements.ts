// A requirement as rules, read as its author plainly means it.
import { refuse } from '../../diagnostics/diagnostic';
import {
  mentions,
  wordsOf,
  type ActionFrame,
  type ConditionFrame,
  type FrameOf,
  type Guard,
  type Response,
} from '../../language/frames';
import { all, constant, eventsIn, not, signalsTestedNow } from '../conditions';
import type { Action, Condition, Rule } from '../model';
import { formatValue } from '../values';
import { lowerAction } from './actions';
import { lowerCondition } from './guards';
import { written, type Inference } from './inference';
import type { Scope } from './scope';
import { writes } from './uses';

export type UnstagedRule = Omit<Rule, 'stage' | 'yieldsTo'>;
type Requirement = FrameOf<'requirement'>;

/** One comparison, or several under `or`, each with `becomes`; nothing for any other condition. */
function asEvents(condition: ConditionFrame): ConditionFrame | undefined {
  if (mentions(condition, ['was', 'becomes', 'changes', 'lasted'])) return undefined;
  const { place, clause } = condition;
  if (clause) return { kind: 'becomes', operand: condition, place, clause: clause.replace(' is ', ' becomes ') };
  if (condition.kind !== 'or') return undefined;
  const operands = condition.operands.flatMap((operand) => asEvents(operand) ?? []);
  return operands.length === condition.operands.length ? { ...condition, operands } : undefined;
}

/** In `While A, when B`, B is the trigger even if it says `is`. */
function triggered({ id, guards }: Requirement, inferences: Inference[]): readonly Guard[] {
  const whens = guards.filter((guard) => guard.opener === 'when');
  const events =
    whens.length === 1 && guards.some((guard) => guard.opener === 'while') ? asEvents(whens[0].condition) : undefined;
  if (!events) return guards;
  const { place } = events;
  inferences.push({
    kind: 'reading',
    message: `${id} acts at the moment when ${wordsOf(events)}, not for as long as that is so.`,
    sentence: `when ${wordsOf(events)}`,
    place,
  });
  return guards.map((guard) => (guard === whens[0] ? { ...guard, condition: events } : guard));
}

function actsOnce({ verb }: ActionFrame): boolean {
  return verb === 'increase' || verb === 'decrease' || verb === 'toggle';
}

class RequirementLowering {
  private readonly stated: readonly Condition[];
  private readonly hasEvent: boolean;

  constructor(
    private readonly frame: Requirement,
    private readonly scope: Scope,
    private readonly inferences: Inference[],
  ) {
    const guards = triggered(frame, inferences);
    this.stated = guards.map((guard) => lowerCondition(guard.condition, scope));
    this.hasEvent = guards.some((guard) => mentions(guard.condition, ['becomes', 'changes']));
  }

  rules(): UnstagedRule[] {
    const { response, otherwise, place } = this.frame;
    const actions = this.actionsOf(response);
    const main = this.rule(this.stated, response, [...actions.values()]);
    const negated = [not(all(this.stated))];
    if (otherwise) {
      if (this.hasEvent || this.stated.length === 0) {
        const message = this.hasEvent
          ? '"otherwise" cannot follow an event: it would act at every tick on which the event does not come.'
          : '"otherwise" needs a condition before it.';
        refuse({
          code: 'otherwise',
          message,
          place,
          advice:
            'Write the other case as a requirement of its own, or make the condition a state with "While … is …".',
        });
      }
      return [main, this.rule(negated, otherwise, [...this.actionsOf(otherwise).values()], 'otherwise')];
    }
    const undone = this.impliedOtherwise(actions);
    return undone.length === 0
      ? [main]
      : [
          main,
          this.rule(
            negated,
            { actions: response.actions.filter((action) => !actsOnce(action)), provided: [] },
            undone,
            'otherwise',
          ),
        ];
  }

  private actionsOf({ actions: frames }: Response): Map<ActionFrame, Action> {
    const { scope } = this;
    const actions = new Map<ActionFrame, Action>();
    const targets = new Set<number>();
    for (const frame of frames) {
      const action = scope.diagnostics.attempt(() => lowerAction(frame, scope));
      if (!action) continue;
      if (targets.has(action.signal)) {
        scope.diagnostics.add({
          code: 'repeated',
          message: `This requirement writes the ${frame.patient.text} twice, but its actions all happen at once.`,
          place: frame.place,
        });
      }
      targets.add(action.signal);
      actions.set(frame, action);
    }
    return actions;
  }

  private rule(
    stated: readonly Condition[],
    { actions: frames, provided }: Response,
    actions: readonly Action[],
    branch?: string,
  ): UnstagedRule {
    const { scope, hasEvent } = this;
    const { id, member } = this.frame;
    const condition = all([...stated, ...provided.map((frame) => lowerCondition(frame, scope))]);
    const once = hasEvent ? undefined : frames.find(actsOnce);
    if (once) {
      const words = this.frame.guards
        .map((guard) => wordsOf(guard.condition, this.frame.guards.length > 1))
        .join(' and ');
      const message = `${id} acts once each time that its condition comes true, not at every tick while it is.`;
      this.inferences.push({
        kind: 'reading',
        message,
        sentence: words ? `When (${branch ? `not (${words})` : words}) occurs, …` : 'When … becomes …, …',
        place: once.place,
      });
    }
    const tested = hasEvent ? [] : signalsTestedNow(condition);
    const modes = actions
      .map((action) => action.signal)
      .filter((signal) => tested.includes(signal) && scope.signals[signal].type.kind === 'enumeration');
    const part = [member, branch].filter(Boolean).join(', ') || undefined;
    const trigger = hasEvent ? 'event' : once ? 'start' : 'level';
    return {
      id,
      part,
      otherwise: branch !== undefined,
      component: frames[0].agent,
      condition,
      actions,
      trigger,
      events: eventsIn(condition),
      modes,
    };
  }

  /** `While C, turn on X` turns X off again, if it has two values and nothing else writes it. */
  private impliedOtherwise(actions: ReadonlyMap<ActionFrame, Action>): Action[] {
    const { scope, frame } = this;
    const openers = frame.guards.map((guard) => guard.opener);
    if (!openers.some((opener) => opener !== 'when' && opener !== 'if')) return [];
    return [...actions].flatMap(([{ verb, patient, place }, action]) => {
      const signal = scope.signals[action.signal];
      const rival = scope.names.entryOf(patient)!.own.find((use) => writes(use) && use.frame !== frame);
      // A condition that the action itself makes false would turn the signal on and off for ever.
      const circular = signalsTestedNow(all(this.stated)).includes(action.signal);
      if (
        this.hasEvent ||
        rival ||
        circular ||
        verb !== 'set' ||
        action.value.terms.length > 0 ||
        signal.max - signal.min !== 1
      ) {
        if (!openers.includes('exactly when')) return [];
        const message = `"exactly when" needs a condition with no event, and a signal with two values that it does not test and that nothing else writes.`;
        refuse({
          code: 'otherwise',
          message,
          place,
          related: rival && { message: 'It is also written here.', place: rival.subject.place },
          advice: 'Write "While …; otherwise it shall …".',
        });
      }
      const other = signal.min + signal.max - action.value.constant;
      const setting = `set the ${written(signal.name)} to ${written(formatValue(signal, other))}`;
      this.inferences.push({
        kind: 'reading',
        message: `${frame.id} also acts when its condition is false, since nothing else writes the ${signal.name}.`,
        sentence: `…; otherwise it shall ${setting}.`,
        place,
      });
      return [{ ...action, value: constant(other) }];
    });
  }
}

/** `The system shall be reliable` has the shape of `The lamp shall be on`. */
function checkAttribute({ attribute, response }: Requirement, scope: Scope): void {
  for (const { patient, place } of attribute ? response.actions : []) {
    const entry = scope.names.entryOf(patient);
    if (!entry || entry.declaration || entry.uses.length > 1) continue;
    refuse({
      code: 'unknown-name',
      message: `This sentence has no condition, and nothing else says that the ${patient.text} is a signal.`,
      place,
      advice: 'If it states a quality that vectors cannot test, begin it with "Note:".',
      suggestion: `The ${patient.text} is an output.`,
    });
  }
}

export function lowerRequirement(frame: Requirement, scope: Scope, inferences: Inference[]): UnstagedRule[] {
  checkAttribute(frame, scope);
  return new RequirementLowering(frame, scope, inferences).rules();
}
