export const id = 6098;
export const ids = [6098];
export const modules = {

/***/ 51988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zv: () => (/* binding */ findCommand),
/* harmony export */   jS: () => (/* binding */ findBinary),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   u: () => (/* binding */ missingAgent),
/* harmony export */   we: () => (/* binding */ probeAgent),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69304);
/* harmony import */ var _workflow_allowlist_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83912);
/* harmony import */ var _vendors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37340);
/** Finds agents on this machine. */








const VERSION_TIMEOUT_MS = 20_000;
/** Undefined for a CLI that is not on npm. */
function packageOf(id) {
    const { npm, binaries } = _vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[id];
    return npm && { ...npm, binary: binaries[0] ?? id };
}
function executable(command, env) {
    // Given no PATH, `which` would search this process's own.
    return which__WEBPACK_IMPORTED_MODULE_4___default().sync(command, { path: env.PATH || '/usr/bin:/bin', nothrow: true }) ?? undefined;
}
function findBinary(vendor, env) {
    return vendor.binaries.map((binary) => executable(binary, env)).find(Boolean);
}
/** A command with a slash is looked for in each of `folders` in turn, and any other on PATH. */
function findCommand({ command }, env, folders) {
    const candidates = command.includes('/') ? folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, command)) : [command];
    return candidates.map((candidate) => executable(candidate, env)).find(Boolean);
}
function installation({ npm, install }) {
    if (!npm)
        return install ?? '';
    return `npm install -g ${npm.needsInstallScript ? `--allow-scripts=${npm.name} ` : ''}${npm.name}@${npm.version}`;
}
function notFound(agent) {
    if (agent.kind === 'vendor') {
        const vendor = _vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[agent.use];
        return {
            reason: `${vendor.title} is not installed: there is no \`${vendor.binaries[0]}\` on PATH.`,
            remedy: `Install it: ${installation(vendor)}`,
        };
    }
    const isPath = agent.command.includes('/');
    return {
        reason: `The command of the agent "${agent.name}", \`${agent.command}\`, is ${isPath ? 'not an executable file' : 'not on PATH'}.`,
        remedy: /\s/.test(agent.command)
            ? 'Give only the program as `command`, and put the rest in `args`.'
            : `Correct \`command\`, or ${isPath ? 'make the file executable with chmod +x' : 'install the program'}.`,
    };
}
/** Starts nothing, so that a run can end on a missing CLI before any setup or gate. */
function missingAgent(agent, env, directory) {
    const found = agent.kind === 'vendor' ? findBinary(_vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[agent.use], env) : findCommand(agent, env, [directory]);
    return found ? undefined : notFound(agent);
}
async function versionOf(path, env) {
    const options = { env: (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .pickEnvironment */ .$)(env, _workflow_allowlist_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_ALLOWLIST */ .s), cwd: '/', timeout: VERSION_TIMEOUT_MS };
    const running = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(path, ['--version'], { ...options, killSignal: 'SIGKILL' });
    running.child.stdin?.end();
    const { stdout } = await running.catch(() => ({ stdout: '' }));
    return /\b\d{1,9}\.\d+\.\d+(?:-\w+(?:\.\w+)*)?/.exec(stdout)?.[0];
}
async function probeAgent(id, env) {
    const vendor = _vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[id];
    const path = findBinary(vendor, env);
    const version = path && (await versionOf(path, env));
    const testedVersion = vendor.npm?.version;
    const credentials = vendor.keys.find((name) => env[name]) ??
        vendor.loginFiles((0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .pickEnvironment */ .$)(env, 'inherit')).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file));
    let remedy;
    if (!path)
        remedy = `Install it: ${installation(vendor)}`;
    else if (!version)
        remedy = `It does not start. Install it again: ${installation(vendor)}`;
    else if (!credentials)
        remedy = `Unless its login is in the system keychain, ${vendor.login}.`;
    else if (testedVersion && version !== testedVersion)
        remedy = `If it misbehaves, install the tested version: ${installation(vendor)}`;
    return { id, title: vendor.title, path, version, testedVersion, credentials, remedy };
}


/***/ }),

/***/ 88564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ conductRun)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/engine/budget.ts
var budget = __webpack_require__(27977);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/history/database.ts
var database = __webpack_require__(98507);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/file-chunks.ts
var file_chunks = __webpack_require__(91704);
// EXTERNAL MODULE: ./src/history/rows.ts
var rows = __webpack_require__(36395);
// EXTERNAL MODULE: ./src/history/stored-files.ts
var stored_files = __webpack_require__(68963);
;// CONCATENATED MODULE: ./src/history/recorder.ts







/** The log, or its last `maxBytes`. An agent that could not be started leaves none. */
function* wholeLog(file, maxBytes = Infinity) {
    if (!(0,external_node_fs_.existsSync)(file))
        return;
    const start = Math.max(0, (0,external_node_fs_.statSync)(file).size - maxBytes);
    if (start > 0)
        yield (0,stored_files/* omission */.qy)(start);
    yield* (0,file_chunks/* readChunks */.zO)(file, { start });
}
const endOfLog = (file) => wholeLog(file, rows/* SHORT_LOG_BYTES */.Av);
/**
 * Writes each event before it returns. When the disk fails it, events wait in order and are tried again, so that a
 * call that is paid for still gets its verdict. It throws `RunEnded` only at the start of a run or of an iteration:
 * nothing new begins that could not be recorded.
 */
function recordRun(history) {
    const waiting = [];
    let runId;
    let position = 0;
    let warned = false;
    function write(entry) {
        try {
            history.write(() => (0,rows/* writeEntry */.cD)(history, entry, wholeLog));
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) === 'SQLITE_BUSY')
                throw error;
            // The row matters more than its log.
            history.write(() => (0,rows/* writeEntry */.cD)(history, entry, endOfLog));
        }
    }
    function warn(error) {
        if ((0,errors/* codeOf */.$N)(error) === undefined)
            throw error;
        const { reason, remedy } = (0,database/* explainFault */.Oy)(history.file, error);
        if (!warned)
            history.warn(`${reason} ${remedy}`);
        warned = true;
    }
    /** There is no later try, so one entry that does not fit must not keep the others out. */
    function salvage(id) {
        for (const entry of waiting.splice(0)) {
            try {
                write({ ...entry, runId: id });
            }
            catch (error) {
                warn(error);
            }
        }
    }
    return (event) => {
        if (event.type === 'agent-activity' || event.type === 'gate-started')
            return;
        const entry = { event, position: position++, at: new Date() };
        if (event.type === 'run-started') {
            runId = event.run.runId;
            // Notices can come before the run has a row.
            waiting.unshift(entry);
        }
        else
            waiting.push(entry);
        if (runId === undefined)
            return;
        try {
            for (; waiting[0]; waiting.shift())
                write({ ...waiting[0], runId });
        }
        catch (error) {
            if (event.type === 'iteration-started')
                waiting.pop();
            if (event.type === 'run-started' || event.type === 'iteration-started') {
                throw new endings/* RunEnded */.Q({ status: 'failed:setup', ...(0,database/* explainFault */.Oy)(history.file, error) });
            }
            warn(error);
            if (event.type === 'run-finished')
                salvage(runId);
        }
    };
}

