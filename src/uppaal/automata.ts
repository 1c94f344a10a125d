// A network of timed automata as plain data, and as UPPAAL's XML. Labels and declarations are in UPPAAL's own language.
import { element, lines, text } from '../cpn/export/xml';

export interface Location {
  readonly name: string;
  /** No time passes in it, and the automaton moves on before any that is in a plain location. */
  readonly committed?: boolean;
  readonly invariant?: string;
}

export interface Transition {
  readonly from: string;
  readonly to: string;
  readonly select?: string;
  readonly guard?: string;
  readonly synchronisation?: string;
  readonly assignment?: string;
}

export interface Automaton {
  readonly name: string;
  /** The first is the initial one. */
  readonly locations: readonly Location[];
  readonly transitions: readonly Transition[];
}

export interface Network {
  readonly declarations: string;
  readonly automata: readonly Automaton[];
  readonly queries: readonly { readonly formula: string; readonly comment: string }[];
}

const LABELS = ['select', 'guard', 'synchronisation', 'assignment'] as const;
/** In the drawing, locations stand in a column. Other ways than to the next one go round by the right, each further down. */
const LINE = 17;
const LANE = 5 * LINE;
const ASIDE = 320;

function templateOf({ name, locations, transitions }: Automaton, firstId: number): string {
  const positions = new Map(locations.map((location, at) => [location.name, at]));
  const ref = (own: string): Record<string, string> => ({ ref: `id${firstId + positions.get(own)!}` });
  const isOnward = ({ from, to }: Transition): boolean =>
    positions.get(to) === positions.get(from)! + 1 && locations.length > 2;
  const lanes = locations.map((own) =>
    transitions.filter((transition) => transition.from === own.name && !isOnward(transition)),
  );
  const tops = lanes.reduce((all, own) => [...all, all.at(-1)! + LANE * Math.max(2, own.length + 1)], [0]);
  const places = locations.map(({ name: own, committed, invariant }, at) =>
    element(
      'location',
      { id: ref(own).ref, x: 0, y: tops[at] },
      element('name', { x: -ASIDE / 2, y: tops[at] - LINE }, text(own)),
      ...(invariant ? [element('label', { kind: 'invariant', x: -ASIDE / 2, y: tops[at] }, text(invariant))] : []),
      ...(committed ? [element('committed', {})] : []),
    ),
  );
  const edges = transitions.map((transition) => {
    const at = positions.get(transition.from)!;
    const lane = lanes[at].indexOf(transition);
    const [x, y] = lane < 0 ? [LINE, tops[at + 1] - LANE] : [ASIDE + LINE, tops[at] + LANE * lane];
    const labels = LABELS.flatMap((kind, row) => {
      const label = transition[kind];
      return label ? element('label', { kind, x, y: y + LINE * row }, text(label)) : [];
    });
    const nails = lane < 0 ? [] : [y, y + 3 * LINE].map((own) => element('nail', { x: ASIDE, y: own }));
    return element(
      'transition',
      {},
      element('source', ref(transition.from)),
      element('target', ref(transition.to)),
      ...labels,
      ...nails,
    );
  });
  return element(
    'template',
    {},
    lines([element('name', {}, name), ...places, element('init', ref(locations[0].name)), ...edges]),
  );
}

export function printNetwork({ declarations, automata, queries }: Network): string {
  let ids = 0;
  const templates = automata.map((automaton) =>
    templateOf(automaton, (ids += automaton.locations.length) - automaton.locations.length),
  );
  const asked = queries.map(({ formula, comment }) =>
    element('query', {}, element('formula', {}, text(formula)), element('comment', {}, text(comment))),
  );
  const parts = [
    element('declaration', {}, text(declarations)),
    ...templates,
    element('system', {}, `system ${automata.map(({ name }) => name).join(', ')};`),
    element('queries', {}, lines(asked)),
  ];
  return `<?xml version="1.0" encoding="utf-8"?>\n${element('nta', {}, lines(parts))}\n`;
}
