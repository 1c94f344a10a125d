// A page as a column of figures, one for each transition: what it reads on the left, what it changes on the right. Each
// figure has its own copies of its places, so no arc crosses another.
import type { Expression, Page, Place, Transition } from '../net';

/** `y` grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Port extends Point {
  readonly place: Place;
  readonly taken?: Expression;
  readonly given?: Expression;
}

export interface Figure extends Point {
  readonly transition: Transition;
  readonly ports: readonly Port[];
  /** Its box reaches over all rows of places, so that the arcs are level. */
  readonly height: number;
  /** Where the guard goes: above the places. */
  readonly caption: Point;
}

const COLUMN = 560;
const ROW = 84;

/** `guardLines` is how many lines a transition's guard takes. */
export function figuresOf(page: Page, guardLines: (transition: Transition) => number): Figure[] {
  let top = 40;
  return page.transitions.map((transition) => {
    const arcs = new Map<Place, { taken?: Expression; given?: Expression }>(
      transition.inputs.map(({ place, expression }) => [place, { taken: expression }]),
    );
    for (const { place, expression } of transition.outputs) arcs.set(place, { ...arcs.get(place), given: expression });
    const sides = [true, false].map((left) =>
      [...arcs].filter(([, { taken, given }]) => (given === undefined || given === taken) === left),
    );
    const captionHeight = 16 * guardLines(transition) + 24;
    const height = ROW * Math.max(1, ...sides.map((side) => side.length));
    const y = top + captionHeight + height / 2;
    const ports = sides.flatMap((side, right) =>
      side.map(([place, own], row): Port => ({
        place,
        ...own,
        x: right ? COLUMN : -COLUMN,
        y: y + ROW * (row - (side.length - 1) / 2),
      })),
    );
    const caption = { x: 0, y: top + captionHeight / 2 };
    top += captionHeight + height + ROW / 2;
    return { transition, ports, x: 0, y, height, caption };
  });
}
