// Makes a formula true by working back from it: brings each signal that it needs to its value, rule by rule, waits
// for its timers, and then moves the inputs. Every step is simulated, so a plan that is found is right.
import { driversOf, signalsIn } from '../dfrs/conditions';
import { reachable } from '../collections/graph';
import type { Dfrs } from '../dfrs/model';
import type { Inputs } from '../dfrs/step';
import type { Box, Interval } from './box';
import {
  allOf,
  ALWAYS,
  beforeWriting,
  formulaOf,
  isPast,
  mapBounds,
  NEVER,
  nowSlot,
  outside,
  pastSlot,
  resultOf,
  signalAt,
  within,
  type Formula,
} from './formula';
import type { Obstacle } from './machine';
import { STOPPED } from './memory';
import { Recall } from './recall';
import { Regression } from './regression';
import { Routes, type Edge } from './routes';
import { isOnCourse, resting, steer, type Heading } from './steering';
import type { Twin } from './twin';

/** A signal, and the values that it is to have. */
type Need = readonly [signal: number, interval: Interval];

type Needs = Readonly<Record<'state' | 'input' | 'timer', readonly Need[]>>;

/** A timer that inputs start, and how long it is to run. */
interface Slack {
  readonly timer: number;
  readonly ticks: number;
  readonly drivers: readonly number[];
}

const MOST_WAYS = 8;
/** A signal that may have any of this many values is tried with each. */
const FEW_VALUES = 6;
const MOST_CORRECTIONS = 4;
/** Needs can undo each other, so each is seen to this many times at most. */
const MOST_REPAIRS = 3;
const DEEPEST = 400;
/** How many ticks in which something happens are waited through for the state to be certain again. */
const MOST_SETTLING = 60;

/** It ties one signal to another, and not only to its own past. */
function isRelating({ links }: Box): boolean {
  return links.some(({ terms }) => terms.some(({ signal }) => signalAt(signal) !== signalAt(terms[0].signal)));
}

export class Planner {
  readonly regression: Regression;
  readonly routes: Routes;
  /** How many more dead ends may be backed out of. */
  patience = 0;
  /** Before it moves an input it waits, where it can, until the system's choices have ceased to matter. */
  calm = true;
  /** It starts a short wait late, so that it ends together with a long one. */
  staggers = false;
  /** The rules that got in the way of the latest move that failed. */
  culprits: readonly number[] = [];
  private readonly dfrs: Dfrs;
  private readonly recall: Recall;
  /** The rules that are being made to fire, so that none is asked to enable itself. */
  private readonly pursued = new Set<number>();

  constructor(private readonly twin: Twin) {
    this.dfrs = twin.program.structure.dfrs;
    this.routes = new Routes(twin.program);
    this.recall = new Recall(twin);
    this.regression = new Regression(twin.model, this.routes);
  }

  /**
   * Runs the twin up to a tick in which the formula is true, or `done` is, or its target is sighted. On failure the
   * twin is as it was. `rule` is the one that the formula is about.
   */
  pursue(formula: Formula, rule: number, done: () => boolean = () => false): boolean {
    const { twin } = this;
    const finished = (): boolean => twin.sighting !== undefined || done();
    const mark = twin.mark();
    let tried = 0;
    for (const way of this.ways(formula)) {
      if (this.prepare(way, rule, finished) && (finished() || this.complete(way, formula))) return true;
      twin.restore(mark);
      if (--this.patience < 0 || ++tried === MOST_WAYS) break;
    }
    return false;
  }

  /** Each way, and after it the same with one value at a time where it leaves a signal a few. */
  private *ways(formula: Formula): Generator<Box> {
    for (const way of this.regression.ways(formula)) {
      yield way;
      const [signal, [low, high]] = this.needsOf(way).state.find(
        ([, [from, to]]) => from < to && to - from < FEW_VALUES,
      ) ?? [0, [0, -1]];
      for (let value = high; value >= low; value--) {
        const narrowed = way.copy();
        if (narrowed.add(within(pastSlot(signal), value))) yield narrowed;
      }
    }
  }

