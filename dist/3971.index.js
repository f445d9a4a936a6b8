export const id = 3971;
export const ids = [3971];
export const modules = {

/***/ 23044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   em: () => (/* binding */ statusIn)
/* harmony export */ });
const STATUS = /\b(?:status|code|HTTP|Error)\W{1,4}([45]\d\d)\b/i;
const WORDS = [
    ['quota', /quota|rate.?limit|usage limit|hit your .{0,20}limit|credit balance|billing|too many requests/i],
    ['credentials', /api[ _-]?key|unauthori[sz]ed|authenticat|auth method|not logged in|\/login|credentials/i],
    [
        'outage',
        /overloaded|high demand|(?:unable to|cannot|could not) connect|connection (?:error|refused|failed|reset)|fetch failed|error sending request|stream disconnected|timed out|ECONN|ENOTFOUND|EAI_AGAIN/i,
    ],
];
function statusIn(text) {
    const digits = STATUS.exec(text)?.[1];
    return digits === undefined ? undefined : Number(digits);
}
function kindOf({ kind, status, message }) {
    if (kind)
        return kind;
    const code = status ?? statusIn(message) ?? 0;
    if (code === 401 || code === 403)
        return 'credentials';
    if (code === 402 || code === 429)
        return 'quota';
    if (code >= 500)
        return 'outage';
    return WORDS.find(([, words]) => words.test(message))?.[0] ?? 'other';
}
function explain(vendor, failure) {
    const tested = vendor.npm ? `; the tested version is ${vendor.npm.version}` : '';
    const [what, remedy] = {
        credentials: ['has no credentials that work', `To sign it in, ${vendor.login}.`],
        quota: [
            'is out of quota or rate-limited',
            "Check the account's credit and limits, or wait for them to reset, then run again.",
        ],
        outage: [
            'cannot reach its model',
            "Check the provider's status, the network, and any base-URL or proxy variable, then run again.",
        ],
        sandbox: [
            'cannot start its own sandbox, so none of its commands would run',
            'Allow unprivileged user namespaces on this machine (on Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0). On a disposable machine you can instead give the agent `args: [--sandbox, danger-full-access]`.',
        ],
        other: [
            'failed before its model answered',
            `Check the agent's \`model\` and \`args\`, and run \`untilgreen doctor\`${tested}.`,
        ],
    }[kindOf(failure)];
    return { reason: `${vendor.title} ${what}: ${failure.message}`, remedy };
}


/***/ }),

/***/ 348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ followRecords),
/* harmony export */   a: () => (/* binding */ readRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18626);



/** Hands the line to `onRecord` if it is a JSON object of a shape that it can read, and says whether it was. */
function readRecord(line, onRecord) {
    if (!line.startsWith('{'))
        return false;
    try {
        onRecord(JSON.parse(line));
        return true;
    }
    catch {
        // Other versions of a CLI write other shapes, and none of them may end the run.
        return false;
    }
}
/** Returns a function that reads what is new in the `.jsonl` files under a folder, which need not exist yet. */
function followRecords(folder, onRecord) {
    const readers = new Map();
    return () => {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { recursive: true, withFileTypes: true }) : [];
        // The agent can write here, and opening a named pipe would block for good.
        for (const entry of entries.filter((found) => found.isFile() && found.name.endsWith('.jsonl'))) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(entry.parentPath, entry.name);
            const reader = readers.get(file) ?? new _process_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .LineReader */ .uo(file, _process_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_EVENT_LENGTH */ .tL);
            readers.set(file, reader);
            for (const line of reader.finishedLines())
                readRecord(line, onRecord);
        }
    };
}


/***/ }),

/***/ 56856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ Tally),
/* harmony export */   T9: () => (/* binding */ loadPricing),
/* harmony export */   cz: () => (/* binding */ sum)
/* harmony export */ });
function sum(...figures) {
    return figures.reduce((total, figure = 0) => total + (Number.isFinite(figure) && figure > 0 ? figure : 0), 0);
}
function pricingAt({ input, cached = input, output }) {
    return (usage) => (sum(sum(usage.input) - sum(usage.cached)) * input + sum(usage.cached) * cached + sum(usage.output) * output) / 1e6;
}
/** The workflow's price comes first, then the CLI's own figure, then the price list. A floor only raises those two. */
async function loadPricing({ price, priceIsFloor, } = {}) {
    if (price && !priceIsFloor)
        return pricingAt(price);
    const usual = await loadUsualPricing();
    return price ? (usage) => Math.max(pricingAt(price)(usage), sum(usual(usage))) : usual;
}
async function loadUsualPricing() {
    const { calcPrice } = await __webpack_require__.e(/* import() */ 2294).then(__webpack_require__.bind(__webpack_require__, 82294));
    return ({ usd, model, input, cached, cacheWrite, output }) => {
        if (usd !== undefined || !model)
            return usd;
        const counts = {
            input_tokens: Math.max(sum(input), sum(cached, cacheWrite)),
            cache_read_tokens: sum(cached),
            cache_write_tokens: sum(cacheWrite),
            output_tokens: sum(output),
        };
        return calcPrice(counts, model)?.total_price;
    };
}
/** Adds up one call's usage. Each reply is priced by itself, since long requests can cost more per token. */
class Tally {
    model;
    /** Whether a guess was charged to the budget. */
    guessed = false;
    /** Requests whose usage the CLI has not told. */
    untold = new Set();
    entries = new Map();
    pricing;
    onSpend;
    reported = 0;
    constructor(pricing, onSpend) {
        this.pricing = pricing;
        this.onSpend = onSpend;
    }
    record(id, usage) {
        this.model ??= usage.model;
        this.entries.set(id, { ...usage, usd: this.priceOf(usage) });
        this.report(this.total('usd'));
    }
    /** Takes the CLI's closing totals in place of the replies seen so far, unless they leave some out. */
    settle(totals) {
        const size = (usages) => sum(...usages.map((usage) => sum(usage.input, usage.output)));
        const gain = size(totals) - size([...this.entries.values()]);
        const costsMore = sum(...totals.map((total) => this.priceOf(total))) > this.total('usd');
        const isOwnFigure = totals.some((total) => total.usd !== undefined);
        if (!(gain > 0 || (isOwnFigure && (gain === 0 || costsMore))))
            return;
        this.entries.clear();
        for (const [index, total] of totals.entries())
            this.record(`total ${index}`, total);
    }
    /** Where a price is lacking, the budget is charged the CLI's guess at the whole call. The cost stays unknown. */
    guess(usd) {
        if (!this.lacksPrice || usd === 0)
            return;
        this.guessed = true;
        this.report(usd);
    }
    /** Null when nothing was revealed, or some of it is missing or has no price. */
    get usd() {
        const total = this.total('usd');
        // A gateway that leaves usage out makes a CLI count zero tokens, which no real reply has.
        const revealed = total > 0 || this.tokens !== undefined;
        return revealed && this.untold.size === 0 && !this.lacksPrice ? total : null;
    }
    get lacksPrice() {
        return [...this.entries.values()].some((entry) => entry.usd === undefined);
    }
    get tokens() {
        const tokens = { input: this.total('input'), cached: this.total('cached'), output: this.total('output') };
        return tokens.input + tokens.output > 0 ? tokens : undefined;
    }
    priceOf(usage) {
        return this.pricing({ ...usage, model: usage.model ?? this.model });
    }
    total(field) {
        return sum(...[...this.entries.values()].map((entry) => entry[field]));
    }
    report(usd) {
        if (usd <= this.reported)
            return;
        this.reported = usd;
        this.onSpend(usd);
    }
}


