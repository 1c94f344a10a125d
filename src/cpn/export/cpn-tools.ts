// A net as a CPN Tools 4 file.
import { MultiMap } from '../../collections/multimap';
import { Namespace } from '../../collections/namespace';
import { partsOf } from '../expressions';
import {
  placesOf,
  transitionsOf,
  type Colour,
  type Expression,
  type Net,
  type Page,
  type Place,
  type Transition,
} from '../net';
import { figuresOf, type Figure, type Point, type Port } from './layout';
import { FUNCTIONS, mlInt, RESERVED, type MlNames } from './ml';
import { element, identifier, lines, text } from './xml';

/** Its integers have 31 bits. */
const LARGEST = 2 ** 30 - 1;
const TOOL = { tool: 'CPN Tools', version: '4.0.1' };
const LINE_WIDTH = 44;
const BOX_EDGE = 130;

/** Why CPN Tools cannot hold the net, if it cannot. */
export function beyondCpnTools(net: Net): string | undefined {
  const wide = placesOf(net).find(
    ({ colour }) => colour.kind === 'int' && Number.isFinite(colour.max) && Math.max(-colour.min, colour.max) > LARGEST,
  );
  if (wide) return `the ${wide.colour.name} can exceed the 31-bit numbers of CPN Tools`;
  const reach = (part: Expression): number => {
    if (part.kind === 'sum')
      return part.operands.reduce(
        (sum, operand, index) => sum + Math.abs(part.factors[index]) * reach(operand),
        Math.abs(part.constant),
      );
    if (part.kind === 'variable' && part.colour.kind === 'int' && Number.isFinite(part.colour.max))
      return Math.max(-part.colour.min, part.colour.max);
    return part.kind === 'literal' ? Math.abs(part.value) : 0;
  };
  const large = transitionsOf(net).find(({ guard, outputs }) =>
    [...guard, ...outputs.map((arc) => arc.expression)].some((own) =>
      partsOf(own).some((part) => reach(part) > LARGEST),
    ),
  );
  return large && `${large.name} computes with more than the 31-bit numbers of CPN Tools`;
}

/** ML breaks at any space, and an inscription holds no strings. */
function wrapped(code: string, width = LINE_WIDTH): string {
  return code.length > width ? code.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd() : code;
}

const styleOf = (thick: number, colour: string): string =>
  `<fillattr colour="White" pattern="" filled="false"/><lineattr colour="${colour}" thick="${thick}" type="Solid"/><textattr colour="${colour}" bold="false"/>`;
const STYLES = {
  text: styleOf(0, 'Black'),
  guard: styleOf(0, 'Blue'),
  fusion: styleOf(0, 'Teal'),
  line: styleOf(1, 'Black'),
  auxiliary: styleOf(1, 'Gray'),
};
const TEXT = element('text', TOOL).replace('/>', '>');

function look({ x, y }: Point, style = STYLES.text): string {
  return `<posattr x="${Math.round(x)}" y="${-Math.round(y)}"/>${style}`;
}

const ids = (names: readonly string[]): string => names.map((name) => element('id', {}, name)).join('');

class CpnFile {
  private count = 0;
  private readonly copies = new MultiMap<Place, string>();
  private readonly placeNames = new Map<Place, string>();
  private readonly uses: ReadonlyMap<Place, readonly Place[]>;
  private readonly pageNames = new Namespace([...RESERVED]);

  constructor(
    private readonly net: Net,
    private readonly ml: MlNames,
    private readonly handler: string,
  ) {
    const names = new Namespace(RESERVED);
    for (const place of placesOf(net)) this.placeNames.set(place, names.claim(identifier(place.name), 'P'));
    const touched = transitionsOf(net).flatMap(({ inputs, outputs }) => [
      ...new Set([...inputs, ...outputs].map((arc) => arc.place)),
    ]);
    this.uses = Map.groupBy(touched, (place) => place);
  }

