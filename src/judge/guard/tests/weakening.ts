/** Tests that a change removes, skips, focuses or strips. */
import type { Finding } from '../../../engine/records.js';
import type { GuardPolicy } from '../../../workflow/model.js';
import { linesOnlyIn, surplus } from '../code/difference.js';
import { languageOf } from '../code/lexicon.js';
import { note, reject } from '../findings.js';
import type { Edit, TestChanges } from '../review.js';
import { fileWideFindings } from './file-wide.js';
import { inventory, isOff, label } from './inventory.js';
import { isLooseMatch, pairTests, words, type Pairing } from './pairing.js';
import { isUnconditional, skipsIn } from './skips.js';
import { strippedTests } from './stripping.js';
import { tableRows } from './tables.js';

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
  // A table may give way to generated cases.
  if (['product', 'combinations', 'permutations', 'given', 'proptest'].some((word) => addedWords.has(word))) return [];
  return tables.flatMap(({ path, before, after }) => {
    const row = before.find((each) => !kept.has(each) && ![...words(each)].every((word) => addedWords.has(word)));
    if (!row || after.length >= before.length) return [];
    return [reject('test-removed', path, `The test case ${row.slice(0, 80)} was removed from ${path}. Put it back.`)];
  });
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
    ...edits.flatMap(fileWideFindings),
    ...strippedTests(pairing, {
      policy,
      storesSnapshots: edits.some(({ path }) => /snap|\.ambr$/.test(path) && languageOf(path) === 'other'),
    }),
  ];
  const renamed = pairing.pairs.filter((pair) => pair.before.name !== pair.after.name);
  const gone = [...pairing.absorbed, ...pairing.removed];
  const changes = {
    retired: [...gone, ...renamed.map((pair) => pair.before)].map(({ name }) => name),
    added: [...pairing.added, ...renamed.map((pair) => pair.after)].map(({ name }) => name),
    replaced: policy.tests === 'editable' ? renamed.filter(isLooseMatch).map((pair) => pair.before.name) : [],
    merged: gone.filter((test) => !isOff(test)).length,
    addsSkipped: edits.some((edit) => skipsIn(edit.after).length > skipsIn(edit.before).length),
  };
  return { findings, changes, pairing };
}
