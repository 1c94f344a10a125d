// A mode as states and the requirements that lead from one to another.
import { all, compare, was } from '../dfrs/conditions';
import { cannotBe } from '../review/faults/suspects';
import type { Structure } from '../search/structure';
import { markup, type Html } from './html';

/** Stands for a value where a requirement acts from every other, or takes its value from another signal. */
export const ANY = -1;

export interface Transition {
  readonly from: number;
  readonly to: number;
  readonly ids: readonly string[];
}

/** Those that the sentences allow, whether or not a run takes them. */
export function transitionsOf(mode: number, { dfrs, writers }: Structure): Transition[] {
  const values = Array.from({ length: dfrs.signals[mode].max + 1 }, (_, value) => value);
  const edges = writers[mode].flatMap((rule) => {
    const { id, condition, actions } = dfrs.rules[rule];
    const { kind, value, table } = actions.find(({ signal }) => signal === mode)!;
    if (kind === 'release') return [];
    const targets = value.terms.length === 0 ? [value.constant] : values.filter((own) => !table || table.includes(own));
    // A rule that answers a change of the mode itself acts from the value that it has changed to.
    const sources = values.filter((from) => !cannotBe(all([condition, compare(mode, '=', from)]), dfrs));
    const settled = sources.filter(
      (from) => !cannotBe(all([condition, compare(mode, '=', from), was(compare(mode, '=', from))]), dfrs),
    );
    return targets.flatMap((to) => {
      const others = (settled.length > 0 ? settled : sources).filter((from) => from !== to);
      return (others.length === values.length - 1 && values.length > 3 ? [ANY] : others).map((from) => ({
        from,
        to,
        id,
      }));
    });
  });
  return [...Map.groupBy(edges, ({ from, to }) => `${from} ${to}`).values()].map((own) => ({
    from: own[0].from,
    to: own[0].to,
    ids: [...new Set(own.map(({ id }) => id))],
  }));
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly Point[];
  readonly edges: readonly (Point & { readonly points: readonly Point[] })[];
}

/** What is used of the package, whose own types do not resolve from CommonJS. */
interface Dagre {
  readonly graphlib: { readonly Graph: new () => Graph };
  readonly layout: (graph: Graph) => void;
}

interface Graph {
  setGraph(options: object): void;
  setNode(name: string, size: object): void;
  setEdge(from: string, to: string, label: object): void;
  graph(): Pick<Layout, 'width' | 'height'>;
  node(name: string): Point;
  edge(from: string, to: string): Layout['edges'][number];
}

type Shape = readonly [
  widths: readonly number[],
  edges: readonly (readonly [from: number, to: number, width: number, lines: number])[],
];

const [LETTER, LINE, HEIGHT, MOST_IDS] = [7, 14, 32, 3];
/** More would not be read, and take long to lay out. */
const MOST_TRANSITIONS = 60;
const MOST_LAYOUTS = 40;

function layoutOf([widths, edges]: Shape): Layout {
  const { graphlib, layout } = require('@dagrejs/dagre') as Dagre;
  const graph = new graphlib.Graph();
  graph.setGraph({
    rankdir: widths.length > 7 ? 'TB' : 'LR',
    nodesep: 22,
    edgesep: 12,
    ranksep: 36,
    marginx: 26,
    marginy: 8,
  });
  widths.forEach((width, at) => graph.setNode(`n${at}`, { width, height: HEIGHT }));
  for (const [from, to, width, lines] of edges)
    graph.setEdge(`n${from}`, `n${to}`, { width, height: LINE * lines, labelpos: 'c' });
  layout(graph);
  return {
    ...graph.graph(),
    nodes: widths.map((_, at) => graph.node(`n${at}`)),
    edges: edges.map(([from, to]) => graph.edge(`n${from}`, `n${to}`)),
  };
}

/** Smoothly through every point (Catmull-Rom), so that an edge runs through its label. */
function curve(points: readonly Point[]): string {
  const near = (at: number): Point => points[Math.max(0, Math.min(points.length - 1, at))];
  const handle = (at: number, pull: number): string =>
    (['x', 'y'] as const)
      .map((axis) => Math.round(near(at)[axis] + pull * (near(at + 1)[axis] - near(at - 1)[axis])))
      .join(' ');
  return points
    .map((_, at) =>
      at === 0 ? `M${handle(0, 0)}` : `C${handle(at - 1, 1 / 7)} ${handle(at, -1 / 7)} ${handle(at, 0)}`,
    )
    .join('');
}

/** Draws modes. Those of one shape share a layout. */
export class StateDiagrams {
  private readonly layouts = new Map<string, Layout>();

  /** Nothing if there is too much to draw. The page must define the marker `arrow`. */
  draw(name: string, values: readonly string[], start: number, transitions: readonly Transition[]): Html | undefined {
    const names = transitions.some(({ from }) => from === ANY) ? [...values, 'any other'] : values;
    const labels = transitions.map(({ ids }) =>
      ids.length > MOST_IDS ? [...ids.slice(0, MOST_IDS - 1), `+${ids.length - MOST_IDS + 1} more`] : ids,
    );
    const widths = names.map((own) => 28 + LETTER * own.length);
    const widest = (lines: readonly string[]): number => 6 + LETTER * Math.max(...lines.map((line) => line.length));
    const shape: Shape = [
      widths,
      transitions.map(({ from, to }, at) => [
        from === ANY ? values.length : from,
        to,
        widest(labels[at]),
        labels[at].length,
      ]),
    ];
    const key = JSON.stringify(shape);
    if (transitions.length > MOST_TRANSITIONS || (!this.layouts.has(key) && this.layouts.size >= MOST_LAYOUTS))
      return undefined;
    const { width, height, nodes, edges } = this.layouts.getOrInsertComputed(key, () => layoutOf(shape));
    const lines = edges.map(({ points }) => markup`<path class="edge" d="${curve(points)}"/>`);
    const words = edges.map(({ x, y }, at) =>
      labels[at].map(
        (id, line) =>
          markup`<text class="on-edge" x="${Math.round(x)}" y="${Math.round(y + LINE * (line + 0.8 - labels[at].length / 2))}">${id}</text>`,
      ),
    );
    const states = nodes.map(({ x, y }, at) => {
      const kind = at === values.length ? 'any' : at === start ? 'start' : '';
      return markup`<g class="state ${kind}"><rect x="${x - widths[at] / 2}" y="${y - HEIGHT / 2}" width="${widths[at]}" height="${HEIGHT}" rx="16"/><text x="${x}" y="${y + 4}">${names[at]}</text></g>`;
    });
    const [across, down] = [Math.ceil(width), Math.ceil(height)];
    return markup`<svg class="states" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" role="img" aria-label="State diagram of the ${name}">${lines}${words}${states}</svg>`;
  }
}
