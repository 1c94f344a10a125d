// Every fault that a run can reach. The sentences alone rule out most; a small slice is then visited whole, and a large one
// is put to the search.
import { MultiMap } from '../../collections/multimap';
import { listed } from '../../diagnostics/english';
import { TRUE } from '../../dfrs/conditions';
import type { Dfrs } from '../../dfrs/model';
import { nameOf } from '../../dfrs/print';
import type { Projection } from '../../dfrs/projection';
import { NO_INPUTS, type Stimulus } from '../../dfrs/run';
import { startState, step, type State } from '../../dfrs/step';
import { Slices, type Slice } from '../../search/slices';
import { Explorer } from '../../search/symbolic/exploration';
import { Structure } from '../../search/structure';
import { undecided, type Remark } from '../finding';
import { Teller } from '../runs';
import { impasses } from './assumptions';
import { Casebook } from './casebook';
import { Cones } from './cones';
import { suspectCycles } from './cycles';
import { detect } from './detectors';
import { races } from './races';
import { Survey, type Lead } from './survey';
import { suspectWrites, type Suspect } from './suspects';

/** The limits at a budget of 1: the rules of a slice that is surveyed, ticks for one survey and for all, and situations to search for. */
const MOST_RULES = 150;
const SURVEY = 40_000;
const ALL_SURVEYS = 50;
const MOST_SITUATIONS = 600;
/** In rules judged, for one group. */
const EXPLORATION = 200_000;

const QUESTIONS: Readonly<Record<Suspect['kind'], string>> = {
  conflict: 'can conflict on',
  range: 'can go beyond the range of',
  loop: 'can loop on',
  chatter: 'can chatter on',
};

/** A conflict is of one pair. Which rules the other faults take is not known beforehand. */
function accounts(fault: Pick<Lead, 'kind' | 'rules'>, { kind, rules }: Suspect): boolean {
  const shared = fault.rules.filter((rule) => rules.includes(rule)).length;
  return fault.kind === kind && shared >= (kind === 'conflict' ? 2 : 1);
}

class Inquiry {
  readonly casebook: Casebook;
  private surveys: number;

  constructor(
    private readonly structure: Structure,
    private readonly first: State,
    teller: Teller,
    private readonly budget: number,
  ) {
    this.casebook = new Casebook(structure.dfrs, teller);
    this.surveys = ALL_SURVEYS * budget;
  }

  /** Gives the suspects that are neither found nor cleared. */
  settle(suspects: readonly Suspect[]): Suspect[] {
    const { structure, budget, casebook } = this;
    const { dfrs } = structure;
    const cones = new Cones(structure, MOST_RULES * budget);
    const left = [...Map.groupBy(this.sifted(suspects), ({ rules }) => cones.behind(rules))].flatMap(([slice, own]) =>
      this.survey(slice, own),
    );
    // A fault elsewhere may stand in the way of every run that a slice has.
    const unseen = this.survey(cones.behind([...dfrs.rules.keys()]), left).filter((own) => !this.isFound(own));
    for (const stimuli of races(structure, unseen, budget)) casebook.examine(stimuli, []);
    const open = unseen.filter((own) => !this.isFound(own));
    const situations = open.flatMap((own) => own.situations).slice(0, MOST_SITUATIONS * budget);
    const owners = new Map(open.flatMap((own) => own.situations.map((situation) => [situation, own] as const)));
    const answers = detect(dfrs, situations, budget, (stimuli, situation) => {
      casebook.examine(stimuli, owners.get(situation)!.rules);
      return this.isFound(owners.get(situation)!);
    });
    const cleared = new Set(situations.filter((_, at) => answers[at].kind === 'never'));
    return open.filter((own) => !this.isFound(own) && !own.situations.every((situation) => cleared.has(situation)));
  }

