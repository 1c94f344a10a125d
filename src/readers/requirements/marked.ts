// Requirements that their own text marks as gone.
import { spanning, textAt } from '../../diagnostics/place';
import type { Deletion } from '../parts';
import type { Label, Passage } from '../passage';
import { GONE } from '../tables/sections';

/** `Deleted.`, `[Obsolete] When …`, `Rejected: When …`, and Markdown's `~~When …~~`. */
const MARKED = new RegExp(
  String.raw`^[[(<]?(${GONE}|reserved|not used|intentionally (left )?blank)[\])>]?\.?$|^[[(<](${GONE})[\])>]|^(${GONE}) ?[:–—]|^~~.*~~\.?$`,
  'i',
);
const GONE_WORD = new RegExp(`^(\\w+ ?: ?)?(${GONE})\\.?$`, 'i');
/** Rules most passages out quickly. */
const FIRST_WORD = new RegExp(`^([[(<~]|${GONE}|reserved|not|intentionally)`, 'i');

function isMarked({ place, label }: Passage): boolean {
  const start = place.source.text.slice(place.start, place.start + 20);
  return (label !== undefined && GONE_WORD.test(label.id)) || (FIRST_WORD.test(start) && MARKED.test(textAt(place)));
}

/** The sentences with one ID go together, if the first of them or a status below says so. They are added to `deleted`. */
export function withoutMarked(passages: readonly Passage[], deleted: Deletion[]): Passage[] {
  const keyOf = (own: Passage): Label | Passage => own.label ?? own.statusOf ?? own;
  const gone = new Set<Label | Passage>();
  for (const [key, own] of Map.groupBy(passages, keyOf)) {
    if (!isMarked(own[0]) && !own.some(({ statusOf, place }) => statusOf && GONE_WORD.test(textAt(place)))) continue;
    gone.add(key);
    deleted.push({ kind: 'deleted requirement', place: spanning(own[0].place, own.at(-1)!.place) });
  }
  return passages.filter((own) => !gone.has(keyOf(own)));
}
