// The exported nets. CPN Tools cannot be had here, so its files are checked for their references, and their ML by Poly/ML.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { exportModel, suiteFiles, generate } from '../src';
import { withoutAuxiliaries, withoutPriorities } from '../src/cpn/export/plain';
import { Simulator } from '../src/cpn/simulator';
import { translate } from '../src/cpn/translation/translate';
import { portsOf } from '../src/dfrs/values';
import { seeded } from '../src/search/random';
import { documents, runs } from './support/documents';
import { everyTick } from './support/exhaustive';
import { describeWith, exec, filesIn, folderWith, ROOT } from './support/programs';
import { errorsOf, specify } from './support/text';

const AWKWARD = String.raw`The system is sampled every 250 ms.
  The "val" is an output that is "end", "a+b", "a-b", "<&>", "(* \", 3 or "é", initially "end". The fun is an input that is "end" or nil.
  The 温度 is an input from -5 to 9 °C in steps of 0.5. The phase is an output from -9 to 9 in steps of 0.5. The draw is an input that is false or true.
  [3.1] When the fun becomes nil, the unit shall set the "val" to "(* \" and set the phase to minus the 温度.
  [Generator] If the draw is true and the int timer is above 2 s, the unit shall set the "val" to the fun and reset the int timer.
  [end] If the 温度 has been below 0 for 1 s and the draw was false, the unit shall leave the phase unspecified.`;

const drawn = fc.sample(documents({ most: 7 }), runs(4));
const samples = [
  ...['vending-machine.txt', 'exterior-lights.txt', 'infusion-pump.txt', 'sim-lock.md'].map((name) => [
    name,
    readFileSync(join(ROOT, 'requirements', name), 'utf8'),
  ]),
  ['reserved and illegal names', AWKWARD],
  ...Array.from({ length: runs(4).numRuns }, (_, at) => [`random ${at}`, drawn.then((texts) => texts[at])]),
];

/** Every element, as {tag, attributes, children, text}. */
function elementsOf(xml: string) {
  expect(XMLValidator.validate(xml)).toBe(true);
  const all = [];
  const visit = (node) => {
    const tag = Object.keys(node).find((key) => key !== ':@')!;
    const own = {
      tag,
      attributes: node[':@'] ?? {},
      text: node[tag].map((child) => child['#text'] ?? '').join(''),
      children: [],
    };
    all.push(own);
    own.children = node[tag].filter((child) => !('#text' in child)).map(visit);
    return own;
  };
  new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
    processEntities: { maxTotalExpansions: Infinity },
  })
    .parse(xml)
    .forEach(visit);
  return all;
}

const child = (element, tag) => element.children.find((own) => own.tag === tag);
const inscription = (element, tag) => child(child(element, tag), 'text').text;
const isDistinct = (names: string[]) => new Set(names).size === names.length;

describe.each(samples)('%s', (_, sample) => {
  let text: string;
  beforeAll(async () => (text = await sample));

  test.each(['cpn', 'pnml'] as const)('%s: IDs are unique and legal, and every reference leads to one', (format) => {
    const elements = elementsOf(exportModel(specify(text), format));
    const ids = elements.flatMap(({ attributes }) => attributes.id ?? []);
    const known = new Set(ids);
    const references = elements.flatMap(({ attributes }) =>
      ['idref', 'page', 'instance', 'source', 'target', 'ref', 'refvariable', 'declaration'].flatMap(
        (name) => attributes[name] ?? [],
      ),
    );
    expect([
      isDistinct(ids),
      ids.filter((id) => !/^[A-Za-z]\w*$/.test(id)),
      references.filter((id) => !known.has(id)),
    ]).toEqual([true, [], []]);
    expect(references.length).toBeGreaterThan(100);
  });

  test('cpn: pages have legal names, no two nodes of a page share a name or a spot, and fused places are alike', () => {
    const elements = elementsOf(exportModel(specify(text), 'cpn'));
    const pages = elements.filter(({ tag }) => tag === 'page');
    expect(isDistinct(pages.map((page) => child(page, 'pageattr').attributes.name))).toBe(true);
    for (const page of pages) {
      const nodes = page.children.filter(({ tag }) => tag === 'place' || tag === 'trans');
      const names = [child(page, 'pageattr').attributes.name, ...nodes.map((node) => child(node, 'text').text)];
      expect(names.filter((name) => !/^[A-Za-z]\w*$/.test(name) || /^(if|val|fun|end)$/.test(name))).toEqual([]);
      expect([
        isDistinct(names.slice(1)),
        isDistinct(nodes.map((node) => JSON.stringify(child(node, 'posattr').attributes))),
      ]).toEqual([true, true]);
    }
    const byId = new Map(elements.map((element) => [element.attributes.id, element]));
    for (const { children } of elements.filter(({ tag }) => tag === 'fusion')) {
      const members = children.map(({ attributes }) => byId.get(attributes.idref));
      expect(new Set(members.map((place) => inscription(place, 'type') + inscription(place, 'initmark'))).size).toBe(1);
    }
  });
});

