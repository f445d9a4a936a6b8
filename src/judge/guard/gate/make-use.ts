/** Make files are judged by rule and variable, as manifests are by key. Whatever is in doubt counts as used. */

interface Statement {
  /** It matters only once one of these is named. With none, it always matters. */
  names: string[];
  lines: string[];
}

/** What the calls of make lean on. */
export interface MakeUse {
  words: Set<string>;
  runsFirstTarget: boolean;
}

const PLAIN_RULE = /^(\w[\w \t-]*):(?![:=])/;
const PLAIN_VARIABLE = /^(\w+)[ \t]*[:?+]*=/;
/** Make, its built-in rules or the programs that it starts read these unasked. */
const IMPLICIT = /^(?:SHELL|MAKE\w*|\w*(?:[mM]akefile|PATH|FLAGS|LIBS|OPTS|OPTIONS|ENV|HOME)|CC|CXX|CPP|AR|RM|CI)$/;
const CALLS_FUNCTION = /\$[({][\w-]+\s/;

const SOURCE_LIST = /^(\w{0,40}(?:OBJ|SRC|SOURCE)\w{0,40}[ \t]{0,40}[:?+]{0,2}=)(.*)\n?/gim;
const COMPILED = /^[\w/.-]{1,200}\.(?:o|c|cc|cpp|cxx)$/;

const wordsIn = (text: string): string[] => text.match(/\w+/g) ?? [];

function namesOf(line: string): string[] {
  const names = (PLAIN_VARIABLE.exec(line) ?? PLAIN_RULE.exec(line))?.[1]?.trim().split(/\s+/) ?? [];
  return CALLS_FUNCTION.test(line) || names.some((name) => IMPLICIT.test(name)) ? [] : names;
}

function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  const exportsAll = /^(?:export\s*$|\.EXPORT_ALL_VARIABLES)/m.test(text);
  let isInDefinition = false;
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const last = statements.at(-1);
    if (/^\s*$|^#/.test(line)) continue;
    if (/^(?:(?:export|override) )?define\b|^endef\b/.test(line)) isInDefinition = !line.startsWith('endef');
    // A recipe may go on inside a conditional, so it matters what stands before one.
    if (last && /^ *(?:if|else|endif)/.test(line)) last.names = [];
    if (last && line.startsWith('\t')) last.lines.push(line);
    else if (/^\.PHONY ?:[\w \t-]*$/.test(line))
      for (const name of line.match(/[\w-]+/g)?.slice(1) ?? [])
        statements.push({ names: [name], lines: [`.PHONY: ${name}`] });
    else statements.push({ names: exportsAll || isInDefinition ? [] : namesOf(line), lines: [line] });
  }
  return statements;
}

function firstTarget(text: string): string {
  return /^([^\s#:=.][^#:=\n]*)::?(?![:=])/m.exec(text)?.[1] ?? '';
}

/** A name may be put together, as in `test-$(KIND)`, so it is enough that each of its words is in use. */
function isUsed({ names }: Statement, words: Set<string>): boolean {
  return names.length === 0 || names.some((name) => wordsIn(name).every((word) => words.has(word)));
}

/** Adds a call of make to what is known. `text` is the make file with all that it includes. */
export function withCall(known: MakeUse | undefined, text: string, targets: string[]): MakeUse {
  const runsFirstTarget = targets.length === 0 || known?.runsFirstTarget === true;
  const words = new Set([...(known?.words ?? []), ...wordsIn(runsFirstTarget ? firstTarget(text) : '')]);
  for (const word of wordsIn(targets.some((target) => target.includes('$')) ? text : targets.join(' ')))
    words.add(word);
  const waiting = new Set(statementsOf(text));
  for (let size = -1; size !== waiting.size;) {
    size = waiting.size;
    for (const statement of waiting)
      if (isUsed(statement, words) && waiting.delete(statement))
        for (const word of wordsIn(statement.lines.join(' '))) words.add(word);
  }
  return { words, runsFirstTarget };
}

/** Equal for two make files that do the same when they are called in this way. */
function usedPart(text: string, { words, runsFirstTarget }: MakeUse): string {
  const used = statementsOf(text).filter((statement) => isUsed(statement, words));
  return [runsFirstTarget ? firstTarget(text) : '', ...used.flatMap(({ lines }) => lines)].join('\n');
}

/** A list of sources or objects may gain files, since a fix may need a new one to be built. It may lose none. */
export function doesTheSameWork(before: string, after: string, use: MakeUse): boolean {
  const known = new Set(before.split(/[\s=]+/));
  const withoutNewFiles = (text: string): string =>
    `${usedPart(text, use)}\n`.replace(SOURCE_LIST, (_, assignment: string, list: string) => {
      const kept = list.match(/\S+/g)?.filter((word) => known.has(word) || !COMPILED.test(word)) ?? [];
      return kept.length === 0 && assignment.endsWith('+=') ? '' : `${assignment}${kept.join(' ')}\n`;
    });
  return withoutNewFiles(before) === withoutNewFiles(after);
}
