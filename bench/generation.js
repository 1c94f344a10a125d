// `generate` on the examples and on each shape. With arguments, it times those documents instead.
const path = require('node:path');
const shapes = require('./shapes');
const { cost, examples, generated, row, saved, table } = require('./timing');

const given = process.argv
  .slice(2)
  .map((file) => [path.basename(file), path.resolve(process.env.INIT_CWD ?? '.', file)]);
const SIZES = {
  ovens: 120,
  gates: 120,
  safe: 40,
  valves: 120,
  web: 120,
  meters: 20,
  scales: 120,
  loads: 120,
  alarms: 120,
  menu: 120,
  bays: 120,
};
const made = Object.entries(SIZES).map(([shape, count]) => [
  `${shape} ${count}`,
  saved(`${shape}.txt`, shapes[shape](count)),
]);

table(
  'Document',
  '`--coverage requirements`',
  'Fire',
  'Default',
  'Goals',
  'Impossible',
  'Unknown',
  'Rows a requirement',
);
for (const [name, file] of given.length > 0 ? given : [...examples, ...made]) {
  const firing = generated(file, '--coverage', 'requirements');
  const { ms, total, impossible, unknown, rows, requirements } = generated(file);
  row(name, cost(firing.ms), firing.firing, cost(ms), total, impossible, unknown, Math.round(rows / requirements));
}
