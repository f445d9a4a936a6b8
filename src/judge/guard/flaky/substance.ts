/** Edits that cannot have repaired a flake: logging, new names, unused values, messages and further assertions. */
import { groupBy } from '../../../group-by.js';
import { Code, normalize } from '../code/code.js';
import { withoutMessage } from '../tests/assertions.js';

const LOCAL =
  /\b(?:const|let|var) (\w{1,80})\b(?! = require)|^[ \t]{0,80}(?!log)(\w{1,80}) :?= |\((\w{1,80})\) ?=>|\b(\w{1,80}) ?=>/gm;
const CONSTANT = /^[ \t]{0,80}(?:const |let |var )(\w{1,80}) ?= ?(?:[\w.]{1,80}|"[^"\n]{0,200}"|'[^'\n]{0,200}');?$/gm;
const LOG_OR_CHECK =
  /^[ \t]{0,80}(?:(?<log>console\.\w+|e?print(?:ln)?!?|fmt\.Print\w*|t\.(?:Logf?|diagnostic)|log(?:ger|ging)?\.\w+)\(|(?:self\.)?assert|expect\(|require\.[A-Z])/gm;
const SYNCHRONISES = /wait|join|eventually|resolves|rejects|\.result\(|recv|<-/i;

function withoutLocalNames({ path, language, text, bare }: Code): Code {
  const locals = new Set([...bare.matchAll(LOCAL)].flatMap((match) => match.slice(1)));
  const uses = groupBy(text.match(/\w+/g) ?? [], String);
  const used = text.replace(CONSTANT, (all, name: string) =>
    language === 'js' && uses.get(name)?.length === 1 ? '' : all,
  );
  return new Code(
    path,
    used.replace(/(?<![\w.])\w+/g, (name) => (locals.has(name) ? '_' : name)),
  );
}

function substanceOf(source: Code): { actions: string; checks: string[] } {
  const code = withoutLocalNames(source);
  const checks: string[] = [];
  let [actions, at] = ['', 0];
  for (const { index: start, groups } of code.bare.matchAll(LOG_OR_CHECK)) {
    if (start < at) continue;
    const end = code.statementEnd(start);
    const statement = code.slice({ start, end });
    actions += code.slice({ start: at, end: SYNCHRONISES.test(code.bare.slice(start, end)) ? end : start });
    if (!groups?.log) checks.push(normalize(statement));
    at = end;
  }
  actions = normalize(actions + code.text.slice(at));
  return { actions: actions.replace(/\bimport\(("[^"]{0,200}")\)/, 'import$1'), checks };
}

export function doesTheSame(before: Code, after: Code): boolean {
  const [old, now] = [substanceOf(before), substanceOf(after)];
  const kept = new Set(now.checks.flatMap((check) => [check, withoutMessage(check)]));
  return old.actions === now.actions && old.checks.every((check) => kept.has(check));
}
