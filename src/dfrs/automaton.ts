// Automata on endless runs (generalised Büchi, with acceptance on the edges), and their making from LTL by a tableau.
import { components, reachable } from '../collections/graph';

/** Negation stands only on atoms. `and` of nothing is true, `or` of nothing is false. */
export type Formula =
  | { readonly kind: 'atom'; readonly atom: number; readonly truth: boolean }
  | { readonly kind: 'and' | 'or' | 'X' | 'U' | 'R'; readonly operands: readonly Formula[] };

/** A run is accepted if no duty stays owed for ever. */
export interface Arc {
  readonly to: number;
  /** The duties that it puts off, as a mask. */
  readonly owed: number;
}

export interface Transition extends Arc {
  /** The atoms that must be true, and those that must be false, as masks. */
  readonly high: number;
  readonly low: number;
}

/** State 0 is the start. */
export interface Automaton {
  readonly transitions: readonly (readonly Transition[])[];
  /** By state: it only forbids, so a run may end there. */
  readonly content: readonly boolean[];
  /** How many duties there are. */
  readonly duties: number;
}

export const MOST_DUTIES = 12;
const MOST_BRANCHES = 20_000;

const DUAL = { and: 'or', or: 'and', X: 'X', U: 'R', R: 'U' } as const;

export function negation(formula: Formula): Formula {
  if (formula.kind === 'atom') return { ...formula, truth: !formula.truth };
  return { kind: DUAL[formula.kind], operands: formula.operands.map(negation) };
}

export function eventually(formula: Formula): Formula {
  return { kind: 'U', operands: [{ kind: 'and', operands: [] }, formula] };
}

export function always(formula: Formula): Formula {
  return negation(eventually(negation(formula)));
}

/** Whether a transition can be taken at a tick whose true atoms are the mask `letter`. */
export function admits({ high, low }: Transition, letter: number): boolean {
  return (letter & high) === high && (letter & low) === 0;
}

/** The strongly connected components in which a run can stay for ever and be accepted. */
export function fairComponents(arcs: readonly (readonly Arc[])[]): Set<number>[] {
  return components(arcs.map((own) => own.map(({ to }) => to))).flatMap((nodes) => {
    const members = new Set(nodes);
    let owed = -1;
    for (const node of nodes) for (const arc of arcs[node]) if (members.has(arc.to)) owed &= arc.owed;
    return owed === 0 ? [members] : [];
  });
}

/** Without the transitions after which no run is accepted. */
function trimmed(transitions: readonly (readonly Transition[])[]): Transition[][] {
  const sources = transitions.map((): number[] => []);
  transitions.forEach((own, from) => own.forEach(({ to }) => sources[to].push(from)));
  const fair = fairComponents(transitions).flatMap((members) => [...members]);
  const live = reachable(fair, (state) => sources[state]);
  return transitions.map((own) => own.filter(({ to }) => live.has(to)));
}

/** One way to meet some formulas at a tick. */
interface Way extends Omit<Transition, 'to'> {
  readonly next: readonly Formula[];
}

/** Accepts the runs on which the formula holds. Nothing if it would be too large. */
export function automatonOf(formula: Formula): Automaton | undefined {
  const keyOf = (own: Formula): string => JSON.stringify(own);
  const duties: string[] = [];
  const dutyOf = (until: Formula): number => {
    if (!duties.includes(keyOf(until))) duties.push(keyOf(until));
    return 1 << duties.indexOf(keyOf(until));
  };
  let branches = 0;
  function waysOf([own, ...rest]: readonly Formula[], way: Way): Way[] {
    if (++branches > MOST_BRANCHES || (way.high & way.low) !== 0) return [];
    if (!own) return [way];
    if (own.kind === 'atom') {
      const side = own.truth ? 'high' : 'low';
      return waysOf(rest, { ...way, [side]: way[side] | (1 << own.atom) });
    }
    const [left, right] = own.operands;
    const again = { ...way, next: [...way.next, own] };
    switch (own.kind) {
      case 'and':
        return waysOf([...own.operands, ...rest], way);
      case 'or':
        return own.operands.flatMap((operand) => waysOf([operand, ...rest], way));
      case 'X':
        return waysOf(rest, { ...way, next: [...way.next, left] });
      case 'U':
        return [
          ...waysOf([right, ...rest], way),
          ...waysOf([left, ...rest], { ...again, owed: way.owed | dutyOf(own) }),
        ];
      case 'R':
        return [...waysOf([left, right, ...rest], way), ...waysOf([right, ...rest], again)];
    }
  }
  const states: Formula[][] = [];
  const indices = new Map<string, number>();
  const stateOf = (formulas: readonly Formula[]): number => {
    const distinct = new Map(formulas.map((own) => [keyOf(own), own]));
    const key = [...distinct.keys()].sort().join();
    return indices.getOrInsertComputed(key, () => states.push([...distinct.values()]) - 1);
  };
  stateOf([formula]);
  const transitions: Transition[][] = [];
  for (const state of states) {
    const ways = waysOf(state, { high: 0, low: 0, owed: 0, next: [] });
    if (branches > MOST_BRANCHES || duties.length > MOST_DUTIES) return undefined;
    transitions.push(ways.map(({ next, ...label }) => ({ ...label, to: stateOf(next) })));
  }
  return {
    transitions: trimmed(transitions),
    content: states.map((state) => state.every(({ kind }) => kind === 'R')),
    duties: duties.length,
  };
}
