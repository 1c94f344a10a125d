// Tests of timed requirements as counterexamples in CSP: one purpose for each goal, all checked in one exploration.
import { MultiMap } from '../collections/multimap';
import type { Script } from '../csp/process';
import { PartSearch, type Listener } from '../csp/part-search';
import type { Aim } from '../csp/translation/reactive';
import { partsOf, scriptOf } from '../csp/translation/requirements';
import { isTooLong } from '../dfrs/equations/totals';
import type { Dfrs } from '../dfrs/model';
import { Oracle } from '../dfrs/oracle/oracle';
import { nameOf } from '../dfrs/print';
import type { Stimulus } from '../dfrs/run';
import { confirm } from '../search/confirm';
import type { Program } from '../search/program';
import { Twin, type FaultListener } from '../search/twin';
import { worthSeeking } from './cover';
import { Drafting } from './drafting';
import { goalsOf, type Coverage, type Goal, type Goals } from './goals';
import type { Ledger } from './ledger';

const MOST_SPARES = 4;

/** A rule's `effect` and `fires` goals share one aim. Mutants have none: they are killed only by the way. */
function aimsOf({ goals, dfrs }: Goals): Map<Goal, Aim> {
  const aims = new Map<Goal, Aim>();
  let number = 0;
  for (const goal of goals.filter(({ kind }) => kind !== 'mutant')) {
    const { kind, target, shows, fallbackFor } = goal;
    const text = `${nameOf(dfrs.rules[target.rule])} ${kind === 'condition' ? shows : 'fires'}`;
    const trigger = kind === 'condition' ? target.trigger : undefined;
    aims.set(
      goal,
      kind === 'fires' ? aims.get(fallbackFor![0])! : { number: ++number, rule: target.rule, trigger, text },
    );
  }
  return aims;
}

/** A sliding window that has no CSP is searched as one of a single tick. That only guides: every run is confirmed on the model. */
function withShortSpans(dfrs: Dfrs): Dfrs {
  return { ...dfrs, signals: dfrs.signals.map((signal) => (isTooLong(signal) ? { ...signal, span: 1 } : signal)) };
}

/** The processes that `refine` checks. */
export function scriptFor(dfrs: Dfrs, coverage: Coverage): Script {
  // Mutants have no purposes, and would only add timers that nothing reads.
  const goals = goalsOf(dfrs, coverage === 'mutants' ? 'conditions' : coverage);
  return scriptOf(dfrs, partsOf(goals.dfrs, [...new Set(aimsOf(goals).values())]));
}

/** Fills the ledger with tests. It proves no more than contradictions, so other goals that it does not meet are unknown. */
export function refine(program: Program, ledger: Ledger, goals: Goals, budget: number, onFault: FaultListener): void {
  const aims = aimsOf(goals);
  const goalsAt = Map.groupBy(aims.keys(), (goal) => aims.get(goal)!.number);
  const oracle = new Oracle(goals.dfrs);
  const spares = new MultiMap<number, Stimulus[]>();
  const openAt = (aim: number): Goal | undefined => goalsAt.get(aim)!.find((goal) => ledger.isOpen(goal));
  // A fallback is not open yet, so runs are put by for it.
  const lacksSpares = (aim: number): boolean =>
    (spares.get(aim)?.length ?? 0) < MOST_SPARES &&
    goalsAt.get(aim)!.some((goal) => goal.fallbackFor && ledger.isAsked(goal));
  const drafting = (find: (tryOut: Listener['tryOut'], scout: Twin) => void): void => {
    if (worthSeeking(program, ledger, oracle, onFault).length === 0) return;
    const [tests, scout] = [new Drafting(new Twin(program, onFault), ledger, oracle), new Twin(program, onFault)];
    scout.advance(0);
    find((aim, stimuli) => {
      const goal = openAt(aim);
      const plan = goal && confirm(scout, goal.target, stimuli);
      if (plan && tests.extend(goal, plan)) tests.close();
      else if (lacksSpares(aim)) spares.add(aim, stimuli);
    }, scout);
    tests.close();
  };
  drafting((tryOut, scout) => {
    const started = scout.mark();
    for (const part of partsOf(withShortSpans(goals.dfrs), [...new Set(aims.values())])) {
      new PartSearch(part).run(budget, {
        wants: (aim) => openAt(aim) !== undefined || lacksSpares(aim),
        tryOut,
        onFault: (stimuli) => {
          scout.play(stimuli);
          scout.restore(started);
        },
      });
    }
  });
  ledger.fallBack();
  drafting((tryOut) => [...spares].forEach(([aim, runs]) => [...runs].forEach((stimuli) => tryOut(aim, stimuli))));
  if (ledger.turnToMutants()) drafting(() => undefined);
}
