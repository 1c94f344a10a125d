// The channels of the processes of use cases.
import type { Link, Step, UseCases, Variable } from '../../usecases/model';
import { extensionOf } from '../../usecases/types';
import { channel, eventsOn, type Channel, type EventSet } from '../process';

/** The flow reads by `get` and writes by `set`, unseen. A purpose reads by `peek`. */
export interface Cell {
  readonly get: Channel;
  readonly set: Channel;
  readonly peek: Channel;
}

export class UseCaseEvents {
  /** Ends every step. */
  readonly update = channel('mem_update');
  readonly outOfRange = channel('out_of_range');
  readonly willSucceed = channel('willsucc');
  readonly success = channel('success');
  readonly accept = channel('accept');
  readonly actionOf = new Map<Step, Channel>();
  readonly responseOf = new Map<Step, Channel>();
  readonly linkOf = new Map<Link, Channel>();
  readonly cellOf = new Map<Variable, Cell>();
  /** What an event on an action's or link's channel stands for. */
  readonly meaningOf = new Map<Channel, Step | Link>();
  readonly actions: EventSet;
  readonly links: EventSet;
  /** All that a scenario shows. */
  readonly scenario: EventSet;
  /** That, and what a purpose may read. */
  readonly observed: EventSet;
  readonly hidden: EventSet;

  constructor({ steps, links, variables }: UseCases) {
    for (const step of steps) {
      const [inputs, outputs] = [step.inputs, step.outputs].map((list) => list.map(({ type }) => extensionOf(type)));
      this.actionOf.set(step, channel(`${step.id} action`, ...inputs));
      this.responseOf.set(step, channel(`${step.id} response`, ...outputs));
    }
    for (const link of links)
      this.linkOf.set(link, channel(`${link.flow?.steps[0].id ?? link.useCase.id} ${link.kind} ${link.spot}`));
    for (const [meaning, own] of [...this.actionOf, ...this.linkOf]) this.meaningOf.set(own, meaning);
    for (const variable of variables.values()) {
      const [get, set, peek] = ['get', 'set', 'peek'].map((verb) =>
        channel(`${verb} ${variable.name}`, extensionOf(variable.type)),
      );
      this.cellOf.set(variable, { get, set, peek });
    }
    const cells = [...this.cellOf.values()];
    const responses = { name: 'Responses', members: [...this.responseOf.values()] };
    const peeks = { name: 'Peeks', members: cells.map((cell) => cell.peek) };
    this.actions = { name: 'Actions', members: [...this.actionOf.values()] };
    this.links = { name: 'Links', members: [...this.linkOf.values()] };
    const marks = eventsOn(this.update, this.outOfRange, this.willSucceed);
    this.scenario = { name: 'Scenario', members: [this.actions, responses, this.links, marks] };
    this.observed = { name: 'Observed', members: [this.scenario, peeks] };
    this.hidden = { name: 'Hidden', members: [this.success, ...cells.flatMap(({ get, set }) => [get, set])] };
  }
}
