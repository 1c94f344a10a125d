// A yardstick for suites that shares nothing with the search: it changes the words of a document, reads the result as a new
// document, and runs the suite's inputs on that with the reference step.
const { compile, formatValue, generate, InputError, simulate } = require('..');

const COMPARISONS = [
  ['greater than or equal to', 'greater than', 'lower than'],
  ['(?:lower|less) than or equal to', 'lower than', 'greater than'],
  ['(?:greater than|more than|above)(?! or)', 'at least', 'at most'],
  ['(?:lower than|less than|below)(?! or)', 'at most', 'at least'],
  ['at least', 'more than', 'less than'],
  ['at most', 'less than', 'more than'],
];
const WORDINGS = [
  ...COMPARISONS,
  ['is not', 'is'],
  ['is(?! not)', 'is not'],
  ['becomes|changes to|was', 'is'],
  ['(?:rises|falls)(?= above| below)', 'is'],
  ['has been (.*?) for (?:at least |more than )?[\\d.]+ ?\\w+', 'is $1'],
  ['and', 'or'],
  ['or', 'and'],
  ['turn on', 'turn off'],
  ['turn off', 'turn on'],
];
const SECONDS = { ms: 0.001, s: 1, second: 1, seconds: 1, min: 60, minute: 60, minutes: 60, hour: 3600, hours: 3600 };
const JOINT = /,? (?:and|or) (?=the |set |turn |reset |assign |add )|, (?=set |turn |reset |assign |add )/gi;

/** The sentence with one mistake each. */
function* slipsOf(sentence, { signals, tick }) {
  const at = ({ index, 0: found }, text) => sentence.slice(0, index) + text + sentence.slice(index + found.length);
  const matches = (source) => sentence.matchAll(new RegExp(`(?<![\\w.])(?:${source})(?![\\w-])`, 'gi'));
  yield '';
  for (const [source, ...others] of WORDINGS)
    for (const match of matches(source)) for (const other of others) yield at(match, other.replace('$1', match[1]));
  for (const match of matches(`(\\d+(?:\\.(\\d+))?)(?: ?(${Object.keys(SECONDS).join('|')}))?`)) {
    const [, number, decimals = '', unit] = match;
    const [amount, step] = unit
      ? [number * SECONDS[unit], tick.step / 10 ** tick.decimals]
      : [Number(number), 10 ** -decimals.length];
    for (const other of [amount - step, amount + step])
      yield at(match, `${Number(other.toFixed(6))}${unit ? ' s' : ''}`);
  }
  for (const values of new Map(
    signals.flatMap(({ type, inner }) => (type.values && !inner ? [[type.values.join(), type.values]] : [])),
  ).values())
    for (const [index, value] of values.entries())
      for (const match of matches(RegExp.escape(value)))
        for (const other of [values[index - 1], values[index + 1]]) if (other) yield at(match, other);
  const joints = [...sentence.matchAll(JOINT)];
  for (const { index, 0: joint } of joints) {
    const end = index + joint.length;
    const next = joints.find((own) => own.index > index)?.index ?? sentence.length;
    const stop = sentence.slice(end, next).search(/, (?:then )?the [^,]* shall|;|\.$|$/);
    yield sentence.slice(0, index) + sentence.slice(end + stop);
    const start = Math.max(
      ...[...sentence.slice(0, index).matchAll(/\b(?:when|while|if|shall:?) /gi)].map(
        (own) => own.index + own[0].length,
      ),
    );
    if (!joints.some((own) => own.index > start && own.index < index))
      yield sentence.slice(0, start) + sentence.slice(end);
  }
}

const portsOf = ({ signals }) => signals.filter(({ role }) => role === 'input' || role === 'output');
const faceOf = (dfrs) =>
  JSON.stringify(
    portsOf(dfrs)
      .map(({ column, role, type, min, max }) => [column, role, type, min, max])
      .sort(),
  );

