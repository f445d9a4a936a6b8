import { oneLine, printable } from '../engine/printable.js';
import type { Redactor } from '../process/redactor.js';

export const MAX_CLAIM_LENGTH = 4000;

/** Redaction comes before any cut, which could leave half a secret that no longer matches. */
function cleaned(text: string, redactor: Redactor): string {
  return redactor.text(printable(text)).trim();
}

/** The end of an agent's last words. */
export function asClaim(text: string, redactor: Redactor): string {
  const claim = cleaned(text, redactor);
  return claim.length > MAX_CLAIM_LENGTH ? `…${claim.slice(1 - MAX_CLAIM_LENGTH)}` : claim;
}

export function asLine(text: string, redactor: Redactor, width = 300): string {
  return oneLine(cleaned(text, redactor), width);
}
