// Plans for a target: makes its trigger true where that changes something, and carries a hidden change to an output.
import { drifts } from '../dfrs/conditions';
import { claimsOf, type Condition } from '../dfrs/model';
import type { Stimulus } from '../dfrs/run';
import {
  allOf,
  ALWAYS,
  anyOf,
  formulaOf,
  isPast,
  mapBounds,
  nowSlot,
  outside,
  pastSlot,
  resultOf,
  signalAt,
  type Formula,
} from './formula';
import { overlay, type Firing } from './overlay';
import { Planner } from './planner';
import type { Leg } from './symbolic/legs';
import { refrains, type Plan, type Target } from './target';
import type { Twin } from './twin';

export interface Effort {
  readonly attempts: number;
  /** Dead ends to back out of, in each attempt. */
  readonly patience: number;
  /** Ticks to simulate, in each attempt. */
  readonly ticks: number;
}

/** How many rules in a row a hidden difference is carried through. */
const LONGEST_CHAIN = 4;
const MOST_READERS = 6;
/** How many times a hidden difference is left to show by itself. */
const MOST_WAKES = 6;
/** The same, while a write waits or a total grows. */
const MOST_TIMED_WAKES = 60;
const LONGEST_WALK = 25;
const MOST_RIVALS = 6;

export class Pursuit {
  private readonly planner: Planner;
  private readonly formulas = new Map<Target, Formula>();
  /** By rule. */
  private readonly effects = new Map<number, Formula>();
  private readonly showings = new Map<number, readonly Formula[]>();
  /** By rule, from the start. */
  private readonly firings = new Map<number, Firing | undefined>();

  /** `edgesOf` gives the conditions under which a rule only just holds: where a difference in what it reads will show. */
  constructor(
    private readonly twin: Twin,
    private readonly edgesOf: (rule: number) => readonly Condition[],
    private readonly random: () => number,
  ) {
    this.planner = new Planner(twin);
  }

  /** A guess at how many steps a target is from the twin's present state. */
  distance(target: Target): number {
    return (
      this.planner.regression.cost(this.formulaOf(target)) + this.planner.regression.cost(this.effectOf(target.rule))
    );
  }

  /** A plan from the twin's present state, which may be the one before tick 0. The twin stays as it is. */
  plan(target: Target, effort: Effort): Plan | undefined {
    const { twin } = this;
    const near = twin.narrowed(target.rule, () => this.attempt(target, effort));
    if (near && !near.result) return undefined;
    return (near?.result && twin.tried(target, near.result.stimuli)) ?? this.attempt(target, effort);
  }

  private attempt(target: Target, { attempts, patience, ticks }: Effort): Plan | undefined {
    const { twin, planner } = this;
    const { groupOf } = twin.program.structure;
    const mark = twin.mark();
    const avoided = new Set<number>();
    const keepsBooks = twin.program.structure.dfrs.rules[target.rule].serves === 'inner';
    let plan: Plan | undefined;
    for (let attempt = 0; attempt < attempts && !plan && (attempt === 0 || !twin.spoilt.has(target)); attempt++) {
      twin.aim(target);
      twin.workLimit = twin.work + ticks;
      planner.patience = patience;
      planner.culprits = [];
      planner.calm = attempt < 2 || attempt % 2 === 1;
      planner.staggers = attempt % 2 === 0 && attempt > 0;
      planner.regression.random = attempt < 3 ? undefined : this.random;
      const effect = attempt % 3 === 2 ? ALWAYS : this.effectOf(target.rule);
      const early = twin.tick < 0 && !twin.advance(0) && this.reveal(LONGEST_CHAIN);
      const reached =
        early ||
        planner.pursue(
          allOf([this.formulaOf(target), effect, ...[...avoided].map((rule) => planner.routes.avoiding(rule))]),
          target.rule,
          // A rule that keeps books often acts on the way to what its trigger seems to ask for.
          () => keepsBooks && twin.differing.size > 0,
        );
      // Rules of the same group that fired may have done the variant's work for it, or undone it.
      const culprits = reached
        ? twin.model.fired.filter((rule) => groupOf[rule] === groupOf[target.rule])
        : planner.culprits;
      if (reached && this.reveal(LONGEST_CHAIN))
        plan = { stimuli: twin.until(twin.tick).slice(mark.stimuli), sighting: twin.sighting! };
      else if (culprits.some((rule) => rule !== target.rule && !avoided.has(rule)))
        for (const rule of culprits) avoided.add(rule);
      else {
        avoided.clear();
        attempt += Number(attempt === 0);
      }
      if (!refrains(target)) avoided.delete(target.rule);
      twin.restore(mark);
    }
    twin.aim();
    twin.workLimit = Infinity;
    return plan;
  }

