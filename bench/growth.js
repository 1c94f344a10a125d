// How the default `generate` grows with the document, and with its timers.
const shapes = require('./shapes');
const { cost, generated, row, saved, table } = require('./timing');

const of = (text) => generated(saved('grown.txt', text));
const times = (own, base) => (own / base).toFixed(1);

table('Document', 'Time', 'Waits 1,000 times longer', 'Tick 100 times finer');
for (const [name, shape, tick] of [
  ['ovens 120', shapes.ovens, '1 ms'],
  ['valves 120', shapes.valves, '0.1 ms'],
]) {
  const [plain, ...others] = [{}, { stretch: 1000 }, { tick }].map((options) => of(shape(120, options)).ms);
  row(name, cost(plain), ...others.map((ms) => `${times(ms, plain)} times`));
}

table('Document', 'Time', 'To the row above', 'Memory', 'To the row above', 'Goals', 'Unknown');
const SIZES = {
  gates: [100, 1000, 10_000],
  ovens: [104, 1000, 10_000],
  web: [120, 1200],
  scales: [120, 1200],
  loads: [120, 1200],
  alarms: [120, 1200],
  meters: [20, 200],
  valves: [48, 480],
  menu: [48, 480],
  bays: [48, 480],
};
for (const [name, counts] of Object.entries(SIZES)) {
  let before;
  for (const count of counts) {
    const own = of(shapes[name](count));
    const growth = (key) => (before ? times(own[key], before[key]) : '');
    row(
      `${name} ${count.toLocaleString('en')}`,
      cost(own.ms),
      growth('ms'),
      `${own.megabytes} MB`,
      growth('megabytes'),
      own.total,
      own.unknown,
    );
    before = own;
  }
}
