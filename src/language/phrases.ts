// Tokens to phrases, amounts and sums.
import { Fraction, ONE } from './fraction';
import { refuse } from '../diagnostics/diagnostic';
import { spanning, type Place } from '../diagnostics/place';
import type { Amount, Operand, Phrase, TermFrame } from './frames';
import type { SumSyntax, TermSyntax, Words } from './syntax';
import { fold, type Token } from './tokens';
import { isKnownUnit, secondsPer } from './units';
import { NUMBER_WORDS, VERB_VALUES } from './vocabulary';

const MOST_DIGITS = 30;
const MULTIPLES: ReadonlyMap<string, number> = new Map([
  ['hundred', 100],
  ['thousand', 1000],
]);

function valueOf(token: Token): Fraction {
  const { text } = token;
  if (text.length > MOST_DIGITS)
    refuse({ code: 'too-large', message: `A number may have at most ${MOST_DIGITS} digits.`, place: token });
  if (text === 'twice') return new Fraction(2);
  return text.startsWith('0x') ? new Fraction(BigInt(text)) : new Fraction(NUMBER_WORDS.get(text) ?? text);
}

/** The number that some words begin with, and the words after it. */
function leadingNumber(words: Words): { value: Fraction; rest: Words } | undefined {
  const [first, ...rest] = words;
  if (/^an?$/.test(first.text) && rest.length === 1 && rest[0].text.length > 2 && secondsPer(rest[0].text))
    return { value: ONE, rest };
  if (first.text === 'half' && rest.length === 2 && leadingNumber(rest)?.value === ONE)
    return { value: ONE.div(2), rest: rest.slice(1) };
  if (first.type !== 'number') return undefined;
  let value = valueOf(first);
  while (NUMBER_WORDS.has(first.text) && rest.length > 0) {
    const multiple = MULTIPLES.get(rest[0].text);
    const addend = NUMBER_WORDS.get(rest[0].text);
    if (multiple && value.lt(multiple)) value = value.mul(multiple);
    else if (addend && value.gte(20) && value.mod(addend < 10 ? 10 : 100).equals(0)) value = value.add(addend);
    else break;
    rest.shift();
  }
  return { value, rest };
}

function amountOf(words: Words): Amount | undefined {
  if (words.length > 1 && (words[0].text === '-' || words[0].text === 'minus')) {
    const amount = amountOf(words.slice(1));
    return amount && { ...amount, value: amount.value.neg() };
  }
  const number = leadingNumber(words);
  if (!number) return undefined;
  const { value, rest } = number;
  if (rest.length === 0) return { value, plain: true };
  // 1 min 30 s
  const length = secondsPer(rest[0].value);
  const tail = length && rest.length > 2 && rest.length < 9 ? amountOf(rest.slice(1)) : undefined;
  const tailLength = tail?.unit === undefined ? undefined : secondsPer(tail.unit);
  if (length && tail && tailLength)
    return { value: value.mul(length).div(tailLength).add(tail.value), unit: tail.unit, plain: true };
  const unit = spelled(rest);
  const apart =
    rest.length === 1 && rest[0].type === 'word' && rest[0].start > words[0].end && !NUMBER_WORDS.has(words[0].text);
  return { value, unit, plain: apart || isKnownUnit(unit) };
}

/** Tokens as text, with a space wherever the document has one. */
export function spelled(words: Words): string {
  return words
    .map((token, index) => (index > 0 && token.start > words[index - 1].end ? ' ' : '') + token.value)
    .join('');
}

export function keyOf(text: string): string {
  return fold(text).replace(/(^| )the (?=.)/g, '$1');
}

/** What `For each door` puts in the place of `door`. */
export type Substitution = (text: string) => string;

export function phraseOf(words: Words, substitute?: Substitution): Phrase {
  const amount = amountOf(words);
  const article = words.length > 1 && !amount && /^(the|an?)$/.test(words[0].text);
  const own = spelled(article ? words.slice(1) : words);
  const text = substitute && !amount?.plain ? substitute(own) : own;
  const quoted = words.some((token) => token.type === 'quoted');
  const key =
    amount && !amount.unit && !NUMBER_WORDS.has(words[0].text) ? amount.value.toString(MOST_DIGITS) : keyOf(text);
  if (key === '') refuse({ code: 'syntax', message: 'A name cannot be empty.', place: words[0] });
  return { key, text, place: spanning(words[0], words.at(-1)!), article, quoted, amount };
}

