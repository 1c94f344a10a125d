// The combinations of modes that a slice can be in, each with a run that leads there. They are found by short random walks
// from those that are known, so they include what only a race brings about, and a plan can start from there.
import { NO_INPUTS, type Stimulus } from '../dfrs/run';
import { mapBounds, signalAt, type Bounds, type Formula } from './formula';
import type { Mark } from './machine';
import type { Program } from './program';
import { Walker } from './walks';

interface Landmark {
  /** From after tick 0. */
  readonly stimuli: readonly Stimulus[];
  readonly values: readonly number[];
}

const MOST_LANDMARKS = 400;
/** A number with no more values than this is a mode. */
const FEW_VALUES = 12;
const WALK_LENGTH = 4;
/** From each landmark at first, and later from each of the few that are nearest to a goal. */
const FIRST_WALKS = 40;
const LATER_WALKS = 300;
const FEW_NEAREST = 8;
const MOST_APPROACHES = 4;

export class Landmarks {
  /** Ticks run so far. */
  work = 0;
  private readonly found = new Map<string, Landmark>();
  private readonly modes: readonly number[];
  private readonly walker: Walker;
  private readonly start: Mark;

  /** What a cut leaves out stands still. */
  constructor(program: Program) {
    const { dfrs, writers } = program.structure;
    this.modes = dfrs.signals.flatMap(({ min, max, type }, signal) =>
      writers[signal].length > 0 && (type.kind === 'enumeration' || max - min < FEW_VALUES) ? signal : [],
    );
    this.walker = new Walker(program, undefined, true);
    this.walker.machine.step(0, NO_INPUTS);
    this.start = this.walker.machine.mark();
    this.note([], []);
    // A map's iterator also gives what is added meanwhile.
    for (const landmark of this.found.values()) this.walkFrom(landmark, FIRST_WALKS);
  }

  /** Runs to the landmarks that come nearest to what a formula asks of the modes, no two of which meet the same parts of it. */
  nearest(formula: Formula, count: number): (readonly Stimulus[])[] {
    const parts: Bounds[] = [];
    mapBounds(formula, (bounds) => {
      if (bounds.terms.every(({ signal }) => this.modes.includes(signalAt(signal)))) parts.push(bounds);
      return bounds;
    });
    const gapsOf = ({ values }: Landmark): number[] =>
      parts.map(({ terms, low, high }) => {
        const sum = terms.reduce((all, { signal, factor }) => all + factor * values[signalAt(signal)], 0);
        return 1 - 0.5 ** Math.max(0, low - sum, sum - high);
      });
    const distanceOf = (landmark: Landmark): number => gapsOf(landmark).reduce((all, gap) => all + gap, 0);
    const ranked = (): Landmark[] => [...this.found.values()].sort((a, b) => distanceOf(a) - distanceOf(b));
    for (let approaches = 0; approaches < MOST_APPROACHES && distanceOf(ranked()[0]) > 0; approaches++)
      for (const landmark of ranked().slice(0, FEW_NEAREST)) this.walkFrom(landmark, LATER_WALKS);
    const byParts = Map.groupBy(ranked(), (landmark) => gapsOf(landmark).map(Math.ceil).join());
    return [...byParts.values()].slice(0, count).map(([{ stimuli }]) => stimuli);
  }

  private walkFrom({ stimuli }: Landmark, walks: number): void {
    const { walker } = this;
    const { machine } = walker;
    machine.restore(this.start);
    for (const { tick, inputs } of stimuli) machine.step(tick, inputs);
    const reached = machine.mark();
    this.work += stimuli.length + walks * WALK_LENGTH;
    for (let walked = 0; walked < walks; walked++) {
      const walk: Stimulus[] = [];
      for (let stride; walk.length < WALK_LENGTH && (stride = walker.stride());) {
        walk.push(stride);
        this.note(stimuli, walk);
      }
      machine.restore(reached);
    }
  }

  private note(before: readonly Stimulus[], walk: readonly Stimulus[]): void {
    const { machine } = this.walker;
    const key = this.modes.map((mode) => machine.now[mode]).join();
    if (this.found.size < MOST_LANDMARKS && !this.found.has(key))
      this.found.set(key, { stimuli: [...before, ...walk], values: machine.state().values });
  }
}
