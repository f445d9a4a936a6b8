/** The rows of table-driven tests, which a quiet runner does not count. */
import { normalize, type Code } from '../code/code.js';

const NAME = String.raw`(?:\w{0,30}(?:[cC]ases|CASES|[tT]ests|TESTS)|table|tt|tcs)`;
const TABLE = new RegExp(
  String.raw`\.each\(\s{0,40}\[|\bparametrize\(\s{0,40}"[^"]{0,200}",\s{0,40}[[(]|\b${NAME}(?:: [^=\n]{1,80})? ?:?= ?(?:&?\[(?!\]\w)|vec!\[|(?:\[\]|map\[\w+\])(?!struct)[\w.]+\{)|\bfor\b[^\n{]{1,80} (?:of|in) &?\[|(?<fields>(?:\[\]|map\[\w+\])struct ?\{)`,
  'g',
);
/** A table of which only some rows are run. */
export const SLICED_TABLE = new RegExp(
  String.raw`(?<=(?:\b(?:range|in|of) &?|each\(|", ))${NAME}(?:\[-?\d{0,9}(?::|\.\.)-?\d{0,9}(?<!\[:|\[\.\.)\]|\.slice\([\d, -]{1,20}\))`,
  'g',
);

/** Every row of every table in a file, normalized. */
export function tableRows(code: Code): string[] {
  const rows: string[] = [];
  let done = 0;
  for (const { 0: all, index, groups } of code.bare.matchAll(TABLE)) {
    const last = index + all.length - 1;
    const open = groups?.fields ? code.pastBracket(last) : last;
    if (index < done || !'[({'.includes(code.bare.charAt(open))) continue;
    done = code.pastBracket(open);
    for (let start = open + 1; start < done - 1;) {
      const end = code.seek(start, ',');
      rows.push(normalize(code.slice({ start, end })));
      start = end + 1;
    }
  }
  return rows.filter((row) => row !== '');
}
