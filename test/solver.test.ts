import fc from 'fast-check';
import { Circuit, negated } from '../src/search/sat/circuit';
import { MiniSat } from '../src/search/sat/minisat';
import { Solver } from '../src/search/sat/solver';
import { between, freeWord, sum, valueOf } from '../src/search/sat/words';
import { runs } from './support/documents';

test('solvers that take turns on one MiniSat each answer as a truth table does', async () => {
  const minisat = new MiniSat(Infinity);
  const solvers = [0, 1, 2].map(() => {
    const circuit = new Circuit();
    return { circuit, variables: [0, 1, 2, 3].map(() => circuit.variable()), solver: new Solver(circuit, minisat) };
  });
  const literal = fc.tuple(fc.nat(3), fc.boolean());
  const formula = fc.array(fc.array(fc.tuple(literal, literal), { minLength: 1, maxLength: 2 }), {
    minLength: 1,
    maxLength: 5,
  });
  await fc.assert(
    fc.property(fc.constantFrom(...solvers), formula, ({ circuit, variables, solver }, clauses) => {
      const bitOf = ([index, truth]) => (truth ? variables[index] : negated(variables[index]));
      const satisfies = (values) =>
        clauses.every((clause) => clause.some((pair) => pair.every(([index, truth]) => values[index] === truth)));
      const table = Array.from({ length: 16 }, (_, row) => variables.map((_bit, index) => (row >> index) % 2 === 1));
      const answer = solver.solve(clauses.map((clause) => clause.map(([a, b]) => circuit.and(bitOf(a), bitOf(b)))));
      expect(answer).toBe(table.some(satisfies) ? 'sat' : 'unsat');
      if (answer === 'sat') expect(satisfies(variables.map(solver.isHigh))).toBe(true);
    }),
    runs(600),
  );
});

test('sums wider than 32 bits are exact', () => {
  const circuit = new Circuit();
  const solver = new Solver(circuit, new MiniSat(Infinity));
  const [x, y] = [freeWord(circuit, -5, 2 ** 40), freeWord(circuit, 0, 255)];
  const wanted = 3 * (2 ** 39 + 1) - 700;
  const total = sum(circuit, [
    [3, x],
    [-7, y],
  ]);
  expect(solver.solve([[between(circuit, total, wanted, wanted)], [between(circuit, y, 100, 100)]])).toBe('sat');
  expect(valueOf(x, solver.isHigh)).toBe(2 ** 39 + 1);
});

test('with its allowance spent the answer is unknown, never unsat', () => {
  const circuit = new Circuit();
  const bit = circuit.variable();
  expect(new Solver(circuit, new MiniSat(0)).solve([[bit], [negated(bit)]])).toBe('unknown');
});
