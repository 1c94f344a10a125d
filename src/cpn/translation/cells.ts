// Most places hold exactly one token, and so act as a variable. A transition's arcs then follow from what it mentions.
import { and, BOOL, conjunctsOf, variablesIn } from '../expressions';
import type { Arc, Colour, Expression, Place, Transition, Variable } from '../net';

/** The variable that stands for the one token of a place. */
export interface Cell extends Variable {
  readonly place: Place;
}

export type Write = readonly [Cell, Expression];

export function cell(name: string, colour: Colour, initial: number, auxiliary?: boolean): Cell {
  return { kind: 'variable', name, colour, place: { name, colour, initial: [initial], auxiliary } };
}

export function flag(name: string): Cell {
  return cell(name, BOOL, 0);
}

export interface Step {
  readonly guard: readonly Expression[];
  readonly writes?: readonly Write[];
  /** Arcs from and to places that are no cells. */
  readonly takes?: readonly Arc[];
  readonly gives?: readonly Arc[];
  readonly action?: Expression;
}

export function transition(
  name: string,
  priority: number,
  { guard: parts, writes = [], takes = [], gives = [], action }: Step,
): Transition {
  const guard = conjunctsOf(and(...parts));
  const written = new Map<Variable, Expression>(writes);
  const cells = variablesIn([...guard, ...writes.flat(), ...gives.map((arc) => arc.expression)]).filter(
    (variable): variable is Cell => 'place' in variable,
  );
  return {
    name,
    priority,
    guard,
    inputs: [...takes, ...cells.map((own) => ({ place: own.place, expression: own }))],
    outputs: [...cells.map((own) => ({ place: own.place, expression: written.get(own) ?? own })), ...gives],
    action,
  };
}
