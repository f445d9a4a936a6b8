export const id = 368;
export const ids = [368];
export const modules = {

/***/ 10368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mainStep: () => (/* binding */ mainStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
// EXTERNAL MODULE: ./src/github/report.ts + 1 modules
var report = __webpack_require__(84159);
// EXTERNAL MODULE: ./src/github/commit.ts + 1 modules
var commit = __webpack_require__(36566);
// EXTERNAL MODULE: ./src/github/mirror.ts
var mirror = __webpack_require__(18076);
// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
;// CONCATENATED MODULE: ./src/github/trust.ts




const WRITERS = ['owner', 'admin', 'maintain', 'write'];
async function mayWrite({ api, name, token }, username) {
    if (username === '')
        return false;
    try {
        const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...name, username });
        return WRITERS.includes(data.permission);
    }
    catch (error) {
        if (token === '')
            throw new refusals/* Refusal */.P_(`GitHub tells only a token whether ${username} may write.`, 'Give one as github-token.');
        if ((0,retry/* statusOf */.c2)(error) === 404)
            return false;
        throw error;
    }
}
/** Why nothing may run for this trigger, if so. Rejects when GitHub does not tell: doubt is never trust. */
async function distrust(repository, { fork, asker }) {
    if (fork) {
        return new refusals/* Refusal */.P_("This code comes from a fork, and untilgreen never runs a fork's code beside this repository's keys.", 'Review it, push it to a branch of this repository, and ask there.');
    }
    if (asker === undefined || (await mayWrite(repository, asker)))
        return undefined;
    return new refusals/* Refusal */.P_(`${asker || 'The sender'} may not write to this repository, so nothing was run.`, 'Someone with write access can ask by applying the label.');
}
/** With a token that starts workflows, our own push would otherwise start the next run. */
async function isOwnPush(repository, { head, label }, env) {
    if (head === undefined || label !== undefined)
        return false;
    return mirror/* Mirror */.Y.use(repository, env, async (mirror) => {
        await mirror.fetch(head);
        return (0,commit/* isUntouched */.O2)(await mirror.read(head));
    });
}

// EXTERNAL MODULE: ./src/process/redactor.ts + 1 modules
var redactor = __webpack_require__(63245);
// EXTERNAL MODULE: ./src/action/conclusion.ts
var conclusion = __webpack_require__(85583);
// EXTERNAL MODULE: ./src/action/job-secrets.ts
var job_secrets = __webpack_require__(45193);
// EXTERNAL MODULE: ./src/action/job.ts + 3 modules
var action_job = __webpack_require__(8845);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
// EXTERNAL MODULE: ./src/action/state.ts
var state = __webpack_require__(33175);
;// CONCATENATED MODULE: ./src/action/main-step.ts












async function work(job, self, progress) {
    (0,external_node_fs_.mkdirSync)(job.files.root, { recursive: true, mode: 0o700 });
    if (job.inputs.mode === 'publish')
        return (await Promise.all(/* import() */[__webpack_require__.e(6284), __webpack_require__.e(3971), __webpack_require__.e(6178), __webpack_require__.e(1023), __webpack_require__.e(2304), __webpack_require__.e(8013), __webpack_require__.e(9563)]).then(__webpack_require__.bind(__webpack_require__, 79329))).publishMode(job, progress);
    await (0,conclusion/* tryToWrite */.oo)(job.thread?.say((0,report/* workingPage */.jy)(job.runUrl)));
    return (await Promise.all(/* import() */[__webpack_require__.e(6284), __webpack_require__.e(3292), __webpack_require__.e(9547), __webpack_require__.e(1543), __webpack_require__.e(3971), __webpack_require__.e(6178), __webpack_require__.e(1023), __webpack_require__.e(2304), __webpack_require__.e(7014), __webpack_require__.e(5311), __webpack_require__.e(8013), __webpack_require__.e(4764), __webpack_require__.e(6098), __webpack_require__.e(9218)]).then(__webpack_require__.bind(__webpack_require__, 99218))).runMode(job, self, progress);
}
function skip() {
    (0,core/* setOutput */.uH)('status', 'skipped');
    return 0;
}
async function mainStep({ env, event, self }, progress) {
    const job = await (0,action_job/* readJob */.cd)(env, event, progress.root);
    if ('ignored' in job) {
        (0,log/* info */.pq)(`Nothing to do. ${job.ignored}`);
        return skip();
    }
    if (job.inputs.token !== '')
        (0,core/* setSecret */.Pq)(job.inputs.token);
    try {
        const refusal = await (0,refusals/* needing */.hB)('metadata: read', distrust(job.repository, job.trigger));
        if (refusal) {
            (0,log/* annotate */.fz)('warning', (0,refusals/* describeRefusal */.a2)(refusal));
            // Only someone who asked by label is waiting for an answer.
            await (0,conclusion/* concludeEarly */.zc)(job.trigger.label === undefined ? { ...job, thread: undefined } : job, (0,refusals/* describeRefusal */.a2)(refusal), progress);
            return skip();
        }
        if (await isOwnPush(job.repository, job.trigger, env)) {
            (0,log/* info */.pq)("Nothing to do. The head commit is untilgreen's own fix.");
            return skip();
        }
        (0,state/* owe */.ep)(progress, 'verdict');
        return await (0,conclusion/* conclude */.Ep)(job, await work(job, self, progress), progress);
    }
    catch (error) {
        // The runner masks secrets in the log, and not in a comment.
        const why = new redactor/* Redactor */.p((0,job_secrets/* secretsOf */.F)(job)).text(error instanceof refusals/* Refusal */.P_ ? (0,refusals/* describeRefusal */.a2)(error) : (0,errors/* messageOf */.bD)(error));
        (0,log/* annotate */.fz)('error', why);
        (0,core/* setOutput */.uH)('status', 'error');
        await (0,conclusion/* concludeEarly */.zc)(job, why, progress);
        return 1;
    }
}


/***/ })

};
