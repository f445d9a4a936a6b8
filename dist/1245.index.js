export const id = 1245;
export const ids = [1245];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 85583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   oo: () => (/* binding */ tryToWrite),
/* harmony export */   zc: () => (/* binding */ concludeEarly)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _engine_derived_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8607);
/* harmony import */ var _github_best_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42209);
/* harmony import */ var _github_publication_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35169);
/* harmony import */ var _github_refusals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91062);
/* harmony import */ var _github_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84159);
/* harmony import */ var _github_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72976);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58592);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33175);
/** Tells the result everywhere: outputs, log, summary, comment and label. */










/** A comment or a label that cannot be written takes nothing from the fix. */
async function tryToWrite(writing) {
    await writing?.catch((error) => (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)(`The comment or label was not updated. ${(0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRefusal */ .a2)((0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .asRefusal */ .Zd)(error, 'pull-requests: write'))}`));
}
async function announce({ env, thread, trigger }, page, progress) {
    if (env.GITHUB_STEP_SUMMARY)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(env.GITHUB_STEP_SUMMARY, `${(0,_github_text_js__WEBPACK_IMPORTED_MODULE_6__/* .fit */ .Uj)(page, _github_text_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_SUMMARY_BYTES */ .Q0)}\n`);
    await tryToWrite(thread?.say(page));
    if (trigger.label !== undefined)
        await tryToWrite(thread?.removeLabel(trigger.label));
    (0,_state_js__WEBPACK_IMPORTED_MODULE_8__/* .settle */ .G9)(progress, 'verdict');
}
function concludeEarly(job, why, progress) {
    return announce(job, (0,_github_report_js__WEBPACK_IMPORTED_MODULE_5__/* .stoppedPage */ .FW)(why, job.runUrl), progress);
}
function setOutputs({ trigger, repository }, { attempts }, publication) {
    const { attempt, commit, branch, pullRequest } = publication;
    const results = attempts.map(({ manifest }) => manifest.result);
    const total = results.reduce((sum, { totalUsd }) => sum + totalUsd, 0);
    const pushedOnto = commit !== undefined && branch === trigger.branch ? trigger.subject?.number : undefined;
    const outputs = {
        status: attempt.manifest.result.status,
        commit,
        branch,
        'pull-request-number': pullRequest?.number ?? pushedOnto,
        'pull-request-url': pullRequest?.url ?? (pushedOnto && `${repository.webUrl}/pull/${pushedOnto}`),
        'cost-usd': results.some(({ costUnknown }) => costUnknown) ? 'unknown' : Number(total.toFixed(6)),
        iterations: attempt.manifest.result.totalIterations,
        'run-id': attempt.manifest.runId,
        'artifact-id': attempt.artifact?.id,
        'bundle-path': attempt.directory,
    };
    for (const [name, value] of Object.entries(outputs))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH)(name, value ?? '');
}
function redReasons({ publications, redMerge }) {
    const reds = publications
        .map(({ attempt }) => attempt.manifest)
        .filter((manifest) => !(0,_engine_derived_js__WEBPACK_IMPORTED_MODULE_9__/* .isGreen */ .gf)(manifest.result) && !(0,_github_best_js__WEBPACK_IMPORTED_MODULE_2__/* .repairedNothing */ .Oj)(manifest));
    return [
        ...reds.map(({ result }) => `${result.status === 'succeeded' ? 'unverified' : result.status}: ${result.reason} ${(0,_github_report_js__WEBPACK_IMPORTED_MODULE_5__/* .remedyOf */ .SM)(result) ?? ''}`),
        ...(redMerge ? [`The head is green, and only its merge with the base branch is red: ${redMerge.summary}`] : []),
    ];
}
/** Returns the exit code. */
async function conclude(job, report, progress) {
    const { publications } = report;
    if (publications[0])
        setOutputs(job, report, publications[0]);
    for (const publication of publications)
        (0,_github_publication_js__WEBPACK_IMPORTED_MODULE_3__/* .describePublication */ .y)({ ...publication, refusal: undefined }).forEach(_log_js__WEBPACK_IMPORTED_MODULE_7__/* .info */ .pq);
    for (const warning of report.warnings)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)(warning);
    const refusals = publications.flatMap(({ refusal }) => refusal ?? []);
    for (const refusal of refusals)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .annotate */ .fz)('error', `${(0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRefusal */ .a2)(refusal)} The change is final.patch in the audit bundle.`);
    const reds = redReasons(report);
    for (const reason of reds)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .annotate */ .fz)(job.inputs.failOnRed ? 'error' : 'warning', reason);
    await announce(job, (0,_github_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reportPage */ .Sw)(report), progress);
    return Number(refusals.length > 0 || (reds.length > 0 && job.inputs.failOnRed));
}


