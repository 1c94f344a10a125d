// Which phrases are signals, which are constants, and which signals share a type.
import { refuse, type Diagnostics } from '../../diagnostics/diagnostic';
import type { Place } from '../../diagnostics/place';
import { framesOf, type Amount, type Frame, type FrameOf, type Phrase, type Role } from '../../language/frames';
import { soleOf } from '../../language/phrases';
import { isKnownUnit, secondsPer } from '../../language/units';
import { DisjointSets } from '../../collections/disjoint-sets';
import { phrasesOf, usesIn, writes, type Use } from './uses';
import { findValue } from './value-names';

/** All that the document says about one signal. */
export interface Entry {
  readonly id: number;
  readonly name: Phrase;
  readonly declaration?: FrameOf<'signal'>;
  /** The uses whose subject is this signal alone. */
  readonly own: Use[];
  /** Those, and the uses in which it is a term or the value. */
  readonly uses: Use[];
}

/** Names that are really a calculation or a set, and would be misread as one more signal. */
const NO_NAME =
  /^((?:sum|difference|product|ratio|minimum|maximum|average|mean|integral|rate|absolute value|one|none|rest) of|any|all|each|both|some)\b(?= )/;

/** `turn on the alarm 5 seconds` would be one more signal, and `be on 5 s` one more value. */
export function refuseTimePhrase({ text, place, quoted }: Phrase, diagnostics?: Diagnostics): void {
  const [, time, unit] = /\S ((?:\d[\d.]*) ?([\p{L}]+))$/u.exec(text) ?? [];
  if (quoted || !unit || unit === 'd' || !secondsPer(unit)) return;
  diagnostics?.add({
    code: 'syntax',
    message: `"${time}" reads as part of a name here.`,
    place,
    advice: 'Put "for", "after" or "within" before it. If it is part of the name, declare that or put it in quotes.',
  });
}

/** `the value of the speed` is the speed. */
export function nameKey({ key, quoted }: Phrase): string {
  return quoted ? key : key.replace(/^value of (an? )?(?=.)/, '');
}

export class Names {
  readonly uses: readonly Use[];
  /** Declared signals in order, then the others by first mention. */
  readonly entries: readonly Entry[];
  readonly constants = new Map<string, FrameOf<'constant'>>();
  private readonly byKey = new Map<string, Entry>();
  private readonly classes = new DisjointSets();
  private readonly numeric = new Set<number>();
  private readonly roles = new Map<Entry, Role>();
  /** The uses whose whole value is another signal. */
  private readonly copied = new Set<Use>();

  constructor(frames: readonly Frame[], diagnostics: Diagnostics) {
    for (const frame of frames)
      if (frame.kind === 'signal' || frame.kind === 'constant') diagnostics.attempt(() => this.declare(frame));
    this.uses = frames.flatMap(usesIn);
    for (const use of this.uses) this.addSubjects(use, diagnostics);
    this.unify();
    const mentioned = new Set(framesOf(frames, 'signal').flatMap((frame) => this.entryOf(frame.name) ?? []));
    for (const use of this.uses) {
      for (const entry of this.signalsOf(use)) {
        mentioned.add(entry);
        entry.uses.push(use);
      }
    }
    this.entries = [...mentioned];
  }

  entryOf(phrase: Phrase): Entry | undefined {
    return this.byKey.get(nameKey(phrase));
  }

  /** The signal that is the whole subject of a use. */
  subjectOf({ subject }: Pick<Use, 'subject'>): Entry | undefined {
    const phrase = soleOf(subject);
    return phrase && this.entryOf(phrase);
  }

  /** The number that a phrase or a constant stands for, unless a signal has that name. */
  amountOf(phrase: Phrase): Amount | undefined {
    return this.constants.get(nameKey(phrase))?.value.amount ?? (this.entryOf(phrase) ? undefined : phrase.amount);
  }

  roleOf(entry: Entry): Role {
    let role = entry.declaration?.role ?? this.roles.get(entry);
    if (!role) {
      const verbs = entry.own.filter(writes).map((use) => use.kind);
      const timer =
        /\btimer$/.test(entry.name.key) ||
        (verbs.length > 0 &&
          verbs.every((verb) => verb === 'reset') &&
          !entry.own.some(
            (use) =>
              use.kind !== 'order' &&
              use.value &&
              soleOf(use.value) &&
              this.wordsOf(entry).includes(soleOf(use.value)!.key) &&
              !soleOf(use.value)!.article,
          ));
      this.roles.set(entry, (role = timer ? 'timer' : verbs.length > 0 ? 'output' : 'input'));
    }
    return role;
  }

  /** Equal for signals that are compared with, or assigned to, each other. Timers stay alone. */
  classOf(entry: Entry): number {
    return this.classes.find(entry.id);
  }

  isNumeric(entry: Entry): boolean {
    const type = entry.declaration?.type;
    return type ? type.kind === 'range' : this.numeric.has(this.classOf(entry));
  }

  /** Whether a use computes, as opposed to naming a value of an enumeration or another such signal. */
  isArithmetic(use: Use): boolean {
    const subject = this.subjectOf(use);
    return !subject || this.isNumeric(subject);
  }

  /** The signal whose value a use copies or compares with, where it is the whole value. */
  sourceOf(subject: Entry, value: Phrase): Entry | undefined {
    const source = value.verb ? undefined : this.entryOf(value);
    if (!source || this.isNumeric(subject)) return source;
    const listed = this.wordsOf(subject);
    if (subject.declaration?.type)
      return findValue(listed, value) < 0 || (value.article && this.sharesWords(source, listed)) ? source : undefined;
    return value.article || listed.length === 0 || this.sharesWords(source, listed) ? source : undefined;
  }

