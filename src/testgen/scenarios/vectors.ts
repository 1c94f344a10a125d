import { ascending } from '../../collections/ascending';
import { Projection } from '../../dfrs/projection';
import { step } from '../../dfrs/step';
import type { LoweredUseCases } from '../../dfrs/use-cases/lower';
import { portsOf } from '../../dfrs/values';
import { MOST_COLUMNS, type Row, type Vector } from '../../dfrs/vector';
import type { Scenario } from './suite';

/** Each scenario as a run of the reference step, which must take every step of it. A tick runs on just the rules that it needs. */
export function vectorsOf(lowered: LoweredUseCases, tests: readonly Scenario[]): Vector[] {
  const { dfrs } = lowered;
  const ports = portsOf(dfrs);
  const projections = new Map<readonly number[], Projection>();
  const values = dfrs.signals.map(({ start }) => start);
  const projectionOf = (rules: readonly number[]): Projection =>
    projections.getOrInsertComputed(rules, () => new Projection(dfrs, rules, []));
  return tests.map(({ id, steps }) => {
    const cues = lowered.play(steps.map(({ choice }) => choice));
    const used = ascending(cues.flatMap(({ inputs, rules }) => [...inputs.keys(), ...projectionOf(rules).signals]));
    const shown = (role: string): number[] => used.filter((signal) => dfrs.signals[signal].role === role);
    const columns = ports.length > MOST_COLUMNS ? [...shown('input'), ...shown('output')] : ports;
    const rowAt = (tick: number, fired: readonly string[]): Row => ({
      tick,
      values: columns.map((port) => values[port]),
      fired,
    });
    const rows = [rowAt(0, [])];
    for (const cue of cues) {
      const projection = projectionOf(cue.rules);
      const [{ inputs }] = projection.stimuli([cue]);
      const { state, rounds, faults } = step(
        projection.dfrs,
        projection.state({ tick: cue.tick - 1, values, held: new Set() }),
        inputs,
      );
      const own = cue.choice === undefined ? undefined : steps[cue.choice];
      const taken = rounds.some(({ fired }) => fired.some((rule) => projection.dfrs.rules[rule].id === own?.id));
      if (faults.length > 0 || taken !== (own !== undefined))
        throw new Error(`The reference step does not follow ${id} at tick ${cue.tick}.`);
      for (const [input, value] of cue.inputs) values[input] = value;
      projection.signals.forEach((signal, at) => (values[signal] = state.values[at]));
      rows.push(rowAt(cue.tick, own ? [own.id, ...own.requirements] : []));
    }
    for (const signal of used) values[signal] = dfrs.signals[signal].start;
    return { columns, rows };
  });
}