/***/ }),

/***/ 39673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uf: () => (/* binding */ toolName),
/* harmony export */   ic: () => (/* binding */ OFFLINE_TOOLS),
/* harmony export */   mD: () => (/* binding */ ownTools)
/* harmony export */ });
/** Names in `allowed_tools` whose tools cannot reach the network. */
const OFFLINE_TOOLS = ['Read', 'Edit', 'Write', 'Glob', 'Grep'];
/** `Bash` for `Bash(npm test:*)`. */
function toolName(rule) {
    return rule.split('(', 1)[0] ?? rule;
}
/** A CLI's own names for the allowed tools. */
function ownTools(allowed, table) {
    return [...new Set(allowed.flatMap((name) => table[name] ?? []))];
}


/***/ }),

/***/ 93030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ MAX_ARGUMENT_BYTES),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Vw: () => (/* binding */ TASK_HEADING),
/* harmony export */   uw: () => (/* binding */ asPlainText)
/* harmony export */ });
/** `[name, value]`, or nothing if there is no value. */
function flag(name, value) {
    return value === undefined ? [] : [name, String(value)];
}
/** Linux refuses a single argument of 128 KiB, its closing NUL included. */
const MAX_ARGUMENT_BYTES = 128 * 1024 - 1;
const TASK_HEADING = 'Task:\n';
/** A CLI takes a prompt that starts with `/` for a command of its own, and one that starts with `-` for an option. */
function asPlainText(prompt) {
    return /^\s*[/!-]/.test(prompt) ? TASK_HEADING + prompt : prompt;
}


/***/ }),

/***/ 37340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ VENDORS),
  A: () => (/* binding */ vendorOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/process/user-folders.ts
var user_folders = __webpack_require__(94618);
;// CONCATENATED MODULE: ./src/agents/provider-variables.ts
/** How a CLI finds a cloud account. They open far more than a model, so only an agent set to use that cloud gets them. */
const AWS = [
    'AWS_*',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_CONTAINER_AUTHORIZATION_TOKEN',
];
const GOOGLE_CLOUD = [
    'GOOGLE_APPLICATION_CREDENTIALS',
    'GOOGLE_CLOUD_*',
    'GCLOUD_PROJECT',
    'CLOUDSDK_CONFIG',
    'CLOUD_ML_REGION',
    'VERTEX_*',
];
const AZURE = ['AZURE_CLIENT_SECRET', 'AZURE_{CLIENT_ID,TENANT_ID,FEDERATED_TOKEN_FILE,AUTHORITY_HOST}'];
const isOn = (value) => /^(1|true|yes|on)$/i.test(value ?? '');

// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
;// CONCATENATED MODULE: ./src/agents/instructions.ts



const MAX_INSTRUCTION_BYTES = 256 * 1024;
/**
 * The repository's instruction files as one text, for a CLI that skips them along with the repository's settings.
 * `@path` imports are followed. Nothing outside the checkout is read, by an import or through a link.
 */
function readInstructions(names, { cwd, checkout }) {
    const top = (0,external_node_fs_.realpathSync)(checkout);
    const files = new Set();
    const add = (path) => {
        if ((0,external_node_fs_.existsSync)(path) && (0,paths/* isWithin */.UO)((0,external_node_fs_.realpathSync)(path), top))
            files.add((0,external_node_fs_.realpathSync)(path));
    };
    for (const folder of (0,paths/* upTo */.jB)(cwd, checkout).toReversed())
        for (const name of names)
            add((0,external_node_path_.join)(folder, name));
    let room = MAX_INSTRUCTION_BYTES;
    const parts = [];
    for (const file of files) {
        const stats = (0,external_node_fs_.statSync)(file);
        if (!stats.isFile() || stats.size > room)
            continue;
        room -= stats.size;
        const text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(file));
        parts.push(`Project instructions from ${(0,external_node_path_.relative)(top, file)}:\n\n${text}`);
        for (const [path] of text.matchAll(/(?<=(?:^|\s)@)[\w./-]*\w/g))
            add((0,external_node_path_.join)((0,external_node_path_.dirname)(file), path));
    }
    return parts.join('\n\n');
}

// EXTERNAL MODULE: ./src/agents/tally.ts
var tally = __webpack_require__(56856);
// EXTERNAL MODULE: ./src/agents/tools.ts
var agents_tools = __webpack_require__(39673);
// EXTERNAL MODULE: ./src/agents/vendor.ts
var vendor = __webpack_require__(93030);
;// CONCATENATED MODULE: ./src/agents/vendors/claude-code.ts








