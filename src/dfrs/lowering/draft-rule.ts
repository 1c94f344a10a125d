// A rule while its requirement is being lowered.
import { eventsIn, constant } from '../conditions';
import type { Action, Condition, Rule } from '../model';

export interface DraftRule extends Omit<Rule, 'stage' | 'yieldsTo'> {
  /** The rules of the same construct that override it. */
  readonly losesTo?: DraftRule[];
}

/** Whose rule it is. */
export type Owner = Pick<Rule, 'id' | 'part' | 'otherwise' | 'component'>;

export function setTo(signal: number, value: number): Action {
  return { kind: 'assign', signal, value: constant(value) };
}

/** It acts whenever it holds, and uses up no event. */
export function levelRule(
  owner: Owner,
  condition: Condition,
  actions: readonly Action[],
  more: Partial<DraftRule>,
): DraftRule {
  return { ...owner, condition, actions, trigger: 'level', events: [], modes: [], ...more };
}

export function eventRule(
  owner: Owner,
  condition: Condition,
  actions: readonly Action[],
  more: Partial<DraftRule>,
): DraftRule {
  return levelRule(owner, condition, actions, { trigger: 'event', events: eventsIn(condition), ...more });
}
