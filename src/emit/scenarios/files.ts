import { InputError } from '../../diagnostics/diagnostic';
import type { ScenarioSuite } from '../../testgen/scenarios/suite';
import { vectorsOf } from '../../testgen/scenarios/vectors';
import { csv } from '../csv';
import { vectorPath, withManifest } from '../manifest';
import { modelsOf } from '../models';
import type { OnOmitted, OutputFile } from '../output-file';
import { printVector } from '../vectors';
import { scenarioJunitFiles } from './junit';
import { scenarioFields } from './manifest';
import { printManual } from './markdown';
import { tableOf, testSheet, traceabilitySheet } from './sheets';
import { MOST_ROWS, workbookOf } from './workbook';

/** Without it, Excel takes a CSV file for a legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const WORKBOOK = 'manual/tests.xlsx';

function vectorFiles({ specification, tests }: ScenarioSuite, onOmitted?: OnOmitted): OutputFile[] {
  try {
    const { lowered, dfrs } = specification;
    return vectorsOf(lowered, tests).map((vector, index) => ({
      path: vectorPath(tests[index]),
      text: printVector(dfrs, vector),
    }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onOmitted?.('vectors/', error.message);
    return [];
  }
}

/** Every file of a suite of scenarios, `suite.json` last. `name` names the models, and the test code's package and classes. */
export async function scenarioFiles(
  suite: ScenarioSuite,
  name: string,
  onOmitted?: OnOmitted,
  models = modelsOf(suite.specification, name),
): Promise<OutputFile[]> {
  const sheets = [testSheet(suite), traceabilitySheet(suite)];
  const [tests, traceability] = sheets.map((sheet) => csv(tableOf(sheet)));
  const fits = sheets.every(({ rows }) => rows.length <= MOST_ROWS);
  if (!fits) onOmitted?.(WORKBOOK, 'It would have more rows than Excel takes.');
  const vectors = vectorFiles(suite, onOmitted);
  for (const [path, reason] of models.omitted) onOmitted?.(path, reason);
  return withManifest(scenarioFields(suite, vectors.length > 0), [
    { path: 'manual/tests.md', text: printManual(suite, name, sheets[1]) },
    { path: 'manual/tests.csv', text: BYTE_ORDER_MARK + tests },
    ...(fits ? [{ path: WORKBOOK, text: '', bytes: await workbookOf(sheets) }] : []),
    ...vectors,
    ...scenarioJunitFiles(suite, name),
    ...models.files,
    { path: 'traceability.csv', text: traceability },
  ]);
}
