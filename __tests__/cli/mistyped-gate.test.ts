import { expect, test } from '@jest/globals';
import { FIX, sumProject } from '../support/sum-project.js';

test.each([
  [true, 0],
  [false, 1],
])('with precheck %s, a mistyped gate ends the run after %i agent calls', async (precheck, totalIterations) => {
  const { result } = await sumProject({ turns: [FIX], step: { precheck, gate: { run: 'nodde --test' } } }).run();
  expect(result).toMatchObject({ status: 'failed:setup', totalIterations });
  expect(result.remedy).toContain('Check the spelling of "nodde"');
});
