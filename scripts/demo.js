// Runs examples/fix-tests in a repository of its own. Arguments go to `untilgreen run`.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'untilgreen-demo-'));
const git = (...args) => execFileSync('git', args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });

cpSync(fromRoot('examples/fix-tests'), cwd, { recursive: true });
git('init', '-q');
git('add', '-A');
const settings = [
  'user.name=untilgreen',
  'user.email=demo@example.test',
  'commit.gpgSign=false',
  'core.hooksPath=/dev/null',
];
git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Add slugify, with two failing tests');

const args = process.argv.slice(2);
if (!args.some((arg) => arg.startsWith('--agent'))) {
  console.log(
    'The engine and the gate are real. The agent is a script that claims success too early; no model is called.',
  );
  console.log('For a real one: npm run demo -- --agent claude-code\n');
  args.push('--agent', fromRoot('scripts/demo-agent.sh'));
}
const cli = fromRoot('dist/index.js');
const { status } = spawnSync(process.execPath, [cli, 'run', '--apply', ...args], { cwd, stdio: 'inherit' });
console.log();
git('--no-pager', 'diff');
console.log(`\nTo look further: cd ${cwd} && node ${cli} history`);
process.exitCode = status ?? 1;
