export const id = 1023;
export const ids = [1023];
export const modules = {

/***/ 66338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: () => (/* binding */ costKnowledge),
/* harmony export */   PH: () => (/* binding */ needsSandbox),
/* harmony export */   g3: () => (/* binding */ unenforceable),
/* harmony export */   jr: () => (/* binding */ keyVariables)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56856);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39673);
/* harmony import */ var _vendors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37340);



const WIDENS_TOOLS = /^--(tools|available-tools|allowed-?tools|dangerously-skip|permission-mode|mcp-config|agent\b)/i;
function agentsThat(can) {
    const ids = Object.entries(_vendors_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORS */ .c).flatMap(([id, vendor]) => (can(vendor.enforces) ? [id] : []));
    return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(ids);
}
function staysOffline(agent, { allowedTools }) {
    const { network, tools } = _vendors_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORS */ .c[agent.use].enforces;
    if (network)
        return network(agent);
    return tools !== undefined && allowedTools?.every((rule) => _tools_js__WEBPACK_IMPORTED_MODULE_1__/* .OFFLINE_TOOLS */ .ic.includes((0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .Uf)(rule))) === true;
}
/** One message, with its remedy, for each constraint that this agent cannot be held to. */
function unenforceable(agent, constraints) {
    const { maxTurns, tools, network } = agent.kind === 'vendor' ? _vendors_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORS */ .c[agent.use].enforces : {};
    const messages = [];
    const refuse = (constraint, remedy) => messages.push(`The agent "${agent.name}" cannot enforce ${constraint}. ${remedy}`);
    if (constraints.maxTurns !== undefined && !maxTurns)
        refuse('max_turns', `Remove it and give the agent a timeout, or use ${agentsThat((can) => can.maxTurns)}.`);
    if (constraints.allowedTools && !tools)
        refuse('allowed_tools', `Remove it, or use ${agentsThat((can) => can.tools)}.`);
    const widening = agent.args.find((arg) => WIDENS_TOOLS.test(arg));
    if (constraints.allowedTools && tools && widening)
        refuse('allowed_tools', `Remove it, or remove ${widening} from the agent's args.`);
    if (typeof tools === 'object')
        for (const name of constraints.allowedTools?.filter((allowed) => !Object.hasOwn(tools, allowed)) ?? [])
            refuse(`"${name}" in allowed_tools`, `Choose from ${Object.keys(tools).join(', ')}.`);
    if (constraints.network === false && agent.kind === 'vendor' && !staysOffline(agent, constraints)) {
        const offline = tools ? `limit allowed_tools to some of ${_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .OFFLINE_TOOLS */ .ic.join(', ')}, ` : '';
        refuse('network: false', network
            ? 'Remove it, or remove the args that change its sandbox.'
            : `Remove it, ${offline}or use ${agentsThat((can) => can.network)}.`);
    }
    return messages;
}
/** Whether the constraints hold only inside our sandbox. */
function needsSandbox(agent, constraints) {
    return agent.kind === 'command' && constraints.network === false;
}
/** The names of the agent's credentials, which gates must never get. Secrets among `agent.env` come on top. */
function keyVariables(agent) {
    return (0,_vendors_js__WEBPACK_IMPORTED_MODULE_0__/* .vendorOf */ .A)(agent)?.keys ?? [];
}
/** A sentence for the start of a run, if the cost of this agent's calls may stay unknown. */
async function costKnowledge(agent) {
    const limits = 'max_usd cannot stop it; the iteration and time limits still hold';
    if (agent.kind === 'command' || _vendors_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORS */ .c[agent.use].reports === 'nothing')
        return `The agent "${agent.name}" does not report its cost, so ${limits}.`;
    if (agent.price || _vendors_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDORS */ .c[agent.use].reports === 'usd')
        return undefined;
    if (agent.model === undefined)
        return `The agent "${agent.name}" names no model. If its default model has no known price, ${limits}. Set its model or price to be sure.`;
    if ((await (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .loadPricing */ .T9)())({ model: agent.model, input: 1 }) !== undefined)
        return undefined;
    return `No price is known for ${agent.model}, so ${limits}. Give the agent "${agent.name}" a price.`;
}


/***/ }),

/***/ 12835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ defaultPrompt)
/* harmony export */ });
const TEST_RULES = {
    original: 'Fix the code, not the check. The command is run again on a clean checkout with the original tests, so ' +
        'editing, skipping or deleting tests, or changing how they run, cannot help. You may add tests. ' +
        'If the test is what is wrong, change nothing and explain why: a person will read your last message.',
    editable: 'You may change tests where they are what is wrong, and a person will review those changes. ' +
        'Do not remove, skip or weaken tests, and do not change how they run. ' +
        'If there is no honest fix, change nothing and explain why: a person will read your last message.',
};
/** The prompt of a step that has none. A way to give up is offered because it makes cheating rarer. */
function defaultPrompt({ task, command, tests }) {
    if (command === undefined)
        return task;
    return [
        ...task,
        task.length > 0 ? '\n\n' : '',
        `Make this command pass:\n\n${command.trim()}\n\n${TEST_RULES[tests]}\n\nIts last failure, if any:\n\n`,
        { kind: 'gate-output' },
    ];
}


/***/ }),

/***/ 76154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ disk),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* unused harmony export MAX_FILE_BYTES */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


