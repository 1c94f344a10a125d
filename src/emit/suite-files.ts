import type { Suite } from '../testgen/suite';
import { junitFiles } from './junit/junit';
import { suiteFields, vectorPath, withManifest } from './manifest';
import { modelFiles } from './models';
import type { OnOmitted, OutputFile } from './output-file';
import { printTraceability } from './traceability';
import { printVector } from './vectors';

/** Every file of a suite, `suite.json` last. `name` names the models, and the test code's package and classes. */
export function suiteFiles(suite: Suite, name: string, onOmitted?: OnOmitted): OutputFile[] {
  return withManifest(suiteFields(suite), [
    ...suite.tests.map((test) => ({ path: vectorPath(test), text: printVector(suite.specification.dfrs, test) })),
    ...junitFiles(suite, name),
    ...modelFiles(suite.specification, name, onOmitted, suite.options.coverage),
    { path: 'traceability.csv', text: printTraceability(suite) },
  ]);
}
