// The signals of a document, each with a kind, a type and a start value.
import { refuse, type Diagnostics } from '../../diagnostics/diagnostic';
import { listed } from '../../diagnostics/english';
import type { Operand, Phrase } from '../../language/frames';
import { soleOf } from '../../language/phrases';
import { closest } from '../../language/spelling';
import { unspecified, type Scale, type Signal } from '../model';
import { countOf, describeValue, formatValue, stepOf } from '../values';
import { declaredValues, inferredValues, likelyStart, valueMentions } from './enumerations';
import { declarationOf, startSentence, type Inference } from './inference';
import type { Entry, Names } from './names';
import { nearMisses } from './near-misses';
import { commonUnit, declaredRange, inferredRange, numberType, type Range } from './ranges';
import { findValue, resolveValue } from './value-names';

type Typed = Pick<Signal, 'type' | 'min' | 'max'>;

export interface Typing {
  readonly names: Names;
  readonly tick: Scale;
  readonly diagnostics: Diagnostics;
  readonly inferences: Inference[];
  /** False for a phrase that a sentence with errors may have declared or used. */
  readonly doubt: (phrase: Phrase) => boolean;
}

function enumeration(values: readonly string[]): Typed {
  return { type: { kind: 'enumeration', values }, min: 0, max: values.length - 1 };
}

/** The types of the signals in one class. One whose declaration has an error gets none. */
function typesOf(members: readonly Entry[], { names, tick, diagnostics, doubt }: Typing): Map<Entry, Typed> {
  const types = new Map<Entry, Typed>();
  const ranges = new Map<Entry, Range>();
  for (const entry of members) {
    const type = entry.declaration?.type;
    if (names.roleOf(entry) === 'timer') {
      if (type)
        diagnostics.add({
          code: 'declaration',
          message: 'A timer has no values or range: it counts up from 0.',
          place: entry.declaration.place,
          suggestion: `The ${entry.name.text} is a timer.`,
        });
      return types.set(entry, { type: { kind: 'number', ...tick }, min: 0, max: Infinity });
    }
    if (type?.kind === 'values') types.set(entry, enumeration(declaredValues(type.values, diagnostics)));
    else if (type) diagnostics.attempt(() => ranges.set(entry, declaredRange(type)));
  }
  const open = members.filter((entry) => !entry.declaration?.type);
  if (members.some((entry) => names.isNumeric(entry))) {
    const inferred = inferredRange(members, [...ranges.values()], names);
    for (const entry of open) ranges.set(entry, inferred);
    for (const [entry, range] of ranges)
      diagnostics.attempt(() =>
        types.set(entry, numberType({ ...range, unit: range.unit ?? inferred.unit }, entry.name)),
      );
  } else if (open.length > 0) {
    const inferred = enumeration(inferredValues(members, names, diagnostics, doubt));
    for (const entry of open) types.set(entry, inferred);
  }
  return types;
}

/** The code of the value that a phrase names. */
export function valueIn(signal: Pick<Signal, 'name'>, values: readonly string[], phrase: Phrase): number {
  const index = resolveValue(values, phrase);
  if (index >= 0) return index;
  const said = phrase.verb ? `"${phrase.verb}" names no value` : `"${phrase.text}" is not a value`;
  refuse({
    code: 'unknown-value',
    message: `${said} of the ${signal.name}.`,
    place: phrase.place,
    expected: values.slice(0, 20).map((value) => `"${value}"`),
    suggestion: closest(phrase.key, values),
  });
}

export function describeRange(signal: Signal): string {
  const step = signal.type.kind === 'number' ? stepOf(signal.type).toString(40) : '1';
  return `from ${formatValue(signal, signal.min)} to ${describeValue(signal, signal.max)} in steps of ${step}`;
}

function statedStart(signal: Signal, value: Operand, names: Names): number {
  const { type, name, min, max, role } = signal;
  const { place } = value;
  const phrase = soleOf(value) ?? refuse({ code: 'declaration', message: 'A start value must be one value.', place });
  if (type.kind === 'enumeration') return valueIn(signal, type.values, phrase);
  const amount =
    names.amountOf(phrase) ??
    refuse({ code: 'type', message: `The ${name} is a number, so it cannot start as "${phrase.text}".`, place });
  if (role === 'timer')
    return amount.value.equals(0) ? 0 : refuse({ code: 'declaration', message: 'A timer always starts at 0.', place });
  commonUnit([
    { unit: type.unit, text: name, place },
    { ...phrase, unit: amount.unit },
  ]);
  const count = countOf(type, amount.value);
  if (count.d !== 1n || count.lt(min) || count.gt(max)) {
    refuse({
      code: 'declaration',
      message: `The ${name} cannot start at ${phrase.text}: it goes ${describeRange(signal)}.`,
      place,
    });
  }
  return count.valueOf();
}

