// The types, constants and variables of a feature. They may be declared in any order.
import { refuse, type Diagnostics } from '../diagnostics/diagnostic';
import { grouped } from '../diagnostics/english';
import { constant, literal, variable, type Scalar } from '../expressions/expression';
import { partOf, type Cell } from '../readers/cell';
import type { DeclarationText, FeatureText } from '../readers/use-cases/document';
import { Directory } from './directory';
import type { Typed, Variable } from './model';
import { Phrases, type Term } from './notation';
import { BOOLEAN, extensionOf, inOrder, isRange, sizeOf, typeOfValue, typeOfValues, valuesOf } from './types';
import type { ScalarType, Type } from './types';
import { constantValue, MOST_VALUES, Typing, withoutCall, type Meaning } from './typing';

type Meant = Omit<Typed, 'label'>;

/** Declarations that wait for later ones. */
const DEEPEST = 100;

/** A declaration that is worked out on first need. Its errors are thrown again to whatever needs it. */
class Pending<T> {
  private outcome?: { readonly value: T } | { readonly error: unknown } | 'busy';

  constructor(
    private readonly id: Cell,
    private readonly waiting: Set<unknown>,
    private readonly compute: () => T,
  ) {}

  get isBusy(): boolean {
    return this.outcome === 'busy';
  }

  get value(): T {
    const { text, place } = this.id;
    if (this.outcome === 'busy') refuse({ code: 'cycle', message: `${text} is declared in terms of itself.`, place });
    if (this.waiting.size > DEEPEST)
      refuse({
        code: 'too-large',
        message: `More than ${DEEPEST} declarations wait for ${text}. Put it first.`,
        place,
      });
    if (!this.outcome) {
      this.outcome = 'busy';
      this.waiting.add(this);
      try {
        this.outcome = { value: this.compute() };
      } catch (error) {
        this.outcome = { error };
      }
      this.waiting.delete(this);
    }
    if ('error' in this.outcome) throw this.outcome.error;
    return this.outcome.value;
  }
}

function single(cell: Cell, typing: Typing): Term {
  const [term, more] = typing.parse([cell]);
  if (more)
    refuse({ code: 'syntax', message: 'One value is needed here.', place: cell.place, suggestion: `{${cell.text}}` });
  return term;
}