// EXTERNAL MODULE: ./src/history/runs.ts
var runs = __webpack_require__(27408);
// EXTERNAL MODULE: ./src/runner/admission.ts + 1 modules
var runner_admission = __webpack_require__(24499);
// EXTERNAL MODULE: ./src/runner/disk.ts
var disk = __webpack_require__(93457);
// EXTERNAL MODULE: ./src/runner/live-runs.ts
var live_runs = __webpack_require__(71361);
// EXTERNAL MODULE: ./src/runner/rescue.ts
var rescue = __webpack_require__(80601);
// EXTERNAL MODULE: ./src/runner/run-folder.ts
var run_folder = __webpack_require__(12440);
// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/history/trailers.ts
var trailers = __webpack_require__(89750);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/judge/guard/tests/paths.ts
var paths = __webpack_require__(13867);
;// CONCATENATED MODULE: ./src/run/leftover.ts


/** The guard reads each file with a process of its own, and a cancellation waits for it. */
const MAX_REVIEWED = 100;
const PROSE = /\.(?:md|rst|adoc)$/;
/** The user's tests first, then their other files, then new ones; the shallowest of each first. */
function rank({ path, status }) {
    return (status === 'added' ? 2000 : (0,paths/* isCollected */.G0)(path) ? 0 : 1000) + path.split('/').length;
}
const list = ({ processes }, files) => processes.redactor.text((0,wording/* someOf */.yU)(files.map(({ path }) => path)));
const putBack = (bench, files) => `put back: ${list(bench, files)}. The history has those edits, with any that you saved there during a turn.`;
/** What may stay in the user's files of work that a run ended too soon to judge. */
async function screenUnjudged(bench, work, isCanceled) {
    const { origin, judge } = bench;
    const { store, start } = origin;
    const changes = (await store.changes(start.tree, work.tree)).toSorted((a, b) => rank(a) - rank(b));
    const isLarge = changes.length > MAX_REVIEWED;
    const shown = isLarge ? await store.restore(start, work, changes.slice(0, MAX_REVIEWED)) : work;
    const { findings, originals } = await judge.inspector.review(shown);
    const named = (severity) => findings.filter((finding) => finding.severity === severity).map(({ path }) => path);
    // Whoever cancels may just have mended the workflow or the gate, and nothing tells their edits from the agent's.
    const rejected = changes.filter(({ path }) => named('reject').includes(path) && (!isCanceled || (0,paths/* isCollected */.G0)(path)));
    const doubted = new Set([...named('reject'), ...named('review'), ...originals.map(({ path }) => path)]);
    const unproven = changes.filter((change) => doubted.has(change.path) && !rejected.includes(change));
    const notes = [
        rejected.length > 0 && `The guard rejects edits to these files, so they were ${putBack(bench, rejected)}`,
        unproven.length > 0 &&
            `No gate has judged the edits to ${list(bench, unproven)}. Check them, since the next run takes them for yours.`,
        isLarge && `The guard saw only ${MAX_REVIEWED} of the ${changes.length} changed files. Check the rest.`,
    ];
    return {
        snapshot: rejected.length > 0 ? await store.restore(work, start, rejected) : work,
        notes: notes.filter((note) => note !== false),
    };
}
/** What may stay of work that the guard has rejected with these findings. */
async function screenRejected(bench, work, findings) {
    const { store, start } = bench.origin;
    const snapshot = await bench.judge.withoutRejected(work);
    const traced = new Set((await store.changes(snapshot.tree, work.tree)).map(({ path }) => path));
    if (findings.every(({ severity, path = '' }) => severity !== 'reject' || traced.has(path)))
        return { snapshot, notes: [] };
    // What only a gate's results give away, such as a test that no longer runs, may come from any code or data.
    const suspects = (await store.changes(start.tree, work.tree)).filter(({ path }) => traced.has(path) || !PROSE.test(path));
    return {
        snapshot: await store.restore(work, start, suspects),
        notes: [`The guard cannot tell which edit broke its rule, so these files were ${putBack(bench, suspects)}`],
    };
}

;// CONCATENATED MODULE: ./src/run/hand-over.ts




/** The endings that are not green and still get a branch, with the end of its name. */
const NOT_GREEN = { succeeded: '-unverified', 'failed:needs_review': '-review' };
function branchName(workflow, runId, suffix) {
    const words = workflow.name.slice(0, 60).match(/[A-Za-z0-9_]+/g) ?? ['run'];
    return `untilgreen/${[...words, runId].join('-')}${suffix}`;
}
function advice({ ending, verified }, kept) {
    const take = kept ? `git cherry-pick ${kept.commit.slice(0, 12)}` : undefined;
    const place = kept ? `on the branch ${kept.branch}` : 'in your files';
    if (ending.status === 'failed:needs_review') {
        const accept = `${take ? `take it with "${take}", or ` : 'keep it, or '}run again with --guard-tests editable (guard-tests in the Action)`;
        return `The candidate is ${place}. If its test edits are right, ${accept}.`;
    }
    if (ending.status !== 'succeeded')
        return ending.remedy;
    return `The ${verified ? '' : 'unverified '}change is ${place}.${take ? ` Take it with: ${take}` : ' Review it, then commit it.'}`;
}
function description({ ending, verified, position, flaky }, workflow, redactor) {
    // Once it is cut, a secret is no longer recognised.
    const gate = (0,printable/* oneLine */.TN)(redactor.text(position.step.gate?.run ?? ''), 50);
    if (ending.status !== 'succeeded' || !verified || !gate)
        return `Keep the result of ${(0,printable/* oneLine */.TN)(workflow.name, 40)}, which is not green`;
    if (!flaky?.test)
        return `Make \`${gate}\` pass`;
    return `Fix the flaky test ${(0,printable/* oneLine */.TN)(flaky.test.name, 100)}${flaky.proof ? `\n\n${flaky.proof}` : ''}`;
}
function unchanged({ position }) {
    return position.claim === undefined
        ? 'Nothing needed changing.'
        : 'The gate passed after the agent had worked, but no file that git would record has changed.';
}
/** Left in the user's files, an edit that the guard rejects would be the next run's starting point. */
async function leftover(bench, { ending, position }) {
    const { snapshot, verdict, undone } = position;
    const whole = { snapshot, notes: [] };
    if (!bench.site.stage.sharedWithAgent || snapshot.tree === bench.origin.start.tree)
        return whole;
    if (verdict?.outcome === 'rejected')
        return screenRejected(bench, snapshot, undone ? [] : verdict.findings);
    const unjudged = verdict === undefined || verdict.outcome === 'unverified';
    return unjudged && ending.status !== 'succeeded'
        ? screenUnjudged(bench, snapshot, ending.status === 'canceled')
        : whole;
}
/** Leaves the run's last word with the user. A red tree gets no branch: its commits are under refs/untilgreen. */
async function handOver(bench, workflow, runId, outcome) {
    const { origin, site, processes } = bench;
    const { store, start } = origin;
    const { ending, verified, position } = outcome;
    const { snapshot, step } = position;
    const changed = snapshot.tree !== start.tree;
    const green = (0,derived/* isGreen */.gf)({ status: ending.status, verified });
    const suffix = green ? '' : NOT_GREEN[ending.status];
    const message = processes.redactor.text(`${description(outcome, workflow, processes.redactor)}\n\n${trailers/* RUN_TRAILER */.c}: ${runId}`);
    const branch = changed && suffix !== undefined ? { name: branchName(workflow, runId, suffix), message } : undefined;
    const left = await leftover(bench, outcome);
    const [kept, patch] = await Promise.all([
        site.handOver(left.snapshot, branch),
        store.patch(start.tree, snapshot.tree),
    ]);
    if (!changed)
        return { commit: null, branch: null, remedy: green ? unchanged(outcome) : ending.remedy };
    const remedy = [...left.notes, advice(outcome, kept)].filter(Boolean).join('\n');
    return {
        ...(green && kept ? kept : { commit: null, branch: null }),
        remedy: remedy || undefined,
        final: {
            commit: kept?.commit ?? snapshot.commit,
            tree: snapshot.tree,
            patch,
            step: step.id,
            lfsObjects: store.lfsObjects(patch),
        },
    };
}