function isRead(entry: Entry, names: Names): boolean {
  const onlyWrites = ['set', 'release', 'start', 'reset'];
  return entry.uses.some(
    (use) =>
      !onlyWrites.includes(use.kind) ||
      names.subjectOf(use) !== entry ||
      use.value?.terms.some(({ phrase }) => phrase.key === entry.name.key),
  );
}

/** For a signal whose start value is not stated. */
export function usualStart(entry: Entry, { type, min, max }: Typed, names: Names): number {
  return type.kind === 'enumeration' ? likelyStart(entry, type.values, names) : Math.min(max, Math.max(min, 0));
}

function signalOf(entry: Entry, typed: Typed, { names, diagnostics, inferences }: Typing): Signal {
  const { name, declaration } = entry;
  const role = names.roleOf(entry);
  const likely = usualStart(entry, typed, names);
  const draft: Signal = { name: name.text, column: name.key.replaceAll(' ', '_'), role, ...typed, start: likely };
  const stated = entry.own.filter((use) => use.kind === 'start');
  const starts = stated.map((use) => diagnostics.attempt(() => statedStart(draft, use.value!, names)));
  const other = starts.findIndex((start) => start !== undefined && start !== (starts[0] ?? start));
  if (other >= 0) {
    diagnostics.add({
      code: 'repeated',
      message: `The ${name.text} has two start values.`,
      place: stated[other].value!.place,
      related: { message: 'The first is here.', place: stated[0].value!.place },
    });
  }
  const free =
    role === 'output' && stated.length === 0 && !isRead(entry, names) && !entry.own.some((use) => use.kind === 'reset');
  const signal = { ...draft, start: free ? unspecified(draft) : (starts[0] ?? likely) };
  const guessed = [
    ...(declaration?.role ? [] : ['kind']),
    ...(role === 'timer' || declaration?.type ? [] : ['type']),
    ...(role === 'timer' || stated.length > 0 ? [] : ['start value']),
  ];
  const { place } = name;
  const guessedStart = guessed.includes('start value') ? signal.column : undefined;
  const remark = free ? ' It may have any value until it is first assigned.' : '';
  if (guessed.length === 1 && guessed[0] === 'start value') {
    inferences.push({
      kind: 'start',
      message: `The ${name.text} has no stated start value.${remark}`,
      sentence: startSentence(signal, likely),
      place,
      guessedStart,
    });
  } else if (guessed.length > 0) {
    const message = `The ${listed(guessed, 'and')} of the ${name.text} ${guessed.length > 1 ? 'come' : 'comes'} from its uses.${remark}`;
    inferences.push({ kind: 'signal', message, sentence: declarationOf(signal), place, guessedStart });
  }
  return signal;
}

/** `the system shall enter standby`, where a declared mode has that value, would make a second mode that nothing reads. */
function checkActor(entry: Entry, names: Names, diagnostics: Diagnostics): void {
  if (entry.declaration || !/^(system|controller|unit|machine|device|software)$/.test(entry.name.key)) return;
  const used = valueMentions([entry], names);
  const mode = names.entries.find(({ name, declaration }) => {
    const keys = declaration?.type?.kind === 'values' ? declaration.type.values.map(({ key }) => key) : [];
    return /\b(mode|state)$/.test(name.key) && used.every(({ phrase }) => findValue(keys, phrase) >= 0);
  });
  if (!mode || used.length === 0) return;
  diagnostics.add({
    code: 'near-miss',
    message: `The ${entry.name.text} is used as a signal here. Is the ${mode.name.text} meant, which has that value?`,
    place: used[0].use.subject.place,
    related: { message: 'It is declared here.', place: mode.name.place },
    advice: `Name the ${mode.name.text}, as in "set the ${mode.name.text} to …". If they are not the same, declare the ${entry.name.text}.`,
  });
}

/** A signal for each entry, in their order, except those whose declaration has an error. */
export function signalsOf(typing: Typing): Map<Entry, Signal> {
  const { names, diagnostics, doubt } = typing;
  const candidates = [
    ...[...names.constants.values()].map(({ name }) => ({ phrase: name, doubtful: false })),
    ...names.entries.map(({ name, declaration, uses }) => ({
      phrase: name,
      doubtful: !declaration && new Set(uses.map((use) => use.subject)).size === 1 && doubt(name),
    })),
  ];
  for (const miss of nearMisses(candidates, ({ text }) => `declare it, as in "The ${text} is an input."`))
    diagnostics.add(miss);
  for (const entry of names.entries) checkActor(entry, names, diagnostics);
  const classes = Map.groupBy(names.entries, (entry) => names.classOf(entry));
  const types = new Map([...classes.values()].flatMap((members) => [...typesOf(members, typing)]));
  return new Map(
    names.entries.flatMap((entry) => (types.has(entry) ? [[entry, signalOf(entry, types.get(entry)!, typing)]] : [])),
  );
}