  /** Without the conflicts and range faults of the groups that have none whatever the rest of the model does. */
  private sifted(suspects: readonly Suspect[]): Suspect[] {
    const { structure, budget, first } = this;
    const slices = new Slices(structure, new Map(), MOST_RULES * budget);
    const sliceOf = ({ kind, rules: [rule] }: Suspect): Slice | undefined =>
      kind === 'conflict' || kind === 'range' ? slices.upstream({ rule, trigger: TRUE }, 0) : undefined;
    return [...Map.groupBy(suspects, sliceOf)].flatMap(([slice, own]) => {
      const explorer = slice && new Explorer(slices.programOf(slice), slice, slice.projection.state(first), []);
      return explorer?.visit(EXPLORATION * budget) && !explorer.mayHaveFault ? [] : own;
    });
  }

  private isFound(suspect: Suspect): boolean {
    const { casebook } = this;
    return suspect.kind === 'conflict' ? casebook.has(suspect) : casebook.all.some((found) => accounts(found, suspect));
  }

  private survey(slice: Projection | undefined, suspects: readonly Suspect[]): readonly Suspect[] {
    if (!slice || suspects.length === 0 || this.surveys-- <= 0) return suspects;
    const { casebook } = this;
    const chatters = suspects.some(({ kind }) => kind === 'chatter');
    const { leads, isComplete } = new Survey(slice.dfrs, SURVEY * this.budget, chatters);
    const inWhole = ({ tick, inputs }: Stimulus): Stimulus => ({
      tick,
      inputs: new Map([...inputs].map(([input, value]) => [slice.signals[input], value])),
    });
    const unconfirmed = [...leads.values()].flatMap((own) => {
      const fault = { kind: own[0].kind, rules: own[0].rules.map((rule) => slice.rules[rule]) };
      for (const { stimuli } of own) if (!casebook.has(fault)) casebook.examine(stimuli.map(inWhole), fault.rules);
      return casebook.has(fault) ? [] : fault;
    });
    return suspects.filter((suspect) => !isComplete || unconfirmed.some((fault) => accounts(fault, suspect)));
  }
}

/** One for each kind and set of requirements. A set that holds another is two faults at once, or one with a bystander. */
function distinctFaults(remarks: readonly Remark[]): Remark[] {
  const length = ({ witness }: Remark): number => witness?.rows.length ?? 0;
  const kept = new MultiMap<string, Remark>();
  for (const own of remarks.toSorted(
    (a, b) => a.requirements.length - b.requirements.length || length(a) - length(b),
  )) {
    const { code, about, requirements } = own;
    const key = `${code} ${about} ${(about ?? code) === 'conflict' ? requirements.toSorted().join() : ''}`;
    if (!kept.get(key)?.some((other) => other.requirements.every((id) => requirements.includes(id))))
      kept.add(key, own);
  }
  return [...kept.values()].flat();
}

/** The errors of a model, and those that the budget left open. It needs no suite, and its result can be sent between threads. */
export function findFaults(dfrs: Dfrs, budget = 1): Remark[] {
  const structure = new Structure(dfrs);
  const teller = new Teller(dfrs);
  const suspects = [...suspectWrites(structure), ...suspectCycles(structure)];
  const first = step(dfrs, startState(dfrs), NO_INPUTS);
  const starts = first.faults.length === 0;
  const stuck = starts ? impasses(dfrs, teller, budget) : [];
  if (suspects.length === 0) return stuck;
  const inquiry = new Inquiry(structure, first.state, teller, budget);
  const { casebook } = inquiry;
  casebook.examine([{ tick: 0, inputs: NO_INPUTS }], starts ? [] : [...dfrs.rules.keys()]);
  const open = (starts ? inquiry.settle(suspects) : []).map(({ kind, rules, signal }) => {
    const own = rules.map((rule) => dfrs.rules[rule]);
    const question = `${listed([...new Set(own.map(nameOf))], 'and')} ${QUESTIONS[kind]} the ${dfrs.signals[signal].name}`;
    return undecided(kind, [...new Set(own.map(({ id }) => id))], question);
  });
  return [...distinctFaults([...casebook.all.map((own) => casebook.remarkOn(own)), ...open]), ...stuck];
}
