import { InputError, refuse, type Diagnostics } from '../../diagnostics/diagnostic';
import type { Phrase } from '../../language/frames';
import { compare, signalsIn, structureOf, comparisonsIn } from '../conditions';
import type { Condition, Event, Scale, Signal } from '../model';
import { isTrueOf } from '../step';
import { classStarts } from '../thresholds';
import type { Entry, Names } from './names';

/** The model's signals and events while its rules are being lowered. */
export class Scope {
  readonly signals: Signal[];
  readonly events: Event[] = [];
  private readonly indices: ReadonlyMap<Entry, number>;
  private readonly interned = new Map<string, number>();

  constructor(
    readonly names: Names,
    signals: ReadonlyMap<Entry, Signal>,
    readonly tick: Scale,
    readonly diagnostics: Diagnostics,
  ) {
    this.signals = [...signals.values()];
    this.indices = new Map([...signals.keys()].map((entry, index) => [entry, index]));
  }

  /** The signal that a phrase must name. */
  signalOf(phrase: Phrase): number {
    const entry =
      this.names.entryOf(phrase) ??
      refuse({
        code: 'type',
        message: `"${phrase.text}" is a number, but a signal is needed here.`,
        place: phrase.place,
      });
    const index = this.indices.get(entry);
    // The error in its declaration is reported already.
    if (index === undefined) throw new InputError([]);
    return index;
  }

  event(event: Event): Condition {
    const key = event.kind === 'changes' ? `changes ${event.signal}` : `becomes ${this.meaningOf(event.condition)}`;
    return { kind: 'event', event: this.intern(key, () => this.events.push(event)) };
  }

  /** True once `condition` has held at the end of this many ticks in a row. */
  heldFor(condition: Condition, words: string, ticks: number): Condition {
    const timer = this.intern(`for ${this.meaningOf(condition)}`, () =>
      this.signals.push(durationTimer(condition, words, this.tick)),
    );
    return compare(timer, '>=', ticks);
  }

  private intern(key: string, add: () => number): number {
    if (!this.interned.has(key)) this.interned.set(key, add() - 1);
    return this.interned.get(key)!;
  }

  /** Equal for conditions that hold for the same values: exactly so on one signal, by their structure on several. */
  private meaningOf(condition: Condition): string {
    const [signal, ...others] = signalsIn(condition, this);
    if (signal === undefined || others.length > 0) return structureOf(condition);
    const starts = classStarts(this.signals[signal], comparisonsIn(condition, this));
    const values: number[] = [];
    const truths = starts.map((start) => ((values[signal] = start), isTrueOf(this, condition, values)));
    return `${signal} ${starts.filter((_, index) => truths[index] !== (truths[index - 1] ?? false)).join()}`;
  }
}

/** The timer that measures for how long a condition has held. */
export function durationTimer(runsWhile: Condition, words: string, tick: Scale): Signal {
  const name = `time for which ${words}`;
  return {
    name,
    column: `time(${words})`,
    role: 'timer',
    type: { kind: 'number', ...tick },
    min: 0,
    max: Infinity,
    start: 0,
    runsWhile,
  };
}
