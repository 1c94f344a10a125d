// The goals as one sequential circuit, for other model checkers: the model runs beside a copy of itself, in which the
// inputs may switch on the variant of any one goal.
import { refuse } from '../diagnostics/diagnostic';
import { all, comparisonsIn, compare, conditionsOf, timersIn } from '../dfrs/conditions';
import { claims, type Dfrs, type Rule } from '../dfrs/model';
import { nameOf } from '../dfrs/print';
import { NO_INPUTS } from '../dfrs/run';
import { startState, step, type State } from '../dfrs/step';
import type { Latch, Sequential } from '../search/sat/aiger';
import { HIGH, LOW, negated, type Bit } from '../search/sat/circuit';
import { Encoding, type Frame } from '../search/sat/encoding';
import { freeOutside, isSound, symbolicTick } from '../search/sat/tick';
import { between, chooseWord } from '../search/sat/words';
import { Structure } from '../search/structure';
import { applyVariant } from '../search/target';
import type { Goal } from './goals';

/** Rounds of the rules that are no definitions, the last of which must fire nothing. */
const ROUNDS = 5;

function keyOf({ values, held }: State): string {
  return `${values.join()} ${[...held].join()}`;
}

interface Schema {
  readonly rules: readonly Rule[];
  /** For each rule, the model's rule that it stands in for, or else itself. */
  readonly origins: readonly number[];
}

/** The rules of all variants at once. The signal `chosen` holds the number of the goal whose variant runs, from 1. */
function schemaOf(dfrs: Dfrs, goals: readonly Goal[], chosen: number): Schema {
  const { groups, groupOf } = new Structure(dfrs);
  const changes = (kind: 'replaced' | 'added'): { index: number; rule: Rule; number: number }[] =>
    goals.flatMap(({ target }, at) =>
      [target.variant?.[kind] ?? []].flat().map((change) => ({ ...change, number: at + 1 })),
    );
  const [replaced, added] = [changes('replaced'), changes('added')];
  const standIns = Map.groupBy(replaced.keys(), (at) => replaced[at].index);
  const additions = Map.groupBy(added.keys(), (at) => groups[groupOf[added[at].index]]);
  const count = dfrs.rules.length;
  const copiesOf = (index: number): number[] => [index, ...(standIns.get(index) ?? []).map((at) => count + at)];
  const winnersOver = (rule: Rule, index: number): number[] =>
    (additions.get(groups[groupOf[index]]) ?? []).flatMap((at) => {
      const winner = added[at].rule;
      const loses = !winner.yieldsTo.includes(index) && rule.actions.some(({ signal }) => claims(winner, signal));
      return loses ? count + replaced.length + at : [];
    });
  const placed = (rule: Rule, provided: Rule['condition'][], index?: number): Rule => ({
    ...rule,
    condition: all([...provided, rule.condition]),
    yieldsTo: [...rule.yieldsTo.flatMap(copiesOf), ...(index === undefined ? [] : winnersOver(rule, index))],
  });
  const rules = [
    ...dfrs.rules.map((rule, index) =>
      placed(
        rule,
        (standIns.get(index) ?? []).map((at) => compare(chosen, '!=', replaced[at].number)),
        index,
      ),
    ),
    ...replaced.map(({ rule, number, index }) => placed(rule, [compare(chosen, '=', number)], index)),
    ...added.map(({ rule, number }) => placed(rule, [compare(chosen, '=', number)])),
  ];
  return { rules, origins: rules.map((_, at) => replaced[at - count]?.index ?? at) };
}

