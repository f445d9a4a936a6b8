export const id = 6016;
export const ids = [6016,8635,1016];
export const modules = {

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


/***/ }),

/***/ 46016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  repairFlakyTests: () => (/* binding */ repairFlakyTests)
});

// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/judge/reports/formats/go.ts
var go = __webpack_require__(87596);
// EXTERNAL MODULE: ./src/judge/reports/read.ts + 13 modules
var read = __webpack_require__(38747);
;// CONCATENATED MODULE: ./src/flaky/reading.ts
/** What one run of a command says about one test. */



/** Stands for every failure that names no test: a crash, a hang, or any failure of a gate with no results. */
const WHOLE_GATE = { id: '(the gate)', name: '(the gate)', runner: '' };
const homeOf = ({ runner, file }) => `${runner} ${file}`;
/** The failures of a run that did not pass. A passing suite may print failures that it provokes on purpose. */
function failuresIn({ passed, results }) {
    if (passed)
        return [];
    const failures = (0,go/* withoutParents */.c)((0,derived/* failedTests */.T9)(results));
    return failures.length > 0 ? failures.map((test) => ({ ...test, id: (0,read/* testId */.ec)(test) })) : [WHOLE_GATE];
}
function packagesOf(goTests) {
    const packages = new Map();
    for (const test of goTests) {
        const cutShort = test.kind ? test.outcome !== 'passed' : /^panic: /m.test(test.message ?? '');
        packages.set((0,go/* packageOf */.w)(test), !cutShort && packages.get((0,go/* packageOf */.w)(test)) !== false);
    }
    return packages;
}
function reading_read(run) {
    const { tests = [], counts = { passed: 0, failed: 0 } } = run.results ?? {};
    const goTests = tests.filter(({ runner }) => runner === 'go');
    const idsOf = (wanted) => tests.filter(({ outcome }) => outcome === wanted).map(read/* testId */.ec);
    const passing = new Set(idsOf('passed'));
    return {
        passed: run.passed,
        finished: run.results !== undefined && run.exitCode !== null && !run.timedOut,
        size: counts.passed + counts.failed - goTests.filter(({ kind, outcome }) => !kind && outcome !== 'skipped').length,
        failed: new Set(failuresIn(run).map(({ id }) => id)),
        unsettled: new Set([...idsOf('skipped').filter((id) => !passing.has(id)), ...idsOf('failed')]),
        packages: packagesOf(goTests),
        named: {
            ids: passing,
            files: new Set(tests.filter(({ kind, outcome }) => !kind && outcome === 'passed').map(homeOf)),
        },
    };
}
/** How many tests a complete run has. A run that fails may have stopped early. */
function fullSize(readings) {
    const passing = readings.filter(({ passed }) => passed).map(({ size }) => size);
    return Math.max(1, ...(passing.length > 0 ? [Math.min(...passing)] : readings.map(({ size }) => size)));
}
/** Quiet runners name only failures, so a test that a complete run does not name has passed. */
function outcomeOf(test, reading, completeSize) {
    const { named } = reading;
    if (reading.failed.has(test.id))
        return 'failed';
    if (test.id === WHOLE_GATE.id)
        return reading.passed ? 'passed' : 'absent';
    if (reading.unsettled.has(test.id))
        return 'absent';
    if (named?.ids.has(test.id))
        return 'passed';
    if (!reading.finished || (!test.kind && named?.files.has(homeOf(test))))
        return 'absent';
    const isComplete = reading.packages.get((0,go/* packageOf */.w)(test)) ?? (test.runner !== 'go' && reading.size >= completeSize);
    return isComplete ? 'passed' : 'absent';
}

;// CONCATENATED MODULE: ./src/flaky/statistics.ts
/** How many clean runs prove a fix. All of it assumes that runs fail independently of each other. */
/** How sure the cautious rate is to lie below the true one. */
const BOUND_CONFIDENCE = 0.95;
/** The chance of at least `failed` failures, if this is the true rate. */
function chanceOf({ failed, runs }, rate) {
    let logTerm = runs * Math.log1p(-rate);
    let fewer = 0;
    for (let count = 0; count < failed; count++) {
        fewer += Math.exp(logTerm);
        logTerm += Math.log(((runs - count) / (count + 1)) * (rate / (1 - rate)));
    }
    return 1 - fewer;
}
/** The exact (Clopper-Pearson) lower bound. It also holds for a sample that ends at a set number of failures. */
function cautiousRate(sample) {
    let [low, high] = [0, 1];
    for (let step = 0; step < 32; step++) {
        const middle = (low + high) / 2;
        if (chanceOf(sample, middle) < 1 - BOUND_CONFIDENCE)
            low = middle;
        else
            high = middle;
    }
    return low;
}
/** After so many runs, an event of this rate is still unseen with a chance of at most `risk`. */
function runsToSee(rate, risk) {
    return Math.max(1, Math.ceil(Math.log(risk) / Math.log1p(-rate)));
}
/** The highest rate that so many clean runs leave plausible. */
function rateRuledOut(cleanRuns, confidence) {
    return 1 - (1 - confidence) ** (1 / cleanRuns);
}
/** The chance of a wrong green that each candidate may have, so that all together stay within the confidence. */
function riskPerCandidate(confidence, candidates) {
    return (1 - confidence) / candidates;
}
/** The sample needs a failure. A change that fixes nothing gets through these runs with a chance of at most `risk`. */
function cleanRunsNeeded(sample, risk) {
    // The bound is itself too high now and then. Whatever the true rate, a test that took n runs to fail f times
    // then passes c * n runs with a chance of at most (1 + c) ** -f, the luck of the measurement included.
    const despiteTheBound = Math.ceil(sample.runs * (risk ** (-1 / sample.failed) - 1));
    return Math.max(runsToSee(cautiousRate(sample), risk), despiteTheBound);
}
/** The runs of measurement and proof together, when the measurement waits for so many failures. */
function runsInAll(failures, rate, risk) {
    const runs = Math.ceil(failures / rate);
    return runs + cleanRunsNeeded({ failed: failures, runs }, risk);
}
/** Each further failure tightens the bound and shortens the proof. This many make the two shortest together. */
function failuresToMeasure(risk) {
    // The best number hardly depends on the rate.
    const total = (failures) => runsInAll(failures, 0.01, risk);
    let failures = 1;
    while (total(failures + 1) < total(failures))
        failures++;
    return failures;
}

