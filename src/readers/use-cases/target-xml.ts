// Use cases in the XML of the TaRGeT tool.
import type * as Xml from 'fast-xml-parser';
import { refuse } from '../../diagnostics/diagnostic';
import { lineStarts, type Place, type Source } from '../../diagnostics/place';
import type { Cell } from '../cell';
import { newFeature, newUseCase, type FeatureText, type Skipped, type UseCaseDocument } from './document';

interface Element {
  /** In lower case, and without its namespace. */
  readonly name: string;
  /** From its start tag up to the next element that is not within it. */
  readonly place: Place;
  readonly content: readonly (Element | string)[];
}

type Parsed = Readonly<Record<string | symbol, unknown>>;

const DEEPEST = 100;

function parse(source: Source): Element[] {
  const { XMLParser, XMLValidator } = require('fast-xml-parser') as typeof Xml;
  const declared = /<!ENTITY/.exec(source.text);
  if (declared) {
    const place = { source, start: declared.index, end: declared.index + declared[0].length };
    refuse({ code: 'not-supported', message: 'Entities of your own are not expanded.', place });
  }
  // The parser would drop carriage returns, and its offsets would be wrong.
  const text = source.text.replace(/\r\n?/g, (end) => '\n'.padStart(end.length));
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true) {
    const { line, col = 1, msg } = verdict.err;
    const skipped = text.slice(0, text.search(/\S/)).split('\n').length - 1;
    const start = Math.min((lineStarts(source)[line + skipped - 1] ?? 0) + col - 1, text.length - 1);
    const message = `This is not well-formed XML: ${msg.replace(/\s+/g, ' ').slice(0, 200)}`;
    refuse({ code: 'syntax', message, place: { source, start, end: start + 1 } });
  }
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    removeNSPrefix: true,
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    maxNestedTags: DEEPEST,
  });
  const metadata = XMLParser.getMetaDataSymbol() as unknown as symbol;
  const contentOf = (nodes: readonly Parsed[], parentEnd: number): (Element | string)[] => {
    let end = parentEnd;
    const reversed = nodes.toReversed().map((node) => {
      const [name] = Object.keys(node);
      if (name === '#text') return String(node[name]);
      const place = { source, start: (node[metadata] as { startIndex: number }).startIndex, end };
      end = place.start;
      return { name: name.toLowerCase(), place, content: contentOf(node[name] as Parsed[], place.end) };
    });
    return reversed.reverse();
  };
  let nodes: Parsed[];
  try {
    nodes = parser.parse(text) as Parsed[];
  } catch (error) {
    refuse({ code: 'syntax', message: `${source.name} cannot be read as XML: ${(error as Error).message}` });
  }
  return contentOf(nodes, text.length).filter((own) => typeof own !== 'string');
}

function textIn({ content }: Element): string {
  return content.map((own) => (typeof own === 'string' ? own : ` ${textIn(own)} `)).join('');
}

function tagOf({ place }: Element): Place {
  return { ...place, end: place.source.text.indexOf('>', place.start) + 1 };
}

function cellOf(element: Element): Cell {
  const [tag, text] = [tagOf(element), textIn(element).replace(/\s+/g, ' ').trim()];
  const inner = /^(\s*)([^<]*)/.exec(tag.source.text.slice(tag.end, element.place.end))!;
  const start = tag.end + inner[1].length;
  return { text, place: text && inner[2] ? { ...tag, start, end: start + inner[2].trimEnd().length } : tag };
}

/** The children of an element. What is never asked for is reported. */
class Children {
  private readonly left: Set<Element>;

  constructor(private readonly parent: Element) {
    this.left = new Set(parent.content.filter((own) => typeof own !== 'string'));
  }

  all(name: string): Element[] {
    return [...this.left].filter((child) => child.name === name && this.left.delete(child));
  }

  /** The first with one of the names, or an empty cell at the parent. */
  cell(...names: string[]): Cell {
    const child = names.flatMap((name) => [...this.left].find((own) => own.name === name) ?? []).at(0);
    if (child) this.left.delete(child);
    return child ? cellOf(child) : { text: '', place: tagOf(this.parent) };
  }

  cells(...names: string[]): Cell[] {
    return names.flatMap((name) => this.all(name).map(cellOf)).filter(({ text }) => !/^-?$/.test(text));
  }

  rest(): Skipped[] {
    const loose = this.parent.content.filter((own) => typeof own === 'string' && own.trim() !== '') as string[];
    return [
      ...loose.map((text) => ({ text: text.replace(/\s+/g, ' ').trim(), place: tagOf(this.parent) })),
      ...[...this.left].map((child) => {
        const id = new Children(child).cell('id').text;
        return { text: `the element <${child.name}>${id && ` ${id}`}, which is not understood`, place: tagOf(child) };
      }),
    ];
  }
}

export function readTargetXml(source: Source, { features, skipped }: UseCaseDocument): void {
  const reading = <T>(element: Element, read: (children: Children) => T): T => {
    const children = new Children(element);
    const result = read(children);
    for (const rest of children.rest()) skipped.push(rest);
    return result;
  };
  const addUseCases = (parent: Children, feature: () => FeatureText): void => {
    for (const element of parent.all('usecase')) {
      const useCase = reading(element, (own) => ({
        ...newUseCase(own.cell('id', 'usecaseid'), own.cell('name').text),
        description: own.cells('description'),
        setup: own.cells('setup'),
        flows: own.all('flow').map((flowElement) =>
          reading(flowElement, (flow) => ({
            title: [flow.cell('description'), flow.cell('id')].reduce((title, id) => (title.text ? title : id)),
            from: flow.cells('fromsteps', 'fromstep'),
            to: flow.cells('tosteps', 'tostep'),
            steps: flow.all('step').map((stepElement) =>
              reading(stepElement, (step) => ({
                id: step.cell('stepid', 'id'),
                action: step.cell('action'),
                state: step.cell('condition', 'state'),
                response: step.cell('response'),
              })),
            ),
          })),
        ),
      }));
      feature().useCases.push(useCase);
    }
  };
  const roots = parse(source);
  const wrapped = roots.some(({ name }) => name === 'feature' || name === 'usecase');
  for (const root of wrapped ? [{ ...roots[0], content: roots }] : roots) {
    reading(root, (phone) => {
      addUseCases(phone, () => features.at(-1) ?? features[features.push(newFeature()) - 1]);
      for (const element of phone.all('feature')) {
        reading(element, (own) => {
          const id = own.cell('featureid', 'id');
          const feature = newFeature(id.text ? id : undefined, own.cell('name').text);
          features.push(feature);
          addUseCases(own, () => feature);
        });
      }
    });
  }
}
