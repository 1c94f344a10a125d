// Systems that pick their own moments, and all of them at once, by the reference step alone.
import { timerCeilings } from '../../src/dfrs/ceilings';
import { historyKey } from '../../src/dfrs/history';
import { unspecified, windowsOf } from '../../src/dfrs/model';
import { startState, step } from '../../src/dfrs/step';

/**
 * The first row of a vector that a system fails, or nothing. It looks at every tick, as the JUnit bench does.
 * `choose` gives the value of a window's choice for a tick.
 */
export function failedRow(dfrs, { columns, rows }, choose: (max: number) => number) {
  const choices = windowsOf(dfrs).map(({ choice }) => choice);
  let state = startState(dfrs);
  for (const [index, row] of rows.entries()) {
    const inputs = columns.flatMap((signal, at) =>
      dfrs.signals[signal].role === 'input' ? [[signal, row.values[at]]] : [],
    );
    while (state.tick < (rows[index + 1]?.tick ?? row.tick + 1) - 1) {
      const chosen = choices.map((choice) => [choice, choose(dfrs.signals[choice].max)]);
      const tick = step(dfrs, state, new Map([...inputs, ...chosen]));
      state = tick.state;
      const passes = (signal, at) =>
        row.values[at] === unspecified(dfrs.signals[signal]) ||
        (row.permitted?.get(at) ?? [row.values[at]]).includes(state.values[signal]);
      if (tick.faults.length + tick.broken.length > 0 || !columns.every(passes)) return { ...row, at: state.tick };
    }
  }
  return undefined;
}

/** By tick: the values of all states that some timing reaches. Ends before a tick that one of them spoils. */
export function everyTiming(dfrs, stimuli) {
  const combinations = windowsOf(dfrs).reduce(
    (sofar, { choice }) =>
      sofar.flatMap((own) =>
        Array.from({ length: dfrs.signals[choice].max + 1 }, (_, value) => [...own, [choice, value]]),
      ),
    [[]],
  );
  const ceilings = timerCeilings(dfrs, () => Infinity);
  const keyOf = ({ values, held, histories }) =>
    [
      values.map((value, signal) => {
        const { role } = dfrs.signals[signal];
        return role === 'choice' ? 0 : role === 'timer' ? Math.min(value, ceilings[signal]) : value;
      }),
      [...held],
      [...(histories?.values() ?? [])].map(historyKey),
    ].join(' ');
  const inputs = new Map(stimuli.map((stimulus) => [stimulus.tick, stimulus.inputs]));
  const course = [];
  for (let states = [startState(dfrs)]; course.length <= stimuli.at(-1).tick;) {
    const given = inputs.get(course.length) ?? [];
    const ticks = states.flatMap((state) => combinations.map((own) => step(dfrs, state, new Map([...given, ...own]))));
    if (ticks.some(({ faults, broken }) => faults.length + broken.length > 0)) break;
    states = [...new Map(ticks.map(({ state }) => [keyOf(state), state])).values()];
    course.push(states.map(({ values }) => values));
  }
  return course;
}