// EXTERNAL MODULE: ./src/judge/focus/command.ts + 12 modules
var command = __webpack_require__(69768);
;// CONCATENATED MODULE: ./src/flaky/ways.ts


const SCOPES = {
    test: 'alone',
    file: 'with its file',
    gate: 'in the whole gate',
};
/** The cheapest first. The whole gate is always the last. */
function waysToRun(test, gate, directory) {
    const whole = { scope: 'gate', gate };
    if (test.id === WHOLE_GATE.id || gate.focus === 'off' || gate.passWhen.exitCode !== 0)
        return [whole];
    const [alone, withFile] = ['test', 'file'].map((scope) => (0,command/* focusCommand */.Y)({ gateCommand: gate.run, directory, tests: [{ ...test, outcome: 'failed' }], scope }));
    const narrowed = (scope, run) => run === undefined ? [] : [{ scope, gate: { ...gate, run, passWhen: { exitCode: 0 } } }];
    return [...narrowed('test', alone === withFile ? undefined : alone), ...narrowed('file', withFile), whole];
}

;// CONCATENATED MODULE: ./src/flaky/accounts.ts
/** The figures in words, for the agent and for the reviewer. */





const RULES = 'Find the cause and remove it, in the code or in the test. Keep the name of the test. Skipping or retrying it, ' +
    'weakening its assertions, and only lengthening a sleep or a timeout are all rejected.';
/** Rounding would turn 99.9% into 100%. */
const exactPercent = (rate) => `${Number((rate * 100).toPrecision(10))}%`;
function label({ id }) {
    return id === WHOLE_GATE.id ? 'the gate as a whole' : `"${(0,printable/* oneLine */.TN)(id, 300)}"`;
}
function trialText({ way, failed, runs }) {
    return `${failed} of ${(0,wording/* plural */.LS)(runs, 'run')} ${SCOPES[way.scope]}`;
}
function company({ measurement: { way } }, dismissed) {
    if (way.scope === 'test')
        return ['It fails alone, so it needs no other test to fail.'];
    const alone = dismissed.find((trial) => trial.way.scope === 'test');
    if (!alone)
        return ['Whether it fails alone is not known: it could not be run alone.'];
    if (alone.failed === alone.runs)
        return ['Alone it always fails, so it relies on something that another test does.'];
    return alone.failed > 0 ? [] : ['It did not fail alone, so look at the order of tests and at what they share.'];
}
/** What the agent is told before anything that the gate says. */
function briefing({ plan, searched, dismissed, symptoms }) {
    const { test, measurement, cleanRuns } = plan;
    const rate = ({ failed, runs }) => (0,wording/* percent */.KN)(failed / runs);
    return [
        `Repair a flaky test: ${label(test)}. It both passes and fails on the same code, so a passing run shows nothing.`,
        [
            `- In the search it failed ${searched.failed} of ${(0,wording/* plural */.LS)(searched.runs, 'run')} (${rate(searched)}).`,
            ...[...dismissed, measurement].map((trial) => `- It failed ${trialText(trial)} (${rate(trial)}).`),
            ...company(plan, dismissed).map((sentence) => `- ${sentence}`),
        ].join('\n'),
        `Your change must pass this ${cleanRuns} times in a row, and then the whole gate:`,
        measurement.way.gate.run.trim(),
        RULES,
        ...symptoms.list().map(({ text, count }, index) => `Failure ${index + 1}, seen ${(0,wording/* plural */.LS)(count, 'time')}:\n${text}`),
    ].join('\n\n');
}
function refutationText({ test, cleanRuns }, { cause, after }) {
    const progress = `after ${after} of the ${cleanRuns} clean runs that the proof needs`;
    if (cause === 'failed')
        return `${label(test)} failed again ${progress}`;
    if (cause === 'other')
        return `something that was not known to be flaky failed ${progress}`;
    return `nothing shows that ${label(test)} ran, ${progress}`;
}
/** What the proof shows, and under which assumption. */
function proofText(plan, promise) {
    const { test, measurement, cleanRuns } = plan;
    const { confidence, candidates } = promise;
    return [
        `Run ${SCOPES[measurement.way.scope]}, ${label(test)} failed ${measurement.failed} of ${measurement.runs} before`,
        `the change and 0 of ${cleanRuns} after it. The whole gate then passed.`,
        `If runs fail independently of each other, its rate was at least ${(0,wording/* percent */.KN)(cautiousRate(measurement))} and is now`,
        `below ${(0,wording/* percent */.KN)(rateRuledOut(cleanRuns, BOUND_CONFIDENCE))}, each with ${(0,wording/* percent */.KN)(BOUND_CONFIDENCE)} confidence,`,
        `and a change that fixes nothing gets this far with a chance of at most ${exactPercent(1 - confidence)},`,
        `allowing for ${(0,wording/* plural */.LS)(candidates, 'candidate')}. A rarer failure may remain.`,
    ].join(' ');
}

;// CONCATENATED MODULE: ./src/flaky/endings.ts


