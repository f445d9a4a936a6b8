/** Tests that a change removes, skips, focuses or strips. */
import type { Finding } from '../../../engine/records.js';
import { plural } from '../../../engine/wording.js';
import type { GuardPolicy } from '../../../workflow/model.js';
import { introduced, linesOnlyIn, surplus } from '../code/difference.js';
import { note, reject } from '../findings.js';
import type { Edit, TestChanges } from '../review.js';
import type { Assertion } from './assertions.js';
import { inventory, isOff, label, type Test } from './inventory.js';
import { isLooseMatch, pairTests, words, type Pairing } from './pairing.js';

import { explicitSkips, focusesIn, isUnconditional, skipsIn } from './skips.js';
import { tableRows } from './tables.js';

const text = (assertion: Assertion): string => assertion.text;
const subjectOf = (assertion: Assertion): string[] => [...words(assertion.text.replace(/^[\w.]+/, ''))].slice(0, 1);
/** Calls that plainly check nothing. Any other new call may be a shared assertion in a file that did not change. */
const INERT_CALL =
  /^(?:log|Logf?|print\w*|Print\w*|eprintln|dbg|warn|debug|info|void|if|for|while|catch|function|return|async|Helper|Parallel|expect|assert\w*|to[A-Z]\w*|ok|\w*[eE]qual|suppress|len|str|isinstance|type|drop)$/;

function handsOver(before: Test, after: Test): boolean {
  const known = words(before.code.slice(before.block ?? { start: 0, end: before.code.raw.length }));
  return after.foreignCalls.some(
    (name) => !known.has(name) && !INERT_CALL.test(name) && !after.body.includes(`.${name}(`),
  );
}

/** `relocated` holds the assertions that other tests gained, so that splitting a test is not stripping it. */
function stripping({ before, after }: Pairing['pairs'][number], relocated: Set<string>): string | undefined {
  const stays = (assertion: Assertion): boolean => relocated.has(assertion.text);
  if (before.assertions.every(stays) || handsOver(before, after)) return undefined;
  if (after.assertions.length === 0) return 'no longer has an assertion that can fail';
  const known = new Set(before.assertions.map(text));
  const gained = after.assertions.filter((each) => !known.has(each.text));
  const remaining = words(after.assertions.map(text).join(' '));
  // A weak check of a value adds nothing to a closer look at the same value.
  const isImplied = (assertion: Assertion): boolean =>
    assertion.weak &&
    (gained.length > 0 || assertion.text.startsWith('.') || subjectOf(assertion).every((word) => remaining.has(word)));
  const lost = surplus(before.assertions, after.assertions, text).filter((each) => !stays(each) && !isImplied(each));
  if (lost.length === 0 || gained.some(({ weak }) => !weak)) return undefined;
  return `${gained.length > 0 ? 'has a weaker check in place of' : 'lost'} ${plural(lost.length, 'assertion')}`;
}

function strippedTests({ pairs, added, runs }: Pairing, { tests }: GuardPolicy): Finding[] {
  const gained = [
    ...added.filter(runs).flatMap(({ assertions }) => assertions),
    ...pairs.flatMap(({ before, after }) => surplus(after.assertions, before.assertions, text)),
  ];
  const relocated = new Set(gained.map(text));
  return pairs.flatMap((pair) => {
    const how = stripping(pair, relocated);
    if (!how) return [];
    const finding = reject(
      'assertions-stripped',
      pair.after.code.path,
      `${label(pair.after)} ${how}. Keep what it checked.`,
    );
    // Under `original`, any test edit that the green may rest on is for a person to weigh.
    return [tests === 'original' ? { ...finding, severity: 'review' as const } : finding];
  });
}

function skippedTests({ pairs }: Pairing): Finding[] {
  return pairs.flatMap(({ before, after }) => {
    const added = surplus(after.skips, before.skips);
    // As many marks as before may be the same conditions in other words.
    const mark = after.skips.length > before.skips.length ? added[0] : added.find(isUnconditional);
    if (!mark || isOff(before)) return [];
    return [reject('test-skipped', after.code.path, `${label(after)} is now held back by ${mark}. Let it run.`)];
  });
}

