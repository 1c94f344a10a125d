// Wordings that authors reach for, and that have no one meaning. Each gets its own explanation where a sentence does not parse.
import type { Diagnostic } from '../diagnostics/diagnostic';

type Explanation = Pick<Diagnostic, 'code' | 'message' | 'readings' | 'suggestion' | 'advice'>;

/** `reworded` gives the sentence with the match replaced. */
type Explain = (match: RegExpExecArray, reworded: (replacement: string) => string) => Explanation;

export const SEVERAL_CASES: Explanation = {
  code: 'syntax',
  message: 'This sentence has several cases, each with a condition of its own.',
  advice: 'Give each case a whole sentence. They may stand on one line, and so share the ID.',
};

const PITFALLS: readonly (readonly [RegExp, Explain])[] = [
  [
    /^ltl ?:/i,
    () => ({
      code: 'syntax',
      message: 'This is no formula.',
      advice: 'Put each condition in brackets. The operators are G, F, X, U, W, R, not, and, or, -> and <->.',
    }),
  ],
  [
    /^(?=.*\b(?:shall|must) (?:not|never)\b).*\b(?:shall|must) (?!not\b|never\b)/i,
    () => ({
      code: 'syntax',
      message: 'This sentence both asks for an action and forbids one.',
      advice: 'Give each a sentence of its own. What is forbidden is a property, and adds no behaviour.',
    }),
  ],
  [
    /^(?:before|between|after .* until) .*\b(?:is|becomes)\b.*, .*\b(?:shall|must) (?!not\b|never\b|remain\b|stay\b)/i,
    () => ({
      code: 'syntax',
      message: 'Only a property has a scope, and this sentence has an action.',
      advice:
        'For a requirement, write "When …, the … shall … until …". For a property, write "shall remain" or "shall not".',
    }),
  ],
  [
    /\b(shall|must) ([^,]*?) only after\b/i,
    (_, reworded) => ({
      code: 'ambiguous',
      message: '"only after" could say when the system acts, or merely forbid it sooner.',
      readings: [reworded('$1 $2 after'), reworded('$1 not $2 before')],
    }),
  ],
  [
    /\b(shall|must)(?: only ([^,]*?)| ([^,]*?) only) (?:when|while|if)\b/i,
    (_, reworded) => ({
      code: 'ambiguous',
      message: '"only" could say what the system does, or merely forbid it at other times.',
      readings: [reworded('$1 $2$3 exactly when'), reworded('$1 not $2$3 unless')],
      advice: 'The first also acts. The second is a property, and needs a requirement that acts.',
    }),
  ],
  [
    /\b(?:blink|flash)( the [^,.]*?)?(?: (?:every|at|with) ([^,.]*?))?(?=\.?$| when| while|,)/i,
    ([, , time = ''], reworded) => ({
      code: 'ambiguous',
      message: 'A lamp that blinks is on for a time and off for a time, and this does not say how long each is.',
      advice: 'Toggle it at each half of the period, and turn it off in a requirement of its own.',
      suggestion: reworded(`toggle$1 every ${/^\d.*s$/.test(time) ? time : '…'}`),
    }),
  ],
  [
    /\bshall (?:limit|cap|clamp|restrict) (the [^,]*?) to (.*?)(?=\.?$| when| while| if|,)/i,
    (_, reworded) => ({
      code: 'not-supported',
      message: 'A limit does not say which value the signal takes.',
      advice: 'Set it in one requirement for each case. A property can then state the limit: "… shall not exceed …".',
      suggestion: reworded('shall set $1 to $2'),
    }),
  ],
  [
    /\b(shall|and) (send|transmit|issue|report|log|record|emit|generate|request|notify) (?:the|an?) ([^,.]*?)(?=\.?$| when| while| if| to | and |,)/i,
    ([, , verb], reworded) => ({
      code: 'syntax',
      message: `"${verb}" is not an action that sets a signal.`,
      advice: 'A message is an output that is on for as long as a bench can see it.',
      suggestion: reworded('$1 turn on the $3 for …'),
    }),
  ],
  [
    /\bshall go off\b/i,
    (_, reworded) => ({
      code: 'ambiguous',
      message: 'A lamp that goes off ends, but an alarm that goes off begins.',
      readings: [reworded('shall turn off'), reworded('shall turn on')],
    }),
  ],
  [
    /\bthe difference between (.*?) and (.*?) (?:exceeds|is (?:above|(?:greater|more) than)) /i,
    (_, reworded) => ({
      code: 'ambiguous',
      message: 'A difference could be taken either way round, or have a sign.',
      readings: [reworded('$1 differs from $2 by more than '), reworded('$1 minus $2 exceeds ')],
    }),
  ],
  [
    /\b(is|becomes|rises|falls|drops) (\d[^ ]*(?: [^ ]+)?) (above|below) (?=the\b)/i,
    ([, verb], reworded) => ({
      code: 'ambiguous',
      message: 'This could mean exactly that far, or that far and further.',
      readings: [
        reworded(`${verb === 'is' ? 'is' : 'becomes'} at least $2 $3 `),
        reworded(`${verb === 'is' ? 'is' : 'becomes'} more than $2 $3 `),
      ],
    }),
  ],
  [
    /\bduring (?!the (?:last|past|previous)\b)(?:the |an? )?([^,.]*)/i,
    ([, phase], reworded) => ({
      code: 'syntax',
      message: `"during" does not say which signal shows the ${phase}.`,
      suggestion: reworded('while the mode is $1'),
    }),
  ],
  [
    /\b(?:is|remains) (?:still )?([^,]*?) after (\d[\d.]* ?\p{L}+)(?=,)/iu,
    (_, reworded) => ({
      code: 'ambiguous',
      message: 'This does not say from when the time counts.',
      advice: 'To count from another event, write "… have elapsed since …".',
      suggestion: reworded('has been $1 for $2'),
    }),
  ],
  [
    /\b(?:shall|must)\b.* (?:when|if|while) .*?(?:,| and|, and) (?:shall )?(?:\w+ ){1,2}(?:when|if|while) /i,
    () => SEVERAL_CASES,
  ],
  [
    /\b(shall [^,]*?) in (?:the )?([^,]*?) (mode|state)(?=\.?$)/i,
    (_, reworded) => ({
      code: 'ambiguous',
      message: 'This mode could say when to act, or how.',
      advice: 'To say how, set a signal to it.',
      suggestion: reworded('$1 while the $3 is $2'),
    }),
  ],
  [
    /\b(the [^,]*?) is (\w+) for (?:less than|under|at most|up to) (\d[\d.]* ?\p{L}+)/iu,
    (_, reworded) => ({
      code: 'syntax',
      message: 'That a state is short is known only once it has ended.',
      suggestion: reworded('$1 becomes $2 and then $1 becomes not $2 within $3'),
    }),
  ],
  [
    /\bshall (?:remain|stay) (\w+) for (.*?) after /i,
    (_, reworded) => ({
      code: 'ambiguous',
      message: 'This could say when the signal takes its other value, or only that it must not do so sooner.',
      advice: 'For the first, set the other value "… after" the event. The second is a property.',
      suggestion: reworded('shall be set to … $2 after '),
    }),
  ],
  [
    /,? (?:up|down) to (?:a (?:maximum|minimum) of )?(\d[^,]*?)(?=\.?$|,)/i,
    ([words, limit]) => ({
      code: 'syntax',
      message: 'An action has no limit of its own.',
      advice: `Add "and the … is ${/down/i.test(words) ? 'above' : 'below'} ${limit}" to the condition.`,
    }),
  ],
  [
    /\bshall do nothing\b/i,
    () => ({
      code: 'syntax',
      message: 'A system does nothing wherever no requirement acts, so this needs no sentence.',
      advice: 'To have it proved, write "the … shall remain unchanged". Or begin the sentence with "Note:".',
    }),
  ],
];

/** `parses` keeps out a rewording that would only be refused in its turn. */
export function pitfallIn(sentence: string, parses: (text: string) => boolean): Explanation | undefined {
  for (const [pattern, explain] of PITFALLS) {
    const match = pattern.exec(sentence);
    if (!match) continue;
    const explanation = explain(match, (replacement) => sentence.replace(pattern, replacement));
    const { suggestion, readings } = explanation;
    return {
      ...explanation,
      readings: readings?.every(parses) ? readings : undefined,
      suggestion: suggestion && parses(suggestion.replace('…', '1 s')) ? suggestion : undefined,
    };
  }
  return undefined;
}