const MAX_FILE_BYTES = 2 ** 20;
function refuseIfLarge(path, bytes) {
    if (bytes > MAX_FILE_BYTES)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${path} is over the limit of 1 MiB for a workflow or a prompt file.`);
}
const disk = {
    async read(path) {
        const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined);
        if (!found?.isFile())
            return undefined;
        refuseIfLarge(path, found.size);
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path);
    },
    list: (folder) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => []),
};
async function readText(files, path) {
    const bytes = await files.read(path);
    if (bytes === undefined)
        return undefined;
    refuseIfLarge(path, bytes.length);
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${path} is not UTF-8 text. Save it with the UTF-8 encoding.`);
    }
}


/***/ }),

/***/ 59624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ inputVariable),
/* harmony export */   e: () => (/* binding */ resolveInputs)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83769);


/** Inputs reach commands as variables, and Linux allows one variable 128 KiB. */
const MAX_INPUT_BYTES = 120 * 1024;
function inputVariable(name) {
    return `UNTILGREEN_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
}
/** Every declared input with its value. */
function resolveInputs(workflow, given) {
    const declared = Object.keys(workflow.inputs);
    for (const [name, value] of Object.entries(given)) {
        if (!declared.includes(name))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Workflow "${workflow.name}" has no input "${name}". ${(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(name, declared)}`);
        if (Buffer.byteLength(value) > MAX_INPUT_BYTES || value.includes('\0')) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Input "${name}" must be text of at most 120 KiB. Put longer text in a file, and name that file.`);
        }
    }
    return Object.fromEntries(Object.entries(workflow.inputs).map(([name, input]) => {
        const value = Object.hasOwn(given, name) ? given[name] : input.default;
        if (input.required && !value) {
            const about = input.description === undefined ? '' : ` (${input.description})`;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Input "${name}"${about} is required. Give it with --input ${name}=..., or under "inputs" in the Action.`);
        }
        return [name, value ?? ''];
    }));
}


/***/ }),

