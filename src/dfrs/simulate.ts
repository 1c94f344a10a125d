// The expected outputs for given inputs, by the reference step.
import { refuse } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import type { Place } from '../diagnostics/place';
import { reportFault, type FaultReport } from './faults';
import type { Dfrs } from './model';
import { run, type Stimulus } from './run';
import type { Tick } from './step';
import { formatTime, portsOf } from './values';
import { differs, firedIn, rowOf, type Row, type Vector } from './vector';

export interface PlacedStimulus extends Stimulus {
  /** Its row in the user's file. */
  readonly place?: Place;
}

export interface Simulation extends Vector {
  /** If there are any, the last row is their tick. */
  readonly faults: readonly FaultReport[];
}

/** Yields the tick of each stimulus, and at least those in between in which something changes. */
export type Engine = (dfrs: Dfrs, stimuli: readonly Stimulus[]) => Iterable<Tick>;

export interface SimulateOptions {
  /** A row for each round before each settled row. */
  readonly rounds?: boolean;
  /** What runs the model. Defaults to the reference step. */
  readonly engine?: Engine;
  /** Defaults to all inputs and outputs. */
  readonly columns?: readonly number[];
}

/** Ticks in which something happens by itself. A blinker left on for years would never end. */
const MOST_BUSY_TICKS = 2_000_000;

/** A row for tick 0, for each stimulus, and for each change of an output. Stimuli that break an assumption are refused. */
export function simulate(
  dfrs: Dfrs,
  stimuli: readonly PlacedStimulus[],
  { rounds = false, engine = run, columns = portsOf(dfrs) }: SimulateOptions = {},
): Simulation {
  const rows: Row[] = [];
  let next = 0;
  let ticks = 0;
  for (const tick of engine(dfrs, stimuli)) {
    const row = rowOf(dfrs, columns, tick);
    const given = stimuli[next].tick === row.tick;
    if (given) next++;
    const { place } = stimuli[Math.max(0, next - 1)];
    for (const broken of tick.broken) {
      const related = { message: 'This is the assumption.', place: dfrs.assumptions[broken].place };
      refuse({
        code: 'assumption',
        message: `The inputs break an assumption at ${formatTime(dfrs, row.tick)} s.`,
        place,
        related,
      });
    }
    if (++ticks > MOST_BUSY_TICKS + 4 * stimuli.length) {
      refuse({
        code: 'too-large',
        message: `Before this row the system changes by itself in more than ${counted(MOST_BUSY_TICKS, 'tick')}.`,
        place: stimuli[next]?.place ?? place,
      });
    }
    const inRounds = rounds
      ? tick.rounds.map((round) => ({
          tick: row.tick,
          values: columns.map((signal) => round.values[signal]),
          fired: firedIn(dfrs, [round]),
        }))
      : [];
    const faulty = tick.faults.length > 0;
    if (!given && !faulty && ![...inRounds, row].some((own) => differs(own, rows.at(-1)))) continue;
    for (const own of inRounds) rows.push(own);
    rows.push(rounds ? rowOf(dfrs, columns, { ...tick, rounds: [] }) : row);
    if (faulty) return { columns, rows, faults: tick.faults.map((fault) => reportFault(dfrs, fault, row.tick)) };
  }
  return { columns, rows, faults: [] };
}
