export const id = 8013;
export const ids = [8013];
export const modules = {

/***/ 42667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ earlierProposal),
/* harmony export */   b: () => (/* binding */ reasonToSkip)
/* harmony export */ });
/* harmony import */ var _branch_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33382);
/* harmony import */ var _pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22139);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91062);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48129);




/** Why this test's fix is with people already. After a merge it is not: a test that still flakes needs another. */
async function earlierProposal({ repository, base, subdirectory }, testId) {
    for (const branch of (0,_branch_names_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpares */ .Xv)((0,_branch_names_js__WEBPACK_IMPORTED_MODULE_0__/* .flakyBranch */ .ce)(testId, base, subdirectory))) {
        const [latest] = await (0,_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestsFrom */ .SU)(repository, branch, 'all');
        if (!latest)
            break;
        if (latest.state === 'open')
            return `its fix is waiting in pull request ${latest.number}`;
        if (latest.state === 'closed')
            return `its fix was turned down when pull request ${latest.number} was closed`;
    }
    return undefined;
}
/** A fix that was pushed, and whose pull request GitHub then refused to open. */
async function strandedFix({ repository, base, subdirectory }, testId) {
    const branch = (0,_branch_names_js__WEBPACK_IMPORTED_MODULE_0__/* .flakyBranch */ .ce)(testId, base, subdirectory);
    try {
        await repository.api.rest.repos.getBranch({ ...repository.name, branch });
    }
    catch (error) {
        if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 404)
            return undefined;
        throw error;
    }
    if ((await (0,_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestsFrom */ .SU)(repository, branch, 'all')).length > 0)
        return undefined;
    return `its fix is on a branch with no pull request yet (${(0,_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .compareUrl */ .XH)(repository, base, branch)})`;
}
/** A reason not to pay for this test's repair. */
async function reasonToSkip(place, testId) {
    try {
        return (await earlierProposal(place, testId)) ?? (await strandedFix(place, testId));
    }
    catch (error) {
        const why = (0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)((0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .asRefusal */ .Zd)(error, 'pull-requests: read'));
        throw new Error(`Cannot tell whether this test's fix is already proposed. ${why}`, { cause: error });
    }
}


/***/ }),

/***/ 98013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ publishAttempts)
});

// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/github/best.ts
var best = __webpack_require__(42209);
// EXTERNAL MODULE: ./src/github/commit.ts + 1 modules
var github_commit = __webpack_require__(36566);
// EXTERNAL MODULE: ./src/github/flaky-branches.ts
var flaky_branches = __webpack_require__(42667);
// EXTERNAL MODULE: ./src/github/mirror.ts
var mirror = __webpack_require__(18076);
// EXTERNAL MODULE: ./src/github/branch-names.ts
var branch_names = __webpack_require__(33382);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
;// CONCATENATED MODULE: ./src/github/own-branch.ts
/** Puts a change on a branch of ours, which holds that one commit and is replaced by the next run. */




/** The name must not depend on which of the rivals won. */
function ownBranchName({ trigger: { subject }, scope }, { attempt, base }, rivals) {
    const { result, subdirectory, workflow, inputs } = attempt.manifest;
    if (result.flaky?.test)
        return (0,branch_names/* flakyBranch */.ce)(result.flaky.test.id, base, subdirectory);
    const [name = ''] = rivals.map(({ manifest }) => manifest.workflow.name).toSorted();
    const readable = subject ? `${name} ${subject.kind === 'issue' ? 'issue' : 'pr'} ${subject.number}` : name;
    // An issue that is edited is still the same task.
    const task = (0,best/* givenInputs */.PC)(subject?.kind === 'issue' ? { ...inputs, task: '' } : inputs);
    const unnamed = workflow.file === undefined ? [scope, (0,best/* gatesOf */.og)(attempt.manifest)] : [];
    return (0,branch_names/* stableBranch */.y$)(readable, [base, subdirectory, task, ...unnamed]);
}
/** Where a person has committed to the wanted branch, the change goes to the first free one of `-2`, `-3` and so on. */
async function pushOwnBranch(mirror, request, change, wanted) {
    let commit;
    for (const branch of (0,branch_names/* withSpares */.Xv)(wanted)) {
        const tip = await mirror.tipOf(branch);
        if (tip !== undefined) {
            await mirror.fetch(tip);
            const found = await mirror.read(tip);
            if (!(0,github_commit/* isUntouched */.O2)(found) || !found.message.split('\n').includes(github_commit/* SOLE_LINE */.v2))
                continue;
            if (found.message.includes((0,github_commit/* digestLine */.lt)(change.attempt)))
                return { branch, commit: tip };
        }
        commit ??= await (0,github_commit/* makeCommit */.mH)(mirror, request, change, [github_commit/* SOLE_LINE */.v2]);
        if (await mirror.push(commit, branch, tip))
            return { branch, commit };
    }
    throw new refusals/* Refusal */.P_(`${wanted} and its spares all hold people's commits.`, 'Merge or delete some of those branches.');
}

