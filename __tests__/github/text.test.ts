import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { block, code, fit, MAX_BODY_BYTES, plain, prose } from '../../src/github/text.js';

const ACTIVE = /@\w|#\d|GH-\d|:\/\/|www\.|<!--|\[skip ci\]/;
const pieces = [
  '@team',
  'fixes #12',
  'GH-3',
  'https://a.test/issues/1',
  'www.a.test',
  '<!-- untilgreen:x -->',
  '[skip ci]',
  '`',
  '```',
  '\n',
  '|',
  '<img>',
  '\\',
  '\u001b[0m',
  '\0',
  '@',
  '#',
  '1',
  '[a](b)',
  '&#64;',
];
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
const holds = (check) => fc.assert(fc.property(hostile, check), { seed: 5, numRuns: 500 });

test.each([plain, prose, code, (text) => block(text, 100)])(
  'leaves no mention, reference, link or marker (%#)',
  (render) => {
    holds((text) => expect(render(text)).not.toMatch(ACTIVE));
  },
);

test('prose has no markup left, and no way out of a table cell', () => {
  holds((text) => expect(prose(text).replace(/\\.|&amp;|&lt;/g, '')).not.toMatch(/[<`[\]|\n&\\]/));
  expect(prose('# 2 of 31 tests failed, $0.50 spent')).toBe('\\# 2 of 31 tests failed, $0.50 spent');
});

test('nothing closes a block but its own fence', () => {
  holds((text) => expect(block(text, 100).match(/`{3,}/g)).toEqual(['```', '```']));
});

test('a long block keeps its start and its end', () => {
  expect(block(`first\n${'x'.repeat(1e6)}\nlast`, 100)).toMatch(/^```text\nfirst\nx+\n\[…\]\nx+\nlast\n```$/);
});

test('a page drops details whole, by bytes, and keeps its verdict and foot', () => {
  const body = fit(
    { head: ['verdict'], details: ['é'.repeat(20_000), '字'.repeat(20_000), 'small'], foot: ['digest'] },
    MAX_BODY_BYTES,
  );
  expect(body).toBe(['verdict', 'é'.repeat(20_000), 'small', 'More is in the audit bundle.', 'digest'].join('\n\n'));
});