  /** Stimuli that meet the target in a tick in which its rule and a timed rival both fall due. The twin is at the start. */
  race(target: Target, effort: Effort): Stimulus[] | undefined {
    const { twin } = this;
    const { dfrs, groups, groupOf, reads } = twin.program.structure;
    const isTimed = (rule: number): boolean => reads[rule].some((signal) => drifts(dfrs.signals[signal]));
    const rivals = groups[groupOf[target.rule]].filter((rule) => rule !== target.rule && isTimed(rule));
    const firingOf = (rule: number): Firing | undefined => {
      if (!this.firings.has(rule)) {
        const plan = this.plan({ rule, trigger: dfrs.rules[rule].condition }, effort);
        this.firings.set(rule, plan && { rule, stimuli: plan.stimuli });
      }
      return this.firings.get(rule);
    };
    const own = twin.tick === 0 && isTimed(target.rule) && firingOf(target.rule);
    for (const rule of own ? rivals.slice(0, MOST_RIVALS) : []) {
      const rival = firingOf(rule);
      // A sliding average answers faster while its stretch is still filling.
      const span = Math.max(
        0,
        ...[rule, target.rule].flatMap((one) => reads[one].map((signal) => dfrs.signals[signal].span ?? 0)),
      );
      for (const delay of new Set([0, span])) {
        twin.workLimit = twin.work + effort.ticks;
        const stimuli = own && rival && overlay(twin, target, own, rival, delay);
        if (stimuli) return stimuli;
      }
    }
    return undefined;
  }

  /** Stimuli that meet the target by the legs of an exploration, if these can be followed. The twin stays as it is. */
  retrace(target: Target, legs: readonly Leg[], { patience }: Effort): Stimulus[] | undefined {
    const { twin, planner } = this;
    const mark = twin.mark();
    twin.aim(target);
    planner.patience = patience;
    planner.calm = true;
    planner.regression.random = undefined;
    const takes = ({ inputs, others, waits }: Leg): boolean => {
      const left = waits.map(({ timer, ofVariant, least }) => least - (ofVariant ? twin.copy : twin.model).read(timer));
      if (twin.advance(twin.tick + Math.max(0, ...left))) return false;
      if (twin.sighting) return true;
      if (others) return planner.pursue(allOf([inputs, others]), target.rule);
      const changes = planner.regression.inputsFor(inputs);
      return changes !== undefined && !twin.advance(twin.tick + 1, changes);
    };
    const met = !twin.advance(0) && legs.every(takes) && this.reveal(LONGEST_CHAIN);
    const stimuli = met ? twin.until(twin.tick).slice(mark.stimuli) : undefined;
    twin.restore(mark);
    twin.aim();
    return stimuli;
  }

  /**
   * Stimuli that meet the target, by random steps from the twin's present state. Each step tries to fire the target's
   * rule or one or two of `rules`, so it comes upon the races that plans avoid. The twin stays as it is.
   */
  wander(target: Target, rules: readonly number[], steps: number): Stimulus[] | undefined {
    const walk = (): Stimulus[] | undefined => this.walk(target, rules, steps);
    return (this.twin.narrowed(target.rule, walk) ?? { result: walk() }).result;
  }

  private walk(target: Target, rules: readonly number[], steps: number): Stimulus[] | undefined {
    const { twin, random } = this;
    const { regression, routes } = this.planner;
    const start = twin.mark();
    const anyRule = (): Formula => routes.firingOf(rules[Math.floor(random() * rules.length)]);
    regression.random = random;
    for (let step = 0; step < steps && !twin.sighting; step++) {
      if (step % LONGEST_WALK === 0) {
        twin.restore(start);
        twin.aim(target);
        if (twin.tick < 0) twin.advance(0);
      }
      const mark = twin.mark();
      const wanted = [random() < 0.4 ? this.formulaOf(target) : anyRule(), ...(random() < 0.5 ? [anyRule()] : [])];
      // What the state rules out is dropped, so that the inputs still move towards the rest.
      const inputs = regression.inputsFor(allOf(wanted.map((formula) => this.onInputs(formula, random() < 0.3))));
      const due = random() < 0.15 ? twin.nextTick() : Infinity;
      if (twin.advance(due < Infinity ? due : twin.tick + 1, inputs)) twin.restore(mark);
    }
    const stimuli = twin.sighting && twin.until(twin.tick).slice(start.stimuli);
    twin.restore(start);
    twin.aim();
    return stimuli;
  }