  private isMet([signal, [low, high]]: Need): boolean {
    const value = this.twin.model.read(signal);
    return value >= low && value <= high;
  }

  /** What a way asks of the present state. Where it relates several signals, those that can stay as they are do. */
  private needsOf(way: Box): Needs {
    const relates = isRelating(way);
    const { depth } = this.twin.program.structure;
    const kindOf = (signal: number): 'state' | 'input' | 'timer' => {
      const { role } = this.dfrs.signals[signal];
      return role === 'input' || role === 'timer' ? role : 'state';
    };
    const signals = way.slots
      .filter(isPast)
      .map(signalAt)
      .filter((signal) => !this.dfrs.signals[signal].rate)
      .sort((a, b) => depth[b] - depth[a]);
    const needs = { state: [] as Need[], input: [] as Need[], timer: [] as Need[] };
    let box = way;
    for (const kind of ['state', 'input', 'timer'] as const) {
      for (const signal of signals.filter((own) => kindOf(own) === kind)) {
        const slot = pastSlot(signal);
        const need: Need = [signal, box.at(slot)];
        needs[kind].push(need);
        if (kind === 'timer' || !relates || !box.isLinked(slot)) continue;
        const narrowed = box.copy();
        const [low, high] = need[1];
        if (narrowed.add(within(slot, Math.min(high, Math.max(low, this.twin.model.read(signal)))))) box = narrowed;
      }
    }
    return needs;
  }

  /** Brings the system to a state from which one more tick completes a way. */
  private prepare(way: Box, rule: number, finished: () => boolean): boolean {
    const { model } = this.twin;
    const repairs = new Map<number, number>();
    const mayRepair = (signal: number): boolean =>
      repairs.set(signal, (repairs.get(signal) ?? 0) + 1).get(signal)! <= MOST_REPAIRS;
    const fixed = isRelating(way) ? undefined : this.needsOf(way);
    const headings = this.headingsOf(way);
    let spread = false;
    let staggers = this.staggers;
    while (this.patience >= 0) {
      if (finished()) return true;
      const { state, input, timer } = fixed ?? this.needsOf(way);
      this.settle(state, timer, finished);
      if (finished()) return true;
      const adrift = headings.find((heading) => !isOnCourse(this.twin, heading));
      const unmet = state.find((need) => !this.isMet(need));
      const late = timer.find(([signal, [, high]]) => model.read(signal) > high);
      const astray = input.find((need) => !this.isMet(need));
      const wait = Math.max(0, ...timer.map(([signal, [low]]) => low - model.read(signal)));
      const held = (): Formula => allOf(input.map(([signal, interval]) => within(nowSlot(signal), ...interval)));
      const slack = staggers && !unmet ? this.slackOf(timer, wait) : undefined;
      let progress = true;
      // If moving the inputs has spoilt the state once, they move as it is reached again.
      if (unmet)
        progress =
          mayRepair(unmet[0]) &&
          this.drive(unmet, finished, input.some(([signal]) => repairs.has(signal)) ? held() : undefined);
      else if (late) progress = mayRepair(late[0]) && this.restart(late[0]);
      else if (slack) {
        staggers = false;
        spread = this.preset(way, rule, state, timer, true, slack.drivers);
        progress = this.stagger(slack, timer, state, finished);
      } else if (astray) progress = mayRepair(astray[0]) && (this.move(held(), state) || this.move(held(), []));
      else if (!spread) spread = this.preset(way, rule, state, timer, wait > 0);
      else if (wait > 0) progress = mayRepair(-1) && this.wait(wait, state, finished);
      else if (adrift) progress = mayRepair(adrift.accumulator) && this.steer(adrift, state, finished);
      else return true;
      if (!progress) return false;
    }
    return false;
  }

