// The slower means, for targets that planning does not meet. They work on slices, and share all that they learn of one.
import type { Projection } from '../dfrs/projection';
import { NO_INPUTS, run, type Stimulus } from '../dfrs/run';
import type { State } from '../dfrs/step';
import { proposals } from './sat/bounded';
import { Encoding } from './sat/encoding';
import { Induction } from './sat/induction';
import { invariantsOf } from './sat/invariants';
import { Solver, type Allowance } from './sat/solver';
import { projectTarget, Slices } from './slices';
import type { Structure } from './structure';
import type { Target } from './target';

const MOST_RULES = 150;
const MOST_SAMPLES = 3000;
const DEPTH = 6;
const PASSES = 4;
/** In gates given to the solver, and a tenth of those that it holds at each question. */
const SAT_WORK = 6_000_000;

export class SliceSearch {
  private readonly slices: Slices;
  private readonly inductions = new Map<Projection, Induction | undefined>();
  private readonly allowance: Allowance;

  /** `runs` gives the stimuli of the tests so far, whose states show what is not worth trying to prove. */
  constructor(
    structure: Structure,
    observed: ReadonlyMap<number, readonly number[]>,
    private readonly budget: number,
    private readonly runs: () => readonly (readonly Stimulus[])[],
  ) {
    this.slices = new Slices(structure, observed, MOST_RULES * budget);
    this.allowance = { left: SAT_WORK * budget };
  }

  /** How it was proved that no test meets the target, if it was. The target must not be met at tick 0. */
  refute(target: Target): 'induction' | undefined {
    const slice = this.slices.around(target.rule);
    if (!slice || this.allowance.left <= 0) return undefined;
    const { projection, closed } = slice;
    if (!this.inductions.has(projection)) this.inductions.set(projection, this.inductionOn(projection));
    return this.inductions.get(projection)?.refutes(projectTarget(target, projection), closed) ? 'induction' : undefined;
  }

  /** Stimuli that may meet the target after `lead`. They must be confirmed on the whole model. */
  *propose(target: Target, lead: readonly Stimulus[] = []): Generator<Stimulus[]> {
    const projection = this.slices.around(target.rule)?.projection;
    if (!projection || this.allowance.left <= 0) return;
    const encoding = new Encoding(projection.dfrs);
    const from = statesOf(projection, lead).at(-1)!;
    const depth = Math.ceil(DEPTH * Math.sqrt(this.budget));
    for (const stimuli of proposals(encoding, new Solver(encoding.circuit, this.allowance), projectTarget(target, projection), from, depth, PASSES)) {
      yield stimuli.map(({ tick, inputs }) => ({ tick, inputs: new Map([...inputs].map(([input, value]) => [projection.signals[input], value])) }));
    }
  }

  private inductionOn(projection: Projection): Induction | undefined {
    const encoding = new Encoding(projection.dfrs);
    if (!encoding.exact) return undefined;
    const samples = statesOf(projection, []);
    for (const stimuli of this.runs()) {
      const concerned = stimuli.some(({ inputs }) => inputs.size === 0 || [...inputs.keys()].some((input) => projection.signalAt.has(input)));
      if (concerned && samples.length < MOST_SAMPLES) for (const state of statesOf(projection, stimuli)) samples.push(state);
    }
    const solver = new Solver(encoding.circuit, this.allowance);
    const invariants = invariantsOf(encoding, solver, samples);
    return invariants && new Induction(encoding, solver, invariants);
  }
}

function statesOf(projection: Projection, stimuli: readonly Stimulus[]): State[] {
  return Array.from(run(projection.dfrs, [{ tick: 0, inputs: NO_INPUTS }, ...projection.stimuli(stimuli)]), (tick) => tick.state);
}
