import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { reportPage } from '../../src/github/report.js';
import { fit, MAX_BODY_BYTES } from '../../src/github/text.js';
import { SUM_FILES, sumProject } from '../support/sum-project.js';

const KEY = 'made-up-key-4711';
const HOSTILE = '// <script>``` @octocat';
const EDIT = `sed -i.bak 's/, 5)/, -1)/' sum.test.js; rm *.bak; echo '${HOSTILE}' >> sum.test.js`;
const step = { gate: { run: 'node --test' }, max_iterations: 1 };

test('an ending that needs review shows the test edits first, redacted and as text', async () => {
  const repo = sumProject({
    turns: [`${EDIT}; echo '// not a test' >> sum.js; echo My reasons.`],
    step,
    files: { 'sum.test.js': `${SUM_FILES['sum.test.js']}// ${KEY}\n` },
  });
  const directory = join(repo.outside, 'bundle');
  const { stderr } = await repo.run(['--bundle', directory], { env: { MY_KEY: KEY } });
  const read = (name) => readFileSync(join(directory, name), 'utf8');
  const attempt = { directory, digest: 'sha256:0', manifest: JSON.parse(read('manifest.json')) };
  const report = { attempts: [attempt], publications: [{ attempt, notes: [] }], warnings: [], runUrl: '' };
  const comment = fit(reportPage(report), MAX_BODY_BYTES);
  const [page] = read('report.html').split('<h2>Timeline');
  const history = (await repo.cli(['history'])).stdout;

  for (const shown of [stderr, history, comment, page]) {
    expect(shown).toMatch(/-test\(.*, 5\)\);\n *\+test\(.*, -1\)\);/);
    for (const absent of ['put back as at the start', 'not a test', KEY]) expect(shown).not.toContain(absent);
  }
  expect(stderr).toMatch(/, -1\)[^]*My reasons/);
  expect(comment).toMatch(/, -1\)[^]*For the reviewer/);
  expect(comment).not.toMatch(/>```|@octocat/);
  expect(page).toContain('&lt;script&gt;');
  expect((await repo.cli(['audit', directory])).code).toBe(0);
});

test('a long edit is cut, and does not hide the next file’s', async () => {
  const repo = sumProject({
    turns: [`${EDIT}; seq -f '// %0500g' 1000 >> a.test.js; sed -i.bak 's/, 5)/, -1)/' a.test.js; rm *.bak`],
    step,
    workflow: { workspace: { mode: 'in-place' } },
    files: { 'a.test.js': SUM_FILES['sum.test.js'] },
  });
  const { stderr } = await repo.run();
  expect(stderr).toMatch(/\+\+\+ b\/a\.test\.js[^]*diff truncated[^]*\+\+\+ b\/sum\.test\.js/);
  expect(stderr.length).toBeLessThan(20_000);
});
