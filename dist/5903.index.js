export const id = 5903;
export const ids = [5903];
export const modules = {

/***/ 85583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   iP: () => (/* binding */ announce),
/* harmony export */   oo: () => (/* binding */ tryToWrite),
/* harmony export */   zc: () => (/* binding */ concludeEarly)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _engine_derived_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8607);
/* harmony import */ var _github_publication_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35169);
/* harmony import */ var _github_refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91062);
/* harmony import */ var _github_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84159);
/* harmony import */ var _github_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72976);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58592);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33175);
/** Tells the result everywhere: outputs, log, summary, comment and label. */









/** A comment or a label that cannot be written takes nothing from the fix. */
async function tryToWrite(writing) {
    await writing?.catch((error) => (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(`The comment or label was not updated. ${(0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRefusal */ .a2)((0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .asRefusal */ .Zd)(error, 'pull-requests: write'))}`));
}
async function announce({ env, thread, trigger }, page, progress) {
    if (env.GITHUB_STEP_SUMMARY)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(env.GITHUB_STEP_SUMMARY, `${(0,_github_text_js__WEBPACK_IMPORTED_MODULE_5__/* .fit */ .Uj)(page, _github_text_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_SUMMARY_BYTES */ .Q0)}\n`);
    await tryToWrite(thread?.say(page));
    if (trigger.label !== undefined)
        await tryToWrite(thread?.removeLabel(trigger.label));
    (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .settle */ .G9)(progress, 'verdict');
}
function concludeEarly(job, why, progress) {
    return announce(job, (0,_github_report_js__WEBPACK_IMPORTED_MODULE_4__/* .stoppedPage */ .FW)(why, job.runUrl), progress);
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
        .filter((manifest) => !(0,_engine_derived_js__WEBPACK_IMPORTED_MODULE_8__/* .isGreen */ .gf)(manifest.result) && !(0,_engine_derived_js__WEBPACK_IMPORTED_MODULE_8__/* .repairedNothing */ .Oj)(manifest));
    return [
        ...reds.map(({ result }) => `${result.status === 'succeeded' ? 'unverified' : result.status}: ${result.reason} ${(0,_github_report_js__WEBPACK_IMPORTED_MODULE_4__/* .remedyOf */ .SM)(result) ?? ''}`),
        ...(redMerge ? [`The head is green, and only its merge with the base branch is red: ${redMerge.summary}`] : []),
    ];
}
/** Returns the exit code. */
async function conclude(job, report, progress) {
    const { publications } = report;
    if (publications[0])
        setOutputs(job, report, publications[0]);
    for (const publication of publications)
        (0,_github_publication_js__WEBPACK_IMPORTED_MODULE_2__/* .describePublication */ .y)({ ...publication, refusal: undefined }).forEach(_log_js__WEBPACK_IMPORTED_MODULE_6__/* .info */ .pq);
    for (const warning of report.warnings)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(warning);
    const refusals = publications.flatMap(({ refusal }) => refusal ?? []);
    for (const refusal of refusals)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .annotate */ .fz)('error', `${(0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRefusal */ .a2)(refusal)} The change is final.patch in the audit bundle.`);
    const reds = redReasons(report);
    for (const reason of reds)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .annotate */ .fz)(job.inputs.failOnRed ? 'error' : 'warning', reason);
    await announce(job, (0,_github_report_js__WEBPACK_IMPORTED_MODULE_4__/* .reportPage */ .Sw)(report), progress);
    return Number(refusals.length > 0 || (reds.length > 0 && job.inputs.failOnRed));
}


/***/ }),

/***/ 45193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ secretsOf)
/* harmony export */ });
/* harmony import */ var _process_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68948);
/* harmony import */ var _run_command_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17236);


/** For text that the step handles outside a run, whose own redactor is not at hand. */
function secretsOf({ env, inputs }) {
    const commands = [inputs.gate ?? '', inputs.setup ?? ''];
    return [...[env, inputs.inputs].flatMap(_process_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsIn */ .VY), ...commands.flatMap(_run_command_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsInCommand */ .E)];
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
        // The further lines quote the text, which may hold a secret.
        const [cause = ''] = (0,errors/* messageOf */.bD)(error).split(/:?\n/);
        return { inputs: {}, inputsFault: `"inputs" is not valid YAML: ${cause}. ${remedy}` };
    }
    const isMap = typeof parsed === 'object' && !Array.isArray(parsed);
    if (isMap && Object.values(parsed).every((value) => typeof value === 'string'))
        return { inputs: parsed };
    return { inputs: {}, inputsFault: `"inputs" must be a YAML map of names to text. ${remedy}` };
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
        ...parseMap(text('inputs') === undefined ? '' : (env.INPUT_INPUTS ?? '')),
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
/* harmony export */   Oj: () => (/* binding */ repairedNothing),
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
/** A search for flaky tests that ended well and had nothing to change. */
function repairedNothing({ result, final, }) {
    return result.status === 'succeeded' && result.flaky !== undefined && !final;
}


