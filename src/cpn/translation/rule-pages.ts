// A page for each requirement. Its transition only proposes values, so that all rules of a round see the same ones.
import { claims, MOST_FIRINGS, type Action } from '../../dfrs/model';
import {
  and,
  choice,
  compare,
  conjunctsOf,
  FALSE,
  int,
  is,
  literal,
  not,
  or,
  plus,
  sum,
  TRUE,
  tuple,
} from '../expressions';
import type { Expression, Page, Transition } from '../net';
import { transition, type Write } from './cells';
import { Priority, PROPOSALS, USES, type Store } from './store';

/** An action in the net's terms. */
interface Deed {
  readonly action: Action;
  readonly value: Expression;
  /** No winner drops it. */
  readonly live: Expression;
  readonly moves: Expression;
}

function valueOf({ signal, value, table }: Action, store: Store): Expression {
  const { colour } = store.signals[signal].now;
  if (colour.kind !== 'enumeration') return store.total(value.terms, value.constant);
  const code = (own: number): Expression => literal(colour, own < 0 ? colour.values.length - 1 : own);
  if (value.terms.length === 0) return code(value.constant);
  // A toggle is a copy of the signal itself, with its two values swapped.
  const codes = table ?? [1, 0];
  const source = store.signals[value.terms[0].signal].now;
  return codes
    .slice(0, -1)
    .reduceRight((rest, own, index) => choice(is(source, index), code(own), rest), code(codes.at(-1)!));
}

function deedOf(action: Action, yieldsTo: readonly number[], store: Store): Deed {
  const { rules } = store.dfrs;
  const winners = yieldsTo.filter((winner) => claims(rules[winner], action.signal));
  const prevails = (winner: number): Expression =>
    or(store.holds(rules[winner]), rules[winner].trigger === 'level' ? FALSE : not(is(store.rules[winner].count, 0)));
  const value = valueOf(action, store);
  const moves =
    action.kind !== 'add'
      ? compare(store.signals[action.signal].now, '!=', value)
      : value.kind === 'literal'
        ? value.value === 0
          ? FALSE
          : TRUE
        : compare(value, '!=', int(0));
  return { action, value, moves, live: and(...winners.map((winner) => not(prevails(winner)))) };
}

function proposing({ action: { kind, signal }, value, live }: Deed, rule: Expression, store: Store): Write[] {
  const { now, next, proposal, proposer } = store.signals[signal];
  const result =
    kind === 'add'
      ? sum([
          [1, choice(is(proposal, 0), now, next)],
          [1, value],
        ])
      : value;
  const writes: Write[] = [
    [next, result],
    [proposal, literal(proposal.colour, PROPOSALS.indexOf(kind))],
    [proposer, rule],
  ];
  return writes.map(([own, expression]) => [own, choice(live, expression, own)]);
}

/** Another rule has proposed something that does not go with this. */
function clashes({ action: { kind, signal }, value }: Deed, store: Store): Expression[] {
  const { next, proposal } = store.signals[signal];
  const adds = is(proposal, PROPOSALS.indexOf('add'));
  return [not(is(proposal, 0)), kind === 'add' ? not(adds) : or(adds, compare(next, '!=', value))];
}

