// Runs each draft through the reference step. The expected outputs of a test come from here alone.
import { MultiMap } from '../collections/multimap';
import { readsOf } from '../dfrs/conditions';
import type { Dfrs } from '../dfrs/model';
import { nameOf } from '../dfrs/print';
import type { Projection } from '../dfrs/projection';
import { NO_INPUTS, run, type Stimulus } from '../dfrs/run';
import type { Tick } from '../dfrs/step';
import { portsOf } from '../dfrs/values';
import { differs, MOST_COLUMNS, rowOf, type Vector } from '../dfrs/vector';
import { Dormancy } from '../search/dormancy';
import { Structure } from '../search/structure';
import type { Draft } from './ledger';
import type { Shown, TestRow } from './suite';

const NO_CAUSES: TestRow['causes'] = new Map();

export class Replay {
  private readonly dormancy: Dormancy;
  private readonly ports: readonly number[];

  constructor(private readonly dfrs: Dfrs) {
    this.dormancy = new Dormancy(new Structure(dfrs));
    this.ports = portsOf(dfrs);
  }

  /** The part of the model that the stimuli can wake, and the columns that they need: `checked`, and what they move. */
  stage(stimuli: readonly Stimulus[], checked: readonly number[]): { projection: Projection; columns: number[] } {
    const wide = this.ports.length > MOST_COLUMNS;
    const projection = this.dormancy.awake(stimuli, wide ? checked : this.ports);
    const written = projection.rules.flatMap((rule) => this.dfrs.rules[rule].actions.map((action) => action.signal));
    // What moves by itself in every test is left to the tests that are about it.
    const prompted = written.filter((signal) => !this.dormancy.unprompted.moving.has(signal));
    const wanted = new Set([...checked, ...prompted, ...stimuli.flatMap(({ inputs }) => [...inputs.keys()])]);
    return {
      projection,
      columns: portsOf(projection.dfrs).filter((port) => !wide || wanted.has(projection.signals[port])),
    };
  }

  vectorOf({ stimuli, showings }: Draft): Vector<TestRow> {
    const shown = new MultiMap<number, Shown>();
    for (const { goal, tick, output } of showings) {
      const rule = this.dfrs.rules[goal.target.rule];
      shown.add(tick, { requirement: rule.id, text: `${nameOf(rule)} ${goal.shows}`, output });
    }
    const checked = showings.flatMap(
      ({ goal, output }) => output ?? this.dfrs.rules[goal.target.rule].actions.map((action) => action.signal),
    );
    const { projection, columns } = this.stage(stimuli, checked);
    const steps = new Map(
      [...[...shown.keys()].map((tick): Stimulus => ({ tick, inputs: NO_INPUTS })), ...projection.stimuli(stimuli)].map(
        (step) => [step.tick, step],
      ),
    );
    const rows = rowsOf(projection, columns, steps, shown);
    const used = (column: number, at: number): boolean =>
      this.ports.length <= MOST_COLUMNS ||
      checked.includes(projection.signals[column]) ||
      rows.some((row) => row.values[at] !== rows[0].values[at]);
    const kept = columns.map(used);
    return {
      columns: columns.filter((_, at) => kept[at]).map((column) => projection.signals[column]),
      rows: kept.includes(false)
        ? rows.map((row) => ({ ...row, values: row.values.filter((_, at) => kept[at]) }))
        : rows,
    };
  }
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
): TestRow[] {
  const { dfrs } = projection;
  const waitsFor = (rule: number): boolean =>
    readsOf(dfrs.rules[rule], dfrs).some((signal) => dfrs.signals[signal].role === 'timer');
  const rows: TestRow[] = [];
  const seen = new Set<string>();
  let previous: TestRow | undefined;
  for (const tick of run(
    dfrs,
    [...steps.values()].sort((a, b) => a.tick - b.tick),
  )) {
    const row = {
      ...rowOf(dfrs, columns, tick),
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
        tick.rounds.some(({ fired }) => fired.some((rule) => dfrs.rules[rule].trigger !== 'event' && waitsFor(rule)));
      if (timed) rows.push({ ...previous, tick: row.tick - 1, shown: [], causes: NO_CAUSES });
    }
    if (changes || steps.has(row.tick) || row.fired.some((id) => !seen.has(id))) rows.push(row);
    for (const id of row.fired) seen.add(id);
    previous = row;
  }
  return rows;
}
