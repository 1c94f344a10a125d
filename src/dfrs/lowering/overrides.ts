// `REQ7 overrides REQ3`.
import type { Diagnostics } from '../../diagnostics/diagnostic';
import { listed } from '../../diagnostics/english';
import { framesOf, type Phrase } from '../../language/frames';
import type { Document } from '../../language/document';
import { closest } from '../../language/spelling';
import { components, isCycle } from '../../collections/graph';
import { claims } from '../model';
import type { DraftRule } from './draft-rule';

/** For each rule, the rules that override it on a signal that both write. */
export function winnersOver(rules: readonly DraftRule[], document: Document, diagnostics: Diagnostics): number[][] {
  const ids = [...new Set(framesOf(document.frames, 'requirement').map((frame) => frame.id))];
  const positions = new Map(ids.map((id, position) => [id.toLowerCase(), position]));
  const failed = new Set(document.failed.map((passage) => passage.label?.id.toLowerCase()));
  const positionOf = ({ text, place }: Phrase): number | undefined => {
    const position = positions.get(text.toLowerCase());
    if (position === undefined && !failed.has(text.toLowerCase())) {
      diagnostics.add({
        code: 'override',
        message: `No requirement has the ID ${text}.`,
        place,
        suggestion: closest(text, ids),
      });
    }
    return position;
  };
  const overrides = framesOf(document.frames, 'override').map((frame) => ({
    frame,
    winner: positionOf(frame.winner),
    loser: positionOf(frame.loser),
  }));
  const beatenBy = ids.map((): number[] => []);
  for (const { winner, loser } of overrides)
    if (winner !== undefined && loser !== undefined) beatenBy[loser].push(winner);
  for (const cycle of components(beatenBy).filter((component) => isCycle(component, beatenBy))) {
    const { place } = overrides.findLast(
      ({ winner, loser }) => cycle.includes(winner!) && cycle.includes(loser!),
    )!.frame;
    const members = listed(
      cycle.sort((a, b) => a - b).map((position) => ids[position]),
      'and',
    );
    diagnostics.add({
      code: 'override',
      message:
        cycle.length > 1
          ? `${members} override each other in a circle, so none of them wins.`
          : `${members} cannot override itself.`,
      place,
    });
  }
  const rulesOf = ids.map((): number[] => []);
  rules.forEach((rule, index) => rulesOf[positions.get(rule.id.toLowerCase()) ?? -1]?.push(index));
  return rules.map(({ id, actions }) =>
    [...new Set(beatenBy[positions.get(id.toLowerCase()) ?? -1])]
      .flatMap((winner) => rulesOf[winner])
      .filter((winner) => actions.some(({ signal }) => claims(rules[winner], signal))),
  );
}
