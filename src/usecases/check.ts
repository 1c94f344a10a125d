// From a document as it was written to checked use cases.
import { Diagnostics, refuse } from '../diagnostics/diagnostic';
import type { Source } from '../diagnostics/place';
import { closest } from '../language/spelling';
import type { Cell } from '../readers/cell';
import type { FeatureText, UseCaseText } from '../readers/use-cases/document';
import { readUseCases } from '../readers/use-cases/read';
import { Data, phrasesOf } from './data';
import { Directory } from './directory';
import { Linking, type Written } from './links';
import type { Feature, Purpose, UseCase, UseCases, Variable } from './model';
import { listedRequirements, unescaped } from './prose';
import { readPurpose } from './purposes';
import { References } from './references';
import { checkStep } from './steps';

const KEYWORDS = ['includes', 'extends', 'auxiliary'];

/** Prose that was meant to change the flow must not pass for a description. */
function refuseSlips(lines: readonly Cell[], diagnostics: Diagnostics): void {
  for (const { text, place } of lines) {
    const word = /^\p{L}+(?=\s*(:|$|\s\S*\d\S*\s+(before|after)\s))/u.exec(text)?.[0] ?? '';
    const meant = closest(word.toLowerCase(), KEYWORDS);
    if (meant && !/^(ex(cludes?|tended|ten[ds]ions?)|included)$/i.test(word))
      diagnostics.add({ code: 'near-miss', message: `"${word}" looks like a slip for "${meant}".`, place });
  }
}

function useCaseOf(text: UseCaseText, feature: Feature): UseCase {
  const label = text.id.text || `UC${String(feature.useCases.length + 1).padStart(2, '0')}`;
  const lines = (cells: readonly Cell[]): string[] => cells.map((cell) => unescaped(cell.text));
  return {
    id: `${feature.id}#${label}`,
    label,
    title: text.title,
    place: text.id.place,
    feature,
    auxiliary: text.auxiliary,
    description: lines(text.description).join(' '),
    setup: lines(text.setup),
    preconditions: lines(text.preconditions),
    requirements: text.requirements.flatMap(listedRequirements),
    flows: [],
    start: { calls: [], exits: [] },
  };
}

/** Parts of a document with one feature ID are one feature. One with no ID takes that of its position. */
function merged(texts: readonly FeatureText[]): (FeatureText & { readonly key: string })[] {
  const used = texts.filter(
    (text) => text.id ?? Object.values(text).some((own) => Array.isArray(own) && own.length > 0),
  );
  return [...Map.groupBy(used, (text) => text.id?.text ?? `F${used.indexOf(text) + 1}`)].map(([key, parts]) => ({
    ...parts[0],
    key,
    types: parts.flatMap((part) => part.types),
    constants: parts.flatMap((part) => part.constants),
    variables: parts.flatMap((part) => part.variables),
    purposes: parts.flatMap((part) => part.purposes),
    useCases: parts.flatMap((part) => part.useCases),
  }));
}

/** Throws an `InputError` with all the errors of the document. */
export function checkUseCases(sources: readonly Source[]): UseCases {
  const diagnostics = new Diagnostics();
  const document = readUseCases(sources, diagnostics);
  // What stands in a table that could not be read would only be missed again.
  diagnostics.check();
  const texts = merged(document.features);
  const homes = Map.groupBy(
    texts.flatMap((text) => text.variables),
    ({ id }) => id.text.normalize(),
  );
  const phrases = phrasesOf(texts);
  const data: Data[] = [];
  for (const text of texts)
    data.push(
      new Data(
        text,
        data,
        (label) => (homes.get(label)!.length > 1 ? `${text.key}#${label}` : label),
        phrases,
        diagnostics,
      ),
    );
  const features = texts.map(({ key, name }, at): Feature => ({
    id: key,
    name,
    variables: data[at].variables(diagnostics),
    useCases: [],
    purposes: [],
  }));
  const variables = new Map<string, Variable>(features.flatMap((own) => own.variables.map((one) => [one.name, one])));
  const references = new References();

  const written = features.flatMap((feature, at) => {
    const place = texts[at].id?.place ?? { source: sources[0], start: 0, end: 0 };
    references.features.add({ text: feature.id, place }, feature);
    return texts[at].useCases.map((text): Written => {
      const useCase = useCaseOf(text, feature);
      feature.useCases.push(useCase);
      diagnostics.attempt(() => references.useCasesOf(feature).add({ ...text.id, text: useCase.label }, useCase));
      for (const { title, steps } of text.flows) {
        const flow = useCase.flows[useCase.flows.push({ title: title.text, useCase, steps: [] }) - 1];
        if (steps.length === 0)
          diagnostics.add({ code: 'structure', message: 'This flow has no steps.', place: title.place });
        for (const own of steps) {
          const step = checkStep(own, flow, data[at], variables, diagnostics);
          flow.steps.push(step);
          diagnostics.attempt(() => references.stepsOf(useCase).add(own.id, step));
        }
      }
      if (text.flows.length === 0)
        diagnostics.add({ code: 'structure', message: `${useCase.label} has no flow.`, place: useCase.place });
      refuseSlips(text.description, diagnostics);
      return { useCase, text, typing: data[at].typing };
    });
  });
  refuseSlips(document.skipped, diagnostics);
  const linking = new Linking(references, diagnostics);
  linking.join(written);

  features.forEach((feature, at) => {
    const earlier = new Directory<Purpose>('test purpose');
    const isData = (name: string): boolean => data[at].isDeclared(name) || data[at].isValue(name);
    for (const text of texts[at].purposes) {
      const purpose = diagnostics.attempt(() =>
        readPurpose(text, { feature, earlier, references, typing: data[at].typing, isData }),
      );
      if (purpose) feature.purposes.push(purpose);
      // One with errors still has its name, so that its uses add none.
      const stand = {
        id: '',
        label: '',
        text: '',
        feature,
        selection: { kind: 'sequence', operands: [] },
        reads: new Set<string>(),
      } as const;
      diagnostics.attempt(() => earlier.add(text.id, purpose ?? stand));
    }
  });
  diagnostics.check();

  const useCases = written.map(({ useCase }) => useCase);
  const roots = useCases.filter(({ auxiliary, start }) => !auxiliary && start.exits.length > 0);
  if (roots.length === 0) {
    const message = 'No scenario can begin: that takes a use case that is not auxiliary, with a flow from START.';
    refuse({ code: 'no-requirements', message, place: useCases[0]?.place });
  }
  const steps = useCases.flatMap(({ flows }) => flows.flatMap((flow) => flow.steps));
  const skipped = document.skipped.toSorted(
    (a, b) => sources.indexOf(a.place.source) - sources.indexOf(b.place.source) || a.place.start - b.place.start,
  );
  return { features, useCases, steps, links: linking.links, variables, roots, skipped };
}
