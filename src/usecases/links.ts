// Joins steps: within flows, by their From and To lists, and where use cases are included or extended.
import { MultiMap } from '../collections/multimap';
import { refuse, type Diagnostics } from '../diagnostics/diagnostic';
import { YES, type Expression } from '../expressions/expression';
import { groupOf, partOf, split, type Cell } from '../readers/cell';
import type { FlowText, UseCaseText } from '../readers/use-cases/document';
import type { Call, Exit, Flow, Link, Step, UseCase } from './model';
import type { References } from './references';
import { conditionOf } from './steps';
import type { Typing } from './typing';

export interface Written {
  readonly useCase: UseCase;
  readonly text: UseCaseText;
  readonly typing: Typing;
}

const LIST = /[,;]|\s(?:and|or)\s|\.$/gi;
/** `UC02 before`, where another relation of the same line begins. */
const NEXT_RELATION = /;|(?:,|\sand\s)(?=\s*[^\s,]+\s+(?:before|after|at)\s)/gi;
const RELATION = /^([^\s,]+)\s+(\S.*)$/ds;
const POSITION = /^(?:(before|after|at)\s+)?(?:steps?\s+)?(.*)$/dis;

function named({ title, steps, useCase }: Flow): string {
  if (useCase.flows[0].steps === steps) return `the main flow of ${useCase.label}`;
  return `the flow${title && ` "${title}"`} at ${useCase.label}#${steps[0].label}`;
}

export class Linking {
  readonly links: Link[] = [];
  private readonly beforeEnd = new MultiMap<UseCase, Call>();

  constructor(
    private readonly references: References,
    private readonly diagnostics: Diagnostics,
  ) {}

  /** Ways out come last, since one back to START takes on all the ways in. */
  join(all: readonly Written[]): void {
    const flows = all.flatMap(({ useCase, text }) =>
      useCase.flows.flatMap((flow, index) => (flow.steps.length > 0 ? [[flow, text.flows[index]] as const] : [])),
    );
    for (const [{ steps }] of flows)
      steps.slice(1).forEach((to, at) => steps[at].after.exits.push({ calls: [], to: [to] }));
    for (const [flow, text] of flows) this.each(flow, text, 'from', (cell) => this.enter(flow, cell));
    for (const written of all) this.relate(written, 'includes');
    for (const written of all) this.relate(written, 'extends');
    for (const [flow, text] of flows) {
      const exits: Exit[] = [];
      this.each(flow, text, 'to', (cell) => exits.push(this.leave(flow, cell)));
      flow.steps.at(-1)!.after.exits.unshift(...exits);
    }
  }

  private link(link: Link): Link {
    this.links.push(link);
    return link;
  }

  private each(flow: Flow, text: FlowText, side: 'from' | 'to', take: (cell: Cell) => unknown): void {
    const { place } = text.title;
    const entries = text[side].flatMap((cell) => split(cell, LIST));
    const bound = side === 'from' ? 'START' : 'END';
    if (entries.length === 0 && flow === flow.useCase.flows[0]) entries.push({ text: bound, place });
    if (entries.length === 0) {
      const message = `This flow does not say where it ${side === 'from' ? 'begins' : 'goes on'}.`;
      this.diagnostics.add({
        code: 'structure',
        message,
        place,
        advice: 'Put a line such as "From: 2M To: END" above its table.',
      });
    }
    for (const cell of new Map(entries.map((entry) => [entry.text, entry])).values())
      this.diagnostics.attempt(() => take(cell));
  }

  /** A step, or the START or END of the use case. */
  private spot(cell: Cell, useCase: UseCase): Step | 'START' | 'END' {
    const bound = /^(start|end)$/i.test(cell.text) && !this.references.stepsOf(useCase).has(cell.text);
    return bound ? (cell.text.toUpperCase() as 'START' | 'END') : this.references.step(cell, useCase);
  }

  private enter(flow: Flow, cell: Cell): void {
    const { useCase, steps } = flow;
    const from = this.spot(cell, useCase);
    const { place } = cell;
    if (from === 'END') refuse({ code: 'unknown-step', message: 'No flow can begin after END.', place });
    const text = `${named(flow)} begins ${from === 'START' ? 'at START' : `after ${cell.text}`}`;
    const isDetour = flow !== useCase.flows[0] || (from !== 'START' && from.flow.useCase !== useCase);
    const link = this.link({
      kind: 'from',
      spot: from === 'START' ? from : from.label,
      text,
      useCase,
      flow,
      isDetour,
      place,
    });
    (from === 'START' ? useCase.start : from.after).exits.push({ link, calls: [], to: [steps[0]] });
  }

  private leave(flow: Flow, cell: Cell): Exit {
    const { useCase } = flow;
    const to = this.spot(cell, useCase);
    const text = `${named(flow)} goes on to ${typeof to === 'string' ? to : cell.text}`;
    const link = this.link({
      kind: 'to',
      spot: typeof to === 'string' ? to : to.label,
      text,
      useCase,
      flow,
      isDetour: false,
      isEnd: to === 'END',
      place: cell.place,
    });
    if (to === 'END') return { link, calls: this.beforeEnd.get(useCase) ?? [], to: [] };
    if (to !== 'START') return { link, calls: [], to: [to] };
    const { calls, exits } = useCase.start;
    if (exits.length === 0)
      refuse({ code: 'unknown-step', message: `No flow of ${useCase.label} begins at START.`, place: cell.place });
    return { link, calls, to: exits.flatMap((exit) => exit.to) };
  }

  private relate({ useCase, text, typing }: Written, kind: 'includes' | 'extends'): void {
    for (const line of text[kind]) {
      const when = kind === 'extends' ? /\s(?:when|if)\s+`?%?(.*?)%?`?\.?$/dis.exec(line.text) : null;
      this.diagnostics.attempt(() => {
        const condition = when ? conditionOf([groupOf(line, when, 1)], typing) : YES;
        for (const cell of split(partOf(line, 0, when?.index), NEXT_RELATION))
          this.relation(useCase, cell, kind === 'extends' ? condition : undefined);
      });
    }
  }

  private relation(writer: UseCase, cell: Cell, condition: Expression | undefined): void {
    const match = RELATION.exec(cell.text);
    if (!match) {
      const suggestion = `${cell.text} ${condition ? 'after' : 'before'} 1M`;
      refuse({ code: 'syntax', message: 'This does not say at which step.', place: cell.place, suggestion });
    }
    const other = this.references.useCase(groupOf(cell, match, 1), writer.feature);
    const [host, useCase] = condition ? [other, writer] : [writer, other];
    let after = condition !== undefined;
    for (const entry of split(groupOf(cell, match, 2), LIST)) {
      const position = POSITION.exec(entry.text)!;
      if (/^(before|after)$/i.test(position[1] ?? '')) after = /^a/i.test(position[1]);
      const id = groupOf(entry, position, 2);
      const spot = this.spot(id, host);
      const where = typeof spot === 'string' ? `at ${spot}` : `${after ? 'after' : 'before'} ${id.text}`;
      const text = `${useCase.label} ${condition ? 'extends' : 'runs in'} ${host.label} ${where}`;
      const kind = condition ? 'extend' : 'include';
      const link = this.link({
        kind,
        spot: id.text,
        text,
        useCase: writer,
        isDetour: kind === 'extend',
        condition,
        place: id.place,
      });
      const call = { link, useCase };
      if (spot === 'END') this.beforeEnd.add(host, call);
      else (spot === 'START' ? host.start.calls : after ? spot.after.calls : spot.before).push(call);
    }
  }
}
