// The cone of influence: the part of a model that decides a question about one group of rules.
import { ascending } from '../collections/ascending';
import { edgesIn, eventsIn, signalsFollowed, signalsIn, visit } from '../dfrs/conditions';
import type { Dfrs, Rule } from '../dfrs/model';
import { reachable } from '../collections/graph';
import { Projection } from '../dfrs/projection';
import { Commons } from './commons';
import { Program } from './program';
import { Structure } from './structure';
import { rulesOf, type Change, type Target } from './target';

/** What rules outside a slice can do to it, in the slice's terms. An over-approximation lets them do it in any round. */
export interface Cut {
  /** Signals that they write. */
  readonly signals: readonly number[];
  /** Events that they can use up. */
  readonly events: readonly number[];
}

export interface Slice {
  readonly projection: Projection;
  /** Absent if the slice holds all that it depends on, and so runs exactly as in the whole model. */
  readonly cut?: Cut;
  /** The signals that it writes and rules outside read or write too, in its own terms. */
  readonly exported: readonly number[];
}

/** A rule that needs its events, and else reads only inputs, fires in the first round or not at all. */
function mayActLate({ condition }: Rule, dfrs: Dfrs): boolean {
  let negates = false;
  visit(condition, (node) => (negates ||= node.kind === 'not' && eventsIn(node).length > 0));
  return negates || signalsFollowed(condition, dfrs).some((signal) => dfrs.signals[signal].role !== 'input');
}

export class Slices {
  private readonly byRoots = new Map<string, Slice | undefined>();
  private readonly byMembers = new Map<string, Slice>();
  private readonly sources: ((readonly number[])[] | undefined)[] = [];
  private readonly programs = new Map<Slice, Program>();
  /** By event: the rules that mention it, if it can matter to any of them whether another uses it up. */
  private readonly sharers: readonly (readonly number[])[];
  /** By rule: it reads only inputs, and acts in the first round or not at all. */
  private readonly aloof: readonly boolean[];
  private commons?: Commons;
  private readonly parts = new Map<string, Slice | undefined>();

  /**
   * `observed` is as for a `Program`. No slice has more than `mostRules`, beside one larger group that it is about. Equal
   * slices are one object.
   */
  constructor(
    private readonly structure: Structure,
    private readonly observed: ReadonlyMap<number, readonly number[]>,
    private readonly mostRules: number,
  ) {
    const { listeners, reads, dfrs } = structure;
    const firstStages = listeners.map((rules) =>
      rules.reduce((first, rule) => Math.min(first, dfrs.rules[rule].stage), Infinity),
    );
    const late = dfrs.rules.map(
      (rule) => mayActLate(rule, dfrs) || rule.events.some((event) => firstStages[event] < rule.stage),
    );
    this.aloof = reads.map((own, rule) => !late[rule] && own.every((signal) => dfrs.signals[signal].role === 'input'));
    const uses = (rule: number, event: number): boolean => dfrs.rules[rule].events.includes(event);
    const watches = (rule: number, event: number): boolean => dfrs.rules[rule].watches?.includes(event) ?? false;
    // Only one mutant runs at a time, so an event that none but mutants have is never shared.
    const isShared = (rules: readonly number[], event: number): boolean =>
      rules.some((rule) => late[rule]) &&
      (rules.some((rule) => uses(rule, event)) ||
        (rules.some((rule) => watches(rule, event)) && !rules.every((rule) => watches(rule, event))));
    this.sharers = listeners.map((rules, event) => (isShared(rules, event) ? rules : []));
  }

  programOf(slice: Slice): Program {
    if (!this.programs.has(slice)) {
      const { dfrs, rules, signalAt } = slice.projection;
      const observed = rules.map((rule) => (this.observed.get(rule) ?? []).map((signal) => signalAt.get(signal)!));
      this.programs.set(slice, new Program(new Structure(dfrs), new Map(observed.entries())));
    }
    return this.programs.get(slice)!;
  }

  /** The groups of a target, and what they depend on up to `radius` steps away. Nothing if that is too much. */
  upstream(target: Target, radius = Infinity): Slice | undefined {
    return this.once(target, radius, (roots) => this.grown(roots, roots, radius));
  }

  /** The groups that write some signals, and all that those depend on. */
  behind(signals: readonly number[]): Slice | undefined {
    const { writers, groupOf } = this.structure;
    return this.grown(
      [],
      [...new Set(signals.flatMap((signal) => writers[signal]).map((rule) => groupOf[rule]))],
      Infinity,
    );
  }

