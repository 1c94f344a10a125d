// A coloured Petri net as plain data. Nothing here, or in the simulator, knows of requirements.

export type Colour = { readonly name: string } & (
  | { readonly kind: 'bool' }
  | { readonly kind: 'enumeration'; readonly values: readonly string[] }
  /** The ends may be infinite. */
  | { readonly kind: 'int'; readonly min: number; readonly max: number }
  | { readonly kind: 'product'; readonly parts: readonly Colour[] }
  | { readonly kind: 'union'; readonly cases: readonly { readonly name: string; readonly colour?: Colour }[] }
);

/** A Boolean is 0 or 1, and a constant of an enumeration its index. A union's value is its case's index, then what that holds. */
export type Token = number | readonly Token[];

export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
  readonly colour: Colour;
}

export type Expression =
  | Variable
  | { readonly kind: 'literal'; readonly colour: Colour; readonly value: number }
  | { readonly kind: 'and' | 'or' | 'tuple'; readonly operands: readonly Expression[] }
  | { readonly kind: 'not'; readonly operands: readonly [Expression] }
  | { readonly kind: '=' | '!=' | '<=' | '>=' | '*' | 'div'; readonly operands: readonly [Expression, Expression] }
  | {
      readonly kind: 'sum';
      readonly operands: readonly Expression[];
      readonly factors: readonly number[];
      readonly constant: number;
    }
  | { readonly kind: 'if'; readonly operands: readonly [test: Expression, then: Expression, otherwise: Expression] }
  | {
      readonly kind: 'case';
      readonly colour: Colour;
      readonly index: number;
      readonly operands: readonly [] | readonly [Expression];
    }
  /** A random value, on output arcs only: mostly one of `favourites`, else any from `low` to `high`. */
  | {
      readonly kind: 'draw';
      readonly colour: Colour;
      readonly low: number;
      readonly high: number;
      readonly favourites: readonly number[];
    };

export interface Place {
  readonly name: string;
  readonly colour: Colour;
  readonly initial: readonly Token[];
  /** It serves the making and writing of tests, and the system's behaviour does not depend on it. */
  readonly auxiliary?: boolean;
}

/** It moves one token. On an input arc the expression is a variable, or a tuple of them. */
export interface Arc {
  readonly place: Place;
  readonly expression: Expression;
}

export interface Transition {
  readonly name: string;
  /** It can fire only if none with a lower number can. */
  readonly priority: number;
  /** All must be true. They are tried in order. */
  readonly guard: readonly Expression[];
  /** At most one for each place. */
  readonly inputs: readonly Arc[];
  readonly outputs: readonly Arc[];
  /** The code segment: each firing hands this value to the world outside. */
  readonly action?: Expression;
}

export interface Page {
  readonly name: string;
  readonly remark?: string;
  readonly transitions: readonly Transition[];
}

/** A place that transitions on several pages use is a fusion set. */
export interface Net {
  readonly pages: readonly Page[];
}

/** How often a draw that has favourites takes one of them, in percent. */
export const FAVOURED = 85;

export function transitionsOf(net: Net): Transition[] {
  return net.pages.flatMap((page) => page.transitions);
}

export function placesOf(net: Net): Place[] {
  return [
    ...new Set(transitionsOf(net).flatMap(({ inputs, outputs }) => [...inputs, ...outputs].map((arc) => arc.place))),
  ];
}
