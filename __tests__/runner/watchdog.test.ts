import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { ROOT, start, tempFolder } from '../support/project.js';
import { until } from './runner-rig.js';

test('after a kill the watchdog sweeps, runs what it was left, latest first, and sweeps again', async () => {
  const folder = tempFolder();
  const text = `it's "$HOME" \\ \n two  lines`;
  const contents = `import { shell, Supervisor } from './src/process/supervisor.js';
    const supervisor = new Supervisor({ runId: 'none', lastResort: ['/bin/sh', '-c', 'echo sweep >>${folder}/log'] });
    const env = { PATH: process.env.PATH, TEXT: ${JSON.stringify(text)}, 'odd-name': '' };
    const leave = (script) => supervisor.ifKilled({ ...shell(script), cwd: '${folder}', env });
    leave('echo "$TEXT" >>log');
    leave('echo taken back >>log')();
    leave('echo latest >>log; exit 1');
    process.kill(process.pid, 'SIGKILL');`;
  const outfile = join(folder, 'engine.cjs');
  buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, platform: 'node', outfile });
  await start(process.execPath, [outfile], { env: { PATH: process.env.PATH } }).done;

  const log = () => (existsSync(join(folder, 'log')) ? readFileSync(join(folder, 'log'), 'utf8') : '');
  await until(() => log().match(/sweep/g)?.length === 2);
  expect(log()).toBe(`sweep\nlatest\n${text}\nsweep\n`);
});
