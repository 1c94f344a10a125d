// Mutants: the model with one mistake of an implementer's, from tick 0 on.
import {
  all,
  any,
  eventsIn,
  FALSE,
  isPlain,
  not,
  operandsOf,
  signalsTestedNow,
  structureOf,
  xor,
} from '../dfrs/conditions';
import { claimsOf, type Action, type Condition, type Dfrs, type Event, type Rule } from '../dfrs/model';
import { printOperand } from '../dfrs/print';
import type { Change, Target } from '../search/target';
import type { Boundaries } from './boundaries';
import { BookMutants } from './book-mutants';
import { slipsOf, type Slip, type Spares } from './slips';

export interface Mutant {
  readonly target: Target;
  /** The mistake, in the document's words. */
  readonly words: string;
}

/** A part of a condition as the author wrote it, and what might stand in its place. With nothing, it is left out. */
interface Edit {
  readonly node: Condition;
  readonly condition?: Condition;
  readonly words: string;
}

function edited(root: Condition, edit: Edit): Condition {
  if (root === edit.node) return edit.condition ?? all([]);
  if (root.kind === 'not') return not(edited(root.operand, edit));
  if (root.clause || !('operands' in root)) return root;
  const kept = root.operands.filter((operand) => operand !== edit.node || edit.condition);
  return { kind: root.kind, operands: kept.map((operand) => edited(operand, edit)) };
}

function isStated(node: Condition): boolean {
  return (
    node.clause !== undefined ||
    (node.kind === 'not' ? isStated(node.operand) : 'operands' in node && node.operands.some(isStated))
  );
}

function keyOf(event: Event): string {
  return `${event.kind} ${event.kind === 'changes' ? event.signal : structureOf(event.condition)}`;
}

function writesOf({ id, actions }: Rule): string[] {
  return actions.map((action) => `${id} ${JSON.stringify(action)}`);
}

export class Mutants implements Spares {
  /** The model's events, then those that only mutants have. */
  readonly events: Event[];
  private readonly known: Map<string, number>;
  private readonly awaited: ReadonlySet<string>;
  private books?: BookMutants;

  constructor(
    private readonly dfrs: Dfrs,
    private readonly boundaries: Boundaries,
  ) {
    this.awaited = new Set(dfrs.rules.flatMap((rule) => (rule.wait ? writesOf(rule) : [])));
    this.events = [...dfrs.events];
    // Two composite events that say the same may yet be used up apart.
    this.known = new Map(
      dfrs.events.flatMap((event, index) => (event.kind === 'composite' ? [] : [[keyOf(event), index]])),
    );
  }

  composite(condition: Condition): Condition {
    return this.occurrence({ kind: 'composite', condition });
  }

  becomes(state: Condition): Condition {
    return this.occurrence({ kind: 'becomes', condition: state });
  }

  changes(signal: number): Condition {
    return this.occurrence({ kind: 'changes', signal });
  }

  timerFor(state: Condition): number {
    return this.boundaries.timerFor(state, 'it holds');
  }

  /** Those of one rule, each once. The condition of an `otherwise` changes with that of the rule before it. */
  of(index: number): Mutant[] {
    const rule = this.dfrs.rules[index];
    if (rule.serves === 'inner' || this.isStandIn(rule)) return [];
    const stands = !rule.serves && !rule.otherwise;
    const conditions = new Map<string, Mutant>();
    for (const edit of stands ? this.editsOf(rule.condition) : []) {
      const mutant = this.withCondition(index, edit);
      const key = mutant && structureOf(mutant.target.variant!.replaced![0].rule.condition);
      if (key && !conditions.has(key)) conditions.set(key, mutant);
    }
    const absent = this.mutant(index, 'without it', rule.condition, [{ index, rule: { ...rule, condition: FALSE } }]);
    return [
      ...(rule.serves ? [] : [absent]),
      ...conditions.values(),
      ...(this.books ??= new BookMutants(this.dfrs, this)).of(index),
      ...this.withActions(index),
      ...this.withPriorities(index),
    ];
  }

  /** It makes a waiting rule's write in one corner case, which is no place for a mistake of its own. */
  private isStandIn(rule: Rule): boolean {
    return rule.serves === 'sequel' && !rule.wait && writesOf(rule).every((write) => this.awaited.has(write));
  }

  private occurrence(event: Event): Condition {
    const key = keyOf(event);
    if (!this.known.has(key)) this.known.set(key, this.events.push(event) - 1);
    return { kind: 'event', event: this.known.get(key)! };
  }

  private mutant(
    rule: number,
    words: string,
    trigger: Condition,
    replaced: readonly Change[],
    hint?: Condition,
  ): Mutant {
    return { words, target: { rule, trigger, hint, variant: { replaced }, isMutant: true } };
  }

