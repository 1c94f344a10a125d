// Values that a signal never takes or never leaves, inputs that affect nothing, and start values that nobody stated.
import { reachable } from '../collections/graph';
import { listed } from '../diagnostics/english';
import { all, compare, not, was } from '../dfrs/conditions';
import { startSentence } from '../dfrs/lowering/inference';
import { unspecified, type Action } from '../dfrs/model';
import { describeValue } from '../dfrs/values';
import type { Structure } from '../search/structure';
import { idsOf, type Check, type Scene } from './check';
import { undecided, type Remark } from './finding';

/** A signal that rules write and read, and that has words for values. One with two is a mode if its own rules test it. */
export function isMode(signal: number, { dfrs, writers, readers }: Structure): boolean {
  const { type, inner } = dfrs.signals[signal];
  if (inner || type.kind !== 'enumeration' || writers[signal].length === 0) return false;
  return type.values.length > 2
    ? readers[signal].length > 0
    : writers[signal].every((rule) => readers[signal].includes(rule));
}

/** All values of an enumeration. Of a number that is only ever assigned constants, those. */
function valuesOf(signal: number, structure: Structure): number[] {
  const { type, inner, role } = structure.dfrs.signals[signal];
  if (inner || (role !== 'output' && role !== 'variable')) return [];
  if (type.kind === 'enumeration') return [...type.values.keys()];
  const actions = structure.writesOf(signal).map(({ action }) => action);
  const plain = role === 'output' && actions.every(({ kind, value }) => kind === 'assign' && value.terms.length === 0);
  return plain ? [...new Set(actions.map(({ value }) => value.constant))] : [];
}

function valuesCheck(index: number, { structure, excused, ask }: Scene): ReturnType<Check> {
  const { dfrs, writers, groupOf } = structure;
  const signal = dfrs.signals[index];
  const { name } = signal;
  const group = groupOf[writers[index][0]] ?? -1;
  const writing = idsOf(writers[index], structure);
  const known = valuesOf(index, structure);
  const values = known
    .filter((value) => value !== signal.start)
    .map((value) => {
      const has = compare(index, '=', value);
      const gives = ({ signal: own, value: sum }: Action): boolean =>
        own === index && (sum.terms.length > 0 || sum.constant === value);
      const givers = idsOf(
        writers[index].filter((rule) => dfrs.rules[rule].actions.some(gives)),
        structure,
      );
      // A value may be taken in one round, and be gone by the end of the tick.
      const [taken, kept, left] = [has, was(has), all([was(has), not(has)])].map((own) => ask(own, group));
      const follows = givers.length > 0 && givers.every((id) => excused.has(id));
      return { words: describeValue(signal, value), givers, follows, taken, kept, left };
    });
  const code = signal.role === 'output' && (known.length <= 2 || !isMode(index, structure)) ? 'latched' : 'no-way-out';
  return ({ on, witness }) => {
    const stuck = values.filter(({ kept, left }) => on(kept) === 'witness' && on(left) === 'never');
    const open = values.flatMap(({ words, taken, kept, left }) => {
      if (on(taken) === 'undecided') return undecided('unreached-value', writing, `the ${name} is ever ${words}`);
      const unsure =
        on(left) !== 'witness' && on(kept) !== 'never' && [kept, left].some((own) => on(own) === 'undecided');
      return unsure ? undecided(code, writing, `the ${name} ever changes once it is ${words}`) : [];
    });
    const unreached = (some: typeof values, remark: string, advice: string): Remark[] => {
      const message = `The ${name} is never ${listed(
        some.map(({ words }) => words),
        'or',
      )}${remark}.`;
      return some.length > 0 ? [{ code: 'unreached-value', requirements: writing, message, advice }] : [];
    };
    // Of two values, the one that is never taken is the one that nothing sets it back to.
    const told = signal.type.kind !== 'enumeration' || (known.length <= 2 && stuck.length > 0);
    const fleeting = ({ taken, kept }: (typeof values)[number]): boolean =>
      signal.role === 'output' && excused.size === 0 && on(taken) === 'witness' && on(kept) === 'never';
    return [
      ...unreached(
        told ? [] : values.filter(({ taken, follows }) => on(taken) === 'never' && !follows),
        '',
        'Add the requirement that sets it so, or take the value out of the declaration.',
      ),
      ...unreached(
        values.filter(fleeting),
        ' at the end of a tick',
        'It is changed again at once, so no bench can see it. Let the requirement that does so wait for something.',
      ),
      ...stuck.flatMap(({ words, givers, follows, kept }): Remark | [] => {
        const others = writing.filter((id) => !givers.includes(id));
        const why =
          others.length > 0
            ? `${listed(others, 'and')} ${others.length > 1 ? 'write' : 'writes'} it too, but never from there`
            : 'nothing sets it back';
        return follows
          ? []
          : {
              code,
              requirements: givers,
              message: `Once the ${name} is ${words}, it stays so for ever: ${why}.`,
              advice: `If that is not meant, add a requirement that changes the ${name} again.`,
              witness: witness(kept, [index]),
            };
      }),
      ...open,
    ];
  };
}

