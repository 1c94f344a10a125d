/** Hands out identifiers that are not reserved, and differ even where case is ignored. */
export class Namespace {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved.map((name) => name.toLowerCase()));
  }

  /** `prefix` goes in front of a name that is empty or begins with a digit. */
  claim(wanted: string, prefix: string): string {
    const base = /^\D/.test(wanted) ? wanted : prefix + wanted;
    let name = base;
    let count = this.counts.get(base) ?? 1;
    while (this.taken.has(name.toLowerCase())) name = `${base}_${++count}`;
    this.counts.set(base, count);
    this.taken.add(name.toLowerCase());
    return name;
  }
}
