// A script as CSPm, the input language of FDR. Every operand that is not plain has brackets, so nothing rests on precedence.
import { Namespace } from '../collections/namespace';
import type { Expression, Named, Operator, Value } from '../expressions/expression';
import type { Channel, Definition, EventSet, Process, Script } from './process';

const RESERVED = `and assert channel datatype else endmodule exports external false if include instance let module nametype
  not of or print subtype then Timed transparent true type within Bool Char CHAOS DIV Events Int Proc RUN SKIP STOP WAIT Seq
  Set Map card concat diff elem empty error extensions head inter Inter length member null productions seq set show tail union
  Union normal prioritise least Symbol`;
const WIDTH = 116;
const INFIX = new Set<Operator>(['+', '-', '*', '/', '%', '==', '!=', '<', '<=', '>', '>=', 'and', 'or']);
const INDENT = '  ';

function indented(text: string): string {
  return text.replace(/^/gm, INDENT);
}

/** On one line if that fits. Else each line is filled, and the lines after the first are indented. */
function filled(words: readonly string[], indent = INDENT): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    const fits = last !== undefined && !`${last}${word}`.includes('\n') && last.length + word.length < WIDTH - 16;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index > 0 ? line.replace(/^/gm, indent) : line)).join('\n');
}

function joined(items: readonly string[], separator: string): string {
  return filled(items.map((item, index) => (index + 1 < items.length ? item + separator : item)));
}

function comment(text: string | undefined): string {
  const words = (text ?? '').replace(/\{-|-\}/g, ' ').match(/[^\s\p{Cc}]+/gu);
  return words ? `${filled(words, '').replace(/^/gm, '-- ')}\n` : '';
}

/** Each declaration is written when its name is first needed. */
class Printer {
  readonly symbols: string[] = [];
  readonly values: string[] = [];
  readonly channels: string[] = [];
  readonly eventSets: string[] = [];
  private readonly identifiers = new Namespace(RESERVED.split(/\s+/), 'exact');
  private readonly names = new Map<object | string, string>();
  private hasLeast = false;