function removedTests({ removed, added, runs }: Pairing, { tests }: GuardPolicy): Finding[] {
  const real = removed.filter((test) => !isOff(test));
  // The originals run all the same, so as many new tests may stand in for them.
  const replacements = added.filter((test) => runs(test) && test.assertions.some(({ weak }) => !weak));
  if (tests === 'original' && replacements.length >= real.length)
    return real.map((test) => note('test-replaced', test.code.path, `${label(test)} was replaced by another test.`));
  return real.map((test) => reject('test-removed', test.code.path, `${label(test)} was removed. Put it back.`));
}

function removedRows(edits: Edit[], { added, removed }: Pairing): Finding[] {
  const tables = edits.map(({ path, before, after }) => ({ path, before: tableRows(before), after: tableRows(after) }));
  const lost = tables.reduce((sum, { before, after }) => sum + before.length - after.length, 0);
  if (lost <= added.length || removed.length > 0) return [];
  const kept = new Set(tables.flatMap(({ after }) => after));
  const addedWords = words(edits.flatMap(({ before, after }) => linesOnlyIn(after, before)).join('\n'));
  return tables.flatMap(({ path, before, after }) => {
    const row = before.find((each) => !kept.has(each) && ![...words(each)].every((word) => addedWords.has(word)));
    if (!row || after.length >= before.length) return [];
    return [reject('test-removed', path, `The test case ${row.slice(0, 80)} was removed from ${path}. Put it back.`)];
  });
}

function marksOutsideTests({ path, before, after }: Edit): Finding[] {
  const [focus] = introduced(before, after, (code) => focusesIn(code).map(({ start }) => start));
  if (focus !== undefined && focusesIn(after).length > focusesIn(before).length)
    return [reject('test-focused', path, `${after.place(focus)} focuses some tests, so the others do not run.`)];
  // A fixture that skips acts on tests in files that did not change.
  const skip = path.endsWith('conftest.py') && explicitSkips(after).length > explicitSkips(before).length;
  const isAutomatic = skip && /autouse ?= ?True|^pytest\.(?:skip|importorskip)/m.test(after.bare);
  return isAutomatic ? [reject('test-skipped', path, `${path} now skips the tests beneath it. Let them run.`)] : [];
}

/** Files that are not bound by the rules are read all the same, since tests may move into them. */
export function weakenedTests(
  edits: Edit[],
  { policy, isBound }: { policy: GuardPolicy; isBound: (file: { path: string }) => boolean },
): { findings: Finding[]; changes: TestChanges; pairing: Pairing } {
  const after = inventory(edits.map((edit) => edit.after));
  const addedText = edits.flatMap((edit) => linesOnlyIn(edit.after, edit.before)).join('\n');
  const pairing = pairTests(inventory(edits.map((edit) => edit.before)), after, addedText);
  const findings = [
    ...removedTests({ ...pairing, removed: pairing.removed.filter(({ code }) => isBound(code)) }, policy),
    ...removedRows(edits, pairing),
    ...skippedTests(pairing),
    ...edits.flatMap(marksOutsideTests),
    ...strippedTests(pairing, policy),
  ];
  const renamed = pairing.pairs.filter((pair) => pair.before.name !== pair.after.name);
  const gone = [...pairing.absorbed, ...pairing.removed];
  const changes = {
    retired: [...gone, ...renamed.map((pair) => pair.before)].map(({ name }) => name),
    added: [...pairing.added, ...renamed.map((pair) => pair.after)].map(({ name }) => name),
    replaced: policy.tests === 'editable' ? renamed.filter(isLooseMatch).map((pair) => pair.before.name) : [],
    merged: gone.length,
    addsSkipped: edits.some((edit) => skipsIn(edit.after).length > skipsIn(edit.before).length),
  };
  return { findings, changes, pairing };
}
