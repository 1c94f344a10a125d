// The expressions of use cases as conditions and sums. A set is a Boolean for each element, and what is not linear is
// worked out by definitions.
import { Namespace } from '../../collections/namespace';
import { refuse } from '../../diagnostics/diagnostic';
import { grouped } from '../../diagnostics/english';
import { evaluate } from '../../expressions/evaluate';
import { variablesIn, type Expression, type Scalar, type Value } from '../../expressions/expression';
import { sizeOf, valuesOf, type ScalarType, type Type } from '../../usecases/types';
import { all, any, compare, constant, extent, FALSE, not, TRUE } from '../conditions';
import { unspecified, type Condition, type Relation, type Role, type Rule, type Signal, type Sum } from '../model';

export type Wire =
  | { readonly kind: 'number'; readonly sum: Sum }
  | { readonly kind: 'boolean'; readonly condition: Condition }
  | { readonly kind: 'symbol'; readonly symbol: string }
  | { readonly kind: 'enumeration'; readonly signal: number; readonly values: readonly string[] }
  | { readonly kind: 'set'; readonly elements: ReadonlyMap<Scalar, Condition> };

/** A rule that has no stage yet. */
export type Unstaged = Omit<Rule, 'stage'>;
export type Wires = (name: string) => Wire;

/** The ID under which definitions fire. */
export const CALCULATION = 'calculation';
const MOST_CASES = 256;

function joined(kind: 'and' | 'or', given: readonly Condition[]): Condition {
  const [neutral, decisive] = kind === 'and' ? [TRUE, FALSE] : [FALSE, TRUE];
  const operands = given.filter((operand) => operand !== neutral);
  return operands.includes(decisive)
    ? decisive
    : operands.length === 0
      ? neutral
      : (kind === 'and' ? all : any)(operands);
}

export const both = (...operands: Condition[]): Condition => joined('and', operands);
export const some = (operands: readonly Condition[]): Condition => joined('or', operands);
export const negated = (operand: Condition): Condition =>
  operand === TRUE ? FALSE : operand === FALSE ? TRUE : not(operand);

export function sumOf(signal: number): Sum {
  return { terms: [{ signal, factor: 1 }], constant: 0 };
}

function combined(...parts: (readonly [factor: number, sum: Sum])[]): Sum {
  const factors = new Map<number, number>();
  for (const [by, { terms }] of parts)
    for (const { signal, factor } of terms) factors.set(signal, (factors.get(signal) ?? 0) + by * factor);
  const terms = [...factors].flatMap(([signal, factor]) => (factor === 0 ? [] : { signal, factor }));
  return {
    terms: terms.sort((a, b) => a.signal - b.signal),
    constant: parts.reduce((total, [by, own]) => total + by * own.constant, 0),
  };
}

function divisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : divisor(b, a % b);
}

export class Circuit {
  readonly signals: Signal[] = [];
  readonly rules: Unstaged[] = [];
  private readonly columns = new Namespace();