/** Step n of the circuit is tick n + 1. An output is high where its goal is met. `given` has the timers that the goals need. */
export function miterOf(given: Dfrs, goals: readonly Goal[], rounds = ROUNDS): Sequential {
  const rivalled = conditionsOf(given).some((own) =>
    comparisonsIn(own, given).some((one) => timersIn(one, given).length > 1),
  );
  if (rivalled || given.signals.some(({ rate }) => rate))
    refuse({
      code: 'not-supported',
      message: 'This model cannot be written as aiger: it has an average or integral, or compares two timers.',
    });
  const chosen = given.signals.length;
  const type = { kind: 'number', origin: 0, step: 1, decimals: 0 } as const;
  const dfrs: Dfrs = {
    ...given,
    signals: [
      ...given.signals,
      { name: 'goal', column: 'goal', role: 'input', type, min: 0, max: goals.length, start: 0 },
    ],
  };
  const { rules: schema, origins } = schemaOf(dfrs, goals, chosen);
  // The variants' thresholds decide where the timers may stop counting.
  const encoding = new Encoding(
    { ...dfrs, rules: schema },
    goals.map(({ target }) => target.trigger),
  );
  const { circuit } = encoding;
  const first = step(dfrs, startState(dfrs), NO_INPUTS);
  const showsIn = (expected: Frame['values'], actual: Frame['values']): Bit =>
    circuit.some(
      dfrs.signals.map(({ role }, signal) =>
        role === 'output' ? encoding.shows(signal, expected[signal], actual[signal]) : LOW,
      ),
    );
  const latches: Latch[] = [];
  /** A bit that begins as `start`, and a way to give its next value. */
  const register = (start: Bit): readonly [Bit, (next: Bit) => unknown] => {
    const bit = circuit.variable();
    return [circuit.xor(bit, start), (next) => latches.push({ bit, next: circuit.xor(next, start) })];
  };
  const frameFrom = (state: State, rules: readonly Rule[]): readonly [Frame, (next: Frame) => void] => {
    const words = encoding.frameOf(state).values.map(({ offset, bits }) => ({ offset, bits: bits.map(register) }));
    const held = rules.map((_, rule) => register(state.held.has(rule) ? HIGH : LOW));
    const connect = (next: Frame): void => {
      words.forEach(({ bits }, signal) => bits.forEach(([, set], at) => set(next.values[signal].bits[at])));
      held.forEach(([, set], rule) => set(next.held[rule]));
    };
    return [
      {
        values: words.map(({ offset, bits }) => ({ offset, bits: bits.map(([bit]) => bit) })),
        held: held.map(([bit]) => bit),
      },
      connect,
    ];
  };

  const [[model, connectModel], [copy, connectCopy]] = [dfrs.rules, schema].map((rules) =>
    frameFrom(first.state, rules),
  );
  const names = new Map<Bit, string>();
  const inputs = dfrs.signals.map(({ role, column }, signal) => {
    const from = circuit.size;
    const word = role === 'input' || role === 'choice' ? encoding.free(signal) : undefined;
    word?.bits.forEach((_, at) => names.set(2 * (from + at), `${column}[${at}]`));
    return word;
  });
  const [begun, setBegun] = register(LOW);
  setBegun(HIGH);
  // A mutant can be chosen only in the first step, and any other variant at any.
  const isMutant = circuit.some(
    goals.map(({ target }, at) => (target.isMutant ? between(circuit, inputs[chosen]!, at + 1, at + 1) : LOW)),
  );
  const choosing = circuit.and(between(circuit, copy.values[chosen], 0, 0), negated(circuit.and(begun, isMutant)));
  const choice = chooseWord(circuit, choosing, inputs[chosen]!, copy.values[chosen]);
  const outside = freeOutside(encoding, rounds, undefined, inputs.with(chosen, choice));
  // A stand-in that is switched on does not act again for a condition that its rule has acted on.
  let from: Frame = { ...copy, held: origins.map((origin, rule) => circuit.or(copy.held[rule], copy.held[origin])) };
  // A mutant goes on from its own tick 0, in which it may have shown or failed already.
  let [stillborn, shownFirst] = [LOW, LOW];
  goals.forEach(({ target }, at) => {
    if (!target.isMutant) return;
    const own = step(applyVariant(dfrs, target.variant!), startState(dfrs), NO_INPUTS);
    const enters = circuit.and(negated(begun), between(circuit, choice, at + 1, at + 1));
    if (own.faults.length > 0) {
      stillborn = circuit.or(stillborn, enters);
      return;
    }
    if (keyOf(own.state) === keyOf(first.state)) return;
    const { values } = encoding.frameOf(own.state);
    shownFirst = circuit.or(shownFirst, circuit.and(enters, showsIn(encoding.frameOf(first.state).values, values)));
    from = {
      values: from.values.map((word, signal) => chooseWord(circuit, enters, values[signal], word)),
      held: from.held.map((bit, rule) =>
        own.state.held.has(origins[rule]) ? circuit.or(enters, bit) : circuit.and(negated(enters), bit),
      ),
    };
  });
  const [tick, other] = [
    symbolicTick(encoding, dfrs.rules, model, outside),
    symbolicTick(encoding, schema, from, outside),
  ];
  connectModel(tick.next);
  connectCopy(other.next);
  const [wasSound, setSound] = register(first.faults.length === 0 ? HIGH : LOW);
  const sound = circuit.and(wasSound, isSound(encoding, tick));
  setSound(sound);
  const [wasAlive, setAlive] = register(HIGH);
  const alive = circuit.every([wasAlive, negated(stillborn), negated(other.unsettled), negated(other.fault)]);
  setAlive(alive);
  const differs = circuit.or(shownFirst, circuit.and(alive, showsIn(tick.next.values, other.next.values)));
  const fails = circuit.or(differs, circuit.and(wasAlive, other.fault));
  const firedFirst = new Set(first.rounds.flatMap((round) => round.fired));
  const outputs = goals.map(({ target: { rule, variant, isMutant }, shows }, at) => ({
    name: `${nameOf(dfrs.rules[rule])} ${shows}`,
    bit: circuit.and(
      sound,
      variant
        ? circuit.and(between(circuit, choice, at + 1, at + 1), isMutant ? differs : fails)
        : firedFirst.has(rule)
          ? HIGH
          : tick.fired[rule],
    ),
  }));
  return {
    circuit,
    latches,
    outputs,
    names,
    comment: 'Written by nat2test. An output can become high if a test can meet its goal.',
  };
}
