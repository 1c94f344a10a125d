// What a suite is to show. Each goal is a variant of the model that some test must tell from the model itself.
import { all, compare, eventsIn, isPlain, not, readsOf, signalsIn, structureOf, was } from '../dfrs/conditions';
import type { Condition, Dfrs, Edge } from '../dfrs/model';
import { changesOf, type Target } from '../search/target';
import { ALREADY, Boundaries } from './boundaries';
import { Mutants } from './mutants';
import { TimingGoals } from './timing-goals';
import { forced, suppressed } from './variants';

/** Each includes the one before. */
export const COVERAGES = ['requirements', 'conditions', 'mutants'] as const;
export type Coverage = (typeof COVERAGES)[number];

export interface Goal {
  /** `effect`: the rule fires and an output shows it. `fires` is its fallback. */
  readonly kind: 'effect' | 'fires' | 'condition' | 'mutant';
  readonly target: Target;
  /** What a test that meets it shows, in the document's words, after the requirement's ID. */
  readonly shows: string;
  /** It asks less than these, and is a goal only if none of them is covered. */
  readonly fallbackFor?: readonly Goal[];
  /** Narrower cases of it, which a test is to have too if a plan finds them quickly. They count as no goals. */
  readonly extras?: () => readonly Target[];
}

export interface Goals {
  /** The model, with the timers and events that only triggers and mutants read. */
  readonly dfrs: Dfrs;
  /** In order of rule. */
  readonly goals: readonly Goal[];
  /** By rule: the signals that its triggers read, and it does not. */
  readonly observed: ReadonlyMap<number, readonly number[]>;
}

/** One condition as the author wrote it, and what must be so for it alone to decide the whole. */
interface Clause {
  readonly node: Condition;
  readonly context: readonly Condition[];
  /** It stands under an odd number of negations. */
  readonly inverted: boolean;
}

function clausesOf(node: Condition, context: readonly Condition[] = [], inverted = false): Clause[] {
  if (node.clause) return [{ node, context, inverted }];
  if (node.kind === 'not') return clausesOf(node.operand, context, !inverted);
  if (!('operands' in node)) return [];
  return node.operands.flatMap((operand, index) => {
    const others = node.operands.toSpliced(index, 1).map((other) => (node.kind === 'and' ? other : not(other)));
    return clausesOf(operand, [...context, ...others], inverted);
  });
}

/** The requirement decides the other way where the trigger is true: its `otherwise`, if it has one, changes places with it. */
function reversal(
  dfrs: Dfrs,
  index: number,
  trigger: Condition,
  acts: boolean,
  stated: boolean,
  timing: TimingGoals,
): Target {
  const other = stated ? dfrs.rules.at(index + 1) : undefined;
  const otherwise = other?.otherwise ? index + 1 : undefined;
  const [stopped, started] = acts ? [index, otherwise] : [otherwise, index];
  // What `change X from V` adds to an `otherwise` still has to hold.
  const provided =
    acts && other?.otherwise && other.condition.kind === 'and'
      ? other.condition.operands.slice(1).filter((part) => part.clause)
      : [];
  const replaced = stopped === undefined ? undefined : suppressed(dfrs, stopped, trigger);
  return {
    rule: index,
    trigger,
    variant: {
      replaced,
      added:
        started === undefined
          ? undefined
          : forced(dfrs, started, all([trigger, ...provided]), timing.followersOf(started)),
    },
  };
}

/** Where many values of an enumeration give a condition that truth: those next to the one that it names. */
function neighboursIn(node: Condition, truth: boolean, signals: Dfrs['signals']): Condition[] {
  if (node.kind === 'not') return neighboursIn(node.operand, !truth, signals);
  if (node.kind !== 'comparison' || node.terms.length > 1 || node.relation !== (truth ? '!=' : '=')) return [];
  const [{ signal }] = node.terms;
  const { type, max } = signals[signal];
  const values = type.kind === 'enumeration' && max > 1 ? [node.bound - 1, node.bound + 1] : [];
  return values.filter((value) => value >= 0 && value <= max).map((value) => compare(signal, '=', value));
}

