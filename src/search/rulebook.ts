// The rules that one system obeys: the model's, or those of a variant.
import type { Dispatch } from './dispatch';
import type { CompiledRule, Program, VariedUnit } from './program';
import type { Variant } from './target';

export class Rulebook {
  /** By index. */
  readonly rules: CompiledRule[];
  /** By unit. */
  readonly dispatches: Dispatch<CompiledRule>[];
  varied: readonly VariedUnit[] = [];

  /** `prevails` says whether a rule holds in the round under way, or has latched in this tick. */
  constructor(
    private readonly program: Program,
    private readonly prevails: (rule: CompiledRule) => boolean,
  ) {
    this.rules = [...program.rules];
    this.dispatches = program.units.map((unit) => unit.rules);
  }

  vary(variant: Variant | undefined): void {
    const { program, rules, dispatches } = this;
    for (const [unit, , changed] of this.varied) {
      dispatches[unit.id] = unit.rules;
      for (const { index } of changed) if (index < program.rules.length) rules[index] = program.rules[index];
    }
    if (rules.length > program.rules.length) rules.pop();
    this.varied = variant ? program.unitsOf(variant) : [];
    for (const [unit, own, changed] of this.varied) {
      dispatches[unit.id] = own;
      for (const rule of changed) rules[rule.index] = rule;
    }
  }

  isOverridden({ yieldsTo }: CompiledRule, signal: number): boolean {
    for (const index of yieldsTo) {
      const winner = this.rules[index];
      if (this.prevails(winner)) for (const action of winner.claims) if (action.signal === signal) return true;
    }
    return false;
  }
}