// EXTERNAL MODULE: ./src/github/pull-requests.ts
var pull_requests = __webpack_require__(22139);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/workspace/patches.ts
var patches = __webpack_require__(14027);
;// CONCATENATED MODULE: ./src/github/push-onto.ts
/** Adds one commit to a pull request's own branch. */






const MAX_TRIES = 3;
const blocked = (obstacle) => ({ outcome: 'blocked', obstacle });
/** Whoever made the same change may have made others with it. */
async function needless({ regate }, { attempt, tree: green }, tip) {
    if (tip.tree === green)
        return { outcome: 'needless', isGated: true };
    const verdict = await regate?.(tip.commit, undefined, attempt).catch(() => undefined);
    if (!verdict || verdict.outcome === 'pass')
        return { outcome: 'needless', isGated: verdict !== undefined };
    throw new refusals/* Refusal */.P_(`The branch moved during the run. It already holds this change, and is red all the same (${verdict.summary}).`, 'Ask again, for a fix of its new head.');
}
/** A commit on a merged pull request's branch would reach nobody. If GitHub does not say, the push goes ahead. */
async function refuseEnded({ repository, trigger }, branch) {
    const pulls = await (0,pull_requests/* pullRequestsFrom */.SU)(repository, branch, 'all').catch(() => []);
    if (pulls.find(({ number }) => number === trigger.subject?.number)?.state !== 'merged')
        return;
    throw new refusals/* Refusal */.P_('The pull request was merged during the run, without the fix.', 'Apply the patch to the base branch, or run the workflow there.');
}
async function replayOn(mirror, request, change, tip) {
    const { regate } = request;
    await mirror.fetch(tip);
    const tree = await mirror.apply(tip, change.patchFile);
    if (tree === undefined)
        return blocked('the fix conflicts with its new head');
    const head = await mirror.read(tip);
    if (tree === head.tree)
        return needless(request, change, head);
    if (!regate)
        return blocked('a publish job may not run the gate on its new head');
    const patchFile = (0,external_node_path_.join)(mirror.git.cwd, 'replayed.patch');
    await (0,patches/* writePatch */.CZ)(mirror.git, { from: tip, to: tree, file: patchFile });
    try {
        const verdict = await regate(tip, patchFile, change.attempt);
        return verdict.outcome === 'pass'
            ? { ...change, parent: tip, tree }
            : blocked(`the fix is red on its new head (${verdict.summary})`);
    }
    catch (error) {
        return blocked(`the gate could not run on its new head (${(0,errors/* messageOf */.bD)(error)})`);
    }
}
async function pushOnto(mirror, request, change) {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
        await refuseEnded(request, change.base);
        const tip = await mirror.tipOf(change.base);
        if (tip === undefined) {
            throw new refusals/* Refusal */.P_(`The branch ${change.base} was deleted during the run.`, 'Restore it and publish again.');
        }
        const moved = tip !== change.parent;
        const [published] = moved ? await mirror.history(tip, (0,github_commit/* digestLine */.lt)(change.attempt)) : [];
        if (published !== undefined)
            return { outcome: 'pushed', commit: published };
        const current = moved ? await replayOn(mirror, request, change, tip) : change;
        request.signal?.throwIfAborted();
        if ('outcome' in current)
            return current;
        const commit = await (0,github_commit/* makeCommit */.mH)(mirror, request, current);
        // The commit's parent is the tip that the lease names, so this can only be a fast-forward.
        if (await mirror.push(commit, change.base, tip))
            return { outcome: 'pushed', commit, movedTo: moved ? tip : undefined };
    }
    return blocked('it kept moving');
}

