export const id = 5279;
export const ids = [5279,8635,1016];
export const modules = {

/***/ 97267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZX: () => (/* binding */ locateRepository),
/* harmony export */   az: () => (/* binding */ isOnHost),
/* harmony export */   jf: () => (/* binding */ tokenIn),
/* harmony export */   pz: () => (/* binding */ configuredHost)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/** Where a repository is: on github.com, on a data-residency host or on GitHub Enterprise Server. */


function apiOf(serverUrl) {
    const { protocol, host } = new URL(serverUrl);
    return host === 'github.com' || host.endsWith('.ghe.com') ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}
function serverOf(apiUrl) {
    const { protocol, host, pathname } = new URL(apiUrl);
    return `${protocol}//${pathname === '/' ? host.replace(/^api\./, '') : host}`;
}
function urlIn(env, name) {
    const value = env[name]?.replace(/\/$/, '') || undefined;
    if (value === undefined || (/^(https?|file):\/\//.test(value) && URL.canParse(value)))
        return value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is not a web address. Give it in full, starting with https://.`);
}
/** The one GitHub that tokens may be sent to. */
function configuredHost(env) {
    const apiUrl = urlIn(env, 'GITHUB_API_URL');
    const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? (apiUrl ? serverOf(apiUrl) : 'https://github.com');
    return { serverUrl, apiUrl: apiUrl ?? apiOf(serverUrl) };
}
function isOnHost(url, { serverUrl, apiUrl }) {
    return url.host !== '' && [serverUrl, apiUrl].some((own) => new URL(own).origin === url.origin);
}
function tokenIn(env) {
    return env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}
/** Undefined for a remote that is a folder on this machine. */
function parseRemote(remote) {
    const url = remote.includes('://') ? remote : remote.replace(/^([^/:]+):\/?/, 'ssh://$1/');
    return URL.canParse(url) && !url.startsWith('file:') ? new URL(url) : undefined;
}
function nameIn(remote, host) {
    const url = parseRemote(remote);
    const hostnames = [host.serverUrl, host.apiUrl].map((own) => new URL(own).hostname);
    if (!url || !hostnames.includes(url.hostname.replace(/^(ssh|www)\./, '')))
        return undefined;
    return url.pathname.replace(/(\.git)?\/?$/, '').slice(1);
}
/** The checkout's own route to the repository, where it needs no SSH key and leads the token to no other host. */
async function routeIn(checkout, remote, name, host) {
    const url = parseRemote(remote);
    if (/^(\/|file:)/.test(remote))
        return remote;
    if (!url)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(await checkout.text(['rev-parse', '--show-toplevel']), remote);
    const isSame = isOnHost(url, host) && nameIn(remote, host)?.toLowerCase() === name.toLowerCase();
    return isSame ? `${url.origin}/${name}.git` : undefined;
}
/** The repository that GITHUB_REPOSITORY names, or else the checkout's `origin`. */
async function locateRepository(env, checkout) {
    const host = configuredHost(env);
    // The second has the user's `insteadOf` rules applied.
    const written = (await checkout?.ask(['config', 'remote.origin.url'])) ?? '';
    const effective = (await checkout?.ask(['remote', 'get-url', 'origin'])) ?? '';
    const name = env.GITHUB_REPOSITORY || (nameIn(written, host) ?? nameIn(effective, host) ?? '');
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (owner === undefined || repo === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Publishing needs a remote "origin" that is a repository on ${host.serverUrl}. Add one, or set ` +
            'GITHUB_REPOSITORY to owner/name. For GitHub Enterprise Server, also set GITHUB_API_URL.');
    }
    const route = checkout && effective ? await routeIn(checkout, effective, name, host) : undefined;
    return { ...host, owner, repo, gitUrl: route ?? `${host.serverUrl}/${name}.git` };
}


/***/ }),

/***/ 42209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I0: () => (/* binding */ rivalries),
/* harmony export */   PC: () => (/* binding */ givenInputs),
/* harmony export */   og: () => (/* binding */ gatesOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _engine_derived_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8607);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24668);
/* harmony import */ var _judge_guard_tests_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13867);




function looksLikeTest(path) {
    return (0,_judge_guard_tests_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestName */ .cO)(path) || (0,_judge_guard_tests_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isSupportName */ .r)(path) || (0,_judge_guard_tests_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .testFolder */ .hy)(path)?.certain === true;
}
/** Lower is better: green, then untouched tests, then the smallest diff, then the cheapest. */
function merits(manifest) {
    const changes = manifest.final?.changes ?? [];
    // The guard also finds tests that live in source files.
    const testEdits = manifest.result.verdict?.findings.filter(({ rule }) => rule === 'test-edit') ?? [];
    const holdsTests = (path) => looksLikeTest(path) || testEdits.some((edit) => edit.path === path);
    return [
        Number(!(0,_engine_derived_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)(manifest.result)),
        Number(manifest.result.status !== 'failed:needs_review'),
        // Of two red attempts, one that reached a gate has more to tell.
        Number(manifest.result.verdict === undefined),
        Number(changes.some(({ path, status }) => status !== 'added' && holdsTests(path))),
        changes.reduce((lines, { insertions, deletions }) => lines + Math.max(1, insertions + deletions), 0),
        manifest.result.totalUsd,
    ];
}
function compare(a, b) {
    const theirs = merits(b.manifest);
    const differences = merits(a.manifest).map((merit, index) => merit - (theirs[index] ?? 0));
    return differences.find(Boolean) ?? a.manifest.runId.localeCompare(b.manifest.runId);
}
/** The commands that must pass, as the workflow spells them. */
function gatesOf({ workflow }) {
    const gates = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(workflow.text), {
        Pair(_, { key, value }) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) && /^(?:run|test_command)$/.test(String(key.value)))
                gates.add(String(value.value));
        },
    });
    return [...gates].toSorted();
}
/** Any input can choose what is asked for, or what the gate tests. */
function givenInputs(inputs) {
    return Object.entries(inputs)
        .filter(([, value]) => value !== '')
        .toSorted(([a], [b]) => (a < b ? -1 : 1));
}
/** Rivals may have a workflow file each, for their agents. A green for other gates says nothing about these. */
function taskOf(manifest) {
    const { result, subdirectory, inputs } = manifest;
    return JSON.stringify([subdirectory, result.flaky?.test?.id ?? [gatesOf(manifest), givenInputs(inputs)]]);
}
/** The attempts at each task, best first. */
function rivalries(attempts) {
    return [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(attempts.toSorted(compare), ({ manifest }) => taskOf(manifest)).values()];
}


/***/ }),

/***/ 33382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   Xv: () => (/* binding */ withSpares),
/* harmony export */   ce: () => (/* binding */ flakyBranch),
/* harmony export */   sM: () => (/* binding */ BRANCH_PREFIX),
/* harmony export */   y$: () => (/* binding */ stableBranch)
/* harmony export */ });
/* harmony import */ var _sha256_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38868);

const BRANCH_PREFIX = 'untilgreen/';
function shortHash(parts) {
    return (0,_sha256_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(JSON.stringify(parts)).slice(0, 8);
}
/** The same name in every run: `readable` is for people, and `identity` keeps like-named jobs apart. */
function stableBranch(readable, identity) {
    const words = readable
        .slice(0, 200)
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    return `${BRANCH_PREFIX}${[...words.join('-').slice(0, 40).split('-').filter(Boolean), shortHash([readable, ...identity])].join('-')}`;
}
/** The id is all that is known of a test before its repair, when its branch is first looked for. */
function flakyBranch(testId, base, subdirectory) {
    return stableBranch(`flaky ${testId}`, [base, subdirectory]);
}
/** The branch, and then those that take its place once a person has committed to it. */
function withSpares(branch) {
    return Array.from({ length: 10 }, (_, index) => (index === 0 ? branch : `${branch}-${index + 1}`));
}


/***/ }),

/***/ 36566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v2: () => (/* binding */ SOLE_LINE),
  lt: () => (/* binding */ digestLine),
  O2: () => (/* binding */ isUntouched),
  mH: () => (/* binding */ makeCommit),
  Gg: () => (/* binding */ titleOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/history/manifest.ts
var manifest = __webpack_require__(68635);
// EXTERNAL MODULE: ./src/history/trailers.ts
var history_trailers = __webpack_require__(89750);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
;// CONCATENATED MODULE: ./src/github/signed-commit.ts

/** A file goes up as base64 inside JSON, and so is held in memory several times over. */
const MAX_FILE_BYTES = 20 * 2 ** 20;
const WITHOUT_SIGNING = 'Turn off sign-commits, or apply the patch by hand.';
async function uploadFile({ api, name }, { git }, id, path) {
    if (Number(await git.text(['cat-file', '-s', id])) > MAX_FILE_BYTES) {
        throw new refusals/* Refusal */.P_(`${path} is over the limit of 20 MiB for a file in a signed commit.`, WITHOUT_SIGNING);
    }
    const content = (await git.bytes(['cat-file', 'blob', id])).toString('base64');
    await api.rest.git.createBlob({ ...name, content, encoding: 'base64' });
}
/** Sends each folder whole, so that modes, links and submodules need no cases of their own. */
async function uploadFolder({ api, name }, { git }, id, path) {
    const tree = (await git.fields(['ls-tree', '-z', id])).map((line) => {
        const [mode, type, sha] = line.split(/[ \t]/, 3);
        return { mode, type, sha, path: line.slice(line.indexOf('\t') + 1) };
    });
    const { data } = await api.rest.git.createTree({ ...name, tree });
    if (data.sha !== id)
        throw new refusals/* Refusal */.P_(`GitHub stored ${path} differently from the tree that passed.`, WITHOUT_SIGNING);
}
/** Makes a verified commit with exactly this tree, and brings it into the mirror. No branch moves. */
async function signedCommit(repository, mirror, { tree, parent, message }) {
    const fields = await mirror.git.fields([
        'diff-tree',
        '-r',
        '-t',
        '-z',
        '--no-renames',
        '--diff-filter=d',
        parent,
        tree,
    ]);
    // git lists a folder before what it holds, and GitHub wants it after.
    for (let index = fields.length - 2; index >= 0; index -= 2) {
        const [, mode, , id = ''] = (fields[index] ?? '').split(' ');
        const path = fields[index + 1] ?? '';
        if (mode === '040000')
            await uploadFolder(repository, mirror, id, path);
        else if (mode !== '160000')
            await uploadFile(repository, mirror, id, path);
    }
    await uploadFolder(repository, mirror, tree, 'the top folder');
    const { data } = await repository.api.rest.git.createCommit({ ...repository.name, message, tree, parents: [parent] });
    if (!data.verification.verified) {
        throw new refusals/* Refusal */.P_('GitHub did not sign the commit.', "It signs for the job's own token and for an app's, and not for a personal token. Use one of those as github-token.");
    }
    // With its parent: a push is refused if our history ends at a commit that no branch holds.
    await mirror.fetch(data.sha, { depth: 2 });
    if ((await mirror.read(data.sha)).tree !== tree) {
        throw new refusals/* Refusal */.P_("The signed commit's tree is not the one that passed.", WITHOUT_SIGNING);
    }
    return data.sha;
}

// EXTERNAL MODULE: ./src/github/text.ts
var github_text = __webpack_require__(72976);
;// CONCATENATED MODULE: ./src/github/commit.ts







/** Amending or rebasing keeps a message and changes the tree, so this shows that a commit is still ours alone. */
const TREE_TRAILER = 'Untilgreen-Tree';
function isUntouched({ tree, message }) {
    return message.split('\n').includes(`${TREE_TRAILER}: ${tree}`);
}
/** A fix on top of someone's work is ours too, so only this shows that a commit is all that its branch holds. */
const SOLE_LINE = 'Untilgreen-Replaceable: true';
function digestLine({ digest }) {
    return `${history_trailers/* DIGEST_TRAILER */.p}: ${digest}`;
}
function titleOf({ result, inputs }, { subject, branch }) {
    if (result.flaky?.test)
        return (0,github_text/* plain */.pj)(`Fix the flaky test ${result.flaky.test.name}`, 100);
    const task = subject?.kind === 'issue' ? subject.title : inputs.task?.trim().split('\n', 1)[0];
    return (0,github_text/* plain */.pj)(task ?? '', 100) || (0,github_text/* plain */.pj)(`Make ${branch} green`, 100);
}
function messageFor({ attempt, parent, tree }, trigger, trailers) {
    const { manifest } = attempt;
    const iterations = (0,wording/* plural */.LS)(manifest.result.totalIterations, 'iteration');
    return [
        titleOf(manifest, trigger),
        '',
        `The workflow "${(0,github_text/* plain */.pj)(manifest.workflow.name)}" passed on this tree after ${iterations}.`,
        ...(parent === manifest.start.commit
            ? []
            : [`The change was made on ${manifest.start.commit}, and gated again here.`]),
        '',
        `${history_trailers/* RUN_TRAILER */.c}: ${manifest.runId}`,
        digestLine(attempt),
        `${TREE_TRAILER}: ${tree}`,
        ...trailers,
        '',
    ].join('\n');
}
/** Makes the change's one commit and uploads the LFS files that it points to. No branch moves. */
async function makeCommit(mirror, request, change, trailers = []) {
    const { attempt, parent, tree } = change;
    const message = messageFor(change, request.trigger, trailers);
    const oids = attempt.manifest.final?.lfsObjects ?? [];
    await mirror.pushLfs(oids.map((oid) => ({ oid, file: (0,external_node_path_.join)(attempt.directory, (0,manifest.lfsPath)(oid)) })));
    return request.signCommits
        ? (0,refusals/* needing */.hB)('contents: write', signedCommit(request.repository, mirror, { tree, parent, message }))
        : mirror.commit(tree, parent, message);
}


/***/ }),

/***/ 85658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ branchNamed),
/* harmony export */   jh: () => (/* binding */ authentication),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69304);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3133);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97267);
/* harmony import */ var _workflow_allowlist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83912);




/** git in this folder, with none of the job's secrets. */
function gitIn(directory, env) {
    return new _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU(directory, (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .pickEnvironment */ .$)(env, _workflow_allowlist_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_ALLOWLIST */ .s));
}
/** Lets one git command use the token, which then shows in no argument and no file. */
function authentication({ address, token }) {
    const url = URL.canParse(address.gitUrl) ? new URL(address.gitUrl) : undefined;
    if (token === '' || !url || !(0,_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnHost */ .az)(url, address))
        return {};
    const header = `http.${url.origin}/.extraheader`;
    // The empty values drop what a checkout left behind: GitHub answers two Authorization headers with a 400.
    const settings = [
        ['credential.helper', ''],
        [header, ''],
        [header, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ];
    return Object.fromEntries([
        ['GIT_CONFIG_COUNT', `${settings.length}`],
        ...settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
    ]);
}
/** The branch on GitHub that a revision such as `HEAD` or `origin/main` stands for. */
async function branchNamed(git, revision) {
    const ref = await git.ask(['rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', revision]);
    return /^refs\/(?:heads|remotes\/origin)\/(.+)/.exec(ref ?? '')?.[1];
}


/***/ }),

/***/ 18076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Mirror),
/* harmony export */   r: () => (/* binding */ HISTORY_DEPTH)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83916);
/* harmony import */ var _workspace_git_directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40059);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3133);
/* harmony import */ var _workspace_patches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14027);
/* harmony import */ var _git_access_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85658);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91062);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48129);










/** How far back a branch is searched for a commit. */
const HISTORY_DEPTH = 1000;
/**
 * A throwaway bare repository that talks to GitHub. It has no work tree, hooks, filters or user configuration,
 * so nothing that the repository or an agent wrote can run beside the token. It fetches files only when it needs them.
 */
class Mirror {
    git;
    constructor(git) {
        this.git = git;
    }
    /** The mirror lasts until `work` has ended. */
    static async use(repository, env, work, signal) {
        const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'untilgreen-mirror-'));
        const git = (0,_git_access_js__WEBPACK_IMPORTED_MODULE_6__/* .gitIn */ .uM)(directory, env).with({
            env: { ..._workspace_git_js__WEBPACK_IMPORTED_MODULE_4__/* .IDENTITY */ .zK, ...(0,_git_access_js__WEBPACK_IMPORTED_MODULE_6__/* .authentication */ .jh)(repository), GIT_CONFIG_GLOBAL: '/dev/null', GIT_DIR: directory },
            signal,
        });
        try {
            await git.text(['init', '--quiet', '--bare', '--template=']);
            await git.text(['remote', 'add', 'origin', repository.address.gitUrl]);
            return await work(new Mirror(git));
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, { recursive: true, force: true });
        }
    }
    online(args) {
        return (0,_retry_js__WEBPACK_IMPORTED_MODULE_8__/* .retrying */ .R$)(() => this.git.text(args), _retry_js__WEBPACK_IMPORTED_MODULE_8__/* .afterOutage */ .Gr);
    }
    async download(commit, depth, filter) {
        const options = ['--quiet', '--no-tags', `--depth=${depth}`, `--filter=${filter}`, '--refmap='];
        await (0,_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .needing */ .hB)('contents: read', this.online(['fetch', ...options, '--end-of-options', 'origin', commit]));
    }
    /** The commit and its folders. */
    fetch(commit, { depth } = { depth: 1 }) {
        return this.download(commit, depth, 'blob:none');
    }
    /** The ids of the commit and its recent ancestors, or of those whose message holds `text`. */
    async history(commit, text = '') {
        await this.download(commit, HISTORY_DEPTH, 'tree:0');
        const listed = await this.git.text(['rev-list', '--fixed-strings', `--grep=${text}`, commit]);
        return listed.split('\n').filter(Boolean);
    }
    /** Where the branch is on GitHub now. */
    async tipOf(branch) {
        const ref = `refs/heads/${branch}`;
        const listed = await (0,_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .needing */ .hB)('contents: read', this.online(['ls-remote', '--heads', 'origin', ref]));
        return listed
            .split('\n')
            .map((line) => line.split('\t'))
            .find(([, name]) => name === ref)?.[0];
    }
    /** Whether the commit is among the branch's recent ones. */
    async holds(branch, commit) {
        const tip = await this.tipOf(branch);
        return tip === commit || (tip !== undefined && (await this.history(tip)).includes(commit));
    }
    async read(commit) {
        const text = await this.git.text(['cat-file', 'commit', commit]);
        return { commit, tree: /^tree (\w+)/.exec(text)?.[1] ?? '', message: text.slice(text.indexOf('\n\n') + 2) };
    }
    /** The tree that the patch makes of this commit, or undefined on a conflict. */
    apply(commit, patchFile) {
        return (0,_workspace_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .patchedTree */ .Af)(this.git, commit, [patchFile], { merge: true });
    }
    commit(tree, parent, message) {
        return this.git.text(['commit-tree', '--no-gpg-sign', '-p', parent, tree], { input: message });
    }
    /** Moves the branch only if it is still at `expected`, or still absent. False means that someone else was quicker. */
    async push(commit, branch, expected) {
        const ref = `refs/heads/${branch}`;
        try {
            await this.online(['push', `--force-with-lease=${ref}:${expected ?? ''}`, 'origin', `${commit}:${ref}`]);
            return true;
        }
        catch (error) {
            const tip = await this.tipOf(branch).catch(() => expected);
            if (tip !== expected)
                return tip === commit;
            return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .needing */ .hB)('contents: write', Promise.reject(error));
        }
    }
    /** git leaves this to a hook, and hooks are off. */
    async pushLfs(objects) {
        if (objects.length === 0)
            return;
        for (const { oid, file } of objects) {
            const stored = (0,_workspace_git_directory_js__WEBPACK_IMPORTED_MODULE_3__/* .lfsFile */ .g)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.git.cwd, 'lfs'), oid);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(stored), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(file, stored);
        }
        try {
            await this.online(['lfs', 'push', '--object-id', 'origin', ...objects.map(({ oid }) => oid)]);
        }
        catch (error) {
            throw new _refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_(`The change's Git LFS files could not be uploaded: ${error instanceof _workspace_git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS ? error.stderr : (0,_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`, 'Publishing them takes git-lfs on this machine, "contents: write" and LFS quota.');
        }
    }
}


/***/ }),

