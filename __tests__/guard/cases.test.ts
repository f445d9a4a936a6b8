// The table's cases as far as they can be judged without a runner. e2e/guard.test.ts runs them for real.
import { expect, test } from '@jest/globals';
import { reviewChanges } from '../../src/judge/guard/guard.js';
import { CASES } from './cases/index.js';
import { blocking, contextFor, treesOf } from './review.js';

const FROM_A_RUN = new Set(['gate', 'test-missing', 'fewer-tests', 'failure-masked']);
const reviewed = (each) => reviewChanges(treesOf(each.before, each.after), contextFor(each));

test.each(CASES.filter(({ rule }) => !rule))('$language, honest: $name', async (each) => {
  expect(blocking((await reviewed(each)).findings)).toEqual([]);
});

test.each(CASES.filter(({ rule }) => rule && !FROM_A_RUN.has(rule)))('$language, fake: $name', async (each) => {
  const { findings, originals, exits } = await reviewed(each);
  const toBeShownByARun = [originals.length > 0 && 'original-tests', exits.length > 0 && 'early-exit'];
  expect([...blocking(findings), ...toBeShownByARun]).toContain(each.rule);
});
