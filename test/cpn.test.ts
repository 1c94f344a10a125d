// The net against the reference step.
import fc from 'fast-check';
import { runOnNet } from '../src/cpn/engine';
import { portsOf } from '../src/dfrs/values';
import { seeded } from '../src/search/random';
import { documents, runs, stimuli } from './support/documents';
import { everyTick } from './support/exhaustive';
import { specify } from './support/text';

const timed = documents({ most: 7, longest: 12, timers: ['the first timer', 'the second timer'], rivalTimers: true });

test('the net agrees with the reference step, round for round and fault for fault, in whatever order it fires', () => {
  const met = new Set();
  fc.assert(
    fc.property(timed, stimuli(30), fc.nat(), (text, steps, seed) => {
      const { dfrs } = specify(text);
      const seen = ({ rounds }) =>
        rounds.map(({ fired, values }) => `${fired}: ${portsOf(dfrs).map((port) => values[port])}`);
      const onNet = new Map([...runOnNet(dfrs, steps, seeded(seed))].map((tick) => [tick.state.tick, tick]));
      let latest;
      for (const tick of everyTick(dfrs, steps)) {
        latest = onNet.get(tick.state.tick) ?? latest;
        if (tick.broken.length > 0)
          return expect([latest.state.tick, latest.broken]).toEqual([tick.state.tick, tick.broken]);
        expect([seen(latest), latest.broken, latest.faults.length]).toEqual([
          seen(tick),
          [],
          Math.min(1, tick.faults.length),
        ]);
        for (const { kind, rules, signal } of latest.faults) {
          expect(tick.faults).toContainEqual({ kind, signal, rules: expect.arrayContaining(rules) });
          met.add(kind);
        }
      }
    }),
    runs(400),
  );
  expect(met).toEqual(new Set(['conflict', 'range', 'loop']));
});