// EXTERNAL MODULE: ./src/github/report.ts + 1 modules
var report = __webpack_require__(84159);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/text.ts
var github_text = __webpack_require__(72976);
// EXTERNAL MODULE: ./src/github/vetting.ts
var vetting = __webpack_require__(34436);
;// CONCATENATED MODULE: ./src/github/publish.ts
/** Publishes the best green of each task. Reads only the bundles and the event, and runs none of the repository's code. */













const NO_CI = "It was published with the job's own token, for which GitHub starts no CI unless someone approves it. " +
    "To have CI start by itself, give an app's or a personal token as github-token.";
/** Fills in `publication` as it goes, so that a refusal still tells how far things got. */
async function deliver(mirror, request, change, rivals, publication) {
    const { repository, trigger } = request;
    const { base, attempt } = change;
    const { notes } = publication;
    const test = attempt.manifest.result.flaky?.test;
    const ciNotes = ((await repository.login()) ?? github_repository/* JOB_TOKEN_LOGIN */.iu) === github_repository/* JOB_TOKEN_LOGIN */.iu ? [NO_CI] : [];
    if (test) {
        const place = { repository, base, subdirectory: attempt.manifest.subdirectory };
        const earlier = await (0,refusals/* needing */.hB)('pull-requests: read', (0,flaky_branches/* earlierProposal */.F)(place, test.id));
        if (earlier !== undefined)
            return void notes.push(`Nothing was published for this test: ${earlier}.`);
    }
    else if (request.delivery === 'push') {
        const landing = await pushOnto(mirror, request, change);
        if (landing.outcome === 'needless')
            return void notes.push(`The branch moved during the run, and already holds this change.${landing.isGated ? '' : ' Its new head was not gated.'}`);
        if (landing.outcome === 'pushed') {
            if (landing.movedTo)
                notes.push(`The branch moved during the run. The fix was replayed on ${landing.movedTo} and passed there too.`);
            notes.push(...ciNotes);
            return void Object.assign(publication, { commit: landing.commit, branch: base });
        }
        notes.push(`The branch moved during the run, and ${landing.obstacle}. The fix is green on ${change.parent}.`);
    }
    if (trigger.head !== undefined && !(await mirror.holds(base, change.parent))) {
        // No branch may hold that commit any more, and then the push has to bring its history.
        await mirror.history(change.parent);
        notes.push(`${base} was rewritten, so this pull request also shows its old commits. Take only the last one.`);
    }
    request.signal?.throwIfAborted();
    const wanted = ownBranchName(request, change, rivals);
    const { branch, commit } = await pushOwnBranch(mirror, request, change, wanted);
    Object.assign(publication, { branch, commit });
    if (branch !== wanted)
        notes.push(`Someone has committed to ${wanted}, so that branch was left alone.`);
    notes.push(...ciNotes);
    const body = (0,github_text/* fit */.Uj)((0,report/* pullRequestPage */.AL)(publication, rivals, trigger.subject), github_text/* MAX_BODY_BYTES */.YK);
    publication.pullRequest = await (0,pull_requests/* propose */.BM)(repository, {
        branch,
        base,
        body,
        title: (0,github_commit/* titleOf */.Gg)(attempt.manifest, trigger),
    });
}
/** A green that fails its checks gives way to the next best. */
async function bestChange(mirror, request, [attempt, ...others], notes) {
    try {
        return await (0,vetting/* vet */.A)(mirror, request, attempt);
    }
    catch (error) {
        const [next, ...rest] = others;
        if (!next)
            throw error;
        notes.push(`Run ${attempt.manifest.runId} was passed over. ${(0,refusals/* asRefusal */.Zd)(error, 'contents: read').message}`);
        return bestChange(mirror, request, [next, ...rest], notes);
    }
}
async function publishBest(request, best, rivals) {
    const publication = { attempt: best, notes: [] };
    const isFix = ({ manifest }) => (0,derived/* isGreen */.gf)(manifest.result) && manifest.final !== null;
    if (!isFix(best))
        return publication;
    try {
        await mirror/* Mirror */.Y.use(request.repository, request.env, async (mirror) => {
            const change = await bestChange(mirror, request, [best, ...rivals.slice(1).filter(isFix)], publication.notes);
            publication.attempt = change.attempt;
            await deliver(mirror, request, change, rivals, publication);
        }, request.signal);
    }
    catch (error) {
        publication.refusal = request.signal?.aborted
            ? new refusals/* Refusal */.P_('Publishing was canceled.', 'Run again to publish it.')
            : (0,refusals/* asRefusal */.Zd)(error, 'contents: write');
    }
    return publication;
}
/** One publication for each task. With no request, the best attempt is only named. */
async function publishAttempts(attempts, request) {
    const publications = [];
    for (const rivals of (0,best/* rivalries */.I0)(attempts)) {
        const [best] = rivals;
        if (best)
            publications.push(request ? await publishBest(request, best, rivals) : { attempt: best, notes: [] });
    }
    return publications;
}


