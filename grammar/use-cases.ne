# The notation of use cases: what stands between % signs, and in the cells that declare types, constants and variables.
#
# Tokens come from src/usecases/notation.ts, in lower case and with each operator in one spelling. That file also types
# what the rules build. Which item may stand in which cell is for the type checker to say, in better words.

@{%
const tokens = { has: () => true };
const span = (parts) => {
  const given = parts.flat(3).filter(Boolean);
  return { start: given[0].start, end: given.at(-1).end };
};
const term = (kind, ...indices) => (parts) => ({ kind, operands: indices.flatMap((index) => parts[index] ?? []), ...span(parts) });
const infix = (parts) => term(parts[1][0].text, 0, 2)(parts);
const leaf = (kind) => ([token]) => ({ kind, text: token.value, operands: [], ...span([token]) });
const append = (parts) => [...parts[0], parts.at(-1)];
%}
@lexer tokens

items -> item                                           {% ([item]) => [item] %}
  | items "," item                                      {% append %}
  | items ","                                           {% id %}

item -> expression                                      {% id %}
  | %output expression                                  {% term('output', 1) %}
  | name ":=" expression                                {% term('assignment', 0, 2) %}
  | %input:? name ":" sum from:? such:?                 {% term('input', 1, 3, 4, 5) %}

from -> "from" sum                                      {% term('from', 1) %}
such -> "such" "that" expression                        {% term('such', 2) %}

expression -> conjunction                               {% id %}
  | expression ("or") conjunction                       {% infix %}

conjunction -> negation                                 {% id %}
  | conjunction ("and") negation                        {% infix %}

negation -> comparison                                  {% id %}
  | "not" negation                                      {% term('not', 1) %}

comparison -> sum                                       {% id %}
  | sum ("==" | "!=" | "<" | "<=" | ">" | ">=" | "in") sum {% infix %}
  | sum "not" "in" sum                                  {% term('not in', 0, 3) %}
  | sum "is" sum                                        {% term('==', 0, 2) %}
  | sum "is" "not" sum                                  {% term('!=', 0, 3) %}
  | sum "isempty"                                       {% term('isempty', 0) %}

sum -> product                                          {% id %}
  | sum ("+" | "-" | "union" | "diff") product          {% infix %}

product -> unary                                        {% id %}
  | product ("*" | "/" | "mod" | "inter") unary         {% infix %}

unary -> primary                                        {% id %}
  | "-" unary                                           {% term('negative', 1) %}
  | "#" unary                                           {% term('card', 1) %}
  | "set" "of" unary                                    {% term('set of', 2) %}
  | "set" name                                          {% term('set of', 1) %}
  | "set" "<" name ">"                                  {% term('set of', 2) %}

primary -> name                                         {% id %}
  | number                                              {% id %}
  | "(" expression ")"                                  {% (parts) => ({ ...parts[1], ...span(parts) }) %}
  | "{" list:? "}"                                      {% term('set', 1) %}
  | name "(" list ")"                                   {% term('call', 0, 2) %}
  | range                                               {% id %}
  | name range                                          {% term('indexed', 0, 1) %}
  | bound ".." bound                                    {% term('range', 0, 2) %}

range -> "[" sum "," sum "]"                            {% term('range', 1, 3) %}
  | "[" bound ".." bound "]"                            {% term('range', 1, 3) %}

bound -> number {% id %} | name {% id %}

list -> expression                                      {% ([item]) => [item] %}
  | list "," expression                                 {% append %}

name -> %word                                           {% leaf('name') %}
number -> %number                                       {% leaf('number') %}
