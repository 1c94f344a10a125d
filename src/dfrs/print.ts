// The model for people: what `export --to dfrs` prints.
import { listed } from '../diagnostics/english';
import { ZERO, type Fraction } from '../language/fraction';
import { secondsIn } from '../language/units';
import type { Specification } from './compile';
import {
  unspecified,
  type Action,
  type Comparison,
  type Condition,
  type Dfrs,
  type Rule,
  type Scale,
  type Signal,
  type Term,
  type Wait,
} from './model';
import { amountAt, describeDuration, describeValue, formatValue, stepOf } from './values';

/**
 * A sum of counts in the signals' real values, with time in seconds. `size` is what one count of the sum is worth, which
 * `worth` chooses from the factors; `offset` is the real value where all counts are 0.
 */
function realTerms(
  terms: readonly Term[],
  worth: (factors: readonly Fraction[]) => Fraction,
  { signals }: Dfrs,
): { text: string; size: Fraction; offset: Fraction } {
  const timed = terms.some((term) => signals[term.signal].role === 'timer');
  const scales = terms.map((term) => signals[term.signal].type as Scale);
  const real = (value: Fraction, { unit }: Scale): Fraction => (timed ? secondsIn({ value, unit })! : value);
  const unscaled = scales.map((scale, index) => real(stepOf(scale), scale).inverse().mul(terms[index].factor));
  const size = worth(unscaled);
  const factors = unscaled.map((factor) => factor.mul(size));
  const words = factors.map(
    (factor, index) =>
      `${factor.lt(0) ? '- ' : index > 0 ? '+ ' : ''}${factor.abs().equals(1) ? '' : `${factor.abs().toFraction()} * `}${signals[terms[index].signal].column}`,
  );
  const offset = factors.reduce(
    (sum, factor, index) => sum.add(factor.mul(real(amountAt(scales[index], 0), scales[index]))),
    ZERO,
  );
  return { text: words.join(' '), size, offset };
}

export function printComparison({ terms, relation, bound }: Comparison, dfrs: Dfrs): string {
  const signal = dfrs.signals[terms[0].signal];
  if (terms.length === 1 && signal.type.kind === 'enumeration')
    return `${signal.column} ${relation} ${signal.type.values[bound]}`;
  const { text, size, offset } = realTerms(terms, ([first]) => first.inverse(), dfrs);
  const unit = terms.some((term) => dfrs.signals[term.signal].role === 'timer') ? 's' : (signal.type as Scale).unit;
  return `${text} ${relation} ${size.mul(bound).add(offset).toString(40)}${unit ? ` ${unit}` : ''}`;
}

export function printCondition(condition: Condition, dfrs: Dfrs, nested = false): string {
  switch (condition.kind) {
    case 'comparison':
      return printComparison(condition, dfrs);
    case 'not':
    case 'was':
      return `${condition.kind}(${printCondition(condition.operand, dfrs)})`;
    case 'event': {
      const event = dfrs.events[condition.event];
      return event.kind === 'changes'
        ? `changes(${dfrs.signals[event.signal].column})`
        : `${event.kind === 'becomes' ? 'becomes' : 'event'}(${printCondition(event.condition, dfrs)})`;
    }
    default: {
      const { kind, operands } = condition;
      const text = operands.map((operand) => printCondition(operand, dfrs, operand.kind !== kind)).join(` ${kind} `);
      return operands.length === 0 ? String(kind === 'and') : nested ? `(${text})` : text;
    }
  }
}

/** The value that an action assigns or adds. */
export function printOperand({ kind, signal: target, value, table }: Action, dfrs: Dfrs): string {
  const signal = dfrs.signals[target];
  const { type } = signal;
  if (type.kind === 'enumeration' || kind === 'release') {
    return value.terms.length === 0
      ? formatValue(signal, value.constant)
      : `${table ? '' : 'the other value of '}${dfrs.signals[value.terms[0].signal].column}`;
  }
  const { text, offset } = realTerms(value.terms, () => stepOf(type), dfrs);
  const rest = (kind === 'add' ? stepOf(type).mul(value.constant) : amountAt(type, value.constant)).sub(offset);
  if (!text) return `${rest.toString(40)}${type.unit ? ` ${type.unit}` : ''}`;
  return rest.equals(0) ? text : `${text} ${rest.lt(0) ? '-' : '+'} ${rest.abs().toString(40)}`;
}