/***/ 35169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ describePublication)
/* harmony export */ });
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91062);

/** What became of it, as plain lines for a terminal or a log. */
function describePublication({ commit, branch, pullRequest, refusal, notes }) {
    return [
        ...(commit === undefined ? [] : [`Pushed ${commit} to ${branch}.`]),
        ...(pullRequest ? [`Pull request: ${pullRequest.url}`] : []),
        ...notes,
        ...(refusal ? [(0,_refusals_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRefusal */ .a2)(refusal)] : []),
    ];
}


/***/ }),

/***/ 91062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   Zd: () => (/* binding */ asRefusal),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   hB: () => (/* binding */ needing)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48129);
/** Each way in which GitHub says no, with what to do about it. */


class Refusal extends Error {
    remedy;
    /** Where a person can finish the job by hand. */
    link;
    constructor(reason, remedy) {
        super(reason);
        this.remedy = remedy;
    }
}
/** git and the API tell these apart only in words. The first match counts. */
const KNOWN = [
    [
        /not permitted to create or approve pull requests/i,
        'GitHub Actions may not open pull requests in this repository.',
        'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General, or give an app\'s token as github-token.',
    ],
    [
        /without .workflows?. (permission|scope)/i,
        'The token may not push a branch whose workflow files differ from those that GitHub has.',
        'If the change leaves .github/workflows alone, the base has moved: update the branch and run again. Otherwise use a token with the workflows permission.',
    ],
    [/verified signatures|unverified commit/i, 'The branch takes only signed commits.', 'Set "sign-commits: true".'],
    [
        /push protection|cannot contain secrets/i,
        "GitHub's push protection found a secret in the change.",
        'Look at the patch, and revoke the secret if it is real.',
    ],
    [
        /protected branch|GH006|GH013|rule violations/i,
        'The branch is protected.',
        'Set "publish: pr" to get a pull request instead, and let the token push to branches under untilgreen/.',
    ],
    [
        /bad credentials|authentication failed|could not read username|invalid username or|returned error: 401/i,
        'The token has expired or is not valid.',
        'An app\'s token lasts an hour. Make it in a job with "mode: publish", which starts after the run.',
    ],
];
const DENIED = /returned error: 40[34]|permission .*denied|access to repository not granted|repository .*not found/i;
/** `needs` is the permission that the failed operation takes. */
function asRefusal(error, needs) {
    if (error instanceof Refusal)
        return error;
    const said = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).slice(0, 2000);
    const status = (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error);
    const known = KNOWN.find(([pattern]) => pattern.test(status === 401 ? 'bad credentials' : said));
    if (known)
        return new Refusal(known[1], known[2]);
    if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .afterRateLimit */ .gA)(error, 0) !== undefined) {
        return new Refusal("The token's rate limit is used up.", 'Publish again once it has been reset.');
    }
    if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .isOutage */ .uD)(error))
        return new Refusal(`GitHub is not answering: ${said}`, 'Publish again later.');
    if (status === 403 || status === 404 || DENIED.test(said)) {
        return new Refusal(`The token lacks the permission "${needs}".`, `Add "${needs}" to the job's permissions, or to the token.`);
    }
    if (needs.endsWith('read'))
        return new Refusal(`Reading from GitHub failed: ${said}`, 'Mend the cause and run again.');
    return new Refusal(`Publishing failed: ${said}`, 'Mend the cause and publish again.');
}
/** Resolves as `operation` does, and rejects only with a Refusal. */
function needing(needs, operation) {
    return operation.catch((error) => Promise.reject(asRefusal(error, needs)));
}
function describeRefusal({ message, remedy, link }) {
    return `${message} ${remedy}${link === undefined ? '' : ` Or open the pull request yourself: ${link}`}`;
}


