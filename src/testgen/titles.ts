// A title that says what a test shows.
import { counted, listed } from '../diagnostics/english';
import type { Dfrs, Rule } from '../dfrs/model';
import { nameOf, printOperand } from '../dfrs/print';
import { refrains } from '../search/target';
import type { Draft } from './ledger';

const MOST_NAMED = 2;

function deedOf({ actions }: Rule, dfrs: Dfrs): { does: string; to: string } {
  const action = actions.find(({ signal }) => dfrs.signals[signal].role === 'output') ?? actions[0];
  const { name, role } = dfrs.signals[action.signal];
  const { kind, value } = action;
  const phrase = (verb: string, rest: string): { does: string; to: string } => ({
    does: `${verb}s ${rest}`,
    to: `${verb} ${rest}`,
  });
  if (role === 'timer') return phrase('reset', `the ${name}`);
  if (kind === 'release') return phrase('leave', `the ${name} unspecified`);
  if (kind === 'add')
    return phrase(value.constant < 0 || value.terms[0]?.factor < 0 ? 'lower' : 'raise', `the ${name}`);
  if (value.terms.length === 0) return phrase('set', `the ${name} to ${printOperand(action, dfrs)}`);
  return phrase(
    value.terms[0].signal === action.signal && value.terms[0].factor === -1 ? 'toggle' : 'update',
    `the ${name}`,
  );
}

export function titleOf({ aims, showings, title }: Draft, dfrs: Dfrs): string {
  if (aims.length === 0) return title ?? 'The outputs are right at the start';
  const rules = [...new Set(aims.map((goal) => goal.target.rule))];
  const sentences = rules.slice(0, MOST_NAMED).map((index) => {
    const rule = dfrs.rules[index];
    const { does, to } = deedOf(rule, dfrs);
    const refraining = showings
      .filter(({ goal }) => goal.target.rule === index)
      .map(({ goal }) => refrains(goal.target));
    if (!refraining.includes(false)) return `${nameOf(rule)} does not ${to} when a condition fails`;
    return `${nameOf(rule)} ${does}${refraining.includes(true) ? ' only when it should' : ''}`;
  });
  const others = [...new Set(rules.slice(MOST_NAMED).map((index) => dfrs.rules[index].id))];
  const rest = others.length > 3 ? counted(others.length, 'other requirement') : listed(others, 'and');
  return `${sentences.join('; ')}${rest && `; also ${rest}`}`;
}
