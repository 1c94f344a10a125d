// The inputs and outputs of a model as Java methods and types.
import { MultiMap } from '../../collections/multimap';
import { Namespace } from '../../collections/namespace';
import type { Dfrs, Signal } from '../../dfrs/model';
import { uncertainSignals } from '../../dfrs/oracle/dependence';
import { formatValue, isBoolean, portsOf } from '../../dfrs/values';
import { constantCase, pascalCase } from './java';

export interface Port {
  readonly signal: Signal;
  /** What follows `set`, `get` and `expect`, and the name of its enum. */
  readonly name: string;
  readonly type: string;
  /** The IDs of the requirements that write it. */
  readonly writers: readonly string[];
  /** The moment at which the system answers in some window can bear on it. */
  readonly uncertain: boolean;
  /** By value, for an enum. */
  readonly constants?: readonly string[];
}

/** The types that the generated files use, and `Class` for the sake of `getClass`. */
export const RESERVED_TYPES = [
  'Adapter',
  'Bench',
  'Class',
  'DisplayName',
  'LinkedHashMap',
  'Map',
  'Math',
  'Object',
  'Objects',
  'Override',
  'Executable',
  'String',
  'Supplier',
  'DoubleSupplier',
  'SystemUnderTest',
  'Test',
  'BigDecimal',
  'UnsupportedOperationException',
];

function portOf(signal: Signal, name: string): Omit<Port, 'writers' | 'uncertain'> {
  const { type, min, max } = signal;
  if (isBoolean(signal)) return { signal, name, type: 'boolean' };
  if (type.kind === 'enumeration') {
    const names = new Namespace();
    return {
      signal,
      name,
      type: name,
      constants: type.values.map((value) => names.claim(constantCase(value), 'VALUE_')),
    };
  }
  const fitsInt = [min, max].every((value) => Math.abs(Number(formatValue(signal, value))) < 2 ** 31);
  return { signal, name, type: type.decimals > 0 ? 'double' : fitsInt ? 'int' : 'long' };
}

/** By signal. `reserved` are further class names. */
export function javaPorts(dfrs: Dfrs, reserved: readonly string[]): Map<number, Port> {
  const names = new Namespace([...RESERVED_TYPES, ...reserved]);
  const writers = MultiMap.of(
    dfrs.rules.flatMap(({ id, actions }) => actions.map(({ signal }) => ({ id, signal }))),
    (write) => write.signal,
  );
  const uncertain = uncertainSignals(dfrs);
  return new Map(
    portsOf(dfrs).map((index) => {
      const port = portOf(dfrs.signals[index], names.claim(pascalCase(dfrs.signals[index].name), 'Signal'));
      return [
        index,
        {
          ...port,
          uncertain: uncertain.has(index),
          writers: [...new Set(writers.get(index)?.map(({ id }) => id))],
        },
      ];
    }),
  );
}

export function literalOf({ signal, type, constants }: Port, value: number): string {
  return constants ? `${type}.${constants[value]}` : `${formatValue(signal, value)}${type === 'long' ? 'L' : ''}`;
}

export function enumImports(packageName: string, ports: Iterable<Port>): string[] {
  return [...ports]
    .flatMap(({ type, constants }) => (constants ? [`import ${packageName}.SystemUnderTest.${type};`] : []))
    .sort();
}
