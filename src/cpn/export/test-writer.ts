// The CPN ML that the page TestCase calls: it writes the oracle's entries to TC.csv, in the format of `simulate --rounds`.
import { unspecified, type Scale, type Signal } from '../../dfrs/model';
import { formatValue, portsOf } from '../../dfrs/values';
import { headerOf } from '../../dfrs/vector';
import { ENTRIES, type Store } from '../translation/store';
import { mlInt, mlString, type MlNames } from './ml';

export const WRITER = 'writeEntry';
/** What the declarations below define, and the variables of their patterns. */
export const WRITER_NAMES = [WRITER, 'decimal', 'cells', 'clock', 'fired', 'outfile', 'writeLine', 'writeRow', 'idOf'];

/** `cell` makes a CSV cell of some text. */
export function testWriter(
  { dfrs, entryColour, ruleColour, ports: cases, signals: cells }: Store,
  names: MlNames,
  cell: (text: string) => string,
): string[] {
  const ports = portsOf(dfrs);
  const entry = (name: (typeof ENTRIES)[number]): string => names.constant(entryColour, ENTRIES.indexOf(name));
  const decimal = ({ origin, step, decimals }: Scale, fewest: number): string =>
    `decimal (${origin} + ${step} * x, ${decimals}, ${fewest})`;
  const shown = (signal: Signal, port: number): string => {
    if (signal.type.kind === 'number')
      return `if x = ${mlInt(unspecified(signal))} then "*" else ${decimal(signal.type, 0)}`;
    const { colour } = cells[port].now;
    const values = signal.type.values.map(
      (value, code) => `${names.constant(colour, code)} => ${mlString(cell(value))}`,
    );
    return `case x of ${[...values, ...(names.colours.get(colour)!.constants.length > values.length ? ['_ => "*"'] : [])].join(' | ')}`;
  };
  const header = headerOf(dfrs, ports).map(cell).join();
  const keepsBooks = dfrs.rules.some(({ serves }) => serves === 'inner');
  const branches = [
    `${entry('tick')} x => clock := ${decimal(dfrs.tick, 1)}`,
    // A rule that only keeps books has no ID, and a round of such rules has no row.
    `${entry('fired')} x => fired := !fired @ ${keepsBooks ? '(if idOf x = "" then [] else [idOf x])' : '[idOf x]'}`,
    `${entry('round')} => (${keepsBooks ? 'if null (!fired) then () else ' : ''}writeRow (String.concatWith " " (!fired)); fired := [])`,
    `${entry('settled')} => writeRow "no req."`,
    ...(['conflict', 'range', 'broken'] as const).map((name) => `${entry(name)} _ => writeRow "${name}"`),
    `${entry('loop')} => writeRow "loop"`,
    ...ports.map(
      (port, column) =>
        `${names.constant(entryColour, cases.get(port)!)} x => Array.update (cells, ${column}, ${shown(dfrs.signals[port], port)})`,
    ),
  ];
  return [
    `fun decimal (x, places, fewest) =
  let val digits = StringCvt.padLeft #"0" (places + 1) (Int.toString (abs x))
      val whole = String.size digits - places
      val fraction = StringCvt.padRight #"0" fewest (String.extract (digits, whole, NONE))
  in (if x < 0 then "-" else "") ^ String.substring (digits, 0, whole) ^ (if fraction = "" then "" else "." ^ fraction) end;`,
    `val cells = Array.fromList [${ports.map((port) => mlString(cell(formatValue(dfrs.signals[port], dfrs.signals[port].start)))).join(', ')}] : string array;`,
    `val clock = ref (decimal (0, ${dfrs.tick.decimals}, 1));`,
    'val fired = ref ([] : string list);',
    'val outfile = ref (NONE : TextIO.outstream option);',
    `fun idOf x = case x of ${dfrs.rules.map(({ id, serves }, rule) => `${names.constant(ruleColour, rule)} => ${mlString(serves === 'inner' ? '' : id)}`).join(' | ')};`,
    `fun writeLine x =
  case !outfile of
    SOME stream => (TextIO.output (stream, x ^ "\\n"); TextIO.flushOut stream)
  | NONE => (outfile := SOME (TextIO.openOut "TC.csv"); writeLine ${mlString(header)}; writeLine x);`,
    'fun writeRow x = writeLine (String.concatWith "," (!clock :: Array.foldr op:: [x] cells));',
    `fun ${WRITER} entry =\n  case entry of\n    ${branches.join('\n  | ')};`,
  ];
}