/***/ }),

/***/ 8845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l0: () => (/* binding */ onBranchOf),
  lG: () => (/* binding */ publishRequest),
  cd: () => (/* binding */ readJob),
  f2: () => (/* binding */ writesToGitHub)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/github/address.ts
var github_address = __webpack_require__(97267);
// EXTERNAL MODULE: ./src/github/branch-names.ts
var branch_names = __webpack_require__(33382);
// EXTERNAL MODULE: ./src/github/git-access.ts
var git_access = __webpack_require__(85658);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
// EXTERNAL MODULE: ./src/github/text.ts
var github_text = __webpack_require__(72976);
;// CONCATENATED MODULE: ./src/github/thread.ts
/** Our one comment and our label on the pull request or issue that asked. */




class Thread {
    repository;
    issue;
    needs;
    marker;
    created;
    /** Jobs with different `topic`s keep different comments. */
    constructor(repository, { kind, number }, topic) {
        this.repository = repository;
        this.issue = { ...repository.name, issue_number: number };
        this.needs = kind === 'issue' ? 'issues: write' : 'pull-requests: write';
        this.marker = `<!-- untilgreen:${topic} -->`;
    }
    /** Anyone can type the marker, so the author counts too. Where the token's owner is unknown, any app will do. */
    async findComment() {
        const { api } = this.repository;
        const comments = await api.paginate(api.rest.issues.listComments, { ...this.issue, per_page: 100 });
        const marked = comments.filter(({ body }) => body?.startsWith(this.marker));
        if (marked.length === 0)
            return undefined;
        const login = await this.repository.login();
        return marked.find(({ id, user }) => id === this.created ||
            user?.login === github_repository/* JOB_TOKEN_LOGIN */.iu ||
            (login ? user?.login === login : user?.type === 'Bot'))?.id;
    }
    async write(body) {
        const { api, name } = this.repository;
        const id = await this.findComment();
        const create = async () => (await api.rest.issues.createComment({ ...this.issue, body })).data.id;
        if (id === undefined)
            this.created = await (0,retry/* createOnce */.Ur)(create, () => this.findComment());
        else
            await api.rest.issues.updateComment({ ...name, comment_id: id, body });
    }
    say(page) {
        return (0,refusals/* needing */.hB)(this.needs, this.write((0,github_text/* fit */.Uj)({ ...page, head: [this.marker, ...page.head] }, github_text/* MAX_BODY_BYTES */.YK)));
    }
    async unlabel(label) {
        const { issues } = this.repository.api.rest;
        try {
            await issues.removeLabel({ ...this.issue, name: label });
        }
        catch (error) {
            if ((0,retry/* statusOf */.c2)(error) === 404)
                return;
            if ((0,retry/* statusOf */.c2)(error) !== 422)
                throw error;
            // Gitea takes a label's id where GitHub takes its name.
            const labels = await this.repository.api.paginate(issues.listLabelsOnIssue, { ...this.issue, per_page: 100 });
            const applied = labels.find(({ name }) => name === label);
            if (applied)
                await issues.removeLabel({ ...this.issue, name: `${applied.id}` });
        }
    }
    removeLabel(label) {
        return (0,refusals/* needing */.hB)(this.needs, this.unlabel(label));
    }
}

;// CONCATENATED MODULE: ./src/github/trigger.ts
/** What an event asks for. Decided from the payload alone, before anything is fetched, run or spent. */


