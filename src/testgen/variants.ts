// The ways in which a goal changes a rule.
import { all, FALSE, not, operandsOf } from '../dfrs/conditions';
import type { Condition, Dfrs } from '../dfrs/model';
import type { Change } from '../search/target';

/** The rule does not act where the trigger is true. */
export function suppressed(dfrs: Dfrs, index: number, trigger: Condition): Change[] {
  const rule = dfrs.rules[index];
  const condition = trigger === rule.condition ? FALSE : all([rule.condition, not(trigger)]);
  return [{ index, rule: { ...rule, condition } }];
}

/**
 * The rule also acts where the trigger is true. One that builds on what it writes, or begins a wait, does so once, or it
 * would never stop. `followers` are the rules that end its waits, and must still be able to.
 */
export function forced(dfrs: Dfrs, index: number, trigger: Condition, followers: readonly number[] = []): Change {
  const rule = dfrs.rules[index];
  const relative = operandsOf(rule).some((operand) => rule.actions.some((action) => action.signal === operand));
  const begins = !rule.wait && rule.actions.some(({ signal }) => dfrs.signals[signal].inner);
  const once = (relative || begins) && rule.stage === dfrs.lastStage;
  const yieldsTo = followers.length > 0 ? [...new Set([...rule.yieldsTo, ...followers])] : rule.yieldsTo;
  // The event that marks a state's first tick stays true while the state is false. Used up, it would start the rule anew each tick.
  const parts = 'operands' in rule.condition ? rule.condition.operands : [];
  const marks = parts.flatMap((part) => (part.kind === 'event' && !part.clause ? part.event : []));
  const events = rule.events.filter((event) => !marks.includes(event));
  return {
    index,
    rule: { ...rule, condition: trigger, trigger: once ? 'start' : 'level', events, yieldsTo, defers: undefined },
  };
}
