// The suite as tables, for CSV and Excel.
import { MultiMap } from '../../collections/multimap';
import type { Value } from '../../expressions/expression';
import type { Scenario, ScenarioStep, ScenarioSuite } from '../../testgen/scenarios/suite';
import { showValue } from '../../usecases/types';

export interface Sheet {
  readonly name: string;
  /** Each title, with a width in characters. */
  readonly columns: readonly (readonly [string, number])[];
  readonly rows: readonly (readonly string[])[];
}

export function assignments(state: Readonly<Record<string, Value>>): string[] {
  return Object.entries(state).map(([name, value]) => `${name} = ${showValue(value)}`);
}

export function initialConditions(test: Scenario): string[] {
  return [...test.initialConditions, ...assignments(test.initialState)];
}

/** A tester is shown only the variables that the test reads or writes. */
export function finalState({ finalState: all, initialState }: Scenario): string[] {
  return assignments(Object.fromEntries(Object.keys(initialState).map((name) => [name, all[name]])));
}

/** With its feature only where there are several. */
export function shortId({ id }: Pick<ScenarioStep, 'id'>, { specification }: ScenarioSuite): string {
  const [{ id: feature }, other] = specification.useCases.features;
  return other ? id : id.slice(feature.length + 1);
}

/** A row for each step. What holds for a whole test is in its first row, and its final state in its last. */
export function testSheet(suite: ScenarioSuite): Sheet {
  const columns = [
    ['Test', 9],
    ['Objective', 36],
    ['Requirements', 16],
    ['Set-up', 26],
    ['Initial conditions', 30],
    ['Step', 6],
    ['Use case step', 14],
    ['System state', 26],
    ['Action', 44],
    ['Expected result', 44],
    ['Final state', 26],
  ] as const;
  const rows = suite.tests.flatMap((test) => {
    const about = [test.title, test.requirements.join(', '), test.setup.join('\n'), initialConditions(test).join('\n')];
    return test.steps.map((step, index) => [
      test.id,
      ...about.map((text) => (index === 0 ? text : '')),
      String(index + 1),
      shortId(step, suite),
      step.state,
      step.action,
      step.response,
      index + 1 === test.steps.length ? finalState(test).join('\n') : '',
    ]);
  });
  return { name: 'Tests', columns, rows };
}

/** A row for each requirement and test that exercises it, then the same for each use case. One with no test has a row that says so. */
export function traceabilitySheet({ specification: { useCases }, tests }: ScenarioSuite): Sheet {
  const owners = [...useCases.useCases, ...useCases.steps];
  const ids = [...owners.flatMap((owner) => owner.requirements), ...useCases.useCases.map(({ id }) => id)];
  const rows = new Map(ids.map((id): [string, string[][]] => [id, []]));
  for (const test of tests) {
    const numbers = new MultiMap<string, number>();
    test.steps.forEach(({ requirements, choice }, index) => {
      const { useCase } = choice.step.flow;
      for (const id of new Set([...requirements, ...useCase.requirements, useCase.id])) numbers.add(id, index + 1);
    });
    for (const [id, own] of numbers) rows.get(id)!.push([id, test.id, own.join(', '), test.title]);
  }
  return {
    name: 'Traceability',
    columns: [
      ['Requirement', 18],
      ['Test', 9],
      ['Steps', 18],
      ['Objective', 80],
    ],
    rows: [...rows].flatMap(([id, own]) => (own.length > 0 ? own : [[id, '', '', 'No test exercises it.']])),
  };
}

export function tableOf({ columns, rows }: Sheet): (readonly string[])[] {
  return [columns.map(([title]) => title), ...rows];
}
