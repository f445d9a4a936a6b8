export const id = 3101;
export const ids = [3101];
export const modules = {

/***/ 13101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12311);
/* harmony import */ var _workflow_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43832);




const agent = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(name) || _workflow_model_js__WEBPACK_IMPORTED_MODULE_3__/* .BUILT_IN_AGENTS */ .m.some((id) => id === name), {
    error: `Expected one of ${_workflow_model_js__WEBPACK_IMPORTED_MODULE_3__/* .BUILT_IN_AGENTS */ .m.join(', ')}, or the absolute path of a command`,
});
const shape = {
    max_usd_per_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().optional(),
    max_usd_per_day: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative().optional(),
    allowed_agents: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(agent).optional(),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['required', 'optional']).optional(),
    max_concurrent_runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive().optional(),
    keep_history_days: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().optional(),
    ledger: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).optional(),
};
const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, {
    error: (issue) => issue.code === 'unrecognized_keys'
        ? `Unknown key ${issue.keys.join(', ')}. The keys are ${Object.keys(shape).join(', ')}.`
        : undefined,
});
const DAY_MS = 86_400_000;
function parsePolicy(text) {
    const { data, error } = schema.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text) ?? {});
    if (error)
        throw new Error(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('\n'));
    return {
        maxUsdPerRun: data.max_usd_per_run,
        maxUsdPerDay: data.max_usd_per_day,
        allowedAgents: data.allowed_agents,
        sandboxRequired: data.sandbox === 'required',
        maxConcurrentRuns: data.max_concurrent_runs,
        keepHistoryMs: data.keep_history_days && data.keep_history_days * DAY_MS,
        ledger: data.ledger,
    };
}


/***/ })

};