function conditionGoals(dfrs: Dfrs, index: number, boundaries: Boundaries, timing: TimingGoals): Goal[] {
  const { condition, wait } = dfrs.rules[index];
  const [does, refrains] = wait?.phrase === 'until' ? ['ends', 'does not end'] : ['acts', 'does not act'];
  const goals = new Map<string, Goal>();
  const other = dfrs.rules.at(index + 1);
  // An `otherwise` goes by the stated condition, not by what `change X from V` adds to it.
  const stated = new Set(other?.otherwise ? clausesOf(other.condition).map((clause) => clause.node) : []);
  for (const { node, context, inverted } of clausesOf(condition)) {
    for (const truth of [false, true]) {
      const acts = truth !== inverted;
      const add = ({ condition: side, words }: Edge, fallbackFor?: Goal[]): Goal => {
        // Beside an `otherwise`, a case counts for as long as it holds, and not only in the tick in which it starts.
        const given = other?.otherwise
          ? context.filter(
              (part) => part.kind !== 'event' && !(part.kind === 'comparison' && part.terms[0].signal === wait?.timer),
            )
          : context;
        const trigger = all([...given, side]);
        const key = `${acts} ${structureOf(trigger)}`;
        const shows = `${acts ? does : refrains} when "${node.clause}" is ${truth}${words && `, ${words}`}`;
        const narrower = (): Condition[] => [
          // A program that takes one step a cycle misreads an event only once the other conditions have lasted a tick.
          ...(words === ALREADY && !acts && given.length > 0 && given.every(isPlain) ? [was(all(given))] : []),
          ...neighboursIn(node, truth, dfrs.signals),
        ];
        return goals.getOrInsertComputed(key, () => ({
          kind: 'condition',
          target: reversal(dfrs, index, trigger, acts, stated.has(node), timing),
          shows,
          fallbackFor,
          extras: () =>
            narrower().map((more) => reversal(dfrs, index, all([trigger, more]), acts, stated.has(node), timing)),
        }));
      };
      const edges = boundaries
        .of(node, truth)
        .filter(({ words }) => words !== ALREADY || !timing.isRepeatable(index))
        .map((edge) => add(edge));
      // Where every other condition must be true, acting on this one is just acting.
      if (!acts || hasAlternatives(condition))
        add({ condition: truth ? node : not(node), words: '' }, edges.length > 0 ? edges : undefined);
    }
  }
  return [...goals.values()];
}

function hasAlternatives(node: Condition, inverted = false): boolean {
  if (node.clause) return false;
  if (node.kind === 'not') return hasAlternatives(node.operand, !inverted);
  if (!('operands' in node)) return false;
  return (
    (node.operands.length > 1 && (node.kind === 'or') !== inverted) ||
    node.operands.some((operand) => hasAlternatives(operand, inverted))
  );
}

/** `wanted` holds whole groups of rules, or is absent for all. */
export function goalsOf(model: Dfrs, coverage: Coverage, wanted?: ReadonlySet<number>): Goals {
  const boundaries = new Boundaries(model);
  const observed = new Map<number, number[]>();
  const timing = new TimingGoals(model, boundaries);
  const mutants = new Mutants(model, boundaries);
  const watches = new Map<number, number[]>();
  const watch = (rule: number, events: readonly number[]): unknown =>
    events.length > 0 && watches.set(rule, [...new Set([...(watches.get(rule) ?? []), ...events])]);
  const spareEventsIn = (condition: Condition): number[] =>
    eventsIn(condition).filter((event) => event >= model.events.length);
  const stated = new Set(model.requirements.map(({ id }) => id));
  const goals = model.rules.flatMap(({ id, condition, otherwise, serves, wait }, rule): Goal[] => {
    if (wanted && !wanted.has(rule)) return [];
    const decides = serves ? wait?.phrase === 'until' : !otherwise;
    const thorough = coverage !== 'requirements';
    const timed = [...timing.punctual(rule), ...(thorough && stated.has(id) ? timing.others(rule) : [])];
    // The conditions of an `otherwise` are those of the rule before it.
    const conditions = [
      ...(thorough && decides ? conditionGoals(model, rule, boundaries, timing) : []),
      ...timed.map((goal): Goal => ({ kind: 'condition', ...goal })),
      ...(coverage === 'mutants' && stated.has(id) ? mutants.of(rule) : []).map(({ target, words }): Goal => ({
        kind: 'mutant',
        target,
        shows: `is told from a mutant ${words}`,
      })),
    ];
    const read = new Set(readsOf(model.rules[rule], model));
    const own = conditions.flatMap(({ target }) => signalsIn(target.trigger, mutants));
    for (const { target } of conditions.filter(({ kind }) => kind === 'mutant')) {
      watch(rule, spareEventsIn(target.trigger));
      for (const { index, rule: changed } of changesOf(target.variant))
        watch(index, [...changed.events, ...spareEventsIn(changed.condition)]);
    }
    // The triggers of a rule also change its `otherwise`.
    const inherited = otherwise
      ? [...observed.get(rule - 1)!, ...signalsIn(model.rules[rule - 1].condition, model)]
      : [];
    observed.set(
      rule,
      [...new Set([...inherited, ...own])].filter((signal) => !read.has(signal)),
    );
    if (serves) return conditions;
    const effect: Goal = {
      kind: 'effect',
      target: { rule, trigger: condition, variant: { replaced: suppressed(model, rule, condition) } },
      shows: 'fires, and an output shows it',
    };
    return [
      ...conditions,
      effect,
      { kind: 'fires', target: { rule, trigger: condition }, shows: 'fires', fallbackFor: [effect] },
    ];
  });
  const rules = model.rules.map((rule, index) =>
    watches.has(index) ? { ...rule, watches: watches.get(index) } : rule,
  );
  return { dfrs: { ...model, signals: boundaries.signals, events: mutants.events, rules }, goals, observed };
}

/** The conditions under which a rule only just holds, and its whole condition. */
export function narrowestWays(dfrs: Dfrs, rule: number): Condition[] {
  const { condition } = dfrs.rules[rule];
  const boundaries = new Boundaries(dfrs, false);
  return [
    ...clausesOf(condition).flatMap(({ node, context, inverted }) =>
      boundaries.of(node, !inverted).map((edge) => all([...context, edge.condition])),
    ),
    condition,
  ];
}