  /** The longest of the waits on inputs that are shorter than the whole wait. */
  private slackOf(timers: readonly Need[], wait: number): Slack | undefined {
    const { signals } = this.dfrs;
    const slacks = timers.flatMap(([timer, [ticks]]) => {
      const drivers = driversOf(signals[timer], this.dfrs);
      const isFree = drivers.length > 0 && drivers.every((own) => signals[own].role === 'input');
      return isFree && ticks > 0 && ticks < wait - 1 ? { timer, ticks, drivers } : [];
    });
    return slacks.sort((a, b) => b.ticks - a.ticks).at(0);
  }

  /** Keeps a short wait from beginning until the others have one tick more than it to go. */
  private stagger(
    { timer, ticks }: Slack,
    timers: readonly Need[],
    kept: readonly Need[],
    finished: () => boolean,
  ): boolean {
    const { model } = this.twin;
    const stopped = formulaOf(this.dfrs.signals[timer].runsWhile!, this.dfrs, { truth: false });
    if (model.now[timer] !== STOPPED && !this.move(stopped, kept)) return false;
    const left = Math.max(...timers.map(([signal, [low]]) => low - model.read(signal)));
    return this.wait(Math.max(0, left - ticks - 1), kept, finished);
  }

  /** The tick in which the formula is true. */
  private complete(way: Box, formula: Formula): boolean {
    const rests = this.headingsOf(way).flatMap((heading) => resting(this.twin, heading));
    return (rests.length > 0 && this.move(allOf([formula, ...rests]), [])) || this.move(formula, []);
  }

  private headingsOf(way: Box): Heading[] {
    const accumulators = new Set(way.slots.map(signalAt).filter((signal) => this.dfrs.signals[signal].rate));
    return [...accumulators].map((accumulator) => ({
      accumulator,
      from: way.at(pastSlot(accumulator)),
      to: way.at(nowSlot(accumulator)),
    }));
  }

  private steer(heading: Heading, kept: readonly Need[], finished: () => boolean): boolean {
    const set = (signal: number, interval: Interval): boolean => {
      if (this.dfrs.signals[signal].role === 'input') return this.move(within(nowSlot(signal), ...interval), kept);
      return this.isMet([signal, interval]) ? this.move(ALWAYS, kept) : this.drive([signal, interval], finished);
    };
    return steer(this.twin, heading, set, finished);
  }

  /** Waits until the windows have closed and what they set off has run out, as far as that spoils nothing that is met. */
  private settle(state: readonly Need[], timers: readonly Need[], finished: () => boolean): void {
    const { twin } = this;
    const { doubt } = twin;
    if (!this.calm || !doubt?.isPassing) return;
    const kept = [...state, ...timers.map(([timer, [, high]]): Need => [timer, [0, high]])].filter(
      // A value that a window has yet to settle is not worth keeping.
      (need) => this.isMet(need) && (!doubt.slots.has(need[0]) || this.dfrs.signals[need[0]].inner),
    );
    let calmest = twin.mark();
    let closed = !doubt.hasOpenWindow;
    for (let ticks = 0; ticks < MOST_SETTLING && doubt.isPassing && twin.nextTick() < Infinity; ticks++) {
      if (twin.advance(twin.nextTick())) break;
      if (finished()) return;
      if (!kept.every((need) => this.isMet(need))) break;
      if (!doubt.isPassing) return;
      if (!closed && (closed = !doubt.hasOpenWindow)) calmest = twin.mark();
    }
    twin.restore(calmest);
  }

  /** The rules of the latest tick that wrote a signal which has left its interval. */
  private spoilers(kept: readonly Need[]): number[] {
    const lost = kept.filter((need) => !this.isMet(need)).map(([signal]) => signal);
    return this.twin.model.fired.filter((rule) =>
      this.dfrs.rules[rule].actions.some((action) => lost.includes(action.signal)),
    );
  }

