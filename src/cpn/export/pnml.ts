// A net with no priorities and no unions as a PNML symmetric net, in the grammar of 2009.
import { Namespace } from '../../collections/namespace';
import { and, compare, INT, int, is, not, or, variablesIn } from '../expressions';
import {
  placesOf,
  transitionsOf,
  type Colour,
  type Expression,
  type Net,
  type Page,
  type Place,
  type Transition,
  type Variable,
} from '../net';
import { figuresOf, type Point } from './layout';
import { element, identifier, lines, text } from './xml';

const GRAMMAR = 'http://www.pnml.org/version-2009/grammar';
const OPERATORS = {
  '=': 'equality',
  '!=': 'inequality',
  '<=': 'leq',
  '>=': 'geq',
  and: 'and',
  or: 'or',
  not: 'not',
  '*': 'mult',
  div: 'div',
  tuple: 'tuple',
} as const;

function colourOf(expression: Expression): Colour {
  return 'colour' in expression ? expression.colour : expression.kind === 'if' ? colourOf(expression.operands[1]) : INT;
}

/** The grammar has no `if` and no random draw. Each becomes a free variable, which the guard confines. */
function withFreeVariables(transition: Transition): Transition {
  const confinements: Expression[] = [];
  const lifted = (expression: Expression, colour = colourOf(expression)): Expression => {
    if (expression.kind !== 'if' && expression.kind !== 'draw') {
      return 'operands' in expression
        ? ({ ...expression, operands: expression.operands.map((operand) => lifted(operand)) } as Expression)
        : expression;
    }
    const free: Variable = { kind: 'variable', name: 'value', colour };
    if (expression.kind === 'if') {
      const [test, then, otherwise] = expression.operands.map((operand, index) =>
        lifted(operand, index > 0 ? colour : undefined),
      );
      confinements.push(or(and(test, compare(free, '=', then)), and(not(test), compare(free, '=', otherwise))));
    } else if (colour.kind === 'int') {
      const beyond = [...new Set(expression.favourites)].filter((value) => value > expression.high);
      confinements.push(
        or(
          and(compare(free, '>=', int(expression.low)), compare(free, '<=', int(expression.high))),
          ...beyond.map((value) => is(free, value)),
        ),
      );
    }
    return free;
  };
  const guard = transition.guard.map((part) => lifted(part));
  const outputs = transition.outputs.map(({ place, expression }) => ({
    place,
    expression: lifted(expression, place.colour),
  }));
  return { ...transition, guard: [...guard, ...confinements], outputs };
}

const applied = (operator: string, ...terms: readonly string[]): string =>
  `<${operator}>${terms.reduce((all, term) => `${all}<subterm>${term}</subterm>`, '')}</${operator}>`;
const number = (value: number): string => `<numberconstant value="${value}"><integer/></numberconstant>`;
const named = (name: string): string => `<name><text>${text(name)}</text></name>`;
const structured = (label: string, structure: string): string =>
  `<${label}><structure>${structure}</structure></${label}>`;
const oneOf = (term: string): string =>
  applied('numberof', '<numberconstant value="1"><positive/></numberconstant>', term);
const drawnAt = ({ x, y }: Point): string => `<graphics><position x="${x + 500}" y="${Math.round(y)}"/></graphics>`;

class PnmlFile {
  private readonly ids = new Namespace();
  private readonly sorts = new Map<Colour, { readonly id: string; readonly constants: readonly string[] }>();
  private readonly variables = new Map<Variable, string>();
  /** The first copy of each place. The others refer to it. */
  private readonly originals = new Map<Place, string>();
  private arcs = 0;

  constructor(private readonly net: Net) {}

