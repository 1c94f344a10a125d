// The items of a condition as whole clauses: what an item leaves to its neighbours is filled in.
import { refuse } from '../diagnostics/diagnostic';
import { spanning, type Place } from '../diagnostics/place';
import { mentions, wordsOf, type ConditionFrame, type Operand, type Phrase } from './frames';
import { group, type Part } from './grouping';
import type { Groups } from './groups';
import { implied, inheritUnit, keyOf, namedBy, operandFor, operandOf, phraseOf, soleOf, withArticle, type Substitution } from './phrases';
import type { Item, RelationSyntax, Tense } from './syntax';

/** What the rest of the document tells about a sentence. */
export interface Context {
  readonly groups: Groups;
  /** The keys of the declared signals and constants. */
  readonly declared: ReadonlySet<string>;
  readonly substitute?: Substitution;
}

/** What is said of a subject, such as `not above 5`. */
interface Test {
  readonly item: Item;
  readonly relation: RelationSyntax;
  readonly negated: boolean;
  readonly value: Operand;
  readonly upper?: Operand;
}

const RELATION_WORDS: Readonly<Record<RelationSyntax, string>> = {
  '=': '', '!=': 'not ', '<': 'below ', '<=': 'at most ', '>': 'above ', '>=': 'at least ', between: 'between ',
}; // prettier-ignore

function isBare(item: Item): boolean {
  return !(item.bracket ?? item.subject ?? item.tense ?? item.relation ?? item.negated);
}

function lacksVerb(item: Item | undefined): boolean {
  return item !== undefined && !(item.bracket ?? item.subject ?? item.tense);
}

function placeOf(item: Item): Place {
  const sums = [item.subject, item.from, item.value, item.upper].flatMap((sum) => sum ?? []);
  const tokens = [...sums.flatMap((term) => term.phrase), ...(item.duration ?? []), ...(item.edges ?? []), item.deed ?? [], item.occurs ?? []].flat();
  tokens.sort((a, b) => a.start - b.start);
  return spanning(tokens[0], tokens.at(-1)!);
}

function testOf(item: Item, { substitute }: Context): Test {
  const { deed, relation = '=', negated = false } = item;
  const value = deed ? operandFor(namedBy(deed.text.replace(/(?<=ss)es$|s$/, ''), deed)) : operandOf(item.value!, substitute);
  const upper = item.upper && operandOf(item.upper, substitute);
  return { item, relation, negated, value: upper ? inheritUnit(value, upper) : value, upper };
}

function wordsOfTest({ relation, negated, value, upper }: Test): string {
  return `${negated ? 'not ' : ''}${RELATION_WORDS[relation]}${value.text}${upper ? ` and ${upper.text}` : ''}`;
}

function compared(subject: Operand, { relation, negated, value, upper }: Test, place: Place): ConditionFrame {
  if (relation === '!=') return { kind: 'comparison', subject, relation: '=', negated: !negated, value, place };
  if (relation !== 'between') return { kind: 'comparison', subject, relation, negated, value, place };
  const operands: ConditionFrame[] = [
    { kind: 'comparison', subject, relation: '>=', negated, value, place },
    { kind: 'comparison', subject, relation: '<=', negated, value: upper!, place },
  ];
  return { kind: negated ? 'or' : 'and', operands, place };
}

/** `X is V`, for the `from V` of an action. */
export function equality(subject: Operand, value: Operand): ConditionFrame {
  return { kind: 'comparison', subject, relation: '=', negated: false, value, place: value.place, clause: `${subject.text} is ${value.text}` };
}

function occurrence(operand: ConditionFrame, place: Place): ConditionFrame {
  if (mentions(operand, ['was', 'becomes', 'changes'])) {
    refuse({ code: 'syntax', message: '"occurs" makes an event of a state, but this condition has an event or a "was" already.', place });
  }
  return { kind: 'becomes', operand, place, clause: `(${wordsOf(operand)}) occurs` };
}

/** The tests that one verb governs, as one clause: `is low`, `becomes above 5 and below 20`, `has been low or off for 2 s`. */
function clauseOf(subject: Operand, tense: Tense, tests: readonly Test[], context: Context): ConditionFrame {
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
      refuse({ code: 'syntax', message: `Only a state can last, but "${tense}" does not name one.`, place, suggestion: `${subject.text} has been ${said} for ${phraseOf(item.duration).text}` });
    }
    const duration = phraseOf(item.duration, context.substitute);
    const clause = `${subject.text} has been ${said} for ${item.longer ? 'more than ' : ''}${withArticle(duration)}`;
    return { kind: 'lasted', operand: state, duration, longer: item.longer ?? false, place, clause };
  }
  if (tense === 'has been') {
    refuse({ code: 'syntax', message: '"has been" must say for how long.', place, readings: ['is', 'becomes'].map((verb) => `${subject.text} ${verb} ${said}`), advice: 'Write one of these, or add a duration such as "for 2 seconds".' });
  }
  const node: ConditionFrame = tense === 'is' ? state : { kind: tense === 'was' ? 'was' : 'becomes', operand: state, place, clause: `${subject.text} ${tense} ${said}` };
  if (!item.from) return item.occurs ? occurrence(node, place) : node;
  const from = equality(subject, operandOf(item.from, context.substitute));
  return { kind: 'and', operands: [{ kind: 'was', operand: from, place, clause: from.clause!.replace(`${subject.text} is`, () => `${subject.text} was`) }, node], place };
}