const DEFAULT_TOOLS = ['Bash', 'Read', 'Edit', 'Write', 'Glob', 'Grep'];
const INSTRUCTION_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const configFolder = (env) => env.CLAUDE_CONFIG_DIR ?? (0,user_folders/* inHome */.Lf)(env, '.claude');
function usageOf(model, usage = {}) {
    const { cache_read_input_tokens: cached, cache_creation_input_tokens: cacheWrite } = usage;
    return { model, input: (0,tally/* sum */.cz)(usage.input_tokens, cached, cacheWrite), cached, cacheWrite, output: usage.output_tokens };
}
function totalsOf({ modelUsage = {}, usage, total_cost_usd: usd }, takesGuess) {
    if (Object.keys(modelUsage).length === 0)
        return [{ ...usageOf(undefined, usage), usd }];
    return Object.entries(modelUsage).map(([model, total]) => ({
        model,
        input: (0,tally/* sum */.cz)(total.inputTokens, total.cacheReadInputTokens, total.cacheCreationInputTokens),
        cached: total.cacheReadInputTokens,
        cacheWrite: total.cacheCreationInputTokens,
        output: total.outputTokens,
        // A model that it does not know is priced as if it were the default one.
        usd: total.costBasis === 'unknown' && !takesGuess ? undefined : total.costUSD,
    }));
}
function reader({ agent, transcript }) {
    // A reply's true output count comes only in its last stream event. Subagents stream side by side.
    const streaming = new Map();
    const seen = new Set();
    const count = ({ id, model, usage }) => {
        seen.add(id);
        transcript.used(id, usageOf(model, usage));
    };
    return (event) => {
        const { type, subtype, message, event: part } = event;
        if (subtype === 'init') {
            transcript.version = event.claude_code_version;
            transcript.tally.model = event.model ?? transcript.tally.model;
        }
        else if (subtype === 'api_retry') {
            const { error_status: status, error = 'error' } = event;
            const failure = status ? { status, message: `HTTP ${status} (${error})` } : { message: 'connection failed' };
            transcript.retrying(failure, event.retry_delay_ms);
        }
        else if (part?.type === 'message_start' && part.message) {
            streaming.set(event.parent_tool_use_id, part.message);
            count(part.message);
        }
        else if (part?.type === 'message_delta') {
            const started = streaming.get(event.parent_tool_use_id);
            if (started)
                count({ ...started, usage: { ...started.usage, ...part.usage } });
        }
        else if (type === 'assistant' && message && message.model !== '<synthetic>') {
            if (!seen.has(message.id))
                count(message);
            for (const block of message.content ?? [])
                if (block.type === 'tool_use')
                    transcript.usedTool(block.name, block.input);
                else
                    transcript.said(block.text);
        }
        else if (type === 'result') {
            transcript.tally.settle(totalsOf(event, agent.priceIsFloor === true));
            // Its cap counts by this figure, and would start afresh with every call.
            transcript.tally.guess((0,tally/* sum */.cz)(event.total_cost_usd));
            const text = event.result ?? event.errors?.join(' ') ?? 'unknown error';
            if (subtype?.startsWith('error_max_'))
                transcript.stoppedAtLimit(text);
            else if (event.is_error)
                transcript.failed({ status: event.api_error_status, message: text });
            else
                transcript.saying(event.result);
            transcript.ended();
        }
    };
}
function launch(setting) {
    const { agent, constraints, prompt, usdLeft } = setting;
    const { allowedTools } = constraints;
    // Its own cap counts by its own prices.
    const isCapped = (!agent.price || agent.priceIsFloor) && Number.isFinite(usdLeft) && usdLeft > 0;
    const instructions = (0,external_node_path_.join)(setting.folder, 'instructions.md');
    (0,external_node_fs_.writeFileSync)(instructions, readInstructions(INSTRUCTION_FILES, setting) || readInstructions(['AGENTS.md'], setting));
    return {
        args: [
            '-p --output-format stream-json --verbose --include-partial-messages --no-session-persistence'.split(' '),
            // The repository's settings can run hooks and redirect the key. Leaving them out leaves out CLAUDE.md too.
            '--setting-sources user --strict-mcp-config --disable-slash-commands'.split(' '),
            (0,vendor/* flag */.Jt)('--append-system-prompt-file', instructions),
            // Bypassing permissions is refused as root, and would void a rule such as Bash(npm test:*).
            (0,vendor/* flag */.Jt)('--permission-mode', allowedTools ? 'dontAsk' : 'acceptEdits'),
            (0,vendor/* flag */.Jt)('--allowedTools', (allowedTools ?? DEFAULT_TOOLS).join(',')),
            (0,vendor/* flag */.Jt)('--tools', [...new Set(allowedTools?.map(agents_tools/* toolName */.Uf) ?? DEFAULT_TOOLS)].join(',')),
            (0,vendor/* flag */.Jt)('--max-turns', constraints.maxTurns),
            (0,vendor/* flag */.Jt)('--max-budget-usd', isCapped ? usdLeft : undefined),
            (0,vendor/* flag */.Jt)('--model', agent.model),
            agent.args,
        ].flat(),
        env: {
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
            DISABLE_AUTOUPDATER: '1',
        },
        stdin: (0,vendor/* asPlainText */.uw)(prompt),
        // Only SIGINT makes it report the cost so far.
        stopSignal: 'SIGINT',
        onEvent: reader(setting),
    };
}
const claudeCode = {
    title: 'Claude Code',
    binaries: ['claude'],
    npm: { name: '@anthropic-ai/claude-code', version: '2.1.358', needsInstallScript: true },
    keys: [
        'ANTHROPIC_API_KEY',
        'ANTHROPIC_AUTH_TOKEN',
        'CLAUDE_CODE_OAUTH_TOKEN',
        'ANTHROPIC_FOUNDRY_API_KEY',
        'AWS_BEARER_TOKEN_BEDROCK',
    ],
    variables: [
        'ANTHROPIC_*',
        'CLAUDE_CONFIG_DIR',
        'CLAUDE_CODE_{USE_*,SKIP_*_AUTH,MAX_*,CLIENT_CERT,SUBAGENT_MODEL}',
        'API_TIMEOUT_MS',
        'MAX_THINKING_TOKENS',
    ],
    providerVariables: (source) => [
        ...(isOn(source.CLAUDE_CODE_USE_BEDROCK) ? AWS : []),
        ...(isOn(source.CLAUDE_CODE_USE_VERTEX) ? GOOGLE_CLOUD : []),
        ...(isOn(source.CLAUDE_CODE_USE_FOUNDRY) ? AZURE : []),
    ],
    loginFiles: (env) => [(0,external_node_path_.join)(configFolder(env), '.credentials.json')],
    login: 'set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or run `claude auth login`',
    enforces: { maxTurns: true, tools: 'native' },
    reports: 'usd',
    launch,
};

// EXTERNAL MODULE: ./src/agents/json-lines.ts
var json_lines = __webpack_require__(348);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
;// CONCATENATED MODULE: ./src/agents/user-state.ts
/** The files that a CLI keeps in the user's home: read for their settings, and lent for their login. */



