/** A stand-in for GitHub Enterprise Server with one repository, acme/demo: real git over HTTP, and a small API. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { artifactService } from './artifact-service.js';
import { operations, problem, REPOSITORY } from './github-api.js';
import { serve } from './http.js';
import { ROOT, tempFolder, writeFiles } from './project.js';

const { schemas } = JSON.parse(readFileSync(join(ROOT, '__tests__/fixtures/github/request-schemas.json'), 'utf8'));
const ajv = new Ajv({ strict: false, validateFormats: false });

const WRITE = ['contents', 'pull-requests'];
export const TOKENS = {
  job: 'made-up-job-token',
  readOnly: 'made-up-read-token',
  noPulls: 'made-up-contents-token',
  person: 'made-up-personal-token',
  app: 'made-up-app-token',
};
const CALLERS = {
  [TOKENS.job]: { login: 'github-actions[bot]', writes: WRITE },
  [TOKENS.readOnly]: { login: 'github-actions[bot]', writes: [] },
  [TOKENS.noPulls]: { login: 'github-actions[bot]', writes: ['contents'] },
  [TOKENS.person]: { login: 'writer', writes: WRITE },
  [TOKENS.app]: { login: 'fixer[bot]', writes: WRITE },
};

function callerOf({ authorization = '' }) {
  const [scheme, value = ''] = authorization.split(' ');
  return CALLERS[/^basic$/i.test(scheme) ? atob(value).split(':')[1] : value];
}

/** The schemas allow unknown fields and know no sizes, so those two are checked here. */
function violation(operation, json) {
  const schema = schemas[operation];
  if (!schema) return undefined;
  if (!ajv.validate(schema, json)) return ajv.errorsText();
  if (json.body?.length > 65_536 || json.title?.length > 256) return 'too long';
  return Object.keys(json).find((field) => !(field in schema.properties));
}

function gitOverHttp(root, { method, url, headers, bytes }, caller) {
  const empty = Buffer.alloc(0);
  if (!caller) return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' }, body: empty };
  if (url.href.endsWith('git-receive-pack') && !caller.writes.includes('contents')) return { status: 403, body: empty };
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: headers['git-protocol'],
    REMOTE_USER: caller.login,
    REQUEST_METHOD: method,
    PATH_INFO: url.pathname,
    QUERY_STRING: url.search.slice(1),
    CONTENT_TYPE: headers['content-type'],
    HTTP_CONTENT_ENCODING: headers['content-encoding'],
  };
  const { stdout } = spawnSync('git', ['http-backend'], { env, input: bytes, maxBuffer: Infinity });
  const end = stdout.indexOf('\r\n\r\n');
  const { Status = '200', ...rest } = Object.fromEntries(
    stdout
      .toString('latin1', 0, end)
      .split('\r\n')
      .map((line) => line.split(': ')),
  );
  return { status: parseInt(Status), headers: rest, body: stdout.subarray(end + 4) };
}

/** Hosts the branches of this `project()`, and becomes its origin. */
export async function standIn(repo) {
  const root = tempFolder();
  const bare = join(root, 'acme/demo.git');
  repo.git('clone', '-q', '--bare', '.', bare);
  const git = (args, options) =>
    execFileSync('git', args, { cwd: bare, env: repo.env, encoding: 'utf8', ...options }).trimEnd();
  writeFiles(bare, { config: '[core]\nbare = true\n[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n' });
  const service = await artifactService();
  const faults = [];
  const github = {
    bare,
    git,
    service,
    artifacts: service.artifacts,
    people: { writer: 'write', triager: 'read' },
    mayOpenPulls: true,
    pulls: [],
    comments: [],
    labels: new Set(['untilgreen']),
    signed: [],
    /** The name of each operation that was asked for. */
    asked: [],
    tip: (branch) => git(['for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`]) || undefined,
    branches: () => git(['for-each-ref', '--format=%(refname:short)', 'refs/heads']).split('\n'),
    show: (revision, path) => git(['show', `${revision}:${path}`]),
    /** A person pushes the project's HEAD. */
    receive: (branch) => repo.git('push', '-q', '--force', bare, `HEAD:refs/heads/${branch}`),
    rejectPushes: (message) => writeFiles(bare, { 'hooks/pre-receive': `#!/bin/sh\necho '${message}' >&2; exit 1\n` }),
    /** The next such request gets this answer; with `tookEffect`, after it has been carried out. */
    failOnce: (operation, answer) => faults.push({ operation, ...answer }),
    addPull(head, base, more) {
      const number = github.pulls.length + 1;
      const side = (ref) => ({ ref, sha: github.tip(ref), repo: REPOSITORY });
      github.pulls.push({
        number,
        state: 'open',
        title: 'A change',
        html_url: `${github.url}/acme/demo/pull/${number}`,
        head: side(head),
        base: side(base),
        ...more,
      });
      return github.pulls.at(-1);
    },
  };

  function api(request, caller) {
    for (const [operation, route, permission, handle] of operations(github)) {
      const match = new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`).exec(
        `${request.method} ${request.url.pathname}`,
      );
      if (!match) continue;
      github.asked.push(operation);
      if (!caller) return problem(401, 'Bad credentials');
      if (permission && !caller.writes.includes(permission))
        return problem(403, 'Resource not accessible by integration');
      const json = request.bytes.length > 0 ? JSON.parse(request.bytes) : {};
      if (violation(operation, json)) return problem(422, `Validation Failed: ${violation(operation, json)}`);
      const index = faults.findIndex((fault) => fault.operation === operation);
      const [fault] = index < 0 ? [] : faults.splice(index, 1);
      const answer =
        fault && !fault.tookEffect
          ? undefined
          : handle({ ...request, json, caller }, ...match.slice(1).map(decodeURIComponent));
      return fault ?? answer;
    }
    return problem(404, 'Not Found');
  }

  github.url = await serve((request) => {
    const caller = callerOf(request.headers);
    return request.url.pathname.startsWith('/api/') ? api(request, caller) : gitOverHttp(root, request, caller);
  });
  repo.git('remote', 'add', 'origin', `${github.url}/acme/demo.git`);
  return Object.assign(github, { env: { GITHUB_API_URL: `${github.url}/api/v3` } });
}
