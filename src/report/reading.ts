// How a requirement was understood, in words.
import { listed } from '../diagnostics/english';
import type { Action, Condition, Dfrs, Rule } from '../dfrs/model';
import { printOperand, printWait } from '../dfrs/print';
import { markup, type Content, type Html } from './html';

const TRIGGERS: Readonly<Record<Rule['trigger'], string>> = {
  level: 'For as long as',
  event: 'At the moment when',
  start: 'Once, as it comes true that',
};

/** The author's conditions, grouped as they were read. What lowering has added is left out. */
function conditionOf(condition: Condition, nested = false): Html | undefined {
  if (condition.clause) return markup`<q>${condition.clause}</q>`;
  if (condition.kind === 'not') {
    const inner = conditionOf(condition.operand, true);
    return inner && markup`<b>not</b> ${inner}`;
  }
  if (!('operands' in condition)) return undefined;
  const several = condition.operands.filter((operand) => conditionOf(operand)).length > 1;
  const parts = condition.operands.flatMap(
    (operand) => conditionOf(operand, several ? operand.kind !== condition.kind : nested) ?? [],
  );
  if (!several) return parts[0];
  const joined = parts.map((part, at): Content => [at > 0 && markup` <b>${condition.kind}</b> `, part]);
  return nested ? markup`(${joined})` : markup`${joined}`;
}

function actionOf(action: Action, dfrs: Dfrs, countdowns: ReadonlySet<string>): string[] {
  const { name, inner, role } = dfrs.signals[action.signal];
  // A countdown's flag has its timer's name.
  const countdown = countdowns.has(name);
  if (inner) return countdown ? [`${action.value.constant ? 'start' : 'stop'} the ${name}`] : [];
  if (role === 'timer') return countdown ? [] : [`reset the ${name}`];
  if (action.kind === 'release') return [`leave the ${name} unspecified`];
  const operand = printOperand(action, dfrs).replaceAll('_', ' ');
  return [action.kind === 'add' ? `add ${operand} to the ${name}` : `set the ${name} to ${operand}`];
}

/** Gives one line for each of a requirement's rules that does something that the document names. */
export function readingsIn(dfrs: Dfrs): (rules: readonly Rule[]) => Html[] {
  const countdowns = new Set(dfrs.signals.flatMap(({ name, runsWhile, inner }) => (runsWhile && !inner ? name : [])));
  return (rules) => readingOf(rules, dfrs, countdowns);
}

function readingOf(rules: readonly Rule[], dfrs: Dfrs, countdowns: ReadonlySet<string>): Html[] {
  return rules.flatMap(({ id, part, serves, wait, condition, trigger, actions, yieldsTo, otherwise }) => {
    if (serves === 'inner' || (serves && !wait && trigger === 'level')) return [];
    const deeds = listed(
      actions.flatMap((action) => actionOf(action, dfrs, countdowns)),
      'and',
    );
    const words = conditionOf(condition);
    const cause = otherwise
      ? markup`<b>Otherwise</b>`
      : words
        ? markup`<b>${TRIGGERS[trigger]}</b> ${words}`
        : markup`<b>Always</b>`;
    const delay = wait && printWait(wait, dfrs).replace(/^for/, 'after');
    const when =
      wait?.phrase === 'until'
        ? markup`<b>Later, once</b> ${words}`
        : wait?.phrase === 'every'
          ? markup`${cause}, <b>${delay}</b>`
          : wait
            ? markup`<b>Then, ${delay}</b>`
            : cause;
    const winners = [...new Set(yieldsTo.map((winner) => dfrs.rules[winner].id))].filter((other) => other !== id);
    const member = part?.replace(/(, )?otherwise$/, '');
    const yields = winners.length > 0 && markup` <span class="quiet">Yields to ${listed(winners, 'and')}.</span>`;
    return markup`<li>${!!member && markup`<i>${member}:</i> `}${when}: ${deeds || 'start the wait'}.${yields}</li>`;
  });
}