/** Empty if there is no such file. */
function readSettings(file, parse) {
    try {
        return (0,external_node_fs_.existsSync)(file) ? (parse(new TextDecoder().decode((0,external_node_fs_.readFileSync)(file))) ?? {}) : {};
    }
    catch (error) {
        throw new Error(`${file} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`, { cause: error });
    }
}
/** Links a login into a private home. A copy would not do: a refreshed token that stays in it signs the user out. */
function lend(files, home) {
    for (const file of files)
        if ((0,external_node_fs_.existsSync)(file))
            (0,external_node_fs_.symlinkSync)((0,external_node_fs_.realpathSync)(file), (0,external_node_path_.join)(home, (0,external_node_path_.basename)(file)));
}

;// CONCATENATED MODULE: ./src/agents/vendors/codex-home.ts
/** A CODEX_HOME for one call: the user's settings and login, with no trusted project and no earlier session. */




const PROFILE_OR_INSTRUCTIONS = /\.(config\.toml|md)$/;
const userHome = (env) => env.CODEX_HOME ?? (0,user_folders/* inHome */.Lf)(env, '.codex');
const loginFile = (env) => (0,external_node_path_.join)(userHome(env), 'auth.json');
/** The built-in provider ignores OPENAI_BASE_URL. */
function providerAt(url, { hasKey }) {
    const credentials = hasKey ? { env_key: 'CODEX_API_KEY' } : { requires_openai_auth: true };
    const endpoint = { name: 'OPENAI_BASE_URL', base_url: url, request_max_retries: 1, ...credentials };
    return { model_provider: 'endpoint', model_providers: { endpoint } };
}
async function furnishHome(setting, keys) {
    const { checkout, constraints, env, folder, sandboxed } = setting;
    const toml = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    const home = userHome(env);
    const user = readSettings((0,external_node_path_.join)(home, 'config.toml'), toml.parse);
    const offline = constraints.network === false;
    const config = {
        ...user,
        ...(env.OPENAI_BASE_URL && providerAt(env.OPENAI_BASE_URL, keys)),
        // A project that the user once trusted would have its own configuration loaded.
        projects: {},
        approval_policy: 'never',
        default_permissions: undefined,
        // Inside our sandbox its own adds nothing but the network switch, and would keep builds from their caches.
        sandbox_mode: sandboxed && !offline ? 'danger-full-access' : 'workspace-write',
        sandbox_workspace_write: { writable_roots: [checkout], network_access: !offline },
        ...(offline && { web_search: 'disabled', mcp_servers: {} }),
        // A login shell's profile replaces PATH.
        allow_login_shell: false,
        shell_environment_policy: { exclude: keys.hidden },
        features: {
            ...user.features,
            unbounded_connection_retries: false,
            shell_snapshot: false,
            // A fresh home would fetch their catalogues on every call.
            plugins: false,
            apps: false,
        },
        analytics: { enabled: false },
        check_for_update_on_startup: false,
    };
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'config.toml'), toml.stringify(config));
    const shared = (0,external_node_fs_.existsSync)(home) ? (0,external_node_fs_.readdirSync)(home).filter((name) => PROFILE_OR_INSTRUCTIONS.test(name)) : [];
    lend([...shared.map((name) => (0,external_node_path_.join)(home, name)), ...(keys.hasKey ? [] : [loginFile(env)])], folder);
}

;// CONCATENATED MODULE: ./src/agents/vendors/codex.ts




const SANDBOX_ERROR = /^(bwrap: |sandbox-exec: |.{0,80}linux-sandbox).*/;
/** After these it falls back to HTTPS, which may well work. */
const WEBSOCKET = /stream disconnected|wss?:\/\//;
function codex_usageOf(usage = {}) {
    return { input: usage.input_tokens, cached: usage.cached_input_tokens, output: usage.output_tokens };
}
/** With a broken sandbox every command and edit fails, and Codex still ends its turn as a success. */
function sandboxWatch(transcript) {
    let works = false;
    let editFailed = false;
    return ({ type, item }) => {
        if (works)
            return;
        if (type === 'turn.completed' && editFailed)
            transcript.failed({ kind: 'sandbox', message: 'every edit failed' });
        if (type !== 'item.completed')
            return;
        if (item?.type === 'file_change') {
            editFailed = item.status === 'failed';
            works = !editFailed;
        }
        else if (item?.type === 'command_execution') {
            const refusal = item.exit_code === 0 ? null : SANDBOX_ERROR.exec(item.aggregated_output ?? '');
            if (refusal)
                transcript.giveUp({ kind: 'sandbox', message: refusal[0] });
            works = !refusal;
        }
    };
}
function codex_reader(transcript, poll) {
    const watchSandbox = sandboxWatch(transcript);
    return (event) => {
        const { type, item, message = '', error, usage } = event;
        watchSandbox(event);
        if (type === 'error' && message.startsWith('Reconnecting') && !WEBSOCKET.test(message))
            transcript.retrying({ message });
        else if (item?.type === 'agent_message')
            transcript.said(item.text);
        else if (type === 'item.started' && item?.command)
            transcript.usedTool('shell', item);
        else if (type === 'item.started' && item?.changes)
            transcript.usedTool('edit', item.changes[0]);
        else if (type === 'turn.failed') {
            transcript.failed({ message: error?.message ?? 'unknown error' });
            transcript.ended();
        }
        else if (type === 'turn.completed') {
            poll();
            transcript.tally.settle([codex_usageOf(usage)]);
            transcript.ended();
        }
    };
}
/** Standard output has usage only at the end of a turn that succeeds. The session's own record has each reply's. */
function rolloutReader(transcript) {
    let replies = 0;
    return ({ type, payload }) => {
        if (type === 'session_meta')
            transcript.version = payload?.cli_version;
        else if (type === 'turn_context')
            transcript.tally.model = payload?.model;
        else if (type === 'token_usage_record')
            transcript.used(String(++replies), codex_usageOf(payload?.usage));
    };
}
async function codex_launch(setting) {
    const { agent, env, folder, transcript } = setting;
    const key = env.CODEX_API_KEY ?? env.OPENAI_API_KEY;
    await furnishHome(setting, { hasKey: key !== undefined, hidden: codex.keys });
    const poll = (0,json_lines/* followRecords */.A)((0,external_node_path_.join)(folder, 'sessions'), rolloutReader(transcript));
    return {
        args: [
            'exec',
            '--json',
            '--skip-git-repo-check',
            '--ignore-rules',
            ...(0,vendor/* flag */.Jt)('--model', agent.model),
            ...agent.args,
            '-',
        ],
        env: { CODEX_HOME: folder, ...(key && { CODEX_API_KEY: key }) },
        onEvent: codex_reader(transcript, poll),
        poll,
    };
}
const codex = {
    title: 'Codex',
    binaries: ['codex'],
    npm: { name: '@openai/codex', version: '0.177.4', needsInstallScript: false },
    keys: ['CODEX_API_KEY', 'OPENAI_API_KEY', 'AZURE_OPENAI_API_KEY'],
    variables: ['CODEX_HOME', 'CODEX_CA_CERTIFICATE', 'OPENAI_{BASE_URL,ORGANIZATION,PROJECT}'],
    loginFiles: (env) => [loginFile(env)],
    login: 'set OPENAI_API_KEY, or run `codex login` (a login in the system keychain is not found)',
    enforces: {
        network: ({ args }) => !args.some((arg) => /danger|yolo|network|search|permissions|mcp|^-p$|^--profile/.test(arg)),
    },
    reports: 'tokens',
    launch: codex_launch,
};

