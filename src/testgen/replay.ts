// Runs each draft through the reference step. The expected outputs of a test come from here alone.
import { MultiMap } from '../collections/multimap';
import { drifts, readsOf } from '../dfrs/conditions';
import { doubtsOf } from '../dfrs/latency';
import { claims, claimsOf, type Dfrs } from '../dfrs/model';
import { Dependence } from '../dfrs/oracle/dependence';
import { Oracle } from '../dfrs/oracle/oracle';
import { nameOf } from '../dfrs/print';
import type { Projection } from '../dfrs/projection';
import { NO_INPUTS, run, type Stimulus } from '../dfrs/run';
import type { Tick } from '../dfrs/step';
import { portsOf } from '../dfrs/values';
import {
  cellDiffers,
  differs,
  MOST_COLUMNS,
  rowOf,
  widened,
  withLooks,
  type Doubts,
  type Vector,
} from '../dfrs/vector';
import { Dormancy } from '../search/dormancy';
import { Structure } from '../search/structure';
import type { Draft } from './ledger';
import type { Shown, TestRow } from './suite';

const NO_CAUSES: TestRow['causes'] = new Map();
/** A test of a wide document that can begin more keeps to what it is about. */
const MOST_WAITS = 10;

export class Replay {
  private readonly dormancy: Dormancy;
  private readonly structure: Structure;
  /** By rule. */
  private readonly beginsWait: readonly boolean[];
  private dependence?: Dependence;
  private readonly oracle: Oracle;
  private readonly ports: readonly number[];

  constructor(private readonly dfrs: Dfrs) {
    const structure = (this.structure = new Structure(dfrs));
    const flags = new Set(dfrs.rules.flatMap(({ wait }) => wait?.waiting ?? []));
    this.beginsWait = dfrs.rules.map(({ actions }) =>
      actions.some(({ signal, value }) => flags.has(signal) && value.constant === 1),
    );
    this.dormancy = new Dormancy(structure);
    this.oracle = new Oracle(dfrs);
    this.ports = portsOf(dfrs);
  }

  /** The part of the model that the stimuli can wake, and the columns that they need: `checked`, and what they move. */
  stage(stimuli: readonly Stimulus[], checked: readonly number[]): { projection: Projection; columns: number[] } {
    const wide = this.ports.length > MOST_COLUMNS;
    const moved = [...new Set(stimuli.flatMap(({ inputs }) => [...inputs.keys()]))];
    const isCrowd = (rules: readonly number[]): boolean =>
      wide && rules.filter((rule) => this.beginsWait[rule]).length > MOST_WAITS;
    const awake = moved.some((input) => isCrowd(this.structure.readers[input]))
      ? undefined
      : this.dormancy.awake(stimuli, wide ? checked : this.ports, wide);
    // What moves by itself in every test is left to the tests that are about it. So are the many timed answers to one
    // input, each of which would add a column and its own rows to every test.
    const crowded = !awake || isCrowd(awake.rules);
    const projection = crowded
      ? (this.dependence ??= new Dependence(this.dfrs)).coneOf(
          { signals: [...checked, ...moved], assumptions: [] },
          true,
        ).projection
      : awake;
    const written = projection.rules.flatMap((rule) => this.dfrs.rules[rule].actions.map((action) => action.signal));
    const prompted = written.filter((signal) => crowded || !this.dormancy.unprompted.moving.has(signal));
    const wanted = new Set([...checked, ...prompted, ...moved]);
    return {
      projection,
      columns: portsOf(projection.dfrs).filter((port) => !wide || wanted.has(projection.signals[port])),
    };
  }

  vectorOf({ stimuli, showings }: Draft): Vector<TestRow> {
    const shown = new MultiMap<number, Shown>();
    for (const { goal, tick, output } of showings) {
      const rule = this.dfrs.rules[goal.target.rule];
      // A test kills mutants by the dozen, so its rows name only the other goals.
      if (goal.kind === 'mutant') shown.set(tick, shown.get(tick) ?? []);
      else shown.add(tick, { requirement: rule.id, text: `${nameOf(rule)} ${goal.shows}`, output });
    }
    const checked = showings.flatMap(
      ({ goal, output }) => output ?? claimsOf(this.dfrs.rules[goal.target.rule]).map((action) => action.signal),
    );
    const { projection, columns } = this.stage(stimuli, checked);
    const steps = new Map(
      [...[...shown.keys()].map((tick): Stimulus => ({ tick, inputs: NO_INPUTS })), ...projection.stimuli(stimuli)].map(
        (step) => [step.tick, step],
      ),
    );
    const outlook = this.oracle.follow(stimuli);
    const doubts = doubtsOf(projection, columns, [...steps.values()], outlook);
    const ports = columns.map((column) => projection.signals[column]);
    const rows = withWindowCauses(rowsOf(projection, columns, steps, shown, doubts), ports, doubts, this.dfrs);
    const used = (column: number, at: number): boolean =>
      this.ports.length <= MOST_COLUMNS ||
      checked.includes(projection.signals[column]) ||
      rows.some((row) => cellDiffers(row, rows[0], at));
    const kept = columns.flatMap((column, at) => (used(column, at) ? [at] : []));
    return {
      columns: kept.map((at) => projection.signals[columns[at]]),
      rows: kept.length < columns.length ? rows.map((row) => narrowed(row, kept)) : rows,
    };
  }
}

