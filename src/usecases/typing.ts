// The type checker of expressions.
import { refuse } from '../diagnostics/diagnostic';
import { counted, grouped } from '../diagnostics/english';
import { evaluate } from '../expressions/evaluate';
import { apply, literal, negation, variablesIn } from '../expressions/expression';
import type { Expression, Operator, Scalar, Value } from '../expressions/expression';
import type { Cell } from '../readers/cell';
import type { Typed } from './model';
import { parseNotation, type Phrases, type Term } from './notation';
import { BOOLEAN, describeType, holds, joined, numbers, overlap, showValue, sizeOf, typeOfValue } from './types';
import type { ScalarType, Type } from './types';

/** What a name stands for. It refuses one that stands for nothing. */
export type Meaning = (name: Cell) => Omit<Typed, 'label'>;

/** The most values of a listed type, and of the elements of a set. */
export const MOST_VALUES = 10_000;

const NOUNS: Readonly<Record<Type['kind'], string>> = {
  boolean: 'true or false',
  number: 'a number',
  enumeration: 'a named value',
  set: 'a set',
};
/** Other names of operators, as functions or words. */
const FUNCTIONS: ReadonlyMap<string, readonly [kind: string, arity: number]> = new Map(
  Object.entries({
    card: ['card', 1],
    size: ['card', 1],
    empty: ['isempty', 1],
    isempty: ['isempty', 1],
    member: ['in', 2],
    union: ['union', 2],
    inter: ['inter', 2],
    diff: ['diff', 2],
    set: ['set of', 1],
    powerset: ['set of', 1],
  } as const),
);

/** A function's call as the operator that it stands for. */
export function withoutCall(term: Term): Term {
  if (term.kind !== 'call') return term;
  const [{ cell }, ...operands] = term.operands;
  const [kind, arity] = FUNCTIONS.get(cell.text.toLowerCase()) ?? [];
  if (kind && arity === operands.length) return { ...term, kind, operands };
  const message = arity ? `${cell.text} takes ${counted(arity, 'value')}.` : `There is no function ${cell.text}.`;
  return refuse({ code: arity ? 'type' : 'unknown-name', message, place: cell.place });
}

export function constantValue({ value }: Pick<Typed, 'value'>): Value | undefined {
  return variablesIn(value).length === 0 ? evaluate(value) : undefined;
}

type Of<Kind> = Typed & { readonly type: { readonly kind: Kind } };

export class Typing {
  constructor(
    private readonly meaning: Meaning,
    private readonly phrases: Phrases,
  ) {}

  parse(cells: readonly Cell[]): Term[] {
    return cells.flatMap((cell) => parseNotation(cell, this.phrases));
  }

  as<Kind extends Type['kind']>(kind: Kind, term: Term, typed = this.of(term)): Of<Kind> {
    const message = `${term.cell.text} is ${NOUNS[typed.type.kind]}, but ${NOUNS[kind]} is needed here.`;
    return typed.type.kind === kind ? (typed as Of<Kind>) : refuse({ code: 'type', message, place: term.cell.place });
  }

  wholeNumber(term: Term): number {
    const value = constantValue(this.as('number', term));
    return (value as number) ?? refuse({ code: 'type', message: 'This must be a constant.', place: term.cell.place });
  }

  /** Refuses a term that can have no value of `type`, which is that of `owner`. */
  fitting(term: Term, type: Type, owner: string, typed = this.of(term)): Typed {
    const own = this.as(type.kind, term, typed).type;
    const [inner, outer] = [own, type].map((one) => (one.kind === 'set' ? one.of : one));
    if (inner && outer && inner.kind !== outer.kind) {
      const message = `${term.cell.text} is a set of ${describeType(inner)}, but ${owner} is one of ${describeType(outer)}.`;
      refuse({ code: 'type', message, place: term.cell.place });
    }
    const value = constantValue(typed);
    if (value === undefined ? inner && outer && !overlap(inner, outer) : outer && !holds(type, value)) {
      const shown = value === undefined || showValue(value) === term.cell.text ? '' : `, which is ${showValue(value)},`;
      const message = `${term.cell.text}${shown} is outside the type of ${owner}: ${describeType(type)}.`;
      refuse({ code: 'unknown-value', message, place: term.cell.place });
    }
    return typed;
  }

