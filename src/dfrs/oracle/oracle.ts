// What a model permits under every timing that its windows leave to the system. Each part that a choice can reach is
// followed by itself, so windows that have no bearing on one another cost no more together than apart.
import { MultiMap } from '../../collections/multimap';
import { drifts } from '../conditions';
import { unspecified, windowsOf, type Dfrs } from '../model';
import type { Stimulus } from '../run';
import type { Fault } from '../step';
import { cellsOf, type Cell } from './cells';
import { Dependence, type Knot } from './dependence';
import { inferredCells } from './inferred';
import type { Stop, Stretch } from './leg';
import { Part, type Course } from './part';

/** What some stimuli lead to, up to the last of them. */
export interface Outlook {
  /** Only what a choice has a bearing on is looked at. */
  readonly stop?: Stop;
  /** The values that an output may have, from tick 0 on. Nothing if no choice bears on it. */
  cellsOf(output: number): readonly Cell[] | undefined;
  /** For such an output with a latency: the values that it may pass through within a tick. */
  passingOf(output: number): readonly Stretch[];
}

const CERTAIN: Outlook = { cellsOf: () => undefined, passingOf: () => [] };

function earlier(a: Stop | undefined, b: Stop | undefined): Stop | undefined {
  return a && (!b || a.tick <= b.tick) ? a : b;
}

function stopOf({ projection: { rules, signals }, legs }: Course, { assumptions }: Knot): Stop | undefined {
  const { stop, lostAt } = legs.at(-1)!;
  // An assumption that cannot be followed may be broken.
  if (!stop || stop.tick >= lostAt)
    return lostAt < Infinity && assumptions.length > 0 ? { tick: lostAt, faults: [], broken: assumptions } : undefined;
  const faults = stop.faults.map((fault): Fault => {
    const whole = fault.rules.map((rule) => rules[rule]);
    return fault.kind === 'loop'
      ? { ...fault, rules: whole }
      : { ...fault, rules: whole, signal: signals[fault.signal] };
  });
  return { tick: stop.tick, faults, broken: stop.broken.map((index) => assumptions[index]) };
}

export class Oracle {
  private readonly dependence?: Dependence;
  private readonly parts = new Map<Knot, Part>();
  /** By signal: the sinks whose cones hold it. */
  private readonly holders = new MultiMap<number, Part>();
  /** What stops each sink, up to some tick, if none of its inputs moves. */
  private idle = { end: -1, stops: new Map<Part, Stop>() };
  /** The sinks that have taken in more rules, and so may have more inputs than `holders` knows. */
  private readonly grown = new Set<Part>();

  constructor(private readonly dfrs: Dfrs) {
    if (windowsOf(dfrs).length === 0) return;
    this.dependence = new Dependence(dfrs);
    for (const part of this.dependence.sinks.map((knot) => this.partOf(knot)))
      for (const signal of part.projection.signals) this.holders.add(signal, part);
  }

  /** Choices among the stimuli are passed over. */
  follow(given: readonly Stimulus[]): Outlook {
    const { dependence, dfrs } = this;
    if (!dependence) return CERTAIN;
    const end = given.at(-1)?.tick ?? 0;
    const stimuli = changesIn(given, dfrs);
    const run = this.running(stimuli, end);
    let stop: Stop | undefined | null = null;
    const firstStop = (): Stop | undefined => this.firstStop(stimuli, run, end);
    const cells = new Map<number, Cell[]>();
    return {
      // It takes a look at every part that the inputs reach, and so waits until it is asked for.
      get stop() {
        return stop === null ? (stop = firstStop()) : stop;
      },
      cellsOf: (output) => (dependence.uncertain.has(output) ? this.cells(output, run, end, cells) : undefined),
      passingOf: (output) => {
        const { projection, legs } = this.courseOf(output, run, end);
        return legs.flatMap((leg) => leg.passing.filter(({ signal }) => projection.signals[signal] === output));
      },
    };
  }

