// Composite events in the flat list of a condition. They bind tighter than any connective.
import { refuse } from '../diagnostics/diagnostic';
import { spanning, type Place } from '../diagnostics/place';
import { asEvent, isEvent } from './events';
import { wordsOf, type CompositeFrame, type ConditionFrame, type Phrase } from './frames';
import type { Part } from './grouping';
import { durationOf, phraseOf, withArticle } from './phrases';
import type { Context } from './predicates';
import type { PatternSyntax } from './syntax';

/** Each of them takes a timer. */
const MOST_TIMES = 100;

function limitOf({ within }: PatternSyntax, { substitute }: Context): Phrase | undefined {
  return within ? durationOf(within, substitute) : undefined;
}

function composite(frame: Omit<CompositeFrame, 'kind' | 'place'>): ConditionFrame {
  const { pattern, operands, within, unless, oldestFirst, times } = frame;
  const words = operands.map((operand) => wordsOf(operand, true));
  if (pattern === 'absence')
    words[1] = words[1].replace(/ (is|becomes|changes)\b/, (_, verb: string) =>
      verb === 'is' ? ' is not' : ` does not ${verb.slice(0, -1)}`,
    );
  const head =
    pattern === 'sequence' || pattern === 'absence'
      ? words.join(pattern === 'sequence' ? ' and then ' : ' and ')
      : pattern === 'count'
        ? `${words[0]} ${times} times`
        : `${words.join(' and ')} in ${words.length > 2 ? 'any' : 'either'} order`;
  const clause = [
    within ? `${head} within ${withArticle(within)}` : head,
    ...(unless ? [`unless ${wordsOf(unless)} in between`] : []),
    ...(oldestFirst ? ['oldest first'] : []),
  ].join(', ');
  return { ...frame, kind: 'composite', place: spanning(operands[0].place, operands.at(-1)!.place), clause };
}

function refuseOpen(message: string, place: Place): never {
  refuse({ code: 'ambiguous', message, place, advice: 'Put brackets around what belongs together.' });
}

/** `A or B and then C`, and `A becomes on and B is on and then C`: the neighbour may be meant as part of the event. */
function checkNeighbour(own: Part, neighbour: Part | undefined, joint: Part['joint']): void {
  if (!neighbour || !joint || joint.comma) return;
  if (joint.word === 'or' || (joint.word === 'and' && !isEvent(own.node) && isEvent(neighbour.node)))
    refuseOpen(`"${wordsOf(neighbour.node)}" could be part of the composite event, or stand beside it.`, joint.place);
}

function counted(part: Part, context: Context): Part {
  const { pattern } = part;
  if (!pattern?.times) return part;
  const stated = pattern.times.text === 'twice' ? 2 : phraseOf([pattern.times]).amount!.value.valueOf();
  const times = stated + Number(pattern.more ?? false);
  if (!Number.isInteger(times) || times < 2 || times > MOST_TIMES) {
    const message = `An event can be counted from 2 to ${MOST_TIMES} times.`;
    refuse({ code: times > MOST_TIMES ? 'too-large' : 'syntax', message, place: pattern.times });
  }
  const within = limitOf(pattern, context);
  const node = composite({ pattern: 'count', operands: [asEvent(part.node)], within, times });
  return { ...part, node, pattern: undefined, value: false };
}

/** Takes from `before` the events that come in any order with the last one. */
function unordered(last: Part, before: Part[], context: Context): Part {
  const members = [last];
  const { node, pattern } = last;
  const shared = node.kind === 'and' && !node.clause && node.operands.every((operand) => operand.kind !== 'was');
  const alone = shared && (last.joint?.word !== 'and' || last.joint.comma || !isEvent(before.at(-1)!.node));
  const joins = ({ joint }: Part): boolean => joint !== undefined && (joint.word ?? 'and') === 'and';
  while (!alone && joins(members[0]) && before.length > 0) {
    const listed = members.length === 1 || !members[0].joint!.word || isEvent(before.at(-1)!.node);
    if (!listed) break;
    members.unshift(before.pop()!);
  }
  if (!alone && members.length < 2)
    refuse({ code: 'syntax', message: 'An order needs two events, joined by "and".', place: pattern!.anyOrder });
  checkNeighbour(members[0], before.at(-1), members[0].joint);
  const operands = (alone ? node.operands : members.map((member) => member.node)).map(asEvent);
  const within = limitOf(pattern!, context);
  return { joint: members[0].joint, node: composite({ pattern: 'any order', operands, within }) };
}