  print(declarations: readonly string[]): string {
    const { ml } = this;
    const block = (name: string, members: readonly string[]): string =>
      element('block', { id: this.id() }, ids([name]), lines(members));
    const code = (source: string): string =>
      element('ml', { id: this.id() }, text(source), element('layout', {}, text(source)));
    const variables = Map.groupBy(ml.variables, ([variable]) => ml.colours.get(variable.colour)!.name);
    const globbox = [
      block(
        'Colour sets',
        [...ml.colours.keys()].map((colour) => this.colour(colour)),
      ),
      block(
        'Variables',
        [...variables].map(([colour, own]) => {
          const names = own.map(([, name]) => name);
          return element(
            'var',
            { id: this.id() },
            element('type', {}, ids([colour])),
            ids(names),
            element('layout', {}, `var ${names.join(', ')} : ${colour};`),
          );
        }),
      ),
      block('Functions', [...FUNCTIONS, ...declarations].map(code)),
    ];
    const pages = this.net.pages.map((page) => ({ page, id: this.id(), instance: this.id() }));
    const printed = pages.map(({ page, id }) => this.page(page, id));
    const fusions = [...this.copies].map(([place, copies]) =>
      element(
        'fusion',
        { id: this.id(), name: this.placeNames.get(place)! },
        ...copies.map((idref) => element('fusion_elm', { idref })),
      ),
    );
    const front = element('zorder', {}, element('position', { value: 0 }));
    const sheet = element(
      'cpnsheet',
      { id: this.id(), panx: 0, pany: -300, zoom: 0.8, instance: pages[0].instance },
      front,
    );
    const parts = [
      element('globbox', {}, lines(globbox)),
      ...printed,
      ...fusions,
      element('instances', {}, lines(pages.map(({ id, instance }) => element('instance', { id: instance, page: id })))),
      '<options/>',
      element(
        'binders',
        {},
        element(
          'cpnbinder',
          { id: this.id(), x: 260, y: 30, width: 1000, height: 700 },
          element('sheets', {}, sheet),
          front,
        ),
      ),
      '<monitorblock name="Monitors"/>',
      '<IndexNode expanded="true"/>',
    ];
    const head =
      '<?xml version="1.0" encoding="iso-8859-1"?>\n<!DOCTYPE workspaceElements PUBLIC "-//CPN//DTD CPNXML 1.0//EN" "http://cpntools.org/DTD/6/cpn.dtd">';
    return `${head}\n${element('workspaceElements', {}, lines([element('generator', { ...TOOL, format: 6 }), element('cpnet', {}, lines(parts))]))}\n`;
  }

  private id(): string {
    return `ID${++this.count}`;
  }

  private colour(colour: Colour): string {
    const { name, constants } = this.ml.colours.get(colour)!;
    const nameOf = (own: Colour): string => this.ml.colours.get(own)!.name;
    const declared = (body: string, layout: string): string =>
      element('color', { id: this.id() }, ids([name]), body, element('layout', {}, `colset ${name} = ${layout};`));
    switch (colour.kind) {
      case 'bool':
        return declared('<bool/>', 'bool');
      case 'enumeration':
        return declared(element('enum', {}, ids(constants)), `with ${constants.join(' | ')}`);
      case 'int': {
        if (colour.max === Infinity) return declared('<int/>', 'int');
        const ends = [colour.min, colour.max].map(mlInt);
        return declared(
          element('int', {}, element('with', {}, ...ends.map((end) => element('ml', {}, end)))),
          `int with ${ends.join('..')}`,
        );
      }
      case 'product':
        return declared(
          element('product', {}, ids(colour.parts.map(nameOf))),
          `product ${colour.parts.map(nameOf).join(' * ')}`,
        );
      case 'union': {
        const fields = colour.cases.map((own, index) =>
          element(
            'unionfield',
            {},
            ids([constants[index]]),
            own.colour ? element('type', {}, ids([nameOf(own.colour)])) : '',
          ),
        );
        return declared(
          element('union', {}, ...fields),
          `union ${colour.cases.map((own, index) => constants[index] + (own.colour ? `:${nameOf(own.colour)}` : '')).join(' + ')}`,
        );
      }
    }
  }

  private label(tag: string, at: Point, content: string, style?: string): string {
    return `<${tag} id="${this.id()}">${look(at, style)}${TEXT}${text(content)}</text></${tag}>`;
  }

  private guardOf({ guard }: Transition): string {
    return guard.length > 0
      ? `[${guard.map((part) => wrapped(this.ml.expression(part), 2 * LINE_WIDTH)).join(',\n ')}]`
      : '';
  }

  private page(page: Page, id: string): string {
    const names = new Namespace(RESERVED);
    const guards = new Map(page.transitions.map((transition) => [transition, this.guardOf(transition)]));
    const figures = figuresOf(page, (transition) => guards.get(transition)!.split('\n').length).map((figure) =>
      this.figure(figure, guards.get(figure.transition)!, names),
    );
    const remark = page.remark
      ? [
          element(
            'Aux',
            { id: this.id() },
            look({ x: 0, y: -20 }),
            '<label/>',
            element('text', {}, text(wrapped(page.remark, 2 * LINE_WIDTH))),
          ),
        ]
      : [];
    const nodes = (['places', 'transition', 'arcs'] as const).flatMap((kind) =>
      figures.flatMap((figure) => figure[kind]),
    );
    return element(
      'page',
      { id },
      element('pageattr', { name: this.pageNames.claim(identifier(page.name), 'Page') }),
      lines([...nodes, ...remark]),
    );
  }

