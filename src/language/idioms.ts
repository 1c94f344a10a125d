// Runs of words that say what another run says, or nothing. They are replaced before the grammar sees them.

interface Word {
  readonly type: string;
  readonly text: string;
  readonly value: string;
  readonly end: number;
}

interface Idiom {
  readonly words: readonly string[];
  readonly meaning: readonly string[];
  /** What must come before it, and after it. Each is matched with the neighbouring words, parted by spaces. */
  readonly before?: RegExp;
  readonly after?: RegExp;
}

const OPENING = /(^|\b(when|whenever|while|if|unless|until|that|and|or|as)|[,(])$/;
const THEN_A_VERB =
  /^(\S+ ){1,5}?(is|are|was|has|becomes|changes|opens|closes|starts|stops|exceeds|rises|falls|drops)\b/;
const ANY = /(?:)/;

const TABLE: readonly (readonly [words: string, meaning: string, before?: RegExp, after?: RegExp])[] = [
  ['currently|automatically|continuously|simultaneously|at the same time|at any time', ''],
  ['anything', '', ANY, /^other than\b/],
  ['do the following|perform the following actions', '', /\b(shall|must)$/],
  ['shall never be|must never be', 'is never', /\bit$/, /^the case\b/],
  ['shall always be|must always be', 'is always', /\bit$/, /^the case\b/],
  ['multiplied by', 'times'],
  ['fails to|fail to', 'does not', ANY, /^(become|change|open|close|start|stop|rise|fall|drop|reach)\b/],
  ['still|already', '', /\b(is|are|has|have)( not)?$/, /^[\p{L}\p{N}<>](?!(nd|r|hen)\b)/u],
  ['also', '', /\b(shall|must|and|is|are)$/],
  ['then', '', /\b(shall|must)$/],
  ['back', '', /(?<!\b(the|assign|is|becomes|to))$/, /^(on|off|to)\b/],
  ['back', '', /\b(is|are|goes|rises|falls|drops)$/, /^(above|below|in|within)\b/],
  // since the key was last pressed, since the door last opened
  ['last', '', /\bsince .*\b(was|were)$/],
  ['last', '', /\bsince .*(?<!\bthe)$/, /^(became|\S+ed)\b/],
  ['one of', '', /\b(is|are|be|not|becomes)$/, /^(?!the\b)/],
  [
    'both',
    '',
    /\b(shall|must)\b.*\b(on|off|open|close|lock|unlock|start|stop|reset|set|(en|dis)able|(de)?activate)$/,
    /^the\b/,
  ],
  ['instantly|at once|without delay|without any delay|straight away', 'immediately'],
  ['pressed and held|pressed and held down', 'pressed', ANY, /^for\b/],
  ['no longer', 'not', ANY, /^(?!than\b)/],
  ['at least one of|one or more of|any one of|either of|one of', 'any of', OPENING, THEN_A_VERB],
  ['at least one|one or more', 'any', OPENING, THEN_A_VERB],
  ['neither of', 'none of', OPENING, THEN_A_VERB],
  ['runs out|elapses', 'expires', /\b(timer|countdown|timeout)$/],
  ['elapsed|run out|timed out', 'expired', /\b(timer|countdown|timeout) has( not)?$/],
];

/** By first word, the longest first. */
const IDIOMS = Map.groupBy(
  TABLE.flatMap(([all, meaning, before, after]) =>
    all
      .split('|')
      .map((words): Idiom => ({ words: words.split(' '), meaning: meaning ? meaning.split(' ') : [], before, after })),
  ).sort((a, b) => b.words.length - a.words.length),
  ({ words }) => words[0],
);

/** How far an idiom looks to each side, in words. */
const SIGHT = 12;

export function withoutIdioms<Token extends Word>(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  const textOf = (own: readonly Token[]): string => own.map(({ text }) => text).join(' ');
  for (let at = 0; at < tokens.length;) {
    const idiom = IDIOMS.get(tokens[at].text)?.find(
      ({ words, before = ANY, after = ANY }) =>
        words.every((word, offset) => tokens[at + offset]?.text === word) &&
        before.test(textOf(result.slice(-SIGHT))) &&
        after.test(textOf(tokens.slice(at + words.length, at + words.length + SIGHT))),
    );
    if (!idiom) {
      result.push(tokens[at++]);
      continue;
    }
    const { end } = tokens[at + idiom.words.length - 1];
    // Words are spelled with a space between them where their places leave one.
    const stop = (offset: number): number => (offset + 1 < idiom.meaning.length ? tokens[at + offset].end : end);
    idiom.meaning.forEach((text, offset) =>
      result.push({ ...tokens[at + offset], type: 'word', text, value: text, end: stop(offset) }),
    );
    at += idiom.words.length;
  }
  return result;
}
