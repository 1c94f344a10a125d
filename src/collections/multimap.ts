/** Lists by key, in the order in which the keys first came. */
export class MultiMap<Key, Item> extends Map<Key, Item[]> {
  static of<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): MultiMap<Key, Item> {
    const lists = new MultiMap<Key, Item>();
    for (const item of items) lists.add(keyOf(item), item);
    return lists;
  }

  add(key: Key, item: Item): void {
    const list = this.get(key);
    if (list) list.push(item);
    else this.set(key, [item]);
  }
}
