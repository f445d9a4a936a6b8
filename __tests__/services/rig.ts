import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reservePort } from '../support/ports.js';
import { survivors } from '../support/processes.js';
import { project } from '../support/project.js';

/** Listens on a port of the system's choice, or on this one. */
export function listen(server, port = 0, host = '127.0.0.1'): Promise<number> {
  return new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, host, () => resolve(server.address().port)),
  );
}

/** Serves the word that `answer` held when it started. Some words are faults. */
const SERVER = `
const fs = require('node:fs');
const answer = fs.readFileSync('answer', 'utf8').trim();
fs.appendFileSync(process.env.PIDS, process.pid + '\\n');
if (answer === 'crash') { console.error('panic: no config, token ' + process.env.API_TOKEN); process.exit(3); }
require('node:http').createServer((request, response) => {
  response.statusCode = answer === 'sick' ? 503 : 200;
  response.end(answer);
}).listen(process.env.PORT, process.env.HOST ?? '127.0.0.1');
`;

/** Prints the answer of the service on this port. */
export const ask = (port, path = '/') =>
  `exec 3<>/dev/tcp/127.0.0.1/${port}; printf 'GET ${path} HTTP/1.0\\r\\n\\r\\n' >&3; tail -n 1 <&3`;

export const DETACHED = 'setsid node server.js > server.log 2>&1 & echo $! > server.pid';
/** Waits for every thread, since the last one holds the port. */
export const KILL =
  'pid=$(<server.pid); kill $pid; while grep -qs "^State:.[^Z]" /proc/$pid/task/*/status; do sleep 0.02; done';

/**
 * A project whose gate wants its service to answer "right". `services` gets `api`, the service's plain
 * description, `note`, which makes a command that records a word, and the port.
 */
export async function serviceProject({ turns = ['echo right > answer'], services, gate, step, workflow, files } = {}) {
  const repo = project();
  const port = await reservePort();
  const [pids, journal] = ['pids', 'journal'].map((name) => join(repo.outside, name));
  const note = (word) => `echo ${word} >> ${journal}`;
  const api = {
    name: 'api',
    start: 'node server.js',
    env: { PORT: String(port), PIDS: pids, API_TOKEN: 'made-up-token-1234' },
    liveness: { url: `http://localhost:${port}/health`, timeout: '2m' },
  };
  const run = gate?.(port) ?? `${ask(port)} | grep -x right`;
  const agent = repo.agent(...turns);
  repo.commit({
    'server.js': SERVER,
    answer: 'wrong\n',
    '.untilgreen/fix.yaml': {
      version: 1,
      sandbox: 'off',
      agents: { scripted: agent.spec },
      services: services?.({ api, note, port }) ?? [api],
      steps: [{ id: 'fix', agent: 'scripted', precheck: true, gate: { run }, ...step }],
      ...workflow,
    },
    ...files,
  });
  return {
    ...repo,
    port,
    prompts: agent.prompts,
    journal: () => (existsSync(journal) ? readFileSync(journal, 'utf8').trim().split('\n') : []),
    leftovers: () => (existsSync(pids) ? survivors(pids) : []),
  };
}