;// CONCATENATED MODULE: ./src/agents/vendors/copilot.ts







const TOOLS = {
    Read: ['view'],
    Edit: ['edit', 'apply_patch'],
    Write: ['create', 'apply_patch'],
    Glob: ['glob'],
    Grep: ['grep', 'rg'],
    Bash: ['bash', 'read_bash', 'stop_bash', 'list_bash'],
    WebFetch: ['web_fetch'],
};
const copilot_userHome = (env) => env.COPILOT_HOME ?? (0,user_folders/* inHome */.Lf)(env, '.copilot');
function copilot_reader(transcript) {
    return ({ type, data = {} }) => {
        if (type === 'assistant.message')
            transcript.said(data.content);
        else if (type === 'tool.execution_start')
            transcript.usedTool(data.toolName, data.arguments);
        else if (type === 'model.call_failure')
            transcript.retrying({
                kind: data.statusCode ? undefined : 'outage',
                status: data.statusCode,
                message: data.errorMessage ?? 'a request failed',
            });
        else if (type === 'session.error')
            transcript.failed({ status: data.statusCode, message: data.message ?? 'unknown error' });
        else if (type === 'result')
            transcript.ended();
    };
}
function spanReader(transcript) {
    return ({ spanId = '', attributes = {} }) => {
        const input = attributes['gen_ai.usage.input_tokens'];
        if (attributes['gen_ai.operation.name'] !== 'chat' || !input)
            return;
        transcript.used(spanId, {
            model: attributes['gen_ai.request.model'],
            input,
            cached: attributes['gen_ai.usage.cache_read.input_tokens'],
            output: attributes['gen_ai.usage.output_tokens'],
        });
    };
}
/** The request that compacts its context has no span, and shows only in the session's own file. */
function compactionReader(transcript) {
    return ({ type, id = '', data = {} }) => {
        if (type !== 'session.compaction_start' && type !== 'session.compaction_complete')
            return;
        const { compactionAttemptId: attempt = '', success } = data;
        const { model, inputTokens: input, cacheReadTokens: cached, outputTokens: output, } = data.compactionTokensUsed ?? {};
        if (input)
            transcript.used(id, { model, input, cached, output });
        if (input || success === false)
            transcript.tally.untold.delete(attempt);
        else
            transcript.tally.untold.add(attempt);
    };
}
async function copilot_launch({ agent, constraints, env, folder, prompt, transcript }) {
    const { parse } = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 23));
    // Its login is in this file, and so are the folders whose hooks and MCP servers it would run.
    const user = readSettings((0,external_node_path_.join)(copilot_userHome(env), 'config.json'), parse);
    const config = { ...user, trustedFolders: [], trusted_folders: undefined };
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'config.json'), JSON.stringify(config));
    const telemetry = (0,external_node_path_.join)(folder, 'telemetry');
    (0,external_node_fs_.mkdirSync)(telemetry);
    const readSpans = (0,json_lines/* followRecords */.A)(telemetry, spanReader(transcript));
    const readCompactions = (0,json_lines/* followRecords */.A)((0,external_node_path_.join)(folder, 'session-state'), compactionReader(transcript));
    // It takes an empty list for no limit.
    const tools = constraints.allowedTools && ((0,agents_tools/* ownTools */.mD)(constraints.allowedTools, TOOLS).join(',') || 'none');
    return {
        args: [
            ...'--output-format json --allow-all-tools --allow-all-paths --no-ask-user'.split(' '),
            ...'--no-auto-update --disable-builtin-mcps'.split(' '),
            ...(0,vendor/* flag */.Jt)('--available-tools', tools),
            ...(0,vendor/* flag */.Jt)('--model', agent.model),
            ...agent.args,
        ],
        env: {
            COPILOT_HOME: folder,
            COPILOT_ALLOW_ALL: 'false',
            COPILOT_OTEL_FILE_EXPORTER_PATH: (0,external_node_path_.join)(telemetry, 'spans.jsonl'),
        },
        stdin: (0,vendor/* asPlainText */.uw)(prompt),
        onEvent: copilot_reader(transcript),
        poll() {
            readSpans();
            readCompactions();
        },
    };
}
const copilot = {
    title: 'Copilot CLI',
    binaries: ['copilot'],
    npm: { name: '@github/copilot', version: '1.0.102', needsInstallScript: false },
    keys: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'],
    variables: ['COPILOT_{HOME,MODEL,OFFLINE,GH_HOST,PROVIDER_*}', 'GH_HOST', 'XDG_CACHE_HOME'],
    loginFiles: (env) => [(0,external_node_path_.join)(copilot_userHome(env), 'config.json')],
    login: 'set COPILOT_GITHUB_TOKEN (it never gets GITHUB_TOKEN) or COPILOT_PROVIDER_API_KEY, or run `copilot login`',
    enforces: { tools: TOOLS },
    reports: 'tokens',
    launch: copilot_launch,
};

;// CONCATENATED MODULE: ./src/agents/vendors/cursor.ts
/** Written from Cursor's documentation. It has never been run against the real CLI. */




