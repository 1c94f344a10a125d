// Every scenario that takes no link twice, with every choice of inputs.
import { Search, within, type Edge, type Pair } from '../../csp/refinement';
import type { Link, Purpose } from '../../usecases/model';
import type { Exploration } from './exploration';
import { runOf, type Harvest } from './harvest';

/** The links taken so far, the latest first. Those of a use case that has returned are dropped. */
interface Taken {
  readonly link: Link;
  readonly before?: Taken;
  /** It began the use case that is running, or one that has called it. */
  readonly isCall: boolean;
}

/** Work for each use case, at a budget of 1. */
const SURVEY = 200_000;
const LISTING = 2_000_000;

/** `false` if a link comes twice. An inclusion is no choice, so it may. */
function taking(start: Taken | undefined, links: readonly Link[]): Taken | undefined | false {
  let taken = start;
  for (const link of links) {
    let own = taken;
    for (; own && !own.isCall; own = own.before) if (own.link === link) return false;
    if (link.isEnd) taken = own?.link.kind === 'extend' ? { ...own, isCall: false } : own?.before;
    else taken = { link, before: taken, isCall: link.kind === 'include' || link.kind === 'extend' };
  }
  return taken;
}

/** Adds them to the harvest, in the document's order. Says why if it stops before the last. */
export function listScenarios(
  exploration: Exploration,
  harvest: Harvest,
  { purpose, most, budget }: { readonly purpose?: Purpose; readonly most: number; readonly budget: number },
): 'count' | 'budget' | undefined {
  const { refinement } = exploration;
  const known = new Search(refinement).run(SURVEY * budget).isComplete ? exploration.routes() : undefined;
  const position = (edge: Edge): number => Number(exploration.moveOf(edge).links.some((link) => link.isDetour));
  const edgesOf = (pair: Pair): Edge[] => refinement.edgesOf(pair).toSorted((a, b) => position(a) - position(b));
  let full = false;
  const finished = within(refinement.semantics, LISTING * budget, () => {
    const path: Edge[] = [];
    const stack: { readonly edges: Iterator<Edge, undefined>; readonly taken?: Taken }[] = [
      { edges: edgesOf(refinement.root).values() },
    ];
    while (stack.length > 0 && !full) {
      const { value: edge } = stack.at(-1)!.edges.next();
      if (!edge) {
        stack.pop();
        continue;
      }
      const { size } = harvest.runs;
      const taken = known?.leadsOn(edge.to) !== false && taking(stack.at(-1)!.taken, exploration.moveOf(edge).links);
      path.splice(stack.length - 1, Infinity, edge);
      refinement.semantics.number();
      if (taken === false) continue;
      if (edge.to) stack.push({ edges: edgesOf(edge.to).values(), taken });
      else full = !harvest.add(runOf(exploration, path, purpose), most);
      // Work that yields a scenario is bounded by their count.
      if (harvest.runs.size > size) refinement.semantics.limit += 200 * path.length;
    }
  });
  const routes = exploration.routes();
  if (routes) harvest.noteEscapes(exploration, routes);
  return full ? 'count' : finished ? undefined : 'budget';
}