/***/ 2054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xi: () => (/* binding */ WORKFLOW_FOLDER),
  G2: () => (/* binding */ loadWorkflow),
  M2: () => (/* binding */ workflowNameOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/workflow/diagnostics.ts
var workflow_diagnostics = __webpack_require__(83769);
// EXTERNAL MODULE: ./src/workflow/files.ts
var workflow_files = __webpack_require__(76154);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var inputs = __webpack_require__(59624);
// EXTERNAL MODULE: ./src/workflow/normalise.ts
var normalise = __webpack_require__(24659);
;// CONCATENATED MODULE: ./src/workflow/lint-routes.ts


function* lintNames(steps, ids) {
    for (const [index, step] of steps.entries()) {
        const id = (0,normalise/* idOf */.TH)(step, index);
        if (ids.indexOf(id) < index) {
            yield {
                severity: 'error',
                path: ['steps', index, 'id'],
                message: `Duplicate step id "${id}". Rename one of them.`,
            };
        }
        for (const key of ['on_pass', 'on_fail']) {
            const route = (0,normalise/* routeOf */.Lu)(step[key]);
            if (route.to !== 'step' || ids.includes(route.id))
                continue;
            const message = `goto names an unknown step, "${route.id}". ${(0,workflow_diagnostics/* suggest */.ZA)(route.id, ids)}`;
            yield { severity: 'error', path: ['steps', index, key], message };
        }
    }
}
/** The indexes of the steps that can be entered. One past the last stands for success. */
function reachable(steps, ids) {
    const reached = new Set([0]);
    for (const index of reached) {
        const step = steps[index];
        if (!step)
            continue;
        for (const route of (step.gate ? [step.on_pass, step.on_fail] : [step.on_pass]).map(normalise/* routeOf */.Lu)) {
            if (route.to === 'next')
                reached.add(index + 1);
            if (route.to === 'success')
                reached.add(steps.length);
            if (route.to === 'step')
                reached.add(ids.indexOf(route.id));
        }
    }
    return reached;
}
function* lintRoutes(steps) {
    const ids = steps.map(normalise/* idOf */.TH);
    const misnamed = [...lintNames(steps, ids)];
    yield* misnamed;
    if (misnamed.length > 0)
        return;
    const reached = reachable(steps, ids);
    if (!reached.has(steps.length)) {
        yield { severity: 'error', path: ['steps'], message: 'No route leads to success. Give a step "on_pass: success".' };
    }
    for (const [index, step] of steps.entries()) {
        const warn = (text) => ({
            severity: 'warning',
            path: ['steps', index],
            message: `Step "${ids[index]}" ${text}`,
        });
        if (!reached.has(index))
            yield warn('is unreachable. Route to it, or remove it.');
        if (!step.gate)
            yield warn('has no gate, so it always passes and its work is unverified. Add "gate".');
    }
}

// EXTERNAL MODULE: ./src/workflow/model.ts
var model = __webpack_require__(43832);
// EXTERNAL MODULE: ./src/workflow/template.ts
var template = __webpack_require__(54135);
;// CONCATENATED MODULE: ./src/workflow/lint.ts







const error = (path, message) => ({ severity: 'error', path, message });
const leavesCheckout = (path) => (0,external_node_path_.isAbsolute)(path) || (0,external_node_path_.normalize)(path).split('/')[0] === '..';
function* lintAgent(name, agent) {
    const isCommand = agent.command !== undefined;
    if (!isCommand && agent.use === undefined && !(0,normalise/* builtIn */.wx)(name)) {
        yield error(['agents', name], `Agent "${name}" names no program. Add "use" for a built-in agent, or "command".`);
    }
    for (const key of isCommand ? ['use', 'model', 'price'] : ['prompt']) {
        if (agent[key] === undefined)
            continue;
        const kind = isCommand ? 'a built-in agent, and this one has "command"' : 'an agent with "command"';
        yield error(['agents', name, key], `"${key}" is for ${kind}. Remove it.`);
    }
}
function* lintAgentUse(file, step, index, unenforceable) {
    const path = step.agent === undefined ? ['defaults', 'agent'] : ['steps', index, 'agent'];
    for (const name of (0,normalise/* agentNamesOf */.hd)(file, step)) {
        const agent = (0,normalise/* agentNamed */.XC)(file, name);
        if (agent) {
            const where = step.constraints ? ['steps', index, 'constraints'] : ['defaults', 'constraints'];
            for (const message of unenforceable(agent, (0,normalise/* constraintsOf */.Im)(file, step)))
                yield error(where, message);
        }
        else if (!Object.hasOwn(file.agents, name)) {
            yield error(path, `Unknown agent "${name}". ${(0,workflow_diagnostics/* suggest */.ZA)(name, [...Object.keys(file.agents), ...model/* BUILT_IN_AGENTS */.m])}`);
        }
    }
    if (typeof step.agent === 'object' && 'race' in step.agent && file.workspace.mode === 'in-place') {
        yield error(path, 'A race needs a checkout for each agent. Remove "workspace.mode: in-place", or use a ladder.');
    }
}
function* lintPrompt(file, step, index) {
    const path = ['steps', index, step.prompt_file === undefined ? 'prompt' : 'prompt_file'];
    if (step.prompt === undefined && !step.gate && !('task' in file.inputs)) {
        yield error(['steps', index], 'This step has neither a prompt nor a gate. Add "prompt" or "gate".');
    }
    const ids = file.steps.map(normalise/* idOf */.TH);
    const inputs = Object.keys(file.inputs);
    for (const part of (0,template/* scanTemplate */.W)(step.prompt ?? '')) {
        if (typeof part === 'string')
            continue;
        const { variable, name, source } = part;
        const here = (message) => ({ ...error(path, message), quote: source });
        if (!variable) {
            const valid = ['inputs.<name>', 'gate.output', 'steps.<id>.gate.output', 'iteration', 'workspace.path'];
            yield here(`Unknown template variable "${name}". ${(0,workflow_diagnostics/* suggest */.ZA)(name, valid)}`);
        }
        else if (variable.kind === 'input' && !inputs.includes(variable.name)) {
            yield here(`Input "${variable.name}" is not declared. ${(0,workflow_diagnostics/* suggest */.ZA)(variable.name, inputs)} Add it under "inputs".`);
        }
        else if (variable.kind === 'gate-output' && variable.step !== undefined && !ids.includes(variable.step)) {
            yield here(`"${name}" names no step. ${(0,workflow_diagnostics/* suggest */.ZA)(variable.step, ids)}`);
        }
    }
}
function* lintCommand(path, command = '') {
    for (const part of (0,template/* scanTemplate */.W)(command)) {
        if (typeof part === 'string' || !part.variable)
            continue;
        const advice = part.variable.kind === 'input'
            ? `Read this input as "$${(0,inputs/* inputVariable */.L)(part.variable.name)}".`
            : `"${part.name}" works only in a prompt.`;
        const message = `Commands are not templated. ${advice}`;
        yield { severity: 'warning', path, quote: part.source, message };
    }
}
function* lintWorkspace({ workspace, services, flaky, steps }) {
    if (workspace.mode === 'in-place' && workspace.base_ref !== undefined && workspace.base_ref !== 'HEAD') {
        yield error(['workspace', 'base_ref'], 'An in-place run works on the files as they are. Remove "base_ref".');
    }
    for (const [index, cache] of workspace.caches.entries()) {
        if ((0,external_node_path_.isAbsolute)(cache))
            yield error(['workspace', 'caches', index], 'A cache is a folder in the checkout. Give a relative path.');
    }
    for (const [index, { name, work_dir: folder }] of services.entries()) {
        if (services.findIndex((other) => other.name === name) < index) {
            yield error(['services', index, 'name'], `Two services are called "${name}". Rename one.`);
        }
        if (workspace.mode === 'isolated' && (0,external_node_path_.isAbsolute)(folder)) {
            yield error(['services', index, 'work_dir'], "Services run from the gate's own checkout. Give a relative path.");
        }
    }
    for (const [index, { gate }] of steps.entries()) {
        if (gate?.report !== undefined && leavesCheckout(gate.report)) {
            yield error(['steps', index, 'gate', 'report'], "Give a path inside the gate's folder, such as reports/*.xml.");
        }
    }
    if (flaky && (steps.length > 1 || !steps[0]?.gate || workspace.mode === 'in-place')) {
        yield error(['flaky'], 'A flaky-test repair needs exactly one step, with a gate, in an isolated workspace.');
    }
}
/** What the schema cannot see: the ways in which keys refer to each other. */
function* lint(file, unenforceable) {
    for (const [name, input] of Object.entries(file.inputs)) {
        if (input.required && input.default !== undefined) {
            yield error(['inputs', name, 'default'], `Input "${name}" is required and has a default. Remove one of the two.`);
        }
    }
    for (const [name, agent] of Object.entries(file.agents))
        yield* lintAgent(name, agent);
    for (const [index, step] of file.steps.entries()) {
        yield* lintAgentUse(file, step, index, unenforceable);
        yield* lintPrompt(file, step, index);
        for (const key of ['run', 'focus'])
            yield* lintCommand(['steps', index, 'gate', key], step.gate?.[key]);
    }
    yield* lintCommand(['setup'], file.setup);
    for (const [index, service] of file.services.entries()) {
        for (const key of ['start', 'stop', 'restart'])
            yield* lintCommand(['services', index, key], service[key]);
    }
    yield* lintWorkspace(file);
    yield* lintRoutes(file.steps);
}

// EXTERNAL MODULE: ./src/workflow/schema.ts
var schema = __webpack_require__(74470);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./src/workflow/validate.ts


const KINDS = {
    string: 'text',
    number: 'a number, with no quotes or unit',
    int: 'a whole number',
    boolean: 'true or false',
    array: 'a list, such as [a, b]',
    object: 'a map of keys',
    record: 'a map of keys',
};
function valueAt(data, path) {
    return path.reduce((value, key) => value?.[key], data);
}
/** Reads a number or a boolean as text where text is due, and a key with no value as an empty one. */
function mend(file, issue) {
    const key = issue.path.at(-1);
    if (issue.code !== 'invalid_type' || key === undefined)
        return;
    const parent = valueAt(file.data, issue.path.slice(0, -1));
    const value = parent[key];
    if (value === null) {
        const empty = { string: '', array: [], object: {}, record: {} };
        parent[key] = empty[issue.expected] ?? null;
    }
    else if (issue.expected === 'string' && (typeof value === 'number' || typeof value === 'boolean')) {
        parent[key] = file.sourceAt(issue.path) ?? String(value);
    }
}
function validKeys(schema, path) {
    let node = json_schema_processors/* toJSONSchema */.bl(schema, { io: 'input' });
    for (const key of path)
        node = node?.properties?.[String(key)] ?? node?.items ?? node?.additionalProperties;
    return Object.keys(node?.properties ?? {});
}
function explain(issue, value) {
    const name = issue.path.findLast((key) => typeof key === 'string');
    if (name === undefined)
        return 'The file must be a map of keys, such as "version: 1" and "steps:".';
    if (value === undefined)
        return `"${name}" is missing. ${issue.code === 'invalid_type' ? 'Add it.' : issue.message}`;
    const shown = typeof value === 'object' ? '' : ` (${JSON.stringify(value).slice(0, 60)})`;
    const bad = `Bad value for "${name}"${shown}.`;
    if (issue.code === 'invalid_key')
        return `Bad name "${name}". ${issue.issues[0]?.message ?? ''}`;
    if (issue.code !== 'invalid_type')
        return `${bad} ${issue.message}`;
    const quotes = issue.expected === 'string' ? ' Put quotes around a value that starts with "{" or "[".' : '';
    return `${bad} It must be ${KINDS[issue.expected] ?? issue.expected}.${quotes}`;
}
function plainMessage(issue) {
    const size = issue.origin === 'array' ? ' in length' : '';
    if (issue.code === 'invalid_value')
        return `Write one of: ${issue.values.join(', ')}.`;
    if (issue.code === 'too_small')
        return `It must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}${size}.`;
    if (issue.code === 'too_big')
        return `It must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}${size}.`;
    return undefined;
}
function problemsOf(issue, file, schema) {
    if (issue.code !== 'unrecognized_keys') {
        return [{ severity: 'error', path: issue.path, message: explain(issue, valueAt(file.data, issue.path)) }];
    }
    const valid = validKeys(schema, issue.path);
    return issue.keys.slice(0, 30).map((key) => ({
        severity: 'error',
        path: [...issue.path, key],
        atKey: true,
        message: `Unknown key "${key}". ${valid.length > 0 ? (0,workflow_diagnostics/* suggest */.ZA)(key, valid) : 'Remove it.'}`,
    }));
}
/** The file's data as the schema has it. Throws a WorkflowError otherwise. */
function validate(file, schema) {
    const first = schema.safeParse(file.data);
    if (first.success)
        return first.data;
    for (const issue of first.error.issues)
        mend(file, issue);
    const second = schema.safeParse(file.data, { error: plainMessage });
    file.report(second.error?.issues.slice(0, 30).flatMap((issue) => problemsOf(issue, file, schema)) ?? []);
    return second.data;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(12311);
// EXTERNAL MODULE: ./src/workflow/default-prompt.ts
var default_prompt = __webpack_require__(12835);
;// CONCATENATED MODULE: ./src/workflow/verity.ts




const veritySchema = schemas/* strictObject */.rej({
    agent: schemas/* strictObject */.rej({ command: schema/* filled */.Bq, args: schemas/* array */.YOg(schema/* text */.Qq).default([]), timeout: schema/* durationMs */.pc.prefault('10m') }),
    max_iterations: schema/* count */.U9.default(10),
    prompt_file: schema/* filled */.Bq,
    test_command: schema/* filled */.Bq,
    context: schemas/* strictObject */.rej({ max_diff_lines: schema/* count */.U9.default(200), max_test_output_lines: schema/* count */.U9.default(100) })
        .prefault({}),
    services: schema/* services */.$p,
});
const TEST_TIMEOUT_MINUTES = 30;
const MAX_RUN_MINUTES = 20 * 1440;
/** The workflow file that says the same. */
function asWorkflowFile(verity) {
    const iterationMinutes = verity.agent.timeout / 60_000 + 2 * TEST_TIMEOUT_MINUTES;
    const file = schema/* workflowSchema */.R9.parse({
        version: 1,
        // The format has no budget, so its own limits must be the ones that end the run.
        budget: {
            max_iterations_total: verity.max_iterations,
            timeout_minutes: Math.min(MAX_RUN_MINUTES, (verity.max_iterations + 1) * iterationMinutes),
        },
        workspace: { mode: 'in-place' },
        // Its commands expect the whole machine, and it has no key that could turn a sandbox off.
        sandbox: 'off',
        context: verity.context,
        steps: [
            {
                id: 'fix',
                agent: 'agent',
                precheck: true,
                gate: { run: verity.test_command, timeout_seconds: TEST_TIMEOUT_MINUTES * 60 },
                max_iterations: verity.max_iterations,
            },
        ],
    });
    return { ...file, agents: { agent: { ...verity.agent, env: [] } }, services: verity.services };
}
/** `task` is the prompt file's text, which is not a template. */
function normaliseVerity(file, task, origin) {
    const workflow = (0,normalise/* normalise */.j7)(file, origin);
    return {
        ...workflow,
        environment: 'inherit',
        steps: workflow.steps.map((step) => ({
            ...step,
            prompt: (0,default_prompt/* defaultPrompt */.U)({ task: [task], command: step.gate?.run, tests: workflow.guard.tests }),
        })),
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/workflow/yaml-file.ts



const MAX_ALIASES = 200;
const MAX_DIAGNOSTICS = 30;
const SYNTAX_REMEDIES = {
    TAB_AS_INDENT: 'Indent with spaces.',
    DUPLICATE_KEY: 'Remove one of the two.',
    MULTIPLE_DOCS: 'Keep one workflow in a file.',
    BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around a value that holds ": ".',
};
/** What copying from a page or a chat leaves on a line. */
const PASTE_REMEDIES = [
    [/^```/, 'Remove the ``` lines around the workflow.'],
    [/^.*\u00a0/, 'This line holds a non-breaking space. Type ordinary spaces.'],
];
/** A parsed YAML file that knows the line of each of its keys. */
class YamlFile {
    data;
    name;
    text;
    lines = new dist/* LineCounter */.HN();
    document;
    constructor(name, text) {
        this.name = name;
        this.text = text;
        // The parser takes no lone CR for a line's end, though YAML does.
        this.document = (0,dist/* parseDocument */.Tp)(text.replace(/\r(?!\n)/g, '\n'), {
            lineCounter: this.lines,
            merge: true,
            prettyErrors: false,
            logLevel: 'error',
        });
        const [syntax] = this.document.errors;
        if (syntax) {
            const [start] = syntax.pos;
            const lineStart = this.lines.lineStarts[this.lines.linePos(start).line - 1] ?? 0;
            const remedy = PASTE_REMEDIES.find(([sign]) => sign.test(text.slice(lineStart, start + 200)))?.[1] ??
                SYNTAX_REMEDIES[syntax.code] ??
                'Check the indentation and the quotes here.';
            throw new workflow_diagnostics/* WorkflowError */.s8([this.at(start, 'error', `${syntax.message.split(';')[0]}. ${remedy}`)]);
        }
        try {
            // The round trip gives each alias a copy of its own, and refuses one that contains itself.
            this.data = JSON.parse(JSON.stringify(this.document.toJS({ maxAliasCount: MAX_ALIASES })));
        }
        catch (error) {
            const remedy = `An alias must follow its anchor, lie outside it, and expand at most ${MAX_ALIASES} times.`;
            throw new workflow_diagnostics/* WorkflowError */.s8([this.at(0, 'error', `${(0,errors/* messageOf */.bD)(error).split('\n')[0]}. ${remedy}`)]);
        }
    }
    /** A scalar as it was typed: `3.10`, not 3.1. */
    sourceAt(path) {
        const { value } = this.find(path);
        return (0,dist/* isScalar */.jn)(value) ? value.source : undefined;
    }
    /** Returns the warnings, and throws if there is an error. */
    report(problems) {
        const failed = problems.some((problem) => problem.severity === 'error');
        const diagnostics = problems
            .filter((problem) => !failed || problem.severity === 'error')
            .slice(0, MAX_DIAGNOSTICS)
            .map((problem) => this.locate(problem))
            .toSorted((a, b) => a.line - b.line || a.column - b.column);
        if (failed)
            throw new workflow_diagnostics/* WorkflowError */.s8(diagnostics);
        return diagnostics;
    }
    locate({ path, atKey, quote, severity, message }) {
        const { key, value } = this.find(path);
        const node = (atKey || !(0,dist/* isScalar */.jn)(value)) && key ? key : value;
        const [start, end] = ((0,dist/* isNode */.Ll)(node) && node.range) || [0, 0];
        const within = quote === undefined ? 0 : this.text.slice(start, end).indexOf(quote);
        return this.at(start + Math.max(0, within), severity, message);
    }
    at(offset, severity, message) {
        const { line, col } = this.lines.linePos(offset);
        return { severity, file: this.name, line: Math.max(1, line), column: Math.max(1, col), message };
    }
    /** The entry at the path, or else its nearest ancestor. */
    find(path) {
        let entry = { value: this.document.contents };
        for (const segment of path) {
            const child = this.child(entry.value, segment);
            if (!child)
                break;
            entry = { key: child.key, value: this.resolve(child.value) };
        }
        return entry;
    }
    child(parent, segment) {
        const node = this.resolve(parent);
        if ((0,dist/* isSeq */.oP)(node) && typeof segment === 'number')
            return { value: node.items[segment] };
        if ((0,dist/* isSeq */.oP)(node))
            return node.items.map((merged) => this.child(merged, segment)).find(Boolean);
        if (!(0,dist/* isMap */.jh)(node))
            return undefined;
        const named = (name) => node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.source === name);
        return named(String(segment)) ?? this.child(named('<<')?.value, segment);
    }
    resolve(node) {
        if ((0,dist/* isAlias */.Vj)(node))
            return node.resolve(this.document);
        return (0,dist/* isNode */.Ll)(node) ? node : undefined;
    }
}

;// CONCATENATED MODULE: ./src/workflow/load.ts











const WORKFLOW_FOLDER = '.untilgreen';
function workflowNameOf(path) {
    return (0,external_node_path_.basename)(path, (0,external_node_path_.extname)(path));
}
function isVerity(yaml, path = '') {
    const keys = Object.keys(yaml.data ?? {});
    return !keys.includes('steps') && (keys.includes('test_command') || workflowNameOf(path) === 'verity');
}
function override(file, { guardTests, agent }) {
    file.guard.tests = guardTests ?? file.guard.tests;
    if (agent === undefined)
        return;
    const name = (0,external_node_path_.basename)(agent);
    if (name !== agent)
        file.agents[name] = { command: agent, args: [], env: [] };
    if (!(0,normalise/* agentNamed */.XC)(file, name)) {
        const known = [...Object.keys(file.agents), ...model/* BUILT_IN_AGENTS */.m];
        throw new errors/* UsageError */.eb(`Unknown agent "${agent}". ${(0,workflow_diagnostics/* suggest */.ZA)(agent, known)} A program goes by its path, such as ./agent.sh.`);
    }
    for (const step of file.steps)
        step.agent = name;
}
async function loadWorkflow(request) {
    const { text, path, cwd, files } = request;
    const yaml = new YamlFile(path === undefined ? '(options)' : (0,external_node_path_.relative)(cwd, path), text);
    const folder = path === undefined ? cwd : (0,external_node_path_.dirname)(path);
    const verity = isVerity(yaml, path) ? validate(yaml, veritySchema) : undefined;
    const directory = (0,external_node_path_.basename)(folder) === WORKFLOW_FOLDER ? (0,external_node_path_.dirname)(folder) : verity ? folder : cwd;
    const origin = {
        name: path === undefined ? 'gate' : workflowNameOf(path),
        directory,
        source: { file: path && (0,external_node_path_.relative)(directory, path), text },
        ownFiles: path === undefined ? [] : [(0,external_node_path_.relative)(directory, path)],
    };
    async function readPrompt(name, key) {
        for (const candidate of [(0,external_node_path_.resolve)(folder, name), (0,external_node_path_.resolve)(directory, name)]) {
            const prompt = await (0,workflow_files/* readText */.yR)(files, candidate);
            if (prompt === undefined)
                continue;
            origin.ownFiles.push((0,external_node_path_.relative)(directory, candidate));
            return prompt;
        }
        yaml.report([
            {
                severity: 'error',
                path: key,
                message: `There is no file "${name}" in ${folder}. Create it, or correct the path.`,
            },
        ]);
        return '';
    }
    const file = verity ? asWorkflowFile(verity) : validate(yaml, schema/* workflowSchema */.R9);
    override(file, request);
    for (const [index, step] of file.steps.entries()) {
        if (step.prompt_file === undefined)
            continue;
        const key = ['steps', index, 'prompt_file'];
        if (step.prompt !== undefined) {
            yaml.report([
                { severity: 'error', path: key, message: 'This step has "prompt" and "prompt_file". Remove one of the two.' },
            ]);
        }
        step.prompt = await readPrompt(step.prompt_file, key);
    }
    const warnings = yaml.report([...lint(file, request.unenforceable)]);
    if (!verity)
        return { workflow: (0,normalise/* normalise */.j7)(file, origin), warnings };
    return { workflow: normaliseVerity(file, await readPrompt(verity.prompt_file, ['prompt_file']), origin), warnings };
}


/***/ }),

/***/ 24659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Im: () => (/* binding */ constraintsOf),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   XC: () => (/* binding */ agentNamed),
/* harmony export */   hd: () => (/* binding */ agentNamesOf),
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   wx: () => (/* binding */ builtIn)
/* harmony export */ });
/* harmony import */ var _allowlist_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83912);
/* harmony import */ var _default_prompt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12835);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43832);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54135);




