// Reads a test purpose. The IDs of steps are free text, so it is split at its brackets, commas and keywords.
import { refuse } from '../diagnostics/diagnostic';
import { variablesIn } from '../expressions/expression';
import { partOf, type Cell } from '../readers/cell';
import type { DeclarationText } from '../readers/use-cases/document';
import type { Directory } from './directory';
import type { Feature, Purpose, Selection } from './model';
import type { References } from './references';
import { conditionOf } from './steps';
import type { Typing } from './typing';

export interface PurposeContext {
  readonly feature: Feature;
  /** The purposes before it. */
  readonly earlier: Directory<Purpose>;
  readonly references: References;
  readonly typing: Typing;
  readonly isData: (name: string) => boolean;
}

const MOST_WORDS = 500;

/** Whether a purpose has come to its end, so that nothing can follow it. */
function isFinal(selection: Selection): boolean {
  if (selection.kind === 'purpose') return isFinal(selection.purpose.selection);
  return 'operands' in selection ? selection.operands.some(isFinal) : /^(stop|success)$/.test(selection.kind);
}

class PurposeReader {
  readonly reads = new Set<string>();
  private readonly words: readonly RegExpExecArray[];
  private at = 0;

  constructor(
    private readonly cell: Cell,
    private readonly context: PurposeContext,
  ) {
    this.words = [...cell.text.replace(/\.$/, '').matchAll(/%[^%]*%|[(),]|[^\s(),]+/g)];
    if (this.words.length > MOST_WORDS)
      refuse({ code: 'too-large', message: `A purpose may have ${MOST_WORDS} words and signs.`, place: cell.place });
  }

  whole(): Selection {
    const selection = this.union();
    return this.at < this.words.length ? this.unexpected('a comma, OR or AND') : selection;
  }

  private word(at = this.at): Cell {
    const { index, 0: text } = this.words[at];
    return partOf(this.cell, index, index + text.length);
  }

  private takes(word: string): boolean {
    const found = this.words[this.at]?.[0].toLowerCase() === word;
    this.at += Number(found);
    return found;
  }

  private unexpected(what: string): never {
    const word = this.at < this.words.length ? this.word() : undefined;
    const message = word ? `"${word.text}" cannot come here.` : 'This purpose breaks off.';
    const advice = /[=<>]/.test(this.cell.text) ? 'A guard stands in brackets.' : undefined;
    return refuse({ code: 'syntax', message, place: (word ?? this.cell).place, expected: [what], advice });
  }

  private list(kind: 'or' | 'and' | 'sequence', word: string, operand: () => Selection): Selection {
    const operands = [operand()];
    while (this.takes(word)) {
      if (kind === 'sequence' && isFinal(operands.at(-1)!))
        refuse({ code: 'syntax', message: 'Nothing can follow STOP or SUCCESS.', place: this.word(this.at - 1).place });
      operands.push(operand());
    }
    return operands.length > 1 ? { kind, operands } : operands[0];
  }

  private union(): Selection {
    return this.list('or', 'or', () => this.list('and', 'and', () => this.list('sequence', ',', () => this.item())));
  }

  private item(): Selection {
    const { earlier, references, feature } = this.context;
    if (this.takes('stop')) return { kind: 'stop' };
    if (this.takes('success')) return { kind: 'success' };
    const kind = this.takes('next') ? 'next' : this.takes('not') ? 'not' : 'reach';
    if (
      this.at === this.words.length ||
      /^[),]$/.test(this.word().text) ||
      (kind !== 'reach' && this.word().text === '(')
    )
      this.unexpected(kind === 'reach' ? 'a step, a guard, STOP or SUCCESS' : 'a step');
    if (this.word().text === '(') return this.bracketed();
    const word = this.word(this.at++);
    if (word.text.startsWith('%')) return this.guard(partOf(word, 1, word.text.length - 1));
    const purpose = kind === 'reach' ? earlier.find(word) : undefined;
    for (const name of purpose?.reads ?? []) this.reads.add(name);
    if (!purpose && (/[=<>]/.test(word.text) || (this.context.isData(word.text) && this.at < this.words.length)))
      refuse({ code: 'syntax', message: 'A guard stands in brackets.', place: word.place });
    return purpose ? { kind: 'purpose', purpose } : { kind, step: references.step(word, feature) };
  }

  /** Brackets hold a guard unless they name a step, a purpose or an ending. */
  private bracketed(): Selection {
    const { words, context } = this;
    let close = this.at;
    for (let depth = 0; close < words.length; close++) {
      depth += Number(words[close][0] === '(') - Number(words[close][0] === ')');
      if (depth === 0) break;
    }
    if (close === words.length)
      refuse({ code: 'syntax', message: 'This bracket is never closed.', place: this.word().place });
    const selects = (word: string): boolean =>
      !context.isData(word) &&
      (/^(stop|success|next)$|^[^#=<>]+#/i.test(word) ||
        context.earlier.all(word).length > 0 ||
        context.feature.useCases.some((useCase) => context.references.stepsOf(useCase).all(word).length > 0));
    // A number may be a step too, but not beside an operator.
    const inner = words.slice(this.at + 1, close).map((word) => word[0]);
    const operand = (at: number): boolean =>
      [at - 1, at + 1].some((next) => /^([-+*/=<>!]|(in|is|mod)$)|[={<>]$/.test(inner[next] ?? ''));
    const listing = inner.some((word) => /[{[]/.test(word));
    if (!inner.some((word, at) => selects(word) && !(/^\d+$/.test(word) && (listing || operand(at))))) {
      const guard = partOf(this.cell, words[this.at].index + 1, words[close].index);
      this.at = close + 1;
      return this.guard(guard.text.startsWith('%') ? partOf(guard, 1, guard.text.length - 1) : guard);
    }
    this.at++;
    const selection = this.union();
    return this.takes(')') ? selection : this.unexpected('a closing bracket');
  }

  private guard(cell: Cell): Selection {
    const condition = conditionOf([cell], this.context.typing);
    for (const name of variablesIn(condition)) this.reads.add(name);
    return { kind: 'guard', condition };
  }
}

export function readPurpose({ id, value }: DeclarationText, context: PurposeContext): Purpose {
  const { feature } = context;
  const reader = new PurposeReader(value, context);
  const selection = reader.whole();
  return { id: `${feature.id}#${id.text}`, label: id.text, text: value.text, feature, selection, reads: reader.reads };
}
