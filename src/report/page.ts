// What the sections of a report share.
import { counted } from '../diagnostics/english';
import { whereIs, type Place } from '../diagnostics/place';
import { readsOf } from '../dfrs/conditions';
import { claimsOf, type Dfrs, type Requirement, type Rule } from '../dfrs/model';
import type { Vector } from '../dfrs/vector';
import { Html, markup } from './html';
import { timingDiagram, type Waves } from './timing-diagram';
import { MOST_MOMENTS, wavesOf } from './waves';

/** A longer witness would swell the page, and is in the JSON. */
const MOST_CELLS = 2000;

export interface FigureOptions {
  /** The signals of these requirements are drawn even if they never change. */
  readonly ids?: readonly string[];
  readonly marked?: number;
  /** Drawn now, for a viewer that runs no script. Otherwise the page draws it as it is opened. */
  readonly eager?: boolean;
}

export class Page {
  /** The data of the diagrams that the page draws. */
  readonly waves: Waves[] = [];
  readonly mostMoments = MOST_MOMENTS;
  readonly sentences: ReadonlyMap<string, Requirement>;
  readonly rulesOf: ReadonlyMap<string, readonly Rule[]>;
  private readonly severalFiles: boolean;

  /** `stated` is all that has an ID. `csvOf` prints a vector as `simulate` reads it. */
  constructor(
    stated: readonly Requirement[],
    files: number,
    readonly dfrs?: Dfrs,
    private readonly csvOf?: (dfrs: Dfrs, vector: Vector) => string,
  ) {
    this.sentences = new Map(stated.map((own) => [own.id, own]));
    this.rulesOf = Map.groupBy(dfrs?.rules ?? [], ({ id }) => id);
    this.severalFiles = files > 1;
  }

  where(place: Place): string {
    return `${this.severalFiles ? `${place.source.name.replace(/^.*[\\/]/, '')}, ` : ''}${whereIs(place)}`;
  }

  figure(vector: Vector, { ids, marked, eager }: FigureOptions = {}): Html {
    const dfrs = this.dfrs!;
    const rules = ids?.flatMap((id) => this.rulesOf.get(id) ?? []);
    const about = rules?.length
      ? new Set(rules.flatMap((rule) => [...readsOf(rule, dfrs), ...claimsOf(rule).map(({ signal }) => signal)]))
      : undefined;
    const moment = vector.rows.slice(-MOST_MOMENTS).findIndex(({ tick }) => tick >= (marked ?? Infinity));
    const waves = { ...wavesOf(dfrs, vector, about), ...(moment >= 0 && { marked: moment }) };
    const spare = vector.rows.length - MOST_MOMENTS;
    const cut = spare > 0 && markup`<p class="quiet">The ${counted(spare, 'row')} before these are not drawn.</p>`;
    if (eager) return markup`<div class="waves">${cut}<figure>${new Html(timingDiagram(waves))}</figure></div>`;
    return markup`<div class="waves">${cut}<figure data-waves="${this.waves.push(waves) - 1}"></figure></div>`;
  }

  download(vector: Vector, name: string): Html | false {
    if (!this.csvOf || vector.rows.length * vector.columns.length > MOST_CELLS) return false;
    const address = `data:text/csv;charset=utf-8;base64,${Buffer.from(this.csvOf(this.dfrs!, vector)).toString('base64')}`;
    return markup`<p class="screen"><a download="${name}.csv" href="${address}">Save this run</a> <span class="quiet">to replay it with nat2test simulate</span></p>`;
  }
}