// EXTERNAL MODULE: ./src/agents/capabilities.ts
var capabilities = __webpack_require__(66338);
// EXTERNAL MODULE: ./src/agents/probe.ts
var probe = __webpack_require__(51988);
// EXTERNAL MODULE: ./src/run/workbench.ts + 34 modules
var workbench = __webpack_require__(19911);
;// CONCATENATED MODULE: ./src/run/preflight.ts





/** For a machine with no sandbox. */
function refuseConstraintsThatNeedOne({ steps }) {
    for (const { id, agents, constraints } of steps) {
        const agent = agents.find((candidate) => (0,capabilities/* needsSandbox */.PH)(candidate, constraints));
        if (!agent)
            continue;
        throw new errors/* UsageError */.eb(`Step "${id}" has "network: false", and only a sandbox can hold the agent "${agent.name}" to that. ` +
            'Install bubblewrap and leave "sandbox" on, or remove the constraint.');
    }
}
/** The ending for a workflow with a step none of whose agents could start. */
function absentAgent({ steps, directory }, env) {
    for (const { agents } of steps) {
        // A program in the repository may exist only in the checkout: at base_ref, or once the setup has built it.
        const problems = agents.map((agent) => agent.kind === 'command' && /^[^/].*\//.test(agent.command) ? undefined : (0,probe/* missingAgent */.u)(agent, env, directory));
        if (problems[0] && problems.every(Boolean))
            return { status: 'failed:agent', ...problems[0] };
    }
    return undefined;
}
/** Ends the run at once if it is sure to need an agent that is absent, and says whose cost cannot be counted. */
async function checkAgents({ workflow, absentAgent: absent, emit }) {
    if (absent) {
        if (!workflow.flaky && !workflow.steps[0]?.precheck)
            throw new endings/* RunEnded */.Q(absent);
        emit({
            type: 'notice',
            level: 'warning',
            text: `${absent.reason} The run goes on for as long as it needs no agent.`,
        });
    }
    for (const text of await Promise.all((0,workbench/* agentsOf */.et)(workflow).map(capabilities/* costKnowledge */.O6))) {
        if (text !== undefined)
            emit({ type: 'notice', level: 'info', text });
    }
}

;// CONCATENATED MODULE: ./src/run/perform.ts




/** From a run's first event to its ending. Whatever goes wrong in between is an ending too. */
async function perform(session, plan) {
    const { context, bench, start } = session;
    try {
        context.emit({ type: 'run-started', run: start });
        await checkAgents(context);
        // The agent's checkout is made meanwhile. A fault in it shows when the loop asks for it.
        bench.site.lane(0).catch(() => { });
        await bench.judge.open();
        const outcome = await plan(session);
        const { verdict, claim: explanation } = outcome.position;
        const delivery = await handOver(bench, context.workflow, session.runId, outcome);
        return { ...outcome.ending, ...delivery, verified: outcome.verified, verdict, explanation, flaky: outcome.flaky };
    }
    catch (error) {
        const ending = (0,endings/* endingOf */.z)(error);
        const advice = ending.status === 'failed:setup' && (0,disk/* fullDiskAdvice */.D)([start.runDirectory, context.workflow.directory]);
        return { ...ending, ...(advice && { remedy: advice }), verified: false, commit: null, branch: null };
    }
}

// EXTERNAL MODULE: ./src/paths.ts
var src_paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/workspace/git.ts
var workspace_git = __webpack_require__(3133);
;// CONCATENATED MODULE: ./src/run/prune.ts




/** Deletes older runs from the history, and the refs that keep their iterations. Branches stay. */
async function pruneOldRuns(history, keepMs, { workflow, env }) {
    const runIds = new Set((0,runs/* pruneRuns */.lq)(history, new Date(Date.now() - keepMs)));
    if (runIds.size === 0 || (0,src_paths/* repositoryTop */.Ky)(workflow.directory) === undefined)
        return;
    const git = new workspace_git/* Git */.TU(workflow.directory, (0,environment/* pickEnvironment */.$)(env, 'inherit'));
    const refs = await git.text(['for-each-ref', '--format=%(refname)', 'refs/untilgreen/']);
    const old = refs.split('\n').filter((ref) => runIds.has(ref.split('/')[2] ?? ''));
    // Without --no-deref, a symbolic ref would take its branch along.
    await git.text(['update-ref', '--no-deref', '--stdin'], { input: old.map((ref) => `delete ${ref}\n`).join('') });
}

// EXTERNAL MODULE: ./src/workflow/allowlist.ts
var allowlist = __webpack_require__(83912);
// EXTERNAL MODULE: ./src/process/lines.ts
var lines = __webpack_require__(18626);
// EXTERNAL MODULE: ./src/process/log.ts
var log = __webpack_require__(23499);
;// CONCATENATED MODULE: ./src/agents/call-site.ts
/** What calls to a vendor's CLI and to a plain command have in common. */

function scratchFile({ processes }, name, text) {
    const file = processes.scratch(name);
    (0,external_node_fs_.writeFileSync)(file, text, { mode: 0o600 });
    return file;
}
/** The result of a call for which nothing was started. */
function refused(site, { reason, remedy }) {
    const problem = { reason: site.processes.redactor.text(reason), remedy };
    const logFile = scratchFile(site, 'agent.log', `${problem.reason}\n`);
    return { outcome: 'unavailable', claim: '', usd: 0, problem, durationMs: 0, logFile };
}

// EXTERNAL MODULE: ./src/agents/vendor.ts
var vendor = __webpack_require__(93030);
// EXTERNAL MODULE: ./src/agents/vendors.ts + 12 modules
var vendors = __webpack_require__(37340);
;// CONCATENATED MODULE: ./src/agents/wording.ts

const MAX_CLAIM_LENGTH = 4000;
/** Redaction comes before any cut, which could leave half a secret that no longer matches. */
function cleaned(text, redactor) {
    return redactor.text((0,printable/* printable */.g$)(text)).trim();
}
/** The end of an agent's last words. */
function asClaim(text, redactor) {
    const claim = cleaned(text, redactor);
    return claim.length > MAX_CLAIM_LENGTH ? `…${claim.slice(1 - MAX_CLAIM_LENGTH)}` : claim;
}
function asLine(text, redactor, width = 300) {
    return (0,printable/* oneLine */.TN)(cleaned(text, redactor), width);
}

;// CONCATENATED MODULE: ./src/agents/command-call.ts








/** What a shell, `env` and the sandbox exit with when the program is missing or cannot be run. */
const CANNOT_RUN = new Set([126, 127]);
/** No argument can hold a NUL, and a gate's output may. */
function asArgument(agent, prompt) {
    return ((0,vendors/* vendorOf */.A)(agent) ? (0,vendor/* asPlainText */.uw)(prompt) : prompt).replaceAll('\0', ' ');
}
async function callCommand(agent, call, site) {
    const { supervisor, redactor } = site.processes;
    const command = (0,probe/* findCommand */.Zv)(agent, site.env, [call.cwd, site.directory]);
    if (!command)
        return refused(site, (0,probe/* notFound */.mX)(agent));
    const rawLog = site.processes.scratch('agent');
    const stdinFile = agent.prompt === 'stdin' ? scratchFile(site, 'prompt', call.prompt) : undefined;
    const ended = await supervisor.run({
        command,
        args: stdinFile ? agent.args : [...agent.args, asArgument(agent, call.prompt)],
        cwd: call.cwd,
        env: site.env,
        logFile: rawLog,
        stdinFile,
        timeoutMs: agent.timeoutMs,
        signal: call.signal,
        onListening: call.onListening,
        confine: { writable: [site.checkout], network: call.constraints.network !== false, agent: 'command' },
    });
    if (stdinFile)
        (0,external_node_fs_.rmSync)(stdinFile);
    const logFile = await (0,log/* keepLog */.O)(rawLog, redactor);
    const claim = asClaim((0,lines/* readTail */.Zr)(logFile, 4 * MAX_CLAIM_LENGTH), redactor);
    const result = { claim, usd: null, durationMs: ended.durationMs, logFile };
    if (ended.ending === 'timeout')
        return { ...result, outcome: 'timeout' };
    if (ended.ending === 'aborted')
        return { ...result, outcome: 'stopped' };
    if (ended.ending !== 'not-started' && !CANNOT_RUN.has(ended.exitCode))
        return { ...result, outcome: 'finished' };
    const cause = ended.startError ?? `exit ${ended.exitCode}: ${claim.split('\n').at(-1)}`;
    const problem = {
        reason: `The agent "${agent.name}" could not run (${asLine(cause, redactor)}).`,
        remedy: `Check that \`${agent.command}\`, its #! interpreter and the programs that it calls are installed.`,
    };
    return { ...result, outcome: 'unavailable', problem };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/failure.ts
var agents_failure = __webpack_require__(23044);
// EXTERNAL MODULE: ./src/agents/json-lines.ts
var json_lines = __webpack_require__(348);
;// CONCATENATED MODULE: ./src/agents/transcript.ts

/** How long a CLI may retry. Once the model has answered, there is work to lose and the endpoint is known to be right. */
const PATIENCE_MS = { atFirst: 6000, afterReply: 30_000 };
/** How long a CLI may live on after its last word. */
const LINGER_MS = 1000;
/** What a CLI has told about one call, in the same terms for every vendor. */
class Transcript {
    claim = '';
    version;
    failure;
    /** Whether the model has answered at all. */
    replied = false;
    tally;
    listener;
    failingSince;
    hopeless = false;
    constructor(tally, listener) {
        this.tally = tally;
        this.listener = listener;
    }
    said(text) {
        this.saying(text);
        if (text === this.claim && text !== '')
            this.listener.onActivity(text);
    }
    /** Words that are not shown as activity, such as a message that so far ends in the first half of a secret. */
    saying(text) {
        if (!text?.trim())
            return;
        this.heardModel();
        this.claim = text;
    }
    usedTool(name, input = {}) {
        this.heardModel();
        const subject = Object.entries(input).find(([key]) => /^(command|(file_?)?path|pattern|url|query)$/i.test(key));
        this.listener.onActivity(`${name ?? 'tool'} ${String(subject?.[1] ?? '')}`);
    }
    /** The usage of one reply. A later figure for the same `id` replaces an earlier one. */
    used(id, usage) {
        this.heardModel();
        this.tally.record(id, usage);
    }
    /**
     * A request failed, and the CLI means to send it again. Left alone, some go on for minutes.
     * One that does not announce its delay is taken to double it each time.
     */
    retrying(failure, delayMs) {
        // One refusal can be an expired login, which the CLI then refreshes.
        const refusedAgain = this.failingSince !== undefined && (0,agents_failure/* kindOf */.I)(failure) === 'credentials';
        this.failingSince ??= performance.now();
        const elapsed = performance.now() - this.failingSince;
        const waited = elapsed + (delayMs ?? elapsed);
        if (refusedAgain || waited > PATIENCE_MS[this.replied ? 'afterReply' : 'atFirst'])
            this.giveUp(failure);
        else
            this.listener.onActivity(`retrying: ${failure.message}`);
    }
    giveUp(failure) {
        this.failed(failure);
        this.hopeless = true;
        this.listener.onHopeless();
    }
    failed(failure) {
        // What a CLI says as we stop it would hide why we did.
        if (!this.hopeless)
            this.failure = failure;
    }
    /** Its cap on turns or money ended the call, which is still an attempt. */
    stoppedAtLimit(note) {
        this.heardModel();
        this.claim ||= note;
    }
    ended(lingerMs = LINGER_MS) {
        this.listener.onEnd(lingerMs);
    }
    resumed() {
        this.listener.onResume();
    }
    heardModel() {
        this.replied = true;
        this.failingSince = undefined;
    }
}

;// CONCATENATED MODULE: ./src/agents/conversation.ts





const POLL_MS = 100;
const KEPT_TEXT_LINES = 6;
/** Blank lines, stack frames and start-up chatter, which would crowd out the cause of a failure. */
const NOISE = /^\s*(at |warning\b|YOLO mode|\[STARTUP]|$)/i;
function poll(launch) {
    try {
        launch.poll?.();
    }
    catch {
        // The files are the CLI's own, and it may move them between two reads.
    }
}
/** Runs a vendor's CLI once, feeds its output to the transcript, and ends it when it has nothing more to give. */
class Conversation {
    transcript;
    processes;
    call;
    over = new AbortController();
    /** The end of what it printed besides events. */
    text = [];
    lingering;
    constructor(processes, call, tally) {
        this.processes = processes;
        this.call = call;
        this.transcript = new Transcript(tally, {
            onActivity: (text) => call.onActivity(asLine(text, processes.redactor)),
            onEnd: (lingerMs) => void (this.lingering ??= setTimeout(() => this.over.abort(), lingerMs).unref()),
            onResume: () => {
                clearTimeout(this.lingering);
                this.lingering = undefined;
            },
            onHopeless: () => this.over.abort(),
        });
    }
    async hold(launch, spec) {
        const polling = setInterval(() => poll(launch), POLL_MS);
        const signal = AbortSignal.any([this.call.signal, this.over.signal]);
        const ended = await this.processes.supervisor
            .run({ ...spec, signal, onLine: (line) => this.hear(launch, line) })
            .finally(() => clearInterval(polling));
        poll(launch);
        const { ending, durationMs } = ended;
        if (!this.over.signal.aborted && (ending === 'timeout' || ending === 'aborted'))
            return { outcome: ending === 'timeout' ? 'timeout' : 'stopped', durationMs };
        const failure = this.obstacle(ended);
        return failure ? { outcome: 'unavailable', failure, durationMs } : { outcome: 'finished', durationMs };
    }
    hear(launch, line) {
        if ((0,json_lines/* readRecord */.a)(line, (event) => launch.onEvent(event)) || NOISE.test(line))
            return;
        launch.onText?.(line);
        if (this.text.push(line) > KEPT_TEXT_LINES)
            this.text.shift();
    }
    /** An error after the model has begun to work, such as a full context, is only a bad attempt. */
    obstacle({ exitCode, startError }) {
        const { failure, replied } = this.transcript;
        if (failure)
            return replied && (0,agents_failure/* kindOf */.I)(failure) === 'other' ? undefined : failure;
        if (replied || exitCode === 0)
            return undefined;
        return { message: startError ?? (this.text.join('\n') || (0,wording/* exitText */.iJ)({ exitCode })) };
    }
}

// EXTERNAL MODULE: ./src/agents/tally.ts
var agents_tally = __webpack_require__(56856);
;// CONCATENATED MODULE: ./src/agents/vendor-call.ts












const MAX_REASON_LENGTH = 800;
async function prepare(vendor, setting) {
    const { cwd, checkout } = setting;
    try {
        for (const folder of (0,src_paths/* upTo */.jB)(cwd, checkout)) {
            const [file] = (await vendor.unsafeFiles?.(folder)) ?? [];
            if (file === undefined)
                continue;
            return {
                reason: `${vendor.title} cannot be kept from acting on ${(0,external_node_path_.relative)(checkout, file)}, which could run code or send its key elsewhere.`,
                remedy: 'Move that configuration out of the repository and into your home folder, or use another agent.',
            };
        }
        return await vendor.launch(setting);
    }
    catch (error) {
        return { reason: `${vendor.title} cannot start: ${(0,errors/* messageOf */.bD)(error)}`, remedy: 'Correct that and run again.' };
    }
}
function resultOf({ agent, transcript }, parting, site) {
    const { redactor } = site.processes;
    const { usd, tokens, model, lacksPrice, guessed } = transcript.tally;
    const { outcome, durationMs } = parting;
    const standIn = guessed ? ` ${vendors/* VENDORS */.c[agent.use].title}'s guess counts against max_usd.` : '';
    if (lacksPrice && tokens)
        site.notice(`No price is known for ${model ?? 'the default model'}, so its cost is unknown.${standIn} Give the agent "${agent.name}" a price.`);
    const claim = asClaim(transcript.claim, redactor);
    const result = { outcome, claim, usd, tokens, model, version: transcript.version, durationMs };
    if (parting.outcome !== 'unavailable')
        return result;
    const { reason, remedy } = (0,agents_failure/* explain */.WE)(vendors/* VENDORS */.c[agent.use], parting.failure);
    const problem = { reason: asLine(reason, redactor, MAX_REASON_LENGTH), remedy };
    // A request that was refused is not billed.
    return { ...result, usd: transcript.replied ? usd : 0, problem };
}
async function callVendor(agent, call, site) {
    const { processes, env, checkout } = site;
    const vendor = vendors/* VENDORS */.c[agent.use];
    const command = (0,probe/* findBinary */.jS)(vendor, env);
    if (!command)
        return refused(site, (0,probe/* notFound */.mX)(agent));
    const tally = new agents_tally/* Tally */.F0(await (0,agents_tally/* loadPricing */.T9)(agent), (usd) => call.onSpend(usd));
    tally.model = agent.model;
    const conversation = new Conversation(processes, call, tally);
    const { transcript } = conversation;
    const folder = processes.scratch('agent-state');
    const setting = { ...call, agent, env, checkout, folder, transcript, sandboxed: processes.supervisor.sandboxed };
    (0,external_node_fs_.mkdirSync)(folder, { mode: 0o700 });
    try {
        const launch = await prepare(vendor, setting);
        if ('reason' in launch)
            return refused(site, launch);
        const logFile = processes.scratch('agent');
        const stdinFile = scratchFile(site, 'prompt', launch.stdin ?? call.prompt);
        const parting = await conversation.hold(launch, {
            command,
            args: launch.args,
            cwd: call.cwd,
            env: { ...env, ...launch.env },
            logFile,
            stdinFile,
            timeoutMs: agent.timeoutMs,
            stopSignal: launch.stopSignal,
            onListening: call.onListening,
            // The CLI itself must reach its model, so `network: false` is for the vendor's file to enforce.
            confine: { writable: [checkout, folder], network: true, agent: agent.use },
        });
        (0,external_node_fs_.rmSync)(stdinFile);
        return { ...resultOf(setting, parting, site), logFile: await (0,log/* keepLog */.O)(logFile, processes.redactor) };
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}

;// CONCATENATED MODULE: ./src/agents/agents.ts






function vendorVariables(agent, source) {
    const vendor = (0,vendors/* vendorOf */.A)(agent);
    if (!vendor)
        return [];
    const model = agent.kind === 'vendor' ? agent.model : undefined;
    const keys = model && vendor.keysFor ? vendor.keysFor(model) : vendor.keys;
    // It needs the proxy to reach its model, whatever the workflow's allowlist says.
    return [...keys, ...vendor.variables, ...(vendor.providerVariables?.(source, model) ?? []), ...allowlist/* PROXY_VARIABLES */.b];
}
function ownVariables(agent, source) {
    const names = vendorVariables(agent, source);
    // Actions turns a secret that is not set into an empty value, which a CLI would prefer to a working login.
    const known = Object.entries((0,environment/* pickEnvironment */.$)(source, names)).filter(([, value]) => value !== '');
    return { ...Object.fromEntries(known), ...(0,environment/* pickEnvironment */.$)(source, agent.env) };
}
function createAgents(options) {
    const noticed = new Set();
    const siteOf = ({ agent, cwd }) => ({
        processes: options.processes,
        env: { ...ownVariables(agent, options.source), ...options.environmentFor(cwd) },
        checkout: options.checkoutOf(cwd),
        directory: options.directory,
        notice(text) {
            if (!noticed.has(text))
                options.onNotice(text);
            noticed.add(text);
        },
    });
    return {
        promptLimit(agent) {
            if (agent.kind === 'vendor')
                return vendors/* VENDORS */.c[agent.use].promptLimit;
            return agent.prompt === 'argument' ? vendor/* MAX_ARGUMENT_BYTES */.B6 - vendor/* TASK_HEADING */.Vw.length : undefined;
        },
        call(call) {
            const { agent } = call;
            return agent.kind === 'vendor' ? callVendor(agent, call, siteOf(call)) : callCommand(agent, call, siteOf(call));
        },
    };
}

// EXTERNAL MODULE: ./src/run/replay.ts + 1 modules
var replay = __webpack_require__(9951);
;// CONCATENATED MODULE: ./src/run/session.ts




function assembleSession(request, parts) {
    const { workflow, inputs, env, runId, runDirectory, redactor, emit, signal } = request;
    const { bench, history, startedAt, owner } = parts;
    const { origin, site, judge, processes } = bench;
    const context = {
        workflow,
        inputs,
        workspace: site,
        agents: createAgents({
            processes,
            source: env,
            environmentFor: (cwd) => site.placeAt(cwd).env,
            checkoutOf: (cwd) => site.placeAt(cwd).root,
            directory: workflow.directory,
            onNotice: (text) => emit({ type: 'notice', level: 'info', text }),
        }),
        absentAgent: absentAgent(workflow, env),
        judge,
        meter: new budget/* Meter */.k(workflow.budget, parts.allowance),
        emit,
        redact: (text) => redactor.text(text),
        signal,
    };
    const start = {
        runId,
        startedAt,
        ...redactor.data({
            workflow: { name: workflow.name, ...workflow.source, guardTests: workflow.guard.tests },
            inputs,
        }),
        budget: workflow.budget,
        mode: workflow.workspace.mode,
        start: origin.start,
        dirty: origin.dirty,
        subdirectory: origin.subdirectory,
        replayKey: (0,replay/* replayKeyOf */.w)(workflow, inputs, origin),
        owner,
        runDirectory,
    };
    return { runId, start, context, bench, history };
}

;// CONCATENATED MODULE: ./src/run/test-edits.ts


const MAX_FILES = 5;
const MAX_LINES = 150;
const MAX_LINE_LENGTH = 200;
/** The redacted diff of the files that need review. The lines are shared, so that one file does not hide the rest. */
async function testEdits({ origin: { store, start } }, { status, final, verdict }) {
    if (status !== 'failed:needs_review' || !final)
        return undefined;
    const doubted = new Set(verdict?.findings.filter(({ severity }) => severity === 'review').map(({ path }) => path));
    const files = final.patch.changes.filter(({ path }) => doubted.has(path));
    const shown = files.slice(0, MAX_FILES);
    const lines = [];
    for (const { path } of shown) {
        const alone = await store.restore(start, final, [{ path }]);
        const diff = await store.diffForPrompt(start, alone, Math.floor(MAX_LINES / shown.length));
        lines.push(...diff.split('\n').map((line) => (0,printable/* clip */.$Q)(line, MAX_LINE_LENGTH)));
    }
    if (files.length > shown.length)
        lines.push(`[and ${(0,wording/* plural */.LS)(files.length - shown.length, 'more file')}]`);
    return lines.join('\n') || undefined;
}

;// CONCATENATED MODULE: ./src/run/conduct.ts

















function newRunId() {
    const time = new Date().toISOString().replace(/\D/g, '');
    return `${time.slice(0, 8)}-${time.slice(8, 14)}-${(0,external_node_crypto_.randomBytes)(3).toString('hex')}`;
}
/** Takes what one run needs from the machine, and gives it back in reverse order. */
class Conductor {
    options;
    runId = newRunId();
    redactor;
    undo = [];
    record;
    /** The history lacks some work, so the run's folder must stay. */
    holdsUnsavedWork = false;
    constructor(options) {
        this.options = options;
        this.redactor = (0,workbench/* redactorFor */.sD)(options);
    }
    async open() {
        const { options, runId, redactor, undo, emit } = this;
        const { historyFile, bundleDirectory } = options;
        const admission = await (0,runner_admission/* admitRun */.R)({ ...options, runId, onNotice: this.inform });
        undo.push(() => admission.release());
        const { workflow, keepHistoryMs } = admission;
        const startedAt = new Date().toISOString();
        const limit = (0,budget/* deadline */.n)(workflow.budget, options.signal);
        undo.push(() => limit.clear());
        const { runDirectory, owner } = this.claimFolder();
        const ownPaths = [
            ['', '-wal', '-shm', '-lock'].map((suffix) => historyFile + suffix),
            bundleDirectory ?? [],
        ].flat();
        const request = { ...options, workflow, runId, runDirectory, redactor, ownPaths, emit, signal: limit.signal };
        const bench = await (0,workbench/* openWorkbench */.eF)(request);
        undo.push(() => bench.stop());
        options.signal.addEventListener('abort', () => bench.processes.supervisor.hurry());
        if (!bench.processes.supervisor.sandboxed)
            refuseConstraintsThatNeedOne(workflow);
        const history = await this.startRecording(keepHistoryMs);
        return assembleSession(request, { bench, history, startedAt, owner, allowance: (usd) => admission.spend(usd) });
    }
    async run(session, plan) {
        const { runId, start, context, bench, history } = session;
        const { meter } = context;
        const { bundleDirectory } = this.options;
        const conclusion = await perform(session, plan);
        const edits = await testEdits(bench, conclusion).catch((error) => this.warn(`The test edits cannot be shown: ${(0,errors/* messageOf */.bD)(error)}`));
        await bench.stop();
        const result = {
            runId,
            ...conclusion,
            ...(edits && { testEdits: this.redactor.text(edits) }),
            reason: this.redactor.text(conclusion.reason),
            totalUsd: meter.totalUsd,
            costUnknown: meter.costUnknown,
            totalIterations: meter.iterations,
            durationMs: Date.now() - Date.parse(start.startedAt),
        };
        this.holdsUnsavedWork = meter.iterations > 0;
        this.emit({ type: 'run-finished', result });
        this.holdsUnsavedWork &&= !(0,rescue/* isFullyRecorded */.$)((0,runs/* readRun */.cI)(history, runId));
        if (bundleDirectory !== undefined) {
            const { writeBundle } = await Promise.all(/* import() */[__webpack_require__.e(6284), __webpack_require__.e(2304), __webpack_require__.e(8635)]).then(__webpack_require__.bind(__webpack_require__, 92304));
            await writeBundle(history, runId, bundleDirectory).catch((error) => this.warn(`No bundle was written: ${(0,errors/* messageOf */.bD)(error)}`));
        }
        return result;
    }
    async close() {
        for (const step of this.undo.toReversed()) {
            try {
                await step();
            }
            catch (error) {
                this.warn((0,errors/* messageOf */.bD)(error));
            }
        }
    }
    claimFolder() {
        const { runId } = this;
        const { historyFile, env, workflow } = this.options;
        const { keep } = workflow.workspace;
        const registration = (0,live_runs/* registerRun */.jH)({ runId, historyFile, keep, env });
        const runDirectory = (0,run_folder/* makeRunFolder */.GU)(env, runId);
        this.undo.push(async () => {
            if (this.holdsUnsavedWork) {
                this.warn(`Some work is only in ${runDirectory}. Once the cause is mended, "untilgreen clean" saves it.`);
                return;
            }
            if (keep)
                this.inform(`The checkouts are kept in ${runDirectory}`);
            else
                await (0,run_folder/* removeRunFolder */.UG)(env, runDirectory);
            registration.unregister();
        });
        return { runDirectory, owner: registration.owner };
    }
    async startRecording(keepMs) {
        const history = await (0,database/* openHistory */.jC)(this.options.historyFile, { onNotice: this.warn });
        this.undo.push(() => {
            this.record = undefined;
            history.close();
        });
        if (keepMs !== undefined)
            await pruneOldRuns(history, keepMs, this.options).catch((error) => this.warn(`Old runs were not fully removed: ${(0,errors/* messageOf */.bD)(error)}`));
        this.record = recordRun(history);
        return history;
    }
    emit = (given) => {
        const event = given.type === 'notice' ? { ...given, text: this.redactor.text(given.text) } : given;
        this.record?.(event);
        this.options.onEvent(event);
    };
    inform = (text) => this.emit({ type: 'notice', level: 'info', text });
    /** Not recorded, since it may be about the history itself. */
    warn = (text) => this.options.onEvent({ type: 'notice', level: 'warning', text: this.redactor.text(text) });
}
/** Everything around a plan: policy, history, checkouts, the result and the bundle. Throws only before the run starts. */
async function conductRun(options, plan) {
    const conductor = new Conductor(options);
    try {
        return await conductor.run(await conductor.open(), plan);
    }
    catch (error) {
        const advice = !(error instanceof errors/* UsageError */.eb) && (0,disk/* fullDiskAdvice */.D)([(0,run_folder/* runsFolder */.Xc)(options.env), options.workflow.directory]);
        throw advice ? new Error(`${(0,errors/* messageOf */.bD)(error)}\n${advice}`, { cause: error }) : error;
    }
    finally {
        await conductor.close();
    }
}


/***/ }),

/***/ 15306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ executeRun)
/* harmony export */ });
/* harmony import */ var _engine_loop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21867);
/* harmony import */ var _conduct_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88564);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9951);