  of(given: Term): Typed {
    const term = withoutCall(given);
    const { value, type } = this.unlabelled(term);
    const { text, place } = term.cell;
    if (type.kind === 'number' && !(Number.isSafeInteger(type.min) && Number.isSafeInteger(type.max)))
      refuse({ code: 'too-large', message: 'This number can be too large to compute with exactly.', place });
    return { value, type, label: text };
  }

  private unlabelled(term: Term): Omit<Typed, 'label'> {
    const { kind, operands, cell } = term;
    const [first] = operands;
    const truth = (value: Expression): Omit<Typed, 'label'> => ({ value, type: BOOLEAN });
    switch (kind) {
      case 'name':
        return this.meaning(cell);
      case 'number':
        if (cell.text.includes('.')) {
          const advice = 'Count in a smaller unit, such as cents.';
          refuse({ code: 'type', message: 'The numbers of use cases are whole.', place: cell.place, advice });
        }
        return { value: literal(Number(cell.text)), type: typeOfValue(Number(cell.text)) };
      case 'negative': {
        const { value, type } = this.as('number', first);
        const negative = value.kind === 'literal' ? literal(0 - Number(value.value)) : apply('-', literal(0), value);
        return { value: negative, type: numbers(0 - type.max, 0 - type.min) };
      }
      case 'not':
        return truth(negation(this.as('boolean', first).value));
      case 'and':
      case 'or':
        return truth(apply(kind, ...operands.map((operand) => this.as('boolean', operand).value)));
      case '==':
      case '!=':
        return truth(apply(kind, ...this.alike(operands)));
      case '<':
      case '<=':
      case '>':
      case '>=':
        return truth(this.ordered(kind, operands));
      case 'in':
        return truth(this.membership(operands));
      case 'not in':
        return truth(negation(this.membership(operands)));
      case 'isempty':
        return truth(apply('==', this.as('set', first).value, literal([])));
      case 'card': {
        const { value, type } = this.as('set', first);
        return { value: apply('card', value), type: numbers(0, type.of ? sizeOf(type.of) : 0) };
      }
      case 'set':
        return this.set(operands);
      case 'range': {
        const [min, max] = operands.map((operand) => this.wholeNumber(operand));
        if (min > max) refuse({ code: 'declaration', message: 'This range ends before it begins.', place: cell.place });
        return { value: apply('range', literal(min), literal(max)), type: { kind: 'set', of: numbers(min, max) } };
      }
      case 'indexed': {
        const values = this.indexed(term).map((text) => this.meaning({ ...cell, text }));
        return this.set([], values);
      }
      case 'assignment':
      case 'input':
      case 'output':
      case 'set of':
        return refuse({ code: 'syntax', message: 'A value is needed here.', place: cell.place });
      default:
        return this.computed(term);
    }
  }

  /** The names of the values of `Phone[1,3]`. */
  indexed({ operands: [name, indices], cell }: Term): string[] {
    const { min, max } = this.as('set', indices).type.of as ScalarType & { kind: 'number' };
    if (max - min >= MOST_VALUES)
      refuse({ code: 'too-large', message: `A type may list ${grouped(MOST_VALUES)} values.`, place: cell.place });
    return Array.from({ length: max - min + 1 }, (_, offset) => `${name.cell.text}.${min + offset}`);
  }

  private alike(operands: readonly Term[]): Expression[] {
    const typed = operands.map((operand) => this.of(operand));
    const [known, other] = constantValue(typed[0]) === undefined ? [0, 1] : [1, 0];
    // Two constants may differ, and a number that was computed has no type that its author could overlook.
    const strict = constantValue(typed[known]) === undefined && typed[known].value.kind === 'variable';
    if (strict || typed[known].type.kind === 'set')
      this.fitting(operands[other], typed[known].type, typed[known].label, typed[other]);
    else this.as(typed[known].type.kind, operands[other], typed[other]);
    return typed.map(({ value }) => value);
  }

