// A misspelt name would be one more signal, and its requirement would test nothing. So it is an error that asks.
import { MultiMap } from '../../collections/multimap';
import type { Diagnostic } from '../../diagnostics/diagnostic';
import type { Phrase } from '../../language/frames';
import { isPluralOf } from '../../language/groups';
import { slips } from '../../language/spelling';

export interface Candidate {
  readonly phrase: Phrase;
  /** Undeclared, and used once. */
  readonly doubtful: boolean;
}

/** `on` and `of`, or `fan` and `fun`, are no slips. */
const LONG_WORD = 5;
/** Words that begin a remark on a name and no longer name. */
const REMARK = /^(on|off|via|using|upon|over|under|through|near|now|first|next|too|instead|otherwise)$/;

function areClose(a: string, b: string): boolean {
  return isPluralOf(a, b) || isPluralOf(b, a) || (Math.max(a.length, b.length) >= LONG_WORD && slips(a, b, 1) === 1);
}

/** Where phrases that differ in one word meet. Words with other digits never do: `valve1` and `valve2` are two names. */
function bucketOf(words: readonly string[], index: number): string {
  return words.with(index, `\0${words[index].replace(/\D/g, '')}`).join(' ');
}

/** `confirm` says how to keep both. */
export function nearMisses(candidates: readonly Candidate[], confirm: (phrase: Phrase) => string): Diagnostic[] {
  if (!candidates.some((candidate) => candidate.doubtful)) return [];
  const buckets = new MultiMap<string, Candidate>();
  for (const candidate of candidates) {
    const words = candidate.phrase.key.split(' ');
    buckets.add(words.join(''), candidate);
    words.forEach((_, index) => buckets.add(bucketOf(words, index), candidate));
  }
  const reported = new Set<Candidate>();
  return candidates.toReversed().flatMap((candidate): Diagnostic[] => {
    const { phrase, doubtful } = candidate;
    if (!doubtful || phrase.quoted || phrase.verb) return [];
    const words = phrase.key.split(' ');
    const others = (bucket: string): Candidate[] =>
      (buckets.get(bucket) ?? []).filter((other) => other !== candidate && !reported.has(other));
    const [other] = [
      ...(/\d \d/.test(phrase.key) ? [] : others(words.join(''))),
      ...words.flatMap((word, index) =>
        others(bucketOf(words, index)).filter((rival) => areClose(word, rival.phrase.key.split(' ')[index])),
      ),
      ...words.flatMap((word, index) =>
        index > 0 && REMARK.test(word) && !/^off?$|^on$/.test(words.slice(index).join(' '))
          ? others(words.slice(0, index).join(''))
          : [],
      ),
    ];
    if (!other) return [];
    reported.add(candidate);
    return [
      {
        code: 'near-miss',
        message: `"${phrase.text}" is used only here. Is "${other.phrase.text}" meant?`,
        place: phrase.place,
        related: { message: `"${other.phrase.text}" is here.`, place: other.phrase.place },
        advice: `If they are not the same, ${confirm(phrase)}.`,
        suggestion: other.doubtful ? undefined : other.phrase.text,
      },
    ];
  });
}
