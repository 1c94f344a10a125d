/** The strongly connected components of a graph, each after all those that it has an edge to (Tarjan, without recursion). */
export function components(edges: readonly (readonly number[])[]): number[][] {
  const found: number[][] = [];
  const order = new Int32Array(edges.length);
  const low = new Int32Array(edges.length);
  const finished = new Uint8Array(edges.length);
  const cursor = new Int32Array(edges.length);
  const open: number[] = [];
  let visited = 0;
  for (let root = 0; root < edges.length; root++) {
    const path = order[root] ? [] : [root];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (!order[node]) {
        order[node] = low[node] = ++visited;
        open.push(node);
      }
      if (cursor[node] < edges[node].length) {
        const next = edges[node][cursor[node]];
        if (!order[next]) path.push(next);
        else {
          if (!finished[next]) low[node] = Math.min(low[node], low[next]);
          cursor[node]++;
        }
        continue;
      }
      path.pop();
      if (low[node] !== order[node]) continue;
      const component = open.splice(open.lastIndexOf(node));
      for (const member of component) finished[member] = 1;
      found.push(component);
    }
  }
  return found;
}

export function isCycle(component: readonly number[], edges: readonly (readonly number[])[]): boolean {
  return component.length > 1 || edges[component[0]].includes(component[0]);
}

/** The nodes that can be reached from `roots`, the roots too. Stops early once there are more than `limit`. */
export function reachable<T>(roots: Iterable<T>, next: (node: T) => Iterable<T>, limit = Infinity): Set<T> {
  const seen = new Set(roots);
  for (const node of seen) {
    if (seen.size > limit) break;
    for (const neighbour of next(node)) seen.add(neighbour);
  }
  return seen;
}
