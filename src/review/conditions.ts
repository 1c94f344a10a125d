// Conditions that never decide anything, and overrides that stop only a part of what the loser does.
import { listed, quoted } from '../diagnostics/english';
import { all, any, compare, drifts, eventsIn, not, signalsIn, was } from '../dfrs/conditions';
import { claims, type Condition } from '../dfrs/model';
import { nameOf } from '../dfrs/print';
import type { Check } from './check';
import type { Inquiry } from './evidence';
import { moves } from './faults/outcomes';
import { cannotBe } from './faults/suspects';
import { undecided, type Remark } from './finding';

interface Clause {
  readonly words: string;
  /** True where leaving the clause out would change the whole condition. */
  readonly decides: Condition;
  readonly context: readonly Condition[];
  /** It is an alternative, and decides by being true. */
  readonly offered: boolean;
}

function hasClause(condition: Condition): boolean {
  if (condition.clause) return true;
  return 'operands' in condition
    ? condition.operands.some(hasClause)
    : 'operand' in condition && hasClause(condition.operand);
}

/** Events are left out: one that never decides still makes its rule act once. */
function clausesOf(node: Condition, context: readonly Condition[] = [], offered = false): Clause[] {
  if (node.clause)
    return eventsIn(node).length > 0
      ? []
      : [{ words: node.clause, decides: all([...context, offered ? node : not(node)]), context, offered }];
  if (node.kind === 'not') return clausesOf(node.operand, context, !offered);
  if (!('operands' in node)) return [];
  return node.operands.flatMap((operand, at) => {
    const others = node.operands.toSpliced(at, 1).filter(hasClause);
    const rest = others.map((other) => (node.kind === 'and' ? other : not(other)));
    return clausesOf(operand, [...context, ...rest], node.kind === 'or');
  });
}

export const idleConditions: Check = ({ structure: { dfrs, groupOf }, excused, ask }) => {
  const isOfState = (part: Condition): boolean =>
    signalsIn(part, dfrs).every((signal) => dfrs.signals[signal].role !== 'input' && !drifts(dfrs.signals[signal]));
  const inquiryOn = ({ decides, context }: Clause, group: number): Inquiry =>
    ask(decides, group, all(context.filter(isOfState)));
  const clauses = dfrs.rules.flatMap((rule, index) =>
    rule.serves || rule.otherwise || excused.has(rule.id)
      ? []
      : clausesOf(rule.condition).map((clause) => ({ ...clause, rule, inquiry: inquiryOn(clause, groupOf[index]) })),
  );
  return ({ on }) =>
    clauses.flatMap(({ rule, words, offered, inquiry }): Remark | [] => {
      const subject = `${quoted(words)} in ${nameOf(rule)}`;
      if (on(inquiry) === 'witness') return [];
      if (on(inquiry) === 'undecided')
        return undecided('redundant-condition', [rule.id], `${subject} ever decides anything`);
      return {
        code: 'redundant-condition',
        requirements: [rule.id],
        message: `${subject} never decides anything: ${offered ? 'it adds no case to the other alternatives' : 'it is true whenever the other conditions are'}.`,
        advice: 'Leave it out, or check that it says what is meant.',
      };
    });
};

export const partialOverrides: Check = ({ structure: { dfrs, groupOf }, excused, ask }) => {
  const { rules, signals } = dfrs;
  const pairs = rules.flatMap((loser, index) =>
    loser.yieldsTo.flatMap((at) => {
      const winner = rules[at];
      const winners = loser.yieldsTo.map((own) => rules[own]);
      const left = loser.actions.filter(({ signal }) => signals[signal].role === 'output' && !claims(winner, signal));
      if (left.length === 0 || loser.serves || winner.serves || winner.id === loser.id || excused.has(loser.id))
        return [];
      const done = left.map((action) =>
        all([moves(action), ...winners.flatMap((own) => (claims(own, action.signal) ? not(own.condition) : []))]),
      );
      // Neither holds once a mode that it steps has changed.
      const unmoved = [...loser.modes, ...winner.modes].map((signal) =>
        any(
          Array.from({ length: signals[signal].max + 1 }, (_, value) =>
            all([compare(signal, '=', value), was(compare(signal, '=', value))]),
          ),
        ),
      );
      const both = all([loser.condition, winner.condition, any(done), ...unmoved]);
      return cannotBe(both, dfrs) ? [] : { loser, winner, left, inquiry: ask(both, groupOf[index]) };
    }),
  );
  return ({ on, witness }) =>
    pairs.flatMap(({ loser, winner, left, inquiry }): Remark | [] => {
      const requirements = [winner.id, loser.id];
      const names = listed(
        left.map(({ signal }) => `the ${signals[signal].name}`),
        'and',
      );
      if (on(inquiry) === 'never') return [];
      if (on(inquiry) === 'undecided')
        return undecided(
          'partial-override',
          requirements,
          `${nameOf(loser)} changes ${names} while ${nameOf(winner)} overrides it`,
        );
      return {
        code: 'partial-override',
        requirements,
        message: `${nameOf(winner)} overrides ${nameOf(loser)}, but when both hold at once, ${nameOf(loser)} still changes ${names}.`,
        advice: `An override drops only the writes that both make. Let ${winner.id} write ${names} too, or make their conditions exclude each other.`,
        witness: witness(
          inquiry,
          [...loser.actions, ...winner.actions].map(({ signal }) => signal),
        ),
      };
    });
};
