// Visits all states of a slice, many at a time. That allows more runs than there are, never fewer, and their number does
// not depend on how long a wait is, how wide an input, or on what a mode does not read.
import { MultiMap } from '../../collections/multimap';
import { claims } from '../../dfrs/model';
import { NO_INPUTS } from '../../dfrs/run';
import { startState, step, type State } from '../../dfrs/step';
import type { Branch } from '../branch';
import { Dispatch } from '../dispatch';
import type { Program, Unit } from '../program';
import type { Slice } from '../slices';
import { applyVariant, type Target } from '../target';
import { CellSet, type Cell } from './cells';
import type { Answers } from './paths';
import { legsOf, type Leg } from './legs';
import { Ending, Ticks } from './ticks';

interface Node {
  readonly cell: Cell;
  readonly arrival?: Step;
}

/** One tick from a node. */
interface Step {
  readonly node: Node;
  readonly answers: Answers;
}

/** Runs, the shortest first, that seem to meet a target. The cells, or a cut, may have let them through. */
export type Verdict = 'impossible' | 'unknown' | Leg[][];

const MOST_WITNESSES = 4;
/** A tick is charged for no more targets than this, since it looks only at those of its modes. */
const MOST_PROBED = 2000;
/** Comparing two cells counts for this much of judging a rule. */
const COMPARISON = 0.25;

/** The model's ticks are run once for all targets. A variant is run only from where its trigger may be true. */
export class Explorer {
  /** The mutants that seem to have a fault on some run. */
  readonly spoilt = new Set<Target>();
  /** A round from some state that has been visited seems to have a conflict, or to leave a range. */
  mayHaveFault = false;
  private readonly ticks: Ticks;
  private readonly known: CellSet;
  private readonly queue: Node[];
  /** Those that it takes a total to reach. They wait, so that a run steers no total if it need not. */
  private readonly laborious: Node[] = [];
  private readonly knownLaborious: CellSet;
  private visited = 0;
  /** The part of `work` that went into the model's own states. */
  private visiting = 0;
  private compared = 0;
  private isEndless = false;
  /** By target: the ticks in which its trigger may be true. For one with no variant, those in which its rule fires. */
  private readonly striking: ReadonlyMap<Target, Step[]>;
  /** By group. */
  private readonly probes: readonly Dispatch<Probe>[];
  private readonly firings: Firing[] = [];

  /** `first` is the state after tick 0, at which no target may be met. */
  constructor(
    private readonly program: Program,
    private readonly slice: Slice,
    private readonly first: State,
    targets: readonly Target[],
  ) {
    const { groupOf } = program.structure;
    this.ticks = new Ticks(
      program,
      slice,
      targets.map((target) => target.trigger),
    );
    this.known = new CellSet(this.ticks.cells);
    this.knownLaborious = new CellSet(this.ticks.cells);
    this.queue = [{ cell: this.ticks.cells.of(first) }];
    this.striking = new Map(targets.map((target) => [target, []]));
    const byGroup = new MultiMap<Unit, Probe>();
    for (const [{ rule, trigger, variant }, steps] of this.striking) {
      if (!variant) this.firings.push({ rule, steps });
      else byGroup.add(program.units[groupOf[rule]], { branch: program.compile(trigger), steps, isHit: false });
    }
    this.probes = program.units.map((unit) =>
      Dispatch.of(byGroup.get(unit) ?? [], unit.rules.key, (probe) => probe.branch),
    );
  }

  /** In rules judged. */
  get work(): number {
    return this.ticks.work + COMPARISON * (this.known.comparisons + this.compared);
  }