  /** What a formula asks of the inputs now; with `before`, what it asks of them in the tick before, as if that were now. */
  private onInputs(formula: Formula, before: boolean): Formula {
    const { signals } = this.twin.program.structure.dfrs;
    return mapBounds(formula, (bounds) => {
      const inputs = bounds.terms.filter(({ signal }) => signals[signalAt(signal)].role === 'input');
      if (inputs.length === 0 || inputs.some(({ signal }) => isPast(signal) !== before)) return ALWAYS;
      return {
        ...bounds,
        terms: bounds.terms.map((term) => ({
          ...term,
          signal: (inputs.includes(term) ? nowSlot : pastSlot)(signalAt(term.signal)),
        })),
      };
    });
  }

  private formulaOf(target: Target): Formula {
    let formula = this.formulas.get(target);
    if (!formula) {
      const { dfrs } = this.twin.program.structure;
      const rule = dfrs.rules[target.rule];
      const starts =
        rule.trigger === 'start' && !refrains(target)
          ? [formulaOf(rule.condition, dfrs, { truth: false, past: true })]
          : [];
      this.formulas.set(target, (formula = allOf([formulaOf(target.hint ?? target.trigger, dfrs), ...starts])));
    }
    return formula;
  }

  /** The rule is not overridden, and would change something: an output if it can. */
  private effectOf(rule: number): Formula {
    return this.effects.getOrInsertComputed(rule, () => this.changeBy(rule));
  }

  private changeBy(index: number): Formula {
    const { structure, isTimer } = this.twin.program;
    const { rules, signals } = structure.dfrs;
    const { yieldsTo } = rules[index];
    const actions = claimsOf(rules[index]);
    const changes = (role: string): Formula[] =>
      actions.flatMap((action) => {
        const { signal, kind, value, table } = action;
        if (signals[signal].role !== role) return [];
        // An output that nothing reads may still be unspecified, which lies outside its type.
        if (
          isTimer[signal] ||
          kind === 'release' ||
          table ||
          (kind === 'add' && value.terms.length === 0) ||
          signals[signal].start > signals[signal].max
        )
          return [ALWAYS];
        return [
          mapBounds(
            resultOf(action, { slot: structure.isDefinition(signal) ? pastSlot(signal) : nowSlot(signal) }),
            outside,
          ),
        ];
      });
    const parts = ['output', 'variable', 'timer', 'accumulator']
      .map(changes)
      .filter((own) => own.length > 0)
      .map(anyOf);
    return allOf([
      { kind: 'any', parts, ordered: true },
      ...yieldsTo.map((winner) => this.planner.routes.avoiding(winner)),
    ]);
  }

  /** The ways for a rule to only just hold, and to change something. */
  private showingsOf(rule: number): readonly Formula[] {
    const { dfrs } = this.twin.program.structure;
    return this.showings.getOrInsertComputed(rule, () =>
      this.edgesOf(rule).map((edge) => allOf([formulaOf(edge, dfrs), this.effectOf(rule)])),
    );
  }

  private wakes(): number {
    const { signals } = this.twin.program.structure.dfrs;
    const timed = (slot: number): boolean =>
      slot < signals.length && signals[slot].inner === true && !signals[slot].runsWhile;
    return [...this.twin.differing].some(timed) || this.twin.doubt?.isPassing ? MOST_TIMED_WAKES : MOST_WAKES;
  }

  /** Runs on until a difference between the twins shows at an output. */
  private reveal(chain: number): boolean {
    const { twin, planner } = this;
    if (twin.sighting || twin.differing.size === 0) return twin.sighting !== undefined;
    const mark = twin.mark();
    for (let wakes = 0; wakes < this.wakes() && twin.differing.size > 0 && twin.nextTick() < Infinity; wakes++) {
      if (twin.advance(twin.nextTick())) break;
      if (twin.sighting) return true;
    }
    twin.restore(mark);
    if (chain === 0) return false;
    const { readers } = twin.program.structure;
    const { regression } = planner;
    const probes = [...new Set([...twin.differing].flatMap((slot) => readers[slot] ?? []))]
      .flatMap((rule) => this.showingsOf(rule).map((formula) => ({ rule, formula })))
      .map(({ rule, formula }) => ({
        rule,
        formula,
        cost: regression.cost(formula) + (regression.random?.() ?? 0) * 8,
      }))
      .sort((a, b) => a.cost - b.cost);
    const before = [...twin.differing];
    for (const { rule, formula } of probes.slice(0, MOST_READERS)) {
      if (--planner.patience < 0) break;
      if (!planner.pursue(formula, rule, () => twin.differing.size === 0)) continue;
      const spread = [...twin.differing].some((slot) => !before.includes(slot));
      if (this.reveal(spread ? chain - 1 : 0)) return true;
      twin.restore(mark);
    }
    return false;
  }
}
