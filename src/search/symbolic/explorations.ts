// Tries a target on ever larger slices. All targets of a slice share one visit to its states.
import type { State } from '../../dfrs/step';
import { projectTarget, type Slice, type Slices } from '../slices';
import type { Target } from '../target';
import { Explorer, type Verdict } from './exploration';

/** In rules judged, at a budget of 1: for the states of a slice, and more for each of its targets; and to follow one variant. */
const VISIT = 600_000;
const VISIT_A_TARGET = 150_000;
const FOLLOWING = 1_000_000;
/** On some of the states, no proof can come of following it. */
const GLANCE = 10_000;
/** A thorough try has this many times as much. */
const THOROUGH = 12;
/** For all slices together. */
const ALL = 40_000_000;
const ALL_A_RULE = 50_000;
/** An explorer takes much memory, and the targets of one slice come together. */
const MOST_KEPT = 8;
const HARDLY_LARGER = 1.35;

interface Shared {
  readonly explorer: Explorer;
  readonly own: ReadonlyMap<Target, Target>;
}

export class Explorations {
  /** The mutants that seem to have a fault on some run. */
  readonly spoilt = new Set<Target>();
  private readonly explorers = new Map<Slice, Shared>();
  /** By rule. */
  private targets = new Map<number, Target[]>();
  private isOpen: (target: Target) => boolean = () => true;
  private readonly verdicts = new Map<Target, Map<Slice, { verdict: Verdict; effort: number }>>();
  private left: number;

  /** `first` gives the whole model's state after tick 0. */
  constructor(
    private readonly slices: Slices,
    private readonly first: () => State,
    size: number,
    private readonly budget: number,
  ) {
    this.left = (ALL + ALL_A_RULE * size) * budget;
  }

  /** Names the targets that may be asked about next, each for as long as it `isOpen`. */
  expect(targets: readonly Target[], isOpen: (target: Target) => boolean): void {
    this.explorers.clear();
    this.verdicts.clear();
    this.targets = Map.groupBy(targets, ({ rule }) => rule);
    this.isOpen = isOpen;
  }

  /**
   * The verdict of each slice in turn. The target must not be met at tick 0; `early` says that its variant differs after
   * that tick, unseen.
   */
  *verdictsOn(target: Target, early: boolean, thorough: boolean): Generator<Verdict> {
    const effort = this.budget * (thorough ? THOROUGH : 1);
    const known = this.verdicts.get(target) ?? new Map<Slice, { verdict: Verdict; effort: number }>();
    this.verdicts.set(target, known);
    for (const slice of this.ladderOf(target)) {
      if (early && slice.cut) continue;
      const earlier = known.get(slice);
      if (!earlier || (earlier.verdict === 'unknown' && earlier.effort < effort))
        known.set(slice, { verdict: this.explore(slice, target, effort), effort });
      else if (earlier.effort < effort) continue;
      yield known.get(slice)!.verdict;
    }
  }

  /** Some slice has a run that seems to meet it, so a test is likelier than a proof. */
  hasWitness(target: Target): boolean {
    return [...(this.verdicts.get(target)?.values() ?? [])].some(({ verdict }) => Array.isArray(verdict));
  }

  private ladderOf(target: Target): Slice[] {
    const { slices } = this;
    const [near, last] = target.variant
      ? [slices.around(target), slices.closed(target)]
      : [slices.upstream(target, 1), slices.upstream(target)];
    const wired = slices.wired(target);
    const ladder = [
      slices.part(target, false),
      slices.part(target, true),
      slices.upstream(target, 0),
      wired?.cut?.events.length ? wired : undefined,
      near,
      last,
    ];
    // A cut may do anything in any round, which makes for more paths than a few more rules do.
    const isWorthwhile = ({ projection }: Slice): boolean =>
      !last || last.cut !== undefined || projection.rules.length * HARDLY_LARGER < last.projection.rules.length;
    return [...new Set(ladder.flatMap((slice) => (slice && (slice === last || isWorthwhile(slice)) ? slice : [])))];
  }

  private explore(slice: Slice, target: Target, effort: number): Verdict {
    if (this.left <= 0) return 'unknown';
    const { explorer, own } = this.sharedOn(slice);
    const before = explorer.work;
    const isWhole = explorer.visit((VISIT + VISIT_A_TARGET * Math.sqrt(own.size)) * effort);
    const verdict = explorer.decide(own.get(target)!, isWhole ? FOLLOWING * effort : GLANCE * this.budget);
    if (explorer.spoilt.has(own.get(target)!)) this.spoilt.add(target);
    this.left -= explorer.work - before;
    return verdict;
  }

  private sharedOn(slice: Slice): Shared {
    const { explorers } = this;
    let shared = explorers.get(slice);
    if (!shared) {
      const { projection } = slice;
      const targets = projection.rules
        .flatMap((rule) => this.targets.get(rule) ?? [])
        .filter((target) => this.isOpen(target) && this.ladderOf(target).includes(slice));
      const own = new Map(targets.map((target) => [target, projectTarget(target, projection)]));
      const explorer = new Explorer(this.slices.programOf(slice), slice, projection.state(this.first()), [
        ...own.values(),
      ]);
      shared = { explorer, own };
    }
    explorers.delete(slice);
    if (explorers.size === MOST_KEPT) explorers.delete(explorers.keys().next().value!);
    explorers.set(slice, shared);
    return shared;
  }
}
