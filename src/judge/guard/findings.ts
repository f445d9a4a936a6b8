import type { Finding } from '../../engine/records.js';
import { groupBy } from '../../group-by.js';

const MAX_PER_RULE = 20;

export function reject(rule: string, path: string | undefined, message: string): Finding {
  return { rule, severity: 'reject', path, message };
}

export function note(rule: string, path: string | undefined, message: string): Finding {
  return { rule, severity: 'note', path, message };
}

/** The green may rest on a change to the tests in this file, so a person must weigh it. */
export function changedTests(path: string, message: string): Finding {
  return { rule: 'original-tests', severity: 'review', path, message };
}

/** Gravest first, and short enough for a prompt or a pull request. */
export function summarize(findings: Finding[]): Finding[] {
  const ordered = ['reject', 'review', 'note'].flatMap((level) =>
    findings.filter(({ severity }) => severity === level),
  );
  const groups = groupBy(ordered, ({ severity, rule }) => `${severity} ${rule}`);
  return [...groups.values()].flatMap((group) => {
    const next = group[MAX_PER_RULE];
    if (!next) return group;
    const message = `${group.length - MAX_PER_RULE} more like these are left out.`;
    return [...group.slice(0, MAX_PER_RULE), { rule: next.rule, severity: next.severity, message }];
  });
}