/** Runs a workflow. There is one result, or one for each flaky test that it repairs. */
async function executeRun(options) {
    const { workflow, bundleDirectory } = options;
    if (bundleDirectory !== undefined)
        (await __webpack_require__.e(/* import() */ 5439).then(__webpack_require__.bind(__webpack_require__, 85439))).checkBundleFolder(bundleDirectory);
    if (workflow.flaky)
        return (await __webpack_require__.e(/* import() */ 6016).then(__webpack_require__.bind(__webpack_require__, 46016))).repairFlakyTests(options, workflow.flaky);
    const mayReplay = !options.fresh && workflow.workspace.mode === 'isolated';
    return [
        await (0,_conduct_js__WEBPACK_IMPORTED_MODULE_1__/* .conductRun */ .c)(options, async (session) => (0,_engine_loop_js__WEBPACK_IMPORTED_MODULE_0__/* .runLoop */ .y)(session.context, mayReplay ? await (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .earlierWork */ .g)(session) : undefined)),
    ];
}


/***/ }),

/***/ 9951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ earlierWork),
  w: () => (/* binding */ replayKeyOf)
});

// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/file-chunks.ts
var file_chunks = __webpack_require__(91704);
// EXTERNAL MODULE: ./src/history/lineage.ts
var lineage = __webpack_require__(31725);
// EXTERNAL MODULE: ./src/history/runs.ts
var runs = __webpack_require__(27408);
// EXTERNAL MODULE: ./src/history/stored-files.ts
var stored_files = __webpack_require__(68963);
;// CONCATENATED MODULE: ./src/history/replay.ts





