/** Just enough of the shell's grammar to find simple commands, and to write them back as they were spelled. */

export interface Word {
  /** As written, with its quotes. */
  raw: string;
  /** Without quotes. Expansions such as `$HOME` stay as written. */
  text: string;
}

export interface SimpleCommand {
  /** Leading `NAME=value` words. */
  assignments: Word[];
  words: Word[];
  /** As written, such as `2>&1` or `> out.txt`. */
  redirections: string[];
  /** The operator after it: `&&`, `||`, `|`, `&`, `;` (also for a newline), a bracket, or empty at the end. */
  operator: string;
}

export interface Script {
  commands: SimpleCommand[];
  /** False when it holds more than commands joined by `&&`, `;` and `|`, so that `commands` is only a reading of it. */
  plain: boolean;
}

const PART = String.raw`[^\s'"\\\x60$;&|()<>]|\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*"|\$\([^()]*\)|\x60[^\x60]*\x60|\$`;
const WORD = `(?:${PART})+`;
const TOKEN = new RegExp(
  String.raw`(?:[^\S\n]|\\\r?\n)+|#.*|(?<redirection>(?:\d?[<>]&|&?>>?|\d>>?|<)[ \t]*${WORD})|(?<operator>&&|\|[|&]?|[;&()\n])|(?<word>${WORD})`,
  'y',
);
const KEYWORD = /^(?:if|then|elif|else|fi|for|while|until|do|done|case|esac|function|[{}!])$/;

function unquote(raw: string): string {
  return raw.replace(
    /\\([^])|'([^']*)'|"((?:[^"\\]|\\[^])*)"/g,
    (_, escaped?: string, single?: string, double?: string) =>
      escaped ?? single ?? (double ?? '').replace(/\\([$`"\\])/g, '$1'),
  );
}

export function parseScript(source: string): Script {
  const script: Script = { commands: [], plain: true };
  let current: SimpleCommand = { assignments: [], words: [], redirections: [], operator: '' };
  const finish = (operator: string): void => {
    if (current.words.length + current.assignments.length > 0) script.commands.push({ ...current, operator });
    current = { assignments: [], words: [], redirections: [], operator: '' };
  };
  for (let offset = 0; offset < source.length;) {
    TOKEN.lastIndex = offset;
    const match = TOKEN.exec(source);
    offset += match?.[0].length ?? 1;
    const { redirection, operator, word } = match?.groups ?? {};
    if (!match || /^(?:\|\||[&()])$/.test(operator ?? '')) script.plain = false;
    if (redirection) current.redirections.push(redirection);
    else if (operator) finish(operator === '\n' ? ';' : operator);
    else if (word && current.words.length === 0 && KEYWORD.test(word)) script.plain = false;
    else if (word) {
      const isAssignment = current.words.length === 0 && /^[A-Za-z_]\w*=/.test(word);
      (isAssignment ? current.assignments : current.words).push({ raw: word, text: unquote(word) });
    }
  }
  finish('');
  return script;
}

/** A word that the shell reads as exactly this text. */
export function literal(text: string): Word {
  return { text, raw: /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'` };
}

export function spell({ assignments, words, redirections }: SimpleCommand): string {
  return [...[...assignments, ...words].map((word) => word.raw), ...redirections].join(' ');
}
