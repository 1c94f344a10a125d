// XML in pure ASCII, so that no reader can take it for another encoding.

export function text(content: string): string {
  if (/^\w*$/.test(content)) return content;
  return content.replace(/[^\n -~]|[&<>"]/gu, (char) =>
    /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u.test(char) ? ' ' : `&#${char.codePointAt(0)};`,
  );
}

/** `children` are XML already. A net has so many of a few elements that those are written out instead. */
export function element(
  name: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: readonly string[]
): string {
  let head = name;
  for (const key in attributes)
    head += ` ${key}="${typeof attributes[key] === 'number' ? attributes[key] : text(attributes[key])}"`;
  return children.length > 0 ? `<${head}>${children.reduce((all, child) => all + child)}</${name}>` : `<${head}/>`;
}

/** One to a line. */
export function lines(elements: readonly string[]): string {
  // `join` makes a flat string, so the many small pieces die young.
  return ['', ...elements, ''].join('\n');
}

/** The letters and digits of some words, as a name that both formats take. */
export function identifier(words: string): string {
  return (/^[ -~]*$/.test(words) ? words : words.normalize('NFD').replace(/\p{M}/gu, ''))
    .replace(/[^A-Za-z0-9]+/g, '_')
    .replace(/^_|_$/g, '')
    .slice(0, 80);
}
