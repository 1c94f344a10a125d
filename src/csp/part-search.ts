// Finds the counterexamples of one part of timed requirements. Its states are far too many, so the search goes by
// novelty: it enters a state only if that has a feature, or a pair of them, which no earlier one had.
import type { Stimulus } from '../dfrs/run';
import { Refinement, Search, type Edge, type Pair } from './refinement';
import { Library, Semantics } from './semantics';
import type { Part } from './translation/requirements';
import { restAt, stimuliOf, type Rest } from './translation/runs';

export interface Listener {
  wants(aim: number): boolean;
  /** The run meets an aim that is wanted, in its last tick or shortly before. */
  tryOut(aim: number, stimuli: Stimulus[]): void;
  /** Its last tick has a fault. */
  onFault(stimuli: Stimulus[]): void;
}

/** `changes` is how many inputs may change in a tick, and `width` how many features are judged together. */
interface Pass {
  readonly changes: number;
  readonly width: 1 | 2 | 'all';
  /** It begins anew from each state that is the first to meet some aim. */
  readonly restarts?: boolean;
  /** At a budget of 1. */
  readonly work: number;
}

const PASSES: readonly Pass[] = [
  { changes: 1, width: 1, restarts: true, work: 600_000 },
  { changes: 1, width: 2, restarts: true, work: 200_000 },
  { changes: 2, width: 1, restarts: true, work: 150_000 },
  { changes: 3, width: 'all', work: 50_000 },
];
/** A part with more rules than this gets less work, since each of its ticks costs more. */
const TYPICAL_RULES = 40;
/** In each pass: how many runs are tried for an aim, how many of those are taken further, and over how many states. */
const MOST_TRIES = 30;
const MOST_ONWARD = 3;
const ONWARD_STATES = 12;
const FIRST_FEW = 8;
const MOST_FAULTS = 100;

export class PartSearch {
  private readonly graphs = new Map<number, Refinement>();
  private readonly semantics: Semantics;
  private readonly rests = new Map<Pair, Rest | undefined>();

  constructor(private readonly part: Part) {
    this.semantics = new Semantics(new Library(part.definitions));
  }

  run(budget: number, listener: Listener): void {
    const { aims, dfrs } = this.part.process;
    const share = budget * Math.min(1, TYPICAL_RULES / dfrs.rules.length);
    const isDone = (): boolean => !aims.some(({ number }) => listener.wants(number));
    for (const pass of PASSES) if (!isDone()) this.explore(pass, pass.work * share, listener, isDone);
  }

  private explore({ changes, width, restarts }: Pass, work: number, listener: Listener, isDone: () => boolean): void {
    const { part, semantics } = this;
    const refinement = this.graphFor(changes);
    const limit = semantics.work + work;
    /** Paths from the root. A search begins at the end of each, first of those that made a rule fire. */
    const [firing, others]: Edge[][][] = [[[]], []];
    const fires = new Set(part.process.aims.flatMap(({ number, trigger }) => (trigger ? [] : number)));
    const tried = new Map<number, Map<Pair, Edge[]>>();
    const sightings = new Map<number, number>();
    const faults = new Set<Edge>();
    while (firing.length + others.length > 0 && semantics.work < limit && !isDone()) {
      const lead = (firing.shift() ?? others.shift())!;
      const isNovel = this.novelty(width);
      const pathTo = (edge: Edge): Edge[] => [...lead, ...search.pathTo(edge)];
      const admits = (edge: Edge, to: Pair): boolean => {
        const rest = this.restAt(to);
        if (!rest && faults.size < MOST_FAULTS && !faults.has(edge) && faults.add(edge))
          listener.onFault(stimuliOf(part, pathTo(edge)));
        if (!rest) return false;
        const fresh = restarts ? rest.aims.filter((aim) => !sightings.has(aim)) : [];
        if (fresh.length > 0) (fresh.some((aim) => fires.has(aim)) ? firing : others).push(pathTo(edge));
        const counts = rest.aims.map((aim) => sightings.set(aim, (sightings.get(aim) ?? 0) + 1).get(aim)!);
        // The first few states that meet an aim are entered for their counterexamples, novel or not.
        return (
          isNovel(rest, this.restAt(edge.from)) ||
          rest.aims.some((aim, at) => counts[at] <= FIRST_FEW && listener.wants(aim))
        );
      };
      const search: Search = new Search(refinement, admits, lead.at(-1)?.to);
      let seen = 0;
      const tryNew = (): boolean => {
        for (; seen < search.counterexamples.length; seen++) {
          const edge = search.counterexamples[seen];
          const aim = edge.events.at(-2)!.values[0] as number;
          const paths = tried.getOrInsertComputed(aim, () => new Map());
          if (!listener.wants(aim) || paths.size >= MOST_TRIES || paths.has(edge.from)) continue;
          const path = pathTo(edge).slice(0, -1);
          paths.set(edge.from, path);
          if (path.length > 1) listener.tryOut(aim, stimuliOf(part, path));
        }
        return isDone();
      };
      search.run(limit - semantics.work, tryNew);
      tryNew();
    }
    for (const [aim, paths] of tried) {
      const leading = [...paths.values()];
      for (const lead of leading.filter((_, at) => at % Math.ceil(leading.length / MOST_ONWARD) === 0))
        if (listener.wants(aim)) this.goOn(refinement, lead, aim, listener, limit + work / 2 - semantics.work);
    }
  }

  /** An effect that no output shows at once may show a few ticks later. */
  private goOn(refinement: Refinement, lead: readonly Edge[], aim: number, listener: Listener, work: number): void {
    const isNovel = this.novelty(1);
    const admits = (edge: Edge, to: Pair): boolean => {
      const rest = this.restAt(to);
      if (!rest || !listener.wants(aim) || !isNovel(rest, this.restAt(edge.from))) return false;
      listener.tryOut(aim, stimuliOf(this.part, [...lead, ...search.pathTo(edge)]));
      return true;
    };
    const search: Search = new Search(refinement, admits, lead.at(-1)!.to);
    let states = 0;
    search.run(work, () => !listener.wants(aim) || ++states > ONWARD_STATES);
  }

  private graphFor(changes: number): Refinement {
    const { part, graphs } = this;
    const { settled, fault } = part.events;
    const aims = part.process.aims.map(({ number }) => number);
    const pauses = ({ channel }: { readonly channel: unknown }): boolean => channel === settled || channel === fault;
    return graphs.getOrInsertComputed(
      changes,
      () => new Refinement(this.semantics, part.assertion(aims, changes), { pauses }),
    );
  }

  private restAt(pair: Pair): Rest | undefined {
    return this.rests.getOrInsertComputed(pair, () => restAt(this.part, pair));
  }

  /** A state from which time can jump is judged apart, or no search would ever wait. */
  private novelty(width: Pass['width']): (rest: Rest, before?: Rest) => boolean {
    const seen = [new Set<string>(), new Set<string>()];
    return ({ features, canJump }, before) => {
      const own = seen[Number(canJump)];
      const { size } = own;
      if (width === 'all') own.add(features.join());
      for (const [at, feature] of width === 'all' ? [] : features.entries()) {
        if (width === 1) own.add(feature);
        else if (feature !== before?.features[at] || canJump !== before.canJump)
          features.forEach((other, index) => own.add(index < at ? `${other} ${feature}` : `${feature} ${other}`));
      }
      return own.size > size;
    };
  }
}