  private sharesWords(entry: Entry, words: readonly string[]): boolean {
    return this.wordsOf(entry).some((word) => words.includes(word));
  }

  /** The values that a signal surely has: those declared, or else those used that name no signal. */
  private wordsOf({ declaration, own }: Entry): string[] {
    if (declaration?.type)
      return declaration.type.kind === 'values' ? declaration.type.values.map((value) => value.key) : [];
    const phrases = own.flatMap((use) => (use.value && soleOf(use.value)) ?? []);
    return phrases
      .filter((phrase) => !phrase.amount?.plain && !this.entryOf(phrase) && !this.constants.has(nameKey(phrase)))
      .map((phrase) => phrase.key);
  }

  signalsOf(use: Use): Entry[] {
    const named =
      this.isArithmetic(use) || this.copied.has(use) ? phrasesOf(use) : use.subject.terms.map((term) => term.phrase);
    return [...new Set(named.flatMap((phrase) => (phrase.verb ? [] : (this.entryOf(phrase) ?? []))))];
  }

  private declare(frame: FrameOf<'signal' | 'constant'>): void {
    const { name } = frame;
    const earlier: Place | undefined = this.entryOf(name)?.name.place ?? this.constants.get(nameKey(name))?.name.place;
    if (earlier)
      refuse({
        code: 'repeated',
        message: `The ${name.text} is declared twice.`,
        place: name.place,
        related: { message: 'It is first declared here.', place: earlier },
      });
    if (frame.kind === 'constant') this.constants.set(nameKey(name), frame);
    else this.add(name, frame);
  }

  private add(phrase: Phrase, declaration?: FrameOf<'signal'>): Entry {
    const key = nameKey(phrase);
    const name =
      key === phrase.key
        ? phrase
        : { ...phrase, key, text: phrase.text.replace(/^value[ _-]of[ _-]((the|an?) )?/i, '') };
    const entry = { id: this.byKey.size, name, declaration, own: [], uses: [] };
    this.byKey.set(key, entry);
    return entry;
  }

  /** A phrase that must be a signal unless it is a constant or a number. */
  private mention(phrase: Phrase, number: boolean, diagnostics?: Diagnostics): void {
    if (this.entryOf(phrase) || this.constants.has(nameKey(phrase)) || number) return;
    const word = phrase.quoted ? undefined : NO_NAME.exec(nameKey(phrase))?.[1];
    if (word) {
      const advice = word.endsWith(' of')
        ? 'Sums are written with "plus", "minus" and "times".'
        : 'To speak of several signals, list them: "The doors are the left door and the right door."';
      diagnostics?.add({
        code: 'not-supported',
        message: `"${word}" is not supported here.`,
        place: phrase.place,
        advice: `${advice} If "${phrase.text}" is one signal, declare it.`,
      });
    }
    refuseTimePhrase(phrase, diagnostics);
    this.add(phrase);
  }

  private addSubjects(use: Use, diagnostics: Diagnostics): void {
    for (const { phrase } of use.subject.terms) {
      const { amount } = phrase;
      this.mention(
        phrase,
        amount !== undefined && (amount.unit === undefined || isKnownUnit(amount.unit)),
        diagnostics,
      );
    }
    this.subjectOf(use)?.own.push(use);
    if (this.computes(use))
      for (const { phrase } of use.value?.terms ?? []) this.mention(phrase, phrase.amount !== undefined, diagnostics);
  }

  /** Whether a use makes sense only on numbers. */
  private computes(use: Use): boolean {
    const { kind, value } = use;
    const subject = this.subjectOf(use);
    if (subject?.declaration?.type?.kind === 'values') return false;
    return (
      kind === 'order' ||
      kind === 'increase' ||
      kind === 'decrease' ||
      !subject ||
      (value !== undefined && !soleOf(value))
    );
  }

  private link(entries: readonly Entry[]): void {
    const [first, ...rest] = entries.filter((entry) => this.roleOf(entry) !== 'timer');
    for (const entry of rest) this.classes.join(first.id, entry.id);
  }

  private unify(): void {
    const numbers = [...this.byKey.values()].filter(
      (entry) => entry.declaration?.type?.kind === 'range' || this.roleOf(entry) === 'timer',
    );
    for (const entry of numbers) this.numeric.add(entry.id);
    const unknown: [Entry, Phrase][] = [];
    for (const use of this.uses) {
      const subject = this.subjectOf(use);
      const value = use.value && soleOf(use.value);
      if (this.computes(use)) {
        const entries = phrasesOf(use).flatMap((phrase) => this.entryOf(phrase) ?? []);
        this.link(entries);
        for (const entry of entries) numbers.push(entry);
      } else if (subject && value) {
        const source = this.sourceOf(subject, value);
        if (source) {
          this.copied.add(use);
          this.link([subject, source]);
          if (this.roleOf(subject) === 'timer' || this.roleOf(source) === 'timer') numbers.push(subject, source);
        } else if (subject.declaration?.type?.kind === 'values') continue;
        else if (value.amount?.plain || this.constants.has(nameKey(value))) numbers.push(subject);
        else if (value.article) unknown.push([subject, value]);
      }
    }
    this.numeric.clear();
    for (const entry of numbers) this.numeric.add(this.classOf(entry));
    // `the speed is the limit`: beside a number, a name that nothing else explains is one more number.
    for (const [subject, value] of unknown.filter(([entry]) => this.isNumeric(entry))) {
      this.mention(value, false);
      this.link([subject, this.entryOf(value)!]);
      this.numeric.add(this.classOf(subject)).add(this.classOf(this.entryOf(value)!));
    }
  }
}
