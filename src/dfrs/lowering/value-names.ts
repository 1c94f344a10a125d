// Which value of an enumeration a phrase names.
import type { Phrase } from '../../language/frames';
import { keyOf } from '../../language/phrases';
import { spellingsOf, VERB_VALUES } from '../../language/vocabulary';

const PREPOSITION = /^(?:on|in|at) (?=.)/;
const IDIOM = /^(in (progress|use|range|service|motion|place|position)|on (hold|demand|call|time)|at rest)$/;
const CLASSIFIER = / (position|mode|state)$/;

/** The index of the value among `keys`, or -1. `on the left position`, `left position` and `left` all find each other. */
export function findValue(
  keys: readonly string[],
  { key, verb, quoted }: Pick<Phrase, 'key' | 'verb' | 'quoted'>,
): number {
  const exact = keys.indexOf(key);
  if (exact >= 0 || quoted) return exact;
  const bare = key.replace(PREPOSITION, '');
  const named = verb ? VERB_VALUES.get(verb) : undefined;
  const spellings = named ? [...named.spellings, ...named.standIns] : [bare, ...spellingsOf(bare)];
  const found = spellings.find((spelling) => keys.includes(spelling));
  if (found !== undefined) return keys.indexOf(found);
  const alike = keys.filter(
    (other) => other.replace(CLASSIFIER, '') === bare || other === bare.replace(CLASSIFIER, ''),
  );
  return alike.length === 1 ? keys.indexOf(alike[0]) : -1;
}

/** Like `findValue`, and where there are two values, `not` the one names the other. */
export function resolveValue(values: readonly string[], phrase: Pick<Phrase, 'key' | 'verb' | 'quoted'>): number {
  const keys = keysOf(values);
  const found = findValue(keys, phrase);
  if (found >= 0 || keys.length !== 2) return found;
  const other = findValue(keys, { key: phrase.key.startsWith('not ') ? phrase.key.slice(4) : `not ${phrase.key}` });
  return other < 0 ? -1 : 1 - other;
}

const keyLists = new WeakMap<readonly string[], readonly string[]>();

export function keysOf(values: readonly string[]): readonly string[] {
  let keys = keyLists.get(values);
  if (!keys)
    keyLists.set(
      values,
      (keys = values.map((value) => (/^-?\d*\.?\d+$/.test(value) ? String(Number(value)) : keyOf(value)))),
    );
  return keys;
}

/** The value that a phrase brings into an enumeration: `left position` for `is on the left position`. */
export function asNewValue(phrase: Phrase, assigned: boolean): Phrase {
  const drops =
    PREPOSITION.test(phrase.key) &&
    !phrase.quoted &&
    !IDIOM.test(phrase.key) &&
    (!assigned || /^\S+ the /i.test(phrase.text));
  const text = drops
    ? phrase.text.replace(/^\S+ (the )?/i, '')
    : phrase.text.replace(/^(turned|switched) (?=(on|off)$)/i, '');
  return text === phrase.text ? phrase : { ...phrase, text, key: keyOf(text) };
}