const NEW_CODE = ['opened', 'reopened', 'synchronize', 'ready_for_review'];
/** Names can be reused and ids cannot. A fork that was deleted has no repository at all. */
function isSame(theirs, ours) {
    if (theirs?.id !== undefined && ours?.id !== undefined)
        return theirs.id === ours.id;
    return theirs?.full_name !== undefined && theirs.full_name === ours?.full_name;
}
function branchOf(ref) {
    return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
function labelled({ action, label, sender }, ours) {
    if (action !== 'labeled')
        return { ignored: `"${action}" does not ask for a fix. The label "${ours}" does.` };
    if (label?.name.toLowerCase() !== ours.toLowerCase())
        return { ignored: `The label "${label?.name}" is not "${ours}".` };
    return { label: label.name, asker: sender?.login ?? '' };
}
function unlessOurs(trigger) {
    return trigger.branch?.startsWith(branch_names/* BRANCH_PREFIX */.sM)
        ? { ignored: `${trigger.branch} is untilgreen's own branch.` }
        : trigger;
}
function fromPullRequest({ name, payload, sha }, label) {
    const { pull_request: pull, sender, action = '' } = payload;
    if (!pull)
        return { ignored: 'The event holds no pull request.' };
    if (pull.state === 'closed')
        return { ignored: `Pull request ${pull.number} is closed.` };
    if (!pull.number || !pull.head?.ref || !pull.base?.ref || pull.head.repo === undefined)
        throw new errors/* UsageError */.eb('The event is incomplete. Its pull_request needs number, head.ref, head.repo and base.ref.');
    // An app has no entry among the collaborators, and only one that may write can have pushed the branch.
    const asked = NEW_CODE.includes(action)
        ? unlessOurs({ branch: pull.head.ref, asker: sender?.type === 'Bot' ? undefined : (sender?.login ?? '') })
        : labelled(payload, label);
    if ('ignored' in asked)
        return asked;
    return {
        ...asked,
        branch: pull.head.ref,
        head: pull.head.sha,
        trustedBranch: pull.base.ref,
        merge: name === 'pull_request' && sha !== pull.head.sha ? sha : undefined,
        subject: { kind: 'pull-request', number: pull.number, title: pull.title ?? '' },
        fork: !isSame(pull.head.repo, { ...payload.repository, ...pull.base.repo }),
    };
}
/** Code shows a comment as text. */
const COMMENT_OR_CODE = /\\.|^(?<fence>```|~~~)[^]*?(?:^\k<fence>|$(?![^]))|(?<!`)(?<ticks>`{1,9})[^`\n]{1,500}\k<ticks>(?!`)|<!--[^]*?(?:-->|$(?![^]))/gm;
/** Whoever applied the label saw the issue rendered, and so did not see its HTML comments. */
function withoutComments(text) {
    return text.replace(COMMENT_OR_CODE, (found) => (found.startsWith('<!--') ? '' : found));
}
function fromIssue({ payload, ref }, label) {
    if (!payload.issue)
        return { ignored: 'The event holds no issue.' };
    const asked = labelled(payload, label);
    if ('ignored' in asked)
        return asked;
    const { number, title, body } = payload.issue;
    const task = `${title}\n\n${withoutComments(body ?? '')}`.trim();
    return { ...asked, branch: branchOf(ref), subject: { kind: 'issue', number, title }, task };
}
function fromWorkflowRun({ payload: { workflow_run: run, repository }, ref }) {
    if (!run)
        return { ignored: 'The event holds no workflow run.' };
    const fork = !isSame(run.head_repository, repository);
    return unlessOurs({ branch: run.head_branch, head: run.head_sha, trustedBranch: branchOf(ref), fork });
}
function readTrigger(event, label) {
    switch (event.name) {
        case 'pull_request':
        case 'pull_request_target':
            return fromPullRequest(event, label);
        case 'issues':
            return fromIssue(event, label);
        case 'workflow_run':
            return fromWorkflowRun(event);
        case 'push':
            return event.payload.deleted
                ? { ignored: 'The branch was deleted.' }
                : unlessOurs({ branch: branchOf(event.ref) });
        case 'schedule':
        case 'workflow_dispatch':
        case 'repository_dispatch':
            return { branch: branchOf(event.ref) };
        default:
            throw new errors/* UsageError */.eb(`untilgreen does not run on "${event.name}", where it cannot tell who asked for what. ` +
                'Use pull_request or issues with a label, push, schedule, workflow_dispatch or workflow_run.');
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/workflow/diagnostics.ts
var diagnostics = __webpack_require__(83769);
;// CONCATENATED MODULE: ./src/action/inputs.ts





function parseMap(text) {
    const remedy = 'Write one "name: value" a line, and quote a value that holds a colon.';
    let parsed;
    try {
        // The failsafe schema keeps `1.10` and `no` as they were typed.
        parsed = (0,dist/* parse */.qg)(text, { schema: 'failsafe' }) ?? {};
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`"inputs" is not valid YAML. ${remedy}\n${(0,errors/* messageOf */.bD)(error)}`);
    }
    const isMap = typeof parsed === 'object' && !Array.isArray(parsed);
    if (isMap && Object.values(parsed).every((value) => typeof value === 'string'))
        return parsed;
    throw new errors/* UsageError */.eb(`"inputs" must be a YAML map of names to text. ${remedy}`);
}
function readInputs(env) {
    const text = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
    function choice(name, valid) {
        const given = text(name);
        const found = valid.find((value) => value === given?.toLowerCase());
        if (given === undefined || found !== undefined)
            return found;
        throw new errors/* UsageError */.eb(`"${name}" cannot be "${given}". ${(0,diagnostics/* suggest */.ZA)(given, valid)}`);
    }
    function matching(name, pattern, rule) {
        const given = text(name);
        if (given === undefined || pattern.test(given))
            return given;
        throw new errors/* UsageError */.eb(`"${name}" cannot be "${given}". It must be ${rule}.`);
    }
    const flag = (name) => choice(name, ['true', 'false']);
    if (text('gate') !== undefined && text('workflow') !== undefined)
        throw new errors/* UsageError */.eb('Give "gate" or "workflow", not both.');
    if (text('setup') !== undefined && text('gate') === undefined) {
        throw new errors/* UsageError */.eb('"setup" goes with "gate". A workflow file has a "setup" key of its own.');
    }
    return {
        workflow: text('workflow'),
        inputs: parseMap(text('inputs') === undefined ? '' : (env.INPUT_INPUTS ?? '')),
        gate: text('gate'),
        agent: text('agent'),
        setup: text('setup'),
        // An input that is there and empty is a secret with a wrong name, and no other token may take its place.
        token: (env['INPUT_GITHUB-TOKEN'] ?? (0,github_address/* tokenIn */.jf)(env) ?? '').trim(),
        mode: choice('mode', ['all', 'run', 'publish']) ?? 'all',
        publish: choice('publish', ['auto', 'push', 'pr', 'none']) ?? 'auto',
        label: text('label') ?? 'untilgreen',
        guardTests: choice('guard-tests', ['original', 'editable']),
        workingDirectory: text('working-directory') ?? '.',
        artifactName: matching('artifact-name', /^[^"':<>|*?\r\n\\/]{1,200}$/, 'a name without quotes, slashes or any of :<>|*?') ??
            artifacts/* DEFAULT_ARTIFACT_NAME */.N,
        retentionDays: Number(matching('retention-days', /^\d{1,3}$/, 'a whole number of days')) || undefined,
        signCommits: flag('sign-commits') === 'true',
        installAgents: flag('install-agents') !== 'false',
        failOnRed: flag('fail-on-red') !== 'false',
    };
}

;// CONCATENATED MODULE: ./src/action/job.ts










function writesToGitHub({ mode, publish }) {
    return mode !== 'run' && publish !== 'none';
}
/** Two uses of the Action on one pull request keep their comments and branches apart by this. */
function scopeOf(env, { artifactName, workingDirectory, workflow, gate }) {
    return (0,branch_names/* shortHash */.BC)([env.GITHUB_WORKFLOW, artifactName, workingDirectory, workflow, gate]);
}
async function readJob(env, event, root) {
    const inputs = readInputs(env);
    const trigger = readTrigger(event, inputs.label);
    if ('ignored' in trigger)
        return trigger;
    if (inputs.publish === 'push' && trigger.subject?.kind !== 'pull-request') {
        throw new errors/* UsageError */.eb('"publish: push" adds to a pull request\'s branch, and this event has none. Use "auto" or "pr".');
    }
    if (writesToGitHub(inputs) && inputs.token === '') {
        throw new errors/* UsageError */.eb('"github-token" is empty. Check the name of its secret, or leave the input out.');
    }
    const given = (0,external_node_path_.resolve)(env.GITHUB_WORKSPACE ?? '', inputs.workingDirectory);
    if ((0,external_node_fs_.statSync)(given, { throwIfNoEntry: false })?.isFile())
        throw new errors/* UsageError */.eb(`working-directory must be a folder, and ${given} is a file.`);
    const directory = (0,external_node_fs_.existsSync)(given) ? (0,external_node_fs_.realpathSync)(given) : given;
    const checkout = (0,external_node_fs_.existsSync)(directory) ? (0,git_access/* gitIn */.uM)(directory, env) : undefined;
    const needsNoName = inputs.publish === 'none' && trigger.head === undefined && trigger.asker === undefined;
    const name = event.payload.repository?.full_name || (needsNoName ? 'unknown/unknown' : undefined);
    const address = await (0,github_address/* locateRepository */.ZX)({ ...env, GITHUB_REPOSITORY: env.GITHUB_REPOSITORY || name }, checkout);
    const repository = new github_repository/* Repository */.LN(address, inputs.token);
    const artifact = (0,external_node_path_.join)(root, 'artifact');
    return {
        env,
        inputs,
        trigger,
        repository,
        directory,
        files: { root, history: (0,external_node_path_.join)(root, 'runs.sqlite'), artifact, bundle: (0,external_node_path_.join)(artifact, 'bundle') },
        runUrl: `${repository.webUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
        thread: trigger.subject && writesToGitHub(inputs)
            ? new Thread(repository, trigger.subject, scopeOf(env, inputs))
            : undefined,
    };
}
function publishRequest({ env, inputs, repository, trigger }) {
    const delivery = inputs.publish !== 'pr' && trigger.subject?.kind === 'pull-request' ? 'push' : 'pr';
    return { repository, env, trigger, delivery, signCommits: inputs.signCommits, scope: scopeOf(env, inputs) };
}
/** A scheduled job starts on the default branch, and may check out another. The fix is then meant for that one. */
async function onBranchOf(job, revision) {
    if (job.trigger.head !== undefined || !(0,external_node_fs_.existsSync)(job.directory))
        return job;
    const branch = await (0,git_access/* branchNamed */.IW)((0,git_access/* gitIn */.uM)(job.directory, job.env), revision);
    return branch === undefined ? job : { ...job, trigger: { ...job.trigger, branch } };
}


/***/ }),

