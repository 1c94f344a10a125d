// The package as a user gets it: installed outside the checkout.
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, exec, folderWith, ROOT } from './support/programs';

function succeed(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = exec(cwd, program, ...args);
  expect([status, status === 0 ? '' : stdout + stderr]).toEqual([0, '']);
  return stdout;
}

function installed(from: string) {
  const folder = folderWith({ 'package.json': '{}' });
  succeed(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', from);
  const summary = succeed(
    folder,
    'npx',
    '--no-install',
    'nat2test',
    'generate',
    'node_modules/nat2test/requirements/vending-machine.txt',
  );
  expect([summary, existsSync(join(folder, 'generated/vending-machine/vectors/TC001.csv'))]).toEqual([
    expect.stringContaining('7 of 7 requirements fire'),
    true,
  ]);
  return folder;
}

test('from npm pack, it runs the main job, and its library has types', () => {
  const packed = folderWith();
  // A copy, since packing builds, and other tests are running the build in the checkout.
  const copy = folderWith();
  for (const name of ['dist', 'grammar', 'requirements'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...jest.requireActual('../package.json'), scripts: {} }));
  succeed(copy, 'npm', 'pack', '--pack-destination', packed);
  const folder = installed(join(packed, readdirSync(packed)[0]));
  writeFileSync(
    join(folder, 'use.mts'),
    `import { compile, generate, tally, type Suite } from 'nat2test';
     const suite: Suite = generate(compile([{ name: 'r', text: 'While the key is on, the unit shall turn on the lamp.' }]), { coverage: 'conditions' });
     console.log(tally(suite.goals).covered);`,
  );
  succeed(folder, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.mts');
  expect(succeed(folder, process.execPath, 'use.mjs').trim()).toBe('3');
});

describeWith('git and a checkout', exec(ROOT, 'git', 'ls-files').status === 0)('git', () => {
  test('from a local git URL, it builds itself and runs the main job', () => {
    const repository = folderWith();
    const files = succeed(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
    for (const file of files.filter((own) => existsSync(join(ROOT, own))))
      cpSync(join(ROOT, file), join(repository, file));
    succeed(repository, 'git', 'init', '--quiet');
    succeed(repository, 'git', 'add', '.');
    succeed(
      repository,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '--quiet',
      '--message',
      'Test',
    );
    installed(`git+file://${repository}`);
  });
});
