import fc from 'fast-check';
import { frame } from '../src/diagnostics/render';
import { runs } from './support/documents';

const framed = (text: string, start: number, end: number) => frame({ source: { name: 'r', text }, start, end });

test('the marks stand under the words of a place', () =>
  expect(framed('one\nthe key is\r\nopen now', 8, 20)).toBe(
    '  2 | the key is\n    |     ^^^^^^\n  3 | open now\n    | ^^^^',
  ));

test('any place in any text can be shown', async () => {
  const texts = fc.string({ unit: fc.constantFrom('a', ' ', '\t', '\n', '\r', '\r\n', '\u2028', '\f'), minLength: 1 });
  await fc.assert(
    fc.property(texts, fc.nat(), fc.nat(), (text, ...ends) => {
      const [start, end] = ends
        .slice(0, 2)
        .map((own) => own % (text.length + 1))
        .sort((a, b) => a - b);
      expect(framed(text, start, end)).toContain('^');
    }),
    runs(2000),
  );
});
