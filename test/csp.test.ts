// The refinement checker against the laws of CSP, and against trace sets that are worked out by brute force.
import fc from 'fast-check';
import { printCsp } from '../src/csp/print';
import {
  anyEvent,
  bind,
  branch,
  call,
  channel,
  choice,
  eventsOn,
  hide,
  interleave,
  interrupt,
} from '../src/csp/process';
import { parallel, prefix, receive, replicated, SKIP, STOP, type Process } from '../src/csp/process';
import { Refinement, Search } from '../src/csp/refinement';
import { Library, Semantics } from '../src/csp/semantics';
import { apply, literal, range, variable } from '../src/expressions/expression';
import { runs } from './support/documents';

const [a, b, c] = ['a', 'b', 'c'].map((name) => channel(name));
const d = channel('d', range(0, 1));
const CHANNELS = [a, b, c, d];
const seq = (left, right): Process => ({ kind: 'sequence', left, right });
const on = (...events) => prefix(events.slice(0, -1), events.at(-1));
const x = variable('x');

function check(specification, implementation, definitions = [], budget = 1e6) {
  const search = new Search(
    new Refinement(new Semantics(new Library(definitions)), { specification, implementation }),
  ).run(budget);
  const traces = search.counterexamples.map((edge) =>
    search.pathTo(edge).flatMap(({ events }) => events.map((event) => [event.channel.name, ...event.values].join('.'))),
  );
  return { traces, complete: search.isComplete, holds: search.isComplete && traces.length === 0 };
}

const sets = fc.subarray(CHANNELS).map((members) => eventsOn(...members));
/** Finite processes. All may read `x`. */
const { open } = fc.letrec<{ open: Process }>((tie) => {
  const sub = tie('open');
  const value = fc.constantFrom(x, literal(0), literal(1));
  return {
    open: fc.oneof(
      { maxDepth: 4, depthSize: 'medium' },
      fc.constantFrom(STOP, SKIP, SKIP),
      { weight: 4, arbitrary: fc.tuple(fc.constantFrom(a, b, c), sub).map((own) => on(...own)) },
      fc.tuple(fc.oneof(value, fc.constant(receive('x'))), sub).map(([field, then]) => on([d, field], then)),
      fc.tuple(sets, sub).map((own) => anyEvent(...own)),
      { weight: 2, arbitrary: fc.tuple(sub, sub).map(choice) },
      sub.map((body) => replicated('x', range(0, 1), body)),
      { weight: 2, arbitrary: fc.tuple(sub, sub).map((own) => seq(...own)) },
      fc.tuple(sub, sub).map((own) => interrupt(...own)),
      { weight: 2, arbitrary: fc.tuple(sub, sets, sub).map((own) => parallel(...own)) },
      { weight: 2, arbitrary: fc.tuple(sub, sets).map((own) => hide(...own)) },
      fc.tuple(value, sub, sub).map(([own, ...arms]) => branch(apply('==', own, literal(1)), ...arms)),
    ),
  };
});
const processes = open.map((body) => replicated('x', literal([0]), body));

/** The traces of a finite process by the textbook's definitions, each as a string of letters. `0` and `1` are on `d`, and `!` is the end. */
function tracesOf(process, value = 0): Set<string> {
  const of = (own, bound = value) => [...tracesOf(own, bound)];
  const letters = ({ members }) => members.flatMap((own) => (own === d ? ['0', '1'] : own.name));
  const after = (letter, then, bound?) => of(then, bound).map((trace) => letter + trace);
  const read = (expression) => expression.value ?? value;
  const merges = (s: string, t: string, shared: string[]): string[] => [
    '',
    ...(s && !shared.includes(s[0]) ? merges(s.slice(1), t, shared).map((rest) => s[0] + rest) : []),
    ...(t && !shared.includes(t[0]) ? merges(s, t.slice(1), shared).map((rest) => t[0] + rest) : []),
    ...(s && s[0] === t[0] && shared.includes(s[0])
      ? merges(s.slice(1), t.slice(1), shared).map((rest) => s[0] + rest)
      : []),
  ];
  const { kind, left, right, then, body, events } = process;
  const [field] = process.fields ?? [];
  const longest = (traces: string[]) => traces.filter((s) => !traces.some((t) => t !== s && t.startsWith(s)));
  const cases = {
    stop: () => [],
    skip: () => ['!'],
    prefix: () =>
      field?.kind === 'input'
        ? [0, 1].flatMap((bit) => after(bit, then, bit))
        : after(field ? read(field) : process.channel.name, then),
    any: () => letters(events).flatMap((letter) => after(letter, then)),
    choice: () => process.operands.flatMap((own) => of(own)),
    replicated: () => (process.set.value ?? [0, 1]).flatMap((bit) => of(body, bit)),
    sequence: () => of(left).flatMap((s) => (s.endsWith('!') ? of(right).map((t) => s.slice(0, -1) + t) : s)),
    interrupt: () => of(left).flatMap((s) => (s.endsWith('!') ? s : of(right).map((t) => s + t))),
    parallel: () =>
      longest(of(left)).flatMap((s) => longest(of(right)).flatMap((t) => merges(s, t, [...letters(events), '!']))),
    hide: () => of(body).map((s) => [...s].filter((letter) => !letters(events).includes(letter)).join('')),
    if: () => of(read(process.condition.operands[0]) === 1 ? then : process.otherwise),
  };
  return new Set(['', ...cases[kind]()]);
}