/***/ }),

/***/ 22139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ propose),
/* harmony export */   SU: () => (/* binding */ pullRequestsFrom),
/* harmony export */   XH: () => (/* binding */ compareUrl)
/* harmony export */ });
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91062);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48129);


function compareUrl({ webUrl }, base, branch) {
    const [from, to] = [base, branch].map((name) => name.split('/').map(encodeURIComponent).join('/'));
    return `${webUrl}/compare/${from}...${to}?expand=1`;
}
/** The pull requests from this branch of this repository, newest first. */
async function pullRequestsFrom({ api, name }, branch, state) {
    const listed = await api.paginate(api.rest.pulls.list, {
        ...name,
        state,
        head: `${name.owner}:${branch}`,
        per_page: 100,
    });
    // Not every server applies the filter, and a fork can have a branch of the same name.
    return listed
        .filter(({ head, base }) => head.ref === branch && head.repo?.id === (base?.repo ?? head.repo)?.id)
        .map((pull) => {
        const ended = pull.merged_at ? 'merged' : 'closed';
        return { number: pull.number, url: pull.html_url, state: pull.state === 'open' ? 'open' : ended };
    })
        .toSorted((a, b) => b.number - a.number);
}
async function openOrUpdate(repository, { branch, base, title, body }) {
    const { api, name } = repository;
    const find = async () => (await pullRequestsFrom(repository, branch, 'open'))[0];
    const update = async (pull) => {
        await api.rest.pulls.update({ ...name, pull_number: pull.number, title, body });
        return pull;
    };
    const create = async () => {
        const { data } = await api.rest.pulls.create({ ...name, head: branch, base, title, body });
        return { number: data.number, url: data.html_url, state: 'open' };
    };
    const existing = await find();
    if (existing)
        return update(existing);
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .createOnce */ .Ur)(create, find).catch(async (error) => {
        const rival = [409, 422].includes((0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) ?? 0) ? await find() : undefined;
        if (!rival)
            throw error;
        return update(rival);
    });
}
/** Opens the branch's pull request, or updates the open one. A refusal carries the link to open it by hand. */
async function propose(repository, proposal) {
    try {
        return await openOrUpdate(repository, proposal);
    }
    catch (error) {
        const refusal = (0,_refusals_js__WEBPACK_IMPORTED_MODULE_0__/* .asRefusal */ .Zd)(error, 'pull-requests: write');
        refusal.link = compareUrl(repository, proposal.base, proposal.branch);
        throw refusal;
    }
}


/***/ }),

/***/ 34436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ vet),
/* harmony export */   f: () => (/* binding */ checkedBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _history_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68635);
/* harmony import */ var _judge_guard_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79107);
/* harmony import */ var _workspace_commit_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94954);
/* harmony import */ var _workspace_patches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14027);
/* harmony import */ var _mirror_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18076);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91062);
/** A bundle is only a claim. These checks hold it to the event and to the repository as GitHub has it. */







