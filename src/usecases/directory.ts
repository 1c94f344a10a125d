import { MultiMap } from '../collections/multimap';
import { refuse } from '../diagnostics/diagnostic';
import type { Place } from '../diagnostics/place';
import { closest } from '../language/spelling';
import type { Cell } from '../readers/cell';

interface Entry<T> {
  readonly name: string;
  readonly place: Place;
  readonly item: T;
}

function folded(name: string): string {
  return name
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
}

/** Things by name. Letter case matters only between names that differ in nothing else. */
export class Directory<T> {
  private readonly entries = new MultiMap<string, Entry<T>>();

  /** `noun` is how messages call an item. */
  constructor(private readonly noun: string) {}

  add({ text, place }: Cell, item: T): void {
    const name = text.normalize();
    if (name === '') refuse({ code: 'structure', message: `This ${this.noun} has no ID.`, place });
    const first = this.entries.get(folded(name))?.find((entry) => entry.name === name);
    if (first) {
      const related = { message: 'This is the first.', place: first.place };
      refuse({ code: 'repeated', message: `There is a ${this.noun} ${name} already.`, place, related });
    }
    this.entries.add(folded(name), { name, place, item });
  }

  /** The one of exactly that name, or else all that differ in case. */
  all(name: string): T[] {
    const entries = this.entries.get(folded(name)) ?? [];
    const exact = entries.filter((entry) => entry.name === name.normalize());
    return (exact.length > 0 ? exact : entries).map((entry) => entry.item);
  }

  has(name: string): boolean {
    return this.entries.get(folded(name))?.some((entry) => entry.name === name.normalize()) ?? false;
  }

  find({ text, place }: Cell): T | undefined {
    const items = this.all(text);
    if (items.length > 1)
      refuse({ code: 'ambiguous', message: `${text} differs only in case from more than one ${this.noun}.`, place });
    return items[0];
  }

  nearest(name: string): string | undefined {
    return this.entries.get(closest(folded(name), this.entries.keys()) ?? '')?.[0].name;
  }
}
