// Whether a round can come about, even if it or a later one has a fault. A detector runs just before the round's stage and
// halts the model, so that the tick is sound and the search for tests can find it, or prove that there is none.
import { all, compare, constant, eventsIn, not, TRUE, visit, was } from '../../dfrs/conditions';
import type { Action, Condition, Dfrs, Rule } from '../../dfrs/model';
import type { Stimulus } from '../../dfrs/run';
import { groupsOf } from '../../dfrs/stages';
import { canBeMet, innerRule, innerSignal, type Answer } from '../decide';
import { withChoicesAsInputs } from '../runs';
import { cannotBe, plainly, winnersIn, type Situation } from './suspects';

/** The planner must keep every detector of a model quiet until the last tick. */
const MOST_AT_ONCE = 12;
/** At a budget of 1: a group is given up once so many of its batches have left something undecided. */
const MOST_FAILURES = 2;

/** It fires in every round in which it holds, until it has. */
function firesOnHolding({ trigger, condition, events }: Rule, dfrs: Dfrs): boolean {
  if (trigger !== 'event') return trigger === 'start';
  // With nothing changed since the tick before, no event is true.
  const quiet = (own: Condition): Condition =>
    own.kind === 'event'
      ? not(TRUE)
      : 'operands' in own
        ? { ...own, operands: own.operands.map(quiet) }
        : eventsIn(own).length > 0
          ? TRUE
          : own;
  return eventsIn(condition).every((event) => events.includes(event)) && cannotBe(quiet(condition), dfrs);
}

function withDetectors(dfrs: Dfrs, situations: readonly Situation[]): Dfrs {
  const signals = [...dfrs.signals];
  const halted = signals.push(innerSignal('halted', 'variable')) - 1;
  const running = compare(halted, '=', 0);
  /** By rule: a timer that it resets, and that so reads 0 once it has fired in this tick. */
  const stamps = new Map<number, number>();
  const hasNotFired = (rule: number): Condition => {
    if (!stamps.has(rule)) stamps.set(rule, signals.push(innerSignal(`since ${rule}`, 'timer')) - 1);
    return compare(stamps.get(rule)!, '>=', 1);
  };
  const starts = (rule: number): Condition[] => {
    const { trigger, condition, modes } = dfrs.rules[rule];
    let recalled = modes.length === 0;
    visit(condition, (node) => (recalled &&= node.kind !== 'was'));
    return trigger === 'start' ? [hasNotFired(rule), ...(recalled ? [not(was(condition))] : [])] : [];
  };
  const set = (signal: number, value: number): Action => ({ kind: 'assign', signal, value: constant(value) });
  const detectors = situations.map((situation) => {
    const { acting } = situation;
    const latching = winnersIn(situation, dfrs).filter((winner) => firesOnHolding(dfrs.rules[winner], dfrs));
    return innerRule({
      condition: all([plainly(situation, dfrs), ...acting.flatMap(starts), ...latching.map(hasNotFired), was(running)]),
      actions: [set(halted, 1)],
      modes: acting.flatMap((rule) => dfrs.rules[rule].modes),
      stage: 2 * (dfrs.rules[acting[0]]?.stage ?? 0),
    });
  });
  const rules = dfrs.rules.map((rule, index) => ({
    ...rule,
    condition: all([rule.condition, running]),
    actions: stamps.has(index) ? [...rule.actions, set(stamps.get(index)!, 0)] : rule.actions,
    stage: 2 * rule.stage + 1,
  }));
  return { ...dfrs, signals, rules: [...rules, ...detectors], lastStage: 2 * dfrs.lastStage + 1 };
}

/**
 * Answers for situations after tick 0. A detector can take a little more for its situation than it should, so `isReal`
 * has the last word on a witness. One that it refuses is undecided.
 */
export function detect(
  dfrs: Dfrs,
  situations: readonly Situation[],
  budget: number,
  isReal: (stimuli: readonly Stimulus[], situation: Situation) => boolean,
): Answer[] {
  const free = withChoicesAsInputs(dfrs);
  const { writerOf } = groupsOf(dfrs.rules);
  const answers = new Map<Situation, Answer>();
  const groupOf = ({ acting }: Situation): number | undefined => writerOf[dfrs.rules[acting[0]]?.actions[0].signal];
  const failures = new Map<number | undefined, number>();
  const batches = [...Map.groupBy(situations, groupOf).values()].flatMap((group) =>
    [...Map.groupBy(group.keys(), (at) => Math.floor(at / MOST_AT_ONCE)).values()].map((batch) =>
      batch.map((at) => group[at]),
    ),
  );
  for (const batch of batches) {
    const failed = failures.get(groupOf(batch[0])) ?? 0;
    if (failed >= MOST_FAILURES * budget) {
      for (const situation of batch) answers.set(situation, { kind: 'undecided' });
      continue;
    }
    const model = withDetectors(free, batch);
    const first = free.rules.length;
    const targets = batch.map((_, at) => ({ rule: first + at, trigger: model.rules[first + at].condition }));
    const own = canBeMet(model, targets, budget);
    const hit = own.map((answer, at) => answer.kind === 'witness' && isReal(answer.stimuli, batch[at]));
    batch.forEach((situation, at) =>
      answers.set(situation, own[at].kind === 'witness' && !hit[at] ? { kind: 'undecided' } : own[at]),
    );
    if (own.some(({ kind }) => kind === 'undecided')) failures.set(groupOf(batch[0]), failed + 1);
    // A detector that has halted the model may have cut off the way to another, which is asked again without it.
    const others = batch.filter((_, at) => own[at].kind === 'never');
    if (others.length > 0 && others.length < batch.length) batches.push(others);
  }
  return situations.map((situation) => answers.get(situation)!);
}