/** `On | Off` and `On / Off` list values too. */
function withCommas(cell: Cell): Cell {
  const text = /^[^[({]*$/.test(cell.text) ? cell.text.replace(/[|/]/g, ',').replace(/\sor\s/gi, ' ,  ') : cell.text;
  return { ...cell, text };
}

/** Those of all features, since one may use another's names. */
export function phrasesOf(features: readonly FeatureText[]): Phrases {
  const declarations = features.flatMap(({ types, constants, variables }) => [...types, ...constants, ...variables]);
  const lists = features.flatMap(({ types, variables }) => [
    ...types.map(({ value }) => value),
    ...variables.map(({ type }) => type!),
  ]);
  const values = lists.flatMap((cell) => withCommas(cell).text.split(/[,;{}]/));
  const names = [...declarations.map(({ id }) => id.text), ...values].map((name) => name.trim().normalize());
  return new Phrases(names.filter((name) => /^(?!set\b)(?=.*\p{L})[\p{L}\p{N}_]+([ -][\p{L}\p{N}_]+)+$/iu.test(name)));
}

export class Data {
  /** The names of the inputs so far, for advice. */
  readonly inputs = new Set<string>();
  private readonly types = new Directory<Pending<Type>>('type');
  private readonly names = new Directory<Pending<Meant>>('variable or constant');
  private readonly values = new Directory<string>('value');
  /** Whatever may list new values. */
  private readonly listing: Pending<Type>[] = [];
  private readonly constants: Pending<Meant>[] = [];
  private readonly declared: (readonly [Cell, Pending<Variable>])[] = [];
  readonly typing: Typing;
  private listed = false;

  /** `others` are all features: a name that this one lacks may be that of one other. `nameOf` makes a label unique. */
  constructor(
    { types, constants, variables }: FeatureText,
    private readonly others: readonly Data[],
    nameOf: (label: string) => string,
    readonly phrases: Phrases,
    diagnostics: Diagnostics,
  ) {
    this.typing = new Typing((name) => this.meaning(name), phrases);
    const termsOfType = (cell: Cell): Term[] => this.typing.parse([withCommas(cell)]);
    const waiting = new Set();
    const declare = <T>(directory: Directory<Pending<T>>, { id }: DeclarationText, compute: () => T): Pending<T> => {
      const pending = new Pending(id, waiting, compute);
      diagnostics.attempt(() => directory.add(id, pending));
      return pending;
    };
    for (const text of types) {
      const type = declare(this.types, text, (): Type => {
        const own = this.typeOf(termsOfType(text.value), true);
        return { ...own, name: text.id.text, constant: constant(text.id.text, extensionOf(own)) };
      });
      this.listing.push(type);
    }
    for (const text of constants) {
      const meant = declare(this.names, text, (): Meant => {
        const value = this.valueOf(text, text.type?.text ? this.typeOf(termsOfType(text.type)) : undefined);
        return { value: constant(text.id.text, literal(value)), type: typeOfValue(value) };
      });
      this.constants.push(meant);
    }
    for (const text of variables) {
      const label = text.id.text.normalize();
      const type = new Pending(text.id, waiting, () => this.typeOf(termsOfType(text.type!)));
      const whole = (): Variable => ({
        name: nameOf(label),
        label,
        type: type.value,
        start: this.valueOf(text, type.value),
      });
      declare(this.names, text, () => ({ value: variable(nameOf(label)), type: type.value }));
      this.listing.push(type);
      this.declared.push([text.id, new Pending(text.id, waiting, whole)]);
    }
  }

  /** Checks every declaration, and gives the variables that are sound. */
  variables(diagnostics: Diagnostics): Variable[] {
    for (const pending of [...this.listing, ...this.constants]) diagnostics.attempt(() => pending.value);
    return this.declared.flatMap(([id, pending]) => diagnostics.attempt(() => (this.claim(id), pending.value)) ?? []);
  }

  /** Refuses the name of a variable or input that is also a value. */
  claim({ text, place }: Cell): void {
    if (this.values.has(text)) refuse({ code: 'repeated', message: `${text} is a value of a type already.`, place });
  }

  isDeclared(name: string): boolean {
    return this.names.has(name);
  }

  isValue(name: string): boolean {
    return this.values.has(name);
  }

  readonly meaning: Meaning = (name) => {
    const found = this.own(name) ?? this.elsewhere(name, (other) => other.own(name));
    if (found) return found;
    if (/^(true|false)$/i.test(name.text)) return { value: literal(/^t/i.test(name.text)), type: BOOLEAN };
    const suggestion = this.names.nearest(name.text) ?? this.values.nearest(name.text);
    const advice = this.inputs.has(name.text)
      ? 'An input is known only in its own step. Assign it to a variable there.'
      : undefined;
    const message = `There is no variable, constant or value ${name.text}.`;
    return refuse({ code: 'unknown-name', message, place: name.place, suggestion, advice });
  };

  /** The type of an input, which lists no new values. */
  inputType(term: Term): Type {
    if (term.kind !== 'set' && term.kind !== 'indexed') return this.typeOf([term]);
    const values = constantValue(this.typing.of(term)) as Scalar[] | undefined;
    const message = 'A type lists one constant value or more.';
    return typeOfValues(values ?? []) ?? refuse({ code: 'type', message, place: term.cell.place });
  }

  private own(name: Cell): Meant | undefined {
    if (!this.names.has(name.text)) this.listValues();
    const exact = [this.names, this.values, this.types].find((directory) => directory.has(name.text));
    const may = (directory: unknown): boolean => !exact || exact === directory;
    const declared = may(this.names) ? this.names.find(name) : undefined;
    const value = may(this.values) ? this.values.find(name) : undefined;
    if (declared && value)
      refuse({
        code: 'ambiguous',
        message: `${name.text} could be a variable or the value ${value}.`,
        place: name.place,
      });
    if (declared ?? value) return declared?.value ?? { value: literal(value!), type: typeOfValue(value!) };
    const type = this.types.find(name)?.value;
    return type && type.kind !== 'set' ? { value: extensionOf(type), type: { kind: 'set', of: type } } : undefined;
  }

  private listValues(): void {
    if (this.listed) return;
    const idle = this.listing.filter((pending) => !pending.isBusy);
    this.listed = idle.length === this.listing.length;
    for (const pending of idle) void pending.value;
  }

  private elsewhere<T extends object>(name: Cell, find: (other: Data) => T | undefined): T | undefined {
    const found = this.others.flatMap((other) => (other === this ? [] : (find(other) ?? [])));
    if (found.some((own) => JSON.stringify(own) !== JSON.stringify(found[0]))) {
      const message = `This feature has no ${name.text}, and more than one other feature has.`;
      refuse({ code: 'ambiguous', message, place: name.place });
    }
    return found[0];
  }

  private valueOf({ id, value: cell }: DeclarationText, type?: Type): Variable['start'] {
    if (cell.text === '') refuse({ code: 'declaration', message: `${id.text} has no value.`, place: id.place });
    const term = single(cell, this.typing);
    const typed = type ? this.typing.fitting(term, type, id.text) : this.typing.of(term);
    if (typed.type.kind === 'set') this.listable(typed.type.of, cell);
    const value =
      constantValue(typed) ?? refuse({ code: 'type', message: 'This must be a constant.', place: cell.place });
    return type ? inOrder(value, type) : value;
  }

  private listable<T extends Type | undefined>(type: T, { place }: Cell): T {
    if (!type || sizeOf(type) <= MOST_VALUES) return type;
    return refuse({ code: 'too-large', message: `A type or set may list ${grouped(MOST_VALUES)} values.`, place });
  }

  private named(name: Cell): Type | undefined {
    const own = this.types.find(name) ?? this.elsewhere(name, (other) => other.types.find(name)?.value);
    return own instanceof Pending ? own.value : (own ?? (/^bool(ean)?s?$/i.test(name.text) ? BOOLEAN : undefined));
  }

  private scalar(type: Type, cell: Cell): ScalarType {
    if (type.kind === 'set')
      refuse({ code: 'type', message: 'A set cannot be part of another type.', place: cell.place });
    return this.listable(type, cell);
  }

  /** In a type's own declaration, a lone word may be its only value. */
  private typeOf(terms: readonly Term[], declaring = false): Type {
    const term = withoutCall(terms[0]);
    const { kind, operands, cell } = term;
    if (terms.length === 1) {
      if (kind === 'set of') return { kind: 'set', of: this.scalar(this.typeOf(operands), cell) };
      if (kind === 'range') return this.typing.as('set', term).type.of!;
      if (kind === 'set' && operands.length > 0) return this.typeOf(operands, true);
      const type = kind === 'name' ? this.named(cell) : undefined;
      if (type) return type;
      if (
        kind === 'name' &&
        !this.tagged(cell) &&
        (!declaring || /^(int(eger)?|nat(ural)?|number|string)s?$/i.test(cell.text))
      ) {
        const advice =
          'A type is finite: a list such as On, Off; a range such as [0,5]; Boolean; or a Set of one of these.';
        const suggestion = this.types.nearest(cell.text);
        refuse({
          code: 'unknown-name',
          message: `There is no type ${cell.text}.`,
          place: cell.place,
          advice,
          suggestion,
        });
      }
    }
    const values = new Set<Scalar>();
    for (const member of terms) {
      for (const value of this.valuesListedBy(member)) {
        const [first = value] = values;
        const { place } = member.cell;
        if (values.has(value)) refuse({ code: 'repeated', message: `This type lists ${value} twice.`, place });
        if (typeof first !== typeof value)
          refuse({ code: 'type', message: 'A type lists names, numbers or truth values, and no mixture.', place });
        if (typeof value === 'string' && !this.values.has(value)) this.values.add({ text: value, place }, value);
        values.add(value);
      }
    }
    return this.listable(typeOfValues([...values])!, cell);
  }

  /** The values of `Car.OnOff`. */
  private tagged(cell: Cell): string[] | undefined {
    const dot = cell.text.lastIndexOf('.');
    const base = dot < 0 ? undefined : partOf(cell, dot + 1);
    const type = base && !this.types.find(base)?.isBusy ? this.named(base) : undefined;
    return type && valuesOf(this.scalar(type, cell)).map((value) => `${cell.text.slice(0, dot)}.${value}`);
  }

  private valuesListedBy(term: Term): readonly Scalar[] {
    const { kind, cell } = term;
    if (kind === 'indexed') return this.typing.indexed(term);
    if (kind === 'name')
      return /^(true|false)$/i.test(cell.text) ? [/^t/i.test(cell.text)] : (this.tagged(cell) ?? [cell.text]);
    const type = kind === 'range' ? this.typeOf([term]) : undefined;
    if (isRange(type)) return valuesOf(this.scalar(type!, cell));
    if (kind === 'number' || kind === 'negative') return [this.typing.wholeNumber(term)];
    const advice = 'A value with a sign in it needs quotes.';
    return refuse({ code: 'syntax', message: `${cell.text} is no value of a type.`, place: cell.place, advice });
  }
}