function transitionsOf(index: number, store: Store, isContested: (signal: number) => boolean): Transition[] {
  const rule = store.dfrs.rules[index];
  const { firing, count, held } = store.rules[index];
  const { stage, trigger, events } = rule;
  const name = store.ruleNames[index];
  const self = literal(store.ruleColour, index);
  const holds = store.holds(rule);
  const acts = [holds, trigger === 'start' ? and(not(held), is(count, 0)) : TRUE, not(firing)];
  const deeds = rule.actions.map((action) => deedOf(action, rule.yieldsTo, store));
  // An event that the condition needs is true whenever the rule holds.
  const needed = new Set(conjunctsOf(holds).flatMap((part) => (part.kind === '!=' ? [part.operands[0]] : [])));
  const arises = (event: number): Expression => (needed.has(store.events[event]) ? TRUE : store.occurs(event));
  const fires =
    trigger === 'start' ? TRUE : or(...events.map(arises), ...deeds.map(({ live, moves }) => and(live, moves)));
  const inTurn = [store.during('rounds'), or(is(store.stage, store.open), is(store.stage, stage))];
  const uses = events.map((event): Write => [
    store.events[event],
    choice(arises(event), literal(store.events[event].colour, USES.indexOf('in use')), store.events[event]),
  ]);
  const contested = deeds.filter(({ action }) => isContested(action.signal));
  const nameFor = ({ action }: Deed): string => store.dfrs.signals[action.signal].name;
  return [
    transition(name, Priority.Work + stage, {
      guard: [...acts, fires, ...inTurn],
      writes: [
        ...deeds.flatMap((deed) => proposing(deed, self, store)),
        ...uses,
        [firing, TRUE],
        [store.stage, int(stage)],
      ],
      gives: store.observe('fired', self),
    }),
    ...contested.map((deed) =>
      transition(`${name} conflicts on ${nameFor(deed)}`, Priority.Fault, {
        guard: [...acts, deed.live, ...clashes(deed, store), store.during('rounds')],
        writes: [store.enter('halted')],
        gives: store.observe(
          'conflict',
          tuple(store.signals[deed.action.signal].proposer, self, int(deed.action.signal)),
        ),
      }),
    ),
    // Adding 0 fires nothing, but still conflicts with an assignment.
    ...contested
      .filter(({ action }) => action.kind === 'add' && fires !== TRUE)
      .map((deed) =>
        transition(`${name} adds nothing to ${nameFor(deed)}`, Priority.Work + stage, {
          guard: [...acts, not(fires), deed.live, is(store.signals[deed.action.signal].proposal, 0), ...inTurn],
          writes: proposing({ ...deed, live: TRUE }, self, store),
        }),
      ),
    transition(`${name} counts`, Priority.Work, {
      guard: [firing, store.during('commit')],
      writes: [
        [firing, FALSE],
        [count, plus(count, 1)],
      ],
    }),
    transition(`${name} loops`, Priority.Fault, {
      guard: [is(count, MOST_FIRINGS + 1), store.during('rounds')],
      writes: [store.enter('halted')],
      gives: store.observe('loop'),
    }),
    transition(`${name} rests`, Priority.Work, {
      guard: [not(is(count, 0)), store.during('close')],
      writes: [[count, int(0)]],
    }),
    ...(trigger === 'start'
      ? [
          transition(`${name} remembers`, Priority.Work, {
            guard: [compare(held, '!=', holds), store.during('settle')],
            writes: [
              [held, not(held)],
              [store.horizon, int(1)],
            ],
          }),
        ]
      : []),
  ];
}

export function rulePages(store: Store): Page[] {
  const { rules, requirements, assumptions } = store.dfrs;
  const writes = Map.groupBy(
    rules.flatMap((rule) => rule.actions),
    (action) => action.signal,
  );
  // Rules that all reset one timer, or all assign one constant, cannot disagree.
  const contested = new Set(
    [...writes].flatMap(([signal, [first, ...rest]]) =>
      rest.some(
        ({ kind, value }) =>
          kind !== first.kind ||
          (kind !== 'add' &&
            (value.terms.length + first.value.terms.length > 0 || value.constant !== first.value.constant)),
      )
        ? [signal]
        : [],
    ),
  );
  const byId = Map.groupBy(rules.keys(), (index) => rules[index].id);
  return [...requirements, ...assumptions.filter(({ id }) => byId.has(id))].map(({ id, text }) => ({
    name: id,
    remark: text,
    transitions: byId.get(id)!.flatMap((index) => transitionsOf(index, store, (signal) => contested.has(signal))),
  }));
}