const CUT_SHORT = ['aborted:timeout', 'canceled', 'interrupted'];
/**
 * Work that a new run can take over: the newest verified green with this key, or else what the newest run with
 * this key had reached when it was cut short. Writes `patchFile`, and further patches beside it.
 */
function findReplay(history, replayKey, patchFile) {
    const earlier = (0,runs/* runsWithKey */.gu)(history, replayKey).filter((run) => run.status !== 'running');
    const green = earlier.find(derived/* isGreen */.gf);
    if (green)
        return workOf(history, (0,runs/* readRun */.cI)(history, green.runId), true, patchFile);
    for (const { runId, status } of earlier) {
        if (!CUT_SHORT.includes(status))
            break;
        // One that was cut short in its setup holds nothing.
        const replay = workOf(history, (0,runs/* readRun */.cI)(history, runId), false, patchFile);
        if (replay)
            return replay;
    }
    return undefined;
}
function workOf(history, run, green, patchFile) {
    const final = run.result?.final;
    const chain = final || green ? [] : (0,lineage/* lineage */.O)(run);
    const tree = final?.tree ?? chain.at(-1)?.candidate.tree;
    const step = final?.step ?? (0,lineage/* stepOf */.c)(run, chain);
    if (tree === undefined || step === undefined)
        return undefined;
    const files = new stored_files/* StoredFiles */.Be(history, run.runId);
    const patchFiles = (final ? [stored_files/* STORED */.SD.finalDiff] : chain.map((link) => link.patch)).map((name, index) => {
        const file = index === 0 ? patchFile : `${patchFile}.${index + 1}`;
        (0,file_chunks/* writeChunks */.a7)(file, files.read(name));
        return file;
    });
    const last = run.iterations.findLast((iteration) => iteration.step === step);
    const wasStopped = last !== undefined && (last.call?.outcome ?? 'stopped') === 'stopped';
    const progress = green ? 'green' : wasStopped ? 'mid-call' : 'called';
    return { runId: run.runId, status: run.status, step, progress, tree, patchFiles };
}

