// Numbers that measure something, and do not say in what.
import type { Place } from '../../diagnostics/place';
import { isKnownUnit } from '../../language/units';
import type { Remark } from '../finding';
import type { Sentence } from './sentence';

const QUANTITY =
  'speed|velocity|acceleration|temperature|pressure|voltage|current|power|energy|frequency|distance|length|height|depth|width|weight|mass|volume|flow|force|torque|angle|humidity|brightness|timer|timeout|delay|duration|time|period|interval';
const NUMBER = /(?<![\w.,#-])-?\d+(?:[.,]\d+)?(?![\w]|[.,]\d)/g;
/** The name of a quantity, and then only the words that compare it or give it a value. */
const MEASURED = new RegExp(
  `\\bthe\\s+((?:(?!the\\b)[\\w-]+\\s+){0,3}(?:${QUANTITY}))(?:\\s+(?:is|was|are|be|has|been|shall|becomes?|changes|rises|falls|drops|goes|exceeds|reaches|not|to|of|at|above|below|over|under|greater|higher|more|lower|less|least|most|than|or|equal|about|around|approximately|[<>=]+))+\\s+$`,
  'i',
);
const TIMED = /\b(within|after|every|for)\s+(?:(?:at least|at most|about|around|approximately)\s+)?$/i;
/** What may follow a bare number. Any other word names what is counted, or is a unit. */
const BARE = /^\s*($|[,.;:)]|(and|or|then|the|an?|when|while|if|for|until|it|of|to|after|within|unless)\b)/i;

interface Bare {
  readonly sentence: Sentence;
  readonly number: string;
  readonly place: Place;
  /** Absent for a time. */
  readonly quantity?: string;
}

function bareNumbersIn(sentence: Sentence): Bare[] {
  const { text } = sentence;
  return [...text.matchAll(NUMBER)].flatMap(({ 0: number, index }): Bare | [] => {
    const [before, after] = [
      text.slice(Math.max(0, index - 200), index),
      text.slice(index + number.length, index + 60),
    ];
    const shared = /^\s*(?:and|to|or)\s+-?[\d.,]+\s*([^\s,.;]+)/i.exec(after)?.[1];
    if (Number(number) === 0 || !BARE.test(after) || (shared && isKnownUnit(shared))) return [];
    const quantity = MEASURED.exec(before)?.[1].toLowerCase().replace(/\s+/g, ' ');
    const place = sentence.placeOf(index, index + number.length);
    return quantity || TIMED.test(before) ? { sentence, number, place, quantity } : [];
  });
}

/** One finding for each quantity. `measured` are the names that are declared with a unit. */
export function missingUnits(sentences: readonly Sentence[], measured: ReadonlySet<string>): Remark[] {
  const bare = sentences.flatMap(bareNumbersIn).filter(({ quantity }) => !measured.has(quantity ?? ''));
  return [...Map.groupBy(bare, (own) => own.quantity ?? own).values()].map((own) => {
    const [{ number, quantity }] = own;
    const timer = quantity === undefined || quantity.endsWith('timer');
    return {
      code: 'missing-unit',
      requirements: [...new Set(own.flatMap(({ sentence }) => sentence.ids))],
      message: quantity
        ? `The ${quantity} meets the number ${number}, which has no unit.`
        : `The time ${number} has no unit.`,
      advice: timer
        ? 'A bare time is read as seconds. Write the unit, so that no reader has to guess.'
        : 'Write the unit after the number, or once in a declaration.',
      places: own.map(({ place }) => place),
    };
  });
}