  private editsOf(node: Condition, inList = false): Edit[] {
    if (node.clause) {
      const said = ({ condition, words }: Partial<Slip>): Edit => ({
        node,
        condition,
        words: `with "${node.clause}" ${words}`,
      });
      return [...slipsOf(node, this.dfrs, this), ...(inList ? [{ words: 'left out' }] : [])].map(said);
    }
    if (node.kind === 'not') return this.editsOf(node.operand);
    if (!('operands' in node)) return [];
    const stated = node.operands.filter(isStated);
    const [right, wrong] = node.kind === 'and' ? ['and', 'or'] : ['or', 'and'];
    const swapped = {
      node,
      condition: (node.kind === 'and' ? any : all)(node.operands),
      words: `with "${wrong}" for "${right}"`,
    };
    return [
      ...stated.flatMap((operand) => this.editsOf(operand, stated.length > 1)),
      ...(stated.length > 1 && stated.length === node.operands.length ? [swapped] : []),
    ];
  }

  /** The rule as its sentence would be read with that condition. Nothing if the model has no way to say so. */
  private reread(rule: Rule, condition: Condition): Rule | undefined {
    const { signals } = this.dfrs;
    const unused = eventsIn(rule.condition).filter((event) => !rule.events.includes(event));
    const events = eventsIn(condition).filter((event) => !unused.includes(event));
    if (rule.trigger === 'event' && events.length > 0) return { ...rule, condition, events };
    const tested = signalsTestedNow(condition);
    const modes = claimsOf(rule).flatMap(({ signal }) =>
      signals[signal].type.kind === 'enumeration' && tested.includes(signal) ? signal : [],
    );
    if (rule.trigger !== 'event')
      return { ...rule, condition, modes: rule.modes.filter((mode) => modes.includes(mode)) };
    const once = rule.actions.some(({ signal }) => signals[signal].inner || operandsOf(rule).includes(signal));
    if (!once) return { ...rule, condition, events, trigger: 'level', modes };
    // It would act as it starts, which is the event that its whole condition becomes true.
    const start = isPlain(condition) ? this.becomes(condition) : undefined;
    return start && { ...rule, condition: start, events: eventsIn(start) };
  }

  private withCondition(index: number, edit: Edit): Mutant | undefined {
    const { rules } = this.dfrs;
    const indices = rules.at(index + 1)?.otherwise ? [index, index + 1] : [index];
    const changed = indices.map((own) => this.reread(rules[own], edited(rules[own].condition, edit)));
    if (changed.includes(undefined)) return undefined;
    const replaced = indices.map((own, at): Change => ({ index: own, rule: changed[at]! }));
    const [right, wrong] = [rules[index], changed[0]!];
    const hint = xor(right.condition, wrong.condition);
    // Where both hold, they may yet use up other events, or one may be barred from a second step.
    const alike = replaced.every(({ index: own, rule }) =>
      ['events', 'modes'].every((key) => String(rule[key as 'events']) === String(rules[own][key as 'events'])),
    );
    const either = any(replaced.flatMap(({ index: own, rule }) => [rules[own].condition, rule.condition]));
    return this.mutant(index, edit.words, alike && indices.length === 1 ? hint : either, replaced, hint);
  }

  private withActions(index: number): Mutant[] {
    const { dfrs } = this;
    const rule = dfrs.rules[index];
    const { actions, condition } = rule;
    const doing = (words: string, changed: readonly Action[]): Mutant =>
      this.mutant(index, words, condition, [{ index, rule: { ...rule, actions: changed } }]);
    return actions.flatMap((action, at) => {
      const { kind, signal, value, table } = action;
      const { inner, role, name, min, max, type } = dfrs.signals[signal];
      if (inner) return [];
      const fixed = kind === 'assign' && value.terms.length === 0;
      const varies = role !== 'timer' && kind !== 'release' && !table && (fixed || type.kind === 'number');
      const others = (varies ? [value.constant - 1, value.constant + 1] : [])
        .filter((constant) => !fixed || (constant >= min && constant <= max))
        .map((constant): Action => ({ ...action, value: { ...value, constant } }));
      return [
        ...(actions.length > 1 && kind !== 'release'
          ? [doing(`without its ${role === 'timer' ? 'reset' : 'write'} of the ${name}`, actions.toSpliced(at, 1))]
          : []),
        ...others.map((other) =>
          doing(
            kind === 'add'
              ? `adding ${printOperand(other, dfrs)} to the ${name}`
              : `setting the ${name} to ${printOperand(other, dfrs)}`,
            actions.with(at, other),
          ),
        ),
      ];
    });
  }

  private withPriorities(index: number): Mutant[] {
    const { rules } = this.dfrs;
    const rule = rules[index];
    const others = rule.yieldsTo.filter((winner) => rules[winner].id !== rule.id && rules[winner].serves !== 'inner');
    return [...Map.groupBy(others, (winner) => rules[winner].id)].map(([id, winners]) => {
      const replaced = [
        { index, rule: { ...rule, yieldsTo: rule.yieldsTo.filter((winner) => !winners.includes(winner)) } },
        ...winners.map((winner) => ({
          index: winner,
          rule: { ...rules[winner], yieldsTo: [...rules[winner].yieldsTo, index] },
        })),
      ];
      const winning = any(winners.map((winner) => rules[winner].condition));
      return this.mutant(
        index,
        `overriding ${id}`,
        any([rule.condition, winning]),
        replaced,
        all([rule.condition, winning]),
      );
    });
  }
}