// EXTERNAL MODULE: ./src/sha256.ts
var sha256 = __webpack_require__(38868);
// EXTERNAL MODULE: ./src/workspace/candidate.ts
var workspace_candidate = __webpack_require__(67096);
;// CONCATENATED MODULE: ./src/run/replay.ts



/** Budgets are left out, so that a run may go on under a larger one, and so is where the files happen to lie. */
function replayKeyOf(workflow, inputs, origin) {
    const { steps, guard, setup, services } = workflow;
    const task = { steps: steps.map((step) => ({ ...step, maxIterations: 0 })), guard, setup, services, inputs };
    return (0,sha256/* sha256 */.s)(JSON.stringify([origin.start.tree, origin.subdirectory, task]));
}
/** An earlier run's work on this same task. It earns no trust: the loop guards and gates it like any candidate. */
async function earlierWork({ history, start: { replayKey }, bench, context, }) {
    const { store, start } = bench.origin;
    const replay = findReplay(history, replayKey, bench.processes.scratch('replay'));
    const step = context.workflow.steps.find(({ id }) => id === replay?.step);
    if (!replay || !step)
        return undefined;
    const applied = await store.applyPatches(start, replay.patchFiles);
    if (!applied || applied.tree !== replay.tree)
        return undefined;
    const candidate = await new workspace_candidate/* Candidates */.j(store, start.tree).make(applied.tree, start, 0);
    if (candidate.refusal)
        return undefined;
    context.emit({ type: 'replayed', fromRunId: replay.runId, candidate });
    return { snapshot: candidate, step, progress: replay.progress };
}


