import { createReadStream } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { runInNewContext } from 'node:vm';
import { codeOf } from '../errors.js';

const WINDOW_BYTES = 4 * 2 ** 20;
/** The longest match that is sure to be found across two windows. */
const OVERLAP = 256 * 1024;
const TIME_LIMIT_MS = 10_000;

function test(pattern: RegExp, text: string): boolean {
  const texts = text.includes('\u001b') ? [text, stripVTControlCharacters(text)] : [text];
  try {
    // Only a script can be given a time limit, and a pattern may backtrack for ever.
    return (
      runInNewContext('texts.some((text) => pattern.test(text))', { pattern, texts }, { timeout: TIME_LIMIT_MS }) ===
      true
    );
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`output_matches /${pattern.source}/ took over 10 s on this output. Simplify the pattern.`, {
      cause: error,
    });
  }
}

/** Searches output of any size, in windows that begin and end with a line, so that `^` and `$` keep their meaning. */
export async function outputMatches(
  { file, skip }: { file: string; skip: number },
  source: string,
  signal: AbortSignal,
): Promise<boolean> {
  const pattern = new RegExp(source, 'm');
  let held = '';
  for await (const chunk of createReadStream(file, { start: skip, encoding: 'utf8', highWaterMark: WINDOW_BYTES })) {
    signal.throwIfAborted();
    const text = held + (chunk as string);
    const end = text.lastIndexOf('\n') + 1;
    if (text.length > OVERLAP && test(pattern, end > text.length - OVERLAP ? text.slice(0, end) : text)) return true;
    held = text.slice(Math.max(text.lastIndexOf('\n', text.length - OVERLAP) + 1, text.length - 2 * OVERLAP));
  }
  return test(pattern, held);
}