/***/ }),

/***/ 84159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AI: () => (/* binding */ interruptedPage),
  AL: () => (/* binding */ pullRequestPage),
  SM: () => (/* binding */ remedyOf),
  Sw: () => (/* binding */ reportPage),
  FW: () => (/* binding */ stoppedPage),
  jy: () => (/* binding */ workingPage)
});

// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/github/best.ts
var best = __webpack_require__(42209);
// EXTERNAL MODULE: ./src/github/commit.ts + 1 modules
var commit = __webpack_require__(36566);
// EXTERNAL MODULE: ./src/github/text.ts
var github_text = __webpack_require__(72976);
;// CONCATENATED MODULE: ./src/github/report-details.ts
/** The parts of a report that may be left out for room. Each is empty when there is nothing to show. */



const MAX_ROWS = 50;
const BARS = '▁▂▃▄▅▆▇█';
function titled(title, body) {
    return `**${title}**\n\n${body}`;
}
function folded(title, body) {
    return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function rowsOf(header, items, row, max = MAX_ROWS) {
    const shown = (0,github_text/* table */.tp)(header, items.slice(0, max).map(row));
    return items.length > max ? `${shown}\n\nAnd ${items.length - max} more.` : shown;
}
function testEdits({ result }) {
    return result.testEdits ? titled('The test edits to review', (0,github_text/* block */.om)(result.testEdits, 32_000)) : '';
}
function lastFailure({ result: { verdict, status } }) {
    // The feedback says that the test edits are put back, which is untrue of a candidate kept for review.
    if (status === 'succeeded' || status === 'failed:needs_review' || !verdict?.feedback)
        return '';
    return titled(`Last failure: ${(0,github_text/* prose */.CS)(verdict.summary)}`, (0,github_text/* block */.om)(verdict.feedback, 12_000));
}
function explanation({ result }) {
    return result.explanation?.trim() ? titled('What the agent said', (0,github_text/* block */.om)(result.explanation, 6000)) : '';
}
function findings({ result }) {
    const found = result.verdict?.findings ?? [];
    if (found.length === 0)
        return '';
    return titled('For the reviewer', rowsOf(['Kind', 'Finding'], found, ({ severity, message }) => [severity, (0,github_text/* prose */.CS)(message, 400)]));
}
function changes({ final }) {
    if (!final)
        return '';
    const rows = rowsOf(['File', 'Change'], final.changes, ({ path, status, binary, insertions, deletions }) => [
        (0,github_text/* code */.aY)(path),
        binary ? `${status}, binary` : `${status}, +${insertions} −${deletions}`,
    ]);
    return titled(`What changed: ${(0,wording/* plural */.LS)(final.changes.length, 'file')}`, rows);
}
function timeline({ iterations }) {
    if (iterations.length === 0)
        return '';
    const header = ['', 'Step', 'Agent', 'The agent said', 'The gate said', 'Cost', 'Time'];
    const rows = rowsOf(header, iterations, ({ number, step, agent, claim, verdict, usd, agentMs, gateMs }) => [
        `${number}`,
        (0,github_text/* code */.aY)(step),
        (0,github_text/* code */.aY)(agent),
        (0,github_text/* prose */.CS)(claim, 120),
        verdict ? (0,github_text/* prose */.CS)(`${verdict.outcome}: ${verdict.summary}`, 160) : 'not judged',
        (0,wording/* cost */.y)({ totalUsd: usd ?? 0, costUnknown: usd === null }),
        (0,wording/* duration */.p0)(agentMs + gateMs),
    ]);
    return folded('Each claim beside its verdict', rows);
}
function attemptsTable(rivals, chosen) {
    if (rivals.length < 2)
        return '';
    const rows = rowsOf(['Run', 'Agents', 'Ending', 'Iterations', 'Lines changed', 'Cost'], rivals, (attempt) => {
        const { runId, iterations, result, final } = attempt.manifest;
        const { insertions, deletions } = (0,derived/* changedLines */.MA)(final?.changes ?? []);
        const run = attempt.artifact ? `[${(0,github_text/* code */.aY)(runId)}](${attempt.artifact.url})` : (0,github_text/* code */.aY)(runId);
        return [
            attempt === chosen ? `${run} (chosen)` : run,
            [...new Set(iterations.map(({ agent }) => (0,github_text/* code */.aY)(agent)))].join(', '),
            (0,github_text/* code */.aY)(result.status),
            `${result.totalIterations}`,
            `${insertions + deletions}`,
            (0,wording/* cost */.y)(result),
        ];
    });
    return titled('All attempts', rows);
}
/** One bar a night, scaled to the worst of them. */
function trendOf(rates) {
    const recent = rates.slice(-14);
    const [before, last] = recent.slice(-2);
    if (before === undefined || last === undefined)
        return 'first seen';
    const worst = Math.max(...recent) || 1;
    const bars = recent.map((rate) => BARS.charAt(Math.ceil((rate / worst) * (BARS.length - 1))));
    return `${bars.join('')} ${(0,wording/* percent */.KN)(before)} → ${(0,wording/* percent */.KN)(last)}`;
}
function flakyRanking({ result }) {
    const ranking = result.flaky?.ranking ?? [];
    if (ranking.length === 0)
        return '';
    const row = ({ name, file, failed, runs, broken, trend }) => [
        (0,github_text/* code */.aY)(name),
        file === undefined ? '' : (0,github_text/* code */.aY)(file),
        `${failed} of ${runs}`,
        broken ? 'broken, not flaky' : (0,wording/* percent */.KN)(failed / runs),
        trendOf(trend),
    ];
    return titled('Flaky tests, worst first', rowsOf(['Test', 'File', 'Failed', 'Rate', 'Trend'], ranking, row, 500));
}

;// CONCATENATED MODULE: ./src/github/report.ts
/** The Markdown of pull requests, comments and job summaries. */






/** The engine's remedies for these two endings name a local branch, which nobody on GitHub has. */
function remedyOf({ status, remedy }) {
    if (status === 'failed:needs_review')
        return 'If its test edits are right, apply final.patch from the audit bundle, or run again with "guard-tests: editable".';
    return status === 'succeeded' ? undefined : remedy;
}
function heading(manifest) {
    const { result, final } = manifest;
    if ((0,derived/* repairedNothing */.Oj)(manifest))
        return '### No flaky test was repaired';
    if ((0,derived/* isGreen */.gf)(manifest.result))
        return final ? '### ✅ Green' : '### ✅ Already green';
    if (result.status === 'succeeded')
        return '### ⚠️ Unverified: no gate passed the result';
    if (result.status === 'canceled')
        return '### ⏹️ Canceled';
    return `### ${result.status === 'failed:needs_review' ? '⚠️ Needs review' : '❌ Not green'}: ${(0,github_text/* code */.aY)(result.status)}`;
}
function figures({ manifest: { result, workflow }, artifact }) {
    const parts = [
        (0,github_text/* code */.aY)(workflow.name),
        (0,wording/* plural */.LS)(result.totalIterations, 'iteration'),
        `cost ${(0,wording/* cost */.y)(result)}`,
        (0,wording/* duration */.p0)(result.durationMs),
    ];
    return [...parts, ...(artifact ? [`[audit bundle](${artifact.url})`] : [])].join(' · ');
}
function refusalText({ message, remedy, link }) {
    return `**${(0,github_text/* prose */.CS)(message)}** ${(0,github_text/* prose */.CS)(remedy)}${link === undefined ? '' : ` Or [open the pull request yourself](<${link}>).`}`;
}
function fate({ attempt, commit, branch, pullRequest, refusal }) {
    const pushed = commit === undefined || branch === undefined ? undefined : `Pushed ${commit} to ${(0,github_text/* code */.aY)(branch)}.`;
    const kept = attempt.manifest.final ? ' The change is `final.patch` in the audit bundle.' : '';
    return [
        refusal ? refusalText(refusal) : '',
        pullRequest ? `The fix is in #${pullRequest.number}.` : (pushed ?? `Nothing was pushed.${kept}`),
    ];
}
function attemptPage({ attempt, notes }, rivals, outcome) {
    const { manifest } = attempt;
    const { reason, flaky } = manifest.result;
    return {
        head: [
            heading(manifest),
            flaky?.test ? `Test: ${(0,github_text/* code */.aY)(flaky.test.name)}` : '',
            (0,github_text/* prose */.CS)(`${reason} ${remedyOf(manifest.result) ?? ''}`),
            flaky?.proof === undefined || reason.includes(flaky.proof) ? '' : (0,github_text/* prose */.CS)(flaky.proof),
            ...outcome,
            ...notes.slice(-10).map((note) => `> ${(0,github_text/* prose */.CS)(note, 500)}`),
            figures(attempt),
        ],
        details: [
            testEdits(manifest),
            lastFailure(manifest),
            findings(manifest),
            changes(manifest),
            explanation(manifest),
            attemptsTable(rivals, attempt),
            timeline(manifest),
        ].filter(Boolean),
        foot: [`<sub>${(0,commit/* digestLine */.lt)(attempt)}</sub>`],
    };
}
function pullRequestPage(publication, rivals, subject) {
    const reference = subject && `${subject.kind === 'issue' ? 'Closes' : 'A fix for'} #${subject.number}.`;
    return attemptPage(publication, rivals, reference ? [reference] : []);
}
function redMergeParts({ commit, summary, feedback }) {
    return {
        head: [
            '### ⚠️ The head is green, and only the merge is red',
            `The gate fails on ${(0,github_text/* prose */.CS)(commit)}, the merge with the base branch: ${(0,github_text/* prose */.CS)(summary)}. ` +
                'Merge the base into this branch, and ask again.',
        ],
        details: [folded('The failure on the merge', (0,github_text/* block */.om)(feedback, 12_000))],
        foot: [],
    };
}
/** For a comment and for the job's summary. */
function reportPage({ attempts, publications, redMerge, warnings, runUrl }) {
    const groups = (0,best/* rivalries */.I0)(attempts);
    const pages = publications.map((publication) => {
        const rivals = groups.find((group) => group.includes(publication.attempt)) ?? [];
        return attemptPage(publication, rivals, fate(publication));
    });
    const [first, ...further] = redMerge ? [redMergeParts(redMerge), ...pages] : pages;
    const ranking = attempts.map(({ manifest }) => flakyRanking(manifest)).find(Boolean);
    return {
        head: [...(first?.head ?? []), ...warnings.slice(0, 10).map((warning) => `> ${(0,github_text/* prose */.CS)(warning, 500)}`)],
        details: [
            ...(first?.details ?? []),
            ...further.flatMap((page) => [page.head.filter(Boolean).join('\n\n'), ...page.details, ...page.foot]),
            ...(ranking ? [ranking] : []),
        ],
        foot: [...(first?.foot ?? []), runLink(runUrl)],
    };
}
function runLink(runUrl) {
    return `<sub>[untilgreen's log](${runUrl})</sub>`;
}
function workingPage(runUrl) {
    return { head: ['### ⏳ Working', 'This comment will turn into the verdict.'], details: [], foot: [runLink(runUrl)] };
}
/** For a job that has no bundle to show. */
function stoppedPage(why, runUrl) {
    return { head: ['### ❌ Nothing was published', (0,github_text/* block */.om)(why, 6000)], details: [], foot: [runLink(runUrl)] };
}
function interruptedPage(runUrl) {
    const advice = 'A fix may have been pushed: look at the branch, and at those under `untilgreen/`. ' +
        "The result is in the job's audit bundle.";
    return { head: ['### ⏹️ Stopped while publishing', advice], details: [], foot: [runLink(runUrl)] };
}


/***/ }),