/** Also reads `a delay of 2 s`, and the `second` of `every second`. */
export function durationOf(words: Words, substitute?: Substitution): Phrase {
  const wordy = /^an? (delay|period|duration|time|pause|maximum) of \S/.test(words.map(({ text }) => text).join(' '));
  const phrase = phraseOf(wordy && words[2].text === 'of' ? words.slice(3) : words, substitute);
  if (/ (of|from) /.test(phrase.amount?.unit ?? ''))
    refuse({
      code: 'syntax',
      message: `"${phrase.text}" is no duration.`,
      place: phrase.place,
      advice: 'Name the event with "When …", and then the time alone.',
    });
  const lone = words.length === 1 && words[0].text.length > 2 && secondsPer(words[0].text);
  return lone ? { ...phrase, amount: { value: ONE, unit: words[0].value, plain: true } } : phrase;
}

/** A phrase that the document implies without spelling it. */
export function implied(text: string, place: Place): Phrase {
  return {
    key: text,
    text,
    place,
    article: false,
    amount: /^\d+$/.test(text) ? { value: new Fraction(text), plain: true } : undefined,
  };
}

/** The value that a verb names. */
export function namedBy(verb: string, place: Place): Phrase {
  return { ...implied(VERB_VALUES.get(verb)!.spellings[0], place), verb };
}

export function withArticle({ text, article, quoted }: Phrase): string {
  return `${article ? 'the ' : ''}${quoted ? `"${text}"` : text}`;
}

export function operandFor(phrase: Phrase): Operand {
  return { terms: [{ factor: ONE, phrase }], text: withArticle(phrase), place: phrase.place };
}

/** `80% of the limit`, `half of the limit`. */
function shareOf(words: Words): { part: Fraction; rest: Words } | undefined {
  const of = words.findIndex((token) => token.text === 'of');
  const percent = of === 2 && words[0].type === 'number' && /^(%|percent)$/.test(words[1].text);
  if (of + 1 === words.length || !(percent || (of === 1 && words[0].text === 'half'))) return undefined;
  return { part: percent ? valueOf(words[0]).div(100) : ONE.div(2), rest: words.slice(of + 1) };
}

/** `refine` may find more in a term than a phrase. */
export function operandOf(
  sum: SumSyntax,
  substitute?: Substitution,
  refine: (term: TermFrame, syntax: TermSyntax) => TermFrame = (term) => term,
): Operand {
  const terms = sum.map((syntax, index) => {
    const { phrase: whole, negative, sign, factor, divisor } = syntax;
    if (divisor && valueOf(divisor).equals(0))
      refuse({ code: 'syntax', message: 'Nothing can be divided by 0.', place: divisor });
    const share = shareOf(whole);
    const words = share?.rest ?? whole;
    const signed = sign && !factor && words[0].type === 'number';
    const phrase = phraseOf(signed ? [sign, ...words] : words, substitute);
    const plain = !(factor ?? share ?? divisor);
    const size = plain
      ? ONE
      : (factor ? valueOf(factor) : ONE).mul(share?.part ?? ONE).div(divisor ? valueOf(divisor) : ONE);
    const minus = negative && !signed;
    const term = refine({ factor: minus ? size.neg() : size, phrase }, syntax);
    const text = `${minus ? 'minus ' : index > 0 ? 'plus ' : ''}${factor || share ? `${size.toString()} times ` : ''}${term.aggregate?.text ?? withArticle(phrase)}${divisor && !share ? ` divided by ${divisor.value}` : ''}`;
    return { ...term, text };
  });
  return {
    terms,
    text: terms.map((term) => term.text).join(' '),
    place: spanning(terms[0].phrase.place, terms.at(-1)!.phrase.place),
  };
}

/** The phrase, if that is all there is to the operand. */
export function soleOf({ terms }: Operand): Phrase | undefined {
  return terms.length === 1 && (terms[0].factor === ONE || terms[0].factor.equals(1)) && !terms[0].aggregate
    ? terms[0].phrase
    : undefined;
}

/** `between 200 and 500 ms`: a bare number takes the unit of the one after it. */
export function inheritUnit(operand: Operand, later: Operand): Operand {
  const phrase = soleOf(operand);
  const unit = soleOf(later)?.amount?.unit;
  if (!phrase?.amount || phrase.amount.unit || !unit || !soleOf(later)?.amount?.plain) return operand;
  return operandFor({ ...phrase, text: `${phrase.text} ${unit}`, amount: { ...phrase.amount, unit } });
}
