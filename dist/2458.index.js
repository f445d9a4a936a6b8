export const id = 2458;
export const ids = [2458];
export const modules = {

/***/ 42458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preparePublisher: () => (/* binding */ preparePublisher)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/github/publication.ts
var publication = __webpack_require__(35169);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/history/bundle.ts + 8 modules
var bundle = __webpack_require__(92304);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/github/address.ts
var address = __webpack_require__(97267);
// EXTERNAL MODULE: ./src/github/flaky-branches.ts
var flaky_branches = __webpack_require__(42667);
// EXTERNAL MODULE: ./src/github/git-access.ts
var git_access = __webpack_require__(85658);
// EXTERNAL MODULE: ./src/github/mirror.ts
var mirror = __webpack_require__(18076);
// EXTERNAL MODULE: ./src/github/publish.ts + 2 modules
var publish = __webpack_require__(98013);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/vetting.ts
var vetting = __webpack_require__(34436);
;// CONCATENATED MODULE: ./src/github/publish-local.ts
/** Publishing for the CLI's `--publish`, from cron or any other CI. */













/** Other CI systems check out a bare commit, so a remote branch that points at it will do too. */
async function branchOf(git, revision, commit) {
    const named = await (0,git_access/* branchNamed */.IW)(git, revision);
    if (named !== undefined)
        return named;
    const listed = await git.text(['for-each-ref', '--format=%(refname)', '--points-at', commit, 'refs/remotes/origin']);
    const holders = listed.split('\n').filter(Boolean);
    // Someone's new branch may stand at the same commit as the default one.
    const usual = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`);
    const holder = holders.length === 1 ? holders[0] : usual.find((ref) => holders.includes(ref));
    return holder === undefined ? undefined : (0,git_access/* branchNamed */.IW)(git, holder);
}
/** The branch on GitHub that holds the commit which the run will start from. */
async function findBase(mirror, clone, { workflow, bundleDirectory }) {
    const { baseRef } = workflow.workspace;
    const revision = baseRef ?? 'HEAD';
    const start = await (0,workspace_repository/* resolveCommit */.WL)(clone, revision);
    if (!start)
        throw new errors/* UsageError */.eb(`There is no commit ${revision} to start from.`);
    if (baseRef === undefined &&
        (await (0,workspace_repository/* workingTree */.cn)(clone, (0,external_node_path_.join)(mirror.git.cwd, 'scratch-index'), [bundleDirectory])) !== start.tree) {
        throw new errors/* UsageError */.eb('A run that starts from uncommitted work cannot be published. Commit and push it, or set workspace.base_ref.');
    }
    return (0,vetting/* checkedBase */.f)(mirror, await branchOf(clone.git, revision, start.commit), start.commit);
}
/** Throws a UsageError for whatever would keep a green result from being published, so that it costs nothing. */
async function preparePublishing(run) {
    const { workflow, env, bundleDirectory, signal } = run;
    const token = (0,address/* tokenIn */.jf)(env);
    if (token === undefined) {
        throw new errors/* UsageError */.eb('Publishing needs a token that may write contents and pull requests. Set GITHUB_TOKEN or GH_TOKEN.');
    }
    const clone = await (0,workspace_repository/* findRepository */.W1)(workflow.directory, (0,environment/* pickEnvironment */.$)(env, 'inherit'));
    const repository = new github_repository/* Repository */.LN(await (0,address/* locateRepository */.ZX)(env, clone.git), token, signal);
    const base = await mirror/* Mirror */.Y.use(repository, env, (mirror) => findBase(mirror, clone, run), signal).catch((error) => {
        if (signal?.aborted)
            throw new Error('The run was canceled before it began.');
        throw error instanceof refusals/* Refusal */.P_
            ? new errors/* UsageError */.eb(`Cannot publish to ${repository.webUrl}. ${(0,refusals/* describeRefusal */.a2)(error)}`)
            : error;
    });
    return {
        skipFlakyTest: (testId) => (0,flaky_branches/* reasonToSkip */.b)({ repository, base, subdirectory: clone.subdirectory }, testId),
        async publish() {
            const attempts = await Promise.all((0,bundle/* findBundles */.nc)(bundleDirectory).map(bundle/* openBundle */.hk));
            const scope = workflow.steps.map(({ gate }) => gate?.run).join();
            return (0,publish/* publishAttempts */.S)(attempts, {
                repository,
                env,
                trigger: { branch: base },
                delivery: 'pr',
                signCommits: false,
                scope,
                signal,
            });
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/publisher.ts
/** `--publish`. */








function summarise({ attempt, commit, branch, pullRequest, refusal }) {
    return {
        runId: attempt.manifest.runId,
        commit: commit ?? null,
        branch: branch ?? null,
        pullRequest: pullRequest ? { number: pullRequest.number, url: pullRequest.url } : null,
        refusal: refusal ? (0,refusals/* describeRefusal */.a2)(refusal) : null,
    };
}
/** Throws a UsageError, before any spend, if a result could not be published. `bundle` is the folder of `--bundle`. */
async function preparePublisher(workflow, env, bundle, signal) {
    const bundleDirectory = bundle || (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `untilgreen-bundle-${(0,external_node_crypto_.randomUUID)()}`);
    const publishing = await preparePublishing({ workflow, env, bundleDirectory, signal });
    return {
        bundleDirectory,
        skipFlakyTest: publishing.skipFlakyTest,
        async publish(terminal) {
            const publications = await publishing.publish();
            const lines = publications.flatMap(publication/* describePublication */.y);
            if (publications.some(({ refusal }) => refusal))
                lines.push(`The change is final.patch in ${bundleDirectory}.`);
            else if (!bundle)
                (0,external_node_fs_.rmSync)(bundleDirectory, { recursive: true, force: true });
            terminal.print((lines.length > 0 ? lines : ['Nothing was published.']).map((text) => ({
                label: 'github',
                text: (0,printable/* printable */.g$)(text),
            })));
            return publications.map(summarise);
        },
    };
}


/***/ })

};
