export const id = 5439;
export const ids = [5439,8635,7820,1016];
export const modules = {

/***/ 85439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bundleEntries: () => (/* binding */ bundleEntries),
/* harmony export */   checkBundleFolder: () => (/* binding */ checkBundleFolder),
/* harmony export */   findBundles: () => (/* binding */ findBundles),
/* harmony export */   refill: () => (/* binding */ refill)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8431);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68635);





/** Lies in a bundle while it is written, so that what a kill leaves can be told from users' files. */
const UNFINISHED = '.untilgreen-unfinished';
/** A file manager leaves these in every folder that it shows. */
const LITTER = '.DS_Store';
function entriesUnder(directory, prefix = '') {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, prefix), { withFileTypes: true }).flatMap((entry) => {
        const path = prefix + entry.name;
        if (entry.isDirectory())
            return entriesUnder(directory, `${path}/`);
        return entry.name === LITTER ? [] : [{ path, isFile: entry.isFile() }];
    });
}
const holdsBundle = (directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE)) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED));
function furtherBundles(directory) {
    const more = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MORE_FOLDER);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(more, { throwIfNoEntry: false })?.isDirectory())
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(more, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && /^\d+$/.test(entry.name) && holdsBundle((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(more, entry.name)))
        .toSorted((a, b) => Number(a.name) - Number(b.name))
        .map((entry) => `${_manifest_js__WEBPACK_IMPORTED_MODULE_3__.MORE_FOLDER}/${entry.name}`);
}
/** Everything in the folder, less the manifest and the further bundles. Links are not followed. */
function bundleEntries(directory) {
    const further = furtherBundles(directory);
    return entriesUnder(directory).filter(({ path }) => path !== _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE && !further.some((folder) => path.startsWith(`${folder}/`)));
}
/**
 * The folders of the bundle in this folder and of those in its `more/`. If it is no bundle itself, those of the
 * bundles that lie in its subfolders, as downloaded artifacts do.
 */
function findBundles(directory, { depth = 2 } = {}) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE))) {
        return [directory, ...furtherBundles(directory).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder))];
    }
    if (depth === 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name))
        .toSorted()
        .flatMap((folder) => findBundles(folder, { depth: depth - 1 }));
}
function earlierManifest(directory) {
    try {
        return _manifest_js__WEBPACK_IMPORTED_MODULE_3__.manifestSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE), 'utf8')));
    }
    catch {
        return undefined;
    }
}
function foreignFile(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED)))
        return undefined;
    const manifest = earlierManifest(directory);
    if (!manifest && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE)))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE);
    const foreign = bundleEntries(directory).find(({ path }) => !Object.hasOwn(manifest?.files ?? {}, path));
    if (foreign)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, foreign.path);
    return furtherBundles(directory)
        .map((folder) => foreignFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder)))
        .find(Boolean);
}
/** Throws unless a bundle may be written there. Call it before a run, so that a refusal costs nothing. */
function checkBundleFolder(directory) {
    const nearest = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upFrom */ .c9)(directory).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? directory;
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(nearest).isDirectory();
    const foreign = isFolder ? (nearest === directory ? foreignFile(directory) : undefined) : nearest;
    if (foreign === undefined)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot write the bundle to ${directory}: ${foreign} is not part of an earlier bundle. Name a new or empty folder.`);
}
/** Empties the folder of an earlier bundle, and marks it as unfinished until `fill` has ended well. */
async function refill(directory, runId, fill) {
    checkBundleFolder(directory);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
    const isStale = (earlierManifest(directory)?.runId ?? runId) !== runId;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED), '');
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory)) {
        if (name !== UNFINISHED && (name !== _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MORE_FOLDER || isStale))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), { recursive: true });
    }
    const result = await fill();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED));
    return result;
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