const RUN_AGAIN = 'Run again, and find out how the bundle came to be like this.';
async function tipOrRefusal(mirror, branch) {
    const tip = await mirror.tipOf(branch);
    if (tip !== undefined)
        return tip;
    throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_(`There is no branch ${branch} on GitHub.`, 'Push or restore it, and publish again.');
}
function named(branch) {
    if (branch !== undefined)
        return branch;
    throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_('The start commit is on no branch, or on several, so a pull request has no base.', 'Check out a branch, or set workspace.base_ref to one.');
}
/** The branch, once it is clear that a pull request against it would show the fix and nothing else. */
async function checkedBase(mirror, branch, start) {
    const base = named(branch);
    if (await mirror.holds(base, start))
        return base;
    throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_(`The start commit, ${start}, is not among the last ${_mirror_js__WEBPACK_IMPORTED_MODULE_5__/* .HISTORY_DEPTH */ .r} of ${base} on GitHub.`, `Push ${base} first. If the fix is for another branch, check that one out, in a publish job too.`);
}
async function baseFor(mirror, { trigger: { branch, head } }, start) {
    if (head === undefined)
        return checkedBase(mirror, branch, start);
    if (head === start)
        return named(branch);
    throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_(`The run started from ${start}, and the event is about ${head}.`, RUN_AGAIN);
}
async function checkPaths(mirror, request, { attempt, parent, tree }) {
    const { trigger, trustedWorkflow } = request;
    if (!trustedWorkflow)
        return;
    const trusted = trigger.trustedBranch === undefined ? parent : await tipOrRefusal(mirror, trigger.trustedBranch);
    await mirror.fetch(trusted);
    const top = mirror.git.cwd;
    const workflow = await trustedWorkflow(attempt, (0,_workspace_commit_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOfCommit */ .o)(mirror.git, trusted, top), top);
    const subdirectory = workflow ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, workflow.directory) : attempt.manifest.subdirectory;
    const paths = await (0,_workspace_patches_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(mirror.git, parent, tree);
    const [finding] = (0,_judge_guard_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .protectedPathFindings */ .S)(paths, {
        policy: workflow?.guard ?? { tests: 'original', protect: [], allow: [] },
        subdirectory,
        ownFiles: (workflow?.ownFiles ?? []).map((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(subdirectory, file)),
    });
    if (finding)
        throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_(`The change touches a protected path: ${finding.message}`, RUN_AGAIN);
}
/** Rejects with a Refusal unless the attempt's patch, on the right commit, gives the tree that passed. */
async function vet(mirror, request, attempt) {
    const { start, final, dirty } = attempt.manifest;
    if (dirty) {
        throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_('The run started from uncommitted work, which GitHub does not have.', 'Commit and push it, and run again.');
    }
    const base = await baseFor(mirror, request, start.commit);
    await mirror.fetch(start.commit);
    const patchFile = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(attempt.directory, _history_manifest_js__WEBPACK_IMPORTED_MODULE_1__.FINAL_PATCH_FILE);
    const tree = await mirror.apply(start.commit, patchFile);
    if (tree === undefined || tree !== final?.tree) {
        throw new _refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_("The bundle's patch does not give the tree that passed.", RUN_AGAIN);
    }
    const change = { attempt, patchFile, base, parent: start.commit, tree };
    await checkPaths(mirror, request, change);
    return change;
}


/***/ }),

/***/ 94954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ filesOfCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);


/** The files of one commit, as if it were checked out at `top`. */
function filesOfCommit(git, commit, top) {
    /** Names the object at a path, following links that stay inside the tree. */
    async function objectAt(path, type) {
        const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, path);
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, top) || inside.includes('\n'))
            return undefined;
        const found = await git.text(['cat-file', '--batch-check', '--follow-symlinks'], {
            input: `${commit}:${inside}\n`,
        });
        const [id, foundType] = found.split(' ');
        return foundType === type ? id : undefined;
    }
    return {
        async read(path) {
            const id = await objectAt(path, 'blob');
            return id === undefined ? undefined : git.bytes(['cat-file', 'blob', id]);
        },
        async list(folder) {
            const id = await objectAt(folder, 'tree');
            return id === undefined ? [] : git.fields(['ls-tree', '-z', '--full-tree', '--name-only', id]);
        },
    };
}


/***/ })

};