  /** Goes on with the model's own states while all the work on them promises to stay within a limit. True once all have been visited. */
  visit(limit: number): boolean {
    const { ticks, queue, known } = this;
    const { model, paths } = ticks;
    const hits: Probe[] = [];
    model.watch = ({ id, rules }): void => {
      for (const probe of this.probes[id].at(model.modeOf(rules.key)))
        if (!probe.isHit && (probe.isHit = model.mayBe(true, probe.branch))) hits.push(probe);
    };
    for (; this.visited < queue.length && this.outlook() < limit && !this.isEndless; this.visited++) {
      const [node, before] = [queue[this.visited], this.work];
      const stopped = ticks.some(node.cell, false, [], (ending) => {
        let step: Step | undefined;
        const strike = ({ steps }: Probe | Firing): void => {
          if (ending !== Ending.Void && ending !== Ending.Faulty)
            steps.push((step ??= { node, answers: paths.answers() }));
        };
        for (let probe; (probe = hits.pop()); probe.isHit = false) strike(probe);
        for (const firing of this.firings) if (model.firings[firing.rule] > 0) strike(firing);
        this.mayHaveFault ||= ending === Ending.Faulty;
        ticks.work += Math.min(this.striking.size, MOST_PROBED);
        const cell = ending === Ending.Settled && ticks.next(false);
        const isLaborious = cell && ticks.movesTotals(this.first);
        if (cell && (isLaborious ? this.knownLaborious : known).add(cell))
          (isLaborious ? this.laborious : queue).push({ cell, arrival: step ?? { node, answers: paths.answers() } });
        return (this.isEndless = ending === Ending.Endless) || this.visiting + this.work - before > limit;
      });
      this.visiting += this.work - before;
      if (stopped) break;
      if (this.visited === queue.length - 1)
        queue.push(...this.laborious.splice(0).filter(({ cell }) => known.add(cell)));
    }
    model.watch = undefined;
    return this.visited === queue.length;
  }

  /** The work once the states that are known have been visited, if each costs what the earlier ones did. */
  private outlook(): number {
    return this.visiting * (1 + (this.queue.length - this.visited) / (this.visited + 1));
  }

  /** On the states visited so far, with about so much more work. On a cut, the variant must do in tick 0 as the model does. */
  decide(target: Target, effort: number): Verdict {
    const striking = this.striking.get(target)!;
    const found = target.variant ? [] : striking.slice(0, MOST_WITNESSES);
    const isExhausted = !target.variant || this.follow(target, striking, found, this.work + effort);
    if (found.length > 0) return found.map((last) => this.legsTo(last));
    // An added rule would also override the writers outside, which the slice cannot show.
    const added = target.variant?.added?.rule;
    if (added && striking.length > 0 && this.slice.cut?.signals.some((signal) => claims(added, signal)))
      return 'unknown';
    return isExhausted && this.visited === this.queue.length ? 'impossible' : 'unknown';
  }

  /** Runs a variant beside the model for as long as they are apart, and adds the ticks that show it. True if it got to the end. */
  private follow(target: Target, striking: readonly Step[], found: Step[], limit: number): boolean {
    const { ticks } = this;
    const known = new CellSet(ticks.cells);
    const queue = this.startOf(target);
    ticks.vary(target);
    const stopsAt = (node: Node, given: Answers): boolean =>
      ticks.some(node.cell, true, given, (ending) => {
        const cell = ending === Ending.Settled && ticks.next(true);
        // Where the two agree again, the model's own states take over.
        if (cell && cell.apart.length > 0 && known.add(cell))
          queue.push({ cell, arrival: { node, answers: ticks.paths.answers() } });
        if (ending === Ending.Spoilt) this.spoilt.add(target);
        if (ending === Ending.Shown && found.at(-1)?.node !== node) {
          // Others are wanted only in case the first does not hold.
          if (found.length === 0) limit = Math.min(limit, this.work + (this.work - began) / 2);
          found.push({ node, answers: ticks.paths.answers() });
        }
        return (
          ending === Ending.Endless ||
          found.length === MOST_WITNESSES ||
          this.work + COMPARISON * known.comparisons > limit
        );
      });
    const began = this.work;
    let stopped = striking.some(({ node, answers }) => stopsAt(node, answers));
    for (let at = 0; at < queue.length && !stopped; at++) stopped = stopsAt(queue[at], []);
    this.compared += known.comparisons;
    return !stopped;
  }

  /** Where a tick 0 under the variant leaves the two apart. */
  private startOf({ variant }: Target): Node[] {
    if (this.slice.cut) return [];
    const varied = applyVariant(this.program.structure.dfrs, variant!);
    const { state, faults } = step(varied, startState(varied), NO_INPUTS);
    const cell = this.ticks.cells.of(this.first, state);
    return faults.length === 0 && cell.apart.length > 0 ? [{ cell }] : [];
  }

  private legsTo(last: Step): Leg[] {
    const steps: Step[] = [];
    for (let step: Step | undefined = last; step; step = step.node.arrival) steps.push(step);
    return legsOf(
      steps.reverse().map(({ answers }) => answers),
      this.ticks,
      this.slice,
    );
  }
}

interface Probe {
  readonly branch: Branch;
  readonly steps: Step[];
  isHit: boolean;
}

interface Firing {
  readonly rule: number;
  readonly steps: Step[];
}
