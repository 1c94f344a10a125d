// Cases that the requirements pass over, though they deal with their neighbours.
import { listed, quoted } from '../diagnostics/english';
import { all, compare, not, signalsIn, structureOf, unlabelled, visit, was } from '../dfrs/conditions';
import type { Comparison, Condition, Dfrs } from '../dfrs/model';
import { nameOf, printComparison } from '../dfrs/print';
import { describeValue } from '../dfrs/values';
import { conjunctsOf, idsOf, type Check, type Scene } from './check';
import { cannotBe } from './faults/suspects';
import type { Remark } from './finding';
import { isMode } from './signals';

/** The words for each event of the inputs that a condition waits for. */
function promptsOf(condition: Condition, dfrs: Dfrs): Map<number, string> {
  const prompts = new Map<number, string>();
  visit(condition, (node) => {
    if (node.kind !== 'event' || !node.clause || dfrs.events[node.event].kind === 'composite') return;
    if (signalsIn(node, dfrs).every((signal) => dfrs.signals[signal].role === 'input'))
      prompts.set(node.event, node.clause);
  });
  return prompts;
}

function ignoredIn(mode: number, { structure, ask }: Scene): ReturnType<Check> {
  const { dfrs, readers, writers, listeners, groupOf } = structure;
  const signal = dfrs.signals[mode];
  const group = groupOf[writers[mode][0]];
  const prompts = new Map(writers[mode].flatMap((rule) => [...promptsOf(dfrs.rules[rule].condition, dfrs)]));
  const cases = Array.from({ length: signal.max + 1 }, (_, value) => value).flatMap((value) => {
    const isIn = compare(mode, '=', value);
    return [...prompts].flatMap(([event, words]) => {
      const answering = listeners[event].filter((rule) => readers[mode].includes(rule) || writers[mode].includes(rule));
      const mayAnswer = (rule: number): boolean => !cannotBe(all([isIn, dfrs.rules[rule].condition]), dfrs);
      // An event that leads to a mode has nothing left to do there.
      const leadsHere = (rule: number): boolean =>
        dfrs.rules[rule].actions.some(
          (own) => own.signal === mode && own.value.terms.length === 0 && own.value.constant === value,
        );
      if (answering.some(mayAnswer) || answering.every(leadsHere)) return [];
      const inquiry = ask(all([was(isIn), isIn, { kind: 'event', event }]), group, isIn);
      return { value, words, answering, inquiry };
    });
  });
  return ({ on, witness }) => {
    const found = cases.filter(({ inquiry }) => on(inquiry) === 'witness');
    if (found.length === 0) return [];
    const parts = [...Map.groupBy(found, ({ words }) => words)].map(
      ([words, own]) =>
        `${quoted(words)} while it is ${listed(
          own.map(({ value }) => describeValue(signal, value)),
          'or',
        )}`,
    );
    return [
      {
        code: 'ignored-event',
        requirements: idsOf(
          found.flatMap(({ answering }) => answering).sort((a, b) => a - b),
          structure,
        ),
        message: `The ${signal.name} ignores ${parts.join('; ')}. With other values it answers.`,
        advice: 'If that is meant, there is nothing to do.',
        witness: witness(found[0].inquiry, [mode]),
      },
    ];
  };
}

/** One finding for each mode. */
export const ignoredEvents: Check = (scene) => {
  const modes = [...scene.structure.dfrs.signals.keys()].filter((signal) => isMode(signal, scene.structure));
  const checks = modes.map((mode) => ignoredIn(mode, scene));
  return (answers) => checks.flatMap((check) => check(answers));
};

interface Limit {
  readonly rule: number;
  readonly words: string;
  readonly comparison: Comparison;
  readonly isEvent: boolean;
  /** The rule's other conditions. */
  readonly rest: Condition;
}

function limitsOf(rule: number, dfrs: Dfrs): Limit[] {
  const parts = conjunctsOf(dfrs.rules[rule].condition);
  return parts.flatMap((part, at) => {
    const event = part.kind === 'event' ? dfrs.events[part.event] : undefined;
    const stated = event?.kind === 'becomes' ? event.condition : part;
    const rest = all(parts.toSpliced(at, 1));
    return conjunctsOf(unlabelled(stated)).flatMap((comparison) =>
      part.clause && comparison.kind === 'comparison' && /[<>]/.test(comparison.relation)
        ? { rule, words: part.clause, comparison, rest, isEvent: stated !== part }
        : [],
    );
  });
}

/** `below 10` and `above 10`. A wider band is taken to be meant. */
export const thresholdGaps: Check = ({ structure, excused, ask }) => {
  const { dfrs, groups } = structure;
  const gaps = groups.flatMap((members, group) => {
    const stated = members.filter((rule) => !dfrs.rules[rule].serves && !excused.has(dfrs.rules[rule].id));
    // By the value that lies just outside.
    const edgeOf = ({ comparison }: Limit): Comparison => ({
      kind: 'comparison',
      terms: comparison.terms,
      relation: '=',
      bound: comparison.bound + (comparison.relation === '<=' ? 1 : -1),
    });
    const limits = stated.flatMap((rule) => limitsOf(rule, dfrs));
    return [...Map.groupBy(limits, (limit) => structureOf(edgeOf(limit))).values()].flatMap((own) => {
      const [below, above] = ['<=', '>='].map((side) => own.filter(({ comparison }) => comparison.relation === side));
      const edge = edgeOf(own[0]);
      // Between two events there may lie a band of its own, which a third one leads into.
      const opens = ({ comparison }: Limit): boolean =>
        structureOf({ ...comparison, relation: '=' }) === structureOf(edge);
      if (own.some(({ isEvent }) => isEvent) && limits.some(opens)) return [];
      const unanswered = (low: Limit, high: Limit): Condition =>
        all([edge, low.rest, high.rest, ...stated.map((rule) => not(dfrs.rules[rule].condition))]);
      for (const low of below) {
        const high = above.find((other) => other.rule !== low.rule && !cannotBe(unanswered(low, other), dfrs));
        if (high) return { low, high, edge, inquiry: ask(unanswered(low, high), group) };
      }
      return [];
    });
  });
  return ({ on, witness }) =>
    gaps.flatMap(({ low, high, edge, inquiry }): Remark | [] => {
      if (on(inquiry) !== 'witness') return [];
      const sides = [low, high].map(({ rule, words }) => `${nameOf(dfrs.rules[rule])} (${quoted(words)})`);
      const value = printComparison(edge, dfrs).replaceAll('_', ' ').replace(' = ', ' is exactly ');
      return {
        code: 'threshold-gap',
        requirements: idsOf([low.rule, high.rule], structure),
        message: `Neither ${sides.join(' nor ')} applies when the ${value}.`,
        advice: 'If one of them should, write "at least" or "at most" there.',
        witness: witness(
          inquiry,
          dfrs.rules[low.rule].actions.map(({ signal }) => signal),
        ),
      };
    });
};