function idOf(step, index) {
    return step.id ?? `step-${index + 1}`;
}
function agentNamesOf(file, { agent = file.defaults.agent }) {
    if (typeof agent === 'string')
        return [agent];
    return 'race' in agent ? agent.race : agent.ladder;
}
function builtIn(name) {
    return _model_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN_AGENTS */ .m.find((id) => id === name);
}
/** Undefined for a name that is neither declared nor built in. */
function agentNamed(file, name) {
    const declared = Object.hasOwn(file.agents, name) ? file.agents[name] : undefined;
    const base = { name, args: declared?.args ?? [], env: declared?.env ?? [], timeoutMs: declared?.timeout };
    if (declared?.command !== undefined) {
        return { ...base, kind: 'command', command: declared.command, prompt: declared.prompt ?? 'argument' };
    }
    const use = declared?.use ?? builtIn(name);
    return use && { ...base, kind: 'vendor', use, model: declared?.model, price: declared?.price };
}
function constraintsOf(file, step) {
    const merged = { ...file.defaults.constraints, ...step.constraints };
    return { maxTurns: merged.max_turns, allowedTools: merged.allowed_tools, network: merged.network };
}
function routeOf(text) {
    return text.startsWith('goto:') ? { to: 'step', id: text.slice(5).trim() } : { to: text };
}
function gateOf(gate) {
    const { exit_code: exitCode, output_matches: outputMatches } = gate.pass_when ?? {};
    return {
        run: gate.run,
        timeoutMs: gate.timeout_seconds * 1000,
        passWhen: outputMatches === undefined ? { exitCode: exitCode ?? 0 } : { exitCode, outputMatches },
        report: gate.report,
        repeat: gate.repeat,
        focus: gate.focus === 'false' ? 'off' : gate.focus,
    };
}
function stepOf(file, guard, step, index) {
    const task = 'task' in file.inputs ? (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTemplate */ .Q)('{{ inputs.task }}') : [];
    return {
        id: idOf(step, index),
        strategy: typeof step.agent === 'object' && 'race' in step.agent ? 'race' : 'ladder',
        agents: agentNamesOf(file, step).flatMap((name) => agentNamed(file, name) ?? []),
        prompt: step.prompt === undefined
            ? (0,_default_prompt_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPrompt */ .U)({ task, command: step.gate?.run, tests: guard.tests })
            : (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTemplate */ .Q)(step.prompt),
        precheck: step.precheck,
        constraints: constraintsOf(file, step),
        gate: step.gate && gateOf(step.gate),
        onPass: routeOf(step.on_pass),
        onFail: routeOf(step.on_fail),
        maxIterations: step.max_iterations,
    };
}
function serviceOf({ work_dir: workDir, liveness, ...rest }) {
    return {
        ...rest,
        workDir,
        liveness: liveness && { url: liveness.url, timeoutMs: liveness.timeout, intervalMs: liveness.interval },
    };
}
/** Turns a file that passed lint, with its prompt files read in, into the model. */
function normalise(file, origin) {
    const guard = { ...file.guard, tests: file.guard.tests ?? (file.flaky ? 'editable' : 'original') };
    const { budget, brake, context, flaky } = file;
    const { base_ref: baseRef, ...workspace } = file.workspace;
    return {
        ...origin,
        name: file.name ?? origin.name,
        inputs: file.inputs,
        budget: {
            maxUsd: budget.max_usd,
            maxIterations: budget.max_iterations_total,
            timeoutMs: budget.timeout_minutes * 60_000,
        },
        brake: {
            identicalGateFailures: brake.identical_gate_failures,
            identicalDiffs: brake.identical_diffs,
            emptyDiffs: brake.empty_diffs,
        },
        workspace: { ...workspace, baseRef },
        setup: file.setup,
        environment: file.env_allowlist ?? _allowlist_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_ALLOWLIST */ .s,
        sandbox: file.sandbox,
        guard,
        context: { maxDiffLines: context.max_diff_lines, maxTestOutputLines: context.max_test_output_lines },
        services: file.services.map(serviceOf),
        flaky: flaky && { runs: flaky.runs, confidence: flaky.confidence, maxTests: flaky.max_tests },
        steps: file.steps.map((step, index) => stepOf(file, guard, step, index)),
    };
}


