// Every tick that can follow a cell, under the model alone or beside a variant. A pass is the definitions, stage by stage,
// then one round of all other rules. What a cut leaves out may do anything before each pass, and the same for both systems
// until it could tell them apart.
import { signalsWith, unspecified, type Condition } from '../../dfrs/model';
import type { State } from '../../dfrs/step';
import type { Branch } from '../branch';
import type { Program } from '../program';
import type { Slice } from '../slices';
import type { Target } from '../target';
import { Cells, type Cell } from './cells';
import { Paths, ZERO, type Answers } from './paths';
import { Round, Rounds } from './rounds';

export const enum Ending {
  Settled,
  /** No test has this tick: it breaks an assumption or loops, or the model has a fault in a round. */
  Void,
  Faulty,
  /** A fault ends a mutant's run. */
  Spoilt,
  /** The rounds came back to where they had been, so a shorter path has all that can follow. */
  Repeated,
  /** An output or the rest of the model can tell the variant from the model. */
  Shown,
  /** What a cut leaves out keeps the rounds going. */
  Endless,
}

/** With a cut, no more passes than this are followed. */
const MOST_PASSES = 10;
/** Few ticks take more, so only then is a repeat looked for. */
const USUAL_PASSES = 3;

export class Ticks {
  readonly paths = new Paths();
  readonly cells: Cells;
  readonly model: Rounds;
  /** Passes run so far, times the size of the slice. */
  work = 0;
  private readonly variant: Rounds;
  private readonly assumptions: readonly Branch[];
  private readonly outputs: readonly number[];
  private readonly totals: readonly number[];
  private readonly cutSignals: readonly number[];
  private readonly cutEvents: readonly number[];
  /** By pass, the unknown of each signal that is cut. */
  readonly outside: readonly (readonly number[])[];
  private isMutant = false;
  private entered?: Cell;
  private wasPaired = false;

  constructor(
    private readonly program: Program,
    private readonly slice: Slice,
    extra: readonly Condition[],
  ) {
    const { paths } = this;
    const { dfrs } = program.structure;
    ({ signals: this.cutSignals, events: this.cutEvents } = slice.cut ?? { signals: [], events: [] });
    const spentAt = dfrs.events.map((_, event) =>
      this.cutEvents.includes(event) ? paths.unknown(1, Infinity) : undefined,
    );
    this.outside = Array.from({ length: MOST_PASSES }, () =>
      this.cutSignals.map((signal) => paths.unknown(dfrs.signals[signal].min, dfrs.signals[signal].max)),
    );
    this.cells = new Cells(program, paths, this.cutSignals, extra);
    [this.model, this.variant] = [new Rounds(program, paths, spentAt), new Rounds(program, paths, spentAt)];
    this.assumptions = dfrs.assumptions.map(({ condition }) => program.compile(condition));
    this.totals = signalsWith('accumulator', dfrs);
    this.outputs = signalsWith('output', dfrs);
  }

  /** The variant of the ticks to come that are `paired`. */
  vary({ variant, isMutant = false }: Target): void {
    this.isMutant = isMutant;
    this.variant.book.vary(variant);
  }

  /** Calls `see` at the end of each path that begins with some answers, until it returns true. */
  some(cell: Cell, paired: boolean, given: Answers, see: (ending: Ending) => boolean): boolean {
    const variant = paired ? this.variant : undefined;
    if (cell !== this.entered || paired !== this.wasPaired) this.cells.enter(cell, this.model, variant);
    this.entered = cell;
    this.wasPaired = paired;
    return this.paths.some(given, () => see(this.run(cell, variant)));
  }

  /** Where a tick that has settled leads. */
  next(paired: boolean): Cell {
    this.model.end();
    if (paired) this.variant.end();
    return this.cells.close(this.model, paired ? this.variant : undefined);
  }

  /** The present path asks that an accumulator be away from where some state has it. */
  movesTotals({ values }: State): boolean {
    const { floor, roof } = this.paths;
    const moves = (total: number, unknown: number): boolean =>
      floor[unknown] > values[total] || roof[unknown] < values[total];
    return this.totals.some((total) => moves(total, this.cells.opening[total][0]));
  }

