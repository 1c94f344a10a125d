// A process for each step, and for the START of each use case.
import { allOf, apply, literal, variable, type Expression, type Value } from '../../expressions/expression';
import type { Call, Exit, Point, Step, UseCase, UseCases } from '../../usecases/model';
import { filled } from '../../usecases/perform';
import { expressionsOf, variablesReadBy } from '../../usecases/reach';
import { extensionOf } from '../../usecases/types';
import { bind, branch, call, choice, prefix, receive, replicated, sequence, SKIP, STOP } from '../process';
import type { Definition, Process } from '../process';
import type { UseCaseEvents } from './use-case-events';

export class Flows {
  /** A step that has `samples` takes only those inputs. */
  constructor(
    private readonly useCases: UseCases,
    private readonly events: UseCaseEvents,
    private readonly samples: ReadonlyMap<Step, readonly (readonly Value[])[]>,
  ) {}

  definitionsOf({ id, title, start, flows }: UseCase): Definition[] {
    const steps = flows.flatMap((flow) => flow.steps).flatMap((step) => this.step(step));
    return [{ name: id, parameters: [], body: this.point(start), comment: `${id}: ${title}` }, ...steps];
  }

  private reading(expressions: readonly Expression[], then: Process): Process {
    const read = variablesReadBy(expressions, this.useCases);
    return prefix(
      read.map((own) => [this.events.cellOf.get(own)!.get, receive(own.name)]),
      then,
    );
  }

  private calls(calls: readonly Call[], then: Process): Process {
    const runs = calls.map(({ link, useCase }) => {
      const { condition } = link;
      const run = prefix([this.events.linkOf.get(link)!], call(useCase.id));
      return condition ? choice([SKIP, this.reading([condition], branch(condition, run))]) : run;
    });
    return sequence([...runs, then]);
  }

  private exit({ link, calls, to }: Exit): Process {
    return this.calls(
      calls,
      prefix(link ? [this.events.linkOf.get(link)!] : [], to.length > 0 ? choice(to.map(({ id }) => call(id))) : SKIP),
    );
  }

  private point({ calls, exits }: Point): Process {
    return this.calls(calls, choice(exits.map((own) => this.exit(own))));
  }

  /** From the action on. The variables that it reads, and its inputs, have their values. */
  private taken(step: Step): Process {
    const { events } = this;
    const { inputs, bindings, outputs, updates } = step;
    const fits = updates.flatMap(({ variable: { type }, value, mayEscape }) =>
      mayEscape ? [apply('member', value, extensionOf(type))] : [],
    );
    const response = prefix(
      [
        [events.responseOf.get(step)!, ...outputs.map(({ value }) => value)],
        ...updates.map((update) => [events.cellOf.get(update.variable)!.set, update.value] as const),
        events.update,
      ],
      this.point(step.after),
    );
    const effect = bind(bindings, branch(allOf(fits), response, prefix([events.outOfRange], STOP)));
    const action = prefix([[events.actionOf.get(step)!, ...inputs.map(({ name }) => variable(name))]], effect);
    return branch(allOf([...inputs.map((input) => input.condition), ...(step.guard ? [step.guard] : [])]), action);
  }

  private step(step: Step): Definition[] {
    const { id, inputs, outputs } = step;
    const expressions = expressionsOf(step);
    const gaps = (count: number): string[] => Array<string>(count).fill('$');
    const comment = `${id}: ${filled(step.action, gaps(inputs.length))} => ${filled(step.response, gaps(outputs.length))}`;
    const own = (choosing: Process): Definition => ({
      name: id,
      parameters: [],
      body: this.calls(step.before, this.reading(expressions, choosing)),
      comment,
    });
    const rows = this.samples.get(step);
    if (!rows)
      return [own(inputs.reduceRight((body, { name, from }) => replicated(name, from, body), this.taken(step)))];
    const read = variablesReadBy(expressions, this.useCases).map(({ name }) => name);
    const permitted = allOf(inputs.map(({ name, from }) => apply('member', variable(name), from)));
    const parameters = [...read, ...inputs.map(({ name }) => name)];
    const sample = { name: `${id}#sample`, parameters, body: branch(permitted, this.taken(step)) };
    return [own(choice(rows.map((row) => call(sample.name, [...read, ...row.map(literal)])))), sample];
  }
}
