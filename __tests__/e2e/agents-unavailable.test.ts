/** What is not the agent's fault ends the run with a remedy, and is not tried again. */
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import which from 'which';
import { modelEnvironment } from '../support/model.js';
import { writeFiles } from '../support/project.js';
import { CLIS, FIX, redProject, runAgainst, withoutKey } from './agents-run.js';

/** Nothing listens here in the tests' own network namespace. */
const CLOSED = 'http://127.0.0.1:9999';

function expectUnavailable(result, reason, remedy) {
  expect(result).toMatchObject({
    status: 'failed:agent',
    totalIterations: 1,
    reason: expect.stringMatching(reason),
    remedy: expect.stringMatching(remedy),
  });
}

describe.each(CLIS)('%s', (id) => {
  // Left to themselves, most of the CLIs retry for longer than this. Five at once can take as long just to start.
  const patient = () => redProject(id, { agent: { timeout: '60s' }, step: { max_iterations: 2 } });
  test.each([
    ['a wrong key', [FIX], (url) => modelEnvironment(id, url, 'made-up-wrong-key'), /credentials/, /_KEY/],
    ['no key', [FIX], withoutKey(id), /credentials/, /_KEY/],
    ['HTTP 429', [{ status: 429, message: 'Rate limit reached' }], undefined, /quota/, /credit/],
    ['HTTP 500', [{ status: 500 }], undefined, /cannot reach/, /status/],
    ['a refused connection', [FIX], () => modelEnvironment(id, CLOSED), /cannot reach/, /base-URL/],
  ])('with %s', async (_name, steps, prepare, reason, remedy) => {
    expectUnavailable((await runAgainst(patient(), id, [steps], prepare)).result, reason, remedy);
  });

  test.concurrent('keeps the cost of a call that fails halfway', async () => {
    const repo = redProject(id, { agent: { price: { input: 0, output: 1000 } } });
    const { result } = await runAgainst(repo, id, [[{ shell: 'true' }, { status: 401 }]]);
    expectUnavailable(result, /credentials/, /_KEY/);
    expect(result).toMatchObject({ totalUsd: 0.1, costUnknown: false });
  });
});

test.concurrent.each([
  ['a command', FIX],
  ['an edit', { shell: "apply_patch <<'END'\n*** Begin Patch\n*** Add File: new\n+text\n*** End Patch\nEND" }],
])("codex's own sandbox failing on %s is not an idle agent", async (_name, step) => {
  const repo = redProject('codex', { sandbox: 'off' });
  const withoutNamespaces = `#!/bin/sh\nexec bwrap --unshare-user --disable-userns --dev-bind / / ${which.sync('codex')} "$@"`;
  writeFiles(repo.outside, { 'bin/codex': withoutNamespaces });
  const { result } = await runAgainst(repo, 'codex', [[step]], () => ({
    PATH: `${join(repo.outside, 'bin')}:${repo.env.PATH}`,
  }));
  expectUnavailable(result, /its own sandbox/, /user namespaces/);
});
