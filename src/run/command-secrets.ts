/** Secrets that are written into a command, as `${{ secrets.X }}` leaves them in the form with no file. */
import { parseScript, type Word } from '../judge/commands/shell.js';
import { secretsIn } from '../process/secrets.js';

/** Also as an argument of `export`, `env`, `make` or `docker run --env=`. */
const ASSIGNMENT = /^(?:--[\w-]+=(?=\w+=))?([A-Za-z_]\w*)=([^]*)$/;
const QUOTED = /\\[^]|'[^']*'|("(?:[^"\\]|\\[^])*")/g;
/** A path, or a URL whose password is also its scheme or user, as in postgres://postgres:postgres@host. */
const HIDES_NOTHING = /^(?:\.\.?|~)\/|^(\w+):\/\/(\w*):(?:\1|\2)@/;

function expands({ raw }: Word): boolean {
  return /[$`]/.test(raw.replace(QUOTED, (_, double: string = '') => double.replace(/\\[^]/g, '')));
}

function secretsInWord(word: Word): string[] {
  // The script of `sh -c` and its like.
  if (/^['"]/.test(word.raw) && /\s/.test(word.text)) return secretsInCommand(word.text);
  const [, name = '', value = word.text] = ASSIGNMENT.exec(word.text) ?? [];
  if (expands(word) || HIDES_NOTHING.test(value)) return [];
  const secrets = secretsIn({ [name]: value });
  // Wherever the command is shown, the value has its escapes.
  const isEscaped = secrets.includes(value) && !word.raw.includes(value);
  return isEscaped ? [...secrets, word.raw.slice(word.raw.indexOf('=') + 1)] : secrets;
}

export function secretsInCommand(command: string): string[] {
  return parseScript(command)
    .commands.flatMap(({ assignments, words }) => [...assignments, ...words])
    .flatMap(secretsInWord);
}