  private figure(
    figure: Figure,
    guard: string,
    names: Namespace,
  ): { places: string[]; transition: string; arcs: string[] } {
    const { transition, ports, caption, x, y } = figure;
    const id = this.id();
    const name = names.claim(identifier(transition.name), 'T');
    const argument = transition.action && this.ml.expression(transition.action, true);
    const node = element(
      'trans',
      { id, explicit: 'false' },
      look(figure, STYLES.line),
      element('text', {}, name),
      element('box', { w: 2 * BOX_EDGE, h: figure.height }),
      '<binding x="7" y="-3"/>',
      this.label('cond', caption, guard, STYLES.guard),
      this.label('time', figure, ''),
      this.label(
        'code',
        { x, y: y + figure.height / 2 + 30 },
        argument ? `input (${argument});\noutput ();\naction (${this.handler} ${argument});` : '',
      ),
      // Its priorities are above 0.
      this.label('priority', { x, y: y + 24 }, String(transition.priority + 1)),
    );
    const drawn = ports.map((port) => ({ port, id: this.id() }));
    return {
      transition: node,
      places: drawn.map((own) => this.place(own.port, own.id, names)),
      arcs: drawn.flatMap((own) => this.arcs(own.port, own.id, id)),
    };
  }

  private place(port: Port, id: string, names: Namespace): string {
    const { place, x, y } = port;
    const shared = this.placeNames.get(place)!;
    const name = names.claim(shared, 'P');
    const fused = this.uses.get(place)!.length > 1;
    if (fused) this.copies.add(place, id);
    return element(
      'place',
      { id },
      look(port, place.auxiliary ? STYLES.auxiliary : STYLES.line),
      `<text>${name}</text><ellipse w="${7 * name.length + 30}" h="36"/>`,
      '<token x="-10" y="0"/><marking x="0" y="0" hidden="true"/>',
      this.label('type', { x: x + Math.sign(x) * 90, y: y + 26 }, this.ml.colours.get(place.colour)!.name),
      this.label('initmark', { x: x + Math.sign(x) * 90, y: y - 26 }, this.ml.marking(place.colour, place.initial)),
      fused
        ? element(
            'fusioninfo',
            { id: this.id(), name: shared },
            look({ x: x - Math.sign(x) * 30, y: y + 26 }, STYLES.fusion),
          )
        : '',
    );
  }

  private arcs({ taken, given, x, y }: Port, place: string, transition: string): string[] {
    const arc = (orientation: string, expression: Expression, lift: number): string => {
      // The two arcs of one place run side by side, each with its inscription on its outer side.
      const [near, far] = [Math.sign(x) * (BOX_EDGE + 4), x * 0.8];
      const bend = (own: number, serial: number): string =>
        `<bendpoint id="${this.id()}" serial="${serial}">${look({ x: own, y: y + lift })}</bendpoint>`;
      const bends = bend(near, 1) + bend(far, 2);
      const code = wrapped(this.ml.expression(expression));
      const inscription = this.label(
        'annot',
        { x: (near + far) / 2, y: y + lift + (lift > 0 ? 1 : -1) * (2 + 7 * code.split('\n').length) },
        code,
      );
      const arrow = `${look({ x: 0, y: 0 }, STYLES.line)}<arrowattr headsize="1.2" currentcyckle="2"/>`;
      const ends = `<transend idref="${transition}"/><placeend idref="${place}"/>`;
      return `<arc id="${this.id()}" orientation="${orientation}" order="1">${arrow}${ends}${bends}${inscription}</arc>`;
    };
    if (taken === given) return [arc('BOTHDIR', taken!, 0)];
    return [
      ...(taken ? [arc('PtoT', taken, given ? -5 : 0)] : []),
      ...(given ? [arc('TtoP', given, taken ? 5 : 0)] : []),
    ];
  }
}

/** `declarations` define the function `handler`, which each code segment calls with its value. */
export function printCpnTools(net: Net, ml: MlNames, handler: string, declarations: readonly string[]): string {
  return new CpnFile(net, ml, handler).print(declarations);
}
