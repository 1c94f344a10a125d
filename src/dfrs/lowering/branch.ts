// One case of a requirement with its conditions and actions lowered, but not yet its time phrases.
import type { Action, Condition, Rule } from '../model';
import type { Owner } from './draft-rule';

/** What one action of a sentence does. Durations are in ticks. */
export interface Deed {
  /** The first is on the signal that it is about. */
  readonly actions: readonly Action[];
  readonly onset?: {
    readonly phrase: 'after' | 'within' | 'every';
    readonly earliest: number;
    readonly latest: number;
  };
  /** `undo` sets the other value. */
  readonly ending?: { readonly undo: Action } & (
    { readonly phrase: 'for'; readonly ticks: number } | { readonly phrase: 'until'; readonly condition: Condition }
  );
  /** It starts or stops a countdown. */
  readonly counts?: boolean;
}

export interface Branch extends Pick<Rule, 'condition' | 'trigger' | 'modes'> {
  readonly owner: Owner;
  readonly deeds: readonly Deed[];
  /** On an `otherwise`: the case that it follows. */
  readonly opposite?: Branch;
}

export function targetOf({ actions }: Deed): number {
  return actions[0].signal;
}

/** It has a write that a later start drops. */
export function waits({ onset, ending }: Deed): boolean {
  return ending !== undefined || (onset !== undefined && onset.phrase !== 'every');
}
