// Parts a cell into prose, the notation between its % signs, and the requirements at its end.
import { refuse } from '../diagnostics/diagnostic';
import { partOf, type Cell } from '../readers/cell';
import type { Sentence } from './model';
import { isNotation } from './notation';

export interface Parts {
  /** With its `$` signs and escapes. */
  readonly prose: string;
  readonly notation: readonly Cell[];
  readonly requirements: readonly string[];
}

/** What prose hardly has. */
const FORMAL = /:=|[=!]=|^\s*input\s+\S+\s*:/i;
const FORMAL_IF_IT_PARSES = /^\s*(in|out)put\b|[<>=≤≥≠]|\b(not|in)\b/i;
const TRACE = /\[([^[\]]{1,2000})\](\.?)$/;
const REQUIREMENT = /^[\p{L}\p{N}][\p{L}\p{N}_.#/:-]*$/u;
const ESCAPE = 'A % that is prose may be written \\%.';

/** Whether the % at `open` begins notation that the one at `close` ends. One after a number is a percentage unless plainly not. */
function opens(text: string, open: number, close: number, guarded: boolean): boolean {
  const inner = text.slice(open + 1, close);
  const afterNumber = /[\d$]\s?$/.test(text.slice(Math.max(0, open - 2), open));
  const tight = /^[\p{L}_("“#{!]/u.test(inner);
  const percentage = afterNumber && !(tight && /\s/.test(text[open - 1]));
  if (percentage) return FORMAL_IF_IT_PARSES.test(inner.replace(/\b(not|in)\b/gi, '')) && isNotation(inner);
  return tight || FORMAL.test(inner) || ((guarded || FORMAL_IF_IT_PARSES.test(inner)) && isNotation(inner));
}

/** The IDs of a list. `[OK]` and `[0,5]` are prose, unless they stand after the end of a sentence. */
function requirementsIn(list: string, apart: boolean): string[] | undefined {
  const ids = list.split(/[,;]/).map((id) => id.trim().replace(/^(\p{Lu}+) (?=\d)/u, '$1_'));
  const plain = (id: string): boolean => (/\p{L}/u.test(id) ? /[\d_]/.test(id) : id.includes('.'));
  return ids.every((id) => REQUIREMENT.test(id) && (apart || plain(id))) ? ids : undefined;
}

/** For a cell or line that holds nothing but IDs. */
export function listedRequirements({ text }: Cell): string[] {
  return text.split(/[,;\n[\]]/).flatMap((id) => (/^-?$/.test(id.trim()) ? [] : id.trim()));
}

/** A `guarded` cell is one in which a lone name can be notation. */
export function partsOf(cell: Cell, guarded = false): Parts {
  const { text } = cell;
  const signs = [...text.matchAll(/(?<!\\)%/g)].map((match) => match.index);
  const notation: Cell[] = [];
  const stretches: Cell[] = [];
  let from = 0;
  for (let at = 0; at + 1 < signs.length; at++) {
    const [open, close] = [signs[at], signs[at + 1]];
    if (!opens(text, open, close, guarded)) continue;
    const code = Number(text[open - 1] === '`' && text[close + 1] === '`');
    stretches.push(partOf(cell, from, open - code));
    notation.push(partOf(cell, open + 1, close));
    from = close + 1 + code;
    at++;
  }
  stretches.push(partOf(cell, from));
  for (const stretch of stretches) {
    const lost =
      /:=|(?<![\d\\] ?)%\s*((in|out)put\s|[^%]{0,200}[=<>])|\bInput \w+ ?: ?\w|[=!]=[^%]{0,200}(?<!\\)%/.exec(
        stretch.text,
      );
    const { place } = partOf(stretch, lost?.index ?? 0);
    if (lost)
      refuse({
        code: 'syntax',
        message: 'This looks like notation, but is not between two % signs.',
        place,
        advice: ESCAPE,
      });
  }
  let prose = stretches
    .map((stretch) => stretch.text)
    .reduce((all, own) => (all && own && !/^[.,;:!?)]/.test(own) ? `${all} ${own}` : all + own));
  const requirements: string[] = [];
  for (let match; (match = TRACE.exec(prose));) {
    const rest = prose.slice(0, match.index).trimEnd();
    const ids = requirementsIn(
      match[1],
      /[.!?]$/.test(rest) || (notation.length > 0 && stretches.at(-1)!.text === match[0]),
    );
    if (!ids) break;
    requirements.unshift(...ids);
    prose = /[.!?]$|^$/.test(rest) ? rest : rest + match[2];
  }
  return {
    prose: (guarded ? /^([-–—]+|n\/?a|none)\.?$/i : /^[-–—]$/).test(prose) ? '' : prose,
    notation,
    requirements,
  };
}

export function unescaped(prose: string): string {
  return prose.replace(/\\([%$])/g, '$1');
}

/** Where the `$` signs are that values fill. Those of `$5`, `US$` and `\$` are prose, unless there is a value for each. */
function gapsIn(prose: string, values: number): RegExpExecArray[] {
  const all = [...prose.matchAll(/\\?\$/g)];
  return all.length === values ? all : [...prose.matchAll(/(?<![\\\p{Lu}\d])\$(?!\d)/gu)];
}

/** A gap for each label. Those that the prose has no `$` for are added in brackets. Nothing if a `$` is left over. */
export function sentenceOf(prose: string, labels: readonly string[]): Sentence | undefined {
  const gaps = gapsIn(prose, labels.length);
  if (gaps.length > labels.length) return undefined;
  const parts = [0, ...gaps.map((gap) => gap.index + gap[0].length)].map((start, at) =>
    unescaped(prose.slice(start, gaps[at]?.index)),
  );
  const rest = labels.slice(gaps.length);
  if (rest.length === 0) return parts;
  const last = parts.pop()!;
  return [...parts, `${last}${prose && ' '}(${rest[0]} = `, ...rest.slice(1).map((label) => `, ${label} = `), ')'];
}
