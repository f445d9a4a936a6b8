/** The REST operations that untilgreen uses, by their names in GitHub's OpenAPI description. */
const REPOSITORY = { id: 1, full_name: 'acme/demo' };
const problem = (status, message) => ({ status, body: { message } });

/** Pages are short, so that every test with a list also tests paging. */
function page(items, url) {
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  const headers = items.length > number * 2 ? { link: `<${next}>; rel="next"` } : {};
  return { headers, body: items.slice(number * 2 - 2, number * 2) };
}

/** Rows of `[operation, route, permission, handler]`. A handler gets the request and the route's parameters. */
export function operations(github) {
  const { git, pulls, comments } = github;
  const store = (args, input) => git(args, { input });
  const update = (item, json) => (item ? { body: Object.assign(item, json) } : problem(404, 'Not Found'));

  function createPull({ json }) {
    if (!github.mayOpenPulls)
      return problem(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    const isOpen = pulls.some(
      ({ head, state }) => head.ref === json.head && head.repo.id === REPOSITORY.id && state === 'open',
    );
    if (isOpen || !github.tip(json.head) || !github.tip(json.base)) return problem(422, 'Validation Failed');
    return { status: 201, body: github.addPull(json.head, json.base, { title: json.title, body: json.body }) };
  }

  function listPulls({ url }) {
    const [state, head] = ['state', 'head'].map((name) => url.searchParams.get(name));
    return page(
      pulls.filter((pull) => [pull.state, 'all'].includes(state) && `acme:${pull.head.ref}` === head),
      url,
    );
  }

  function createComment({ json, caller }, issue) {
    comments.push({ id: comments.length + 1, issue: Number(issue), body: json.body, user: { login: caller.login } });
    return { status: 201, body: comments.at(-1) };
  }

  function createTree({ json }) {
    const lines = json.tree.map(({ mode, type, sha, path }) => `${mode} ${type} ${sha}\t${path}\0`);
    return { status: 201, body: { sha: store(['mktree', '-z'], lines.join('')) } };
  }

  function createCommit({ json, caller }) {
    const verified = caller.login.endsWith('[bot]') && !json.author && !json.committer;
    const sha = store(['commit-tree', ...json.parents.flatMap((parent) => ['-p', parent]), json.tree], json.message);
    if (verified) github.signed.push(sha);
    return { status: 201, body: { sha, tree: { sha: json.tree }, verification: { verified } } };
  }

  function listArtifacts({ url }) {
    const all = github
      .artifacts()
      .map(({ id, name, size }) => ({ id, name, size_in_bytes: Number(size), expired: false }));
    const { headers, body } = page(all, url);
    return { headers, body: { total_count: all.length, artifacts: body } };
  }

  const inRepository = [
    [
      'repos/get-collaborator-permission-level',
      'GET collaborators/*/permission',
      undefined,
      (_, user) => ({ body: { permission: github.people[user] ?? 'none' } }),
    ],
    [
      'repos/get-branch',
      'GET branches/*',
      undefined,
      (_, name) => (github.tip(name) ? { body: { name } } : problem(404, 'Branch not found')),
    ],
    ['pulls/list', 'GET pulls', undefined, listPulls],
    ['pulls/create', 'POST pulls', 'pull-requests', createPull],
    ['pulls/update', 'PATCH pulls/*', 'pull-requests', ({ json }, number) => update(pulls[number - 1], json)],
    [
      'issues/list-comments',
      'GET issues/*/comments',
      undefined,
      ({ url }, issue) =>
        page(
          comments.filter((comment) => comment.issue === Number(issue)),
          url,
        ),
    ],
    ['issues/create-comment', 'POST issues/*/comments', 'pull-requests', createComment],
    [
      'issues/update-comment',
      'PATCH issues/comments/*',
      'pull-requests',
      ({ json }, id) => update(comments[id - 1], json),
    ],
    [
      'issues/remove-label',
      'DELETE issues/*/labels/*',
      'pull-requests',
      (_, __, name) => (github.labels.delete(name) ? { body: [] } : problem(404, 'Label does not exist')),
    ],
    [
      'git/create-blob',
      'POST git/blobs',
      'contents',
      ({ json }) => ({
        status: 201,
        body: { sha: store(['hash-object', '-w', '--stdin'], Buffer.from(json.content, json.encoding)) },
      }),
    ],
    ['git/create-tree', 'POST git/trees', 'contents', createTree],
    ['git/create-commit', 'POST git/commits', 'contents', createCommit],
    ['actions/list-workflow-run-artifacts', 'GET actions/runs/*/artifacts', undefined, listArtifacts],
    [
      'actions/download-artifact',
      'GET actions/artifacts/*/zip',
      undefined,
      (_, id) => ({ status: 302, headers: { location: github.service.addressOf({ id }) } }),
    ],
  ];
  return [
    ...inRepository.map(([name, route, ...rest]) => [name, route.replace(' ', ' /api/v3/repos/acme/demo/'), ...rest]),
    [
      'users/get-authenticated',
      'GET /api/v3/user',
      undefined,
      ({ caller: { login } }) =>
        login.endsWith('[bot]') ? problem(403, 'Resource not accessible by integration') : { body: { login } },
    ],
    ['graphql', 'POST /api/graphql', undefined, ({ caller: { login } }) => ({ body: { data: { viewer: { login } } } })],
  ];
}

export { problem, REPOSITORY };
