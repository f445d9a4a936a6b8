import { clip } from '../../engine/printable.js';
import type { Finding, TestCase, Verdict } from '../../engine/records.js';
import { type Content, type Html, markup } from './html.js';

const MAX_ITEMS = 30;

const OUTCOMES: Record<Verdict['outcome'], [word: string, tone: string]> = {
  pass: ['Pass', 'good'],
  fail: ['Fail', 'bad'],
  rejected: ['Rejected by the guard', 'bad'],
  needs_review: ['Needs review', 'warning'],
  rolled_back: ['Rolled back', 'bad'],
  unverified: ['Unverified', 'warning'],
};
const SEVERITIES: Record<Finding['severity'], string> = { reject: 'bad', review: 'warning', note: 'quiet' };

export const toneOf = (verdict: Verdict | null): string => (verdict ? OUTCOMES[verdict.outcome][1] : 'quiet');

export function badge(verdict: Verdict | null): Html {
  return markup`<span class="badge ${toneOf(verdict)}">${verdict ? OUTCOMES[verdict.outcome][0] : 'Not judged'}</span>`;
}

function list<Item>(title: string, items: Item[], show: (item: Item) => Content): Content {
  const more = items.length > MAX_ITEMS && markup`<li>and ${items.length - MAX_ITEMS} more`;
  const rows = items.slice(0, MAX_ITEMS).map((item) => markup`<li>${show(item)}`);
  return items.length > 0 && markup`<h4>${title}</h4><ul>${rows}${more}</ul>`;
}

function failure({ name, file, place, message }: TestCase): Html {
  const where = place ? `${place.file}:${place.line}` : file;
  return markup`<b>${clip(name, 300)}</b> <small>${where}</small>${message && markup`<pre>${clip(message.trim(), 1000)}</pre>`}`;
}

function finding({ rule, severity, message }: Finding): Html {
  return markup`<span class="badge ${SEVERITIES[severity]}">${rule}</span> ${clip(message, 1000)}`;
}

export function evidence(verdict: Verdict | null | undefined): Content {
  return (
    verdict && [list('Guard findings', verdict.findings, finding), list('Failing tests', verdict.failures, failure)]
  );
}
