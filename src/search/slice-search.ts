// The slower means, for targets that planning does not meet. A proof is tried on the smallest over-approximation
// first. All that is learnt of one slice serves every target on it.
import { MultiMap } from '../collections/multimap';
import { comparisonsIn, timersIn } from '../dfrs/conditions';
import type { Comparison } from '../dfrs/model';
import { NO_INPUTS, run, type Stimulus } from '../dfrs/run';
import { startState, step, type State } from '../dfrs/step';
import { Explorations } from './explorations';
import { Program } from './program';
import { proposals } from './sat/bounded';
import { Encoding } from './sat/encoding';
import { Induction } from './sat/induction';
import { invariantsOf } from './sat/invariants';
import { MiniSat } from './sat/minisat';
import { Solver } from './sat/solver';
import { projectTarget, Slices, type Slice } from './slices';
import { Structure } from './structure';
import { applyVariant, type Target } from './target';
import { Walker } from './walks';

/** The limits at a budget of 1. */
const MOST_RULES = 150;
/** In ticks: an exploration that costs less than loading MiniSat, and one for what induction has left. */
const BRIEF_EXPLORATION = 8000;
const LONG_EXPLORATION = 120_000;
const ALL_EXPLORATIONS = 2_000_000;
/** In gates given to the solver, and a quarter of those that it holds at each question. */
const SAT_WORK = 3_000_000;
const SAT_WORK_A_RULE = 20_000;
const BOUNDED_GATES = 12_000;
const RADII = [0, 2, Infinity];
const MOST_RUNS = 30;
/** How many slices keep what was learnt of them. It takes much memory, and the targets of one slice come together. */
const MOST_KEPT = 8;

export type Proof = 'induction' | 'exploration';

/** A proof, or stimuli that are yet to be confirmed, or neither. */
export type Decision = Proof | Stimulus[] | undefined;

export interface SliceSearchOptions {
  /** As for a `Program`. */
  readonly observed: ReadonlyMap<number, readonly number[]>;
  readonly budget: number;
  /** The stimuli of some tests that show something of a rule's group. */
  readonly runsNear: (rule: number) => readonly (readonly Stimulus[])[];
}

export class SliceSearch {
  private readonly slices: Slices;
  private readonly programs = new Map<Slice, Program>();
  /** With all invariants, and with those on modes only. */
  private readonly inductions = [new Map<Slice, Induction | undefined>(), new Map<Slice, Induction | undefined>()];
  private readonly minisat: MiniSat;
  private readonly tried = new WeakMap<Target, Induction>();
  private readonly explorations = new Map<Slice, Explorations>();
  private targets = new MultiMap<Slice | undefined, Target>();
  /** By rule: the comparisons of timers in its goals' triggers. */
  private readonly timed = new MultiMap<number, Comparison>();
  private ticksLeft: number;
  private first?: State;

  constructor(
    private readonly structure: Structure,
    private readonly options: SliceSearchOptions,
  ) {
    const { observed, budget } = options;
    this.slices = new Slices(structure, observed, MOST_RULES * budget);
    this.minisat = new MiniSat((SAT_WORK + SAT_WORK_A_RULE * structure.size) * budget);
    this.ticksLeft = ALL_EXPLORATIONS * budget;
  }

  /** Names the targets that will be asked about next. */
  expect(targets: readonly Target[]): void {
    this.explorations.clear();
    const { dfrs } = this.structure;
    for (const { rule, trigger } of targets) {
      // The triggers of the document's own timers stay within a step of its thresholds.
      const inner = (own: Comparison): boolean => timersIn(own, dfrs).some((timer) => dfrs.signals[timer].inner);
      for (const comparison of comparisonsIn(trigger, dfrs).filter(inner)) this.timed.add(rule, comparison);
    }
    this.targets = MultiMap.of(targets, (target) => this.closedFor(target));
  }

  /**
   * The cheaper tries: a proof that no test meets the target, or stimuli from the start that may. The target must not
   * be met at tick 0; `early` says that its variant differs after that tick, unseen.
   */
  decideQuickly(target: Target, early: boolean): Decision {
    const closed = this.closedFor(target);
    const brief = closed && this.explore(closed, target, BRIEF_EXPLORATION);
    return brief ?? (!early && this.isInert(target, 0, true) ? 'induction' : undefined);
  }

