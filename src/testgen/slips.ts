// The mistakes that an implementer can make in one condition.
import { all, any, drifts, extent, not, signalsIn, unlabelled, was } from '../dfrs/conditions';
import type { Comparison, Condition, Dfrs } from '../dfrs/model';
import { printComparison } from '../dfrs/print';

export interface Slip {
  readonly condition: Condition;
  /** What was done to the author's condition: `negated`, `read as speed >= 12`. */
  readonly words: string;
}

/** What a mistaken condition may need that the model does not have. */
export interface Spares extends Pick<Dfrs, 'events'> {
  /** True while the condition is, whether its events are used up or not. */
  composite(condition: Condition): Condition;
  becomes(state: Condition): Condition;
  changes(signal: number): Condition;
  timerFor(state: Condition): number;
}

const OPPOSITES = { '=': '!=', '!=': '=', '<=': '>=', '>=': '<=' } as const;

function ofComparison(comparison: Comparison, dfrs: Dfrs): Slip[] {
  const { terms, relation, bound } = comparison;
  const [least, greatest] = extent(terms, dfrs.signals);
  const { type, runsWhile, inner } = dfrs.signals[terms[0].signal];
  // A bound beyond the range says no more than one just outside it, and a value must be one that there is.
  const [low, high] =
    relation === '<=' ? [least - 1, greatest] : relation === '>=' ? [least, greatest + 1] : [least, greatest];
  const values = type.kind === 'enumeration' ? type.values : undefined;
  const moved = (values?.length === 2 || (inner && !runsWhile) ? [] : [bound - 1, bound + 1])
    .filter((own) => own >= low && own <= high)
    .map((own): Comparison => ({ kind: 'comparison', terms, relation, bound: own }));
  const opposite = {
    relation: OPPOSITES[relation],
    bound: bound + Number(relation === '<=') - Number(relation === '>='),
  };
  const describe = (own: Comparison): string =>
    runsWhile ? `a tick too ${own.bound < bound ? 'short' : 'long'}` : `read as ${printComparison(own, dfrs)}`;
  return [
    ...moved.map((condition) => ({ condition, words: describe(condition) })),
    ...(runsWhile ? [] : [{ condition: { kind: 'comparison', terms, ...opposite } as const, words: 'negated' }]),
  ];
}

/** `X has been V for D` is `X is V`, and a comparison of the timer that runs meanwhile. */
function durationIn(node: Condition, { signals }: Dfrs): [state: Condition, duration: Comparison] | undefined {
  const [state, duration] = node.kind === 'and' && node.operands.length === 2 ? node.operands : [];
  const timer = duration?.kind === 'comparison' && !duration.clause ? signals[duration.terms[0].signal] : undefined;
  return timer?.runsWhile && timer.inner ? [state, duration as Comparison] : undefined;
}

/** Countdowns, averages and composite events have goals of their own, and `BookMutants`. */
export function slipsOf(node: Condition, dfrs: Dfrs, spares: Spares): Slip[] {
  if (node.edges) return [];
  const within = (inner: Condition, wrap: (condition: Condition) => Condition): Slip[] =>
    slipsOf(inner, dfrs, spares).map(({ condition, words }) => ({ condition: wrap(condition), words }));
  const plain = (state: Condition): Slip => ({ condition: unlabelled(state), words: 'read as a plain state' });
  switch (node.kind) {
    case 'comparison':
      return ofComparison(node, dfrs);
    case 'not':
      return within(node.operand, not);
    case 'was':
      return [plain(node.operand), ...within(node.operand, was)];
    case 'event': {
      const event = dfrs.events[node.event];
      if (event.kind !== 'becomes') return [];
      const [signal, ...others] = signalsIn(event.condition, dfrs);
      const anyChange =
        others.length === 0 && !drifts(dfrs.signals[signal]) && !dfrs.signals[signal].inner
          ? [{ condition: spares.changes(signal), words: 'read as any change' }]
          : [];
      return [plain(event.condition), ...anyChange, ...within(event.condition, (own) => spares.becomes(own))];
    }
    default: {
      const lasting = durationIn(node, dfrs);
      const joined = node.kind === 'and' ? all : any;
      if (!lasting)
        return node.operands.flatMap((operand, at) => within(operand, (own) => joined(node.operands.with(at, own))));
      const [state, duration] = lasting;
      const held = (own: Condition): Condition =>
        all([own, { ...duration, terms: [{ signal: spares.timerFor(own), factor: 1 }] }]);
      return [plain(state), ...within(duration, (own) => all([state, own])), ...within(state, held)];
    }
  }
}
