// Requirements that never fire, and why; and those that fire to no effect.
import { listed, quoted } from '../diagnostics/english';
import { all, any, FALSE, not, TRUE } from '../dfrs/conditions';
import type { Condition, Dfrs } from '../dfrs/model';
import { nameOf } from '../dfrs/print';
import type { Structure } from '../search/structure';
import type { Target } from '../search/target';
import { UNSEEN, type Suite } from '../testgen/suite';
import { suppressed } from '../testgen/variants';
import { conjunctsOf, idsOf } from './check';
import { canBeMet, canBeTrue, type Answer } from './decide';
import { detect } from './faults/detectors';
import { disagree, moves } from './faults/outcomes';
import { cannotBe, type Situation } from './faults/suspects';
import { undecided, type Remark } from './finding';

type Verdict = Answer['kind'];

/** By rule that stands for a sentence: whether it fires, and whether an output can tell, as far as the suite knows. */
function knownOf({ goals, tests }: Suite, { rules }: Dfrs): Map<number, { fires?: Verdict; shows?: Verdict }> {
  const stated = goals.filter(({ kind }) => kind === 'requirement' || kind === 'otherwise');
  const results = Map.groupBy(stated, ({ requirement }) => requirement);
  const traced = new Set(tests.flatMap((test) => test.requirements));
  const known = new Map<number, { fires?: Verdict; shows?: Verdict }>();
  rules.forEach(({ id, serves, part }, rule) => {
    if (serves) return;
    const { status, text } = results.get(id)!.shift()!;
    if (status === 'covered') known.set(rule, { fires: 'witness', shows: text.endsWith(UNSEEN) ? 'never' : 'witness' });
    else if (status === 'impossible') known.set(rule, { fires: 'never', shows: 'never' });
    else known.set(rule, { fires: traced.has(id) && !part ? 'witness' : undefined });
  });
  return known;
}

/** The rounds in which a rule would fire. */
function firingsOf(rule: number, { rules }: Dfrs): Situation[] {
  const { trigger, events, actions } = rules[rule];
  const prompted = trigger === 'start' ? TRUE : any(events.map((event) => ({ kind: 'event', event })));
  return [
    ...(trigger === 'level' ? [] : [{ acting: [rule], condition: prompted }]),
    ...actions.map((action) => ({ acting: [rule], signal: action.signal, condition: moves(action) })),
  ];
}

/** The fewest of these that cannot be true together, if they cannot. */
function clashIn(parts: readonly Condition[], dfrs: Dfrs): Condition[] | undefined {
  if (!cannotBe(all(parts), dfrs)) return undefined;
  return parts.reduce(
    (needed, spare) => {
      const others = needed.filter((own) => own !== spare);
      return cannotBe(all(others), dfrs) ? others : needed;
    },
    [...parts],
  );
}

function reasonsFor(dead: readonly number[], structure: Structure, budget: number): Map<number, string> {
  const { dfrs, groupOf } = structure;
  const reasons = new Map<number, string>();
  const candidates = dead.flatMap((rule) => {
    const { condition, yieldsTo, actions, otherwise } = dfrs.rules[rule];
    const parts = conjunctsOf(condition);
    const clash = clashIn(parts, dfrs)?.flatMap(({ clause }) => (clause ? quoted(clause) : []));
    const always = 'the condition before "otherwise" is always true';
    if (clash?.length) reasons.set(rule, `${listed(clash, 'and')} cannot be true${clash.length > 1 ? ' at once' : ''}`);
    if (clash?.length) return [];
    const winners = idsOf(yieldsTo, structure).filter((id) => id !== dfrs.rules[rule].id);
    const names = actions.flatMap(({ signal }) =>
      dfrs.signals[signal].inner ? [] : `the ${dfrs.signals[signal].name}`,
    );
    const changes = all([condition, any(actions.map(moves))]);
    const unopposed = all([changes, ...yieldsTo.map((winner) => not(dfrs.rules[winner].condition))]);
    return [
      ...parts.flatMap((part) => (part.clause ? [[part, `no run makes ${quoted(part.clause)} true`] as const] : [])),
      [condition, otherwise ? always : 'no run makes all of its conditions true at once'] as const,
      [
        changes,
        `whenever it holds, ${listed(names, 'and')} already ${names.length > 1 ? 'have the values' : 'has the value'} that it gives`,
      ] as const,
      ...(winners.length > 0 ? [[unopposed, `${listed(winners, 'or')} always overrides it`] as const] : []),
    ].map(([own, reason]) => ({ rule, condition: own, topic: groupOf[rule], reason }));
  });
  canBeTrue(dfrs, candidates, budget).forEach(({ kind }, at) => {
    const { rule, reason } = candidates[at];
    if (kind === 'never' && !reasons.has(rule)) reasons.set(rule, reason);
  });
  return reasons;
}

