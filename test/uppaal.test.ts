// The timed automata, read back from their XML and run in whole units of time against the reference step.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { XMLParser } from 'fast-xml-parser';
import { exportModel } from '../src';
import { momentOf, Terms } from '../src/dfrs/equations/terms';
import { startState, step } from '../src/dfrs/step';
import { Code } from '../src/uppaal/code';
import { anyDocument, runs, stimuli, withChoices } from './support/documents';
import { ROOT } from './support/programs';
import { errorsOf, specify } from './support/text';

const LISTS = /^(template|location|transition|label|query)$/;
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  htmlEntities: true,
  parseTagValue: false,
  isArray: (name) => LISTS.test(name),
});
const labelsOf = ({ label = [] }) => Object.fromEntries(label.map((own) => [own.kind, own['#text']]));

/** The language is near enough to JavaScript. Strict mode refuses a name that is not declared, or declared twice. */
function asJavaScript(code: string) {
  return code
    .replace(/^(typedef|chan) .*/gm, '')
    .replace(/^(void|bool) (\w+\(\))/gm, 'function $2')
    .replace(/^const \w+ (\w+)\[\d+\] = \{(.*)\};/gm, 'const $1 = [$2];')
    .replace(/^const int /gm, 'const ')
    .replace(/^clock (\w+)/gm, 'let $1 = 0')
    .replace(/^( *)(bool|wide|int(\[.*?\])?) /gm, '$1let ')
    .replace(/\((\w+ \+ 1)\) <\? (\d+)/g, 'Math.min($1, $2)');
}

function load(xml: string) {
  const { nta } = parser.parse(xml);
  const evaluate = new Function(
    `'use strict'; let pick; ${asJavaScript(nta.declaration)} return (code, own) => ((pick = own), eval(code));`,
  )();
  const clocks = [...nta.declaration.matchAll(/^clock (\w+)/gm)].map(([, name]) => name);
  const automata = nta.template.map(({ location, transition, init }) => ({
    at: init.ref,
    locations: new Map<string, { name; invariant?; committed }>(
      location.map((own) => [own.id, { name: own.name['#text'], ...labelsOf(own), committed: 'committed' in own }]),
    ),
    transitions: transition.map((own) => ({ from: own.source.ref, to: own.target.ref, ...labelsOf(own) })),
  }));
  const [controller] = automata;
  const enabled = (automaton, channel?) =>
    automaton.transitions.filter(
      (own) =>
        own.from === automaton.at && (!channel || own.synchronisation === channel) && evaluate(own.guard ?? 'true'),
    );
  const where = () => controller.locations.get(controller.at).name;
  /** Goes on to a location of the controller. Just one transition may be enabled at a time, and no invariant may break. */
  function runTo(goals: RegExp, choose) {
    do {
      if (!controller.locations.get(controller.at).committed) for (const clock of clocks) evaluate(`${clock}++`);
      expect(automata.filter(({ locations, at }) => !evaluate(locations.get(at).invariant ?? 'true'))).toEqual([]);
      const [own, ...others] = enabled(controller);
      const channel = own.synchronisation?.replace('turn]!', `${evaluate('turn')}]?`);
      const partners = channel
        ? automata.flatMap((automaton) => enabled(automaton, channel).map((one) => [automaton, one]))
        : [];
      expect([others.length, partners.length]).toEqual([0, channel ? 1 : 0]);
      for (const [automaton, { assignment = '', select, to }] of [[controller, own], ...partners]) {
        evaluate(assignment, select && choose(/(\w+) = \S*pick/.exec(assignment)![1]));
        automaton.at = to;
      }
    } while (!goals.test(where()));
    return where();
  }
  return { evaluate, runTo, formulas: nta.queries.query.map(({ formula }) => formula) };
}

test('the automata show the outputs, firings and faults of the reference step', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(anyDocument, stimuli(12), fc.nat(), (text, moves, seed) => {
      fc.pre(errorsOf(() => specify(text)).length === 0);
      const { dfrs } = specify(text);
      const xml = exportModel(specify(text), 'uppaal');
      const { evaluate, runTo, formulas } = load(xml);
      const [code, terms] = [new Code(), new Terms(dfrs)];
      const names = dfrs.signals.map((_, signal) => code.of(momentOf(dfrs).now(signal)));
      const changes = new Map(withChoices(dfrs, moves, seed).map(({ tick, inputs }) => [tick, inputs]));
      const outputs = [...dfrs.signals.keys()].filter((signal) => dfrs.signals[signal].role === 'output');
      for (let tick = step(dfrs, startState(dfrs), new Map()); tick.state.tick <= moves.at(-1)!.tick;) {
        if (tick.state.tick > 0) runTo(/Checking/, (name) => tick.opening[names.indexOf(name)]);
        expect(evaluate('is_assumed()')).toBe(tick.broken.length === 0);
        if (tick.broken.length > 0) return;
        const end = runTo(/Settled|Fault/, undefined);
        expect(end).toBe(tick.faults.length > 0 ? 'Fault' : 'Settled');
        seen.add(end).add(xml.includes('>Waiting<'));
        if (end === 'Fault') return;
        const fired = tick.rounds.flatMap((round) =>
          round.fired.flatMap((rule) => (dfrs.rules[rule].serves ? [] : dfrs.rules[rule].id)),
        );
        expect(formulas.slice(1).map((formula) => evaluate(formula.replace('E<> Controller.Settled &&', '')))).toEqual(
          dfrs.requirements.map(({ id }) => fired.includes(id)),
        );
        expect(
          outputs.filter(
            (output) =>
              !evaluate(`${names[output]} == ${code.value(terms.valueOf(output, tick.state.values[output]))}`),
          ),
        ).toEqual([]);
        tick = step(dfrs, tick.state, changes.get(tick.state.tick + 1) ?? new Map());
      }
    }),
    runs(60),
  );
  expect(seen.size).toBe(4);
});

test('a window is a location whose invariant is its deadline', () => {
  const xml = exportModel(
    specify('R1: When the key becomes on, the unit shall turn on the lamp between 200 ms and 3 s.'),
    'uppaal',
  );
  expect(xml).toMatch(/>Waiting<\/name><label kind="invariant"[^>]*>\w+_clock &#60;= 30</);
  expect(load(xml).formulas).toEqual(['A[] not deadlock', 'E<> Controller.Settled && (fired_R1 > 0)']);
});

test("names that UPPAAL reserves are changed, and users' text stays text", () => {
  const text =
    'The clock is an input that is int or "a</b>", initially int. The tick is an output from 0 to 3.\n[1.2] When the clock becomes "a</b>", the unit shall set the tick to 2.';
  expect(load(exportModel(specify(text), 'uppaal')).evaluate('[clock_2 == int_2, tick_2, int_2 != a_b]')).toEqual([
    true,
    4,
    true,
  ]);
  expect(
    load(exportModel(specify(readFileSync(join(ROOT, 'requirements/cruise-control.txt'), 'utf8')), 'uppaal')).formulas
      .length,
  ).toBe(32);
});

test.each([
  [
    'When the average of the load over the last 100 seconds rises above 3, the unit shall turn on the lamp.',
    'sliding window',
  ],
  [
    'The system is sampled every 1 ms. When the key becomes on, the unit shall turn on the lamp after 400 hours.',
    'too large',
  ],
])('"%s" is refused', (text, reason) =>
  expect(errorsOf(() => exportModel(specify(text), 'uppaal'))[0].message).toContain(reason),
);
