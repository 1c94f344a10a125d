import type { Suite } from '../testgen/suite';
import { junitFiles } from './junit/junit';
import { MANIFEST, printManifest, vectorPath } from './manifest';
import { netsFor } from './models';
import type { OutputFile } from './output-file';
import { printTraceability } from './traceability';
import { printVector } from './vectors';

/** Every file of a suite, `suite.json` last. `name` names the models, and the test code's package and classes. */
export function suiteFiles(
  suite: Suite,
  name: string,
  onOmitted?: (path: string, reason: string) => void,
): OutputFile[] {
  const models = netsFor(suite.specification.dfrs).flatMap(([format, printed]) => {
    const path = `models/${name}.${format}`;
    if ('reason' in printed) onOmitted?.(path, printed.reason);
    return 'text' in printed ? [{ path, text: printed.text }] : [];
  });
  const files: OutputFile[] = [
    ...suite.tests.map((test) => ({ path: vectorPath(test), text: printVector(suite.specification.dfrs, test) })),
    ...junitFiles(suite, name),
    ...models,
    { path: 'traceability.csv', text: printTraceability(suite) },
  ];
  return [
    ...files,
    {
      path: MANIFEST,
      text: printManifest(
        suite,
        files.flatMap(({ path, starter }) => (starter ? [] : [path])),
      ),
    },
  ];
}
