/** The conditions under which a piece of code runs. */
import { holds, normalize, type Code, type Span } from '../code/code.js';

interface Branch extends Span {
  /** All of these must hold. */
  conditions: string[];
}

const BRANCH =
  /\b(?:el)?if\b|^[ \t]{0,80}(?<short>[\w$.!][\w$.!=" ]{0,80}) &&\s{1,80}(?=test|it\b|describe|expect|assert)/gm;
const MAX_CONDITION = 400;
const MAX_NESTING = 8;

function statementAfter(code: Code, from: number): Span {
  const start = from + Math.max(0, code.bare.slice(from, from + 200).search(/\S/));
  return { start, end: code.bare[start] === '{' ? code.pastBracket(start) : code.statementEnd(start) };
}

function partsOf(code: Code, { 0: all, index, groups }: RegExpExecArray): { header: Span; body: Span } | undefined {
  const start = index + all.length;
  if (groups?.short)
    return { header: { start: index, end: index + all.lastIndexOf('&&') }, body: statementAfter(code, start) };
  if (code.language === 'js' || code.language === 'jvm') {
    const open = code.bare[start] === ' ' ? start + 1 : start;
    const past = code.pastBracket(open);
    return { header: { start: open + 1, end: past - 1 }, body: statementAfter(code, past) };
  }
  if (code.isIndented && code.bare.slice(code.lineAt(index).start, index).trim() !== '') return undefined;
  const body = code.block(index);
  return { header: { start, end: body.start - 1 }, body };
}

function branches(code: Code): Branch[] {
  return [...code.bare.matchAll(BRANCH)].flatMap((match) => {
    const { header, body } = partsOf(code, match) ?? {};
    if (!header || !body || header.end - header.start > MAX_CONDITION) return [];
    // Go's `if` may begin with a statement.
    const start = header.start + code.bare.slice(header.start, header.end).lastIndexOf(';') + 1;
    const conditions = code.slice({ start, end: header.end }).split(/&&|\band\b/);
    return [{ ...body, conditions: conditions.map(normalize) }];
  });
}

/** The result gives the conditions around an offset, outermost first. Ask it in the order of the file. */
export function conditionReader(code: Code): (offset: number) => string[] {
  const all = branches(code).toSorted((a, b) => a.start - b.start);
  let [open, next] = [[] as Branch[], 0];
  return (offset) => {
    for (let branch; (branch = all[next]) && branch.start <= offset; next++) open.push(branch);
    open = open.filter((branch) => holds(branch, offset)).slice(-MAX_NESTING);
    return open.flatMap(({ conditions }) => conditions);
  };
}
