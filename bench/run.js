// Times whole processes in a bare environment, beside `node -e 0`. With arguments, it times those documents instead.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { compile } = require('..');
const { NetRun } = require('../dist/cpn/engine');
const { transitionsOf } = require('../dist/cpn/net');
const { seeded } = require('../dist/search/random');
const { gates, ovens, safe, valves } = require('./shapes');
const { orders } = require('./use-cases');

const root = path.join(__dirname, '..');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'nat2test-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

function saved(name, text) {
  fs.writeFileSync(path.join(scratch, name), text);
  return path.join(scratch, name);
}

/** Milliseconds: the median of three runs, or of one that takes long. */
function timed(args) {
  const runs = [];
  while (runs.length < 3 && !(runs[0] > 3000)) {
    const started = performance.now();
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    const { status, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });
    if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
    runs.push(performance.now() - started);
  }
  return runs.sort((a, b) => a - b)[runs.length >> 1];
}

const baseline = timed(['-e', '0']);
const nat2test = (...args) => timed([path.join(root, 'dist/cli/main.js'), ...args]);
const cost = (ms) => `${(ms / 1000).toFixed(2)} s (${Math.round(ms / baseline)}×)`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function table(...header) {
  console.log();
  row(...header);
  row(...header.map(() => '---'));
}

function generated(file, ...options) {
  const out = fs.mkdtempSync(path.join(scratch, 'out-'));
  const ms = nat2test('generate', file, '--out', out, ...options);
  const suite = JSON.parse(fs.readFileSync(path.join(out, 'suite.json'), 'utf8'));
  fs.rmSync(out, { recursive: true });
  const firing = new Set(suite.tests.flatMap((test) => test.requirements)).size;
  return {
    ms,
    ...suite.goals,
    firing: `${firing}/${suite.requirements?.length}`,
    tests: suite.tests.length,
    rows: suite.tests.reduce((sum, test) => sum + (test.rows ?? test.steps.length), 0),
  };
}

const given = process.argv
  .slice(2)
  .map((file) => [path.basename(file), path.resolve(process.env.INIT_CWD ?? '.', file)]);
const examples = fs
  .readdirSync(path.join(root, 'requirements'))
  .filter((name) => name.endsWith('.txt'))
  .map((name) => [name, path.join(root, 'requirements', name)]);
const shapes = [
  ['ovens 120', ovens(120)],
  ['ovens 120, waits 1,000× longer', ovens(120, { stretch: 1000 })],
  ['ovens 120, tick 100× finer', ovens(120, { tick: '1 ms' })],
  ['ovens 1,200', ovens(1200)],
  ['gates 120', gates(120)],
  ['gates 1,200', gates(1200)],
  ['safe 40', safe(40)],
  ['valves 120', valves(120)],
  ['valves 120, waits 1,000× longer', valves(120, { stretch: 1000 })],
].map(([name, text], index) => [name, saved(`shape${index}.txt`, text)]);

console.log(
  `Node ${process.version} on ${os.cpus().length} × ${os.cpus()[0].model}. \`node -e 0\` takes ${Math.round(baseline)} ms.`,
);
table(
  'Document',
  '`export`',
  '`generate`, requirements',
  'Fire',
  '`generate`, conditions',
  'Goals',
  'Impossible',
  'Unknown',
  'Rows',
);
for (const [name, file] of given.length > 0 ? given : [...examples, ...shapes]) {
  const [firing, deciding] = ['requirements', 'conditions'].map((coverage) => generated(file, '--coverage', coverage));
  row(
    name,
    cost(nat2test('export', file)),
    cost(firing.ms),
    firing.firing,
    cost(deciding.ms),
    deciding.total,
    deciding.impossible,
    deciding.unknown,
    deciding.rows,
  );
}

table('Document', '`--coverage mutants`', 'Goals', 'Impossible', 'Unknown', 'Rows');
for (const [name, file] of given.length > 0
  ? given
  : [...examples, ...shapes.filter(([own]) => /^[og]\w+ 120$/.test(own))]) {
  const { ms, total, impossible, unknown, rows } = generated(file, '--coverage', 'mutants');
  row(name, cost(ms), total, impossible, unknown, rows);
}

if (given.length === 0) {
  table('`simulate` on the cruise control', '`--engine dfrs`', '`--engine cpn`');
  for (const count of [10, 10_000, 100_000]) {
    const rows = Array.from(
      { length: count },
      (_, at) => `${at},on,${at % 50 === 0 ? 'off' : 'on'},${at % 7 === 3 ? 'set' : 'neutral'},${40 + (at % 90)}`,
    );
    const stimuli = saved('stimuli.csv', ['TIME,ignition,main_switch,stalk,vehicle_speed', ...rows].join('\n'));
    row(
      `${count.toLocaleString('en')} rows`,
      ...['dfrs', 'cpn'].map((engine) =>
        cost(nat2test('simulate', path.join(root, 'requirements/cruise-control.txt'), stimuli, '--engine', engine)),
      ),
    );
  }
}

if (given.length === 0) {
  table('Use cases', '`export --to csp`', '`generate`', 'Goals', 'Unknown', 'Tests', 'Steps');
  for (const [name, file] of [
    ...['sim-lock.md', 'parcel-station.md'].map((own) => [own, path.join(root, 'requirements', own)]),
    ...[20, 200, 2000].map((count) => [
      `orders ${count.toLocaleString('en')}`,
      saved(`orders${count}.md`, orders(count)),
    ]),
  ]) {
    const { ms, total, unknown, tests, rows } = generated(file);
    row(name, cost(nat2test('export', file, '--to', 'csp')), cost(ms), total, unknown, tests, rows);
  }
  table('Document', '`--strategy csp`', 'Fire', 'Goals covered', 'By the default strategy');
  for (const [name, file] of examples) {
    const [own, other] = ['csp', 'cover'].map((strategy) =>
      generated(file, '--strategy', strategy, '--coverage', 'conditions'),
    );
    row(name, cost(own.ms), own.firing, own.covered, other.covered);
  }
}

/** Firings a second while the net's own generator drives it, in this process and once it is warm. */
function firingRate(text) {
  const { dfrs } = compile([{ name: 'bench', text }]);
  const net = new NetRun(dfrs, seeded(1));
  const { simulator, translation } = net;
  const rates = [];
  while (net.nextTick());
  const start = simulator.marking.save();
  while (rates.length < 6) {
    const [before, started] = [simulator.firings, performance.now()];
    while (simulator.firings < before + 500_000) {
      simulator.put(translation.steps.place, 100);
      while (net.nextTick());
      simulator.marking.restore(start);
    }
    rates.push((simulator.firings - before) / (performance.now() - started) / 1000);
  }
  const rate = rates.slice(1).sort((a, b) => a - b)[2];
  return [transitionsOf(translation.net).length, `${rate.toFixed(2)} million`];
}

if (given.length === 0) {
  table(
    'Petri net of',
    'Transitions',
    'Firings a second',
    '`generate --strategy cpn`',
    '`export --to cpn`',
    '`export --to pnml`',
  );
  for (const [name, text] of [
    ['ovens 104', ovens(104)],
    ['ovens 1,000', ovens(1000)],
    ['gates 100', gates(100)],
    ['gates 1,000', gates(1000)],
  ]) {
    const file = saved('net.txt', text);
    const commands = [
      ['generate', file, '--strategy', 'cpn', '--out', path.join(scratch, 'random')],
      ...['cpn', 'pnml'].map((format) => ['export', file, '--to', format]),
    ];
    row(name, ...firingRate(text), ...commands.map((args) => cost(nat2test(...args))));
  }
}
