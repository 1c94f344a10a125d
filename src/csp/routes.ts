// The cheapest counterexample through any edge, within the part of a refinement's graph that has been explored.
import { reachable } from '../collections/graph';
import type { Edge, Pair } from './refinement';

/** Dijkstra's algorithm, with a bucket for each distance. `undefined` stands for the end of every counterexample. */
function distancesFrom<Node>(start: Node, next: (node: Node) => (readonly [Node, number])[]): Map<Node, number> {
  const distances = new Map<Node, number>();
  const buckets: (Node[] | undefined)[] = [[start]];
  for (let distance = 0; distance < buckets.length; distance++) {
    for (const node of buckets[distance] ?? []) {
      if (distances.has(node)) continue;
      distances.set(node, distance);
      for (const [other, cost] of next(node)) if (!distances.has(other)) (buckets[distance + cost] ??= []).push(other);
    }
  }
  return distances;
}

export class Routes {
  /** Those nearest the root come first. */
  readonly edges: readonly Edge[];
  private readonly incoming: Map<Pair | undefined, Edge[]>;
  private readonly fromRoot: ReadonlyMap<Pair | undefined, number>;
  private readonly toEnd: ReadonlyMap<Pair | undefined, number>;

  /** Costs are small whole numbers above 0. */
  constructor(
    private readonly root: Pair,
    private readonly costOf: (edge: Edge) => number,
  ) {
    const pairs = reachable([root], ({ edges = [] }) => edges.flatMap(({ to }) => to ?? []));
    this.edges = [...pairs].flatMap(({ edges = [] }) => edges);
    this.incoming = Map.groupBy(this.edges, (edge) => edge.to);
    this.fromRoot = distancesFrom<Pair | undefined>(
      root,
      (pair) => pair?.edges?.map((edge) => [edge.to, costOf(edge)]) ?? [],
    );
    this.toEnd = distancesFrom<Pair | undefined>(
      undefined,
      (pair) => this.incoming.get(pair)?.map((edge) => [edge.from, costOf(edge)]) ?? [],
    );
  }

  /** Whether a counterexample is known that passes through it. */
  leadsOn(pair: Pair | undefined): boolean {
    return this.toEnd.has(pair);
  }

  /** Of the path that `through` gives. */
  costThrough(edge: Edge): number {
    return this.fromRoot.get(edge.from)! + this.costOf(edge) + (this.toEnd.get(edge.to) ?? 0);
  }

  /** A cheapest path by way of an edge. It ends there if the edge leads nowhere. Of equal edges it takes the one of most `worth`. */
  through(middle: Edge, worth: (edge: Edge) => number): Edge[] {
    const best = (edges: readonly Edge[]): Edge => edges.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    const { fromRoot, toEnd, costOf } = this;
    const path = [middle];
    for (let at = middle.from; at !== this.root; at = path.at(-1)!.from)
      path.push(
        best(this.incoming.get(at)!.filter((edge) => fromRoot.get(edge.from)! + costOf(edge) === fromRoot.get(at))),
      );
    path.reverse();
    for (let at = middle.to; at && this.leadsOn(at); at = path.at(-1)!.to)
      path.push(best(at.edges!.filter((edge) => toEnd.get(edge.to)! + costOf(edge) === toEnd.get(at))));
    return path;
  }
}