  /** Like `decideQuickly`, with all invariants, larger slices, and variants that differ but never at an output. */
  decideFully(target: Target, early: boolean): Decision {
    if (!early && RADII.some((radius) => this.isInert(target, radius, false))) return 'induction';
    const closed = this.closedFor(target);
    if (!closed) return undefined;
    const { variant } = projectTarget(target, closed.projection);
    const varied = variant && applyVariant(closed.projection.dfrs, variant);
    if (
      varied &&
      this.inductionOn(closed, target.rule, false)?.staysHidden(
        variant,
        step(varied, startState(varied), NO_INPUTS).state,
        target.isMutant,
      )
    )
      return 'induction';
    return this.explore(closed, target, LONG_EXPLORATION * this.options.budget);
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

  /** Stimuli that may meet the target after `lead`. They must be confirmed on the whole model. */
  *propose(target: Target, lead: readonly Stimulus[]): Generator<Stimulus[]> {
    const slice = this.slices.closed(target) ?? this.slices.upstream(target);
    // The solver knows nothing of how an accumulator grows, so it could only guess.
    if (!slice || this.minisat.allowance <= 0 || slice.projection.dfrs.signals.some(({ rate }) => rate)) return;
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
  }

  /** Its timers count as far as any goal on the slice looks. */
  private encodingOf({ projection }: Slice): Encoding {
    const triggers = projection.rules.flatMap((rule) => this.timed.get(rule) ?? []);
    return new Encoding(
      projection.dfrs,
      triggers.map((trigger) => projection.condition(trigger)),
    );
  }

  private programOf(slice: Slice): Program {
    if (!this.programs.has(slice)) this.programs.set(slice, new Program(new Structure(slice.projection.dfrs)));
    return this.programs.get(slice)!;
  }

  private isInert(target: Target, radius: number, modesOnly: boolean): boolean {
    const [closed, near] = [this.closedFor(target), this.slices.upstream(target, radius)];
    // Where the closed slice is hardly larger, its invariants serve more targets.
    const slice =
      near && closed && closed.projection.rules.length <= 1.5 * near.projection.rules.length ? closed : near;
    const induction = slice && this.inductionOn(slice, target.rule, modesOnly);
    if (!induction || this.tried.get(target) === induction) return false;
    this.tried.set(target, induction);
    return induction.isInert(projectTarget(target, slice.projection));
  }

  private closedFor(target: Target): Slice | undefined {
    return target.variant ? this.slices.closed(target) : this.slices.upstream(target);
  }

  private explore(slice: Slice, target: Target, share: number): Decision {
    if (!this.explorations.has(slice)) {
      if (this.explorations.size > MOST_KEPT) this.explorations.delete([...this.explorations.keys()][0]);
      this.explorations.set(slice, new Explorations(slice, this.programOf(slice), this.targets.get(slice)!));
    }
    const explorations = this.explorations.get(slice)!;
    const before = explorations.work;
    const verdict = explorations.decide(target, share, LONG_EXPLORATION, this.ticksLeft);
    this.ticksLeft -= explorations.work - before;
    return verdict === 'unknown' ? undefined : verdict === 'impossible' ? 'exploration' : inWhole(verdict, slice);
  }

  private inductionOn(slice: Slice, rule: number, modesOnly: boolean): Induction | undefined {
    const { minisat } = this;
    const known = this.inductions[Number(modesOnly)];
    if (known.has(slice) || minisat.allowance <= 0) return known.get(slice);
    const { projection, cut } = slice;
    const { dfrs } = this.structure;
    const encoding = this.encodingOf(slice);
    const first = projection.state((this.first ??= step(dfrs, startState(dfrs), NO_INPUTS).state));
    const reached = [
      first,
      ...(cut
        ? []
        : this.options
            .runsNear(rule)
            .slice(0, MOST_RUNS)
            .flatMap((stimuli) => statesOf(slice, stimuli))),
    ];
    const walker = new Walker(this.programOf(slice), cut);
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