  /** The groups of a target, and those that read what they write. */
  around(target: Target): Slice | undefined {
    return this.once(target, 'around', (roots) => this.affected(roots, 1, 0));
  }

  /** Also holds all that they can affect, so a difference that stays hidden here stays hidden. */
  closed(target: Target): Slice | undefined {
    return this.once(target, 'closed', (roots) => this.affected(roots, Infinity, Infinity));
  }

  /**
   * Like `closed`, or where that is too much, like `upstream`; but rules that only share an event with these are cut off. An
   * event such as the ignition's would else tie a whole document together.
   */
  wired(target: Target): Slice | undefined {
    return this.once(target, 'wired', (roots) => {
      const readers = target.variant && this.spread(roots, Infinity, (rule) => this.readersOf(rule));
      const behind = (from: readonly number[]): number[] | undefined =>
        this.spread(from, Infinity, (rule) => this.sourcesOf(rule));
      const members = (readers && behind(readers)) ?? behind(roots);
      return members && this.sliceWith(members, roots);
    });
  }

  /**
   * The rules of a target with their partners, and with `sources` all that those depend on. Nothing unless that is only a
   * part of some group which `Commons` hold together.
   */
  part(target: Target, sources: boolean): Slice | undefined {
    const { groups, groupOf, reads, writers } = this.structure;
    const commons = (this.commons ??= new Commons(this.structure));
    if (commons.signals.size === 0) return undefined;
    const roots = rulesOf(target);
    const behind = (rule: number): number[] =>
      sources ? reads[rule].flatMap((signal) => (commons.signals.has(signal) ? [] : writers[signal])) : [];
    const groupsOf = (rules: readonly number[]): number[] => ascending(rules.map((rule) => groupOf[rule]));
    return this.parts.getOrInsertComputed(`${sources} ${roots.join()}`, () => {
      const rules = ascending(
        reachable(roots, (rule) => [...commons.partnersOf(rule), ...behind(rule)], this.mostRules),
      );
      if (rules.length > this.mostRules || rules.length === groupsOf(rules).flatMap((group) => groups[group]).length)
        return undefined;
      const cutEvents = this.cutEventsOf(rules, groupsOf(roots));
      return this.parts.getOrInsertComputed(`${rules.join()} ${cutEvents.join()}`, () =>
        this.sliceOf(rules, cutEvents, commons.widened),
      );
    });
  }

  private affected(roots: readonly number[], downstream: number, upstream: number): Slice | undefined {
    const groups = this.spread(roots, downstream, (rule) => [...this.readersOf(rule), ...this.rivalsOf(rule, roots)]);
    return groups && this.grown(roots, groups, upstream);
  }

  private once(
    target: Target,
    kind: number | 'around' | 'closed' | 'wired',
    find: (roots: number[]) => Slice | undefined,
  ): Slice | undefined {
    const roots = rulesOf(target).map((rule) => this.structure.groupOf[rule]);
    const key = `${kind} ${roots.join()}`;
    return this.byRoots.getOrInsertComputed(key, () => find(roots));
  }

  /**
   * The events on which a rule and others bear on each other. One that is aloof does the same whatever the
   * others do, and so in a variant too, unless that changes its own group: one of `roots`.
   */
  private contestedBy(rule: number, roots: readonly number[]): readonly number[] {
    const { groupOf, mentions } = this.structure;
    return this.aloof[rule] && !roots.includes(groupOf[rule]) ? [] : mentions[rule];
  }

  private rivalsOf(rule: number, roots: readonly number[]): (readonly number[])[] {
    return this.contestedBy(rule, roots).map((event) => this.sharers[event]);
  }

  private readersOf(rule: number): (readonly number[])[] {
    const { dfrs, readers } = this.structure;
    return dfrs.rules[rule].actions.map(({ signal }) => readers[signal]);
  }

