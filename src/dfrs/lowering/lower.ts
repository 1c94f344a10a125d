// From a document's frames to its model.
import { InputError, type Diagnostic, type Diagnostics } from '../../diagnostics/diagnostic';
import { spanning, textAt } from '../../diagnostics/place';
import type { Document } from '../../language/document';
import { ZERO } from '../../language/fraction';
import { framesOf, type FrameOf, type Phrase } from '../../language/frames';
import { keyOf } from '../../language/phrases';
import type { Dfrs, Requirement } from '../model';
import type { Property } from '../property';
import { NO_INPUTS } from '../run';
import { stagesOf } from '../stages';
import { startState, step } from '../step';
import { scaleOf } from '../values';
import type { DraftRule } from './draft-rule';
import { lowerCondition } from './guards';
import type { Inference } from './inference';
import { Names } from './names';
import { winnersOver } from './overrides';
import { describePorts } from './ports';
import { lowerProperties } from './properties/properties';
import { lowerRequirement } from './requirements';
import { Scope } from './scope';
import { signalsOf } from './signals';
import { tickOf } from './tick';
import { rulesOf } from './waits';

/** One for each ID, which may have several sentences. */
function requirementsOf(frames: readonly FrameOf<'requirement'>[]): Requirement[] {
  const places = new Map<string, Requirement['place']>();
  for (const { id, place } of frames) places.set(id, spanning(places.get(id) ?? place, place));
  return [...places].map(([id, place]) => ({ id, text: textAt(place), place }));
}

/** The start values break an assumption. The model is whole but for that, so a review can tell whether any values would do. */
export class BrokenStart extends InputError {
  constructor(
    diagnostics: readonly Diagnostic[],
    readonly dfrs: Dfrs,
  ) {
    super(diagnostics);
  }
}

/** A test begins with the start values, so they must obey the assumptions. */
function checkStart(dfrs: Dfrs): void {
  const inputsOnly = { ...dfrs, rules: [] };
  const broken = step(inputsOnly, startState(inputsOnly), NO_INPUTS).broken.map(
    (index) => dfrs.assumptions[index].place,
  );
  const errors = [...new Set(broken)].map((place): Diagnostic => ({
    code: 'assumption',
    message: 'The start values break this assumption.',
    place,
    advice: 'State start values that obey it, with "Initially, …".',
  }));
  if (errors.length > 0) throw new BrokenStart(errors, dfrs);
}

/** The model as `scope` has it now. `winners` are by rule. */
function assembled(
  rules: readonly DraftRule[],
  winners: readonly Iterable<number>[],
  { tick, signals, events }: Scope,
  { assumptions, requirements }: Pick<Dfrs, 'assumptions' | 'requirements'>,
): Dfrs {
  const { stages, lastStage } = stagesOf(rules, events);
  const indices = new Map(rules.map((rule, index) => [rule, index]));
  return {
    tick,
    signals: [...signals],
    events: [...events],
    rules: rules.map(({ losesTo = [], ...rule }, index) => ({
      ...rule,
      stage: stages[index],
      yieldsTo: [...(winners[index] ?? []), ...losesTo.map((winner) => indices.get(winner)!)],
    })),
    lastStage,
    assumptions,
    requirements,
  };
}

export interface Lowered {
  readonly dfrs: Dfrs;
  readonly inferences: readonly Inference[];
  /** They have no bearing on `dfrs`. */
  readonly properties: readonly Property[];
}

/** Throws all errors, those in `diagnostics` already too. */
export function lower(document: Document, diagnostics: Diagnostics): Lowered {
  const { frames, failed } = document;
  const inferences: Inference[] = [];
  const names = new Names(frames, diagnostics);
  for (const { subject } of names.uses.filter((use) => use.kind === 'start' && !names.subjectOf(use))) {
    diagnostics.add({
      code: 'declaration',
      message: `"${subject.text}" is a number, and has no start value.`,
      place: subject.place,
    });
  }
  const tick = scaleOf(ZERO, tickOf(frames, names, diagnostics, inferences), 's');
  const unread = failed.map((passage) => keyOf(textAt(passage.place))).join('\n');
  const doubt = (phrase: Phrase): boolean => failed.length < 1000 && !unread.includes(phrase.key);
  const scope = new Scope(
    names,
    signalsOf({ names, tick, diagnostics, inferences, doubt }),
    tick,
    diagnostics,
    inferences,
  );
  const requirements = framesOf(frames, 'requirement');
  const claims = framesOf(frames, 'property');
  const branches = requirements.flatMap((frame) => diagnostics.attempt(() => lowerRequirement(frame, scope)) ?? []);
  const assumptions = framesOf(frames, 'assumption').map(({ id, place, condition }) => {
    scope.owner = { id, otherwise: false, component: 'environment' };
    return { id, text: textAt(place), place, condition: lowerCondition(condition, scope) };
  });
  const overriding = new Set(framesOf(frames, 'override').map(({ winner }) => winner.text.toLowerCase()));
  const rules = diagnostics.any ? [] : [...rulesOf(branches, overriding, scope), ...scope.bookkeeping];
  const winners = winnersOver(rules, document, diagnostics);
  if (!diagnostics.any) describePorts(frames, rules, scope);
  if (requirements.length === 0 && !diagnostics.any) {
    diagnostics.add({
      code: 'no-requirements',
      message: 'The document has no requirement: no sentence says what the system shall do.',
      advice:
        claims.length > 0
          ? 'A property, such as one with "shall not", only says what must be true of requirements.'
          : undefined,
      suggestion: 'When the button becomes pressed, the controller shall turn on the lamp.',
    });
  }
  diagnostics.check();
  const dfrs = assembled(rules, winners, scope, { assumptions, requirements: requirementsOf(requirements) });
  const books = scope.bookkeeping.length;
  const observers = claims.length > 0 ? lowerProperties(claims, scope) : [];
  diagnostics.check();
  checkStart(dfrs);
  const watched =
    claims.length > 0 ? assembled([...rules, ...scope.bookkeeping.slice(books)], winners, scope, dfrs) : dfrs;
  return { dfrs, inferences, properties: observers.map((observer) => ({ ...observer, watched })) };
}
