import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAgents } from '../../src/agents/agents.js';
import { Redactor } from '../../src/process/redactor.js';
import { Supervisor } from '../../src/process/supervisor.js';
import { project, tempFolder, writeFiles } from '../support/project.js';

export const vendor = (use, more = {}) => ({ kind: 'vendor', name: use, use, args: [], env: [], ...more });
export const command = (program, more = {}) => ({
  kind: 'command',
  name: 'mine',
  command: program,
  args: [],
  env: [],
  prompt: 'argument',
  ...more,
});

/** The agents port on a repository with these files. `programs` go on PATH, and `source` is the engine's environment. */
export function bench({ files = {}, programs = {}, source = {}, secrets = [], path = '/usr/bin:/bin' } = {}) {
  const repo = project(files);
  const [scratch, bin] = [tempFolder(), tempFolder()];
  writeFiles(bin, programs);
  const seen = { activity: [], spend: [], notices: [] };
  let count = 0;
  const agents = createAgents({
    processes: {
      supervisor: new Supervisor({ runId: scratch }),
      redactor: new Redactor(secrets),
      scratch: (name) => join(scratch, `${++count}-${name}`),
    },
    source,
    environmentFor: () => ({ HOME: repo.home, PATH: `${bin}:${path}` }),
    checkoutOf: () => repo.dir,
    directory: repo.outside,
    onNotice: (text) => seen.notices.push(text),
  });
  async function call(agent, options = {}) {
    const result = await agents.call({
      agent,
      prompt: 'Fix it.',
      cwd: repo.dir,
      constraints: {},
      usdLeft: 10,
      signal: new AbortController().signal,
      onActivity: (text) => seen.activity.push(text),
      onSpend: (usd) => seen.spend.push(usd),
      ...options,
    });
    return { ...result, log: () => readFileSync(result.logFile, 'utf8') };
  }
  return { ...repo, ...seen, scratch, agents, call };
}