/***/ }),

/***/ 55893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ resolveWorkflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/capabilities.ts
var capabilities = __webpack_require__(66338);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/workflow/ad-hoc.ts


/** The workflow file that the form with no file stands for. */
function adHocText({ gate, setup }) {
    if (gate.trim() === '')
        throw new errors/* UsageError */.eb('The gate is empty. Give the command that must pass, such as "npm test".');
    const file = {
        version: 1,
        inputs: { task: { description: 'More for the agent to know' } },
        setup: setup || undefined,
        context: { max_diff_lines: 200 },
        steps: [{ id: 'fix', precheck: true, gate: { run: gate }, max_iterations: 5 }],
    };
    // A secret that was folded at a space would escape redaction.
    return (0,dist/* stringify */.As)(file, { lineWidth: 0 });
}

// EXTERNAL MODULE: ./src/workflow/files.ts
var workflow_files = __webpack_require__(76154);
// EXTERNAL MODULE: ./src/workflow/load.ts + 5 modules
var load = __webpack_require__(2054);
// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
;// CONCATENATED MODULE: ./src/run/resolve.ts







/** Finds, reads and lints the workflow. Throws a UsageError, which is a WorkflowError for a bad file. */
async function resolveWorkflow({ cwd, name, config, adHoc, agent, guardTests, files = workflow_files/* disk */.E9, }) {
    if ([name, config, adHoc].filter((given) => given !== undefined).length > 1) {
        throw new errors/* UsageError */.eb("Give only one of a workflow's name, a config file and a gate.");
    }
    const request = { cwd, files, unenforceable: capabilities/* unenforceable */.g3, guardTests, agent };
    if (adHoc)
        return (0,load/* loadWorkflow */.G2)({ ...request, agent: adHoc.agent ?? agent, text: adHocText(adHoc) });
    const path = config === undefined ? await (0,locate/* locateWorkflow */.KD)(cwd, name, files) : (0,external_node_path_.resolve)(cwd, config);
    const text = await (0,workflow_files/* readText */.yR)(files, path);
    if (text === undefined)
        throw new errors/* UsageError */.eb(`There is no file ${path}. Check the path.`);
    return (0,load/* loadWorkflow */.G2)({ ...request, path, text });
}


