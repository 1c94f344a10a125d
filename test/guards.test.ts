// What the guards of use cases settle by themselves, against trying every state.
import fc from 'fast-check';
import { evaluate } from '../src/expressions/evaluate';
import { apply, literal, negation, range, variable, YES } from '../src/expressions/expression';
import { alwaysGoesOn, excludeEachOther } from '../src/review/guards';
import { BOOLEAN, numbers, valuesOf } from '../src/usecases/types';
import { runs } from './support/documents';

const TYPES = {
  coins: numbers(0, 3),
  price: numbers(-1, 2),
  paid: BOOLEAN,
  size: { kind: 'enumeration', values: ['small', 'medium', 'large'] },
};
const variables = new Map(Object.entries(TYPES).map(([name, type]) => [name, { type }]));
const INPUT = { name: 'count', type: numbers(0, 2), from: range(0, 2), condition: YES };
const STATES = Object.entries(TYPES).reduce(
  (states, [name, type]) => states.flatMap((state) => valuesOf(type).map((value) => ({ ...state, [name]: value }))),
  [{}],
);

const applied = (operators: string[], ...operands) =>
  fc.tuple(fc.constantFrom(...operators), ...operands).map(([operator, ...own]) => apply(operator, ...own));
const atom = fc.oneof(
  fc.constantFrom('coins', 'price', 'count').map(variable),
  fc.integer({ min: -1, max: 4 }).map(literal),
);
const sum = fc.oneof(atom, atom, applied(['+', '-', '*'], atom, atom));
const simple = fc.oneof(
  { weight: 4, arbitrary: applied(['==', '!=', '<', '<=', '>', '>='], sum, sum) },
  applied(['==', '!='], fc.constant(variable('size')), fc.constantFrom(...TYPES.size.values).map(literal)),
  fc.constant(variable('paid')),
);
const guard = fc.oneof(simple, applied(['not'], simple), applied(['and', 'or'], simple, simple));
/** Authors often write the one as the other's opposite, or nearly so. */
const guards = fc.oneof(
  fc.tuple(guard, guard),
  fc
    .tuple(guard, fc.constantFrom('and', 'or'), simple)
    .map(([own, operator, more]) => [own, apply(operator, negation(own), more)]),
);

const stepOf = (own) => ({ guard: own, inputs: [INPUT] });
const allows = (own, state, count) => evaluate(own, (name) => ({ ...state, count })[name]);

test.each([
  [
    'that two steps exclude each other',
    (both) => excludeEachOther(both.map(stepOf), variables),
    (both, state) => [0, 1, 2].every((count) => !both.every((own) => allows(own, state, count))),
  ],
  [
    'that one of two steps is always open',
    (both) =>
      alwaysGoesOn(
        both.map((own) => ({ links: [], to: { step: stepOf(own) } })),
        variables,
      ),
    (both, state) => [0, 1, 2].some((count) => both.some((own) => allows(own, state, count))),
  ],
])('the guards say %s only where it is so, and mostly where it is', async (_, says, isSo) => {
  const counts = { so: 0, said: 0 };
  await fc.assert(
    fc.property(guards, (both) => {
      const [said, so] = [says(both), STATES.every((state) => isSo(both, state))];
      expect(said && !so).toBe(false);
      counts.so += Number(so);
      counts.said += Number(said);
    }),
    runs(400),
  );
  expect(counts.said).toBeGreaterThan(0.6 * counts.so);
});
