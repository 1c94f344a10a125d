// A whole review: the faults, which need only the model, then all that a suite helps to settle.
import type { Specification } from '../dfrs/compile';
import { structureOf } from '../dfrs/conditions';
import { Structure } from '../search/structure';
import type { ScenarioSuite } from '../testgen/scenarios/suite';
import type { Suite } from '../testgen/suite';
import type { Answers, Scene } from './check';
import { idleConditions, partialOverrides } from './conditions';
import { Evidence, type Inquiry } from './evidence';
import { findFaults } from './faults/faults';
import { reviewOf, undecided, type FindingCode, type PropertyVerdict, type Remark, type Review } from './finding';
import { checkFiring } from './firing';
import { ignoredEvents, thresholdGaps } from './gaps';
import { decideProperties } from './properties/properties';
import { stimuliOf, Teller } from './runs';
import { assumedStarts, signalValues, unusedInputs } from './signals';
import { reviewUseCases } from './use-cases';

/** The part of a review that needs no suite. It is plain data, so another thread can make it. */
export interface ModelReview {
  readonly faults: readonly Remark[];
  readonly properties: readonly PropertyVerdict[];
}

const FAULTS: readonly FindingCode[] = ['conflict', 'loop', 'chatter', 'range', 'assumption'];
const BEHAVIOUR: readonly FindingCode[] = ['dead', 'unused-input', 'ignored-event'];
/** These pass over what only follows from a graver finding, and so prove nothing in a review that has one. */
const LESSER: readonly FindingCode[] = [
  'dead-case',
  'partial-override',
  'unreached-value',
  'no-way-out',
  'latched',
  'redundant-requirement',
  'redundant-condition',
  'threshold-gap',
];
const GRAVER: readonly FindingCode[] = [...FAULTS, 'dead', 'latched'];
/** How many witnesses are shortened, at a budget of 1. Each takes time in the square of its length. */
const MOST_SHORTENED = 20;

export function reviewModel(specification: Specification, budget = 1): ModelReview {
  const { dfrs } = specification;
  const teller = new Teller(dfrs);
  const properties = decideProperties(specification, budget).map(({ stimuli, ...result }) => ({
    ...result,
    witness: stimuli && teller.vectorOf(stimuli, result.signals),
  }));
  return { faults: findFaults(dfrs, budget), properties };
}

function remarksOn(properties: readonly PropertyVerdict[]): Remark[] {
  return properties.flatMap(({ id, verdict, message, witness, loopFrom }): Remark | [] => {
    const about = { requirements: [id], message };
    if (verdict === 'refuted') return { ...about, code: 'property', witness, repeatsFrom: loopFrom };
    if (verdict === 'vacuous')
      return { ...about, code: 'vacuous', advice: 'Check that its trigger says what is meant.' };
    return verdict === 'undecided' ? { ...undecided('property', [id], ''), message } : [];
  });
}

function behaviourOf(suite: Suite, structure: Structure, faults: readonly Remark[], budget: number): Remark[] {
  const { specification } = suite;
  const { dfrs } = specification;
  const firing = checkFiring(suite, structure, faults, budget);
  const idsIn = (remarks: readonly Remark[], ...codes: readonly FindingCode[]): string[] =>
    remarks.flatMap(({ code, requirements }) => (codes.includes(code) ? requirements : []));
  const [inquiries, leads] = [new Map<string, Inquiry>(), new Map<string, Inquiry>()];
  const once = (known: Map<string, Inquiry>, inquiry: Inquiry): Inquiry => {
    const key = `${known === leads ? inquiry.topic : ''} ${structureOf(inquiry.condition)}`;
    return known.getOrInsert(key, inquiry);
  };
  const scene: Scene = {
    specification,
    structure,
    excused: new Set([...idsIn(faults, ...FAULTS), ...idsIn(firing, 'dead')]),
    ask: (condition, topic, near) =>
      once(inquiries, { condition, topic, near: near && once(leads, { condition: near, topic }) }),
  };
  const warnings = [signalValues, idleConditions, partialOverrides].map((check) => check(scene));
  const notes = [ignoredEvents, thresholdGaps].map((check) => check(scene));
  const runs = suite.tests.map((test) => stimuliOf(test, dfrs));
  const evidence = new Evidence(structure, [...inquiries.values()], runs, budget);
  const teller = new Teller(dfrs);
  let shortenings = MOST_SHORTENED * budget;
  const answers = (wanted: 'pruned' | 'shortest'): Answers => ({
    on: (inquiry) => evidence.on(inquiry),
    witness: (inquiry, signals) =>
      teller.vectorOf(evidence.runTo(inquiry, shortenings-- > 0 ? wanted : 'found'), signals),
  });
  const answered = [
    ...warnings.flatMap((check) => check(answers('shortest'))),
    ...notes.flatMap((check) => check(answers('pruned'))),
  ];
  return [...firing, ...answered, ...unusedInputs(structure, new Set(idsIn(firing, 'dead')))];
}

/** With the faults that the suite's own search came upon, which may settle what was left undecided. */
function withMet(faults: readonly Remark[], { findings }: Suite): Remark[] {
  const within = (some: readonly string[], all: readonly string[]): boolean => some.every((id) => all.includes(id));
  const met = findings
    .map(({ kind, ...finding }): Remark => ({ ...finding, code: kind }))
    .filter(
      (own) => !faults.some(({ code, requirements }) => code === own.code && within(requirements, own.requirements)),
    );
  const isSettled = ({ about, requirements }: Remark): boolean =>
    met.some((own) => own.code === about && within(own.requirements, requirements));
  return [...faults.filter((remark) => !isSettled(remark)), ...met];
}

/** The review of a suite's document, but for its wording. The suite may be of any strategy and coverage. */
export function reviewSuite(suite: Suite | ScenarioSuite, model?: ModelReview): Review {
  if ('deadEnds' in suite) return reviewUseCases(suite);
  const { specification, options } = suite;
  const { dfrs } = specification;
  const budget = 'budget' in options ? options.budget : 1;
  const { faults: own, properties } = model ?? reviewModel(specification, budget);
  const faults = withMet(own, suite);
  const structure = new Structure(dfrs);
  // With a fault in tick 0 there is no run, and nothing else could be said of one.
  const starts = !faults.some(({ code, witness }) => code !== 'assumption' && witness?.rows.at(-1)!.tick === 0);
  const behaviour = starts ? [...remarksOn(properties), ...behaviourOf(suite, structure, faults, budget)] : [];
  const stated = [...dfrs.requirements, ...dfrs.assumptions, ...specification.properties];
  const onProperties: FindingCode[] = properties.length > 0 ? ['property', 'vacuous'] : [];
  const lesser = [...faults, ...behaviour].some(({ code }) => GRAVER.includes(code)) ? [] : LESSER;
  const review = reviewOf(
    [...faults, ...behaviour, ...assumedStarts({ specification, structure })],
    [...(starts ? [...FAULTS, ...onProperties, ...BEHAVIOUR, ...lesser] : []), 'assumed'],
    new Map(stated.map(({ id, place }) => [id, place])),
  );
  return { ...review, properties: starts ? properties : [] };
}
