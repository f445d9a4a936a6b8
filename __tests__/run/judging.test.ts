import { expect, test } from '@jest/globals';
import { FIX, sumProject } from '../support/sum-project.js';

const step = { gate: { run: 'node --test' } };
const EDIT_TEST = "sed -i.bak 's/, 5)/, -1)/' sum.test.js; rm *.bak; echo The test expected the wrong value.";

test('a candidate that passes only with its own tests is kept for review, and the flag accepts it', async () => {
  const repo = sumProject({ turns: [EDIT_TEST], step });
  const { result, stderr, code } = await repo.run();
  expect(result).toMatchObject({ status: 'failed:needs_review', commit: null, branch: null });
  expect(code).toBe(1);
  expect(repo.prompts()[1]).toMatch(/sum\.test\.js.*original/);
  expect(stderr).toMatch(/The test expected the wrong value[^]*--guard-tests editable/);
  expect(repo.git('show', `${/untilgreen\/\S+-review/.exec(result.remedy)[0]}:sum.test.js`)).toContain(', -1)');
  expect((await repo.run(['--guard-tests', 'editable'])).result.status).toBe('succeeded');
});

test('rejected edits are put back, so that the next call can simply fix the code', async () => {
  const repo = sumProject({ turns: [EDIT_TEST, 'echo "# x" >> .untilgreen/fix.yaml', FIX], step });
  const { result } = await repo.run();
  expect(repo.prompts()[2]).toMatch(/rejected[^]*\.untilgreen\/fix\.yaml[^]*rule:/);
  expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('sum.js');
});

test('a stale JUnit file is no report', async () => {
  const files = { 'report.xml': '<testsuite><testcase name="adds"/></testsuite>' };
  const repo = sumProject({ files, step: { max_iterations: 1, gate: { run: 'true', report: '*.xml' } } });
  expect((await repo.run()).result.verdict.summary).toBe('exit 0, but it wrote no report to *.xml');
});

test('a script that writes to /dev/stderr does not erase the failure', async () => {
  const files = { 'check.sh': 'node --test || { echo "tests failed" > /dev/stderr; exit 1; }' };
  const repo = sumProject({ files, step: { gate: { run: 'sh check.sh' }, precheck: true } });
  expect((await repo.run()).result.status).toBe('succeeded');
  expect(repo.prompts()[0]).toContain('-1 !== 5');
});

test('output_matches sees the middle of a log that is too long to keep', async () => {
  const filler = 'head -c 40000000 /dev/zero | tr "\\0" x | fold -w 200; echo';
  const gate = { run: `${filler}; echo the needle; ${filler}`, pass_when: { output_matches: '^the needle$' } };
  expect((await sumProject({ step: { gate, precheck: true } }).run()).result).toMatchObject({
    status: 'succeeded',
    totalIterations: 0,
  });
});

test('tests that a failed check hid at the start must run too, where tests are editable', async () => {
  const repo = sumProject({
    files: { lint: 'bad', 'other.test.js': "import test from 'node:test';\ntest('other', () => {});\n" },
    turns: ['rm lint; mkdir later; mv sum.test.js later', `mv later/sum.test.js total.test.js; ${FIX}`],
    step: { gate: { run: 'test ! -e lint && node --test *.test.js' } },
    workflow: { guard: { tests: 'editable' } },
  });
  expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 2 });
  expect(repo.prompts()[1]).toContain('"adds"');
});
