import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import which from 'which';
import { VENDORS } from '../../src/agents/vendors.js';
import { project, writeFiles } from '../support/project.js';

/** PATH holds a few tools and the given stand-ins alone, so that no agent of this machine is found. */
async function doctor({ programs = {}, policy, env = {} } = {}) {
  const repo = project();
  const bin = join(repo.outside, 'bin');
  mkdirSync(bin);
  for (const name of ['git', 'sh', 'rm', 'chmod'])
    if (!(name in programs)) symlinkSync(which.sync(name), join(bin, name));
  for (const [name, script] of Object.entries<string>(programs))
    writeFiles(bin, { [name]: script && `#!/bin/sh\n${script}` });
  if (policy) writeFiles(repo.home, { '.config/untilgreen/policy.yaml': policy });
  return repo.cli(['doctor'], { env: { PATH: bin, ...env } });
}

test('each finding that is not ok has its remedy, and no key is shown', async () => {
  const tested = VENDORS['claude-code'].npm.version;
  const { code, stdout } = await doctor({
    programs: {
      claude: `echo ${tested}`,
      codex: 'echo codex-cli 0.0.1',
      bwrap: 'echo "bwrap: no namespaces" >&2; exit 1',
    },
    policy: { max_usd_per_day: 20, max_concurrent_runs: 1 },
    env: { ANTHROPIC_API_KEY: 'made-up-key' },
  });
  expect(stdout).toMatch(/^ok +git +git version/m);
  expect(stdout).toContain(`ok    claude-code  ${tested} (tested with ${tested}), signs in with ANTHROPIC_API_KEY\n`);
  expect(stdout).toMatch(/^warn +codex +0\.0\.1 \(tested with .*no key or login found\n.*codex login/m);
  expect(stdout).toMatch(/^- +gemini +not installed\n +Install it: npm install/m);
  expect(stdout).toMatch(/^warn +sandbox +bubblewrap .*\n +(Allow unprivileged user namespaces|Use a Linux)/m);
  expect(stdout).toMatch(/ disk +[\d.]+ GiB free/);
  expect(stdout).toMatch(/^ok +policy .*\$0\.00 of \$20\.00 spent today; 1 run at a time/m);
  expect(stdout).not.toContain('made-up-key');
  expect(code).toBe(0);
});

test.each([
  ['no git', { programs: { git: null } }, /^FAIL +git .*\n +Install git/m],
  ['an old git', { programs: { git: 'echo git version 2.9.5' } }, /^FAIL +git +git version 2\.9\.5\n +Install git/m],
  ['a broken policy', { policy: 'dollars: 1' }, /^FAIL +policy .*Unknown key dollars/m],
  ['a required sandbox that is missing', { policy: { sandbox: 'required' } }, /^FAIL +sandbox +the policy requires/m],
])('%s fails the check', async (_name, machine, finding) => {
  expect(await doctor(machine)).toMatchObject({ code: 1, stdout: expect.stringMatching(finding) });
});