/***/ }),

/***/ 4054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wD: () => (/* binding */ callCost),
  y: () => (/* binding */ cost),
  E9: () => (/* binding */ dollars),
  p0: () => (/* binding */ duration),
  iJ: () => (/* binding */ exitText),
  KN: () => (/* binding */ percent),
  LS: () => (/* binding */ plural),
  Y3: () => (/* binding */ ruleText),
  yU: () => (/* binding */ someOf),
  qS: () => (/* binding */ statusText)
});

;// CONCATENATED MODULE: ./node_modules/parse-ms/index.js
const toZeroIfInfinity = value => Number.isFinite(value) ? value : 0;

function parseNumber(milliseconds) {
	return {
		days: Math.trunc(milliseconds / 86_400_000),
		hours: Math.trunc(milliseconds / 3_600_000 % 24),
		minutes: Math.trunc(milliseconds / 60_000 % 60),
		seconds: Math.trunc(milliseconds / 1000 % 60),
		milliseconds: Math.trunc(milliseconds % 1000),
		microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1000) % 1000),
		nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1000),
	};
}

function parseBigint(milliseconds) {
	return {
		days: milliseconds / 86_400_000n,
		hours: milliseconds / 3_600_000n % 24n,
		minutes: milliseconds / 60_000n % 60n,
		seconds: milliseconds / 1000n % 60n,
		milliseconds: milliseconds % 1000n,
		microseconds: 0n,
		nanoseconds: 0n,
	};
}

function parseMilliseconds(milliseconds) {
	switch (typeof milliseconds) {
		case 'number': {
			if (Number.isFinite(milliseconds)) {
				return parseNumber(milliseconds);
			}

			break;
		}

		case 'bigint': {
			return parseBigint(milliseconds);
		}

		// No default
	}

	throw new TypeError('Expected a finite number or bigint');
}

;// CONCATENATED MODULE: ./node_modules/pretty-ms/index.js


const isZero = value => value === 0 || value === 0n;
const pluralize = (word, count) => (count === 1 || count === 1n) ? word : `${word}s`;

const SECOND_ROUNDING_EPSILON = 0.000_000_1;
const ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;