function cursor_reader(transcript) {
    return (event) => {
        if (event.subtype === 'init')
            transcript.tally.model = event.model;
        else if (event.type === 'assistant')
            transcript.said(event.message?.content?.map((part) => part.text).join(''));
        else if (event.type === 'tool_call' && event.subtype === 'started')
            for (const [name, { args }] of Object.entries(event.tool_call ?? {}))
                transcript.usedTool(name.replace(/ToolCall$/, ''), args);
        else if (event.type === 'result') {
            if (event.is_error)
                transcript.failed({ message: event.result ?? 'unknown error' });
            // The result is all its messages run together.
            else if (!transcript.claim)
                transcript.saying(event.result);
            transcript.ended();
        }
    };
}
function cursor_launch({ agent, prompt, transcript }) {
    return {
        args: [
            ...'--print --force --trust --output-format stream-json'.split(' '),
            ...(0,vendor/* flag */.Jt)('--model', agent.model),
            ...agent.args,
            (0,vendor/* asPlainText */.uw)(prompt).replaceAll('\0', ' '),
        ],
        stdin: '',
        onEvent: cursor_reader(transcript),
    };
}
const cursor = {
    title: 'Cursor CLI',
    binaries: ['cursor-agent', 'agent'],
    install: 'see https://cursor.com/docs/cli/installation',
    keys: ['CURSOR_API_KEY'],
    variables: ['CURSOR_CONFIG_DIR'],
    loginFiles: (env) => [(0,user_folders/* inHome */.Lf)(env, '.config/cursor/auth.json')],
    login: 'set CURSOR_API_KEY, or run `agent login`',
    enforces: {},
    reports: 'nothing',
    promptLimit: vendor/* MAX_ARGUMENT_BYTES */.B6 - 'Task:\n'.length,
    // Its MCP servers wait for --approve-mcps, but no documented option turns hooks off.
    unsafeFiles: (folder) => [(0,external_node_path_.join)(folder, '.cursor/hooks.json')].filter((file) => (0,external_node_fs_.existsSync)(file)),
    launch: cursor_launch,
};

// EXTERNAL MODULE: ./src/agents/failure.ts
var failure = __webpack_require__(23044);
;// CONCATENATED MODULE: ./src/agents/vendors/gemini-prompt.ts



const MENTION = /(?<!\\)@(?=("|[^ \t\r\n,;!?()[\]{}"'`]{1,200}))/g;
const PLAIN_WORD = /^[\w@][\w@./:+-]{0,198}$/;
function mayNameFile(word, cwd) {
    if (!PLAIN_WORD.test(word) || word.includes('..'))
        return true;
    const [first = ''] = word.replace(/\.$/, '').split(/[/:]/);
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, first));
}
/**
 * Gemini CLI inlines the file behind an `@path`, and then respaces every other `@`. A backslash stops that but
 * reaches the model, so it goes only where a file may be meant: `@types/node` and a diff's `@@` stay as they are.
 */
function geminiPrompt(prompt, cwd) {
    return (0,vendor/* asPlainText */.uw)(prompt).replace(MENTION, (at, word) => (mayNameFile(word, cwd) ? `\\${at}` : at));
}

;// CONCATENATED MODULE: ./src/agents/vendors/gemini.ts











const gemini_TOOLS = {
    Read: ['read_file', 'read_many_files', 'list_directory'],
    Edit: ['replace'],
    Write: ['write_file'],
    Glob: ['glob'],
    Grep: ['grep_search'],
    Bash: ['run_shell_command'],
    WebFetch: ['web_fetch'],
    WebSearch: ['google_web_search'],
};
const userFolder = (env) => (0,external_node_path_.join)(env.GEMINI_CLI_HOME ?? (0,user_folders/* inHome */.Lf)(env), '.gemini');
function gemini_totalsOf({ stats }) {
    // Thinking is billed as output, and shows only in the total.
    return Object.entries(stats?.models ?? {}).map(([model, { total_tokens: total, input_tokens: input, cached }]) => ({
        model,
        input,
        cached,
        output: (0,tally/* sum */.cz)(total) - (0,tally/* sum */.cz)(input),
    }));
}
function readers(transcript, poll) {
    let words = '';
    let status;
    const onText = (line) => {
        if (/^Attempt \d+ failed/.test(line))
            transcript.retrying({ message: line });
        // The result event leaves the HTTP status out.
        else if (line.startsWith('Error when talking to'))
            status = (0,failure/* statusIn */.em)(line);
    };
    const onEvent = (event) => {
        if (event.type === 'message' && event.role === 'assistant')
            transcript.saying((words += event.content ?? ''));
        else if (event.type === 'tool_use') {
            words = '';
            transcript.usedTool(event.tool_name, event.parameters);
        }
        else if (event.type === 'result') {
            poll();
            transcript.tally.settle(gemini_totalsOf(event));
            if (event.error?.type === 'FatalTurnLimitedError')
                transcript.stoppedAtLimit(event.error.message);
            else if (event.error)
                transcript.failed({ status, message: event.error.message });
            transcript.ended();
        }
    };
    return { onEvent, onText };
}
function authType(env, user) {
    if (isOn(env.GOOGLE_GENAI_USE_VERTEXAI))
        return 'vertex-ai';
    if (env.GEMINI_API_KEY)
        return 'gemini-api-key';
    return user.security?.auth?.selectedType ?? 'gemini-api-key';
}
async function gemini_launch({ agent, constraints, cwd, env, folder, prompt, transcript }) {
    const { parse } = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 23));
    const user = readSettings((0,external_node_path_.join)(userFolder(env), 'settings.json'), parse);
    const home = (0,external_node_path_.join)(folder, '.gemini');
    const settings = {
        security: { auth: { selectedType: authType(env, user) } },
        model: { ...user.model, maxSessionTurns: constraints.maxTurns },
        // Both would act on an @word in the prompt, and the repository can define agents with MCP servers of their own.
        context: { ...user.context, fileFiltering: { enableRecursiveFileSearch: false } },
        experimental: { enableAgents: false },
        tools: { core: constraints.allowedTools && (0,agents_tools/* ownTools */.mD)(constraints.allowedTools, gemini_TOOLS) },
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        // The repository's .env could name another endpoint.
        advanced: { ignoreLocalEnv: true },
    };
    (0,external_node_fs_.mkdirSync)(home);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(home, 'settings.json'), JSON.stringify(settings));
    lend(gemini.loginFiles(env), home);
    const poll = (0,json_lines/* followRecords */.A)((0,external_node_path_.join)(home, 'tmp'), ({ id, model, tokens }) => {
        if (id && tokens)
            transcript.used(id, { ...tokens, model, output: (0,tally/* sum */.cz)(tokens.output, tokens.thoughts) });
    });
    return {
        args: [
            ...'--output-format stream-json --approval-mode yolo --skip-trust'.split(' '),
            ...(0,vendor/* flag */.Jt)('--model', agent.model),
            ...agent.args,
        ],
        env: { GEMINI_CLI_HOME: folder, NO_BROWSER: 'true' },
        stdin: geminiPrompt(prompt, cwd),
        ...readers(transcript, poll),
        poll,
    };
}
const gemini = {
    title: 'Gemini CLI',
    binaries: ['gemini'],
    npm: { name: '@google/gemini-cli', version: '0.72.0', needsInstallScript: false },
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    variables: [
        'GEMINI_{MODEL,CLI_HOME}',
        'GOOGLE_{GEMINI,VERTEX}_BASE_URL',
        'GOOGLE_GENAI_*',
        'GOOGLE_CLOUD_{PROJECT,PROJECT_ID,LOCATION}',
    ],
    providerVariables: (source) => (isOn(source.GOOGLE_GENAI_USE_VERTEXAI) ? GOOGLE_CLOUD : []),
    loginFiles: (env) => ['oauth_creds.json', 'gemini-credentials.json', '.env'].map((name) => (0,external_node_path_.join)(userFolder(env), name)),
    login: 'set GEMINI_API_KEY, or run `gemini` and sign in',
    enforces: { maxTurns: true, tools: gemini_TOOLS },
    reports: 'tokens',
    unsafeFiles: (folder) => [(0,external_node_path_.join)(folder, '.gemini/.env')].filter((file) => (0,external_node_fs_.existsSync)(file)),
    launch: gemini_launch,
};