const spelled = (trace: string[]) => trace.map((event) => event.replace('d.', '').replace('✓', '!')).join('');

test('verdicts and shortest counterexamples agree with the trace sets', async () => {
  const verdicts = new Set();
  await fc.assert(
    fc.property(processes, processes, fc.boolean(), (first, implementation, widen) => {
      const specification = widen ? choice([first, hide(implementation, eventsOn(c))]) : first;
      const [allowed, own] = [specification, implementation].map((process) => tracesOf(process));
      const wrong = [...own].filter((trace) => !allowed.has(trace) && allowed.has(trace.slice(0, -1)));
      const { traces, complete } = check(specification, implementation);
      const found = traces.map(spelled);
      expect([complete, found.filter((trace) => !wrong.includes(trace))]).toEqual([true, []]);
      expect(found[0]?.length ?? Infinity).toBe(Math.min(...wrong.map((trace) => trace.length)));
      expect(new Set(found.map((trace) => trace.at(-1)))).toEqual(new Set(wrong.map((trace) => trace.at(-1))));
      expect(found.map((trace) => trace.length)).toEqual(found.map((trace) => trace.length).sort((m, n) => m - n));
      verdicts.add(Math.min(3, found[0]?.length ?? 0));
    }),
    runs(1500),
  );
  expect(verdicts.size).toBe(4);
});

const both = (one, other) => eventsOn(one, other);
test.each<[string, (p, q, r, events, others) => Process[]]>([
  ['choice is idempotent', (p) => [choice([p, p]), p]],
  ['choice commutes', (p, q) => [choice([p, q]), choice([q, p])]],
  ['choice associates', (p, q, r) => [choice([p, choice([q, r])]), choice([choice([p, q]), r])]],
  ['STOP is the unit of choice', (p) => [choice([p, STOP]), p]],
  ['prefix distributes over choice', (p, q) => [on(a, choice([p, q])), choice([on(a, p), on(a, q)])]],
  ['SKIP is the unit of sequence', (p) => [seq(SKIP, p), seq(p, SKIP), p]],
  ['STOP is a left zero of sequence', (p) => [seq(STOP, p), STOP]],
  ['sequence associates', (p, q, r) => [seq(p, seq(q, r)), seq(seq(p, q), r)]],
  ['sequence distributes over choice', (p, q, r) => [seq(choice([p, q]), r), choice([seq(p, r), seq(q, r)])]],
  ['prefix passes through sequence', (p, q) => [seq(on(a, p), q), on(a, seq(p, q))]],
  ['parallel commutes', (p, q, _, s) => [parallel(p, s, q), parallel(q, s, p)]],
  ['parallel associates', (p, q, r, s) => [parallel(p, s, parallel(q, s, r)), parallel(parallel(p, s, q), s, r)]],
  [
    'parallel distributes over choice',
    (p, q, r, s) => [parallel(p, s, choice([q, r])), choice([parallel(p, s, q), parallel(p, s, r)])],
  ],
  ['SKIP is the unit of interleaving', (p) => [interleave([p, SKIP, SKIP]), p]],
  ['full synchronisation is idempotent', (p) => [parallel(p, eventsOn(...CHANNELS), p), p]],
  ['hiding twice hides the union', (p, _, __, s, t) => [hide(hide(p, s), t), hide(p, both(s, t))]],
  ['hiding distributes over sequence', (p, q, _, s) => [hide(seq(p, q), s), seq(hide(p, s), hide(q, s))]],
  ['a hidden prefix vanishes', (p) => [hide(on(a, p), eventsOn(a)), hide(p, eventsOn(a))]],
  ['STOP is the unit of interrupt', (p) => [interrupt(p, STOP), interrupt(STOP, p), p]],
  ['interrupt associates', (p, q, r) => [interrupt(p, interrupt(q, r)), interrupt(interrupt(p, q), r)]],
  ['interrupt takes a step', (p, q) => [interrupt(on(a, p), q), choice([on(a, interrupt(p, q)), q])]],
])(
  '%s',
  async (_, law) =>
    await fc.assert(
      fc.property(processes, processes, processes, sets, sets, (...parts) => {
        const [first, ...others] = law(...parts);
        for (const other of others)
          expect([check(first, other).holds, check(other, first).holds]).toEqual([true, true]);
      }),
      runs(40),
    ),
);

