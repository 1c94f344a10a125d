// The slower means, for targets that planning does not meet. A proof is tried on the smallest over-approximation
// first. All that is learnt of one slice serves every target on it.
import { MultiMap } from '../collections/multimap';
import { comparisonsIn, timersIn } from '../dfrs/conditions';
import type { Comparison } from '../dfrs/model';
import { NO_INPUTS, run, type Stimulus } from '../dfrs/run';
import { startState, step, type State } from '../dfrs/step';
import { formulaOf } from './formula';
import { Landmarks } from './landmarks';
import { proposals } from './sat/bounded';
import { Encoding } from './sat/encoding';
import { Induction } from './sat/induction';
import { invariantsOf } from './sat/invariants';
import { MiniSat } from './sat/minisat';
import { Solver } from './sat/solver';
import { projectTarget, Slices, type Slice } from './slices';
import type { Structure } from './structure';
import { Explorations } from './symbolic/explorations';
import { applyVariant, type Target } from './target';
import { Walker } from './walks';

/** The limits at a budget of 1. */
const MOST_RULES = 150;
/** In gates given to the solver, and a quarter of those that it holds at each question. */
const SAT_WORK = 3_000_000;
const SAT_WORK_A_RULE = 20_000;
const BOUNDED_GATES = 12_000;
/** How many bounded searches on a slice may fail. MiniSat's effort cannot be counted, and is greatest on those. */
const MOST_FRUITLESS = 4;
const MOST_ADDERS = 8;
/** In ticks, to find landmarks. */
const ALL_ROAMING = 400_000;
const ROAMING_A_RULE = 200;
const MOST_RUNS = 30;
/** How many slices keep what was learnt of them. It takes much memory, and the targets of one slice come together. */
const MOST_KEPT = 8;

export type Proof = 'induction' | 'exploration';

export interface SliceSearchOptions {
  /** As for a `Program`. */
  readonly observed: ReadonlyMap<number, readonly number[]>;
  readonly budget: number;
  /** The stimuli of some tests that show something of a rule's group. */
  readonly runsNear: (rule: number) => readonly (readonly Stimulus[])[];
}

export class SliceSearch {
  private readonly slices: Slices;
  /** With all invariants, and with those on modes only. */
  private readonly inductions = [new Map<Slice, Induction | undefined>(), new Map<Slice, Induction | undefined>()];
  private readonly minisat: MiniSat;
  private readonly tried = new WeakMap<Target, Induction>();
  readonly explorations: Explorations;
  /** By rule: the comparisons of timers in its goals' triggers. */
  private readonly timed = new MultiMap<number, Comparison>();
  private readonly landmarks = new Map<Slice, Landmarks>();
  private readonly fruitless = new Map<Slice, number>();
  private stepsLeft: number;
  private first?: State;

  constructor(
    private readonly structure: Structure,
    private readonly options: SliceSearchOptions,
  ) {
    const { observed, budget } = options;
    this.slices = new Slices(structure, observed, MOST_RULES * budget);
    this.minisat = new MiniSat((SAT_WORK + SAT_WORK_A_RULE * structure.size) * budget);
    this.stepsLeft = (ALL_ROAMING + ROAMING_A_RULE * structure.size) * budget;
    this.explorations = new Explorations(this.slices, () => this.firstState(), structure.size, budget);
  }

  /** Names the targets that the solver may be asked about next. */
  expect(targets: readonly Target[]): void {
    const { dfrs } = this.structure;
    for (const { rule, trigger } of targets) {
      // The triggers of the document's own timers stay within a step of its thresholds.
      const inner = (own: Comparison): boolean => timersIn(own, dfrs).some((timer) => dfrs.signals[timer].inner);
      for (const comparison of comparisonsIn(trigger, dfrs).filter(inner)) this.timed.add(rule, comparison);
    }
  }

  /** Proves that a variant differs, if at all, never at an output. It must not at tick 0. */
  staysHidden(target: Target): boolean {
    const closed = this.closedFor(target);
    const variant = closed && projectTarget(target, closed.projection).variant;
    const induction = variant && this.inductionOn(closed, target.rule, false);
    if (!induction) return false;
    const varied = applyVariant(closed.projection.dfrs, variant);
    return induction.staysHidden(variant, step(varied, startState(varied), NO_INPUTS).state, target.isMutant);
  }

  hasWindows(target: Target): boolean {
    return this.closedFor(target)?.projection.dfrs.signals.some(({ role }) => role === 'choice') ?? false;
  }

  /** The rules that have most to do with a target. */
  rulesNear(target: Target): readonly number[] {
    const { groups, groupOf } = this.structure;
    return (
      (this.closedFor(target) ?? this.slices.upstream(target, 1))?.projection.rules ?? groups[groupOf[target.rule]]
    );
  }

  /** Runs from the start to states from which the target may be easier to plan for. */
  leadsTo(target: Target, count: number): Stimulus[][] {
    const slice = this.slices.upstream(target);
    if (!slice || this.isLarge(slice) || this.stepsLeft <= 0) return [];
    const before = this.landmarks.get(slice)?.work ?? 0;
    const landmarks = this.landmarks.get(slice) ?? new Landmarks(this.slices.programOf(slice));
    this.landmarks.set(slice, landmarks);
    const { projection } = slice;
    const leads = landmarks.nearest(
      formulaOf(projection.condition(target.hint ?? target.trigger), projection.dfrs),
      count,
    );
    this.stepsLeft -= landmarks.work - before;
    return leads.map((stimuli) => inWhole(stimuli, slice));
  }

