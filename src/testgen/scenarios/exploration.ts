// One assertion of the use cases as a graph whose edges are steps.
import type { Assertion } from '../../csp/process';
import { closuresOf, Refinement, Search, type Edge, type Pair } from '../../csp/refinement';
import { Routes } from '../../csp/routes';
import { Library, Semantics } from '../../csp/semantics';
import type { Closure, Event } from '../../csp/states';
import { translateUseCases, type UseCaseProcesses } from '../../csp/translation/use-cases';
import { keyOf, type Value } from '../../expressions/expression';
import type { Choice, Link, Purpose, Step, UseCase } from '../../usecases/model';
import { liveVariables, type Analysed } from '../../usecases/reach';

/** What an edge stands for. One with no step ends a scenario. */
export interface Move extends Partial<Choice> {
  readonly links: readonly Link[];
  /** The step would put a variable outside its type. */
  readonly escapes: boolean;
}

/** A step costs 1, and a detour so much more that a test keeps to the main flow where it can. */
const DETOUR = 50;

/** The processes of a document, with all values of each input or with samples. */
export class ProcessModel {
  readonly processes: UseCaseProcesses;
  private readonly library: Library;

  constructor(
    readonly useCases: Analysed,
    readonly samples: ReadonlyMap<Step, readonly (readonly Value[])[]> = new Map(),
  ) {
    this.processes = translateUseCases(useCases, samples);
    this.library = new Library(this.processes.script.definitions);
  }

  rootsOf(purpose: Purpose | undefined): UseCase[] {
    return [...this.processes.assertions.get(purpose)!.keys()];
  }

  explore(root: UseCase, purpose: Purpose | undefined): Exploration {
    return new Exploration(
      this,
      root,
      purpose,
      new Semantics(this.library),
      this.processes.assertions.get(purpose)!.get(root)!,
    );
  }
}

export class Exploration {
  readonly refinement: Refinement;
  /** No input was sampled, so the graph holds every scenario. */
  readonly isExact: boolean;
  private readonly live: ReadonlyMap<Step, ReadonlySet<string>>;
  private readonly moves = new Map<Edge, Move>();

  constructor(
    private readonly model: ProcessModel,
    readonly root: UseCase,
    purpose: Purpose | undefined,
    semantics: Semantics,
    assertion: Assertion,
  ) {
    const reach = model.useCases.reaches.get(root)!;
    const { update, outOfRange } = model.processes.events;
    this.live = liveVariables(reach, purpose?.reads ?? new Set());
    this.isExact = ![...reach.steps].some((step) => model.samples.has(step));
    this.refinement = new Refinement(semantics, assertion, {
      pauses: ({ channel }) => channel === update || channel === outOfRange,
      // Pairs that differ only in variables which no guard will read have the same future.
      identify: (closures, events) => this.featuresOf(closures, this.moveIn(events)).join(' '),
    });
  }

  moveOf(edge: Edge): Move {
    let move = this.moves.get(edge);
    if (!move) this.moves.set(edge, (move = this.moveIn(edge.events)));
    return move;
  }

  /** Nothing if not even the start could be unfolded. */
  routes(): Routes | undefined {
    const { start } = this.refinement;
    return (
      start && new Routes(start, (edge) => 1 + DETOUR * this.moveOf(edge).links.filter((link) => link.isDetour).length)
    );
  }

  /** A search that enters a pair only if some variable has a value there that is new at that step. So it stays small. */
  novelSearch(start?: Pair): Search {
    const seen = new Set<string>();
    const isNovel = (edge: Edge, to: Pair): boolean => {
      const [control, ...cells] = this.featuresOf(closuresOf(to.implementation), this.moveOf(edge));
      const { size } = seen;
      for (const cell of ['', ...cells]) seen.add(`${control} ${cell}`);
      return seen.size > size;
    };
    return new Search(this.refinement, isNovel, start);
  }

  private moveIn(events: readonly Event[]): Move {
    const { meaningOf, outOfRange } = this.model.processes.events;
    const links: Link[] = [];
    let taken: Pick<Move, 'step' | 'inputs'> = {};
    for (const { channel, values } of events) {
      const meaning = meaningOf.get(channel);
      if (meaning && 'kind' in meaning) links.push(meaning);
      else if (meaning) taken = { step: meaning, inputs: values };
    }
    return { links, ...taken, escapes: events.at(-1)!.channel === outOfRange };
  }

  /** Where control is, then the value of each live variable. Between steps only the memory holds data. */
  private featuresOf(states: readonly (readonly Closure[])[], { step, escapes }: Move): string[] {
    if (escapes) return ['escaped'];
    const live = this.live.get(step!)!;
    const control = states.map((closures) => closures.map(({ term }) => term).join()).sort();
    const cells = states[0].flatMap(({ definition, term, values }) => {
      const variable = definition === undefined ? undefined : this.model.processes.cells.get(definition);
      return variable && live.has(variable.name) ? [`${term}=${keyOf(values[0])}`] : [];
    });
    return [control.join('|'), ...cells];
  }
}
