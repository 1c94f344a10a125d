// What a search is asked for.
import type { Condition, Dfrs, Rule } from '../dfrs/model';
import type { Stimulus } from '../dfrs/run';

/**
 * The model with one rule changed, from a tick of the search's choosing on. `index` is the rule that it replaces, or
 * the number of rules for an added one. An added rule overrides every rule that it does not yield to.
 */
export interface Variant {
  readonly index: number;
  readonly rule: Rule;
}

/**
 * With a variant: a run on which it differs from the model at an output, or has a fault where the model has none.
 * Without: a run on which the rule fires.
 */
export interface Target {
  readonly rule: number;
  /** Must be true in some round, or the target is not met. */
  readonly trigger: Condition;
  readonly variant?: Variant;
}

/** The tick at which a target was met, and the output that shows it, if one does. */
export interface Sighting {
  readonly tick: number;
  readonly output?: number;
}

/** Stimuli that meet a target, the last of them at the sighting. */
export interface Plan {
  readonly stimuli: readonly Stimulus[];
  readonly sighting: Sighting;
}

export function applyVariant(dfrs: Dfrs, { index, rule: changed }: Variant): Dfrs {
  if (index < dfrs.rules.length) return { ...dfrs, rules: dfrs.rules.with(index, changed) };
  const loses = (rule: Rule, at: number): boolean =>
    !changed.yieldsTo.includes(at) &&
    rule.actions.some(({ signal }) => changed.actions.some((action) => action.signal === signal));
  const rules = dfrs.rules.map((rule, at) =>
    loses(rule, at) ? { ...rule, yieldsTo: [...rule.yieldsTo, index] } : rule,
  );
  return { ...dfrs, rules: [...rules, changed] };
}