  /** One tick in which the formula is true, with no fault and no harm to `kept`. It learns what to avoid by trying. */
  private move(formula: Formula, kept: readonly Need[]): boolean {
    const { twin } = this;
    const mark = twin.mark();
    let constraint = formula;
    for (let corrections = 0; corrections < MOST_CORRECTIONS; corrections++) {
      const inputs = this.regression.inputsFor(constraint);
      if (!inputs) return false;
      const obstacle = twin.advance(twin.tick + 1, inputs);
      if (obstacle === 'spent') return false;
      const culprits = obstacle
        ? 'rules' in obstacle
          ? obstacle.rules
          : []
        : twin.sighting
          ? []
          : this.spoilers(kept);
      if (!obstacle && culprits.length === 0) return true;
      twin.restore(mark);
      this.culprits = culprits;
      constraint = allOf([
        constraint,
        obstacle ? this.around(obstacle) : allOf(culprits.map((rule) => this.routes.avoiding(rule))),
      ]);
    }
    return false;
  }

  private around(obstacle: Obstacle): Formula {
    const { dfrs } = this;
    if (obstacle.kind !== 'assumption')
      return { kind: 'any', parts: obstacle.rules.map((rule) => this.routes.avoiding(rule)) };
    const { assumptionsOn } = this.twin.program.structure;
    const linked = reachable(
      [obstacle.index],
      (index) => signalsIn(dfrs.assumptions[index].condition, dfrs).flatMap((signal) => assumptionsOn[signal]),
      20,
    );
    return allOf([...linked].map((index) => formulaOf(dfrs.assumptions[index].condition, dfrs)));
  }

  /** Moves ahead of time, one a tick, the inputs that need not move in the last tick. A reader can follow that. */
  private preset(
    way: Box,
    rule: number,
    kept: readonly Need[],
    timers: readonly Need[],
    waits: boolean,
    except: readonly number[] = [],
  ): true {
    const { twin } = this;
    const changes: Inputs = this.regression.choose(way.copy()) ?? new Map();
    let left = changes.size;
    for (const [input, value] of changes) {
      const [low, high] = way.at(pastSlot(input));
      const hurried = timers.some(([timer, [, latest]]) => twin.model.read(timer) >= latest);
      const linked = way.isLinked(pastSlot(input));
      if (twin.sighting || hurried || (left === 1 && !waits)) break;
      if (value < low || value > high || linked || except.includes(input)) continue;
      const mark = twin.mark();
      const obstacle = twin.advance(twin.tick + 1, new Map([[input, value]]));
      if (obstacle || (!twin.sighting && (twin.model.hasFired(rule) || kept.some((need) => !this.isMet(need)))))
        twin.restore(mark);
      else {
        left--;
        this.settle(kept, timers, () => twin.sighting !== undefined);
      }
    }
    return true;
  }

  /** Lets time pass. If a rule spoils the state meanwhile, moves an input that it needs, for the next pass to wait again. */
  private wait(ticks: number, kept: readonly Need[], finished: () => boolean): boolean {
    const { twin, dfrs } = this;
    const mark = twin.mark();
    const obstacle = twin.advance(
      twin.tick + ticks,
      undefined,
      () => finished() || kept.some((need) => !this.isMet(need)),
    );
    if (obstacle === 'spent' || obstacle?.kind === 'assumption') return false;
    const culprits = obstacle?.rules ?? (finished() ? [] : this.spoilers(kept));
    if (culprits.length === 0) return true;
    twin.restore(mark);
    const byInputs = (rule: number): Formula =>
      mapBounds(this.routes.avoiding(rule), (bounds) =>
        bounds.terms.some((term) => !isPast(term.signal) && dfrs.signals[signalAt(term.signal)].role === 'input')
          ? bounds
          : NEVER,
      );
    return --this.patience >= 0 && this.move({ kind: obstacle ? 'any' : 'all', parts: culprits.map(byInputs) }, kept);
  }

  private fire(rule: number, formula: Formula, done: () => boolean): boolean {
    if (this.pursued.has(rule) || this.pursued.size > DEEPEST) return false;
    this.pursued.add(rule);
    const fired = this.pursue(allOf([this.routes.firingOf(rule), formula]), rule, done);
    this.pursued.delete(rule);
    return fired;
  }