/** Says one thing of `all doors`, `any door` or `no obstacle`. */
function quantified(subject: Operand, say: (subject: Operand) => ConditionFrame, { groups, declared }: Context): ConditionFrame {
  const phrase = soleOf(subject);
  if (!phrase || phrase.quoted || declared.has(phrase.key)) return say(subject);
  const { place } = phrase;
  const spread = groups.spread(phrase) ?? (/^no /.test(phrase.key) && !phrase.article ? { quantifier: 'no', phrases: [withoutFirstWord(phrase)] } : undefined);
  if (!spread) return say(subject);
  const operands = spread.phrases.map((member) => say(operandFor(member)));
  if (spread.quantifier !== 'any' && operands.some((operand) => mentions(operand, ['becomes', 'changes']))) {
    refuse({ code: 'ambiguous', message: `An event of "${phrase.text}" could mean that they change together, or that the last of them does.`, place, advice: 'Write "(… are …) occurs" for the moment at which the whole condition comes true.' });
  }
  if (spread.quantifier === 'no') return { kind: 'not', operand: operands.length > 1 ? { kind: 'or', operands, place } : operands[0], place };
  return { kind: spread.quantifier === 'any' ? 'or' : 'and', operands, place };
}

function withoutFirstWord(phrase: Phrase): Phrase {
  const text = phrase.text.replace(/^\S+[ _-]/, '');
  return { ...phrase, text, key: keyOf(text), article: true };
}

class ClauseReader {
  private index = 0;
  private subjects: readonly Item[] = [];
  private tense: Tense = 'is';
  private previous?: Test;

  constructor(
    private readonly items: readonly Item[],
    private readonly context: Context,
  ) {}

  read(): Part[] {
    const parts: Part[] = [];
    while (this.index < this.items.length) parts.push(this.next());
    return parts;
  }

  private next(): Part {
    const first = this.items[this.index];
    const { joint, pairing } = first;
    if (first.bracket) return { joint, pairing, node: this.bracket(first) };
    if (isBare(first) && first.occurs) return { joint, pairing, node: this.happening(first) };
    const shared = this.sharedSubjects();
    const head = this.items[this.index];
    if (head.subject) [this.subjects, this.previous] = [[...shared, head], undefined];
    else if (this.subjects.length === 0) this.refuseFragment(head);
    this.tense = head.tense ?? this.tense;
    const from = this.index;
    const say = this.predicate(head);
    const subjects = this.subjects.map((item): Part => {
      const subject = operandOf(item.subject ?? item.value!, this.context.substitute);
      return { node: quantified(subject, say, this.context), joint: item.joint, pairing: item.pairing };
    });
    const node = subjects.length > 1 ? group(subjects) : subjects[0].node;
    return { node, joint, pairing: shared.length > 0 || this.index > from + 1 ? undefined : pairing, value: isBare(first) && shared.length === 0 };
  }

  private bracket(item: Item): ConditionFrame {
    this.index++;
    this.subjects = [];
    const place = placeOf(item);
    const inner = conditionOf(item.bracket!, this.context);
    const operand: ConditionFrame = item.negated ? { kind: 'not', operand: inner, place } : inner;
    if (item.occurs) return occurrence(operand, place);
    if (!item.duration) return operand;
    if (mentions(operand, ['was', 'becomes', 'changes', 'lasted'])) refuse({ code: 'syntax', message: 'Only a plain state can last for a time.', place });
    const duration = phraseOf(item.duration, this.context.substitute);
    const longer = item.longer ?? false;
    return { kind: 'lasted', operand, duration, longer, place, clause: `(${wordsOf(operand)}) for ${longer ? 'more than ' : ''}${withArticle(duration)}` };
  }

  /** `a fault occurs`. */
  private happening(item: Item): ConditionFrame {
    this.index++;
    this.subjects = [];
    const place = placeOf(item);
    const subject = operandOf(item.value!, this.context.substitute);
    return { kind: 'becomes', operand: equality(subject, operandFor(implied('true', place))), place, clause: `${subject.text} occurs` };
  }

