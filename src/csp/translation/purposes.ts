// Test purposes as processes that watch a scenario. One ends successfully, between two steps, once it is met.
import type { Purpose, Selection, UseCases } from '../../usecases/model';
import { variablesReadBy } from '../../usecases/reach';
import {
  anyEvent,
  branch,
  call,
  choice,
  eventsOn,
  interrupt,
  parallel,
  prefix,
  receive,
  sequence,
  SKIP,
} from '../process';
import type { Channel, Definition, EventSet, Process } from '../process';
import type { UseCaseEvents } from './use-case-events';

/** The purpose of the default suite and of all scenarios. */
export const SUCCESS = 'SUCCESS';

export function nameOfPurpose(purpose: Purpose | undefined): string {
  return purpose ? `purpose ${purpose.id}` : SUCCESS;
}

export class Purposes {
  readonly definitions: Definition[] = [];
  private readonly runs = new Map<Channel | EventSet, Process>();
  private guards = 0;

  constructor(
    private readonly useCases: UseCases,
    private readonly events: UseCaseEvents,
  ) {
    this.define(SUCCESS, this.until(events.willSucceed, SKIP), 'The use case ends.');
    for (const purpose of useCases.features.flatMap((feature) => feature.purposes))
      this.define(nameOfPurpose(purpose), this.process(purpose.selection), `${purpose.label} = ${purpose.text}`);
  }

  private define(name: string, body: Process, comment?: string): Process {
    this.definitions.push({ name, parameters: [], body, comment });
    return call(name);
  }

  /** Lets the events pass for ever. */
  private run(key: Channel | EventSet, name: string, events: EventSet): Process {
    return this.runs.getOrInsertComputed(key, () => this.define(name, anyEvent(events, call(name))));
  }

  private until(awaited: Channel, next: Process): Process {
    const others = { members: [this.events.scenario], except: eventsOn(awaited) };
    return interrupt(this.run(awaited, `RUN until ${awaited.name}`, others), anyEvent(eventsOn(awaited), next));
  }

  /** The very next step has one of these actions. */
  private nextStep(actions: EventSet): Process {
    const { links, update } = this.events;
    return interrupt(this.run(links, 'RUN links', links), anyEvent(actions, this.until(update, SKIP)));
  }

  private process(selection: Selection): Process {
    const { events } = this;
    switch (selection.kind) {
      case 'next':
        return this.nextStep(eventsOn(events.actionOf.get(selection.step)!));
      case 'not':
        return this.nextStep({ members: [events.actions], except: eventsOn(events.actionOf.get(selection.step)!) });
      case 'reach':
        return this.until(events.responseOf.get(selection.step)!, prefix([events.update], SKIP));
      case 'guard': {
        const name = `GUARD ${++this.guards}`;
        const peeks = variablesReadBy([selection.condition], this.useCases).map(
          (own) => [events.cellOf.get(own)!.peek, receive(own.name)] as const,
        );
        return this.define(
          name,
          prefix(peeks, branch(selection.condition, SKIP, this.until(events.update, call(name)))),
        );
      }
      case 'stop':
        return SKIP;
      case 'success':
        return call(SUCCESS);
      case 'purpose':
        return call(nameOfPurpose(selection.purpose));
      case 'sequence':
        return sequence(selection.operands.map((own) => this.process(own)));
      case 'or':
        return choice(selection.operands.map((own) => this.process(own)));
      case 'and':
        return selection.operands
          .map((own) => this.process(own))
          .reduce((left, right) => parallel(left, events.scenario, right));
    }
  }
}
