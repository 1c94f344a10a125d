// Answers questions from the runs that a suite already has, and searches only for what those leave open.
import { MultiMap } from '../collections/multimap';
import { signalsIn } from '../dfrs/conditions';
import type { Stimulus } from '../dfrs/run';
import { Commons } from '../search/commons';
import { shortened } from '../search/confirm';
import type { Dispatch } from '../search/dispatch';
import { formulaOf } from '../search/formula';
import { probesOn, type Probe } from '../search/machine';
import { Planner } from '../search/planner';
import { Program } from '../search/program';
import type { Structure } from '../search/structure';
import { Twin } from '../search/twin';
import { canBeTrue, type Answer, type Question } from './decide';

/** How many dead ends a plan from a known state may back out of. */
export const PATIENCE = 12;
/** A longer witness is worth a second try, with this budget. */
const FEW_STEPS = 3;
const GLANCE = 0.1;

export interface Inquiry extends Question {
  /** A group, or -1. The condition is tried in its rounds, and reads no definition that comes after it. */
  readonly topic: number;
  /** A state in which this other one is true is a good place to start from. It needs no answer itself. */
  readonly near?: Inquiry;
}

const hasRules = ({ topic }: Inquiry): boolean => topic >= 0;

export class Evidence {
  private readonly verdicts = new Map<Inquiry, Answer['kind']>();
  private readonly witnesses = new Map<Inquiry, readonly Stimulus[]>();
  private readonly twin: Twin;
  /** What has been true in the latest tick. */
  private hits: Inquiry[] = [];

  /** The runs have no fault. */
  constructor(
    structure: Structure,
    inquiries: readonly Inquiry[],
    runs: readonly (readonly Stimulus[])[],
    budget: number,
  ) {
    const { dfrs, groups } = structure;
    const observed = new MultiMap<number, number>();
    const watched = [...inquiries, ...new Set(inquiries.flatMap(({ near }) => near ?? []))];
    for (const { topic, condition } of watched)
      for (const signal of signalsIn(condition, dfrs)) observed.add(groups[topic]?.[0], signal);
    this.twin = new Twin(new Program(structure, observed), () => undefined);
    this.twin.isSolo = true;
    this.replay(watched, runs);
    const open = inquiries.filter((inquiry) => !this.witnesses.has(inquiry));
    // The questions on a group that falls apart have little in common.
    const commons = new Commons(structure);
    const topics = new Set(commons.signals.size > 0 ? open.filter(hasRules).map(({ topic }) => topic) : []);
    const apart = new Set(topics.values().filter((group) => commons.holdTogether(groups[group])));
    const questions = open.map((own): Question => (apart.has(own.topic) ? { ...own, topic: undefined } : own));
    canBeTrue(dfrs, questions, budget, true).forEach((answer, at) => {
      if (answer.kind === 'witness') this.witnesses.set(open[at], answer.stimuli);
      else this.verdicts.set(open[at], answer.kind);
    });
  }

  on(inquiry: Inquiry): Answer['kind'] {
    return this.verdicts.get(inquiry) ?? 'witness';
  }

  /**
   * A run that ends as the inquiry is true: as it was `found`, or `pruned` of the steps that it does not need. A test may have
   * come by a detour, so for the `shortest` a run is also planned from the start.
   */
  runTo(inquiry: Inquiry, wanted: 'found' | 'pruned' | 'shortest'): readonly Stimulus[] {
    const { twin } = this;
    const found = this.witnesses.get(inquiry)!;
    if (wanted === 'found') return found;
    const isLater = found.at(-1)!.tick > 0 && found.every(({ tick, inputs }) => tick > 0 || inputs.size === 0);
    const pruned =
      (isLater && shortened(twin, found, (own) => this.shows(inquiry, own) || undefined)?.stimuli) || found;
    if (wanted === 'pruned' || pruned.length <= FEW_STEPS) return pruned;
    const [planned] = canBeTrue(twin.program.structure.dfrs, [inquiry], GLANCE);
    return planned.kind === 'witness' && planned.stimuli.length < pruned.length ? planned.stimuli : pruned;
  }

  private probesFor(topic: number, inquiries: readonly Inquiry[]): Dispatch<Probe> {
    const { program } = this.twin;
    const probes = inquiries.map((inquiry) => ({
      branch: program.compile(inquiry.condition),
      hit: (): void => void this.hits.push(inquiry),
    }));
    return probesOn(program, topic, probes);
  }

  /** Runs on until the inquiry is true. */
  private shows(inquiry: Inquiry, stimuli: readonly Stimulus[]): boolean {
    const { twin } = this;
    twin.model.probes = new Map(hasRules(inquiry) ? [[inquiry.topic, this.probesFor(inquiry.topic, [inquiry])]] : []);
    this.hits = [];
    if (hasRules(inquiry)) twin.model.stir([inquiry.topic]);
    return !twin.play(stimuli, undefined, () => this.hits.length > 0) && this.hits.length > 0;
  }

  private replay(inquiries: readonly Inquiry[], runs: readonly (readonly Stimulus[])[]): void {
    const { twin, witnesses } = this;
    const { dfrs } = twin.program.structure;
    const byTopic = Map.groupBy(inquiries.filter(hasRules), ({ topic }) => topic);
    const byLead = Map.groupBy(inquiries, ({ near }) => near);
    const probes = new Map([...byTopic].map(([topic, own]) => [topic, this.probesFor(topic, own)]));
    const planner = new Planner(twin);
    const seek = (inquiry: Inquiry): void => {
      const mark = twin.mark();
      planner.patience = PATIENCE;
      const plan = planner.pursue(formulaOf(inquiry.condition, dfrs), -1) && twin.until(twin.tick);
      twin.restore(mark);
      if (plan && this.shows(inquiry, plan)) witnesses.set(inquiry, twin.until(twin.tick));
      twin.restore(mark);
    };
    const note = (): boolean => {
      const hits = [...new Set(this.hits)];
      const stimuli = hits.length > 0 ? twin.until(twin.tick) : [];
      twin.model.probes = undefined;
      for (const inquiry of hits) witnesses.set(inquiry, stimuli);
      for (const inquiry of hits.flatMap((hit) => byLead.get(hit) ?? [])) if (!witnesses.has(inquiry)) seek(inquiry);
      for (const topic of new Set(hits.map((hit) => hit.topic)))
        probes.set(
          topic,
          this.probesFor(
            topic,
            byTopic.get(topic)!.filter((own) => !witnesses.has(own)),
          ),
        );
      twin.model.probes = probes;
      this.hits = [];
      return false;
    };
    const unstarted = twin.mark();
    twin.model.probes = probes;
    twin.advance(0);
    // Once more with no probes, whose timers would wake every group in every run.
    twin.model.probes = undefined;
    twin.restore(unstarted);
    const started = twin.start();
    note();
    for (const stimuli of runs.toSorted((a, b) => a.length - b.length)) {
      if (witnesses.size < inquiries.length) twin.play(stimuli, undefined, note);
      twin.restore(started);
    }
  }
}