  print(): string {
    const { net, sorts, variables } = this;
    const declarations: string[] = [];
    for (const { colour } of placesOf(net)) {
      if (colour.kind !== 'enumeration' || sorts.has(colour)) continue;
      const sort = {
        id: this.id('sort', colour.name),
        constants: colour.values.map((value) => this.id('value', `${colour.name} ${value}`)),
      };
      sorts.set(colour, sort);
      declarations.push(
        element(
          'namedsort',
          { id: sort.id, name: colour.name },
          element(
            'finiteenumeration',
            {},
            ...sort.constants.map((id, index) => element('feconstant', { id, name: colour.values[index] })),
          ),
        ),
      );
    }
    for (const variable of variablesIn(
      transitionsOf(net).flatMap(({ guard, inputs, outputs }) => [
        ...guard,
        ...[...inputs, ...outputs].map((arc) => arc.expression),
      ]),
    )) {
      variables.set(variable, this.id('var', variable.name));
      declarations.push(
        element(
          'variabledecl',
          { id: variables.get(variable)!, name: variables.get(variable)! },
          this.sort(variable.colour),
        ),
      );
    }
    const body = [
      structured('declaration', element('declarations', {}, lines(declarations))),
      ...net.pages.map((page) => this.page(page)),
    ];
    return `<?xml version="1.0" encoding="UTF-8"?>\n${element('pnml', { xmlns: `${GRAMMAR}/pnml` }, element('net', { id: 'net', type: `${GRAMMAR}/symmetricnet` }, lines(body)))}\n`;
  }

  private id(kind: string, name: string): string {
    return this.ids.claim(`${kind}_${identifier(name)}`, kind);
  }

  private sort(colour: Colour): string {
    if (colour.kind === 'product') return element('productsort', {}, ...colour.parts.map((part) => this.sort(part)));
    return colour.kind === 'enumeration'
      ? element('usersort', { declaration: this.sorts.get(colour)!.id })
      : colour.kind === 'bool'
        ? '<bool/>'
        : '<integer/>';
  }

  private constant(colour: Colour, value: number): string {
    if (colour.kind === 'enumeration')
      return element('useroperator', { declaration: this.sorts.get(colour)!.constants[value] });
    return colour.kind === 'bool' ? element('booleanconstant', { value: String(value === 1) }) : number(value);
  }

  private term(expression: Expression): string {
    if (expression.kind === 'variable') return `<variable refvariable="${this.variables.get(expression)}"/>`;
    if (expression.kind === 'literal') return this.constant(expression.colour, expression.value);
    const terms = 'operands' in expression ? expression.operands.map((operand) => this.term(operand)) : [];
    if (expression.kind !== 'sum') return applied(OPERATORS[expression.kind as keyof typeof OPERATORS], ...terms);
    const products = terms.map((term, index) =>
      expression.factors[index] === 1 ? term : applied('mult', number(expression.factors[index]), term),
    );
    return [...products, ...(expression.constant === 0 ? [] : [number(expression.constant)])].reduce((left, right) =>
      applied('addition', left, right),
    );
  }

  private page(page: Page): string {
    const nodes = figuresOf(page, () => 1).flatMap((figure) => {
      const { name, guard } = figure.transition;
      const id = this.id('transition', name);
      const arc = (source: string, target: string, expression: Expression): string =>
        `<arc id="arc_${++this.arcs}" source="${source}" target="${target}">${structured('hlinscription', oneOf(this.term(expression)))}</arc>`;
      const ports = figure.ports.flatMap((port) => {
        const { place, taken, given } = port;
        const own = this.id('place', place.name);
        const ref = this.originals.get(place);
        if (!ref) this.originals.set(place, own);
        const labels = named(place.name) + drawnAt(port);
        const node = ref
          ? `<referencePlace id="${own}" ref="${ref}">${labels}</referencePlace>`
          : element(
              'place',
              { id: own },
              labels,
              structured('type', this.sort(place.colour)),
              ...place.initial.map((token) =>
                structured('hlinitialMarking', oneOf(this.constant(place.colour, token as number))),
              ),
            );
        return [node, ...(taken ? [arc(own, id, taken)] : []), ...(given ? [arc(id, own, given)] : [])];
      });
      return [
        element('transition', { id }, named(name), drawnAt(figure), structured('condition', this.term(and(...guard)))),
        ...ports,
      ];
    });
    return element('page', { id: this.id('page', page.name) }, named(page.name), lines(nodes));
  }
}

export function printPnml({ pages }: Net): string {
  return new PnmlFile({
    pages: pages.map((page) => ({ ...page, transitions: page.transitions.map(withFreeVariables) })),
  }).print();
}