/** Those that are understood, and have the same inputs and outputs. What was inferred is declared, so that it stays. */
function mutantsOf(text) {
  const read = (own) => compile([{ name: 'mutant', text: own }]);
  const { dfrs, inferences } = read(text);
  const pinned = [
    ...new Set(inferences.flatMap(({ kind, sentence }) => (/^(signal|tick|start)$/.test(kind) ? sentence : []))),
  ].join('\n');
  const texts = [
    ...dfrs.requirements.flatMap(({ id, place: { start, end } }) => {
      const sentence = text.slice(start, end).replace(/\s+/g, ' ');
      const head = (slip) => text.slice(0, slip ? start : text.lastIndexOf('\n', start) + 1);
      return [...new Set(slipsOf(sentence, dfrs))].map((slip) => [
        `${id}: ${slip || 'left out'}`,
        head(slip) + slip + text.slice(end),
      ]);
    }),
    ...[...text.matchAll(/^(\S+) overrides (\S+)\.$/gm)].map(([line, a, b]) => [
      `${b} overrides ${a}`,
      text.replace(line, `${b} overrides ${a}.`),
    ]),
  ];
  return texts.flatMap(([name, own]) => {
    try {
      const specification = read(`${own}\n${pinned}`);
      return faceOf(specification.dfrs) === faceOf(dfrs) ? [{ name, specification }] : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** A test by the names of its columns, so that it can be run on another model. */
function portable(dfrs, { columns, rows }) {
  const inputs = columns.flatMap((signal, at) =>
    dfrs.signals[signal].role === 'input' ? [[dfrs.signals[signal].column, at]] : [],
  );
  return rows.map(({ tick, values }) => ({ tick, inputs: inputs.map(([name, at]) => [name, values[at]]) }));
}

/** What a bench may see of each output, by tick, up to the first tick with no meaning. */
function seen(dfrs, test) {
  const index = new Map(dfrs.signals.map(({ column }, signal) => [column, signal]));
  const outputs = portsOf(dfrs)
    .flatMap(({ role, column }) => (role === 'output' ? column : []))
    .sort()
    .map((name) => index.get(name));
  try {
    const stimuli = test.map(({ tick, inputs }) => ({
      tick,
      inputs: new Map(inputs.map(([name, value]) => [index.get(name), value])),
    }));
    const { rows, faults } = simulate(dfrs, stimuli, { columns: outputs });
    const cellsOf = (row) =>
      outputs.map((signal, at) =>
        (row.permitted?.get(at) ?? [row.values[at]]).map((value) => formatValue(dfrs.signals[signal], value)),
      );
    return {
      rows: rows.slice(0, faults.length > 0 ? -1 : undefined).map((row) => [row.tick, cellsOf(row)]),
      end: faults.length > 0 ? rows.at(-1).tick : Infinity,
    };
  } catch (error) {
    if (error instanceof InputError) return { rows: [], end: 0 };
    throw error;
  }
}

/** Only a difference at an output counts: the mutant can show what the model does not permit. */
function differ(expected, actual) {
  const ticks = [...expected.rows, ...actual.rows]
    .map(([tick]) => tick)
    .filter((tick) => tick < Math.min(expected.end, actual.end));
  const cellsAt = ({ rows }, tick) => rows.findLast(([own]) => own <= tick)[1];
  return ticks.some((tick) => {
    const permitted = cellsAt(expected, tick);
    return cellsAt(actual, tick).some(
      (values, at) =>
        !permitted[at].includes('*') && values.some((value) => value !== '*' && !permitted[at].includes(value)),
    );
  });
}

/** `missed` are the survivors of the suite that any of the other tests kill: those of other seeds, random ones, and the mutant's own. */
function strengthOf(text, options) {
  const specification = compile([{ name: 'model', text }]);
  const { dfrs } = specification;
  const testsOf = (own, given) =>
    generate(own, given)
      .tests.map((test) => portable(own.dfrs, test))
      .map((test) => ({ test, expected: seen(dfrs, test) }));
  const kills = (tests, mutant) =>
    tests.some(({ test, expected }) => differ(expected, seen(mutant.specification.dfrs, test)));
  const suite = testsOf(specification, options);
  const mutants = mutantsOf(text);
  const survivors = mutants.filter((mutant) => !kills(suite, mutant));
  const others = [{ seed: 2 }, { strategy: 'cpn', tests: 40 }].flatMap((given) =>
    survivors.length > 0 ? testsOf(specification, given) : [],
  );
  const missed = survivors.filter(
    (mutant) =>
      kills(others, mutant) || kills(testsOf(mutant.specification, { budget: 0.05, coverage: 'conditions' }), mutant),
  );
  const rows = suite.reduce((sum, { test }) => sum + test.length, 0);
  return {
    mutants: mutants.length,
    killed: mutants.length - survivors.length,
    missed: missed.map(({ name }) => name),
    rows,
    requirements: dfrs.requirements.length,
  };
}

module.exports = { differ, mutantsOf, portable, seen, strengthOf };