const MAX_LISTED = 3;
const MORE_TIME = 'Raise budget.timeout_minutes, or give the gate fewer tests to run.';
const FIX_BROKEN = 'Get the gate to pass first, such as with "untilgreen run --gate". Then run this workflow again.';
function brokenText(broken) {
    const names = broken.map(({ test }) => label(test));
    return `Broken, not flaky: ${(0,wording/* someOf */.yU)(names, MAX_LISTED)} failed every time.`;
}
/** The engine's own remedy promises that the next run goes on from this one, and a repair always starts afresh. */
function withOwnRemedy(ending) {
    return ending.status === 'aborted:timeout' ? { ...ending, remedy: MORE_TIME } : ending;
}
function nothingFlaky(runs, broken) {
    const reason = `No test was flaky in ${(0,wording/* plural */.LS)(runs, 'run')} of the gate.`;
    if (broken.length === 0)
        return { status: 'succeeded', reason };
    return { status: 'succeeded', reason: `${reason} ${brokenText(broken)}`, remedy: FIX_BROKEN };
}
function nothingToRepair(reasons) {
    return {
        status: 'succeeded',
        reason: ['No flaky test needs a repair now.', ...reasons.slice(0, MAX_LISTED)].join(' '),
    };
}
/** A green commit passes the gate, and none can while a test always fails. */
function gateIsBroken(broken) {
    const reason = `${brokenText(broken)} No repair of a flaky test could pass the gate, so no agent was called.`;
    return { status: 'failed:setup', reason, remedy: FIX_BROKEN };
}
function searchCutShort(runs, wanted) {
    const reason = `The time ran out after ${runs} of the ${wanted} runs of the search, and no agent was called.`;
    return { status: 'aborted:timeout', reason, remedy: 'Raise budget.timeout_minutes, or lower flaky.runs.' };
}
function notReproduced({ test, failed, runs, tonight }, { dismissed, outOfTime }) {
    const since = dismissed.length > 0 ? `, and then ${dismissed.map(trialText).join(', ')}` : '';
    const figures = `${label(test)} failed ${failed} of ${(0,wording/* plural */.LS)(runs, 'run')}${since}`;
    if (tonight.failed === 0)
        return nothingToRepair([`On earlier nights ${figures}.`]);
    if (outOfTime) {
        const reason = `The time budget cannot pay for a proof, so no agent was called: ${figures}, and the whole gate is too slow to measure that rate.`;
        return { status: 'aborted:timeout', reason, remedy: MORE_TIME };
    }
    return {
        status: 'failed:not_reproduced',
        reason: `No fix could be proved, so no agent was called: ${figures}.`,
        remedy: 'Its counts are kept for the next run. Raise flaky.runs to see more of a rare failure.',
    };
}
function cannotPay({ test, measurement, cleanRuns }, time) {
    const reason = `The time budget cannot pay for an agent call and its proof: ${label(test)} failed ${trialText(measurement)}, ` +
        `so a fix needs ${cleanRuns} clean runs. They take about ${(0,wording/* duration */.p0)(time.neededMs)}, ` +
        `and ${(0,wording/* duration */.p0)(Math.max(0, time.leftMs))} is left.`;
    return { status: 'aborted:timeout', reason, remedy: MORE_TIME };
}

;// CONCATENATED MODULE: ./src/flaky/laboratory.ts

const REPORT_EVERY_MS = 30_000;
/**
 * Runs one command over and over on the judge's checkout, cleaned each time. The runs never overlap: nothing tells
 * whether they share a port or a file, and load changes how often a race is lost.
 */
class Laboratory {
    judge;
    emit;
    endsAt;
    constructor(parts) {
        this.judge = parts.judge;
        this.emit = parts.emit;
        this.endsAt = parts.endsAt;
    }
    timeLeft() {
        return this.endsAt - Date.now();
    }
    say(text) {
        this.emit({ type: 'notice', level: 'info', text: (0,printable/* oneLine */.TN)(text, 600) });
    }
    /** Announces a series, and returns the function that makes its next run. That throws Obstructed. */
    series(announcement, order) {
        this.say(announcement);
        let [runs, red, reportedAt] = [0, 0, Date.now()];
        return async () => {
            const run = await this.judge.gates.sample({ ...order, purpose: 'repeat' });
            runs++;
            if (!run.passed)
                red++;
            if (Date.now() - reportedAt >= REPORT_EVERY_MS) {
                reportedAt = Date.now();
                this.say(`So far ${red} of ${runs} runs failed.`);
            }
            return run;
        };
    }
}

// EXTERNAL MODULE: ./src/history/manifest.ts
var manifest = __webpack_require__(68635);
// EXTERNAL MODULE: ./src/judge/gate-runs.ts + 3 modules
var gate_runs = __webpack_require__(41805);
// EXTERNAL MODULE: ./src/workspace/setup.ts
var setup = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/run/conduct.ts + 15 modules
var conduct = __webpack_require__(88564);
// EXTERNAL MODULE: ./src/engine/loop.ts + 7 modules
var loop = __webpack_require__(21867);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/judge/guard/findings.ts
var guard_findings = __webpack_require__(25411);
;// CONCATENATED MODULE: ./src/flaky/proof.ts

