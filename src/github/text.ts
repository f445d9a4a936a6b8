/** Turns text from agents, tests and titles into something that GitHub shows and does not act on. */
import { oneLine, printable } from '../engine/printable.js';

const ZERO_WIDTH_SPACE = '\u200b';

/** Each match ends where a mention, a reference to an issue, a link, a marker or a CI directive is to be broken. */
const TRIGGERS = /@(?=\w)|#(?=\d)|GH-(?=\d)|:(?=\/\/)|www(?=\.)|<(?=!--)|\[(?=(?:skip|ci|no|actions) )/gi;

/** Done inside code too: other bots search a body as plain text, and a commit message has no markup to hide in. */
function defused(text: string): string {
  return text.replace(TRIGGERS, `$&${ZERO_WIDTH_SPACE}`);
}

/** One line for a title or a commit message. */
export function plain(text: string, width = 200): string {
  return defused(oneLine(text, width));
}

/** One line of Markdown that reads as it was written, also in a table's cell. */
export function prose(text: string, width = 1000): string {
  return plain(text, width)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/[\\`*_[\]|~>]|^[-+=#]|(?<=^\d{1,9})[.)]|\$(?!\d)/g, '\\$&');
}

/** A name in code style. One that could close the span or a table's cell is escaped instead. */
export function code(text: string): string {
  const line = plain(text);
  return /^[^`|<]+$/.test(line) ? `\`${line}\`` : prose(text, 200);
}

/** A fenced block with the start and the end of the text, in at most about `limit` characters. */
export function block(text: string, limit: number): string {
  const kept = text.length > limit ? `${text.slice(0, limit / 2)}\n[…]\n${text.slice(-limit / 2)}` : text;
  // Breaking up runs of backticks keeps the fence short. GitHub's parser stops counting them at 255.
  const inert = defused(printable(kept)).replace(/``(?=`)/g, `$&${ZERO_WIDTH_SPACE}`);
  return `\`\`\`text\n${Buffer.from(inert.trimEnd()).toString()}\n\`\`\``;
}

export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export interface Page {
  /** Always kept, and bounded by whoever writes them. */
  head: string[];
  /** Most important first. One that does not fit is left out whole, so that no fence or table is cut open. */
  details: string[];
  foot: string[];
}

/** GitHub counts 65,536 characters; bytes are never fewer. */
export const MAX_BODY_BYTES = 65_536;
/** A summary over 1 MiB is dropped whole. */
export const MAX_SUMMARY_BYTES = 1_000_000;

export function fit({ head, details, foot }: Page, maxBytes: number): string {
  const omission = 'More is in the audit bundle.';
  let left = maxBytes - Buffer.byteLength([...head, omission, ...foot].join('\n\n'));
  const kept = details.filter((detail) => {
    const size = Buffer.byteLength(detail) + 2;
    if (size > left) return false;
    left -= size;
    return true;
  });
  return [...head, ...kept, kept.length < details.length ? omission : '', ...foot].filter(Boolean).join('\n\n');
}
