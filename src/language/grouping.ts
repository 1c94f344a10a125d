// How `and`, `or` and commas bind. Where English allows two groupings, both are shown and neither is chosen.
import { refuse } from '../diagnostics/diagnostic';
import { spanning } from '../diagnostics/place';
import { wordsOf, type ConditionFrame } from './frames';
import type { Joint, PatternSyntax } from './syntax';
import type { Token } from './tokens';

/** A clause in a flat list. The first one's joint is ignored. */
export interface Part {
  readonly node: ConditionFrame;
  readonly joint?: Joint;
  readonly pairing?: Token;
  /** It is only one more value for the clause before. */
  readonly value?: boolean;
  readonly pattern?: PatternSyntax;
}

type Connective = 'and' | 'or';

function junction(kind: Connective, operands: readonly ConditionFrame[], loose?: boolean): ConditionFrame {
  return operands.length === 1
    ? operands[0]
    : { kind, operands, loose, place: spanning(operands[0].place, operands.at(-1)!.place) };
}

function split(parts: readonly Part[], at: (joint: Joint) => boolean): Part[][] {
  const pieces: Part[][] = [];
  for (const part of parts) {
    if (pieces.length === 0 || at(part.joint!)) pieces.push([]);
    pieces.at(-1)!.push(part);
  }
  return pieces;
}

function jointsOf(parts: readonly Part[]): Joint[] {
  return parts.slice(1).map((part) => part.joint!);
}

/** Parts as one, in the place of the first. */
function fused(parts: readonly Part[], node: ConditionFrame): Part {
  return { node, joint: parts[0].joint };
}

function nodesOf(parts: readonly Part[]): ConditionFrame[] {
  return parts.map((part) => part.node);
}

/** `either … or …` and `neither … nor …` reach to the last arm in their row; `both` takes one `and`. */
function closePairs(parts: readonly Part[]): Part[] {
  const result = [...parts];
  for (let from = result.length - 1; from >= 0; from--) {
    const { pairing } = result[from];
    if (!pairing) continue;
    const word = pairing.text === 'both' ? 'and' : pairing.text === 'either' ? 'or' : 'nor';
    const second = result.findIndex((part, index) => index > from && part.joint?.word === word);
    if (second < 0)
      refuse({ code: 'syntax', message: `"${pairing.text}" is not followed by "${word}".`, place: pairing });
    let end = second + 1;
    while (result[end]?.joint?.word === word && result[end].joint!.comma === result[second].joint!.comma) end++;
    const listed = result.slice(from + 1, second).every((part) => !part.joint!.word);
    const arms = split(result.slice(from, end), (joint) => joint.word === word || listed).map((arm) =>
      byPrecedence(arm),
    );
    const node = junction(word === 'and' ? 'and' : 'or', arms);
    result.splice(
      from,
      end - from,
      fused([result[from]], word === 'nor' ? { kind: 'not', operand: node, place: node.place } : node),
    );
  }
  return result;
}

/** `low, high or off` is one list of values, whatever stands around it. */
function closeValueLists(parts: readonly Part[]): Part[] {
  const result: Part[] = [];
  for (let from = 0; from < parts.length;) {
    let end = from + 1;
    while (parts[end]?.value && !parts[end].joint!.word) end++;
    const list =
      end > from + 1 && parts[end]?.value && parts[end].joint!.word === 'or'
        ? parts.slice(from, end + 1)
        : [parts[from]];
    result.push(
      list.length > 1
        ? {
            ...fused(list, junction('or', nodesOf(list))),
            pairing: list[0].pairing?.text === 'either' ? undefined : list[0].pairing,
          }
        : list[0],
    );
    from += list.length;
  }
  return result;
}

function refuseBoth(readings: readonly ConditionFrame[], joint: Joint, message: string): never {
  refuse({
    code: 'ambiguous',
    message,
    place: joint.place,
    readings: readings.map((reading) => wordsOf(reading)),
    advice: 'Write the reading that you mean, with its brackets.',
  });
}

/** A bare comma takes the connective that ends its list. */
function fillCommas(parts: readonly Part[]): Part[] {
  const joints = jointsOf(parts);
  const from = joints.findIndex((joint) => !joint.word);
  if (from < 0) return [...parts];
  const next = joints.slice(from).find((joint) => joint.word);
  if (!next) {
    const words = (kind: Connective): string => wordsOf(junction(kind, nodesOf(parts.slice(from, from + 2))));
    refuse({
      code: 'ambiguous',
      message: 'This comma could stand for "and" or for "or".',
      place: joints[from].place,
      readings: [words('and'), words('or')],
    });
  }
  const upTo = (last: Joint): Part[] =>
    fillCommas(
      parts.map((part, index) =>
        index > from && index <= joints.indexOf(last) && !part.joint!.word
          ? { ...part, joint: { ...last, place: part.joint!.place } }
          : part,
      ),
    );
  const loose = joints.slice(from).find((joint) => joint.word && joint.comma);
  if (loose && loose.word !== next.word) {
    refuseBoth(
      [byPrecedence(upTo(next)), byPrecedence(upTo(loose))],
      joints[from],
      'This comma could stand for "and" or for "or".',
    );
  }
  return upTo(next);
}

/** Groups by the joints that have a comma, or by those that have none. Within one level all must agree. */
function level(parts: readonly Part[], comma: boolean): ConditionFrame {
  const pieces = split(parts, (joint) => joint.comma === comma);
  const inner = pieces.map((piece) => fused(piece, comma ? level(piece, false) : piece[0].node));
  const joints = jointsOf(inner);
  const other = joints.find((joint) => joint.word !== joints[0].word);
  if (!other) return junction(joints[0]?.word === 'or' ? 'or' : 'and', nodesOf(inner), comma);
  const reading = (outer: Connective, within: Connective): ConditionFrame =>
    junction(
      outer,
      split(inner, (joint) => joint.word === outer).map((piece) => junction(within, nodesOf(piece))),
    );
  refuseBoth(
    [reading('or', 'and'), reading('and', 'or')],
    other,
    '"and" and "or" are mixed here with nothing to show which binds first.',
  );
}

function byPrecedence(parts: readonly Part[]): ConditionFrame {
  const stray = jointsOf(parts).find((joint) => joint.word === 'nor');
  if (stray) refuse({ code: 'syntax', message: '"nor" needs a "neither" before it.', place: stray.place });
  return level(fillCommas(parts), true);
}

export function group(parts: readonly Part[]): ConditionFrame {
  return parts.length === 1 && !parts[0].pairing ? parts[0].node : byPrecedence(closePairs(closeValueLists(parts)));
}
