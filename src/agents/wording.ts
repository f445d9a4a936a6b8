import { stripVTControlCharacters } from 'node:util';
import type { Redactor } from '../process/redactor.js';

export const MAX_CLAIM_LENGTH = 4000;
const MAX_LINE_LENGTH = 300;

/** Redaction comes before any cut, which could leave half a secret that no longer matches. */
function cleaned(text: string, redactor: Redactor): string {
  return redactor.text(stripVTControlCharacters(text)).trim();
}

/** The end of an agent's last words. */
export function asClaim(text: string, redactor: Redactor): string {
  const claim = cleaned(text, redactor);
  return claim.length > MAX_CLAIM_LENGTH ? `…${claim.slice(1 - MAX_CLAIM_LENGTH)}` : claim;
}

export function asLine(text: string, redactor: Redactor, maxLength = MAX_LINE_LENGTH): string {
  const line = cleaned(text, redactor).replace(/[\s\p{Cc}]+/gu, ' ');
  return line.length > maxLength ? `${line.slice(0, maxLength - 1)}…` : line;
}