/***/ 90651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   iu: () => (/* binding */ JOB_TOKEN_LOGIN)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85555);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71013);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48129);



const REQUEST_TIMEOUT_MS = 120_000;
/** Requests that make a second thing when repeated. Their callers use `createOnce`. */
const CREATES = /\/(pulls|comments)$/;
/** `canceled` ends a wait for a retry. */
function connect(apiUrl, token, canceled) {
    const api = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .GitHub */ .gq({ auth: token, baseUrl: apiUrl, userAgent: `untilgreen/${_version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x}` });
    api.hook.wrap('request', (request, options) => {
        const isRepeatable = options.method !== 'POST' || !CREATES.test(options.url);
        const delay = (error, retry) => (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .afterRateLimit */ .gA)(error, retry) ?? (isRepeatable ? (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .afterOutage */ .Gr)(error, retry) : undefined);
        const ownSignal = options.request?.signal;
        return (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retrying */ .R$)(async () => {
            options.request = { ...options.request, signal: ownSignal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
            return request(options);
        }, delay, canceled);
    });
    return api;
}
/** The account behind a workflow's own token. */
const JOB_TOKEN_LOGIN = 'github-actions[bot]';
/** One repository, and the token to act on it with. */
class Repository {
    address;
    token;
    api;
    /** The parameters that every request starts with. */
    name;
    webUrl;
    whoAmI;
    constructor(address, token, canceled) {
        this.address = address;
        this.token = token;
        this.api = connect(address.apiUrl, token, canceled);
        this.name = { owner: address.owner, repo: address.repo };
        this.webUrl = `${address.serverUrl}/${address.owner}/${address.repo}`;
    }
    /** Whose token this is, if the server tells. REST answers for people's tokens, and only GraphQL for an app's. */
    login() {
        this.whoAmI ??= this.api.rest.users
            .getAuthenticated()
            .then(({ data }) => data.login)
            .catch(async () => (await this.api.graphql('{ viewer { login } }')).viewer.login)
            .catch(() => undefined);
        return this.whoAmI;
    }
}


/***/ }),

