// Whether two versions of a document behave alike.
import { DisjointSets } from '../../collections/disjoint-sets';
import { refuse } from '../../diagnostics/diagnostic';
import type { Source } from '../../diagnostics/place';
import { isOfUseCases, type Specification } from '../../dfrs/compile';
import { all, not, structureOf, TRUE } from '../../dfrs/conditions';
import { claims, claimsOf, signalsWith, unspecified, windowsOf, type Dfrs } from '../../dfrs/model';
import type { Stimulus } from '../../dfrs/run';
import { Structure } from '../../search/structure';
import type { Target } from '../../search/target';
import { canBeMet } from '../decide';
import { findFaults } from '../faults/faults';
import { stimuliOf } from '../runs';
import { Comparison, type Difference } from './comparison';
import { merge, sharedAssumptions, type Merged } from './merge';
import { both, compileAlike, portChanges, type Both } from './ports';

export interface Diff {
  /** `alike` is proved, for every run that the assumptions of both allow. */
  readonly verdict: 'alike' | 'different' | 'undecided';
  readonly versions: Both<Specification>;
  /** What has changed about the inputs, the outputs or the tick, each as a sentence. */
  readonly portChanges: readonly string[];
  readonly assumptionsDiffer: boolean;
  /** The IDs of the requirements whose meaning the other version has not got in the same form. */
  readonly edited: Both<readonly string[]>;
  /** The shortest run that was found. */
  readonly difference?: Difference;
  /** Absent if the two cannot be run on the same inputs. */
  readonly comparison?: Comparison;
}

/** The first tries aim at each edited rule, with too little budget to dwell on a proof. */
const MOST_AIMS = 24;
const FIRST_SHARE = 0.05;

/** The edited rules, in sets that have no bearing on one another. */
function partsOf({ models: [dfrs], own }: Merged): number[][] {
  const { reads, mentions } = new Structure(dfrs);
  const sets = new DisjointSets();
  const [signalsFrom, eventsFrom] = [dfrs.rules.length, dfrs.rules.length + dfrs.signals.length];
  dfrs.rules.forEach((rule, index) => {
    for (const signal of [...reads[index], ...claimsOf(rule).map((action) => action.signal)])
      if (dfrs.signals[signal].role !== 'input') sets.join(index, signalsFrom + signal);
    for (const event of mentions[index]) sets.join(index, eventsFrom + event);
  });
  return [...Map.groupBy(own.flat(), (rule) => sets.find(rule)).values()];
}

/** Seeks runs on which the other version does not do all that one side does, or has a fault of its own. */
class Search {
  private readonly dfrs: Dfrs;
  private readonly other: Dfrs;
  private readonly parts: readonly { readonly rules: readonly number[]; readonly target: Target }[];

  /** Adds what it finds to `found`. */
  constructor(
    private readonly merged: Merged,
    private readonly side: 0 | 1,
    private readonly comparison: Comparison,
    private readonly found: Difference[],
  ) {
    const own = merged.models[side];
    const other = (this.other = merged.models[1 - side]);
    this.dfrs = { ...own, assumptions: [...own.assumptions, ...sharedAssumptions(merged, 1 - side)] };
    this.parts = partsOf(merged).map((rules) => {
      const variant = { replaced: rules.map((index) => ({ index, rule: other.rules[index] })) };
      return { rules, target: { rule: rules[0], trigger: TRUE, variant } };
    });
  }

  /** Aims at each edited rule, first where no edited rule of the other version holds. */
  glance(budget: number): void {
    const { dfrs, other } = this;
    const timings = windowsOf(other).length > 0 ? [false, true] : [false];
    const aims = this.parts.flatMap(({ rules, target }) =>
      rules.slice(0, MOST_AIMS).flatMap((rule) => {
        const [here, there] = this.merged.own[this.side].includes(rule) ? [dfrs, other] : [other, dfrs];
        const { condition, actions } = here.rules[rule];
        const rivals = rules.map((index) => there.rules[index]).filter((own) => claims(own, actions[0].signal));
        const alone = all([condition, ...rivals.map((own) => not(own.condition))]);
        return [alone, condition].flatMap((hint) => timings.map((hasty) => ({ ...target, rule, hint, hasty })));
      }),
    );
    this.ask(aims, budget * FIRST_SHARE);
  }