describe('recursion', () => {
  const n = variable('n');
  const more = apply('+', n, literal(1));
  const counter = (name, most) => ({
    name,
    parameters: ['n'],
    body: choice([
      branch(apply('<', n, literal(most)), bind([{ name: 'm', value: more }], on(a, call(name, ['m'])))),
      branch(apply('>', n, literal(0)), on(b, call(name, [apply('-', n, literal(1))]))),
    ]),
  });
  const plain = (name, body) => ({ name, parameters: [], body });
  const DEFINITIONS = [
    counter('THREE', 3),
    counter('FIVE', 5),
    counter('ENDLESS', 1e15),
    plain('CELL', on(a, b, call('CELL'))),
    plain('LOOP', seq(on(a, SKIP), call('LOOP'))),
    plain('DEEP', on(a, hide(on(c, call('DEEP')), eventsOn(c)))),
    plain('ALL', anyEvent(eventsOn(a, b), call('ALL'))),
  ];
  const from0 = (name) => call(name, [literal(0)]);
  const verdict = (specification, implementation, budget?) => check(specification, implementation, DEFINITIONS, budget);

  test('a counter is as many cells side by side', () => {
    const cells = interleave([call('CELL'), call('CELL'), call('CELL')]);
    expect([verdict(from0('THREE'), cells).holds, verdict(cells, from0('THREE')).holds]).toEqual([true, true]);
    expect(verdict(from0('FIVE'), cells).holds).toBe(true);
    expect(verdict(cells, from0('FIVE')).traces[0].join('')).toBe('aaaa');
  });

  test('it stays finite through sequence and hiding, and a divergence has no traces', () => {
    expect([verdict(call('LOOP'), call('DEEP')).holds, verdict(call('DEEP'), call('LOOP')).holds]).toEqual([
      true,
      true,
    ]);
    expect(verdict(STOP, hide(call('LOOP'), eventsOn(a))).holds).toBe(true);
  });

  test('one exploration finds many counterexamples', () => {
    const marked = parallel(from0('FIVE'), eventsOn(a, b), interleave([call('ALL'), on(c, STOP)]));
    expect(verdict(from0('FIVE'), marked).traces.map(spelled)).toEqual(['c', 'ac', 'aac', 'aaac', 'aaaac', 'aaaaac']);
  });

  test('out of budget is no proof', () => {
    expect(verdict(call('ALL'), from0('ENDLESS'), 5000)).toEqual({ traces: [], complete: false, holds: false });
    expect(verdict(from0('THREE'), from0('ENDLESS'), 5000).traces).toEqual([['a', 'a', 'a', 'a']]);
  });

  test('an input of a thousand million values costs nothing beside an output', () => {
    const wide = channel('wide', range(0, 1e9));
    const echo = parallel(
      on([wide, receive('x')], [wide, x], STOP),
      eventsOn(wide),
      on([wide, literal(77)], [wide, receive('y')], STOP),
    );
    expect(check(on([wide, receive('x')], STOP), echo, [], 100).traces).toEqual([['wide.77', 'wide.77']]);
    expect(check(STOP, on([wide, receive('x')], STOP), [], 100).complete).toBe(false);
  });
});

test('names that CSPm reserves or cannot spell are changed, and stay apart', () => {
  const odd = channel('channel', literal(['STOP', 'não', 'nao', '4 G', 'a -- b']), range(-2, 2));
  const body = on([odd, literal('STOP'), literal(-1)], [odd, receive('if'), receive('STOP')], call('member'));
  const text = printCsp({
    comment: 'one {- two\nthree',
    definitions: [{ name: 'member', parameters: [], body }],
    assertions: [],
  });
  expect(text).toBe(`-- one two three

datatype Symbol = STOP_2 | nao | nao_2 | n4_G | a_b

channel channel_2 : {STOP_2, nao, nao_2, n4_G, a_b}.{(-2)..2}

member_2 = channel_2!STOP_2!(-1) -> channel_2?if_2?STOP_3 -> member_2
`);
});