  private firstStop(stimuli: readonly Stimulus[], run: (part: Part) => Course, end: number): Stop | undefined {
    const moved = new Set(stimuli.flatMap(({ inputs }) => [...inputs.keys()]));
    const resting = this.idleStops(end);
    const touched = new Set([...this.grown, ...[...moved].flatMap((input) => this.holders.get(input) ?? [])]);
    const stops = [
      ...[...touched].map((part) => this.stopBehind(part, run, end)),
      ...[...resting].map(([part, stop]) => (touched.has(part) ? undefined : stop)),
    ];
    const stop = stops.reduce(earlier, undefined);
    return stop && stop.tick <= end ? stop : undefined;
  }

  private partOf(knot: Knot): Part {
    return this.parts.getOrInsertComputed(knot, () => new Part(knot, this.dependence!));
  }

  /** Gives the course of each part, which it follows once. */
  private running(stimuli: readonly Stimulus[], end: number): (part: Part) => Course {
    const courses = new Map<Part, Course>();
    return (part) => {
      const { projection } = part;
      if (!courses.has(part)) courses.set(part, part.follow(stimuli, end));
      if (part.projection !== projection) this.grown.add(part);
      return courses.get(part)!;
    };
  }

  private idleStops(end: number): ReadonlyMap<Part, Stop> {
    if (end > this.idle.end) {
      const further = Math.max(end, 2 * this.idle.end);
      const run = this.running([], further);
      const stops = this.dependence!.sinks.flatMap((knot): [Part, Stop][] => {
        const stop = this.stopBehind(this.partOf(knot), run, further);
        return stop ? [[this.partOf(knot), stop]] : [];
      });
      this.idle = { end: further, stops: new Map(stops) };
    }
    return this.idle.stops;
  }

  /** Where a part has too many timings, those that it reads are followed by themselves. */
  private stopBehind(sink: Part, run: (part: Part) => Course, end: number): Stop | undefined {
    let first: Stop | undefined;
    const parts = new Set([sink]);
    for (const part of parts) {
      first = earlier(first, stopOf(run(part), part.knot));
      if (run(part).legs.at(-1)!.lostAt <= end)
        for (const knot of this.dependence!.behind(part.knot)) parts.add(this.partOf(knot));
    }
    return first;
  }

  /** One that notes the signal. A sink's is followed anyway, and serves unless it has too many timings. */
  private courseOf(signal: number, run: (part: Part) => Course, end: number): Course {
    const holder = this.dfrs.signals[signal].role === 'output' ? this.holders.get(signal)?.[0] : undefined;
    return run(
      holder && run(holder).legs.at(-1)!.lostAt > end ? holder : this.partOf(this.dependence!.knotFor(signal)),
    );
  }

  /** Of a signal that does not drift. */
  private cells(signal: number, run: (part: Part) => Course, end: number, known: Map<number, Cell[]>): Cell[] {
    const { dfrs } = this;
    if (known.has(signal)) return known.get(signal)!;
    const knot = this.dependence!.knotFor(signal);
    const { projection, legs } = this.courseOf(signal, run, end);
    const own = projection.signalAt.get(signal)!;
    const { lostAt, limit } = legs.at(-1)!;
    const stretches = legs.flatMap((leg) => leg.stretches.filter((stretch) => stretch.signal === own));
    const exact = cellsOf(stretches, Math.min(end, limit), unspecified(dfrs.signals[signal]));
    const sourceCells = (source: number): Cell[] | undefined => {
      const followed = !knot.signals.includes(source) && !dfrs.signals[source].inner && !drifts(dfrs.signals[source]);
      const cells = followed ? this.cells(source, run, end, known) : undefined;
      return cells?.length ? cells : undefined;
    };
    const cells = lostAt <= end ? [...exact, ...inferredCells(dfrs, signal, lostAt, sourceCells)] : exact;
    return known.set(signal, cells).get(signal)!;
  }
}

/** Only the inputs that take a new value. */
function changesIn(stimuli: readonly Stimulus[], { signals }: Dfrs): Stimulus[] {
  const values = new Map<number, number>();
  return stimuli.map(({ tick, inputs }) => {
    const changes = [...inputs].filter(
      ([signal, value]) => signals[signal].role === 'input' && value !== (values.get(signal) ?? signals[signal].start),
    );
    for (const [signal, value] of changes) values.set(signal, value);
    return { tick, inputs: new Map(changes) };
  });
}
