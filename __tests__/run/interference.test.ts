// What happens beside a run's own work must not decide its ending.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { looping, until } from '../runner/runner-rig.js';
import { project, writeFiles } from '../support/project.js';

test("a pass that a rival's server gave is taken back, and the race goes on", async () => {
  const repo = project({ answer: '0\n' });
  const port = join(repo.outside, 'port');
  repo.commit({
    'serve.cjs': `const fs = require('fs');
      const server = require('http').createServer((_, response) => response.end('42'));
      server.listen(0, '127.0.0.1', () => fs.writeFileSync('${port}', String(server.address().port)));`,
    // As test tools do, it uses a server that is already there.
    'check.cjs': `const read = (file) => require('fs').readFileSync(file, 'utf8').trim();
      const ask = async () => (await fetch('http://127.0.0.1:' + read('${port}'))).text();
      ask().catch(String).then((reply) => process.exit([reply, read('answer')].includes('42') ? 0 : 1));`,
  });
  const server = repo.agent('node serve.cjs', 'sleep 600');
  const guesser = repo.agent(`until [ -s ${port} ]; do sleep 0.05; done; echo 7 > answer`, 'echo 42 > answer');
  looping(repo, {
    gate: 'node check.cjs',
    agents: { server: server.spec, guesser: guesser.spec },
    step: { agent: { race: ['server', 'guesser'] }, precheck: true },
  });
  const { result, stderr } = await repo.run();
  expect([result.status, repo.git('show', `${result.commit}:answer`)]).toEqual(['succeeded', '42']);
  expect(stderr).toContain('the winner is gated again');
});

test('Ctrl-C during the copy of node_modules cancels the run', async () => {
  const repo = project({ '.gitignore': 'node_modules\n' });
  looping(repo, { turns: ['true'], gate: 'false', sandbox: 'off' });
  repo.write({ 'node_modules/a/index.js': '' });
  const copying = join(repo.outside, 'copying');
  writeFiles(repo.outside, { 'bin/cp': `#!/bin/sh\ntouch ${copying}; exec sleep 600\n` });
  const run = repo.start(['run', '--json'], { env: { PATH: `${repo.outside}/bin:${process.env.PATH}` } });
  await until(() => existsSync(copying));
  run.child.kill('SIGINT');
  expect(JSON.parse((await run.done).stdout).status).toBe('canceled');
});
