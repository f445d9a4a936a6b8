// Recaptures __tests__/fixtures/reports from the real test runners; arguments choose set-ups by name.
// Usage: bash scripts/offline.sh node scripts/capture-reports.js [NAME]...
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SAMPLES, SETUPS, STORIES } from '../__tests__/reports/samples.js';

const fixtures = fileURLToPath(new URL('../__tests__/fixtures/reports', import.meta.url));
const chosen = process.argv.slice(2);

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

for (const { name, sample, command } of SETUPS.filter((setup) => chosen.length === 0 || chosen.includes(setup.name))) {
  for (const [story, options] of Object.entries(STORIES)) {
    const directory = realpathSync(mkdtempSync(join(tmpdir(), 'capture-')));
    for (const [path, text] of Object.entries(SAMPLES[sample](options))) write(join(directory, path), text);
    const { stdout } = spawnSync('bash', ['-c', `${command} 2>&1`], { cwd: directory, encoding: 'utf8' });
    const report = join(directory, 'report.xml');
    const [extension, text] = existsSync(report) ? ['xml', readFileSync(report, 'utf8')] : ['log', stdout];
    const scrubbed = text
      .replaceAll(directory, `/checkout/${story}`)
      .replaceAll(process.env.UNTILGREEN_TOOLS, '/tools')
      .replaceAll(process.env.UNTILGREEN_TOOLS.slice(1), 'tools')
      .replaceAll(`hostname="${hostname()}"`, 'hostname="host"');
    write(join(fixtures, name, `${story}.${extension}`), scrubbed);
    rmSync(directory, { recursive: true });
  }
  console.log(name);
}
