// Scenarios on random use cases: the processes against the DFRS, and the suites against a plain interpreter.
import fc from 'fast-check';
import { generateScenarios } from '../src';
import { runOnNet } from '../src/cpn/engine';
import { run } from '../src/dfrs/run';
import { startState, step } from '../src/dfrs/step';
import { formatValue, portsOf } from '../src/dfrs/values';
import { evaluate } from '../src/expressions/evaluate';
import { keyOf } from '../src/expressions/expression';
import { ProcessModel } from '../src/testgen/scenarios/exploration';
import { ScenarioGoals } from '../src/testgen/scenarios/goals';
import { vectorsOf } from '../src/testgen/scenarios/vectors';
import { perform } from '../src/usecases/perform';
import { valuesOf } from '../src/usecases/types';
import { runs } from './support/documents';
import { compiled, useCaseDocuments } from './support/use-cases';

const label = (own, inputs) => `${own.id}(${inputs.map(keyOf)})`;
const sorted = (items) => [...new Set(items)].sort();

/** Every move from some ways on. One with no step ends the scenario. */
function movesOf(useCases, ways, state) {
  const valueOf = (locals) => (name) => locals.get(name) ?? state.get(name) ?? useCases.variables.get(name).start;
  return ways.flatMap(({ links, to }) => {
    if (!links.every(({ condition }) => !condition || evaluate(condition, valueOf(new Map())))) return [];
    if (!to) return [{ links }];
    let rows = [new Map()];
    for (const { name, from, condition } of to.step.inputs) {
      rows = rows
        .flatMap((row) => (evaluate(from, valueOf(row)) as []).map((value) => new Map([...row, [name, value]])))
        .filter((row) => evaluate(condition, valueOf(row)));
    }
    return rows.flatMap((row) => {
      if (to.step.guard && !evaluate(to.step.guard, valueOf(row))) return [];
      const [move, next] = [{ links, step: to.step, inputs: [...row.values()] }, new Map(state)];
      return [{ ...move, to, next, escapes: perform(move, next, useCases.variables).escape !== undefined }];
    });
  });
}

test('the processes and the DFRS allow the same scenarios, with the same outputs and faults', async () => {
  const DEPTH = 4;
  let [count, faults] = [0, 0];
  await fc.assert(
    fc.property(useCaseDocuments, (text) => {
      const { useCases, dfrs } = compiled(text);
      const model = new ProcessModel(useCases);
      const byCsp = useCases.roots.flatMap((root) => {
        const exploration = model.explore(root, undefined);
        // With no guide's merging, the events carry the true outputs.
        Object.assign(exploration.refinement, {
          guide: { pauses: ({ channel }) => /^(mem_update|out_of_range)$/.test(channel.name) },
        });
        const from = (pair, depth): string[] =>
          exploration.refinement.edgesOf(pair).flatMap((edge) => {
            const { step: own, inputs, escapes } = exploration.moveOf(edge);
            if (!own) return [];
            const head = `${label(own, inputs)}${escapes ? 'fault' : edge.events.at(-2)!.values.map(keyOf)}`;
            return [head, ...(depth > 1 ? from(edge.to, depth - 1).map((rest) => `${head} ${rest}`) : [])];
          });
        return from(exploration.refinement.root, DEPTH);
      });

      const steps = new Map(useCases.steps.map((own) => [own.id, own]));
      const read = (signals, type, values) => {
        const words = signals.map((signal) => formatValue(dfrs.signals[signal], values[signal]));
        return type.kind === 'set' ? valuesOf(type.of).filter((_, at) => words[at] === 'true') : words[0];
      };
      const { effects } = compiled(text).lowered as never as { effects: Map<{ id }, { inputs; outputs }> };
      const ports = new Map([...effects].map(([own, effect]) => [own.id, effect]));
      const from = (state, depth): string[] =>
        (dfrs.signals[0].type as { values }).values.slice(1).flatMap((request, at) => {
          const own = steps.get(`F1#${request.split(' ')[0]}`)!;
          const { inputs, outputs } = ports.get(own.id)!;
          const rows = inputs
            .flat()
            .reduce(
              (all, signal) =>
                all.flatMap((row) =>
                  [0, 1, 2, 3].flatMap((code) =>
                    code >= dfrs.signals[signal].min && code <= dfrs.signals[signal].max
                      ? [[...row, [signal, code]]]
                      : [],
                  ),
                ),
              [[[0, at + 1]]],
            );
          return rows.flatMap((row) => {
            const tick = step(dfrs, state, new Map(row));
            const faulty = tick.faults.length > 0;
            if (!faulty && !tick.rounds.some(({ fired }) => fired.some((rule) => dfrs.rules[rule].id === own.id)))
              return [];
            const left = [...outputs];
            const shown = own.outputs.map(({ type }) =>
              keyOf(read(left.splice(0, type.kind === 'set' ? valuesOf(type.of).length : 1), type, tick.state.values)),
            );
            const head = `${label(
              own,
              own.inputs.map(({ type }, input) => read(inputs[input], type, tick.opening)),
            )}${faulty ? 'fault' : shown}`;
            const rest = depth > 1 && !faulty ? from(step(dfrs, tick.state, new Map([[0, 0]])).state, depth - 1) : [];
            return [head, ...rest.map((more) => `${head} ${more}`)];
          });
        });
      expect(sorted(from(step(dfrs, startState(dfrs), new Map()).state, DEPTH))).toEqual(sorted(byCsp));
      count += byCsp.length;
      faults += byCsp.filter((trace) => trace.endsWith('fault')).length;
    }),
    runs(25),
  );
  expect([count > 1000, faults > 0]).toEqual([true, true]);
});