function sequence(first: Part, second: Part, context: Context): Part {
  const pattern = { ...second.pattern, within: second.pattern?.within ?? second.joint!.within };
  if (second.pattern?.within && second.joint!.within)
    refuse({ code: 'syntax', message: 'This step has two time limits.', place: second.pattern.within[0] });
  const node = composite({
    pattern: 'sequence',
    operands: [asEvent(first.node), asEvent(second.node)],
    within: limitOf(pattern, context),
    unless: pattern.unless ? asEvent(context.conditionOf(pattern.unless, context)) : undefined,
    oldestFirst: Boolean(pattern.oldestFirst),
  });
  return { joint: first.joint, pairing: first.pairing, node };
}

/** What fails to come in `… and the key is not pressed within 5 s`; nothing for any other part. */
function missing({ node, pattern, joint }: Part): ConditionFrame | undefined {
  if (pattern?.absent) return node;
  if (!pattern?.within || pattern.unless || node.kind !== 'comparison' || !node.negated) return undefined;
  const positive = { ...node, negated: false, clause: node.clause!.replace(' is not ', ' is ') };
  if (joint?.word !== 'then') return positive;
  refuse({
    code: 'ambiguous',
    message: 'This could be a second event, or the absence of one.',
    place: node.place,
    readings: [' becomes not ', ' does not become '].map((verb) => node.clause!.replace(' is not ', verb)),
  });
}

function absence(first: Part | undefined, last: Part, missed: ConditionFrame, context: Context): Part {
  if (!first || !/^(and|then)$/.test(last.joint?.word ?? '')) {
    refuse({
      code: 'syntax',
      message: 'Nothing says from when this time counts.',
      place: last.node.place,
      advice:
        'Put the event that begins it in front, as in "the door opens and the key does not become pressed within 5 s".',
    });
  }
  const within = limitOf(last.pattern!, context);
  return {
    joint: first.joint,
    node: composite({ pattern: 'absence', operands: [asEvent(first.node), missed], within }),
  };
}

function refuseStray({ node, pattern }: Part): never {
  const words = wordsOf(asEvent(node));
  refuse({
    code: 'syntax',
    message: 'This belongs to a composite event, but only one event stands before it.',
    place: pattern!.within?.[0] ?? pattern!.again ?? pattern!.oldestFirst ?? node.place,
    advice: `Name both events, as in "… and then ${words} within 2 s" or "… and ${words} in either order within 2 s".`,
  });
}

/** The parts, with each composite event as one. */
export function withComposites(parts: readonly Part[], context: Context): Part[] {
  const steps: Part[] = [];
  parts.forEach((part, index) => {
    if (part.pattern?.times) checkNeighbour(part, part.joint?.word === 'or' ? parts[index - 1] : undefined, part.joint);
    steps.push(part.pattern?.anyOrder ? unordered(part, steps, context) : counted(part, context));
  });
  const result: Part[] = [];
  steps.forEach((step, index) => {
    const missed = missing(step);
    if (missed) {
      const first = result.pop();
      if (first) checkNeighbour(first, result.at(-1), first.joint);
      return void result.push(absence(first, step, missed, context));
    }
    if (step.joint?.word !== 'then') return void result.push(step.pattern ? refuseStray(step) : step);
    const [earlier, next] = [steps[index - 1], steps.at(index + 1)];
    const first = result.pop()!;
    const limits = ({ pattern, joint }: Part): boolean => Boolean(pattern?.within ?? joint?.within);
    if (earlier.joint?.word !== 'then') checkNeighbour(first, result.at(-1), first.joint);
    else if ((step.pattern?.within && !limits(earlier)) || (step.pattern?.unless && !earlier.pattern?.unless))
      refuseOpen('This could apply to the last step alone, or to the whole sequence.', step.node.place);
    if (!step.pattern && next?.joint?.word === 'or') checkNeighbour(step, next, next.joint);
    result.push(sequence(first, step, context));
  });
  return result;
}
