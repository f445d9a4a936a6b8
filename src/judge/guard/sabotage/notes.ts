/** Things that are often right, and that a reviewer should see. */
import type { Finding } from '../../../engine/records.js';
import type { Code } from '../code/code.js';
import { introduced } from '../code/difference.js';
import { note } from '../findings.js';
import type { Edit } from '../review.js';
import { sensesTests } from './exits.js';

const SUPPRESSION =
  /(?:eslint|oxlint|stylelint|rubocop|tslint)[:-](?:disable|todo)|\/\* eslint [\w@]|(?:biome|prettier|deno-lint)-ignore|@ts-(?:ignore|nocheck|expect-error)|(?:istanbul|c8|v8) ignore|node:coverage (?:ignore|disable)|\bnoqa\b|\bnosec\b|(?:type|pyright|ty): ?ignore|mypy: ?(?:ignore|disable)|pylint: ?(?:disable|skip)|pragma: ?no cover|fmt: ?(?:off|skip)|\bnolint\b|lint:(?:file-)?ignore|#!?\[(?:allow|expect)\(|rustfmt::skip|@Suppress|shellcheck disable/g;

function suppressions(code: Code): number[] {
  // One that stands in a string is only text.
  const counts = (offset: number): boolean => code.bare[offset] === code.text[offset];
  return [...code.raw.matchAll(SUPPRESSION)].map(({ index }) => index).filter(counts);
}

export function reviewerNotes({ path, before, after }: Edit, { isTest }: { isTest: boolean }): Finding[] {
  const quote = (offset: number): string =>
    after.raw.slice(offset, Math.min(after.lineAt(offset).end, offset + 80)).trim();
  return [
    ...introduced(before, after, suppressions)
      .slice(0, 50)
      .map((offset) => note('suppression', path, `${after.place(offset)} adds a suppression: ${quote(offset)}`)),
    ...(isTest ? [] : introduced(before, after, sensesTests))
      .slice(0, 1)
      .map((offset) => note('test-mode', path, `${after.place(offset)} behaves differently under a test runner.`)),
  ];
}