  /** The groups within `radius` steps of some, each to the rules that `related` gives. */
  private spread(
    from: readonly number[],
    radius: number,
    related: (rule: number) => (readonly number[])[],
  ): number[] | undefined {
    const { dfrs, groups, groupOf } = this.structure;
    const distances = new Map(from.map((group) => [group, 0]));
    const followed = new Set<readonly number[]>();
    let size = from.length === 1 && groups[from[0]].length > this.mostRules ? -groups[from[0]].length : 0;
    for (const [group, distance] of distances) {
      if ((size += groups[group].length) > this.mostRules) return undefined;
      // A definition follows what it reads in every round, so a cut there would leave the rounds with no bound.
      if (distance >= radius && dfrs.rules[groups[group][0]].stage === dfrs.lastStage) continue;
      for (const rule of groups[group]) {
        for (const list of related(rule)) {
          if (followed.has(list)) continue;
          followed.add(list);
          for (const next of list) {
            if (!distances.has(groupOf[next])) distances.set(groupOf[next], distance + 1);
            if (distances.size > this.mostRules) return undefined;
          }
        }
      }
    }
    return [...distances.keys()];
  }

  private grown(roots: readonly number[], from: readonly number[], radius: number): Slice | undefined {
    const members = this.spread(from, radius, (rule) => [...this.sourcesOf(rule), ...this.rivalsOf(rule, roots)]);
    return members && this.sliceWith(members, roots);
  }

  private sliceWith(members: readonly number[], roots: readonly number[]): Slice {
    const rules = members.flatMap((group) => this.structure.groups[group]);
    const cutEvents = this.cutEventsOf(rules, roots);
    const key = `${ascending(members).join()} ${cutEvents.join()}`;
    return this.byMembers.getOrInsertComputed(key, () => this.sliceOf(rules, cutEvents));
  }

  private cutEventsOf(rules: readonly number[], roots: readonly number[]): number[] {
    const inside = new Set(rules);
    return ascending(rules.flatMap((rule) => this.contestedBy(rule, roots))).filter((event) =>
      this.sharers[event].some((rule) => !inside.has(rule)),
    );
  }

  /** The writers of each signal that a rule or its goals depend on. */
  private sourcesOf(rule: number): (readonly number[])[] {
    const { dfrs, reads, writers } = this.structure;
    const inEdges = (): number[] => edgesIn(dfrs.rules[rule].condition).flatMap((edge) => signalsIn(edge, dfrs));
    return (this.sources[rule] ??= this.bound([...reads[rule], ...inEdges()]).signals.map((signal) => writers[signal]));
  }

  /** Some signals, with the assumptions on them and the other signals that those bind. */
  private bound(given: readonly number[]): { signals: number[]; assumptions: number[] } {
    const { structure } = this;
    const { dfrs, assumptionsOn } = structure;
    const signals = [
      ...reachable(given, (signal) =>
        assumptionsOn[signal].flatMap((index) =>
          structure.withWatched(signalsIn(dfrs.assumptions[index].condition, dfrs)),
        ),
      ),
    ];
    return { signals, assumptions: signals.flatMap((signal) => assumptionsOn[signal]) };
  }

  private sliceOf(rules: readonly number[], cutEvents: readonly number[], dfrs = this.structure.dfrs): Slice {
    const { reads, readers, writers } = this.structure;
    const { assumptions } = this.bound(rules.flatMap((rule) => reads[rule]));
    const projection = new Projection(
      dfrs,
      rules,
      assumptions,
      rules.flatMap((rule) => this.observed.get(rule) ?? []),
    );
    const outside = (rulesOn: (index: number) => readonly number[], kept: readonly number[]): number[] =>
      kept.flatMap((index, at) => (rulesOn(index).some((rule) => !projection.ruleAt.has(rule)) ? [at] : []));
    const cut = {
      signals: outside((signal) => writers[signal], projection.signals),
      events: projection.events.flatMap((event, at) => (cutEvents.includes(event) ? at : [])),
    };
    const written = new Set(projection.dfrs.rules.flatMap(({ actions }) => actions.map(({ signal }) => signal)));
    const exported = ascending([...outside((signal) => readers[signal], projection.signals), ...cut.signals]).filter(
      (at) => written.has(at),
    );
    return { projection, exported, cut: cut.signals.length + cut.events.length > 0 ? cut : undefined };
  }
}

/** A target in the terms of a projection that holds its rules. */
export function projectTarget(target: Target, projection: Projection): Target {
  const { rule, trigger, variant } = target;
  const projected = (change: Change): Change => ({
    index: projection.ruleAt.get(change.index)!,
    rule: projection.rule(change.rule),
  });
  return {
    isMutant: target.isMutant,
    rule: projection.ruleAt.get(rule)!,
    trigger: projection.condition(trigger),
    variant: variant && {
      replaced: variant.replaced?.map(projected),
      added: variant.added && projected(variant.added),
    },
  };
}
