/** Union-find over the numbers from 0. A set is named by its least member. */
export class DisjointSets {
  private readonly parents: number[] = [];

  find(member: number): number {
    let root = member;
    while (this.parents[root] !== undefined) root = this.parents[root];
    for (let at = member; at !== root;) {
      const parent = this.parents[at];
      this.parents[at] = root;
      at = parent;
    }
    return root;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    if (first !== second) this.parents[Math.max(first, second)] = Math.min(first, second);
  }
}
