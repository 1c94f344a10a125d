// The expected outputs for given inputs, by the reference step.
import { refuse } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import type { Place } from '../diagnostics/place';
import { reportFault, type FaultReport } from './faults';
import { LARGEST_TOTAL, windowsOf, type Dfrs } from './model';
import { Oracle, type Outlook } from './oracle/oracle';
import { NO_INPUTS, run, type Stimulus } from './run';
import type { Tick } from './step';
import { formatTime, portsOf } from './values';
import { differs, firedIn, rowOf, widened, withLooks, type Row, type Vector } from './vector';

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

/** The ticks of a run, with a refusal where there are too many or a total grows too large. */
function* bounded(dfrs: Dfrs, ticks: Iterable<Tick>, stimuli: readonly PlacedStimulus[], looks = 0): Generator<Tick> {
  const totals = dfrs.signals.flatMap(({ rate }, signal) => (rate ? [signal] : []));
  let count = 0;
  for (const tick of ticks) {
    const busy = ++count > MOST_BUSY_TICKS + 4 * (stimuli.length + looks);
    if (busy || totals.some((signal) => Math.abs(tick.state.values[signal]) > LARGEST_TOTAL)) {
      const message = busy
        ? `Before this row the system changes by itself in more than ${counted(MOST_BUSY_TICKS, 'tick')}.`
        : 'By this row an average or integral needs more than 13 digits to be exact.';
      refuse({
        code: 'too-large',
        message,
        place: (stimuli.find((own) => own.tick >= tick.state.tick) ?? stimuli.at(-1)!).place,
      });
    }
    yield tick;
  }
}

/** What all timings permit, as far as the system that answers last gets. */
function outlookOf(dfrs: Dfrs, stimuli: readonly PlacedStimulus[]): Outlook | undefined {
  if (windowsOf(dfrs).length === 0 || stimuli.length === 0) return undefined;
  let end = 0;
  for (const { state, broken } of bounded(dfrs, run(dfrs, stimuli), stimuli)) {
    end = state.tick;
    if (broken.length > 0) break;
  }
  return new Oracle(dfrs).follow([...stimuli.filter(({ tick }) => tick <= end), { tick: end, inputs: NO_INPUTS }]);
}

/**
 * A row for tick 0, for each stimulus, and for each change of an output. Stimuli that break an assumption are refused.
 * The engine runs the system that answers last in each window, and the rounds and requirements shown are those of that one.
 */
export function simulate(
  dfrs: Dfrs,
  stimuli: readonly PlacedStimulus[],
  { rounds = false, engine = run, columns = portsOf(dfrs) }: SimulateOptions = {},
): Simulation {
  const outlook = outlookOf(dfrs, stimuli);
  const stop = outlook?.stop;
  const doubts = columns.map((signal) => outlook?.cellsOf(signal));
  const steps = outlook
    ? withLooks([...(stop ? [{ tick: stop.tick, inputs: NO_INPUTS }] : []), ...stimuli], doubts)
    : stimuli;
  const rows: Row[] = [];
  let next = 0;
  for (const own of bounded(dfrs, engine(dfrs, steps), stimuli, steps.length - stimuli.length)) {
    const raced = own.state.tick === stop?.tick && own.faults.length + own.broken.length === 0;
    const tick = raced ? { ...own, faults: stop.faults, broken: stop.broken } : own;
    const faulty = tick.faults.length > 0;
    const given = stimuli[next].tick === tick.state.tick;
    if (given) next++;
    for (const broken of tick.broken) {
      refuse({
        code: 'assumption',
        message: `The inputs ${raced ? 'may break' : 'break'} an assumption at ${formatTime(dfrs, tick.state.tick)} s.`,
        place: stimuli[Math.max(0, next - 1)].place,
        related: { message: 'This is the assumption.', place: dfrs.assumptions[broken].place },
      });
    }
    const settled = rowOf(dfrs, columns, rounds ? { ...tick, rounds: [] } : tick);
    const row = faulty ? settled : widened(settled, doubts);
    const inRounds = (rounds ? tick.rounds : [])
      .map((round) => ({
        tick: row.tick,
        values: columns.map((signal) => round.values[signal]),
        fired: firedIn(dfrs, [round]),
      }))
      .filter(({ fired }) => fired.length > 0);
    if (!given && !faulty && ![...inRounds, row].some((shown) => differs(shown, rows.at(-1)))) continue;
    for (const shown of [...inRounds, row]) rows.push(shown);
    if (faulty) return { columns, rows, faults: tick.faults.map((fault) => reportFault(dfrs, fault, row.tick, raced)) };
  }
  return { columns, rows, faults: [] };
}
