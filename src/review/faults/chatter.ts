// What a model does for ever once its inputs stand still.
import { ascending } from '../../collections/ascending';
import { reachable } from '../../collections/graph';
import { timerCeilings } from '../../dfrs/ceilings';
import { drifts } from '../../dfrs/conditions';
import { NO_INPUTS } from '../../dfrs/run';
import { step, type State, type Tick } from '../../dfrs/step';
import type { Structure } from '../../search/structure';
import { isTimed } from './cycles';

/** Signals that have gone round for this many ticks are taken to go on, though a long timer may still be running. */
const LONGEST_WATCH = 2000;

export interface Chatter {
  readonly rules: readonly number[];
  readonly signal: number;
  /** The tick at which the signal first has a value that it comes back to, and the ticks until it does. */
  readonly from: number;
  readonly period: number;
}

/** The ticks that come again and again. None if the model comes to rest or to a fault. */
function cycleFrom({ dfrs }: Structure, start: State): { lead: Tick[]; cycle: Tick[] } | undefined {
  const ceilings = timerCeilings(dfrs, (reading) => reading);
  const keyOf = ({ values, held }: State, timers: boolean): string =>
    `${values.map((value, at) => (drifts(dfrs.signals[at]) ? timers && Math.min(value, ceilings[at]) : value)).join()} ${[...held].join()}`;
  const seen = new Map<string, number>();
  const lead: Tick[] = [];
  for (let state = start; lead.length < LONGEST_WATCH; state = lead.at(-1)!.state) {
    const key = keyOf(state, true);
    if (seen.has(key)) return { lead, cycle: lead.slice(seen.get(key)) };
    seen.set(key, lead.length);
    const tick = step(dfrs, state, NO_INPUTS);
    if (tick.faults.length + tick.broken.length > 0 || keyOf(tick.state, false) === keyOf(state, false))
      return undefined;
    lead.push(tick);
  }
  return { lead, cycle: lead.slice(LONGEST_WATCH / 2) };
}

/** The signals that go round by themselves after a state, with no timer. Those that only follow them are left out. */
export function chatterFrom(structure: Structure, start: State): Chatter[] {
  const { dfrs, depth, writers, reads } = structure;
  const { lead = [], cycle = [] } = cycleFrom(structure, start) ?? {};
  const changing = [...dfrs.signals.keys()].filter(
    (signal) =>
      !drifts(dfrs.signals[signal]) &&
      cycle.some(({ state }) => state.values[signal] !== cycle[0].state.values[signal]),
  );
  const fired = ascending(cycle.flatMap(({ rounds }) => rounds.flatMap((round) => round.fired)));
  return [...Map.groupBy(changing, (signal) => depth[signal]).values()].flatMap((knot) => {
    const behind = reachable(knot, (signal) => writers[signal].flatMap((rule) => reads[rule]));
    const rules = fired.filter((rule) => dfrs.rules[rule].actions.some(({ signal }) => knot.includes(signal)));
    const signal = knot.find((own) => !dfrs.signals[own].inner);
    const follows = changing.some((other) => behind.has(other) && !knot.includes(other));
    if (signal === undefined || follows || rules.some((rule) => isTimed(dfrs.rules[rule], dfrs))) return [];
    const states = [start, ...lead.map(({ state }) => state)];
    const keys = states.map(({ values }) => knot.map((own) => values[own]).join());
    const repeats = (period: number, at: number): boolean => keys[at] === keys[at + period];
    const last = keys.length - 1;
    let period = 2;
    while (
      period < cycle.length &&
      !cycle.every((_, at) => at + period > cycle.length || repeats(period, last - period - at))
    )
      period++;
    let first = last - period;
    while (first > 0 && repeats(period, first - 1)) first--;
    return { rules, signal, from: states[first].tick, period };
  });
}