  private nameOf(key: object | string, wanted: string, declare?: (name: string) => void): string {
    let name = this.names.get(key);
    if (name === undefined) {
      const plain = wanted.normalize('NFD').replace(/\p{M}/gu, '');
      const words = (plain.match(/[A-Za-z0-9]+/g) ?? []).join('_');
      name = this.identifiers.claim(words + (words && /'*$/.exec(plain)![0]), 'n');
      this.names.set(key, name);
      declare?.(name);
    }
    return name;
  }

  private variable(name: string): string {
    return this.nameOf(`variable ${name}`, name);
  }

  private value(value: Value): string {
    if (typeof value === 'object')
      return `{${joined(
        value.map((own) => this.value(own)),
        ',',
      )}}`;
    if (typeof value === 'string') return this.nameOf(`symbol ${value}`, value, (name) => this.symbols.push(name));
    return typeof value === 'number' && value < 0 ? `(${value})` : String(value);
  }

  private applied(name: string, operands: readonly string[]): string {
    return operands.length > 0 ? `${name}(${joined(operands, ',')})` : name;
  }

  private named(named: Named): string {
    return this.nameOf(named, named.name, (name) => {
      const head = this.applied(
        name,
        named.parameters.map((own) => this.variable(own)),
      );
      this.values.push(`${head} = ${this.expression(named.body)}`);
    });
  }

  /** `nested` asks for brackets around an operator. */
  private expression(expression: Expression, nested = false): string {
    if (expression.kind === 'literal') return this.value(expression.value);
    if (expression.kind === 'variable') return this.variable(expression.name);
    const { operator } = expression;
    const loose = typeof operator === 'string' && (INFIX.has(operator) || /^(not|if|subset|range)$/.test(operator));
    const operands = expression.operands.map((operand) => this.expression(operand, loose));
    const [a, b, c] = operands;
    const bracketed = (text: string): string => (nested ? `(${text})` : text);
    if (typeof operator !== 'string') return this.applied(this.named(operator), operands);
    if (INFIX.has(operator)) return bracketed(joined(operands, ` ${operator}`));
    switch (operator) {
      case 'not':
        return bracketed(`not ${a}`);
      case 'if':
        return bracketed(filled([`if ${a}`, `then ${b}`, `else ${c}`]));
      case 'subset':
        return bracketed(`${a} <= ${b}`);
      case 'set':
        return `{${joined(operands, ',')}}`;
      case 'range':
        return `{${a}..${b}}`;
      case 'subsets':
        return `Set(${a})`;
      case 'union':
        return operands.length === 2 ? this.applied('union', operands) : `Union({${joined(operands, ',')}})`;
      case 'min':
        if (!this.hasLeast) this.values.push("least(a'', b'') = if a'' < b'' then a'' else b''");
        this.hasLeast = true;
        return operands.reduce((first, second) => this.applied('least', [first, second]));
      default:
        return this.applied(operator, operands);
    }
  }

  private channel(channel: Channel): string {
    return this.nameOf(channel, channel.name, (name) => {
      const types = channel.types.map((type) => this.expression(type, true));
      this.channels.push(`channel ${name}${types.length > 0 ? ` : ${types.join('.')}` : ''}`);
    });
  }

  private events(events: EventSet): string {
    const spelled = (): string => {
      const channels = events.members.flatMap((member) => ('types' in member ? [this.channel(member)] : []));
      const sets = events.members.flatMap((member) => ('types' in member ? [] : [this.events(member)]));
      if (channels.length > 0) sets.push(`{| ${joined(channels, ',')} |}`);
      const all = sets.length > 1 ? `Union({${joined(sets, ',')}})` : (sets[0] ?? '{}');
      return events.except ? `diff(${all}, ${this.events(events.except)})` : all;
    };
    if (events.name === undefined) return spelled();
    return this.nameOf(events, events.name, (name) => this.eventSets.push(`${name} = ${spelled()}`));
  }

  private operand(process: Process): string {
    const text = this.process(process);
    if (/^(stop|skip|call)$/.test(process.kind)) return text;
    return `(${text.replace(/\n/g, '\n ')})`;
  }

  private between(operator: string, operands: readonly Process[]): string {
    const texts = operands.map((own) => this.operand(own));
    const line = texts.join(` ${operator} `);
    return line.length < WIDTH - 24 && !line.includes('\n') ? line : texts.join(`\n${operator} `);
  }

  private after(head: string, body: Process): string {
    return filled([head, body.kind === 'prefix' ? this.process(body) : this.operand(body)]);
  }

  process(process: Process): string {
    switch (process.kind) {
      case 'stop':
      case 'skip':
        return process.kind.toUpperCase();
      case 'prefix': {
        const events: string[] = [];
        let rest: Process = process;
        for (; rest.kind === 'prefix'; rest = rest.then) {
          const fields = rest.fields.map((field) =>
            field.kind === 'input' ? `?${this.variable(field.name)}` : `!${this.expression(field, true)}`,
          );
          events.push(`${this.channel(rest.channel)}${fields.join('')} ->`);
        }
        return filled([...events, this.operand(rest)], '');
      }
      case 'any': {
        const event = this.variable('any event');
        return filled([`[] ${event} : ${this.events(process.events)} @ ${event} ->`, this.operand(process.then)]);
      }
      case 'choice':
        return this.between('[]', process.operands);
      case 'interleave':
        return this.between('|||', process.operands);
      case 'replicated':
        return this.after(`[] ${this.variable(process.name)} : ${this.expression(process.set, true)} @`, process.body);
      case 'sequence': {
        const operands: Process[] = [];
        let rest: Process = process;
        for (; rest.kind === 'sequence'; rest = rest.right) operands.push(rest.left);
        return this.between(';', [...operands, rest]);
      }
      case 'interrupt':
        return this.between('/\\', [process.left, process.right]);
      case 'parallel':
        return this.between(`[| ${this.events(process.events)} |]`, [process.left, process.right]);
      case 'hide':
        return `${this.operand(process.body)} \\ ${this.events(process.events)}`;
      case 'if': {
        const { condition, then, otherwise } = process;
        if (otherwise.kind === 'stop') return filled([`${this.expression(condition, true)} &`, this.operand(then)]);
        const branches = [`then ${this.operand(then)}`, `else ${this.operand(otherwise)}`];
        return filled([`if ${this.expression(condition)}`, ...branches], '');
      }
      case 'let': {
        const bindings = process.bindings.map(
          ({ name, value }) => `${this.variable(name)} = ${this.expression(value)}`,
        );
        return `let\n${indented(bindings.join('\n'))}\nwithin\n${indented(this.process(process.body))}`;
      }
      case 'call':
        return this.applied(
          this.nameOf(`process ${process.name}`, process.name),
          process.operands.map((operand) => this.expression(operand)),
        );
    }
  }

  definition({ name, parameters, body, comment: about }: Definition): string {
    const head = this.applied(
      this.nameOf(`process ${name}`, name),
      parameters.map((own) => this.variable(own)),
    );
    return comment(about) + filled([`${head} =`, this.process(body)]);
  }

  assertion({ specification, implementation, comment: about }: Script['assertions'][number]): string {
    return comment(about) + filled([`assert ${this.operand(specification)} [T=`, this.operand(implementation)]);
  }
}

export function printCsp(script: Script): string {
  const printer = new Printer();
  const definitions = script.definitions.map((own) => printer.definition(own));
  const assertions = script.assertions.map((own) => printer.assertion(own));
  const { symbols, values, channels, eventSets } = printer;
  const declarations = [
    symbols.length > 0 ? [`datatype Symbol = ${joined(symbols, ' |')}`] : [],
    values,
    channels,
    eventSets,
  ].flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : []));
  return `${[comment(script.comment).trimEnd(), ...declarations, ...definitions, ...assertions].join('\n\n')}\n`;
}