/**
 * Where a cell changes and the system that answers last does nothing, the cause is the requirement that this system is
 * about to obey, or else the one that it obeyed last.
 */
function withWindowCauses(rows: TestRow[], ports: readonly number[], doubts: Doubts, { rules }: Dfrs): TestRow[] {
  ports.forEach((port, at) => {
    if (!doubts[at]) return;
    const stated = rows.map(({ causes }) => causes.get(port));
    rows.forEach((row, index) => {
      const changes = index > 0 ? cellDiffers(row, rows[index - 1], at) : row.permitted?.has(at);
      if (!changes || stated[index]) return;
      const [next, last] = [
        stated.find((id, own) => id && own > index),
        stated.findLast((id, own) => id && own < index),
      ];
      const cause =
        (row.permitted?.has(at) ? (next ?? last) : (last ?? next)) ?? rules.find((rule) => claims(rule, port))!.id;
      rows[index] = { ...row, causes: new Map(row.causes).set(port, cause) };
    });
  });
  return rows;
}

/** With only some of its columns. */
function narrowed(row: TestRow, kept: readonly number[]): TestRow {
  const { values, permitted } = row;
  const several = kept.flatMap((from, at) => (permitted?.has(from) ? [[at, permitted.get(from)!] as const] : []));
  return { ...row, values: kept.map((at) => values[at]), ...(permitted && { permitted: new Map(several) }) };
}

/** By signal of the whole model: the requirement that last changed an output in a tick. */
function causesIn({ dfrs, signals }: Projection, { opening, rounds }: Tick): Map<number, string> {
  const causes = new Map<number, string>();
  rounds.forEach(({ fired, values }, index) => {
    const before = rounds[index - 1]?.values ?? opening;
    for (const { id, actions } of fired.map((rule) => dfrs.rules[rule])) {
      for (const { signal, kind, value } of actions) {
        const overridden = kind !== 'add' && value.terms.length === 0 && value.constant !== values[signal];
        if (values[signal] !== before[signal] && !overridden) causes.set(signals[signal], id);
      }
    }
  });
  return causes;
}

/** A row at each step, at each change, one tick before each timed change, and where a requirement first fires. */
function rowsOf(
  projection: Projection,
  columns: readonly number[],
  steps: ReadonlyMap<number, Stimulus>,
  shown: ReadonlyMap<number, Shown[]>,
  doubts: Doubts,
): TestRow[] {
  const { dfrs } = projection;
  const waitsFor = (rule: number): boolean =>
    readsOf(dfrs.rules[rule], dfrs).some((signal) => drifts(dfrs.signals[signal]));
  const rows: TestRow[] = [];
  const seen = new Set<string>();
  let previous: TestRow | undefined;
  for (const tick of run(dfrs, withLooks([...steps.values()], doubts))) {
    const row = {
      ...widened(rowOf(dfrs, columns, tick), doubts),
      shown: shown.get(tick.state.tick) ?? [],
      causes: tick.rounds.length > 0 ? causesIn(projection, tick) : NO_CAUSES,
    };
    if (tick.faults.length + tick.broken.length > 0)
      throw new Error(`The fast simulation let through a tick that the reference step refuses, at tick ${row.tick}.`);
    const changes = differs(row, previous);
    if (changes && previous && rows.at(-1)!.tick < row.tick - 1) {
      const prompted = (steps.get(row.tick)?.inputs.size ?? 0) > 0;
      const timed =
        !prompted ||
        tick.rounds.some(({ fired }) =>
          fired.some(
            (rule) => dfrs.rules[rule].trigger !== 'event' && dfrs.rules[rule].serves !== 'inner' && waitsFor(rule),
          ),
        );
      if (timed) rows.push({ ...previous, tick: row.tick - 1, shown: [], causes: NO_CAUSES });
    }
    if (changes || steps.has(row.tick) || row.fired.some((id) => !seen.has(id))) rows.push(row);
    for (const id of row.fired) seen.add(id);
    previous = row;
  }
  return rows;
}
