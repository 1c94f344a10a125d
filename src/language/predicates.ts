// One clause: a subject, a verb, and what it says of the subject.
import { refuse } from '../diagnostics/diagnostic';
import { spanning, type Place } from '../diagnostics/place';
import { operandIn } from './aggregates';
import { mentions, wordsOf, type ConditionFrame, type Operand, type Phrase } from './frames';
import { group, type Part } from './grouping';
import type { Groups } from './groups';
import { inheritUnit, keyOf, namedBy, operandFor, phraseOf, soleOf, withArticle, type Substitution } from './phrases';
import type { Item, RelationSyntax, Tense } from './syntax';
import { MOMENTARY, stemOf } from './vocabulary';

/** What the rest of the document tells about a sentence. */
export interface Context {
  readonly groups: Groups;
  /** The keys of the declared signals and constants. */
  readonly declared: ReadonlySet<string>;
  /** The name of the one signal that is declared with a value, or assigned it. */
  readonly ownerOf: (value: string) => string | undefined;
  /** The key of who shall act, in the sentence that is being read. */
  readonly agent?: string;
  readonly substitute?: Substitution;
  /** Reads a condition that stands inside another, or in a time phrase. */
  readonly conditionOf: (items: readonly Item[], context: Context) => ConditionFrame;
}

/** What is said of a subject, such as `not above 5`. */
export interface Test {
  readonly item: Item;
  readonly relation: RelationSyntax;
  readonly negated: boolean;
  readonly value: Operand;
  readonly upper?: Operand;
}

const RELATION_WORDS: Readonly<Record<RelationSyntax, string>> = {
  '=': '', '!=': 'not ', '<': 'below ', '<=': 'at most ', '>': 'above ', '>=': 'at least ', between: 'between ',
}; // prettier-ignore

export function isBare(item: Item): boolean {
  return !(item.bracket ?? item.subject ?? item.tense ?? item.relation ?? item.negated ?? item.elapsed);
}

export function placeOf(item: Item): Place {
  const tokens = [...(item.duration ?? []), ...(item.edges ?? [])];
  for (const sum of [item.subject, item.from, item.value, item.upper])
    sum?.forEach(({ phrase }) => tokens.push(...phrase));
  for (const token of [item.deed, item.occurs]) if (token) tokens.push(token);
  return spanning(
    tokens.reduce((first, token) => (token.start < first.start ? token : first)),
    tokens.reduce((last, token) => (token.start < last.start ? last : token)),
  );
}

export function testOf(item: Item, context: Context): Test {
  const { deed, relation = '=', negated = false } = item;
  const value = deed ? operandFor(namedBy(stemOf(deed.text), deed)) : operandIn(item.value!, context);
  const upper = item.upper && operandIn(item.upper, context);
  return { item, relation, negated, value: upper ? inheritUnit(value, upper) : value, upper };
}

export function wordsOfTest({ relation, negated, value, upper }: Test): string {
  return `${negated ? 'not ' : ''}${RELATION_WORDS[relation]}${value.text}${upper ? ` and ${upper.text}` : ''}`;
}

function compared(subject: Operand, { item, relation, negated, value, upper }: Test, place: Place): ConditionFrame {
  if (item.reaches) return { kind: 'comparison', subject, relation: '=', negated, value, reaches: item.reaches, place };
  if (relation === '!=') return { kind: 'comparison', subject, relation: '=', negated: !negated, value, place };
  if (relation !== 'between') return { kind: 'comparison', subject, relation, negated, value, place };
  const [low, high] = [value, upper!].map((end) => soleOf(end)?.amount);
  if (low && high && low.unit === high.unit && low.value.gt(high.value)) {
    refuse({
      code: 'syntax',
      message: 'Nothing lies between these: the lower end must come first.',
      place: spanning(value.place, upper!.place),
      suggestion: `between ${upper!.text} and ${value.text}`,
    });
  }
  const operands: ConditionFrame[] = [
    { kind: 'comparison', subject, relation: '>=', negated, value, place },
    { kind: 'comparison', subject, relation: '<=', negated, value: upper!, place },
  ];
  return { kind: negated ? 'or' : 'and', operands, place };
}

/** `X is V`, for the `from V` of an action. */
export function equality(subject: Operand, value: Operand): ConditionFrame {
  return {
    kind: 'comparison',
    subject,
    relation: '=',
    negated: false,
    value,
    place: value.place,
    clause: `${subject.text} is ${value.text}`,
  };
}

export function occurrence(operand: ConditionFrame, place: Place): ConditionFrame {
  if (mentions(operand, ['was', 'becomes', 'changes'])) {
    refuse({
      code: 'syntax',
      message: '"occurs" makes an event of a state, but this condition has an event or a "was" already.',
      place,
    });
  }
  return { kind: 'becomes', operand, place, clause: `(${wordsOf(operand)}) occurs` };
}