function prettyMilliseconds(milliseconds, options) {
	const isBigInt = typeof milliseconds === 'bigint';
	if (!isBigInt && !Number.isFinite(milliseconds)) {
		throw new TypeError('Expected a finite number or bigint');
	}

	options = {...options};

	const sign = milliseconds < 0 ? '-' : '';
	milliseconds = milliseconds < 0 ? -milliseconds : milliseconds; // Cannot use `Math.abs()` because of BigInt support.

	if (options.colonNotation) {
		options.compact = false;
		options.formatSubMilliseconds = false;
		options.separateMilliseconds = false;
		options.verbose = false;
	}

	if (options.compact) {
		options.unitCount = 1;
		options.secondsDecimalDigits = 0;
		options.millisecondsDecimalDigits = 0;
	}

	let result = [];

	const floorDecimals = (value, decimalDigits) => {
		const flooredInterimValue = Math.floor((value * (10 ** decimalDigits)) + SECOND_ROUNDING_EPSILON);
		const flooredValue = Math.round(flooredInterimValue) / (10 ** decimalDigits);
		return flooredValue.toFixed(decimalDigits);
	};

	const add = (value, long, short, valueString) => {
		if (
			(result.length === 0 || !options.colonNotation)
			&& isZero(value)
			&& !(options.colonNotation && short === 'm')) {
			return;
		}

		valueString ??= String(value);
		if (options.colonNotation) {
			const wholeDigits = valueString.includes('.') ? valueString.split('.')[0].length : valueString.length;
			const minLength = result.length > 0 ? 2 : 1;
			valueString = '0'.repeat(Math.max(0, minLength - wholeDigits)) + valueString;
		} else {
			valueString += options.verbose ? ' ' + pluralize(long, value) : short;
		}

		result.push(valueString);
	};

	const parsed = parseMilliseconds(milliseconds);
	const days = BigInt(parsed.days);

	if (options.hideYearAndDays) {
		add((BigInt(days) * 24n) + BigInt(parsed.hours), 'hour', 'h');
	} else {
		if (options.hideYear) {
			add(days, 'day', 'd');
		} else {
			add(days / 365n, 'year', 'y');
			add(days % 365n, 'day', 'd');
		}

		add(Number(parsed.hours), 'hour', 'h');
	}

	add(Number(parsed.minutes), 'minute', 'm');

	if (!options.hideSeconds) {
		if (
			options.separateMilliseconds
			|| options.formatSubMilliseconds
			|| (!options.colonNotation && milliseconds < 1000 && !options.subSecondsAsDecimals)
		) {
			const seconds = Number(parsed.seconds);
			const milliseconds = Number(parsed.milliseconds);
			const microseconds = Number(parsed.microseconds);
			const nanoseconds = Number(parsed.nanoseconds);

			add(seconds, 'second', 's');

			if (options.formatSubMilliseconds) {
				add(milliseconds, 'millisecond', 'ms');
				add(microseconds, 'microsecond', 'µs');
				add(nanoseconds, 'nanosecond', 'ns');
			} else {
				const millisecondsAndBelow
					= milliseconds
					+ (microseconds / 1000)
					+ (nanoseconds / 1e6);

				const millisecondsDecimalDigits
					= typeof options.millisecondsDecimalDigits === 'number'
						? options.millisecondsDecimalDigits
						: 0;

				const roundedMilliseconds = millisecondsAndBelow >= 1
					? Math.round(millisecondsAndBelow)
					: Math.ceil(millisecondsAndBelow);
				const maximumMilliseconds = 1000 - (10 ** -millisecondsDecimalDigits);

				const millisecondsString = millisecondsDecimalDigits
					? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits)
					: Math.min(roundedMilliseconds, maximumMilliseconds);

				add(
					Number.parseFloat(millisecondsString),
					'millisecond',
					'ms',
					millisecondsString,
				);
			}
		} else {
			const seconds = (
				(isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds)
				/ 1000
			) % 60;
			const secondsDecimalDigits
				= typeof options.secondsDecimalDigits === 'number'
					? options.secondsDecimalDigits
					: 1;
			const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
			const secondsString = options.keepDecimalsOnWholeSeconds
				? secondsFixed
				: secondsFixed.replace(/\.0+$/, '');
			add(Number.parseFloat(secondsString), 'second', 's', secondsString);
		}
	}

	if (result.length === 0) {
		return sign + '0' + (options.verbose ? ' milliseconds' : 'ms');
	}

	const separator = options.colonNotation ? ':' : ' ';
	if (typeof options.unitCount === 'number') {
		result = result.slice(0, Math.max(options.unitCount, 1));
	}

	return sign + result.join(separator);
}

;// CONCATENATED MODULE: ./src/engine/wording.ts

function dollars(usd) {
    return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}
