import { refuse } from '../diagnostics/diagnostic';
import type { Place } from '../diagnostics/place';

/** Refuses text that shows a wrong encoding: a replacement character, or the zero bytes of UTF-16 or a binary file. */
export function refuseUndecoded({ source, start, end }: Place): void {
  const found = /[\uFFFD\0]/.exec(source.text.slice(start, end));
  if (!found) return;
  refuse({
    code: 'encoding',
    message: 'This character cannot be read: the file is not plain text in the encoding that was assumed.',
    place: { source, start: start + found.index, end: start + found.index + 1 },
    advice: `Save the file as UTF-8 text, or name its encoding, as in --encoding ${found[0] === '\0' ? 'utf-16le' : 'windows-1252'}.`,
  });
}
