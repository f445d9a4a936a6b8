import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fileAppears } from '../support/processes.js';
import { tempFolder } from '../support/project.js';
import { SUM_FILES } from '../support/sum-project.js';
import { inPlaceProject } from './rig.js';

const SKIP = `sed -i "s/^test('adds'/test.skip('adds'/" sum.test.js; touch other`;
const GATE = { run: 'node sum.test.js' };

/** Cancels a run once it has come to the command that `options` is given. */
async function cancelled(options) {
  const waiting = join(tempFolder(), 'waiting');
  const repo = inPlaceProject(options(`touch ${waiting}; sleep 600`));
  const run = repo.start(['run', '--json']);
  await fileAppears(waiting);
  run.child.kill('SIGINT');
  const result = JSON.parse((await run.done).stdout);
  expect(result.status).toBe('canceled');
  return { repo, result };
}

test('a cancelled turn leaves no skipped test on disk, and the history keeps all of it', async () => {
  const { repo, result } = await cancelled((hang) => ({ turns: [`${SKIP}; ${hang}`], step: { gate: GATE } }));
  expect(repo.git('status', '--porcelain')).toBe('?? other');
  expect(result.remedy).toContain('put back: sum.test.js');
  expect((await repo.cli(['history', result.runId, '--diff', '1'])).stdout).toContain("+test.skip('adds'");
});

test('the workflow, which the user may have mended before they cancelled, stays and is named', async () => {
  const { repo, result } = await cancelled((hang) => ({
    turns: [`echo '# mended' | tee -a .untilgreen/*.yaml; ${hang}`],
    step: { gate: GATE },
  }));
  expect(repo.git('diff')).toContain('+# mended');
  expect(result.remedy).toContain('No gate has judged the edits to .untilgreen/');
});

test('a run that ends at a limit after a step with no gate leaves no skipped test on disk', async () => {
  const repo = inPlaceProject({
    turns: [SKIP],
    workflow: {
      budget: { max_iterations_total: 1 },
      steps: [
        { id: 'draft', prompt: 'Draft it.' },
        { id: 'fix', gate: GATE },
      ],
    },
  });
  expect((await repo.run()).result.status).toBe('aborted:budget_iterations');
  expect(repo.read('sum.test.js')).toBe(SUM_FILES['sum.test.js']);
});

test('a test edit that only a gate could judge stays, and is named', async () => {
  const { repo, result } = await cancelled((hang) => ({
    turns: [`sed -i 's/, 5)/, -1)/' sum.test.js; ${hang}`],
    step: { gate: GATE },
  }));
  expect(repo.read('sum.test.js')).toContain(', -1)');
  expect(result.remedy).toContain('No gate has judged the edits to sum.test.js');
});

test('in a change too large to read at a cancellation, the tests are still read', async () => {
  const many = 'for n in $(seq 150); do echo "export default $n;" > a$n.js; done';
  const { repo, result } = await cancelled((hang) => ({ turns: [`${many}; ${SKIP}; ${hang}`], step: { gate: GATE } }));
  expect([repo.read('sum.test.js'), repo.read('a99.js')]).toEqual([SUM_FILES['sum.test.js'], 'export default 99;\n']);
  expect(result.remedy).toContain('only 100 of the 152');
});
