// What a suite is to show. Each goal is a variant of the model that some test must tell from the model itself.
import { all, FALSE, not, operandsOf, signalsIn, structureOf } from '../dfrs/conditions';
import type { Condition, Dfrs } from '../dfrs/model';
import type { Change, Target } from '../search/target';
import { Boundaries, type Edge } from './boundaries';

export type Coverage = 'requirements' | 'conditions';

export interface Goal {
  /** `effect`: the rule fires and an output shows it. `fires` is its fallback. */
  readonly kind: 'effect' | 'fires' | 'condition';
  readonly target: Target;
  /** What a test that meets it shows, in the document's words, after the requirement's ID. */
  readonly shows: string;
  /** It asks less than these, and is a goal only if none of them is covered. */
  readonly fallbackFor?: readonly Goal[];
}

export interface Goals {
  /** The model, with a timer added for each boundary of a `has been`. Nothing reads those but triggers. */
  readonly dfrs: Dfrs;
  /** In order of rule. */
  readonly goals: readonly Goal[];
  /** By rule: the signals that its triggers read. */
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

/** The rule does not act where the trigger is true. */
function suppressed(dfrs: Dfrs, index: number, trigger: Condition): Change {
  const rule = dfrs.rules[index];
  return {
    index,
    rule: { ...rule, condition: trigger === rule.condition ? FALSE : all([rule.condition, not(trigger)]) },
  };
}

/** The rule also acts where the trigger is true. One that builds on what it writes does so once, or it would never stop. */
function forced(dfrs: Dfrs, index: number, trigger: Condition): Change {
  const rule = dfrs.rules[index];
  const relative = operandsOf(rule).some((operand) => rule.actions.some((action) => action.signal === operand));
  const once = relative && rule.stage === dfrs.lastStage;
  return { index, rule: { ...rule, condition: trigger, trigger: once ? 'start' : 'level' } };
}

/** The requirement decides the other way where the trigger is true: its `otherwise`, if it has one, changes places with it. */
function reversal(dfrs: Dfrs, index: number, trigger: Condition, acts: boolean, stated: boolean): Target {
  const other = stated ? dfrs.rules.at(index + 1) : undefined;
  const otherwise = other?.otherwise ? index + 1 : undefined;
  const [stopped, started] = acts ? [index, otherwise] : [otherwise, index];
  // What `change X from V` adds to an `otherwise` still has to hold.
  const provided = acts && other?.otherwise && other.condition.kind === 'and' ? other.condition.operands.slice(1) : [];
  const replaced = stopped === undefined ? undefined : suppressed(dfrs, stopped, trigger);
  return {
    rule: index,
    trigger,
    variant: {
      replaced,
      added: started === undefined ? undefined : forced(dfrs, started, all([trigger, ...provided])),
    },
  };
}

function conditionGoals(dfrs: Dfrs, index: number, boundaries: Boundaries): Goal[] {
  const { condition } = dfrs.rules[index];
  const goals = new Map<string, Goal>();
  const other = dfrs.rules.at(index + 1);
  // An `otherwise` goes by the stated condition, not by what `change X from V` adds to it.
  const stated = new Set(other?.otherwise ? clausesOf(other.condition).map((clause) => clause.node) : []);
  for (const { node, context, inverted } of clausesOf(condition)) {
    for (const truth of [false, true]) {
      const acts = truth !== inverted;
      const add = ({ condition: side, words }: Edge, fallbackFor?: Goal[]): Goal => {
        const trigger = all([...context, side]);
        const key = `${acts} ${structureOf(trigger)}`;
        const shows = `${acts ? 'acts' : 'does not act'} when "${node.clause}" is ${truth}${words && `, ${words}`}`;
        if (!goals.has(key))
          goals.set(key, {
            kind: 'condition',
            target: reversal(dfrs, index, trigger, acts, stated.has(node)),
            shows,
            fallbackFor,
          });
        return goals.get(key)!;
      };
      const edges = boundaries.of(node, truth).map((edge) => add(edge));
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

export function goalsOf(model: Dfrs, coverage: Coverage): Goals {
  const boundaries = new Boundaries(model);
  const observed = new Map<number, number[]>();
  const goals = model.rules.flatMap(({ condition, otherwise }, rule): Goal[] => {
    // The conditions of an `otherwise` are those of the rule before it.
    const conditions = coverage === 'conditions' && !otherwise ? conditionGoals(model, rule, boundaries) : [];
    const added =
      boundaries.signals.length > model.signals.length
        ? conditions.flatMap(({ target }) => signalsIn(target.trigger, model))
        : [];
    observed.set(
      rule,
      otherwise ? observed.get(rule - 1)! : [...new Set(added.filter((signal) => signal >= model.signals.length))],
    );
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
  return { dfrs: { ...model, signals: boundaries.signals }, goals, observed };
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