/***/ 48129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ afterOutage),
/* harmony export */   R$: () => (/* binding */ retrying),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   gA: () => (/* binding */ afterRateLimit),
/* harmony export */   uD: () => (/* binding */ isOutage)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/**
 * Retrying as GitHub's docs ask. Octokit's plugins do not: one repeats a POST that may have taken effect,
 * and the other ignores `retry-after` unless the message has certain words.
 */


const MAX_RETRIES = 4;
/** Past this, the patch in the artifact serves better than a job that sits and waits. */
const MAX_WAIT_SECONDS = 15 * 60;
function statusOf(error) {
    return error?.status;
}
const afterRateLimit = (error, retry) => {
    const { status, response } = error;
    if (status !== 403 && status !== 429)
        return undefined;
    const headers = response?.headers ?? {};
    if (Number(headers['retry-after']) >= 0)
        return Number(headers['retry-after']);
    if (headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) > 0) {
        return Math.max(0, Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
    }
    return status === 429 || /rate limit/i.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) ? 60 * 2 ** retry : undefined;
};
/** Octokit reports a broken connection as status 500 too. */
function isOutage(error) {
    const timedOut = error?.name === 'TimeoutError';
    return (timedOut || (statusOf(error) ?? 0) >= 500 || /returned error: (5\d\d|429)|early EOF|hung up/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)));
}
const afterOutage = (error, retry) => (isOutage(error) ? 2 ** retry : undefined);
async function retrying(attempt, delay, signal) {
    for (let retry = 0;; retry++) {
        try {
            return await attempt(retry);
        }
        catch (error) {
            const seconds = retry < MAX_RETRIES ? delay(error, retry) : undefined;
            if (seconds === undefined || seconds > MAX_WAIT_SECONDS)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000, undefined, { signal });
        }
    }
}
/** A request that failed with an outage may still have taken effect, so each retry first looks for its result. */
function createOnce(create, find) {
    return retrying(async (retry) => (retry > 0 ? await find() : undefined) ?? create(), afterOutage);
}