  /** That there is no such run. */
  proves(budget: number): boolean {
    const { other, found } = this;
    // A variant that may take over at any tick is the easier to prove alike, but only a mutant, which runs from the start,
    // is the other version. A mutant's faults do not count, so then it must have none.
    const open = this.parts.filter(({ target }) => found.length > 0 || this.ask([target], budget)[0] !== 'never');
    if (open.length === 0 || found.length > 0) return found.length === 0;
    const faults = findFaults(other, budget).filter(({ code, about }) => (about ?? code) !== 'chatter');
    for (const { witness } of faults) if (witness) this.tryOut(stimuliOf(witness, other));
    const mutants = open.map(({ target }) => ({ ...target, isMutant: true }));
    return found.length === 0 && this.ask(mutants, budget).every((kind) => kind === 'never') && faults.length === 0;
  }

  private ask(targets: readonly Target[], budget: number): string[] {
    return canBeMet(this.dfrs, targets, budget).map((answer) => {
      if (answer.kind === 'witness') this.tryOut(answer.stimuli);
      return answer.kind;
    });
  }

  private tryOut(stimuli: readonly Stimulus[]): void {
    const difference = this.comparison.differenceOn(stimuli);
    if (difference) this.found.push(difference);
  }
}

/** The old version leaves something open that the new one might settle. */
function isLoose(dfrs: Dfrs, budget: number): boolean {
  const free = signalsWith('output', dfrs).some((own) => dfrs.signals[own].start === unspecified(dfrs.signals[own]));
  const released = dfrs.rules.some(({ actions }) => actions.some(({ kind }) => kind === 'release'));
  return free || released || windowsOf(dfrs).length > 0 || findFaults(dfrs, budget).length > 0;
}

/** Throws an `InputError` with the errors of both. */
export function diff(old: readonly Source[], changed: readonly Source[], budget = 1): Diff {
  const versions = compileAlike([old, changed]);
  if (versions.some(isOfUseCases))
    refuse({
      code: 'not-supported',
      message: 'diff compares requirements. What use cases expect is prose, of which nothing can be proved.',
      advice: 'Generate both, and compare manual/tests.md.',
    });
  const { changes, comparable } = portChanges(versions);
  const about = { versions, portChanges: changes };
  if (!comparable) return { ...about, verdict: 'different', assumptionsDiffer: false, edited: [[], []] };
  const merged = merge(both((side) => versions[side].dfrs));
  const { models, own } = merged;
  const comparison = new Comparison(merged);
  const found: Difference[] = [];
  const sides = own.flat().length === 0 ? [] : isLoose(models[0], budget) ? ([0, 1] as const) : ([0] as const);
  const searches = sides.map((side) => new Search(merged, side, comparison, found));
  for (const search of searches) if (found.length === 0) search.glance(budget);
  // Where one way has no proof, the other may still have a run.
  const proved = searches.map((search) => search.proves(budget)).every(Boolean);
  const size = ({ runs }: Difference): number => runs[0].rows.length + runs[1].rows.length;
  const [difference] = found.sort((a, b) => size(a) - size(b) || a.tick - b.tick);
  const [first, second] = models.map(({ assumptions }) =>
    assumptions
      .map(({ condition }) => structureOf(condition))
      .sort()
      .join(),
  );
  return {
    ...about,
    verdict: difference || changes.length > 0 ? 'different' : proved ? 'alike' : 'undecided',
    assumptionsDiffer: first !== second,
    edited: both((side) => [...new Set(own[side].map((rule) => models[side].rules[rule].id))].filter(Boolean)),
    difference,
    comparison,
  };
}
