// The compiled grammar, and its rules that can matter before a given token.
import nearley from 'nearley';
import rules from '../../grammar/requirements';
import type { Token } from './tokens';

export type GrammarSymbol = string | { readonly literal?: string; readonly type?: string };

export const grammar = nearley.Grammar.fromCompiled(rules);

/** Every word and symbol that the grammar spells out. */
export const LITERALS: ReadonlySet<string> = new Set(
  grammar.rules.flatMap((rule) =>
    (rule.symbols as GrammarSymbol[]).flatMap((symbol) => (typeof symbol === 'string' ? [] : (symbol.literal ?? []))),
  ),
);

/** The names of the rules that pass `test`, where `test` may ask which names have passed so far. */
function fixpoint(test: (symbols: readonly GrammarSymbol[], passed: ReadonlySet<string>) => boolean): Set<string> {
  const passed = new Set<string>();
  // The grammar goes from sentences down to words, so backwards it takes few passes.
  const bottomUp = grammar.rules.toReversed();
  for (let size = -1; size < passed.size;) {
    size = passed.size;
    for (const { name, symbols } of bottomUp)
      if (!passed.has(name) && test(symbols as GrammarSymbol[], passed)) passed.add(name);
  }
  return passed;
}

function allIn(symbols: readonly GrammarSymbol[], names: ReadonlySet<string>): boolean {
  return symbols.every((symbol) => typeof symbol === 'string' && names.has(symbol));
}

const OPTIONAL = fixpoint(allIn);
const narrowed = new Map<string, nearley.Grammar>();

/** nearley predicts every rule at every token. Leaving out those that cannot begin with the next one saves most of its work. */
export function grammarBefore(token: Token | undefined): nearley.Grammar {
  const literal = token && LITERALS.has(token.text) ? token.text : undefined;
  const key = `${token?.type} ${literal}`;
  let result = narrowed.get(key);
  if (!result) {
    const begins = (symbols: readonly GrammarSymbol[], openers: ReadonlySet<string>): boolean => {
      for (const symbol of symbols) {
        if (typeof symbol !== 'string') return symbol.type ? symbol.type === token?.type : symbol.literal === literal;
        if (openers.has(symbol) || !OPTIONAL.has(symbol)) return openers.has(symbol);
      }
      return false;
    };
    const openers = fixpoint(begins);
    const kept = grammar.rules.filter(
      ({ symbols }) => begins(symbols as GrammarSymbol[], openers) || allIn(symbols as GrammarSymbol[], OPTIONAL),
    );
    narrowed.set(key, (result = Object.assign(new nearley.Grammar(kept), { start: grammar.start })));
  }
  return result;
}
