// A user's CSV file of inputs, in the model's terms.
import { Diagnostics, refuse, type Diagnostic } from '../diagnostics/diagnostic';
import { spanning, type Source } from '../diagnostics/place';
import { Fraction, ONE } from '../language/fraction';
import { keyOf } from '../language/phrases';
import { closest } from '../language/spelling';
import { secondsPer, unitKey } from '../language/units';
import type { Cell } from '../readers/cell';
import { readTable, type Table } from '../readers/table';
import { refuseUndecoded } from '../readers/undecoded';
import { describeRange } from './lowering/signals';
import { keysOf, resolveValue } from './lowering/value-names';
import { LAST_TICK, type Dfrs, type Signal } from './model';
import type { PlacedStimulus } from './simulate';
import { countOf, describeDuration, formatTime, stepOf } from './values';

const NUMBER = /^([-+−]?)(\d{1,30}(?:[.,]\d{0,30})?|[.,]\d{1,30})(?:e([-+]?\d{1,2}))?\s*([^\d.,\s].*)?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}$/;
const REMARKS =
  /^(req\.? traceability|requirements?|comments?|notes?|remarks?|description|step|row|no\.?|#|id|index)?$/;
const MOST_ERRORS = 50;

function fail({ place }: Cell, message: string, more: Partial<Diagnostic> = {}): never {
  refuseUndecoded(place);
  refuse({ code: 'stimuli', message, place, ...more });
}

/** A column's name, and the unit that may stand after it in brackets. */
function headingOf({ text }: Cell): { key: string; unit?: string; prefix?: string } {
  const [, prefix, name, unit] = /^(?:([IO])\s*:\s*)?([^]*?)(?:[([]([^()[\]]*)[)\]])?$/i.exec(text) as (
    string | undefined
  )[];
  return { key: keyOf(name!), unit: unit?.trim(), prefix: prefix?.toUpperCase() };
}

/** The length of the column's unit in seconds, if it is the column of time. */
function timeUnitOf(cell: Cell): Fraction | undefined {
  const { key, unit, prefix } = headingOf(cell);
  const match = prefix ? null : /^(?:time|timestamp)(?:(?: in | ?\/ ?| )(\S+))?$/.exec(key);
  const named = match && (unit ?? match[1]);
  return named ? secondsPer(named) : match ? ONE : undefined;
}

/** The marks that stand for decimals in a table: those that it uses so beyond doubt, or else the one that goes with its separator. */
function decimalMarks({ rows, separator }: Table): string {
  const cells = rows.flat();
  const used = [...'.,'].filter((mark) =>
    cells.some(
      ({ text }) => /^-?\d*[.,]\d+$/.test(text) && text.includes(mark) && !GROUPED.test(text.replace('-', '')),
    ),
  );
  return used.join('') || (separator === ';' ? ',' : '.');
}

/** Takes a row of units under the header into the header. */
function withUnits(table: Table): Table {
  const [first, ...rows] = table.rows;
  const units = first?.map(({ text }) => text.replace(/^[([]|[)\]]$|^[-–]$/g, ''));
  const time = units?.[table.header.findIndex(timeUnitOf)];
  if (!(time ? secondsPer(time) : units?.every((unit) => unit === ''))) return table;
  return {
    ...table,
    rows,
    header: table.header.map((cell, column) =>
      units[column] ? { ...cell, text: `${cell.text} (${units[column]})` } : cell,
    ),
  };
}

function numberIn(cell: Cell, marks: string): { value: Fraction; unit?: string } {
  const [, sign, digits, exponent = '0', unit] = (NUMBER.exec(
    cell.text.replace(/^'/, '').replace(/[０-９．，]/g, (wide) => wide.normalize('NFKC')),
  ) ?? fail(cell, `"${cell.text}" is not a number.`)) as (string | undefined)[];
  const mark = GROUPED.exec(digits!)?.[1];
  if (mark && !marks.includes(mark)) {
    fail(cell, `The "${mark}" in "${cell.text}" could group thousands or mark decimals.`, {
      readings: [digits!.replace(mark, ''), digits!.replace(mark, '.')],
    });
  }
  const value = new Fraction(`0${digits!.replace(',', '.').replace(/\.$/, '')}`).mul(
    new Fraction(10).pow(Number(exponent)),
  );
  return { value: sign && sign !== '+' ? value.neg() : value, unit };
}

/** A spreadsheet writes 0.3 as 0.30000000000000004. */
function wholeOrNothing(count: Fraction): number | undefined {
  return count.sub(count.round()).abs().lt(new Fraction(1, 1e9)) ? count.round().valueOf() : undefined;
}

function valueIn(cell: Cell, signal: Signal, marks: string): number {
  const { type, name, min, max } = signal;
  if (type.kind === 'enumeration') {
    const [key] = keysOf([cell.text.replace(/^'(?=[-=+@])/, '')]);
    const bit = key === '0' ? ['false', 'off'] : key === '1' ? ['true', 'on'] : [];
    const index = [key, ...(type.values.length === 2 ? bit : [])]
      .map((own) => resolveValue(type.values, { key: own }))
      .find((found) => found >= 0);
    return (
      index ??
      fail(cell, `"${cell.text}" is not a value of the ${name}.`, {
        expected: type.values.slice(0, 20).map((value) => `"${value}"`),
        suggestion: closest(key, type.values),
      })
    );
  }
  const { value, unit } = numberIn(cell, marks);
  checkUnit(cell, unit, signal);
  const count = wholeOrNothing(countOf(type, value));
  return count !== undefined && count >= min && count <= max
    ? count
    : fail(cell, `The ${name} cannot be ${cell.text}: it goes ${describeRange(signal)}.`, {
        advice:
          'A range that the document does not declare is inferred from its constants. Declare a wider or finer one.',
      });
}

function checkUnit(cell: Cell, unit: string | undefined, { type, name }: Signal): void {
  if (!unit || type.kind !== 'number' || unitKey(unit) === unitKey(type.unit ?? unit)) return;
  fail(cell, `This is in ${unit}, but the ${name} is in ${type.unit}. Units are not converted.`);
}

/** By column: the input that it holds. Outputs and remarks are passed over. */
function inputColumns(
  header: readonly Cell[],
  time: number,
  signalAt: (cell: Cell) => number | undefined,
  dfrs: Dfrs,
  diagnostics: Diagnostics,
): Map<number, number> {
  const columns = new Map<number, number>();
  const strangers: Cell[] = [];
  header.forEach((cell, column) =>
    diagnostics.attempt(() => {
      const signal = column === time ? undefined : signalAt(cell);
      const { key, prefix, unit } = headingOf(cell);
      if (signal === undefined) {
        if (column !== time && prefix !== 'O' && !REMARKS.test(key)) strangers.push(cell);
        return;
      }
      const { role, name } = dfrs.signals[signal];
      if (role !== 'input' && prefix === 'I') fail(cell, `The ${name} is not an input, so it cannot be given.`);
      if ([...columns.values()].includes(signal)) fail(cell, `The ${name} has two columns.`);
      if (role !== 'input') return;
      checkUnit(cell, unit, dfrs.signals[signal]);
      columns.set(column, signal);
    }),
  );
  const given = new Set(columns.values());
  const missing = dfrs.signals
    .filter(({ role }, signal) => role === 'input' && !given.has(signal))
    .map((signal) => signal.column);
  // While an input has no column, a column that names nothing may be meant for it.
  for (const cell of strangers.filter(
    (own) => missing.length > 0 || headingOf(own).prefix === 'I' || timeUnitOf(own),
  )) {
    const { key } = headingOf(cell);
    diagnostics.attempt(() =>
      fail(cell, `The column "${cell.text}" names no input.`, {
        expected: missing.slice(0, 10),
        suggestion: closest(key.replaceAll(' ', '_'), missing),
      }),
    );
  }
  return columns;
}

/** An empty or missing input keeps its value. Throws the file's errors. */
export function readStimuli(source: Source, dfrs: Dfrs): PlacedStimulus[] {
  const byKey = new Map(dfrs.signals.map(({ column }, signal) => [keyOf(column), signal]));
  const signalAt = (cell: Cell): number | undefined =>
    byKey.get(keyOf(cell.text.replace(/^[IO]\s*:/i, ''))) ?? byKey.get(headingOf(cell).key);
  const table = readTable(source, (cells) =>
    cells.some(timeUnitOf)
      ? 1 + cells.filter((cell) => signalAt(cell) !== undefined).length + Number(cells.length > 1)
      : 0,
  );
  const example = [
    'TIME',
    ...dfrs.signals
      .filter(({ role }) => role === 'input')
      .map(({ column }) => column)
      .slice(0, 5),
  ].join();
  const { header, rows, separator } = withUnits(
    table ??
      refuse({ code: 'stimuli', message: `${source.name} has no header with a column TIME.`, suggestion: example }),
  );
  if (rows.length === 0) fail(header[0], 'No row follows this header.');
  const diagnostics = new Diagnostics();
  const marks = decimalMarks({ header, rows, separator });
  const time = header.findIndex(timeUnitOf);
  const columns = inputColumns(header, time, signalAt, dfrs, diagnostics);
  const known = new Map<string, number>();
  const stimuli: PlacedStimulus[] = [];
  let errors = 0;
  for (const row of rows) {
    const place = spanning(row[0].place, row.at(-1)!.place);
    const read = diagnostics.attempt(() => {
      const extra = row.find((cell, column) => cell.text !== '' && column >= header.length);
      if (extra)
        fail(
          extra,
          `This row has more cells than the header.${separator === ',' ? ' A decimal comma would do that: write decimals with a point.' : ''}`,
        );
      const cell = row[time]?.text ? row[time] : fail({ text: '', place }, 'This row has no time.');
      const { value, unit } = numberIn(cell, marks);
      const length = unit
        ? (secondsPer(unit) ?? fail(cell, `"${unit}" is not a unit of time.`))
        : timeUnitOf(header[time])!;
      const tick =
        wholeOrNothing(countOf(dfrs.tick, value.mul(length))) ??
        fail(cell, `This time falls between two ticks, which are ${describeDuration(stepOf(dfrs.tick))} apart.`);
      if (tick < 0 || tick > LAST_TICK) fail(cell, 'This time is negative, or too many ticks from the start.');
      const inputs = new Map<number, number>();
      for (const [column, signal] of columns) {
        const key = `${column} ${row[column]?.text}`;
        if (!row[column]?.text) continue;
        if (!known.has(key)) known.set(key, valueIn(row[column], dfrs.signals[signal], marks));
        inputs.set(signal, known.get(key)!);
      }
      const last = stimuli.at(-1);
      const repeats = last?.tick === tick && [...inputs].every(([input, own]) => last.inputs.get(input) === own);
      if (last && tick <= last.tick && !repeats)
        fail(cell, `Each row must be later than the one before, which is at ${formatTime(dfrs, last.tick)} s.`);
      return repeats || stimuli.push({ tick, inputs, place });
    });
    if (!read && ++errors === MOST_ERRORS) break;
  }
  diagnostics.check();
  return stimuli;
}
