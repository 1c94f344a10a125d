/** Lists by key, in the order in which the keys first came. */
export class MultiMap<Key, Item> extends Map<Key, Item[]> {
  add(key: Key, item: Item): void {
    const list = this.get(key);
    if (list) list.push(item);
    else this.set(key, [item]);
  }
}