/** The tests that one verb governs, as one clause: `is low`, `becomes above 5 and below 20`, `has been low or off for 2 s`. */
export function clauseOf(subject: Operand, tense: Tense, tests: readonly Test[], context: Context): ConditionFrame {
  const { item } = tests.at(-1)!;
  const place = spanning(placeOf(tests[0].item), placeOf(item));
  const parts = tests.map((test): Part => {
    const node = { ...compared(subject, test, place), clause: `${subject.text} is ${wordsOfTest(test)}` };
    return { node, joint: test.item.joint, pairing: test.item.pairing, value: isBare(test.item) };
  });
  const state = tests.length > 1 ? group(parts) : parts[0].node;
  const said = tests.length > 1 ? wordsOf(state).replaceAll(`${subject.text} is `, '') : wordsOfTest(tests[0]);
  if (item.duration) {
    if (tense !== 'is' && tense !== 'has been') {
      refuse({
        code: 'syntax',
        message: `Only a state can last, but "${tense}" does not name one.`,
        place,
        suggestion: `${subject.text} has been ${said} for ${phraseOf(item.duration).text}`,
      });
    }
    const duration = phraseOf(item.duration, context.substitute);
    if (tests[0].item.denied && !(tests.length === 1 && MOMENTARY.test(tests[0].value.text))) {
      const [lasting, plain] = [said, said.replace(/^not /, '')].map(
        (own) => `${subject.text} has been ${own} for ${duration.text}`,
      );
      const message = 'This could mean never in all that time, or not all of that time.';
      refuse({
        code: 'ambiguous',
        message,
        place: spanning(subject.place, place),
        readings: [lasting, `not (${plain})`],
      });
    }
    const clause = `${subject.text} has been ${said} for ${item.longer ? 'more than ' : ''}${withArticle(duration)}`;
    return { kind: 'lasted', operand: state, duration, longer: item.longer ?? false, place, clause };
  }
  if (tense === 'has been') {
    refuse({
      code: 'syntax',
      message: '"has been" must say for how long.',
      place,
      readings: ['is', 'becomes'].map((verb) => `${subject.text} ${verb} ${said}`),
      advice: 'Write one of these, or add a duration such as "for 2 seconds".',
    });
  }
  const node: ConditionFrame =
    tense === 'is'
      ? state
      : {
          kind: tense === 'was' ? 'was' : 'becomes',
          operand: state,
          place,
          clause: `${subject.text} ${item.reaches ? 'reaches' : tense} ${said}`,
        };
  if (!item.from) return item.occurs ? occurrence(node, place) : node;
  const from = equality(subject, operandIn(item.from, context));
  return {
    kind: 'and',
    operands: [
      {
        kind: 'was',
        operand: from,
        place,
        clause: from.clause!.replace(`${subject.text} is`, () => `${subject.text} was`),
      },
      node,
    ],
    place,
  };
}

/** The members that `the doors` or `all doors` stands for; any other phrase itself. */
export function allOf(phrase: Phrase, { groups, declared }: Context): Phrase[] {
  const spread = declared.has(phrase.key) ? undefined : groups.spread(phrase);
  return spread && /^(all|each|both)$/.test(spread.quantifier) ? spread.phrases : [phrase];
}

/** Says one thing of `all doors`, `any door` or `no obstacle`. */
export function quantified(
  subject: Operand,
  say: (subject: Operand) => ConditionFrame,
  { groups, declared }: Context,
): ConditionFrame {
  const phrase = soleOf(subject);
  if (!phrase || phrase.quoted || declared.has(phrase.key)) return say(subject);
  const { place } = phrase;
  const spread =
    groups.spread(phrase) ??
    (/^no /.test(phrase.key) && !phrase.article
      ? { quantifier: 'no', phrases: [withoutFirstWord(phrase)] }
      : undefined);
  if (!spread && groups.find(phrase.key)) {
    refuse({
      code: 'ambiguous',
      message: `It is not clear which ${phrase.text} is meant.`,
      place,
      advice: `Write "any ${phrase.text}", name one, or begin with "For each ${phrase.text}".`,
    });
  }
  if (!spread) return say(subject);
  const operands = spread.phrases.map((member) => say(operandFor(member)));
  if (spread.quantifier !== 'any' && operands.some((operand) => mentions(operand, ['becomes', 'changes']))) {
    refuse({
      code: 'ambiguous',
      message: `An event of "${phrase.text}" could mean that they change together, or that the last of them does.`,
      place,
      advice: 'Write "(… are …) occurs" for the moment at which the whole condition comes true.',
    });
  }
  // `no key is pressed for 5 s`: it is the absence that lasts.
  const absences = operands.flatMap((own): ConditionFrame[] =>
    own.kind === 'lasted'
      ? [
          {
            ...own,
            operand: { kind: 'not', operand: own.operand, place },
            clause: own.clause!.replace(' has been ', ' has been not '),
          },
        ]
      : [],
  );
  if (spread.quantifier === 'no' && absences.length === operands.length)
    return absences.length > 1 ? { kind: 'and', operands: absences, place } : absences[0];
  if (spread.quantifier === 'no')
    return { kind: 'not', operand: operands.length > 1 ? { kind: 'or', operands, place } : operands[0], place };
  return { kind: spread.quantifier === 'any' ? 'or' : 'and', operands, place };
}

function withoutFirstWord(phrase: Phrase): Phrase {
  const text = phrase.text.replace(/^\S+[ _-]/, '');
  return { ...phrase, text, key: keyOf(text), article: true };
}
