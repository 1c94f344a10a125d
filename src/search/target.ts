// What a search is asked for.
import { claims, type Condition, type Dfrs, type Rule } from '../dfrs/model';
import type { Stimulus } from '../dfrs/run';

/** A rule in the place of, or beside, the model's rule at `index`. It writes the same signals. */
export interface Change {
  readonly index: number;
  readonly rule: Rule;
}

/** The model with a change or two, from a tick of the search's choosing on. */
export interface Variant {
  readonly replaced?: readonly Change[];
  /** It comes after the model's rules, and overrides every rule that it does not yield to. */
  readonly added?: Change;
}

export function changesOf(variant: Variant | undefined): Change[] {
  return [...(variant?.replaced ?? []), ...(variant?.added ? [variant.added] : [])];
}

/** The rules that a target is about. */
export function rulesOf({ rule, variant }: Target): number[] {
  return [...new Set([rule, ...changesOf(variant).map((change) => change.index)])];
}

/** In the model, the target's rule does not act where its trigger is true. */
export function refrains({ rule, variant }: Target): boolean {
  return variant?.added?.index === rule;
}

/**
 * With a variant: a run on which it differs from the model at an output, or has a fault where the model has none.
 * Without: a run on which the rule fires.
 */
export interface Target {
  readonly rule: number;
  /** Must be true in some round, or the target is not met. */
  readonly trigger: Condition;
  /** Where the planner should look, if that is narrower than the trigger. */
  readonly hint?: Condition;
  readonly variant?: Variant;
  /** The variant runs from tick 0, and only an output can show it: a fault of its own ends the run unmet. */
  readonly isMutant?: boolean;
  /** The variant answers in each window as early as it may. Otherwise it waits as long as it may. */
  readonly hasty?: boolean;
}

/** The tick at which a target was met, and the output that shows it, if one does. */
export interface Sighting {
  readonly tick: number;
  readonly output?: number;
  /** The variant's value of that output. */
  readonly value?: number;
}

/** Stimuli that meet a target, the last of them at the sighting. */
export interface Plan {
  readonly stimuli: readonly Stimulus[];
  readonly sighting: Sighting;
}

/** The rule at `index`, once a rule has been added at `last`. */
export function yieldingTo(added: Rule, rule: Rule, index: number, last: number): Rule {
  const loses = !added.yieldsTo.includes(index) && rule.actions.some(({ signal }) => claims(added, signal));
  return loses ? { ...rule, yieldsTo: [...rule.yieldsTo, last] } : rule;
}

export function applyVariant(dfrs: Dfrs, { replaced, added }: Variant): Dfrs {
  const rules = (replaced ?? []).reduce((own, { index, rule }) => own.with(index, rule), dfrs.rules);
  if (!added) return { ...dfrs, rules };
  const yielding = rules.map((rule, at) => yieldingTo(added.rule, rule, at, rules.length));
  return { ...dfrs, rules: [...yielding, added.rule] };
}
