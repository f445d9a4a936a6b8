import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asPlainText } from '../vendor.js';

const MENTION = /(?<!\\)@(?=("|[^ \t\r\n,;!?()[\]{}"'`]{1,200}))/g;
const PLAIN_WORD = /^[\w@][\w@./:+-]{0,198}$/;

function mayNameFile(word: string, cwd: string): boolean {
  if (!PLAIN_WORD.test(word) || word.includes('..')) return true;
  const [first = ''] = word.replace(/\.$/, '').split(/[/:]/);
  return existsSync(join(cwd, first));
}

/**
 * Gemini CLI inlines the file behind an `@path`, and then respaces every other `@`. A backslash stops that but
 * reaches the model, so it goes only where a file may be meant: `@types/node` and a diff's `@@` stay as they are.
 */
export function geminiPrompt(prompt: string, cwd: string): string {
  return asPlainText(prompt).replace(MENTION, (at, word: string) => (mayNameFile(word, cwd) ? `\\${at}` : at));
}
