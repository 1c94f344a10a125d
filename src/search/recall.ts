// Plans for many goals begin alike. A piece of a plan is therefore kept with the values that were looked at to make it,
// and played again where they are the same. That is far quicker than planning, and it is still simulated.
import { MultiMap } from '../collections/multimap';
import type { Stimulus } from '../dfrs/run';
import type { Twin } from './twin';

interface Piece {
  readonly signals: readonly number[];
  /** As it began. */
  readonly values: readonly number[];
  /** Its ticks count from then. */
  readonly stimuli: readonly Stimulus[];
}

/** For one purpose. */
const MOST_PIECES = 12;

export class Recall {
  private readonly pieces = new MultiMap<unknown, Piece>();

  constructor(private readonly twin: Twin) {}

  /**
   * Runs the twin on until `done`, by a piece that has served the purpose before or else by `plan`. That says whether it got
   * there, or was `cut` short on its way.
   */
  reach(purpose: unknown, done: () => boolean, cut: () => boolean, plan: () => boolean): boolean {
    const { twin } = this;
    const { model } = twin;
    const start = twin.mark();
    const began = twin.tick;
    const outer = model.looked;
    model.looked = undefined;
    const fits = ({ signals, values }: Piece): boolean =>
      signals.every((signal, at) => model.read(signal) === values[at]);
    const known = this.pieces.get(purpose)?.findLast(fits);
    const looked = new Set(known?.signals);
    let reached = known !== undefined && this.play(known.stimuli, began, cut) && (done() || cut());
    if (!reached) {
      twin.restore(start);
      model.looked = looked;
      reached = plan();
      model.looked = undefined;
      if (reached && !known && twin.tick > began && !cut()) {
        const stimuli = twin
          .until(twin.tick)
          .slice(start.stimuli)
          .map(({ tick, inputs }) => ({ tick: tick - began, inputs }));
        twin.restore(start);
        const signals = [...looked];
        this.pieces.add(purpose, { signals, values: signals.map((signal) => model.read(signal)), stimuli });
        if (this.pieces.get(purpose)!.length > MOST_PIECES) this.pieces.get(purpose)!.shift();
        reached = this.play(stimuli, began, cut);
      }
    }
    if (outer) for (const signal of looked) outer.add(signal);
    model.looked = outer;
    return reached;
  }

  private play(stimuli: readonly Stimulus[], began: number, cut: () => boolean): boolean {
    for (const { tick, inputs } of stimuli) {
      if (this.twin.advance(began + tick, inputs, cut)) return false;
      if (cut()) break;
    }
    return true;
  }
}
