// A transition as JavaScript that fires it if it is enabled. The code holds only the transition's shape: its places and
// numbers are looked up in a table. So transitions of one shape share a function, which stays hot however large the net.
// No name from the net enters the code.
import { compileFunction } from 'node:vm';
import { variablesIn } from './expressions';
import type { Marking } from './marking';
import {
  FAVOURED,
  type Arc,
  type Colour,
  type Expression,
  type Place,
  type Token,
  type Transition,
  type Variable,
} from './net';

export interface Runtime {
  readonly marking: Marking;
  readonly table: Float64Array;
  readonly random: () => number;
  readonly act: (value: Token) => void;
}

/**
 * Fires the transition whose entries begin at `base`. If it is disabled, sets a watch on each place that was looked at,
 * numbered as that place's entry, and returns false.
 */
export type Occurrence = (runtime: Runtime, base: number) => boolean;

const OPERATORS = { '=': '===', '!=': '!==', '<=': '<=', '>=': '>=' } as const;

function boundsOf(colour: Colour): [number, number] | undefined {
  if (colour.kind === 'int') return [colour.min, colour.max];
  return colour.kind === 'bool' ? [0, 1] : colour.kind === 'enumeration' ? [0, colour.values.length - 1] : undefined;
}

class Shape {
  readonly entries: number[] = [];
  private readonly names = new Map<Variable, string>();

  constructor(
    private readonly transition: Transition,
    private readonly indexOf: ReadonlyMap<Place, number>,
  ) {}

  /** One loop for each input arc, in the order in which the guard needs them, with each test as far out as it can go. */
  source(): string {
    const { guard, inputs } = this.transition;
    const arcOf = new Map(
      inputs.flatMap((arc) => variablesIn([arc.expression]).map((variable): [Variable, Arc] => [variable, arc])),
    );
    const bound: Arc[] = [];
    const ends: string[] = [];
    let code = 'const { marking, table, random, act } = runtime; const { counts, firsts } = marking;';
    const bind = (arc: Arc | undefined): void => {
      if (!arc || bound.includes(arc)) return;
      const at = bound.push(arc) - 1;
      ends.unshift(`} marking.watch(p${at}, base + ${this.entries.length});`);
      code += `const p${at} = ${this.entry(this.indexOf.get(arc.place)!)} | 0, n${at} = counts[p${at}], o${at} = n${at} > 1 ? Math.floor(random() * n${at}) : 0;`;
      code += `for (let i = 0; i < n${at}; i++) { const t${at} = n${at} > 1 ? marking.tokenAt(p${at}, (i + o${at}) % n${at}) : firsts[p${at}];`;
      variablesIn([arc.expression]).forEach((variable, part) =>
        this.names.set(variable, arc.expression === variable ? `t${at}` : `t${at}[${part}]`),
      );
    };
    for (const test of guard) {
      for (const variable of variablesIn([test])) bind(arcOf.get(variable));
      code += `if (!${this.value(test)}) ${bound.length > 0 ? 'continue' : 'return false'};`;
    }
    inputs.forEach(bind);
    return `${code}${this.effects(bound)} return true; ${ends.join('')} return false;`;
  }

  private effects(bound: readonly Arc[]): string {
    const { outputs, action } = this.transition;
    const untouched = new Set(bound);
    const exchanges = outputs.map(({ place, expression }) => {
      const input = bound.find((arc) => arc.place === place && untouched.delete(arc));
      if (input?.expression === expression) return '';
      const [at, bounds] = [input && bound.indexOf(input), boundsOf(place.colour)];
      const check = bounds ? `if (!(given >= ${this.entry(bounds[0])} && given <= ${this.entry(bounds[1])})) ` : '';
      const target = input ? `p${at}` : `${this.entry(this.indexOf.get(place)!)} | 0`;
      return `{ const place = ${target}, given = ${this.value(expression)}; ${check}marking.check(place, given); marking.exchange(place, ${input ? `t${at}` : 'undefined'}, given); }`;
    });
    const removals = [...untouched].map(
      (arc) => `marking.exchange(p${bound.indexOf(arc)}, t${bound.indexOf(arc)}, undefined);`,
    );
    return [...exchanges, ...removals, action ? `act(${this.value(action)});` : ''].join('');
  }

  private entry(value: number): string {
    return `table[base + ${this.entries.push(value) - 1}]`;
  }

  private value(expression: Expression): string {
    const operands = 'operands' in expression ? expression.operands.map((operand) => this.value(operand)) : [];
    switch (expression.kind) {
      case 'variable':
        if (!this.names.has(expression))
          throw new Error(`No input arc of ${this.transition.name} binds ${expression.name}.`);
        return this.names.get(expression)!;
      case 'literal':
        return this.entry(expression.value);
      case 'and':
      case 'or':
        return `(${operands.join(expression.kind === 'and' ? ' && ' : ' || ')})`;
      case 'not':
        return `(${operands[0]} ? 0 : 1)`;
      case 'sum':
        return `(${[...operands.map((operand, index) => `${this.entry(expression.factors[index])} * ${operand}`), this.entry(expression.constant)].join(' + ')})`;
      case '*':
        return `(${operands.join(' * ')})`;
      case 'div':
        return `Math.floor(${operands.join(' / ')})`;
      case 'if':
        return `(${operands[0]} ? ${operands[1]} : ${operands[2]})`;
      case 'tuple':
        return `[${operands.join()}]`;
      case 'case':
        return `[${[this.entry(expression.index), ...operands].join()}]`;
      case 'draw': {
        const { low, high, favourites } = expression;
        const [any, count] = [
          `${this.entry(low)} + Math.floor(random() * ${this.entry(high - low + 1)})`,
          this.entry(favourites.length),
        ];
        const first = this.entries.length;
        for (const value of favourites) this.entries.push(value);
        return `(${count} > 0 && random() * 100 < ${FAVOURED} ? table[base + ${first} + Math.floor(random() * ${count})] : ${any})`;
      }
      default:
        return `(${operands.join(` ${OPERATORS[expression.kind]} `)} ? 1 : 0)`;
    }
  }
}

/** The function of each transition, and its entries for the table. */
export function occurrencesOf(
  transitions: readonly Transition[],
  indexOf: ReadonlyMap<Place, number>,
): { occurrence: Occurrence; entries: readonly number[] }[] {
  const functions = new Map<string, Occurrence>();
  return transitions.map((transition) => {
    const shape = new Shape(transition, indexOf);
    const source = shape.source();
    if (!functions.has(source)) functions.set(source, compileFunction(source, ['runtime', 'base']) as Occurrence);
    return { occurrence: functions.get(source)!, entries: shape.entries };
  });
}
