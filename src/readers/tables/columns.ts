// Which column of a table of requirements or signals holds what, by the usual names.
import { MultiMap } from '../../collections/multimap';
import type { Cell } from '../cell';
import type { ColumnNames } from '../parts';

const OWNERS = ['req', 'requirement', 'requirements'];

function ofRequirement(words: string): string {
  return words.replace(/\w+/g, (word) => OWNERS.map((owner) => owner + word).join(' '));
}

/**
 * Without case, spaces and signs, and the likeliest first. A `weak` name says little: a tool numbers every object, a
 * `No.` may begin afresh in each table, and any table may have a `Description`.
 */
const NAMES = {
  id: {
    usual: `${ofRequirement('id identifier no nr number key tag ref')} id identifier puid iepuid uid uniqueid legacyid customerid
      workitemid itemid issuekey key tag`,
    weak: 'reqifforeignid foreignid objectidentifier objectid absolutenumber no nr number # ref reference item',
  },
  text: {
    usual: `${ofRequirement('text statement description')} ${OWNERS.join(' ')} reqiftext objecttext primarytext statement
      shallstatement sentence wording specification`,
    weak: 'text description reqifdescription content contents details summary title reqifchaptername objectheading reqifname',
  },
  status: {
    usual: `status ${ofRequirement('status state')} objectstatus approvalstatus reviewstatus workflowstate workflowstatus
      lifecycle lifecyclestate lifecyclestatus resolution changetype`,
    weak: 'state',
  },
  deleted: { usual: 'deleted isdeleted reqifforeigndeleted obsolete rejected removed' },
  category: {
    usual: `${ofRequirement('type')} reqiftype objecttype ieobjecttype artifacttype artefacttype workitemtype itemtype issuetype
      category reqifcategory classification`,
  },
  condition: { usual: 'condition conditions precondition preconditions trigger triggers event guard when if while' },
  remark: {
    usual: 'rationale comment comments note notes remark remarks reason justification verification acceptancecriteria',
  },
  version: { usual: 'version revision rev issue' },
  date: { usual: 'date' },
  name: {
    usual: `signal signals signalname variable variablename port portname input inputs inputname inputsignal output outputs
      outputname outputsignal constant constants constantname parameter parameters parametername calibration`,
    weak: 'name',
  },
  direction: { usual: 'direction dir signaldirection io inout inputoutput inputoroutput', weak: 'role kind' },
  type: { usual: 'datatype signaltype valuetype type' },
  range: {
    usual:
      'range valuerange physicalrange values allowedvalues possiblevalues rangevalues valuesrange rangeorvalues states',
  },
  min: { usual: 'min minimum minvalue minimumvalue lowerlimit' },
  max: { usual: 'max maximum maxvalue maximumvalue upperlimit' },
  unit: { usual: 'unit units' },
  step: { usual: 'step steps stepsize increment resolution' },
  start: { usual: 'startvalue start initialvalue initial initially initvalue init defaultvalue default' },
  value: { usual: 'value' },
} as const;

export type Kind = keyof typeof NAMES;

interface Naming {
  readonly kind: Kind;
  readonly weak: boolean;
  readonly rank: number;
}

export interface Column extends Naming {
  readonly index: number;
  /** The user has named it. */
  readonly given?: boolean;
}

/** The likeliest first. */
export type Columns = ReadonlyMap<Kind, readonly Column[]>;

const LONGEST_TITLE = 200;
const NAMINGS = new MultiMap<string, Naming>();
for (const [kind, names] of Object.entries(NAMES) as [Kind, { usual: string; weak?: string }][]) {
  const [usual, weak] = [names.usual, names.weak ?? ''].map((own) => own.match(/\S+/g) ?? []);
  [...usual, ...weak].forEach((name, rank) => NAMINGS.add(name, { kind, weak: rank >= usual.length, rank }));
}

function keyOf(title: string): string {
  return title.length > LONGEST_TITLE
    ? ''
    : title
        .normalize()
        .toLowerCase()
        .replace(/[^\p{L}\p{N}#]/gu, '');
}

function namingsOf(title: string): readonly Naming[] {
  return NAMINGS.get(keyOf(title)) ?? NAMINGS.get(keyOf(title.replace(/[([].*/s, ''))) ?? [];
}

export function usualColumn(title: string): Naming | undefined {
  return namingsOf(title)[0];
}

/** One word with a digit, as IDs are. */
export function isId(text: string): boolean {
  return /^\[?(?=[^\d]{0,63}\d)[\p{L}\p{N}][\p{L}\p{N}_./-]{0,63}\]?:?$/u.test(text);
}

/** Where the user's name for a column is in a row, or -1. */
export function indexOfName(titles: readonly Pick<Cell, 'text'>[], name: string): number {
  const index = titles.findIndex(({ text }) => text !== '' && keyOf(text) === keyOf(name));
  return index < 0 && /^[A-Z]$/.test(name) ? name.charCodeAt(0) - 65 : index;
}

export function givenNames({ idColumn, textColumn = [], statusColumn }: ColumnNames = {}): [Kind, string][] {
  const all = [['id', idColumn], ...textColumn.map((name) => ['text', name]), ['status', statusColumn]];
  return all.filter((entry): entry is [Kind, string] => entry[1] !== undefined);
}

/** The user's names take the place of the usual ones of their kind. */
export function columnsIn(titles: readonly Pick<Cell, 'text'>[], names?: ColumnNames): Columns {
  const given = givenNames(names)
    .map(([kind, name]): Column => ({ kind, index: indexOfName(titles, name), weak: false, rank: 0, given: true }))
    .filter(({ index }) => index >= 0);
  const usual = titles
    .flatMap(({ text }, index) => (text === '' ? [] : namingsOf(text).map((naming) => ({ ...naming, index }))))
    .filter(({ kind, index }) => !given.some((own) => own.kind === kind || own.index === index))
    .sort((a, b) => a.rank - b.rank);
  return Map.groupBy([...given, ...usual], ({ kind }) => kind);
}

export function namesSignals(columns: Columns): boolean {
  const describing = (['direction', 'range', 'min', 'max', 'start', 'value'] as const).some((kind) =>
    columns.has(kind),
  );
  return columns.has('name') && (describing || (columns.has('type') && !columns.has('id')));
}

/** A history of changes, which may quote requirements. */
export function namesHistory(columns: Columns): boolean {
  return (
    columns.has('version') &&
    columns.has('date') &&
    columns.get('id')?.[0].weak !== false &&
    columns.get('text')?.[0].weak !== false
  );
}

/** Whether these titles are beyond doubt those of a header. */
export function isHeading(columns: Columns): boolean {
  const others = (['id', 'status', 'deleted', 'category', 'type', 'remark', 'condition'] as const).some((kind) =>
    columns.has(kind),
  );
  return namesSignals(columns) || namesHistory(columns) || (columns.has('text') && others);
}