  /** Stimuli that may meet the target after `lead`. They must be confirmed on the whole model. */
  *propose(target: Target, lead: readonly Stimulus[]): Generator<Stimulus[]> {
    const slice = this.slices.closed(target) ?? this.slices.upstream(target);
    if (!slice || this.isLarge(slice) || this.minisat.allowance <= 0) return;
    if (slice.projection.signals.some((signal) => this.baffles(signal))) return;
    const fruitless = this.fruitless.get(slice) ?? 0;
    if (fruitless >= MOST_FRUITLESS * this.options.budget) return;
    const encoding = this.encodingOf(slice);
    const solver = new Solver(encoding.circuit, this.minisat);
    const from = statesOf(slice, lead).at(-1)!;
    for (const stimuli of proposals(
      encoding,
      solver,
      projectTarget(target, slice.projection),
      from,
      BOUNDED_GATES * this.options.budget,
    ))
      yield inWhole(stimuli, slice);
    this.fruitless.set(slice, fruitless + 1);
  }

  /** Its timers count as far as any goal on the slice looks. */
  private encodingOf({ projection }: Slice): Encoding {
    const triggers = projection.rules.flatMap((rule) => this.timed.get(rule) ?? []);
    return new Encoding(
      projection.dfrs,
      triggers.map((trigger) => projection.condition(trigger)),
    );
  }

  private firstState(): State {
    const { dfrs } = this.structure;
    return (this.first ??= step(dfrs, startState(dfrs), NO_INPUTS).state);
  }

  /**
   * Proves that the variant never does anything else than the model, or that the rule never fires, on the slice of some
   * radius. That must be so in tick 0.
   */
  isInert(target: Target, radius: number, modesOnly = false): boolean {
    const [closed, near] = [this.closedFor(target), this.slices.upstream(target, radius)];
    // Where the closed slice is hardly larger, its invariants serve more targets.
    const slice =
      near && closed && closed.projection.rules.length <= 1.5 * near.projection.rules.length ? closed : near;
    const induction = slice && this.inductionOn(slice, target.rule, modesOnly);
    if (!induction || this.tried.get(target) === induction) return false;
    this.tried.set(target, induction);
    return induction.isInert(projectTarget(target, slice.projection));
  }

  /** The solver knows nothing of how an accumulator grows, so it could only guess. A count of many parts takes it too long. */
  private baffles(signal: number): boolean {
    const { rate, inner } = this.structure.dfrs.signals[signal];
    const adders = this.structure.writesOf(signal).filter(({ action }) => action.kind === 'add');
    return rate !== undefined || (!inner && adders.length > MOST_ADDERS);
  }

  /** Only an exploration can take it, which looks at one mode of a group at a time. */
  private isLarge({ projection }: Slice): boolean {
    return projection.rules.length > MOST_RULES * this.options.budget;
  }

  private closedFor(target: Target): Slice | undefined {
    return target.variant ? this.slices.closed(target) : this.slices.upstream(target);
  }

  private inductionOn(slice: Slice, rule: number, modesOnly: boolean): Induction | undefined {
    const { minisat } = this;
    const known = this.inductions[Number(modesOnly)];
    if (known.has(slice) || this.isLarge(slice) || minisat.allowance <= 0) return known.get(slice);
    const { projection, cut } = slice;
    const encoding = this.encodingOf(slice);
    const first = projection.state(this.firstState());
    const reached = [
      first,
      ...(cut
        ? []
        : this.options
            .runsNear(rule)
            .slice(0, MOST_RUNS)
            .flatMap((stimuli) => statesOf(slice, stimuli))),
    ];
    const walker = new Walker(this.slices.programOf(slice), cut);
    const samples = [...reached, ...walker.statesFrom(reached, projection.rules.length)];
    const solver = new Solver(encoding.circuit, minisat);
    const evidence = { samples, onward: (state: State): State[] => walker.statesFrom([state], 4), cut, modesOnly };
    const invariants = minisat.guard(() => invariantsOf(encoding, solver, evidence));
    if (known.size > MOST_KEPT) known.delete([...known.keys()][0]);
    return known.set(slice, invariants && new Induction(encoding, solver, invariants, first, cut)).get(slice);
  }
}

function statesOf({ projection }: Slice, stimuli: readonly Stimulus[]): State[] {
  return Array.from(
    run(projection.dfrs, [{ tick: 0, inputs: NO_INPUTS }, ...projection.stimuli(stimuli)]),
    (tick) => tick.state,
  );
}

/** Without the choices, which no test can make. */
function inWhole(stimuli: readonly Stimulus[], { projection }: Slice): Stimulus[] {
  const isInput = ([signal]: readonly [number, number]): boolean => projection.dfrs.signals[signal].role === 'input';
  return stimuli.map(({ tick, inputs }) => ({
    tick,
    inputs: new Map([...inputs].filter(isInput).map(([input, value]) => [projection.signals[input], value])),
  }));
}
