// Makes a suite smaller while it still meets every goal: ends tests early, or drops them, where others show the same, and
// leaves out the steps that nothing needs.
import { MultiMap } from '../collections/multimap';
import { Oracle, type Outlook } from '../dfrs/oracle/oracle';
import { upTo, type Stimulus } from '../dfrs/run';
import type { Program } from '../search/program';
import { Twin, type TwinMark } from '../search/twin';
import { isSharp, Killing } from './killing';
import type { Draft, Ledger, Showing } from './ledger';

/** How many rules it may judge, at a budget of 1: at first, more for each step that it saves, and at most. */
const FIRST_WORK = 600_000;
const WORK_A_STEP = 20_000;
const MOST_WORK = 6_000_000;
/** How many other tests are tried for a goal. */
const MOST_HOMES = 12;
/** As many steps in a row are left out at once: a press and its release need each other. */
const MOST_STEPS = 2;

/** A goal's new place. */
interface Move {
  readonly home: Draft;
  readonly showing: Showing;
}

/** Without some steps. The later ones keep their distances. */
function without(stimuli: readonly Stimulus[], at: number, count: number): Stimulus[] {
  const gap = stimuli[at + count - 1].tick - stimuli[at - 1].tick;
  return [...stimuli.slice(0, at), ...stimuli.slice(at + count).map((own) => ({ ...own, tick: own.tick - gap }))];
}

class Shrinking {
  private saved = 0;
  private readonly killing: Killing;
  private readonly oracle: Oracle;
  private readonly twin: Twin;
  private readonly started: TwinMark;
  private readonly byGroup = new MultiMap<number, Draft>();
  private readonly outlooks = new WeakMap<readonly Stimulus[], Outlook>();
  /** The goals that no other test was found to show. */
  private readonly homebound = new Set<Showing['goal']>();

  constructor(
    private readonly program: Program,
    private readonly ledger: Ledger,
    private readonly budget: number,
  ) {
    this.killing = new Killing(program);
    this.oracle = new Oracle(program.structure.dfrs);
    this.twin = new Twin(program, () => undefined);
    this.twin.isSolo = true;
    this.started = this.twin.start();
    for (const draft of ledger.drafts)
      for (const group of new Set(draft.showings.map((own) => this.groupOf(own)))) this.byGroup.add(group, draft);
  }

  private get isSpent(): boolean {
    return (
      this.killing.judged + this.twin.model.judged >
      Math.min(MOST_WORK, FIRST_WORK + WORK_A_STEP * this.saved) * this.budget
    );
  }

  /** Gives its last goals to other tests, for as long as those show them. */
  endEarly(draft: Draft): void {
    draft.showings.sort((a, b) => a.tick - b.tick);
    while (!this.isSpent) {
      const end = draft.showings.at(-1)?.tick ?? 0;
      const last = draft.showings.filter(({ tick }) => tick === end);
      const moves = end > 0 && this.movesFor(last, draft, () => undefined);
      if (!moves) break;
      this.commit(draft, draft.stimuli, draft.showings.slice(0, -last.length), moves);
    }
  }

  dropSteps(draft: Draft): void {
    for (let at = draft.stimuli.length - 2; at > 0 && !this.isSpent; at--) {
      for (let count = 1; count <= MOST_STEPS && at + count < draft.stimuli.length; count++)
        if (this.tryWithout(draft, at, count)) break;
    }
  }

  private tryWithout(draft: Draft, at: number, count: number): boolean {
    const stimuli = without(draft.stimuli, at, count);
    const [kept, later] = [true, false].map((before) =>
      draft.showings.filter(({ tick }) => tick <= draft.stimuli[at - 1].tick === before),
    );
    // What was shown next is the likeliest to be lost, which ends the try.
    later.sort((a, b) => a.tick - b.tick);
    const moves = this.movesFor(later, draft, (showing) => this.showingIn(stimuli, showing));
    if (!moves) return false;
    const obstacle = this.twin.play(stimuli);
    this.twin.restore(this.started);
    if (obstacle || this.outlookOf(stimuli).stop) return false;
    this.commit(draft, stimuli, kept, moves);
    return true;
  }

  /** A place for each: in the same test if `here` finds one, else in another. Nothing if one has none. */
  private movesFor(
    showings: readonly Showing[],
    draft: Draft,
    here: (showing: Showing) => Showing | undefined,
  ): Move[] | undefined {
    const moves: Move[] = [];
    for (const showing of showings) {
      const own = here(showing);
      const move = own ? { home: draft, showing: own } : this.elsewhere(showing, draft);
      if (!move) return undefined;
      moves.push(move);
    }
    return moves;
  }

  private elsewhere(old: Showing, draft: Draft): Move | undefined {
    if (this.homebound.has(old.goal)) return undefined;
    const others = this.byGroup.get(this.groupOf(old))!.filter((own) => own !== draft && own.showings.length > 0);
    for (const home of others.slice(-MOST_HOMES).reverse()) {
      const showing = this.showingIn(home.stimuli, old);
      if (showing) return { home, showing };
    }
    this.homebound.add(old.goal);
    return undefined;
  }

  /** A goal that an output showed must be shown by one again. */
  private showingIn(stimuli: readonly Stimulus[], { goal, output }: Showing): Showing | undefined {
    const sighting = this.killing.sightingOf(goal.target, stimuli, this.ledger.early.has(goal));
    const counts = sighting && (output === undefined || sighting.output !== undefined);
    return counts && isSharp(sighting, this.outlookOf(stimuli), this.program.structure.dfrs)
      ? { ...sighting, goal }
      : undefined;
  }

  private commit(draft: Draft, stimuli: readonly Stimulus[], kept: readonly Showing[], moves: readonly Move[]): void {
    const { length } = draft.stimuli;
    draft.showings = [...kept];
    for (const { home, showing } of moves) home.showings.push(showing);
    draft.stimuli = upTo(
      stimuli,
      draft.showings.reduce((end, { tick }) => Math.max(end, tick), 0),
    );
    this.saved += length - draft.stimuli.length;
  }

  private outlookOf(stimuli: readonly Stimulus[]): Outlook {
    return this.outlooks.getOrInsertComputed(stimuli, () => this.oracle.follow(stimuli));
  }

  private groupOf({ goal }: Showing): number {
    return this.program.structure.groupOf[goal.target.rule];
  }
}

export function shrink(program: Program, ledger: Ledger, budget: number): void {
  const { drafts } = ledger;
  if (drafts.length === 0) return;
  const shrinking = new Shrinking(program, ledger, budget);
  // The later tests were made for the harder goals, and often meet the easier ones on their way.
  for (const draft of drafts) shrinking.endEarly(draft);
  for (const draft of drafts.toSorted((a, b) => b.stimuli.length - a.stimuli.length)) shrinking.dropSteps(draft);
  for (const draft of drafts) {
    const goals = new Set(
      draft.showings.sort((a, b) => a.tick - b.tick).flatMap(({ goal, tick }) => (tick > 0 ? goal : [])),
    );
    const aims = draft.aims.filter((goal) => goals.has(goal));
    draft.aims = aims.length > 0 ? aims : [...goals].slice(-1);
  }
  ledger.drafts.splice(0, Infinity, ...drafts.filter(({ showings }) => showings.length > 0));
}