  private ordered(operator: '<' | '<=' | '>' | '>=', operands: readonly Term[]): Expression {
    const first = this.of(operands[0]);
    if (first.type.kind !== 'set')
      return apply(operator, this.as('number', operands[0], first).value, this.as('number', operands[1]).value);
    const sets = [first.value, this.sameElements(operands[1], first).value];
    const within = apply('subset', ...(operator.startsWith('<') ? sets : sets.toReversed()));
    return operator.endsWith('=') ? within : apply('and', within, apply('!=', ...sets));
  }

  private membership([element, set]: readonly Term[]): Expression {
    const [one, all] = [this.of(element), this.as('set', set)];
    if (one.type.kind === 'set') this.as(all.type.of?.kind ?? 'enumeration', element, one);
    else if (constantValue(one) === undefined && constantValue(all) !== undefined && all.type.of?.kind !== 'number')
      this.fitting(
        set,
        { kind: 'set', of: one.type },
        one.label,
        set.kind === 'set' ? all : { ...all, value: one.value },
      );
    else if (all.type.of && constantValue(all) === undefined)
      this.fitting(element, all.type.of, `what ${all.label} holds`, one);
    else this.as(all.type.of?.kind ?? one.type.kind, element, one);
    return apply('member', one.value, all.value);
  }

  private set(terms: readonly Term[], given: readonly Omit<Typed, 'label'>[] = []): Omit<Typed, 'label'> {
    const typed = terms.map((term) => this.of(term));
    const kind = typed[0]?.type.kind === 'set' ? 'enumeration' : typed[0]?.type.kind;
    const elements = [...given, ...typed.map((own, index) => this.as(kind, terms[index], own))];
    const fixed = elements.flatMap((element) => (constantValue(element) as Scalar | undefined) ?? []);
    const of = elements.reduce<ScalarType | undefined>(
      (all, element) => (constantValue(element) === undefined ? joined(all, element.type as ScalarType) : all),
      (typeOfValue([...new Set(fixed)]) as Type & { kind: 'set' }).of,
    );
    return { value: apply('set', ...elements.map(({ value }) => value)), type: { kind: 'set', of } };
  }

  /** A set, or one element that stands for the set of it, with the kind of elements that `set` has. */
  private sameElements(term: Term, set: Typed): Of<'set'> {
    const own = this.of(term);
    const other = (own.type.kind === 'set' ? own : { ...own, ...this.set([term]) }) as Of<'set'>;
    const { of } = (set as Of<'set'>).type;
    if (of && other.type.of && of.kind !== other.type.of.kind) this.fitting(term, set.type, set.label, other);
    return other;
  }

  private computed({ kind, operands, cell }: Term): Omit<Typed, 'label'> {
    const first = this.of(operands[0]);
    const onSets = ({ '+': 'union', '-': 'diff' } as Record<string, string>)[kind] ?? kind;
    if (/^(union|inter|diff)$/.test(first.type.kind === 'set' ? onSets : kind)) {
      const { of } = this.as('set', operands[0], first).type;
      const second = this.sameElements(operands[1], first);
      const type: Type = { kind: 'set', of: onSets === 'union' ? joined(of, second.type.of) : of };
      return { value: apply(onSets as Operator, first.value, second.value), type };
    }
    const [left, right] = [this.as('number', operands[0], first), this.as('number', operands[1])];
    const operator = (kind === 'mod' ? '%' : kind) as Operator;
    const divisor = operator === '/' || operator === '%' ? this.wholeNumber(operands[1]) : 1;
    if (divisor <= 0) refuse({ code: 'type', message: 'A divisor must be above 0.', place: cell.place });
    const corners = [left.type.min, left.type.max].flatMap((a) =>
      [right.type.min, right.type.max].map((b) => evaluate(apply(operator, literal(a), literal(b))) as number),
    );
    const type = operator === '%' ? numbers(0, divisor - 1) : numbers(Math.min(...corners), Math.max(...corners));
    return { value: apply(operator, left.value, right.value), type };
  }
}
