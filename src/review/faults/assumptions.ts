// Assumptions that no inputs can keep.
import { DisjointSets } from '../../collections/disjoint-sets';
import { listed } from '../../diagnostics/english';
import { all, any, compare, constant, drifts, FALSE, interval, not, signalsIn, TRUE, was } from '../../dfrs/conditions';
import type { Assumption, Condition, Dfrs } from '../../dfrs/model';
import { run, upTo, type Stimulus } from '../../dfrs/run';
import type { Inputs } from '../../dfrs/step';
import { formatTime } from '../../dfrs/values';
import { classesOf } from '../../search/classes';
import { undecided, type Remark } from '../finding';
import { valuations, type Teller } from '../runs';
import { detect } from './detectors';
import { isNotNegative, minus, plus } from './outcomes';
import { cannotBe } from './suspects';

const MOST_VALUATIONS = 2000;
const ADVICE = 'Weaken or remove one. An assumption can only limit the inputs.';

/** The condition as a tick opens with these inputs. What no rule has yet written is read from the tick before. */
function given(condition: Condition, inputs: Inputs, dfrs: Dfrs): Condition {
  switch (condition.kind) {
    case 'comparison': {
      const terms = condition.terms.filter(({ signal }) => !inputs.has(signal));
      const known = condition.terms.reduce((sum, { signal, factor }) => sum + factor * (inputs.get(signal) ?? 0), 0);
      const [low, high] = interval(condition);
      const sum = { terms, constant: known };
      const inside = all([
        low > -Infinity ? isNotNegative(plus(sum, constant(-low))) : TRUE,
        high < Infinity ? isNotNegative(plus(minus(sum), constant(high))) : TRUE,
      ]);
      const own = condition.relation === '!=' ? not(inside) : inside;
      return terms.some(({ signal }) => drifts(dfrs.signals[signal])) ? own : was(own);
    }
    case 'event': {
      const event = dfrs.events[condition.event];
      if (event.kind === 'changes')
        return inputs.has(event.signal) ? was(compare(event.signal, '!=', inputs.get(event.signal)!)) : FALSE;
      const now = given(event.condition, inputs, dfrs);
      return event.kind === 'composite' ? now : all([now, not(was(event.condition))]);
    }
    case 'was':
      return condition;
    case 'not':
      return not(given(condition.operand, inputs, dfrs));
    default:
      return { kind: condition.kind, operands: condition.operands.map((own) => given(own, inputs, dfrs)) };
  }
}

/** It reads nothing but the inputs as they are now, so the start values keep it for ever. */
function isTimeless(condition: Condition, dfrs: Dfrs): boolean {
  if (condition.kind === 'comparison')
    return condition.terms.every(({ signal }) => dfrs.signals[signal].role === 'input');
  if ('operands' in condition) return condition.operands.every((own) => isTimeless(own, dfrs));
  return condition.kind === 'not' && isTimeless(condition.operand, dfrs);
}

function subjectOf(assumptions: readonly Assumption[]): string {
  const ids = assumptions.map(({ id }) => id);
  return `the ${ids.length > 1 ? 'assumptions' : 'assumption'} ${listed(ids, 'and')}`;
}

/** Those that leave no values at all, and none that this does not take. For a model whose start values break one. */
export function contradictions(dfrs: Dfrs): Remark[] {
  const clash = (some: readonly Assumption[]): boolean => cannotBe(all(some.map(({ condition }) => condition)), dfrs);
  if (!clash(dfrs.assumptions)) return [];
  let needed = dfrs.assumptions;
  for (const spare of dfrs.assumptions) {
    const others = needed.filter((own) => own !== spare);
    if (clash(others)) needed = others;
  }
  const message = `No values at all can keep ${subjectOf(needed)}${needed.length > 1 ? ' together' : ''}.`;
  const places = needed.map(({ place }) => place);
  return [{ code: 'assumption', requirements: needed.map(({ id }) => id), message, advice: ADVICE, places }];
}

function impasseOf(linked: readonly Assumption[], dfrs: Dfrs, teller: Teller, budget: number): Remark[] {
  const requirements = linked.map(({ id }) => id);
  const kept = all(linked.map(({ condition }) => condition));
  if (isTimeless(kept, dfrs)) return [];
  const signals = signalsIn(kept, dfrs);
  const classes = classesOf({ ...dfrs, rules: [], assumptions: linked });
  const own = new Map([...classes.inputs].filter(([input]) => signals.includes(input)));
  const open = [undecided('assumption', requirements, `the inputs can always keep ${subjectOf(linked)}`)];
  const tries = valuations(own, MOST_VALUATIONS);
  if (!tries) return open;
  const stuck = all(tries.map((inputs) => not(given(kept, inputs, dfrs))));
  if (cannotBe(stuck, dfrs)) return [];
  const excused = dfrs.assumptions.map((each) => ({ ...each, condition: any([each.condition, stuck]) }));
  const watched = { ...dfrs, assumptions: [{ ...linked[0], condition: not(stuck) }] };
  const isReal = (stimuli: readonly Stimulus[]): boolean =>
    classes.exact && [...run(watched, stimuli)].at(-1)!.broken.length > 0;
  const [answer] = detect({ ...dfrs, assumptions: excused }, [{ acting: [], condition: stuck }], budget, isReal);
  if (answer.kind !== 'witness') return answer.kind === 'never' ? [] : open;
  const { tick } = answer.stimuli.at(-1)!;
  return [
    {
      code: 'assumption',
      requirements,
      message: `No inputs can keep ${subjectOf(linked)} at ${formatTime(dfrs, tick)} s, so no run goes on from there.`,
      advice: ADVICE,
      witness: teller.vectorOf(upTo(answer.stimuli, Math.max(0, tick - 1)), signals),
    },
  ];
}

/** The states from which every choice of inputs breaks an assumption. */
export function impasses(dfrs: Dfrs, teller: Teller, budget: number): Remark[] {
  const sets = new DisjointSets();
  const { signals, assumptions } = dfrs;
  assumptions.forEach(({ condition }, index) => {
    for (const signal of signalsIn(condition, dfrs))
      if (signals[signal].role === 'input') sets.join(signal, signals.length + index);
  });
  return [...Map.groupBy(assumptions.keys(), (index) => sets.find(signals.length + index)).values()].flatMap((linked) =>
    impasseOf(
      linked.map((index) => assumptions[index]),
      dfrs,
      teller,
      budget,
    ),
  );
}
