// A title that says what a test shows.
import { counted, listed } from '../diagnostics/english';
import { claimsOf, type Action, type Dfrs, type Rule } from '../dfrs/model';
import { nameOf, printOperand, printWait } from '../dfrs/print';
import { refrains } from '../search/target';
import type { Draft } from './ledger';

const MOST_NAMED = 2;

/** A verb, and the rest of what an action does. */
function wordsFor(action: Action, dfrs: Dfrs): [string, string] {
  const { name, role, inner } = dfrs.signals[action.signal];
  const { kind, value } = action;
  if (inner) return [value.constant === 1 ? 'start' : 'stop', `the ${name}`];
  if (role === 'timer') return ['reset', `the ${name}`];
  if (kind === 'release') return ['leave', `the ${name} unspecified`];
  if (kind === 'add') return [value.constant < 0 || value.terms[0]?.factor < 0 ? 'lower' : 'raise', `the ${name}`];
  if (value.terms.length === 0) return ['set', `the ${name} to ${printOperand(action, dfrs)}`];
  return [value.terms[0].signal === action.signal && value.terms[0].factor === -1 ? 'toggle' : 'update', `the ${name}`];
}

/** `rules` are all that one sentence was lowered to, the one that stands for it first. */
function deedOf(rules: readonly Rule[], dfrs: Dfrs): { does: string; to: string } {
  const books = new Set(rules.flatMap(({ wait }) => (wait ? [wait.waiting, wait.timer] : [])));
  const actions = claimsOf(rules[0]).filter(({ signal }) => !books.has(signal));
  const action = actions.find(({ signal }) => dfrs.signals[signal].role === 'output') ?? actions[0];
  const [verb, rest] = wordsFor(action, dfrs);
  const times = rules.flatMap(({ wait, actions: [first] }) => {
    if (!wait || first.signal !== action.signal) return [];
    return wait.phrase === 'until' ? 'for a while' : printWait(wait, dfrs);
  });
  return { does: [`${verb}s`, rest, ...times.reverse()].join(' '), to: `${verb} ${rest}` };
}

/** Returns what gives each draft its title. */
export function titling(dfrs: Dfrs): (draft: Draft) => string {
  const sentences = Map.groupBy(dfrs.rules, nameOf);
  // The sentences of one ID have one name, but each of them has one rule that stands for it.
  const headOf = (index: number): Rule => {
    const rule = dfrs.rules[index];
    return rule.serves ? sentences.get(nameOf(rule))![0] : rule;
  };
  return ({ aims, showings, title }) => {
    if (aims.length === 0) return title ?? 'The outputs are right at the start';
    const heads = [...new Set(aims.map((goal) => headOf(goal.target.rule)))];
    const named = heads.slice(0, MOST_NAMED).map((head) => {
      const name = nameOf(head);
      const { does, to } = deedOf([head, ...sentences.get(name)!.filter((rule) => rule.serves)], dfrs);
      const refraining = showings
        .filter(({ goal }) => headOf(goal.target.rule) === head)
        .map(({ goal }) => refrains(goal.target) && !goal.target.hasty);
      if (!refraining.includes(false)) return `${name} does not ${to} when a condition fails`;
      return `${name} ${does}${refraining.includes(true) ? ' only when it should' : ''}`;
    });
    const others = [...new Set(heads.slice(MOST_NAMED).map(({ id }) => id))];
    const rest = others.length > 3 ? counted(others.length, 'other requirement') : listed(others, 'and');
    return `${named.join('; ')}${rest && `; also ${rest}`}`;
  };
}
