export const id = 6806;
export const ids = [6806];
export const modules = {

/***/ 66806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runProgram: () => (/* binding */ runProgram)
/* harmony export */ });
/* unused harmony export buildProgram */
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48433);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71013);




const examples = (...lines) => `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  untilgreen ${line}`).join('\n')}`;
/** Each command's code is loaded only when it is chosen. `exit` receives its exit code. */
function buildProgram(invocation, exit) {
    const { cwd, env, self } = invocation;
    const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('untilgreen')
        .description('Runs a coding agent in a loop until a gate that it cannot fake passes.')
        .version(_version_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION */ .x)
        .exitOverride()
        .showHelpAfterError('Add --help to see the usage.')
        .addHelpText('after', examples('init', 'run --gate "npm test"', 'history'));
    program
        .command('init')
        .description("detect the project's tests and the installed agents, and write a workflow")
        .option('--agent <id>', 'the agent; by default the first that is installed')
        .option('--gate <command>', 'the test command, in place of the detected one')
        .option('--setup <command>', 'the setup command, in place of the detected one')
        .option('--github', 'also write the label-fix and nightly-flaky Actions workflows')
        .addHelpText('after', examples('init --agent codex --github'))
        .action(async (flags) => exit(await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(3971), __webpack_require__.e(2328)]).then(__webpack_require__.bind(__webpack_require__, 73393))).initCommand(flags, invocation)));
    program
        .command('run')
        .description('run a workflow until it is green')
        .argument('[name]', "a workflow's name or path; by default the only one, or verity.yaml")
        .option('--input <name=value>', 'a value for an input; repeatable', (pair, pairs) => [
        ...(pairs ?? []),
        pair,
    ])
        .option('--config <path>', 'the workflow file, or a verity.yaml')
        .option('--gate <command>', 'run with no file, until this command passes')
        .option('--setup <command>', 'with --gate: prepares a fresh checkout')
        .option('--agent <id>', "the agent for every step: its name, or a program's path")
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--guard-tests <policy>', 'whether this run may change tests').choices(['original', 'editable']))
        .option('--fresh', "take over no earlier run's work")
        .option('--json', 'print the result as JSON')
        .option('--bundle <dir>', 'write the audit bundle there')
        .option('--apply', 'put the green change in the working tree')
        .option('--publish', 'open or update a pull request on GitHub')
        .addHelpText('after', examples('run fix-tests --input task="make the failing test pass"', 'run --gate "npm test" --agent codex --apply'))
        .action(async (name, flags) => exit(await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9547), __webpack_require__.e(1543), __webpack_require__.e(3971), __webpack_require__.e(6178), __webpack_require__.e(1023), __webpack_require__.e(7014), __webpack_require__.e(5311), __webpack_require__.e(9084), __webpack_require__.e(4764), __webpack_require__.e(3767), __webpack_require__.e(6098), __webpack_require__.e(2831)]).then(__webpack_require__.bind(__webpack_require__, 18269))).runCommand(name, flags, invocation)));
    program
        .command('history')
        .description("list runs, or show one run's gate and diff timeline")
        .argument('[run]', 'a run\'s id, the start of it, or "latest"')
        .option('--json', 'print the runs, or the run, as JSON')
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--diff <n>', 'print the patch of iteration n, or the "final" one').conflicts('json'))
        .option('--db <path>', "another history: a database, a bundle's folder or its zip")
        .addHelpText('after', examples('history', 'history latest --diff 2', 'history --db untilgreen.zip'))
        .action(async (run, flags) => exit(await (await Promise.all(/* import() */[__webpack_require__.e(6178), __webpack_require__.e(6394)]).then(__webpack_require__.bind(__webpack_require__, 86394))).historyCommand(run, flags, invocation)));
    program
        .command('audit')
        .description("verify a run's bundle")
        .argument('<source>', "a bundle's folder, its zip, or an Actions run's URL")
        .option('--json', 'print the checks as JSON')
        .option('--regate', "run the bundle's setup and gate again, on its final tree")
        .addHelpText('after', examples('audit untilgreen.zip --regate'))
        .action(async (source, flags) => exit(await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(4006), __webpack_require__.e(6178), __webpack_require__.e(3767), __webpack_require__.e(481)]).then(__webpack_require__.bind(__webpack_require__, 90481))).auditCommand(source, flags, invocation)));
    program
        .command('lint')
        .description('check workflow files')
        .argument('[name]', "a workflow's name or path; by default all")
        .addHelpText('after', examples('lint fix-tests'))
        .action(async (name) => exit(await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(3971), __webpack_require__.e(1023), __webpack_require__.e(7361)]).then(__webpack_require__.bind(__webpack_require__, 46117))).lintCommand(name, cwd)));
    program
        .command('doctor')
        .description('check this machine: git, agents, sandbox, disk and policy')
        .addHelpText('after', examples('doctor'))
        .action(async () => exit(await (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3971), __webpack_require__.e(5311), __webpack_require__.e(6762)]).then(__webpack_require__.bind(__webpack_require__, 32423))).doctorCommand({ env, cwd })));
    program
        .command('clean')
        .description('end the processes of dead runs, save their work and remove their checkouts')
        .addHelpText('after', examples('clean'))
        .action(async () => exit(await (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(6178), __webpack_require__.e(7014), __webpack_require__.e(2681)]).then(__webpack_require__.bind(__webpack_require__, 25251))).cleanCommand({ env, cwd })));
    const runner = program
        .command('runner')
        .description('wrap a self-hosted Actions runner')
        .addHelpText('after', examples('runner install ~/actions-runner'));
    runner
        .command('install')
        .description("add the job hooks to a runner's .env")
        .argument('<dir>', "the runner's folder")
        .addHelpText('after', examples('runner install ~/actions-runner'))
        .action(async (directory) => exit(await (await __webpack_require__.e(/* import() */ 3952).then(__webpack_require__.bind(__webpack_require__, 73952))).runnerInstallCommand({ directory, env, self })));
    runner
        .command('uninstall')
        .description('remove the hooks again')
        .argument('<dir>', "the runner's folder")
        .addHelpText('after', examples('runner uninstall ~/actions-runner'))
        .action(async (directory) => exit(await (await __webpack_require__.e(/* import() */ 3952).then(__webpack_require__.bind(__webpack_require__, 73952))).runnerUninstallCommand({ directory })));
    // The watchdog runs this once the engine has been killed.
    program.command('sweep <run> [groups...]', { hidden: true }).action(async (runId, groups) => {
        await (await __webpack_require__.e(/* import() */ 9049).then(__webpack_require__.bind(__webpack_require__, 99049))).sweep({ runId, groups: groups.map(Number) });
    });
    return program;
}
async function runProgram(args, invocation) {
    // A reader that leaves, such as `head` or a closed terminal, must not end a run before it has tidied up.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    let exitCode = 0;
    try {
        await buildProgram(invocation, (code) => (exitCode = code)).parseAsync(args, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7)
            return error.exitCode === 0 ? 0 : 2;
        const isDefect = error instanceof TypeError && (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === undefined;
        console.error((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(isDefect ? (error.stack ?? '') : (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)));
        return error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? 2 : 1;
    }
}


/***/ }),

/***/ 48433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   mI: () => (/* binding */ firstBytes)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Text from agents and tests, with nothing left that a terminal would act on. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}
/** The same on one line of at most `width` characters. */
function oneLine(text, width = 160) {
    const line = printable(text.slice(0, width * 8))
        .replace(/\s+/g, ' ')
        .trim();
    return line.length > width ? clip(line, width - 1) : line;
}
/** The first `length` characters, and a mark if there were more. */
function clip(text, length) {
    return text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}
/** As many whole characters as fit in `maxBytes` of UTF-8. */
function firstBytes(text, maxBytes) {
    return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}


/***/ }),

/***/ 83916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** Bad usage or a bad file. Nothing has run yet; the CLI exits with 2. */
class UsageError extends Error {
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
/** The `code` of a system or SQLite error, such as ENOENT. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}


/***/ })

};
