import { expect, test } from '@jest/globals';
import { rivalries } from '../../src/github/best.js';
import { ownBranchName } from '../../src/github/own-branch.js';

function green(runId, { inputs = {}, lines = 1, findings = [] }) {
  const changes = [{ path: 'src/lib.rs', status: 'modified', insertions: lines, deletions: 0 }];
  return {
    manifest: {
      runId,
      inputs,
      subdirectory: '',
      workflow: { name: 'fix', file: '.untilgreen/fix.yaml', text: 'steps: [{ gate: { run: make } }]' },
      result: { status: 'succeeded', verified: true, totalUsd: 0, verdict: { findings } },
      final: { changes },
    },
  };
}

const groupsOf = (...attempts) => rivalries(attempts).map((rivals) => rivals.map(({ manifest }) => manifest.runId));
const branchOf = (attempt, subject) => ownBranchName({ trigger: { subject } }, { attempt, base: 'main' }, [attempt]);

test('runs with other inputs are no rivals, and do not replace each other’s branch', () => {
  const [a, b, c] = [
    green('a', { inputs: { package: 'api', task: 'Fix' } }),
    green('b', { inputs: { package: 'web', task: 'Fix' } }),
    green('c', { inputs: { task: 'Fix', hint: '', package: 'api' } }),
  ];
  expect(groupsOf(a, b, c)).toEqual([['a', 'c'], ['b']]);
  expect([branchOf(b) === branchOf(a), branchOf(c) === branchOf(a)]).toEqual([false, true]);
});

test('an edited issue keeps its branch', () => {
  const [before, after] = ['Fix', 'Mend'].map((task) => green('a', { inputs: { task } }));
  const issue = { kind: 'issue', number: 1 };
  expect(branchOf(after, issue)).toBe(branchOf(before, issue));
});

test('a larger fix beats an edit to a test that lives in a source file', () => {
  const edit = green('edit', { findings: [{ rule: 'test-edit', path: 'src/lib.rs' }] });
  expect(groupsOf(edit, green('fix', { lines: 3 }))).toEqual([['fix', 'edit']]);
});
