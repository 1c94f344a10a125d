// A net's colours and expressions in CPN ML.
import { Namespace } from '../../collections/namespace';
import { BOOL, INT, variablesIn } from '../expressions';
import {
  FAVOURED,
  placesOf,
  transitionsOf,
  type Colour,
  type Expression,
  type Net,
  type Token,
  type Variable,
} from '../net';
import { identifier } from './xml';

/** Standard ML's keywords and infixes, CPN ML's, and what its libraries define at the top level. */
export const RESERVED =
  `abstype and andalso as before case datatype div do else end eqtype exception false fn fun functor handle if in
  include infix infixr let local mod nil nonfix not o of op open orelse raise rec ref sharing sig signature struct structure
  then true type val where while with withtype some none less equal greater action alias bool by colset color declare globref
  index input int intinf list ms output product real record string subset time timed union unit use var array char vector
  word math option os io textio date timer text byte general substring cpn all empty step size ran`.split(/\s+/);

/** What the inscriptions call. */
export const FUNCTIONS = [
  `fun draw (low, high, favourites) =\n  if null favourites orelse discrete (1, 100) > ${FAVOURED} then discrete (low, high)\n  else List.nth (favourites, discrete (0, length favourites - 1));`,
];

export function mlInt(value: number): string {
  return value < 0 ? `~${-value}` : String(value);
}

export function mlString(content: string): string {
  return `"${[...new TextEncoder().encode(content)].map((byte) => (byte < 32 || byte > 126 || byte === 34 || byte === 92 ? `\\${String(byte).padStart(3, '0')}` : String.fromCharCode(byte))).join('')}"`;
}

export class MlNames {
  /** Each after those that it is made of. */
  readonly colours = new Map<Colour, { readonly name: string; readonly constants: readonly string[] }>();
  readonly variables = new Map<Variable, string>();
  private readonly types = new Namespace(RESERVED.filter((word) => word !== 'int' && word !== 'bool'));
  private readonly values: Namespace;

  /** `reserved` are the names that other declarations define. */
  constructor(net: Net, reserved: readonly string[]) {
    this.values = new Namespace([...RESERVED, 'draw', ...reserved]);
    for (const colour of [BOOL, INT, ...placesOf(net).map((place) => place.colour)]) this.declare(colour);
    for (const variable of variablesIn(
      transitionsOf(net).flatMap(({ inputs }) => inputs.map((arc) => arc.expression)),
    )) {
      this.declare(variable.colour);
      // No library name ends in a prime.
      this.variables.set(variable, `${this.values.claim(identifier(variable.name).toLowerCase(), 'v')}'`);
    }
  }

  constant(colour: Colour, value: number): string {
    return colour.kind === 'int' ? mlInt(value) : this.colours.get(colour)!.constants[value];
  }

  /** Of a simple colour. */
  marking(colour: Colour, tokens: readonly Token[]): string {
    return tokens.map((token) => `1\`${this.constant(colour, token as number)}`).join(' ++ ');
  }

  /** Brackets every compound operand but a comparison under `andalso` or `orelse`. */
  expression(expression: Expression, nested = false): string {
    const inner = (operand: Expression): string => this.expression(operand, true);
    const bracketed = (code: string): string => (nested ? `(${code})` : code);
    switch (expression.kind) {
      case 'variable':
        return this.variables.get(expression)!;
      case 'literal':
        return this.constant(expression.colour, expression.value);
      case 'and':
      case 'or':
        return bracketed(
          expression.operands
            .map((operand) => this.expression(operand, /^(and|or|if)$/.test(operand.kind)))
            .join(expression.kind === 'and' ? ' andalso ' : ' orelse '),
        );
      case 'not':
        return bracketed(`not ${inner(expression.operands[0])}`);
      case 'sum': {
        const terms = expression.operands.map((operand, index): [number, string] => {
          const size = Math.abs(expression.factors[index]);
          return [expression.factors[index], size === 1 ? inner(operand) : `${size} * ${inner(operand)}`];
        });
        if (expression.constant !== 0) terms.push([expression.constant, String(Math.abs(expression.constant))]);
        const [[, first], ...rest] = terms.some(([sign]) => sign > 0)
          ? terms.sort(([a], [b]) => Math.sign(b) - Math.sign(a))
          : [[1, '0'] as const, ...terms];
        return bracketed([first, ...rest.map(([sign, term]) => `${sign < 0 ? '-' : '+'} ${term}`)].join(' '));
      }
      case '*':
      case 'div':
        return bracketed(expression.operands.map(inner).join(` ${expression.kind} `));
      case 'if': {
        const [test, then, otherwise] = expression.operands;
        return bracketed(
          `if ${this.expression(test)} then ${this.expression(then, then.kind === 'if')} else ${this.expression(otherwise)}`,
        );
      }
      case 'tuple':
        return `(${expression.operands.map((operand) => this.expression(operand)).join(', ')})`;
      case 'case': {
        const name = this.constant(expression.colour, expression.index);
        return expression.operands[0] ? bracketed(`${name} ${inner(expression.operands[0])}`) : name;
      }
      case 'draw': {
        const { colour, low, high, favourites } = expression;
        return bracketed(
          colour.kind === 'int'
            ? `draw (${mlInt(low)}, ${mlInt(high)}, [${favourites.map(mlInt).join(', ')}])`
            : `${this.colours.get(colour)!.name}.ran ()`,
        );
      }
      default:
        return bracketed(
          expression.operands
            .map((operand) => this.expression(operand, operand.kind !== 'sum'))
            .join(expression.kind === '!=' ? ' <> ' : ` ${expression.kind} `),
        );
    }
  }

  private declare(colour: Colour): void {
    if (this.colours.has(colour)) return;
    const parts =
      colour.kind === 'product'
        ? colour.parts
        : colour.kind === 'union'
          ? colour.cases.flatMap((own) => own.colour ?? [])
          : [];
    for (const part of parts) this.declare(part);
    const name = this.types.claim(identifier(colour.name).toUpperCase(), 'C');
    // All constants share one scope, so each begins with its colour's name.
    const words =
      colour.kind === 'enumeration'
        ? colour.values
        : colour.kind === 'union'
          ? colour.cases.map((own) => own.name)
          : [];
    const constants =
      colour.kind === 'bool'
        ? ['false', 'true']
        : words.map((word) => this.values.claim(`${name}_${identifier(word)}`.toLowerCase(), 'c'));
    this.colours.set(colour, { name, constants });
  }
}