  /** Takes the names in front of `… or the right door is open`. */
  private sharedSubjects(): Item[] {
    const first = this.items[this.index];
    const article = (item?: Item): boolean => item?.value?.[0].phrase.slice(0, 2).some((token) => token.text === 'the') ?? false;
    const sure = this.subjects.length === 0 || first.joint?.word === 'and';
    if (!isBare(first) || !(sure || (article(first) && !article(this.previous?.item)))) return [];
    let end = this.index;
    while (end < this.items.length && isBare(this.items[end])) end++;
    const { subject, joint } = this.items.at(end) ?? {};
    if (!subject || !joint?.word || (joint.comma && end === this.index + 1)) return [];
    if (!sure && !first.pairing) {
      const name = operandOf(first.value!).text;
      refuse({ code: 'ambiguous', message: `"${name}" could be one more value of the condition before, or one more subject of the next.`, place: placeOf(first), advice: 'Give each condition its own subject and verb.' });
    }
    return this.items.slice(this.index, (this.index = end));
  }

  /** Takes the items that the verb governs as one clause, and returns what says them of a subject. */
  private predicate(head: Item): (subject: Operand) => ConditionFrame {
    const { tense, items, context } = this;
    if (tense === 'changes') {
      this.index++;
      if (head.tense !== 'changes' || head.duration) this.refuseFragment(head);
      return (subject) => {
        const place = spanning(subject.place, placeOf(head));
        const phrase = soleOf(subject) ?? refuse({ code: 'syntax', message: 'Only a signal can change, not a sum.', place });
        return { kind: 'changes', subject: phrase, place, clause: `${subject.text} changes` };
      };
    }
    let end = this.index + 1;
    while (lacksVerb(items[end]) && !items[end - 1].duration && !(isBare(items[end]) && (items[end].joint?.word === 'and' || items[end].occurs))) end++;
    const run = items.slice(this.index, end).map((item) => testOf(item, context));
    for (let index = run.length - 2; index >= 0; index--) {
      run[index] = { ...run[index], value: inheritUnit(run[index].value, run[index + 1].value) };
    }
    // Two events of one signal never come together, so `becomes A and B` is one event.
    const together = run.at(-1)!.item.duration ?? (tense === 'becomes' && run.slice(1).every(({ item }) => item.joint?.word === 'and'));
    const tests = together ? run : run.slice(0, 1);
    for (const test of tests) this.checkEllipsis(test);
    this.checkScopeOfDuration(tests);
    this.index += tests.length;
    return (subject) => clauseOf(subject, tense, tests, context);
  }

  private checkEllipsis(test: Test): void {
    const { previous } = this;
    this.previous = test;
    if (!isBare(test.item) || !previous) return;
    const place = placeOf(test.item);
    const subject = operandOf(this.subjects.at(-1)!.subject!, this.context.substitute).text;
    const [before, own] = [wordsOfTest(previous), wordsOfTest(test)];
    if (test.item.joint?.word === 'and') {
      refuse({ code: 'syntax', message: `"${own}" has no subject or verb of its own, and ${subject} cannot be both ${before} and ${own}.`, place, advice: `Write a whole condition, such as "… is ${own}" or "${own} is true".` });
    }
    if (previous.relation === '=' && !previous.negated) return;
    const carried = wordsOfTest({ ...test, relation: previous.upper ? '=' : previous.relation, negated: previous.negated });
    const said = `${subject} ${this.tense} ${before}`;
    refuse({ code: 'ambiguous', message: `"${before} or ${own}" can be read in two ways.`, place, readings: [`${said} ${previous.negated ? 'and' : 'or'} ${carried}`, `${said} or ${subject} ${this.tense} ${own}`] });
  }

  /** `A is on and B is on for 2 s`: the time may be meant for both. */
  private checkScopeOfDuration(tests: readonly Test[]): void {
    const { joint, subject } = tests[0].item;
    const before = this.items[this.index - 1] as Item | undefined;
    if (this.tense !== 'is' || !tests.at(-1)!.item.duration || !subject || !joint || joint.comma || before?.duration || (before?.tense ?? 'is') !== 'is') return;
    refuse({ code: 'ambiguous', message: 'This duration could belong to the last condition alone, or also to the one before.', place: placeOf(tests.at(-1)!.item), advice: 'Write "has been … for …" for one condition, or "(… and …) for …" for both.' });
  }

  private refuseFragment(item: Item): never {
    const place = placeOf(item);
    const name = isBare(item) ? operandOf(item.value!).text : undefined;
    refuse({ code: 'syntax', message: name ? `"${name}" is not a condition: it has no verb such as "is" or "becomes".` : 'This condition does not say which signal it is about.', place, suggestion: name && (/^in /i.test(name) ? `the mode is ${name.replace(/^in (the )?| mode$/gi, '')}` : `${name} is true`) });
  }
}

/** The one reading of a condition. Throws if it has two, or none. */
export function conditionOf(items: readonly Item[], context: Context): ConditionFrame {
  return group(new ClauseReader(items, context).read());
}
