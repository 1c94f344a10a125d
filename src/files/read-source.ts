import { readFileSync, statSync } from 'node:fs';
import { refuse } from '../diagnostics/diagnostic';
import type { Source } from '../diagnostics/place';
import { decode } from '../readers/decode';
import { withFiles } from './file-error';

const MOST_MEGABYTES = 32;

/** A text file. `encoding` is used unless the file has a byte order mark. */
export function readSource(path: string, encoding?: string): Source {
  return withFiles(`read ${path}`, () => {
    if (/\.(docx?|xlsx?|pdf|odt|ods|rtf|reqifz?)$/i.test(path))
      refuse({
        code: 'not-supported',
        message: `Only text files can be read, and ${path} is none.`,
        advice: 'Save it as plain text, or a sheet of stimuli as CSV.',
      });
    if (statSync(path).size > MOST_MEGABYTES * 2 ** 20)
      refuse({ code: 'too-large', message: `${path} is larger than ${MOST_MEGABYTES} MB.` });
    return decode(path, readFileSync(path), encoding);
  });
}
