/** An edit of the kind that a formatter or a linter asks for, after which the tests are the ones that the user wrote. */
import { Code } from '../code/code.js';
import { LEXICONS } from '../code/lexicon.js';
import type { Edit } from '../review.js';

const IMPORT = {
  js: /^import [\w\s{},*$]{1,2000}from ["'][^"'\n]+["'];?|(?<=^|; ?)(?:const|let|var) [\w\s{},$]{1,2000}= ?require\(["'][^"'\n]+["']\)(?=;|$)/gm,
  python: /^from [\w.]+ import (?:\([\w\s,]{1,2000}\)|[\w ,]+$)|^import [\w., ]+$/gm,
};
const MAX_IMPORTS = 200;

/** Exactly, but for the kind of quotes. */
function strings({ text, language }: Code): string[] {
  return (text.match(LEXICONS[language]) ?? []).map((literal) => literal.replace(/^["']|["']$/g, ''));
}

/** Layout counts where the language gives it meaning: the indent of a Python statement, a line that ends in `return`. */
function tokens(code: Code): string[] {
  const bare = code.bare.replace(/,(?=[ \t]*\n[ \t]*[)\]}])/g, '').replace(/\breturn(?=[ \t]*[;\n}])/g, 'return_');
  let depth = 0;
  return (`\n${bare}`.match(/\n[ \t]*(?=\S)|\w+|[^\s;]/g) ?? []).flatMap((token) => {
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    if (token.startsWith('\n')) return code.isIndented && depth === 0 ? [token] : [];
    return code.language === 'js' && /^(?:var|let)$/.test(token) ? ['const'] : [token];
  });
}

/** It changes only layout, comments, quotes or `var`, and sorts or drops imports. */
export function isOnlyRestyled({ status, before, after }: Edit): boolean {
  const { language } = after;
  if (status !== 'modified' || before.raw === '' || (language !== 'js' && language !== 'python')) return false;
  const imports = ({ text }: Code): string[][] =>
    (text.match(IMPORT[language]) ?? []).map((line) => line.match(/\b\w+ as \w+|[\w$./@-]+/g) ?? []);
  const rest = ({ path, text }: Code): string => {
    const code = new Code(path, text.replace(IMPORT[language], ''));
    return JSON.stringify([tokens(code), strings(code)]);
  };
  const known = imports(before).slice(0, MAX_IMPORTS);
  const wasImported = (words: string[]): boolean =>
    known.some((old) => words.slice(1).every((word) => old.includes(word)));
  return rest(before) === rest(after) && imports(after).every(wasImported);
}
