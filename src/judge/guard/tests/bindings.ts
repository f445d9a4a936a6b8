/** What a claim says once the variables that were set just before it are spelled out. */
import { normalize, type Code } from '../code/code.js';

const BINDING = /^(?:(?:const|let|var) )?(?<name>[\w.]{1,80}) ?:?= ?(?<value>[^=].{0,200})$/;
const OPENS_CLAIM = /^if (?:(?<first>[^;]{1,300});)?/;
const MAX_BINDINGS = 3;
const MAX_CLAIM = 400;

/** `start` is that of the assertion. Anything but an assignment ends the search, since it may change a value. */
export function spelledOut(code: Code, start: number, claim: string): string {
  const lines = code.slice({ start: Math.max(0, start - 600), end: start }).split('\n');
  const statements = lines.slice(1, -1).flatMap((line) => line.trim() || []);
  const header = code.language === 'go' ? OPENS_CLAIM.exec(statements.at(-1) ?? '') : null;
  if (header) statements.splice(-1, 1, ...(header.groups?.first ? [header.groups.first] : []));
  let result = claim;
  for (const statement of statements.slice(-MAX_BINDINGS).toReversed()) {
    const { name, value } = BINDING.exec(statement)?.groups ?? {};
    if (!name || !value || result.length > MAX_CLAIM) break;
    result = result.replace(/"[^"]{0,400}"|[\w$.]+/g, (word) => (word === name ? normalize(value) : word));
  }
  return result;
}
