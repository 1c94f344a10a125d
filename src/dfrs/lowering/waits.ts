// Time phrases as rules. The rule that stands for a sentence begins a wait, which is a flag and a timer. A second rule
// makes the write when it falls due, and a third drops it when another writer of the signal starts.
import { all, any, compare, eventsIn, not, unlabelled, was } from '../conditions';
import type { Action, Condition, Wait } from '../model';
import { nameOf } from '../print';
import { targetOf, waits, type Branch, type Deed } from './branch';
import { eventRule, levelRule, setTo, type DraftRule } from './draft-rule';
import type { Scope } from './scope';
import { Starts } from './starts';

/** A wait whose rules are made, but for the one that begins it. */
interface Pending {
  /** What begins it. */
  readonly arming: readonly Action[];
  readonly rules: readonly DraftRule[];
  /** Settles who wins a round in which the wait both ends and is begun by this rule. */
  readonly begunBy: (rule: DraftRule) => void;
}

type Plan = Pick<Wait, 'phrase' | 'earliest' | 'latest'> & { readonly until?: Condition };

/** Whether a test can see that a rival has dropped a write. While the rival's own is still to come, a window's cells permit both. */
function undoes({ actions: [{ kind, value }], onset, ending }: Deed, write: Action, windowed: boolean): boolean {
  const constants = kind === 'assign' && write.kind === 'assign' && value.terms.length + write.value.terms.length === 0;
  return !(windowed && onset) && (ending !== undefined || !constants || value.constant !== write.value.constant);
}

class BranchLowering {
  /** Those that act on the branch's own condition. The first stands for the sentence. */
  readonly heads: DraftRule[] = [];
  readonly followers: DraftRule[] = [];

  constructor(
    private readonly branch: Branch,
    private readonly starts: Starts,
    private readonly scope: Scope,
  ) {
    const { owner, deeds, condition, trigger, modes } = branch;
    scope.owner = owner;
    const start = trigger !== 'event' && deeds.some(waits) ? this.withFirstTick(condition) : undefined;
    const head = (own: Condition, actions: readonly Action[], more: Partial<DraftRule> = {}): DraftRule => {
      const rule = eventRule(owner, own, actions, {
        trigger: start ? 'event' : trigger,
        events: eventsIn(start ?? condition),
        modes,
        losesTo: [],
        ...(this.heads.length > 0 && { serves: 'sequel', otherwise: false }),
        ...more,
      });
      this.heads.push(rule);
      return rule;
    };
    const together = deeds.filter(({ onset, ending }) => onset?.phrase !== 'every' && ending?.phrase !== 'until');
    if (together.length > 0) {
      const begun = together.map((deed) => this.begin(deed));
      const defers = together.flatMap((deed) => (deed.onset ? deed.actions : []));
      const actions = begun.flatMap((own) => own.actions);
      const rule = head(start ?? condition, actions, defers.length > 0 ? { defers } : {});
      for (const { pending } of begun) pending?.begunBy(rule);
    }
    for (const deed of deeds) {
      const { onset, ending } = deed;
      if (ending?.phrase === 'until') {
        const pending = this.wait(deed, [ending.undo], {
          phrase: 'until',
          earliest: 0,
          latest: 0,
          until: ending.condition,
        });
        const stillOn = not(unlabelled(this.looked(ending.condition)));
        pending.begunBy(head(all([start ?? condition, stillOn]), [...deed.actions, ...pending.arming]));
      }
      if (onset?.phrase === 'every') {
        const timer = scope.timer(`period of ${this.nameFor(deed)}`, starts.holding(branch));
        const ripe = all([condition, compare(timer, '>=', onset.latest)]);
        head(ripe, [...deed.actions, setTo(timer, 0)], { trigger: 'level', events: [], wait: { ...onset, timer } });
      }
    }
  }

  /** As an event, so that the rule overrides those of its waits only in the tick in which it starts. */
  private withFirstTick(condition: Condition): Condition {
    const first = not(was(this.starts.holding(this.branch)));
    return all([condition, this.scope.ownEvent({ kind: 'composite', condition: first })]);
  }

  private nameFor(deed: Deed): string {
    return `${nameOf(this.branch.owner)} on ${this.scope.signals[targetOf(deed)].name}`;
  }

