import type { Suite } from '../../testgen/suite';
import type { OutputFile } from '../output-file';
import { printAdapter, printBench, printInterface } from './harness';
import { packageName, testClassNames } from './java';
import { javaPorts } from './ports';
import { classesOf, TestClass } from './tests';

/** The folder `junit/`. `name` becomes the package, and the name of the test classes. */
export function junitFiles({ specification: { dfrs }, tests }: Suite, name: string): OutputFile[] {
  const folder = packageName(name);
  const classes = classesOf(tests);
  const classNames = testClassNames(name, classes.length);
  const ports = javaPorts(dfrs, classNames);
  const all = [...ports.values()];
  const texts = new Map(dfrs.requirements.map(({ id, text }) => [id, text]));
  const file = (type: string, text: string): OutputFile => ({ path: `junit/${folder}/${type}.java`, text });
  return [
    file('SystemUnderTest', printInterface(dfrs, folder, all)),
    { ...file('Adapter', printAdapter(folder, all)), starter: true },
    file('Bench', printBench(dfrs, folder, all)),
    ...classes.map((own, index) =>
      file(classNames[index], new TestClass(dfrs, ports, texts, classNames[index]).print(folder, own)),
    ),
  ];
}