export const signalValues: Check = (scene) => {
  const checks = scene.structure.dfrs.signals.map((_, signal) => valuesCheck(signal, scene));
  return (answers) => checks.flatMap((check) => check(answers));
};

/** `idle` are the requirements that are proved to make no difference. */
export function unusedInputs(structure: Structure, idle: ReadonlySet<string>): Remark[] {
  const { dfrs, reads, writers, readers, mentions, listeners } = structure;
  const live = (rules: readonly number[]): number[] => rules.filter((rule) => !idle.has(dfrs.rules[rule].id));
  const outputs = dfrs.signals.flatMap(({ role }, signal) => (role === 'output' ? live(writers[signal]) : []));
  const followed = new Set<readonly number[]>();
  const fresh = (rules: readonly number[]): number[] => (followed.size < followed.add(rules).size ? live(rules) : []);
  const bearing = reachable(outputs, (rule) => [
    ...reads[rule].flatMap((signal) => fresh(writers[signal])),
    ...mentions[rule].flatMap((event) => fresh(listeners[event])),
    ...live(dfrs.rules[rule].yieldsTo),
  ]);
  return dfrs.signals.flatMap(({ role, name }, signal): Remark | [] => {
    if (role !== 'input' || readers[signal].some((rule) => bearing.has(rule))) return [];
    const requirements = idsOf(readers[signal], structure);
    const why =
      requirements.length > 0
        ? `only ${listed(requirements, 'and')} ${requirements.length > 1 ? 'read' : 'reads'} it, to no effect`
        : 'no requirement reads it';
    return {
      code: 'unused-input',
      requirements,
      message: `The ${name} affects no output: ${why}.`,
      advice: 'Add the requirement that should answer it, or remove it.',
    };
  });
}

/** Those of outputs and variables that a test or a rule can see. An input's is only where tests begin. */
export function assumedStarts({
  specification: { dfrs, inferences },
  structure,
}: Pick<Scene, 'specification' | 'structure'>): Remark[] {
  const columns = new Map(dfrs.signals.map(({ column }, signal) => [column, signal]));
  return inferences.flatMap(({ guessedStart, place }): Remark | [] => {
    const index = columns.get(guessedStart ?? '');
    const signal = dfrs.signals[index ?? -1];
    if (index === undefined || signal.role === 'input' || signal.start === unspecified(signal)) return [];
    return {
      code: 'assumed',
      requirements: idsOf(structure.writers[index], structure).slice(0, 1),
      message: `Nothing says how the ${signal.name} starts, so it is taken to be ${describeValue(signal, signal.start)}.`,
      suggestion: startSentence(signal, signal.start),
      places: place && [place],
    };
  });
}
