/** A short list of indices that is filled and emptied millions of times. An array would allocate each time. */
export class Scratch {
  readonly items: Int32Array;
  size = 0;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
  }

  push(item: number): void {
    this.items[this.size++] = item;
  }

  toArray(): number[] {
    const items: number[] = [];
    for (let at = 0; at < this.size; at++) items.push(this.items[at]);
    return items;
  }
}