/***/ 8607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   T9: () => (/* binding */ failedTests),
/* harmony export */   gf: () => (/* binding */ isGreen)
/* harmony export */ });
function isGreen({ status, verified }) {
    return status === 'succeeded' && verified;
}
function failedTests(results) {
    return results?.tests.filter(({ outcome }) => outcome === 'failed') ?? [];
}
function changedLines(changes) {
    const sum = (key) => changes.reduce((total, change) => total + change[key], 0);
    return { insertions: sum('insertions'), deletions: sum('deletions') };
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

/***/ 24668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 89750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ RUN_TRAILER),
/* harmony export */   p: () => (/* binding */ DIGEST_TRAILER)
/* harmony export */ });
/** Commit trailers that tie a commit to its run, and to that run's bundle. */
const RUN_TRAILER = 'Untilgreen-Run';
const DIGEST_TRAILER = 'Untilgreen-Manifest';


/***/ }),

/***/ 13867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ isCollected),
/* harmony export */   K3: () => (/* binding */ possibleCheck),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   hy: () => (/* binding */ testFolder),
/* harmony export */   kS: () => (/* binding */ mayBeSupport),
/* harmony export */   r: () => (/* binding */ isSupportName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/** What a path alone says about a file's part in the tests. */

const TEST_NAME = /[._-](?:test|spec|cy|e2e|test-d)\.\w+$|^tests?\.\w+$|^test[_-].*\.(?:py|[cm]?[jt]s|rb|sh|c|cpp)$|_tests\.(?:py|rs)$|(?:Tests?|Spec|IT)\.(?:java|kt|scala|cs|php|swift)$|\.(?:bats|feature)$/;
const SUPPORT_NAME = /^conftest\.py$|\.(?:snap|snapshot|ambr|golden|expected)$|\.(?:approved|verified|golden|expected|fixtures?)\.\w+$|[_-](?:expected|golden)\.(?:json|txt|out|csv)$|^(?:expected|golden|want(?:ed)?|(?:test[_-]?)?vectors|(?:test[_-]?)?cases|fixtures?)(?:[._-][\w.-]*)?\.(?:json|txt|out|csv|ya?ml|html|xml)$/;
const TEST_FOLDER = /^(?:tests?|__tests?__|__snapshots__|__mocks__|__fixtures__|test[_-]?data|e2e|cypress|\w+[_-]tests)$/i;
/** These are as often a product's own folders. */
const POSSIBLE_TEST_FOLDER = /^(?:specs?|fixtures?|snapshots|goldens?|expected|mocks|test[_-]?(?:utils?|helpers?|support))$/i;
const POSSIBLE_SUPPORT = /^_?(?:test(?:ing)?[_-]?(?:utils?|helpers?|support|data|cases|fixtures?)|fixtures?|expected)\.\w+$|\.(?:mocks?|stubs?|cases|testdata)\.\w+$|\.(?:out|ans|stdout|stderr)$/i;
/** These are tests' own only when they hold assertions. */
const POSSIBLE_CHECK = /^(?:(?:checks?|support|(?:[^/]+\/){0,20}testing)(?=\/)|(?:assert(?:s|ions?)|matchers)\.\w+$)/;
const DATA_FOLDER = /(?:^|\/)(?:_*fixtures?_*|test[_-]?data|examples?|templates?|samples?)\//;
function isTestName(path) {
    return TEST_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
function isSupportName(path) {
    return SUPPORT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** Such as `testutils.py` or `fixtures.js`. */
function mayBeSupport(path) {
    return POSSIBLE_SUPPORT.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** The start of a path, if it is named like `checks/`, `src/testing/` or `assertions.js`. */
function possibleCheck(path) {
    return POSSIBLE_CHECK.exec(path)?.[0];
}
/** The outermost folder of a path that is named like one for tests, and whether its name leaves any doubt. */
function testFolder(path) {
    const folders = path.split('/').slice(0, -1);
    const certain = folders.findIndex((name) => TEST_FOLDER.test(name));
    const index = certain >= 0 ? certain : folders.findIndex((name) => POSSIBLE_TEST_FOLDER.test(name));
    return index < 0 ? undefined : { folder: folders.slice(0, index + 1).join('/'), certain: certain >= 0 };
}
/** Sample projects hold manifests, configuration and tests that are only data. */
function isSample(path) {
    return DATA_FOLDER.test(path);
}
/** Whether a runner with its default settings would look for tests in this file. */
function isCollected(path) {
    if (path.endsWith('.go'))
        return path.endsWith('_test.go') && !/(?:^|\/)(?:[_.]|testdata\/)/.test(path);
    if (/(?:^|\/)(?:node_modules|\.[^/]+)\//.test(path))
        return false;
    if (path.endsWith('.py'))
        return /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/.test(path);
    return path.endsWith('.rs') || isTestName(path) || /(?:^|\/)(?:test|__tests__)\//.test(path);
}


/***/ }),

/***/ 63245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ MAX_SPREAD),
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/process/gaps.ts
/** What a tool can put in the middle of a secret without hiding it. All text here is bytes, spelt as latin1. */
/** The byte itself, and as JSON events, string literals and XML reports spell it. */
const ESCAPE = String.raw `(?:\x1b|\\{1,4}(?:u001[bB]|x1[bB]|033|e)|&#(?:27|x1[bB]);|#x1B)`;
const CONTROL = [
    String.raw `${ESCAPE}(?:\[[0-?]{0,64}[@-~]|\([0-B]|\][^\x07\x1b\\\n]{0,256}(?:\x07|\\{1,4}u0007|${ESCAPE}\\{1,4}))`,
    String.raw `\xc2\x9b\[?[0-?]{0,64}[@-~]|\x1b[0-~]?`,
    String.raw `[\0-\x08\x0b-\x1a\x1c-\x1f\x7f]+|\xc2[\x80-\x9f]|\xe2\x80[\xaa-\xae]|\xe2\x81[\xa6-\xa9]`,
].join('|');
/** Colours, links, and the other characters that are dropped before text is shown. The lookahead is for speed. */
const CONTROLS = new RegExp(String.raw `(?=[\0-\x08\x0b-\x1f\x7f\\&#\xc2\xe2])(?:${CONTROL})`, 'g');
const BREAK = String.raw `(?:\n|(?:\\{1,4}r)?\\{1,4}n)`;
const TAB = String.raw `\t|\\{1,4}t`;
const MARGIN = String.raw `(?:${TAB}|[^A-Za-z0-9\t\n\\]){0,128}`;
/** The end of a full line of base64 or hex, with the next line's indent, number, and diff or comment marks. */
const WRAPS = new RegExp(String.raw `${BREAK}(?<=[\w+/-]{16}${BREAK})${MARGIN}(?:\d{1,7}(?:${TAB}|:)${MARGIN})?`, 'g');
/** Room for one gap, with the text before it that marks it as one. */
const LONGEST_GAP = 512;
/** Where ordered spans of `text.replace(gaps, '')` lie in `text`. */
function widen(spans, text, gaps) {
    if (spans.length === 0)
        return spans;
    const found = text.matchAll(gaps);
    let gap = found.next().value;
    let removed = 0;
    const place = (offset) => {
        for (; gap && gap.index <= offset + removed; gap = found.next().value)
            removed += gap[0].length;
        return offset + removed;
    };
    return spans.map(({ start, end }) => ({ start: place(start), end: place(end - 1) + 1 }));
}

// EXTERNAL MODULE: ./src/process/secrets.ts
var process_secrets = __webpack_require__(68948);
;// CONCATENATED MODULE: ./src/process/redactor.ts



const MASK = '***';
/** Shapes that are secrets whoever holds them: a password in a URL, and GitHub's and the model vendors' tokens. */
const SHAPES = [
    /(:\/\/[^\s/:@]{0,128}:)[^\s/@${<%*"'\\][^\s/@"'\\]{0,255}(?=@)/g,
    /\b(?:gh[pousr]_|github_pat_|sk-ant-|sk-proj-)[\w.-]{20,1000}/g,
];
const LONGEST_SHAPE = 1024;
/** How far gaps may spread one secret. It bounds what a stream holds back. */
const MAX_SPREAD = 64 * 1024;
/** Patterns work on bytes, spelt as latin1, so that output which is not UTF-8 passes through unharmed. */
const spell = (text) => Buffer.from(text).toString('latin1');
const longestFirst = (forms) => [...new Set(forms)].map(spell).toSorted((a, b) => b.length - a.length);
const anyOf = (parts) => (parts.length > 0 ? [new RegExp(parts.join('|'), 'g')] : []);
function spansOf(pattern, text) {
    return Array.from(text.matchAll(pattern), ({ index, 0: whole, 1: kept = '' }) => ({
        start: index + kept.length,
        end: index + whole.length,
    }));
}
/** Masks `text` from `from` on, up to the spans that start at `limit` or later: they may go on in the next chunk. */
function mask(text, spans, from = 0, limit = text.length) {
    let done = '';
    let position = from;
    for (const { start, end } of spans) {
        if (start >= limit)
            break;
        if (start >= position)
            done += text.slice(position, start) + MASK;
        position = Math.max(position, end);
    }
    const cut = Math.max(position, limit);
    return { done: done + text.slice(position, cut), cut };
}
class Redactor {
    secrets;
    /** Searched one by one, which is faster than as one pattern. */
    patterns;
    encodings;
    longest;
    constructor(secrets, { shapes } = { shapes: true }) {
        this.secrets = [...new Set(secrets)].filter((secret) => (0,process_secrets/* formsOf */.XP)(secret).length > 0);
        const forms = longestFirst(this.secrets.flatMap(process_secrets/* formsOf */.XP));
        this.patterns = [...anyOf(forms.map((form) => (0,escape_string_regexp/* default */.A)(form))), ...(shapes ? SHAPES : [])];
        // A `+` that starts a line may be base64's or a diff's, and goes with the wrap either way.
        this.encodings = anyOf(longestFirst(this.secrets.flatMap(process_secrets/* encodingsOf */.a_)).map((form) => form.replace(/[+/=_-]/g, '[$&]?')));
        this.longest = Math.max(forms[0]?.length ?? 0, LONGEST_SHAPE);
    }
    text(text) {
        const bytes = spell(text);
        return Buffer.from(mask(bytes, this.find(bytes)).done, 'latin1').toString();
    }
    /** Redacts every text in plain data. */
    data(data) {
        return JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? this.text(value) : value)));
    }
    /** Redacts a stream, wherever its chunks are split. */
    async *stream(chunks) {
        let held = '';
        // What was already given out stays a while, since a gap is known by what comes before it.
        let given = 0;
        for await (const chunk of chunks) {
            const text = held + chunk.toString('latin1');
            const { done, cut } = mask(text, this.find(text), given, text.length - this.unsettled(text));
            given = Math.min(cut, LONGEST_GAP);
            held = text.slice(cut - given);
            yield Buffer.from(done, 'latin1');
        }
        yield Buffer.from(mask(held, this.find(held), given).done, 'latin1');
    }
    async foundIn(chunks) {
        if (this.patterns.length === 0)
            return false;
        let held = '';
        for await (const chunk of chunks) {
            const text = held + chunk.toString('latin1');
            if (this.find(text).length > 0)
                return true;
            held = text.slice(-this.unsettled(text) - LONGEST_GAP);
        }
        return false;
    }
    /** Searches the text as it is, then without its controls, then with its wrapped lines joined. Spans may overlap. */
    find(text) {
        const plain = text.replace(CONTROLS, '');
        const joined = this.encodings.length > 0 ? plain.replace(WRAPS, '') : plain;
        const coloured = plain.length < text.length ? this.patterns.map((pattern) => spansOf(pattern, plain)) : [];
        const wrapped = joined.length < plain.length ? this.encodings.map((pattern) => spansOf(pattern, joined)) : [];
        const inPlain = [...coloured, ...wrapped.map((spans) => widen(spans, plain, WRAPS))];
        return [
            ...this.patterns.flatMap((pattern) => spansOf(pattern, text)),
            ...inPlain.flatMap((spans) => widen(spans, text, CONTROLS)),
        ].toSorted((a, b) => a.start - b.start);
    }
    /** The length of the text's end in which a secret may have begun that is not yet whole. */
    unsettled(text) {
        const needed = this.longest + 2 * LONGEST_GAP;
        for (let length = needed + LONGEST_GAP; length < MAX_SPREAD; length *= 2)
            if (text.slice(-length).replace(CONTROLS, '').replace(WRAPS, '').length >= needed)
                return length;
        return Math.max(MAX_SPREAD, needed);
    }
}


/***/ }),