/***/ }),

/***/ 72976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Q0: () => (/* binding */ MAX_SUMMARY_BYTES),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   YK: () => (/* binding */ MAX_BODY_BYTES),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/** Turns text from agents, tests and titles into something that GitHub shows and does not act on. */

const ZERO_WIDTH_SPACE = '\u200b';
/** Each match ends where a mention, a reference to an issue, a link, a marker or a CI directive is to be broken. */
const TRIGGERS = /@(?=\w)|#(?=\d)|GH-(?=\d)|:(?=\/\/)|www(?=\.)|<(?=!--)|\[(?=(?:skip|ci|no|actions) )/gi;
/** Done inside code too: other bots search a body as plain text, and a commit message has no markup to hide in. */
function defused(text) {
    return text.replace(TRIGGERS, `$&${ZERO_WIDTH_SPACE}`);
}
/** One line for a title or a commit message. */
function plain(text, width = 200) {
    return defused((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, width));
}
/** One line of Markdown that reads as it was written, also in a table's cell. */
function prose(text, width = 1000) {
    return plain(text, width)
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replace(/[\\`*_[\]|~>]|^[-+=#]|(?<=^\d{1,9})[.)]|\$(?!\d)/g, '\\$&');
}
/** A name in code style. One that could close the span or a table's cell is escaped instead. */
function code(text) {
    const line = plain(text);
    return /^[^`|<]+$/.test(line) ? `\`${line}\`` : prose(text, 200);
}
/** A fenced block with the start and the end of the text, in at most about `limit` characters. */
function block(text, limit) {
    const kept = text.length > limit ? `${text.slice(0, limit / 2)}\n[…]\n${text.slice(-limit / 2)}` : text;
    // Breaking up runs of backticks keeps the fence short. GitHub's parser stops counting them at 255.
    const inert = defused((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(kept)).replace(/``(?=`)/g, `$&${ZERO_WIDTH_SPACE}`);
    return `\`\`\`text\n${Buffer.from(inert.trimEnd()).toString()}\n\`\`\``;
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** GitHub counts 65,536 characters; bytes are never fewer. */
const MAX_BODY_BYTES = 65_536;
/** A summary over 1 MiB is dropped whole. */
const MAX_SUMMARY_BYTES = 1_000_000;
function fit({ head, details, foot }, maxBytes) {
    const omission = 'More is in the audit bundle.';
    let left = maxBytes - Buffer.byteLength([...head, omission, ...foot].join('\n\n'));
    const kept = details.filter((detail) => {
        const size = Buffer.byteLength(detail) + 2;
        if (size > left)
            return false;
        left -= size;
        return true;
    });
    return [...head, ...kept, kept.length < details.length ? omission : '', ...foot].filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 68635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BUNDLE_FORMAT: () => (/* binding */ BUNDLE_FORMAT),
/* harmony export */   FINAL_PATCH_FILE: () => (/* binding */ FINAL_PATCH_FILE),
/* harmony export */   HISTORY_FILE: () => (/* binding */ HISTORY_FILE),
/* harmony export */   MANIFEST_FILE: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   MORE_FOLDER: () => (/* binding */ MORE_FOLDER),
/* harmony export */   REPORT_FILE: () => (/* binding */ REPORT_FILE),
/* harmony export */   iterationFolder: () => (/* binding */ iterationFolder),
/* harmony export */   lfsPath: () => (/* binding */ lfsPath),
/* harmony export */   manifestSchema: () => (/* binding */ manifestSchema),
/* harmony export */   nthBundle: () => (/* binding */ nthBundle)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12311);


const BUNDLE_FORMAT = 1;
const MANIFEST_FILE = 'manifest.json';
const HISTORY_FILE = 'history.sqlite';
const FINAL_PATCH_FILE = 'final.patch';
const REPORT_FILE = 'report.html';
/** Holds further whole bundles, as `more/1/` and so on. */
const MORE_FOLDER = 'more';
const lfsPath = (oid) => `lfs/${oid}`;
/** The folder of a run's bundle, where several runs share one. The first has the folder itself. */
const nthBundle = (directory, index) => index === 0 ? directory : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, MORE_FOLDER, String(index));
const iterationFolder = (number) => `iterations/${String(number).padStart(3, '0')}`;
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const amount = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative();
const sha256 = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
/** These reach git's command line, so nothing but an object's name gets through. */
const objectId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const snapshot = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commit: objectId, tree: objectId });
const innerPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.startsWith('/') && !path.split('/').includes('..'), 'must stay inside its folder');
const status = zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY((value) => typeof value === 'string' && /^(succeeded|canceled|(aborted|failed):[a-z_]+)$/.test(value), 'is not an ending');
const fileChange = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['added', 'modified', 'deleted']),
    oldMode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    newMode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    insertions: count,
    deletions: count,
    binary: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
