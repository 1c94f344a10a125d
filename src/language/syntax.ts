// What grammar/requirements.ne builds: a sentence's structure, with its names still as tokens.
import type { Role } from './frames';
import type { Token } from './tokens';

export type Words = readonly Token[];

export interface TermSyntax {
  readonly phrase: Words;
  readonly negative?: boolean;
  /** The minus in front of a first term. */
  readonly sign?: Token;
  readonly factor?: Token;
}

export type SumSyntax = readonly TermSyntax[];

export interface Joint {
  /** Absent for a bare comma. */
  readonly word?: 'and' | 'or' | 'nor';
  readonly comma: boolean;
  readonly place: Token;
}

export type Tense = 'is' | 'was' | 'becomes' | 'has been' | 'changes';
export type RelationSyntax = '=' | '!=' | '<' | '<=' | '>' | '>=' | 'between';

/** One entry in the flat list of a condition. */
export interface Item {
  /** What joins it to the item before. */
  readonly joint?: Joint;
  /** `either`, `neither` or `both`. */
  readonly pairing?: Token;
  readonly bracket?: readonly Item[];
  readonly subject?: SumSyntax;
  readonly tense?: Tense;
  readonly negated?: boolean;
  readonly relation?: RelationSyntax;
  readonly value?: SumSyntax;
  readonly upper?: SumSyntax;
  readonly from?: SumSyntax;
  /** A verb that names the value: `opens`, `presses`. */
  readonly deed?: Token;
  readonly duration?: Words;
  /** `for more than`. */
  readonly longer?: boolean;
  readonly occurs?: Token;
  /** Outer tokens that no other field holds. */
  readonly edges?: Words;
}

export type Opener = 'when' | 'if' | 'while' | 'whenever' | 'exactly when' | 'unless';

export interface ActionSyntax {
  readonly verb: string;
  /** Null for `it`; absent after an `otherwise` that leaves it out. */
  readonly subject?: Words | null;
  readonly patient?: Words | null;
  /** More patients that take the same value. */
  readonly others?: readonly Words[];
  readonly value?: SumSyntax;
  readonly from?: SumSyntax;
}

export type TypeSyntax =
  | { readonly kind: 'boolean' }
  | { readonly kind: 'values'; readonly values: readonly Words[] }
  | { readonly kind: 'range'; readonly from: Words; readonly to: Words; readonly step: Words | null };

export interface RequirementSyntax {
  readonly kind: 'requirement';
  readonly guards: readonly { readonly opener: Opener; readonly condition: readonly Item[] }[];
  /** It has conditions both before and after its actions. */
  readonly enclosed: boolean;
  readonly actions: readonly ActionSyntax[];
  readonly otherwise: readonly ActionSyntax[] | null;
}

export type Syntax = (
  | RequirementSyntax
  | {
      readonly kind: 'signal';
      readonly names: readonly Words[];
      readonly role: Role;
      readonly type?: TypeSyntax;
      readonly start: Words | null;
    }
  | { readonly kind: 'constant'; readonly name: Words; readonly value: Words }
  | { readonly kind: 'start'; readonly name: Words; readonly value: Words }
  | { readonly kind: 'group'; readonly name: Words; readonly members: readonly Words[] }
  | { readonly kind: 'tick'; readonly period: Words }
  | { readonly kind: 'initially'; readonly condition: readonly Item[] }
  | { readonly kind: 'assumption'; readonly condition: readonly Item[] }
  | { readonly kind: 'override'; readonly winners: Words; readonly losers: Words }
) & {
  /** The name after `For each`. */
  readonly each?: Words;
};
