// Shares explorers among the targets of a slice. Each threshold that a trigger adds multiplies the states, so targets
// share one only if they cut the same signals finer.
import { ascending } from '../collections/ascending';
import { MultiMap } from '../collections/multimap';
import { conditionsOf } from '../dfrs/conditions';
import { comparisonsOn, thresholdsOf } from '../dfrs/thresholds';
import { Explorer, type Verdict } from './exploration';
import type { Program } from './program';
import { projectTarget, type Slice } from './slices';
import type { Target } from './target';

export class Explorations {
  /** In ticks. */
  work = 0;
  private readonly members = new Map<Target, { readonly own: Target; readonly mates: readonly Target[] }>();
  private readonly explorers = new Map<readonly Target[], Explorer>();

  constructor(
    { projection }: Slice,
    private readonly program: Program,
    targets: readonly Target[],
  ) {
    const { dfrs } = projection;
    const known = new Map(
      [...comparisonsOn(conditionsOf(dfrs), dfrs)].map(([signal, own]) => [signal, thresholdsOf(own)]),
    );
    const classed = (signal: number): boolean => /^(input|timer)$/.test(dfrs.signals[signal].role);
    const groups = new MultiMap<string, Target>();
    for (const target of targets) {
      const own = projectTarget(target, projection);
      const finer = [...comparisonsOn([own.trigger], dfrs)].flatMap(([signal, comparisons]) =>
        classed(signal) && thresholdsOf(comparisons).some((threshold) => !known.get(signal)?.includes(threshold))
          ? signal
          : [],
      );
      const key = ascending(finer).join();
      groups.add(key, own);
      this.members.set(target, { own, mates: groups.get(key)! });
    }
  }

  /** `share` is in ticks for each target, since all gain from a visit to the states. Once that is done, one may take `most`. */
  decide(target: Target, share: number, most: number, left: number): Verdict {
    const { own, mates } = this.members.get(target)!;
    const explorer =
      this.explorers.get(mates) ?? this.explorers.set(mates, new Explorer(this.program, mates)).get(mates)!;
    const before = explorer.work;
    const allowed = explorer.isComplete
      ? Math.max(share, most)
      : share * Math.max(mates.length, Math.sqrt(this.members.size)) - before;
    const verdict = explorer.decide(own, before + Math.min(left, allowed));
    this.work += explorer.work - before;
    return verdict;
  }
}