/***/ }),

/***/ 93457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ fullest),
/* harmony export */   D: () => (/* binding */ fullDiskAdvice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);


const FULL_BELOW_BYTES = 2 ** 20;
/** Of folders that need not exist yet, the one with the least room, and that room in bytes. */
function fullest(folders) {
    return folders
        .map((folder) => {
        const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upFrom */ .c9)(folder).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? '/');
        return { folder, free: bavail * bsize };
    })
        .reduce((least, next) => (next.free < least.free ? next : least));
}
/** For after a fault, because git reports a full disk in many ways, and some of them do not name it. */
function fullDiskAdvice(folders) {
    const { folder, free } = fullest(folders);
    return free < FULL_BELOW_BYTES ? `The disk of ${folder} is full. Free some space, then run it again.` : undefined;
}


/***/ }),

/***/ 14351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ locateWorkflow),
/* harmony export */   V3: () => (/* binding */ noWorkflowError),
/* harmony export */   mI: () => (/* binding */ findWorkflows)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83769);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2054);





const YAML = /\.ya?ml$/i;
async function workflowsIn(folder, files) {
    const own = (await files.list((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _load_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOW_FOLDER */ .xi))).filter((name) => YAML.test(name) && !name.startsWith('.'));
    const verity = (await files.list(folder)).filter((name) => /^verity\.ya?ml$/.test(name));
    return [
        ...own.toSorted().map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _load_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOW_FOLDER */ .xi, name)),
        ...verity.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)),
    ];
}
/** The workflow files of the nearest folder that has any, from `cwd` up to the top of its repository. */
async function findWorkflows(cwd, files) {
    for (const folder of (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upTo */ .jB)(cwd, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryTop */ .Ky)(cwd))) {
        const found = await workflowsIn(folder, files);
        if (found.length > 0)
            return found;
    }
    return [];
}
function noWorkflowError(cwd) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no workflow in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, _load_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOW_FOLDER */ .xi)} and no verity.yaml. ` +
        'Write one with "untilgreen init", or give a gate: untilgreen run --gate "npm test"');
}
/** The path of the workflow with this name or path, or of the only one there is. */
async function locateWorkflow(cwd, name, files) {
    if (name !== undefined && (YAML.test(name) || name.includes('/')) && (await files.read((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, name)))) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, name);
    }
    const found = await findWorkflows(cwd, files);
    const names = found.map(_load_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowNameOf */ .M2);
    const matches = found.filter((path) => name === undefined || (0,_load_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowNameOf */ .M2)(path) === name.replace(YAML, ''));
    const [only] = matches;
    if (only !== undefined && matches.length === 1)
        return only;
    if (found.length === 0 && name === undefined)
        throw noWorkflowError(cwd);
    if (matches.length === 0) {
        const remedy = names.length > 0 ? (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(name ?? '', names) : 'Write one with "untilgreen init".';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no workflow "${name}". ${remedy}`);
    }
    if (name === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There are several workflows: ${names.join(', ')}. Name the one to run.`);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Several files are called "${name}": ${matches.join(', ')}. Rename one, or give its path.`);
}


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ UNCOMMITTED_SUBJECT),
/* harmony export */   UZ: () => (/* binding */ copyIndex),
/* harmony export */   Um: () => (/* binding */ isTooOld),
/* harmony export */   VP: () => (/* binding */ commitUncommitted),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   b7: () => (/* binding */ OLDEST_GIT),
/* harmony export */   cn: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);




const OLDEST_GIT = '2.34';
const UNCOMMITTED_SUBJECT = 'Uncommitted work that untilgreen started from';
/** `version` is what `git version` prints. */
function isTooOld(version) {
    return (/\d+\.\d+/.exec(version)?.[0] ?? '').localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
}
async function findRepository(directory, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(directory, env);
    const questions = '--show-toplevel --git-common-dir --git-path index --git-path objects --show-object-format --show-prefix';
    const [version, answers] = await Promise.all([
        git.text(['version']),
        git.text(['rev-parse', '--path-format=absolute', ...questions.split(' ')]).catch((error) => {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${directory} is not in a git repository that can be used. Run "git init", or check one out.\n${error.stderr.trim()}`);
        }),
    ]);
    if (isTooOld(version)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`untilgreen needs git ${OLDEST_GIT} or later, and this is ${version}. Upgrade git.`);
    }
    const [top = '', gitDirectory = '', indexFile = '', objects = '', objectFormat = '', prefix = ''] = answers.split('\n');
    return {
        git: git.with({ cwd: top }),
        top,
        gitDirectory,
        indexFile,
        objects,
        objectFormat,
        subdirectory: prefix.replace(/\/$/, ''),
    };
}
async function resolveCommit({ git }, ref) {
    const found = await git.ask([
        'log',
        '-1',
        '--no-show-signature',
        '--format=%H %T',
        '--end-of-options',
        `${ref}^{commit}`,
        '--',
    ]);
    const [commit, tree] = found?.split(' ') ?? [];
    return commit && tree ? { commit, tree } : undefined;
}
/** Git trusts an entry only if it is older than the index, so a copy must keep the index's time. */
function copyIndex(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, atime, Math.floor(mtimeMs) / 1000);
}
/** The tree of the files as they stand, read through a copy of the user's index. */
async function workingTree(repository, scratchIndex, without) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(repository.indexFile))
        copyIndex(repository.indexFile, scratchIndex);
    const git = repository.git.with({ env: { GIT_INDEX_FILE: scratchIndex } });
    await git
        .text(['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false', 'add', '-A', '--sparse', '--ignore-errors'])
        .catch((error) => {
        // A repository inside this one that has no commit yet cannot be recorded, and is no reason to stop.
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS) ||
            /^(error|fatal): (?!.*(does not have a commit|unable to index file '.*\/'))/m.test(error.stderr))
            throw error;
    });
    const inside = without.filter((path) => path !== repository.top && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, repository.top));
    if (inside.some(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)) {
        await git.text(['--literal-pathspecs', 'rm', '-rqf', '--cached', '--sparse', '--ignore-unmatch', '--', ...inside]);
    }
    return git.text(['write-tree']);
}
async function commitUncommitted({ git }, tree, head) {
    const parent = head ? ['-p', head.commit] : [];
    return {
        tree,
        commit: await git.text(['commit-tree', '--no-gpg-sign', ...parent, '-m', UNCOMMITTED_SUBJECT, tree], {
            env: _git_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTITY */ .zK,
        }),
    };
}


/***/ })

};
