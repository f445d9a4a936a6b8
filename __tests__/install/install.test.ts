import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ROOT, start, tempFolder } from '../support/project.js';
import { sumProject } from '../support/sum-project.js';

const NODES = {
  20: join(process.env.UNTILGREEN_TOOLS, 'node20/bin'),
  24: join(process.env.UNTILGREEN_TOOLS, 'conda/bin'),
};
const SOURCES = {
  'npm pack'() {
    const folder = tempFolder();
    return join(
      folder,
      execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT, encoding: 'utf8' }).trim(),
    );
  },
  'a git URL': () => `git+file://${ROOT}`,
};

describe.each(Object.keys(NODES))('on Node %s', (major) => {
  test.each(Object.keys(SOURCES))(
    'the CLI does its job when installed from %s',
    async (source) => {
      const prefix = tempFolder();
      const PATH = `${prefix}/bin:${NODES[major]}:/usr/bin:/bin`;
      // Node 24 has no use for the optional SQLite driver, which takes a minute to compile where it cannot be downloaded.
      const lean = major === '24' ? ['--ignore-scripts'] : [];
      const env = { ...process.env, PATH, npm_config_nodedir: join(NODES[major], '..') };
      const installed = await start('npm', ['install', '--global', '--prefix', prefix, ...lean, SOURCES[source]()], {
        cwd: prefix,
        env,
      }).done;
      expect(installed).toMatchObject({ code: 0 });

      const repo = sumProject({ step: { gate: { run: `node -v | grep ^v${major}; npm test` } } });
      const cli = (...args) => start('untilgreen', args, { cwd: repo.dir, env: { ...repo.env, PATH } }).done;
      const ran = await cli('run', '--json');
      expect(ran).toMatchObject({ code: 0 });
      expect(repo.git('show', `${JSON.parse(ran.stdout).branch}:sum.js`)).toContain('a + b');
      expect(JSON.parse((await cli('history', '--json')).stdout)).toMatchObject([{ status: 'succeeded' }]);
    },
    900_000,
  );
});