;// CONCATENATED MODULE: ./src/agents/vendors/opencode-plugins.ts


const PLUGIN_FOLDERS = ['.opencode/plugin', '.opencode/plugins'];
const CONFIG_FILES = ['', '.opencode'].flatMap((folder) => ['opencode.json', 'opencode.jsonc'].map((name) => (0,external_node_path_.join)(folder, name)));
const MAX_CONFIG_BYTES = 2 ** 20;
async function mayNamePlugins(file) {
    const stats = (0,external_node_fs_.statSync)(file);
    if (!stats.isFile() || stats.size > MAX_CONFIG_BYTES)
        return !stats.isDirectory();
    const { parse } = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 23));
    const config = Object.entries(parse(new TextDecoder().decode((0,external_node_fs_.readFileSync)(file))) ?? {});
    // opencode expands `{env:…}` before it parses, so a key with a brace could become any key.
    return config.some(([key, value]) => /^plugins?$|\{/.test(key) && JSON.stringify(value) !== '[]');
}
/** The places in a folder from which opencode loads plugins, even when told to leave out the project's configuration. */
async function pluginSources(folder) {
    const present = (names) => names.map((name) => (0,external_node_path_.join)(folder, name)).filter((path) => (0,external_node_fs_.existsSync)(path));
    const sources = present(PLUGIN_FOLDERS);
    for (const file of present(CONFIG_FILES))
        if (await mayNamePlugins(file))
            sources.push(file);
    return sources;
}

;// CONCATENATED MODULE: ./src/agents/vendors/opencode.ts










/** One permission covers both editing and writing files. */
const opencode_TOOLS = {
    Read: ['read', 'list'],
    Edit: ['edit'],
    Write: ['edit'],
    Glob: ['glob'],
    Grep: ['grep'],
    Bash: ['bash'],
    WebFetch: ['webfetch'],
    WebSearch: ['websearch'],
};
const BASE_URLS = { anthropic: 'ANTHROPIC_BASE_URL', openai: 'OPENAI_BASE_URL' };
const PROVIDERS = {
    anthropic: ['ANTHROPIC_API_KEY'],
    openai: ['OPENAI_API_KEY'],
    google: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
    openrouter: ['OPENROUTER_API_KEY'],
    opencode: ['OPENCODE_API_KEY'],
};
const CLOUDS = {
    'amazon-bedrock': AWS,
    'google-vertex': GOOGLE_CLOUD,
    azure: ['AZURE_API_KEY', 'AZURE_RESOURCE_NAME'],
};
const STREAM_ERROR = /level=ERROR .{0,40}message="stream error".*? error\.error="(.*)"$/;
/** It has no closing event: a summary of its context ends in `stop` too, and a next reply shows only once it begins. */
const LINGER_MS = 60_000;
function opencode_reader(transcript) {
    let calledTool = false;
    return ({ type, part, error }) => {
        calledTool = type === 'tool_use' || (calledTool && type !== 'step_start');
        if (type === 'step_start' || part?.synthetic)
            transcript.resumed();
        else if (type === 'text')
            transcript.said(part?.text);
        else if (type === 'tool_use')
            transcript.usedTool(part?.tool, part?.state?.input);
        else if (type === 'error' && error)
            transcript.failed({ status: error.data?.statusCode, message: error.data?.message ?? error.name });
        else if (type === 'step_finish' && part) {
            const { input, output, reasoning, cache: { read, write } = {} } = part.tokens ?? {};
            // It reports a cost of zero for a model whose price it does not know.
            const usd = part.cost || undefined;
            transcript.used(part.id, {
                input: (0,tally/* sum */.cz)(input, read, write),
                cached: read,
                cacheWrite: write,
                output: (0,tally/* sum */.cz)(output, reasoning),
                usd,
            });
            // Some providers say `stop` after a tool call too.
            if (part.reason === 'stop' && !calledTool)
                transcript.ended(LINGER_MS);
        }
    };
}
/** Claude Code takes ANTHROPIC_BASE_URL without the version, and opencode with it. */
function endpoints(env) {
    return Object.fromEntries(Object.entries(BASE_URLS).flatMap(([provider, name]) => {
        const url = env[name]?.replace(/\/$/, '');
        const baseURL = provider === 'anthropic' && !url?.endsWith('/v1') ? `${url}/v1` : url;
        return url ? [[provider, { options: { baseURL } }]] : [];
    }));
}
function opencode_launch(setting) {
    const { agent, constraints, cwd, env, folder, transcript } = setting;
    const instructions = (0,external_node_path_.join)(folder, 'instructions.md');
    (0,external_node_fs_.writeFileSync)(instructions, readInstructions(['AGENTS.md'], setting) || readInstructions(['CLAUDE.md'], setting));
    const allowed = constraints.allowedTools && (0,agents_tools/* ownTools */.mD)(constraints.allowedTools, opencode_TOOLS);
    // What a subagent spends is not reported.
    const permission = allowed
        ? { '*': 'deny', ...Object.fromEntries(allowed.map((tool) => [tool, 'allow'])) }
        : { task: 'deny' };
    const config = {
        share: 'disabled',
        snapshot: false,
        instructions: [instructions],
        provider: endpoints(env),
        permission,
    };
    transcript.tally.model = agent.model?.replace(/^[^/]*\//, '');
    return {
        args: [
            // With no title, a second model is sent the whole prompt to write one, at a cost that is not reported.
            ...'run --format json --auto --title untilgreen --print-logs --log-level ERROR'.split(' '),
            ...(0,vendor/* flag */.Jt)('--dir', cwd),
            ...(0,vendor/* flag */.Jt)('--model', agent.model),
            ...agent.args,
        ],
        env: {
            OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
            OPENCODE_DB: (0,external_node_path_.join)(folder, 'opencode.db'),
            OPENCODE_DISABLE_PROJECT_CONFIG: '1',
            OPENCODE_DISABLE_AUTOUPDATE: '1',
            OPENCODE_DISABLE_MODELS_FETCH: '1',
            OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        },
        onEvent: opencode_reader(transcript),
        onText(line) {
            // Only its log tells of retries, and without the HTTP status.
            const message = STREAM_ERROR.exec(line.slice(0, 2000))?.[1];
            if (message)
                transcript.retrying({ message, kind: (0,failure/* kindOf */.I)({ message }) === 'other' ? 'outage' : undefined });
        },
    };
}
const opencode = {
    title: 'opencode',
    binaries: ['opencode'],
    npm: { name: 'opencode-ai', version: '1.19.5', needsInstallScript: true },
    keys: Object.values(PROVIDERS).flat(),
    keysFor: (model) => Object.entries(PROVIDERS).find(([id]) => model.startsWith(`${id}/`))?.[1] ?? [],
    variables: ['OPENCODE_CONFIG{,_DIR}', 'XDG_{DATA,STATE,CACHE,CONFIG}_HOME', ...Object.values(BASE_URLS)],
    providerVariables: (_source, model = '') => Object.entries(CLOUDS).find(([id]) => model.startsWith(id))?.[1] ?? [],
    loginFiles: (env) => [(0,user_folders/* inUserFolder */.vT)('data', env, 'opencode/auth.json')],
    login: "set the key of the model's provider, such as ANTHROPIC_API_KEY, or run `opencode auth login`",
    enforces: { tools: opencode_TOOLS },
    reports: 'usd',
    unsafeFiles: pluginSources,
    launch: opencode_launch,
};

;// CONCATENATED MODULE: ./src/agents/vendors.ts







const VENDORS = {
    'claude-code': claudeCode,
    codex: codex,
    gemini: gemini,
    opencode: opencode,
    copilot: copilot,
    cursor: cursor,
};
/** The CLI behind an agent, also for a command such as `claude`. A path to some `agent` script is not Cursor. */
function vendorOf(agent) {
    if (agent.kind === 'vendor')
        return VENDORS[agent.use];
    return Object.values(VENDORS).find(({ binaries }) => binaries[0] === (0,external_node_path_.basename)(agent.command) || binaries.includes(agent.command));
}


/***/ }),

