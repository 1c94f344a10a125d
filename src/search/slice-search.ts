// The slower means, for targets that planning does not meet. A proof is tried on the smallest over-approximation
// first. All that is learnt of one slice serves every target on it.
import { NO_INPUTS, run, type Stimulus } from '../dfrs/run';
import { startState, step, type State } from '../dfrs/step';
import { explore } from './exploration';
import { Program } from './program';
import { seeded } from './random';
import { proposals } from './sat/bounded';
import { Encoding } from './sat/encoding';
import { Induction } from './sat/induction';
import { invariantsOf } from './sat/invariants';
import { Solver, type Allowance } from './sat/solver';
import { projectTarget, Slices, type Slice } from './slices';
import { Structure } from './structure';
import { applyVariant, type Target } from './target';
import { walks } from './walks';

/** The limits at a budget of 1. */
const MOST_RULES = 150;
/** In ticks: an exploration that costs less than loading MiniSat, and one for what induction has left. */
const BRIEF_EXPLORATION = 2500;
const LONG_EXPLORATION = 120_000;
const ALL_EXPLORATIONS = 2_000_000;
/** In gates given to the solver, and a tenth of those that it holds at each question. */
const SAT_WORK = 3_000_000;
const SAT_WORK_A_RULE = 20_000;
const BOUNDED_GATES = 12_000;
const RADII = [0, 2, Infinity];
const MOST_RUNS = 30;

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
  private readonly inductions = new Map<Slice, Induction | undefined>();
  private readonly allowance: Allowance;
  private ticksLeft: number;
  private first?: State;

  constructor(
    private readonly structure: Structure,
    private readonly options: SliceSearchOptions,
  ) {
    const { observed, budget } = options;
    this.slices = new Slices(structure, observed, MOST_RULES * budget);
    this.allowance = { left: (SAT_WORK + SAT_WORK_A_RULE * structure.dfrs.rules.length) * budget };
    this.ticksLeft = ALL_EXPLORATIONS * budget;
  }

  /**
   * The cheaper tries: a proof that no test meets the target, or stimuli from the start that may. The target must not
   * be met at tick 0; `early` says that its variant differs after that tick, unseen.
   */
  decideQuickly(target: Target, early: boolean): Decision {
    const { rule } = target;
    const closed = this.closedFor(target);
    const brief = closed && this.explore(closed, target, BRIEF_EXPLORATION);
    if (brief) return brief;
    const slices = RADII.map((radius) => this.slices.upstream(rule, radius)).flatMap((slice) => {
      // Where the closed slice is hardly larger, its invariants serve more targets.
      return closed && closed.projection.rules.length <= 2 * (slice?.projection.rules.length ?? 0) ? closed : (slice ?? []);
    });
    const inert = !early && [...new Set(slices)].some((slice) => this.inductionOn(slice, rule)?.isInert(projectTarget(target, slice.projection)));
    return inert ? 'induction' : undefined;
  }

  /** Like `decideQuickly`, for a variant that differs from the model, but perhaps never at an output. */
  decideFully(target: Target): Decision {
    const closed = this.closedFor(target);
    if (!closed) return undefined;
    const { variant } = projectTarget(target, closed.projection);
    const varied = variant && applyVariant(closed.projection.dfrs, variant);
    if (varied && this.inductionOn(closed, target.rule)?.staysHidden(variant, step(varied, startState(varied), NO_INPUTS).state)) return 'induction';
    return this.explore(closed, target, LONG_EXPLORATION * this.options.budget);
  }

  /** The rules that have most to do with a target. */
  rulesNear(target: Target): readonly number[] {
    const { groups, groupOf } = this.structure;
    return (this.closedFor(target) ?? this.slices.upstream(target.rule, 1))?.projection.rules ?? groups[groupOf[target.rule]];
  }

  /** Stimuli that may meet the target after `lead`. They must be confirmed on the whole model. */
  *propose(target: Target, lead: readonly Stimulus[]): Generator<Stimulus[]> {
    const slice = this.slices.closed(target.rule) ?? this.slices.upstream(target.rule);
    if (!slice || this.allowance.left <= 0) return;
    const encoding = new Encoding(slice.projection.dfrs);
    const solver = new Solver(encoding.circuit, this.allowance);
    const from = statesOf(slice, lead).at(-1)!;
    for (const stimuli of proposals(encoding, solver, projectTarget(target, slice.projection), from, BOUNDED_GATES * this.options.budget)) yield inWhole(stimuli, slice);
  }

  private programOf(slice: Slice): Program {
    if (!this.programs.has(slice)) this.programs.set(slice, new Program(new Structure(slice.projection.dfrs)));
    return this.programs.get(slice)!;
  }

  private closedFor({ rule, variant }: Target): Slice | undefined {
    return variant ? this.slices.closed(rule) : this.slices.upstream(rule);
  }

  private explore(slice: Slice, target: Target, mostTicks: number): Decision {
    const exploration = explore(this.programOf(slice), projectTarget(target, slice.projection), Math.min(mostTicks, this.ticksLeft));
    this.ticksLeft -= exploration.ticks;
    if (exploration.verdict === 'possible') return inWhole(exploration.stimuli, slice);
    return exploration.verdict === 'impossible' ? 'exploration' : undefined;
  }

  private inductionOn(slice: Slice, rule: number): Induction | undefined {
    if (this.inductions.has(slice) || this.allowance.left <= 0) return this.inductions.get(slice);
    const { projection, cut } = slice;
    const { dfrs } = this.structure;
    const encoding = new Encoding(projection.dfrs);
    const first = projection.state((this.first ??= step(dfrs, startState(dfrs), NO_INPUTS).state));
    const reached = [first, ...(cut ? [] : this.options.runsNear(rule).slice(0, MOST_RUNS).flatMap((stimuli) => statesOf(slice, stimuli)))];
    const solver = new Solver(encoding.circuit, this.allowance);
    const invariants = encoding.exact ? invariantsOf(encoding, solver, [...reached, ...walks(this.programOf(slice), reached, cut, seeded(1))], cut) : undefined;
    // The circuits are large, and the targets of one slice come together.
    if (this.inductions.size > 8) this.inductions.delete([...this.inductions.keys()][0]);
    this.inductions.set(slice, invariants && new Induction(encoding, solver, invariants, first, cut));
    return this.inductions.get(slice);
  }
}

function statesOf({ projection }: Slice, stimuli: readonly Stimulus[]): State[] {
  return Array.from(run(projection.dfrs, [{ tick: 0, inputs: NO_INPUTS }, ...projection.stimuli(stimuli)]), (tick) => tick.state);
}

function inWhole(stimuli: readonly Stimulus[], { projection }: Slice): Stimulus[] {
  return stimuli.map(({ tick, inputs }) => ({ tick, inputs: new Map([...inputs].map(([input, value]) => [projection.signals[input], value])) }));
}
