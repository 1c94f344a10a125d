// The flow of control with every inclusion written out: a step occurs once for each chain of calls that leads to it.
import { refuse } from '../diagnostics/diagnostic';
import { counted, listed } from '../diagnostics/english';
import type { Expression } from '../expressions/expression';
import type { Call, Exit, Link, Point, Step, UseCase, UseCases } from './model';

export interface Occurrence {
  readonly step: Step;
  /** The calls that it runs in, the outermost first. */
  readonly within: readonly Link[];
  /** Where a scenario can go after the step. */
  readonly ways: Way[];
}

/** What lies between two steps. With no `to`, it ends the scenario. */
export interface Way {
  readonly links: readonly Link[];
  readonly to?: Occurrence;
}

/** Those of the extensions that it enters. */
export function conditionsOn({ links }: Pick<Way, 'links'>): Expression[] {
  return links.flatMap((link) => link.condition ?? []);
}

export interface Occurrences {
  readonly all: readonly Occurrence[];
  /** By use case with which a scenario can begin. */
  readonly starts: ReadonlyMap<UseCase, readonly Way[]>;
}

const MOST_OCCURRENCES = 200_000;
const DEEPEST = 250;

type Taken = readonly Link[];
/** Adds the ways on from some place. */
type Onward = (taken: Taken, ways: Way[]) => void;

/** One run of a use case from one place. */
interface Context {
  readonly within: readonly Link[];
  readonly callers: readonly UseCase[];
  readonly ending: Onward;
  readonly occurrences: Map<Step, Occurrence>;
  readonly calls: Map<object, Context[]>;
}

function contextOf(within: readonly Link[], callers: readonly UseCase[], ending: Onward): Context {
  return { within, callers, ending, occurrences: new Map(), calls: new Map() };
}

/** Refuses a use case that can come to run within itself. */
export function occurrencesOf({ useCases, roots }: UseCases): Occurrences {
  const all: (readonly [Occurrence, Context])[] = [];

  const enter = (outer: Context, { link, useCase }: Call, ending: Onward): Context => {
    const { place } = link;
    const again = outer.within.indexOf(link);
    if (again >= 0) {
      const names = [...new Set(outer.callers.slice(again).map((own) => own.label))];
      const message = `${listed(names, 'and')} would run within ${names.length > 1 ? 'each other' : 'itself'} for ever.`;
      refuse({ code: 'cycle', message, place, advice: 'To repeat steps, let a flow go on To an earlier one.' });
    }
    if (outer.within.length >= DEEPEST)
      refuse({ code: 'too-large', message: `Use cases may run within each other ${DEEPEST} deep.`, place });
    return contextOf([...outer.within, link], [...outer.callers, useCase], ending);
  };

  /** `owner` tells apart the places that share a list of calls. */
  const calling = (context: Context, owner: object, calls: readonly Call[], then: Onward, from = 0): Onward => {
    return (taken, ways) => {
      if (from === calls.length) return then(taken, ways);
      const { link, useCase } = calls[from];
      const rest = calling(context, owner, calls, then, from + 1);
      const inner = context.calls.getOrInsertComputed(owner, () => []);
      if (link.condition) rest(taken, ways);
      at((inner[from] ??= enter(context, calls[from], rest)), useCase.start)([...taken, link], ways);
    };
  };

  const reaching = (context: Context, step: Step): Onward =>
    calling(context, step, step.before, (taken, ways) => {
      let to = context.occurrences.get(step);
      if (!to) {
        context.occurrences.set(step, (to = { step, within: context.within, ways: [] }));
        if (all.push([to, context]) > MOST_OCCURRENCES) {
          const message = `With all inclusions written out, there are more than ${counted(MOST_OCCURRENCES, 'step')}.`;
          refuse({ code: 'too-large', message, place: context.within[0]?.place });
        }
      }
      ways.push({ links: taken, to });
    });

  const leaving = (context: Context, exit: Exit): Onward =>
    calling(context, exit, exit.calls, (taken, ways) => {
      const onwards = exit.to.length > 0 ? exit.to.map((step) => reaching(context, step)) : [context.ending];
      for (const onward of onwards) onward(exit.link ? [...taken, exit.link] : taken, ways);
    });

  const at = (context: Context, point: Point): Onward =>
    calling(context, point, point.calls, (taken, ways) => {
      for (const exit of point.exits) leaving(context, exit)(taken, ways);
    });

  let done = 0;
  const unfold = (context: Context, useCase: UseCase): Way[] => {
    const ways: Way[] = [];
    at(context, useCase.start)([], ways);
    for (; done < all.length; done++) at(all[done][1], all[done][0].step.after)([], all[done][0].ways);
    return ways;
  };
  const outermost = (): Context => contextOf([], [], (taken, ways) => void ways.push({ links: taken }));
  const context = outermost();
  const starts = new Map(roots.map((root) => [root, unfold(context, root)]));
  const reached = all.map(([occurrence]) => occurrence);
  // A cycle among use cases that nothing reaches is an error too.
  const steps = new Set(reached.map(({ step }) => step));
  for (const useCase of useCases) if (!steps.has(useCase.flows[0].steps[0])) unfold(outermost(), useCase);
  return { all: reached, starts };
}
