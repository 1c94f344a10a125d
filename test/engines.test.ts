// Each fast engine against the reference step, on random documents.
import fc from 'fast-check';
import { drifts } from '../src/dfrs/conditions';
import { run } from '../src/dfrs/run';
import { startState } from '../src/dfrs/step';
import { Dormancy } from '../src/search/dormancy';
import { Machine } from '../src/search/machine';
import { Program } from '../src/search/program';
import { HIGH } from '../src/search/sat/circuit';
import { Encoding } from '../src/search/sat/encoding';
import { freeOutside, symbolicTick } from '../src/search/sat/tick';
import { valueOf } from '../src/search/sat/words';
import { Structure } from '../src/search/structure';
import { applyVariant } from '../src/search/target';
import { goalsOf } from '../src/testgen/goals';
import { anyDocument as timed, runs, stimuli, withChoices } from './support/documents';
import { everyTick } from './support/exhaustive';
import { specify } from './support/text';

const firedIn = (tick) => [...new Set(tick.rounds.flatMap((round) => round.fired))].sort((a, b) => a - b);

/** A timer whose `runsWhile` has just turned false is read by nothing, and the engines may differ on it. */
const comparable = (dfrs, values) => values.filter((_, signal) => !dfrs.signals[signal].runsWhile).join();

test('skipping quiet ticks gives what stepping through them does', async () => {
  await fc.assert(
    fc.property(timed, stimuli(30), fc.nat(), (text, moves, seed) => {
      const { dfrs } = specify(text);
      const steps = withChoices(dfrs, moves, seed);
      const skipping = new Map([...run(dfrs, steps)].map((tick) => [tick.state.tick, tick]));
      const untimed = ({ state }) => state.values.filter((_, signal) => !drifts(dfrs.signals[signal]));
      let latest;
      for (const tick of everyTick(dfrs, steps)) {
        latest = skipping.get(tick.state.tick) ?? latest;
        if (latest.state.tick === tick.state.tick) expect(latest).toEqual(tick);
        else
          expect([untimed(latest), firedIn(latest), latest.broken, []]).toEqual([
            untimed(tick),
            firedIn(tick),
            tick.broken,
            tick.faults,
          ]);
      }
    }),
    runs(300),
  );
});

test('the machine runs the model, and each variant of it, as the reference step does', async () => {
  await fc.assert(
    fc.property(timed, stimuli(30), fc.option(fc.nat()), (text, moves, choice) => {
      const { dfrs, goals, observed } = goalsOf(specify(text).dfrs, 'conditions');
      const steps = withChoices(dfrs, moves, choice ?? 1);
      const variant = choice === null ? undefined : goals[choice % goals.length].target.variant;
      const machine = new Machine(new Program(new Structure(dfrs), observed));
      machine.vary(variant);
      const inputs = new Map(steps.map((step) => [step.tick, step.inputs]));
      const untimed = (values) => values.filter((_, signal) => !drifts(dfrs.signals[signal])).join();
      for (const tick of everyTick(variant ? applyVariant(dfrs, variant) : dfrs, steps)) {
        const { tick: now, values } = tick.state;
        const expected = tick.broken.length > 0 ? 'assumption' : tick.faults[0]?.kind;
        if (now < machine.nextTick() && !inputs.has(now)) {
          expect([untimed(machine.state().values), undefined]).toEqual([untimed(values), expected]);
          continue;
        }
        // Going back must leave no trace.
        const mark = machine.mark();
        machine.step(now, new Map([[0, 1 - machine.read(0)]]));
        machine.restore(mark);
        expect(machine.step(now, inputs.get(now) ?? new Map())?.kind).toBe(expected);
        if (expected) return;
        expect([comparable(dfrs, machine.state().values), machine.fired.toSorted((a, b) => a - b)]).toEqual([
          comparable(dfrs, values),
          firedIn(tick),
        ]);
      }
    }),
    runs(600),
  );
});

test('the circuit of a tick computes what the reference step does', async () => {
  await fc.assert(
    fc.property(timed, stimuli(4), fc.nat(), (text, moves, seed) => {
      const { dfrs } = specify(text);
      // What the circuit leaves open, it cannot be held to.
      fc.pre(!/average of .* the count\b/.test(text));
      const steps = withChoices(dfrs, moves, seed);
      const encoding = new Encoding(dfrs);
      const isHigh = (bit) => bit === HIGH;
      everyTick(dfrs, steps).forEach((tick, index, ticks) => {
        if (index === 0) return;
        const inputs = dfrs.signals.map(({ role }, signal) =>
          /input|choice|accumulator/.test(role) ? encoding.constant(signal, tick.opening[signal]) : undefined,
        );
        const own = symbolicTick(
          encoding,
          dfrs.rules,
          encoding.frameOf(ticks[index - 1].state),
          freeOutside(encoding, Math.min(12, tick.rounds.length + 1), undefined, inputs),
        );
        expect(isHigh(own.obeysAssumptions)).toBe(tick.broken.length === 0);
        if (tick.faults[0]?.kind === 'loop') return expect(isHigh(own.unsettled)).toBe(true);
        expect(isHigh(own.fault)).toBe(tick.faults.length > 0);
        if (tick.faults.length > 0) return;
        expect(isHigh(own.unsettled)).toBe(false);
        expect(own.next).toEqual(encoding.frameOf(tick.state));
        expect(own.next.values.map((word) => valueOf(word, isHigh))).toEqual(
          tick.state.values.map((value, signal) => Math.min(value, encoding.ranges[signal][1])),
        );
        expect(own.fired.flatMap((bit, rule) => (isHigh(bit) ? [rule] : []))).toEqual(firedIn(tick));
      });
    }),
    runs(100),
  );
});

test('leaving out the rules that a run cannot wake changes nothing', async () => {
  await fc.assert(
    fc.property(timed, stimuli(6), fc.subarray([0, 1, 2]), (text, all, moved) => {
      const { dfrs } = specify(text);
      const steps = all.map(({ tick, inputs }) => ({
        tick,
        inputs: new Map([...inputs].filter(([input]) => moved.includes(input))),
      }));
      const projection = new Dormancy(new Structure(dfrs)).awake(steps, [], false);
      const part = everyTick(projection.dfrs, projection.stimuli(steps));
      const { values: start } = startState(dfrs);
      everyTick(dfrs, steps).forEach((tick, index) => {
        const own = part[index];
        const values = tick.state.values.map(
          (value, signal) =>
            own.state.values[projection.signalAt.get(signal)] ?? (drifts(dfrs.signals[signal]) ? value : start[signal]),
        );
        expect([
          values,
          firedIn(own).map((rule) => projection.rules[rule]),
          own.faults.length,
          own.broken.length,
        ]).toEqual([tick.state.values, firedIn(tick), tick.faults.length, tick.broken.length]);
      });
    }),
    runs(300),
  );
});