/** Another flake may end a run before the test's turn. This many such runs are borne for each clean one. */
const MAX_VOID_RUNS = 10;
/** The run failed, and only by the fault of other tests that are known to be flaky. */
function isExcused({ failed }, otherFlakes) {
    return failed.size > 0 && [...failed].every((id) => otherFlakes.has(id));
}
/** Runs until the test has passed often enough, or to the first run that speaks against the fix. */
async function refute(plan, next) {
    const { test, measurement, cleanRuns } = plan;
    // When it runs alone, whatever goes wrong is its own doing.
    const excusable = measurement.way.scope === 'test' ? new Set() : plan.otherFlakes;
    for (let clean = 0, runs = 1; clean < cleanRuns; runs++) {
        const reading = await next();
        const outcome = outcomeOf(test, reading, measurement.size);
        if (outcome === 'failed')
            return { cause: 'failed', after: clean };
        if (!reading.passed && !isExcused(reading, excusable))
            return { cause: 'other', after: clean };
        if (outcome === 'passed')
            clean++;
        else if (reading.passed || runs > MAX_VOID_RUNS * cleanRuns)
            return { cause: 'absent', after: clean };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/flaky/proof-judge.ts










const UNCHANGED = {
    outcome: 'fail',
    summary: 'nothing changed, so the test is as flaky as it was',
    feedback: 'Nothing was changed, so the test is as flaky as it was. A run that passes does not show otherwise.',
    signature: 'unchanged',
    findings: [],
    failures: [],
};
/** The proof may take this share of the time that is left. The rest is the agent's. */
const PROOF_SHARE = 0.8;
/** The ordinary judge, with the proof between the guard's review and the whole gate. */
class ProofJudge {
    parts;
    /** Each tree has one try: with enough tries, any tree gets through. Undefined marks one that is proved. */
    refutations;
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(parts) {
        this.parts = parts;
        this.refutations = new Map([[parts.origin.start.tree, UNCHANGED]]);
    }
    /** Why no agent should be paid: its change could not be proved in time. */
    shortfall() {
        const { lab, plan, gateMs } = this.parts;
        const neededMs = plan.cleanRuns * plan.measurement.msPerRun + gateMs;
        const leftMs = lab.timeLeft();
        return neededMs > leftMs * PROOF_SHARE ? new endings/* RunEnded */.Q(cannotPay(plan, { neededMs, leftMs })) : undefined;
    }
    async anticipate() {
        const shortfall = this.shortfall();
        if (shortfall)
            throw shortfall;
    }
    judge(given) {
        const hearing = { ...given, quick: false };
        return this.inTurn(() => this.decide(hearing).catch((error) => this.obstructed(error, hearing)));
    }
    /** The ordinary judge meets the same obstacle and knows what to roll back. If it meets none, there is still no proof. */
    async obstructed(error, hearing) {
        if (!(error instanceof gate_runs/* Obstructed */.y))
            throw error;
        const { judge } = this.parts.lab;
        const ruling = await judge.judge(hearing);
        return ruling.verdict.outcome === 'pass' ? { verdict: judge.verdicts.obstructed(error.obstacle) } : ruling;
    }
    async decide(hearing) {
        const { judge } = this.parts.lab;
        hearing.signal.throwIfAborted();
        if (hearing.anew)
            for (const [tree, refutation] of this.refutations)
                if (!refutation)
                    this.refutations.delete(tree);
        const { findings, originals } = await judge.inspector.review(hearing.snapshot);
        if (findings.some(({ severity }) => severity === 'reject'))
            return judge.judge(hearing);
        const refutation = await this.refutationOf(hearing.snapshot, hearing);
        if (refutation)
            return { verdict: { ...refutation, findings } };
        const ruling = await judge.judge(hearing);
        if (ruling.verdict.outcome !== 'pass')
            return ruling;
        const doubt = originals.length > 0 ? await this.doubt(hearing, originals, findings) : undefined;
        const summary = `${this.parts.plan.cleanRuns} clean runs, then the whole gate: ${ruling.verdict.summary}`;
        return doubt ?? { verdict: { ...ruling.verdict, summary } };
    }
    /** Where the original tests must hold, they need the proof too: one run of them may pass by luck. */
    async doubt(hearing, originals, findings) {
        const { lab, origin } = this.parts;
        const restored = await origin.store.restore(hearing.snapshot, origin.start, originals);
        if (!(await this.refutationOf(restored, hearing)))
            return undefined;
        const doubts = originals.map(({ path }) => (0,guard_findings/* changedTests */.S)(path, `The proof holds with the changes to ${path}, and not with the original tests.`));
        return { verdict: lab.judge.verdicts.forReview([...doubts, ...findings], undefined), resumeFrom: restored };
    }
    async refutationOf(snapshot, hearing) {
        if (!this.refutations.has(snapshot.tree))
            this.refutations.set(snapshot.tree, await this.prove(snapshot, hearing));
        return this.refutations.get(snapshot.tree);
    }
    async prove(snapshot, { step, iteration, signal }) {
        const { lab, plan } = this.parts;
        const { way, msPerRun } = plan.measurement;
        const next = lab.series(`Proving the change: ${plan.cleanRuns} clean runs ${SCOPES[way.scope]}, about ${(0,wording/* duration */.p0)(plan.cleanRuns * msPerRun)}.`, { stepId: step.id, gate: way.gate, snapshot, iteration, signal });
        const began = Date.now();
        let last;
        const refutation = await refute(plan, async () => reading_read((last = await next())));
        if (!refutation) {
            lab.say(`The ${plan.cleanRuns} runs were clean, in ${(0,wording/* duration */.p0)(Date.now() - began)}.`);
            return undefined;
        }
        const summary = refutationText(plan, refutation);
        const preface = `The proof of your last change stopped: ${summary}. `;
        if (!last.passed)
            return { ...lab.judge.verdicts.failed(last, [], preface), summary };
        const feedback = `${preface}It must still run, under the name ${label(plan.test)}, and so must the tests beside it.`;
        return { ...UNCHANGED, summary, feedback, signature: 'absent' };
    }
}

// EXTERNAL MODULE: ./src/group-by.ts
var group_by = __webpack_require__(24668);
;// CONCATENATED MODULE: ./src/flaky/ranking.ts
/** Pools tonight's counts with those of earlier nights. */



const REMEMBERED_DAYS = 30;
const MAX_NIGHTS = 30;
/** In the order of the ranking, each night weighs this much of the one after it. */
const DECAY = 0.7;
/** A test counts as fixed once its old rate would have shown with all but this chance. */
const FADED_RISK = 0.01;
/** What is kept of a search: the tests that failed, and always the gate, whose row says how many runs there were. */
function rowsOf(census, runId) {
    const counts = census.counts();
    const gate = { test: WHOLE_GATE, failed: 0, ...counts.find(({ test }) => test.id === WHOLE_GATE.id) };
    return [...counts.filter(({ test }) => test.id !== WHOLE_GATE.id), { ...gate, runs: census.runs }].map(({ test: { id, name, file }, failed, runs }) => ({ testId: id, name, file, runId, failed, runs }));
}
function pool(nights, weightOf = () => 1) {
    const sum = (key) => nights.reduce((total, night, index) => total + night[key] * weightOf(nights.length - 1 - index), 0);
    return { failed: sum('failed'), runs: sum('runs') };
}
const rateOf = ({ failed, runs }) => (runs === 0 ? 0 : failed / runs);
/** A night on which it never passed shows a bug, not a flake. */
const withPasses = (nights) => nights.filter(({ failed, runs }) => failed < runs);
function isStillFlaky(nights) {
    const end = nights.findLastIndex(({ failed }) => failed > 0) + 1;
    return end > 0 && pool(nights.slice(end)).runs < runsToSee(rateOf(pool(nights.slice(0, end))), FADED_RISK);
}
/** The history has no runner's name. To the focus, `junit` stands for any. */
function recalled({ testId, name, file }, { runners }) {
    const [sole = 'junit'] = runners.size === 1 ? runners : [];
    return { id: testId, name, file, runner: sole, ...(name === file && { kind: 'suite' }) };
}
/** Each earlier night's rows by test, oldest first. */
function nightsOf(rows) {
    const nights = [...(0,group_by/* groupBy */.$)(rows, ({ runId }) => runId).values()].slice(1 - MAX_NIGHTS);
    return nights.map((night) => new Map(night.map((row) => [row.testId, row])));
}
/** Flaky tests, worst first and with those that failed tonight ahead of the rest, and then broken ones. */
function rank(census, earlier) {
    const before = nightsOf(earlier);
    const counts = new Map([
        ...earlier.map((row) => [row.testId, { test: recalled(row, census), failed: 0, runs: census.runs }]),
        ...census.counts().map((count) => [count.test.id, count]),
    ]);
    const entries = [...counts.values()].flatMap(({ test, ...tonight }) => {
        const nights = [
            ...before.map((night) => night.get(test.id) ?? { failed: 0, runs: night.get(WHOLE_GATE.id)?.runs ?? 0 }),
            tonight,
        ];
        const broken = tonight.failed > 0 && tonight.failed === tonight.runs && !census.passingRun;
        const flakyNights = withPasses(nights);
        if (!broken && !isStillFlaky(flakyNights))
            return [];
        const ranked = { test, ...(broken ? tonight : pool(flakyNights)), broken, tonight, trend: nights.map(rateOf) };
        const weight = broken ? -1 : Math.sign(tonight.failed) + rateOf(pool(flakyNights, (age) => DECAY ** age));
        return [{ ranked, weight }];
    });
    return entries
        .toSorted((a, b) => b.weight - a.weight || a.ranked.test.id.localeCompare(b.ranked.test.id))
        .map(({ ranked }) => ranked);
}

;// CONCATENATED MODULE: ./src/flaky/reproduce.ts
/** Finds the cheapest way in which a test still fails, and measures its rate there. */


/** The chance of giving up on a way in which the test fails as often as it did in the search. */
const MISS_RISK = 0.02;
const MIN_PATIENCE = 16;
const MAX_PATIENCE = 1000;
/** Shares of the time that is left. A proof takes about twice as long as its measurement. */
const PROBE_SHARE = 0.15;
const MEASURE_SHARE = 1 / 3;
/** The search's rate is rough, so the time must be too short even for a rate this many times as high. */
const OPTIMISM = 3;
/** Runs until the test has both passed and failed. One that always fails here has another fault than the flake. */
async function probe(experiment, way, patience) {
    const next = experiment.series(way, 'probe');
    const until = experiment.timeLeft() * (1 - PROBE_SHARE);
    const seen = { passed: 0, failed: 0, absent: 0 };
    while (seen.passed === 0 || seen.failed === 0) {
        const isUnusable = seen.absent > seen.passed + seen.failed + 1;
        if (isUnusable || seen.passed >= patience || seen.failed >= MIN_PATIENCE || experiment.timeLeft() <= until)
            break;
        seen[outcomeOf(experiment.test, await next(), 1)]++;
    }
    return { way, failed: seen.failed, runs: seen.passed + seen.failed };
}
/** Only fresh runs count: those that picked this test and this way were picked for having failed. */
async function measure(experiment, way, patience) {
    const next = experiment.series(way, 'measure');
    const began = experiment.timeLeft();
    const sizes = [];
    const failing = new Set();
    let [failed, streak] = [0, 0];
    do {
        const { passed, size, failed: ids } = await next();
        sizes.push({ passed, size });
        for (const id of ids)
            failing.add(id);
        if (ids.has(experiment.test.id))
            [failed, streak] = [failed + 1, 0];
        else
            streak++;
        // A flake that has stopped would otherwise be waited for until the time is up.
        if (streak >= Math.max(patience, sizes.length - streak) * (failed > 0 ? 4 : 1))
            break;
    } while (failed < experiment.failures && experiment.timeLeft() > began * (1 - MEASURE_SHARE));
    const runs = sizes.length;
    return { way, failed, runs, msPerRun: (began - experiment.timeLeft()) / runs, size: fullSize(sizes), failing };
}
function isHopeless(experiment) {
    const { expectedRate, risk, failures, gateMs } = experiment;
    const runs = runsInAll(failures, Math.min(1, expectedRate * OPTIMISM), risk);
    return runs * gateMs > experiment.timeLeft();
}
async function reproduce(experiment) {
    const patience = Math.min(MAX_PATIENCE, Math.max(MIN_PATIENCE, runsToSee(experiment.expectedRate, MISS_RISK)));
    const dismissed = [];
    for (const way of experiment.ways) {
        if (way.scope === 'gate' && isHopeless(experiment))
            return { dismissed, outOfTime: true };
        const probed = way.scope === 'gate' ? undefined : await probe(experiment, way, patience);
        if (probed && (probed.failed === 0 || probed.failed === probed.runs)) {
            if (probed.runs > 0)
                dismissed.push(probed);
            continue;
        }
        const measurement = await measure(experiment, way, patience);
        if (measurement.failed > 0)
            return { measurement, dismissed, outOfTime: false };
        dismissed.push({ way, failed: probed?.failed ?? 0, runs: measurement.runs + (probed?.runs ?? 0) });
    }
    return { dismissed, outOfTime: (dismissed.at(-1)?.runs ?? 0) < patience };
}

;// CONCATENATED MODULE: ./src/flaky/census.ts

/** The tally of the search: many runs of the whole gate on one commit. */
class Census {
    /** A run that passed, for the guard to compare candidates with. */
    passingRun;
    runners = new Set();
    readings = [];
    suspects = new Map();
    get runs() {
        return this.readings.length;
    }
    add(run) {
        // The names of a large suite's passing tests, kept for every run, would fill the memory.
        this.readings.push({ ...reading_read(run), named: undefined });
        for (const { message: _, ...test } of failuresIn(run))
            this.suspects.set(test.id, test);
        for (const runner of run.results?.runners ?? [])
            this.runners.add(runner);
        if (run.passed)
            this.passingRun ??= run;
    }
    /** Every test that failed. `runs` leaves out those that did not get to it. */
    counts() {
        const size = fullSize(this.readings);
        return [...this.suspects.values()].map((test) => {
            const outcomes = this.readings.map((reading) => outcomeOf(test, reading, size));
            const failed = outcomes.filter((outcome) => outcome === 'failed').length;
            return { test, failed, runs: outcomes.filter((outcome) => outcome !== 'absent').length };
        });
    }
    /** The chance that the gate passes once this test is fixed. It is never quite 0 or 1, since the runs are few. */
    passRateWithout({ id }) {
        const clean = this.readings.filter(({ failed }) => [...failed].every((other) => other === id));
        return (clean.length + 1) / (this.runs + 2);
    }
}

// EXTERNAL MODULE: ./src/judge/reports/message.ts
var message = __webpack_require__(59812);
// EXTERNAL MODULE: ./src/judge/reports/normalise.ts
var normalise = __webpack_require__(8681);
;// CONCATENATED MODULE: ./src/flaky/symptoms.ts


const MAX_KINDS = 4;
const MAX_LINES = 30;
const MAX_CHARACTERS = 1500;
/** The distinct ways in which one test has failed. Failures that differ only in their numbers are one. */
class Symptoms {
    kinds = new Map();
    note(failure) {
        const text = (0,message/* abridge */.pY)(failure.split('\n'), MAX_LINES).join('\n').slice(0, MAX_CHARACTERS);
        const key = (0,normalise/* shapeOf */.F)((0,message/* causeOf */.rl)(text));
        const kind = this.kinds.get(key) ?? { text, count: 0 };
        kind.count++;
        if (this.kinds.size < MAX_KINDS)
            this.kinds.set(key, kind);
    }
    /** The most frequent first. */
    list() {
        return [...this.kinds.values()].toSorted((a, b) => b.count - a.count);
    }
}

;// CONCATENATED MODULE: ./src/history/test-counts.ts
/** A second count for the same workflow, test and run replaces the first. The run need not be in this history. */
function recordTestCounts(history, counts) {
    const insert = history.sql('INSERT OR REPLACE INTO test_counts VALUES (@workflow, @testId, @runId, @name, @file, @date, @failed, @runs)');
    history.write(() => {
        for (const count of counts)
            insert.run({ ...count, file: count.file ?? null });
    });
}
/** Oldest first. */
function readTestCounts(history, workflow, { since } = {}) {
    return history
        .sql(`SELECT workflow, test_id AS testId, name, file, run_id AS runId, date, failed, runs
       FROM test_counts WHERE workflow = ? AND date >= ? ORDER BY date, run_id, test_id`)
        .all(workflow, since?.toISOString() ?? '')
        .map(({ file, ...count }) => (file === null ? count : { ...count, file }));
}

// EXTERNAL MODULE: ./src/judge/reports/unrunnable.ts
var unrunnable = __webpack_require__(61469);
;// CONCATENATED MODULE: ./src/run/flaky-search.ts











const DAY_MS = 86_400_000;
/** Tests beyond `max_tests` that may stand in for one that cannot be reproduced or proved. */
const RESERVES = 2;
/** What the search has found, shared by all the repairs that follow it. */
class Search {
    census = new Census();
    ranking = [];
    /** The tests that still wait for a repair, worst first. */
    queue = [];
    /** What one run of the gate takes, with the cleaning before it. */
    gateMs = 0;
    symptoms = new Map();
    policy;
    skip;
    constructor(policy, skip) {
        this.policy = policy;
        this.skip = skip;
    }
    /** Finds and ranks. Returns the ending if that leaves nothing to repair. */
    async conduct(session, lab) {
        const { census, policy } = this;
        const next = lab.series(`Looking for flaky tests: ${policy.runs} runs of the gate.`, orderAtStart(session));
        const began = Date.now();
        try {
            while (census.runs < policy.runs) {
                const run = await next();
                // A gate that has passed can run, whatever this log says.
                const hopeless = !run.passed && !census.passingRun && (0,unrunnable/* unrunnable */.t)(run, session.context.workflow);
                if (hopeless)
                    return hopeless;
                census.add(this.noteFailures(run, lab));
            }
        }
        catch (error) {
            if ((0,endings/* endingOf */.z)(error).status === 'aborted:timeout')
                return searchCutShort(census.runs, policy.runs);
            throw error;
        }
        finally {
            this.ranking = rank(census, exchangeCounts(session, census));
        }
        this.gateMs = (Date.now() - began) / census.runs;
        const broken = this.ranking.filter((entry) => entry.broken);
        const flaky = this.ranking.filter((entry) => !entry.broken);
        if (broken[0])
            this.warnOf(broken[0], session);
        const failedTonight = flaky.some(({ tonight }) => tonight.failed > 0);
        if (broken.length > 0)
            return failedTonight ? gateIsBroken(broken) : nothingFlaky(census.runs, broken);
        if (flaky.length === 0)
            return nothingFlaky(census.runs, []);
        lab.say(`Found ${(0,wording/* plural */.LS)(flaky.length, 'flaky test')}.`);
        return this.fillQueue(flaky, lab);
    }
    symptomsOf(id) {
        const symptoms = this.symptoms.get(id) ?? new Symptoms();
        this.symptoms.set(id, symptoms);
        return symptoms;
    }
    /** Keeps how each test failed in this run on the starting tree. */
    noteFailures(run, { judge }) {
        let digest;
        for (const { id, message, place } of failuresIn(run)) {
            const where = place ? `\nat ${place.file}:${place.line}` : '';
            this.symptomsOf(id).note(message ? message + where : (digest ??= judge.verdicts.failed(run, []).feedback));
        }
        return run;
    }
    report() {
        return this.ranking.map(({ test: { name, file }, failed, runs, broken, trend }) => ({
            name,
            file,
            failed,
            runs,
            broken,
            trend,
        }));
    }
    /** A gate that cannot even start also fails every time, and a run that succeeds must not hide that. */
    warnOf({ test }, { context }) {
        const text = `Every run of ${label(test)} failed:\n${this.symptomsOf(test.id).list()[0]?.text ?? ''}`;
        context.emit({ type: 'notice', level: 'warning', text });
    }
    async fillQueue(flaky, lab) {
        const skipped = [];
        for (const entry of flaky) {
            if (this.queue.length >= this.policy.maxTests + RESERVES)
                break;
            const reason = await this.skip?.(entry.test.id);
            if (reason === undefined)
                this.queue.push(entry);
            else
                skipped.push(`Left ${label(entry.test)} alone: ${reason.replace(/\.$/, '')}.`);
        }
        for (const sentence of skipped)
            lab.say(sentence);
        return this.queue.length > 0 ? undefined : nothingToRepair(skipped);
    }
}
/** A flaky-test repair has one step, and that has a gate. */
function soleStep({ context }) {
    return context.workflow.steps[0];
}
function orderAtStart(session) {
    const { id, gate } = soleStep(session);
    return { stepId: id, gate, snapshot: session.bench.origin.start, iteration: null, signal: session.context.signal };
}
/** Leaves tonight's counts in the history and returns the earlier ones. A fault there changes only what is known. */
function exchangeCounts({ history, runId, context }, census) {
    const workflow = context.redact(context.workflow.name);
    const date = new Date().toISOString();
    let earlier = [];
    try {
        earlier = readTestCounts(history, workflow, { since: new Date(Date.now() - REMEMBERED_DAYS * DAY_MS) });
        const rows = census.runs > 0 ? rowsOf(census, runId) : [];
        recordTestCounts(history, rows.map((row) => ({ ...row, workflow, date })));
    }
    catch (error) {
        context.emit({ type: 'notice', level: 'warning', text: `Tonight's counts are not kept: ${(0,errors/* messageOf */.bD)(error)}` });
    }
    return earlier;
}

;// CONCATENATED MODULE: ./src/run/flaky-repair.ts











/** The chance that other flakes fail every run of the whole gate, and so veto a good fix after all. */
const VETO_RISK = 0.0001;
const MAX_GATE_TRIES = 100;
/** The most changes that the loop can bring to the proof. */
function candidatesOf(session) {
    const { maxIterations, strategy, agents } = soleStep(session);
    const lanes = strategy === 'race' ? agents.length : 1;
    return Math.min(maxIterations * lanes, session.context.workflow.budget.maxIterations);
}
function reproduction({ session, lab, search }, entry, risk) {
    const { test } = entry;
    return reproduce({
        test,
        ways: waysToRun(test, soleStep(session).gate, session.bench.site.stage.path),
        expectedRate: Math.max(rateOf(entry), rateOf(entry.tonight)),
        risk,
        failures: failuresToMeasure(risk),
        gateMs: search.gateMs,
        timeLeft: () => lab.timeLeft(),
        series({ scope, gate }, aim) {
            const what = aim === 'probe' ? 'Trying whether' : 'Measuring how often';
            const next = lab.series(`${what} ${label(test)} fails ${SCOPES[scope]}.`, { ...orderAtStart(session), gate });
            return async () => reading_read(search.noteFailures(await next(), lab));
        },
    });
}
/** The briefing leads the first `gate.output`. A prompt without one gets both at its end, since it names no test. */
function briefed(step, text) {
    const at = step.prompt.findIndex((part) => typeof part !== 'string' && part.kind === 'gate-output');
    const prompt = at < 0 ? [...step.prompt, `\n\n${text}\n\n`, { kind: 'gate-output' }] : step.prompt.toSpliced(at, 0, `${text}\n\n`);
    // A precheck could only pass by luck.
    return { ...step, prompt, precheck: false };
}
/** The whole gate must really pass. It gets further tries while nothing fails but other known flakes. */
function prepareGate({ session, search }, { test, otherFlakes }) {
    const { gates } = session.bench.judge;
    const { gate } = soleStep(session);
    const { passingRun } = search.census;
    const passRate = search.census.passRateWithout(test);
    if (passingRun)
        gates.remember(gate, passingRun);
    gates.excuse({
        tries: Math.min(MAX_GATE_TRIES, runsToSee(passRate, VETO_RISK)),
        applies: (run) => isExcused(reading_read(run), otherFlakes),
    });
    return (search.gateMs * gate.repeat) / passRate;
}
/** Reproduces one test and has it repaired. A bare ending says why no agent was called. */
async function repairTest(repair, entry) {
    const { session, lab, search, policy } = repair;
    const { context, bench } = session;
    const { test } = entry;
    const candidates = candidatesOf(session);
    const risk = riskPerCandidate(policy.confidence, candidates);
    const found = await reproduction(repair, entry, risk);
    const { measurement, dismissed } = found;
    if (!measurement)
        return notReproduced(entry, found);
    const otherFlakes = new Set([...search.ranking.map((other) => other.test.id), ...measurement.failing]);
    otherFlakes.delete(test.id);
    const plan = { test, measurement, otherFlakes, cleanRuns: cleanRunsNeeded(measurement, risk) };
    const judge = new ProofJudge({ lab, origin: bench.origin, plan, gateMs: prepareGate(repair, plan) });
    const shortfall = judge.shortfall();
    if (shortfall)
        return shortfall.ending;
    lab.say(`It failed ${trialText(measurement)}, so a fix needs ${plan.cleanRuns} clean runs.`);
    const text = briefing({ plan, searched: entry, dismissed, symptoms: search.symptomsOf(test.id) });
    const workflow = { ...context.workflow, steps: [briefed(soleStep(session), text)] };
    const outcome = await (0,loop/* runLoop */.y)({ ...context, workflow, judge });
    const subject = { id: test.id, name: test.name, file: test.file };
    if (!outcome.verified)
        return { ...outcome, ending: withOwnRemedy(outcome.ending), test: subject };
    const ending = { ...outcome.ending, reason: `The fix of ${label(test)} is proved, and the gate passed.` };
    return { ...outcome, ending, test: subject, proof: proofText(plan, { confidence: policy.confidence, candidates }) };
}

// EXTERNAL MODULE: ./src/run/workbench.ts + 34 modules
var workbench = __webpack_require__(19911);
;// CONCATENATED MODULE: ./src/run/flaky.ts
/** A flaky-test repair: one run that searches and repairs the worst test, and one more for each further test. */











/** After these, the next test would fare no better. */
const FINAL = /^(?:canceled|failed:(?:agent|setup|services)|aborted:budget_usd)$/;
const endOf = ({ startedAt, budget }) => Date.parse(startedAt) + budget.timeoutMs;
/** Takes tests from the queue until one is worth an agent. Otherwise the first one's ending is the run's. */
async function repairNext(repair) {
    const { search, lab } = repair;
    let first;
    for (let entry = search.queue.shift(); entry; entry = search.queue.shift()) {
        const result = await repairTest(repair, entry);
        if ('ending' in result)
            return result;
        if (search.queue.length > 0 || first)
            lab.say(result.reason);
        first ??= result;
    }
    return first;
}
async function searchAndRepair(repair) {
    const { session, search, lab } = repair;
    let result;
    try {
        const searched = search.census.runs > 0;
        result = (searched ? undefined : await search.conduct(session, lab)) ?? (await repairNext(repair));
    }
    catch (error) {
        result = withOwnRemedy((0,endings/* endingOf */.z)(error instanceof gate_runs/* Obstructed */.y ? (0,setup/* blockedBy */.y)(error.obstacle) : error));
    }
    if ('ending' in result)
        return result;
    const verified = result.status === 'succeeded' && search.census.passingRun !== undefined;
    return { ending: result, position: { snapshot: session.bench.origin.start, step: soleStep(session) }, verified };
}
async function conductRepair(options, { search, policy }) {
    let start;
    const onEvent = (event) => {
        if (event.type === 'run-started')
            start = event.run;
        options.onEvent(event);
    };
    const result = await (0,conduct/* conductRun */.c)({ ...options, onEvent }, async (session) => {
        const { bench, context } = session;
        const lab = new Laboratory({ judge: bench.judge, emit: context.emit, endsAt: endOf(start) });
        const { test, proof, ...outcome } = await searchAndRepair({ session, lab, search, policy });
        return { ...outcome, flaky: bench.processes.redactor.data({ test, proof, ranking: search.report() }) };
    });
    return { result, start };
}
function budgetLeft(first, results) {
    const spent = (key) => results.reduce((sum, result) => sum + result[key], 0);
    return {
        maxUsd: first.budget.maxUsd - spent('totalUsd'),
        maxIterations: first.budget.maxIterations - spent('totalIterations'),
        timeoutMs: endOf(first) - Date.now(),
    };
}
/** The same start and what is left of the one budget, or undefined if that is nothing. */
function furtherOptions(options, first, results) {
    const { workflow, bundleDirectory } = options;
    const budget = budgetLeft(first, results);
    if (Math.min(budget.maxUsd, budget.maxIterations, budget.timeoutMs) <= 0)
        return undefined;
    return {
        ...options,
        workflow: { ...workflow, budget, workspace: { ...workflow.workspace, baseRef: first.start.commit } },
        bundleDirectory: bundleDirectory && (0,manifest.nthBundle)(bundleDirectory, results.length),
    };
}
async function repairFlakyTests(options, policy) {
    const search = new Search(policy, options.skipFlakyTest);
    const { result, start } = await conductRepair(options, { search, policy });
    const results = [result];
    const giveUp = (why) => {
        const text = (0,workbench/* redactorFor */.sD)(options).text(`The other flaky tests must wait: ${why}`);
        options.onEvent({ type: 'notice', level: 'warning', text });
        return results;
    };
    while (results.length < policy.maxTests && search.queue.length > 0) {
        if (options.signal.aborted || results.some(({ status }) => FINAL.test(status)))
            break;
        const further = furtherOptions(options, start, results);
        if (!further)
            return giveUp('the budget is spent.');
        try {
            results.push((await conductRepair(further, { search, policy })).result);
        }
        catch (error) {
            // A run that cannot start must not take the finished ones with it.
            return giveUp((0,errors/* messageOf */.bD)(error));
        }
    }
    return results;
}


/***/ })

};
