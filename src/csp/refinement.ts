// Traces refinement, on the fly: the implementation and the specification take each event together, and a
// counterexample is a trace whose last event only the implementation can take.
import { Exhausted } from '../expressions/evaluate';
import { Normalisation, type Normal } from './normal';
import { channel, type Assertion } from './process';
import type { Semantics } from './semantics';
import type { Closure, Event } from './states';

/** The last event of a process that ends successfully. */
export const TERMINATION: Event = { channel: channel('✓'), values: [] };

/** Where both processes are after some trace. */
export interface Pair {
  readonly implementation: Normal;
  readonly specification: Normal;
  /** The edges from it, once they are known. */
  edges?: readonly Edge[];
}

export interface Edge {
  readonly from: Pair;
  readonly events: readonly Event[];
  /** Absent if the specification refuses the last event. */
  readonly to?: Pair;
}

/** What a caller that knows the processes may do to keep the graph small. */
export interface Guide {
  /** The events after which a pair is kept. An edge runs on through the others, which must form no cycle. */
  readonly pauses?: (event: Event) => boolean;
  /** Pairs with one key are taken for the same, so the caller must be unable to tell their futures apart. */
  readonly identify?: (closures: readonly (readonly Closure[])[], events: readonly Event[]) => string;
}

/** The parts of each state that the implementation may be in. */
export function closuresOf(implementation: Normal): Closure[][] {
  return implementation.kernel.map((state) => {
    const closures: Closure[] = [];
    state.collect(closures);
    return closures;
  });
}

/** The graph of pairs. It is built only as far as it is asked for, and shared by all searches. */
export class Refinement {
  private readonly pairs = new Map<string, Pair>();
  /** The root, once it has been unfolded. */
  start?: Pair;

  constructor(
    readonly semantics: Semantics,
    private readonly assertion: Assertion,
    private readonly guide: Guide = {},
  ) {}

  get root(): Pair {
    if (this.start) return this.start;
    const normals = new Normalisation(this.semantics);
    const [implementation, specification] = [this.assertion.implementation, this.assertion.specification].map(
      (process) => normals.of([this.semantics.stateOf(process)]),
    );
    return (this.start = this.pairOf(implementation, specification));
  }

  /** Throws `Exhausted` at the limit of the semantics, and can then be asked again. */
  edgesOf(from: Pair): readonly Edge[] {
    if (from.edges) return from.edges;
    const edges: Edge[] = [];
    const follow = (implementation: Normal, specification: Normal, before: readonly Event[]): void => {
      if (implementation.terminates && !specification.terminates)
        edges.push({ from, events: [...before, TERMINATION] });
      for (const [event, own] of implementation.moves()) {
        const [events, other] = [[...before, event], specification.after(event)];
        this.semantics.number();
        if (!other) edges.push({ from, events });
        else if (this.guide.pauses?.(event) === false) follow(own, other, events);
        else edges.push({ from, events, to: this.pairOf(own, other, events) });
      }
    };
    follow(from.implementation, from.specification, []);
    return (from.edges = edges);
  }

  private pairOf(implementation: Normal, specification: Normal, events?: readonly Event[]): Pair {
    const key =
      (events && this.guide.identify?.(closuresOf(implementation), events)) ??
      `${implementation.id} ${specification.id}`;
    let pair = this.pairs.get(key);
    if (!pair) this.pairs.set(key, (pair = { implementation, specification }));
    return pair;
  }
}

/** Runs `work` with at most `budget` more units for the semantics. False if that was not enough. */
export function within(semantics: Semantics, budget: number, work: () => void): boolean {
  semantics.limit = semantics.work + budget;
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    return false;
  } finally {
    semantics.limit = Infinity;
  }
}

/** One breadth-first exploration. It goes on past a counterexample, and so finds them all, the shortest first. */
export class Search {
  /** The last edge of each: one for every pair and way in which the specification is left there. */
  readonly counterexamples: Edge[] = [];
  private readonly arrivals = new Map<Pair, Edge | undefined>();
  private readonly refused = new Set<Pair>();
  private readonly queue: Pair[] = [];
  private next = 0;

  /** It takes only the edges that `admits` lets through to a new pair. It begins at the root, or at `start`. */
  constructor(
    private readonly refinement: Refinement,
    private readonly admits: (edge: Edge, to: Pair) => boolean = () => true,
    private readonly start?: Pair,
  ) {}

  /** There is nothing left for it to visit. */
  get isFinished(): boolean {
    return this.queue.length > 0 && this.next === this.queue.length;
  }

  /** It has visited every pair. If it has no counterexample then, the refinement holds. */
  get isComplete(): boolean {
    return this.isFinished && this.refused.size === 0;
  }

  /** Goes on until it is finished, `enough` says so, or the budget is spent. */
  run(budget: number, enough: () => boolean = () => false): this {
    const { refinement, arrivals, queue, refused } = this;
    within(refinement.semantics, budget, () => {
      if (queue.length === 0) arrivals.set((queue[0] = this.start ?? refinement.root), undefined);
      for (; this.next < queue.length && !enough(); this.next++) {
        for (const edge of refinement.edgesOf(queue[this.next])) {
          const { to } = edge;
          if (!to) this.counterexamples.push(edge);
          else if (arrivals.has(to)) continue;
          else if (!this.admits(edge, to)) refused.add(to);
          else {
            refused.delete(to);
            arrivals.set(to, edge);
            queue.push(to);
          }
        }
      }
    });
    return this;
  }

  /** The shortest path that it knows to the end of an edge. */
  pathTo(last: Edge): Edge[] {
    const path: Edge[] = [];
    for (let edge: Edge | undefined = last; edge; edge = this.arrivals.get(edge.from)) path.push(edge);
    return path.reverse();
  }
}
