// The tests as JUnit 5 classes: one statement for each row of a vector.
import { Namespace } from '../../collections/namespace';
import { unspecified, type Dfrs } from '../../dfrs/model';
import { formatTime } from '../../dfrs/values';
import { cellDiffers } from '../../dfrs/vector';
import type { TestCase } from '../../testgen/suite';
import { GENERATED, javaFile, typeBody } from './harness';
import { block, commentText, constantCase, pascalCase, stringLiteral } from './java';
import { enumImports, literalOf, RESERVED_TYPES, type Port } from './ports';

/** Java allows a method 64 kB of code, and a class 65,535 constants. These stay well below. */
const MOST_CALLS_A_METHOD = 2000;
const MOST_ROWS_A_CLASS = 1500;
const LINE_WIDTH = 112;
const START = 'START_VALUE';

/** The tests of each class. */
export function classesOf(tests: readonly TestCase[]): TestCase[][] {
  const classes: TestCase[][] = [];
  let rows = Infinity;
  for (const test of tests) {
    if ((rows += test.rows.length) > MOST_ROWS_A_CLASS) {
      classes.push([]);
      rows = test.rows.length;
    }
    classes.at(-1)!.push(test);
  }
  return classes;
}

function chained(calls: readonly string[]): string {
  const line = `bench.${calls.join('.')};`;
  return line.length <= LINE_WIDTH ? line : `bench.${calls.join('\n        .')};`;
}

export class TestClass {
  private readonly constants = new Map<string, string>();
  private readonly used = new Set<Port>();
  private readonly names: Namespace;

  constructor(
    private readonly dfrs: Dfrs,
    private readonly ports: ReadonlyMap<number, Port>,
    private readonly texts: ReadonlyMap<string, string>,
    private readonly name: string,
  ) {
    this.names = new Namespace([...RESERVED_TYPES, START, name, ...[...ports.values()].map((port) => port.name)]);
  }

  print(packageName: string, tests: readonly TestCase[]): string {
    const methods = tests.flatMap((test) => this.methodsOf(test));
    const sentences = [...this.texts].flatMap(([id, text]) =>
      this.constants.has(id)
        ? [`private static final String ${this.constants.get(id)} =\n        ${stringLiteral(`${id}: ${text}`)};`]
        : [],
    );
    const constants = [
      `private static final String ${START} = "No requirement has changed it from its start value.";`,
      ...sentences,
    ].join('\n');
    const imports = [
      'import org.junit.jupiter.api.DisplayName;',
      'import org.junit.jupiter.api.Test;',
      ...enumImports(packageName, this.used),
    ];
    return javaFile(
      GENERATED,
      packageName,
      imports,
      typeBody(`class ${this.name}`, [constants, 'private final Bench bench = new Bench(new Adapter());', ...methods]),
    );
  }

  private reason(id: string | undefined): string {
    if (id !== undefined && !this.constants.has(id)) this.constants.set(id, this.names.claim(constantCase(id), 'REQ_'));
    return id === undefined ? START : this.constants.get(id)!;
  }

  /** What a row sets, and what it expects anew: the outputs that change, and those at which it shows something. */
  private callsOf({ columns, rows }: TestCase, index: number): string[] {
    const { tick, values, permitted, causes, shown } = rows[index];
    // A timed change that comes a tick early is the fault of the requirement that is about to make it.
    const next = rows.at(index + 1);
    const unprompted = columns.every(
      (column, at) => this.dfrs.signals[column].role !== 'input' || next?.values[at] === values[at],
    );
    const due = next?.tick === tick + 1 && unprompted ? next.causes : undefined;
    const calls = [`at(${formatTime(this.dfrs, tick)})`];
    columns.forEach((column, at) => {
      const port = this.ports.get(column)!;
      const { signal, name } = port;
      const changed =
        index > 0
          ? cellDiffers(rows[index], rows[index - 1], at)
          : signal.role !== 'input' || values[at] !== signal.start;
      const several = permitted?.get(at);
      const reason =
        causes.get(column) ?? shown.find(({ output }) => output === column)?.requirement ?? due?.get(column);
      if (!changed && !reason) return;
      if (values[at] === unspecified(signal)) {
        if (index > 0) calls.push(`ignore(${stringLiteral(signal.name)})`);
        return;
      }
      this.used.add(port);
      const literals = (several ?? [values[at]]).map((value) => literalOf(port, value)).join(', ');
      if (signal.role === 'input') calls.push(`set${name}(${literals})`);
      else if (several) calls.push(`permit${name}(${this.reason(reason ?? port.writers[0])}, ${literals})`);
      else calls.push(`expect${name}(${literals}, ${this.reason(reason)})`);
    });
    return [...calls, 'check()'];
  }

  private methodsOf(test: TestCase): string[] {
    const parts: string[][] = [];
    let size = Infinity;
    test.rows.forEach(({ shown }, index) => {
      const calls = this.callsOf(test, index);
      if ((size += calls.length) > MOST_CALLS_A_METHOD) {
        parts.push([]);
        size = calls.length;
      }
      parts
        .at(-1)!
        .push(...shown.map(({ text }, at) => `${at === 0 ? '\n' : ''}// ${commentText(text)}.`), chained(calls));
    });
    const id = test.id.toLowerCase();
    const name = this.names.claim(id + pascalCase(test.title.split(';')[0].replace(/\bthe /g, '')), '');
    const head = `@Test\n@DisplayName(${stringLiteral(`${test.id}: ${test.title}`)})\nvoid ${name}()`;
    if (parts.length === 1) return [block(head, parts[0])];
    return [
      block(
        head,
        parts.map((_, at) => `${id}Part${at + 1}();`),
      ),
      ...parts.map((part, at) => block(`private void ${id}Part${at + 1}()`, part)),
    ];
  }
}
