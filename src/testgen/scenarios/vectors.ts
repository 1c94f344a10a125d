import { Projection } from '../../dfrs/projection';
import { run } from '../../dfrs/run';
import type { LoweredUseCases } from '../../dfrs/use-cases/lower';
import { portsOf } from '../../dfrs/values';
import { MOST_COLUMNS, rowOf, type Vector } from '../../dfrs/vector';
import type { Scenario } from './suite';

/** Each scenario as a run of the reference step on the lowered use cases, which must take every step of it. */
export function vectorsOf(lowered: LoweredUseCases, tests: readonly Scenario[]): Vector[] {
  const ports = portsOf(lowered.dfrs);
  return tests.map(({ id, steps }) => {
    const { stimuli, ticks, rules } = lowered.play(steps.map(({ choice }) => choice));
    const moved = stimuli.flatMap(({ inputs }) => [...inputs.keys()]);
    const projection = new Projection(lowered.dfrs, rules, [], ports.length > MOST_COLUMNS ? moved : ports);
    const columns = portsOf(projection.dfrs);
    const stepAt = new Map(ticks.map((tick, index) => [tick, steps[index]]));
    const rows = [...run(projection.dfrs, projection.stimuli(stimuli))].map((tick) => {
      const [row, step] = [rowOf(projection.dfrs, columns, tick), stepAt.get(tick.state.tick)];
      if (tick.faults.length > 0 || (step && !row.fired.includes(step.id)))
        throw new Error(`The reference step does not follow ${id} at tick ${row.tick}.`);
      return { ...row, fired: step ? [step.id, ...step.requirements] : [] };
    });
    return { columns: columns.map((column) => projection.signals[column]), rows };
  });
}