  private run({ apart }: Cell, paired: Rounds | undefined): Ending {
    const { model, cells, cutSignals, program } = this;
    const { lastStage } = program.structure.dfrs;
    const isCut = this.slice.cut !== undefined;
    model.begin();
    cells.open(model);
    if (paired) paired.begin();
    if (paired) cells.open(paired, apart);
    for (const assumption of this.assumptions) if (!model.isTrue(assumption)) return Ending.Void;
    // Once the variant has shown, the model runs on alone, since the tick counts only if it has no fault.
    let variant = paired;
    let seen: Set<string> | undefined;
    for (let pass = 0; ; pass++) {
      if (isCut && pass === MOST_PASSES) return Ending.Endless;
      this.work += (program.rules.length + program.slots / 2) * (variant ? 2 : 1);
      this.intervene(model, pass);
      if (variant) this.intervene(variant, pass);
      let own = Round.Idle;
      let other = Round.Idle;
      for (let stage = 0; stage <= lastStage; stage++) {
        if ((own = model.run(stage)) === Round.Faulty) return Ending.Faulty;
        if (!variant) continue;
        if ((other = variant.run(stage)) === Round.Faulty && this.isMutant) return Ending.Spoilt;
        if (other === Round.Faulty || this.escapes(variant)) variant = undefined;
      }
      const isIdle = own === Round.Idle && (!variant || other === Round.Idle);
      if (isIdle && (!isCut || this.isQuiet(pass)))
        return variant !== paired || this.differ(variant) ? Ending.Shown : Ending.Settled;
      if (pass < USUAL_PASSES) continue;
      const configuration = `${model.configuration(cutSignals)} ${variant?.configuration(cutSignals)}`;
      if ((seen ??= new Set()).has(configuration)) return this.repeated(variant, paired, own === Round.Fired);
      seen.add(configuration);
    }
  }

  /** An event that is cut cannot have been used up before the first pass, so that one does not speak for the later ones. */
  private isQuiet(pass: number): boolean {
    return pass > 0 || this.cutEvents.length === 0;
  }

  private repeated(variant: Rounds | undefined, paired: Rounds | undefined, modelFires: boolean): Ending {
    if (!this.slice.cut) return modelFires ? Ending.Void : this.isMutant ? Ending.Spoilt : Ending.Shown;
    // The variant may reach the limit on firings where the model does not.
    const outruns = !this.isMutant && variant?.firings.some((count, rule) => count > this.model.firings[rule]);
    return variant !== paired || outruns ? Ending.Shown : Ending.Repeated;
  }

  private intervene(rounds: Rounds, pass: number): void {
    const { cutSignals, program } = this;
    rounds.pass = pass;
    for (let at = 0; at < cutSignals.length; at++) {
      rounds.now.set(cutSignals[at], this.outside[pass][at], 0);
      rounds.stir(program.readers[cutSignals[at]]);
    }
    for (const event of this.cutEvents) rounds.stir(program.listeners[event]);
  }

  /** Rules outside the slice could do something else now. */
  private escapes(variant: Rounds): boolean {
    const { model } = this;
    for (const event of this.cutEvents) if (model.used[event] !== variant.used[event]) return true;
    for (const signal of this.slice.exported) if (this.differsAt(variant, signal)) return true;
    return false;
  }

  private differ(variant: Rounds | undefined): boolean {
    const { now } = this.model;
    const { signals } = this.program.structure.dfrs;
    const isFree = (output: number): boolean =>
      now.unknowns[output] === ZERO && now.offsets[output] === unspecified(signals[output]);
    return variant !== undefined && this.outputs.some((output) => this.differsAt(variant, output) && !isFree(output));
  }

  private differsAt(variant: Rounds, signal: number): boolean {
    if (this.model.now.agrees(variant.now, signal)) return false;
    variant.ask(signal);
    return !this.model.equals(signal, variant.now.unknowns[signal], variant.now.offsets[signal]);
  }
}