/** Unknown cost is never shown as zero. */
function cost({ totalUsd, costUnknown }) {
    if (!costUnknown)
        return dollars(totalUsd);
    return totalUsd > 0 ? `at least ${dollars(totalUsd)}` : 'unknown';
}
function duration(ms) {
    return prettyMilliseconds(Math.round(ms), { secondsDecimalDigits: ms < 10_000 ? 1 : 0 });
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function callCost(usd) {
    return usd === null ? 'cost unknown' : dollars(usd);
}
function percent(rate) {
    return `${Number((rate * 100).toPrecision(2))}%`;
}
/** A success that no gate judged is never shown as a plain one. */
function statusText({ status, verified }) {
    return status === 'succeeded' && !verified ? `${status} (unverified)` : status;
}
function exitText({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : `exit ${exitCode ?? 'by signal'}`;
}
/** The first few of some names. */
function someOf(names, shown = 8) {
    const more = names.length - shown;
    return names.slice(0, shown).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** A finding as an agent is told it. */
function ruleText({ message, rule }) {
    return `${message.slice(0, 400)} (rule: ${rule})`;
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

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   tn: () => (/* binding */ NO_USER_CONFIG),
/* harmony export */   zK: () => (/* binding */ IDENTITY)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4054);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);




class GitError extends Error {
    exitCode;
    stderr;
    constructor(args, exitCode, stderr) {
        super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim() || (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .exitText */ .iJ)({ exitCode })}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
const TIMEOUT_MS = 15 * 60_000;
/** Enough for a push that is under way to land. */
const GRACE_MS = 3000;
const SAFE_CONFIG = [
    'core.hooksPath=/dev/null',
    'core.fsmonitor=false',
    'core.quotePath=false',
    'gc.auto=0',
    'maintenance.auto=false',
    'submodule.recurse=false',
    'fetch.recurseSubmodules=false',
].flatMap((setting) => ['-c', setting]);
/** Ignores the machine's and the user's git configuration. */
const NO_USER_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = {
    GIT_AUTHOR_NAME: 'untilgreen',
    GIT_AUTHOR_EMAIL: 'untilgreen@users.noreply.github.com',
    GIT_COMMITTER_NAME: 'untilgreen',
    GIT_COMMITTER_EMAIL: 'untilgreen@users.noreply.github.com',
};
/** Ends git's whole group in time, since its helpers hold its pipes open. Returns what takes that back. */
function limit({ pid }, signal) {
    const kill = () => {
        try {
            if (pid !== undefined)
                process.kill(-pid, 'SIGKILL');
        }
        catch {
            // It has just ended.
        }
    };
    const timers = [setTimeout(kill, TIMEOUT_MS)];
    const hurry = () => void timers.push(setTimeout(kill, GRACE_MS));
    if (signal?.aborted)
        hurry();
    signal?.addEventListener('abort', hurry);
    return () => {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', hurry);
    };
}
/** Runs git with no hooks, no prompts and a time limit. Only `env` reaches it. */
class Git {
    cwd;
    env;
    /** For commands that wait on the network. Once it is aborted, each has only a short grace. */
    signal;
    constructor(cwd, env, signal) {
        this.cwd = cwd;
        this.env = env;
        this.signal = signal;
    }
    with({ cwd = this.cwd, env, signal = this.signal }) {
        return new Git(cwd, { ...this.env, ...env }, signal);
    }
    bytes(args, options = {}) {
        const output = options.outputFile === undefined ? 'pipe' : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(options.outputFile, 'w');
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SAFE_CONFIG, ...args], {
            cwd: this.cwd,
            env: { ...this.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
            stdio: [options.input === undefined ? 'ignore' : 'pipe', output, 'pipe'],
            // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
            detached: true,
        });
        if (output !== 'pipe')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(output);
        const dismiss = limit(child, this.signal);
        const stdout = [];
        let stderr = '';
        child.stdout?.on('data', (chunk) => stdout.push(chunk));
        child.stderr?.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-8192)));
        // The exit code tells why git stopped reading.
        child.stdin?.on('error', () => { }).end(options.input);
        return new Promise((resolve, reject) => {
            child.once('error', (error) => reject((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT'
                ? new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
                : error));
            child.once('close', (code) => code === 0 ? resolve(Buffer.concat(stdout)) : reject(new GitError(args, code, stderr)));
        }).finally(dismiss);
    }
    /** The output without its last newline. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, '');
    }
    /** The fields of output that `-z` separates. */
    async fields(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** For questions that git answers by its exit code: undefined means no. */
    async ask(args, options) {
        try {
            return await this.text(args, options);
        }
        catch (error) {
            if (error instanceof GitError && error.exitCode !== null)
                return undefined;
            throw error;
        }
    }
}


/***/ }),

/***/ 14027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ patchedTree),
/* harmony export */   CZ: () => (/* binding */ writePatch),
/* harmony export */   Wd: () => (/* binding */ listChanges),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** From two trees to their difference, and back. */

/** A binary patch is stored and uploaded, so it is worth a quick compression. */
const DIFF = ['-c', 'core.compression=1', 'diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv'];
const STATUS = { A: 'added', D: 'deleted' };
/** Reads no file's content, which a partial clone would have to fetch. */
function changedPaths(git, from, to) {
    return git.fields([...DIFF, '-z', '--name-only', from, to]);
}
async function listChanges(git, from, to) {
    // Two fields for each file, then one more for each.
    const fields = await git.fields([...DIFF, '-z', '--raw', '--numstat', from, to]);
    const count = fields.length / 3;
    return Array.from({ length: count }, (_, index) => {
        const [oldMode = '', newMode = '', , , status = ''] = (fields[2 * index] ?? '').slice(1).split(' ');
        const [insertions, deletions] = (fields[2 * count + index] ?? '').split('\t');
        return {
            path: fields[2 * index + 1] ?? '',
            status: STATUS[status] ?? 'modified',
            oldMode,
            newMode,
            insertions: Number(insertions) || 0,
            deletions: Number(deletions) || 0,
            binary: insertions === '-',
        };
    });
}
async function writePatch(git, { from, to, file, form = 'exact' }) {
    await git.text([...DIFF, '-p', ...(form === 'exact' ? ['--binary'] : []), from, to], { outputFile: file });
}
/** The tree that the patches make of `base`, in git's index; undefined if one does not apply. `merge` allows for another base. */
async function patchedTree(git, base, patchFiles, { merge = false } = {}) {
    await git.text(['read-tree', '--end-of-options', base]);
    for (const file of patchFiles.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(each).size > 0)) {
        const applied = await git.ask(['apply', '--cached', '--whitespace=nowarn', ...(merge ? ['--3way'] : []), file]);
        if (applied === undefined)
            return undefined;
    }
    return git.text(['write-tree', '--missing-ok']);
}


/***/ })

};
