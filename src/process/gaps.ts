/** What a tool can put in the middle of a secret without hiding it. All text here is bytes, spelt as latin1. */

export interface Span {
  start: number;
  end: number;
}

/** The byte itself, and as JSON events, string literals and XML reports spell it. */
const ESCAPE = String.raw`(?:\x1b|\\{1,4}(?:u001[bB]|x1[bB]|033|e)|&#(?:27|x1[bB]);|#x1B)`;

const CONTROL = [
  String.raw`${ESCAPE}(?:\[[0-?]{0,64}[@-~]|\([0-B]|\][^\x07\x1b\\\n]{0,256}(?:\x07|\\{1,4}u0007|${ESCAPE}\\{1,4}))`,
  String.raw`\xc2\x9b\[?[0-?]{0,64}[@-~]|\x1b[0-~]?`,
  String.raw`[\0-\x08\x0b-\x1a\x1c-\x1f\x7f]+|\xc2[\x80-\x9f]|\xe2\x80[\xaa-\xae]|\xe2\x81[\xa6-\xa9]`,
].join('|');

/** Colours, links, and the other characters that are dropped before text is shown. The lookahead is for speed. */
export const CONTROLS = new RegExp(String.raw`(?=[\0-\x08\x0b-\x1f\x7f\\&#\xc2\xe2])(?:${CONTROL})`, 'g');

const BREAK = String.raw`(?:\n|(?:\\{1,4}r)?\\{1,4}n)`;
const TAB = String.raw`\t|\\{1,4}t`;
const MARGIN = String.raw`(?:${TAB}|[^A-Za-z0-9\t\n\\]){0,128}`;

/** The end of a full line of base64 or hex, with the next line's indent, number, and diff or comment marks. */
export const WRAPS = new RegExp(
  String.raw`${BREAK}(?<=[\w+/-]{16}${BREAK})${MARGIN}(?:\d{1,7}(?:${TAB}|:)${MARGIN})?`,
  'g',
);

/** Room for one gap, with the text before it that marks it as one. */
export const LONGEST_GAP = 512;

/** Where ordered spans of `text.replace(gaps, '')` lie in `text`. */
export function widen(spans: Span[], text: string, gaps: RegExp): Span[] {
  if (spans.length === 0) return spans;
  const found = text.matchAll(gaps);
  let gap = found.next().value;
  let removed = 0;
  const place = (offset: number): number => {
    for (; gap && gap.index <= offset + removed; gap = found.next().value) removed += gap[0].length;
    return offset + removed;
  };
  return spans.map(({ start, end }) => ({ start: place(start), end: place(end - 1) + 1 }));
}
