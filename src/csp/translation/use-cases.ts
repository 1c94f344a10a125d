// Use cases in CSP, after Nogueira and others: the flow runs beside a memory, and the tests are the counterexamples of
// that model against its product with a purpose.
import { literal, variable, type Value } from '../../expressions/expression';
import type { Purpose, Step, UseCase, Variable } from '../../usecases/model';
import { rootsOf, type Analysed } from '../../usecases/reach';
import { call, choice, hide, interleave, interrupt, parallel, prefix, receive, sequence, SKIP, STOP } from '../process';
import type { Assertion, Definition, Script } from '../process';
import { Flows } from './flows';
import { nameOfPurpose, Purposes } from './purposes';
import { UseCaseEvents } from './use-case-events';

export interface UseCaseProcesses {
  readonly script: Script;
  readonly events: UseCaseEvents;
  /** By purpose, and under `undefined` for whole scenarios: the assertion of each use case that may meet it. */
  readonly assertions: ReadonlyMap<Purpose | undefined, ReadonlyMap<UseCase, Assertion>>;
  /** By name of a memory cell's definition. */
  readonly cells: ReadonlyMap<string, Variable>;
}

const ABOUT = `Use cases as CSP, written by nat2test. A step's process reads the memory, takes its action and response, writes
  the memory and ends in mem_update. Each assertion is meant to fail: its counterexamples, which end in accept, are the tests.`;

function plain(name: string, body: Definition['body'], comment?: string): Definition {
  return { name, parameters: [], body, comment };
}

function cellName({ name }: Variable): string {
  return `CELL ${name}`;
}

function cellOf(own: Variable, events: UseCaseEvents): Definition {
  const { get, set, peek } = events.cellOf.get(own)!;
  const name = cellName(own);
  const reads = [get, peek].map((on) => prefix([[on, variable('held')]], call(name, ['held'])));
  return {
    name,
    parameters: ['held'],
    body: choice([...reads, prefix([[set, receive('given')]], call(name, ['given']))]),
  };
}

/** Each use case has a memory of just the variables that it can meet, so that no state grows with the document. */
function modelOf(
  { id }: UseCase,
  memory: readonly Variable[],
  { hidden, cellOf: cells, accept }: UseCaseEvents,
): Definition[] {
  const flow = sequence([call(id), call('END1')]);
  const store = interrupt(memory.length > 0 ? call(`${id}#MEMORY#`) : STOP, call('END2'));
  const peeks = memory.map((own) => [cells.get(own)!.peek, receive(own.name)] as const);
  return [
    plain(`${id}#MODEL#`, hide(parallel(flow, hidden, store), hidden), `The scenarios that begin with ${id}.`),
    ...(memory.length > 0
      ? [plain(`${id}#MEMORY#`, interleave(memory.map((own) => call(cellName(own), [literal(own.start)]))))]
      : []),
    plain(`${id}#RECORD#`, prefix([...peeks, accept], STOP)),
  ];
}

/** A step that has `samples` takes only those inputs. */
export function translateUseCases(
  useCases: Analysed,
  samples: ReadonlyMap<Step, readonly (readonly Value[])[]> = new Map(),
): UseCaseProcesses {
  const { roots, reaches, variables, features } = useCases;
  const events = new UseCaseEvents(useCases);
  const memories = new Map(roots.map((root) => [root, new Set(reaches.get(root)!.variables)]));
  const assertions = new Map<Purpose | undefined, Map<UseCase, Assertion>>();
  for (const purpose of [undefined, ...features.flatMap((feature) => feature.purposes)]) {
    const own = (purpose ? rootsOf(purpose, reaches) : roots).map((root): [UseCase, Assertion] => {
      for (const name of purpose?.reads ?? []) memories.get(root)!.add(variables.get(name)!);
      const specification = call(`${root.id}#MODEL#`);
      const watching = sequence([call(nameOfPurpose(purpose)), call(`${root.id}#RECORD#`)]);
      return [root, { specification, implementation: parallel(specification, events.observed, watching) }];
    });
    assertions.set(purpose, new Map(own));
  }
  const flows = new Flows(useCases, events, samples);
  const definitions = [
    ...useCases.useCases.flatMap((useCase) => flows.definitionsOf(useCase)),
    ...[...variables.values()].map((own) => cellOf(own, events)),
    plain('END1', prefix([events.willSucceed, events.success], SKIP), 'The end of the flow stops the memory.'),
    plain('END2', prefix([events.success], SKIP)),
    ...roots.flatMap((root) => modelOf(root, [...memories.get(root)!], events)),
    ...new Purposes(useCases, events).definitions,
  ];
  return {
    script: { comment: ABOUT, definitions, assertions: [...assertions.values()].flatMap((own) => [...own.values()]) },
    events,
    assertions,
    cells: new Map([...variables.values()].map((own) => [cellName(own), own])),
  };
}
