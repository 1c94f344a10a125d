// The types of use cases: each is a finite set of values.
import { listed } from '../diagnostics/english';
import { apply, literal, range, type Expression, type Scalar, type Value } from '../expressions/expression';

export type ScalarType =
  | { readonly kind: 'boolean' }
  /** All whole numbers between the bounds, unless they are listed. */
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly values?: readonly number[] }
  | { readonly kind: 'enumeration'; readonly values: readonly string[] };

/** The empty set has no type of elements. */
export type Type = (ScalarType | { readonly kind: 'set'; readonly of?: ScalarType }) & {
  /** For a declared type: its name, and the constant that holds its values. */
  readonly name?: string;
  readonly constant?: Expression;
};

export const BOOLEAN: ScalarType = { kind: 'boolean' };

export function numbers(min: number, max: number): ScalarType {
  return { kind: 'number', min, max };
}

/** The type of just these values, which are of one kind. */
export function typeOfValues(values: readonly Scalar[]): ScalarType | undefined {
  if (values.length === 0) return undefined;
  if (typeof values[0] === 'boolean') return BOOLEAN;
  if (typeof values[0] === 'string') return { kind: 'enumeration', values: values as string[] };
  const sorted = (values as number[]).toSorted((a, b) => a - b);
  return { kind: 'number', min: sorted[0], max: sorted.at(-1)!, values: values as number[] };
}

export function typeOfValue(value: Value): Type {
  return typeof value === 'object' ? { kind: 'set', of: typeOfValues(value as Scalar[]) } : typeOfValues([value])!;
}

export function sizeOf(type: Type): number {
  if (type.kind === 'set') return type.of ? 2 ** sizeOf(type.of) : 1;
  if (type.kind === 'number') return type.values?.length ?? type.max - type.min + 1;
  return valuesOf(type).length;
}

export function valuesOf(type: ScalarType | undefined): readonly Scalar[] {
  if (type?.kind !== 'number') return !type ? [] : type.kind === 'boolean' ? [false, true] : type.values;
  return type.values ?? Array.from({ length: sizeOf(type) }, (_, offset) => type.min + offset);
}

export function isRange(type: Type | undefined): boolean {
  return type?.kind === 'number' && !type.values;
}

const members = new WeakMap<readonly Scalar[], ReadonlySet<Value>>();

export function holds(type: Type | undefined, value: Value): boolean {
  if (type?.kind === 'set') return typeof value === 'object' && value.every((element) => holds(type.of, element));
  if (!type || type.kind === 'boolean') return type !== undefined && typeof value === 'boolean';
  if (type.kind === 'number' && !type.values)
    return typeof value === 'number' && value >= type.min && value <= type.max;
  const values = type.values!;
  return members.getOrInsertComputed(values, () => new Set<Value>(values)).has(value);
}

/** Every value of `inner` is one of `outer`. The two are of one kind. */
export function includes(outer: Type | undefined, inner: Type | undefined): boolean {
  if (!inner || !outer || inner === outer) return inner === outer || !inner;
  if (inner.kind === 'set') return outer.kind === 'set' && includes(outer.of, inner.of);
  if (inner.kind === 'number' && isRange(outer)) return holds(outer, inner.min) && holds(outer, inner.max);
  return sizeOf(inner) <= sizeOf(outer) && valuesOf(inner).every((value) => holds(outer, value));
}

/** Whether two types of one kind have a value in common. */
export function overlap(a: ScalarType, b: ScalarType): boolean {
  if (a.kind === 'number' && b.kind === 'number' && !a.values && !b.values) return a.min <= b.max && b.min <= a.max;
  const [few, other] = sizeOf(a) <= sizeOf(b) ? [a, b] : [b, a];
  return valuesOf(few).some((value) => holds(other, value));
}

/** A type that holds both. They are of one kind. */
export function joined(a: ScalarType | undefined, b: ScalarType | undefined): ScalarType | undefined {
  if (includes(a, b) || includes(b, a)) return includes(a, b) ? a : b;
  if (a!.kind === 'number' && b!.kind === 'number' && (isRange(a) || isRange(b)))
    return numbers(Math.min(a!.min, b!.min), Math.max(a!.max, b!.max));
  return typeOfValues([...new Set([...valuesOf(a), ...valuesOf(b)])]);
}

/** The set of its values. */
export function extensionOf(type: Type | undefined): Expression {
  if (type?.constant) return type.constant;
  if (type?.kind === 'set') return apply('subsets', extensionOf(type.of));
  return type?.kind === 'number' && !type.values ? range(type.min, type.max) : literal(valuesOf(type));
}

/** A set lists its elements in the order of its type. */
export function inOrder(value: Value, type: Type): Value {
  if (typeof value !== 'object' || type.kind !== 'set') return value;
  const rank = (element: Value): number =>
    type.of?.kind === 'enumeration' ? type.of.values.indexOf(element as string) : Number(element);
  return value.toSorted((a, b) => rank(a) - rank(b));
}

export function showValue(value: Value): string {
  return typeof value === 'object' ? `{${value.map(showValue).join(', ')}}` : String(value);
}

const MOST_SHOWN = 8;

/** `OnOff (On or Off)`, `0 to 5`. */
export function describeType(type: Type | undefined): string {
  if (!type) return 'nothing';
  const words = (): string => {
    if (type.kind === 'set') return `sets of ${describeType(type.of)}`;
    if (type.kind === 'number' && !type.values) return `${type.min} to ${type.max}`;
    const values = valuesOf(type).map(String);
    return listed(values.length > MOST_SHOWN ? [...values.slice(0, MOST_SHOWN - 1), 'others'] : values, 'or');
  };
  return type.name ? `${type.name} (${words()})` : words();
}