/***/ 18626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   Zr: () => (/* binding */ readTail),
/* harmony export */   tL: () => (/* binding */ MAX_EVENT_LENGTH),
/* harmony export */   uo: () => (/* binding */ LineReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _file_chunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91704);



/** The longest line of an agent's JSON events. */
const MAX_EVENT_LENGTH = 4 * 2 ** 20;
/** Reads a file that may still be growing, line by line. Unlike readline it never holds more than one capped line. */
class LineReader {
    decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_1__.StringDecoder('utf8');
    file;
    maxLength;
    offset = 0;
    unfinished = '';
    constructor(file, maxLength) {
        this.file = file;
        this.maxLength = maxLength;
    }
    /** The lines completed since the last call, within the next `maxBytes` of the file. */
    *finishedLines(maxBytes = Infinity) {
        // A shell's `> /dev/stderr` empties the file.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(this.file).size < this.offset)
            this.offset = 0;
        for (const chunk of (0,_file_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .readChunks */ .zO)(this.file, { start: this.offset, size: maxBytes })) {
            this.offset += chunk.length;
            const lines = this.decoder.write(chunk).split('\n');
            lines[0] = this.unfinished.length < this.maxLength ? this.unfinished + lines[0] : this.unfinished;
            this.unfinished = lines.pop() ?? '';
            for (const line of lines)
                yield line.slice(0, Math.min(this.maxLength, line.endsWith('\r') ? line.length - 1 : Infinity));
        }
    }
    /** All that is left, a last line without a newline included. */
    *remainingLines() {
        yield* this.finishedLines();
        if (this.unfinished !== '')
            yield this.unfinished.slice(0, this.maxLength);
        this.unfinished = '';
    }
}
/** The file's lines without their endings, each cut to `maxLength` characters. */
function readLines(file, maxLength = 4096) {
    return new LineReader(file, maxLength).remainingLines();
}
/** The text of the file's last `maxBytes`. */
function readTail(file, maxBytes) {
    const chunks = (0,_file_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .readChunks */ .zO)(file, { start: Math.max(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size - maxBytes), size: maxBytes });
    return Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk))).toString();
}


/***/ }),

/***/ 94618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ inHome),
/* harmony export */   q0: () => (/* binding */ accountHomes),
/* harmony export */   tL: () => (/* binding */ usualRunsFolder),
/* harmony export */   vT: () => (/* binding */ inUserFolder),
/* harmony export */   vY: () => (/* binding */ ownFolder)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const USUAL = { state: '.local/state', data: '.local/share', config: '.config', cache: '.cache' };
/** From the user database, because a workflow can set HOME. A container's user may not be in it. */
function accountHomes() {
    try {
        return [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir];
    }
    catch {
        return [];
    }
}
function inHome(env, ...path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir, ...path);
}
/** A path in one of the XDG base folders. Their specification calls a relative one invalid. */
function inUserFolder(kind, env, ...path) {
    const named = env[`XDG_${kind.toUpperCase()}_HOME`] ?? '';
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(named) ? named : inHome(env, USUAL[kind]), ...path);
}
function ownFolder(kind, env, ...path) {
    return inUserFolder(kind, env, 'untilgreen', ...path);
}
/** Never beneath a hidden folder, where code can behave differently: Express refuses to send files from there. */
function usualRunsFolder(env) {
    const state = ownFolder('state', env, 'runs');
    return state.includes('/.') ? inHome(env, 'untilgreen-runs') : state;
}


/***/ }),

/***/ 43832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ BUILT_IN_AGENTS)
/* harmony export */ });
/** A workflow after validation: every default is filled in and every duration is in milliseconds. */
const BUILT_IN_AGENTS = ['claude-code', 'codex', 'gemini', 'opencode', 'copilot', 'cursor'];


/***/ })

};