test('the default suite meets just the goals that can be met, and finds every step that can escape', async () => {
  const statuses = new Set();
  await fc.assert(
    fc.property(useCaseDocuments, (text) => {
      const specification = compiled(text);
      const { useCases } = specification;
      const goals = new ScenarioGoals(useCases);
      const [possible, escaping] = [new Set(), new Set()];
      for (const [root, start] of useCases.occurrences.starts) {
        const states = new Map([['', [start, new Map()]]]);
        for (const [ways, state] of states.values()) {
          for (const move of movesOf(useCases, ways, state)) {
            if (move.escapes) escaping.add(move.step.id);
            else
              for (const goal of [...goals.metBy(move), ...(move.step ? [] : [goals.of(root)])])
                possible.add(goal.text);
            const key =
              move.to &&
              `${useCases.occurrences.all.indexOf(move.to)} ${[...move.next].map(([name, value]) => name + keyOf(value)).sort()}`;
            if (key && !move.escapes && !states.has(key)) states.set(key, [move.to.ways, move.next]);
          }
        }
      }
      const suite = generateScenarios(specification);
      expect(suite.goals.map(({ text: own, status }) => [own, status])).toEqual(
        goals.all.map((goal) => [goal.text, possible.has(goal.text) ? 'covered' : 'impossible']),
      );
      expect(sorted(suite.findings.map((finding) => finding.step))).toEqual(sorted(escaping));
      // Each test is a run of the reference step, and the net follows it too.
      const vectors = vectorsOf(specification.lowered, suite.tests);
      for (const own of suite.tests.slice(-1)) {
        const stimuli = [
          { tick: 0, inputs: new Map() },
          ...specification.lowered.play(own.steps.map(({ choice }) => choice)),
        ];
        const [reference, net] = [run, runOnNet].map((engine) =>
          [...engine(specification.dfrs, stimuli)].map(({ state }) =>
            portsOf(specification.dfrs).map((port) => state.values[port]),
          ),
        );
        expect([net, vectors.at(-1)!.rows.map((row) => row.values)]).toEqual([reference, reference]);
      }
      for (const { status } of suite.goals) statuses.add(status);
    }),
    runs(60),
  );
  expect(statuses.size).toBe(2);
});

