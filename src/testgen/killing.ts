import { unspecified, type Dfrs } from '../dfrs/model';
import { valuesAt } from '../dfrs/oracle/cells';
import type { Outlook } from '../dfrs/oracle/oracle';
import type { Stimulus } from '../dfrs/run';
import type { Program } from '../search/program';
import type { Sighting, Target } from '../search/target';
import { Twin, type TwinMark } from '../search/twin';

/** No timing of the model gives the output the variant's value. */
export function isSharp({ tick, output, value }: Sighting, outlook: Outlook, { signals }: Dfrs): boolean {
  const cells = output === undefined ? undefined : outlook.cellsOf(output);
  return !cells || valuesAt(cells, tick).every((own) => own !== value && own !== unspecified(signals[output!]));
}

/** Runs a variant through a whole test. Switched on part way, it may show what its earlier differences would have hidden. */
export class Killing {
  private readonly twin: Twin;
  private readonly unstarted: TwinMark;
  private started?: TwinMark;

  constructor(program: Program) {
    this.twin = new Twin(program, () => undefined);
    this.unstarted = this.twin.mark();
  }

  get judged(): number {
    return this.twin.model.judged + this.twin.copy.judged;
  }

  /** Tick 0 is run again only for a mutant that is `early`: one that differs in it. */
  sightingOf(target: Target, stimuli: readonly Stimulus[], early: boolean): Sighting | undefined {
    const { twin } = this;
    if (early) {
      twin.restore(this.unstarted);
      this.started = undefined;
    } else this.started ??= twin.start();
    const mark = this.started ?? this.unstarted;
    twin.aim(target);
    twin.play(stimuli);
    const { sighting } = twin;
    twin.restore(mark);
    twin.aim();
    return sighting;
  }
}
