// The nodes of a walk that are yet to be followed, the earliest first. Nodes with one key are joined where they can be.
import { MultiMap } from '../../collections/multimap';
import type { Zone } from './zone';

export class Agenda<Node extends { readonly key: string; readonly zone: Zone }> {
  private readonly open = new MultiMap<string, Node>();
  private readonly done = new Map<string, Zone[]>();

  get waiting(): Node[] {
    return [...this.open.values()].flat();
  }

  add(node: Node): void {
    const { key, zone } = node;
    if (this.done.get(key)?.some((known) => known.includes(zone))) return;
    const mates = this.open.get(key) ?? [];
    for (const [index, mate] of mates.entries()) {
      if (mate.zone.includes(zone)) return;
      const joined = zone.joined(mate.zone);
      if (!joined) continue;
      mates.splice(index, 1);
      return this.add({ ...node, zone: joined });
    }
    this.open.add(key, node);
  }

  take(): Node | undefined {
    let first: Node | undefined;
    for (const nodes of this.open.values())
      for (const node of nodes) if (!first || node.zone.earliest < first.zone.earliest) first = node;
    if (!first) return undefined;
    const mates = this.open.get(first.key)!;
    mates.splice(mates.indexOf(first), 1);
    if (mates.length === 0) this.open.delete(first.key);
    return first;
  }

  /** Notes that a node has been followed. What lies before it cannot come again, and is forgotten. */
  finish({ key, zone }: Node): void {
    const kept = (this.done.get(key) ?? []).filter((known) => known.latest >= zone.earliest && !zone.includes(known));
    this.done.set(key, [...kept, zone]);
  }
}
