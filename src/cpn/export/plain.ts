// A symmetric net has no priorities, code segments or unbounded counters. These steps make an equivalent net without them.
import { and, is, literal, not, variablesIn } from '../expressions';
import { transitionsOf, type Arc, type Colour, type Net, type Place, type Transition, type Variable } from '../net';

/** Drops the auxiliary places, the tests on them, and the transitions that are then left with nothing to do. */
export function withoutAuxiliaries(net: Net): Net {
  const kept = ({ place }: Arc): boolean => !place.auxiliary;
  const stripped = (transition: Transition): Transition => {
    const inputs = transition.inputs.filter(kept);
    const bound = new Set(variablesIn(inputs.map((arc) => arc.expression)));
    const guard = transition.guard.filter((part) => variablesIn([part]).every((variable) => bound.has(variable)));
    return { ...transition, guard, inputs, outputs: transition.outputs.filter(kept), action: undefined };
  };
  const pages = net.pages.map((page) => ({
    ...page,
    transitions: page.transitions.map(stripped).filter(({ outputs }) => outputs.length > 0),
  }));
  return { pages: pages.filter(({ transitions }) => transitions.length > 0) };
}

/**
 * A token takes turns among the transitions in order of priority, and goes back to the first after each firing. Those of
 * the lowest priority share the last turn, and so still compete. A transition must be disabled just when its guard on the
 * places of one token is false; the rest of its guard only picks among the tokens of a queue.
 */
export function withoutPriorities(net: Net): Net {
  const ordered = transitionsOf(net).sort((a, b) => a.priority - b.priority);
  const last = ordered.findIndex(({ priority }) => priority === ordered.at(-1)!.priority);
  const turns = new Map(ordered.map((transition, index) => [transition, Math.min(index, last)]));
  const colour: Colour = { kind: 'int', name: 'TURN', min: 0, max: last };
  const place: Place = { name: 'Turn', colour, initial: [0] };
  const turn: Variable = { kind: 'variable', name: 'Turn', colour };
  const inTurn = (transition: Transition, at: number, next: number): Transition => ({
    ...transition,
    priority: 0,
    guard: [is(turn, at), ...transition.guard],
    inputs: [{ place, expression: turn }, ...transition.inputs],
    outputs: [{ place, expression: literal(colour, next) }, ...transition.outputs],
  });
  const polled = (transition: Transition): Transition[] => {
    const at = turns.get(transition)!;
    if (at === last) return [inTurn(transition, at, 0)];
    const cells = new Set<unknown>(transition.inputs.map((arc) => arc.expression));
    const guard = transition.guard.filter((part) => variablesIn([part]).every((variable) => cells.has(variable)));
    const tested = new Set<unknown>(variablesIn(guard));
    const reads = transition.inputs.filter((arc) => tested.has(arc.expression));
    const skip = {
      name: `not ${transition.name}`,
      priority: 0,
      guard: [not(and(...guard))],
      inputs: reads,
      outputs: reads,
    };
    return [inTurn(transition, at, 0), inTurn(skip, at, at + 1)];
  };
  return { pages: net.pages.map((page) => ({ ...page, transitions: page.transitions.flatMap(polled) })) };
}