  private effort(rule: number): number {
    const { regression } = this;
    return regression.cost(this.routes.firingOf(rule)) + (regression.random ? regression.random() * 8 : 0);
  }

  /** Brings a timer back to 0. */
  private restart(timer: number): boolean {
    const { twin, dfrs } = this;
    const { runsWhile } = dfrs.signals[timer];
    const done = (): boolean => twin.model.read(timer) === 0;
    if (runsWhile) return this.pursue(formulaOf(runsWhile, dfrs, { truth: false }), -1, done);
    const writers = twin.program.structure.writers[timer]
      .map((rule) => ({ rule, effort: this.effort(rule) }))
      .sort((a, b) => a.effort - b.effort);
    return writers.some(({ rule }) => this.patience >= 0 && this.fire(rule, ALWAYS, done));
  }

  /** What an edge must bring about. Where its result is open: the interval, or else as long a step towards it as can be had. */
  private aimOf({ rule, action, from, to }: Edge, [low, high]: Interval): Formula {
    const start = within(pastSlot(action.signal), from);
    if (to !== undefined) return start;
    const gap = from < low ? low - from : high - from;
    const parts = [resultOf(action, { low, high })];
    for (let step = Math.trunc(gap / 2); step !== 0; step = Math.trunc(step / 2)) {
      parts.push(resultOf(action, gap > 0 ? { low: from + step, high } : { low, high: from + step }));
    }
    if (this.regression.random) parts.push(mapBounds(resultOf(action, { low: from, high: from }), outside));
    return allOf([
      start,
      beforeWriting({ kind: 'any', parts, ordered: true }, this.dfrs.rules[rule].actions, this.twin.program.isTimer),
    ]);
  }

  /** Brings a signal that rules write into an interval, if it can in a tick of which `arrival` is true. */
  private drive(need: Need, finished: () => boolean, arrival?: Formula): boolean {
    const plan = (): boolean => this.travel(need, finished, arrival);
    return arrival ? plan() : this.recalled(need.join(), () => this.isMet(need), finished, plan);
  }

  /** Only what is planned in the plainest way is kept. */
  private recalled(purpose: unknown, done: () => boolean, finished: () => boolean, plan: () => boolean): boolean {
    const isPlain = !this.regression.random && this.calm && !this.staggers && !this.twin.doubt?.isPassing;
    return isPlain ? this.recall.reach(purpose, done, finished, plan) : plan();
  }

  private travel(need: Need, finished: () => boolean, arrival?: Formula): boolean {
    const { model } = this.twin;
    const [signal, interval] = need;
    const banned = new Set<Edge>();
    const taken = new Set<Edge>();
    let route: Edge[] = [];
    while (!this.isMet(need) && !finished()) {
      const value = model.read(signal);
      if (route.at(-1)?.from !== value) {
        const shunned = (edge: Edge): boolean => banned.has(edge) || this.pursued.has(edge.rule);
        route = this.routes.find(signal, value, interval, shunned, (edge) => this.effort(edge.rule))?.reverse() ?? [];
      }
      const edge = route.pop();
      if (!edge) return false;
      const arrived = (): boolean => this.isMet(need) || model.read(signal) === edge.to;
      const fire = (more: Formula): boolean => this.fire(edge.rule, allOf([this.aimOf(edge, interval), more]), arrived);
      const takes = (): boolean =>
        (arrival !== undefined && route.length === 0 && fire(arrival)) ||
        (edge.to === undefined ? fire(ALWAYS) : this.recalled(edge, arrived, finished, () => fire(ALWAYS)));
      // An edge that comes up again has led in a circle.
      if (!taken.has(edge) && takes()) taken.add(edge);
      else {
        if (--this.patience < 0) return false;
        banned.add(edge);
        route = [];
      }
    }
    return true;
  }
}
