// Where a variant fails a finished vector.
import { MultiMap } from '../../collections/multimap';
import { NO_INPUTS, type Stimulus } from '../../dfrs/run';
import { permittedIn, type Vector } from '../../dfrs/vector';
import { Machine, probesOn, type Mark, type Probe } from '../../search/machine';
import type { Program } from '../../search/program';
import type { Sighting, Target } from '../../search/target';
import { play } from './traces';

export class Showing {
  /** The targets whose trigger is true in tick 0. That tick wakes every rule, so it is run again only for these. */
  readonly early = new Set<Target>();
  private readonly started: Machine;
  private readonly unstarted: Machine;
  private readonly marks: ReadonlyMap<Machine, Mark>;

  constructor(program: Program, targets: readonly Target[]) {
    [this.started, this.unstarted] = [new Machine(program), new Machine(program)];
    const probes = new MultiMap<number, Probe>();
    for (const target of targets) {
      const probe = { branch: program.compile(target.trigger), hit: (): unknown => this.early.add(target) };
      probes.add(program.structure.groupOf[target.rule], probe);
    }
    this.started.probes = new Map([...probes].map(([group, own]) => [group, probesOn(program, group, own)]));
    this.started.step(0, NO_INPUTS);
    this.started.probes = undefined;
    this.marks = new Map([this.started, this.unstarted].map((machine) => [machine, machine.mark()]));
  }

  /** The variant runs through the whole test, and answers at once. */
  sightingOf(target: Target, stimuli: readonly Stimulus[], { columns, rows }: Vector): Sighting | undefined {
    const machine = this.early.has(target) ? this.unstarted : this.started;
    const { signals } = machine.program.structure.dfrs;
    const steps = new Map(stimuli.map((step) => [step.tick, step]));
    let sighting: Sighting | undefined;
    let row = 0;
    let stopped = false;
    const isUnseen = (): boolean => {
      const { tick, now } = machine;
      while (rows[row + 1]?.tick <= tick) row++;
      const isWrong = (signal: number, at: number): boolean =>
        signals[signal].role === 'output' &&
        permittedIn(rows[row], at, signals[signal])?.includes(now[signal]) === false;
      const output = target.variant && columns.find(isWrong);
      if (output !== undefined) sighting = { tick, output, value: now[output] };
      else if (!target.variant && machine.hasFired(target.rule)) sighting = { tick };
      return !(stopped = sighting !== undefined);
    };
    machine.vary(target.variant);
    machine.hasty = target.hasty ?? false;
    const looks = rows.map(({ tick }) => steps.get(tick) ?? { tick, inputs: NO_INPUTS });
    const faulty = !play(machine, looks, looks.at(-1)!.tick, isUnseen, false) && !stopped;
    if (faulty && !target.isMutant) sighting = { tick: machine.tick };
    machine.restore(this.marks.get(machine)!);
    machine.vary();
    return sighting;
  }
}