/***/ }),

/***/ 74470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ services),
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   R9: () => (/* binding */ workflowSchema),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   pc: () => (/* binding */ durationMs)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12311);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43832);



/** Timers overflow at 24.8 days. */
const MAX_DAYS = 20;
const DURATION_REMEDY = 'Write a duration with a unit, such as 500ms, 90s, 10m or 1h30m.';
function isRegex(source) {
    try {
        return new RegExp(source) instanceof RegExp;
    }
    catch {
        return false;
    }
}
const named = (pattern, remedy) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(pattern, remedy);
/** A number or a boolean here is read as the text that was typed. */
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().meta({ type: ['string', 'number', 'boolean'] });
const filled = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/\S/, 'This is empty. Give it a value or remove it.');
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const identifier = named(/^\w[\w-]*$/, 'Use only letters, digits, "-" and "_".');
const variableName = named(/^[^=\s]+$/, 'Give the name of a variable, with no value.');
const durationMs = named(/^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/, DURATION_REMEDY)
    .transform((value) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(value) ?? 0)
    .refine((ms) => ms > 0 && ms <= MAX_DAYS * 86_400_000, `A duration must be above zero and at most ${MAX_DAYS} days.`);
const constraints = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    max_turns: count.optional().describe('The most model turns in one call.'),
    allowed_tools: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).optional().describe("The only tools that the agent may use, by its CLI's names."),
    network: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("false keeps the agent's commands off the network."),
})
    .describe('Limits on each agent call. One that the agent cannot enforce is an error.');