  /** What a deed does as its requirement starts. */
  private begin(deed: Deed): { actions: readonly Action[]; pending?: Pending } {
    const { onset, ending } = deed;
    const lasting =
      ending?.phrase === 'for'
        ? this.wait(deed, [ending.undo], { phrase: 'for', earliest: ending.ticks, latest: ending.ticks })
        : undefined;
    const actions = [...deed.actions, ...(lasting?.arming ?? [])];
    if (!onset) return { actions, pending: lasting };
    const pending = this.wait(deed, actions, onset);
    lasting?.begunBy(pending.rules[0]);
    return { actions: pending.arming, pending };
  }

  private wait(deed: Deed, actions: readonly Action[], { phrase, earliest, latest, until }: Plan): Pending {
    const { scope, branch, starts } = this;
    const owner = { ...branch.owner, otherwise: false };
    const name = `${this.nameFor(deed)}${phrase === 'for' && deed.onset ? ', to end' : ''}`;
    const waiting = scope.variable(`${name} waits`, ['false', 'true']);
    const open = compare(waiting, '=', 1);
    const timer = scope.timer(`wait of ${name}`, open);
    const answers = ['waits', 'answers', ...(earliest === 0 ? ['answers at once'] : [])];
    const choice = earliest < latest ? scope.variable(`choice of ${name}`, answers, 'choice') : undefined;
    const chosen =
      choice === undefined
        ? []
        : [
            all([compare(choice, '!=', 0), compare(timer, '>=', Math.max(1, earliest))]),
            ...(earliest === 0 ? [compare(choice, '=', 2)] : []),
          ];
    const ripe = until ? this.looked(until) : any([compare(timer, '>=', latest), ...chosen]);
    const rival = starts.rivalOf(branch, targetOf(deed));
    const superseded = rival && all([compare(timer, '>=', 1), rival]);
    const ended = [setTo(waiting, 0), setTo(timer, 0)];
    const due = levelRule(owner, all([open, ripe, ...(superseded ? [not(superseded)] : [])]), [...actions, ...ended], {
      serves: 'sequel',
      wait: { phrase, waiting, timer, earliest, latest, choice },
      losesTo: [],
    });
    const tells = starts
      .rivalDeeds(branch, targetOf(deed))
      .some((other) => undoes(other, actions[0], choice !== undefined));
    const shows = `drops its waiting write of the ${scope.signals[targetOf(deed)].name} when another requirement that writes it starts`;
    const drop =
      superseded &&
      levelRule(owner, all([open, superseded]), ended, { serves: 'inner', losesTo: [], ...(tells && { shows }) });
    const rules = drop ? [due, drop] : [due];
    this.followers.push(...rules);
    return {
      arming: phrase === 'within' ? [setTo(waiting, 1)] : [setTo(waiting, 1), setTo(timer, 0)],
      rules,
      begunBy: (rule) => {
        drop?.losesTo!.push(rule);
        if (phrase === 'within') rule.losesTo!.push(due);
        else if (phrase !== 'until') due.losesTo!.push(rule);
        if (phrase !== 'after') return;
        // A start on the due tick wins the flag, and with it the write, which this rule then makes.
        const both = all([due.condition, unlabelled(rule.condition)]);
        this.followers.push(levelRule(owner, both, deed.actions, { serves: 'sequel', modes: rule.modes }));
      },
    };
  }

  /** With its events seen whether they are used up or not, and its clauses kept for goals. */
  private looked(condition: Condition): Condition {
    const { clause } = condition;
    if (condition.kind === 'event') return { ...this.scope.seen(condition), clause };
    if ('operands' in condition) return { ...condition, operands: condition.operands.map((own) => this.looked(own)) };
    return 'operand' in condition ? { ...condition, operand: this.looked(condition.operand) } : condition;
  }
}

/** The rules of all branches. Those that stand for sentences come first and in order, so an `otherwise` follows its rule. */
export function rulesOf(branches: readonly Branch[], winners: ReadonlySet<string>, scope: Scope): DraftRule[] {
  const starts = new Starts(branches, winners, scope);
  const lowered = branches.map((branch) => new BranchLowering(branch, starts, scope));
  const sequels = lowered.flatMap(({ heads, followers }) => [...heads.slice(1), ...followers]);
  return [...lowered.map(({ heads }) => heads[0]), ...sequels];
}