/***/ 38868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** In hexadecimal. */
function sha256(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of typeof data === 'string' ? [data] : data)
        hash.update(part);
    return hash.digest('hex');
}


/***/ }),

/***/ 83912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ PROXY_VARIABLES),
/* harmony export */   s: () => (/* binding */ DEFAULT_ALLOWLIST)
/* harmony export */ });
const PROXY_VARIABLES = '{HTTP,HTTPS,ALL,NO}_PROXY {http,https,all,no}_proxy SSL_CERT_{FILE,DIR} NODE_EXTRA_CA_CERTS'.split(' ');
/** Locale, temp, proxy, CI and toolchain locations: what builds need, and no credential. */
const DEFAULT_ALLOWLIST = [
    'PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_* TMPDIR TMP TEMP CI XDG_{CACHE,CONFIG,DATA,STATE}_HOME',
    ...PROXY_VARIABLES,
    '{REQUESTS,CURL}_CA_BUNDLE GIT_SSL_CAINFO PIP_CERT',
    'LD_LIBRARY_PATH PKG_CONFIG_PATH DEVELOPER_DIR SDKROOT RUNNER_TOOL_CACHE {ASDF,MISE}_DATA_DIR',
    'NVM_DIR {VOLTA,PNPM,COREPACK}_HOME BUN_INSTALL DENO_DIR PLAYWRIGHT_BROWSERS_PATH npm_config_cache YARN_CACHE_FOLDER',
    'PYTHONPATH PYENV_{ROOT,VERSION} CONDA_PREFIX {PIP,UV,POETRY}_CACHE_DIR UV_PYTHON UV_PYTHON_INSTALL_DIR',
    'GO{ROOT,PATH,CACHE,MODCACHE,PROXY,TOOLCHAIN,PRIVATE} {CARGO,RUSTUP}_HOME RUSTUP_TOOLCHAIN',
    '{JAVA,MAVEN,M2,GRADLE_USER,ANDROID}_HOME GEM_{HOME,PATH} RBENV_{ROOT,VERSION} DOTNET_ROOT',
].flatMap((line) => line.split(' '));