/** The file's declarations and inscriptions as Standard ML. A transition is a function of the variables on its input arcs. */
function asStandardMl(xml: string): string {
  const elements = elementsOf(xml);
  const byId = new Map(elements.map((element) => [element.attributes.id, element]));
  const of = (tag: string) => elements.filter((element) => element.tag === tag);
  const colours = of('color').map((colour) => {
    const [, name, kind, rest] = /^colset (\w+) = (\w+) ?(.*);$/.exec(child(colour, 'layout').text)!;
    if (kind === 'with')
      return `datatype ${name} = ${rest}; structure ${name} = struct fun ran () = ${rest.split(' ')[0]} end;`;
    if (kind === 'union') return `datatype ${name} = ${rest.replaceAll(':', ' of ').replaceAll('+', '|')};`;
    return `type ${name} = ${kind === 'product' ? rest : kind};`;
  });
  const types = new Map(
    of('var').flatMap((own) =>
      own.children.filter(({ tag }) => tag === 'id').map(({ text }) => [text, child(child(own, 'type'), 'id').text]),
    ),
  );
  const arcs = of('arc').map((arc) => ({
    way: arc.attributes.orientation,
    at: child(arc, 'transend').attributes.idref,
    code: inscription(arc, 'annot'),
    type: inscription(byId.get(child(arc, 'placeend').attributes.idref), 'type'),
  }));
  const transitions = of('trans').map((transition) => {
    const own = arcs.filter(({ at }) => at === transition.attributes.id);
    const bound = own.filter(({ way }) => way !== 'TtoP').flatMap(({ code }) => code.match(/\w+'/g));
    const parts = [
      `${inscription(transition, 'cond') || '[]'} : bool list`,
      ...own.map(({ code, type }) => `(${code}) : ${type}`),
      /action (.*);/.exec(inscription(transition, 'code'))?.[1] ?? '()',
    ];
    return `val _ = fn (${bound.map((name) => `${name} : ${types.get(name)}`).join(', ')}) => (${parts.join(', ')});`;
  });
  const markings = of('place').flatMap((place) =>
    inscription(place, 'initmark')
      ? [`val _ : ${inscription(place, 'type')} = ${inscription(place, 'initmark').slice(2)};`]
      : [],
  );
  const functions = of('ml').flatMap((ml) => (child(ml, 'layout') ? [ml.text] : []));
  return [
    'fun discrete (low : int, _ : int) = low;',
    ...colours,
    ...functions,
    ...new Set(markings),
    ...transitions,
  ].join('\n');
}

describeWith("Debian's polyml", exec(ROOT, 'poly', '-v').status === 0)('CPN ML', () => {
  function poly(source: string) {
    const folder = folderWith({ 'net.sml': source });
    return { ...exec(folder, 'poly', '--script', 'net.sml'), folder };
  }

  test.each(samples)('%s type-checks', async (_, sample) =>
    expect(poly(asStandardMl(exportModel(specify(await sample), 'cpn')))).toMatchObject({ status: 0, stdout: '' }),
  );

  test('a guard of the wrong type does not', () => {
    const source = asStandardMl(exportModel(specify(AWKWARD), 'cpn'));
    expect(
      poly(source.replace("phase_2' = phase_rounds", "phase_2' = 1").replace("phase' = phase_rounds", "phase' = 1"))
        .status,
    ).not.toBe(0);
  });

  test('the code segment writes rows as simulate does', () => {
    const text =
      'The system is sampled every 250 ms. The heat is an input from -5 to 5 in steps of 0.5.\nH1: If the heat is below 0, the unit shall turn on the lamp.';
    const entries = [
      'entry_settled',
      'entry_value_of_heat ~1',
      'entry_tick 5',
      'entry_fired req_h1',
      'entry_value_of_lamp lamp_on',
      'entry_round',
      'entry_settled',
    ];
    const { folder } = poly(
      `${asStandardMl(exportModel(specify(text), 'cpn'))}\nval _ = app writeEntry [${entries.join(', ')}];`,
    );
    expect(filesIn(folder)['TC.csv']).toBe(
      'TIME,I: heat,O: lamp,REQ. Traceability\n0.00,0.0,*,no req.\n1.25,-0.5,on,H1\n1.25,-0.5,on,no req.\n',
    );
  });
});

test('without priorities and auxiliary places, the net still runs as the reference step does', async () => {
  let ticks = 0;
  await fc.assert(
    fc.property(
      fc.oneof(documents({ longest: 6 }), documents({ most: 2, longest: 6, phrases: true, windows: false })),
      fc.nat(),
      (text, seed) => {
        const { dfrs } = specify(text);
        const { net, store } = translate(dfrs);
        const simulator = new Simulator(withoutPriorities(withoutAuxiliaries(net)), { random: seeded(seed) });
        const valueOf = ({ place }) => simulator.tokensOn(place)[0] as number;
        const ports = portsOf(dfrs);
        const rows = [];
        for (let [tick, fired] = [0, simulator.fire()]; fired && rows.length < 12; fired = simulator.fire()) {
          if (fired.name === 'Tick') tick += valueOf(store.delay);
          if (fired.name === 'End of tick')
            rows.push({ tick, values: ports.map((port) => valueOf(store.signals[port].now)) });
        }
        fc.pre(rows.length > 0);
        const expected = everyTick(
          dfrs,
          rows.map(({ tick, values }) => ({ tick, inputs: new Map(values.slice(0, 3).entries()) })),
        );
        expect(rows.map(({ values }) => values)).toEqual(
          rows.map(({ tick }) => ports.map((port) => expected[tick].state.values[port])),
        );
        ticks += rows.length;
      },
    ),
    runs(40),
  );
  expect(ticks).toBeGreaterThan(200);
});

test.each([
  [
    'The count is an input from 0 to 5000000000.\nIf the count is above 7, the unit shall turn on the lamp.',
    ['cpn'],
    '31-bit',
  ],
  ['If the p timer is above the q timer, the unit shall turn on the lamp.', ['cpn', 'pnml'], 'another timer'],
])('what a format cannot hold is refused by export, and left out by generate', (text, formats, reason) => {
  const specification = specify(text);
  const omitted = [];
  const files = suiteFiles(generate(specification, { coverage: 'requirements', budget: 0.01 }), 'x', (path, why) =>
    omitted.push([path, why]),
  );
  expect(omitted).toEqual(formats.map((format) => [`models/x.${format}`, expect.stringContaining(reason)]));
  expect(files.filter(({ path }) => path.startsWith('models/'))).toHaveLength(3 - formats.length);
  expect(errorsOf(() => exportModel(specification, 'cpn'))).toMatchObject([
    { code: 'not-supported', message: expect.stringContaining(reason) },
  ]);
});