/** Where a purpose can end, if it begins after `at` steps of a run. `states` are those before and after each step. */
function endsOf(selection, at, ids, states, ended): number[] {
  const { kind, step: own, operands } = selection;
  const of = (operand, start = at) => endsOf(operand, start, ids, states, ended);
  const found = (index) => (index >= 0 ? [index] : []);
  if (kind === 'reach') return found(ids.indexOf(own.id, at)).map((index) => index + 1);
  if (kind === 'next' || kind === 'not')
    return at < ids.length && (ids[at] === own.id) === (kind === 'next') ? [at + 1] : [];
  if (kind === 'guard')
    return found(states.findIndex((valueOf, index) => index >= at && evaluate(selection.condition, valueOf)));
  if (kind === 'success') return ended ? [Infinity] : [];
  if (kind === 'or') return operands.flatMap((operand) => of(operand));
  if (kind === 'and') return of(operands[0]).filter((end) => operands.every((operand) => of(operand).includes(end)));
  return kind === 'stop'
    ? [at]
    : operands.reduce((starts, operand) => starts.flatMap((start) => of(operand, start)), [at]);
}

const item = fc.oneof(
  fc
    .tuple(fc.constantFrom('', '', 'next ', 'not '), fc.constantFrom('UC1#1M', 'UC1#2M', 'UC2#1M'))
    .map((parts) => parts.join('')),
  fc.constantFrom('(n > 0)', '(flag or #bag == 1)', '(hue == Red)', '(UC1#2M OR UC2#2M)'),
);
const chain = fc
  .tuple(fc.array(item, { minLength: 1, maxLength: 2 }), fc.constantFrom('', ', STOP', ', SUCCESS'))
  .map(([items, end]) => items.join(', ') + end);
const purposes = fc.oneof(
  fc.constant('SUCCESS'),
  chain,
  fc.tuple(chain, fc.constantFrom(' OR ', ' AND '), chain).map((parts) => parts.join('')),
);

test('all scenarios of a purpose are those that take no link twice, counted afresh in each inclusion', async () => {
  let count = 0;
  await fc.assert(
    fc.property(useCaseDocuments, purposes, (text, purpose) => {
      const specification = compiled(`${text}## Test purposes\n\nTP = ${purpose}\n`);
      const { useCases } = specification;
      const [{ selection }] = useCases.features[0].purposes;
      const expected = new Set<string>();
      let visits = 0;
      const walk = (ways, path, frames) => {
        fc.pre(++visits < 3000);
        const states = [new Map(), ...path.map(({ next }) => next)].map(
          (state) => (name) => state.get(name) ?? useCases.variables.get(name)!.start,
        );
        const selects = (ended) =>
          endsOf(
            selection,
            0,
            path.map((move) => move.step.id),
            states,
            ended,
          ).includes(ended ? Infinity : path.length);
        const note = (ended) =>
          path.length > 0 &&
          selects(ended) &&
          expected.add(path.map((move) => label(move.step, move.inputs)).join(' '));
        note(false);
        for (const move of movesOf(useCases, ways, path.at(-1)?.next ?? new Map())) {
          let own = frames;
          const fresh = move.links.every((link) => {
            const [top, ...rest] = own;
            const marked = [link.kind === 'include' ? top : [...top, link], ...rest];
            own = link.isEnd ? rest : link.kind === 'include' || link.kind === 'extend' ? [[], ...marked] : marked;
            return !top.includes(link);
          });
          if (fresh && !move.step) note(true);
          else if (fresh && !move.escapes) walk(move.to.ways, [...path, move], own);
        }
      };
      for (const start of useCases.occurrences.starts.values()) walk(start, [], [[]]);
      const suite = generateScenarios(specification, {
        allScenarios: true,
        purposes: purpose === 'SUCCESS' ? [] : ['TP'],
      });
      const found = suite.tests.map(({ steps }) =>
        steps.map(({ choice }) => label(choice.step, choice.inputs)).join(' '),
      );
      expect([found.sort(), suite.stoppedAt]).toEqual([sorted(expected), undefined]);
      count += found.length;
    }),
    runs(150),
  );
  expect(count).toBeGreaterThan(500);
});