/***/ }),

/***/ 83769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   s8: () => (/* binding */ WorkflowError),
/* harmony export */   xy: () => (/* binding */ formatDiagnostic)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


function formatDiagnostic({ file, line, column, severity, message }) {
    return `${file}:${line}:${column}: ${severity}: ${message}`;
}
class WorkflowError extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb {
    diagnostics;
    constructor(diagnostics) {
        super(diagnostics.map(formatDiagnostic).join('\n'));
        this.diagnostics = diagnostics;
    }
}
/** The remedy for a name that is not among the valid ones. */
function suggest(given, valid) {
    if (valid.length === 0)
        return 'None is declared.';
    const name = given.slice(0, 100).toLowerCase();
    // People shorten names: "claude" is nearer to "codex" by its letters.
    const nearest = valid.find((whole) => name.length > 2 && whole.startsWith(name)) ?? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name, valid);
    const guess = `Did you mean "${nearest}"?`;
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name, nearest) <= 2 || valid.length === 1 ? guess : `${guess} Valid here: ${valid.join(', ')}.`;
}


/***/ }),

/***/ 40059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lfsFile),
/* harmony export */   j: () => (/* binding */ writeGitDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Writes a git directory afresh. Unlike `git init` it brings no template, hook or setting from the machine. */
function writeGitDirectory(path, { alternates, objectFormat, head, refs, config = '' }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    for (const folder of ['objects/info', 'refs', 'info'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder), { recursive: true });
    const format = objectFormat === 'sha1'
        ? 'repositoryformatversion = 0'
        : `repositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'config'), `[core]\n${format}\n${config}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'HEAD'), `${head ?? 'ref: refs/heads/none'}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'objects/info/alternates'), alternates.map((folder) => `${folder}\n`).join(''));
    if (refs)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'packed-refs'), `${refs}\n`);
    // A shallow clone lists the commits whose parents it lacks.
    const shallow = alternates.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), 'shallow')).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    if (shallow)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'shallow'));
}
/** Where Git LFS keeps an object. */
function lfsFile(storage, oid) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'objects', oid.slice(0, 2), oid.slice(2, 4), oid);
}


/***/ }),

/***/ 48764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ escapeStringRegexp)
/* harmony export */ });
function escapeStringRegexp(string) {
	if (typeof string !== 'string') {
		throw new TypeError('Expected a string');
	}

	// Escape characters with special meaning either inside or outside character sets.
	// Use a simple backslash escape when it’s always valid, and a `\xnn` escape when the simpler form would be disallowed by Unicode patterns’ stricter grammar.
	return string
		.replace(/[|\\{}()[\]^$+*?.]/g, '\\$&')
		.replace(/-/g, '\\x2d');
}


/***/ })

};
