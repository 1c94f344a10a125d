import type { Suite } from '../testgen/suite';
import { junitFiles } from './junit/junit';
import { MANIFEST, printManifest, vectorPath } from './manifest';
import type { OutputFile } from './output-file';
import { printTraceability } from './traceability';
import { printVector } from './vectors';

/** Every file of a suite, `suite.json` last. `name` names the test code's package and classes. */
export function suiteFiles(suite: Suite, name: string): OutputFile[] {
  const files: OutputFile[] = [
    ...suite.tests.map((test) => ({ path: vectorPath(test), text: printVector(suite.specification.dfrs, test) })),
    ...junitFiles(suite, name),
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
