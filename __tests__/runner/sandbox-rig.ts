import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import which from 'which';
import { trySandbox } from '../../src/process/sandbox.js';
import { shell, Supervisor } from '../../src/process/supervisor.js';
import { removeFolder } from '../../src/workspace/remove.js';
import { tempFolder, writeFiles } from '../support/project.js';

const runDirectories = [];
afterEach(() => Promise.all(runDirectories.splice(0).map(removeFolder)));

/** A machine with a home, a user's checkout, and one run with an agent's and a judge's checkout, under a real sandbox. */
export async function sandboxedMachine({ files = {}, variables = () => ({}), overlay = true } = {}) {
  const base = tempFolder();
  const home = join(base, 'home');
  const state = join(home, 'untilgreen-runs');
  // A comma separates mount options.
  const runDirectory = join(state, 'run,1');
  runDirectories.push(runDirectory);
  const checkouts = { agent: join(runDirectory, 'agent'), judge: join(runDirectory, 'judge') };
  for (const folder of [...Object.values(checkouts), join(base, 'repo')]) mkdirSync(folder, { recursive: true });
  writeFiles(base, files);
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', ...variables(base) };
  if (!overlay) {
    // What a kernel without unprivileged overlays comes to: the first trial fails.
    writeFiles(base, {
      'old/bwrap': `#!/bin/sh\ncase "$*" in *sandbox-overlay*) exit 1;; esac\nexec ${which.sync('bwrap')} "$@"`,
    });
  }
  const trial = await trySandbox({
    env: overlay ? env : { ...env, PATH: join(base, 'old') },
    hidden: [
      state,
      join(base, 'repo/.git/config'),
      join(base, 'repo/.untilgreen/runs.sqlite'),
      env.RUNNER_TEMP ?? state,
    ],
    readable: [join(base, 'repo')],
    runDirectory,
  });
  if (trial.home !== (overlay ? 'overlay' : 'mirror')) throw new Error(`Wrong sandbox: ${JSON.stringify(trial)}`);
  const supervisor = new Supervisor({ runId: randomUUID(), sandbox: trial.wrap });
  const specOf = (side, script, { confine, ...more } = {}) => ({
    ...shell(script),
    cwd: checkouts[side],
    env,
    logFile: join(runDirectory, randomUUID()),
    confine: { writable: [checkouts[side]], network: true, ...confine },
    ...more,
  });
  const run = async (side, script, more) => {
    const spec = specOf(side, script, more);
    return { ...(await supervisor.run(spec)), output: readFileSync(spec.logFile, 'utf8') };
  };
  /** The output of a script that has to succeed. */
  const output = async (side, script, more) => {
    const result = await run(side, script, more);
    if (result.exitCode !== 0) throw new Error(`${script}\nexit ${result.exitCode}:\n${result.output}`);
    return result.output;
  };
  const read = (path) => readFileSync(join(base, path), 'utf8');
  return { base, home, env, runDirectory, checkouts, supervisor, specOf, run, output, read };
}