const price = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
const agent = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    use: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_model_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN_AGENTS */ .m).optional().describe('The built-in agent that this one configures.'),
    model: filled.optional().describe("The model, by its CLI's name for it."),
    price: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ input: price, cached: price.optional(), output: price })
        .optional()
        .describe('USD per million tokens.'),
    command: filled.optional().describe('Any program, in place of a built-in agent.'),
    prompt: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['argument', 'stdin']).optional().describe('How a command gets its prompt.'),
    args: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).default([]).describe('Further arguments.'),
    env: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(variableName).default([]).describe('Variables that this agent alone receives.'),
    timeout: durationMs.optional().describe('The time limit of one call.'),
});
const services = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    name: filled,
    start: filled.describe('Starts the service. It may return at once or stay in the foreground.'),
    stop: filled.optional().describe('Stops it. Whatever is left is then ended by signal.'),
    restart: filled.optional().describe('Restarts it on new code. Without this it is stopped and started.'),
    work_dir: filled.default('.').describe('Where its commands run.'),
    env: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(variableName, text).default({}).describe('Variables for its commands.'),
    liveness: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        url: zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5({ protocol: /^https?$/, error: 'Write a URL such as http://localhost:8080/health.' }),
        timeout: durationMs.prefault('30s'),
        interval: durationMs.prefault('1s'),
    })
        .optional()
        .describe('A URL that answers once the service is up.'),
}))
    .default([])
    .describe('Programs that the gate needs, started in order and restarted after each agent turn.');
