export const id = 4616;
export const ids = [4616];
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

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ DEFAULT_ARTIFACT_NAME),
/* harmony export */   downloadRunArtifacts: () => (/* binding */ downloadRunArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83916);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97267);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90651);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48129);








/** Every artifact's name starts with this, unless `artifact-name` says otherwise. */
const DEFAULT_ARTIFACT_NAME = 'untilgreen';
const RUN_PATH = /^\/([\w.-]+)\/([\w.-]+)\/actions\/runs\/(\d+)(?:\/artifacts\/(\d+))?(?:\/|$)/;
const MAX_ARTIFACT_BYTES = 2 * 2 ** 30;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;
function parseRunUrl(text, env) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    const [, owner, repo, run, artifact] = RUN_PATH.exec(url?.pathname ?? '') ?? [];
    if (!url || owner === undefined || repo === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb("That is not an Actions run's address. It looks like https://github.com/OWNER/REPO/actions/runs/123.");
    }
    const host = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .configuredHost */ .pz)(env);
    if (!(0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnHost */ .az)(url, host)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`That run is on ${url.origin}, and the token is sent only to ${host.serverUrl}. ` +
            `If that is your GitHub, set GITHUB_SERVER_URL=${url.origin}.`);
    }
    return { owner, repo, runId: Number(run), artifactId: artifact === undefined ? undefined : Number(artifact) };
}
async function download(run, token, env, directory) {
    const { owner, repo, runId, artifactId } = run;
    const api = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .connect */ .Ng)((0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .configuredHost */ .pz)(env).apiUrl, token);
    const all = await api.paginate(api.rest.actions.listWorkflowRunArtifacts, {
        owner,
        repo,
        run_id: runId,
        per_page: 100,
    });
    const named = all.filter(({ id, name }) => (artifactId ? id === artifactId : name.startsWith(DEFAULT_ARTIFACT_NAME)));
    const wanted = (named.length > 0 || artifactId ? named : all).filter(({ expired }) => !expired);
    if (wanted.length === 0) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`Run ${runId} has no such artifact. It may have expired, or the run may still be going.`);
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(directory, { recursive: true });
    const files = [];
    for (const { id, name, size_in_bytes: size } of wanted) {
        if (size > MAX_ARTIFACT_BYTES)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`Artifact "${name}" is over the limit of 2 GiB.`);
        // The answer redirects to a storage host, and fetch drops the token on the way there.
        const request = { parseSuccessResponseBody: false, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) };
        const { data } = await api.rest.actions.downloadArtifact({
            owner,
            repo,
            artifact_id: id,
            archive_format: 'zip',
            request,
        });
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, `${id}.zip`);
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_3__.pipeline)(data, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(file));
        files.push(file);
    }
    return files;
}
/** Saves the artifacts of the Actions run at this address, or the one artifact that it names. Returns the zip files. */
async function downloadRunArtifacts(url, env, directory) {
    const run = parseRunUrl(url, env);
    const token = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenIn */ .jf)(env);
    if (token === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb("GitHub hands out artifacts only for a token. Set GITHUB_TOKEN, or download the zip from the run's page.");
    }
    try {
        return await download(run, token, env, directory);
    }
    catch (error) {
        if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(error) === undefined)
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`GitHub did not hand over the artifacts of run ${run.runId}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}. ` +
            'Check the address, and that the token is valid and has "actions: read".');
    }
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


/***/ })

};
