/** Hands out identifiers that are not reserved, and differ. */
export class Namespace {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  /** Unless they are compared exactly, they differ even where case is ignored. */
  constructor(
    reserved: readonly string[] = [],
    private readonly comparison: 'exact' | 'folded' = 'folded',
  ) {
    this.taken = new Set(reserved.map((name) => this.keyOf(name)));
  }

  /** `prefix` goes in front of a name that is empty or begins with a digit. */
  claim(wanted: string, prefix: string): string {
    const base = /^\D/.test(wanted) ? wanted : prefix + wanted;
    let name = base;
    let count = this.counts.get(base) ?? 1;
    while (this.taken.size === this.taken.add(this.keyOf(name)).size) name = `${base}_${++count}`;
    this.counts.set(base, count);
    return name;
  }

  private keyOf(name: string): string {
    return this.comparison === 'exact' ? name : name.toLowerCase();
  }
}