export function nameOf({ id, part }: Pick<Rule, 'id' | 'part'>): string {
  return part ? `${id} (${part})` : id;
}

/** `within 300 ms`. */
export function printWait({ phrase, earliest, latest }: Wait, dfrs: Pick<Dfrs, 'tick'>): string {
  const [from, to] = [earliest, latest].map((ticks) => describeDuration(stepOf(dfrs.tick).mul(ticks)));
  if (phrase === 'until') return 'until';
  if (phrase === 'within' && earliest > 0) return `between ${from} and ${to}`;
  return `${phrase} ${to}`;
}

export function printRule(rule: Rule, dfrs: Dfrs): string[] {
  const remarks = [
    ...(rule.serves === 'inner' ? ['bookkeeping'] : []),
    ...(rule.wait ? [`timed: ${printWait(rule.wait, dfrs)}`] : []),
    ...(rule.stage < dfrs.lastStage ? [`definition, stage ${rule.stage + 1}`] : []),
    ...(rule.trigger === 'start' ? ['acts once, as it starts'] : []),
    ...rule.modes.map((mode) => `one step of ${dfrs.signals[mode].column} a tick`),
    ...(rule.yieldsTo.length > 0
      ? [
          `overridden by ${listed([...new Set(rule.yieldsTo.map((winner) => (dfrs.rules[winner].id === rule.id ? 'another of its rules' : dfrs.rules[winner].id)))], 'and')}`,
        ]
      : []),
  ];
  const actions = rule.actions.map(
    (action) =>
      `${dfrs.signals[action.signal].column} ${action.kind === 'add' ? '+=' : ':='} ${printOperand(action, dfrs)}`,
  );
  return [
    `${nameOf(rule)}${remarks.length > 0 ? `  [${remarks.join('; ')}]` : ''}`,
    `  if    ${printCondition(rule.condition, dfrs)}`,
    `  then  ${actions.join(', ')}`,
  ];
}

function printSignal(signal: Signal, dfrs: Dfrs): string {
  const { column, type, role, runsWhile, rate, span, min, max, start } = signal;
  if (rate) {
    const terms = rate.terms.map((term) => `${term.factor} * steps(${dfrs.signals[term.signal].column})`);
    return `${column}: the sum of ${[...terms, rate.constant].join(' + ')} over ${span ? `the last ${span}` : 'all'} ticks`;
  }
  if (role === 'timer') return runsWhile ? `${column}: runs while ${printCondition(runsWhile, dfrs)}, else 0` : column;
  const values =
    type.kind === 'enumeration'
      ? type.values.join(' | ')
      : `${formatValue(signal, min)} .. ${describeValue(signal, max)}${stepOf(type).equals(1) ? '' : ` step ${stepOf(type).toString(40)}`}`;
  return `${column}: ${values}, initially ${start === unspecified(signal) ? 'unspecified' : formatValue(signal, start)}`;
}

export function printDfrs({ dfrs, inferences }: Specification): string {
  const functions = Map.groupBy(dfrs.rules, (rule) => rule.component);
  const sections: [string, string[]][] = [
    ...(['input', 'output', 'variable', 'timer', 'choice', 'accumulator'] as const).map((role): [string, string[]] => [
      `${role[0].toUpperCase()}${role.slice(1)}s`,
      dfrs.signals.filter((signal) => signal.role === role).map((signal) => printSignal(signal, dfrs)),
    ]),
    ['Assumptions', dfrs.assumptions.map(({ id, condition }) => `${id}: ${printCondition(condition, dfrs)}`)],
    ...[...functions].map(([component, rules]): [string, string[]] => [
      `Function of the ${component}`,
      rules.flatMap((rule) => printRule(rule, dfrs)),
    ]),
    ['Inferred', inferences.flatMap(({ message, sentence }) => [message, `  To confirm: ${sentence}`])],
  ];
  const printed = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title, ...lines.map((line) => `  ${line}`)].join('\n'));
  return `${[`Tick: ${describeDuration(stepOf(dfrs.tick))}`, ...printed].join('\n\n')}\n`;
}
