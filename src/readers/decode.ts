import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { refuse } from '../diagnostics/diagnostic';
import type { Source } from '../diagnostics/place';

/** Bytes as text. A byte order mark wins over `encoding`. */
export function decode(name: string, bytes: Uint8Array, encoding = 'utf-8'): Source {
  if (!normalizeEncoding(encoding)) {
    refuse({ code: 'usage', message: `"${encoding}" is no known encoding.`, suggestion: '--encoding windows-1252' });
  }
  return { name, text: legacyHookDecode(bytes, encoding) };
}
