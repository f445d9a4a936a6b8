/** One thing that an audit looked at. */
export interface Check {
  name: 'files' | 'history' | 'replay' | 'commits' | 'gate';
  result: 'ok' | 'differs' | 'skipped';
  /** What was confirmed, what differs, or why it was skipped. */
  details: string[];
}

export function checked(name: Check['name'], differences: string[], confirmed: string[]): Check {
  return differences.length > 0
    ? { name, result: 'differs', details: differences }
    : { name, result: 'ok', details: confirmed };
}

export function skipped(name: Check['name'], ...why: string[]): Check {
  return { name, result: 'skipped', details: why };
}

export const short = (objectId: string): string => objectId.slice(0, 12);