function redundancyOf(own: readonly number[], structure: Structure, idle: ReadonlySet<string>): Remark {
  const { dfrs, writers } = structure;
  const { id } = dfrs.rules[own[0]];
  const alike = own.flatMap((rule) =>
    dfrs.rules[rule].actions.flatMap((action) =>
      writers[action.signal].filter((other) => {
        const { actions, condition } = dfrs.rules[other];
        const same =
          disagree(
            action,
            actions.find(({ signal }) => signal === action.signal)!,
          ) === FALSE;
        return same && !idle.has(dfrs.rules[other].id) && !cannotBe(all([condition, dfrs.rules[rule].condition]), dfrs);
      }),
    ),
  );
  const others = idsOf(alike, structure).filter((other) => other !== id);
  return {
    code: 'redundant-requirement',
    requirements: [id],
    message: `${id} fires, but without it every output would be the same.${others.length > 0 ? ` ${listed(others, 'and')} ${others.length > 1 ? 'write' : 'writes'} the same.` : ''}`,
    advice: 'Remove it, or check whether something should read what it writes.',
  };
}

/** `faults` are the model's. One that fires or conflicts only in faulty ticks is not dead. */
export function checkFiring(suite: Suite, structure: Structure, faults: readonly Remark[], budget: number): Remark[] {
  const { dfrs } = structure;
  const known = knownOf(suite, dfrs);
  const byId = Map.groupBy(
    [...dfrs.rules.keys()].filter((rule) => dfrs.rules[rule].serves !== 'inner'),
    (rule) => dfrs.rules[rule].id,
  );
  const settle = (rules: readonly number[], targetOf: (rule: number) => Target): Map<number, Verdict> =>
    new Map(canBeMet(dfrs, rules.map(targetOf), budget).map(({ kind }, at) => [rules[at], kind]));
  const plain = (rule: number): Target => ({ rule, trigger: dfrs.rules[rule].condition });
  // A sequel counts only where no rule that stands for the sentence is known to fire.
  const asked = [...byId.values()].flatMap((own) =>
    own.filter(
      (rule) =>
        !known.get(rule)?.fires && (known.has(rule) || !own.some((other) => known.get(other)?.fires === 'witness')),
    ),
  );
  const fires = settle(asked, plain);
  for (const [rule, own] of known) if (own.fires) fires.set(rule, own.fires);
  const involved = new Set(faults.flatMap(({ code, requirements }) => (code === 'undecided' ? [] : requirements)));
  const silent = [...fires].flatMap(([rule, verdict]) => (verdict === 'never' ? rule : []));
  const situations = (faults.length > 0 ? silent : []).flatMap((rule) => firingsOf(rule, dfrs));
  detect(dfrs, situations, budget, () => true).forEach(({ kind }, at) => {
    const [rule] = situations[at].acting;
    if (kind !== 'never' && fires.get(rule) !== 'witness') fires.set(rule, kind);
    if (kind === 'witness') involved.add(dfrs.rules[rule].id);
  });
  const shows = settle(
    [...known].flatMap(([rule, own]) => (own.shows || fires.get(rule) === 'never' ? [] : rule)),
    (rule) => ({ ...plain(rule), variant: { replaced: suppressed(dfrs, rule, dfrs.rules[rule].condition) } }),
  );
  const showing = (rule: number): Verdict => known.get(rule)!.shows ?? shows.get(rule) ?? 'never';
  const dead = [...known.keys()].filter((rule) => fires.get(rule) === 'never' && !involved.has(dfrs.rules[rule].id));
  const reasons = reasonsFor(dead, structure, budget);
  const because = (rule: number): string => (reasons.has(rule) ? `: ${reasons.get(rule)}.` : '.');
  const advice = 'Mend its conditions, add the requirement that should lead to them, or remove it.';
  return [...byId].flatMap(([id, own]): Remark[] => {
    const heads = own.filter((rule) => known.has(rule));
    const verdicts = own.flatMap((rule) => fires.get(rule) ?? []);
    const requirements = [id];
    if (heads.length === 0 || involved.has(id)) return [];
    if (verdicts.every((verdict) => verdict === 'never'))
      return [{ code: 'dead', requirements, message: `${id} never fires${because(heads[0])}`, advice }];
    if (!verdicts.includes('witness')) return [undecided('dead', requirements, `${id} ever fires`)];
    const cases = heads
      .filter((rule) => dead.includes(rule) && heads.length > 1)
      .map((rule): Remark => {
        const subject = dfrs.rules[rule].part ? nameOf(dfrs.rules[rule]) : `One case of ${id}`;
        return { code: 'dead-case', requirements, message: `${subject} never fires${because(rule)}`, advice };
      });
    if (heads.some((rule) => showing(rule) === 'witness')) return cases;
    const open = undecided('redundant-requirement', requirements, `${id} makes a difference to an output`);
    if (heads.some((rule) => showing(rule) === 'undecided')) return [...cases, open];
    // What is proved of each of its rules alone need not be so of all at once.
    const without = { replaced: own.flatMap((rule) => suppressed(dfrs, rule, dfrs.rules[rule].condition)) };
    const [{ kind }] =
      own.length > 1
        ? canBeMet(dfrs, [{ rule: own[0], trigger: TRUE, variant: without }], budget)
        : [{ kind: 'never' }];
    return kind === 'witness'
      ? cases
      : [...cases, kind === 'never' ? redundancyOf(heads, structure, new Set(idsOf(dead, structure))) : open];
  });
}