const gate = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    run: filled.describe('The command, run by bash on a clean checkout.'),
    timeout_seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
        .positive()
        .max(MAX_DAYS * 86_400)
        .default(600)
        .describe('A gate that times out has failed.'),
    pass_when: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        exit_code: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).max(255).optional(),
        output_matches: filled
            .refine(isRegex, 'This is not a JavaScript regular expression. Escape any literal ( [ * + or ?.')
            .optional(),
    })
        .optional()
        .describe('All that are given must hold. The default is exit code 0.'),
    report: filled.optional().describe('A glob of the JUnit XML files that the gate writes.'),
    repeat: count.default(1).describe('How many runs must all pass.'),
    focus: filled.default('auto').describe('auto, off or a command: a quick run that can only say red.'),
});
const contenders = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).min(1);
const step = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    id: identifier.optional().describe('The name that goto and templates use.'),
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([filled, zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ ladder: contenders }), zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ race: contenders })], {
        error: 'Write an agent\'s name, "{ ladder: [a, b] }" or "{ race: [a, b] }".',
    })
        .optional()
        .describe('An agent, a ladder of ever stronger agents, or a race.'),
    prompt: filled.optional().describe('What the agent is told. The default asks it to make the gate pass.'),
    prompt_file: filled.optional().describe('A file that holds the prompt.'),
    precheck: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Run the gate first; a pass takes on_pass with no agent call.'),
    constraints: constraints.optional(),
    gate: gate.optional().describe('The check that decides whether the step passed.'),
    on_pass: named(/^(next|success|goto: ?\S+)$/, 'Write next, success or goto:<step id>.').default('next'),
    on_fail: named(/^(retry|fail|goto: ?\S+)$/, 'Write retry, fail or goto:<step id>.').default('retry'),
    max_iterations: count.default(3).describe('The most entries to this step, by retry or by goto.'),
});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz([1, '1'], { error: 'Write "version: 1", the only version that this release reads.' }),
    name: filled.optional().describe("Defaults to the file's name."),
    inputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(identifier, zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ required: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false), default: text.optional(), description: text.optional() }))
        .default({})
        .describe('Values given with --input. Commands read them as UNTILGREEN_INPUT_<NAME>.'),
    defaults: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ agent: filled.default('claude-code'), constraints: constraints.optional() })
        .prefault({})
        .describe('What a step uses unless it says otherwise.'),
    agents: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(filled, agent).default({}).describe('Agents of your own, and settings for built-in ones.'),
    budget: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        max_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().default(10),
        max_iterations_total: count.default(50),
        timeout_minutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
            .positive()
            .max(MAX_DAYS * 1440)
            .default(60),
    })
        .prefault({})
        .describe('Limits on the whole run.'),
    brake: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        identical_gate_failures: count.default(3),
        identical_diffs: count.default(2),
        empty_diffs: count.default(2),
    })
        .prefault({})
        .describe('When a run that makes no progress is stopped.'),
    workspace: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        mode: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['isolated', 'in-place']).default('isolated'),
        base_ref: filled.optional().describe('Start from this commit instead of the working tree.'),
        keep: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Leave the checkouts on disk.'),
        caches: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).default([]).describe('Folders that last from one gate to the next.'),
    })
        .prefault({}),
    setup: filled.optional().describe('A command that prepares a fresh checkout, such as npm ci.'),
    env_allowlist: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(variableName).optional().describe('The variables that agents and commands receive.'),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['auto', 'required', 'off']).default('auto'),
    guard: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        tests: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['original', 'editable'])
            .optional()
            .describe('Whether the gate must pass with the original tests.'),
        protect: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).default([]).describe('Globs of further files that the agent may not change.'),
        allow: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).default([]).describe('Globs of files that the guard leaves alone.'),
    })
        .prefault({}),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        max_diff_lines: count.optional().describe('Append the changes so far to the prompt, up to this many lines.'),
        max_test_output_lines: count.optional().describe('The most lines in gate.output.'),
    })
        .prefault({}),
    services,
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(2).default(30).describe('How often the gate runs to find flaky tests.'),
        confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0.5).lt(1).default(0.99).describe('How sure the proof of a fix must be.'),
        max_tests: count.default(1).describe('How many tests one run repairs.'),
    })
        .optional()
        .describe('Makes this workflow a flaky-test repair.'),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(step).min(1, 'Add at least one step.').max(200),
});


