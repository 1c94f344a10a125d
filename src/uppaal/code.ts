// Expressions in UPPAAL's language, and the names that they use.
import { Namespace } from '../collections/namespace';
import { identifier } from '../cpn/export/xml';
import { refuse } from '../diagnostics/diagnostic';
import type { Expression, Scalar } from '../expressions/expression';

const RESERVED = `chan clock double bool int commit const urgent broadcast init process state invariant location guard sync assign system
  trans deadlock and or not imply true false for forall exists while do if else return typedef struct rate before_update after_update
  meta priority progress scalar select void default string minE maxE Pr switch case continue break enum sum xor hybrid import gantt
  control simulate inf sup bounds spawn exit dynamic assert A E U W R X abs pow exp log ln sqrt floor ceil round trunc random sin cos tan
  wide pick tick turn busy faulty sample follow begin_tick run_round end_tick is_assumed Controller`;

/** Clock constants have one bit less than integers. */
export const LARGEST = 2 ** 30 - 1;

const SPELLINGS: Readonly<Record<string, string>> = { and: '&&', or: '||', min: '<?' };

export class Code {
  /** The constant of each value of an enumeration is its position here. */
  readonly symbols: string[] = [];
  private readonly identifiers = new Namespace(RESERVED.split(/\s+/), 'exact');
  private readonly names = new Map<string, string>();

  /** The same for the same words and kind. */
  name(words: string, kind = 'variable'): string {
    const key = `${kind} ${words}`;
    if (!this.names.has(key)) {
      this.names.set(key, this.identifiers.claim(identifier(words), 'n'));
      if (kind === 'symbol') this.symbols.push(this.names.get(key)!);
    }
    return this.names.get(key)!;
  }

  value(value: Scalar): string {
    if (typeof value === 'number' && Math.abs(value) > LARGEST)
      refuse({
        code: 'not-supported',
        message: `This model cannot be written: the count ${value} is too large for UPPAAL.`,
      });
    return typeof value === 'string' ? this.name(value, 'symbol') : String(value);
  }

  /** `nested` asks for brackets around an operator. */
  of(expression: Expression, nested = false): string {
    if (expression.kind === 'variable') return this.name(expression.name);
    if (expression.kind === 'literal') return this.value(expression.value as Scalar);
    const operator = expression.operator as string;
    const operands = expression.operands.map((operand) => this.of(operand, true));
    if (operator === 'not') return `!${operands[0]}`;
    const text =
      operator === 'if'
        ? `${operands[0]} ? ${operands[1]} : ${operands[2]}`
        : operands.join(` ${SPELLINGS[operator] ?? operator} `);
    return nested ? `(${text})` : text;
  }
}
