// What untilgreen is measured against: one worktree, then gate, agent, commit, gate. No guard, no history.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const [gate, agent] = process.argv.slice(2);
const cwd = mkdtempSync(join(tmpdir(), 'plain-loop-'));
const git = (...args) => execFileSync('git', args, { cwd, stdio: 'ignore' });

execFileSync('git', ['worktree', 'add', '--detach', cwd], { stdio: 'ignore' });
for (let iteration = 1; ; iteration++) {
  const { status, stdout, stderr } = spawnSync('bash', ['-c', gate], { cwd, encoding: 'utf8' });
  if (status === 0) break;
  console.log(`iteration ${iteration}/`);
  execFileSync(agent, [(stdout + stderr).slice(-8000)], { cwd });
  git('add', '-A');
  git('commit', '-qm', `Iteration ${iteration}`);
}
execFileSync('git', ['worktree', 'remove', '--force', cwd]);
