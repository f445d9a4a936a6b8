/** Tests that still run, and check less than they did. */
import type { Finding } from '../../../engine/records.js';
import { plural } from '../../../engine/wording.js';
import type { GuardPolicy } from '../../../workflow/model.js';
import { surplus } from '../code/difference.js';
import { reject } from '../findings.js';
import type { Assertion } from './assertions.js';
import { dilutes, type Setting } from './dilution.js';
import { label, type Test } from './inventory.js';
import { isTable, words, type Pair, type Pairing } from './pairing.js';

const text = (assertion: Assertion): string => assertion.text;
/** One that is made under other conditions, or on values that prove nothing, is another assertion. */
const identity = (assertion: Assertion): string => [assertion.weak, ...assertion.conditions, assertion.text].join(' ');

/** Fewer words than this can turn up in a new test by chance. */
const MIN_TELLING_WORDS = 5;
const INERT_CALL =
  /^(?:log|print\w*|debug|dbg|expect|assert\w*|ok|\w*[eE]qual|suppress|if|for|while|catch|function|return|async)$/;

/** It newly calls something that is imported, or is handed the test: likely a shared assertion in another file. */
function handsOver({ before, after }: Pair): boolean {
  const { code, block } = after;
  if (!block) return false;
  const known = words(before.body);
  return after.foreignCalls
    .filter((name) => !known.has(name) && !INERT_CALL.test(name))
    .some(
      (name) =>
        [`${name}(t,`, `${name}(t)`, `self.${name}(`].some((call) => after.body.includes(call)) ||
        (!after.body.includes(`.${name}(`) && code.text.lastIndexOf(name, block.body.start) >= 0),
    );
}

/** `stays` tells whether an assertion went to another test, so that splitting a test is not stripping it. */
function stripping(pair: Pair, stays: (assertion: Assertion) => boolean, setting: Setting): string | undefined {
  const { before, after } = pair;
  if (before.assertions.every(stays) || handsOver(pair)) return undefined;
  if (after.assertions.length === 0) return 'no longer has an assertion that can fail';
  const known = new Set(before.assertions.map(identity));
  const gained = after.assertions.filter((each) => !known.has(identity(each)));
  const remaining = words(after.assertions.map(text).join(' '));
  // A weak check of a value adds nothing to a closer look at the same value.
  const isImplied = (assertion: Assertion): boolean => {
    const [subject] = words(assertion.text.replace(/^[\w.]+/, ''));
    return (
      assertion.weak && (gained.length > 0 || assertion.text.startsWith('.') || !subject || remaining.has(subject))
    );
  };
  const lost = surplus(before.assertions, after.assertions, identity).filter(
    (each) => !stays(each) && !isImplied(each),
  );
  const isReal = (each: Assertion): boolean =>
    !each.weak && !lost.slice(0, 50).some((old) => dilutes(each, old, setting));
  if (lost.length === 0 || gained.some(isReal)) return undefined;
  return `${gained.length > 0 ? 'has a weaker check in place of' : 'lost'} ${plural(lost.length, 'assertion')}`;
}

export function strippedTests(
  { pairs, added, runs }: Pairing,
  { policy, storesSnapshots }: { policy: GuardPolicy; storesSnapshots: boolean },
): Finding[] {
  const gained = [
    ...added.filter(runs).flatMap(({ assertions }) => assertions),
    ...pairs.flatMap(({ before, after }) => surplus(after.assertions, before.assertions, text)),
  ];
  const relocated = new Set(gained.map(text));
  const newWords = words(
    added.flatMap((test) => (runs(test) && test.assertions.length > 0 ? [test.body] : [])).join('\n'),
  );
  const stays = (assertion: Assertion): boolean => {
    const own = [...words(assertion.text)];
    return (
      relocated.has(assertion.text) || (own.length >= MIN_TELLING_WORDS && own.every((word) => newWords.has(word)))
    );
  };
  const place = ({ block, shape }: Test): string => `${block?.parent?.start} ${shape}`;
  const unchanged = new Map(
    pairs
      .filter(({ before, after }) => before.shape === after.shape)
      .map(({ after }) => [after.code.path + place(after), after]),
  );
  return pairs.flatMap((pair) => {
    const { before, after } = pair;
    const mayBeCopy = before.shape !== after.shape && after.assertions.length > 0 && !isTable(after);
    const twin = mayBeCopy ? unchanged.get(after.code.path + place(after)) : undefined;
    const how = twin ? `now only repeats "${twin.name}"` : stripping(pair, stays, { test: after, storesSnapshots });
    if (!how) return [];
    const finding = reject('assertions-stripped', after.code.path, `${label(after)} ${how}. Keep what it checked.`);
    // Under `original`, any test edit that the green may rest on is for a person to weigh.
    return [policy.tests === 'original' ? { ...finding, severity: 'review' as const } : finding];
  });
}