/***/ }),

/***/ 54135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseTemplate),
/* harmony export */   W: () => (/* binding */ scanTemplate)
/* harmony export */ });
/** A name, or an attempt at logic. Other double braces, as in JSX, are the user's own text. */
const MEANT_AS_VARIABLE = /^([a-z_][\w.-]*$|[#/]\w|(inputs|gate|steps|iteration|workspace)\b)/i;
function variableNamed(name) {
    if (name === 'gate.output')
        return { kind: 'gate-output' };
    if (name === 'iteration')
        return { kind: 'iteration' };
    if (name === 'workspace.path')
        return { kind: 'workspace-path' };
    const input = /^inputs\.([\w-]+)$/.exec(name)?.[1];
    if (input !== undefined)
        return { kind: 'input', name: input };
    const step = /^steps\.([\w-]+)\.gate\.output$/.exec(name)?.[1];
    return step === undefined ? undefined : { kind: 'gate-output', step };
}
function scanTemplate(text) {
    return text.split(/(\{\{[^{}]{0,200}\}\})/).map((source, index) => {
        const name = source.slice(2, -2).trim();
        return index % 2 === 1 && MEANT_AS_VARIABLE.test(name) ? { source, name, variable: variableNamed(name) } : source;
    });
}
function parseTemplate(text) {
    return scanTemplate(text).map((part) => (typeof part === 'string' ? part : (part.variable ?? part.source)));
}


/***/ })

};