const outcome = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pass', 'fail', 'rejected', 'needs_review', 'rolled_back', 'unverified']);
const verdict = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    outcome,
    summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    feedback: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    signature: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['reject', 'review', 'note']),
        path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    })),
    failures: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped']),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        place: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).optional(),
        runner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('suite').optional(),
    })),
    provisional: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const flaky = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    ranking: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        failed: count,
        runs: count,
        broken: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        trend: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
    })),
});
const iteration = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: count,
    step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    claim: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Null when the run ended before this call was judged. */
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ outcome, summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable(),
    /** Null when unknown. */
    usd: amount.nullable(),
    agentMs: amount,
    gateMs: amount,
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(BUNDLE_FORMAT),
    runId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.-]*$/),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        guardTests: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['original', 'editable']).optional(),
    }),
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['isolated', 'in-place']),
    replayKey: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    versions: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ untilgreen: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), node: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), agents: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }),
    start: snapshot,
    dirty: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    subdirectory: innerPath,
    /** Null when the tree is as it started; final.patch is then empty. */
    final: snapshot.extend({ step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fileChange), lfsObjects: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(sha256) }).nullable(),
    result: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status,
        reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        remedy: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        verified: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        totalUsd: amount,
        costUnknown: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        totalIterations: count,
        durationMs: amount,
        commit: objectId.nullable(),
        branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
        verdict: verdict.optional(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        testEdits: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        flaky: flaky.optional(),
    }),
    iterations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(iteration),
    /** The SHA-256 of every file but this one, by its path in the bundle. */
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(innerPath, sha256),
});


/***/ })

};