  /** With no start value, an output is unspecified. */
  signal(name: string, role: Role, type: ScalarType, start?: Scalar): number {
    const column = this.columns.claim((name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('_'), 'value_');
    const values = type.kind === 'number' ? [] : valuesOf(type).map(String);
    const [min, max] = type.kind === 'number' ? [type.min, type.max] : [0, values.length - 1];
    const code = type.kind === 'number' ? (start as number) : values.indexOf(String(start));
    const own: Signal['type'] =
      values.length > 0 ? { kind: 'enumeration', values } : { kind: 'number', origin: 0, step: 1, decimals: 0 };
    return (
      this.signals.push({
        name,
        column,
        role,
        type: own,
        min,
        max,
        start: start === undefined ? unspecified({ max }) : code,
      }) - 1
    );
  }

  /** One signal, or for a set, one for each element. */
  port(name: string, role: Role, type: Type, start?: Value): number[] {
    if (type.kind !== 'set') return [this.signal(name, role, type, start as Scalar | undefined)];
    return this.listed(type.of).map((element) =>
      this.signal(
        `${name} has ${element}`,
        role,
        { kind: 'boolean' },
        (start as Scalar[] | undefined)?.includes(element),
      ),
    );
  }

  wireOf(type: Type, signals: readonly number[]): Wire {
    const [signal] = signals;
    if (type.kind === 'set')
      return {
        kind: 'set',
        elements: new Map(valuesOf(type.of).map((element, at) => [element, compare(signals[at], '=', 1)])),
      };
    if (type.kind === 'boolean') return { kind: 'boolean', condition: compare(signal, '=', 1) };
    return type.kind === 'number'
      ? { kind: 'number', sum: sumOf(signal) }
      : { kind: 'enumeration', signal, values: type.values };
  }

  /** 1 if the condition holds, else 0. */
  bit(condition: Condition): Sum {
    if (condition === TRUE || condition === FALSE) return constant(Number(condition === TRUE));
    return this.defined([
      [condition, constant(1)],
      [not(condition), constant(0)],
    ]);
  }

  /** The same value, in conditions that are cheap to repeat. */
  settled(wire: Wire): Wire {
    const plain = (condition: Condition): Condition =>
      condition.kind === 'comparison' ? condition : this.compared(this.bit(condition), '=', constant(1));
    if (wire.kind === 'boolean') return { ...wire, condition: plain(wire.condition) };
    return wire.kind === 'set'
      ? { ...wire, elements: new Map([...wire.elements].map(([key, own]) => [key, plain(own)])) }
      : wire;
  }

  condition(expression: Expression, wires: Wires): Condition {
    return (this.wire(expression, wires) as Wire & { kind: 'boolean' }).condition;
  }

  /** Whether a wire's value is in a set. Ranges and sets of subsets are not listed for it. */
  member(wire: Wire, set: Expression, wires: Wires): Condition {
    if (set.kind === 'apply') {
      const { operator, operands } = set;
      if (typeof operator !== 'string') return this.member(wire, operator.body, wires);
      if (operator === 'inter') return both(...operands.map((operand) => this.member(wire, operand, wires)));
      if (operator === 'range' && wire.kind === 'number') {
        const [least, greatest] = operands.map((operand) => this.sum(operand, wires));
        return both(this.compared(wire.sum, '>=', least), this.compared(wire.sum, '<=', greatest));
      }
      if (operator === 'subsets') return this.subset(wire, operands[0], wires);
    }
    const elements = this.elements(set, wires);
    if (wire.kind === 'enumeration' && wire.values.every((value) => elements.get(value) === TRUE)) return TRUE;
    return some([...elements].map(([element, present]) => both(present, this.equals(wire, element))));
  }

  wire(expression: Expression, wires: Wires): Wire {
    if (expression.kind === 'variable') return wires(expression.name);
    if (expression.kind === 'literal' || variablesIn(expression).length === 0) return this.fixed(evaluate(expression));
    const { operator, operands } = expression;
    const [first, second] = operands;
    const truth = (condition: Condition): Wire => ({ kind: 'boolean', condition });
    const sums = (): Sum[] => operands.map((operand) => this.sum(operand, wires));
    switch (operator) {
      case 'and':
      case 'or':
        return truth(
          joined(
            operator,
            operands.map((operand) => this.condition(operand, wires)),
          ),
        );
      case 'not':
        return truth(negated(this.condition(first, wires)));
      case '==':
      case '!=': {
        const same = this.same(this.wire(first, wires), this.wire(second, wires));
        return truth(operator === '==' ? same : negated(same));
      }
      case '<':
      case '<=':
      case '>':
      case '>=': {
        const [less, more] = operator.startsWith('<') ? sums() : sums().reverse();
        return truth(this.compared(combined([1, less], [1, constant(Number(operator.length === 1))]), '<=', more));
      }
      case 'member':
        return truth(this.member(this.wire(first, wires), second, wires));
      case 'subset':
        return truth(this.subset(this.wire(first, wires), second, wires));
      case 'card':
        return {
          kind: 'number',
          sum: combined(...[...this.elements(first, wires).values()].map((own) => [1, this.bit(own)] as const)),
        };
      case 'set':
      case 'union':
      case 'inter':
      case 'diff':
        return { kind: 'set', elements: this.collected(operator, operands, wires) };
      default: {
        const [a, b] = sums();
        return { kind: 'number', sum: this.computed(operator, a, b) };
      }
    }
  }

  private tooMany(): never {
    const message = `a product, quotient or set has more than ${grouped(MOST_CASES)} cases`;
    return refuse({ code: 'too-large', message: `These use cases cannot be written as signals: ${message}.` });
  }

  private listed(type: ScalarType | undefined): readonly Scalar[] {
    return type && sizeOf(type) > MOST_CASES ? this.tooMany() : valuesOf(type);
  }

  private bounds({ terms, constant: offset }: Sum): ScalarType & { kind: 'number' } {
    const [min, max] = extent(terms, this.signals).map((bound) => bound + offset);
    return { kind: 'number', min, max };
  }

  /** A signal that has the value of the one case that holds. */
  private defined(cases: readonly (readonly [Condition, Sum])[]): Sum {
    const bounds = cases.map(([, sum]) => this.bounds(sum));
    const [min, max] = [Math.min(...bounds.map((own) => own.min)), Math.max(...bounds.map((own) => own.max))];
    const signal = this.signal(
      `${CALCULATION} ${this.rules.length + 1}`,
      'variable',
      { kind: 'number', min, max },
      min,
    );
    for (const [condition, value] of cases) {
      const rule = { id: CALCULATION, otherwise: false, component: 'system', condition, trigger: 'level' } as const;
      this.rules.push({ ...rule, actions: [{ kind: 'assign', signal, value }], events: [], modes: [], yieldsTo: [] });
    }
    return sumOf(signal);
  }

  private compared(left: Sum, given: Exclude<Relation, '!='>, right: Sum): Condition {
    const difference = combined([1, left], [-1, right]);
    const { min, max } = this.bounds(difference);
    const [least, greatest] = [given === '<=' ? -Infinity : 0, given === '>=' ? Infinity : 0];
    if (min > greatest || max < least) return FALSE;
    if (min >= least && max <= greatest) return TRUE;
    const unit =
      difference.terms.reduce((own, { factor }) => divisor(own, factor), 0) * Math.sign(difference.terms[0].factor);
    const relation = given === '=' || unit > 0 ? given : given === '<=' ? '>=' : '<=';
    const exact = -difference.constant / unit;
    if (relation === '=' && !Number.isInteger(exact)) return FALSE;
    const terms = difference.terms.map(({ signal, factor }) => ({ signal, factor: factor / unit }));
    return {
      kind: 'comparison',
      terms,
      relation,
      bound: (relation === '>=' ? Math.ceil(exact) : Math.floor(exact)) + 0,
    };
  }

  private fixed(value: Value): Wire {
    if (typeof value === 'object') return { kind: 'set', elements: new Map(value.map((own) => [own as Scalar, TRUE])) };
    if (typeof value === 'boolean') return { kind: 'boolean', condition: value ? TRUE : FALSE };
    return typeof value === 'number' ? { kind: 'number', sum: constant(value) } : { kind: 'symbol', symbol: value };
  }

  private sum(expression: Expression, wires: Wires): Sum {
    return (this.wire(expression, wires) as Wire & { kind: 'number' }).sum;
  }

  private elements(expression: Expression, wires: Wires): ReadonlyMap<Scalar, Condition> {
    return (this.wire(expression, wires) as Wire & { kind: 'set' }).elements;
  }

  private subset(wire: Wire, set: Expression, wires: Wires): Condition {
    const known = variablesIn(set).length > 0 ? this.elements(set, wires) : undefined;
    const has = (element: Scalar): Condition =>
      known ? (known.get(element) ?? FALSE) : this.member(this.fixed(element), set, wires);
    return both(
      ...[...(wire as Wire & { kind: 'set' }).elements].map(([element, present]) =>
        some([negated(present), has(element)]),
      ),
    );
  }

  private equals(wire: Wire, value: Scalar): Condition {
    if (wire.kind === 'number') return this.compared(wire.sum, '=', constant(value as number));
    if (wire.kind === 'boolean') return value ? wire.condition : negated(wire.condition);
    if (wire.kind !== 'enumeration') return wire.kind === 'symbol' && wire.symbol === value ? TRUE : FALSE;
    const code = wire.values.indexOf(value as string);
    return code < 0 ? FALSE : compare(wire.signal, '=', code);
  }

  private candidates(wire: Wire): readonly Scalar[] {
    if (wire.kind === 'number') return this.listed(this.bounds(wire.sum));
    return wire.kind === 'symbol' ? [wire.symbol] : wire.kind === 'enumeration' ? wire.values : [false, true];
  }

  private same(left: Wire, right: Wire): Condition {
    if (left.kind === 'number' && right.kind === 'number') return this.compared(left.sum, '=', right.sum);
    const [a, b] = [this.settled(left), this.settled(right)];
    if (a.kind !== 'set' || b.kind !== 'set')
      return some(this.candidates(b).map((value) => both(this.equals(a, value), this.equals(b, value))));
    const has = ({ elements }: typeof a, element: Scalar): Wire => ({
      kind: 'boolean',
      condition: elements.get(element) ?? FALSE,
    });
    return both(
      ...[...new Set([...a.elements.keys(), ...b.elements.keys()])].map((own) => this.same(has(a, own), has(b, own))),
    );
  }

  private collected(operator: string, operands: readonly Expression[], wires: Wires): Map<Scalar, Condition> {
    const elements = new Map<Scalar, Condition>();
    const add = (element: Scalar, present: Condition): unknown =>
      elements.set(element, some([elements.get(element) ?? FALSE, present]));
    for (const operand of operator === 'set' || operator === 'union' ? operands : operands.slice(0, 1)) {
      const wire = this.wire(operand, wires);
      if (wire.kind === 'set') for (const [element, present] of wire.elements) add(element, present);
      else for (const value of this.candidates(wire)) add(value, this.equals(wire, value));
    }
    if (operator === 'set' || operator === 'union') return elements;
    const other = this.elements(operands[1], wires);
    const kept = (element: Scalar): Condition => (operator === 'inter' ? both : negated)(other.get(element) ?? FALSE);
    return new Map([...elements].map(([element, present]) => [element, both(present, kept(element))]));
  }

  private computed(operator: unknown, a: Sum, b: Sum): Sum {
    if (operator === '+' || operator === '-') return combined([1, a], [operator === '+' ? 1 : -1, b]);
    if (operator === '*') {
      const [few, other] = sizeOf(this.bounds(a)) <= sizeOf(this.bounds(b)) ? [a, b] : [b, a];
      const factors = this.listed(this.bounds(few)) as number[];
      if (factors.length === 1) return combined([factors[0], other]);
      return this.defined(
        factors.map((factor) => [this.compared(few, '=', constant(factor)), combined([factor, other])]),
      );
    }
    // Long division in base 2 takes a definition for each digit of the quotient.
    const by = b.constant;
    const { min, max } = this.bounds(a);
    let quotient = constant(Math.floor(min / by));
    const rest = (): Sum => combined([1, a], [-by, quotient]);
    for (let digit = 2 ** Math.floor(Math.log2(Math.floor(max / by) - quotient.constant)); digit >= 1; digit /= 2)
      quotient = combined([1, quotient], [digit, this.bit(this.compared(rest(), '>=', constant(digit * by)))]);
    return operator === '/' ? quotient : rest();
  }
}
