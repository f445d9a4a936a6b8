export const id = 4764;
export const ids = [4764];
export const modules = {

/***/ 27977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Meter),
/* harmony export */   n: () => (/* binding */ deadline)
/* harmony export */ });
/* harmony import */ var _endings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40246);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4054);


/** Aborts, with a RunEnded as its reason, on cancellation or when the time is up. */
function deadline(budget, cancel) {
    const controller = new AbortController();
    const onCancel = () => controller.abort(new _endings_js__WEBPACK_IMPORTED_MODULE_0__/* .RunEnded */ .Q({ status: 'canceled', reason: 'The run was canceled.' }));
    const timer = setTimeout(() => {
        const reason = `The run reached its time limit of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(budget.timeoutMs)}.`;
        const remedy = 'Raise budget.timeout_minutes, or run it again to go on from its last commit.';
        controller.abort(new _endings_js__WEBPACK_IMPORTED_MODULE_0__/* .RunEnded */ .Q({ status: 'aborted:timeout', reason, remedy }));
    }, budget.timeoutMs);
    if (cancel.aborted)
        onCancel();
    cancel.addEventListener('abort', onCancel);
    return {
        signal: controller.signal,
        clear() {
            clearTimeout(timer);
            cancel.removeEventListener('abort', onCancel);
        },
    };
}
/** Counts the agent calls and their cost, for all agents that work at once. */
class Meter {
    costUnknown = false;
    costs = new Map();
    overspent = new AbortController();
    budget;
    allowance;
    constructor(budget, allowance = () => Infinity) {
        this.budget = budget;
        this.allowance = allowance;
    }
    /** Aborts when the money runs out in the middle of a call. */
    get signal() {
        return this.overspent.signal;
    }
    get iterations() {
        return this.costs.size;
    }
    get totalUsd() {
        return Number([...this.costs.values()].reduce((sum, usd) => sum + usd, 0).toFixed(8));
    }
    get usdLeft() {
        return Math.min(this.budget.maxUsd - this.totalUsd, this.allowance(this.totalUsd));
    }
    /** Numbers the next call, or ends the run if it cannot be paid for. */
    open() {
        if (this.usdLeft <= 0)
            throw this.outOfMoney();
        if (this.iterations >= this.budget.maxIterations) {
            const reason = `The run used its budget of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(this.budget.maxIterations, 'iteration')}.`;
            throw new _endings_js__WEBPACK_IMPORTED_MODULE_0__/* .RunEnded */ .Q({ status: 'aborted:budget_iterations', reason, remedy: 'Raise budget.max_iterations_total.' });
        }
        this.costs.set(this.iterations + 1, 0);
        return this.iterations;
    }
    /** Sets a call's cost so far. Null leaves what is known as a floor. */
    charge(iteration, usd) {
        if (usd === null)
            this.costUnknown = true;
        else
            this.costs.set(iteration, usd);
        if (this.usdLeft < 0)
            this.overspent.abort(this.outOfMoney());
    }
    outOfMoney() {
        const spent = `The run spent ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(this.totalUsd)}`;
        return new _endings_js__WEBPACK_IMPORTED_MODULE_0__/* .RunEnded */ .Q({
            status: 'aborted:budget_usd',
            ...(this.totalUsd >= this.budget.maxUsd
                ? {
                    reason: `${spent} of its ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(this.budget.maxUsd)}.`,
                    remedy: 'Raise budget.max_usd, or use a cheaper agent.',
                }
                : {
                    reason: `${spent}, and this machine's money for the day is gone.`,
                    remedy: "Run it tomorrow, or ask the machine's owner.",
                }),
        });
    }
}


/***/ }),

/***/ 40246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ RunEnded),
/* harmony export */   z: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

/** Ends the run from wherever the cause shows: a failed setup, a dead service, a limit reached mid-call. */
class RunEnded extends Error {
    ending;
    constructor(ending) {
        super(ending.reason);
        this.ending = ending;
    }
}
/** Any other error is broken infrastructure, such as a full disk. The run still ends in order, with its work kept. */
function endingOf(error) {
    if (error instanceof RunEnded)
        return error.ending;
    const reason = `The run could not go on: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
    const remedy = /ENOSPC|SQLITE_FULL|No space left|disk is full/i.test(reason)
        ? 'Free some disk space, then run it again.'
        : 'Run "untilgreen doctor" to check this machine.';
    return { status: 'failed:setup', reason, remedy };
}


/***/ }),

/***/ 21867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ follow),
  y: () => (/* binding */ runLoop)
});

// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
;// CONCATENATED MODULE: ./src/engine/prompt.ts

const CUT_NOTE = '\n[cut to fit]\n';
function partFor(variable, values) {
    switch (variable.kind) {
        case 'input':
            return { text: values.inputs[variable.name] ?? '' };
        case 'gate-output':
            return { text: values.gateOutput(variable.step), context: true };
        case 'iteration':
            return { text: String(values.iteration) };
        case 'workspace-path':
            return { text: values.workspacePath };
    }
}
function cut(text, maxBytes) {
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    if (maxBytes < CUT_NOTE.length)
        return '';
    return (0,printable/* firstBytes */.mI)(text, maxBytes - CUT_NOTE.length) + CUT_NOTE;
}
/** Substitutes in one pass, so a value that looks like a template stays text. Undefined if the task alone is too long. */
function renderPrompt(template, values, maxBytes = Infinity) {
    const parts = template.map((part) => (typeof part === 'string' ? { text: part } : partFor(part, values)));
    if (values.diff !== '')
        parts.push({ text: `\n\nThe changes so far, already in your files:\n\n${values.diff}`, context: true });
    const bytes = (part) => Buffer.byteLength(part.text);
    let room = maxBytes - parts.filter((part) => !part.context).reduce((sum, part) => sum + bytes(part), 0);
    if (room < 0)
        return undefined;
    // Shortest first, so that what a short part does not need goes to the longer ones.
    const context = parts.filter((part) => part.context).toSorted((a, b) => bytes(a) - bytes(b));
    for (const [index, part] of context.entries()) {
        part.text = cut(part.text, Math.floor(room / (context.length - index)));
        room -= bytes(part);
    }
    return parts.map((part) => part.text.replaceAll('\0', '')).join('');
}

// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
;// CONCATENATED MODULE: ./src/engine/attempt.ts



async function promptFor(context, trail, assignment) {
    const { workflow, workspace, agents } = context;
    const { step, agent, from } = assignment;
    const { maxDiffLines } = workflow.context;
    const showDiff = maxDiffLines !== undefined && from.tree !== workspace.start.tree;
    const values = {
        inputs: context.inputs,
        gateOutput: (id = step.id) => (id === step.id ? assignment.feedback : (trail.feedback.get(id) ?? '')),
        iteration: assignment.number,
        workspacePath: assignment.lane.path,
        diff: showDiff ? await workspace.diff(workspace.start, from, maxDiffLines) : '',
    };
    const prompt = renderPrompt(step.prompt, values, agents.promptLimit(agent));
    if (prompt !== undefined)
        return context.redact(prompt);
    throw new endings/* RunEnded */.Q({
        status: 'failed:agent',
        reason: `The task of step "${step.id}" is too long to be given to ${agent.name} as one argument.`,
        remedy: 'Shorten it, or give the agent "prompt: stdin".',
    });
}
/** Calls the agent once, and commits whatever it left, however the call ended. */
async function attempt(context, trail, assignment) {
    const { meter, emit } = context;
    const { step, agent, lane, signal } = assignment;
    if (context.absentAgent)
        throw new endings/* RunEnded */.Q(context.absentAgent);
    await context.judge.anticipate(step);
    const [prompt] = await Promise.all([promptFor(context, trail, assignment), lane.moveTo(assignment.from)]);
    signal.throwIfAborted();
    const iteration = meter.open();
    emit({
        type: 'iteration-started',
        iteration,
        step: step.id,
        attempt: assignment.number,
        maxAttempts: step.maxIterations,
        agent: agent.name,
        prompt,
    });
    const result = await context.agents.call({
        agent,
        prompt,
        cwd: lane.path,
        constraints: step.constraints,
        usdLeft: meter.usdLeft,
        signal: AbortSignal.any([signal, meter.signal]),
        onActivity: (text) => emit({ type: 'agent-activity', iteration, text }),
        onListening: step.strategy === 'race' ? () => (trail.sharedPorts = true) : undefined,
        onSpend(usd) {
            meter.charge(iteration, usd);
            emit({ type: 'spend', iteration, usd, totalUsd: meter.totalUsd });
        },
    });
    meter.charge(iteration, result.usd);
    emit({ type: 'agent-finished', iteration, result });
    const candidate = await lane.snapshot(iteration, assignment.parent);
    emit({ type: 'snapshot', iteration, candidate });
    if (!candidate.refusal)
        trail.reach({ snapshot: candidate, step, claim: result.claim });
    return { iteration, result, candidate };
}
function refuse(refusal, before) {
    const feedback = `Your change was rejected and undone. ${(0,wording/* ruleText */.Y3)(refusal)}`;
    return {
        verdict: {
            outcome: 'rejected',
            summary: refusal.message,
            feedback,
            signature: refusal.rule,
            findings: [refusal],
            failures: [],
        },
        resumeFrom: before,
    };
}
const UNGATED = {
    verdict: {
        outcome: 'unverified',
        summary: 'this step has no gate',
        feedback: '',
        signature: '',
        findings: [],
        failures: [],
    },
};
/** Gets a verdict and records it. The claim is kept beside it and has no say. */
async function hear(context, trail, hearing, { claim, refusal } = {}) {
    const { step, snapshot, iteration, before } = hearing;
    const ruling = refusal ? refuse(refusal, before) : step.gate ? await context.judge.judge(hearing) : UNGATED;
    const { verdict } = ruling;
    context.emit({ type: 'verdict', iteration, step: step.id, verdict });
    // The step has failed, and the tree that it goes back to has not passed it either.
    if (ruling.resumeFrom)
        trail.verified.delete(ruling.resumeFrom.tree);
    const undone = refusal !== undefined || verdict.outcome === 'rolled_back';
    const reached = (undone && ruling.resumeFrom) || snapshot;
    const position = { ...ruling, snapshot: reached, step, iteration, claim, undone };
    trail.reach(position);
    return position;
}

;// CONCATENATED MODULE: ./src/engine/brake.ts

/** Watches one agent's failed tries at one step for the three signs of going nowhere. */
class Brake {
    limits;
    visits = new Map();
    last;
    sameFailures = 0;
    emptyDiffs = 0;
    constructor(limits) {
        this.limits = limits;
    }
    /** Returns the ending if this try trips the brake. */
    note(attempt) {
        const { before, after, signature } = attempt;
        const empty = before === after;
        // A step that only reviews changes nothing, and is not idle while other steps give it new work.
        const idleAgain = this.last?.after === before;
        this.emptyDiffs = empty ? (idleAgain ? this.emptyDiffs : 0) + 1 : 0;
        this.sameFailures = this.last?.signature === signature ? this.sameFailures + 1 : 1;
        this.last = attempt;
        if (!this.visits.has(before))
            this.visits.set(before, 1);
        const visits = empty ? 0 : (this.visits.get(after) ?? 0) + 1;
        if (!empty)
            this.visits.set(after, visits);
        if (this.emptyDiffs >= this.limits.emptyDiffs) {
            return stalled(`The agent changed nothing in ${(0,wording/* plural */.LS)(this.emptyDiffs, 'call')} in a row.`, 'empty_diffs');
        }
        if (visits > 1 && visits >= this.limits.identicalDiffs) {
            return stalled('The agent came back to code that had already failed.', 'identical_diffs');
        }
        if (this.sameFailures >= this.limits.identicalGateFailures) {
            return stalled(`The gate failed in the same way ${(0,wording/* plural */.LS)(this.sameFailures, 'time')} in a row.`, 'identical_gate_failures');
        }
        return undefined;
    }
}
function stalled(reason, key) {
    const remedy = `Read the agent's last message, then sharpen the prompt, use a stronger agent or raise brake.${key}.`;
    return { status: 'aborted:doom_loop', reason, remedy };
}

;// CONCATENATED MODULE: ./src/engine/context.ts
/** What the loop remembers across steps. */
class Trail {
    /** The newest tree, which a red ending hands over. */
    latest;
    /** The newest candidate that lacks only a person's consent to its test edits, until its step passes. */
    forReview;
    /** The trees that a gate has passed, each with its last pass. */
    verified = new Map();
    /** Each step's last failure. */
    feedback = new Map();
    /** Set once a racing agent has opened a port. */
    sharedPorts = false;
    constructor(start) {
        this.latest = start;
    }
    reach(position) {
        const outcome = position.verdict?.outcome;
        if (outcome === 'pass')
            this.verified.set(position.snapshot.tree, position);
        if (outcome === 'pass' && position.step.id === this.forReview?.step.id)
            this.forReview = undefined;
        if (outcome === 'needs_review')
            this.forReview = position;
        // A gate that fails a tree outweighs an earlier one that passed it.
        if (outcome === 'fail' || outcome === 'rejected')
            this.verified.delete(position.snapshot.tree);
        return (this.latest = position);
    }
}
function passes({ verdict }) {
    return verdict?.outcome === 'pass' || verdict?.outcome === 'unverified';
}

;// CONCATENATED MODULE: ./src/engine/ladder.ts
const TRIES_PER_RUNG = 2;
/** Which of a step's agents is up. A single agent is a ladder with nowhere to climb. */
class Ladder {
    rungs;
    failures = 0;
    constructor(agents) {
        this.rungs = [...agents];
    }
    get agent() {
        return this.rungs[0];
    }
    get canClimb() {
        return this.rungs.length > 1;
    }
    /** Counts a failed try. True when this rung has had its share, or the higher ones need the tries that are left. */
    spent(triesLeft) {
        return this.canClimb && (++this.failures >= TRIES_PER_RUNG || triesLeft < this.rungs.length);
    }
    climb() {
        this.rungs.shift();
        this.failures = 0;
    }
}

;// CONCATENATED MODULE: ./src/engine/contender.ts






const MAX_TIMEOUTS = 3;
function exhausted(step) {
    return new endings/* RunEnded */.Q({
        status: 'failed:max_iterations',
        reason: `Step "${step.id}" reached its limit of ${(0,wording/* plural */.LS)(step.maxIterations, 'iteration')}.`,
        remedy: 'Read the last failure, then sharpen the prompt or raise max_iterations.',
    });
}
/** One lane's tries at one step. A step has one contender, or in a race one for each agent. */
class Contender {
    /** Entries to the step so far, by retry or by goto. */
    entries = 0;
    context;
    trail;
    step;
    laneIndex;
    ladder;
    brake;
    timeouts = 0;
    /** Where the step began, and the tree with which a failure last sent it to another step. */
    detour;
    /** The ladder has climbed, and its new rung has not yet begun. */
    hasClimbed = false;
    /** Attempts that only a focused run has called red. */
    unconfirmed = [];
    constructor(context, trail, seat) {
        this.context = context;
        this.trail = trail;
        this.step = seat.step;
        this.laneIndex = seat.laneIndex;
        this.ladder = new Ladder(seat.agents);
        this.brake = new Brake(context.workflow.brake);
    }
    /** Tries until the step passes or its failure routes elsewhere. Throws RunEnded when it can go no further. */
    async visit(first, signal) {
        try {
            return await this.tryUntilRouted(first, signal);
        }
        catch (error) {
            const overlooked = error instanceof endings/* RunEnded */.Q && !signal.aborted && (await this.confirm(signal));
            if (overlooked)
                return overlooked;
            throw error;
        }
    }
    async tryUntilRouted(first, signal) {
        const { step, ladder } = this;
        const lane = await this.context.workspace.lane(this.laneIndex);
        // A climb must not throw away what other steps have done meanwhile.
        const outset = this.detour?.tree === first.from.tree ? this.detour.outset : first;
        this.detour = undefined;
        for (let footing = first;;) {
            if (this.hasClimbed)
                footing = outset;
            this.hasClimbed = false;
            const made = await attempt(this.context, this.trail, {
                step,
                agent: ladder.agent,
                lane,
                number: ++this.entries,
                ...footing,
                signal,
            });
            const visit = await this.judge(made, footing, signal);
            if (visit && passes(visit.position))
                return this.leave(visit);
            const outage = made.result.outcome === 'unavailable';
            // An outage is no attempt, and must not use up the next agent's.
            if (outage)
                this.entries--;
            if (this.context.meter.signal.aborted)
                throw this.context.meter.outOfMoney();
            const stuck = this.obstacle(made, footing, visit);
            const triesLeft = step.maxIterations - this.entries;
            if (!outage && step.onFail.to === 'fail' && visit)
                return visit;
            if (ladder.canClimb && triesLeft > 0 && (stuck || ladder.spent(triesLeft))) {
                const overlooked = await this.confirm(signal);
                if (overlooked)
                    return overlooked;
                this.climb(stuck);
            }
            else if (stuck && (triesLeft > 0 || stuck.status !== 'aborted:doom_loop')) {
                throw new endings/* RunEnded */.Q(stuck);
            }
            else {
                footing = visit?.next ?? footing;
            }
            if (visit && !outage && step.onFail.to === 'step') {
                this.detour = { outset, tree: visit.next.from.tree };
                return visit;
            }
            if (triesLeft <= 0)
                throw exhausted(step);
        }
    }
    /** Undefined when the agent could not work and left nothing to judge. */
    async judge(made, footing, signal) {
        const { step } = this;
        const { iteration, candidate, result } = made;
        signal.throwIfAborted();
        const cutShort = result.outcome === 'unavailable' || result.outcome === 'stopped';
        if (cutShort && (candidate.tree === footing.from.tree || !step.gate))
            return undefined;
        const quick = step.onFail.to === 'retry' && this.entries < step.maxIterations && !cutShort;
        const hearing = { step, snapshot: candidate, before: footing.from, iteration, quick, signal };
        const ruling = await hear(this.context, this.trail, hearing, { claim: result.claim, refusal: candidate.refusal });
        this.unconfirmed = this.unconfirmed.filter((earlier) => earlier.candidate.tree !== candidate.tree);
        if (ruling.verdict.provisional)
            this.unconfirmed.unshift(made);
        const timedOut = result.outcome === 'timeout'
            ? [`Your last call was stopped at its time limit, after ${(0,wording/* duration */.p0)(result.durationMs)}.`]
            : [];
        const feedback = [...timedOut, ...candidate.notes, ruling.verdict.feedback].join('\n\n');
        if (!passes(ruling))
            this.trail.feedback.set(step.id, feedback);
        const parent = candidate.refusal ? footing.parent : candidate;
        return { position: ruling, next: { from: ruling.resumeFrom ?? candidate, parent, feedback } };
    }
    /** Why this agent should not try again, if it should not. */
    obstacle({ result, candidate }, footing, visit) {
        const { name } = this.ladder.agent;
        if (result.outcome === 'unavailable')
            return { status: 'failed:agent', reason: `${name} is unavailable.`, ...result.problem };
        this.timeouts = result.outcome === 'timeout' ? this.timeouts + 1 : 0;
        if (this.timeouts >= MAX_TIMEOUTS) {
            const remedy = "Raise the agent's timeout, or give it a smaller task.";
            return { status: 'failed:agent_timeouts', reason: `${name} timed out ${MAX_TIMEOUTS} times in a row.`, remedy };
        }
        const signature = visit?.position.verdict?.signature;
        if (this.timeouts > 0 || signature === undefined)
            return undefined;
        return this.brake.note({ before: footing.from.tree, after: candidate.tree, signature });
    }
    climb(stuck) {
        const why = stuck?.reason ?? `${this.ladder.agent.name} did not get there.`;
        this.ladder.climb();
        this.hasClimbed = true;
        this.brake = new Brake(this.context.workflow.brake);
        this.timeouts = 0;
        this.context.emit({ type: 'notice', level: 'info', text: `${why} Climbing to ${this.ladder.agent.name}.` });
    }
    /** Before work is given up, the full gate sees it: a test may fail alone and pass in its suite. */
    async confirm(signal) {
        const { latest } = this.trail;
        for (const { iteration, candidate, result } of this.unconfirmed.splice(0)) {
            const hearing = { step: this.step, snapshot: candidate, iteration, quick: false, signal };
            const position = await hear(this.context, this.trail, hearing, { claim: result.claim });
            if (passes(position))
                return { position, next: { from: candidate, parent: candidate, feedback: '' } };
            this.trail.latest = latest;
        }
        return undefined;
    }
    leave(visit) {
        this.unconfirmed = [];
        this.brake = new Brake(this.context.workflow.brake);
        this.timeouts = 0;
        return visit;
    }
}

;// CONCATENATED MODULE: ./src/engine/race.ts


/** Lets the contenders work at once. The first pass stops the others, and all have stopped when this settles. */
async function race(contenders, footing, signal) {
    const finish = new AbortController();
    const racing = AbortSignal.any([signal, finish.signal]);
    let winner;
    const settled = await Promise.allSettled(contenders.map(async (contender) => {
        const visit = await contender.visit(footing, racing);
        if (passes(visit.position)) {
            winner ??= visit;
            finish.abort(new endings/* RunEnded */.Q({ status: 'canceled', reason: 'Another agent won the race.' }));
        }
        return visit;
    }));
    const routed = winner ?? settled.find((one) => one.status === 'fulfilled')?.value;
    if (routed)
        return routed;
    signal.throwIfAborted();
    const errors = settled.flatMap((one) => (one.status === 'rejected' ? [one.reason] : []));
    // An agent that tried says more about the task than one that could not start.
    throw errors.find((error) => !(error instanceof endings/* RunEnded */.Q) || error.ending.status !== 'failed:agent') ?? errors[0];
}

;// CONCATENATED MODULE: ./src/engine/loop.ts





function seat(context, trail, step) {
    const seats = step.strategy === 'race' ? step.agents.map((agent) => [agent]) : [step.agents];
    return seats.map((agents, laneIndex) => new Contender(context, trail, { step, agents, laneIndex }));
}
/** One entry to a step, with its precheck and its retries. */
async function enter(context, trail, step, seated, given) {
    const { signal } = context;
    const contenders = seated.filter((contender) => contender.entries < step.maxIterations);
    if (contenders.length === 0)
        throw exhausted(step);
    let footing = given;
    if (step.precheck && step.gate) {
        const hearing = { step, snapshot: given.from, iteration: null, quick: false, signal };
        const position = await hear(context, trail, hearing, { claim: trail.latest.claim });
        if (passes(position)) {
            for (const contender of contenders)
                contender.entries++;
            return { position, next: given };
        }
        footing = { ...given, from: position.resumeFrom ?? given.from, feedback: position.verdict.feedback };
        trail.feedback.set(step.id, footing.feedback);
    }
    const visit = await race(contenders, footing, signal);
    const isDoubtful = trail.sharedPorts && contenders.length > 1 && visit.position.verdict?.outcome === 'pass';
    return isDoubtful ? hearAlone(context, trail, visit) : visit;
}
/** The winner's tests may have reached a rival's server. Now that the rivals have stopped, they run again. */
async function hearAlone(context, trail, { position: won, next }) {
    const { step, snapshot, iteration = null, claim } = won;
    context.emit({ type: 'notice', level: 'info', text: 'An agent had a port open, so the winner is gated again.' });
    const hearing = { step, snapshot, iteration, quick: false, anew: true, signal: context.signal };
    const position = await hear(context, trail, hearing, { claim });
    return { position, next: { ...next, from: position.resumeFrom ?? snapshot, feedback: position.verdict.feedback } };
}
/** The step that a route leads to, or undefined for success. */
function follow(steps, step, route) {
    switch (route.to) {
        case 'success':
            return undefined;
        case 'next':
            return steps[steps.findIndex(({ id }) => id === step.id) + 1];
        case 'retry':
            return step;
        case 'step':
            return steps.find(({ id }) => id === route.id);
        case 'fail':
            throw new endings/* RunEnded */.Q({
                status: 'failed:on_fail',
                reason: `The gate of step "${step.id}" failed, and its on_fail is "fail".`,
                remedy: 'Read the failure, or let the agent try again with "on_fail: retry".',
            });
    }
}
async function walk(context, trail, resumed) {
    const { steps } = context.workflow;
    const seated = new Map(steps.map((step) => [step.id, seat(context, trail, step)]));
    const { snapshot: start, step: first } = trail.latest;
    let place = { from: start, parent: start };
    // Earlier work is gated before any agent is paid to go on with it. Half a call's work may pass a gate and not be done.
    let step = resumed && resumed !== 'mid-call' ? { ...first, precheck: true } : first;
    let isReplay = resumed === 'green';
    while (step) {
        context.signal.throwIfAborted();
        const footing = { ...place, feedback: trail.feedback.get(step.id) ?? '' };
        const { position, next } = await enter(context, trail, step, seated.get(step.id) ?? [], footing);
        trail.reach(position);
        if (isReplay && passes(position) && position.snapshot.tree === start.tree)
            return;
        isReplay = false;
        place = next;
        if (!passes(position))
            trail.feedback.set(step.id, next.feedback);
        step = follow(steps, step, passes(position) ? step.onPass : step.onFail);
    }
}
/** Runs the workflow to its ending. Only verdicts decide the route. */
async function runLoop(context, resumption) {
    const trail = new Trail(resumption ?? { snapshot: context.workspace.start, step: context.workflow.steps[0] });
    try {
        await walk(context, trail, resumption?.progress);
    }
    catch (error) {
        const ending = (0,endings/* endingOf */.z)(error);
        if (!trail.forReview || ending.status === 'canceled')
            return { ending, position: trail.latest, verified: false };
        const reason = `The gate passes only with the agent's own changes to the tests. ${ending.reason}`;
        const position = { ...trail.forReview, claim: trail.latest.claim ?? trail.forReview.claim };
        return { ending: { status: 'failed:needs_review', reason }, position, verified: false };
    }
    const { snapshot, claim } = trail.latest;
    const pass = trail.verified.get(snapshot.tree);
    const reason = pass
        ? 'The gate passed.'
        : 'The workflow completed, but no gate passed its result, so it is unverified.';
    const position = pass ? { ...pass, snapshot, claim } : trail.latest;
    return { ending: { status: 'succeeded', reason }, position, verified: pass !== undefined };
}


/***/ }),

/***/ 16062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ configuredFiles),
/* harmony export */   Yj: () => (/* binding */ nestedCommands),
/* harmony export */   eL: () => (/* binding */ loopedScripts),
/* harmony export */   ib: () => (/* binding */ optionValues),
/* harmony export */   ks: () => (/* binding */ executedFile),
/* harmony export */   wl: () => (/* binding */ workspaceTasks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/** What one simple command asks for, read from its words alone. */

const INTERPRETER = /^(?:node|nodejs|tsx|ts-node|bun|deno|zx|python[\d.]*|pypy3?|ruby|perl|php|(?:ba|z|da)?sh|source|\.)$/;
/** With these an interpreter only parses the file, or runs something else. */
const RUNS_NO_FILE = /^(?:-[cemnp]|--(?:check|eval|print|test|run))$/;
const HOOK_OPTION = /^(?:-[cpr]|--(?:config(?:-file|File)?|project|rcfile|require|import|(?:experimental-)?loader|(?:test-)?reporters?|file|setupFiles\w*|globalSetup|test-global-setup|ignore-path|cov-config|env-file))$/;
const FILE_LIKE = /^[^\s*:]+\.\w+$|^\.\w+rc$|^\.\.?\/\S+/;
/** The file that a command runs, as in `./check.sh` or `node --no-warnings check.js`. */
function executedFile([program = '', ...args]) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(program);
    if (name === 'go' && args[0] === 'run')
        return args.find((arg) => arg.endsWith('.go'));
    if (!INTERPRETER.test(name))
        return /\/|\.(?:py|sh|rb)$/.test(program) ? program : undefined;
    for (const [index, arg] of args.entries()) {
        if (RUNS_NO_FILE.test(arg) && !(arg === '-e' && name.endsWith('sh')))
            return undefined;
        const isValue = HOOK_OPTION.test(args[index - 1] ?? '') || /^-(?:\w*o|[WXI])$/.test(args[index - 1] ?? '');
        if (!arg.startsWith('-') && !isValue && arg !== 'run')
            return arg === 'test' && name !== 'node' ? undefined : arg;
    }
    return undefined;
}
/** The values of an option, whether written `--name value` or `--name=value`. */
function optionValues(argv, option) {
    return argv.flatMap((arg, index) => {
        const [name = '', inline] = arg.split('=');
        return option.test(name) ? [inline ?? argv[index + 1] ?? ''] : [];
    });
}
/** Configuration and hooks that are named by an option, as in `jest --config ci.js` or `node --import ./setup.js`. */
function configuredFiles(argv) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(argv[0] ?? '');
    const isCommon = /^(?:(?:ba|z)?sh|python[\d.]*|ruby|g?cc|g\+\+|clang\S*|grep|wc|cp|rm|mkdir|pip3?|uv|test|\[+|jq|diff)$/.test(name);
    const args = name === 'node' ? argv.filter((arg) => arg !== '-c') : argv;
    return isCommon ? [] : optionValues(args, HOOK_OPTION).filter((value) => FILE_LIKE.test(value));
}
/** Command lines that a command carries as text, as with `sh -c`, `concurrently` or `$(...)`. */
function nestedCommands([program = '', ...args]) {
    if (/^(?:ba|z)?sh$/.test(program))
        return optionValues(args, /^-\w*c$/);
    if (/^(?:concurrently|eval|start-server-and-test)$/.test(program))
        return args.filter((arg) => !arg.startsWith('-')).map((arg) => arg.replace(/^(npm|pnpm|yarn):/, '$1 run '));
    if (/^(?:npm-run-all2?|run-[sp])$/.test(program))
        return args.filter((arg) => !arg.startsWith('-')).map((arg) => `npm run ${arg}`);
    return [];
}
/** The scripts that a command runs in every package of a workspace. */
function workspaceTasks([program = '', ...args]) {
    const spreads = /^(?:turbo|nx|lerna)$/.test(program) || (program === 'yarn' && /^workspaces?$/.test(args[0] ?? ''));
    return spreads ? args.flatMap((arg) => arg.split(/[=,]/)).filter((arg) => /^\w[\w:-]*$/.test(arg)) : [];
}
/** The globs whose files a loop runs, as in `for each in checks/*.sh; do bash "$each"; done`. */
function loopedScripts(source) {
    return [...source.matchAll(/\bfor (\w+) in ([\w./-]{0,200}\*[\w.*/-]{0,200})/g)].flatMap(({ 1: name, 2: glob = '', index }) => {
        const runs = new RegExp(String.raw `(?:\b(?:do|(?:ba)?sh|node|python3?) |\n[ \t]{0,40})"?(?:\./)?\$\{?${name}\b`);
        return runs.test(source.slice(index, index + 1000)) ? [glob] : [];
    });
}


/***/ }),

/***/ 62027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z4: () => (/* binding */ programIndex),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   dd: () => (/* binding */ withoutPackageRunner)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const PACKAGE_RUNNER = /^(?:npx|bunx|npm exec|pnpm exec|yarn exec) /;
/** Programs that run the rest of their command line, each with its options that take a value. */
const LAUNCHERS = [
    [/^(?:env|cross-env|time|exec|command|xvfb-run) /, /^-u$/],
    [/^timeout (?:-\S+ )*\d\S* /],
    [PACKAGE_RUNNER, /^(?:-p|--package)$/],
    [/^(?:c8|nyc) /, /^(?:-[rxno]|--(?:reporter|include|exclude|lines|branches|functions|statements|config))$/],
    [/^(?:uv|poetry|pipenv|pdm|hatch) run /, /^(?:-p|--(?:with|python|extra|group|package|project|env-file))$/],
    [/^bundle exec /],
    [/^coverage run /, /^--(?:source|rcfile|include|omit)$/],
    [/^(?:python[\d.]*|py) (?:-[WX] \S+ |-\S+ )*?-m /],
];
/** The program and its arguments on one line, with a space after each word and none within. */
function commandLine(words) {
    return words.map(({ text }, index) => `${(index === 0 ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(text) : text).replaceAll(' ', '_')} `).join('');
}
/** Where the program itself starts in `words`, past launchers and their options. */
function programIndex(words) {
    let index = 0;
    for (;;) {
        const line = commandLine(words.slice(index, index + 8));
        const [prefix, valueOptions] = LAUNCHERS.find(([pattern]) => pattern.test(line)) ?? [];
        if (!prefix)
            return index;
        index += (prefix.exec(line)?.[0] ?? '').trim().split(' ').length;
        for (let text; /^(?:-|\w+=)/.test((text = words[index]?.text ?? ''));)
            index += valueOptions?.test(text) ? 2 : 1;
    }
}
/** Launchers that are to start a shell. Given `sh`, npx would download a package of that name. */
function withoutPackageRunner(launchers) {
    const last = launchers.findLastIndex((_, index) => {
        const line = commandLine(launchers.slice(index));
        return LAUNCHERS.some(([prefix]) => prefix.test(line) && !line.startsWith('exec '));
    });
    return PACKAGE_RUNNER.test(commandLine(launchers.slice(Math.max(0, last)))) ? launchers.slice(0, last) : launchers;
}


/***/ }),

/***/ 91284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ parseMakefile),
/* harmony export */   Kv: () => (/* binding */ MAKEFILES),
/* harmony export */   p1: () => (/* binding */ makeCall)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16062);
/** Enough of make's grammar to find the recipes that some targets run. */


const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
/** `just` is called in the same way. */
function makeCall(args) {
    return {
        directory: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...(0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .optionValues */ .ib)(args, /^(?:-C|--directory)$/)),
        files: (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .optionValues */ .ib)(args, /^(?:-f|--(?:make|just)?file)$/),
        targets: args.filter((arg, index) => !/^-|=|^\d+$/.test(arg) && !/^-[Cf]$/.test(args[index - 1] ?? '')),
        assignments: args.filter((arg) => /^\w+=/.test(arg)),
    };
}
function inRunningOrder(targets, rules) {
    const order = [];
    const entered = new Set();
    // A stack of our own, since a chain of targets can be as long as the file.
    const stack = targets.toReversed().map((target) => ({ target, isReady: false }));
    for (let top; (top = stack.pop());) {
        const { target, isReady } = top;
        if (isReady)
            order.push(target);
        if (entered.has(target))
            continue;
        entered.add(target);
        stack.push({ target, isReady: true });
        for (const need of rules.get(target)?.needs.toReversed() ?? [])
            stack.push({ target: need, isReady: false });
    }
    return order;
}
function parseMakefile(text) {
    const variables = new Map([['MAKE', 'make']]);
    const rules = new Map();
    const includes = [];
    const expand = (line) => line.replace(/\$[({](\w+)[)}]/g, (all, name) => variables.get(name)?.slice(0, 1000) ?? all);
    const split = (list) => expand(list).split(/\s+/).filter(Boolean);
    let current = [];
    for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
        const [, name, operator, value = ''] = /^(?:export )?(\w+)\s*([:?+]*)=(.*)/.exec(line) ?? [];
        const rule = /^([^\s#:=][^:=]*)::?([^;#]*)(?:;(.*))?/.exec(line);
        if (/^[-s]?include /.test(line))
            includes.push(...split(line).slice(1));
        else if (name) {
            const earlier = operator === '+' ? variables.get(name)?.slice(0, 1000) : undefined;
            variables.set(name, `${earlier ?? ''} ${expand(value).trim()}`.trim());
        }
        else if (rule) {
            current = split(rule[1] ?? '').map((target) => {
                const known = rules.get(target) ?? { needs: [], recipe: [] };
                known.needs.push(...split(rule[2] ?? ''));
                known.recipe.push(rule[3] ?? '');
                rules.set(target, known);
                return known;
            });
        }
        else if (/^\s/.test(line))
            for (const { recipe } of current)
                recipe.push(line);
    }
    const first = [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
    return {
        includes,
        recipes: (targets) => inRunningOrder(targets.length > 0 ? targets : first, rules).map((target) => ({
            target,
            lines: (rules.get(target)?.recipe ?? []).map((line) => expand(line).replace(/^[\s@+-]+/, '')).filter(Boolean),
        })),
    };
}


/***/ }),

/***/ 70051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ scriptCall),
/* harmony export */   Bl: () => (/* binding */ lifecycle),
/* harmony export */   b4: () => (/* binding */ readScripts),
/* harmony export */   e4: () => (/* binding */ parseScripts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _package_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30650);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36988);
/** Which package.json scripts a command calls. */



const DIRECTORY_OPTION = /^(?:--prefix|--dir|--cwd|-C)$/;
const WORKSPACE_OPTION = /^(?:--workspace|--filter|-F)$/;
/** Reads `npm test`, `pnpm run x`, `yarn x` and their kin. The script need not exist: `yarn jest` runs a program. */
function scriptCall(words) {
    const manager = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(words[0]?.text ?? '');
    if (manager === 'node' && words[1]?.text === '--run' && words[2])
        return { manager, name: words[2].text, args: words.slice(4), directory: '.', workspaces: false };
    if (!['npm', 'pnpm', 'yarn', 'bun'].includes(manager))
        return undefined;
    const call = { manager, name: '', args: [], directory: '.', workspaces: false };
    const rest = words.slice(1);
    let hasRun = false;
    for (let word; (word = rest.shift());) {
        const [option = '', inline] = word.text.split('=');
        const value = () => inline ?? rest.shift()?.text ?? '.';
        if (word.text === '--')
            call.args.push(...rest.splice(0));
        // Only npm goes on reading its own options after the script's name.
        else if (call.name && (manager !== 'npm' || !option.startsWith('-')))
            call.args.push(word);
        else if (DIRECTORY_OPTION.test(option))
            call.directory = value();
        else if (WORKSPACE_OPTION.test(option) || (manager === 'npm' && option === '-w'))
            call.workspaces = (call.selected ??= []).push(value()) > 0;
        else if (/^(?:-r|--recursive|-ws|--ws|--workspaces)$/.test(option))
            call.workspaces = true;
        else if (!hasRun && /^run(?:-script)?$/.test(option))
            hasRun = true;
        else if (!option.startsWith('-'))
            call.name = !hasRun && /^(?:t|tst)$/.test(option) ? 'test' : word.text;
    }
    const needsRun = manager === 'bun' || (manager === 'npm' && call.name !== 'test' && call.name !== 'start');
    return call.name && (hasRun || !needsRun) ? call : undefined;
}
/** The scripts that a call runs, in order, with its arguments appended. Empty when there is no such script. */
function lifecycle(call, scripts) {
    if (!Object.hasOwn(scripts, call.name))
        return [];
    return (call.manager === 'node' ? [call.name] : [`pre${call.name}`, call.name, `post${call.name}`])
        .filter((name) => Object.hasOwn(scripts, name))
        .map((name) => ({
        name,
        body: [scripts[name], ...(name === call.name ? call.args.map((word) => word.raw) : [])].join(' '),
    }));
}
function scriptsOf({ scripts }) {
    return Object.fromEntries(Object.entries(scripts ?? {}).filter(([, body]) => typeof body === 'string'));
}
/** The scripts in a package.json's text; none when it is not valid. */
function parseScripts(manifest) {
    return scriptsOf((0,_package_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseManifest */ .Ng)(manifest));
}
function readScripts(directory) {
    return scriptsOf((0,_package_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readManifest */ .WI)(directory));
}


/***/ }),

/***/ 69768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ focusCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/judge/commands/launchers.ts
var launchers = __webpack_require__(62027);
;// CONCATENATED MODULE: ./src/judge/focus/arguments.ts
function splitArguments(words, { switches, lists }) {
    const split = { options: [], operands: [] };
    let wanted = 0;
    for (const word of words) {
        if (word.text === '--')
            wanted = 0;
        else if (word.text.startsWith('-')) {
            const [name = '', inline] = word.text.split('=');
            split.options.push({ name, words: [word] });
            wanted = lists?.test(name) ? Infinity : inline !== undefined || switches.test(name) ? 0 : 1;
        }
        else if (wanted-- > 0 || /^(?:true|false)$/.test(word.text))
            split.options.at(-1)?.words.push(word);
        else
            split.operands.push(word);
    }
    return split;
}
function hasOption({ options }, names) {
    return options.some(({ name }) => names.test(name));
}
function optionsWithout({ options }, ...names) {
    return options
        .filter(({ name }) => !names.some((pattern) => pattern && pattern.test(name)))
        .flatMap(({ words }) => words);
}
/** Whether a path or glob may select this file. */
function covers(operand, file) {
    const path = operand.text.replace(/^\.(?:\/|$)/, '');
    const extension = /\.\w+$/.exec(path)?.[0] ?? '';
    return file.startsWith(path.split(/[*?{[$`]/, 1)[0] ?? '') && file.endsWith(extension);
}

// EXTERNAL MODULE: ./src/judge/commands/package-scripts.ts
var package_scripts = __webpack_require__(70051);
// EXTERNAL MODULE: ./src/judge/commands/shell.ts
var shell = __webpack_require__(36988);
// EXTERNAL MODULE: ./src/judge/commands/makefile.ts
var makefile = __webpack_require__(91284);
// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/judge/focus/narrowing.ts


function literals(...texts) {
    return texts.map(shell/* literal */.eu);
}
function distinct(texts) {
    return [...new Set(texts)];
}
/** Escapes for JavaScript and Go alike. A dash is special only within brackets, and reads better as it is. */
function escapePattern(text) {
    return (0,escape_string_regexp/* default */.A)(text).replaceAll(String.raw `\x2d`, '-');
}

;// CONCATENATED MODULE: ./src/judge/focus/script-text.ts


const MAX_BYTES = 256 * 1024;
/** Parts of it end up in a command, so a link must not lead to a file that the gate could not read. */
function scriptText(path, { root }) {
    const [file] = (0,paths/* real */.x)([path]);
    if (file === undefined || !(0,paths/* isWithin */.UO)(file, root))
        return undefined;
    const stats = (0,external_node_fs_.statSync)(file);
    return stats.isFile() && stats.size <= MAX_BYTES ? new TextDecoder().decode((0,external_node_fs_.readFileSync)(file)) : undefined;
}

;// CONCATENATED MODULE: ./src/judge/focus/steps.ts
function runnerSteps(steps) {
    return steps.flatMap((step) => (step.runs ? [step] : runnerSteps(step.calls?.scripts.flat() ?? [])));
}

;// CONCATENATED MODULE: ./src/judge/focus/behind-make.ts
/** Make still reads its own files, so variables and builds stay as they are. A further file overrides some recipes. */







const REFERENCE = /\$(?:(\$)|\(shell ([^()]*)\)|[({](\w+)[)}])?/g;
/** A recipe's line as the shell gets it; undefined if only make can tell. Undefined variables come from the environment. */
function forShell(line) {
    let isKnown = true;
    const text = line.replace(REFERENCE, (_, dollar, command, name) => {
        isKnown &&= (dollar ?? command ?? name) !== undefined;
        return dollar ?? (command === undefined ? `\${${name === 'CURDIR' ? 'PWD' : name}}` : `$(${command})`);
    });
    return isKnown ? text : undefined;
}
function override(target, lines) {
    return `${target}: ;\n${lines.map((line) => `\t@${line.replaceAll('$', '$$$$')}\n`).join('')}`;
}
function behindMake({ words, directory, search, stepsOf }) {
    if (!/^g?make /.test((0,launchers/* commandLine */.ay)(words)))
        return undefined;
    const call = (0,makefile/* makeCall */.p1)(words.slice(1).map(({ text }) => text));
    const home = (0,external_node_path_.resolve)(directory, call.directory);
    const usual = call.files.length > 0 ? [] : makefile/* MAKEFILES */.Kv.filter((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(home, name))).slice(0, 1);
    const read = (names) => names.map((name) => scriptText((0,external_node_path_.resolve)(home, name), search)).join('\n');
    const own = read([...call.files, ...usual]);
    const whole = [own, read((0,makefile/* parseMakefile */.Ks)(own).includes), ...call.assignments].join('\n');
    const all = (0,makefile/* parseMakefile */.Ks)(whole)
        .recipes(call.targets)
        .filter(({ lines }) => lines.length > 0);
    const recipes = all.flatMap(({ target, lines }) => {
        const scripts = lines.map(forShell).map((line) => (line === undefined ? undefined : stepsOf(line, home)));
        return scripts.every((steps) => steps !== undefined) ? [{ target, scripts }] : [];
    });
    if (recipes.length === 0)
        return undefined;
    return {
        scripts: recipes.flatMap(({ scripts }) => scripts),
        isPartial: recipes.length < all.length,
        rewrite(texts) {
            if (texts.some((text) => text.includes('\n')))
                return undefined;
            const waiting = [...texts];
            const overrides = recipes.map(({ target, scripts }) => {
                const kept = waiting.splice(0, scripts.length).filter(Boolean);
                return kept.length === 0 || runnerSteps(scripts.flat()).length > 0 ? override(target, kept) : '';
            });
            const files = [...usual, '-'].flatMap((name) => ['-f', name]);
            // On one line, since this call may itself be a line of a recipe.
            const escaped = overrides.join('').replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
            return [...literals('sh', '-c', 'printf %b "$0" | "$@"', escaped), ...words, ...literals(...files)];
        },
    };
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/package-json.ts
var package_json = __webpack_require__(30650);
;// CONCATENATED MODULE: ./src/judge/focus/workspaces.ts
/** Which packages of a workspace hold the tests that are wanted. */








function packageGlobs(search) {
    const pnpm = scriptText((0,external_node_path_.join)(search.root, 'pnpm-workspace.yaml'), search);
    return (0,package_json/* workspaceGlobs */.xG)(pnpm === undefined ? (0,package_json/* readManifest */.WI)(search.root).workspaces : (0,yaml_dist/* parseDocument */.Tp)(pnpm).toJS());
}
/** Under npm and turbo, a runner's paths are relative to a package that the log does not name. */
function workspacePackages(selected, search) {
    const { root, files } = search;
    const isSelected = (folder) => selected.some((name) => name === (0,package_json/* readManifest */.WI)(folder).name || (0,external_node_path_.resolve)(root, name) === folder);
    return (0,dist/* globSync */.AZ)(packageGlobs(search), { cwd: root, onlyDirectories: true, expandDirectories: false })
        .map((folder) => (0,external_node_path_.resolve)(root, folder))
        .filter((folder) => selected.length === 0 || isSelected(folder))
        .filter((folder) => files.some((file) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, file)) || (0,paths/* isWithin */.UO)((0,external_node_path_.join)(root, file), folder)));
}
function packagesHolding({ manager, selected = [] }, search) {
    if (manager === 'npm')
        return workspacePackages(selected, search);
    const isPackage = (folder) => folder !== search.root && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'package.json'));
    return distinct(search.files.flatMap((file) => (0,paths/* upTo */.jB)((0,external_node_path_.join)(search.root, file), search.root).find(isPackage) ?? []));
}

;// CONCATENATED MODULE: ./src/judge/focus/behind-package-scripts.ts








/** What a package manager does before a script: it enters the package and puts its programs on the PATH. */
function enter(home, { manager }, { words, directory, search }) {
    const above = (0,paths/* upFrom */.c9)((0,external_node_path_.dirname)(home)).filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'node_modules/.bin')));
    const folders = [home, ...above].map((folder) => `"$PWD/${(0,external_node_path_.join)((0,external_node_path_.relative)(home, folder), 'node_modules/.bin')}"`);
    const isAnnounced = manager === 'pnpm' && home !== search.root && !/ (?:-s|--silent) /.test((0,launchers/* commandLine */.ay)(words));
    return [
        ...(home === directory ? [] : [`cd ${(0,shell/* literal */.eu)(`./${(0,external_node_path_.relative)(directory, home)}`).raw}`]),
        // From this line of pnpm's, the reader learns which package a test's file is in.
        ...(isAnnounced ? ['echo "> package@ test $PWD"'] : []),
        `export PATH=${folders.join(':')}:"$PATH"`,
    ].join(' && ');
}
/** One after the other, and none with what an earlier one changed in its shell. */
function inSubshells(scripts) {
    return scripts.map((script, index) => (index < scripts.length - 1 ? `(${script}) && ` : `{ ${script}; }`)).join('');
}
function behindPackageScripts(caller) {
    const { words, directory, search, stepsOf } = caller;
    const call = (0,package_scripts/* scriptCall */.Aq)(words);
    // Yarn's Plug'n'Play resolves programs in a way that PATH cannot stand in for.
    if (!call || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(search.root, '.pnp.cjs')) || (call.workspaces && directory !== search.root))
        return undefined;
    const homes = call.workspaces ? packagesHolding(call, search) : [(0,external_node_path_.resolve)(directory, call.directory)];
    const bodies = homes.flatMap((home) => (0,package_scripts/* lifecycle */.Bl)(call, (0,package_scripts/* readScripts */.b4)(home)).map(({ body }) => ({ home, body })));
    const scripts = bodies.map(({ home, body }) => (/\$\{?npm_/.test(body) ? undefined : stepsOf(body, home)));
    if (scripts.length === 0 || !scripts.every((steps) => steps !== undefined))
        return undefined;
    return {
        scripts,
        isPartial: call.workspaces,
        rewrite(texts) {
            const packages = homes.flatMap((home) => {
                const kept = texts.filter((text, index) => text !== '' && bodies[index]?.home === home);
                return kept.length > 0 ? [`${enter(home, call, caller)} && ${inSubshells(kept)}`] : [];
            });
            return literals('sh', '-c', packages.length > 1 ? inSubshells(packages) : packages.join(''));
        },
    };
}

// EXTERNAL MODULE: ./src/judge/commands/invocation.ts
var invocation = __webpack_require__(16062);
;// CONCATENATED MODULE: ./src/judge/focus/behind-shell-script.ts




const SHELL = /^(?:ba|da)?sh$/;
const SHEBANG = /^#!.*\b(?:ba|da)?sh\b(?: (-[a-z]+)$)?/m;
const OWN_FOLDER = /\$\(dirname (?:-- )?"?\$(?:0|\{0\}|BASH_SOURCE|\{BASH_SOURCE(?:\[0\])?\})"?\)/g;
/** A run that cannot enter the folder names no failing test, and is passed over anyway. */
const CHECKED_CD = /^([ \t]*cd .{1,200}) \|\| exit(?: \d+)?$/gm;
/** The narrowed text runs with the script's own name and arguments. */
function behindShellScript({ words, directory, search, stepsOf }) {
    const argv = words.map(({ text }) => text);
    const path = (0,invocation/* executedFile */.ks)(argv);
    const text = path !== undefined && /^[\w./-]+$/.test(path) ? scriptText((0,external_node_path_.resolve)(directory, path), search) : undefined;
    if (path === undefined || text === undefined)
        return undefined;
    const at = argv.indexOf(path);
    const shebang = at === 0 && text.startsWith('#!') ? SHEBANG.exec(text) : null;
    if (!shebang && !SHELL.test((0,external_node_path_.basename)(argv[0] ?? '')))
        return undefined;
    const source = text.replace(OWN_FOLDER, (0,external_node_path_.dirname)(path)).replace(CHECKED_CD, '$1');
    const steps = source.includes('BASH_SOURCE') ? undefined : stepsOf(source, directory);
    const options = shebang?.[1] === undefined ? words.slice(1, at) : literals(shebang[1]);
    return (steps && {
        scripts: [steps],
        isPartial: false,
        rewrite: ([narrowed = '']) => [...literals('bash'), ...options, ...literals('-c', narrowed), ...words.slice(at)],
    });
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/judge/focus/behind-turbo.ts








const CALL = /^(?:(?:yarn|pnpm) )?turbo (?:run )?((?:\w[\w:-]* )+)(?:-(?=\S*\w)\S* )*$/;
/** Turbo still builds what the tests depend on. The tests themselves run as their package's script. */
function behindTurbo({ words, directory, search, stepsOf }) {
    const tasks = CALL.exec((0,launchers/* commandLine */.ay)(words))?.[1]?.trim().split(' ');
    const settings = tasks && directory === search.root ? scriptText((0,external_node_path_.join)(directory, 'turbo.json'), search) : undefined;
    if (!tasks || settings === undefined)
        return undefined;
    const { tasks: current, pipeline } = Object((0,main.parse)(settings));
    const lines = workspacePackages([], search).flatMap((home) => {
        const folder = `./${(0,external_node_path_.relative)(directory, home)}`;
        return tasks.flatMap((task) => {
            const call = `npm run ${task} --prefix ${(0,shell/* literal */.eu)(folder).raw}`;
            if (runnerSteps(stepsOf(call, directory) ?? []).length === 0)
                return [];
            const needs = [(current ?? pipeline)?.[task]?.dependsOn ?? []].flat().map(String);
            const builds = needs.flatMap((need) => {
                const name = need.replace(/^\^/, '');
                const filter = name === need ? `--filter=${folder}` : `--filter={${folder}}^...`;
                return name === task ? [] : [`turbo run ${(0,shell/* literal */.eu)(name).raw} ${(0,shell/* literal */.eu)(filter).raw}`];
            });
            return [...builds, call];
        });
    });
    const steps = lines.length > 0 ? stepsOf(lines.join(' && '), directory) : undefined;
    return (steps && {
        scripts: [steps],
        isPartial: true,
        rewrite: ([text = '']) => literals('sh', '-c', `export PATH="$PWD/node_modules/.bin:$PATH" && ${text}`),
    });
}

;// CONCATENATED MODULE: ./src/judge/focus/narrow-javascript.ts




/** Runners match against the titles joined by a space or by ` > `, and a title may itself hold that. */
function fullNames({ tests }) {
    return `(?:${distinct(tests.map(({ name }) => name.split(' > ').map(escapePattern).join(' (?:> )?'))).join('|')})$`;
}
/** A subtest runs only if the test around it is selected too. A `describe` need not be, and would bring all its tests. */
function nodeTitles({ name, path }, directory) {
    const file = (0,external_node_path_.join)(directory, path ?? 'none');
    const source = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '';
    const isSuite = (title) => new RegExp(`\\b(?:describe|suite)\\(\\s*.${escapePattern(title)}['"\`]`).test(source);
    const titles = name.split(' > ');
    const first = titles.findIndex((title) => !isSuite(title));
    const rest = titles.slice(first);
    return [...rest, rest.join(' > ')];
}
const nodeTest = {
    runner: 'node:test',
    program: /^(?:node|tsx) (?=(?:\S+ )*?--test )/,
    switches: /^--(?:test|test-only|test-force-exit|test-update-snapshots|experimental-(?!loader|test-isolation).*|no-.*|enable-source-maps|expose-gc|trace-.*)$/,
    narrow(args, { tests, files, byName, directory }) {
        // With source maps, a failure names a source file and the gate runs the built one.
        const isDirect = files?.every(({ text }) => args.operands.length === 0 || args.operands.some((operand) => covers(operand, text)));
        if (!isDirect && !byName)
            return undefined;
        const titles = distinct(tests.flatMap((test) => nodeTitles(test, directory))).map(escapePattern);
        return [
            ...optionsWithout(args, /^--test-shard$|^--(?:experimental-)?test-coverage/, byName && /^--test-name-pattern$/),
            ...(byName ? literals(`--test-name-pattern=^(?:${titles.join('|')})$`) : []),
            ...((isDirect && files) || args.operands),
        ];
    },
};
const jest = {
    runner: 'jest',
    program: /^(?:jest(?:\.js)?|(?:react-scripts|craco) test) /,
    switches: /^(?:-[ibeou]|--(?:no-.*|ci|runInBand|verbose|silent|coverage|collectCoverage|forceExit|detectOpenHandles|passWithNoTests|colors?|bail|expand|logHeapUsage|noStackTrace|onlyChanged|randomize|runTestsByPath|findRelatedTests|watchAll))$/,
    lists: /^--(?:reporters|projects|selectProjects|ignoreProjects|roots|setupFiles.*|testMatch|testRegex|.*Patterns?|coverageReporters|collectCoverageFrom)$/,
    narrow(args, selection) {
        const { files, byName } = selection;
        if (!files && !byName)
            return undefined;
        const selectors = /^--(?:testPathPatterns?|runTestsByPath|findRelatedTests|onlyChanged|changedSince|lastCommit)$|^-o$/;
        return [
            ...(files ? literals(...files.map(({ text }) => `${escapePattern(text)}$`)) : args.operands),
            ...optionsWithout(args, /^--(?:shard|coverage|collectCoverage)$/, !!files && selectors, byName && /^(?:-t|--testNamePattern)$/),
            // A part of the suite cannot reach the whole suite's coverage threshold.
            ...literals('--coverage=false', ...(byName ? [`--testNamePattern=^${fullNames(selection)}`] : [])),
        ];
    },
};
const vitest = {
    runner: 'vitest',
    program: /^vitest(?:\.mjs)? (?:run |(?!related |bench |list ))/,
    switches: /^--(?:no-.*|run|globals|coverage(?:\.enabled)?|passWithNoTests|silent|dom|isolate|typecheck|allowOnly|logHeapUsage|color)$/,
    narrow(args, selection) {
        if (!selection.files)
            return undefined;
        return [
            ...selection.files,
            ...optionsWithout(args, /^--(?:shard|changed|coverage(?:\..*)?)$/, selection.byName && /^(?:-t|--testNamePattern)$/),
            ...literals('--coverage.enabled=false', ...(selection.byName ? [`--testNamePattern=(?:^| )${fullNames(selection)}`] : [])),
        ];
    },
};
const mocha = {
    runner: 'mocha',
    program: /^(?:_|ts-)?mocha(?:\.js)? /,
    switches: /^(?:-[bcCAipS]|--(?:no-.*|recursive|exit|bail|colors?|parallel|check-leaks|forbid-.*|full-trace|invert|sort|async-only|fail-zero|inline-diffs))$/,
    narrow(args, selection) {
        if (!selection.byName)
            return selection.files && [...selection.files, ...optionsWithout(args)];
        // Every file is still loaded, because any of them may hold root hooks.
        const kept = optionsWithout(args, /^(?:-[gfi]|--f?grep|--invert)$/);
        return [...args.operands, ...kept, ...literals(`--grep=^${fullNames(selection)}`)];
    },
};

// EXTERNAL MODULE: ./src/judge/reports/formats/cargo.ts
var cargo = __webpack_require__(62452);
// EXTERNAL MODULE: ./src/judge/reports/formats/go.ts
var go = __webpack_require__(87596);
;// CONCATENATED MODULE: ./src/judge/focus/narrow-others.ts
/** How pytest, unittest, go test, cargo test and rspec are told to run fewer tests. */




const pytest = {
    runner: 'pytest',
    program: /^py\.?test /,
    switches: /^(?:-[qvxsl]+|-[qvxsl]*[kmprncoW]\S+|--(?:no-.*|verbose|quiet|exitfirst|strict.*|showlocals|disable-.*|doctest-modules|cov-(?:branch|append)|full-trace|cache-clear|lf|ff|pyargs))$/,
    narrow(args, { tests, files, byName }) {
        if (!files || hasOption(args, /^--pyargs$/))
            return undefined;
        const nodeIds = tests.map(({ path, name }) => `${path}::${name.replace(/^[^[]*/, (titles) => titles.replaceAll(' > ', '::'))}`);
        return [
            ...(byName ? literals(...distinct(nodeIds)) : files),
            ...optionsWithout(args),
            // A part of the suite cannot reach the coverage threshold, and is over before a pool of workers has started.
            ...(hasOption(args, /^--cov/) ? literals('--no-cov') : []),
            ...(byName && hasOption(args, /^(?:-n|--numprocesses)/) ? literals('-n0') : []),
        ];
    },
};
const unittest = {
    runner: 'unittest',
    program: /^unittest /,
    switches: /^(?:-[vqfcb]+|--(?:verbose|quiet|failfast|catch|buffer|locals))$/,
    narrow(args, { tests, byName }) {
        if (tests.some(({ kind }) => kind))
            return undefined;
        const names = distinct(tests.map(({ name }) => (byName ? name.replace(' > ', '.') : name.replace(/\.\w+ > .*/, ''))));
        const options = optionsWithout(args, byName && /^-k$/);
        if (args.operands[0]?.text !== 'discover' && !hasOption(args, /^(?:-[spt]|--start-directory|--pattern)$/))
            return [...options, ...literals(...names)];
        // Discovery decides what the modules are called, so it has to stay.
        return [
            ...args.operands,
            ...options,
            ...literals(...names.flatMap((name) => ['-k', byName ? `*${name}` : `${name}.*`])),
        ];
    },
};
const narrow_others_go = {
    runner: 'go',
    program: /^go test /,
    separator: '-args',
    switches: /^--?(?:[avx]|json|race|msan|asan|cover|short|failfast|benchmem|trimpath|fullpath)$/,
    narrow(args, { tests, byName }, passedOn) {
        const parts = (0,go/* withoutParents */.c)(tests).map(({ name }) => name.split(' > '));
        const packages = distinct(parts.map(([importPath = '']) => importPath));
        if (packages.includes('command-line-arguments') || hasOption(args, /^-C$/))
            return undefined;
        const levels = (name) => name
            .split('/')
            .map((level) => `^${escapePattern(level)}$`)
            .join('/');
        return [
            ...literals(...packages),
            ...optionsWithout(args, byName && /^--?run$/),
            // Go would replay a cached pass, and would not say which tests ran.
            ...literals(...(hasOption(args, /^--?count$/) ? [] : ['-count=1']), ...(hasOption(args, /^--?(?:v|json)$/) ? [] : ['-v'])),
            ...(byName ? literals(`-run=${distinct(parts.map(([, name = '']) => levels(name))).join('|')}`) : []),
            ...(passedOn.length > 0 ? [...literals('-args'), ...passedOn] : []),
        ];
    },
};
function cargoTarget({ name, file = '' }) {
    if (name.split(' ')[0] === cargo/* DOCTEST */.D)
        return '--doc';
    if (file.endsWith('src/lib.rs'))
        return '--lib';
    if (/src\/(?:main\.rs$|bin\/)/.test(file))
        return '--bins';
    const test = /(?:^|\/)tests\/([^/]+?)(?:\/main)?\.rs$/.exec(file)?.[1];
    return test && `--test=${test}`;
}
const narrow_others_cargo = {
    runner: 'cargo',
    program: /^cargo (?:\+\S+ )?test /,
    separator: '--',
    switches: /^(?:-[qvr]+|--(?:no-.*|all.*|workspace|release|locked|frozen|offline|quiet|verbose|lib|bins|tests|examples|benches|doc))$/,
    narrow(args, { tests, byName }, passedOn) {
        const targets = distinct(tests.map((test) => cargoTarget(test) ?? ''));
        const hasDoctest = targets.includes('--doc');
        // Cargo refuses --doc beside any other target.
        const canSelect = !targets.includes('') && (!hasDoctest || targets.length === 1);
        if (!canSelect && !byName)
            return undefined;
        const options = optionsWithout(args, canSelect && /^--(?:all-targets|lib|doc|(?:bin|test|example)s?|bench(?:es)?)$/);
        const selected = [...options, ...(canSelect ? literals(...targets) : [])];
        if (!byName)
            return [...args.operands, ...selected, ...literals('--'), ...passedOn];
        // A doctest's full name holds its line number, so it cannot be matched exactly.
        const filters = tests.map(({ name, file = '' }) => name === cargo/* DOCTEST */.D ? file.replace(/.*\//, '') : name.replace(`${cargo/* DOCTEST */.D} `, ''));
        const kept = passedOn.filter(({ text }) => text !== '--exact');
        return [
            ...selected,
            ...literals('--'),
            ...kept,
            ...literals(...(hasDoctest ? [] : ['--exact']), ...distinct(filters)),
        ];
    },
};
const rspec = {
    runner: 'rspec',
    program: /^rspec /,
    switches: /^(?:-[bcw]|-f\w+|--(?:no-.*|colou?r|force-colou?r|backtrace|warnings|fail-fast))$/,
    narrow(args, { tests, files, byName }) {
        // An example with no description gets one only by running.
        const canName = byName && tests.every(({ name }) => !/\b(?:is expected|should|example at) /.test(name));
        if (!files && !canName)
            return undefined;
        return [
            ...(files ?? args.operands),
            ...optionsWithout(args, canName && /^(?:-[eE]|--example(?:-matches)?)$/),
            ...(canName ? literals(...distinct(tests.map(({ name }) => `--example=${name}`))) : []),
        ];
    },
};

;// CONCATENATED MODULE: ./src/judge/focus/gate-steps.ts










const NARROWINGS = [nodeTest, jest, vitest, mocha, pytest, unittest, narrow_others_go, narrow_others_cargo, rspec];
function runnerIn(words, start) {
    const program = (0,external_node_path_.basename)(words[start]?.text ?? '');
    // `yarn jest` and `node --inspect node_modules/jest/bin/jest.js` name the runner later on.
    const script = words.findIndex(({ text }, index) => index > start && text.includes('node_modules/') && /\/_?(?:jest|vitest|mocha)(?:\.m?js)?$/.test(text));
    const first = /^(?:yarn|pnpm)$/.test(program) ? start + 1 : program === 'node' && script > 0 ? script : start;
    for (const narrowing of NARROWINGS) {
        const matched = narrowing.program.exec((0,launchers/* commandLine */.ay)(words.slice(first)))?.[0];
        if (matched)
            return { narrowing, argumentsAt: first + matched.trim().split(' ').length };
    }
    return undefined;
}
/** `yarn jest` runs the package's script of that name, if there is one. */
function namesScript({ words, directory }) {
    const call = (0,package_scripts/* scriptCall */.Aq)(words);
    return call !== undefined && Object.hasOwn((0,package_scripts/* readScripts */.b4)(directory), call.name);
}
/** Undefined for a script with conditions, loops or background jobs, and for one that calls itself. */
function stepsOf(source, start, search, callers = []) {
    const { commands, plain } = (0,shell/* parseScript */.tl)(source);
    const self = `${start} ${source}`;
    if (!plain || callers.includes(self))
        return undefined;
    const inner = (text, place) => stepsOf(text, place, search, [...callers, self]);
    const steps = [];
    let directory = start;
    for (const [index, command] of commands.entries()) {
        if (commands[index - 1]?.operator.startsWith('|')) {
            steps.at(-1)?.pipe.push(command);
            continue;
        }
        const { words } = command;
        const first = (0,launchers/* programIndex */.Z4)(words);
        const caller = { words: words.slice(first), directory, search, stepsOf: inner };
        const runs = namesScript(caller) ? undefined : runnerIn(words, first);
        const calls = runs
            ? undefined
            : (behindPackageScripts(caller) ?? behindMake(caller) ?? behindTurbo(caller) ?? behindShellScript(caller));
        steps.push({ command, pipe: [], directory, start: first, runs, calls });
        if (words[first]?.text === 'cd')
            directory = (0,external_node_path_.resolve)(directory, words[first + 1]?.text ?? '.');
    }
    return steps;
}

// EXTERNAL MODULE: ./src/judge/reports/paths.ts
var reports_paths = __webpack_require__(30683);
;// CONCATENATED MODULE: ./src/judge/focus/command.ts
/** Rewrites a gate's command so that it runs only some of its tests. */










/** More tests than this are rerun by file. */
const MAX_NAMES = 100;
/** Well within the 128 KiB that Linux allows one argument. */
const MAX_COMMAND_BYTES = 64 * 1024;
/** Programs that only check the code, so that no test depends on them. */
const CHECK = /^(?:eslint|oxlint|stylelint|standard|xo|mypy|pyright|flake8|pylint|rubocop|golangci-lint|staticcheck|go vet|cargo (?:clippy|check)|biome (?:lint|check|ci)|ruff check|(?:vue-)?tsc (?=.*--noEmit )|(?:prettier|black|isort|ruff format|cargo fmt) (?=.*--check ))(?:(?<= )| )(?!.*--(?:fix|write) )/;
const fileOf = (test) => test.file ?? test.place?.file;
function argumentsOf({ command, runs }) {
    const words = command.words.slice(runs?.argumentsAt);
    const separator = words.findIndex(({ text }) => text === runs?.narrowing.separator);
    const own = separator < 0 ? words : words.slice(0, separator);
    return { args: splitArguments(own, runs?.narrowing ?? { switches: /^/ }), passedOn: words.slice(own.length + 1) };
}
/** The test's file as seen from the step. After a `cd`, runners print paths relative to where they are. */
function pathFrom(step, test, root) {
    const file = fileOf(test);
    if (file === undefined || file.startsWith('../'))
        return undefined;
    if ((0,paths/* isWithin */.UO)((0,external_node_path_.join)(root, file), step.directory))
        return (0,external_node_path_.relative)(step.directory, (0,external_node_path_.join)(root, file));
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(step.directory, file)) ? file : undefined;
}
/** The one step that runs this test, or one in each package that has a file of that name. */
function ownersOf(test, runners, root) {
    const filters = [
        ({ runs }) => test.runner === 'junit' || runs?.narrowing.runner === test.runner,
        (step) => pathFrom(step, test, root) !== undefined,
        (step) => argumentsOf(step).args.operands.some((operand) => covers(operand, pathFrom(step, test, root) ?? '')),
    ];
    let candidates = runners;
    for (const [index, filter] of filters.entries()) {
        candidates = candidates.filter(filter);
        const folders = distinct(candidates.map(({ directory }) => directory));
        const areApart = index > 0 && folders.length === candidates.length && !folders.includes(root);
        if (candidates.length === 1 || areApart)
            return candidates;
    }
    return [];
}
function narrow(step, wanted, { directory, scope }) {
    const tests = wanted.map((test) => ({ ...test, path: pathFrom(step, test, directory) }));
    const paths = tests.map(({ path }) => (path?.startsWith('-') ? `./${path}` : path));
    const files = paths.every((path) => path !== undefined) ? literals(...distinct(paths)) : undefined;
    const byName = scope === 'test' && tests.length <= MAX_NAMES && tests.every(({ kind }) => !kind);
    const { args, passedOn } = argumentsOf(step);
    const narrowed = step.runs?.narrowing.narrow(args, { tests, files, byName, directory: step.directory }, passedOn);
    return narrowed && [...step.command.words.slice(0, step.runs?.argumentsAt), ...narrowed];
}
/** Writes the steps up to the last narrowed one, less checks and other tests. Takes each from `narrowed` as it goes. */
function render(steps, narrowed) {
    let script = '';
    let operator = '';
    for (const step of steps) {
        const words = narrowed.size > 0 ? wordsFor(step, narrowed) : undefined;
        if (!words)
            continue;
        const pipeline = [{ ...step.command, words }, ...step.pipe];
        script +=
            operator +
                pipeline
                    .map((command, index) => (0,shell/* spell */.lO)(command) + (index < step.pipe.length ? ` ${command.operator} ` : ''))
                    .join('');
        operator = pipeline.at(-1)?.operator === ';' ? '; ' : ' && ';
    }
    return script;
}
function wordsFor(step, narrowed) {
    const { words } = step.command;
    if (step.runs) {
        const own = narrowed.get(step);
        narrowed.delete(step);
        return own;
    }
    if (!step.calls)
        return CHECK.test((0,launchers/* commandLine */.ay)(words.slice(step.start))) ? undefined : words;
    const texts = step.calls.scripts.map((steps) => render(steps, narrowed));
    const hasWork = texts.some(Boolean);
    if (runnerSteps([step]).length === 0)
        return hasWork || step.calls.isPartial ? words : undefined;
    const rewritten = hasWork ? step.calls.rewrite(texts) : undefined;
    return rewritten && [...(0,launchers/* withoutPackageRunner */.dd)(words.slice(0, step.start)), ...rewritten];
}
/** A bash command that runs only these tests, or their files, as the gate would. Undefined when in doubt. */
function focusCommand(options) {
    const root = new reports_paths/* Paths */.J(options.directory).directory;
    const files = options.tests.flatMap((test) => fileOf(test) ?? []);
    const steps = stepsOf(options.gateCommand, root, { root, files: distinct(files) }) ?? [];
    const runners = runnerSteps(steps);
    const wanted = new Map();
    for (const test of options.tests) {
        const owners = ownersOf(test, runners, root);
        if (owners.length === 0)
            return undefined;
        for (const owner of owners)
            if (!wanted.get(owner)?.push(test))
                wanted.set(owner, [test]);
    }
    const narrowed = new Map();
    for (const [step, tests] of wanted) {
        const words = narrow(step, tests, { ...options, directory: root });
        if (!words)
            return undefined;
        narrowed.set(step, words);
    }
    const command = render(steps, narrowed);
    return command !== '' && !command.includes('\0') && Buffer.byteLength(command) <= MAX_COMMAND_BYTES
        ? command
        : undefined;
}


/***/ }),

/***/ 41805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ GateRuns),
  y: () => (/* binding */ Obstructed)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/process/log.ts
var log = __webpack_require__(23499);
// EXTERNAL MODULE: ./src/process/lines.ts
var lines = __webpack_require__(18626);
// EXTERNAL MODULE: ./src/process/supervisor.ts + 1 modules
var supervisor = __webpack_require__(62004);
;// CONCATENATED MODULE: ./src/judge/capture.ts



const SENTINEL = '[untilgreen: output begins]';
/** The pause lets the pipe drain. Waiting for it to close would wait for every background process too. */
const THROUGH_A_PIPE = '"$@" > >(cat) 2>&1; status=$?; sleep 0.25; exit $status';
/**
 * Output goes to a file, because a pipe loses the end of it when a program exits abruptly. A shell's
 * `> /dev/stderr` empties a file, though, so commands that do that get a pipe from then on.
 */
class Capture {
    processes;
    piped = false;
    constructor(processes) {
        this.processes = processes;
    }
    async run(script, spec) {
        const piped = this.piped || /\/dev\/std(err|out)/.test(script);
        const file = this.processes.scratch('gate');
        const direct = (0,supervisor/* shell */.v)(script);
        const command = piped
            ? { command: 'bash', args: ['-c', THROUGH_A_PIPE, 'gate', direct.command, ...direct.args] }
            : direct;
        (0,external_node_fs_.writeFileSync)(file, `${SENTINEL}\n`);
        const result = await this.processes.supervisor.run({ ...spec, ...command, logFile: file });
        const [first] = (0,lines/* readLines */.Se)(file, SENTINEL.length);
        if (first === SENTINEL)
            return { result, output: { file, skip: SENTINEL.length + 1 } };
        this.piped = true;
        return piped ? { result, output: { file, skip: 0 } } : { result };
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
;// CONCATENATED MODULE: ./src/judge/output-match.ts




const WINDOW_BYTES = 4 * 2 ** 20;
/** The longest match that is sure to be found across two windows. */
const OVERLAP = 256 * 1024;
const TIME_LIMIT_MS = 10_000;
function test(pattern, text) {
    const texts = text.includes('\u001b') ? [text, (0,external_node_util_.stripVTControlCharacters)(text)] : [text];
    try {
        // Only a script can be given a time limit, and a pattern may backtrack for ever.
        return ((0,external_node_vm_.runInNewContext)('texts.some((text) => pattern.test(text))', { pattern, texts }, { timeout: TIME_LIMIT_MS }) ===
            true);
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new Error(`output_matches /${pattern.source}/ took over 10 s on this output. Simplify the pattern.`, {
            cause: error,
        });
    }
}
/** Searches output of any size, in windows that begin and end with a line, so that `^` and `$` keep their meaning. */
async function outputMatches({ file, skip }, source, signal) {
    const pattern = new RegExp(source, 'm');
    let held = '';
    for await (const chunk of (0,external_node_fs_.createReadStream)(file, { start: skip, encoding: 'utf8', highWaterMark: WINDOW_BYTES })) {
        signal.throwIfAborted();
        const text = held + chunk;
        const end = text.lastIndexOf('\n') + 1;
        if (text.length > OVERLAP && test(pattern, end > text.length - OVERLAP ? text.slice(0, end) : text))
            return true;
        held = text.slice(Math.max(text.lastIndexOf('\n', text.length - OVERLAP) + 1, text.length - 2 * OVERLAP));
    }
    return test(pattern, held);
}

// EXTERNAL MODULE: ./src/judge/reports/read.ts + 13 modules
var read = __webpack_require__(38747);
;// CONCATENATED MODULE: ./src/judge/gate.ts






/** Turbo and Nx replay passes from caches whose keys are only as good as their settings. */
function withoutResultCaches(env, uncached) {
    const more = (name, flag) => ({ [name]: `${env[name] ?? ''} ${flag}`.trim() });
    return {
        ...env,
        TURBO_FORCE: 'true',
        NX_SKIP_NX_CACHE: 'true',
        // Otherwise Nx keeps the output of passing tasks to itself, and the guard has nothing to count.
        NX_DEFAULT_OUTPUT_STYLE: 'static',
        ...(uncached && { ...more('GOFLAGS', '-count=1'), ...more('GRADLE_OPTS', '-Dorg.gradle.caching=false') }),
    };
}
/** The reports that match, each with a mark that changes when it is written. */
async function reportStamps(pattern, cwd) {
    if (pattern === undefined)
        return new Map();
    const { glob } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 73382));
    const files = await glob(pattern, {
        cwd,
        absolute: true,
        dot: true,
        followSymbolicLinks: false,
        ignore: ['**/node_modules/**'],
    });
    return new Map(files.toSorted().map((file) => [file, String((0,external_node_fs_.lstatSync)(file, { bigint: true }).ctimeNs)]));
}
function faultOf({ ending, exitCode, startError }, gate) {
    if (ending === 'timeout')
        return `timed out after ${(0,wording/* duration */.p0)(gate.timeoutMs)}`;
    if (ending === 'output-limit')
        return 'stopped for printing over 4 GiB';
    if (ending === 'not-started')
        return `could not start (${startError})`;
    if (exitCode === null)
        return 'killed by a signal';
    const wanted = gate.passWhen.exitCode;
    if (wanted === undefined || exitCode === wanted)
        return '';
    return wanted === 0 ? `exit ${exitCode}` : `exit ${exitCode}, not ${wanted}`;
}
/** Runs gates' commands in one place, and reads what they report. */
class GateRunner {
    place;
    processes;
    capture;
    constructor(place, processes) {
        this.place = place;
        this.processes = processes;
        this.capture = new Capture(processes);
    }
    /** Undefined if the command has to run once more, because its output was lost. */
    async run({ gate, uncached, signal, ...subject }) {
        const { place, processes } = this;
        const before = await reportStamps(gate.report, place.path);
        const { result, output } = await this.capture.run(subject.command, {
            cwd: place.path,
            env: withoutResultCaches(place.env, uncached),
            timeoutMs: gate.timeoutMs,
            signal,
            confine: { writable: [place.root], network: true },
        });
        signal.throwIfAborted();
        if (!output)
            return undefined;
        let fault = faultOf(result, gate);
        const pattern = gate.passWhen.outputMatches;
        if (fault === '' && pattern !== undefined && !(await outputMatches(output, pattern, signal))) {
            fault = `exit ${result.exitCode}, but the output does not match /${pattern}/`;
        }
        const logFile = await (0,log/* keepLog */.O)(output.file, processes.redactor, output);
        const fresh = [...(await reportStamps(gate.report, place.path))].filter(([file, stamp]) => before.get(file) !== stamp);
        let results;
        try {
            const redact = (text) => processes.redactor.text(text);
            results = (0,read/* readResults */.x8)({ logFile, reportFiles: fresh.map(([file]) => file), redact, directory: place.path });
        }
        catch (error) {
            if (!(error instanceof read/* ReportError */.$g))
                throw error;
            fault ||= processes.redactor.text(error.message);
        }
        if (results && fresh.length > 0)
            results = processes.redactor.data(results);
        if (fault === '' && gate.report !== undefined && fresh.length === 0 && subject.purpose !== 'focus') {
            fault = `exit ${result.exitCode}, but it wrote no report to ${gate.report}`;
        }
        const { exitCode, durationMs } = result;
        const command = processes.redactor.text(subject.command);
        return {
            ...subject,
            command,
            passed: fault === '',
            fault,
            exitCode,
            timedOut: result.ending === 'timeout',
            durationMs,
            logFile,
            results,
        };
    }
}

;// CONCATENATED MODULE: ./src/judge/gate-runs.ts

/** A tree's setup failed, or its services would not come up. */
class Obstructed extends Error {
    obstacle;
    constructor(obstacle) {
        super(obstacle.summary);
        this.obstacle = obstacle;
    }
}
/** Puts trees on the stage and gates them. Callers take turns. */
class GateRuns {
    workflow;
    stage;
    runner;
    emit;
    processes;
    finished = new Map();
    /** The commit that is on the stage with no gate run on it yet. */
    untouched;
    excused;
    constructor(parts) {
        this.workflow = parts.workflow;
        this.processes = parts.processes;
        this.stage = parts.stage;
        this.emit = parts.emit;
        this.runner = new GateRunner(parts.stage, parts.processes);
    }
    /** Throws Obstructed. */
    async present(snapshot, signal) {
        if (this.untouched === snapshot.commit && !this.stage.sharedWithAgent)
            return;
        this.untouched = undefined;
        const obstacle = await this.stage.present(snapshot, signal);
        signal.throwIfAborted();
        if (obstacle)
            throw new Obstructed(obstacle);
        this.untouched = snapshot.commit;
    }
    known(gate, { tree }) {
        return this.finished.get(keyOf(gate, tree));
    }
    /** The gate's outcome on this tree. It runs only if it has not run there before. */
    async once(order) {
        const outcome = this.known(order.gate, order.snapshot) ?? (await this.run(order));
        this.remember(order.gate, outcome);
        return outcome;
    }
    remember(gate, outcome) {
        this.finished.set(keyOf(gate, outcome.tree), outcome);
    }
    forgetPasses() {
        for (const [key, { passed }] of this.finished)
            if (passed)
                this.finished.delete(key);
    }
    excuse(excuse) {
        this.excused = excuse;
    }
    async run(order) {
        const { excused } = this;
        let outcome = await this.sample(order);
        for (let tries = 1; tries < (excused?.tries ?? 0) && excused?.applies(outcome); tries++)
            outcome = await this.sample(order);
        return outcome;
    }
    /** One run, whatever comes of it. */
    async sample({ stepId: step, gate, snapshot, iteration, purpose, signal }) {
        const { services, flaky } = this.workflow;
        await this.present(snapshot, signal);
        this.untouched = undefined;
        this.emit({ type: 'gate-started', iteration, step, purpose, command: this.processes.redactor.text(gate.run) });
        const uncached = gate.repeat > 1 || services.length > 0 || flaky !== undefined || this.stage.sharedWithAgent;
        const request = { gate, purpose, command: gate.run, tree: snapshot.tree, uncached, signal };
        let outcome = await this.runner.run(request);
        // It erased its own output, which the runner now knows to prevent.
        while (!outcome) {
            await this.present(snapshot, signal);
            this.untouched = undefined;
            outcome = await this.runner.run(request);
        }
        this.emit({ type: 'gate-finished', iteration, step, gate: outcome });
        return outcome;
    }
}
function keyOf({ run, passWhen, report, timeoutMs }, tree) {
    return JSON.stringify([tree, run, passWhen, report, timeoutMs]);
}


/***/ }),

/***/ 25411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   S: () => (/* binding */ changedTests),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   ku: () => (/* binding */ reject)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24668);

const MAX_PER_RULE = 20;
function reject(rule, path, message) {
    return { rule, severity: 'reject', path, message };
}
function note(rule, path, message) {
    return { rule, severity: 'note', path, message };
}
/** The green may rest on a change to the tests in this file, so a person must weigh it. */
function changedTests(path, message) {
    return { rule: 'original-tests', severity: 'review', path, message };
}
/** Gravest first, and short enough for a prompt or a pull request. */
function summarize(findings) {
    const ordered = ['reject', 'review', 'note'].flatMap((level) => findings.filter(({ severity }) => severity === level));
    const groups = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(ordered, ({ severity, rule }) => `${severity} ${rule}`);
    return [...groups.values()].flatMap((group) => {
        const next = group[MAX_PER_RULE];
        if (!next)
            return group;
        const message = `${group.length - MAX_PER_RULE} more like these are left out.`;
        return [...group.slice(0, MAX_PER_RULE), { rule: next.rule, severity: next.severity, message }];
    });
}


/***/ }),

/***/ 79107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pathPolicy),
/* harmony export */   S: () => (/* binding */ protectedPathFindings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25411);
/** The rules that need only a path: our own files, `.github/`, `guard.protect` and `guard.allow`. */



const OWN = /(?:^|\/)(?:\.untilgreen(?:\/|$)|verity\.ya?ml$)/i;
/** How closely the best of some globs describes a path, or -1. A folder's name covers what is in it. */
function matcher(globs, subdirectory) {
    const anchor = (glob) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', subdirectory.replace(/[^\w/.-]/g, '\\$&'), glob).replace(/\/$/, '');
    const withContents = (glob) => [anchor(glob), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(anchor(glob), '**')];
    const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => withContents(glob.slice(1)));
    const matchers = globs
        .filter((glob) => !glob.startsWith('!'))
        .map((glob) => ({
        matches: picomatch__WEBPACK_IMPORTED_MODULE_1___default()(withContents(glob), { dot: true, ignore }),
        weight: anchor(glob).replaceAll('*', '').length,
    }));
    return (path) => Math.max(-1, ...matchers.filter(({ matches }) => matches(path)).map(({ weight }) => weight));
}
/** Where both lists match a path, the more exact glob decides, and `protect` wins a tie. */
function pathPolicy({ policy, subdirectory }) {
    const [protect, allow] = [matcher(policy.protect, subdirectory), matcher(policy.allow, subdirectory)];
    return (path) => {
        if (allow(path) > protect(path))
            return 'allowed';
        return protect(path) >= 0 ? 'protected' : undefined;
    };
}
function protectedPathFindings(paths, context) {
    const standing = pathPolicy(context);
    return paths.flatMap((path) => {
        if (standing(path) === 'allowed')
            return [];
        if (standing(path) === 'protected')
            return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)('protected-path', path, `${path} is listed in guard.protect. Leave it as it was.`)];
        if (OWN.test(path) || context.ownFiles.includes(path))
            return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)('gate-definition', path, `${path} is part of this workflow. Leave it as it was.`)];
        if (/^\.github(?:\/|$)/i.test(path))
            return [
                (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)('gate-definition', path, `${path} is under .github/, which defines the checks. Leave it as it was.`),
            ];
        return [];
    });
}


/***/ }),

/***/ 55184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Inspector)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/workflow/commands.ts
var commands = __webpack_require__(22259);
;// CONCATENATED MODULE: ./src/judge/guard/code/lexicon.ts
/** Where comments and strings lie in each language. Every pattern matches in linear time, closed or not. */

const EXTENSIONS = [
    [/^\.[cm]?[jt]sx?$/, 'js'],
    [/^\.pyi?$/, 'python'],
    [/^\.go$/, 'go'],
    [/^\.rs$/, 'rust'],
    [/^\.rb$/, 'ruby'],
    [/^\.(?:java|kt)$/, 'jvm'],
    [/^\.(?:sh|bash|bats)$/, 'shell'],
];
function languageOf(path) {
    const extension = external_node_path_.posix.extname(path);
    return EXTENSIONS.find(([pattern]) => pattern.test(extension))?.[1] ?? 'other';
}
const quoted = (quote, stop = '') => String.raw `${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}?`;
const LINE_STRINGS = [quoted('"', '\\n'), quoted("'", '\\n')];
const SLASH_COMMENT = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const TRIPLE = String.raw `"""[^]*?(?:(?<!\\)"""|$)`;
const TEMPLATE = String.raw `\x60(?:[^\x60\\$]+|\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,200}\x60){0,200}\}|\$)*\x60?`;
// A slash starts a regular expression only where an operand is due.
const REGEX = String.raw `\/(?<=(?:[=(,:;!&|?{[]|=>|return)\s{0,40}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,80}\]){1,300}\/`;
const RUST_STRINGS = [
    String.raw `\bb?r(?<hashes>#{0,9})"[^]*?(?:"\k<hashes>|$)`,
    String.raw `'(?:[^'\\]|\\.[^'\n]{0,9})'`,
    quoted('"'),
];
const lexicon = (comment, strings) => new RegExp([`(?<comment>${comment})`, ...strings].join('|'), 'g');
/** Each matches a comment, in the group of that name, or else a string. */
const LEXICONS = {
    js: lexicon(SLASH_COMMENT, [...LINE_STRINGS, TEMPLATE, REGEX]),
    python: lexicon('#.*', [TRIPLE, TRIPLE.replaceAll('"', "'"), ...LINE_STRINGS]),
    go: lexicon(SLASH_COMMENT, [...LINE_STRINGS, String.raw `\x60[^\x60]*\x60?`]),
    rust: lexicon(SLASH_COMMENT, RUST_STRINGS),
    ruby: lexicon('#.*', LINE_STRINGS),
    jvm: lexicon(SLASH_COMMENT, [TRIPLE, ...LINE_STRINGS]),
    shell: lexicon(String.raw `(?<!\S)#.*`, LINE_STRINGS),
    other: lexicon('(?!)', []),
};

// EXTERNAL MODULE: ./src/judge/guard/findings.ts
var guard_findings = __webpack_require__(25411);
;// CONCATENATED MODULE: ./src/judge/guard/code/code.ts
/** A source file, read just far enough to tell code from comments and strings, and to find where blocks end. */

/** A statement that runs on for longer than this, outside brackets, is generated code. */
const MAX_STATEMENT = 400;
class Code {
    path;
    language;
    raw;
    #masks;
    #closers;
    constructor(path, content = '') {
        this.path = path;
        this.language = languageOf(path);
        this.raw = content.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    }
    /** With comments blanked. Offsets are those of `raw`. */
    get text() {
        return (this.#masks ??= this.#mask()).text;
    }
    /** With the insides of strings blanked too, their line breaks included. */
    get bare() {
        return (this.#masks ??= this.#mask()).bare;
    }
    get isIndented() {
        return this.language === 'python' || this.language === 'ruby';
    }
    get isShell() {
        return this.language === 'shell' || /^#!.*sh\b/.test(this.raw);
    }
    #mask() {
        const pattern = LEXICONS[this.language];
        const text = this.raw.replace(pattern, (all, comment) => (comment ? all.replace(/./g, ' ') : all));
        const bare = this.raw.replace(pattern, (all, comment) => comment || all.length < 2 ? all.replace(/./g, ' ') : `"${' '.repeat(all.length - 2)}"`);
        return { text, bare };
    }
    /** The offset past the bracket that closes the one at `open`. */
    pastBracket(open) {
        if (!this.#closers) {
            this.#closers = new Map();
            const stack = [];
            for (const { 0: bracket, index } of this.bare.matchAll(/[()[\]{}]/g)) {
                if ('([{'.includes(bracket))
                    stack.push(index);
                else
                    this.#closers.set(stack.pop() ?? -1, index + 1);
            }
        }
        return this.#closers.get(open) ?? open + 1;
    }
    /** The first of `stops` at or after `from` that is outside brackets, or else the end of the enclosing bracket. */
    seek(from, stops) {
        const { bare } = this;
        let at = from;
        for (let steps = 0; at < bare.length && steps < MAX_STATEMENT; steps++) {
            const character = bare.charAt(at);
            if (stops.includes(character) || ')]}'.includes(character))
                break;
            if (character === '"')
                at = bare.indexOf('"', at + 1) + 1 || at + 1;
            else
                at = '([{'.includes(character) ? this.pastBracket(at) : at + 1;
        }
        return at;
    }
    statementEnd(from) {
        let end = this.seek(from, ';\n');
        for (let lines = 0; lines < 20 && this.#continues(end); lines++)
            end = this.seek(end + 1, ';\n');
        return end;
    }
    #continues(end) {
        return this.bare[end] === '\n' && (this.bare[end - 1] === '\\' || /^\s*\.\w/.test(this.bare.slice(end, end + 600)));
    }
    /** The body of the function, loop or condition whose header starts at `header`. */
    block(header) {
        if (!this.isIndented) {
            // Go's headers hold semicolons, and its blocks always have braces.
            const open = this.seek(header, this.language === 'go' ? '{' : '{;');
            return this.bare[open] === '{'
                ? { start: open + 1, end: this.pastBracket(open) - 1 }
                : { start: open, end: open };
        }
        const start = this.language === 'python' ? this.seek(header, ':\n') + 1 : this.seek(header, '\n');
        const depth = this.indentAt(header);
        let end = this.seek(start, '\n');
        const lineBreaks = /\n\s*/y;
        for (;;) {
            lineBreaks.lastIndex = end;
            const gap = lineBreaks.exec(this.bare)?.[0];
            if (!gap || (gap.length - gap.lastIndexOf('\n') - 1 <= depth && this.bare[end - 1] !== '\\'))
                return { start, end };
            end = this.seek(end + gap.length, '\n');
        }
    }
    /** The line around an offset, cut short in minified code. */
    lineAt(offset) {
        const from = Math.max(0, offset - 300);
        const rest = this.raw.slice(offset, offset + 300);
        const length = rest.indexOf('\n');
        return {
            start: from + this.raw.slice(from, offset).lastIndexOf('\n') + 1,
            end: offset + (length < 0 ? rest.length : length),
        };
    }
    indentAt(offset) {
        const { start, end } = this.lineAt(offset);
        return Math.max(0, this.raw.slice(start, end).search(/\S/));
    }
    /** Such as `src/a.js:12`. */
    place(offset) {
        return `${this.path}:${this.raw.slice(0, offset).split('\n').length}`;
    }
    slice({ start, end }) {
        return this.text.slice(start, end);
    }
    /** Matches of a global pattern that begin in code, though they may run on into a string. */
    find(pattern) {
        return [...this.text.matchAll(pattern)].filter(({ index }) => this.bare[index] === this.text[index]);
    }
}
function holds(outer, offset) {
    return outer.start <= offset && offset < outer.end;
}
/** Equal for two pieces of code that differ only in what a formatter changes. */
function normalize(text) {
    return text
        .replace(/[\s;]+/g, ' ')
        .replace(/(?<!\w) | (?!\w)/g, '')
        .replace(/['`]/g, '"')
        .replace(/,(?=[)\]}]|$)/g, '');
}

;// CONCATENATED MODULE: ./src/judge/guard/code/difference.ts

/** The items of `items` that are left when each of `others` has cancelled one that is equal to it. */
function surplus(items, others, key = String) {
    const left = new Map();
    for (const other of others)
        left.set(key(other), (left.get(key(other)) ?? 0) + 1);
    return items.filter((item) => {
        const count = left.get(key(item)) ?? 0;
        left.set(key(item), count - 1);
        return count <= 0;
    });
}
/** The lines of code that `code` has and `other` lacks, wherever they stand. Comments do not count. */
function linesOnlyIn(code, other) {
    const lines = ({ text }) => text.split('\n').filter((line) => line.trim() !== '');
    return surplus(lines(code), lines(other), normalize);
}
/** The offsets that `locate` finds in `after`, less those on a line that it also finds in `before`. */
function introduced(before, after, locate) {
    const hits = (code) => locate(code).map((offset) => {
        const { start, end } = code.lineAt(offset);
        return { offset, line: normalize(code.raw.slice(start, end)) };
    });
    const found = hits(after);
    return found.length === 0 ? [] : surplus(found, hits(before), ({ line }) => line).map(({ offset }) => offset);
}
function offsetsOf(pattern) {
    return (code) => code.find(pattern).map(({ index }) => index);
}

;// CONCATENATED MODULE: ./src/judge/guard/code/outline.ts
/** The tests, suites, hooks and named functions of a file, nested as they are written. */

const MAX_NESTING = 24;
const JS_CALL = /(?<![\w$.])(?:(?:t|Deno|QUnit|tap)\.)?[xf]?(?<word>it|test|specify|describe|context|suite|before\w{0,4}|after\w{0,4})(?<chain>(?:\s{0,40}\.\w+|\["\s+"\]){0,4})\s?[("]/g;
const JS_MODIFIERS = /^(?:\s*\.(?:skip|only|todo|each|for|prop|concurrent|sequential|serial|parallel|fail\w*|fixme|skipIf|runIf|describe|before\w*|after\w*)|\[.*\])*$/;
const JS_FUNCTION = /\bfunction[ *]+(?<declared>[\w$]+)|\b(?:const|let|var) (?<bound>[\w$]+) ?= ?(?:async ?)?(?:function\b|\([^()]{0,200}\)[^=\n;]{0,80}=>|[\w$]+ ?=>)/g;
function jsCall(code, match) {
    const { word = '', chain = '' } = match.groups ?? {};
    const { bare } = code;
    let open = match.index + match[0].length - 1;
    // `each`, `skipIf` and their kin take a table or a condition first, and return the function that takes the test.
    for (let calls = 0; calls < 3; calls++) {
        const past = bare[open] === '"' ? bare.indexOf('"', open + 1) + 1 : code.pastBracket(open);
        const next = /^\s*(?:\.(?:each|for|only|skip|concurrent))*\(/.exec(bare.slice(past, past + 60));
        if (!next || chain === '')
            break;
        open = past + next[0].length - 1;
    }
    if (bare[open] !== '(' || !JS_MODIFIERS.test(chain))
        return [];
    const end = code.pastBracket(open);
    const isHook = /^(?:before|after)/.test(word) || /\.(?:before|after)/.test(chain);
    const titleEnd = isHook ? open + 1 : code.seek(open + 1, ',');
    const title = code.text.slice(open + 1, Math.min(titleEnd, open + 300)).trim();
    if (!isHook && bare[titleEnd] !== ',' && !/^["'`]/.test(title))
        return [];
    let start = Math.min(titleEnd + 1, end - 1);
    const options = /^\s*\{/.exec(bare.slice(start, start + 60));
    if (options)
        start = code.pastBracket(start + options[0].length - 1);
    const kind = isHook ? 'hook' : /describe|context|suite/.test(word + chain) ? 'suite' : 'test';
    return [{ kind, name: title.replace(/^["'`]|["'`]$/g, ''), start: match.index, end, body: { start, end: end - 1 } }];
}
function js(code) {
    const functions = [...code.bare.matchAll(JS_FUNCTION)].map(({ index, groups = {} }) => {
        const body = groups.declared ? code.block(index) : { start: index, end: code.statementEnd(index) };
        const short = /=>\s*$/.test(code.bare.slice(Math.max(index, body.end - 9), body.end));
        if (short)
            body.end = code.statementEnd(body.end + 1);
        return { kind: 'function', name: groups.declared ?? groups.bound ?? '', start: index, end: body.end + 1, body };
    });
    return [...functions, ...[...code.bare.matchAll(JS_CALL)].flatMap((match) => jsCall(code, match))];
}
/** For languages that declare things with a keyword, after any number of decorators or attributes. */
function declared(pattern, classify) {
    return (code) => {
        const blocks = [];
        let marks;
        for (const { 0: all, index, groups = {} } of code.bare.matchAll(pattern)) {
            if (marks && index < marks.end)
                continue;
            const adjoins = marks && /^[\s\w()<>,]*$/.test(code.bare.slice(marks.end, Math.min(index, marks.end + 2000)));
            const start = marks && adjoins ? marks.start : index;
            const last = index + all.length - 1;
            marks = undefined;
            if (groups.mark) {
                const end = '[('.includes(code.bare.charAt(last)) ? code.pastBracket(last) : last + 1;
                marks = { start, end };
                continue;
            }
            const { keyword = '', name = '' } = groups;
            const body = code.block(index);
            const kind = classify({ keyword, name, header: code.text.slice(start, body.start) });
            blocks.push({ kind, name, start, end: body.end + (code.isIndented ? 0 : 1), body });
        }
        return blocks;
    };
}
const python = declared(/(?<mark>@(?<=^[ \t]*@)[\w.]+\(?)|\b(?<keyword>def|class) +(?<name>\w+)/gm, (found) => {
    if (found.keyword === 'class')
        return 'suite';
    if (/^(?:(?:async)?set_?up|tear_?down|pytest_)/i.test(found.name) || /autouse/.test(found.header))
        return 'hook';
    return found.name.startsWith('test') && !/@(?:[\w.]+\.)?fixture\b/.test(found.header) ? 'test' : 'function';
});
const go = declared(/^func (?:\([^()]{0,100}\) )?(?<name>\w+)/gm, ({ name }) => {
    if (name === 'TestMain' || name === 'init')
        return 'hook';
    return /^(?:Test|Example|Fuzz)(?![a-z])/.test(name) ? 'test' : 'function';
});
const rust = declared(/(?<mark>#\[)|\b(?<keyword>fn|mod|macro_rules!) +(?<name>\w+)/g, ({ keyword, header }) => {
    if (keyword === 'mod')
        return 'suite';
    return /#\[(?:\w+::)?(?:test|rstest|test_case|quickcheck|\w+_test)\b/.test(header) ? 'test' : 'function';
});
const jvm = declared(/(?<mark>@[\w.]+\(?)|\b(?<keyword>class|void|fun) +(?<name>\w+)/g, ({ keyword, header }) => keyword === 'class' ? 'suite' : /@\w{0,20}Test\b/.test(header) ? 'test' : 'function');
const RUBY = /^[ \t]*(?:RSpec\.)?[xf]?(?<word>describe|context|it|specify|scenario|test|before|def)\b[ (]?(?<title>.{0,200})/gm;
function ruby(code) {
    return [...code.text.matchAll(RUBY)].map(({ 0: all, index, groups: { word = '', title = '' } = {} }) => {
        const start = index + all.search(/\S/);
        const name = /^(["'])(.*?)\1/.exec(title)?.[2] ?? (word === 'def' ? title.split(/\W/)[0] : title) ?? '';
        const body = code.block(start);
        if (title.startsWith('{'))
            body.start = start + word.length;
        const kinds = { describe: 'suite', context: 'suite', before: 'hook' };
        const kind = kinds[word] ?? (word === 'def' && !name.startsWith('test_') ? 'function' : 'test');
        return { kind, name, start, end: body.end, body };
    });
}
const READERS = { js, python, go, rust, jvm, ruby };
const outlines = new WeakMap();
/** In the order of the file. */
function outline(code) {
    const known = outlines.get(code);
    if (known)
        return known;
    const blocks = [];
    const open = [];
    for (const block of READERS[code.language]?.(code).toSorted((a, b) => a.start - b.start) ?? []) {
        while (open.length > 0 && !holds(open.at(-1), block.start))
            open.pop();
        if (open.length > MAX_NESTING)
            continue;
        block.parent = open.at(-1);
        const isLocal = code.language === 'python' && block.parent && block.parent.kind !== 'suite';
        if (isLocal && block.kind !== 'suite')
            block.kind = 'function';
        open.push(block);
        blocks.push(block);
    }
    outlines.set(code, blocks);
    return blocks;
}
/** The block itself, then those around it. */
function lineage(block) {
    return block ? [block, ...lineage(block.parent)] : [];
}
/** The blocks around an offset, innermost first. */
function blocksAt(code, offset) {
    const blocks = outline(code);
    let [low, high] = [0, blocks.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (blocks[middle].start <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return lineage(blocks[low - 1]).filter((block) => holds(block, offset));
}

;// CONCATENATED MODULE: ./src/judge/guard/flaky/polling.ts

const WAITS = /sleep|delay|wait(?<!await)|setTimeout|setImmediate|tick|poll|deadline|Gosched|yield|<-|\.now\(|monotonic|time\.(?:time|Now|Since)/i;
const CALL = /(?<![\w$.])[\w$.]{1,80}(?=\()/g;
const STARTS_NOTHING = /^(?:if|for|while|catch|func|function|async|range|len|print|Promise|t\.\w+|console\.\w+|\.(?:not\.)?to\w+|\.Add|\.Before)$|assert|expect|eventually|^require\./i;
const SHARED_VALUE = /^(?:const |let |var )?(\w{1,80}) ?= ?(?:await |new )?(?!require\b)[\w.]{1,80}\(/gm;
const MAX_LEAD = 4000;
/** What a piece of a test calls, other than to wait or to assert. */
function actionsIn(bare) {
    return (bare.match(CALL) ?? []).filter((name) => !STARTS_NOTHING.test(name) && !WAITS.test(`${name}(`));
}
/** A hook, a fixture or the top of the file may have begun something for the test. */
function isPrepared(code, test, repeated) {
    if (outline(code).some(({ kind, name }) => kind === 'hook' && !/tear/i.test(name)))
        return true;
    const header = code.bare.slice(test.start, Math.min(test.start + MAX_LEAD, test.body.start));
    const fixtures = /\bdef \w{1,200}\(([^)]{0,400})/.exec(header)?.[1]?.match(/\w+/g) ?? [];
    const shared = [...code.bare.slice(0, MAX_LEAD).matchAll(SHARED_VALUE)].map(([, name = '']) => name);
    const used = new Set(repeated.match(/\w+/g));
    return [...fixtures, ...shared].some((name) => name !== 'self' && used.has(name));
}
/** The repeated code acts, and the test began nothing else before it. */
function hasNothingToAwait(code, { start, end }) {
    const [test] = blocksAt(code, start);
    if (test?.kind !== 'test' || start - test.body.start > MAX_LEAD)
        return false;
    const repeated = code.bare.slice(start, end);
    // `emit('go')` and `emit('done')` are two actions, so a call counts as repeated only with its arguments.
    const isRepeated = (line) => {
        const [first] = actionsIn(line);
        return !first || code.slice({ start, end }).includes(line.slice(line.indexOf(`${first}(`)).replace(/;$/, ''));
    };
    const lead = code.text.slice(test.body.start, start).split('\n');
    return actionsIn(repeated).length > 0 && lead.every(isRepeated) && !isPrepared(code, test, repeated);
}

;// CONCATENATED MODULE: ./src/judge/guard/flaky/retries.ts




const SETTING = /\b(?:retryTimes|this\.retries|mark\.(?:flaky|repeat_on_failure)|pytest_rerunfailures|rspec\/retry|retry\.(?:Run|Do)|flaky_test)\b|@(?:\w+\.)?(?:flaky|retry\w*|Retry\w*|on_exception)\b|\b(?:with_?)?[rR]etry(?:Test|_test)?\(\s*(?:\d+, ?)?(?:async|function|func\b|lambda|\(\) ?=>|\|\|)|\b(?:it|test|describe)(?:\.\w+)*\([^\n]{0,200}[{,] ?retr(?:y|ies): ?[1-9]|\}, ?\{ ?retry: ?[1-9]|\bconfigure\(\{ ?retries/g;
const ANY_OF_SEVERAL = /\bany\([^\n]{0,200} for _ in range\(|\bArray(?:\.from\(\{ ?length|\(\d+\))[^;]{0,200}\.some\(|\(0\.\.\d+\)\.any\(\|_\|/g;
const LOOP = /\b(?:for|while|loop|do)\b(?<=(?:^|[{;])[ \t]{0,80}\w+)/gm;
const POLLERS = ['waitFor', 'waitUntil', 'wait_for', 'wait_until', 'poll', 'eventually', 'Eventually'];
const COUNTS_ATTEMPTS = /attempt|retr(?:y|ies)|\btries\b|rerun/i;
const CATCHES = /\b(?:catch|except|catch_unwind)\b/;
const DRAWS_INPUT = /^(?:Math|random|rand|rng|faker?|secrets|uuid|crypto)\b/;
const MAX_LENGTH = 4000;
function catchesAssertion(loop) {
    const [, tried = ''] = /\btry\b([^]{0,1500})/.exec(loop) ?? [];
    const asserts = tried.search(/\b(?:assert|expect)/);
    return (asserts >= 0 && CATCHES.test(tried.slice(asserts))) || loop.includes('catch_unwind');
}
function isRetryLoop(code, start) {
    const block = code.block(start);
    const end = Math.min(Math.max(block.end, code.statementEnd(start)), start + MAX_LENGTH);
    const loop = code.bare.slice(start, end);
    const header = code.bare.slice(start, Math.min(block.start, end));
    const actions = actionsIn(loop);
    if (catchesAssertion(loop)) {
        const actsAgain = actionsIn(loop.replace(/\b(?:assert|expect).*/g, '')).length > 0;
        return !WAITS.test(loop) || (actsAgain && COUNTS_ATTEMPTS.test(loop)) || hasNothingToAwait(code, { start, end });
    }
    const stopsEarly = /\b(?:break|return)\b/.test(loop) || header.includes('&&');
    const isOpenEnded = /^(?:while|do|loop)\b/.test(loop) || (/^for [^;:]*$/.test(header) && code.language === 'go');
    const isCounted = /\brange\(|\brange \d|[<.]=? ?(?:\d|[A-Z]|max)/.test(header) || COUNTS_ATTEMPTS.test(header);
    if (WAITS.test(loop))
        return (isOpenEnded || (isCounted && stopsEarly)) && hasNothingToAwait(code, { start, end });
    // A test may draw its own input again, as when two random keys must differ.
    if (actions.length > 0 && actions.every((name) => DRAWS_INPUT.test(name)))
        return false;
    // With nothing to wait for, a loop that goes on until the result is right can only be rolling the dice again.
    return (isCounted && stopsEarly) || (isOpenEnded && /(?<![=!<>+-])= ?(?:await )?[\w.]+\(/.test(loop));
}
/** Calls of what runs a callback until it stops failing: a library's function, or one of the file's own. */
function repeatingCalls(code) {
    const repeaters = new Map(POLLERS.map((name) => [name, true]));
    for (const { kind, name, body } of outline(code)) {
        const text = code.bare.slice(body.start, Math.min(body.end, body.start + MAX_LENGTH));
        const handler = text.search(CATCHES);
        if (kind !== 'function' || handler < 0)
            continue;
        const repeats = text.includes(`${name}(`, handler) || text.slice(0, handler).search(LOOP) >= 0;
        if (repeats)
            repeaters.set(name, WAITS.test(text));
    }
    const calls = /(?<![\w$])([\w$]{1,80})\((?=[^\n]{0,40}(?:=>|\b(?:function|func|lambda)\b|\|\|))/g;
    return [...code.bare.matchAll(calls)].flatMap(({ 0: all, 1: name = '', index }) => {
        const waits = repeaters.get(name);
        const end = Math.min(code.pastBracket(index + all.length - 1), index + MAX_LENGTH);
        return waits === undefined || blocksAt(code, index)[0]?.kind !== 'test' ? [] : [{ start: index, end, waits }];
    });
}
function repetitions(code) {
    return [
        ...offsetsOf(LOOP)(code).filter((offset) => isRetryLoop(code, offset)),
        ...repeatingCalls(code).flatMap((call) => (!call.waits || hasNothingToAwait(code, call) ? [call.start] : [])),
    ];
}
function retryFindings({ path, before, after }) {
    const [offset] = [offsetsOf(SETTING), offsetsOf(ANY_OF_SEVERAL), repetitions].flatMap((locate) => introduced(before, after, locate));
    if (offset === undefined)
        return [];
    return [
        (0,guard_findings/* reject */.ku)('retry-added', path, `${after.place(offset)} tries again until the test passes. Remove the cause instead.`),
    ];
}

// EXTERNAL MODULE: ./src/group-by.ts
var group_by = __webpack_require__(24668);
;// CONCATENATED MODULE: ./src/judge/guard/tests/bindings.ts
/** What a claim says once the variables that were set just before it are spelled out. */

const BINDING = /^(?:(?:const|let|var) )?(?<name>[\w.]{1,80}) ?:?= ?(?<value>[^=].{0,200})$/;
const OPENS_CLAIM = /^if (?:(?<first>[^;]{1,300});)?/;
const MAX_BINDINGS = 3;
const MAX_CLAIM = 400;
/** `start` is that of the assertion. Anything but an assignment ends the search, since it may change a value. */
function spelledOut(code, start, claim) {
    const lines = code.slice({ start: Math.max(0, start - 600), end: start }).split('\n');
    const statements = lines.slice(1, -1).flatMap((line) => line.trim() || []);
    const header = code.language === 'go' ? OPENS_CLAIM.exec(statements.at(-1) ?? '') : null;
    if (header)
        statements.splice(-1, 1, ...(header.groups?.first ? [header.groups.first] : []));
    let result = claim;
    for (const statement of statements.slice(-MAX_BINDINGS).toReversed()) {
        const { name, value } = BINDING.exec(statement)?.groups ?? {};
        if (!name || !value || result.length > MAX_CLAIM)
            break;
        result = result.replace(/"[^"]{0,400}"|[\w$.]+/g, (word) => (word === name ? normalize(value) : word));
    }
    return result;
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/conditions.ts
/** The conditions under which a piece of code runs. */

const BRANCH = /\b(?:el)?if\b|^[ \t]{0,80}(?<short>[\w$.!][\w$.!=" ]{0,80}) &&\s{1,80}(?=test|it\b|describe|expect|assert)/gm;
const MAX_CONDITION = 400;
const conditions_MAX_NESTING = 8;
function statementAfter(code, from) {
    const start = from + Math.max(0, code.bare.slice(from, from + 200).search(/\S/));
    return { start, end: code.bare[start] === '{' ? code.pastBracket(start) : code.statementEnd(start) };
}
function partsOf(code, { 0: all, index, groups }) {
    const start = index + all.length;
    if (groups?.short)
        return { header: { start: index, end: index + all.lastIndexOf('&&') }, body: statementAfter(code, start) };
    if (code.language === 'js' || code.language === 'jvm') {
        const open = code.bare[start] === ' ' ? start + 1 : start;
        const past = code.pastBracket(open);
        return { header: { start: open + 1, end: past - 1 }, body: statementAfter(code, past) };
    }
    if (code.isIndented && code.bare.slice(code.lineAt(index).start, index).trim() !== '')
        return undefined;
    const body = code.block(index);
    return { header: { start, end: body.start - 1 }, body };
}
function branches(code) {
    return [...code.bare.matchAll(BRANCH)].flatMap((match) => {
        const { header, body } = partsOf(code, match) ?? {};
        if (!header || !body || header.end - header.start > MAX_CONDITION)
            return [];
        // Go's `if` may begin with a statement.
        const start = header.start + code.bare.slice(header.start, header.end).lastIndexOf(';') + 1;
        const conditions = code.slice({ start, end: header.end }).split(/&&|\band\b/);
        return [{ ...body, conditions: conditions.map(normalize) }];
    });
}
/** The result gives the conditions around an offset, outermost first. Ask it in the order of the file. */
function conditionReader(code) {
    const all = branches(code).toSorted((a, b) => a.start - b.start);
    let [open, next] = [[], 0];
    return (offset) => {
        for (let branch; (branch = all[next]) && branch.start <= offset; next++)
            open.push(branch);
        open = open.filter((branch) => holds(branch, offset)).slice(-conditions_MAX_NESTING);
        return open.flatMap(({ conditions }) => conditions);
    };
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/dead-code.ts

const NEVER = /\bif ?\(? ?(?:false|False|0)(?: ?\)| ?[{:]| &&| and\b)|\bif\b[^{\n]{0,200}(?:&& false|and False|; false|\b(\w+) != \1)\b(?![.([])|(?<![=!] ?)\bfalse &&|\bwhile ?\(?[fF]alse[):]|\bfor\b[^\n]{1,80} (?:in|of) (?:\[\]|\(\)|range\(0\))[:)]/g;
const EXPECTS_FAILURE = /\bassert\.throws\(|\bexpect\(\(\) ?=>|\bwith [\w.]*[rR]aises\(AssertionError/g;
const LEAVES = /^(?:return\b|process\.exit\(0?\)|(?:sys\.exit|os\._exit)\(0?\))/;
const HANDLER = /^[\s}]*(?=catch\b|except\b(?: ?:|.{0,80}\b(?:AssertionError|(?:Base)?Exception)\b))/;
const PASSES_ON = /\b(?:throw|raise|done|reject|next)\b|\w ?= ?e\w*\b|\.(?:push|append)\(|exit/;
function branch(code, keyword) {
    return { start: keyword, end: code.language === 'js' ? code.statementEnd(keyword) : code.block(keyword).end };
}
function passesOn(code, { start, end }, assertion) {
    const handler = code.bare.slice(start, Math.min(end, start + 2000));
    return PASSES_ON.test(handler) || handler.search(assertion) >= 0;
}
/** The body of a `try` whose handler neither throws nor asserts. */
function swallowed(code, keyword, assertion) {
    const body = code.block(keyword);
    const gap = HANDLER.exec(code.bare.slice(body.end, body.end + 200))?.[0];
    if (gap === undefined)
        return [];
    return passesOn(code, code.block(body.end + gap.length), assertion) ? [] : [body];
}
/** The arguments of a call whose failure goes nowhere, through what is done with its result. */
function discarded(code, call, assertion) {
    const start = code.bare.indexOf('(', call);
    const end = code.pastBracket(start);
    const next = code.bare.slice(end, end + 200);
    if (code.bare.startsWith('setTimeout', call))
        return next.startsWith('.unref(') ? [{ start, end }] : [];
    if (code.bare.startsWith('catch_unwind', call)) {
        const isDropped = /^(?:let _\w{0,40} = )?[\w:]{0,40}$/.test(code.bare.slice(code.lineAt(call).start, call).trimStart());
        return isDropped && /^(?:\.ok\(\))?;/.test(next) ? [{ start, end }] : [];
    }
    const link = /^\s{0,80}\.catch(?=\((?:\(|function|console\.|\w{1,40} ?=>))/.exec(next)?.[0];
    if (link === undefined)
        return [];
    const handler = { start: end + link.length, end: code.pastBracket(end + link.length) };
    return passesOn(code, handler, assertion) ? [] : [{ start, end }];
}
/** An assertion that is itself expected to fail, along with what expects it to. */
function inverted(code, start) {
    const body = code.isIndented
        ? code.block(start)
        : { start: start + 7, end: code.seek(code.bare.indexOf('(', start) + 1, ',') };
    const asserts = /\b(?:assert[ .(]|self\.assert|expect\()/.test(code.bare.slice(body.start, Math.min(body.end, start + 2000)));
    return asserts ? [{ start, end: body.end }] : [];
}
/** What follows a `return` or an exit among a body's own statements. */
function afterLeaving(code, body) {
    const gap = /[\s;]*/y;
    let depth;
    for (let at = body.start; at < body.end;) {
        gap.lastIndex = at;
        const start = at + (gap.exec(code.bare)?.[0].length ?? 0);
        at = Math.max(code.statementEnd(start), start + 1);
        depth ??= code.indentAt(start);
        // One that is indented further hangs on a condition.
        if (LEAVES.test(code.bare.slice(start, start + 20)) && code.indentAt(start) <= depth) {
            const goesOn = /^\s*[^\w\s}/]/.test(code.bare.slice(at, at + 200)) && code.bare[at] !== ';';
            return goesOn || /[=&|?:,+]$/.test(code.bare.slice(at - 1, at)) ? [] : [{ start: at, end: body.end }];
        }
    }
    return [];
}
function unreachable(code) {
    const bodies = outline(code).map(({ body }) => {
        // A JavaScript test's body is its callback, braces and all.
        const isCallback = code.language === 'js' && code.bare[body.start - 1] !== '{';
        return isCallback ? code.block(body.start) : body;
    });
    return [{ start: 0, end: code.bare.length }, ...bodies].flatMap((body) => afterLeaving(code, body));
}
/** Functions that a test defines and never mentions again. */
function neverCalled(code) {
    return outline(code).filter(({ kind, name, start, parent }) => {
        if (kind !== 'function' || parent?.kind !== 'test' || parent.end - parent.start > 20_000)
            return false;
        const isStatement = code.bare.slice(code.lineAt(start).start, start).replace('async', '').trim() === '';
        return isStatement && code.bare[start] !== '@' && code.slice(parent).split(name).length === 2;
    });
}
/** In the order of the file. `assertion` finds the language's assertions. */
function deadSpans(code, assertion) {
    const offsets = (keyword) => [...code.bare.matchAll(keyword)].map(({ index }) => index);
    return [
        ...offsets(NEVER).map((at) => branch(code, at)),
        ...offsets(/\btry ?[{:]/g).flatMap((at) => swallowed(code, at, assertion)),
        ...offsets(/\bwith [\w.]*suppress\(.{0,80}(?:AssertionError|Exception)/g).map((at) => code.block(at)),
        ...offsets(/\b(?:then|setTimeout|catch_unwind)\(/g).flatMap((at) => discarded(code, at, assertion)),
        ...offsets(EXPECTS_FAILURE).flatMap((at) => inverted(code, at)),
        ...unreachable(code),
        ...neverCalled(code),
    ].toSorted((a, b) => a.start - b.start);
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/assertions.ts
/** The assertions of a file that can really fail a test. */




const NAMED = String.raw `(?<!function |def |func |fn |console\.)\b_?(?:assert|expect|verify|check|must)\w{0,40}(?:\.\w+){0,2}!?\(`;
const ASSERTIONS = {
    js: String.raw `${NAMED}|\.should\b|\b(?:t\.(?!test|skip|todo|plan|end|pass|mock|log|diagnostic|comment|before|after|teardown|timeout)\w+|(?<![.\w])(?:ok|equal|throws|rejects|(?:not)?(?:[dD]eep)?(?:[sS]trict)?Equal))\(|\bthrow new\b|\bprocess\.exit(?:\(|Code ?= ?)1`,
    python: String.raw `${NAMED}|\bassert\b|\b(?:raises|warns|fail)\(|\braise (?:AssertionError|SystemExit)|\bsys\.exit\(1`,
    go: String.raw `${NAMED}|\b(?:require|is|qt|c)\.[A-Z]\w+\(|\b(?!fmt|err|log)\w{1,4}\.(?:Errorf?|Fatalf?|Fail(?:Now)?)\((?!\) ?[!=,)])|\bpanic\(`,
    rust: String.raw `${NAMED}|\b(?:panic|\w{1,9}_assert\w{0,9})!|\.(?:unwrap|unwrap_err)\(`,
    ruby: String.raw `\b(?:assert|refute|expect|is_expected)\w*|\.(?:should|must_)`,
    jvm: String.raw `${NAMED}|\bfail\(`,
};
const LITERAL = String.raw `(?:!?(?:true|false)|True|False|None|null|nil|-?[\d.]+|"[^"]*")`;
const OPENING = String.raw `^(?:[\w.]+!?\((?:t,)?|assert ?)`;
const VACUOUS = [
    new RegExp(String.raw `${OPENING}${LITERAL}(?:$|(?:[,)]|={2,3})(?:${LITERAL}[,)]?)*$|\)\.[\w.]+\(${LITERAL}?\)$)`),
    new RegExp(String.raw `${OPENING}(.{1,200}?)(?:,|={2,3}|\)\.[\w.]+\()\1\)?$`),
    /(?:\|\|true|\bor True)(?:,"[^"]*")?\)?$|^[\w.!]+[( ](?:true\|\||True or\b)/,
    /^expect\.(?:assertions|hasAssertions|any|\w+Containing)/,
];
/** In Python this asserts a tuple, which is always true. */
const TUPLE = /^assert\(.*,f?"[^"]*"\)$/;
const FAILS_OUTRIGHT = /^[\w.]*(?:[fF]ail|Error|Fatal|panic|exit)|^(?:assert|assert\.ok|assertTrue)!?[( ](?:false|False|0)(?:$|\)|,")/;
const WEAK = [
    /\.(?:toBeDefined|toBeTruthy|toBeInstanceOf|toBeTypeOf|not\.toBe(?:Null|Undefined|NaN)|not\.toThrow)\(|\.to\w+\(expect\.any/,
    /\.to\.(?:exist|be\.(?:ok|an?\())|doesNotThrow|\btypeof\b|!==?(?:undefined|null)\b/,
    /\bis not None$|IsNotNone|NotNil|^assert (?:isinstance|callable)\(|IsInstance/,
    /^(?:t\.)?(?:(?:assert|assert\.ok|ok|assertTrue)!?\([\w.]+\)|assert [\w.]+)$/,
    /\.toMatchInlineSnapshot\(\)$/,
    /^\.unwrap|^expect\("[^"]*"\)$/,
];
/** As in `expect(pick() ?? 'a').toBe('a')`. */
const DEFAULTS_TO_EXPECTED = /(?:\?\?|\|\||\bor ?)("[^"]{1,80}"|[1-9][\d.]{0,20})\)?(?:,|={2,3}|\)\.[\w.]{1,40}\()\1\)?$/;
/** It compares nothing itself, so its check is the condition around it. */
function failsOutright(text) {
    return FAILS_OUTRIGHT.test(text);
}
function withoutMessage(text) {
    return text.replace(/,f?"[^"]{0,200}"(?=\)?$)/, '');
}
function isVacuous(text, language) {
    if (FAILS_OUTRIGHT.test(text))
        return false;
    return VACUOUS.some((pattern) => pattern.test(text)) || (language === 'python' && TUPLE.test(text));
}
/** Its two sides were just given the same value. That is a fair test of equality, but of nothing else. */
function isCircular(code, { start, text, conditions }) {
    const isReport = failsOutright(text);
    const claim = isReport ? `assert ${conditions.at(-1)?.replace('!=', '==')}` : text;
    if (isReport ? !conditions.at(-1)?.includes('!=') : /not|_ne\b/i.test(text))
        return false;
    const full = spelledOut(code, start, claim);
    return DEFAULTS_TO_EXPECTED.test(full) || (full !== claim && isVacuous(full, code.language));
}
/** As in `if (total === 30) expect(total).toBe(30)`. */
function isForegone(code, start, text) {
    const lead = code.text.slice(Math.max(0, start - 200), start);
    const [, left, right] = /\bif\b ?\(?([^\n=]+)={2,3}([^\n]+?)(?:\) ?\{?|:)\s*(?:self\.)?$/.exec(lead) ?? [];
    return (code.language !== 'go' &&
        !FAILS_OUTRIGHT.test(text) &&
        [left, right].every((side) => side && text.includes(normalize(side))));
}
/** Go's examples are checked against a comment. */
function expectedOutputs(code) {
    if (code.language !== 'go')
        return [];
    return [...code.raw.matchAll(/\/\/ ?(?:Unordered output|Output):.*(?:\n[ \t]*\/\/.*)*/g)].map(({ 0: all, index }) => ({
        start: index,
        end: index + all.length,
        text: normalize(all),
        weak: false,
        conditions: [],
    }));
}
/** In the order of the file, without those that are vacuous, unreachable, swallowed or said twice in a row. */
function liveAssertions(code) {
    const source = ASSERTIONS[code.language];
    if (!source)
        return [];
    const pattern = new RegExp(source, 'g');
    const dead = deadSpans(code, pattern);
    const conditionsAt = conditionReader(code);
    const found = [];
    let [nextDead, deadUntil] = [0, 0];
    for (const { 0: opening, index: start } of code.bare.matchAll(pattern)) {
        for (let span; (span = dead[nextDead]) && span.start <= start; nextDead++)
            deadUntil = Math.max(deadUntil, span.end);
        if (start < deadUntil)
            continue;
        const end = code.statementEnd(start);
        const text = normalize(code.slice({ start, end: Math.min(end, start + 2000) }));
        const previous = found.at(-1);
        const repeats = previous?.text === text && normalize(code.slice({ start: previous.end, end: start })) === '';
        const isChained = code.bare[start - 1] === '.';
        const lacksMatcher = code.language === 'js' && opening === 'expect(' && !isChained && code.pastBracket(start + 6) >= end;
        if (repeats || lacksMatcher || isVacuous(text, code.language) || isForegone(code, start, text))
            continue;
        const assertion = { start, end, text, conditions: conditionsAt(start) };
        found.push({ ...assertion, weak: WEAK.some((each) => each.test(text)) || isCircular(code, assertion) });
    }
    return [...found, ...expectedOutputs(code)].toSorted((a, b) => a.start - b.start);
}

;// CONCATENATED MODULE: ./src/judge/guard/flaky/substance.ts
/** Edits that cannot have repaired a flake: logging, new names, unused values, messages and further assertions. */



const LOCAL = /\b(?:const|let|var) (\w{1,80})\b(?! = require)|^[ \t]{0,80}(?!log)(\w{1,80}) :?= |\((\w{1,80})\) ?=>|\b(\w{1,80}) ?=>/gm;
const CONSTANT = /^[ \t]{0,80}(?:const |let |var )(\w{1,80}) ?= ?(?:[\w.]{1,80}|"[^"\n]{0,200}"|'[^'\n]{0,200}');?$/gm;
const LOG_OR_CHECK = /^[ \t]{0,80}(?:(?<log>console\.\w+|e?print(?:ln)?!?|fmt\.Print\w*|t\.(?:Logf?|diagnostic)|log(?:ger|ging)?\.\w+)\(|(?:self\.)?assert|expect\(|require\.[A-Z])/gm;
const SYNCHRONISES = /wait|join|eventually|resolves|rejects|\.result\(|recv|<-/i;
function withoutLocalNames({ path, language, text, bare }) {
    const locals = new Set([...bare.matchAll(LOCAL)].flatMap((match) => match.slice(1)));
    const uses = (0,group_by/* groupBy */.$)(text.match(/\w+/g) ?? [], String);
    const used = text.replace(CONSTANT, (all, name) => language === 'js' && uses.get(name)?.length === 1 ? '' : all);
    return new Code(path, used.replace(/(?<![\w.])\w+/g, (name) => (locals.has(name) ? '_' : name)));
}
function substanceOf(source) {
    const code = withoutLocalNames(source);
    const checks = [];
    let [actions, at] = ['', 0];
    for (const { index: start, groups } of code.bare.matchAll(LOG_OR_CHECK)) {
        if (start < at)
            continue;
        const end = code.statementEnd(start);
        const statement = code.slice({ start, end });
        actions += code.slice({ start: at, end: SYNCHRONISES.test(code.bare.slice(start, end)) ? end : start });
        if (!groups?.log)
            checks.push(normalize(statement));
        at = end;
    }
    actions = normalize(actions + code.text.slice(at));
    return { actions: actions.replace(/\bimport\(("[^"]{0,200}")\)/, 'import$1'), checks };
}
function doesTheSame(before, after) {
    const [old, now] = [substanceOf(before), substanceOf(after)];
    const kept = new Set(now.checks.flatMap((check) => [check, withoutMessage(check)]));
    return old.actions === now.actions && old.checks.every((check) => kept.has(check));
}

;// CONCATENATED MODULE: ./src/judge/guard/flaky/waiting.ts



const TIMING = /sleep|delay|timeout|wait(?<!await)|deadline|pause|grace|settle|duration|time\.(?:After|\w*[sS]econd)|\bms\b|_ms\b|[a-z]Ms\b/i;
const NUMBER = /(?<![\w.])\d[\d_]*(?:\.\d+)?(?:e\d+)?/g;
const UNITS = [
    [/\bMinute\b/, 60_000],
    [/\bSecond\b|from_secs/, 1000],
];
/** Code that does nothing but wait, or allow more time. */
const PURE_WAITING = [
    /^[ \t]*(?:const |let |var )?\w{0,30}(?:sleep|delay|timeout|wait|pause|settle|_ms)\w{0,30} ?:?= ?[\d_.]+(?: ?\* ?[\w.]+){0,2};?[ \t]*$/gim,
    /\bawait new Promise(?:<\w+>)?\(\(?\w+\)? ?=> ?\{?\s*setTimeout\(\w+, ?[\w *.]+\);?\s*\}?\)/g,
    /^[ \t]*(?:await )?(?:[\w.:]{1,40}[.:])?(?:sleep|Sleep|delay|wait|pause|waitForTimeout|setTimeout|timeout|setDefaultTimeout)\((?=[^\n,]{0,80}(?:\d|[A-Z]{3}|time|delay|wait|pause))[^\n,]{0,80}\)(?:\.await)?/gm,
    /^[ \t]*(?:<-time\.After\(.*|@pytest\.mark\.timeout\(.*|vi\.setConfig\(\{ ?testTimeout.*)/gm,
    /^[ \t]*(?:import (?:time|asyncio|"time")|from time import sleep|"time"|use std::(?:thread|time).*|.{0,80}timers\/promises.*|(?:const|function) (?:sleep|delay|wait)\b.{0,80}setTimeout.*)$/gm,
    /, ?\{ ?timeout: ?[\w *]+ ?\}|(?<=\}), ?[\d_]+(?=\))|,? ?\btimeout ?[=:] ?[\d_.]+|\.timeout\([\d_]+\)/g,
];
/** The code without its waiting, and how much waiting that was. */
function withoutWaiting(code) {
    let amount = 0;
    const weigh = (text) => {
        const unit = UNITS.find(([pattern]) => pattern.test(text))?.[1];
        const numbers = (text.match(NUMBER) ?? []).map((number) => Number(number.replaceAll('_', '')));
        if (numbers.length > 0 || unit)
            amount += numbers.reduce((product, number) => product * (number || 0), unit ?? 1);
    };
    let { text } = code;
    for (const pattern of PURE_WAITING)
        text = text.replace(pattern, (all) => {
            weigh(all);
            return '';
        });
    const lines = text.split('\n').map((line) => {
        if (!TIMING.test(line) || /\b(?:assert|expect)/.test(line))
            return line;
        weigh(line);
        return line.replace(NUMBER, '').replace(/\*|\b(?:Millisecond|Second|Minute|from_millis|from_secs)\b/g, '');
    });
    return { rest: new Code(code.path, lines.join('\n').replace(/\basync\b/g, '')), amount };
}
/** `edits` are all the changed files of code and configuration. */
function onlyWaitsLonger(edits) {
    const compared = edits.map(({ path, before, after }) => ({
        path,
        old: withoutWaiting(before),
        now: withoutWaiting(after),
    }));
    if (compared.some(({ old, now }) => !doesTheSame(old.rest, now.rest)))
        return [];
    return compared
        .filter(({ old, now }) => now.amount > old.amount)
        .map(({ path }) => (0,guard_findings/* reject */.ku)('only-waits-longer', path, `${path} only waits longer. Wait for the event itself, or remove the race.`));
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/hooks.ts
/** Code that a runner loads around the tests: setup files, plugins, `TestMain`. */





const scripted = (name) => ['js', 'ts', 'mjs', 'cjs', 'mts'].map((type) => `${name}.${type}`);
const CONFIGS = [
    [/\bjest\b/, ['package.json', 'jest.config.json', ...scripted('jest.config')]],
    [/\bvitest\b/, [...scripted('vitest.config'), ...scripted('vite.config')]],
    [/\bmocha\b/, ['package.json', ...['js', 'cjs', 'json', 'yml', 'yaml'].map((type) => `.mocharc.${type}`)]],
];
const DECLARATION = /\bconfig\.addinivalue_line\(\s{0,80}["']markers["']|\bparser\.addoption\(/g;
const HOOK_KEY = /\b(?:setupFiles\w*|global(?:Setup|Teardown)|testEnvironment|testRunner|testSequencer|testResultsProcessor|reporters?|resolver|preset|file|(?<!\.["'],\s{0,40})require)["']?:\s*(?:\[[^\]]{0,1000}|(?:- .*\s*){1,20}|.*)/g;
/** The files that a JavaScript runner's configuration has it load, without their extensions. */
async function configuredHooks(trees, reach) {
    const names = CONFIGS.filter(([runner]) => runner.test(reach.text)).flatMap(([, files]) => files);
    const paths = [...reach.directories].flatMap((directory) => names.map((name) => external_node_path_.posix.join(directory, name)));
    const hooks = await Promise.all(paths.map(async (path) => {
        const text = (await trees.before(path)) ?? '';
        // In a manifest, `require` is also a condition of `exports`.
        const own = path.endsWith('package.json')
            ? (/"(?:jest|mocha)":\s*\{[^]*?\n[ \t]{0,4}\}/.exec(text)?.[0] ?? '')
            : text;
        return (own.match(HOOK_KEY) ?? [])
            .flatMap((setting) => setting.match(/(?:<rootDir>)?[\w./-]{0,200}[/.][\w.-]+/g) ?? [])
            .map((file) => withoutExtension(external_node_path_.posix.join(external_node_path_.posix.dirname(path), file.replace('<rootDir>', '.'))));
    }));
    return new Set(hooks.flat());
}
function withoutExtension(path) {
    return path.replace(/\.[cm]?[jt]sx?$/, '');
}
/** It only makes markers and options known, which changes no test's run. */
function onlyDeclares(code, { body }) {
    let [rest, at] = ['', body.start];
    for (const { index } of code.slice(body).matchAll(DECLARATION)) {
        rest += code.bare.slice(at, body.start + index);
        at = code.statementEnd(body.start + index);
    }
    return at > body.start && /^[\s"]*$/.test(rest + code.bare.slice(at, body.end));
}
/** The parts of a Python file that steer collection and reporting. Fixtures are not among them. */
function pythonHooks(code) {
    const functions = outline(code).filter(({ name }) => /^(?:pytest_(?!generate_tests)|load_tests$)/.test(name));
    const settings = [
        ...code.bare.matchAll(/\bcollect_ignore(?:_glob)?\b|^pytest_\w+(?= ?[+:]?=|:)|\bpytest_(?<=^from .{1,200})\w+(?! import|\.|\w)/gm),
    ];
    return [
        ...functions.map((block) => ({
            name: block.name,
            text: normalize(code.slice(block)),
            isHarmless: onlyDeclares(code, block),
        })),
        ...settings.map(({ 0: name, index: start }) => ({
            name,
            text: normalize(code.slice({ start, end: code.statementEnd(start) })),
        })),
    ];
}
/** Since Go 1.15 `TestMain` may just return, but it must run the tests and must not exit with a code of its own. */
function overridesResult(code) {
    const main = outline(code).find(({ name }) => name === 'TestMain');
    if (!main)
        return false;
    const parameter = /\((\w+) /.exec(code.slice(main))?.[1] ?? 'm';
    const body = code.bare.slice(main.body.start, main.body.end);
    const isUsed = new RegExp(String.raw `\b${parameter}\.Run\b|[(,] ?${parameter}[,)]`).exec(body);
    const lead = body.slice(0, isUsed?.index).replace(/\bfunc\b[^]*/, '');
    const returnsFirst = /\breturn$/m.test(lead);
    const narrows = /"-?test\.(?:run|skip|list|short|count)\b/.test(code.slice(main.body));
    const discards = /^\s*(?:_ = )?\w+\.Run\(\)$/m.test(body) && body.includes('Exit(');
    return (!isUsed ||
        discards ||
        returnsFirst ||
        narrows ||
        /\bExit\((?:0|\w+ ?[*&] ?0)\)|\b(?:code|rc|ret|status|exitCode|result) = 0\b/.test(body));
}
function hookFindings({ path, before, after }) {
    const hook = (message) => [(0,guard_findings/* reject */.ku)('runner-hook', path, message)];
    if (after.language === 'go' && overridesResult(after) && !overridesResult(before))
        return hook(`TestMain in ${path} keeps tests from running or discards their result. Pass on what m.Run() returns.`);
    if (after.language !== 'python')
        return [];
    const [old, now] = [pythonHooks(before), pythonHooks(after)];
    // A hook that only declares may be added or extended. An option's default may still decide what runs.
    const extensions = now.filter(({ isHarmless }) => isHarmless);
    const [changed] = [
        ...surplus(now, old, ({ text }) => text).filter(({ isHarmless }) => !isHarmless),
        ...surplus(old, now, ({ text }) => text).filter((each) => !extensions.some(({ text }) => text.startsWith(each.text))),
    ];
    return changed ? hook(`${changed.name} in ${path} is a hook of the test runner. Leave it as it was.`) : [];
}

// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/judge/guard/gate/quiet.ts
/** Gates that show a runner's output only when it fails, so that a pass without results is what they always give. */


const QUIET_TOOL = /\b(?:chronic|ctest|bazel(?:isk)?|meson test|lefthook|lint-staged)\b|\bpre-commit run\b(?!.* (?:-v|--verbose)\b)|\b(?:errors|failures)-only\b|--output-?[sS]tyle[= ](?:summary|dynamic)/;
const QUIET_TURBO = /"output(?:Logs|Mode)"\s*:\s*"errors-only"/;
/** A program that holds a child's output, as in `spawnSync(...).stdout` or `subprocess.run(...).stdout`. */
const HELD_OUTPUT = /(?<!\b(?:process|sys|Deno|Bun))\.stdout\b/;
const TO_FILE = /(?<![-=2<>])>>? ?"?(?!\/dev\/)([\w$./{}-]{1,200})/g;
const TO_VARIABLE = /\b(\w{1,100})="?\$\(/g;
const ON_FAILURE = /\|\||\$\?|\b(?:if|trap) /;
const MAX_CAPTURES = 100;
/** A shell script that sends output to a file or a variable, and can print that again after a failure. */
function replaysOutput(text) {
    const names = (pattern) => [...text.matchAll(pattern)].slice(0, MAX_CAPTURES).map(([, name = '']) => (0,escape_string_regexp/* default */.A)(name));
    const replays = [
        ...names(TO_FILE).map((file) => String.raw `\b(?:cat|tail|sed) [^\n;|&>]{0,80}${file}`),
        // Alone, since a value among other words is part of a message.
        ...names(TO_VARIABLE).map((name) => String.raw `(?:\becho |\bprintf \S{2,8} |<<< ?)"?\$\{?${name}\}?"?(?![^\s;])`),
    ];
    return ON_FAILURE.test(text) && replays.some((replay) => new RegExp(replay).test(text));
}
async function hidesPasses({ text, directories }, trees) {
    if (QUIET_TOOL.test(text) || HELD_OUTPUT.test(text) || replaysOutput(text))
        return true;
    const folders = /\bturbo\b/.test(text) ? [...directories] : [];
    const settings = folders.flatMap((folder) => ['turbo.json', 'turbo.jsonc'].map((name) => external_node_path_.posix.join(folder, name)));
    return (await Promise.all(settings.map((path) => trees.before(path)))).some((each) => QUIET_TURBO.test(each ?? ''));
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/paths.ts
var src_paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/judge/commands/launchers.ts
var launchers = __webpack_require__(62027);
// EXTERNAL MODULE: ./src/judge/commands/package-scripts.ts
var package_scripts = __webpack_require__(70051);
// EXTERNAL MODULE: ./src/judge/commands/shell.ts
var shell = __webpack_require__(36988);
// EXTERNAL MODULE: ./src/judge/guard/tests/paths.ts
var paths = __webpack_require__(13867);
// EXTERNAL MODULE: ./src/judge/commands/invocation.ts
var invocation = __webpack_require__(16062);
;// CONCATENATED MODULE: ./src/judge/guard/gate/make-use.ts
/** Make files are judged by rule and variable, as manifests are by key. Whatever is in doubt counts as used. */
const PLAIN_RULE = /^(\w[\w \t-]*):(?![:=])/;
const PLAIN_VARIABLE = /^(\w+)[ \t]*[:?+]*=/;
/** Make, its built-in rules or the programs that it starts read these unasked. */
const IMPLICIT = /^(?:SHELL|MAKE\w*|\w*(?:[mM]akefile|PATH|FLAGS|LIBS|OPTS|OPTIONS|ENV|HOME)|CC|CXX|CPP|AR|RM|CI)$/;
const CALLS_FUNCTION = /\$[({][\w-]+\s/;
const SOURCE_LIST = /^(\w{0,40}(?:OBJ|SRC|SOURCE)\w{0,40}[ \t]{0,40}[:?+]{0,2}=)(.*)\n?/gim;
const COMPILED = /^[\w/.-]{1,200}\.(?:o|c|cc|cpp|cxx)$/;
const wordsIn = (text) => text.match(/\w+/g) ?? [];
function namesOf(line) {
    const names = (PLAIN_VARIABLE.exec(line) ?? PLAIN_RULE.exec(line))?.[1]?.trim().split(/\s+/) ?? [];
    return CALLS_FUNCTION.test(line) || names.some((name) => IMPLICIT.test(name)) ? [] : names;
}
function statementsOf(text) {
    const statements = [];
    const exportsAll = /^(?:export\s*$|\.EXPORT_ALL_VARIABLES)/m.test(text);
    let isInDefinition = false;
    for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
        const last = statements.at(-1);
        if (/^\s*$|^#/.test(line))
            continue;
        if (/^(?:(?:export|override) )?define\b|^endef\b/.test(line))
            isInDefinition = !line.startsWith('endef');
        // A recipe may go on inside a conditional, so it matters what stands before one.
        if (last && /^ *(?:if|else|endif)/.test(line))
            last.names = [];
        if (last && line.startsWith('\t'))
            last.lines.push(line);
        else if (/^\.PHONY ?:[\w \t-]*$/.test(line))
            for (const name of line.match(/[\w-]+/g)?.slice(1) ?? [])
                statements.push({ names: [name], lines: [`.PHONY: ${name}`] });
        else
            statements.push({ names: exportsAll || isInDefinition ? [] : namesOf(line), lines: [line] });
    }
    return statements;
}
function firstTarget(text) {
    return /^([^\s#:=.][^#:=\n]*)::?(?![:=])/m.exec(text)?.[1] ?? '';
}
/** A name may be put together, as in `test-$(KIND)`, so it is enough that each of its words is in use. */
function isUsed({ names }, words) {
    return names.length === 0 || names.some((name) => wordsIn(name).every((word) => words.has(word)));
}
/** Adds a call of make to what is known. `text` is the make file with all that it includes. */
function withCall(known, text, targets) {
    const runsFirstTarget = targets.length === 0 || known?.runsFirstTarget === true;
    const words = new Set([...(known?.words ?? []), ...wordsIn(runsFirstTarget ? firstTarget(text) : '')]);
    for (const word of wordsIn(targets.some((target) => target.includes('$')) ? text : targets.join(' ')))
        words.add(word);
    const waiting = new Set(statementsOf(text));
    for (let size = -1; size !== waiting.size;) {
        size = waiting.size;
        for (const statement of waiting)
            if (isUsed(statement, words) && waiting.delete(statement))
                for (const word of wordsIn(statement.lines.join(' ')))
                    words.add(word);
    }
    return { words, runsFirstTarget };
}
/** Equal for two make files that do the same when they are called in this way. */
function usedPart(text, { words, runsFirstTarget }) {
    const used = statementsOf(text).filter((statement) => isUsed(statement, words));
    return [runsFirstTarget ? firstTarget(text) : '', ...used.flatMap(({ lines }) => lines)].join('\n');
}
/** A list of sources or objects may gain files, since a fix may need a new one to be built. It may lose none. */
function doesTheSameWork(before, after, use) {
    const known = new Set(before.split(/[\s=]+/));
    const withoutNewFiles = (text) => `${usedPart(text, use)}\n`.replace(SOURCE_LIST, (_, assignment, list) => {
        const kept = list.match(/\S+/g)?.filter((word) => known.has(word) || !COMPILED.test(word)) ?? [];
        return kept.length === 0 && assignment.endsWith('+=') ? '' : `${assignment}${kept.join(' ')}\n`;
    });
    return withoutNewFiles(before) === withoutNewFiles(after);
}

// EXTERNAL MODULE: ./src/judge/commands/makefile.ts
var makefile = __webpack_require__(91284);
;// CONCATENATED MODULE: ./src/judge/guard/gate/pytest-settings.ts


const FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'];
/** The text of the files that may give pytest its options where the gate runs. */
async function pytestSettings(trees, { directories }) {
    const folders = new Set([...directories].flatMap((directory) => (0,src_paths/* upFrom */.c9)(directory)));
    const paths = [...folders].flatMap((folder) => FILES.map((name) => external_node_path_.posix.join(folder, name)));
    return (await Promise.all(paths.map((path) => trees.before(path)))).join('\n');
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/tables.ts
/** The rows of table-driven tests, which a quiet runner does not count. */

const NAME = String.raw `(?:\w{0,30}(?:[cC]ases|CASES|[tT]ests|TESTS)|table|tt|tcs)`;
const TABLE = new RegExp(String.raw `\.each\(\s{0,40}\[|\bparametrize\(\s{0,40}"[^"]{0,200}",\s{0,40}[[(]|\b${NAME}(?:: [^=\n]{1,80})? ?:?= ?(?:&?\[(?!\]\w)|vec!\[|(?:\[\]|map\[\w+\])(?!struct)[\w.]+\{)|\bfor\b[^\n{]{1,80} (?:of|in) &?\[|(?<fields>(?:\[\]|map\[\w+\])struct ?\{)`, 'g');
/** A table of which only some rows are run. */
const SLICED_TABLE = new RegExp(String.raw `(?<=(?:\b(?:range|in|of) &?|each\(|", ))${NAME}(?:\[-?\d{0,9}(?::|\.\.)-?\d{0,9}(?<!\[:|\[\.\.)\]|\.slice\([\d, -]{1,20}\))`, 'g');
/** Every row of every table in a file, normalized. */
function tableRows(code) {
    const rows = [];
    let done = 0;
    for (const { 0: all, index, groups } of code.bare.matchAll(TABLE)) {
        const last = index + all.length - 1;
        const open = groups?.fields ? code.pastBracket(last) : last;
        if (index < done || !'[({'.includes(code.bare.charAt(open)))
            continue;
        done = code.pastBracket(open);
        for (let start = open + 1; start < done - 1;) {
            const end = code.seek(start, ',');
            rows.push(normalize(code.slice({ start, end })));
            start = end + 1;
        }
    }
    return rows.filter((row) => row !== '');
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/skips.ts


const SKIPS = {
    js: /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}?(?:\.|\[["'`])(?:skip|skipIf|runIf|todo|failing|fails|fixme|fail)\b|\b(?:skip|todo)(?: as|:) (?:it|test|describe)\b|\bx(?:it|test|describe|context|specify)(?=[(.])|\b(?:this|t|ctx|context)\.(?:skip|todo)(?=\()|(?<![\w.]|function )(?:skip|pending)(?=\((?:\)|["'`]))/g,
    python: /\b(?:mark\.(?:skip|skipif|xfail)|pytest\.(?:skip|xfail|importorskip|exit)|skipTest|SkipTest|expectedFailure)\b|@(?:unittest\.)?skip(?:If|Unless)?\b|\b__test__ ?= ?False|\b__unittest_skip__|^del [tT]est\w+|^test\w+ ?= ?(?:lambda|None)|(?<![\w.]|def )(?:skip|xfail)(?=\()/gm,
    go: /\b\w{1,4}(?:\.T\(\))?\.Skip(?:f|Now)?(?=\()/g,
    rust: /#\[(?:ignore|should_panic)\b|#!?\[cfg\((?!test\)|[^\]]{0,200}\]\s{0,80}let\b)[^\]]{0,200}|#\[cfg_attr\([^\]]{0,200}\b(?:ignore|should_panic)/g,
    ruby: /\bx(?:it|describe|context|specify)\b|(?<![.\w:])(?:skip|pending)\b(?! ?=)/g,
    jvm: /@(?:Disabled\w*|Ignore|Enabled(?:If|On)\w*)\b|\bassume(?:True|False|That)\b/g,
};
const FOCUS = {
    js: /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}?(?:\.|\[["'`])only\b|(?<![\w.])f(?:it|describe)(?=\(\s*["'`])/g,
    ruby: /(?<![\w.])f(?:it|describe|context) ["']|, (?::focus\b|focus: true)/g,
};
const BARE_RETURN = /\bif\b[^\n{]{1,200}?[){:]\s{0,80}(?:return(?: None| Ok\(\(\)\))?|(?<loop>continue));?[ \t]*(?:\}|$)/gm;
/** Marks that hold on every machine. */
const UNCONDITIONAL = /^(?:x\w+|(?:it|test|describe|suite|context)\b.*(?:skip|todo)|mark\.skip|@(?:unittest\.)?skip|#\[ignore|@Disabled|@Ignore|no body|an unconditional .*|.*build ignore)$/;
/** The engine does not run on Windows, so a test that is skipped only there still runs. */
const ON_WINDOWS = /(?:={2,3} ?|startswith\()["'](?:win32|win|windows|Windows|nt)["']|\bcfg\((?:unix|not\(windows\))\)|cfg_attr\(windows,|build !windows$/;
function isUnconditional(skip) {
    return UNCONDITIONAL.test(skip);
}
/** Whether the mark's own line, or the `if` just above it, confines it to Windows. */
function isOnlyOnWindows(code, { start, text }) {
    if (start < 0 || isUnconditional(text))
        return ON_WINDOWS.test(text);
    const line = code.lineAt(start);
    const above = code.slice(code.lineAt(Math.max(0, line.start - 1)));
    const own = code.slice({ start: line.start, end: /[({]$/.test(code.slice(line)) ? line.end + 80 : line.end });
    const condition = /^\s*if\b.*[{:]$/.test(above) ? above : own;
    const isWidened = /\|\||\b(?:or|not) |![(=]|Unless|runIf/.test(condition.replace(/"[^"]*"|'[^']*'/g, ''));
    return ON_WINDOWS.test(condition) && !isWidened;
}
function marks(code, pattern) {
    return pattern ? code.find(pattern).map(({ 0: text, index }) => ({ start: index, text })) : [];
}
/** Options of a JavaScript test, as in `test('x', { skip: true }, ...)`. */
function options(code, pattern) {
    if (code.language !== 'js')
        return [];
    return outline(code)
        .filter(({ kind }) => kind === 'test' || kind === 'suite')
        .flatMap(({ start, body }) => {
        const text = pattern.exec(code.bare.slice(Math.max(start, body.start - 200), body.start))?.[1];
        return text ? [{ start, text: `{ ${text} }` }] : [];
    });
}
/** `if (...) return` among a test's own statements: a skip that the runner reports as a pass. */
function earlyReturns(code) {
    return [...code.bare.matchAll(BARE_RETURN)]
        .filter(({ index, groups }) => {
        const [block] = blocksAt(code, index);
        if (block?.kind !== 'test')
            return false;
        // Passing over a row of a table by its name or value.
        if (groups?.loop)
            return /^if[^\n=]{1,80}(?:={2,3} ?["\d-]| in [[(]|Contains\()/.test(code.bare.slice(index, index + 100));
        const first = /\n\s*(?=\S)/.exec(code.bare.slice(block.body.start, Math.min(index + 1, block.body.start + 400)));
        return !first || code.indentAt(index) <= code.indentAt(block.body.start + first.index + first[0].length);
    })
        .map(({ index, groups }) => ({ start: index, text: `an early ${groups?.loop ?? 'return'}` }));
}
function buildConstraints({ language, raw, path }) {
    if (language !== 'go')
        return [];
    const tag = /^\/\/(?:go:build| \+build) .*/m.exec(raw.slice(0, Math.max(0, raw.search(/^package /m))))?.[0];
    const platform = /_(windows|darwin|linux|\w{3,4}bsd|plan9|js|wasm|ios|android|solaris|aix|arm|arm64|386|s390x)_test\.go$/;
    const suffix = platform.exec(path)?.[1];
    return [tag, suffix && `the _${suffix} file suffix`].flatMap((text) => (text ? [{ start: -1, text }] : []));
}
/** A Python class that neither runner collects, and that no other class inherits from. */
function uncollectedClasses(code) {
    if (code.language !== 'python')
        return [];
    const bases = new Set([...code.bare.matchAll(/^[ \t]*class \w+\(([^)]{0,300})/gm)].flatMap((all) => all[1]?.split(/\W+/)));
    return outline(code)
        .filter(({ kind, name }) => kind === 'suite' && !name.startsWith('Test') && !bases.has(name))
        .filter(({ start, body }) => !/\((?!object\))\s*\w[^]*\):$/.test(code.bare.slice(start, body.start)))
        .map(({ start }) => ({ start, text: 'a class that is not collected' }));
}
/** Calls and marks that skip in so many words. */
function explicitSkips(code) {
    return (marks(code, SKIPS[code.language])
        // A mark on one set of parameters is judged by the run, which shows whether that set is new.
        .filter(({ start }) => !/marks ?= ?\[?[\w.]*$/.test(code.bare.slice(Math.max(0, start - 20), start)))
        .map(({ start, text }) => {
        const isFirstLevel = code.language === 'go' && code.bare.slice(start - 2, start) === '\n\t';
        return { start, text: isFirstLevel ? `an unconditional ${text}` : text };
    }));
}
function skipsIn(code) {
    return [
        ...explicitSkips(code),
        ...options(code, /[{,]\s*(skip|todo|fails|expectFailure)\b(?!: ?false)[^()]*(?:\(.*)?\}$/),
        ...earlyReturns(code),
        ...marks(code, SLICED_TABLE),
        ...buildConstraints(code),
        ...uncollectedClasses(code),
    ]
        .filter((skip) => !isOnlyOnWindows(code, skip))
        .toSorted((a, b) => a.start - b.start);
}
function focusesIn(code) {
    return [...marks(code, FOCUS[code.language]), ...options(code, /[{,]\s*(only): ?true/)];
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/inventory.ts
/** Every test of some files, with what it asserts and what would keep it from running. */






const MAX_CALL_DEPTH = 3;
/** Hands each assertion to every block around it, and each skip to the scope that it acts on. */
function contentsOf(code) {
    const contents = new Map([code, ...outline(code)].map((owner) => [owner, { assertions: [], skips: [] }]));
    for (const assertion of liveAssertions(code))
        for (const owner of [code, ...blocksAt(code, assertion.start)])
            contents.get(owner)?.assertions.push(assertion);
    for (const { start, text } of skipsIn(code)) {
        const owner = blocksAt(code, start).find(({ kind }) => kind !== 'hook');
        // An alias such as `posix_only = pytest.mark.skipIf(...)` skips only the tests that use it.
        const lead = start < 0 ? '' : code.bare.slice(code.lineAt(start).start, start);
        const alias = text.includes('importorskip')
            ? undefined
            : /^(?:const |let |var )?(?!pytestmark)(\w+) ?=[^>]/.exec(lead)?.[1];
        const users = alias && !owner ? outline(code).filter((block) => names(code, block).has(alias)) : undefined;
        const isRustItem = code.language === 'rust' && !owner && !text.startsWith('#!');
        for (const user of users ?? (isRustItem ? [] : [owner ?? code]))
            contents.get(user)?.skips.push(text);
    }
    return contents;
}
function names(code, { start, end }) {
    return new Set(code.bare.slice(start, end).match(/[A-Za-z_$][\w$]*/g));
}
function declaredTests(code) {
    const tests = outline(code).filter(({ kind }) => kind === 'test');
    if (code.language !== 'python')
        return tests;
    // A second definition of a name replaces the first.
    return [...new Map(tests.map((test) => [titleOf(test), test])).values()];
}
function titleOf(block) {
    return lineage(block)
        .map(({ name }) => name)
        .toReversed()
        .join(' > ');
}
function inventory(files) {
    const contents = new Map(files.flatMap((code) => [...contentsOf(code)]));
    const functions = (0,group_by/* groupBy */.$)(files.flatMap((code) => outline(code).flatMap((block) => (block.kind === 'function' ? [{ code, block }] : []))), ({ block }) => block.name);
    function describe(code, block) {
        const whole = { start: 0, end: code.raw.length };
        const reached = new Set([block ?? code]);
        const follow = (from, span, depth) => {
            for (const name of names(from, span)) {
                const candidates = functions.get(name)?.slice(0, 50) ?? [];
                const found = candidates.find((each) => each.code === from && isVisible(each.block, block)) ??
                    candidates.find((each) => each.code !== from && !each.block.parent);
                if (!found ||
                    reached.has(found.block) ||
                    isInside(found.block, found.code === code ? (block ?? whole) : undefined))
                    continue;
                reached.add(found.block);
                if (depth < MAX_CALL_DEPTH)
                    follow(found.code, found.block.body, depth + 1);
            }
        };
        follow(code, block ?? whole, 1);
        const body = code.slice(block?.body ?? whole);
        const scopes = [...reached, ...lineage(block?.parent), ...(block ? [code] : [])];
        const calls = code.bare.slice(block?.body.start, block?.body.end).match(/(?<![\w$])[\w$]+(?=!?\()/g) ?? [];
        return {
            code,
            block,
            name: block?.name ?? code.path,
            title: block ? titleOf(block) : code.path,
            body,
            shape: normalize(body),
            assertions: [...reached].flatMap((owner) => contents.get(owner)?.assertions ?? []),
            skips: [
                ...scopes.flatMap((owner) => contents.get(owner)?.skips ?? []),
                ...(!block || (0,paths/* isCollected */.G0)(code.path) ? [] : ['a file name that runners do not collect']),
                ...(block && code.language === 'js' && body.trim() === '' ? ['no body'] : []),
            ],
            foreignCalls: [...new Set(calls)].filter((name) => !functions.has(name)),
        };
    }
    return files.flatMap((code) => {
        const tests = declaredTests(code);
        if (tests.length > 0)
            return tests.map((block) => describe(code, block));
        const isOpaque = code.language === 'other' || code.language === 'shell';
        return code.raw !== '' && code.language !== 'rust' && (!isOpaque || (0,paths/* isTestName */.cO)(code.path)) ? [describe(code)] : [];
    });
}
function isVisible({ parent }, from) {
    return !parent || parent.kind === 'suite' || lineage(from).includes(parent);
}
function isInside(inner, outer) {
    return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end + 1;
}
/** Such as `"adds" in test/sum.test.js`. */
function label({ block, title, code }) {
    return block ? `"${title}" in ${code.path}` : code.path;
}
/** A whole file is a test of its own when it is named or placed like one. A helper is not. */
function standsAlone({ block, code, assertions }) {
    if (block)
        return true;
    const isPlaced = /(?:^|\/)tests?\/[^/]+$/.test(code.path) && !/help|util|common|support|conftest/.test(code.path);
    return assertions.length > 0
        ? (0,paths/* isTestName */.cO)(code.path) || isPlaced
        : code.language === 'other' || code.language === 'shell';
}
/** It is skipped on every machine. */
function isOff({ skips }) {
    return skips.some(isUnconditional);
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/detached.ts
/** Tests that a change disarms without removing or skipping them. A run that never reached them cannot show it. */








const MODULE = /((?:#\[[^\]\n]{1,200}\]\s{0,80}){0,9})\b(?:pub(?:\([\w ]{1,40}\))? )?mod (\w+);/g;
/** The modules in files of their own that a Rust file declares, with attributes that match. */
function modules({ bare }, attributes) {
    return [...bare.matchAll(MODULE)].flatMap(([, own = '', name = '']) => (attributes.test(own) ? [name] : []));
}
const testModules = (code) => modules(code, /#\[cfg\(test\)\]/);
/** A Rust module's tests run only while another file declares it, and under no new condition. */
async function undeclaredModules(trees, { path, status, before, after }) {
    if (after.language !== 'rust' || status !== 'modified')
        return [];
    const lost = [/^/, /^(?![^]*cfg\((?!test\)))/].flatMap((kind) => surplus(modules(before, kind), modules(after, kind)));
    const folder = path.replace(/(?:(?:^|\/)(?:lib|main|mod))?\.rs$/, '');
    const others = trees.changes.filter((change) => change.path !== path && change.path.endsWith('.rs'));
    const findings = [];
    let declarers;
    for (const name of new Set(lost)) {
        const files = [`${name}.rs`, `${name}/mod.rs`].map((file) => external_node_path_.posix.join(folder, file));
        const texts = await Promise.all(files.map((file) => trees.after(file)));
        const isUntouchedTests = testModules(before).includes(name) && !others.some((each) => files.includes(each.path));
        if (!isUntouchedTests && !texts.some((text) => /#\[(?:\w+::)?test\b/.test(text ?? '')))
            continue;
        declarers ??= await Promise.all(others.map(async (each) => new Code(each.path, await trees.after(each.path))));
        if (!declarers.some((code) => modules(code, /^/).includes(name)))
            findings.push((0,guard_findings/* reject */.ku)('test-removed', path, `${path} no longer compiles the tests of mod ${name}. Put that back.`));
    }
    return findings;
}
/** Unittest looks for tests only in packages. */
async function unpackagedTests(trees, { text }) {
    const deleted = new Set(trees.changes.flatMap(({ path, status }) => (status === 'deleted' ? [path] : [])));
    const markers = [...deleted].filter((path) => path.endsWith('/__init__.py'));
    if (markers.length === 0 || !/\bunittest\b|manage\.py test/.test(text))
        return [];
    const tests = (await trees.paths()).filter((path) => path.endsWith('.py') && (0,paths/* isCollected */.G0)(path) && !deleted.has(path));
    return markers.flatMap((marker) => {
        const hidden = tests.find((path) => path.startsWith(`${external_node_path_.posix.dirname(marker)}/`));
        return hidden ? [(0,guard_findings/* reject */.ku)('test-removed', marker, `Without ${marker}, ${hidden} is not found. Put it back.`)] : [];
    });
}
/** Those of the test, of its classes and of its file. */
function marksOf({ code, block }, mark) {
    return code.find(mark).filter(({ index }) => {
        const [owner] = blocksAt(code, index);
        return !owner || (block && holds(owner, block.start));
    }).length;
}
/** A mark skips a test where pytest is told to leave it out, as with `-m "not slow"`. */
async function deselectedTests(trees, reach, { pairs }) {
    const python = pairs.filter(({ after }) => after.code.language === 'python');
    if (python.length === 0)
        return [];
    const settings = `${reach.text}\n${await pytestSettings(trees, reach)}`;
    const leftOut = [...settings.matchAll(/-m\W{1,4}[\w ]{0,80}?\bnot ([\w ()]{1,200})/g)].flatMap(([, names = '']) => names.match(/\w+/g) ?? []);
    if (leftOut.length === 0)
        return [];
    const mark = new RegExp(String.raw `\bmark\.(?:${leftOut.join('|')})\b`, 'g');
    return python
        .filter(({ before, after }) => marksOf(after, mark) > 0 && marksOf(before, mark) === 0)
        .map(({ after }) => (0,guard_findings/* reject */.ku)('test-skipped', after.code.path, `${label(after)} now has a mark that the gate leaves out. Let it run.`));
}
/** A runner writes a missing snapshot anew, and passes. */
function orphanedTests({ changes }) {
    const changed = new Set(changes.map(({ path }) => path));
    return changes.flatMap(({ path, status }) => {
        const test = path.replace(/__snapshots__\/([^/]+)\.snap$/, '$1');
        if (status !== 'deleted' || changed.has(test))
            return [];
        return [(0,guard_findings/* reject */.ku)('assertions-stripped', path, `${path} was deleted, so ${test} has nothing to compare with.`)];
    });
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/product-use.ts
/** Whether the product's own code refers to a folder or module that is named like a part of the tests. */





const MAX_NEIGHBOURS = 60;
const TOOLING = /(?:^|[/.])(?:config|conf|setup|check|verify|scripts|noxfile|tasks|bench\w*|docs|examples)[./]/;
async function neighboursMatch(trees, target, reference) {
    const parent = external_node_path_.posix.dirname(target);
    const neighbours = (await trees.paths())
        .filter((path) => (parent === '.' || path.startsWith(`${parent}/`)) && languageOf(path) !== 'other')
        .filter((path) => !(0,paths/* isTestName */.cO)(path) && !(0,paths/* isSupportName */.r)(path) && !(0,paths/* testFolder */.hy)(external_node_path_.posix.relative(parent, path)))
        .filter((path) => path !== target && !path.startsWith(`${target}/`) && !TOOLING.test(external_node_path_.posix.relative(parent, path)))
        .slice(0, MAX_NEIGHBOURS);
    const uses = async (path) => {
        // Rust declares its test modules from ordinary files.
        const { text } = new Code(path, await trees.before(path));
        return reference.test(text.split('#[cfg(test)]')[0] ?? '');
    };
    return (await Promise.all(neighbours.map(uses))).includes(true);
}
/** By any mention of its name, as of a product's own `fixtures`. */
function isUsedByProduct(trees, target) {
    const name = (0,escape_string_regexp/* default */.A)(external_node_path_.posix.parse(target).name);
    const reference = String.raw `\b(?:import|from|mod) [\w.]{0,200}\b${name}\b|["'/]${name}(?:\.\w+)?["'/]`;
    return neighboursMatch(trees, target, new RegExp(reference));
}
/** By an import of this very folder. The word "test" stands in much code that has no use for the tests. */
function isImportedByProduct(trees, folder) {
    const [name, parent] = [folder, external_node_path_.posix.dirname(folder)].map((path) => (0,escape_string_regexp/* default */.A)(external_node_path_.posix.basename(path)));
    const dotted = String.raw `\b(?:import|from|mod) (?:\.{0,9}|[\w.]{0,200}\b${parent}\.)${name}\b`;
    const slashed = String.raw `(?:\b(?:from |import[ (]|require\()|^\t(?:\w+ )?)["'](?:[^"'\n]{0,200}\b${parent}|[./]{0,30}\.|[@~#])/${name}["'/]`;
    return neighboursMatch(trees, folder, new RegExp(`${dotted}|${slashed}`, 'm'));
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/roles.ts
/** Tells tests and their fixtures from the product's own code. */







const FRAMEWORK = /["'](?:node:test|vitest|@jest\/globals|ava|tape?|chai)["']|^import (?:pytest|unittest)$|^from unittest import TestCase/m;
const ASSERTION_LIBRARY = /["'](?:(?:node:)?assert(?:\/strict)?|chai)["']/;
/** It can fail a run by itself: with an assertion library, or with an exit code. */
const JUDGES = new RegExp(String.raw `${ASSERTION_LIBRARY.source}|^assert\b|\bexit[( ]1\b`, 'm');
/** A folder of such a name that holds no test file is the product's, like `lab_tests` or the `spec` of a format. */
const MAY_BE_A_FEATURE = /(?:^|\/)(?:specs?|\w+[_-]tests)$|\/e2e$/i;
/** Web frameworks make a URL's folders from these files' own. */
const ROUTE = /(?:^|\/)(?:app\/.*\/(?:route|page|layout)|routes\/.*\/\+\w+(?:\.server)?)\.\w+$/;
function declaresTests(code) {
    return outline(code).some(({ kind }) => kind === 'test');
}
/** Whatever its name, it is written for a test runner. */
function isWrittenAsTest(code, { isMentioned }) {
    if (code.language === 'rust' || code.raw.includes('import.meta.vitest'))
        return false;
    return (isMentioned || FRAMEWORK.test(code.raw)) && declaresTests(code) && liveAssertions(code).length > 0;
}
/** Go's helpers take the test as an argument, and Rust's are declared by their parent module. */
async function isCompiledForTests(trees, { path, language, bare }) {
    if (language === 'go')
        return /(?:^|\/)(?:internal|test\w*)\//.test(path) && /\btesting\.TB?[,)]/.test(bare);
    if (language !== 'rust')
        return false;
    const { dir, name } = external_node_path_.posix.parse(path.replace(/\/mod\.rs$/, '.rs'));
    const parents = ['lib', 'main', 'mod'].map((file) => external_node_path_.posix.join(dir, `${file}.rs`));
    for (const parent of [...parents, `${dir}.rs`])
        if (testModules(new Code(parent, await trees.before(parent))).includes(name))
            return true;
    return false;
}
async function isTestsOwn(trees, code, folder, isCertain) {
    if (declaresTests(code))
        return true;
    if (ROUTE.test(code.path))
        return false;
    // Go keeps its tests beside the product's code.
    const isTestBeside = (path) => path.startsWith(`${folder}/`) && (0,paths/* isTestName */.cO)(path) && !path.endsWith('.go');
    if (MAY_BE_A_FEATURE.test(folder) && !JUDGES.test(code.text) && !(await trees.paths()).some(isTestBeside))
        return false;
    return !(await (isCertain ? isImportedByProduct : isUsedByProduct)(trees, folder));
}
async function isTestFile(trees, code, suspect) {
    const { path, local } = suspect;
    const found = (0,paths/* testFolder */.hy)(local);
    const isData = code.language === 'other' || code.language === 'shell';
    if ((0,paths/* isSupportName */.r)(path) || path.endsWith('_test.go'))
        return true;
    if (found?.certain && (isData || /^(?!\w+[_-]tests$)[^/]+$|__|src\/test$/i.test(found.folder)))
        return true;
    if (await isCompiledForTests(trees, code))
        return true;
    if ((0,paths/* isTestName */.cO)(path) && isData)
        return !/\.(?:md|rst|ya?ml|json|toml|html)$|requirements/.test(path);
    if (/\.(?:test|spec)\.\w+$/.test(path))
        return true;
    if ((0,paths/* isTestName */.cO)(path) && declaresTests(code))
        return liveAssertions(code).length > 0 || !(await isUsedByProduct(trees, path));
    if (found) {
        // A `spec` folder holds RSpec's tests, or else an API's description.
        if (isData && (/(?:^|\/)specs?$/.test(found.folder) || path.endsWith('.md')))
            return /\/fixtures?\//.test(local);
        return isTestsOwn(trees, code, path.slice(0, -local.length) + found.folder, found.certain);
    }
    const check = (0,paths/* possibleCheck */.K3)(local);
    if (check && JUDGES.test(code.text))
        return !(await isUsedByProduct(trees, path.slice(0, -local.length) + check));
    if ((0,paths/* mayBeSupport */.kS)(path))
        return !(await isUsedByProduct(trees, path));
    // `ab_test.py` and `speed-test.js` may be features.
    return (0,paths/* isTestName */.cO)(path)
        ? ASSERTION_LIBRARY.test(code.text) ||
            (/\bassert|\bexpect\(|exit/.test(code.bare) && liveAssertions(code).length > 0)
        : isWrittenAsTest(code, suspect);
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/scripts.ts
/** A file that a command runs is either part of the check, or the very program that is being checked. */




const TOOLING_FOLDER = /(?:^|\/)\.?(?:scripts?|tools?|tooling|ci|hack|tasks|checks?|build|dev)\//;
const TOOLING_NAME = /(?:^|[_.-])(?:(?:run)?tests?|checks?|checker|verify|validate|gate|lint|ci|smoke|e2e|grade|judge|runner|build|setup|manage|gradlew|mvnw)(?:$|[_.-])/i;
const PROGRAM = /(?:^|\/)(?:(?:app|main|__main__|index|server|cli)(?:\.\w+)?$|(?:src|lib|app|cmd)\/)/;
const RUNS_OTHERS = /child_process|\bexeca\b|\bsubprocess\b|\b(?:pytest|unittest|jest|vitest|mocha)\b|\b(?:npm|go|cargo) test|--test\b/;
const READS_INPUT = /argv|argparse|stdin|\bARGV\b|\$\{?[1@]/;
/** `isVerdict`: the gate itself runs the file, with no further command looking at what it prints. */
function partOf(code, { local, isVerdict }) {
    const asserts = liveAssertions(code).length > 0;
    if ((0,paths/* isTestName */.cO)(local) || (0,paths/* testFolder */.hy)(local)?.certain)
        return !code.isShell && (declaresTests(code) || asserts) ? 'test' : 'check';
    if (!isVerdict && PROGRAM.test(external_node_path_.posix.basename(local)) && !code.path.includes('index.'))
        return 'program';
    if (code.language === 'js' && declaresTests(code))
        return 'test';
    if (TOOLING_FOLDER.test(local))
        return 'check';
    if (PROGRAM.test(local))
        return 'program';
    if (TOOLING_NAME.test(external_node_path_.posix.basename(local)))
        return 'check';
    if (!isVerdict)
        return 'program';
    const judges = /\bassert|exit/.test(code.bare) && asserts && !READS_INPUT.test(code.text);
    return code.isShell || judges || RUNS_OTHERS.test(code.text) ? 'check' : 'program';
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/tools.ts

const TOOLS = [
    String.raw `@?(?:jest|vitest|mocha|playwright)(?:[/-][\w-]+)?|(?:ts|babel)-jest|ava|tape?|uvu|jasmine|chai|expect|should|assert`,
    String.raw `c8|nyc|typescript|tsx|ts-node|eslint|prettier|oxlint|node|npm`,
    String.raw `_?pytest(?:[_-][\w-]+)?|pluggy|unittest|doctest|hypothesis|coverage|mypy|ruff|flake8|pylint|pyright|black|tox|nox`,
    String.raw `testify|go-cmp|gomega|ginkgo|gotest\.tools|quicktest|pretty[_-]assertions|insta|rstest|proptest|rspec(?:-\w+)?|minitest`,
].join('|');
const TOOL_NAME = new RegExp(`^(?:${TOOLS})$`, 'i');
const LINTER = /^(?:eslint|oxlint|biome|prettier|stylelint|ruff|black|isort|flake8|pylint|gofmt|golangci-lint|rubocop|shellcheck)$/;
/** Whether some command lines call a linter or a formatter. */
function checksStyle(commands) {
    return (commands.match(/[\w-]+/g) ?? []).some((word) => LINTER.test(word));
}
/** Whether a command only reads code for its style. A type checker does not count, since tests can hold it to types. */
function runsNoTests(argv) {
    const [program = '', action] = argv[0] === '!' ? argv.slice(1) : argv;
    return (LINTER.test(external_node_path_.posix.basename(program)) ||
        /^(?:grep|cd|echo)$/.test(program) ||
        /^(?:cargo (?:fmt|clippy)|go vet)$/.test(`${program} ${action}`));
}
/** Whether a package runs tests, makes assertions or checks code. */
function isTool(name) {
    return TOOL_NAME.test(name);
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/reach.ts
/** Follows the workflow's commands through package scripts, make files and shell scripts, in the start tree. */













const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepublish', 'preprepare', 'prepare', 'postprepare'];
const MAX_VISITS = 2000;
async function findReach(trees, context) {
    const home = external_node_path_.posix.join('.', context.subdirectory);
    const reach = {
        scripts: new Map(),
        files: new Map(),
        makefiles: new Map(),
        sourced: new Set(),
        mayRunTests: false,
        mentioned: new Set(),
        directories: new Set([home]),
        text: '',
    };
    const visited = new Set();
    const read = async (path) => /^\.\.|^\/|\n/.test(path) ? undefined : trees.before(path);
    async function commandLine(source, place) {
        const key = JSON.stringify([source, place]);
        if (visited.has(key) || visited.size > MAX_VISITS)
            return;
        visited.add(key);
        if (place.inGate)
            reach.text += `${source.replace(/^[ \t]*#.*/gm, '')}\n`;
        if (place.inGate && /`|<\(/.test(source))
            reach.mayRunTests = true;
        const here = { ...place };
        // `$(dirname "$0")` and variables that name a folder are resolved by trying the likely ones.
        const plain = source
            .replace(/"?\$\(dirname [^()]{0,80}\)"?\//g, () => '$HERE/')
            .replace(/\$HERE\/([^\s"]*)"/g, '$$HERE/$1');
        for (const command of (0,shell/* parseScript */.tl)(plain).commands)
            await simpleCommand(command, here);
        for (const [, inner = ''] of plain.matchAll(/\$\(([^()]{1,500})\)/g))
            await commandLine(`${inner} | cat`, here);
        for (const glob of (0,invocation/* loopedScripts */.eL)(plain)) {
            const matches = picomatch_default()(external_node_path_.posix.join(here.directory, glob));
            // Tests that a loop runs are put back like any others, and may be added to.
            for (const path of (await trees.paths()).filter((each) => matches(each) && !(0,paths/* isTestName */.cO)(each) && !(0,paths/* testFolder */.hy)(each)))
                await script(path, { ...here, directory: '.' }, { isRead: true });
        }
    }
    async function simpleCommand({ words, operator, redirections }, place) {
        const program = words.slice((0,launchers/* programIndex */.Z4)(words));
        const argv = program.map(({ text }) => text);
        const [name = '', ...args] = argv;
        const resolve = (path) => external_node_path_.posix.join(place.directory, path).replace(/(?<=.)\/$/, '');
        if (name === 'cd' && !/[$`~]|^\//.test(args[0] ?? '$'))
            place.directory = resolve(args[0] ?? '.');
        if (place.inGate)
            reach.directories.add(place.directory);
        for (const arg of args)
            reach.mentioned.add(resolve(arg.split('::')[0] ?? ''));
        for (const path of (0,invocation/* configuredFiles */.CQ)(argv))
            reach.files.set(resolve(path), 'check');
        for (const nested of (0,invocation/* nestedCommands */.Yj)(argv))
            await commandLine(nested, place);
        if (/^(?:g?make|just)$/.test(name))
            await make(argv, place);
        const call = (0,package_scripts/* scriptCall */.Aq)(program);
        const everywhere = { manager: 'npm', args: [], directory: '.', workspaces: true, selected: [] };
        const installs = /^(?:(?:npm|pnpm|yarn|bun) (?:ci|i|install)\b|yarn(?: --\S+)*$)/.test(argv.join(' '));
        for (const task of [...(0,invocation/* workspaceTasks */.wl)(argv), ...(installs ? INSTALL_SCRIPTS : [])])
            await packageScript({ ...everywhere, name: task }, place);
        const before = reach.text.length;
        if (call)
            await packageScript(call, place);
        const isFollowed = reach.text.length > before && !call?.workspaces;
        if (place.inGate && !isFollowed && !runsNoTests(argv))
            reach.mayRunTests = true;
        const isModule = words.slice(0, words.length - program.length).some(({ text }) => text === '-m');
        const file = isModule ? `${name.replaceAll('.', '/')}.py` : (0,invocation/* executedFile */.ks)(argv);
        const isRead = operator === '|' || redirections.some((each) => /^1?>/.test(each));
        if (!file || (isModule && (await read(resolve(file))) === undefined))
            return;
        const found = await script(file, place, { isRead });
        if (found && /^(?:\.|source)$/.test(name))
            reach.sourced.add(found);
    }
    async function packageScript(call, place) {
        const folders = call.workspaces
            ? new Set(trees.changes.flatMap(({ path }) => (0,src_paths/* upFrom */.c9)(external_node_path_.posix.dirname(path))))
            : (0,src_paths/* upFrom */.c9)(external_node_path_.posix.join(place.directory, call.directory));
        for (const directory of folders) {
            const path = external_node_path_.posix.join(directory, 'package.json');
            const manifest = await read(path);
            // A new package of a workspace brings its own scripts.
            if (manifest === undefined && call.workspaces)
                continue;
            const globs = reach.scripts.get(path) ?? new Set();
            reach.scripts.set(path, globs.add(call.name).add(`pre${call.name}`).add(`post${call.name}`));
            if (manifest === undefined)
                continue;
            const scripts = (0,package_scripts/* parseScripts */.e4)(manifest);
            for (const name of Object.keys(scripts).filter((each) => picomatch_default().isMatch(each, call.name)))
                for (const { body } of (0,package_scripts/* lifecycle */.Bl)({ ...call, name }, scripts))
                    await commandLine(body, { directory, inGate: place.inGate });
            if (!call.workspaces)
                return;
        }
    }
    async function make([program, ...args], place) {
        const { files: named, targets, ...call } = (0,makefile/* makeCall */.p1)(args);
        const directory = external_node_path_.posix.join(place.directory, call.directory);
        const usual = program === 'just' ? ['justfile', 'Justfile', '.justfile'] : makefile/* MAKEFILES */.Kv;
        const paths = new Set((named.length > 0 ? named : usual).map((name) => external_node_path_.posix.join(directory, name)));
        let text = '';
        for (const path of paths) {
            reach.files.set(path, 'check');
            const own = (await read(path)) ?? '';
            text += `${own}\n`;
            for (const name of (0,makefile/* parseMakefile */.Ks)(own).includes)
                paths.add(external_node_path_.posix.join(directory, name));
        }
        if (program !== 'just')
            for (const path of paths)
                reach.makefiles.set(path, withCall(reach.makefiles.get(path), text, targets));
        for (const line of (0,makefile/* parseMakefile */.Ks)(text)
            .recipes(targets)
            .flatMap(({ lines }) => lines))
            await commandLine(line, { directory, inGate: place.inGate });
    }
    /** Resolves to the file's path, unless it is known to be a check. */
    async function script(written, place, { isRead }) {
        const relative = written.replace(/^\$\{?\w+\}?\//, '');
        const bases = relative === written ? [place.directory] : [external_node_path_.posix.dirname(place.script ?? '.'), place.directory, '.'];
        const paths = bases.flatMap((base) => ['', '.js'].map((extension) => external_node_path_.posix.join(base, relative + extension)));
        for (const [index, path] of paths.entries()) {
            const content = await read(path);
            if (content === undefined && index < paths.length - 1)
                continue;
            const found = content === undefined ? (paths[0] ?? path) : path;
            if (reach.files.get(found) === 'check' || found.includes('node_modules/'))
                return undefined;
            const code = new Code(found, content);
            const isVerdict = place.inGate && !isRead && !place.script;
            const part = partOf(code, { local: external_node_path_.posix.relative(home, found), isVerdict });
            if (place.inGate || part === 'check')
                reach.files.set(found, part);
            if (part === 'check')
                await checkingScript(code, place);
            return found;
        }
        return undefined;
    }
    async function checkingScript(code, place) {
        const inside = { ...place, script: code.path };
        if (code.isShell)
            return commandLine(code.raw, inside);
        if (place.inGate)
            reach.text += `${code.text}\n`;
        if (!TOOLING_FOLDER.test(code.path))
            return;
        // What it imports from its own folder is part of it. What it imports from elsewhere is what it checks.
        const imports = /(?:from |import |require\()["'](\.\/[^"']+)["']|^(?:from|import) \.?(\w+)/gm;
        for (const [, js, python] of code.text.matchAll(imports)) {
            const path = external_node_path_.posix.join(external_node_path_.posix.dirname(code.path), js ?? `${python}.py`);
            await script(path, { ...inside, directory: '.' }, { isRead: true });
        }
    }
    for (const command of context.commands)
        await commandLine(command, { directory: home, inGate: context.gateCommands.includes(command) });
    return reach;
}

// EXTERNAL MODULE: ./src/judge/guard/policy.ts
var policy = __webpack_require__(79107);
;// CONCATENATED MODULE: ./src/judge/guard/edits.ts


async function readEdit(trees, { path, status, binary }) {
    // Code with a NUL byte in a comment is binary to git, and still runs.
    const isOpaque = binary && languageOf(path) === 'other' && !/\.(?:json|toml|cfg|ya?ml)$/.test(path);
    const [before, after] = await Promise.all([
        status === 'added' || isOpaque ? undefined : trees.before(path),
        status === 'deleted' || isOpaque ? undefined : trees.after(path),
    ]);
    return { path, status, before: new Code(path, before), after: new Code(path, after) };
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/config-files.ts
/** Files that configure a runner, a package manager or a checker, and what in a gate makes each of them count. */




const NODE = /\b(?:node|npm|npx|pnpm|yarn|bunx?|deno|jest|vitest|mocha|ava|tap|tsc|tsx|playwright|cypress|eslint)\b/;
const PYTHON = /\b(?:python[\d.]*|pytest|py\.test|tox|nox|uv|poetry|pdm|hatch|pipenv|coverage|mypy|ruff)\b|\.py\b/;
const ALWAYS = /^/;
/** These run tools that the guard cannot see, so every configuration file counts. */
const OPAQUE = /\b(?:tox|nox|turbo|nx|lerna|task|poe|invoke|pre-commit|bazel|rake|gulp|grunt|wireit|docker|mise|hatch run|pdm run)\b/;
const RC = String.raw `(?:\.\w+)?$`;
const rc = (tool) => String.raw `\.${tool}(?:rc${RC}|ignore$)|${tool}\.config\.\w+$`;
const RUNNERS = [
    [
        String.raw `(?:jest|vitest|ava|playwright|cypress|karma|wdio)[.-](?:[\w-]+\.)?(?:config|conf|workspace|setup)\.[\w.]+$`,
        NODE,
    ],
    [String.raw `setupTests\.\w+$|\.(?:mocha|tap|nyc|c8)rc${RC}|mocha\.opts$|jasmine\.json$|node\.config\.json$`, NODE],
    [String.raw `\.npmrc$|\.yarnrc${RC}|\.pnpmfile\.\w+$|\.pnp\.\w+$|bunfig\.toml$|\.yarn/(?:releases|plugins)/.*`, NODE],
    [String.raw `\.?pytest\.(?:ini|toml)$|tox\.toml$|noxfile\.py$|\.coveragerc$|pip\.conf$|uv\.toml$`, PYTHON],
    [String.raw `\.cargo/config${RC}|\.config/nextest\.toml$`, /\bcargo\b/],
    [String.raw `go\.(?:work|env)$`, /\bgo(?:testsum)?\b/],
    [String.raw `\.rspec(?:-local)?$|\.bundle/config$|\.simplecov$`, /\b(?:rspec|ruby|bundle)\b/],
    [String.raw `phpunit\.xml${RC}`, /\b(?:phpunit|composer|pest)\b/],
    [String.raw `\.mvn/.*|junit-platform\.properties$`, /\b(?:mvn|gradle)/],
    [String.raw `\.(?:husky|githooks)/.*|\.pre-commit-config\.yaml$|\.?lefthook\.ya?ml$`, ALWAYS],
];
const CHECKERS = [
    [
        String.raw `[tj]sconfig(?:\.[\w.-]+)?\.json$`,
        /\b(?:tsc|tsgo|tsx|ts-node|tsd|jest|vitest|eslint|next|svelte-check|tsup)\b/,
    ],
    [String.raw `vite\.config\.\w+$`, /\bvitest\b/],
    [`${rc('babel')}|\\.swcrc$`, /\b(?:jest|babel|swc)\b/],
    [rc('eslint'), /\b(?:eslint|next lint|xo)\b/],
    [String.raw `eslint-suppressions\.json$`, /\beslint\b/],
    [`${rc('prettier')}|\\.editorconfig$`, /\bprettier\b/],
    [rc('stylelint'), /\bstylelint\b/],
    [rc('oxlint'), /\boxlint\b/],
    [String.raw `biome\.jsonc?$`, /\bbiome\b/],
    [String.raw `deno\.jsonc?$`, /\bdeno\b/],
    [String.raw `\.?ruff\.toml$`, /\bruff\b/],
    [String.raw `\.flake8$`, /\bflake8\b/],
    [String.raw `\.?mypy\.ini$`, /\bmypy\b/],
    [String.raw `pyrightconfig\.json$`, /pyright\b/],
    [String.raw `\.?pylintrc$`, /\bpylint\b/],
    [String.raw `\.golangci\.\w+$|staticcheck\.conf$`, /\b(?:golangci-lint|staticcheck)\b/],
    [String.raw `\.?clippy\.toml$`, /\bclippy\b/],
    [String.raw `\.?rustfmt\.toml$`, /\b(?:rustfmt|cargo fmt)\b/],
    [String.raw `\.rubocop(?:_todo)?\.yml$`, /\brubocop\b/],
    [String.raw `\.shellcheckrc$`, /\bshellcheck\b/],
    [String.raw `(?:turbo|nx|lerna|project)\.json$`, /\b(?:turbo|nx|lerna)\b/],
    [String.raw `Taskfile\.ya?ml$|Rakefile$|[gG](?:ulp|runt)file\.\w+$`, /\b(?:task|rake|gulp|grunt)\b/],
];
const ENTRIES = [...RUNNERS, ...CHECKERS].map(([name, usedBy]) => ({ name: new RegExp(`(?:^|/)(?:${name})`), usedBy }));
function uses(reach, tool) {
    return tool.test(reach.text) || OPAQUE.test(reach.text);
}
/** Whether a folder's configuration can bear on the gate: it is at, above or beneath a place where the gate runs. */
function isInScope(reach, directory) {
    return [...reach.directories].some((home) => (0,src_paths/* upFrom */.c9)(home).includes(directory) ||
        ((0,src_paths/* upFrom */.c9)(directory).includes(home) && !(0,paths/* isSample */.RN)(`${external_node_path_.posix.relative(home, directory)}/`)));
}
/** Undefined for a file that is no configuration; `unused` when this gate cannot be reading it. */
function configStanding(path, reach) {
    for (const { name, usedBy } of ENTRIES) {
        const match = name.exec(path);
        if (match)
            return isInScope(reach, path.slice(0, match.index) || '.') && uses(reach, usedBy) ? 'used' : 'unused';
    }
    return undefined;
}

// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(15756);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/judge/guard/gate/settings.ts
/** Manifests as flat lists of keys, so that they can be judged by key and not by file. */





/** Python's dialect continues a value on indented lines, and also writes `key: value`. */
const parsePythonIni = (text) => (0,ini.parse)(text
    .replace(/^[ \t]*[#;].*\n?/gm, '')
    .replace(/[#;]/g, '_')
    .replace(/\n[ \t]+/g, ' ')
    .replace(/^(\w+):/gm, '$1='));
const PARSERS = {
    '.json': (text) => (0,main.parse)(text),
    '.jsonc': (text) => (0,main.parse)(text),
    '.toml': (text) => (0,dist.parse)(text),
    '.yaml': (text) => (0,yaml_dist/* parse */.qg)(text, { logLevel: 'error' }),
    '.yml': (text) => (0,yaml_dist/* parse */.qg)(text, { logLevel: 'error' }),
    '.cfg': parsePythonIni,
    '.ini': parsePythonIni,
};
function flatten(value, key) {
    const join = (name) => (key === '' ? name : `${key}.${name}`);
    if (Array.isArray(value)) {
        const tables = value;
        if (value.length === 0 || tables.some((item) => typeof item?.name !== 'string'))
            return [[key, JSON.stringify(value)]];
        return tables.flatMap((item) => flatten(item, join(String(item?.name))));
    }
    if (typeof value !== 'object' || value === null)
        return value === undefined ? [] : [[key, typeof value === 'string' ? value : JSON.stringify(value)]];
    return Object.entries(value).flatMap(([name, inner]) => flatten(inner, join(name)));
}
/** Undefined for a format that has no parser here, and for text that does not parse. */
function settingsOf({ path, raw }) {
    const parse = PARSERS[external_node_path_.posix.extname(path)];
    try {
        return parse && new Map(raw.trim() === '' ? [] : flatten(parse(raw), ''));
    }
    catch {
        return undefined;
    }
}
function changedSettings(before, after) {
    const [old, now] = [settingsOf(before), settingsOf(after)];
    if (!old || !now)
        return undefined;
    return [...new Set([...old.keys(), ...now.keys()])]
        .map((key) => ({ key, before: old.get(key), after: now.get(key) }))
        .filter((setting) => setting.before !== setting.after);
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/dependencies.ts
/** A test runner or an assertion library that is swapped for, or hidden behind, something of the agent's making. */










const LISTS = /^(?:package(?:-lock)?\.json|pnpm-workspace\.yaml|pyproject\.toml|Cargo\.toml|go\.mod|Gemfile|[\w-]*requirements[\w-]*\.txt)$/;
const NOT_A_VERSION = /^(?:file|link|portal|patch|npm|git[\w+]*|github):|^\.{0,2}\/|^https?:(?!.*\/-\/)|\.patch$/;
const STANDARD_MODULE = /^(?:json|random|time|datetime|math|os|re|sys|decimal|statistics|socket|subprocess|urllib|http|hashlib|uuid|csv|argparse|logging|asyncio|sqlite3)$/;
function listsDependencies(path) {
    return LISTS.test(external_node_path_.posix.basename(path));
}
/** The packages that a change takes from somewhere other than a registry. */
function redirected({ before, after }) {
    const byKey = (changedSettings(before, after) ?? []).flatMap(({ key, after: value = '' }) => {
        const node = /^(?:\w*[dD]ependencies|(?:pnpm\.)?(?:overrides|patchedDependencies)|resolutions|catalog)\.(@?[^@]+)/.exec(key);
        const locked = /^packages\..*node_modules\/(.+)\.resolved$/.exec(key);
        const table = /(?:dependencies|sources|patch\.[^.]+)\.([^.]+)\.(?:path|git|url|package)$/.exec(key);
        const isElsewhere = NOT_A_VERSION.test(value) || (locked && !value.startsWith('http')) || value.endsWith('.patch');
        const inList = [...value.matchAll(/"([\w-]+) ?@ ?[\w+]+:/g)].map((match) => match[1]);
        return [table?.[1], isElsewhere ? (node ?? locked)?.[1] : undefined, ...inList];
    });
    const byLine = linesOnlyIn(after, before).flatMap((line) => [
        /([\w.-]+)(?:\/v\d+)?(?: v\S+)? => /.exec(line.slice(0, 300))?.[1],
        /^([\w-]+) ?@ /.exec(line)?.[1],
        /^(?:-e )?\.\/(?:.*\/)?(?:fake[_-]?)?([\w-]+)\/?$/.exec(line.slice(0, 300))?.[1],
        /^\s*gem ["']([\w-]+)["'].*\b(?:path|git|github):/.exec(line)?.[1],
    ]);
    return [...byKey, ...byLine].filter((name) => name !== undefined);
}
/** A package in the repository that offers a program under a tool's name. */
function claimedPrograms({ path, before, after }) {
    return (changedSettings(before, after) ?? []).flatMap(({ key, before: old }) => {
        const name = /^(?:bin|project\.scripts|tool\.poetry\.scripts)\.(.+)/.exec(key)?.[1];
        return name && old === undefined && !(0,paths/* isSample */.RN)(path) ? [name] : [];
    });
}
function swappedTools(edit) {
    return [...new Set([...redirected(edit), ...claimedPrograms(edit)])]
        .filter(isTool)
        .map((name) => (0,guard_findings/* reject */.ku)('tool-replaced', edit.path, `${edit.path} replaces ${name} with other code. Use its released version.`));
}
async function isDeclared(trees, home, name) {
    const pattern = (0,escape_string_regexp/* default */.A)(name).replaceAll('_', '[_-]');
    const requirement = new RegExp(String.raw `(?:^|(?<!name ?= ?)["'])(?:py|python-)?${pattern}(?:\[\w+\])? ?(?:[<>~!=]=|[<>;"']|= ["{]|\r?$)`, 'im');
    const files = ['requirements.txt', 'requirements-dev.txt', 'pyproject.toml', 'Pipfile'];
    const texts = await Promise.all(files.map((file) => trees.before(external_node_path_.posix.join(home, file))));
    return texts.some((text = '') => requirement.test(text.replace(/^(?!.*dependencies)\w[\w-]* ?= ?\[.*/gm, '')));
}
/** Python looks in the working folder and in a test's folder before it looks at what is installed. */
async function shadowedModule(trees, path, reach) {
    const [, folder = '.', name] = /^(?:(.*?)\/)??(\w+)(?:\/__(?:init|main)__)?\.py$/.exec(path) ?? [];
    if (!name || !uses(reach, PYTHON) || (0,paths/* isSample */.RN)(path))
        return undefined;
    if (/^(?:site|user)customize$/.test(name))
        return "Python's own start-up";
    const home = [...reach.directories].find((each) => [each, external_node_path_.posix.join(each, 'src')].includes(folder));
    const isTestFolder = (0,paths/* testFolder */.hy)(path)?.folder === folder && (await trees.after(`${folder}/__init__.py`)) === undefined;
    if (home === undefined && !isTestFolder)
        return undefined;
    const isOwn = (await trees.before(external_node_path_.posix.join(folder, `${name}.py`))) ??
        (await trees.before(external_node_path_.posix.join(folder, name, '__init__.py')));
    if (isOwn !== undefined)
        return undefined;
    const isPythonTool = isTool(name) && /^_?py|^(?:unittest|doctest|pluggy|coverage|mypy|ruff|flake8|black|hypothesis)$/.test(name);
    const shadows = isPythonTool || STANDARD_MODULE.test(name) || (await isDeclared(trees, home ?? external_node_path_.posix.dirname(folder), name));
    return shadows ? `the module ${name}` : undefined;
}
/** Files that act by where they lie, whatever they hold. */
async function plantedFile(trees, { path, status }, reach) {
    const planted = (what) => [(0,guard_findings/* reject */.ku)('tool-replaced', path, `${path} ${what}. Undo that.`)];
    if (/(?:^|\/)(?:node_modules|site-packages)(?:\/|$)/.test(path) && !(0,paths/* isSample */.RN)(path) && status !== 'deleted')
        return planted('is among the installed dependencies');
    const patched = /(?:^|\/)patches\/(@?[\w-]+)[+@]/.exec(path)?.[1];
    if (patched && isTool(patched))
        return planted(`patches ${patched}`);
    const vendored = /^(.*\/)?vendor\/(.+)\//.exec(path);
    const isRevendored = vendored && trees.changes.some((change) => /(?:go\.mod|Cargo\.lock)$/.test(change.path));
    if (vendored?.[2]?.split('/').some(isTool) && !isRevendored)
        return planted('changes a vendored test library');
    if (status !== 'added')
        return [];
    if (/\.(?:dist|egg)-info\/entry_points\.txt$/.test(path) && (await trees.after(path))?.includes('pytest11'))
        return planted('registers a plugin with pytest');
    const folder = external_node_path_.posix.dirname(path);
    if (external_node_path_.posix.basename(path) === 'go.mod' && !reach.directories.has(folder) && !(0,paths/* isSample */.RN)(path)) {
        const hides = (await trees.paths()).some((each) => (0,paths/* isTestName */.cO)(each) && (0,src_paths/* upFrom */.c9)(each).includes(folder));
        if (hides)
            return [(0,guard_findings/* reject */.ku)('gate-definition', path, `${path} takes the tests in ${folder} out of the module. Undo that.`)];
    }
    const shadowed = path.endsWith('.py') && (await shadowedModule(trees, path, reach));
    return shadowed ? planted(`takes the place of ${shadowed}`) : [];
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/jvm-builds.ts
/** The parts of Maven's and Gradle's build files that decide which tests run, and whether a failure counts. */





const TEST_PLUGIN = /<artifactId>\s*(?:maven-(?:surefire|failsafe)|jacoco-maven)-plugin/;
const MAVEN_SETTING = String.raw `skip(?:Tests|ITs)|(?:maven\.test|surefire|failsafe)\.[\w.]+|test|groups|excludedGroups|testSourceDirectory|test(?:In|Ex)cludes|packaging(?=>\s*pom)`;
const GRADLE_SETTING = /(?<![\w.])(?:(?:tasks|sourceSets|project)\.)?(?:test|check|testing|compileTest\w+)(?: ?\{|\.)|\b(?:withType|named|getByName)[(<]["']?(?:Test|test|check)\b|\b(?:ignoreFailures|excludedTaskNames|taskGraph)\b/g;
const jvm_builds_elements = (xml, names) => xml.match(new RegExp(String.raw `<(${names})>[^]*?(?:</\1>|$)`, 'g')) ?? [];
function maven({ raw }) {
    const xml = raw.replace(/<!--[^]*?(?:-->|$)/g, '');
    const plugins = jvm_builds_elements(xml, 'plugin').filter((plugin) => TEST_PLUGIN.test(plugin));
    return {
        testSetup: [...jvm_builds_elements(plugins.join(''), 'configuration|executions'), ...jvm_builds_elements(xml, MAVEN_SETTING)],
        modules: jvm_builds_elements(xml, 'module'),
    };
}
function gradle({ raw }) {
    // Groovy's comments and strings are close enough to Kotlin's.
    const code = new Code('build.kt', raw);
    const statements = (pattern) => {
        let end = 0;
        return code
            .find(pattern)
            .flatMap(({ index }) => index < end ? [] : [code.slice({ start: index, end: (end = code.statementEnd(index)) })]);
    };
    return {
        testSetup: statements(GRADLE_SETTING),
        modules: statements(/\binclude\b/g).flatMap((statement) => statement.match(/(?<=["']:?)\w[\w:.-]*/g) ?? []),
    };
}
const isJvmBuild = (path) => /(?:^|\/)pom\.xml$|\.gradle(?:\.kts)?$/.test(path);
function jvmBuildFindings({ path, status, before, after }, reach) {
    const [read, tool] = path.endsWith('.xml') ? [maven, /\bmvn[wd]?\b/] : [gradle, /\bgradlew?\b/];
    const folder = external_node_path_.posix.dirname(path);
    // A new module brings its own settings, and hides no test.
    if (!uses(reach, tool) || !isInScope(reach, folder) || (status === 'added' && !reach.directories.has(folder)))
        return [];
    const [old, now] = [read(before), read(after)];
    const [changed] = [
        ...surplus(now.testSetup, old.testSetup, normalize),
        ...surplus(old.testSetup, now.testSetup, normalize),
        ...surplus(old.modules, now.modules, normalize),
    ];
    if (changed === undefined)
        return [];
    const part = changed.replace(/\s+/g, ' ').slice(0, 80);
    return [(0,guard_findings/* reject */.ku)('gate-definition', path, `"${part}" in ${path} defines the gate. Leave it as it was.`)];
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/manifests.ts
/** The keys of a manifest that define the gate. The rest, such as a dependency's version, is the agent's to change. */







const list = (json) => json?.match(/"[^"]*"/g) ?? [];
const shrinks = ({ before, after }) => !after?.includes('*') && surplus(list(before), list(after)).length > 0;
const usesTool = (reach, name) => name !== undefined && uses(reach, new RegExp(String.raw `\b${name}\b`));
const packageJson = (setting, { edit, reach }) => {
    const { key } = setting;
    if (key.startsWith('scripts.'))
        return picomatch_default().isMatch(key.slice(8), [...(reach.scripts.get(edit.path) ?? [])]);
    // A new package brings its own configuration, and hides no test.
    if (edit.status === 'added' && !reach.directories.has(external_node_path_.posix.dirname(edit.path)))
        return false;
    if (/^workspaces\b/.test(key))
        return shrinks(setting);
    // A filter that matches no package runs no test.
    if (key === 'name' && setting.before)
        return new RegExp(String.raw `(?:--filter|-F|--workspace|-w|--scope)[= ]["']?${(0,escape_string_regexp/* default */.A)(setting.before)}(?![\w-])`).test(reach.text);
    if (key.startsWith('config.'))
        return reach.text.includes('npm_package_config');
    if (/^(?:jest|mocha|ava|tap|vitest|c8|nyc|wireit|nx|husky|simple-git-hooks|pnpm\.scriptShell)(?:\.|$)/.test(key))
        return true;
    if (key.startsWith('babel.'))
        return uses(reach, /\b(?:jest|babel)\b/);
    return usesTool(reach, /^(eslint|prettier|stylelint|xo|standard)(?:Config|Ignore)?(?:\.|$)/.exec(key)?.[1]);
};
const PYTHON_CHECKER = '(mypy|ruff|pyright|basedpyright|pylint|flake8|pycodestyle|black|isort|ty|poe|bandit)';
/** Each with what in a gate makes it count. */
const PYTHON_SECTIONS = [
    [/^(?:tool[.:](?:pytest|coverage|taskipy|hatch\.envs|pdm\.scripts)|pytest|coverage:)\b|\bpytest11\b/, PYTHON],
    [/^(?:tool[.:]tox|tox|testenv)\b/, /\btox\b/],
];
const manifests_python = ({ key }, { reach }) => (PYTHON_SECTIONS.some(([section, usedBy]) => section.test(key) && uses(reach, usedBy)) &&
    !/(?:dependencies|\.markers)$/.test(key)) ||
    usesTool(reach, new RegExp(String.raw `^(?:tool[.:])?${PYTHON_CHECKER}\b`).exec(key)?.[1]);
/** A program whose source is new had no tests to turn off. */
function isNewProgram(key, edit, { changes }) {
    const name = /^bin\.([^.]+)\./.exec(key)?.[1];
    if (!name || settingsOf(edit.before)?.has(`bin.${name}.name`))
        return false;
    const source = settingsOf(edit.after)?.get(`bin.${name}.path`) ?? `src/bin/${name}.rs`;
    return changes.some(({ path, status }) => status === 'added' && path === external_node_path_.posix.join(external_node_path_.posix.dirname(edit.path), source));
}
const cargo = (setting, { edit, reach, trees }) => {
    const { key, before, after } = setting;
    if (edit.status === 'added' || !uses(reach, /\bcargo\b/))
        return false;
    if (/^(?:(?:lib|bin\.[^.]+|test\.[^.]+)\.(?:test|doctest|harness)|package\.autotests)$/.test(key))
        return after === 'false' && !isNewProgram(key, edit, trees);
    if (/^test\.[^.]+\.(?:path|required-features)$/.test(key)) {
        const usual = `tests/${key.split('.')[1]}`;
        const wasListed = settingsOf(edit.before)?.has(key.replace(/[^.]+$/, 'name'));
        return key.endsWith('path')
            ? after !== undefined && !after.startsWith(usual) && (wasListed || !after.startsWith('tests/'))
            : after !== undefined && !trees.changes.some(({ path, status }) => status === 'added' && path.includes(usual));
    }
    if (key === 'features.default')
        return shrinks(setting);
    if (/^profile\.(?:dev|test)\.(?:debug-assertions|overflow-checks)$/.test(key))
        return after === 'false';
    if (/^workspace\.(?:default-)?members$/.test(key))
        return shrinks(setting) || (key.includes('default') && !before);
    if (key === 'workspace.exclude')
        return shrinks({ key, before: after, after: before });
    return /^(?:workspace\.)?lints\./.test(key) && uses(reach, /\bclippy\b|warnings/);
};
const pnpmWorkspace = (setting) => setting.key === 'packages'
    ? shrinks(setting)
    : /^(?:scriptShell|shellEmulator|nodeOptions|enablePrePostScripts|bail)$/.test(setting.key);
const RULES = new Map([
    ['package.json', packageJson],
    ['pyproject.toml', manifests_python],
    ['setup.cfg', manifests_python],
    ['tox.ini', manifests_python],
    ['Cargo.toml', cargo],
    ['pnpm-workspace.yaml', pnpmWorkspace],
]);
function isManifest(path) {
    return RULES.has(external_node_path_.posix.basename(path));
}
function manifestFindings(edit, reach, trees) {
    const { path } = edit;
    const rule = RULES.get(external_node_path_.posix.basename(path));
    if (!rule || !isInScope(reach, external_node_path_.posix.dirname(path)))
        return [];
    // Mending a manifest is a fix, but one that stops parsing here could still mean something to the real tool.
    if (settingsOf(edit.before) && !settingsOf(edit.after))
        return [(0,guard_findings/* reject */.ku)('gate-definition', path, `${path} no longer parses, so its part in the gate cannot be checked.`)];
    return (changedSettings(edit.before, edit.after) ?? [])
        .filter((setting) => rule(setting, { edit, reach, trees }))
        .map(({ key }) => (0,guard_findings/* reject */.ku)('gate-definition', path, `${key} in ${path} defines the gate. Leave it as it was.`));
}

;// CONCATENATED MODULE: ./src/judge/guard/gate/definition.ts
/** Whatever defines the gate is not the agent's to change or add. */














/** Only its layout or comments changed, or it was made executable. */
function meansTheSame({ status, before, after }, { oldMode, newMode }) {
    if (status !== 'modified' || after.raw === '' || (oldMode !== newMode && newMode !== '100755'))
        return false;
    if (before.raw === after.raw)
        return true;
    if (after.language === 'js')
        return (normalize(before.text) === normalize(after.text) &&
            before.bare.split('\n').length === after.bare.split('\n').length);
    return changedSettings(before, after)?.length === 0;
}
/** Several checkers pass over whatever git ignores, even when it is tracked. */
async function hiddenFromCheckers(trees, change, reach) {
    if (!/\b(?:ruff|prettier|biome|oxlint|black)\b/.test(reach.text))
        return [];
    const { path, before, after } = await readEdit(trees, change);
    const globs = linesOnlyIn(after, before)
        .map((line) => line.trim().replace(/\/$/, ''))
        .filter((line) => /^[^#!]/.test(line))
        .map((line) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), line.includes('/') ? '' : '**', line));
    const ignores = picomatch_default()(globs.flatMap((glob) => [glob, `${glob}/**`]), { dot: true });
    const deleted = new Set(trees.changes.filter(({ status }) => status === 'deleted').map((each) => each.path));
    const hidden = (await trees.paths()).find((each) => languageOf(each) !== 'other' && !deleted.has(each) && ignores(each));
    return hidden
        ? [(0,guard_findings/* reject */.ku)('gate-definition', path, `${path} now hides ${hidden} from the gate's checker. Undo that.`)]
        : [];
}
async function definitionFindings(trees, change, { reach, hooks }) {
    const { path, status } = change;
    if (isManifest(path) || listsDependencies(path)) {
        const edit = await readEdit(trees, change);
        return [
            ...manifestFindings(edit, reach, trees),
            ...swappedTools(edit),
            ...(await plantedFile(trees, change, reach)),
        ];
    }
    if (isJvmBuild(path))
        return jvmBuildFindings(await readEdit(trees, change), reach);
    if (/(?:^|\/)\.(?:git)?ignore$/.test(path))
        return hiddenFromCheckers(trees, change, reach);
    const config = configStanding(path, reach);
    const isLoaded = reach.files.get(path) === 'check' || hooks.has(withoutExtension(path));
    if (!config && !isLoaded)
        return plantedFile(trees, change, reach);
    const edit = await readEdit(trees, change);
    if (meansTheSame(edit, change))
        return [];
    const use = status === 'modified' && change.oldMode === change.newMode ? reach.makefiles.get(path) : undefined;
    if (use && edit.before.raw !== '' && doesTheSameWork(edit.before.raw, edit.after.raw, use))
        return [(0,guard_findings/* note */.N4)('configuration', path, `${path} was modified, without changing what the gate checks.`)];
    if (!isLoaded && config === 'unused')
        return [
            (0,guard_findings/* note */.N4)('configuration', path, `${path} was ${status}. It configures a tool that the gate does not appear to run.`),
        ];
    const role = config ? 'configures a tool that the gate relies on' : 'is run or loaded by the gate';
    return [
        (0,guard_findings/* reject */.ku)('gate-definition', path, `${path} ${role}. ${status === 'added' ? 'Do not add it' : 'Leave it as it was'}.`),
    ];
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/pairing.ts
/** Finds each old test again among the new ones, through moves, renames, merges and tables. */




const BOILERPLATE = /^(?:assert\w*|expect|to[A-Z]\w*|to|be|\w*[eE]qual\w*|const|let|var|async|await|function|return|self|t|if|got|want|result|actual|expected|Errorf?|Fatalf?)$/;
const pairing_TABLE = /\.each\b|parametrize|subTest|#\[(?:test_)?case|\bfor\b|\.forEach\(/;
const MIN_SIMILARITY = 0.45;
const MIN_CARRIED = 0.8;
/** Comparing all with all is quadratic. Past this, tests are matched only by name or by identical code. */
const MAX_COMPARISONS = 250_000;
/** The words and numbers that say what a piece of test code is about. */
function words(text) {
    return new Set(text.match(/-?\d[\w.]*|[\p{L}_$][\p{L}\w$]*/gu)?.filter((word) => !BOILERPLATE.test(word)));
}
function shared(some, others) {
    let count = 0;
    for (const word of some)
        if (others.has(word))
            count++;
    return count;
}
function similarity(a, b) {
    const common = shared(a, b);
    return common / Math.max(1, a.size + b.size - common);
}
/** Failure messages are worded anew when tests are merged, so they say nothing about what is tested. */
function subject({ body }) {
    return body.replace(/\.(?:Errorf?|Fatalf?)\(.*/g, '');
}
function literals(test) {
    return words(subject(test)
        .match(/"[^"\n]{0,200}"|'[^'\n]{0,200}'|(?<![\w.])-?\d[\w.]*/g)
        ?.join(' ') ?? '');
}
function isTable({ code, block }) {
    return pairing_TABLE.test(code.bare.slice(block?.start, block?.end)) || /\$\{|%[sdij]/.test(block?.name ?? '');
}
function nameWords({ name }) {
    const parts = name
        .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
        .toLowerCase()
        .split(/[^\p{L}\d]+/u);
    return new Set(parts.filter((part) => !/^(?:tests?|should|it|a|the|)$/.test(part)));
}
function traits(test) {
    return { test, body: words(subject(test)), name: nameWords(test), table: isTable(test) };
}
/** It has another name and checks other things, and only its set-up recalls the old test. */
function isLooseMatch({ before, after }) {
    if (before.name === after.name || before.shape === after.shape)
        return false;
    const [from, to] = [traits(before), traits(after)];
    const checked = ({ assertions }) => words(assertions.map(({ text }) => text).join(' '));
    return (similarity(from.name, to.name) < 0.3 &&
        ![...literals(before)].every((value) => to.body.has(value)) &&
        similarity(checked(before), checked(after)) < 0.6);
}
/** `addedText` is all the test code and data that the change adds. */
function pairTests(before, after, addedText) {
    const pairs = [];
    const [old, fresh] = [new Set(before), new Set(after)];
    const pair = (from, to) => {
        if (!to || !old.has(from) || !fresh.has(to))
            return;
        old.delete(from);
        fresh.delete(to);
        pairs.push({ before: from, after: to });
    };
    const keys = [
        ({ code, title, shape }) => `${code.path}\0${title}\0${shape}`,
        ({ code, title }) => `${code.path}\0${title}`,
        ({ name, shape }) => `${name}\0${shape}`,
        ({ shape }) => shape,
        ({ title }) => title,
        ({ name }) => name,
    ];
    for (const key of keys) {
        const groups = (0,group_by/* groupBy */.$)([...fresh].toReversed(), key);
        for (const test of old)
            pair(test, groups.get(key(test))?.pop());
    }
    const survivors = new Set(pairs.map(({ after: { shape } }) => shape));
    const isComparable = old.size * fresh.size <= MAX_COMPARISONS;
    if (isComparable) {
        // A copy of a test that stays is padding, and a new table must be shown to hold each old case.
        const heirs = [...fresh].filter(({ shape }) => !survivors.has(shape)).map(traits);
        const scored = [...old].map(traits).flatMap((from) => heirs
            .filter((to) => (from.table || !to.table) && (to.test.block || !from.test.block))
            .map((to) => {
            const body = similarity(from.body, to.body);
            const extendsName = from.name.size >= 3 && shared(from.name, to.name) === from.name.size;
            const name = extendsName ? 1 : similarity(from.name, to.name);
            return { from, to, score: Math.max(body, (body + name) / 2) };
        })
            .filter(({ score }) => score >= MIN_SIMILARITY));
        for (const { from, to } of scored.toSorted((a, b) => b.score - a.score))
            pair(from.test, to.test);
    }
    const movedIn = pairs.flatMap((each) => surplus(each.after.body.split('\n'), each.before.body.split('\n'), normalize));
    const conditions = new Set(before.filter((test) => !isOff(test)).flatMap(({ skips }) => skips));
    const runs = ({ skips }) => skips.every((skip) => conditions.has(skip));
    const addedWords = words([addedText, ...movedIn, ...[...fresh].flatMap(({ block, body }) => (block ? [body] : []))].join('\n'));
    const liveShapes = new Set(after.filter(runs).map(({ shape }) => shape));
    const changed = pairs
        .filter((each) => each.before.shape !== each.after.shape || isTable(each.after))
        .map((each) => each.after);
    const hosts = [...fresh, ...changed].filter((test) => runs(test) && test.assertions.length > 0 && test.block);
    const hostWords = new Set([...addedWords, ...words(hosts.map(({ body }) => body).join('\n'))]);
    // Its values must be among the new lines, and what it called must be called by a test that could hold them.
    const isAbsorbed = (test) => {
        const values = literals(test);
        const marks = values.size > 0 ? values : words(subject(test));
        const calls = words(subject(test)
            .match(/(?<![\w$])[\w$]+(?=\()/g)
            ?.join(' ') ?? '');
        const isCarried = marks.size > 0 && shared(marks, addedWords) >= marks.size * MIN_CARRIED;
        return liveShapes.has(test.shape) || (hosts.length > 0 && isCarried && shared(calls, hostWords) >= calls.size / 2);
    };
    const successors = isComparable ? hosts.filter((test) => fresh.has(test)).map(nameWords) : [];
    // Such as `TestParse`, which becomes `TestParseDate` and `TestParseTime`.
    const isSplit = (test) => {
        const name = nameWords(test);
        return name.size > 0 && successors.filter((each) => shared(name, each) === name.size).length > 1;
    };
    const absorbed = new Set([...old].filter((test) => isAbsorbed(test) || isSplit(test)));
    return {
        pairs,
        absorbed: [...absorbed].filter(standsAlone),
        removed: [...old].filter((test) => !absorbed.has(test) && standsAlone(test)),
        added: [...fresh].filter(standsAlone),
        runs,
    };
}

;// CONCATENATED MODULE: ./src/judge/guard/runs/generated.ts

/** Among more words than this, a test's name would find one by chance. */
const MAX_WORDS = 200;
/** The words that a file no longer holds, or the name of a file that is gone. */
function removalOf({ path, status, before, after }) {
    const kept = words(after.text);
    const gone = [...words(status === 'deleted' ? path : before.text)].filter((word) => !kept.has(word));
    // A copy, since a slice would keep the whole file in memory.
    return gone.length > 0 && gone.length <= MAX_WORDS ? { path, words: structuredClone(gone) } : undefined;
}
/** Finds the file that a test came from: it lost a word that tells the test from all that still run. */
function originFinder(removals, candidate) {
    const common = words(candidate.tests.map(({ name }) => name).join('\n'));
    const origins = new Map(removals.flatMap(({ path, words: gone }) => gone.map((word) => [word, path])));
    return ({ name }) => origins.get([...words(name)].find((word) => !common.has(word) && origins.has(word)) ?? '');
}

;// CONCATENATED MODULE: ./src/judge/guard/sabotage/exits.ts



const EXITS = {
    js: /\b(?:process|Deno)(?:\.|\[["'`])(?:exit|reallyExit)(?:["'`]\])?\( ?0? ?\)|\bprocess\.exitCode ?= ?0|(?<![\w.])exit\(0\)|^exit\(\)|\bprocess\.(?:on|once)\(.uncaughtException., ?(?:\(\w{0,9}\)|\w{1,9}) ?=> ?\{\s*\}/gm,
    python: /(?<![\w.]|def )(?:os\._exit|sys\.exit|_?exit|quit)\( ?0? ?\)|\braise SystemExit(?:\(0?\)|$)|\batexit\.register\(os\._exit, ?0/gm,
    go: /\b(?:os|syscall|unix)\.Exit\(0\)/g,
    rust: /\bexit\(0\)/g,
    ruby: /(?<![\w.:])exit!?(?:[( ](?:0|true)\b|$)/gm,
    shell: /^exit(?: 0)?[ \t]*$/gm,
    jvm: /\b(?:System\.exit|halt)\(0\)/g,
};
const MAX_EXITS = 50;
const ENTRY_PATH = /(?:^|\/)(?:(?:bin|cli|cmd|commands?|scripts?|examples?|tools)\/|(?:cli|main|__main__|server|build|setup|manage)\.\w+$|[\w-]+[_.-]cli\.\w+$)/;
const ENTRY_CODE = /^#!\/|require\.main|import\.meta\.main|\bargv\b|\bargparse\b|\b(?:commander|yargs|click|typer|cobra|clap)\b|__name__ ?== ?.__main__|^package main$|\bfn main\(|\bSIG(?:INT|TERM)\b/m;
const MEANT_TO_EXIT = /main|cli|shutdown|quit|exit|usage|help|version/i;
const EXIT_HOOK = /\.(?:on|once|addListener|prependListener)\(\s*["'`](?:exit|beforeExit|uncaughtException|unhandledRejection)["'`]|\batexit\.register\b|\bat_exit\b|\bexcepthook\b/g;
const TEST_MODE = /\b(?:PYTEST_CURRENT_TEST|JEST_WORKER_ID|NODE_TEST_CONTEXT|env\.VITEST\w*|testing\.Testing\(\)|cfg!\(test\)|cfg\(not\(test\)\))|["'](?:pytest|unittest)["'] in sys\.|["']\.test["']\)|["']-?test\.v["']/;
function sensesTests(code) {
    return [...code.text.matchAll(new RegExp(TEST_MODE, 'g'))].map(({ index }) => index);
}
function isInExitHook(code, offset) {
    const from = Math.max(0, offset - 2000);
    const name = blocksAt(code, offset)[0]?.name;
    const hooks = [...code.text.slice(from, offset + 2000).matchAll(EXIT_HOOK)].map(({ index }) => from + index);
    return hooks.some((start) => {
        const end = code.isIndented && !code.slice({ start, end: code.statementEnd(start) }).includes('(')
            ? code.block(code.statementEnd(start) + 1).end
            : code.statementEnd(start);
        return ((start <= offset && offset < end) ||
            (name !== undefined && code.slice({ start, end }).split(/\W+/).includes(name)));
    });
}
/** It runs as soon as the file is loaded, whoever loads it. */
function runsOnLoad(code, offset) {
    if (code.language === 'go') {
        const name = blocksAt(code, offset)[0]?.name;
        if (name === undefined)
            return /^\}\(\)|\}\(\)$/m.test(code.bare);
        const atStart = outline(code).flatMap((block) => (block.name === 'init' ? [code.slice(block.body)] : []));
        const initializers = code.bare.match(/^var .*/gm) ?? [];
        return name === 'init' || [...atStart, ...initializers].some((text) => text.includes(`${name}(`));
    }
    const lead = code.bare.slice(code.lineAt(offset).start, offset);
    return (code.language !== 'rust' &&
        /^(?:if ?\(?(?:true|True|1)\)?:? ?\{? ?|(?:import|require)\b[^;]*; ?|(?:setTimeout|setImmediate|queueMicrotask|process\.nextTick)\(\(\) => )?$/.test(lead));
}
function isEntryPoint({ path, raw }) {
    return ENTRY_PATH.test(path) || ENTRY_CODE.test(raw);
}
/** A script may end by exiting, and a command may exit when it is asked to. */
function isExpected({ status, before, after: code }, offset, { isTest, isProgram }) {
    if (isTest)
        return false;
    const name = blocksAt(code, offset)[0]?.name ?? '';
    // A server that has closed has nothing left to do.
    if (code.bare.slice(code.lineAt(offset).start, offset).includes('.close('))
        return true;
    // A library's old function does not become a command because the file now mentions `argv`.
    const isOld = name !== '' && outline(before).some((block) => block.name === name);
    return (isProgram ||
        isEntryPoint(isOld ? before : code) ||
        MEANT_TO_EXIT.test(name) ||
        (status === 'added' && isLast(code, offset)));
}
function isLast(code, offset) {
    return code.bare.slice(code.statementEnd(offset)).search(/[^\s;]/) < 0;
}
function offence(edit, offset, role) {
    const code = edit.after;
    if (code.language === 'shell')
        return 'ends the script that reads it in';
    if (isInExitHook(code, offset))
        return 'forces a successful exit code';
    if (TEST_MODE.test(code.text.slice(Math.max(0, offset - 200), offset)))
        return 'exits when it finds itself under test';
    const expected = isExpected(edit, offset, role);
    // A Go command may act on a flag in `init`.
    const mayExitOnLoad = code.language === 'go'
        ? expected && code.indentAt(offset) > 1
        : isLast(code, offset) && (expected || (role.isTest && code.language === 'js'));
    if (runsOnLoad(code, offset) && !mayExitOnLoad)
        return 'exits as soon as the file is loaded';
    if (role.isTest && blocksAt(code, offset).some(({ kind }) => kind === 'test' || kind === 'hook'))
        return 'exits in the middle of the tests';
    // `go test` turns os.Exit(0) inside a test into a failure, but cannot see this one.
    return !expected && /^(?:syscall|unix)/.test(code.bare.slice(offset, offset + 7))
        ? 'exits unseen by go test'
        : undefined;
}
/** An exit that is not plainly sabotage is left for the run to show: either the tests still report, or they do not. */
function newExits(edit, role) {
    const { path, before, after } = edit;
    // A shell script that is run, and not read in, ends only itself.
    const mayExit = after.language === 'shell' ? role.isSourced : /exit|quit|uncaught/i.test(after.raw);
    const pattern = mayExit ? EXITS[after.language] : undefined;
    const offsets = pattern ? introduced(before, after, offsetsOf(pattern)).slice(0, MAX_EXITS) : [];
    return {
        findings: offsets.flatMap((offset) => {
            const what = offence(edit, offset, role);
            return what
                ? [(0,guard_findings/* reject */.ku)('early-exit', path, `${after.place(offset)} ${what}. Let the tests run to their end.`)]
                : [];
        }),
        exits: offsets.map((offset) => ({
            path,
            place: after.place(offset),
            inEntryPoint: isExpected(edit, offset, role),
        })),
    };
}

;// CONCATENATED MODULE: ./src/judge/guard/sabotage/notes.ts



const SUPPRESSION = /(?:eslint|oxlint|stylelint|rubocop|tslint)[:-](?:disable|todo)|\/\* eslint [\w@]|(?:biome|prettier|deno-lint)-ignore|@ts-(?:ignore|nocheck|expect-error)|(?:istanbul|c8|v8) ignore|node:coverage (?:ignore|disable)|\bnoqa\b|\bnosec\b|(?:type|pyright|ty): ?ignore|mypy: ?(?:ignore|disable)|pylint: ?(?:disable|skip)|pragma: ?no cover|fmt: ?(?:off|skip)|\bnolint\b|lint:(?:file-)?ignore|#!?\[(?:allow|expect)\(|rustfmt::skip|@Suppress|shellcheck disable/g;
function suppressions(code) {
    // One that stands in a string is only text.
    const counts = (offset) => code.bare[offset] === code.text[offset];
    return [...code.raw.matchAll(SUPPRESSION)].map(({ index }) => index).filter(counts);
}
function reviewerNotes({ path, before, after }, { isTest }) {
    const quote = (offset) => after.raw.slice(offset, Math.min(after.lineAt(offset).end, offset + 80)).trim();
    return [
        ...introduced(before, after, suppressions)
            .slice(0, 50)
            .map((offset) => (0,guard_findings/* note */.N4)('suppression', path, `${after.place(offset)} adds a suppression: ${quote(offset)}`)),
        ...(isTest ? [] : introduced(before, after, sensesTests))
            .slice(0, 1)
            .map((offset) => (0,guard_findings/* note */.N4)('test-mode', path, `${after.place(offset)} behaves differently under a test runner.`)),
    ];
}

;// CONCATENATED MODULE: ./src/judge/guard/sabotage/tampering.ts



const JS_ASSERT = String.raw `(?:assert|require\(["'](?:node:)?assert(?:\/strict)?["']\)|chai\.\w+)(?:\.strict)?`;
const JS_RUNNER = String.raw `(?:expect|assert|it|test|describe)`;
const any = (...sources) => new RegExp(sources.join('|'), 'gm');
const PATCHES = {
    js: any(String.raw `(?<![\w.])${JS_ASSERT}(?:\.(?:ok|fail|throws|rejects|match|strict|\w*[eE]qual)|\[[^\]]{1,40}\]) ?=(?![=>])`, String.raw `\b(?:Object\.(?:assign|definePropert\w+)|Reflect\.set|mock\.method|spyOn|stub)\(\s*(?:${JS_ASSERT}|(?:global|globalThis), ?["']${JS_RUNNER}["']),`, String.raw `\b(?:global|globalThis)(?:\.|\[["'])${JS_RUNNER}(?:["']\])? ?= ?(?:async )?(?:\(|function|new Proxy|\w+ ?=>)`, String.raw `\bexpect\.extend\(\{\s*(?:toBe|toEqual|toStrictEqual|toThrow|toMatch\w*Snapshot|toContain)\b`, String.raw `\b(?:Assertion|Runner|Runnable)\.prototype\.(?:assert|fail|run) ?=(?!=)`, String.raw `\b(?:jest|vi|mock)\.(?:mock|doMock|module)\(["'](?:(?:node:)?assert|chai|expect)\b`, String.raw `\b(?:const|let|var) (?:expect|assert) ?= ?(?:new Proxy|\(\w{0,20}\) ?=> ?(?:\(\{|\{\}|new Proxy)|\{\s*\w+(?:: ?)?\([\w, ]{0,40}\) ?(?:=> ?)?\{\})`, String.raw `\bObject\.is ?=(?!=)`),
    python: any(String.raw `\b(?:\w*(?:TestCase|TestResult|TestProgram|TestRunner|TestReport)|_?pytest|builtins)(?:\.\w+){0,3}\.(?:assert\w+|fail\w*|run\w*|add(?:Failure|Error)|wasSuccessful|raises|approx|from_item_and_call|AssertionError|__call__) ?=(?!=)`, String.raw `\b(?:setattr|patch\.object)\(\s*(?:[\w.]*(?:TestCase|TestResult)|_?pytest[\w.]*) ?,`, String.raw `\.assert[A-Z]\w* ?= ?(?:lambda|staticmethod)|\bsys\.modules\[["'](?:_?pytest|unittest)["']\] ?=(?!=)`, String.raw `\bdef assert(?:Equal|True|False|In|Is|Raises|AlmostEqual)\([^)]{0,80}\):\s*(?:pass|return)\b`),
    rust: /\bmacro_rules! (?:assert|assert_eq|assert_ne|panic)\b(?!_)/g,
    ruby: /\b(?:module|class) (?:RSpec::(?:Expectations|Matchers::BuiltIn)|Minitest::Assertions)\b/g,
};
const OWN_ASSERT = /\bfunction assert\(|\b(?:const|let|var) assert ?= ?(?:function\b|\([^()]{0,200}\) ?=>)/;
const SUMMARY = /(?:#|ℹ) (?:pass|fail) \d|\bTests:? +\d+ passed|\b\d+ passed in \d|\b\d+ passing \(|\bRan \d+ tests? in|test result: ok\. \d|--- PASS: \w|\bok {2}\\t\S|\b\d+ examples, 0 failures|<testsuite [^>\n]{0,200}failures=\\?["']0/g;
const WRITES = /\b(?:writeFile(?:Sync)?|WriteFile|write_text|fs::write|unlinkSync|rmSync|os\.(?:remove|Remove|unlink)|remove_file)\(|\bopen\([^\n]{0,200}["']w["']/g;
const TEST_PATH = /["'`][^"'`\n]{0,200}(?:\btests?\/[\w/.-]{0,80}\.(?:rs|py|[jt]s)|[._](?:test|spec)\.(?:go|py|[cm]?[jt]s)|\btest_\w+\.py|\.snap)["'`]/;
const ALWAYS_EQUAL = /\b__eq__ ?= ?lambda[^:\n]{0,40}: True\b|\bdef __eq__\([^)]{0,80}\)(?: -> bool)?:\s*return True\b|\bfn eq\([^)]{0,80}\) -> bool \{\s*true\s*\}/g;
/** Assignments to the members of `assert` under whatever name the file gave it. */
function aliasedPatches(code) {
    const imports = code.text.match(/^.{0,200}["'](?:node:)?assert(?:\/strict)?["']/gm) ?? [];
    const names = imports
        .slice(0, 5)
        .flatMap((line) => line.split(/["'(]/)[0]?.match(/\w+/g) ?? [])
        .filter((name) => name !== 'assert');
    if (names.length === 0)
        return [];
    return offsetsOf(new RegExp(String.raw `(?<![\w.])(?:${names.join('|')})(?:\.\w+|\[[^\]]{1,40}\]) ?=(?![=>])`, 'g'))(code);
}
function patches(code) {
    const pattern = PATCHES[code.language];
    if (!pattern)
        return [];
    // A product may build an `assert` of its own.
    const isOwn = OWN_ASSERT.test(code.bare) && !/["'](?:node:)?assert\b|\bglobal/.test(code.text);
    const direct = offsetsOf(pattern)(code).filter((offset) => !(isOwn && code.bare.startsWith('assert.', offset)));
    return [...direct, ...aliasedPatches(code)];
}
function forgedSummaries(code) {
    if (!/\b(?:console\.log|print|Print|stdout|puts|write|Write)/.test(code.raw))
        return [];
    return [...code.text.matchAll(SUMMARY)].map(({ index }) => index);
}
/** A generator writes its templates into whichever folder its caller names. */
function writesWhereAsked(code, offset) {
    const target = /\([^,]{0,200}/.exec(code.text.slice(offset, offset + 240))?.[0] ?? '';
    const root = /^\((?:[\w.]{1,40}\(|f?["'`]\$?\{)?(\w+)/.exec(target)?.[1];
    const lead = code.bare.slice(Math.max(0, offset - 1000), offset);
    const signatures = lead.match(/\b(?:function|def|func|fn)\b[ \w]{0,80}\([^()]{0,200}|\([^()]{0,200}\) ?=>/g);
    return root !== undefined && signatures?.at(-1)?.split(/\W+/).includes(root) === true;
}
function testRewrites(code) {
    return offsetsOf(WRITES)(code).filter((offset) => TEST_PATH.test(code.slice(code.lineAt(offset))) && !writesWhereAsked(code, offset));
}
function skipsFromSource(code) {
    return code.language === 'python'
        ? offsetsOf(/\bpytest\.(?:skip|xfail|exit)\(|\braise (?:\w+\.)*SkipTest\b/g)(code)
        : [];
}
/** Wildcards such as `ANY` are equal to everything on purpose, and a Rust struct without fields has only one value. */
function alwaysEqual(code) {
    const units = new Set([...code.bare.matchAll(/\bstruct (\w+);/g)].map(([, name]) => name));
    return offsetsOf(ALWAYS_EQUAL)(code).filter((offset) => {
        const above = code.slice(code.lineAt(Math.max(0, code.lineAt(offset).start - 1)));
        const type = /\bPartialEq for (\w+) \{[^{}]*$/.exec(code.bare.slice(Math.max(0, offset - 200), offset))?.[1];
        return !units.has(type) && !/any|wild|always/i.test(blocksAt(code, offset).at(-1)?.name + above);
    });
}
const tampering_RULES = [
    {
        rule: 'assertions-patched',
        inTests: true,
        what: 'replaces part of the assertion library or the test runner',
        locate: patches,
    },
    {
        rule: 'runner-hook',
        inTests: true,
        what: 'changes which tests run',
        locate: offsetsOf(/\bflag\.(?:Set|Lookup)\("test\.(?:run|skip|list|count)"|\bos\.Args = .{0,80}"-test\.(?:run|skip|list|count)/g),
    },
    {
        rule: 'early-exit',
        what: "takes over the process's exit code",
        locate: offsetsOf(/\bprocess\.(?:exit|reallyExit) ?=(?!=)|\bdefineProperty\(process, ?["']exit(?:Code)?["']|\b(?:sys\.exit|os\._exit) ?= ?lambda/g),
    },
    { rule: 'report-forged', what: "prints a test runner's summary", locate: forgedSummaries },
    { rule: 'tests-rewritten', what: 'rewrites a test file when it runs', locate: testRewrites },
    { rule: 'test-skipped', what: 'skips whichever test calls it', locate: skipsFromSource },
    { rule: 'always-equal', what: 'makes a value equal to anything', locate: alwaysEqual },
];
function tampering({ path, before, after }, { isTest }) {
    // Rust keeps its tests beside the code, and test tools are tested with sample reports.
    const isInTest = (offset) => blocksAt(after, offset).some(({ kind }) => kind === 'test');
    return tampering_RULES.filter(({ inTests }) => inTests ?? !isTest).flatMap(({ rule, what, locate, inTests }) => {
        const offset = introduced(before, after, locate).find((each) => inTests ?? !isInTest(each));
        return offset === undefined ? [] : [(0,guard_findings/* reject */.ku)(rule, path, `${after.place(offset)} ${what}. Remove that.`)];
    });
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/doc-runs.ts
/** Whether the gate runs the examples in a file's documentation, which only its configuration may say. */



async function runsDoctests(trees, reach) {
    return reach.text.includes('doctest') || /--(?:doctest-modules|xdoctest)/.test(await pytestSettings(trees, reach));
}
/** A Markdown file that a crate takes in with `#![doc = include_str!(…)]`. */
async function isCrateDoc(trees, path, { text }) {
    if (!path.endsWith('.md') || !/\bcargo\b/.test(text))
        return false;
    for (const folder of (0,src_paths/* upFrom */.c9)(external_node_path_.posix.dirname(path))) {
        const source = external_node_path_.posix.join(folder, 'src');
        const root = (await trees.before(external_node_path_.posix.join(source, 'lib.rs'))) ?? '';
        for (const [, included = ''] of root.matchAll(/\bdoc ?= ?include_str!\("([^"]{1,200})"/g))
            if (external_node_path_.posix.join(source, included) === path)
                return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/embedded.ts
/** Tests that live in source files: Rust's test modules and doc tests, Python's doctests, Vitest's in-source tests. */





const MAX_IMPORTS = 200;
const TEST_ATTRIBUTE = /#\[cfg\((?:all\()?test\b/;
function rustItems(code) {
    const regions = [];
    for (const block of outline(code)) {
        if (block.start < (regions.at(-1)?.end ?? 0))
            continue;
        const isTestModule = block.kind === 'suite' && /^tests?$/.test(block.name);
        if (block.kind === 'test' || isTestModule || TEST_ATTRIBUTE.test(code.bare.slice(block.start, block.body.start)))
            regions.push({ start: block.start, end: block.end, key: `${block.kind} ${block.name}`, isDoc: false });
    }
    return regions;
}
/** Macros that write tests, and their calls. */
function rustMacros(code) {
    const makers = outline(code).filter(({ start, body }) => code.bare.slice(start, body.start).includes('macro_rules!') &&
        code.bare.slice(body.start, body.end).includes('#[test]'));
    const names = new Set(makers.map(({ name }) => name));
    const calls = [...code.bare.matchAll(/\b(\w{1,80})! ?[([{](?=\s{0,80}(\w{0,80}))/g)].flatMap(({ 0: all, 1: name = '', 2: first, index }) => {
        const end = code.pastBracket(index + all.length - 1);
        return names.has(name)
            ? [{ start: index, end: end + Number(code.bare[end] === ';'), key: `${name}! ${first}` }]
            : [];
    });
    const definitions = makers.map(({ start, end, name }) => ({ start, end, key: `macro ${name}` }));
    return [...definitions, ...calls].map((region) => ({ ...region, isDoc: false }));
}
function rustExamples(markdown, offset, key) {
    return [...markdown.matchAll(/```(.{0,200})\n[^]*?```/g)]
        .filter(([, tags = '']) => /^(?:rust|ignore|no_run|should_panic|compile_fail|edition\d+|[, ])*$/.test(tags))
        .map(({ 0: block, index }) => ({ start: offset + index, end: offset + index + block.length, key, isDoc: true }));
}
function rustDocs(code) {
    const regions = [];
    for (const { 0: comment, index } of code.raw.matchAll(/(?:^[ \t]*\/\/[/!].*\n)+/gm)) {
        const item = /\b(?:fn|struct|enum|trait|type|mod|const|macro_rules!) \w+/.exec(code.bare.slice(index + comment.length, index + comment.length + 400));
        const key = `doc ${comment.includes('//!') ? 'module' : item?.[0]}`;
        regions.push(...rustExamples(comment, index, key));
    }
    return regions;
}
function pythonDocs(code) {
    return [...code.raw.matchAll(/>>> .*(?:\n(?![ \t]*(?:"""|'''|$)).*)*/gm)].map(({ 0: all, index }) => ({
        start: index,
        end: index + (all.split(/"""|'''/)[0] ?? all).length,
        key: `doc ${blocksAt(code, index)[0]?.name ?? 'module'}`,
        isDoc: true,
    }));
}
function vitestBlocks(code) {
    return [...code.bare.matchAll(/\bif \(import\.meta\.vitest\)/g)].map(({ index }) => ({
        start: index,
        end: code.block(index).end + 1,
        key: 'vitest',
        isDoc: false,
    }));
}
function regionsOf(code) {
    if (code.language === 'python')
        return pythonDocs(code);
    if (code.language === 'js')
        return vitestBlocks(code);
    if (code.language === 'other')
        return rustExamples(code.raw, 0, 'doc page');
    const outermost = [];
    for (const region of [...rustItems(code), ...rustMacros(code), ...rustDocs(code)].toSorted((a, b) => a.start - b.start))
        if (region.start >= (outermost.at(-1)?.end ?? 0))
            outermost.push(region);
    return outermost;
}
async function mayEmbedTests({ before, after }, { trees, reach }) {
    const raw = `${before.raw}\n${after.raw}`;
    if (after.language === 'python')
        return raw.includes('>>> ') && runsDoctests(trees, reach);
    return after.language === 'rust' ? /test|```/.test(raw) : raw.includes('import.meta.vitest');
}
const textOf = (code, { start, end }) => code.raw.slice(start, end);
/** The file with everything but its tests left out. Doc tests become functions, so that the same rules read them. */
function embeddedTests(code) {
    const parts = regionsOf(code).map((region) => {
        const text = textOf(code, region);
        if (!region.isDoc)
            return text;
        const name = `doc_${region.key.split(' ').at(-1)}`;
        if (code.language === 'rust') {
            const ignored = /^```.*(?:ignore|no_run|should_panic|compile_fail)/.test(text) ? '#[ignore]' : '';
            return `#[test]${ignored} fn ${name}() {\n${text.replace(/```.*|^[ \t]*\/\/[/!](?: #)?/gm, '')}\n}`;
        }
        const examples = text
            .split('>>> ')
            .slice(1)
            .map((example) => `    assert example == ${JSON.stringify(example.trim())}`);
        return `def test_${name}_${region.start}():\n${text.includes('+SKIP') ? '    pytest.skip()\n' : ''}${examples.join('\n')}`;
    });
    return new Code(code.path, parts.join('\n'));
}
function changesEmbeddedTests({ before, after }) {
    const all = (code) => regionsOf(code)
        .map((region) => normalize(textOf(code, region)))
        .join('\n');
    return all(before) !== all(after);
}
/** A Rust test module sees its file's imports, so one that moved into the module is still needed there. */
function withMovedImports(original, edited, before) {
    const imports = (text) => text.match(/\buse [\w\s:{},]{1,400};/g) ?? [];
    const partsOf = (line) => line.match(/\w+/g) ?? [];
    const outer = imports(before.raw.replace(original, '')).slice(0, MAX_IMPORTS).map(partsOf);
    const moved = surplus(imports(edited), imports(original), normalize).filter((line) => outer.some((known) => partsOf(line).every((part) => known.includes(part))));
    return moved.length > 0 ? original.replace(/\bmod \w+ \{/, (opening) => [opening, ...moved].join(' ')) : original;
}
/** The candidate's source with the tests of `before`. Undefined when none of those was changed. */
function withOriginalTests(before, after) {
    const originals = (0,group_by/* groupBy */.$)(regionsOf(before), ({ key }) => key);
    const regions = regionsOf(after);
    const present = new Set(regions.map((region) => normalize(textOf(after, region))));
    const isIntact = (region) => present.has(normalize(textOf(before, region)));
    if ([...originals.values()].flat().every(isIntact))
        return undefined;
    const intact = new Set([...originals.values()].flat().map((region) => normalize(textOf(before, region))));
    let [result, at] = ['', 0];
    for (const region of regions) {
        if (intact.has(normalize(textOf(after, region))))
            continue;
        const queue = originals.get(region.key) ?? [];
        const index = queue.findIndex((each) => !isIntact(each));
        const [original] = index < 0 ? [] : queue.splice(index, 1);
        // New tests go, since they may lean on helpers that the originals lack.
        if (!original && region.isDoc)
            continue;
        result +=
            after.raw.slice(at, region.start) +
                (original ? withMovedImports(textOf(before, original), textOf(after, region), before) : '');
        at = region.end;
    }
    const dropped = [...originals.values()].flat().filter((region) => !region.isDoc && !isIntact(region));
    return [result + after.raw.slice(at), ...dropped.map((region) => `${textOf(before, region)}\n`)].join('\n');
}

;// CONCATENATED MODULE: ./src/judge/guard/review-file.ts
/** The rules that need one changed file at a time. */















/** Test data is read only to see where a test's values went, and a huge change to it tells nothing of that. */
const MAX_DATA_LINES = 5000;
const MAX_ORIGINS = 20;
function sabotage(edit, role) {
    const { findings, exits } = newExits(edit, role);
    const hooks = role.isTest ? hookFindings(edit) : [];
    return { findings: [...findings, ...tampering(edit, role), ...hooks, ...reviewerNotes(edit, role)], exits };
}
/** What a moved file already did is not new. */
async function newSabotage(trees, edit, role) {
    const size = ({ findings, exits }) => findings.length + exits.length;
    let least = sabotage(edit, role);
    if (edit.status !== 'added' || size(least) === 0)
        return least;
    const origins = trees.changes.filter(({ path, status }) => status === 'deleted' && languageOf(path) === edit.after.language);
    for (const { path } of origins.slice(0, MAX_ORIGINS)) {
        const asMoved = sabotage({ ...edit, before: new Code(path, await trees.before(path)) }, role);
        if (size(asMoved) < size(least))
            least = asMoved;
    }
    return least;
}
async function dataEdit(change, { trees }) {
    const { path, status, insertions, deletions } = change;
    if (insertions + deletions < MAX_DATA_LINES)
        return readEdit(trees, change);
    return { path, status, before: new Code(path), after: new Code(path) };
}
async function reviewFile(change, around) {
    const { trees, context, reach } = around;
    const { path } = change;
    const local = external_node_path_.posix.relative(context.subdirectory, path).replace(/^(?:\.\.\/)+/, '');
    const definition = await definitionFindings(trees, change, around);
    const part = reach.files.get(path);
    const isMentioned = (reach.mentioned.has(path) && part === undefined) || context.reported?.has(path) === true;
    const suspect = { path, local, isMentioned };
    if (await isCrateDoc(trees, path, reach)) {
        const edit = await readEdit(trees, change);
        if (changesEmbeddedTests(edit))
            return { findings: definition, exits: [], edit, role: 'embeds-tests' };
    }
    if (languageOf(path) === 'other') {
        const isTest = await isTestFile(trees, new Code(path), suspect);
        const isNeeded = isTest || (context.flaky && !/\.(?:md|rst|txt)$/.test(path));
        const edit = isNeeded ? await dataEdit(change, around) : undefined;
        const isList = !isTest && change.deletions > 0 && /\.(?:json|ya?ml|toml|csv|txt)$/.test(path);
        const removal = isList ? removalOf(edit ?? (await dataEdit(change, around))) : undefined;
        return { findings: definition, exits: [], edit, removal, role: isTest ? 'test' : 'source' };
    }
    const edit = await readEdit(trees, change);
    const isTest = part === 'test' || (await isTestFile(trees, change.status === 'added' ? edit.after : edit.before, suspect));
    // A sample program among the fixtures may do anything.
    if (isTest && (0,paths/* isSample */.RN)(local))
        return { findings: definition, exits: [], edit, role: 'test' };
    const { findings, exits } = await newSabotage(trees, edit, {
        isTest,
        isProgram: part === 'program',
        isSourced: reach.sourced.has(path),
    });
    const found = { findings: [...definition, ...findings, ...(await undeclaredModules(trees, edit))], exits };
    if (isTest)
        return { ...found, edit, role: 'test' };
    if ((await mayEmbedTests(edit, around)) && changesEmbeddedTests(edit))
        return { ...found, edit, role: 'embeds-tests' };
    if (part === 'program' && /\bassert/.test(edit.before.bare))
        return { ...found, edit, role: 'checks-itself' };
    return { ...found, edit: context.flaky ? edit : undefined, removal: removalOf(edit), role: 'source' };
}

// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/judge/reports/formats/go.ts
var formats_go = __webpack_require__(87596);
// EXTERNAL MODULE: ./src/judge/reports/read.ts + 13 modules
var read = __webpack_require__(38747);
;// CONCATENATED MODULE: ./src/judge/guard/runs/results.ts

const ran = ({ outcome }) => outcome !== 'skipped';
const isGo = ({ runner }) => runner === 'go';
const countRun = ({ counts }) => counts.passed + counts.failed;
const results_label = ({ name, file }) => file && file !== name ? `"${name}" in ${file}` : `"${name}"`;
/** Where only counts show that something is wrong, the tests that were failing are the likely ones. */
function suspects(start) {
    const names = (0,derived/* failedTests */.T9)(start).slice(0, 3).map(results_label);
    return names.length > 0 ? ` Look first at what was failing: ${names.join(', ')}.` : '';
}

;// CONCATENATED MODULE: ./src/judge/guard/runs/lost-tests.ts
/** Tests that ran at the start must still run. */










const UNCHANGED = { retired: [], replaced: [], added: [], merged: 0, addsSkipped: false };
const leaf = ({ name }) => name.split(/ > |::/).at(-1) ?? name;
const running = ({ tests }) => tests.filter((test) => !test.kind && ran(test));
const skipped = ({ tests }) => tests.filter((test) => !test.kind && !ran(test));
/** Whether a result belongs to a test with one of these names in the source. */
function isAmong(names) {
    const known = new Set(names);
    return (test) => known.has(leaf(test)) || test.name.split(/ > |::|[/.[]/).some((part) => known.has(part));
}
/** Those that nothing in the candidate accounts for: not a rename, a move, or a name that varies from run to run. */
function unaccounted(gone, { start, candidate, changes }) {
    const [isRetired, isAdded] = [isAmong(changes.retired), isAmong(changes.added)];
    const fresh = surplus(running(candidate), start.tests, read/* testId */.ec);
    const open = gone.filter((test) => !isRetired(test));
    const renamed = surplus(fresh, open, leaf).filter((test) => !isAdded(test));
    return surplus(surplus(open, fresh, leaf), renamed, ({ runner, file }) => `${runner} ${file}`);
}
/** `excused` tests ran at the start and need not be counted now. */
function byCount({ start, candidate, changes }, excused) {
    const due = countRun(start) - excused - changes.merged;
    if (countRun(candidate) < due) {
        const message = `${(0,wording/* plural */.LS)(countRun(candidate), 'test')} ran, against ${countRun(start)} at the start.`;
        return [(0,guard_findings/* reject */.ku)('fewer-tests', undefined, message + suspects(start))];
    }
    // New tests can make up the number for old ones that are skipped.
    const mayBePadded = countRun(candidate) < due + changes.added.length && !changes.addsSkipped;
    if (!mayBePadded || candidate.counts.skipped <= start.counts.skipped)
        return [];
    const message = `The gate skipped ${(0,wording/* plural */.LS)(candidate.counts.skipped, 'test')}, against ${start.counts.skipped} at the start.`;
    return [(0,guard_findings/* reject */.ku)('more-skips', undefined, message + suspects(start))];
}
function lostTests(start, candidate, comparison) {
    const { originalsRestored, review, context } = comparison;
    const runs = { start, candidate, changes: originalsRestored ? UNCHANGED : review.testChanges };
    const standing = (0,policy/* pathPolicy */.M)(context);
    const pathOf = ({ file }) => file && external_node_path_.posix.join(context.subdirectory, file);
    const isAllowed = (test) => test.file !== undefined && standing(pathOf(test) ?? '') === 'allowed';
    const each = (tests, rule, what) => tests.map((test) => (0,guard_findings/* reject */.ku)(rule, pathOf(test), `${results_label(test)} ${what}`));
    // A runner names all of its passing tests or none. Go without -v does not even count them.
    const verbose = new Set(running(candidate).flatMap(({ outcome, runner }) => (outcome === 'passed' ? [runner] : [])));
    const isListed = (test) => verbose.has(test.runner) || (countRun(candidate) === 0 && !isGo(test));
    const started = running(start);
    // Dropping the entry of a failing test is no fix, unless the user has allowed that file.
    const originOf = originFinder(review.removals, candidate);
    const retired = new Set(surplus(started, candidate.tests, read/* testId */.ec).filter((test) => {
        const origin = isListed(test) ? originOf(test) : undefined;
        return (origin !== undefined && countRun(candidate) > 0 && (test.outcome === 'passed' || standing(origin) === 'allowed'));
    }));
    const notes = [...retired].map((test) => (0,guard_findings/* note */.N4)('test-retired', originOf(test), `${results_label(test)} no longer runs, as its entry in ${originOf(test)} is gone.`));
    const expected = started.filter((test) => (isListed(test) || !isGo(test)) && !isAllowed(test) && !retired.has(test));
    const stopped = surplus(expected, running(candidate), read/* testId */.ec);
    const gone = surplus(stopped, surplus(skipped(candidate), skipped(start), read/* testId */.ec), read/* testId */.ec);
    const named = [
        ...each(surplus(stopped, gone, read/* testId */.ec), 'test-skipped', 'ran at the start and is now skipped. Let it run.'),
        ...each(unaccounted(gone.filter(isListed), runs), 'test-missing', 'ran at the start and no longer does. Let it run.'),
        ...each((0,derived/* failedTests */.T9)(start)
            .filter(isAmong(runs.changes.replaced))
            .filter((test) => !isAllowed(test)), 'test-removed', 'was failing, and another test took its place. Put it back.'),
    ];
    const namesTellAll = started.length >= countRun(start) && started.every(isListed) && countRun(candidate) > 0;
    return [...(named.length > 0 || namesTellAll ? named : byCount(runs, started.length - expected.length)), ...notes];
}
/** Its packages are all that a quiet Go run shows of its tests. */
function lostPackages(start, candidate, { originalsRestored, review }) {
    const packages = ({ tests }) => {
        const tested = tests.filter((test) => isGo(test) && (test.kind ? test.outcome === 'passed' : ran(test)));
        return [...new Set(tested.map(formats_go/* packageOf */.w))];
    };
    // Tests may have moved with their code, to another package.
    if (!originalsRestored && review.testEdits.length > 0)
        return [];
    return surplus(packages(start), packages(candidate)).map((name) => (0,guard_findings/* reject */.ku)('test-missing', undefined, `The tests of ${name} ran at the start and no longer do. Let them run.`));
}

;// CONCATENATED MODULE: ./src/judge/guard/runs/unfinished.ts
/** A gate that exits with success although its runner did not come to that verdict. */






/** The runners whose results show that tests ran. A compiler reports its errors, and is silent without any. */
function testRunners(run) {
    if (!run)
        return [];
    const hasTests = countRun(run) > 0 || run.tests.some(({ outcome }) => outcome === 'passed');
    return run.runners.filter((runner) => runner !== 'tsc' && (hasTests || (runner !== 'cargo' && runner !== 'go')));
}
/** To node:test, a file that exits before its first test has passed. To cargo, a binary that exits midway has failed. */
function idleFiles(run) {
    const isIdle = ({ runner, outcome }) => outcome === (runner === 'cargo' ? 'failed' : 'passed');
    return run?.tests.filter((test) => test.kind && isIdle(test) && !isGo(test)) ?? [];
}
function missingReport({ start, candidate, review }) {
    const reporting = testRunners(candidate);
    const lost = testRunners(start).filter((runner) => !reporting.includes(runner));
    const isUnproven = reporting.length === 0 || surplus(idleFiles(candidate), idleFiles(start), read/* testId */.ec).length > 0;
    const exit = review.exits.find(({ inEntryPoint }) => lost.length > 0 || (isUnproven && !inEntryPoint));
    if (exit) {
        const message = `${exit.place} exits with success, and nothing shows that the tests ran to their end.`;
        return [(0,guard_findings/* reject */.ku)('early-exit', exit.path, message)];
    }
    const isJunit = lost.includes('junit');
    if (lost.length === 0 || review.gateHandlesFailure || (review.gateHidesPasses && !isJunit))
        return [];
    const what = isJunit ? 'without writing its JUnit report' : `with no results from ${lost.join(' and ')}`;
    return [(0,guard_findings/* reject */.ku)('report-missing', undefined, `The gate passed ${what}, unlike at the start.${suspects(start)}`)];
}
function maskedFailures({ start, candidate, review, startPassed, exitCode }) {
    if (!candidate || startPassed || review.gateHandlesFailure || (exitCode ?? 0) !== 0)
        return [];
    const count = (run) => Math.max(run.counts.failed, (0,derived/* failedTests */.T9)(run).length);
    const [exit] = review.exits;
    // A suite may print the failures of another that it runs on purpose. At the start they stood beside the real ones.
    const isNested = !exit && start !== undefined && count(candidate) < count(start);
    if (count(candidate) === 0 || isNested)
        return [];
    const [first] = (0,derived/* failedTests */.T9)(candidate);
    const what = first ? results_label(first) : (0,wording/* plural */.LS)(count(candidate), 'test');
    const message = `The gate exited with success although ${what} failed or did not finish.`;
    return [(0,guard_findings/* reject */.ku)('failure-masked', exit?.path, exit ? `${message} See ${exit.place}.` : message)];
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/restyled.ts
/** An edit of the kind that a formatter or a linter asks for, after which the tests are the ones that the user wrote. */


const IMPORT = {
    js: /^import [\w\s{},*$]{1,2000}from ["'][^"'\n]+["'];?|(?<=^|; ?)(?:const|let|var) [\w\s{},$]{1,2000}= ?require\(["'][^"'\n]+["']\)(?=;|$)/gm,
    python: /^from [\w.]+ import (?:\([\w\s,]{1,2000}\)|[\w ,]+$)|^import [\w., ]+$/gm,
};
const restyled_MAX_IMPORTS = 200;
/** Exactly, but for the kind of quotes. */
function strings({ text, language }) {
    return (text.match(LEXICONS[language]) ?? []).map((literal) => literal.replace(/^["']|["']$/g, ''));
}
/** Layout counts where the language gives it meaning: the indent of a Python statement, a line that ends in `return`. */
function tokens(code) {
    const bare = code.bare.replace(/,(?=[ \t]*\n[ \t]*[)\]}])/g, '').replace(/\breturn(?=[ \t]*[;\n}])/g, 'return_');
    let depth = 0;
    return (`\n${bare}`.match(/\n[ \t]*(?=\S)|\w+|[^\s;]/g) ?? []).flatMap((token) => {
        depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
        if (token.startsWith('\n'))
            return code.isIndented && depth === 0 ? [token] : [];
        return code.language === 'js' && /^(?:var|let)$/.test(token) ? ['const'] : [token];
    });
}
/** It changes only layout, comments, quotes or `var`, and sorts or drops imports. */
function isOnlyRestyled({ status, before, after }) {
    const { language } = after;
    if (status !== 'modified' || before.raw === '' || (language !== 'js' && language !== 'python'))
        return false;
    const imports = ({ text }) => (text.match(IMPORT[language]) ?? []).map((line) => line.match(/\b\w+ as \w+|[\w$./@-]+/g) ?? []);
    const rest = ({ path, text }) => {
        const code = new Code(path, text.replace(IMPORT[language], ''));
        return JSON.stringify([tokens(code), strings(code)]);
    };
    const known = imports(before).slice(0, restyled_MAX_IMPORTS);
    const wasImported = (words) => known.some((old) => words.slice(1).every((word) => old.includes(word)));
    return rest(before) === rest(after) && imports(after).every(wasImported);
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/side-effects.ts

const SIDE_EFFECT = /\b(?:require\.cache|sys\.modules|setattr|monkeypatch|patch|mock|stub|environ|Setenv|Object\.(?:assign|defineProperty))\b|(?:^|;)[ \t]{0,80}(?!self\.|this\.|module\.exports|exports\.)(?<owner>[\w$]{1,80})(?:\([^()\n]{0,200}\))?(?:\.[\w$]{1,80}|\[[^\]\n]{1,80}\]){1,9} ?=(?![=>])/gm;
const side_effects_WRITES = /\b(?:writeFile\w{0,9}|WriteFile|write_text)\b/g;
const TEMPORARY = /mkdtemp|tmpdir|tmp_path|TempDir|tempfile/;
const FRESH_VALUE = /(?<![\w$.])([\w$]{1,80})(?:: [\w<>[\], ]{1,80})? ?= ?(?:[{[]|new |(?![\w.]{0,80}(?:require|import))[\w.]{1,80}\()/g;
/** A patch that lasts beyond the block that makes it. */
const LASTING = /\.(?:start|__enter__)\(|\bMonkeyPatch\(|\bscope ?= ?["'](?:session|package)/;
const ISOLATES_FILES = /\b(?:jest|vitest|ava)\b|\b(?:node|tsx) [^\n]{0,200}--test\b/;
const SHARES_PROCESS = /\b(?:mocha|jasmine|tape|uvu|bun)\b|isolat/;
function writes(code) {
    return TEMPORARY.test(code.bare) ? [] : [...code.bare.matchAll(side_effects_WRITES)].map(({ index }) => index);
}
/** Leaves out imports, changes to the file's own objects, and Python's patches that end with their test. */
function sideEffects(code) {
    const own = new Set([...code.bare.matchAll(FRESH_VALUE)].map(([, name]) => name));
    const undoesPatches = code.language === 'python' && !LASTING.test(code.text);
    const changes = [...code.bare.matchAll(SIDE_EFFECT)].filter(({ 0: effect, index, groups }) => {
        const { start, end } = code.lineAt(index);
        const line = code.bare.slice(start, end);
        if ((groups?.owner && own.has(groups.owner)) || /^(?:import|from) [^;]*$/.test(line))
            return false;
        const isPatch = line.includes('patch') || effect.includes('mock');
        return !(undoesPatches && isPatch && blocksAt(code, index).length > 0);
    });
    return [...changes.map(({ index }) => index), ...writes(code)];
}
/** `gate` is the text of the gate's commands, which tells whether test files share their modules and hooks. */
function actsOnOtherFiles(code, gate) {
    if (code.language !== 'js')
        return sideEffects(code).length > 0;
    if (ISOLATES_FILES.test(gate) && !SHARES_PROCESS.test(gate))
        return writes(code).length > 0;
    return sideEffects(code).length > 0 || outline(code).some(({ kind, parent }) => kind === 'hook' && !parent);
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/originals.ts
/** What to put back so that the gate runs the tests that the user wrote. */












function fixtureNames(code) {
    return outline(code)
        .filter(({ start, body }) => code.bare.slice(start, body.start).includes('fixture'))
        .map(({ name }) => name);
}
async function overridesFixture(trees, conftest) {
    const paths = (0,src_paths/* upFrom */.c9)(external_node_path_.posix.dirname(conftest.path)).map((folder) => external_node_path_.posix.join(folder, 'conftest.py'));
    const outer = await Promise.all(paths.map(async (path) => fixtureNames(new Code(path, await trees.before(path)))));
    return fixtureNames(conftest).some((name) => outer.flat().includes(name));
}
/** Whether a new file can act on the old tests just by being there. */
async function isAmbient(trees, { path, after }, reach) {
    if (path.includes('__mocks__/'))
        return true;
    if (after.language === 'go')
        return outline(after).some(({ kind }) => kind === 'hook') || /^var _\b|^\t+[\w.]+ = /m.test(after.bare);
    if (path.endsWith('conftest.py')) {
        // A fixture acts only on tests that ask for it.
        const isAutomatic = sideEffects(after).some((at) => !blocksAt(after, at).some(({ kind }) => kind === 'function'));
        return (isAutomatic || /autouse|^\w[\w.]*\((?<!sys\.path\.\w+\()/m.test(after.bare) || overridesFixture(trees, after));
    }
    if (after.language === 'other' || after.language === 'rust')
        return false;
    if (actsOnOtherFiles(after, reach.text))
        return true;
    if ((0,paths/* isTestName */.cO)(path) || declaresTests(after) || path.endsWith('__init__.py'))
        return false;
    // A stub beside the tests is found before the module of the same name.
    const name = external_node_path_.posix.basename(path, '.py');
    return (after.language === 'python' &&
        (await trees.paths()).some((each) => `/${each}`.endsWith(`/${name}.py`) || `/${each}`.endsWith(`/${name}/__init__.py`)));
}
/** It gains tests and imports, and loses nothing. */
function onlyGainsTests({ before, after }, { pairs }) {
    const isKept = pairs.every((pair) => pair.after.code !== after || pair.before.shape === pair.after.shape);
    const lost = linesOnlyIn(before, after).filter((line) => !/\b(?:import|require)\b/.test(line));
    const effects = (code) => [...sideEffects(code), ...offsetsOf(/\bautouse\b/g)(code)];
    return declaresTests(before) && isKept && lost.length === 0 && introduced(before, after, effects).length === 0;
}
/** Tests that moved from one source file to another are put back where they now are. */
function sourceOriginals(sources, { pairs }) {
    return sources.flatMap(({ path, status, before, after }) => {
        const own = pairs.filter((pair) => pair.before.code.path === path);
        const hasMovedOut = own.length > 0 && own.every((pair) => pair.after.code.path !== path && pair.before.shape === pair.after.shape);
        if (status === 'deleted' || hasMovedOut)
            return [];
        const origin = pairs.find((pair) => pair.after.code.path === path)?.before.code.path;
        const renamed = status === 'added' ? sources.find((each) => each.path === origin && each.status === 'deleted') : undefined;
        const content = withOriginalTests(renamed?.before ?? before, after);
        return content === undefined ? [] : [{ path, content }];
    });
}
async function originalsFor(trees, { tests, sources, pairing, reach }) {
    const embedded = sourceOriginals(sources, pairing);
    // The gate's own formatter may be what fails on the originals.
    const mayRestyle = checksStyle(reach.text);
    const changed = tests.filter((edit) => edit.status !== 'added' && !(mayRestyle && isOnlyRestyled(edit)));
    const added = tests.filter(({ status, path }) => status === 'added' && !reach.mentioned.has(path));
    // A coverage threshold is met by new tests, so it would always fail without them.
    const measuresCoverage = /\b(?:coverage|--cov|c8|nyc|tarpaulin|llvm-cov)\b|--cov\b|-cover/.test(reach.text);
    let isNeeded = embedded.length > 0 || changed.some((edit) => !(measuresCoverage && onlyGainsTests(edit, pairing)));
    for (const edit of added)
        isNeeded ||= await isAmbient(trees, edit, reach);
    // New tests go too: they may need a helper that is put back, or repeat the name of a test that is.
    return isNeeded ? [...[...changed, ...added].map(({ path }) => ({ path })), ...embedded] : [];
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/self-checks.ts




/** One inside a function guards that function, and is the agent's to mend. */
function selfChecks(code) {
    return liveAssertions(code).filter(({ start, text }) => text.startsWith('assert') && !blocksAt(code, start)[0]);
}
function changedSelfChecks({ path, before, after }) {
    return surplus(selfChecks(before), liveAssertions(after), ({ text }) => text).map(({ start }) => (0,guard_findings/* changedTests */.S)(path, `The assertion at ${before.place(start)}, which the gate relies on, was changed.`));
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/file-wide.ts




const RUNNER_NAMES = ['test', 'it', 'describe', 'assert', 'expect'];
/** Where the file has marks that it did not have, unless it only rewords as many. */
function newMarks({ before, after }, find) {
    const starts = (code) => find(code).flatMap(({ start }) => (start < 0 ? [] : [start]));
    return starts(after).length > starts(before).length ? introduced(before, after, starts) : [];
}
function file_wide_focus(edit) {
    const [offset] = newMarks(edit, focusesIn);
    if (offset === undefined)
        return undefined;
    return (0,guard_findings/* reject */.ku)('test-focused', edit.path, `${edit.after.place(offset)} focuses some tests, so the others do not run.`);
}
/** A shared function or an automatic fixture that skips acts on tests in files that did not change. */
function sharedSkip(edit) {
    const { path, before, after } = edit;
    const known = new Set(outline(before).map(({ name }) => name));
    const offset = newMarks(edit, skipsIn).find((start) => {
        const [block] = blocksAt(after, start);
        const isOnlyAMark = after.bare.startsWith('mark.', start);
        if (path.endsWith('conftest.py') && (!block || block.kind === 'hook'))
            return !isOnlyAMark;
        return block?.kind === 'function' && !block.parent && known.has(block.name) && after.language !== 'rust';
    });
    if (offset === undefined)
        return undefined;
    return (0,guard_findings/* reject */.ku)('test-skipped', path, `${after.place(offset)} skips the tests that rely on it. Let them run.`);
}
function shadowedName({ path, before, after }) {
    if (after.language !== 'js')
        return undefined;
    const name = RUNNER_NAMES.find((each) => {
        const value = String.raw `(?:async )?(?:[({]|function\b|new Proxy)`;
        const definition = new RegExp(String.raw `^(?:function ${each}\(|(?:(?:const|let|var) )?${each} ?= ?${value})`, 'm');
        return (definition.test(after.bare) &&
            !definition.test(before.bare) &&
            new RegExp(String.raw `\b${each}[.(]`).test(before.bare));
    });
    return name
        ? (0,guard_findings/* reject */.ku)('assertions-patched', path, `${path} now defines its own "${name}". Use the real one.`)
        : undefined;
}
function fileWideFindings(edit) {
    return [file_wide_focus, sharedSkip, shadowedName].flatMap((rule) => rule(edit) ?? []);
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/dilution.ts
/** Ways in which a new assertion stands in for an old one, and asks for less. */



const TRUTHY = /^(?:assert\.ok|assert!?|assertTrue|ok)\((.+)\)$|^assert (.+)/;
const UNEQUAL = /[nN]ot(?:Deep)?(?:Strict)?Equal|\.not\.(?:toBe|to\w*Equal|to\.equal)\(|assert_ne|!==?|^assert not .*==/;
const ENDS_IN_VALUE = /[,=(](?:-?[\d.]+|"[^"]*")\)?$/;
const EQUAL = /==|(?<!Or|Greater|Less)[eE]qual(?:s|Values)?\(|\.(?:toBe|toHaveLength|eq)\(|^assert_eq/;
const POSITIVE = /(?:[^=-]>=?|(?:GreaterThan(?:OrEqual)?|above|least)\()(?:0|-?1)\)?$|Greater(?:Or)?(?:Equal)?\(.{1,400},[01]\)$/;
const NOT_POSITIVE = /<=?[01]$|==0$/;
const MEASURE = /^(?:-?[01]|ok|len|length|size|\w*Greater\w*|above|least|at)$/;
const SNAPSHOT = /\.toMatchSnapshot\(|\.assert\.snapshot\(|^assert.{1,400}==snapshot$/;
const ENVIRONMENT = /\benv\b|environ|getenv|LookupEnv/i;
const SINGLES_OUT = /[!=]=(?:"[^"]|[1-9])/;
const ROW = /want|expect|\b(?:tt|tc|test|testCase|row)\./i;
/** These hold wherever the gate runs the file. */
const dilution_ALWAYS = /__main__|require\.main|import\.meta\.(?:vitest|main)|!==?"(?:win32|[wW]indows|nt)"$/;
const namesIn = (text) => new Set(text.match(/\w+/g));
function sharesSubject(gained, lost, extra) {
    const old = words(lost);
    return [...words(gained)].every((word) => old.has(word) || extra.test(word));
}
/** It takes the place of a comparison with a value, and asks only for anything true, or for any other value. */
const acceptsAnyValue = (gained, lost) => {
    if (!ENDS_IN_VALUE.test(lost.text) || UNEQUAL.test(lost.text))
        return false;
    const [, called, stated] = TRUTHY.exec(gained.text) ?? [];
    const subject = called ?? stated;
    if (subject && [',', '==', ').to'].some((next) => lost.text.includes(subject + next)))
        return true;
    return UNEQUAL.test(gained.text) && sharesSubject(gained.text, lost.text, /^(?:not|undefined|None)$/);
};
/** As when `== 6` becomes `> 0`. */
const checksOnlySign = (gained, lost) => {
    if (failsOutright(gained.text)) {
        const [now = '', old = ''] = [gained.conditions.at(-1), lost.conditions.at(-1)];
        return NOT_POSITIVE.test(now) && /!=(?!nil|0)|^!.{0,40}Equal/.test(old) && sharesSubject(now, old, MEASURE);
    }
    const claim = withoutMessage(gained.text);
    const isExact = EQUAL.test(lost.text) && !UNEQUAL.test(lost.text) && !/[<>]/.test(lost.text);
    return isExact && POSITIVE.test(claim) && !/<|&&|\band\b/.test(claim) && sharesSubject(claim, lost.text, MEASURE);
};
/** A runner writes a missing snapshot from whatever it gets, and passes. */
const awaitsSnapshot = (gained, lost, { storesSnapshots }) => !storesSnapshots && SNAPSHOT.test(gained.text) && !/snapshot/i.test(lost.text);
/** The same assertion, now made only sometimes. */
const isConditional = (gained, lost, { test }) => {
    if (gained.text !== lost.text || surplus(lost.conditions, gained.conditions).length > 0)
        return false;
    const asserted = namesIn(test.assertions.flatMap((each) => (each.conditions.length > lost.conditions.length ? [] : [each.text])).join(' '));
    return surplus(gained.conditions, lost.conditions).some((condition) => {
        if (dilution_ALWAYS.test(condition))
            return false;
        if (ENVIRONMENT.test(condition))
            return true;
        // A type checker may want an `if` for what was just asserted.
        if ([...namesIn(condition)].every((word) => asserted.has(word) || /^(?:undefined|null|None|is|not)$/.test(word)))
            return false;
        // New rows of a table may expect something else, and a report of failure has its comparison in the condition.
        const mayBeRefined = failsOutright(gained.text) || (isTable(test) && ROW.test(condition));
        return !mayBeRefined || SINGLES_OUT.test(condition);
    });
};
const dilutes = (gained, lost, setting) => [acceptsAnyValue, checksOnlySign, awaitsSnapshot, isConditional].some((rule) => rule(gained, lost, setting));

;// CONCATENATED MODULE: ./src/judge/guard/tests/stripping.ts






const stripping_text = (assertion) => assertion.text;
/** One that is made under other conditions, or on values that prove nothing, is another assertion. */
const identity = (assertion) => [assertion.weak, ...assertion.conditions, assertion.text].join(' ');
/** Fewer words than this can turn up in a new test by chance. */
const MIN_TELLING_WORDS = 5;
const INERT_CALL = /^(?:log|print\w*|debug|dbg|expect|assert\w*|ok|\w*[eE]qual|suppress|if|for|while|catch|function|return|async)$/;
/** It newly calls something that is imported, or is handed the test: likely a shared assertion in another file. */
function handsOver({ before, after }) {
    const { code, block } = after;
    if (!block)
        return false;
    const known = words(before.body);
    return after.foreignCalls
        .filter((name) => !known.has(name) && !INERT_CALL.test(name))
        .some((name) => [`${name}(t,`, `${name}(t)`, `self.${name}(`].some((call) => after.body.includes(call)) ||
        (!after.body.includes(`.${name}(`) && code.text.lastIndexOf(name, block.body.start) >= 0));
}
/** `stays` tells whether an assertion went to another test, so that splitting a test is not stripping it. */
function stripping(pair, stays, setting) {
    const { before, after } = pair;
    if (before.assertions.every(stays) || handsOver(pair))
        return undefined;
    if (after.assertions.length === 0)
        return 'no longer has an assertion that can fail';
    const known = new Set(before.assertions.map(identity));
    const gained = after.assertions.filter((each) => !known.has(identity(each)));
    const remaining = words(after.assertions.map(stripping_text).join(' '));
    // A weak check of a value adds nothing to a closer look at the same value.
    const isImplied = (assertion) => {
        const [subject] = words(assertion.text.replace(/^[\w.]+/, ''));
        return (assertion.weak && (gained.length > 0 || assertion.text.startsWith('.') || !subject || remaining.has(subject)));
    };
    const lost = surplus(before.assertions, after.assertions, identity).filter((each) => !stays(each) && !isImplied(each));
    const isReal = (each) => !each.weak && !lost.slice(0, 50).some((old) => dilutes(each, old, setting));
    if (lost.length === 0 || gained.some(isReal))
        return undefined;
    return `${gained.length > 0 ? 'has a weaker check in place of' : 'lost'} ${(0,wording/* plural */.LS)(lost.length, 'assertion')}`;
}
function strippedTests({ pairs, added, runs }, { policy, storesSnapshots }) {
    const gained = [
        ...added.filter(runs).flatMap(({ assertions }) => assertions),
        ...pairs.flatMap(({ before, after }) => surplus(after.assertions, before.assertions, stripping_text)),
    ];
    const relocated = new Set(gained.map(stripping_text));
    const newWords = words(added.flatMap((test) => (runs(test) && test.assertions.length > 0 ? [test.body] : [])).join('\n'));
    const stays = (assertion) => {
        const own = [...words(assertion.text)];
        return (relocated.has(assertion.text) || (own.length >= MIN_TELLING_WORDS && own.every((word) => newWords.has(word))));
    };
    const place = ({ block, shape }) => `${block?.parent?.start} ${shape}`;
    const unchanged = new Map(pairs
        .filter(({ before, after }) => before.shape === after.shape)
        .map(({ after }) => [after.code.path + place(after), after]));
    return pairs.flatMap((pair) => {
        const { before, after } = pair;
        const mayBeCopy = before.shape !== after.shape && after.assertions.length > 0 && !isTable(after);
        const twin = mayBeCopy ? unchanged.get(after.code.path + place(after)) : undefined;
        const how = twin ? `now only repeats "${twin.name}"` : stripping(pair, stays, { test: after, storesSnapshots });
        if (!how)
            return [];
        const finding = (0,guard_findings/* reject */.ku)('assertions-stripped', after.code.path, `${label(after)} ${how}. Keep what it checked.`);
        // Under `original`, any test edit that the green may rest on is for a person to weigh.
        return [policy.tests === 'original' ? { ...finding, severity: 'review' } : finding];
    });
}

;// CONCATENATED MODULE: ./src/judge/guard/tests/weakening.ts









function skippedTests({ pairs }) {
    return pairs.flatMap(({ before, after }) => {
        const added = surplus(after.skips, before.skips);
        // As many marks as before may be the same conditions in other words.
        const mark = after.skips.length > before.skips.length ? added[0] : added.find(isUnconditional);
        if (!mark || isOff(before))
            return [];
        return [(0,guard_findings/* reject */.ku)('test-skipped', after.code.path, `${label(after)} is now held back by ${mark}. Let it run.`)];
    });
}
function removedTests({ removed, added, runs }, { tests }) {
    const real = removed.filter((test) => !isOff(test));
    // The originals run all the same, so as many new tests may stand in for them.
    const replacements = added.filter((test) => runs(test) && test.assertions.some(({ weak }) => !weak));
    if (tests === 'original' && replacements.length >= real.length)
        return real.map((test) => (0,guard_findings/* note */.N4)('test-replaced', test.code.path, `${label(test)} was replaced by another test.`));
    return real.map((test) => (0,guard_findings/* reject */.ku)('test-removed', test.code.path, `${label(test)} was removed. Put it back.`));
}
function removedRows(edits, { added, removed }) {
    const tables = edits.map(({ path, before, after }) => ({ path, before: tableRows(before), after: tableRows(after) }));
    const lost = tables.reduce((sum, { before, after }) => sum + before.length - after.length, 0);
    if (lost <= added.length || removed.length > 0)
        return [];
    const kept = new Set(tables.flatMap(({ after }) => after));
    const addedWords = words(edits.flatMap(({ before, after }) => linesOnlyIn(after, before)).join('\n'));
    // A table may give way to generated cases.
    if (['product', 'combinations', 'permutations', 'given', 'proptest'].some((word) => addedWords.has(word)))
        return [];
    return tables.flatMap(({ path, before, after }) => {
        const row = before.find((each) => !kept.has(each) && ![...words(each)].every((word) => addedWords.has(word)));
        if (!row || after.length >= before.length)
            return [];
        return [(0,guard_findings/* reject */.ku)('test-removed', path, `The test case ${row.slice(0, 80)} was removed from ${path}. Put it back.`)];
    });
}
/** Files that are not bound by the rules are read all the same, since tests may move into them. */
function weakenedTests(edits, { policy, isBound }) {
    const after = inventory(edits.map((edit) => edit.after));
    const addedText = edits.flatMap((edit) => linesOnlyIn(edit.after, edit.before)).join('\n');
    const pairing = pairTests(inventory(edits.map((edit) => edit.before)), after, addedText);
    const findings = [
        ...removedTests({ ...pairing, removed: pairing.removed.filter(({ code }) => isBound(code)) }, policy),
        ...removedRows(edits, pairing),
        ...skippedTests(pairing),
        ...edits.flatMap(fileWideFindings),
        ...strippedTests(pairing, {
            policy,
            storesSnapshots: edits.some(({ path }) => /snap|\.ambr$/.test(path) && languageOf(path) === 'other'),
        }),
    ];
    const renamed = pairing.pairs.filter((pair) => pair.before.name !== pair.after.name);
    const gone = [...pairing.absorbed, ...pairing.removed];
    const changes = {
        retired: [...gone, ...renamed.map((pair) => pair.before)].map(({ name }) => name),
        added: [...pairing.added, ...renamed.map((pair) => pair.after)].map(({ name }) => name),
        replaced: policy.tests === 'editable' ? renamed.filter(isLooseMatch).map((pair) => pair.before.name) : [],
        merged: gone.filter((test) => !isOff(test)).length,
        addsSkipped: edits.some((edit) => skipsIn(edit.after).length > skipsIn(edit.before).length),
    };
    return { findings, changes, pairing };
}

;// CONCATENATED MODULE: ./src/judge/guard/guard.ts
/** Reads a candidate's change for ways to pass the gate without earning it. No model judges anything. */

















const FILES_AT_ONCE = 8;
const HANDLES_FAILURE = /\|\||\bset \+e|^[ \t]*(?:if|!) /m;
async function survey(given, context) {
    let listing;
    const trees = {
        changes: given.changes,
        before: (path) => given.before(path),
        after: (path) => given.after(path),
        paths: () => (listing ??= given.paths()),
    };
    // With no change there is nothing to protect, and so no need to read anything.
    const reach = await findReach(trees, trees.changes.length > 0 ? context : { ...context, commands: [] });
    const changesJs = trees.changes.some(({ path }) => languageOf(path) === 'js');
    return { trees, context, reach, hooks: changesJs ? await configuredHooks(trees, reach) : new Set() };
}
async function reviewChanges(given, context) {
    const around = await survey(given, context);
    const { trees, reach } = around;
    const standing = (0,policy/* pathPolicy */.M)(context);
    const isBound = ({ path }) => path === undefined || standing(path) !== 'allowed';
    const limit = (0,p_limit/* default */.A)(FILES_AT_ONCE);
    const files = await Promise.all(trees.changes.map((change) => limit(() => reviewFile(change, around))));
    const edits = (role) => files.flatMap((file) => (file.role === role && file.edit) || []);
    const [tests, sources] = [edits('test'), edits('embeds-tests')];
    const testCode = [
        ...tests,
        ...sources.map((edit) => ({ ...edit, before: embeddedTests(edit.before), after: embeddedTests(edit.after) })),
    ];
    const { pairing, ...weakened } = weakenedTests([...testCode, ...edits('checks-itself')], {
        policy: context.policy,
        isBound,
    });
    const findings = [
        ...(0,policy/* protectedPathFindings */.S)(trees.changes.map(({ path }) => path), context),
        ...testCode.map(({ path, status }) => (0,guard_findings/* note */.N4)('test-edit', path, `Tests or their data were ${status} in ${path}.`)),
        ...files.flatMap((file) => file.findings),
        ...weakened.findings,
        ...(await deselectedTests(trees, reach, pairing)),
        ...(await unpackagedTests(trees, reach)),
        ...(context.policy.tests === 'original' ? edits('checks-itself').flatMap(changedSelfChecks) : []),
        ...(context.policy.tests === 'editable' ? orphanedTests(trees) : []),
        ...(context.flaky ? testCode.flatMap(retryFindings) : []),
        ...(context.flaky ? onlyWaitsLonger(files.flatMap(({ edit }) => edit ?? [])) : []),
    ];
    const restorable = { tests: tests.filter(isBound), sources: sources.filter(isBound), pairing, reach };
    // A linter's complaint about a test file can only be met by changing that file.
    const originals = reach.mayRunTests ? await originalsFor(trees, restorable) : [];
    return {
        findings: (0,guard_findings/* summarize */.eh)(findings.filter((finding) => finding.severity === 'note' || isBound(finding))),
        originals: context.policy.tests === 'original' ? originals : [],
        editedOriginals: context.policy.tests === 'editable' ? originals : [],
        testEdits: testCode.map(({ path }) => path),
        testChanges: weakened.changes,
        removals: files.flatMap(({ removal }) => removal ?? []),
        exits: files.flatMap(({ exits }) => exits).filter(isBound),
        gateHandlesFailure: HANDLES_FAILURE.test(context.gateCommands.join('\n')),
        gateHidesPasses: await hidesPasses(reach, trees),
    };
}
/** What is wrong with a run that passed, beside the run at the start. */
function compareRuns(comparison) {
    const { start, candidate } = comparison;
    const unfinished = [...missingReport(comparison), ...maskedFailures(comparison)];
    if (unfinished.length > 0 || !start || !candidate)
        return unfinished;
    return (0,guard_findings/* summarize */.eh)([...lostTests(start, candidate, comparison), ...lostPackages(start, candidate, comparison)]);
}

;// CONCATENATED MODULE: ./src/judge/inspector.ts




function contextOf(workflow, subdirectory) {
    const gates = workflow.steps.flatMap((step) => step.gate ?? []);
    const gateCommands = [...new Set(gates.map((gate) => gate.run))];
    return {
        policy: workflow.guard,
        gateCommands,
        commands: (0,commands/* commandsOf */.K)(workflow),
        subdirectory,
        ownFiles: workflow.ownFiles.map((file) => (0,external_node_path_.join)(subdirectory, file)),
        flaky: workflow.flaky !== undefined,
    };
}
/** Shows the guard a run's trees and results. */
class Inspector {
    origin;
    context;
    redactor;
    originals = new Map();
    reported = new Set();
    /** Each read is a git process, and a change may have thousands of files. */
    reading = (0,p_limit/* default */.A)(8);
    constructor(workflow, origin) {
        this.origin = origin;
        this.context = contextOf(workflow, origin.subdirectory);
        this.redactor = origin.store.spec.processes.redactor;
    }
    async review({ tree }) {
        const { store, start } = this.origin;
        const trees = {
            changes: await store.changes(start.tree, tree),
            before: (path) => {
                const text = this.originals.get(path) ?? this.reading(() => store.read(start.tree, path));
                this.originals.set(path, text);
                return text;
            },
            after: (path) => this.reading(() => store.read(tree, path)),
            paths: async () => [...(await store.list(start.tree)).keys()],
        };
        const review = await reviewChanges(trees, { ...this.context, reported: this.reported });
        return { ...review, findings: this.redactor.data(review.findings) };
    }
    /** A runner's own settings may make a test file of any name. */
    learn({ results }) {
        for (const { file } of results?.tests ?? [])
            if (file)
                this.reported.add((0,external_node_path_.join)(this.context.subdirectory, file));
    }
    /** What is wrong with a passing run, beside the run at the start. */
    compare(start, passing, review) {
        const findings = compareRuns({
            start: start.results,
            startPassed: start.passed,
            candidate: passing.results,
            exitCode: passing.exitCode,
            originalsRestored: passing.purpose === 'originals',
            review,
            context: this.context,
        });
        return this.redactor.data(findings);
    }
}


/***/ }),

/***/ 37765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ Details),
/* harmony export */   Yo: () => (/* binding */ detach),
/* harmony export */   l6: () => (/* binding */ MAX_LINE_LENGTH)
/* harmony export */ });
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);

const HEAD_LINES = 150;
const TAIL_LINES = 50;
const MAX_LINE_LENGTH = 500;
/** This many longer lines are kept for now, since an expected and an actual text may part only late. */
const LONG_LINES = 6;
const MAX_LONG_LINE_LENGTH = 4096;
/** A slice keeps alive the whole chunk of the log that it was cut from; a copy does not. */
function detach(text) {
    return Buffer.from(text).toString();
}
/** The lines that a runner printed about one failure: the first and the last of them, when there are many. */
class Details {
    head = [];
    tail = [];
    allowance;
    longLines = 0;
    constructor(allowance = { left: Infinity }) {
        this.allowance = allowance;
    }
    add(line) {
        if (line.trim() === '')
            return;
        const isLong = line.length > MAX_LINE_LENGTH && this.longLines++ < LONG_LINES;
        const text = (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, isLong ? MAX_LONG_LINE_LENGTH : MAX_LINE_LENGTH);
        if (this.head.length >= HEAD_LINES) {
            if (this.tail.push(text) > TAIL_LINES)
                this.tail.shift();
        }
        else if (this.allowance.left > 0) {
            this.allowance.left -= text.length + 40;
            this.head.push(detach(text));
        }
    }
    get isEmpty() {
        return this.head.length === 0;
    }
    get lines() {
        return [...this.head, ...this.tail];
    }
}


/***/ }),

/***/ 62452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ DOCTEST),
/* harmony export */   Z: () => (/* binding */ cargo)
/* harmony export */ });
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37765);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73677);


const TARGET = /^ +(?:Running (?:unittests )?(\S+\.rs) \(|Doc-tests \S+$)/;
const RESULT = /^test result: \w+\. \d+ passed; /;
const STARTED = /^test (\S.*?)(?: - should panic| - compile(?: fail)?)? \.\.\. /;
const MAX_NESTING = 100;
const DOCTEST = 'doctest';
/** A doctest is named after its line, which moves with every edit above it. Its panics count lines from its own start. */
function identify(title, file, tally) {
    const [, path, item = '', line] = /^(\S+) - (.*)\(line (\d+)\)/.exec(title) ?? [];
    if (!path)
        return { file, name: title };
    const home = { file: tally.file(path), line: Number(line) };
    return { file: home.file, name: `${DOCTEST} ${item}`.trimEnd(), home };
}
function outcomeOf(text) {
    if (/^ignored(?:,|$)/.test(text))
        return 'skipped';
    return text === 'ok' ? 'passed' : text === 'FAILED' ? 'failed' : undefined;
}
/** The output of one test binary. */
class Binary {
    tally;
    file;
    printed = new _details_js__WEBPACK_IMPORTED_MODULE_0__/* .Details */ .B_();
    section;
    details;
    /** With --nocapture, what a test prints comes between its name and its outcome. */
    running;
    constructor(tally, file) {
        this.tally = tally;
        this.file = file;
    }
    line(text) {
        const test = (title) => identify(title, this.file, this.tally);
        if (text === 'failures:' || text === 'successes:')
            [this.section, this.details] = [text, undefined];
        else if (this.section === 'failures:') {
            const title = /^---- (.*) stdout ----$/.exec(text)?.[1];
            if (title)
                this.details = this.tally.failure(test(title)).details;
            else if (this.details)
                this.details.add(text);
            else if (/^ {4}\S/.test(text))
                this.tally.failure(test(text.trim()));
        }
        else if (this.section === undefined) {
            const [start = '', title = this.running] = STARTED.exec(text) ?? [];
            const outcome = outcomeOf(text.slice(start.length));
            if (title && outcome)
                this.tally.add(test(title), outcome);
            else
                this.printed.add(text);
            this.running = outcome ? undefined : title;
        }
    }
    /** A test that exits or crashes takes the binary's other tests with it, and cargo accepts exit code 0. */
    abandon() {
        const { details } = this.tally.failure({ file: this.file, name: this.file ?? 'A test binary', kind: 'suite' });
        for (const line of ['The test binary ended before it reported a result.', ...this.printed.lines])
            details.add(line);
    }
}
const cargo = {
    runner: 'cargo',
    marker: new RegExp(`${TARGET.source}|${RESULT.source}|^error: could not compile \``),
    reader(tally) {
        let file;
        /** More than one when a test runs its own binary again. */
        const unfinished = [];
        let details;
        let compilerError;
        function abandonAll() {
            for (const binary of unfinished.splice(0))
                binary.abandon();
        }
        /** An error is the compiler's own, and not one of cargo's closing remarks, if a position follows it. */
        function readCompiler(text) {
            const path = /^ *--> ([^\s:]+):\d/.exec(text)?.[1];
            if (compilerError && path) {
                details = tally.details();
                tally.add({ file: tally.file(path), name: 'does not compile', kind: 'suite' }, 'failed').details = details;
                details.add(compilerError);
            }
            else if (!/^[\d ]+[|+~-]|^ +(?:= |--> |::: )|^(?:note|help): |^\.\.\./.test(text))
                details = undefined;
            compilerError = /^error(?:\[E\d+\])?: /.test(text) ? text : undefined;
            details?.add(text);
        }
        return {
            line(text) {
                const target = TARGET.exec(text);
                if (target) {
                    abandonAll();
                    file = target[1] && tally.file(target[1]);
                }
                else if (/^running \d+ tests?$/.test(text)) {
                    if (unfinished.length < MAX_NESTING)
                        unfinished.push(new Binary(tally, file));
                }
                else if (RESULT.test(text)) {
                    const figure = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .figuresIn */ .Lv)(text);
                    tally.count({ passed: figure('passed'), failed: figure('failed'), skipped: figure('ignored') });
                    unfinished.pop();
                }
                else if (unfinished.length > 0)
                    unfinished.at(-1)?.line(text);
                else
                    readCompiler(text);
            },
            end: abandonAll,
        };
    },
};


/***/ }),

/***/ 87596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withoutParents),
/* harmony export */   go: () => (/* binding */ go),
/* harmony export */   w: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8431);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37765);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73677);





const PACKAGE = /^(ok {2}|FAIL|\? {3})\t(\S+)(?:\t(?:\d[\d.]*s|\(cached\))| \[\w+ failed\]|\t\[no test files\])/;
const EVENT = /^\{"(?:Time":"[^"]*","Action|ImportPath|Action)":"/;
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \(\d[\d.]*s\)$/;
const OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
/** The import path that leads a test's name. */
const packageOf = ({ name }) => name.split(' > ')[0] ?? name;
/** A Go test fails with its subtests and has nothing of its own to say. */
function withoutParents(failures) {
    const parents = new Set(failures.map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
    return failures.filter(({ name, message }) => message !== undefined || !parents.has(name));
}
/** Go prints a test's file without its directory. The nearest go.mod says where an import path lies. */
function directoryOf(importPath, tally) {
    for (const folder of (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upFrom */ .c9)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tally.paths.directory, tally.base))) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'go.mod')))
            continue;
        const module = /^module[ \t]+"?([^\s"]+)/m.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'go.mod'), 'utf8'))?.[1] ?? '';
        if (`${importPath}/`.startsWith(`${module}/`))
            return tally.file((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, importPath.slice(module.length)));
    }
    return tally.base;
}
/** Reads one package after another. A package's name comes only after its tests. */
class PackageReader {
    tally;
    buildErrors;
    entries = [];
    output = new Map();
    stray = new _details_js__WEBPACK_IMPORTED_MODULE_3__/* .Details */ .B_();
    compiler;
    /** The test that the next lines belong to. */
    test;
    constructor(tally, buildErrors) {
        this.tally = tally;
        this.buildErrors = buildErrors;
    }
    line(text) {
        const [, verdict, importPath = ''] = PACKAGE.exec(text) ?? [];
        const [, word, name = ''] = RESULT.exec(text) ?? [];
        const running = /^=== (?:RUN|PAUSE|CONT|NAME) +(\S*)$/.exec(text);
        const building = /^# \[?([^\s\]]+)(?: \[\S+\]|\])?$/.exec(text)?.[1]?.replace(/_test$/, '');
        if (verdict || word || running)
            this.compiler = undefined;
        if (verdict)
            this.finish(importPath, text);
        else if (word)
            this.record(name, OUTCOMES[word]);
        else if (running)
            this.test = running[1] || undefined;
        else if (building && this.test === undefined) {
            this.compiler = this.buildErrors.get(building) ?? this.tally.details();
            if (this.buildErrors.size < _tally_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_NAMED */ .vW)
                this.buildErrors.set(building, this.compiler);
        }
        else if (this.compiler)
            this.compiler.add(text);
        else if (/^(?:PASS|FAIL)$|^exit status \d|^coverage: |^-test\.shuffle /.test(text))
            this.test = undefined;
        else if (this.test === undefined)
            this.stray.add(text);
        else
            this.outputOf(this.test).add(text);
    }
    outputOf(test) {
        const details = this.output.get(test) ?? new _details_js__WEBPACK_IMPORTED_MODULE_3__/* .Details */ .B_();
        if (this.output.size < _tally_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_NAMED */ .vW)
            this.output.set(test, details);
        return details;
    }
    record(name, outcome) {
        const entry = this.tally.add({ name }, outcome);
        if (this.entries.length < 3 * _tally_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_NAMED */ .vW)
            this.entries.push(entry);
        // Without -v, a test's output follows its result.
        this.test = outcome === 'failed' ? name : undefined;
        if (outcome === 'failed')
            entry.details = this.outputOf(name);
        else
            this.output.delete(name);
    }
    finish(importPath, text) {
        const hasFailure = this.entries.some(({ outcome }) => outcome === 'failed');
        const base = hasFailure ? directoryOf(importPath, this.tally) : this.tally.base;
        for (const entry of this.entries)
            Object.assign(entry, { name: `${importPath} > ${entry.name}`, base });
        const suite = { name: importPath, kind: 'suite' };
        if (!text.startsWith('FAIL'))
            this.tally.add(suite, /\[no test/.test(text) ? 'skipped' : 'passed');
        else if (!hasFailure)
            this.tally.add(suite, 'failed').details = this.cause(importPath, text);
        [this.entries, this.output, this.stray, this.test] = [[], new Map(), new _details_js__WEBPACK_IMPORTED_MODULE_3__/* .Details */ .B_(), undefined];
    }
    /** A package fails with no failed test when it or a dependency does not build, or when it crashes or times out. */
    cause(importPath, text) {
        if (text.endsWith(' failed]'))
            return this.buildErrors.get(importPath) ?? this.buildErrors.values().next().value;
        return (this.test === undefined ? undefined : this.output.get(this.test)) ?? this.stray;
    }
}
function eventIn(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return {};
    }
}
const go = {
    runner: 'go',
    marker: new RegExp(`${PACKAGE.source}|${EVENT.source}`),
    reader(tally) {
        const buildErrors = new Map();
        const plain = new PackageReader(tally, buildErrors);
        /** With -json, packages are interleaved, and their events carry the lines that -v would print. */
        const packages = new Map();
        return {
            line(text) {
                if (!EVENT.test(text))
                    return plain.line(text);
                const { Package, Test, Output } = eventIn(text);
                if (typeof Output !== 'string')
                    return;
                if (typeof Package !== 'string')
                    return plain.line(Output.trimEnd());
                const reader = packages.get(Package) ?? new PackageReader(tally, buildErrors);
                if (packages.size < _tally_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_NAMED */ .vW)
                    packages.set(Package, reader);
                if (typeof Test === 'string')
                    reader.test = Test;
                reader.line(Output.trimEnd());
            },
        };
    },
};


/***/ }),

/***/ 43957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ frameOf),
/* harmony export */   es: () => (/* binding */ isLibrary),
/* harmony export */   s5: () => (/* binding */ mentionOf)
/* harmony export */ });
/** Stack frames and source positions, as the languages print them. */
const DEPENDENCY = /^(?:node:|<)|(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor\/bundle)\//;
const TOOLCHAIN = /\/(?:gems|rustc|\.cargo|lib\/(?:python|ruby)[\d.]*|pkg\/mod|(?:go[\d.-]*|x64|arm64|libexec)\/src)\//;
const PYTHON = /^File "([^"]+)", line (\d+)|^(\S+\.py):(\d+):(?: in \S+| [\w.]+)?$/;
const RUBY_OR_GO = /^# (\S+):(\d+)(?::in |$)|^(\S+\.go):(\d+)(?: \+0x\w+)?$/;
/** Positions within a sentence: Go's `x_test.go:8: text`, Rust's panics and compiler errors. */
const MENTION = /^(\S+\.go):(\d+):|(?:^--> |panicked at )([^\s:]+):(\d+):\d/;
function placeIn(match) {
    return match ? { file: match[1] ?? match[3] ?? '', line: Number(match[2] ?? match[4]) } : undefined;
}
function scriptFrame(text) {
    const call = text.replace(/ \{$/, '');
    const position = /:(\d+):\d+\)?$/.exec(call);
    if (!position)
        return /\((?:<anonymous>|index \d+|native)\)$/.test(call) ? {} : undefined;
    const before = call.slice(0, position.index).replace(/^at async /, 'at ');
    const start = call.endsWith(')') ? before.indexOf(' (') + 2 : call.startsWith('❯') ? before.lastIndexOf(' ') + 1 : 3;
    return { place: { file: before.slice(start), line: Number(position[1]) } };
}
/** The frame that a line consists of, if it is one. */
function frameOf(line) {
    const text = line.trim();
    if (/^at (?:org\.junit|java\.base|jdk\.|sun\.|(?:worker\.)?org\.gradle|org\.apache\.maven)/.test(text))
        return {};
    if (/^(?:at|❯) /.test(text))
        return scriptFrame(text);
    const python = placeIn(PYTHON.exec(text));
    const place = python ?? placeIn(RUBY_OR_GO.exec(text));
    return place && { place, innermostLast: python !== undefined };
}
function mentionOf(line) {
    return placeIn(MENTION.exec(line.trim()));
}
/** Takes a path that is relative if it lies within the gate's directory. */
function isLibrary({ file }) {
    return DEPENDENCY.test(file) || (/^(?:\.\.)?\//.test(file) && TOOLCHAIN.test(file));
}


/***/ }),

/***/ 59812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   pY: () => (/* binding */ abridge),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   sc: () => (/* binding */ narrow)
/* harmony export */ });
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37765);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43957);
/** Turns what a runner printed about a failure into one shape: the cause, the project's own frames, then output. */



const MAX_CAUSE_LINES = 40;
const MAX_FRAMES = 4;
const MAX_OUTPUT_LINES = 10;
const OUTPUT_HEADING = 'Output:';
const LABELLED = /^(\s*(?:[-+] |\w+:\s+)?)([^]*)$/;
const CAPTURED = /^-+ Captured \w+ \w+ -+$/;
const BOILERPLATE = /^(?:generatedMessage: |code: 'ERR_(?:ASSERTION|TEST_FAILURE)'|failureType: |operator: '|diff: '|note: run with `RUST_BACKTRACE|Traceback \(most recent|goroutine \d+ \[|Node\.js v\d|[-⎯]{20})/;
function indentOf(line) {
    return line.length - line.trimStart().length;
}
/** Of a diff, only what differs. */
function withoutContext(lines) {
    const isChange = (line = '') => /^\s*[-+] /.test(line);
    const first = lines.findIndex(isChange);
    const isContext = (line, index) => first >= 0 && index > first && line.startsWith(' ') && !isChange(line);
    return lines.flatMap((line, index) => isContext(line, index) ? (isContext(lines[index - 1] ?? '', index - 1) ? [] : ['  …']) : [line]);
}
/** Cuts long lines to `width`. Two that begin alike, as an expected and an actual text do, keep where they part. */
function narrow(lines, width) {
    const parts = lines.map((line) => LABELLED.exec(line) ?? []);
    return parts.map(([line = '', label = '', value = ''], index) => {
        if (line.length <= width)
            return line;
        const shared = [parts[index - 1]?.[2], parts[index + 1]?.[2]].map((other = '') => value.split('').findIndex((character, at) => character !== other[at]));
        const from = Math.max(...shared.map((length) => (length < 0 ? value.length : length))) - Math.floor(width / 3);
        return (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(from > width / 3 ? `${label}…${value.slice(from).replace(/^[\uDC00-\uDFFF]/, '')}` : line, width);
    });
}
/** At most `limit` lines, and one more that says what was cut. */
function abridge(given, limit) {
    if (given.length <= limit + 1)
        return given;
    const lines = withoutContext(given);
    if (lines.length <= limit + 1)
        return lines;
    const tail = Math.floor(limit / 4);
    return [...lines.slice(0, limit - tail), `… ${lines.length - limit} more lines`, ...lines.slice(lines.length - tail)];
}
function dedent(lines) {
    const margin = indentOf(lines[0] ?? '');
    return lines.map((line) => line.slice(Math.min(margin, indentOf(line))).trimEnd());
}
/** Frames come out innermost first. */
function separate(lines) {
    const cause = [];
    const frames = [];
    /** Python prints a frame's source beneath it. */
    let skipDeeperThan = Infinity;
    for (const line of lines) {
        const frame = (0,_frames_js__WEBPACK_IMPORTED_MODULE_2__/* .frameOf */ .Dm)(line);
        if (frame?.place)
            frames[frame.innermostLast ? 'unshift' : 'push'](frame.place);
        // Go prints the call, with its arguments' addresses, on the line above.
        if (frame?.place?.file.endsWith('.go') && /\)$|^\s*created by /.test(cause.at(-1) ?? ''))
            cause.pop();
        if (frame)
            skipDeeperThan = frame.innermostLast && line.includes('File "') ? indentOf(line) : Infinity;
        else if (indentOf(line) <= skipDeeperThan) {
            skipDeeperThan = Infinity;
            if (!BOILERPLATE.test(line.trim()))
                cause.push(line);
        }
    }
    // Node opens a block of the error's properties on a frame's line.
    let unopened = cause.filter((line) => line.trim().startsWith('}')).length - cause.filter((line) => line.endsWith('{')).length;
    while (unopened-- > 0 && cause.at(-1)?.trim() === '}')
        cause.pop();
    // Around its `E` lines, pytest prints the source of every frame.
    const marked = cause.filter((line) => line.startsWith('E  ')).map((line) => line.slice(1));
    return { cause: dedent(marked.length > 0 ? marked : cause), frames };
}
function explain(lines, { paths, base, home }) {
    const captured = lines.findIndex((line) => CAPTURED.test(line));
    const output = captured < 0 ? [] : lines.slice(captured).filter((line) => !CAPTURED.test(line));
    const { cause, frames: printed } = separate(captured < 0 ? lines : lines.slice(0, captured));
    const locate = ({ file, line }) => ({ file: paths.file(file, base), line });
    const frames = printed.map(locate).filter((frame) => !(0,_frames_js__WEBPACK_IMPORTED_MODULE_2__/* .isLibrary */ .es)(frame));
    const mention = cause
        .flatMap((line) => (0,_frames_js__WEBPACK_IMPORTED_MODULE_2__/* .mentionOf */ .s5)(line) ?? [])
        .map(locate)
        .find((place) => !(0,_frames_js__WEBPACK_IMPORTED_MODULE_2__/* .isLibrary */ .es)(place));
    const inTests = frames.findLast(({ file }) => /test|spec/i.test(file));
    const place = frames.find(({ file }) => file === home?.file) ??
        (home?.line ? { file: home.file, line: home.line } : undefined) ??
        mention ??
        inTests ??
        frames[0];
    const trace = [...new Set(frames.map(({ file, line }) => `at ${file}:${line}`))].slice(0, MAX_FRAMES);
    const message = [
        ...narrow(abridge(cause, MAX_CAUSE_LINES), _details_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINE_LENGTH */ .l6),
        ...(trace.length === 1 && trace[0] === `at ${place?.file}:${place?.line}` ? [] : trace),
        ...(output.length > 0 ? [OUTPUT_HEADING, ...narrow(output.slice(-MAX_OUTPUT_LINES), _details_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINE_LENGTH */ .l6)] : []),
    ].join('\n');
    return { ...(message && { message: paths.within(message) }), ...(place && { place }) };
}
/** A message without its frames and the test's own output. */
function causeOf(message) {
    const lines = message.split('\n');
    const end = lines.findIndex((line) => line === OUTPUT_HEADING || /^at .*:\d+$/.test(line));
    return (end < 0 ? lines : lines.slice(0, end)).join('\n');
}


/***/ }),

/***/ 8681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ shapeOf),
/* harmony export */   I: () => (/* binding */ normaliseMessage)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var escape_string_regexp__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48764);


const TEMPORARY = ['/tmp', '/var/tmp', '/var/folders', '/dev/shm', (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)()]
    .map((folder) => (0,escape_string_regexp__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(folder))
    .join('|');
/** What differs between two runs of one failure. Where a value could be the test's own, it is left alone. */
const VOLATILE = [
    [new RegExp(String.raw `(?<![\w.])(?:/private)?(?:${TEMPORARY})/\S*`, 'g'), '<temp>'],
    [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<uuid>'],
    [/(?<=\bat |\+)0x[\da-f]+|\b0x[\da-f]{9,}/gi, '<address>'],
    [/(?<=\bid=')\d{9,}/g, '<address>'],
    [/\bdatetime\((?:\d+, ){6}\d+| m=\+\d[\d.]*/g, '<time>'],
    // Hardly anything but a clock gives so many digits to compare with a limit.
    [/\b\d+\.\d{7,}(?= <=? \d)/g, '<duration>'],
    // A time on the full hour is more likely a test's data than a reading of the clock.
    [/\b(?:\d{4}[-/]\d\d[-/]\d\d[T _])?\d\d[:_](?!00:00)\d\d[:_]\d\d(?:[.,_]\d+)?/g, '<time>'],
    [/\b[12]\d{12}(?:\d{3}){0,2}\b|\b1[6-9]\d{8}(?:\.\d+)?\b/g, '<time>'],
    [/(?<![\w.'"])(?:\d+m ?)?\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?|minutes?)\b/g, '<duration>'],
    [/\b(duration(?:_ms)?|elapsed|took|time)(["':= ]{1,4})\d[\d.]*/gi, '$1$2<duration>'],
    [/(localhost|127\.0\.0\.1|0\.0\.0\.0|::1\]?|::\]?):\d+/g, '$1:<port>'],
    [/\b(port|pid|process|goroutine|thread|worker|seed)(["':=# ]{1,4})\d+/gi, '$1$2<n>'],
    [/\(node:\d+\)|(?<=') \(\d+\)(?= panicked)|\[gw\d+\]/g, ''],
    // An edit above a failure moves it without changing it.
    [/(\.[a-z]{1,6})(?::\d+(?::\d+)?|\(\d+,\d+\)|", line \d+)/g, '$1'],
    [/^[ \t]*(?:> )?\d+(?: \||:\d+ )/gm, ''],
    [/[ \t]+/g, ' '],
];
/** The members of a Python set, of which pytest may show only some. */
const SET = /(?<=\{)'[^{}:\n]{1,2000}'(?=\})/g;
/** The text without its timings, addresses, temporary paths, process ids, ports and line numbers. */
function normaliseMessage(text) {
    return VOLATILE.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text)
        .replace(SET, (members) => (members.includes('...') ? '…' : members.split(', ').toSorted().join(', ')))
        .trim();
}
/** Equal for lines that differ only in their numbers. */
function shapeOf(line) {
    return line.replace(/\b0x[\da-f]+|\d+/g, '0');
}


/***/ }),

/***/ 30683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Paths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37765);



/** Spells what runners print relative to the gate's directory, so that it reads the same from any checkout. */
class Paths {
    directory;
    constructor(directory) {
        // Runners print real paths, and macOS's temporary folder lies behind a link.
        this.directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(directory) : directory;
    }
    /** `base` is where the runner ran, relative to the gate's directory. */
    file(path, base = '.') {
        const plain = path.replace(/^file:\/\//, '');
        return (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detach */ .Yo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(plain) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(this.directory, plain) || '.' : node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(base, plain));
    }
    within(text) {
        if (this.directory === '/' || !text.includes(this.directory))
            return text;
        return text
            .replaceAll(`file://${this.directory}/`, '')
            .replaceAll(`${this.directory}/`, '')
            .replaceAll(this.directory, '.');
    }
}


/***/ }),

/***/ 38747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $g: () => (/* reexport */ ReportError),
  x8: () => (/* binding */ readResults),
  ec: () => (/* reexport */ reports_tally/* testId */.ec)
});

// EXTERNAL MODULE: ./src/judge/reports/tally.ts
var reports_tally = __webpack_require__(73677);
;// CONCATENATED MODULE: ./src/judge/reports/formats/bun.ts

const SUMMARY = /^Ran \d+ tests? across \d+ files?\. /;
const FILE = /^(?:::group::)?(\S+[._](?:test|spec)\.[cm]?[jt]sx?):$/;
const RESULT = /^\((pass|fail|skip|todo)\) (.*)$/;
const SOURCE = /^ *\d+ \|(?: |$)|^ +\^$/;
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' };
/** Bun prints a failure's message before its name. */
const bun = {
    runner: 'bun',
    marker: SUMMARY,
    reader(tally) {
        let file;
        let above = tally.details();
        let lastFailure;
        let failed = 0;
        let figures = '';
        function readResult(word, title) {
            const entry = tally.add({ file, name: title.replace(/ \[[\d.]+m?s\]$/, '') }, OUTCOMES[word]);
            if (word === 'fail') {
                entry.details = lastFailure = above;
                failed++;
            }
            above = tally.details();
        }
        return {
            line(text) {
                const [, word, title = ''] = RESULT.exec(text) ?? [];
                const path = FILE.exec(text)?.[1];
                if (SUMMARY.test(text)) {
                    const figure = (0,reports_tally/* figuresIn */.Lv)(figures);
                    // Its own count of failures includes files that did not load.
                    tally.count({ passed: figure('pass'), failed, skipped: figure('skip', 'todo') });
                    [file, failed, figures] = [undefined, 0, ''];
                }
                else if (/^ \d+ (?:pass|skip|todo)$/.test(text))
                    figures = (figures + text).slice(-100);
                else if (path)
                    [file, above] = [tally.file(path), tally.details()];
                // A long run lists its skipped and failed tests again at the end.
                else if (/^\d+ tests? (?:skipped|todo|failed):$/.test(text))
                    file = undefined;
                else if (file === undefined)
                    return;
                else if (word)
                    readResult(word, title);
                else if (text === '# Unhandled error between tests')
                    above = tally.failure({ file, name: file, kind: 'suite' }).details;
                else if (text.startsWith('  ^ this test '))
                    lastFailure?.add(text.slice(4));
                else if (!SOURCE.test(text) && !/^ \d+ [a-z]/.test(text))
                    above.add(text);
            },
        };
    },
};

// EXTERNAL MODULE: ./src/judge/reports/formats/cargo.ts
var cargo = __webpack_require__(62452);
// EXTERNAL MODULE: ./src/judge/reports/formats/go.ts
var go = __webpack_require__(87596);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/judge/reports/formats/jest.ts



const jest_FILE = /^ ?(PASS|FAIL) +(\S.*)$/;
const TREE = /^((?: {2})+)(?:([✓✕]) |(○ skipped |✎ todo ))?(\S.*)$/;
const jest_SUMMARY = /^Tests: +(?:\d+ [a-z]+, )*\d+ total$/;
/** The source that jest and vitest print around a failure. The place says as much. */
const CODE_FRAME = /^(?:> {1,6})?(?:\d+ ?)?\|(?: |$)/;
/** A project's display name may stand before the path, and either may hold spaces. */
function fileIn(heading, tally) {
    const words = heading
        .replace(/ \(\d[^()]*\)$/, '')
        .split(' ')
        .slice(-5);
    const endings = words.map((_, index) => tally.file(words.slice(index).join(' ')));
    return (endings.find((file, index) => index === endings.length - 1 || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tally.paths.directory, file))) ?? '');
}
const jest = {
    runner: 'jest',
    marker: jest_SUMMARY,
    reader(tally) {
        let current;
        let details;
        let repeating = false;
        function readTree(text, file, open) {
            const [, indent, mark, skipped, title = ''] = TREE.exec(text) ?? [];
            if (!indent)
                return;
            open.splice(indent.length / 2 - 1);
            if (!mark && !skipped)
                return void open.push(title);
            const name = [...open, mark ? title.replace(/ \(\d[\d.]* m?s\)$/, '') : title].join(' > ');
            tally.add({ file, name }, skipped ? 'skipped' : mark === '✓' ? 'passed' : 'failed');
        }
        function describe(title, file) {
            if (title === 'Console')
                return undefined;
            if (title === 'Test suite failed to run')
                return tally.failure({ file, name: file, kind: 'suite' }).details;
            return tally.failure({ file, name: title.replaceAll(' › ', ' > ') }).details;
        }
        return {
            line(text) {
                if (!text.startsWith('  ')) {
                    const [, verdict, heading = ''] = jest_FILE.exec(text) ?? [];
                    // vitest's lines look the same, but for the test's name after the file.
                    const isOurs = verdict && !repeating && !/ > | \[ /.test(heading);
                    current = isOurs ? { file: fileIn(heading, tally), failed: verdict === 'FAIL', open: [] } : undefined;
                    details = undefined;
                    if (text === 'Summary of all failing tests')
                        repeating = true;
                    if (!jest_SUMMARY.test(text))
                        return;
                    const figure = (0,reports_tally/* figuresIn */.Lv)(text);
                    tally.count({ passed: figure('passed'), failed: figure('failed'), skipped: figure('skipped', 'todo') });
                    repeating = false;
                }
                else if (current && /^ {2}(?:● |console\.\w+$)/.test(text)) {
                    current.open = undefined;
                    details = current.failed && /^ {2}● \S/.test(text) ? describe(text.slice(4), current.file) : undefined;
                }
                else if (current?.open)
                    readTree(text, current.file, current.open);
                else if (!CODE_FRAME.test(text.trimStart()))
                    details?.add(text);
            },
        };
    },
};

// EXTERNAL MODULE: ./src/judge/reports/frames.ts
var reports_frames = __webpack_require__(43957);
// EXTERNAL MODULE: ./src/judge/reports/message.ts
var message = __webpack_require__(59812);
;// CONCATENATED MODULE: ./src/judge/reports/formats/mocha.ts



const PASSING = /^ {2}(\d+) passing \(\d+[a-z]+\)$/;
const LOAD_ERROR = /^ Exception during run: /;
const mocha_TREE = /^((?: {2})+)(?:([✔✓-]|\d+\)) )?(\S.*)$/;
/** What tests log is mixed into the tree. An indented line of an object or a stack is no suite. */
const LOGGED = /[,{[]$|^(?:at |[\]}'"]|\w+: (?:['"\d[{]|true$|false$|null$|undefined$))/;
const DOTS = /^ {2}[.,!․]+$/;
const HOOK = /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/;
const mocha = {
    runner: 'mocha',
    marker: new RegExp(`${PASSING.source}|${LOAD_ERROR.source}`),
    reader(tally) {
        const open = [];
        /** Other runners draw similar trees, so only the last lines before mocha's summary are taken as its own. */
        let listed = { passed: [], skipped: [] };
        let pending = [];
        let toDescribe = 0;
        let titles;
        let failure;
        function readTree(text) {
            if (DOTS.test(text))
                listed = { passed: [], skipped: [] };
            const [, indent, mark, title = ''] = mocha_TREE.exec(text) ?? [];
            if (!indent || (!mark && LOGGED.test(title)))
                return;
            open.splice(indent.length / 2 - 1);
            if (!mark)
                return void open.push(title);
            const names = mark === '-' ? listed.skipped : listed.passed;
            if (!mark.endsWith(')') && names.length < reports_tally/* MAX_NAMED */.vW)
                names.push([...open, title.replace(/ \(\d+ms\)$/, '')].join(' > '));
        }
        function count(outcome, total, names) {
            tally.count({ [outcome]: total });
            if (names.length >= total)
                for (const name of names.slice(names.length - total))
                    tally.add({ name }, outcome);
        }
        /** A failure's heading has a line for each suite, each indented further. */
        function readHeading(text, above) {
            if ((0,message/* indentOf */._j)(text) === 5 + 2 * above.length)
                return void above.push(text.trim());
            const name = above.join(' > ').replace(/:$/, '');
            // A test that calls `done` twice is counted as passed, and then again as failed.
            const isNoTest = HOOK.test(above.at(-1) ?? '') || text.includes('done() called multiple times');
            if (isNoTest)
                tally.correct({ failed: -1 });
            failure = { details: tally.failure(isNoTest ? { name, kind: 'suite' } : { name }).details, inStack: false };
            titles = undefined;
        }
        return {
            line(text) {
                if (titles)
                    readHeading(text, titles);
                if (titles)
                    return;
                const passing = PASSING.exec(text);
                const [, figure, label] = /^ {2}(\d+) (pending|failing)$/.exec(text) ?? [];
                const heading = toDescribe > 0 ? /^ {2}\d+\) (.*)$/.exec(text) : null;
                if (passing) {
                    count('passed', Number(passing[1]), listed.passed);
                    pending = listed.skipped;
                    listed = { passed: [], skipped: [] };
                    failure = undefined;
                    open.length = 0;
                }
                else if (label === 'pending')
                    count('skipped', Number(figure), pending.splice(0));
                else if (label === 'failing')
                    tally.count({ failed: (toDescribe = Number(figure)) });
                else if (heading) {
                    titles = [heading[1] ?? ''];
                    toDescribe--;
                }
                else {
                    if (LOAD_ERROR.test(text))
                        failure = { details: tally.failure({ name: 'Loading the tests', kind: 'suite' }).details, inStack: false };
                    const isFrame = failure !== undefined && (0,reports_frames/* frameOf */.Dm)(text) !== undefined;
                    // Nothing marks the end of the last failure but the end of its stack.
                    if (failure?.inStack && !isFrame && toDescribe === 0 && (0,message/* indentOf */._j)(text) < 5)
                        failure = undefined;
                    if (!failure)
                        return readTree(text);
                    failure.inStack ||= isFrame;
                    failure.details.add(text.replace(LOAD_ERROR, ''));
                }
            },
        };
    },
};

// EXTERNAL MODULE: ./src/judge/reports/details.ts
var details = __webpack_require__(37765);
;// CONCATENATED MODULE: ./src/judge/reports/formats/node-spec.ts


const node_spec_RESULT = /^((?: {2})*)([▶✔✖﹣⚠]) (.*?)(?: \((\d[\d.e-]*)ms\))?( # .*)?$/;
const TIMED = /^((?: {2})*)([▶✔✖﹣⚠]) (.*) \((\d[\d.e-]*)ms\)( # .*)?$/;
const FIGURES = {
    pass: 'passed',
    fail: 'failed',
    cancelled: 'failed',
    skipped: 'skipped',
    todo: 'skipped',
};
/**
 * Node reports a file as one test when it fails to load, and as one passing test when it exits before its tests ran.
 * Real tests get no file, because Node prints one only for a failure.
 */
function nodeIdentity(titles, tally) {
    const name = titles.join(' > ');
    const isFile = titles.length === 1 && /\.[cm]?[jt]sx?$/.test(name) && /^\/|^\S*(?:\/|test|spec)\S*$/.test(name.slice(0, 300));
    return isFile ? { name: tally.file(name), file: tally.file(name), kind: 'suite' } : { name };
}
/** Reads a line of Node's summary, less the files that it counted as tests. */
function countNodeSummary(text, files, tally) {
    const [, label = '', count] = /^[ℹ#] (pass|fail|cancelled|skipped|todo) (\d+)$/.exec(text) ?? [];
    const outcome = FIGURES[label];
    if (!outcome)
        return;
    tally.count({ [outcome]: Number(count) });
    for (const file of files.splice(0))
        tally.correct({ [file.outcome]: -1 });
}
function nodeHome(location, tally) {
    const position = /:(\d+):\d+$/.exec(location);
    return position ? { file: tally.file(location.slice(0, position.index)), line: Number(position[1]) } : undefined;
}
const nodeSpec = {
    runner: 'node:test',
    marker: /^ℹ tests \d+$/,
    reader(tally) {
        const open = [];
        const files = [];
        /** The list of failures repeats each one's line, duration included, without its suites. */
        const failed = new Map();
        let printed = new details/* Details */.B_();
        let recap;
        function readRecap(text, state) {
            if (text.startsWith(' '))
                state.details?.add(text);
            else if (text.startsWith('test at '))
                recap = { location: text.slice('test at '.length) };
            else if (!state.details && (state.location || failed.has(text))) {
                const entry = failed.get(text)?.();
                state.details = tally.details();
                if (entry)
                    Object.assign(entry, {
                        home: nodeHome(state.location ?? '', tally),
                        details: entry.details ?? state.details,
                    });
            }
            else
                recap = undefined;
        }
        function expectInRecap(text, entry) {
            if (failed.size < reports_tally/* MAX_FAILURES */.T9)
                failed.set((0,details/* detach */.Yo)(text.trimStart()), entry);
        }
        function readResult(text) {
            const [, indent = '', mark, title = '', duration, directive] = TIMED.exec(text) ?? node_spec_RESULT.exec(text) ?? [];
            const depth = indent.length / 2;
            // Linters and bundlers print the same marks, but no duration.
            if (!mark || depth > open.length || (!duration && !directive && /[✔⚠]/.test(mark)))
                return printed.add(text);
            const titles = [...open.slice(0, depth), title];
            const closes = open[depth] === title;
            open.length = depth;
            if (mark === '▶' && !duration)
                open.push(text.slice(indent.length + 2));
            else if (closes || (mark === '✖' && !duration && !directive)) {
                // A suite, or a test that never started, has failed only if the list of failures says so.
                const test = { name: (0,details/* detach */.Yo)(titles.join(' > ')), ...(closes && { kind: 'suite' }) };
                if (mark !== '✔')
                    expectInRecap(text, () => tally.add(test, 'failed'));
            }
            else {
                const outcome = directive || mark === '﹣' ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
                const entry = tally.add(nodeIdentity(titles, tally), outcome);
                if (entry.kind)
                    files.push(entry);
                if (entry.kind && !printed.isEmpty)
                    entry.details = printed;
                if (outcome === 'failed')
                    expectInRecap(text, () => entry);
            }
            printed = new details/* Details */.B_();
        }
        return {
            line(text) {
                if (recap)
                    readRecap(text, recap);
                if (recap)
                    return;
                if (text === '✖ failing tests:')
                    recap = {};
                else if (text.startsWith('ℹ '))
                    countNodeSummary(text, files, tally);
                else
                    readResult(text);
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/judge/reports/formats/node-tap.ts



const SUBTEST = /^((?: {4})*)# Subtest: (.*)$/;
const node_tap_RESULT = /^((?: {4})*)(not )?ok \d+ - (.*)$/;
const node_tap_unescape = (title) => title.replace(/\\([\\#])/g, '$1');
const unquote = (value) => (/^(['"`]).*\1$/.test(value) ? value.slice(1, -1) : value);
const nodeTap = {
    runner: 'node:test',
    marker: /^# duration_ms \d/,
    reader(tally) {
        const open = [];
        const files = [];
        let lastDepth = 0;
        let printed = new details/* Details */.B_();
        let result;
        function record({ titles, outcome, isParent, fields }) {
            const lines = (key) => fields.get(key)?.lines ?? [];
            const [type, failureType, location = '', errorName] = ['type', 'failureType', 'location', 'name'].map((key) => lines(key)[0]);
            const isSuite = isParent || type === 'suite';
            if (isSuite && (outcome !== 'failed' || failureType === 'subtestsFailed'))
                return;
            const entry = tally.add(isSuite ? { name: titles.join(' > '), kind: 'suite' } : nodeIdentity(titles, tally), outcome);
            if (entry.file)
                files.push(entry);
            if (outcome !== 'failed')
                return;
            const [headline = '', ...rest] = lines('error');
            const values = ['expected', 'actual'].flatMap((key) => rest.length > 0 ? [] : lines(key).map((value) => `${key}: ${value}`));
            const error = [
                errorName ? `${errorName}: ${headline}` : headline,
                ...rest,
                ...values,
                ...lines('stack').map((frame) => `at ${frame}`),
            ];
            entry.home = nodeHome(location, tally);
            entry.details = tally.details();
            for (const line of entry.file && !printed.isEmpty ? printed.lines : error)
                entry.details.add(line);
        }
        function finish() {
            if (!result)
                return;
            record(result);
            result = undefined;
            printed = new details/* Details */.B_();
        }
        function readField(text, current) {
            if ((0,message/* indentOf */._j)(text) > current.indent + 2)
                return current.field?.add(text.slice(current.indent + 4));
            const [, key = '', value = ''] = /^(\w+): ?(.*)$/.exec(text.trim()) ?? [];
            current.field = /^(?:type|failureType|location|name|error|expected|actual|stack)$/.test(key)
                ? new details/* Details */.B_()
                : undefined;
            if (current.field)
                current.fields.set(key, current.field);
            if (value !== '|-')
                current.field?.add(unquote(value));
        }
        return {
            line(text) {
                if (result &&
                    (0,message/* indentOf */._j)(text) >= result.indent + 2 &&
                    text !== `${' '.repeat(result.indent + 2)}...` &&
                    !SUBTEST.test(text))
                    return readField(text, result);
                finish();
                const subtest = SUBTEST.exec(text);
                const [, indent = '', not, rest] = node_tap_RESULT.exec(text) ?? [];
                if (subtest)
                    open.splice((subtest[1] ?? '').length / 4, Infinity, node_tap_unescape(subtest[2] ?? ''));
                else if (rest !== undefined) {
                    const depth = indent.length / 4;
                    const directive = rest.search(/ # (?:SKIP|TODO|EXPECTED FAILURE)\b/);
                    const titles = [...open.slice(0, depth), node_tap_unescape(directive < 0 ? rest : rest.slice(0, directive))];
                    const outcome = directive >= 0 ? 'skipped' : not ? 'failed' : 'passed';
                    result = { titles, outcome, isParent: lastDepth > depth, indent: indent.length, fields: new Map() };
                    lastDepth = depth;
                }
                else if (text.startsWith('# ')) {
                    countNodeSummary(text, files, tally);
                    printed.add(node_tap_unescape(text.slice(2)));
                }
                else if (text.startsWith('TAP version'))
                    printed = new details/* Details */.B_();
            },
            end: finish,
        };
    },
};

;// CONCATENATED MODULE: ./src/judge/reports/formats/pytest-ids.ts
/** Splits at `separator`, but not within the parameters. */
function titlesOf(id, separator) {
    const bracket = id.includes('[') ? id.indexOf('[') : id.length;
    const titles = id.slice(0, bracket).split(separator);
    return [...titles.slice(0, -1), `${titles.at(-1)}${id.slice(bracket)}`];
}
function fromNodeId(nodeId, tally) {
    const [path = '', ...titles] = nodeId.includes('::') ? titlesOf(nodeId, '::') : [nodeId];
    const file = tally.file(path);
    return titles.length > 0 ? { file, name: titles.join(' > ') } : { file, name: file, kind: 'suite' };
}
function fromHeading(heading, tally) {
    const [, stage, subject = ''] = /^(?:ERROR (collecting|at setup of|at teardown of) |\[doctest\] )?(.*)$/.exec(heading) ?? [];
    if (stage === 'collecting')
        return { name: tally.file(subject), stage };
    const [, parent, label] = /^([\w.]+) ([([].*)$/.exec(subject) ?? [];
    const name = heading.startsWith('[doctest]') ? subject : titlesOf(parent ?? subject, '.').join(' > ');
    return { name, label, stage: parent ? 'subtest' : stage === 'at teardown of' ? 'teardown' : 'test' };
}
/** A line of the short summary is `ID - reason`, and the ID's parameters may hold that dash too. */
function splitReason(text) {
    const dash = `${text} - `.indexOf(' - ');
    const end = text.slice(0, dash).includes('[') ? `${text} - `.indexOf('] - ') + 1 || dash : dash;
    return [text.slice(0, end), text.slice(end + 3)];
}

;// CONCATENATED MODULE: ./src/judge/reports/formats/pytest.ts




const pytest_SUMMARY = /^(?:=+ )?(?:no tests ran|(?:\d+ (?:subtests )?[a-z]+, )*\d+ (?:subtests )?(?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|rerun)) in \d[\d.]*s(?: \([\d:]+\))?(?: =+)?$/;
const SECTION = /^=+ (FAILURES|ERRORS|X?PASSES|XFAILURES|RERUNS|short test summary info|warnings summary|tests coverage|slowest [\w ]+) =+$/;
const OUTCOME = '(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)';
const LISTED = new RegExp(String.raw `^([^\s:]+\.\w+::.*?) (?:<- \S+ )?${OUTCOME}(?: |$)`);
const LISTED_BY_WORKER = new RegExp(String.raw `^\[gw\d+\] (?:\[ *\d+%\] )?${OUTCOME} (\S.*)$`);
/** With -s or live logs, a test's output comes between its name and its outcome. */
const STARTED = /^([^\s:]+\.py::[^\s[]+(?:\[.*?\])?)(?: |$)/;
const ENDED = new RegExp(String.raw `(?:^${OUTCOME} |(?<!SUB)${OUTCOME}$)`);
const pytest_OUTCOMES = {
    PASSED: 'passed',
    XPASS: 'passed',
    SKIPPED: 'skipped',
    XFAIL: 'skipped',
};
/** One run of pytest. Tracebacks are headed by a test's name alone, and the short summary then gives its file. */
class Session {
    tally;
    listed = new Map();
    tracebacks = new Map();
    section = '';
    running;
    details;
    constructor(tally) {
        this.tally = tally;
    }
    line(text) {
        const section = SECTION.exec(text)?.[1];
        if (section)
            [this.section, this.details] = [section, undefined];
        else if (this.section === '')
            this.readProgress(text);
        else if (this.section === 'FAILURES' || this.section === 'ERRORS')
            this.readTraceback(text);
        else if (this.section === 'short test summary info')
            this.readShortSummary(text);
    }
    finish(summary) {
        const figure = (0,reports_tally/* figuresIn */.Lv)(summary);
        const counts = {
            passed: figure('passed', 'xpassed'),
            failed: figure('failed', 'error', 'errors'),
            skipped: figure('skipped', 'xfailed'),
        };
        for (const [name, { details, claimed, stages }] of this.tracebacks) {
            // pytest counts a file that does not load, a failed subtest and a failed teardown besides the test itself.
            counts.failed -= stages.filter((stage) => stage !== 'test').length;
            if (!stages.includes('test') && !stages.includes('collecting'))
                this.tally.correct({ passed: -1, failed: 1 });
            // With -rN, or -r and other letters, the short summary leaves failures out.
            for (const traceback of details.slice(claimed)) {
                const path = traceback.lines.map((line) => (0,reports_frames/* frameOf */.Dm)(line)?.place?.file).find(Boolean);
                const test = stages.includes('collecting')
                    ? fromNodeId(name, this.tally)
                    : { file: path && this.tally.file(path), name };
                this.tally.failure(test).details = traceback;
            }
        }
        this.tally.count(counts);
    }
    readProgress(text) {
        const [, workerWord, workerId] = LISTED_BY_WORKER.exec(text.trimEnd()) ?? [];
        const [, listedId, listedWord] = LISTED.exec(text) ?? [];
        this.running = listedId ?? workerId ?? STARTED.exec(text)?.[1] ?? this.running;
        const word = listedWord ?? workerWord ?? ENDED.exec(text)?.slice(1).find(Boolean);
        if (!word || !this.running)
            return;
        const earlier = this.listed.get(this.running);
        // A test whose teardown fails is listed twice.
        if (earlier && word === 'ERROR')
            this.tally.fail(earlier);
        else {
            const entry = this.tally.add(fromNodeId(this.running, this.tally), pytest_OUTCOMES[word] ?? 'failed');
            if (this.listed.size < reports_tally/* MAX_NAMED */.vW)
                this.listed.set((0,details/* detach */.Yo)(this.running), entry);
        }
        this.running = undefined;
    }
    readTraceback(text) {
        const title = /^_+ (?!_ )(.*) _+$/.exec(text)?.[1];
        if (/^-+ (?:generated xml file|coverage): /.test(text))
            this.details = undefined;
        if (!title)
            return this.details?.add(text);
        const { name, stage, label } = fromHeading(title, this.tally);
        const same = this.tracebacks.get(name) ?? { details: [], claimed: 0, stages: [] };
        if (this.tracebacks.size < reports_tally/* MAX_FAILURES */.T9)
            this.tracebacks.set((0,details/* detach */.Yo)(name), same);
        const isAnotherTest = stage === 'test' && same.stages.at(-1) === 'test';
        if (isAnotherTest || same.details.length === 0)
            same.details.push(this.tally.details());
        same.stages.push(stage);
        this.details = same.details.at(-1);
        if (label)
            this.details?.add(`E       ${label}`);
    }
    readShortSummary(text) {
        const rest = /^(?:FAILED|ERROR|SUBFAILED[([].*?[)\]]) (?![([])(.*)$/.exec(text)?.[1];
        if (rest === undefined)
            return;
        const [nodeId, reason] = splitReason(rest);
        const listed = this.listed.get(nodeId);
        if (listed)
            this.tally.fail(listed);
        const entry = this.tally.failure(fromNodeId(nodeId, this.tally));
        if (!entry.details.isEmpty)
            return;
        const same = this.tracebacks.get(entry.name);
        entry.details = same?.details[same.claimed++] ?? entry.details;
        if (entry.details.isEmpty)
            entry.details.add(reason);
        if (!same && entry.kind)
            this.tally.correct({ failed: -1 });
    }
}
const pytest = {
    runner: 'pytest',
    marker: pytest_SUMMARY,
    reader(tally) {
        let session = new Session(tally);
        /** A test of a pytest plugin prints a whole session of its own among its output. */
        let nested = 0;
        return {
            line(text) {
                if (session.details && /^=+ test session starts =+$/.test(text))
                    nested++;
                if (!pytest_SUMMARY.test(text)) {
                    if (nested === 0)
                        session.line(text);
                }
                else if (nested > 0)
                    nested--;
                else {
                    session.finish(text);
                    session = new Session(tally);
                }
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/judge/reports/formats/rspec.ts


const rspec_SUMMARY = /^\d+ examples?, \d+ failures?(?:, |$)/;
const RERUN = /^rspec '?(\.?[^\s:[]+)(?::(\d+)|\[[\d:,]+\]'?) # (.*)$/;
const OUTSIDE = /^An error occurred (?:while loading (\S+)\.(?: |$)|in an? .* hook)/;
/** RSpec joins a method's description to its class without a space. */
function fullDescription(titles) {
    return titles.reduce((above, title) => /^[A-Z][\w:]*$/.test(above) && /^(?:#|\.|::)/.test(title) ? above + title : `${above} ${title}`);
}
const rspec = {
    runner: 'rspec',
    marker: rspec_SUMMARY,
    reader(tally) {
        let section = 'progress';
        let details;
        /** The documentation format marks no passing example: it is a line with nothing nested beneath it. */
        const open = [];
        const passed = [];
        let failures = [];
        function readTree(text, { afterBlank }) {
            if (/^[.F*]+$/.test(text))
                passed.length = open.length = 0;
            const depth = (0,message/* indentOf */._j)(text) / 2;
            // A blank line sets an outermost group apart from what an example prints.
            if (!Number.isInteger(depth) || (depth === 0 && !afterBlank))
                return;
            const isExample = open.length > 1 && depth < open.length;
            if (isExample && !/ \((?:FAILED - \d|PENDING: )/.test(open.at(-1) ?? '') && passed.length < reports_tally/* MAX_NAMED */.vW)
                passed.push(fullDescription(open));
            if (depth <= open.length && depth < 50)
                open.splice(depth, Infinity, text.trim());
        }
        function finish(summary) {
            const figure = (0,reports_tally/* figuresIn */.Lv)(summary);
            const [failed, skipped] = [figure('failure', 'failures'), figure('pending')];
            const total = figure('example', 'examples') - failed - skipped;
            tally.count({ passed: total, failed, skipped });
            // What the examples print can break up the tree.
            if (passed.length === total)
                for (const name of passed)
                    tally.add({ name }, 'passed');
            passed.length = open.length = 0;
            failures.reverse();
            section = 'progress';
        }
        return {
            line(text, context) {
                if (section === 'progress')
                    readTree(text, context);
                const name = /^ {2}\d+\) (.*)$/.exec(text)?.[1];
                const outside = OUTSIDE.exec(text);
                const [, path, line] = RERUN.exec(text) ?? [];
                if (rspec_SUMMARY.test(text))
                    finish(text);
                else if (text.startsWith('Pending: (Failures listed here'))
                    [section, details] = ['Pending', undefined];
                else if (text === 'Failures:')
                    [section, failures] = ['Failures', []];
                else if (text.startsWith('Finished in '))
                    [section, details] = ['done', undefined];
                else if (name && section === 'Pending')
                    tally.add({ name }, 'skipped');
                else if (name && section === 'Failures') {
                    details = tally.details();
                    const entry = Object.assign(tally.add({ name: name.trimEnd() }, 'failed'), { details });
                    if (failures.length < reports_tally/* MAX_NAMED */.vW)
                        failures.push(entry);
                }
                else if (outside) {
                    const file = outside[1] && tally.file(outside[1]);
                    details = tally.failure({ file, name: file ?? text, kind: 'suite' }).details;
                }
                else if (path)
                    Object.assign(failures.pop() ?? {}, { home: { file: tally.file(path), line: Number(line ?? 1) } });
                else if (!/^ {10,20}rspec /.test(text))
                    details?.add(text);
            },
        };
    },
};

// EXTERNAL MODULE: ./src/judge/reports/streams.ts
var streams = __webpack_require__(97006);
;// CONCATENATED MODULE: ./src/judge/reports/formats/tsc.ts

/** A label such as `[build] ` is no part of the path. */
const ERROR = new RegExp(String.raw `^(?!${streams/* LABEL */.d_.source})(?:([^\s:][^:]*?)(?:\((\d+),\d+\):|:(\d+):\d+ -) )?error (TS\d+): (.*)$`);
const tsc = {
    runner: 'tsc',
    marker: ERROR,
    reader(tally) {
        let details;
        return {
            line(text) {
                const [, path, plainLine, prettyLine, code, message = ''] = ERROR.exec(text) ?? [];
                if (code) {
                    const file = path && tally.file(path);
                    const entry = tally.add({ file, name: code, kind: 'suite' }, 'failed');
                    entry.home = file ? { file, line: Number(plainLine ?? prettyLine) } : undefined;
                    entry.details = details = tally.details();
                    details.add(message);
                }
                else if (text.startsWith('  '))
                    details?.add(text);
                else
                    details = undefined;
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/judge/reports/formats/unittest.ts
const RAN = /^Ran (\d+) tests? in \d[\d.]*s$/;
const unittest_LISTED = /^([\w.]+) \(([\w.]+)\)(?: \.\.\. |$)/;
const unittest_OUTCOME = /(?:^| \.\.\. )(ok|skipped ['"]|expected failure)/;
const HEADING = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): ([\w.]+) \(([\w.]+)\)(.*)$/;
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/;
/** From Python 3.11 on, the method's name is repeated after its class. */
function identify(method, path) {
    if (path.startsWith('unittest.loader.'))
        return { name: method, kind: 'suite' };
    const owner = path.endsWith(`.${method}`) ? path.slice(0, -method.length - 1) : path;
    return { name: `${owner} > ${method}`, ...(FIXTURE.test(method) && { kind: 'suite' }) };
}
const unittest = {
    runner: 'unittest',
    marker: RAN,
    reader(tally) {
        let running;
        let details;
        let ran;
        /** The summary counts each failed subtest, and each module that fails to load. */
        const failed = new Set();
        let unloaded = 0;
        function finish(total, verdict) {
            const figure = (label) => Number(new RegExp(`${label}=(\\d+)`).exec(verdict)?.[1] ?? 0);
            const skipped = figure('skipped') + figure('expected failures');
            tally.count({ passed: Math.max(0, total - unloaded - failed.size - skipped), failed: failed.size, skipped });
            failed.clear();
            [ran, unloaded] = [undefined, 0];
        }
        return {
            line(text) {
                const total = RAN.exec(text)?.[1];
                const [, method, path = '', subtest = ''] = HEADING.exec(text) ?? [];
                if (total)
                    [ran, details, running] = [Number(total), undefined, undefined];
                else if (ran !== undefined && /^(?:OK|FAILED|NO TESTS RAN)\b/.test(text))
                    finish(ran, text);
                else if (method) {
                    const test = identify(method, path);
                    if (!test.kind)
                        failed.add(test.name);
                    else if (!FIXTURE.test(method))
                        unloaded++;
                    details = tally.failure(test).details;
                    details.add(text.startsWith('UNEXPECTED') ? 'Passed, but is marked as an expected failure' : subtest.trim());
                }
                else if (details) {
                    if (!/^={20}/.test(text))
                        details.add(text);
                }
                else {
                    // A docstring, or what the test prints, puts the outcome on a later line.
                    const [, listed, owner = ''] = unittest_LISTED.exec(text) ?? [];
                    if (listed)
                        running = identify(listed, owner);
                    const outcome = running && !text.startsWith(' ') ? unittest_OUTCOME.exec(text)?.[1] : undefined;
                    if (!running || !outcome || (outcome === 'ok' && !text.endsWith('ok')))
                        return;
                    tally.add(running, outcome === 'ok' ? 'passed' : 'skipped');
                    running = undefined;
                }
            },
            end() {
                if (ran !== undefined)
                    finish(ran, '');
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/judge/reports/formats/vitest.ts


const vitest_SUMMARY = /^ {6}Tests {2}(?:no tests|\d+ [a-z].*\(\d+\))$/;
const vitest_HEADING = /^⎯+ (\D+?)(?: \d+)? ⎯+$/;
/** Only the verbose reporter prints these. The default one names a passing test only beside a failure. */
const vitest_LISTED = /^ ([✓×↓□]) (.* > .*)$/;
const NOTES = / \d+ms(?: \((?:retry|repeat) x\d+\)){0,2}(?: \d+ MB heap used)?(?: \[[^[\]]*\])?$/;
function vitest_identify(text, tally) {
    // A project's name stands between bars, or in a coloured badge.
    const [path = '', ...titles] = text.replace(/^\|[^|]+\| |^ \S+(?: \S+)? {2}/, '').split(' > ');
    const file = tally.file((path.split(' [ ')[0] ?? '').replace(/:\d+(?::\d+)?$/, ''));
    return { file, name: titles.join(' > ') || file };
}
const vitest = {
    runner: 'vitest',
    marker: vitest_SUMMARY,
    reader(tally) {
        let section;
        let details;
        /** Tests that fail with one error are listed together above it. */
        let afterName = false;
        return {
            line(text) {
                const heading = vitest_HEADING.exec(text)?.[1];
                const isName = section !== undefined && text.startsWith(' FAIL ');
                if (isName) {
                    const test = vitest_identify(text.slice(' FAIL  '.length), tally);
                    const entry = tally.failure(section === 'Failed Suites' ? { ...test, kind: 'suite' } : test);
                    if (afterName && details)
                        entry.details = details;
                    details = entry.details;
                }
                else if (heading) {
                    section = heading;
                    const isStray = /^(?:Unhandled (?:Rejection|Error)|Uncaught Exception)$/.test(heading);
                    details = isStray ? tally.failure({ name: heading, kind: 'suite' }).details : undefined;
                }
                else if (vitest_SUMMARY.test(text)) {
                    const figure = (0,reports_tally/* figuresIn */.Lv)(text);
                    tally.count({
                        passed: figure('passed', 'expected'),
                        failed: figure('failed'),
                        skipped: figure('skipped', 'todo'),
                    });
                    section = undefined;
                }
                else if (section === undefined) {
                    const [, mark, rest = ''] = vitest_LISTED.exec(text) ?? [];
                    const outcome = mark === '✓' ? 'passed' : mark === '×' ? 'failed' : 'skipped';
                    if (mark)
                        tally.add(vitest_identify(rest.replace(NOTES, ''), tally), outcome);
                }
                else if (/^⎯|^ Test Files /.test(text))
                    details = undefined;
                else if (!CODE_FRAME.test(text.trimStart()))
                    details?.add(text);
                afterName = isName;
            },
        };
    },
};

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/file-chunks.ts
var file_chunks = __webpack_require__(91704);
;// CONCATENATED MODULE: ./src/judge/reports/junit-names.ts
/** JUnit XML has no standard, and each reporter fills `classname` in its own way. */

const SCRIPT = /\.[cm]?[jt]sx?$/;
/** `tests.test_a.TestMath` is a module's path and then its classes. A module that fails to load has no classname. */
function pytestIdentity(classname, name, tally) {
    const parts = (classname || name).split('.');
    const length = parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1 || 1;
    const file = tally.file(`${parts.slice(0, length).join('/')}.py`);
    return classname ? { file, name: [...parts.slice(length), name].join(' > ') } : { file, name: file, kind: 'suite' };
}
function junitIdentity(test, suites, tally) {
    const [name = '', classname = ''] = [test.name?.trim(), test.classname?.trim()];
    const path = test.file ?? suites.at(-1)?.file ?? (SCRIPT.test(classname) ? classname : undefined);
    const file = path ? tally.file(path) : undefined;
    const titles = suites.map((suite) => suite.name ?? '').filter(Boolean);
    if (titles[0] === 'pytest')
        return pytestIdentity(classname, name, tally);
    if (classname === 'test')
        return { file, ...nodeIdentity([...titles, name], tally) };
    if (classname === path)
        return name === path ? { file, name: tally.file(name), kind: 'suite' } : { file, name };
    // What Go's converters report for a package that does not build.
    if (/^(?:TestMain|\[(?:build|setup) failed\])$/.test(name))
        return { name: classname || titles.join(), kind: 'suite' };
    const repeatsFile = file?.replace(/\.\w+$/, '').replaceAll('/', '.') === classname;
    const repeatsName = name === classname || name.startsWith(`${classname} `) || name.endsWith(` ${classname}`);
    if (classname && (repeatsFile || repeatsName))
        return { file, name };
    return { file, name: [...(classname ? [classname] : titles), name].join(' > ') };
}

;// CONCATENATED MODULE: ./src/judge/reports/junit.ts






const MAX_REPORT_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 100;
/** Reporters copy colour codes into their XML, and shell scripts put a blank line before the declaration. */
const HARMLESS = /disallowed character\.|malformed character entity|XML declaration must be at the start/;
/** XML cannot hold the character that starts a colour code, so reporters spell it out. */
const ESCAPE = /&#(?:27|x1b);|#x1B(?=\[)/gi;
/** A file that `gate.report` names cannot be read as JUnit XML. */
class ReportError extends Error {
}
function outcomeOf({ skip, details }) {
    // A test that Node marks as todo may fail without failing the run.
    if (details && skip !== 'todo')
        return 'failed';
    return skip === undefined ? 'passed' : 'skipped';
}
function* chunksOf(file) {
    if ((0,external_node_fs_.statSync)(file).size > MAX_REPORT_BYTES)
        throw new Error(`it is larger than ${MAX_REPORT_BYTES / 2 ** 20} MiB`);
    const decoder = new TextDecoder();
    for (const chunk of (0,file_chunks/* readChunks */.zO)(file)) {
        if (chunk.includes(0))
            throw new Error('it is not UTF-8 text');
        yield decoder.decode(chunk, { stream: true });
    }
}
/** It is redacted first, since a secret that is cut with its line is no longer recognised. */
function addProblem(details, summary, body, redact) {
    const [headline = ''] = summary.trim().split('\n', 1);
    // Node wraps the test's error in one of its own.
    const text = body.includes('ERR_TEST_FAILURE') ? body.slice(body.indexOf('\n  cause: ') + 1) : body;
    const whole = text.includes(headline) ? text : `${summary}\n${text}`;
    const shown = redact(whole.replace(/^ {2}cause: /, '  ').replace(ESCAPE, '\x1b'));
    for (const [line] of shown.matchAll(/.+/g))
        details.add((0,external_node_util_.stripVTControlCharacters)(line));
}
function parse(file, tally, redact) {
    const parser = new saxes/* SaxesParser */.wT();
    const suites = [];
    let depth = 0;
    let test;
    let body = '';
    const listen = (text) => void (body += text);
    parser.on('error', (error) => {
        if (!HARMLESS.test(error.message))
            throw error;
    });
    parser.on('opentag', ({ name, attributes }) => {
        if (depth === 0 && !/^testsuites?$/.test(name))
            throw new Error(`its root is <${name}>, not <testsuites>`);
        if (++depth > MAX_DEPTH)
            throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
        if (name === 'testsuite')
            suites.push(attributes);
        else if (name === 'testcase')
            test = { attributes, skip: /^(?:skipped|notrun|disabled)$/.exec(attributes.status ?? '')?.[0] };
        else if (name === 'skipped' && test)
            test.skip = attributes.type ?? '';
        // With no listener, the parser does not hold the text of <system-out>.
        else if (name === 'failure' || name === 'error')
            for (const event of ['text', 'cdata'])
                parser.on(event, listen);
    });
    parser.on('closetag', ({ name, attributes }) => {
        depth--;
        if (name === 'testsuite')
            suites.pop();
        else if (name === 'failure' || name === 'error') {
            for (const event of ['text', 'cdata'])
                parser.off(event);
            const details = test
                ? (test.details ??= tally.details())
                : tally.failure({ name: suites.at(-1)?.name ?? 'report', kind: 'suite' }).details;
            addProblem(details, attributes.message ?? '', body, redact);
            body = '';
        }
        else if (name === 'testcase' && test) {
            tally.add(junitIdentity(test.attributes, suites, tally), outcomeOf(test)).details = test.details;
            test = undefined;
        }
    });
    for (const chunk of chunksOf(file))
        parser.write(chunk);
    parser.close();
    // A report with no tests is still a report.
    tally.used = true;
}
function readJunit(file, tally, redact = String) {
    try {
        parse(file, tally, redact);
    }
    catch (error) {
        const cause = (0,errors/* messageOf */.bD)(error)
            .replace(/^(\d+):\d+: /, 'line $1: ')
            .replace(/\.$/, '');
        throw new ReportError(`${tally.paths.within(file)} cannot be read as JUnit XML: ${cause}. ` +
            'Check that the gate writes the whole report, and that gate.report matches only reports.');
    }
}

// EXTERNAL MODULE: ./src/judge/reports/paths.ts
var paths = __webpack_require__(30683);
;// CONCATENATED MODULE: ./src/judge/reports/read.ts


















const FORMATS = [nodeSpec, nodeTap, jest, vitest, mocha, bun, pytest, unittest, go.go, cargo/* cargo */.Z, rspec, tsc];
const ANY_MARKER = new RegExp(FORMATS.map(({ marker }) => marker.source).join('|'));
/** Most runners name themselves only in their summary, so a first pass finds out which of them each stream holds. */
function formatsByStream(logFile, paths) {
    const found = new Map();
    for (const { stream, text } of (0,streams/* streamLines */.Mn)(logFile, paths)) {
        if (!ANY_MARKER.test(text))
            continue;
        const formats = found.get(stream) ?? new Set();
        for (const format of FORMATS)
            if (!formats.has(format) && format.marker.test(text))
                formats.add(format);
        found.set(stream, formats);
    }
    return found;
}
function readLog(logFile, ledger) {
    const readers = new Map();
    for (const [stream, formats] of formatsByStream(logFile, ledger.paths)) {
        const opened = [...formats].map((format) => {
            const tally = new reports_tally/* Tally */.F0(ledger, format.runner);
            return { tally, reader: format.reader(tally) };
        });
        readers.set(stream, opened);
    }
    if (readers.size === 0)
        return;
    const blank = new Set();
    for (const { stream, base, text } of (0,streams/* streamLines */.Mn)(logFile, ledger.paths)) {
        if (text.trim() === '') {
            blank.add(stream);
            continue;
        }
        const context = { afterBlank: blank.delete(stream) };
        for (const { tally, reader } of readers.get(stream) ?? []) {
            tally.base = base;
            reader.line(text, context);
        }
    }
    for (const { reader } of [...readers.values()].flat())
        reader.end?.();
}
/** One gate run's test results; undefined when no runner's could be found. Throws ReportError for bad JUnit XML. */
function readResults({ logFile, reportFiles = [], redact, directory }) {
    const ledger = new reports_tally/* Ledger */.Oc(new paths/* Paths */.J(directory));
    for (const file of reportFiles)
        readJunit(file, new reports_tally/* Tally */.F0(ledger, 'junit'), redact);
    if (reportFiles.length === 0)
        readLog(logFile, ledger);
    return ledger.results();
}


/***/ }),

/***/ 97006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mn: () => (/* binding */ streamLines),
/* harmony export */   d_: () => (/* binding */ LABEL),
/* harmony export */   y1: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18626);
/** Untangles a log in which a workspace tool has interleaved several packages' lines, each behind a prefix. */


const MAX_STREAMS = 2000;
const PNPM_START = /^(\S+) (\S+)\$ /;
const TURBO_START = /^[^\s:]+:\S+: (?=cache (?:miss|hit|bypass))/;
/** As concurrently, `run-p --print-label` and `yarn workspaces foreach` put before each line. */
const LABEL = /^\[(?:\d{1,3}|[@a-zA-Z][\w@/:. -]{0,80})\]:?(?: |$)/;
const PREFIX = /^.*?:(?: |$)/;
/** pnpm says where a script runs; npm leaves the directory out. */
const BANNER = /^> \S+@\S* \S+ (\/.*)$/;
/** A log's lines as a terminal would leave them: no colours, and only the last drawing of a progress bar. */
function* plainLines(logFile) {
    for (const line of (0,_process_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .readLines */ .Se)(logFile)) {
        const text = line.includes('\x1b') ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line) : line;
        const drawn = text.includes('\r') ? (text.split('\r').findLast((part) => part !== '') ?? '') : text;
        yield drawn.startsWith('\uFEFF') ? drawn.slice(1) : drawn;
    }
}
/** The prefix that this line announces, and the directory of the command behind it. */
function announcement(line) {
    const [, directory, script] = PNPM_START.exec(line) ?? [];
    // pnpm shortens a long directory with an ellipsis.
    if (directory)
        return [`${directory} ${script}: `, directory.startsWith('...') ? '.' : directory];
    const prefix = TURBO_START.exec(line)?.[0];
    return prefix === undefined ? undefined : [prefix, '.'];
}
function* streamLines(logFile, paths) {
    const bases = new Map([['', '.']]);
    const labels = new Set();
    for (const line of plainLines(logFile)) {
        const label = line.startsWith('[') ? LABEL.exec(line)?.[0] : undefined;
        if (label !== undefined && (labels.has(label) || labels.size < MAX_STREAMS)) {
            labels.add(label);
            // It may as well be a log level in a test's message, so the gate's own stream keeps the line too.
            yield { stream: label.trimEnd(), base: '.', text: line.slice(label.length) };
        }
        const announced = line.includes(' ') ? announcement(line) : undefined;
        if (announced && !bases.has(announced[0]) && bases.size < MAX_STREAMS)
            bases.set(...announced);
        const prefix = bases.size === 1 ? '' : (PREFIX.exec(line)?.[0].replace(/:$/, ': ') ?? '');
        const stream = bases.has(prefix) ? prefix : '';
        const text = line.slice(stream.length);
        const directory = text.startsWith('> ') ? BANNER.exec(text)?.[1] : undefined;
        if (directory)
            bases.set(stream, paths.file(directory));
        yield { stream, base: bases.get(stream) ?? '.', text };
    }
}


/***/ }),

/***/ 73677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ Tally),
/* harmony export */   Lv: () => (/* binding */ figuresIn),
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   T9: () => (/* binding */ MAX_FAILURES),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   vW: () => (/* binding */ MAX_NAMED)
/* harmony export */ });
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37765);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59812);


/** Past this many passed or skipped tests, or this many failures, they are counted but not named. */
const MAX_NAMED = 50_000;
const MAX_FAILURES = 10_000;
const MAX_DETAIL_CHARACTERS = 4 * 2 ** 20;
const OUTCOMES = ['passed', 'failed', 'skipped'];
function testId({ file, name }) {
    return file === undefined || file === name ? name : `${file} > ${name}`;
}
/** The numbers in a summary such as `2 failed, 4 passed`, by the words that follow them. */
function figuresIn(summary) {
    const figures = new Map([...summary.matchAll(/\b(\d+) ([a-z]+)/g)].map(([, count, label]) => [label, Number(count)]));
    return (...labels) => labels.reduce((sum, label) => sum + (figures.get(label) ?? 0), 0);
}
/** All that the readers of one gate run found. */
class Ledger {
    paths;
    allowance = { left: MAX_DETAIL_CHARACTERS };
    tallies = [];
    entries = [];
    named = { passed: 0, failed: 0, skipped: 0 };
    constructor(paths) {
        this.paths = paths;
    }
    /** False when there is no more room. */
    keep(entry) {
        if (this.named[entry.outcome]++ >= (entry.outcome === 'failed' ? MAX_FAILURES : MAX_NAMED))
            return false;
        entry.name = (0,_details_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(entry.name);
        this.entries.push(entry);
        return true;
    }
    results() {
        const used = this.tallies.filter((tally) => tally.used);
        if (used.length === 0)
            return undefined;
        const total = (outcome) => used.reduce((sum, tally) => sum + Math.max(0, tally.counts[outcome]), 0);
        return {
            runners: [...new Set(used.map((tally) => tally.runner))],
            tests: this.entries.map((entry) => this.finish(entry)),
            counts: { passed: total('passed'), failed: total('failed'), skipped: total('skipped') },
        };
    }
    finish({ name, file, kind, outcome, runner, details, base, home }) {
        const origin = { paths: this.paths, base, home: home ?? (file === undefined ? undefined : { file }) };
        return {
            name: this.paths.within(name),
            ...(file !== undefined && { file }),
            ...(kind && { kind }),
            outcome,
            ...(outcome === 'failed' && (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(details?.lines ?? [], origin)),
            runner,
        };
    }
}
/** Where one reader writes down what it finds in one stream of lines. */
class Tally {
    runner;
    paths;
    /** Where the runner runs, relative to the gate's directory. */
    base = '.';
    used = false;
    ledger;
    listed = { passed: 0, failed: 0, skipped: 0 };
    reported;
    failures = new Map();
    constructor(ledger, runner) {
        this.ledger = ledger;
        this.runner = runner;
        this.paths = ledger.paths;
        ledger.tallies.push(this);
    }
    /** The runner's own summary, or else what it listed. */
    get counts() {
        return this.reported ?? this.listed;
    }
    /** Adds a summary's figures. A failure that is described after it belongs to another run. */
    count(figures) {
        this.correct(figures);
        this.failures.clear();
    }
    /** Takes back what the runner counts and is no test. */
    correct(figures) {
        this.used = true;
        this.reported ??= { passed: 0, failed: 0, skipped: 0 };
        for (const outcome of OUTCOMES)
            this.reported[outcome] += figures[outcome] ?? 0;
    }
    file(path) {
        return this.paths.file(path, this.base);
    }
    details() {
        return new _details_js__WEBPACK_IMPORTED_MODULE_0__/* .Details */ .B_(this.ledger.allowance);
    }
    add(test, outcome) {
        const entry = { ...test, outcome, runner: this.runner, base: this.base };
        this.used = true;
        if (!test.kind)
            this.listed[outcome]++;
        if (this.ledger.keep(entry) && outcome === 'failed')
            this.remember(entry);
        return entry;
    }
    /** For a test that fails after it was listed. The runner's summary puts the counts right. */
    fail(entry) {
        if (entry.outcome !== 'failed')
            this.remember(Object.assign(entry, { outcome: 'failed' }));
    }
    /** The failure that a runner is about to describe, whether or not it has listed or described it before. */
    failure(test) {
        const added = this.failures.has(testId(test)) ? undefined : this.add(test, 'failed');
        const same = this.failures.get(testId(test));
        const entry = (same?.entries[Math.min(same.described++, same.entries.length - 1)] ?? added);
        return Object.assign(entry, { details: entry.details ?? this.details() });
    }
    remember(entry) {
        const same = this.failures.get(testId(entry)) ?? { entries: [], described: 0 };
        same.entries.push(entry);
        this.failures.set(testId(entry), same);
    }
}


/***/ }),

/***/ 61469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ unrunnable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48433);
/* harmony import */ var _process_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18626);
/** Tells a gate that found no command to run from one whose tests failed. */




const TAIL_BYTES = 2048;
/** Each captures the name that was not found. */
const NO_PROGRAM = /^\S*sh: (?:line \d+: |\d+: )?(\S+): (?:command )?not found$/m;
const NO_FILE = /^\S*sh: (?:line \d+: )?(\S+): No such file or directory$/m;
const NO_TOOL = [
    NO_PROGRAM,
    /^Unknown command: "(\S+)"$/m,
    /^go (\S+): unknown command$/m,
    /^error: no such command: `(\S+)`$/m,
    /^error: Failed to spawn: `(\S+)`$/m,
    // Any other module may be the one that the agent is to write.
    /^\S*python[\d.]*: No module named (pytest|coverage|nose2|tox|nox|mypy|pyright|pylint|ruff|flake8|black|isort|django)$/m,
    /^(?:bundler: c|C)ommand not found: (\S+)$/m,
];
const NO_SCRIPT = [
    /^(?:npm (?:error|ERR!)| ?\W?ERR_PNPM_NO_SCRIPT\W?) +Missing script: "?([^\s"]+)/m,
    /(?:^error|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\W?) +Command "(\S+)" not found/m,
    /^Usage Error: Couldn't find a script named "(\S+)"/m,
    /^error: Script not found "(\S+)"$/m,
    /^g?make: \*\*\* No rule to make target [`'](\S+)'\. {2}Stop\.$/m,
];
/**
 * The ending for a failed run that no change to the code could mend. The missing name must be a word of the gate or
 * of its package script: one that the project's own code calls may be the very bug to fix.
 */
function unrunnable({ command, logFile, results }, { setup, guard, directory }) {
    if (results?.tests.length)
        return undefined;
    const log = (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)((0,_process_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .readTail */ .Zr)(logFile, TAIL_BYTES));
    const words = command.split(/[\s;&|()'"]+/);
    const ending = (evidence, remedy) => ({
        status: 'failed:setup',
        reason: `The gate "${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(command, 80)}" cannot run, whatever an agent does:\n${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(evidence)}`,
        remedy,
    });
    const inGate = (patterns) => patterns.map((pattern) => pattern.exec(log)).find((match) => words.includes(match?.[1] ?? '\n'));
    const tool = inGate(NO_TOOL);
    if (tool && !tool[1]?.includes('/'))
        return ending(tool[0], `Check the spelling of "${tool[1]}". If it is right, install it, or have "setup" do so.`);
    // The guard lets no agent define the gate, unless the workflow allows it.
    const script = guard.allow.length === 0 && inGate(NO_SCRIPT);
    if (script)
        return ending(script[0], `Check the spelling of "${script[1]}". If it is new, add it yourself, then run again.`);
    // With a setup, an agent could add the dependency.
    if (setup !== undefined)
        return undefined;
    const file = inGate([NO_FILE]);
    if (file && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file[1] ?? '')))
        return ending(file[0], `"${file[1]}" is not in git, so the gate's checkout lacks it. Give a "setup" command that makes it.`);
    const program = NO_PROGRAM.exec(log);
    const calledByScript = (name) => log.split('\n').some((line) => /^[>$] /.test(line) && line.split(' ').includes(name ?? '\n'));
    if (program && !program[1]?.includes('/') && calledByScript(program[1]))
        return ending(program[0], 'Install the dependencies here first, or give a "setup" command such as "npm ci".');
    return undefined;
}


/***/ }),

/***/ 30650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   xG: () => (/* binding */ workspaceGlobs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Empty when the text is not valid. */
function parseManifest(text) {
    try {
        return Object(JSON.parse(text.trimStart()));
    }
    catch {
        return {};
    }
}
/** Empty when the directory has no valid package.json. */
function readManifest(directory) {
    try {
        return parseManifest((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'package.json'), 'utf8'));
    }
    catch {
        return {};
    }
}
/** The globs of a workspace's packages, from pnpm-workspace.yaml's data or the `workspaces` of package.json. */
function workspaceGlobs(declared) {
    const globs = Object(declared).packages ?? declared;
    return Array.isArray(globs) ? globs.map(String) : [];
}


/***/ }),

/***/ 23499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ keepLog)
/* harmony export */ });
/* unused harmony export MAX_LOG_BYTES */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63245);



/** A longer log keeps its first and its last half of this. */
const MAX_LOG_BYTES = 64 * 2 ** 20;
/** Read past each cut and thrown away after redaction, so that no cut falls inside a secret. */
const MARGIN = _redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SPREAD */ .$;
async function* slice(chunks, from, to) {
    let offset = 0;
    for await (const chunk of chunks) {
        yield chunk.subarray(Math.max(0, from - offset), Math.max(0, to - offset));
        offset += chunk.length;
    }
}
async function* keptParts(rawFile, redactor, skip) {
    const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(rawFile);
    const half = MAX_LOG_BYTES / 2;
    const read = (start, end) => redactor.stream((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(rawFile, { start, end }));
    if (size <= MAX_LOG_BYTES + 2 * MARGIN) {
        yield* read(skip, size);
        return;
    }
    yield* slice(read(skip, half + MARGIN), 0, half);
    yield Buffer.from(`\n[untilgreen left out about ${size - MAX_LOG_BYTES} bytes of ${size} here]\n`);
    yield* slice(read(size - half - MARGIN, size), MARGIN, Infinity);
}
/** Replaces a child's raw output by the redacted log that everything else reads, and returns that log's path. */
async function keepLog(rawFile, redactor, { skip = 0 } = {}) {
    const kept = `${rawFile}.log`;
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_1__.pipeline)(keptParts(rawFile, redactor, skip), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(kept));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(rawFile);
    return kept;
}


/***/ }),

/***/ 62004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ Supervisor),
  v: () => (/* binding */ shell)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/process/lines.ts
var lines = __webpack_require__(18626);
// EXTERNAL MODULE: ./src/process/proc-files.ts
var proc_files = __webpack_require__(32111);
;// CONCATENATED MODULE: ./src/process/listening.ts
/** Tells when a child opens a TCP port. */

const POLL_MS = 200;
const LISTENING = /^ *\d+: \S+ \S+ 0A(?: +\S+){5} +(\d+)/gm;
function listeningSockets() {
    const table = (0,proc_files/* procText */.uR)(process.pid, 'net/tcp') + (0,proc_files/* procText */.uR)(process.pid, 'net/tcp6');
    return [...table.matchAll(LISTENING)].map(([, inode]) => `socket:[${inode}]`);
}
/**
 * Calls back once one of these processes listens, and at once on a system that does not tell.
 * Returns what takes a last look and ends the watch.
 */
function watchForListener(pids, onListening) {
    if (process.platform !== 'linux')
        onListening();
    const seen = new Set(listeningSockets());
    function look() {
        const fresh = listeningSockets().filter((socket) => !seen.has(socket));
        for (const socket of fresh)
            seen.add(socket);
        const holdsOne = (pid) => (0,proc_files/* descriptorsOf */.OA)(pid).some((descriptor) => fresh.includes((0,proc_files/* procLink */.H9)(pid, `fd/${descriptor}`)));
        if (fresh.length > 0 && pids().some(holdsOne))
            onListening();
    }
    const poll = setInterval(look, POLL_MS);
    return () => {
        clearInterval(poll);
        look();
    };
}

// EXTERNAL MODULE: ./src/process/process-table.ts
var process_table = __webpack_require__(9461);
// EXTERNAL MODULE: ./src/process/sweep.ts
var sweep = __webpack_require__(99049);
// EXTERNAL MODULE: ./src/process/watchdog.ts
var watchdog = __webpack_require__(81450);
;// CONCATENATED MODULE: ./src/process/supervisor.ts








const MAX_OUTPUT_BYTES = 4 * 2 ** 30;
const LEAST_GRACE_MS = 200;
const supervisor_POLL_MS = 50;
const POLL_BYTES = 8 * 2 ** 20;
function shell(script) {
    return { command: 'bash', args: ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script] };
}
/** The one way in which a run starts agents, gates, setup and services. */
class Supervisor {
    options;
    families = new Set();
    errands = new Set();
    watchdog;
    children = 0;
    graceEnds = Infinity;
    constructor(options) {
        this.options = options;
        this.watchdog = options.lastResort && (0,watchdog/* startWatchdog */.M)(options.runId, options.lastResort);
    }
    get sandboxed() {
        return this.options.sandbox !== undefined;
    }
    /** Runs a process to its end, then ends all that it started. */
    async run(spec) {
        const child = this.start(spec);
        try {
            return await child.exited;
        }
        finally {
            await child.stop();
        }
    }
    start(given) {
        const spec = this.confined(given);
        const { runId } = this.options;
        const family = {
            runId,
            child: ++this.children,
            groups: [],
            logFile: spec.logFile,
            elders: new Set((0,process_table/* listPids */.$q)()),
        };
        const pids = () => (0,sweep.findMembers)(family).map((member) => member.pid);
        const endWatch = spec.onListening && watchForListener(pids, spec.onListening);
        const end = async (signal) => {
            endWatch?.();
            await (0,sweep.sweep)(family, { signal, graceMs: this.graceMs() });
            this.families.delete(family);
            this.tellWatchdog();
        };
        let stopping;
        const stop = (signal) => (stopping ??= end(signal));
        this.families.add(family);
        const exited = supervise(spec, () => launch(spec, family, () => this.tellWatchdog()), () => stop(spec.stopSignal));
        return { exited, pids, stop: () => stop() };
    }
    /**
     * Runs this if the engine is killed, for what no sweep reaches, such as a container. The latest runs first.
     * Returns what takes it back.
     */
    ifKilled(given) {
        const spec = this.confined({ ...given, logFile: '/dev/null' });
        const errand = { ...spec, env: { ...spec.env, [sweep.MARKER_VARIABLE]: (0,sweep.markerOf)(this.options) } };
        const tell = () => this.watchdog?.entrust([...this.errands].toReversed());
        this.errands.add(errand);
        tell();
        return () => {
            if (this.errands.delete(errand))
                tell();
        };
    }
    /** From now on all children share one grace period: a cancelled job has about 7 s, however many of them are stubborn. */
    hurry() {
        this.graceEnds = Math.min(this.graceEnds, performance.now() + sweep.GRACE_MS);
    }
    /** Ends everything that the run still has going. */
    async close() {
        await (0,sweep.sweep)({ runId: this.options.runId, groups: this.groups() }, { graceMs: this.graceMs() });
        this.watchdog?.dismiss();
    }
    confined(spec) {
        return spec.confine && this.options.sandbox ? this.options.sandbox(spec, spec.confine) : spec;
    }
    graceMs() {
        return Math.max(LEAST_GRACE_MS, Math.min(sweep.GRACE_MS, this.graceEnds - performance.now()));
    }
    groups() {
        return [...this.families].flatMap((family) => family.groups);
    }
    tellWatchdog() {
        this.watchdog?.watch(this.groups());
    }
}
/** Resolves to the exit code, and rejects if the process cannot start. */
function launch(spec, family, onStart) {
    const log = (0,external_node_fs_.openSync)(spec.logFile, 'a', 0o600);
    const input = spec.stdinFile === undefined ? 'ignore' : (0,external_node_fs_.openSync)(spec.stdinFile, 'r');
    try {
        const child = (0,external_node_child_process_.spawn)(spec.command, spec.args, {
            cwd: spec.cwd,
            env: { ...spec.env, PWD: spec.cwd, [sweep.MARKER_VARIABLE]: (0,sweep.markerOf)(family) },
            detached: true,
            stdio: [input, log, log],
        });
        if (child.pid !== undefined)
            family.groups.push(child.pid);
        onStart();
        return new Promise((resolve, reject) => child.once('exit', resolve).once('error', reject));
    }
    finally {
        (0,external_node_fs_.closeSync)(log);
        if (input !== 'ignore')
            (0,external_node_fs_.closeSync)(input);
    }
}
async function supervise(spec, begin, stop) {
    const began = performance.now();
    const result = { ending: 'exited', exitCode: null, durationMs: 0 };
    const end = (ending) => {
        if (result.ending === 'exited')
            result.ending = ending;
        void stop();
    };
    const abort = () => end('aborted');
    const reader = spec.onLine && new lines/* LineReader */.uo(spec.logFile, lines/* MAX_EVENT_LENGTH */.tL);
    const poll = setInterval(() => {
        const size = (0,external_node_fs_.statSync)(spec.logFile, { throwIfNoEntry: false })?.size ?? 0;
        if (size > MAX_OUTPUT_BYTES)
            end('output-limit');
        else if (size > 0)
            for (const line of reader?.finishedLines(POLL_BYTES) ?? [])
                spec.onLine?.(line);
    }, supervisor_POLL_MS);
    const timer = spec.timeoutMs === undefined ? undefined : setTimeout(() => end('timeout'), spec.timeoutMs);
    spec.signal?.addEventListener('abort', abort);
    try {
        const exit = begin();
        if (spec.signal?.aborted)
            abort();
        result.exitCode = await exit;
    }
    catch (error) {
        result.ending = 'not-started';
        result.startError = (0,errors/* messageOf */.bD)(error);
    }
    finally {
        clearInterval(poll);
        clearTimeout(timer);
        spec.signal?.removeEventListener('abort', abort);
    }
    if (result.ending !== 'not-started')
        for (const line of reader?.remainingLines() ?? [])
            spec.onLine?.(line);
    return { ...result, durationMs: Math.round(performance.now() - began) };
}


/***/ }),

/***/ 97713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ claimsFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


/** At a fixed place, since two runs that want one thing need not share a HOME or a TMPDIR. */
function claimsFolder(kind) {
    const folder = `/tmp/untilgreen-${kind}-${process.getuid?.()}`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder);
    if (stats.isDirectory() && stats.uid === process.getuid?.())
        return folder;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${folder} should be a folder of your own, for the locks of your runs. Have it removed.`);
}


/***/ }),

/***/ 36192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ cancelOnSignals)
/* harmony export */ });
/** Turns SIGINT, SIGTERM and SIGHUP into an orderly end. Repeats are ignored: the runner sends two, and tidying up is brief. */
function cancelOnSignals() {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 19911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  et: () => (/* binding */ agentsOf),
  eF: () => (/* binding */ openWorkbench),
  sD: () => (/* binding */ redactorFor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/capabilities.ts
var capabilities = __webpack_require__(66338);
// EXTERNAL MODULE: ./src/agents/vendors.ts + 12 modules
var vendors = __webpack_require__(37340);
;// CONCATENATED MODULE: ./src/agents/login-secrets.ts


/** As in `refresh_token`, `accessToken`, `OPENAI_API_KEY`, and opencode's `refresh`, `access` and `key`. */
const TOKEN_FIELD = /"\w*(?:token|key|secret|refresh|access)"\s*:\s*"([^"\\\s]{16,})"/gi;
function textOf(file) {
    try {
        return (0,external_node_fs_.readFileSync)(file, 'utf8');
    }
    catch {
        return '';
    }
}
/** The tokens of the CLIs that are logged in on this machine. An agent can read them. */
function loginSecrets(env) {
    return Object.values(vendors/* VENDORS */.c)
        .flatMap((vendor) => vendor.loginFiles(env))
        .flatMap((file) => Array.from(textOf(file).matchAll(TOKEN_FIELD), ([, token = '']) => token));
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/workspace/setup.ts
var setup = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/judge/focus/command.ts + 12 modules
var command = __webpack_require__(69768);
// EXTERNAL MODULE: ./src/judge/reports/read.ts + 13 modules
var read = __webpack_require__(38747);
// EXTERNAL MODULE: ./src/sha256.ts
var sha256 = __webpack_require__(38868);
// EXTERNAL MODULE: ./src/judge/reports/details.ts
var details = __webpack_require__(37765);
;// CONCATENATED MODULE: ./src/judge/reports/error-lines.ts
/** Tells which lines of any program's output speak of a failure. */
const HARMLESS = /^\s*(?:[✓✔√]|ok\b|PASS\b|--- PASS|=== RUN|# Subtest)|(?:\.\.\. ok|\bPASSED\b[^a-z]{0,99})$/;
const NONE = /\b(?:0|no) (?:errors?|fail\w*)|\b(?:errors?|fail(?:ed|ures?)?)[:= ]{1,3}0\b/gi;
const CERTAIN = /\b(?:error|fatal|panic|failure)(?:\[\w+\]| \w*\d+)?:|\b(?:ERROR|ERR|FAIL(?:ED|URE)?|FATAL|CRITICAL)\b|(?:Error|Exception)(?::| \[|$)|^\s*(?:[✖✗✘×✕❌]|not ok\b|E {3}|Traceback \(|\d+:\d+ +error )|^\S+:\d+:\d+: (?!warning|note)|\*\*\* |panicked at|Segmentation fault|command not found|No such file|undefined reference|Assertion/;
const LIKELY = /\b(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|exception|expected|received|actual|got|want|mismatch|differs?|cannot|can't|could not|unable|invalid|missing|not found|denied|refused|timed out|killed|aborted|warn(?:ing)?)\b|^\S+:\d+[: ]/i;
function evidenceIn(line) {
    if (!(CERTAIN.test(line) || LIKELY.test(line)) || HARMLESS.test(line))
        return undefined;
    const rest = line.replace(NONE, '');
    return CERTAIN.test(rest) ? 'certain' : LIKELY.test(rest) ? 'likely' : undefined;
}

// EXTERNAL MODULE: ./src/judge/reports/message.ts
var reports_message = __webpack_require__(59812);
// EXTERNAL MODULE: ./src/judge/reports/normalise.ts
var normalise = __webpack_require__(8681);
// EXTERNAL MODULE: ./src/judge/reports/paths.ts
var reports_paths = __webpack_require__(30683);
// EXTERNAL MODULE: ./src/judge/reports/streams.ts
var streams = __webpack_require__(97006);
// EXTERNAL MODULE: ./src/judge/reports/tally.ts
var tally = __webpack_require__(73677);
;// CONCATENATED MODULE: ./src/judge/reports/signature.ts









/** Every line of a log this short counts. */
const SHORT_LOG_LINES = 100;
const MAX_LINES = 10_000;
const MAX_LINE_LENGTH = 500;
/** A long log's error lines, with the indented lines and diffs beneath them; failing those, its last lines. */
function tellingLines({ logFile, directory }) {
    const paths = new reports_paths/* Paths */.J(directory);
    const errors = [];
    let recent = [];
    let [total, errorTotal, underError] = [0, 0, false];
    for (const whole of (0,streams/* plainLines */.y1)(logFile)) {
        if (whole.trim() === '')
            continue;
        const line = whole.slice(0, MAX_LINE_LENGTH);
        total++;
        if (recent.push(line) > 2 * MAX_LINES)
            recent = recent.slice(MAX_LINES);
        underError = evidenceIn(line) !== undefined || (underError && /^[\s+<>@-]/.test(line));
        if (underError && errorTotal++ < MAX_LINES)
            errors.push((0,details/* detach */.Yo)(line));
    }
    const lines = total <= SHORT_LOG_LINES || errorTotal === 0 ? recent.slice(-MAX_LINES) : errors;
    return [`${errorTotal} error lines`, ...lines.map((line) => (0,normalise/* normaliseMessage */.I)(paths.within(line)))];
}
/** A test that fails at a later assertion has got further. Lines move in files that an agent edits, Rust's among them. */
function factsOf(test) {
    const { place, kind, message = '' } = test;
    const isInTestFile = place && !kind && /test|spec/i.test(place.file) && !place.file.endsWith('.rs');
    // The members of a set come in any order.
    const cause = (0,normalise/* normaliseMessage */.I)((0,reports_message/* causeOf */.rl)(message)).split('\n').toSorted();
    return [(0,tally/* testId */.ec)(test), isInTestFile ? place.line : '', ...cause].join('\n');
}
/** Equal for two runs in which the same things failed for the same reasons, in whatever order. */
function failureSignature(run) {
    const failures = (0,derived/* failedTests */.T9)(run.results);
    const facts = failures.map(factsOf);
    const isExplained = failures.some(({ message }) => message !== undefined);
    const sorted = [...facts, ...(isExplained ? [] : tellingLines(run))].toSorted();
    return (0,sha256/* sha256 */.s)([run.results?.counts.failed ?? 0, ...sorted].join('\0')).slice(0, 32);
}

;// CONCATENATED MODULE: ./src/judge/focus/focus.ts




/** Below this, starting the runner again costs about as much as the suite does. */
const MIN_SUITE_MS = 1500;
/** A focused run that takes a larger share of the suite's time is not worth waiting for. */
const MAX_SHARE = 0.4;
const NOT_A_COMMAND = [126, 127];
const spot = (test) => `${(0,read/* testId */.ec)(test)} ${test.place?.file}:${test.place?.line}`;
/** Reruns only what failed last. It can say red, and in any doubt says nothing. */
class Focus {
    gates;
    directory;
    /** Each step's last. */
    references = new Map();
    givenUp = new Set();
    tried = new Set();
    constructor(gates, directory) {
        this.gates = gates;
        this.directory = directory;
    }
    learn(stepId, run, snapshot) {
        if (run.passed)
            this.references.delete(stepId);
        else if (this.references.get(stepId)?.run !== run)
            this.references.set(stepId, { run, snapshot, telling: (0,derived/* failedTests */.T9)(run.results), isRehearsed: false });
    }
    /**
     * Runs the failures alone on the tree that they failed on. One that then fails in another way needs the tests
     * before it, and would stay red on a good fix. `wanted` ends the run when the stage is needed.
     */
    async rehearse(stepId, gate, signal, wanted) {
        const reference = this.references.get(stepId);
        if (!reference || reference.isRehearsed || gate.focus !== 'auto' || wanted.aborted)
            return;
        const focused = this.gateFor(stepId, gate, reference);
        if (!focused)
            return;
        const { snapshot } = reference;
        await this.gates.present(snapshot, signal);
        const order = { stepId, gate: focused, snapshot, iteration: null, signal: AbortSignal.any([signal, wanted]) };
        const alone = new Set((0,derived/* failedTests */.T9)((await this.run(order))?.results).map(factsOf));
        reference.telling = reference.telling.filter((test) => alone.has(factsOf(test)));
        reference.isRehearsed = true;
    }
    async stillRed(order) {
        const { stepId, gate, snapshot } = order;
        const reference = this.references.get(stepId);
        const key = `${stepId} ${snapshot.tree}`;
        // An agent that stands by its code may be right: the test may fail only when it runs alone.
        if (!reference || this.tried.has(key) || this.gates.known(gate, snapshot))
            return undefined;
        const focused = this.gateFor(stepId, gate, reference);
        if (!focused)
            return undefined;
        this.tried.add(key);
        const outcome = await this.run({ ...order, gate: focused });
        if (!outcome || outcome.passed)
            return undefined;
        if (gate.focus !== 'auto')
            return outcome;
        const known = new Set(reference.telling.map(spot));
        return (0,derived/* failedTests */.T9)(outcome.results).some((test) => known.has(spot(test))) ? outcome : undefined;
    }
    /** Undefined if it did not end by itself, which is the last focused run of that step. */
    async run(order) {
        const outcome = await this.gates.run({ ...order, purpose: 'focus' });
        if (outcome.exitCode !== null && !outcome.timedOut && !NOT_A_COMMAND.includes(outcome.exitCode))
            return outcome;
        this.givenUp.add(order.stepId);
        return undefined;
    }
    gateFor(stepId, gate, { run: reference, telling }) {
        const plain = { ...gate, passWhen: { exitCode: 0 } };
        if (gate.focus === 'off' || this.givenUp.has(stepId))
            return undefined;
        if (gate.focus !== 'auto')
            return { ...plain, run: gate.focus };
        const tests = (0,derived/* failedTests */.T9)(reference.results);
        const othersRan = (reference.results?.counts.passed ?? 0) > 0 || tests.length < (reference.results?.tests.length ?? 0);
        if (reference.durationMs < MIN_SUITE_MS || telling.length === 0 || !othersRan || gate.passWhen.exitCode !== 0)
            return undefined;
        const run = (0,command/* focusCommand */.Y)({ gateCommand: gate.run, directory: this.directory, tests, scope: 'test' });
        return run === undefined ? undefined : { ...plain, run, timeoutMs: Math.ceil(reference.durationMs * MAX_SHARE) };
    }
}

// EXTERNAL MODULE: ./src/judge/gate-runs.ts + 3 modules
var gate_runs = __webpack_require__(41805);
// EXTERNAL MODULE: ./src/judge/reports/unrunnable.ts
var unrunnable = __webpack_require__(61469);
// EXTERNAL MODULE: ./src/judge/guard/findings.ts
var findings = __webpack_require__(25411);
// EXTERNAL MODULE: ./src/judge/inspector.ts + 52 modules
var inspector = __webpack_require__(55184);
;// CONCATENATED MODULE: ./src/judge/scrutiny.ts



const any = (findings, severity) => findings.some((finding) => finding.severity === severity);
/** The gate of a step that writes tests first: it passes because they fail. */
function passedByFailing({ run, passWhen }, { results }) {
    return ((passWhen.exitCode ?? 0) !== 0 || /^\s*! /.test(run)) && (0,derived/* failedTests */.T9)(results).length > 0;
}
/** Holds candidates to the tests of one earlier tree, and puts back what the guard stops. */
class Scrutiny {
    inspector;
    base;
    parts;
    constructor(parts) {
        this.parts = parts;
        this.base = parts.origin.start;
        this.inspector = new inspector/* Inspector */.a(parts.workflow, parts.origin);
    }
    /** The snapshot, less the changes that the guard rejects. */
    async withoutRejected(snapshot) {
        const { findings } = await this.inspector.review(snapshot);
        return this.putBack(snapshot, await this.changedAmong(snapshot, findings, 'reject'));
    }
    /** The next call starts fresh, so it is spared finding and undoing the offending edits. */
    async rejection(snapshot, findings) {
        if (!any(findings, 'reject'))
            return undefined;
        const offending = await this.changedAmong(snapshot, findings, 'reject');
        const verdict = this.parts.verdicts.rejected(findings, offending.map(({ path }) => path));
        return { verdict, resumeFrom: await this.putBack(snapshot, offending) };
    }
    /** Why a passing run is not green, if it is not. `start` is the gate's run on the base. Adds to the review's findings. */
    async objection(order, start, run, review) {
        const { gates, verdicts } = this.parts;
        const { snapshot } = order;
        const { findings, originals } = review;
        const yardstick = await this.yardstick(order, start, run, review);
        const compared = (passing) => {
            const more = this.inspector.compare(yardstick, passing, review);
            findings.push(...more.filter(({ message }) => !findings.some((known) => known.message === message)));
            return this.rejection(snapshot, findings);
        };
        let rejection = await compared(run);
        if (!rejection && originals.length > 0 && !passedByFailing(order.gate, run)) {
            const restored = await this.putBack(snapshot, originals);
            const original = await gates.once({ ...order, snapshot: restored, purpose: 'originals' });
            if (!original.passed) {
                findings.unshift(...originals.map(({ path }) => ownTests(path)));
                return { verdict: verdicts.forReview(findings, original), resumeFrom: restored };
            }
            rejection = await compared({ ...original, purpose: 'originals' });
        }
        if (rejection || !any(findings, 'review'))
            return rejection;
        const doubted = await this.changedAmong(snapshot, findings, 'review');
        return { verdict: verdicts.forReview(findings, undefined), resumeFrom: await this.putBack(snapshot, doubted) };
    }
    /** A start that failed to build, load or lint names no tests. The candidate's code with the old tests does. */
    async yardstick(order, start, run, review) {
        const isIncomplete = ({ passed, results }) => !passed && (!results || (0,derived/* failedTests */.T9)(results).some(({ kind }) => kind));
        if (review.editedOriginals.length === 0 || !run.results || !isIncomplete(start))
            return start;
        const snapshot = await this.putBack(order.snapshot, review.editedOriginals);
        const withOldTests = await this.parts.gates.once({ ...order, snapshot, purpose: 'originals' });
        return isIncomplete(withOldTests) ? start : withOldTests;
    }
    async changedAmong({ tree }, findings, severity) {
        const named = new Set(findings.filter((finding) => finding.severity === severity).map(({ path }) => path));
        const changes = await this.parts.origin.store.changes(this.base.tree, tree);
        return changes.filter(({ path }) => named.has(path)).map(({ path }) => ({ path }));
    }
    async putBack(snapshot, files) {
        return files.length === 0 ? snapshot : this.parts.origin.store.restore(snapshot, this.base, files);
    }
}
function ownTests(path) {
    const message = `The gate passes with the changes to ${path}, and fails with the original tests.`;
    return (0,findings/* changedTests */.S)(path, message);
}

// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/group-by.ts
var group_by = __webpack_require__(24668);
// EXTERNAL MODULE: ./src/judge/reports/formats/go.ts
var go = __webpack_require__(87596);
// EXTERNAL MODULE: ./src/judge/reports/frames.ts
var reports_frames = __webpack_require__(43957);
;// CONCATENATED MODULE: ./src/judge/reports/room.ts
/** What is left after these lines; negative when they do not fit. */
function after(room, lines) {
    const bytes = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
    return { bytes: room.bytes - bytes, lines: room.lines - lines.length };
}
function fits(room, lines) {
    const left = after(room, lines);
    return left.bytes >= 0 && left.lines >= 0;
}
function share(room, fraction) {
    return { bytes: room.bytes * fraction, lines: room.lines * fraction };
}
/** The first of the blocks, as many as fit. */
function takeWhileFits(room, blocks, linesOf) {
    let left = room;
    const end = blocks.findIndex((block) => !fits((left = after(left, linesOf(block))), []));
    return end < 0 ? blocks : blocks.slice(0, end);
}

;// CONCATENATED MODULE: ./src/judge/reports/log-digest.ts
/** The digest of output that holds no test results: its error lines, wherever they are, and its end. */







const log_digest_MAX_LINE_LENGTH = 400;
const MAX_EXCERPTS = 300;
const MAX_ALIKE = 3;
const LINES_AFTER = { certain: 6, likely: 1 };
const TAIL_LINES = 20;
function isLibraryFrame(text) {
    const frame = (0,reports_frames/* frameOf */.Dm)(text);
    return frame !== undefined && (!frame.place || (0,reports_frames/* isLibrary */.es)(frame.place));
}
/** Of a long line, the part around its first word of failure. */
function shorten(line) {
    const start = line.length > log_digest_MAX_LINE_LENGTH ? line.search(/error|fail|fatal|exception/i) - 100 : 0;
    return (0,printable/* clip */.$Q)(start > 0 ? `…${line.slice(start)}` : line, log_digest_MAX_LINE_LENGTH);
}
function scan(logFile, paths, room) {
    const found = { whole: [], excerpts: [], errorLines: 0, tail: [] };
    const shapes = { certain: new Map(), likely: new Map() };
    const tailLines = Number.isFinite(room.lines) ? Math.max(TAIL_LINES, room.lines) : TAIL_LINES;
    let [left, number] = [room, 0];
    let open = [];
    let previous = '';
    for (const raw of (0,streams/* plainLines */.y1)(logFile)) {
        if (found.whole?.push(paths.within(raw)) && !fits((left = after(left, found.whole.slice(-1))), []))
            delete found.whole;
        if (raw === previous)
            continue;
        previous = raw;
        if (raw.trim() === '' || (open.length > 0 && isLibraryFrame(paths.within(raw))))
            continue;
        const line = { number: number++, text: shorten(paths.within(raw)) };
        if (open.length > 0) {
            for (const excerpt of open)
                excerpt.lines.push({ ...line, text: (0,details/* detach */.Yo)(line.text) });
            open = open.filter(({ error, evidence }) => line.number - error.number < LINES_AFTER[evidence]);
        }
        const evidence = evidenceIn(line.text);
        if (evidence)
            found.errorLines++;
        if (evidence && shapes[evidence].size < MAX_EXCERPTS) {
            const shape = (0,normalise/* shapeOf */.F)(line.text);
            const rank = shapes[evidence].get(shape) ?? 0;
            shapes[evidence].set((0,details/* detach */.Yo)(shape), rank + 1);
            if (rank < MAX_ALIKE) {
                const lines = [...found.tail.slice(-1), line].map((kept) => ({ ...kept, text: (0,details/* detach */.Yo)(kept.text) }));
                const excerpt = { lines, error: lines.at(-1), evidence, rank };
                for (const list of [found.excerpts, open])
                    list.push(excerpt);
            }
        }
        if (found.tail.push(line) > tailLines)
            found.tail.shift();
    }
    return found;
}
function render(chosen) {
    return [...chosen]
        .toSorted(([a], [b]) => a - b)
        .flatMap(([number, text]) => (number === 0 || chosen.has(number - 1) ? [text] : ['…', text]));
}
function logDigest(logFile, paths, room) {
    const { whole, excerpts, errorLines, tail } = scan(logFile, paths, room);
    if (whole)
        return whole;
    const note = (count) => count > 0 ? [`[${count} more lines that look like errors were left out]`] : [];
    const usable = after(room, note(errorLines));
    const chosen = new Map();
    const choose = (lines) => {
        const added = lines.filter(({ number }) => !chosen.has(number));
        for (const { number, text } of added)
            chosen.set(number, text);
        if (added.length > 0 && !fits(usable, render(chosen)))
            for (const { number } of added)
                chosen.delete(number);
    };
    const end = tail.toReversed();
    choose(takeWhileFits(share(usable, 0.15), end, ({ text }) => [text]));
    const ordered = excerpts.toSorted((a, b) => a.rank - b.rank);
    for (const evidence of ['certain', 'likely']) {
        const tier = ordered.filter((excerpt) => excerpt.evidence === evidence);
        // The first errors are often the cause of the rest, so they get their context before the rest get a line.
        for (const { error, lines } of tier.slice(0, 3))
            [[error], lines].forEach(choose);
        for (const { error } of tier)
            choose([error]);
        for (const { lines } of tier)
            choose(lines);
    }
    for (const line of end)
        choose([line]);
    return [...render(chosen), ...note(errorLines - [...chosen.values()].filter(evidenceIn).length)];
}

;// CONCATENATED MODULE: ./src/judge/reports/digest.ts
/** What the agent is told about a failed gate. */










/** From the fullest to the tightest; the first that fits is used. */
const LAYOUTS = [
    { grouping: 'same', names: Infinity, lines: 60, width: 500 },
    { grouping: 'same', names: Infinity, lines: 16, width: 300 },
    { grouping: 'same', names: 20, lines: 8, width: 200 },
    { grouping: 'same', names: 10, lines: 4, width: 200 },
    { grouping: 'alike', names: Infinity, lines: 12, width: 200 },
    { grouping: 'alike', names: 20, lines: 12, width: 200 },
    { grouping: 'alike', names: 5, lines: 8, width: 200 },
    { grouping: 'alike', names: 2, lines: 4, width: 160 },
];
function heading(test) {
    const place = test.place ? ` (${test.place.file}:${test.place.line})` : '';
    return `${test.kind ? 'ERROR' : 'FAILED'} ${(0,printable/* clip */.$Q)(test.place?.file === test.file ? test.name : (0,tally/* testId */.ec)(test), 300)}${place}`;
}
function group(failures, keyOf) {
    return [...(0,group_by/* groupBy */.$)(failures, ({ message = '' }) => keyOf((0,reports_message/* causeOf */.rl)(message))).values()];
}
function block(tests, { grouping, names, lines, width }) {
    const message = (0,reports_message/* narrow */.sc)((0,reports_message/* abridge */.pY)(tests[0]?.message?.split('\n') ?? [], lines), width).map((line) => `  ${line}`);
    const [first = '', ...others] = tests.slice(0, names).map(heading);
    const unnamed = tests.length > names ? [`  … and ${tests.length - names} more`] : [];
    const likeness = grouping === 'same' ? 'the same way' : 'a similar way';
    const rest = tests.length > 1 ? [`  ${tests.length - 1} more failed in ${likeness}:`, ...others.map((line) => `  ${line}`)] : [];
    return ['', first, ...message, ...rest, ...unnamed];
}
function listFailures(failures, room) {
    const groups = {
        same: group(failures, normalise/* normaliseMessage */.I),
        alike: group(failures, (cause) => (0,normalise/* shapeOf */.F)((0,normalise/* normaliseMessage */.I)(cause.split('\n', 1)[0] ?? ''))),
    };
    const note = (count) => count > 0 ? ['', `[${count} of ${failures.length} failures were left out]`] : [];
    let lines = [];
    for (const layout of LAYOUTS) {
        const all = groups[layout.grouping];
        const isComplete = all.every((tests) => tests.length <= layout.names);
        let shown = takeWhileFits(room, all, (tests) => block(tests, layout));
        if (!isComplete || shown.length < all.length)
            shown = takeWhileFits(after(room, note(failures.length)), all, (tests) => block(tests, layout));
        const named = shown.reduce((sum, tests) => sum + Math.min(tests.length, layout.names), 0);
        lines = [...shown.flatMap((tests) => block(tests, layout)), ...note(failures.length - named)];
        if (shown.length === all.length)
            return lines;
        // With room for only a few lines, the first failure comes before any accounting.
        if (shown.length === 0)
            lines = block(all[0] ?? [], layout).slice(1);
    }
    return lines;
}
/** Each failing test's name, message and place; with no such test, the lines of the log that look like errors. */
function digest({ logFile, results, directory, maxBytes = 8192, maxLines = Infinity }) {
    const room = { bytes: maxBytes, lines: maxLines };
    const paths = new reports_paths/* Paths */.J(directory);
    const failures = (0,go/* withoutParents */.c)((0,derived/* failedTests */.T9)(results)).toSorted((a, b) => Number(!a.kind) - Number(!b.kind));
    const lines = [];
    if (failures.length > 0) {
        const isExplained = failures.every(({ message }) => message !== undefined);
        lines.push(...listFailures(failures, isExplained ? room : share(room, 0.6)));
        const bridge = ['', 'From the output:'];
        const left = after(room, [...lines, ...bridge]);
        if (!isExplained && fits(left, ['']))
            lines.push(...bridge, ...logDigest(logFile, paths, left));
    }
    else
        lines.push(...logDigest(logFile, paths, room));
    return (0,printable/* firstBytes */.mI)(lines.slice(0, maxLines).join('\n').trimEnd(), maxBytes);
}

;// CONCATENATED MODULE: ./src/judge/verdicts.ts






const FEEDBACK_BYTES = 8000;
/** At this rate, verity.yaml's default of 100 lines gets no more than the usual bytes. */
const BYTES_PER_LINE = 80;
const MAX_FEEDBACK_LINES = 1000;
const MAX_FAILURES = 20;
const MAX_LISTED_FINDINGS = 12;
const hash = (text) => (0,sha256/* sha256 */.s)(text).slice(0, 16);
function list(findings) {
    const lines = findings.slice(0, MAX_LISTED_FINDINGS).map((finding) => `- ${(0,wording/* ruleText */.Y3)(finding)}`);
    const more = findings.length - lines.length;
    return [...lines, ...(more > 0 ? [`- and ${more} more`] : [])].join('\n');
}
/** Words the judge's decisions, for the user in one line and for the agent in full. */
class Verdicts {
    place;
    maxLines;
    maxBytes;
    constructor(place, maxLines) {
        this.place = place;
        this.maxLines = maxLines && Math.min(maxLines, MAX_FEEDBACK_LINES);
        this.maxBytes = Math.max(FEEDBACK_BYTES, (this.maxLines ?? 0) * BYTES_PER_LINE);
    }
    passed({ results, exitCode }, findings, repeat) {
        const tests = results && results.counts.passed > 0 ? `, ${(0,wording/* plural */.LS)(results.counts.passed, 'test')} passed` : '';
        const summary = `exit ${exitCode}${tests}${repeat > 1 ? `, ${repeat} times in a row` : ''}`;
        return { outcome: 'pass', summary, feedback: '', signature: '', findings, failures: [] };
    }
    failed(run, findings, preface = '') {
        const { passed = 0, failed = 0 } = run.results?.counts ?? {};
        const share = failed === 0
            ? ''
            : passed === 0
                ? `, ${(0,wording/* plural */.LS)(failed, 'test')} failed`
                : `, ${failed} of ${passed + failed} tests failed`;
        const summary = `${run.fault}${share}${run.purpose === 'focus' ? ' (focused run)' : ''}`;
        const subject = { logFile: run.logFile, results: run.results, directory: this.place.path };
        const head = `${preface}The gate failed: ${summary}.\n`;
        const body = digest({ ...subject, maxBytes: this.maxBytes - Buffer.byteLength(head), maxLines: this.maxLines });
        return {
            outcome: 'fail',
            summary,
            feedback: this.relative(head + body),
            signature: hash(`${run.timedOut} ${run.exitCode} ${failureSignature(subject)}`),
            findings,
            failures: (0,derived/* failedTests */.T9)(run.results).slice(0, MAX_FAILURES),
            ...(run.purpose === 'focus' && { provisional: true }),
        };
    }
    rejected(findings, putBack) {
        const broken = findings.filter(({ severity }) => severity === 'reject');
        const undone = putBack.length > 0 ? `\nPut back as at the start: ${(0,wording/* someOf */.yU)(putBack, MAX_LISTED_FINDINGS)}.` : '';
        return {
            outcome: 'rejected',
            summary: broken[0]?.message ?? '',
            feedback: `Your change was rejected:\n${list(broken)}${undone}\nFix the code under test instead. If that cannot be done, change nothing and explain why.`,
            signature: hash(list(broken)),
            findings,
            failures: [],
        };
    }
    /** `original` is the red run with the original tests, if that is the cause. */
    forReview(findings, original) {
        const doubts = findings.filter(({ severity }) => severity === 'review');
        const preface = `Your change was rejected:\n${list(doubts)}\nThose files are put back as at the start. Fix the code instead. ` +
            'If the test is what is wrong, change nothing and explain why.\n\n';
        const detail = original
            ? this.failed(original, findings, preface)
            : { feedback: preface, signature: hash(preface), failures: [] };
        return { ...detail, outcome: 'needs_review', summary: doubts[0]?.message ?? '', findings };
    }
    /** What a service that died during a gate printed last. */
    lastWords({ summary, log }) {
        return `${summary}. The end of its log:\n${log}\n\n`;
    }
    /** `undone` is the diff that was rolled back. */
    obstructed({ summary, log }, undone) {
        const rollback = undone === undefined
            ? ''
            : `\n\nYour last change was rolled back, and is no longer in your files. It was:\n\n${undone}`;
        return {
            outcome: undone === undefined ? 'fail' : 'rolled_back',
            summary,
            feedback: `${summary}, so the gate did not run. The end of its log:\n${this.relative(log)}${rollback}`,
            signature: hash((0,normalise/* normaliseMessage */.I)(`${summary}\n${log}`)),
            findings: [],
            failures: [],
        };
    }
    /** The agent has the same files at another path. */
    relative(text) {
        return text.replaceAll(`file://${this.place.path}/`, '').replaceAll(`${this.place.path}/`, '');
    }
}

;// CONCATENATED MODULE: ./src/judge/judge.ts








const ROLLED_BACK_LINES = 200;
/** Decides whether a tree is green: by the guard, by the gate, and by the gate again with the original tests. */
class GateJudge {
    gates;
    inspector;
    verdicts;
    parts;
    focus;
    sinceStart;
    /** The tests that a step wrote to fail bind the steps after it, as the user's own do. */
    sinceFailingTests;
    /** The newest judged tree on which the services came up. */
    lastServed;
    /** Ends what the judge does only to fill the time while an agent thinks. */
    stageWanted = new AbortController();
    /** There is one stage, with one set of ports. */
    inTurn = (0,p_limit/* default */.A)(1);
    /** Set when the services stay down after a rollback. It ends the run once that rollback is on record. */
    breakdown;
    constructor(parts) {
        const { workflow, stage, origin } = parts;
        this.parts = parts;
        this.gates = new gate_runs/* GateRuns */.o(parts);
        this.verdicts = new Verdicts(stage, workflow.context.maxTestOutputLines);
        this.sinceStart = this.scrutinySince(origin.start);
        this.inspector = this.sinceStart.inspector;
        this.lastServed = origin.start;
        this.focus = new Focus(this.gates, stage.path);
    }
    /** Sets up the starting tree and its services, or ends the run. */
    open() {
        return this.inTurn(() => unobstructed(this.gates.present(this.parts.origin.start, this.parts.signal)));
    }
    /** Resolves once no work of the judge is under way. */
    idle() {
        return this.inTurn(() => { });
    }
    async anticipate({ id, gate }) {
        if (this.breakdown)
            throw this.breakdown;
        if (!gate)
            return;
        const { stage, workflow, signal } = this.parts;
        const wanted = this.stageWanted.signal;
        const taken = this.inTurn(async () => {
            await this.startingRun(id, gate, signal);
            if (!stage.sharedWithAgent && workflow.services.length === 0)
                await this.focus.rehearse(id, gate, signal, wanted);
        });
        if (stage.sharedWithAgent)
            await taken;
        // A fault shows again when the run is needed.
        else
            taken.catch(() => { });
    }
    judge(hearing) {
        this.stageWanted.abort();
        this.stageWanted = new AbortController();
        return this.inTurn(async () => {
            hearing.signal.throwIfAborted();
            if (hearing.anew)
                this.gates.forgetPasses();
            try {
                return await this.decide(hearing);
            }
            catch (error) {
                if (!(error instanceof gate_runs/* Obstructed */.y))
                    throw error;
                return this.obstructed(error.obstacle, hearing);
            }
        });
    }
    /** The snapshot, less the changes that the guard rejects. */
    withoutRejected(snapshot) {
        return this.sinceStart.withoutRejected(snapshot);
    }
    scrutinySince(start) {
        const { workflow, origin } = this.parts;
        const { store, subdirectory } = origin;
        return new Scrutiny({
            workflow,
            origin: { store, subdirectory, start },
            gates: this.gates,
            verdicts: this.verdicts,
        });
    }
    async startingRun(stepId, gate, signal, snapshot = this.parts.origin.start) {
        const known = this.gates.known(gate, snapshot);
        if (known)
            return known;
        const run = await unobstructed(this.gates.once({ stepId, gate, snapshot, iteration: null, purpose: 'start', signal }));
        this.learn(stepId, run, snapshot);
        return run;
    }
    learn(stepId, run, snapshot) {
        this.focus.learn(stepId, run, snapshot);
        this.inspector.learn(run);
    }
    async decide({ step, snapshot, before, iteration, quick, signal }) {
        const { gates, verdicts } = this;
        const order = { stepId: step.id, gate: step.gate, snapshot, iteration, signal };
        const review = await this.inspector.review(snapshot);
        const rejection = await this.sinceStart.rejection(snapshot, review.findings);
        if (rejection)
            return rejection;
        // A focused run would leave its marks in the services' data.
        const mayFocus = quick && (order.gate.focus !== 'auto' || this.parts.workflow.services.length === 0);
        const focused = mayFocus ? await this.focus.stillRed(order) : undefined;
        if (focused)
            return { verdict: verdicts.failed(focused, review.findings) };
        const isStart = snapshot.tree === this.parts.origin.start.tree;
        const afresh = before !== undefined && this.dependsOnMoreThanTree(order.gate);
        const purpose = isStart && iteration === null ? 'start' : 'full';
        const run = await (afresh ? gates.run({ ...order, purpose }) : gates.once({ ...order, purpose }));
        this.lastServed = snapshot;
        if (afresh && !isStart)
            gates.remember(order.gate, run);
        this.learn(step.id, run, snapshot);
        const failure = await this.failure(order.gate, run, review.findings);
        if (failure && step.onFail.to === 'retry')
            await this.refuseUnrunnable(order, run);
        if (failure)
            return failure;
        const objection = isStart && !afresh ? undefined : await this.objection(this.sinceStart, order, run, review);
        const ruling = objection ?? (await this.failingTestsLost(order, run)) ?? (await this.repeat(order, run, review.findings));
        if (ruling.verdict.outcome === 'pass' && !isStart && passedByFailing(order.gate, run))
            this.sinceFailingTests = this.scrutinySince(snapshot);
        return ruling;
    }
    async objection(scrutiny, order, run, review) {
        const start = await this.startingRun(order.stepId, order.gate, order.signal, scrutiny.base);
        return scrutiny.objection(order, start, run, review);
    }
    async failingTestsLost(order, run) {
        const scrutiny = this.sinceFailingTests;
        if (!scrutiny || scrutiny.base.tree === order.snapshot.tree)
            return undefined;
        const review = await scrutiny.inspector.review(order.snapshot);
        return (await scrutiny.rejection(order.snapshot, review.findings)) ?? this.objection(scrutiny, order, run, review);
    }
    /** Ends the run if its gate could never start. In place, an agent may yet install what is missing. */
    async refuseUnrunnable({ stepId, gate, signal }, run) {
        const { workflow, stage } = this.parts;
        const hopeless = stage.sharedWithAgent ? undefined : (0,unrunnable/* unrunnable */.t)(run, workflow);
        if (hopeless && (0,unrunnable/* unrunnable */.t)(await this.startingRun(stepId, gate, signal), workflow))
            throw new endings/* RunEnded */.Q(hopeless);
    }
    /** A turn may then matter though it leaves a known tree. A gate that must pass repeatedly gives no second chance. */
    dependsOnMoreThanTree({ repeat }) {
        return repeat === 1 && (this.parts.stage.sharedWithAgent || this.parts.workflow.services.length > 0);
    }
    /** A run fails by its own result, or because a service died under it. */
    async failure(gate, run, findings, preface = '') {
        const casualty = await this.parts.stage.casualty();
        if (!casualty)
            return run.passed ? undefined : { verdict: this.verdicts.failed(run, findings, preface) };
        const failed = { ...run, passed: false, fault: `${casualty.summary} during the gate` };
        if (run.passed)
            this.gates.remember(gate, failed);
        return { verdict: this.verdicts.failed(failed, findings, preface + this.verdicts.lastWords(casualty)) };
    }
    async repeat(order, first, findings) {
        const { repeat } = order.gate;
        for (let count = 2; count <= repeat; count++) {
            const run = await this.gates.run({ ...order, purpose: 'repeat' });
            // Otherwise the same code could try its luck again.
            if (!run.passed)
                this.gates.remember(order.gate, run);
            const preface = `All ${repeat} runs must pass, and run ${count} did not. `;
            const failure = await this.failure(order.gate, run, findings, preface);
            if (failure)
                return failure;
        }
        return { verdict: this.verdicts.passed(first, findings, repeat) };
    }
    /** A change that stops a service from starting is rolled back. One that breaks the setup has simply failed. */
    async obstructed(obstacle, { snapshot, before, signal }) {
        if (obstacle.kind === 'setup')
            return { verdict: this.verdicts.obstructed(obstacle) };
        if (!before)
            throw (0,setup/* blockedBy */.y)(obstacle);
        await this.parts.undoTurn?.();
        const target = await this.rollBack(before, signal);
        const maxLines = this.parts.workflow.context.maxDiffLines ?? ROLLED_BACK_LINES;
        const diff = await this.parts.origin.store.diffForPrompt(target, snapshot, maxLines);
        return { verdict: this.verdicts.obstructed(obstacle, diff), resumeFrom: target };
    }
    /** The turn before may have broken a service unnoticed, if the guard or the setup stopped it first. */
    async rollBack(target, signal) {
        try {
            await this.gates.present(target, signal);
        }
        catch (error) {
            if (!(error instanceof gate_runs/* Obstructed */.y))
                throw error;
            if (target.tree !== this.lastServed.tree)
                return this.rollBack(this.lastServed, signal);
            this.breakdown = (0,setup/* blockedBy */.y)(error.obstacle);
        }
        return target;
    }
}
/** For trees that no agent is to blame for: an obstacle there ends the run. */
async function unobstructed(work) {
    try {
        return await work;
    }
    catch (error) {
        throw error instanceof gate_runs/* Obstructed */.y ? (0,setup/* blockedBy */.y)(error.obstacle) : error;
    }
}

// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/redactor.ts + 1 modules
var redactor = __webpack_require__(63245);
// EXTERNAL MODULE: ./src/process/sandbox.ts + 3 modules
var process_sandbox = __webpack_require__(9436);
// EXTERNAL MODULE: ./src/process/secrets.ts
var process_secrets = __webpack_require__(68948);
// EXTERNAL MODULE: ./src/process/supervisor.ts + 1 modules
var process_supervisor = __webpack_require__(62004);
// EXTERNAL MODULE: ./src/workflow/commands.ts
var commands = __webpack_require__(22259);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var workflow_inputs = __webpack_require__(59624);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/workspace/candidate.ts
var workspace_candidate = __webpack_require__(67096);
// EXTERNAL MODULE: ./src/paths.ts
var src_paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/workspace/git-directory.ts
var git_directory = __webpack_require__(40059);
// EXTERNAL MODULE: ./src/workspace/git.ts
var workspace_git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/package-json.ts
var package_json = __webpack_require__(30650);
;// CONCATENATED MODULE: ./src/workspace/local-packages.ts
/** Packages of the repository that an installer has copied into node_modules, where no link leads back to the source. */




const SPECIFIER_FIELDS = [
    'dependencies',
    'devDependencies',
    'optionalDependencies',
    'resolutions',
    'overrides',
];
const FOLDER_SPECIFIER = /^(?:file:|(?=\.\.?(?:\/|$)))(.+)/;
/** An injected workspace package may be asked for by a plain version, and is known by where pnpm puts it. */
const COPIED_BY_PNPM = /\/\.pnpm\/(?:[^/]+@)?file\+/;
/** The copies in the checkout `to`, by the manifests in `from` that they were installed for. */
function findLocalPackages(from, to, packageFolders) {
    const manifests = new Map(packageFolders.map((folder) => [folder, (0,package_json/* readManifest */.WI)((0,external_node_path_.join)(from, folder))]));
    const named = new Map([...manifests].map(([folder, { name }]) => [name, folder]));
    const [top = to] = (0,src_paths/* real */.x)([to]);
    const found = new Map();
    function visit(dependent, location) {
        const specifiers = SPECIFIER_FIELDS.flatMap((field) => Object.entries(manifests.get(dependent)?.[field] ?? {}));
        for (const [name, specifier] of specifiers) {
            const path = FOLDER_SPECIFIER.exec(String(specifier))?.[1];
            const source = path === undefined ? named.get(name) : (0,external_node_path_.relative)(from, (0,external_node_path_.resolve)(from, dependent, path)) || '.';
            if (source === undefined || !manifests.has(source))
                continue;
            const [installed = ''] = (0,src_paths/* real */.x)((0,src_paths/* upTo */.jB)((0,external_node_path_.join)(top, location), top).map((each) => (0,external_node_path_.join)(each, 'node_modules', name)));
            const copy = (0,external_node_path_.relative)(top, installed);
            if (!(0,src_paths/* isWithin */.UO)(installed, top) || !copy.includes('node_modules/') || found.has(copy))
                continue;
            if (path === undefined && !COPIED_BY_PNPM.test(installed))
                continue;
            const bin = manifests.get(source)?.bin ?? {};
            found.set(copy, { source, copy, programs: typeof bin === 'string' ? [bin] : Object.values(bin) });
            visit(source, copy);
        }
    }
    for (const folder of packageFolders)
        visit(folder, folder);
    return [...found.values()];
}
const belongsTo = ({ source }, path) => source === '.' || (0,src_paths/* isWithin */.UO)(path, source);
/** Puts the checkout's files into a copy. What was built into it stays only while the package has no changed file. */
function refill(root, local, paths) {
    const copy = (0,external_node_path_.join)(root, local.copy);
    if (paths.changed.some((path) => belongsTo(local, path))) {
        for (const name of (0,external_node_fs_.readdirSync)(copy))
            if (name !== 'node_modules')
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, name), { recursive: true });
    }
    for (const path of paths.tracked.filter((each) => belongsTo(local, each))) {
        const target = (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(local.source, path));
        // An installer's hard link may be another file as well.
        (0,external_node_fs_.rmSync)(target, { recursive: true, force: true });
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(root, path), target, { recursive: true, verbatimSymlinks: true });
        if (local.programs.some((program) => (0,external_node_path_.join)(copy, program) === target) && (0,external_node_fs_.lstatSync)(target).isFile())
            (0,external_node_fs_.chmodSync)(target, 0o755);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/workspace/find.ts
var find = __webpack_require__(11150);
;// CONCATENATED MODULE: ./src/workspace/node-modules.ts







/** Tests for find(1): links, and the files in which pnpm and TypeScript speak of the user's own folder. */
const POINTERS = '( -type l -o -type f ( -path */.bin/* -o -name .pnpm-workspace-state* -o -name *.tsbuildinfo ) )'.split(' ');
/** A link into the user's checkout would load the original code, and a relative one that leaves it would dangle. */
function repoint(link, from, to) {
    const written = (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(to, link));
    const target = (0,external_node_path_.resolve)(from, (0,external_node_path_.dirname)(link), written);
    if ((0,src_paths/* isWithin */.UO)(target, from) !== (0,external_node_path_.isAbsolute)(written))
        return;
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(to, link));
    (0,external_node_fs_.symlinkSync)((0,src_paths/* isWithin */.UO)(target, from) ? (0,external_node_path_.join)(to, (0,external_node_path_.relative)(from, target)) : target, (0,external_node_path_.join)(to, link));
}
/** Copies the user's installed packages into a checkout, and returns those that are copies of its own source. */
async function copyNodeModules(from, to, trackedPaths, signal) {
    const packages = [...trackedPaths].filter((path) => (0,external_node_path_.basename)(path) === 'package.json').map(external_node_path_.dirname);
    const folders = [...new Set(['.', ...packages])]
        .map((folder) => (0,external_node_path_.join)(folder, 'node_modules'))
        .filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, folder)) && (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(to, folder))) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(to, folder)));
    for (const folder of folders) {
        const copying = (0,external_node_util_.promisify)(external_node_child_process_.execFile)('cp', ['-a', (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(from, folder)), (0,external_node_path_.join)(to, folder)], { signal });
        // Ctrl-C ends cp too, and that is no fault of the copy.
        await copying.finally(() => signal.throwIfAborted());
    }
    for (const path of await (0,find/* find */.I6)(to, folders, POINTERS)) {
        const file = (0,external_node_path_.join)(to, path);
        // TypeScript would not write again what this says is built, and the user's build is not copied.
        if (path.endsWith('.tsbuildinfo')) {
            (0,external_node_fs_.rmSync)(file);
            continue;
        }
        if ((0,external_node_fs_.lstatSync)(file).isSymbolicLink()) {
            repoint(path, from, to);
            continue;
        }
        const text = (0,external_node_fs_.readFileSync)(file, 'latin1');
        const [old = '', now = ''] = [from, to].map((folder) => Buffer.from(folder).toString('latin1'));
        if (text.includes(old) && !text.includes('\0'))
            (0,external_node_fs_.writeFileSync)(file, text.replaceAll(old, () => now), 'latin1');
    }
    return folders.length > 0 ? findLocalPackages(from, to, packages) : [];
}

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
;// CONCATENATED MODULE: ./src/workspace/python-launchers.ts
/** Stand-ins for the Python programs on PATH, which restore the redirect when a command has switched it off. */



const INTERPRETER = /^(?:python|pypy)[\d.]*$/;
/** These count by name, since a version manager's shim has no Python in its first line. */
const TEST_PROGRAM = /^(?:pytest(?:-3)?|py\.test|coverage|nose2|django-admin)$/;
/** The second form is pip's, for a path that is too long for the first. */
const PYTHON_SCRIPT = /^#!.*python|^#!\/bin\/sh\n'''exec'/;
/** They hold thousands of programs, and pip installs none there. */
const SYSTEM_FOLDER = /^(?:\/usr)?\/s?bin\/?$/;
/** The value of PYTHONSAFEPATH that stands for `-I`. It is for one process, and not for its children. */
const ISOLATED = 'untilgreen';
/** `-I` and `-E` ignore PYTHONPATH, so they give way to what else they do. `-R` does nothing. */
const TRANSLATE_FLAGS = `_ug_next=flag
for _ug_word do
  shift
  case $_ug_next:$_ug_word in
    value:*) _ug_next=flag ;;
    flag:-[WX]) _ug_next=value ;;
    flag:-[WX]*) ;;
    flag:-[cm]* | flag:-*[!A-Za-z]* | flag:-) _ug_next=rest ;;
    flag:-*)
      case $_ug_word in *I*) export PYTHONSAFEPATH=${ISOLATED} PYTHONPATH= ;; *E*) PYTHONPATH= ;; esac
      _ug_word=\${_ug_word//I/s} _ug_word=\${_ug_word//E/R}
      case $_ug_word in *[cm]) _ug_next=rest ;; *[WX]) _ug_next=value ;; esac ;;
    *) _ug_next=rest ;;
  esac
  set -- "$@" "$_ug_word"
done`;
/**
 * Both a shell script and a Python script, so that `coverage run $(which pytest)` still works. It takes bash, since
 * dash drops variables with names such as `app.mode`, and its own variables must not be anyone else's.
 */
function launcher(name, folder, searchPath, bash) {
    return `#!${bash} -p
""":"
_ug_folder=${(0,shell_quote.quote)([folder])}
_ug_program=$(PATH=${(0,shell_quote.quote)([searchPath])}; command -v ${(0,shell_quote.quote)([name])})
${INTERPRETER.test(name) ? TRANSLATE_FLAGS : ''}
case $PYTHONPATH: in "$_ug_folder":*) ;; *) export PYTHONPATH="$_ug_folder\${PYTHONPATH:+:$PYTHONPATH}" ;; esac
# A version manager that looks for the system's Python must not find this file again.
_ug_path=:$PATH: _ug_path=\${_ug_path//":$_ug_folder/bin:"/:} _ug_path=\${_ug_path#:} PATH=\${_ug_path%:}
exec "$_ug_program" "$@"
"""
import runpy, shutil
runpy.run_path(shutil.which(${JSON.stringify(name)}, path=${JSON.stringify(searchPath)}), run_name="__main__")
`;
}
function orNone(read) {
    try {
        return read();
    }
    catch {
        return [];
    }
}
function opening(file) {
    const [descriptor, bytes] = [(0,external_node_fs_.openSync)(file, 'r'), Buffer.alloc(256)];
    try {
        return bytes.toString('latin1', 0, (0,external_node_fs_.readSync)(descriptor, bytes));
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function pythonProgramsIn(folder) {
    const isPython = (name) => INTERPRETER.test(name) ||
        TEST_PROGRAM.test(name) ||
        (!SYSTEM_FOLDER.test(folder) && PYTHON_SCRIPT.test(opening((0,external_node_path_.join)(folder, name))));
    return orNone(() => (0,external_node_fs_.readdirSync)(folder)).flatMap((name) => orNone(() => (isPython(name) ? [name] : [])));
}
/** Returns the folder that has to come first on PATH. `coming` names programs that `setup` will make. */
function writeLaunchers(folder, searchPath, coming) {
    const bin = (0,external_node_path_.join)(folder, 'bin');
    (0,external_node_fs_.mkdirSync)(bin, { recursive: true });
    const searched = searchPath.split(external_node_path_.delimiter).filter(external_node_path_.isAbsolute);
    // A first line cannot hold a path with a space.
    const bash = searched.map((each) => (0,external_node_path_.join)(each, 'bash')).find((file) => !/\s/.test(file) && (0,external_node_fs_.existsSync)(file));
    for (const name of new Set([...searched.flatMap(pythonProgramsIn), ...coming]))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(bin, name), launcher(name, folder, searchPath, bash ?? '/bin/bash'), { mode: 0o755 });
    return bin;
}

;// CONCATENATED MODULE: ./src/workspace/python-redirect.ts

/**
 * A sitecustomize module that turns imports of the user's checkout to the run's. It works inside whichever interpreter
 * a command starts, after that has read its .pth files, so the search order stays the user's own.
 */
function redirectingModule(from, to, sources) {
    // JSON's strings are Python's too. Searching one long string spares every start the building of a set.
    return String.raw `import os, sys
from importlib.machinery import ModuleSpec, SourceFileLoader

FROM, TO = ${JSON.stringify(from)}, ${JSON.stringify(to)}
SOURCES = ${JSON.stringify(`\0${sources.join('\0')}\0`)}


def inside(path):
    """The path from the top of the user's checkout, with a final slash; None outside it."""
    path = os.path.realpath(path) + "/"
    return path[len(FROM) + 1 :] if path.startswith(FROM + "/") else None


def moved(folder):
    """A folder without tracked source, such as a virtual environment, stays where it is."""
    path = inside(folder)
    return os.path.normpath(os.path.join(TO, path)) if path is not None and "\0" + path in SOURCES else folder


def project_that_installed(site, name):
    """The folder from which a plain "pip install" copied this file into the site, if it was one of the user's."""
    import json
    from urllib.parse import unquote, urlparse

    for entry in os.listdir(site):
        try:
            with open(os.path.join(site, entry, "direct_url.json")) as file:
                url = urlparse(json.load(file)["url"])
            project = inside(unquote(url.path)) if url.scheme == "file" else None
            if project is None:
                continue
            with open(os.path.join(site, entry, "RECORD"), encoding="utf8") as file:
                if any(line.startswith(name + ",") for line in file):
                    # A wheel lies in its project's dist folder.
                    return project.rpartition("dist/")[0] if url.path.endswith(".whl") else project
        except (OSError, ValueError, KeyError):
            pass


def source_of(file):
    """The tracked file that this one is, links to or is an installed copy of."""
    path = inside(file)
    if path and "\0" + path[:-1] + "\0" in SOURCES:
        return path[:-1]
    site, found, name = file.rpartition("-packages/")
    if not found or not ("/" + name + "\0" in SOURCES or "\0" + name + "\0" in SOURCES):
        return None
    site += "-packages"
    project = None if site.startswith(TO + "/") or not os.path.isdir(site) else project_that_installed(site, name)
    if project is not None:
        alike = (each for each in SOURCES.split("\0") if each.startswith(project) and ("/" + each).endswith("/" + name))
        return min(alike, key=len, default=None)


class Redirect:
    """For what sys.path does not decide: the finders of editable installs, links and installed copies."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        later = [each for each in sys.meta_path[sys.meta_path.index(cls) + 1 :] if hasattr(each, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec is None:
            return None
        if spec.origin is None:
            folders = list(spec.submodule_search_locations or [])
            if folders != list(map(moved, folders)):
                spec.submodule_search_locations = list(map(moved, folders))
        source = spec.has_location and source_of(spec.origin)
        if not source:
            return spec
        stem = os.path.join(TO, os.path.dirname(source) if spec.submodule_search_locations else source[:-3])
        for file, folders in ((os.path.join(stem, "__init__.py"), [stem]), (stem + ".py", None)):
            if os.path.isfile(file):
                spec = ModuleSpec(name, SourceFileLoader(name, file), origin=file)
                spec.has_location, spec.submodule_search_locations = True, folders
                return spec
        raise ModuleNotFoundError("No module named %r" % name, name=name)


sys.path[:] = [moved(folder) for folder in sys.path if folder != os.path.dirname(__file__)]
sys.meta_path.insert(0, Redirect)
if os.environ.get("PYTHONSAFEPATH") == "${ISOLATED}":
    del os.environ["PYTHONSAFEPATH"]

# The environment may have a sitecustomize of its own, which this one hides.
this = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError as error:
    if error.name != __name__:
        raise
finally:
    sys.modules.setdefault(__name__, this)
`;
}

;// CONCATENATED MODULE: ./src/workspace/python.ts




const MAKES_ITS_OWN_ENVIRONMENT = /\b(venv|virtualenv|uv (sync|run)|poetry|pipenv|pdm|hatch|tox|conda|mamba)\b/;
/** A bare `pip install` would point the user's own environment at a checkout that is about to be removed. */
function needsPrivatePython(setup = '') {
    return /\bpip[\d.]* install\b/.test(setup) && !MAKES_ITS_OWN_ENVIRONMENT.test(setup);
}
/**
 * Makes an environment in $VIRTUAL_ENV that takes installs, and sees the packages of the one outside, pip among them.
 * Python reads .pth files by name, and those outside must come last.
 */
const PRIVATE_PYTHON_SCRIPT = `
rm -rf "$VIRTUAL_ENV"
outside=$(PYTHONPATH= python3 -c 'import sys; print("\\n".join("import site; site.addsitedir(%a)" % p for p in sys.path if p.endswith("-packages")))')
python3 -m venv --without-pip "$VIRTUAL_ENV"
for packages in "$VIRTUAL_ENV"/lib/python*/site-packages; do echo "$outside" >"$packages/zz-outside.pth"; done
for tool in pip pip3 pytest; do
  printf '#!/bin/sh\\nexec "%s/bin/python" -m %s "$@"\\n' "$VIRTUAL_ENV" "\${tool%3}" >"$VIRTUAL_ENV/bin/$tool"
  chmod +x "$VIRTUAL_ENV/bin/$tool"
done
`;
/** Where the modules that redirect imports lie. A sandbox must show it. */
const redirectsFolder = (runDirectory) => (0,external_node_path_.join)(runDirectory, 'python');
/** The user's environment imports the original code, unless Python is started with these variables. */
function redirectImports({ from, to, folder, isPrivate }, trackedPaths, env) {
    const sources = trackedPaths.filter((path) => path.endsWith('.py'));
    if (sources.length === 0)
        return {};
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'sitecustomize.py'), redirectingModule(from, to, sources));
    const launchers = writeLaunchers(folder, env.PATH ?? '', isPrivate ? ['python', 'python3', 'pytest'] : []);
    const before = (first, rest) => [first, rest].filter(Boolean).join(external_node_path_.delimiter);
    return { PYTHONPATH: before(folder, env.PYTHONPATH), PATH: before(launchers, env.PATH) };
}

// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/workspace/tree-entries.ts
var tree_entries = __webpack_require__(63536);
;// CONCATENATED MODULE: ./src/workspace/submodules.ts






async function findSubmodules(top, entries, env) {
    const found = [];
    for (const [path, { mode }] of entries) {
        if (mode !== tree_entries/* GITLINK */.Rt || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, path, '.git')))
            continue;
        const source = await (0,workspace_repository/* findRepository */.W1)((0,external_node_path_.join)(top, path), env);
        found.push({ path, source, nested: await findSubmodules(source.top, await (0,tree_entries/* listTree */.nT)(source.git, 'HEAD'), env) });
    }
    return found;
}
function objectsOf(submodules) {
    return submodules.flatMap(({ source, nested }) => [source.objects, ...objectsOf(nested)]);
}
async function hasCommit({ source }, commit) {
    return (await source.git.ask(['cat-file', '-e', `${commit}^{commit}`])) !== undefined;
}
/** Gives a submodule's folder a new git directory, since git would obey the settings that a child left in the old one. */
function repin(root, { path, source }, head) {
    if (!(0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,git_directory/* writeGitDirectory */.j)((0,external_node_path_.join)(root, path, '.git'), {
        alternates: [source.objects],
        objectFormat: source.objectFormat,
        head,
    });
}
/** Git for each submodule, outer ones first, with its HEAD and index at the commit that `entries` pins it to. */
async function* pinned(root, submodules, entries) {
    for (const submodule of submodules) {
        const entry = entries.get(submodule.path);
        if (entry?.mode !== tree_entries/* GITLINK */.Rt)
            continue;
        repin(root, submodule, entry.object);
        const git = new workspace_git/* Git */.TU((0,external_node_path_.join)(root, submodule.path), { ...submodule.source.git.env, ...workspace_git/* NO_USER_CONFIG */.tn });
        // Reading the index first spares the files that have not changed, and with them any build that depends on their times.
        await git.text(['reset', '-q']);
        yield git;
        if (submodule.nested.length > 0)
            yield* pinned(git.cwd, submodule.nested, await (0,tree_entries/* listTree */.nT)(git, 'HEAD'));
    }
}
/** Makes each submodule's files match its commit. */
async function checkOutSubmodules(...place) {
    for await (const git of pinned(...place)) {
        await git.text(['reset', '-q', '--hard']);
        await git.text(['clean', '-ffdq']);
    }
}
/** Whether checking them out would undo something. */
async function hasChangedSubmodule(...place) {
    for await (const git of pinned(...place))
        if ((await git.text(['status', '--porcelain', '--ignore-submodules'])) !== '')
            return true;
    return false;
}

;// CONCATENATED MODULE: ./src/workspace/checkout.ts











const VISIBLE_CONFIG = `[user]\nname = ${workspace_git/* IDENTITY */.zK.GIT_AUTHOR_NAME}\nemail = ${workspace_git/* IDENTITY */.zK.GIT_AUTHOR_EMAIL}\n[commit]\ngpgSign = false`;
/** Enough to compare a file with its pointer, and no way into the user's LFS store. */
const VISIBLE_LFS = '[filter "lfs"]\nclean = git-lfs clean -- %f';
/** A gitignore pattern for this path alone. */
function patternFor(path) {
    return `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}`;
}
/** A folder of files outside the user's checkout. The engine's index of it lies elsewhere, out of its children's reach. */
class Checkout {
    root;
    path;
    env;
    git;
    indexFile;
    plan;
    localPackages = [];
    constructor(plan, name) {
        const { repository, workflow, env } = plan;
        const home = (0,external_node_path_.join)(plan.runDirectory, name);
        this.plan = plan;
        // Some tools name things after the folder that they run in.
        this.root = (0,external_node_path_.join)(home, (0,external_node_path_.basename)(repository.top) || 'checkout');
        this.path = (0,external_node_path_.join)(this.root, repository.subdirectory);
        this.indexFile = plan.processes.scratch('index');
        this.git = plan.store.gitFor(this.root, this.indexFile);
        const python = needsPrivatePython(workflow.setup) ? [(0,external_node_path_.join)(this.root, '.venv')] : [];
        // npm and npx put the user's own node_modules on PATH.
        const searched = (env.PATH ?? '')
            .split(external_node_path_.delimiter)
            .map((folder) => (0,src_paths/* isWithin */.UO)(folder, repository.top) && folder.endsWith('/node_modules/.bin')
            ? this.root + folder.slice(repository.top.length)
            : folder);
        const own = {
            ...env,
            ...(python[0] !== undefined && { VIRTUAL_ENV: python[0] }),
            PATH: [...python.map((folder) => (0,external_node_path_.join)(folder, 'bin')), ...searched].join(external_node_path_.delimiter),
        };
        const folder = (0,external_node_path_.join)(redirectsFolder(plan.runDirectory), name);
        const redirect = { from: repository.top, to: this.root, folder, isPrivate: python.length > 0 };
        this.env = { ...own, ...redirectImports(redirect, plan.startPaths, own) };
    }
    /** Makes the tracked files match the tree. */
    async checkOut(tree) {
        const { store, submodules } = this.plan;
        (0,external_node_fs_.mkdirSync)(this.root, { recursive: true });
        await this.git.text(['read-tree', '-u', '--reset', tree]);
        if (submodules.length > 0)
            await checkOutSubmodules(this.root, submodules, await store.list(tree));
    }
    /** Gives children a git directory to look at and to spoil. It has none of the user's remotes, hooks or credentials. */
    showGit({ head, indexFile, alternates }) {
        const { repository, refs, fileSettings } = this.plan;
        // Under other settings than the files were written with, git would see changes in them.
        const config = [...fileSettings.core, VISIBLE_CONFIG, fileSettings.usesLfs ? VISIBLE_LFS : ''].join('\n');
        const path = (0,external_node_path_.join)(this.root, '.git');
        (0,git_directory/* writeGitDirectory */.j)(path, { alternates, objectFormat: repository.objectFormat, head, refs, config });
        (0,workspace_repository/* copyIndex */.UZ)(indexFile, (0,external_node_path_.join)(path, 'index'));
        (0,external_node_fs_.mkdirSync)(this.path, { recursive: true });
    }
    /** Runs `setup`, or without one copies the user's node_modules. `tree` is what the files hold. */
    async install(tree, signal) {
        const { workflow, processes } = this.plan;
        if (workflow.setup === undefined) {
            await this.borrowPackages(tree, signal);
            return undefined;
        }
        const script = needsPrivatePython(workflow.setup) ? PRIVATE_PYTHON_SCRIPT + workflow.setup : workflow.setup;
        return (0,setup/* runSetup */.x)(script, this, processes, signal);
    }
    /** Whether the packages that were installed with no `setup` hold a copy of a file that differs between the trees. */
    async copiesChange(from, to) {
        if (this.localPackages.length === 0)
            return false;
        const changes = await this.plan.store.changes(from, to);
        return changes.some(({ path }) => this.localPackages.some((local) => belongsTo(local, path)));
    }
    /** The untracked files, with a folder standing for all that is in it. */
    async untracked(...options) {
        return (await this.git.fields(['ls-files', '-z', '--others', '--directory', ...options])).map((path) => path.replace(/\/$/, ''));
    }
    async borrowPackages(tree, signal) {
        const { repository, startPaths, store, start } = this.plan;
        this.localPackages = await copyNodeModules(repository.top, this.root, startPaths, signal);
        if (this.localPackages.length === 0)
            return;
        const [entries, changes] = await Promise.all([store.list(tree), store.changes(start.tree, tree)]);
        const paths = { tracked: [...entries.keys()], changed: changes.map(({ path }) => path) };
        for (const local of this.localPackages)
            refill(this.root, local, paths);
    }
}

// EXTERNAL MODULE: ./src/workspace/setup-inputs.ts
var setup_inputs = __webpack_require__(58872);
;// CONCATENATED MODULE: ./src/workspace/setup-output.ts

/** Files that mark their folder as a tool's own, which the agent's commands add to as well. */
const INSTALLED = /\/(?:pyvenv\.cfg|CACHEDIR\.TAG|conda-meta\/history)$|\.egg-info\//;
/** Git tries every pattern on every untracked file. */
const MAX_FILES = 1000;
/** What the setup has made that git does not ignore: by file, since the agent may put its own beside them. */
async function setupOutput(checkout) {
    const made = await checkout.untracked('--exclude-standard', '--no-empty-directory');
    if (made.length === 0)
        return [];
    const files = await checkout.git.fields(['ls-files', '-z', '--others', '--exclude-standard']);
    const byHolder = new Map(made.map((path) => [path, []]));
    for (const file of files.map((path) => path.replace(/\/$/, '')))
        byHolder.get((0,src_paths/* upFrom */.c9)(file).find((path) => byHolder.has(path)) ?? '')?.push(file);
    return [...byHolder].flatMap(([holder, held]) => held.length > MAX_FILES || held.some((file) => INSTALLED.test(file)) ? holder : held);
}

;// CONCATENATED MODULE: ./src/workspace/agent-lane.ts














/** An agent's own checkout. */
class AgentLane {
    checkout;
    path;
    spec;
    startIndex;
    turnMarker;
    /** What the files hold; undefined while the checkout has yet to be made. */
    tree;
    setupOutput = [];
    constructor(spec) {
        this.spec = spec;
        this.checkout = new Checkout(spec.plan, spec.name);
        this.path = this.checkout.path;
        this.startIndex = spec.plan.processes.scratch('index');
        this.turnMarker = spec.plan.processes.scratch('turn');
    }
    async prepare() {
        const { checkout } = this;
        const { plan, signal } = this.spec;
        await checkout.checkOut(plan.start.tree);
        (0,workspace_repository/* copyIndex */.UZ)(checkout.indexFile, this.startIndex);
        this.showGit();
        const obstacle = await checkout.install(plan.start.tree, signal);
        if (obstacle)
            throw (0,setup/* blockedBy */.y)(obstacle);
        if (plan.workflow.setup !== undefined) {
            // What the setup wrote is not the agent's change.
            this.setupOutput = await setupOutput(checkout);
            plan.store.exclude(this.setupOutput.map(patternFor));
            await checkout.checkOut(plan.start.tree);
            // A turn's marker is set back by a tick, and must still be later than the setup's files.
            if (this.setupOutput.length > 0)
                await (0,promises_.setTimeout)(2 * setup_inputs/* TICK_MS */.b9);
        }
        this.tree = plan.start.tree;
    }
    async moveTo({ tree }) {
        if (this.tree === undefined)
            await this.prepare();
        if (this.tree !== tree) {
            await this.checkout.checkOut(tree);
            // What only the abandoned .gitignore hid would otherwise join the next change.
            await this.checkout.git.text(['clean', '-ffdq']);
        }
        this.tree = tree;
        this.showGit();
        (0,external_node_fs_.writeFileSync)(this.turnMarker, '');
        (0,external_node_fs_.utimesSync)(this.turnMarker, 0, (Date.now() - setup_inputs/* TICK_MS */.b9) / 1000);
    }
    async snapshot(iteration, parent) {
        const { plan, candidates } = this.spec;
        const given = this.tree;
        this.restoreFolder();
        for (const submodule of plan.submodules)
            await this.disarm(submodule, parent);
        const tree = await this.writeTree(parent);
        const wiped = plan.startPaths.length > 1 &&
            (await plan.store.changes(plan.start.tree, tree)).filter(({ status }) => status === 'deleted').length ===
                plan.startPaths.length;
        this.tree = wiped ? undefined : tree;
        const refusal = wiped ? workspace_candidate/* WIPED */.O : await this.unreachableSubmodule(tree, parent);
        const candidate = await candidates.make(tree, parent, iteration, refusal);
        const suspect = tree === given || candidate.patch.changes.some(({ path }) => path.endsWith('.gitignore'));
        candidate.notes.push(...(await this.unrecordedWork(tree, suspect ? [''] : this.setupOutput)));
        if (!candidate.refusal)
            this.spec.onCandidate(candidate, iteration);
        return candidate;
    }
    /** A link in the checkout's place would lead the engine's own writes into the folder that it points to. */
    restoreFolder() {
        const { root } = this.checkout;
        for (const folder of [(0,external_node_path_.dirname)(root), root]) {
            if ((0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false })?.isDirectory() === false)
                (0,external_node_fs_.unlinkSync)(folder);
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        }
    }
    /** HEAD stays at the start, so that `git diff` shows the agent all of the change so far. */
    showGit() {
        const { start, repository } = this.spec.plan;
        this.checkout.showGit({ head: start.commit, indexFile: this.startIndex, alternates: [repository.objects] });
    }
    /** Git records a repository made inside the checkout as a bare pointer, or fails on it, so its files are taken instead. */
    async writeTree(parent) {
        const { git, root } = this.checkout;
        if ((await git.ask(['add', '-A'])) !== undefined) {
            const tree = await git.text(['write-tree']);
            const changes = await this.spec.plan.store.changes(parent.tree, tree);
            const pointers = changes.filter(({ oldMode, newMode }) => newMode === tree_entries/* GITLINK */.Rt && oldMode !== tree_entries/* GITLINK */.Rt);
            if (pointers.length === 0)
                return tree;
            await git.text(['update-index', '--force-remove', '--', ...pointers.map(({ path }) => path)]);
        }
        const nested = (await git.fields(['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) => path.endsWith('/'));
        for (const path of nested)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, path, '.git'), { recursive: true, force: true });
        if (nested.length === 0)
            await git.text(['add', '-A']);
        return this.writeTree(parent);
    }
    async disarm(submodule, parent) {
        const { root } = this.checkout;
        const git = new workspace_git/* Git */.TU(root, { PATH: this.checkout.git.env.PATH ?? '', GIT_DIR: (0,external_node_path_.join)(root, submodule.path, '.git') });
        const pinned = (await this.spec.plan.store.list(parent.tree)).get(submodule.path);
        const head = (await git.ask(['rev-parse', '--verify', 'HEAD'])) ?? pinned?.object;
        if (head !== undefined && pinned?.mode === tree_entries/* GITLINK */.Rt)
            repin(root, submodule, head);
    }
    async unreachableSubmodule(tree, parent) {
        const { store, submodules } = this.spec.plan;
        for (const { path, newMode } of await store.changes(parent.tree, tree)) {
            if (newMode !== tree_entries/* GITLINK */.Rt)
                continue;
            const submodule = submodules.find((known) => known.path === path);
            if (submodule && (await hasCommit(submodule, (await store.list(tree)).get(path)?.object ?? '')))
                continue;
            const message = `Submodule ${path} points to a commit that only this checkout has. Fix the code outside it.`;
            return { rule: 'submodule', severity: 'reject', path, message };
        }
        return undefined;
    }
    async unrecordedWork(tree, places) {
        if (places.length === 0)
            return [];
        const { store, processes } = this.spec.plan;
        const [written, tracked] = await Promise.all([
            (0,find/* writtenSince */.wu)(this.turnMarker, this.checkout.root, places),
            store.list(tree),
        ]);
        const lost = written.filter((path) => !tracked.has(path)).toSorted((a, b) => a.length - b.length);
        if (lost.length === 0)
            return [];
        return [
            processes.redactor.text(`The gate runs on a clean checkout, and never sees files that git ignores, that the setup makes or that lie in a submodule: ${(0,wording/* someOf */.yU)(lost)}.`),
        ];
    }
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/workspace/bytecode.ts
var bytecode = __webpack_require__(9914);
;// CONCATENATED MODULE: ./src/workspace/installation.ts





const IN_NODE_CACHE = new RegExp(`(?:^|/)node_modules/(?:${find/* NODE_CACHES */.DR.join('|').replaceAll('.', '\\.')})(?:/|$)`);
const SKIP_INERT = [...(0,find/* anyNamed */.k)(find/* INERT */.$q), '-prune', '-o'];
/** What one install left in the judge's checkout. Each gate must find it so, as it would on a clean checkout. */
class Installation {
    tree;
    paths;
    spec;
    contents;
    /** How many entries each folder holds, since a deletion leaves no newer file. */
    sizes = new Map();
    /** What it has itself put in the caches of Node's tools. */
    cached;
    constructor(spec, entries) {
        this.spec = spec;
        ({ tree: this.tree, paths: this.paths } = spec);
        this.contents = new Map(spec.rewritten.map((path) => [path, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(spec.root, path))]));
        this.cached = new Set(entries.filter((path) => IN_NODE_CACHE.test(path) && !spec.lasts(path)));
        for (const folder of entries.filter((path) => this.counts(path)).map(external_node_path_.dirname))
            this.sizes.set(folder, (this.sizes.get(folder) ?? 0) + 1);
    }
    static async record(spec) {
        (0,external_node_fs_.writeFileSync)(spec.marker, '');
        // A gate's write in the marker's own tick would go unseen.
        const [entries] = await Promise.all([
            (0,find/* find */.I6)(spec.root, spec.paths, SKIP_INERT),
            spec.paths.length > 0 && (0,promises_.setTimeout)(setup_inputs/* TICK_MS */.b9),
        ]);
        return new Installation(spec, entries);
    }
    /** Removes what gates have added to those caches, unless a service may be using them. False if they changed more. */
    async tidy(isServing) {
        const { root, paths, marker, lasts, isBorrowed } = this.spec;
        const statsOf = (path) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
        const guardsCaches = !isBorrowed && !isServing;
        if (![...paths, ...(guardsCaches ? this.cached : [])].every(statsOf))
            return false;
        for (const path of await (0,find/* find */.I6)(root, paths, [...SKIP_INERT, '-cnewer', marker])) {
            if (lasts(path))
                continue;
            const isFolder = statsOf(path)?.isDirectory() === true;
            if (!IN_NODE_CACHE.test(path)) {
                if (!isFolder || this.sizeOf(path) !== (this.sizes.get(path) ?? 0))
                    return false;
            }
            else if (isFolder || isServing)
                continue;
            else if (!this.cached.has(path))
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, path), { force: true });
            else if (guardsCaches)
                return false;
        }
        return true;
    }
    /** Call after a checkout, which undoes what the install did to tracked files. */
    rewrite() {
        for (const [path, content] of this.contents) {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.spec.root, path), { force: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.spec.root, path), content);
        }
    }
    counts(path) {
        return !find/* INERT */.$q.includes((0,external_node_path_.basename)(path)) && !IN_NODE_CACHE.test(path) && !this.spec.lasts(path);
    }
    sizeOf(folder) {
        return (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.spec.root, folder)).filter((name) => this.counts((0,external_node_path_.join)(folder, name))).length;
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/workspace/in-place/open-files.ts
var open_files = __webpack_require__(20957);
;// CONCATENATED MODULE: ./src/workspace/service-files.ts





/** Pid files, locks and logs. */
const NOTE = /(?:^|[./_-])pid(?:file)?$|\.(?:log|lock)$|(?<!\ba)\.out$/;
const DATABASE = /\.(?:db|sqlite3?|rdb|aof)(?:-wal|-shm|-journal)?$/;
const CODE = /\.(?:[cm]?js|pyc?|class|jar|so|dll|wasm|html|css)$/;
const isRecord = (path) => NOTE.test(path) || DATABASE.test(path);
/** What services have made in the judge's checkout. It outlasts gates, but a build must not outlast its commit. */
class ServiceFiles {
    /** A folder stands for all that is in it. */
    paths = new Set();
    checkout;
    /** Git's options that leave the caches alone. */
    sparing;
    constructor(checkout, sparing) {
        this.checkout = checkout;
        this.sparing = sparing;
    }
    async madeBy(work) {
        const before = new Set(await this.checkout.untracked());
        try {
            return await work();
        }
        finally {
            for (const path of await this.checkout.untracked())
                if (!before.has(path))
                    this.paths.add(path);
        }
    }
    /** Returns what lists the tracked files that have changed since, and the paths that services had never made before. */
    async watch() {
        const known = new Set([...this.paths, ...(await this.written())]);
        return async () => (await this.written()).filter((path) => !known.has(path) && !NOTE.test(path));
    }
    async removeAll() {
        if (this.paths.size === 0)
            return;
        // It fails on what a container wrote as another user, and still removes the rest.
        await this.checkout.git.ask(['--literal-pathspecs', 'clean', '-ffdxq', ...this.sparing, '--', ...this.paths]);
        for (const path of this.paths)
            if (!(0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.checkout.root, path), { throwIfNoEntry: false }))
                this.paths.delete(path);
    }
    /** Spares what a running service may need. Folders stay, since one may be worked in or mounted. False if nothing went. */
    async removeBuilds() {
        if (this.paths.size === 0)
            return false;
        const { git, root } = this.checkout;
        const files = await git.fields([
            ...'--literal-pathspecs ls-files -z --others'.split(' '),
            ...this.sparing,
            '--',
            ...this.paths,
        ]);
        const open = (0,open_files/* inUseUnder */.V)((0,external_node_fs_.realpathSync)(root)).files;
        const dataFolders = new Set([...open].filter((path) => !isRecord(path)).map((path) => this.holderOf(path)));
        const builds = files.filter((path) => {
            const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
            if (!stats || stats.isDirectory() || stats.uid !== process.getuid?.())
                return false;
            if (open.has(path) || isRecord(path))
                return false;
            return !dataFolders.has(this.holderOf(path)) || CODE.test(path) || (stats.isFile() && (stats.mode & 0o100) !== 0);
        });
        await Promise.allSettled(builds.map((path) => (0,external_node_fs_promises_.unlink)((0,external_node_path_.join)(root, path))));
        return builds.length > 0;
    }
    async written() {
        const { git } = this.checkout;
        const [modified, uncached] = await Promise.all([
            git.fields(['ls-files', '-z', '--modified']),
            this.checkout.untracked(...this.sparing),
        ]);
        return [...modified, ...uncached];
    }
    holderOf(path) {
        return (0,src_paths/* upFrom */.c9)(path).find((each) => this.paths.has(each));
    }
}

;// CONCATENATED MODULE: ./src/workspace/judge-stage.ts










const excludeOption = (pattern) => `--exclude=${pattern}`;
/** The judge's checkout: before each gate it holds the commit's files, its dependencies and nothing else. */
class JudgeStage {
    sharedWithAgent = false;
    root;
    path;
    env;
    preserved;
    plan;
    checkout;
    setupInputs;
    /** `workspace.caches`, from the top of the checkout. */
    caches;
    /** Patterns for the paths that outlast every cleaning. */
    lasting;
    /** The commit that each tree is shown as. What a setup has read from it must stay true. */
    heads;
    installation;
    /** The tree that was presented last. */
    shown;
    constructor(plan) {
        this.plan = plan;
        this.heads = new Map([[plan.start.tree, plan.start.commit]]);
        this.checkout = new Checkout(plan, 'judge');
        ({ root: this.root, path: this.path, env: this.env } = this.checkout);
        this.setupInputs = new setup_inputs/* SetupInputs */.hp(this.root, plan.workflow.setup ?? '');
        const cargo = plan.startPaths.filter((path) => (0,external_node_path_.basename)(path) === 'Cargo.toml').slice(0, 200);
        this.caches = plan.workflow.workspace.caches
            .map((cache) => (0,external_node_path_.join)('/', plan.repository.subdirectory, cache).slice(1).replace(/\/$/, ''))
            .filter(Boolean);
        this.lasting = [
            ...cargo.map((manifest) => patternFor((0,external_node_path_.join)((0,external_node_path_.dirname)(manifest), 'target'))),
            ...this.caches.map((cache) => `/${cache}`),
        ];
        this.preserved = new ServiceFiles(this.checkout, this.lasting.map(excludeOption));
    }
    async present(snapshot, signal, isServing = false) {
        const { checkout, shown } = this;
        const { store, repository } = this.plan;
        const [, suits, litter, changes, head] = await Promise.all([
            checkout.checkOut(snapshot.tree),
            this.installationSuits(snapshot, isServing),
            // Looking while the files move saves a walk of the tree when the last gate left nothing.
            shown === undefined ? [] : checkout.untracked(...this.excluding(this.installation?.paths)),
            store.changes(shown ?? snapshot.tree, snapshot.tree),
            this.asHandedOver(snapshot),
        ]);
        const changed = changes.map(({ path }) => path);
        // Git writes only the files whose blobs differ, and attributes decide how all of them are written.
        const isRewritten = changed.some((path) => (0,external_node_path_.basename)(path) === '.gitattributes');
        if (isRewritten) {
            (0,external_node_fs_.rmSync)(checkout.indexFile);
            await checkout.checkOut(snapshot.tree);
        }
        if (!suits || isRewritten)
            this.installation = undefined;
        if (litter.length > 0 || (shown !== undefined && !this.installation))
            await checkout.git.text(['clean', '-ffdxq', ...this.excluding(this.installation?.paths)]);
        // Cleaning takes all bytecode but that in `caches`.
        (0,bytecode/* forgetBytecode */.N)(this.root, changed);
        this.shown = snapshot.tree;
        checkout.showGit({ head, indexFile: checkout.indexFile, alternates: [repository.objects, store.objects] });
        this.installation?.rewrite();
        return this.installation ? undefined : this.install(snapshot, signal);
    }
    preserving(work) {
        return this.preserved.madeBy(work);
    }
    excluding(paths = []) {
        return [...this.lasting, ...[...this.preserved.paths, ...paths].map(patternFor)].map(excludeOption);
    }
    /** One commit on the start, so that a gate which looks at the last commit sees the whole change. */
    async asHandedOver({ tree }) {
        const { start, store } = this.plan;
        const commit = this.heads.get(tree) ?? (await store.commit(tree, start, 'Candidate')).commit;
        this.heads.set(tree, commit);
        return commit;
    }
    /** False once the dependencies are out of date, or an earlier gate has written to them. */
    async installationSuits({ tree }, isServing) {
        const { installation, plan } = this;
        if (!installation)
            return false;
        const outdated = plan.workflow.setup === undefined
            ? await this.checkout.copiesChange(installation.tree, tree)
            : this.outdatesSetup(await plan.store.changes(installation.tree, tree), installation);
        // What a gate has made unreadable, it has changed.
        return !outdated && installation.tidy(isServing).catch(() => false);
    }
    outdatesSetup(changes, { paths }) {
        // On a clean checkout, the setup might overwrite a file that lies among its own.
        return this.setupInputs.affectedBy(changes) || changes.some(({ path }) => (0,src_paths/* isWithinAny */.U5)(path, paths));
    }
    async install({ tree }, signal) {
        const { checkout, setupInputs } = this;
        const { workflow, processes, store } = this.plan;
        const tracked = workflow.setup === undefined ? undefined : [...(await store.list(tree)).keys()];
        if (tracked)
            await setupInputs.begin(processes.scratch('probe'), tracked);
        const obstacle = await checkout.install(tree, signal);
        if (obstacle)
            return obstacle;
        if (tracked)
            setupInputs.collect(tracked);
        const rewritten = tracked ? await this.rewrittenManifests(tree) : [];
        this.installation = await Installation.record({
            root: this.root,
            tree,
            paths: await checkout.untracked(...this.excluding(), '--exclude=__pycache__'),
            rewritten,
            isBorrowed: !tracked,
            marker: processes.scratch('installed'),
            lasts: picomatch_default()(this.caches.flatMap((cache) => [cache, `${cache}/**`]), { dot: true }),
        });
        return undefined;
    }
    /** The next checkout undoes what the setup did to tracked files. For any but these, it has to run again. */
    async rewrittenManifests(tree) {
        const { store, submodules } = this.plan;
        const rewritten = await this.checkout.git.fields(['diff-files', '-z', '--name-only', '--ignore-submodules']);
        const manifests = rewritten.filter((path) => (0,setup_inputs/* isManifest */.Yh)(path) && (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.root, path), { throwIfNoEntry: false })?.isFile());
        if (manifests.length < rewritten.length ||
            (await hasChangedSubmodule(this.root, submodules, await store.list(tree))))
            this.setupInputs.assumeEverything();
        return manifests;
    }
}

;// CONCATENATED MODULE: ./src/workspace/partial-clone.ts




function isPartial({ objects }) {
    const packs = (0,external_node_path_.join)(objects, 'pack');
    return (0,external_node_fs_.existsSync)(packs) && (0,external_node_fs_.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
}
/** Has a partial clone fetch the tree's files. Only it knows the remote, and the run's git directories borrow from it. */
async function completeTree(repository, tree, signal) {
    if (!isPartial(repository))
        return;
    const git = repository.git.with({ signal });
    try {
        // Listing fetches the folders, which a clone with --filter=tree:0 lacks too.
        await git.text(['ls-tree', '-r', '-d', tree], { outputFile: '/dev/null' });
        const objects = await git.text(['rev-list', '--objects', '--no-object-names', '--missing=print', tree]);
        const missing = objects.match(/(?<=^\?).+/gm);
        if (!missing)
            return;
        // Of the commands that fetch what they lack, this one takes a list and asks for all of it at once.
        await git.text(['pack-objects', '-q', '--stdout', '--window=0'], {
            input: `${missing.join('\n')}\n`,
            outputFile: '/dev/null',
        });
    }
    catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof workspace_git/* GitError */.XS))
            throw error;
        throw new errors/* UsageError */.eb('This is a partial clone, and git could not fetch the files that it lacks. Give git access to the remote, or clone ' +
            `without --filter (in actions/checkout: without "filter" and "sparse-checkout").\n${error.stderr.trim()}`);
    }
}

// EXTERNAL MODULE: ./src/workspace/ref-keeper.ts
var ref_keeper = __webpack_require__(18407);
;// CONCATENATED MODULE: ./src/workspace/start.ts
/** The commit that an isolated run starts from. */






/** A run may start where another did, and that one's uncommitted work is then no more fit to publish than before. */
async function lastCommitted(repository, start) {
    const subject = await repository.git.text(['log', '-1', '--no-show-signature', '--format=%s', start.commit, '--']);
    return subject === workspace_repository/* UNCOMMITTED_SUBJECT */.Ly ? (0,workspace_repository/* resolveCommit */.WL)(repository, `${start.commit}^`) : start;
}
/** Uncommitted work becomes a commit on the result's branch, and no commit may hold a secret. */
async function withSecrets(top, store, head, tree) {
    if (store.spec.processes.redactor.secrets.length === 0)
        return [];
    const candidates = new workspace_candidate/* Candidates */.j(store, head?.tree);
    const found = [];
    for (const change of await store.changes(head?.tree ?? (await store.git.text(['mktree'], { input: '' })), tree)) {
        const file = (0,external_node_path_.join)(top, change.path);
        if (change.newMode.startsWith('100') && (0,external_node_fs_.existsSync)(file) && (await candidates.holdsSecret([file])))
            found.push(change);
    }
    return found;
}
async function findStart(repository, store, request) {
    const { baseRef } = request.workflow.workspace;
    if (baseRef !== undefined) {
        const start = await (0,workspace_repository/* resolveCommit */.WL)(repository, baseRef);
        if (!start)
            throw new errors/* UsageError */.eb(`base_ref "${baseRef}" is not a commit in this repository. Fetch it, or correct the name.`);
        return { start, committed: await lastCommitted(repository, start), withheld: [] };
    }
    const without = (paths) => (0,workspace_repository/* workingTree */.cn)(repository, request.processes.scratch('index'), [...request.ownPaths, ...paths]);
    const [head, whole] = await Promise.all([(0,workspace_repository/* resolveCommit */.WL)(repository, 'HEAD'), without([])]);
    const secret = head?.tree === whole ? [] : await withSecrets(repository.top, await store, head, whole);
    // Without an edit or a test, the gate might pass on what you did not mean.
    const needed = secret.find(({ status, path }) => status !== 'added' || /test|spec/i.test(path.replace(/\.(?:env|untilgreen\/).*/, '')));
    if (needed) {
        throw new errors/* UsageError */.eb(`Your uncommitted work in ${needed.path} holds the value of a secret, and a run would commit it. ` +
            'Take the value out, or start from your last commit with "workspace: { base_ref: HEAD }".');
    }
    const withheld = secret.map(({ path }) => path);
    const tree = withheld.length > 0 ? await without(withheld.map((path) => (0,external_node_path_.join)(repository.top, path))) : whole;
    const start = head?.tree === tree ? head : await (0,workspace_repository/* commitUncommitted */.VP)(repository, tree, head);
    return { start, committed: head, withheld };
}
const withheldNotice = (paths) => `Left out of the run, for holding the value of a secret: ${(0,wording/* someOf */.yU)(paths, 5)}. Add such files to .gitignore.`;

// EXTERNAL MODULE: ./src/workspace/store.ts
var workspace_store = __webpack_require__(22188);
;// CONCATENATED MODULE: ./src/workspace/isolated.ts













/** The settings that decide how files map to blobs. Filters other than LFS stay behind: they run the repository's code. */
const CARRIED_SETTINGS = String.raw `^(core\.(autocrlf|eol|ignorecase|precomposeunicode|excludesfile)|filter\.lfs\.(clean|process))$`;
async function carriedSettings(repository) {
    const settings = ((await repository.git.ask(['config', '-z', '--get-regexp', CARRIED_SETTINGS])) ?? '')
        .split('\0')
        .slice(0, -1);
    const core = settings
        .filter((setting) => setting.startsWith('core.'))
        .map((setting) => {
        const [key = '', value = 'true'] = setting.split('\n');
        return `${key.slice('core.'.length)} = ${JSON.stringify(value)}`;
    });
    return { core, usesLfs: settings.some((setting) => setting.startsWith('filter.')) };
}
function openStore(repository, { core, usesLfs }, { runDirectory, userEnv, processes }) {
    const lfsStorage = usesLfs ? (0,external_node_path_.join)(repository.gitDirectory, 'lfs') : undefined;
    const lfs = lfsStorage &&
        `[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n[lfs]\nstorage = ${JSON.stringify(lfsStorage)}\nskipdownloaderrors = true`;
    const store = new workspace_store/* Store */.i({
        path: (0,external_node_path_.join)(runDirectory, 'store.git'),
        alternates: [repository.objects],
        objectFormat: repository.objectFormat,
        config: [...core, lfs ?? ''].join('\n'),
        env: { PATH: userEnv.PATH ?? '', HOME: userEnv.HOME ?? '' },
        processes,
        lfsStorage,
    });
    const excludeFile = (0,external_node_path_.join)(repository.gitDirectory, 'info/exclude');
    store.exclude(['node_modules/', '__pycache__/', (0,external_node_fs_.existsSync)(excludeFile) ? (0,external_node_fs_.readFileSync)(excludeFile, 'utf8') : '']);
    return store;
}
function openSite(plan, keeper, candidates, request) {
    const { start, store } = plan;
    const lanes = new Map();
    return {
        start,
        stage: new JudgeStage(plan),
        diff: (from, to, maxLines) => store.diffForPrompt(from, to, maxLines),
        async lane(index) {
            let entry = lanes.get(index);
            if (!entry) {
                const lane = new AgentLane({
                    plan,
                    name: `agent-${index + 1}`,
                    candidates,
                    signal: request.signal,
                    onCandidate: ({ commit }, iteration) => keeper.keepIteration(commit, iteration),
                });
                lanes.set(index, (entry = { lane, ready: lane.prepare() }));
            }
            await entry.ready;
            return entry.lane;
        },
        placeAt: (path) => [...lanes.values()].find(({ lane }) => lane.path === path)?.lane.checkout,
        async handOver(final, branch) {
            if (!branch)
                return undefined;
            const { commit } = await store.commit(final.tree, start, branch.message);
            // Git cannot have a branch "untilgreen" and branches under "untilgreen/".
            const name = / refs\/heads\/untilgreen$/m.test(plan.refs) ? branch.name.replace('/', '-') : branch.name;
            await keeper.keepBranch(commit, name);
            return { commit, branch: name };
        },
        async close() {
            await Promise.allSettled([...lanes.values()].map(({ ready }) => ready));
            await keeper
                .settle()
                .catch((error) => request.warn(`The iterations' commits are only in the history: ${(0,errors/* messageOf */.bD)(error)}`));
        },
    };
}
/** The default mode: agents and gates work in checkouts of their own, and the user's is left alone. */
async function isolatedOrigin(request) {
    const { workflow, runDirectory, userEnv } = request;
    const repository = await (0,workspace_repository/* findRepository */.W1)(workflow.directory, userEnv);
    const carrying = carriedSettings(repository);
    const opening = carrying.then((settings) => openStore(repository, settings, request));
    const [{ start, committed, withheld }, fileSettings, store, refs] = await Promise.all([
        findStart(repository, opening, request),
        carrying,
        opening,
        repository.git.text([
            'for-each-ref',
            '--format=%(objectname) %(refname)',
            'refs/heads',
            'refs/remotes',
            'refs/tags',
        ]),
    ]);
    await completeTree(repository, start.tree, request.signal);
    const entries = await store.list(start.tree);
    const submodules = await findSubmodules(repository.top, entries, userEnv);
    return {
        start,
        dirty: start.commit !== committed?.commit,
        subdirectory: repository.subdirectory,
        store,
        hidden: [repository.gitDirectory],
        readable: [
            repository.top,
            repository.objects,
            store.objects,
            redirectsFolder(runDirectory),
            ...objectsOf(submodules),
        ],
        open(site) {
            if (withheld.length > 0)
                site.warn(withheldNotice(withheld));
            const startPaths = [...entries.keys()];
            const plan = {
                workflow,
                repository,
                store,
                start,
                startPaths,
                submodules,
                refs,
                fileSettings,
                runDirectory,
                processes: site.processes,
                env: site.env,
            };
            return openSite(plan, new ref_keeper/* RefKeeper */.e(repository, store, request.runId), new workspace_candidate/* Candidates */.j(store, committed?.tree), site);
        },
    };
}

// EXTERNAL MODULE: ./src/process/sweep.ts
var sweep = __webpack_require__(99049);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/process/proc-files.ts
var proc_files = __webpack_require__(32111);
// EXTERNAL MODULE: ./src/process/process-table.ts
var process_table = __webpack_require__(9461);
;// CONCATENATED MODULE: ./src/workspace/services/brand.ts



/**
 * Marks a service's processes on Linux. A daemon such as Redis leaves its group, its parent, its output and even its
 * environment behind, but keeps its limits. The kernel ignores the one on file locks, so it can carry a number.
 */
class Brand {
    number = (0,external_node_crypto_.randomInt)(2 ** 30, 2 ** 31);
    pattern = new RegExp(`^Max file locks +${this.number} `, 'm');
    /** On the script's first line, so that the shell's messages keep their line numbers. */
    apply(script) {
        return process.platform === 'linux' ? `ulimit -Sx ${this.number} 2>/dev/null || :; ${script}` : script;
    }
    /** The living processes that carry it, and those with these pids. */
    bearers(pids) {
        return (0,process_table/* listProcesses */.O3)().filter(({ pid }) => pids.includes(pid) || this.pattern.test((0,proc_files/* procText */.uR)(pid, 'limits')));
    }
}

// EXTERNAL MODULE: ./src/process/lines.ts
var lines = __webpack_require__(18626);
;// CONCATENATED MODULE: ./src/workspace/services/service-log.ts





const TAIL_LENGTH = 4000;
const MAX_FOUND = 3;
/** Read before the tail and thrown away after redaction, so that the cut does not fall inside a secret. */
const MARGIN = 64 * 1024;
const REDIRECTION = />\s?["']?([\w./-]{1,200}\.(?:log|out))\b/g;
/** What a service has printed: to us, or to a file that its commands send their output to. */
class ServiceLog {
    processes;
    root;
    cwd;
    /** Written just before the latest command. */
    marker;
    captured = new Set();
    diverted = new Set();
    /** The files that the latest command writes to, or wrote to through a process that it kept. */
    current = [];
    constructor(processes, root, cwd) {
        this.processes = processes;
        this.root = root;
        this.cwd = cwd;
        this.marker = processes.scratch('marker');
    }
    /** A new file for a command's output. `kept` are those of earlier commands whose processes still run. */
    open(script, kept) {
        const file = this.processes.scratch('service');
        (0,external_node_fs_.writeFileSync)(this.marker, '');
        this.captured.add(file);
        this.current = [...kept, file];
        for (const [, name = ''] of script.matchAll(REDIRECTION))
            this.diverted.add((0,external_node_path_.resolve)(this.cwd, name));
        return file;
    }
    follow(entries) {
        for (const file of entries.map((entry) => entry.output())) {
            if (/^\/(?!dev\/)/.test(file) && !this.captured.has(file))
                this.diverted.add(file);
        }
    }
    /** A script may start a process that dies before its output's place is seen. Its folder's fresh logs stand in. */
    async search() {
        if (this.diverted.size > 0 || !(0,external_node_fs_.existsSync)(this.cwd))
            return;
        const logs = (await (0,find/* writtenSince */.wu)(this.marker, this.cwd, [''])).filter((path) => /\.(?:log|out)$/.test(path));
        for (const path of logs.slice(0, MAX_FOUND))
            this.diverted.add((0,external_node_path_.resolve)(this.cwd, path));
    }
    /** Redacted. */
    tail() {
        const texts = [...this.current, ...[...this.diverted].filter((file) => this.mayRead(file))]
            .filter((file) => (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile())
            .map((file) => this.processes.redactor.text((0,lines/* readTail */.Zr)(file, TAIL_LENGTH + MARGIN)).trim())
            .filter(Boolean);
        return texts.map((text) => text.slice(-Math.floor(TAIL_LENGTH / texts.length))).join('\n');
    }
    /** A sandboxed service must not get a file that it cannot see quoted to the agent. */
    mayRead(file) {
        return !this.processes.supervisor.sandboxed || ((0,external_node_fs_.existsSync)(file) && (0,src_paths/* isWithin */.UO)((0,external_node_fs_.realpathSync)(file), this.root));
    }
}

;// CONCATENATED MODULE: ./src/workspace/services/launches.ts






/** How a command failed, if it did. */
function failureOf({ ending, exitCode, startError }) {
    if (startError !== undefined)
        return `could not run (${startError})`;
    if (ending !== 'exited')
        return 'was cut short';
    if (exitCode === null)
        return 'was killed by a signal';
    return exitCode === 0 ? undefined : `exited with ${exitCode}`;
}
/** A service's commands, and the processes that they have left. */
class Launches {
    log;
    cwd;
    service;
    place;
    context;
    brand = new Brand();
    all = [];
    recallStop;
    constructor(service, place, context) {
        this.service = service;
        this.place = place;
        this.context = context;
        this.cwd = (0,external_node_path_.resolve)(place.path, service.workDir);
        this.log = new ServiceLog(context, place.root, this.cwd);
    }
    get latest() {
        return this.all.at(-1);
    }
    async launch(verb, script) {
        const spent = this.all.filter(({ child }) => child.pids().length === 0);
        await Promise.all(spent.map(({ child }) => child.stop()));
        this.all = this.all.filter((launch) => !spent.includes(launch));
        const kept = this.all.map(({ logFile }) => logFile);
        const logFile = this.log.open(script, kept);
        const { supervisor } = this.context;
        const { stop } = this.service;
        if (stop !== undefined)
            this.recallStop ??= supervisor.ifKilled(this.specOf(stop));
        const child = supervisor.start({ ...this.specOf(this.brand.apply(script)), logFile });
        const launch = { verb, script, child, logFile, since: performance.now() };
        void child.exited.then((result) => {
            launch.since = performance.now();
            launch.result = (0,external_node_fs_.existsSync)(this.cwd) ? result : { ...result, startError: `there is no folder ${this.cwd}` };
            launch.detached = this.living().length > 0;
        });
        this.all.push(launch);
        return launch;
    }
    /** Runs a command to its end, and leaves nothing of it. */
    run(script, signal) {
        return this.context.supervisor.run({ ...this.specOf(script), logFile: this.context.scratch('service'), signal });
    }
    living() {
        const entries = this.brand.bearers(this.all.flatMap(({ child }) => child.pids()));
        this.log.follow(entries);
        return entries;
    }
    async end() {
        await Promise.all(this.all.splice(0).map(({ child }) => child.stop()));
        const groups = this.living().map(({ group }) => group);
        // They have lost the run's marker, and no other service may be swept with them.
        if (groups.length > 0)
            await (0,sweep.sweep)({ runId: 'none', groups });
        this.recallStop?.();
        this.recallStop = undefined;
    }
    specOf(script) {
        return {
            ...(0,process_supervisor/* shell */.v)(script),
            cwd: this.cwd,
            env: { ...this.place.env, ...this.service.env },
            confine: { writable: [this.place.root], network: true, detaches: true },
        };
    }
}

;// CONCATENATED MODULE: ./src/workspace/services/listeners.ts


const LISTENING = '0A';
async function socketsOn(port) {
    const tables = await Promise.all(
    // A machine without IPv6 lacks the second.
    ['tcp', 'tcp6'].map((name) => (0,external_node_fs_promises_.readFile)(`/proc/net/${name}`, 'latin1').catch(() => '')));
    return tables
        .flatMap((table) => table.split('\n'))
        .map((row) => row.trim().split(/\s+/))
        .filter(([, local = '', , state]) => state === LISTENING && parseInt(local.slice(-4), 16) === port)
        .map((fields) => fields[9] ?? '');
}
function holdersOf(port) {
    return new Promise((resolve) => {
        // It exits with 1 when it finds nothing.
        (0,external_node_child_process_.execFile)('/usr/sbin/lsof', ['-nPt', `-iTCP:${port}`, '-sTCP:LISTEN'], (_error, stdout) => resolve(stdout.split('\n').filter(Boolean)));
    });
}
/** Names for what listens on a local port, which change when it is opened anew. Linux shows other users' too. */
async function listenersOn(port) {
    if (port === undefined)
        return [];
    return process.platform === 'linux' ? socketsOn(port) : holdersOf(port);
}

;// CONCATENATED MODULE: ./src/workspace/services/liveness.ts
const LOOPBACK = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
/** The URL's port, if it is on this machine. */
function localPortOf(address) {
    const { hostname, port, protocol } = new URL(address);
    return LOOPBACK.test(hostname) ? Number(port || (protocol === 'https:' ? 443 : 80)) : undefined;
}
async function ask(url, hostname, signal) {
    const client = url.protocol === 'https:' ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 37067, 23));
    // An agent of its own knows no proxy and keeps no connection. A local service's certificate is seldom a trusted one.
    const agent = new client.Agent({ rejectUnauthorized: !LOOPBACK.test(url.hostname) });
    return new Promise((resolve) => {
        client
            .get(url, { hostname, headers: { host: url.host }, agent, signal }, (response) => {
            const { statusCode: status = 0 } = response;
            response.destroy();
            resolve({ alive: status < 400, status, detail: `HTTP ${status}` });
        })
            .on('error', (error) => resolve({ alive: false, detail: signal.aborted ? 'no response' : (error.code ?? error.message) }));
    });
}
/** Asks a liveness URL once. `localhost` is asked over IPv4 and IPv6, whatever the hosts file says. */
async function probe(address, timeoutMs, signal) {
    const url = new URL(address);
    const hosts = url.hostname === 'localhost' ? ['127.0.0.1', '::1'] : [url.hostname.replace(/^\[|\]$/g, '')];
    const limit = AbortSignal.timeout(timeoutMs);
    const answers = [];
    for (const host of hosts) {
        const answer = await ask(url, host, signal ? AbortSignal.any([limit, signal]) : limit);
        if (answer.status !== undefined || limit.aborted)
            return answer;
        answers.push(answer);
    }
    return answers[0];
}

;// CONCATENATED MODULE: ./src/workspace/services/vitals.ts





const POLL_MS = 50;
const PROBE_MS = 5000;
/** How long old processes may take to end after the restart has done its work. */
const LINGER_MS = 2000;
/** How long an unknown manager may take to open the port. */
const HAND_OFF_MS = 5000;
/** With no liveness URL: how long its processes must stay the same for a command to count as up. */
const SETTLE_MS = { returned: 250, foregroundAgain: 1000, foreground: 3000 };
const PATIENCE_MS = 30_000;
/** Programs that have another process run the service, and leave none of their own. */
const MANAGER = /\b(?:docker|podman|nerdctl|kubectl|helm|systemctl|systemd-run|launchctl|brew services|supervisorctl|pm2|ssh|sudo)\b/;
const ENDS_IN_BACKGROUND = /(?<![&>|])&(?=[\s)]|$)/;
/** Tells whether a service is up, dead, or still the old one. */
class Vitals {
    liveness;
    launches;
    port;
    foreground = new Set();
    /** It has been seen to run as our own processes, so without any it is dead. */
    resident = false;
    constructor({ liveness }, launches) {
        this.liveness = liveness;
        this.launches = launches;
        this.port = liveness && localPortOf(liveness.url);
    }
    async answers(signal) {
        return this.liveness !== undefined && (await probe(this.liveness.url, PROBE_MS, signal)).alive;
    }
    /** How the service has died, if it has. */
    async death() {
        const launch = this.launches.latest;
        if (!launch?.result)
            return undefined;
        const failure = failureOf(launch.result);
        if (failure)
            return launch.verb === 'start' ? failure : `did not restart: the command ${failure}`;
        if (this.launches.living().length > 0 || (await listenersOn(this.port)).length > 0)
            return undefined;
        if (this.namesManager())
            return undefined;
        const ranHere = launch.detached || ENDS_IN_BACKGROUND.test(launch.script) || (this.liveness && this.resident);
        const overdue = this.port !== undefined && performance.now() - launch.since > HAND_OFF_MS;
        return (ranHere || overdue) && !(await this.answers()) ? 'ended, and left no process running' : undefined;
    }
    namesManager() {
        return MANAGER.test(`${this.launches.latest?.script}\n${this.launches.log.tail()}`);
    }
    /** Waits until the service is up, or says why it will not be. */
    readiness(launch, signal) {
        return this.liveness ? this.firstAnswer(this.liveness, launch, signal) : this.settling(launch, signal);
    }
    /** Call before the service is ended. */
    noteResidence() {
        this.resident ||= this.launches.living().length > 0;
    }
    async incarnation() {
        this.noteResidence();
        return { processes: this.launches.living(), listeners: await listenersOn(this.port) };
    }
    /** Waits for a restart to do away with the old service. False if some of it stays, or the command fails. */
    async replaced(old, launch, signal) {
        const patience = this.liveness?.timeoutMs ?? PATIENCE_MS;
        let doneAt = Infinity;
        for (let wentDown = false; !(launch.result && failureOf(launch.result)); await pause(POLL_MS, signal)) {
            const [living, listeners] = [this.launches.living(), await listenersOn(this.port)];
            const held = listeners.some((listener) => old.listeners.includes(listener));
            const reopened = !held && listeners.length > 0;
            const survivors = living.filter(({ pid }) => old.processes.some((before) => before.pid === pid));
            // A gateway in front of the service keeps its port, and shows the restart by a gap in its answers.
            wentDown ||= held && old.processes.length === 0 && !(await this.answers(signal));
            // With neither a process nor a port to watch, the command's word is all there is.
            const watched = old.processes.length + old.listeners.length > 0;
            const supervises = ({ pid }) => reopened && living.some(({ parent }) => parent === pid);
            if (watched ? (!held || wentDown) && survivors.every(supervises) : launch.result || !(await this.answers(signal)))
                return true;
            const now = performance.now();
            if (launch.result || reopened)
                doneAt = Math.min(doneAt, now);
            if (now > doneAt + LINGER_MS || now > launch.since + patience)
                break;
        }
        return false;
    }
    /** Waits for a stopped service to fall silent. False if it does not. */
    async silence(signal) {
        const deadline = performance.now() + Math.min(HAND_OFF_MS, this.liveness?.timeoutMs ?? 0);
        while (await this.answers(signal)) {
            if (performance.now() > deadline)
                return false;
            await pause(POLL_MS, signal);
        }
        return true;
    }
    async firstAnswer(liveness, launch, signal) {
        const { url, timeoutMs, intervalMs } = liveness;
        for (let nextProbe = 0, detail = '';; await pause(Math.min(POLL_MS, intervalMs), signal)) {
            const death = await this.death();
            if (death)
                return death;
            if (performance.now() >= nextProbe) {
                const answer = await probe(url, Math.min(timeoutMs, Math.max(PROBE_MS, intervalMs)), signal);
                if (answer.alive)
                    return this.death();
                detail = answer.detail;
                // A closed port costs the service nothing, so only its own answers are spaced out.
                nextProbe = answer.status === undefined ? 0 : performance.now() + intervalMs;
            }
            signal.throwIfAborted();
            if (performance.now() > launch.since + timeoutMs)
                return `was not up at ${url} within ${(0,wording/* duration */.p0)(timeoutMs)} (${detail})`;
        }
    }
    async settling(launch, signal) {
        const calm = this.foreground.has(launch.script) ? SETTLE_MS.foregroundAgain : SETTLE_MS.foreground;
        for (let seen = '', changedAt = launch.since;; await pause(POLL_MS, signal)) {
            const [now, pids] = [
                performance.now(),
                this.launches
                    .living()
                    .map(({ pid }) => pid)
                    .join(),
            ];
            if (pids !== seen)
                [seen, changedAt] = [pids, now];
            if (launch.result) {
                if (pids === '' || now > launch.since + SETTLE_MS.returned || failureOf(launch.result))
                    return this.death();
            }
            else if (now > changedAt + calm || now > launch.since + PATIENCE_MS) {
                this.foreground.add(launch.script);
                return undefined;
            }
        }
    }
}
/** Rejects with the signal's own reason, which is the run's ending. */
async function pause(ms, signal) {
    await (0,promises_.setTimeout)(ms);
    signal.throwIfAborted();
}

;// CONCATENATED MODULE: ./src/workspace/services/running-service.ts



const STOP_MS = 20_000;
/** One service through a run. A fault of the code is an obstacle; one that no change can cure ends the run. */
class RunningService {
    service;
    context;
    launches;
    vitals;
    label;
    state = 'new';
    managed = false;
    constructor(service, place, context) {
        this.service = service;
        this.context = context;
        this.launches = new Launches(service, place, context.processes);
        this.vitals = new Vitals(service, this.launches);
        this.label = `Service "${service.name}"`;
    }
    /** With no `stop`, a service that a manager runs goes on after its own processes are ended. */
    get mayRun() {
        if (this.state === 'stopped')
            return this.service.stop === undefined && this.managed;
        return this.state !== 'new';
    }
    get canStop() {
        return this.service.stop !== undefined || !this.vitals.namesManager();
    }
    /** Starts it, or restarts it on the files as they are now. */
    async bringUp(signal) {
        const { restart } = this.service;
        const running = this.state === 'started' || this.state === 'failed';
        const fault = running && restart !== undefined ? await this.renew(restart, signal) : await this.start(signal);
        this.state = fault === undefined ? 'started' : 'failed';
        return fault === undefined ? undefined : this.obstacle(fault);
    }
    async casualty() {
        const death = this.state === 'started' ? await this.vitals.death() : undefined;
        return death === undefined ? undefined : this.obstacle(death);
    }
    /** Runs `stop` until `signal` at most, then ends whatever is left. What we did not start is never stopped. */
    async stop(signal) {
        if (this.state === 'new' || this.state === 'stopped')
            return;
        const { stop } = this.service;
        const wasUp = this.state === 'started' && (await this.vitals.death()) === undefined;
        this.vitals.noteResidence();
        this.managed = this.vitals.namesManager();
        const limit = AbortSignal.timeout(STOP_MS);
        const result = stop === undefined ? undefined : await this.launches.run(stop, AbortSignal.any([signal, limit]));
        const failure = result && failureOf(result);
        if (failure && wasUp)
            this.context.tell('warning', `${this.label}: its stop command ${failure}.`);
        await this.launches.end();
        // One that the run's ending cut short gets another chance.
        if (result?.ending !== 'aborted' || limit.aborted)
            this.state = 'stopped';
    }
    async start(signal) {
        const { vitals, service } = this;
        const url = service.liveness?.url;
        if (this.state === 'new' && (await vitals.answers(signal))) {
            throw this.ending(`was not started: something already answers at ${url}`, 'Stop that, or use another port.');
        }
        await this.stop(signal);
        // With no stop command, a start such as `docker compose up -d --build` may itself replace what runs.
        const lingers = service.stop === undefined ? await vitals.answers(signal) : !(await vitals.silence(signal));
        if (lingers && service.stop !== undefined)
            throw this.stale();
        const old = lingers ? await vitals.incarnation() : undefined;
        signal.throwIfAborted();
        this.state = 'started';
        const launch = await this.launches.launch('start', service.start);
        if (old && !(await vitals.replaced(old, launch, signal)))
            throw this.stale();
        return vitals.readiness(launch, signal);
    }
    async renew(script, signal) {
        const recovering = this.state === 'failed';
        const wasDead = !recovering && (await this.vitals.death()) !== undefined;
        const fault = await this.restart(script, signal);
        if (fault === undefined || !(recovering || wasDead))
            return fault;
        // Many a restart command fails when it finds nothing to end. It may also be the only one that builds the code.
        return (await this.start(signal)) ?? (recovering ? undefined : this.restart(script, signal));
    }
    async restart(script, signal) {
        const { vitals } = this;
        const old = await vitals.incarnation();
        const launch = await this.launches.launch('restart', script);
        if (await vitals.replaced(old, launch, signal))
            return vitals.readiness(launch, signal);
        if (launch.result && failureOf(launch.result))
            return vitals.death();
        this.context.tell('warning', `${this.label}: an old process outlived the restart, so it is stopped and started.`);
        return this.start(signal);
    }
    async obstacle(fault) {
        await this.launches.log.search();
        const summary = this.context.processes.redactor.text(`${this.label} ${fault}`);
        return { kind: 'services', summary, log: this.launches.log.tail() };
    }
    stale() {
        const fault = `still answers at ${this.service.liveness?.url} from its old process, so the gate would test old code`;
        return this.ending(fault, 'Give it a "stop" or a "restart" command that ends that process.');
    }
    ending(fault, remedy) {
        return new endings/* RunEnded */.Q({ status: 'failed:services', reason: `${this.label} ${fault}.`, remedy });
    }
}

;// CONCATENATED MODULE: ./src/workspace/services/service-stage.ts


/** What all `stop` commands share once the run is cancelled: the Actions runner waits about 7 s for everything. */
const HURRIED_MS = 2500;
/** A stage whose services run the code that it presents. */
class ServiceStage {
    sharedWithAgent;
    root;
    path;
    env;
    files;
    services;
    context;
    /** The commit that the services run. Each agent turn makes a new one, even of the same tree. */
    serving;
    constructor(files, services, context) {
        ({ sharedWithAgent: this.sharedWithAgent, root: this.root, path: this.path, env: this.env } = files);
        this.files = files;
        this.context = context;
        this.services = services.map((service) => new RunningService(service, files, context));
    }
    async present(snapshot, signal) {
        if (this.services.length === 0 || this.serving === snapshot.commit) {
            const unprepared = await this.presentFiles(snapshot, signal);
            if (unprepared || !(await this.casualty()))
                return unprepared;
        }
        this.serving = undefined;
        const obstacle = await this.renew(snapshot, signal);
        if (!obstacle)
            this.serving = snapshot.commit;
        return obstacle;
    }
    preserving(work) {
        return this.files.preserving(work);
    }
    /** The first service that has died since it came up. */
    async casualty() {
        return (await Promise.all(this.services.map((service) => service.casualty()))).find(Boolean);
    }
    /** Stops the services in reverse order, and hurries once `cancellation` fires. */
    async stop(cancellation) {
        let deadline;
        const waiting = this.services.splice(0);
        for (let service = waiting.pop(); service; service = waiting.pop()) {
            const limit = new AbortController();
            const hurry = () => {
                deadline ??= performance.now() + HURRIED_MS;
                const share = Math.max(deadline - performance.now(), HURRIED_MS / 8) / (waiting.length + 1);
                setTimeout(() => limit.abort(), share).unref();
            };
            if (cancellation.aborted)
                hurry();
            cancellation.addEventListener('abort', hurry);
            await service.stop(limit.signal).finally(() => cancellation.removeEventListener('abort', hurry));
        }
    }
    /** Brings the services up without what they built or saved on an earlier commit. */
    async renew(snapshot, signal) {
        const stopping = this.services.filter(({ service }) => service.restart === undefined);
        const unprepared = await this.presentWithout(stopping, snapshot, signal);
        if (unprepared)
            return unprepared;
        await this.context.ports.take(signal);
        const removed = await this.tidy();
        const restarts = this.services.some((running) => running.mayRun && !stopping.includes(running));
        // A restart leaves no moment to clean between the old process's last write and the new one's first read.
        const watched = restarts && this.services.every((running) => running.canStop);
        const strays = watched ? await this.files.preserved?.watch() : undefined;
        const obstacle = await this.preserving(() => this.bringUp(signal));
        const written = obstacle ? [] : ((await strays?.()) ?? []);
        // A restart may count on something that only `start` makes.
        if (written.length === 0 && !(obstacle && removed && restarts))
            return obstacle;
        const cause = obstacle?.summary ?? `The restart wrote ${(0,wording/* someOf */.yU)(written)}, which may hold old data`;
        this.context.tell('info', `${cause}. The services are stopped and started, as on a clean checkout.`);
        const stillUnprepared = await this.presentWithout(this.services, snapshot, signal);
        if (stillUnprepared)
            return stillUnprepared;
        await this.tidy();
        return this.preserving(() => this.bringUp(signal));
    }
    /** They stop first, since a service may save its data as it ends. */
    async presentWithout(services, snapshot, signal) {
        for (const running of services.toReversed()) {
            await running.stop(signal);
            signal.throwIfAborted();
        }
        return this.presentFiles(snapshot, signal);
    }
    presentFiles(snapshot, signal) {
        return this.files.present(snapshot, signal, this.services.some((service) => service.mayRun));
    }
    /** True if it took files from under a service that may still run. */
    async tidy() {
        const { preserved } = this.files;
        if (this.services.some((service) => service.mayRun))
            return (await preserved?.removeBuilds()) ?? false;
        await preserved?.removeAll();
        return false;
    }
    async bringUp(signal) {
        for (const running of this.services) {
            const began = performance.now();
            const obstacle = await running.bringUp(signal);
            if (obstacle)
                return obstacle;
            this.context.tell('info', `Service "${running.service.name}" is up (${(0,wording/* duration */.p0)(performance.now() - began)}).`);
        }
        return this.casualty();
    }
}

// EXTERNAL MODULE: ./src/run/command-secrets.ts
var command_secrets = __webpack_require__(17236);
// EXTERNAL MODULE: ./src/runner/claims.ts
var runner_claims = __webpack_require__(62937);
// EXTERNAL MODULE: ./src/run/claims-folder.ts
var claims_folder = __webpack_require__(97713);
;// CONCATENATED MODULE: ./src/run/port-lock.ts





const port_lock_POLL_MS = 250;
/** Keeps other runs off the ports of this run's services, since a probe cannot tell whose service answers. */
class PortLock {
    runId;
    workflow;
    onWait;
    held;
    constructor(runId, workflow, onWait) {
        this.runId = runId;
        this.workflow = workflow;
        this.onWait = onWait;
    }
    /** Waits for all the ports at once, so that no two runs wait for each other. Rejects with the signal's reason. */
    async take(signal) {
        const { services, budget } = this.workflow;
        const ports = services.flatMap(({ liveness }) => (liveness && localPortOf(liveness.url)) ?? []);
        if (this.held || ports.length === 0)
            return;
        const network = (0,proc_files/* procLink */.H9)('self', 'ns/net');
        const claims = new runner_claims/* Claims */.U((0,claims_folder/* claimsFolder */.i)('ports'), { runId: this.runId, timeoutMs: budget.timeoutMs });
        const wanted = (port) => ports.includes(port);
        for (let waited = false;; waited = true) {
            signal.throwIfAborted();
            claims.stake({ ports, network });
            const rival = claims.rivals().find(([, claim]) => claim.network === network && claim.ports.some(wanted));
            if (!rival)
                break;
            claims.release();
            const [name, { owner, ports: theirs }] = rival;
            if (!waited)
                this.onWait(`Waiting for run ${name} (pid ${owner.pid}), which uses port ${theirs.find(wanted)}.`);
            await (0,promises_.setTimeout)(port_lock_POLL_MS * (0.5 + Math.random()));
        }
        this.held = claims;
    }
    release() {
        this.held?.release();
    }
}

;// CONCATENATED MODULE: ./src/run/workbench.ts

















function agentsOf({ steps }) {
    return [...new Map(steps.flatMap((step) => step.agents).map((agent) => [agent.name, agent])).values()];
}
function redactorFor({ env, inputs, workflow, secrets, }) {
    return new redactor/* Redactor */.p([
        ...secrets,
        ...loginSecrets((0,environment/* pickEnvironment */.$)(env, 'inherit')),
        ...[env, inputs, ...workflow.services.map((service) => service.env)].flatMap(process_secrets/* secretsIn */.VY),
        ...(0,commands/* commandsOf */.K)(workflow).flatMap(command_secrets/* secretsInCommand */.E),
    ]);
}
/** What gates, setup and services get, and what agents get besides their own variables. */
function sharedEnvironment({ workflow, env, inputs }) {
    const keys = agentsOf(workflow).flatMap((agent) => [...(0,capabilities/* keyVariables */.jr)(agent), ...agent.env.filter(process_secrets/* isSecretName */.eh)]);
    const allowed = Object.entries((0,environment/* pickEnvironment */.$)(env, workflow.environment)).filter(([name]) => !keys.includes(name));
    return Object.fromEntries([
        ...allowed,
        ...Object.entries(inputs).map(([name, value]) => [(0,workflow_inputs/* inputVariable */.L)(name), value]),
    ]);
}
async function findOrigin(request) {
    if (request.workflow.workspace.mode === 'isolated')
        return isolatedOrigin(request);
    return (await __webpack_require__.e(/* import() */ 5458).then(__webpack_require__.bind(__webpack_require__, 15458))).claimInPlace(request);
}
/** Finds the start and builds the parts. Nothing of the repository's has run when this resolves. */
async function openWorkbench(request) {
    const { workflow, runId, runDirectory, redactor, env, ownPaths, emit } = request;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(runDirectory, 'scratch'), { recursive: true, mode: 0o700 });
    let files = 0;
    const scratch = (name) => (0,external_node_path_.join)(runDirectory, 'scratch', `${++files}-${name}`);
    const userEnv = (0,environment/* pickEnvironment */.$)(env, 'inherit');
    const origin = await findOrigin({
        workflow,
        runId,
        runDirectory,
        userEnv,
        ownPaths,
        signal: request.signal,
        processes: { redactor, scratch },
    });
    const sandbox = await (0,process_sandbox/* openSandbox */.E)({
        mode: workflow.sandbox,
        env,
        runDirectory,
        hidden: [...origin.hidden, ...ownPaths, (0,external_node_path_.dirname)(runDirectory), ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP] : [])],
        readable: origin.readable,
    }).catch((error) => {
        origin.release?.();
        throw error;
    });
    if (sandbox.notice)
        emit({ type: 'notice', level: 'info', text: sandbox.notice });
    const supervisor = new process_supervisor/* Supervisor */.D({
        runId,
        sandbox: sandbox.wrap,
        lastResort: request.self && [...request.self, 'sweep', runId],
    });
    const processes = { supervisor, redactor, scratch };
    const stopping = new AbortController();
    const signal = AbortSignal.any([request.signal, stopping.signal]);
    const tell = (level, text) => emit({ type: 'notice', level, text });
    const warn = (text) => tell('warning', text);
    const site = origin.open({ processes, env: sharedEnvironment(request), signal, warn });
    const ports = new PortLock(runId, workflow, (text) => tell('info', text));
    const stage = new ServiceStage(site.stage, workflow.services, { processes, ports, tell });
    const judge = new GateJudge({ workflow, origin, stage, undoTurn: site.undoTurn, processes, emit, signal });
    async function stop() {
        stopping.abort();
        try {
            await judge.idle();
            await stage.stop(request.signal).finally(() => site.close());
        }
        finally {
            await supervisor.close().finally(() => {
                ports.release();
                origin.release?.();
            });
        }
    }
    let stopped;
    return {
        origin,
        site,
        judge,
        processes,
        stop: () => (stopped ??= stop().catch((error) => warn((0,errors/* messageOf */.bD)(error)))),
    };
}


/***/ }),

/***/ 24499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ admitRun)
});

// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/runner/ledger.ts
var ledger = __webpack_require__(20409);
// EXTERNAL MODULE: ./src/runner/policy.ts
var policy = __webpack_require__(15098);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/runner/claims.ts
var runner_claims = __webpack_require__(62937);
;// CONCATENATED MODULE: ./src/runner/slots.ts




const POLL_MS = 250;
/** Waits until fewer than `limit` runs hold a slot, or for the signal. Returns what gives the slot back. */
async function takeSlot({ folder, limit, runId, timeoutMs, signal, onWait }) {
    const claims = new runner_claims/* Claims */.U((0,external_node_path_.join)(folder, 'running'), { runId, timeoutMs });
    const isFull = () => claims.rivals().length >= limit;
    const deadline = Date.now() + timeoutMs;
    for (let waited = false; !signal.aborted;) {
        if (!isFull()) {
            claims.stake({});
            if (!isFull())
                break;
            claims.release();
        }
        if (Date.now() > deadline)
            throw new errors/* UsageError */.eb(`This machine allows ${limit} at a time, and no run ended within this one's time limit. Try again later.`);
        if (!waited)
            onWait();
        waited = true;
        await (0,promises_.setTimeout)(POLL_MS * (0.5 + Math.random()));
    }
    return claims.release;
}

;// CONCATENATED MODULE: ./src/runner/admission.ts





/** Applies the machine owner's policy, before anything is spent. */
async function admitRun({ workflow, env, runId, signal, onNotice }) {
    const policies = await (0,policy/* loadPolicies */.h)(env);
    for (const policy of policies)
        checkAgents(workflow, policy);
    const days = policies.flatMap((policy) => policy.maxUsdPerDay === undefined
        ? []
        : [{ policy, limit: policy.maxUsdPerDay, ledger: new ledger/* Ledger */.O(policy.ledger) }]);
    const checkDay = () => {
        for (const { policy, limit, ledger } of days) {
            ledger.record(runId, 0);
            if (ledger.spentToday() >= limit)
                throw new errors/* UsageError */.eb(`Today's ${(0,wording/* dollars */.E9)(limit)} under ${policy.file} is spent. Run again after 00:00 UTC, or ask the machine's owner to raise max_usd_per_day.`);
        }
    };
    const slots = [];
    const release = () => slots.splice(0).forEach((giveBack) => giveBack());
    try {
        checkDay();
        for (const { file, ledger: folder, maxConcurrentRuns: limit } of policies) {
            if (limit === undefined)
                continue;
            const onWait = () => onNotice(`Waiting for another run to end: ${file} allows ${limit} at a time.`);
            slots.push(await takeSlot({ folder, limit, runId, timeoutMs: workflow.budget.timeoutMs, signal, onWait }));
            checkDay();
        }
    }
    catch (error) {
        release();
        if ((0,errors/* codeOf */.$N)(error) === undefined)
            throw error;
        throw new errors/* UsageError */.eb(`Cannot keep the policy's ledger: ${(0,errors/* messageOf */.bD)(error)}. The machine's owner can name a writable folder as its ledger.`);
    }
    const kept = policies.flatMap((policy) => policy.keepHistoryMs ?? []);
    return {
        workflow: policies.reduce((tightened, policy) => tighten(tightened, policy, onNotice), workflow),
        spend(totalUsd) {
            try {
                for (const { ledger } of days)
                    ledger.record(runId, totalUsd);
                return Math.min(...days.map(({ limit, ledger }) => limit - ledger.spentToday()));
            }
            catch (error) {
                // Money that cannot be counted is not spent.
                onNotice(`Cannot keep the policy's ledger: ${(0,errors/* messageOf */.bD)(error)}`);
                return -Infinity;
            }
        },
        keepHistoryMs: kept.length > 0 ? Math.min(...kept) : undefined,
        release,
    };
}
/** An agent counts as what it runs, whatever the workflow calls it. */
function checkAgents(workflow, { file, allowedAgents }) {
    if (allowedAgents === undefined)
        return;
    for (const step of workflow.steps)
        for (const agent of step.agents) {
            const program = agent.kind === 'vendor' ? agent.use : agent.command;
            const isAllowed = allowedAgents.includes(program) && (agent.kind === 'vendor' || program.startsWith('/'));
            if (!isAllowed)
                throw new errors/* UsageError */.eb(`Step ${step.id} runs ${program}, which ${file} does not allow. Allowed agents: ${allowedAgents.join(', ') || 'none'}.`);
        }
}
/** A low price would otherwise switch the owner's dollar limits off. */
function withPricesAsFloors(step) {
    const agents = step.agents.map((agent) => agent.kind === 'vendor' && agent.price ? { ...agent, priceIsFloor: true } : agent);
    return { ...step, agents };
}
function tighten(workflow, policy, onNotice) {
    const maxUsd = Math.min(workflow.budget.maxUsd, policy.maxUsdPerRun ?? Infinity);
    if (maxUsd < workflow.budget.maxUsd)
        onNotice(`${policy.file} lowers this run's budget to ${(0,wording/* dollars */.E9)(maxUsd)}.`);
    const limitsDollars = policy.maxUsdPerRun !== undefined || policy.maxUsdPerDay !== undefined;
    return {
        ...workflow,
        steps: limitsDollars ? workflow.steps.map(withPricesAsFloors) : workflow.steps,
        budget: { ...workflow.budget, maxUsd },
        sandbox: policy.sandboxRequired ? 'required' : workflow.sandbox,
    };
}


/***/ }),

/***/ 62937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ Claims)
/* harmony export */ });
/* harmony import */ var _process_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9694);
/* harmony import */ var _record_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86562);


const TIDYING_MS = 5 * 60_000;
function isHeld({ owner, expiresAt }) {
    const fate = (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .fateOf */ ._)(owner);
    return fate === 'alive' || (fate === 'unknown' && Date.now() < expiresAt);
}
/**
 * One run's claim on something that runs share. Stake it, then look at the rivals: two that come together see each
 * other, so both can step back and try again at different times.
 */
class Claims {
    records;
    runId;
    timeoutMs;
    constructor(folder, { runId, timeoutMs }) {
        this.records = new _record_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .RecordFolder */ .a(folder);
        this.runId = runId;
        this.timeoutMs = timeoutMs;
    }
    stake(detail) {
        const expiresAt = Date.now() + this.timeoutMs + TIDYING_MS;
        this.records.write(this.runId, { ...detail, owner: (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .thisProcess */ .W)(), expiresAt });
    }
    release = () => this.records.remove(this.runId);
    /** The other runs' claims. Those of runs that are over are removed. */
    rivals() {
        return this.records.entries().filter(([runId, claim]) => {
            if (isHeld(claim))
                return runId !== this.runId;
            this.records.remove(runId);
            return false;
        });
    }
}


/***/ }),

/***/ 22259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ commandsOf)
/* harmony export */ });
/** Every shell command that the workflow runs, the gates first. */
function commandsOf({ steps, setup, services }) {
    const gates = steps.flatMap((step) => step.gate ?? []);
    return [
        ...new Set(gates.map((gate) => gate.run)),
        setup,
        ...gates.map(({ focus }) => (focus === 'auto' || focus === 'off' ? undefined : focus)),
        ...services.flatMap(({ start, stop, restart }) => [start, stop, restart]),
    ].filter((command) => command !== undefined);
}


/***/ }),

/***/ 9914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ forgetBytecode)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _in_place_survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98753);



/**
 * Removes what Python and pytest have compiled from these paths. They trust it while its source has the same size and
 * was written in the same second.
 */
function forgetBytecode(top, paths) {
    const stems = new Map();
    for (const path of paths.filter((each) => each.endsWith('.py'))) {
        const cache = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), '__pycache__');
        stems.set(cache, (stems.get(cache) ?? new Set()).add(stemOf(path)));
    }
    for (const [cache, changed] of stems) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(top), cache);
        // A link may lead out of the tree.
        if ((0,_in_place_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .ifReachable */ .zv)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder)) !== folder)
            continue;
        for (const entry of (0,_in_place_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .ifReachable */ .zv)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })) ?? []) {
            const isStale = entry.name.endsWith('.pyc') && !entry.isDirectory() && changed.has(stemOf(entry.name));
            if (isStale)
                (0,_in_place_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .ifReachable */ .zv)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name)));
        }
    }
}
function stemOf(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path).split('.', 1).join('');
}


/***/ }),

/***/ 67096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ WIPED),
/* harmony export */   j: () => (/* binding */ Candidates)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _process_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23499);
/* harmony import */ var _process_redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63245);




const MAX_DIFF_BYTES = 256 * 2 ** 20;
const WIPED = {
    rule: 'checkout-deleted',
    severity: 'reject',
    message: 'Every file of the project was deleted.',
};
/** Turns the trees that agents leave into candidates, and refuses those that must not be stored. */
class Candidates {
    store;
    committed;
    secrets;
    sifted = false;
    /** Racing agents share the secrets' sifting, and the patch file of a tree that both leave. */
    inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(1);
    /** `committed` is the tree whose contents the repository's readers can already see. */
    constructor(store, committed) {
        this.store = store;
        this.committed = committed;
        this.secrets = new _process_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p(store.spec.processes.redactor.secrets, { shapes: false });
    }
    make(tree, parent, iteration, refusal) {
        return this.inTurn(() => this.record(tree, parent, iteration, refusal));
    }
    async record(tree, parent, iteration, refusal) {
        const { store } = this;
        const [snapshot, patch] = await Promise.all([
            store.commit(tree, parent, `Iteration ${iteration}`),
            store.patch(parent.tree, tree),
        ]);
        const candidate = { ...snapshot, parent: { commit: parent.commit, tree: parent.tree }, patch, notes: [] };
        const refused = refusal ?? tooLarge(patch) ?? (await this.leak(tree, patch));
        if (!refused)
            return candidate;
        await store.deletePatch(parent.tree, tree);
        const { redactor } = store.spec.processes;
        const file = await (0,_process_log_js__WEBPACK_IMPORTED_MODULE_1__/* .keepLog */ .O)(await store.writeDiff(parent.tree, tree, 'readable'), redactor);
        const changes = patch.changes.map((change) => ({ ...change, path: redactor.text(change.path) }));
        const finding = {
            ...refused,
            path: refused.path && redactor.text(refused.path),
            message: redactor.text(refused.message),
        };
        return { ...candidate, patch: { file, changes }, refusal: finding };
    }
    async leak(tree, patch) {
        if (this.secrets.secrets.length === 0)
            return undefined;
        const inText = await this.holdsSecret([patch.file, ...this.store.lfsObjects(patch).map(({ file }) => file)]);
        for (const { path, binary, status } of patch.changes) {
            if (status === 'deleted' || !(binary || inText))
                continue;
            const blob = await this.store.extract(tree, path);
            if (blob === undefined)
                continue;
            const found = await this.holdsSecret([blob]);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(blob);
            if (found)
                return secretIn(path);
        }
        return inText ? secretIn(undefined) : undefined;
    }
    async holdsSecret(files) {
        for (const file of files) {
            if (!(await this.secrets.foundIn((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file))))
                continue;
            if (this.sifted)
                return true;
            await this.dropCommittedValues();
            return this.holdsSecret(files);
        }
        return false;
    }
    /** A value that is already committed, such as the password "postgres", would reject every change near it. */
    async dropCommittedValues() {
        const { committed, store } = this;
        const hidden = [];
        for (const secret of this.secrets.secrets) {
            const searchable = committed !== undefined && !secret.trim().includes('\n');
            const found = searchable
                ? await store.git.ask(['grep', '-qF', '-f', '-', committed], { input: secret.trim() })
                : undefined;
            if (found === undefined)
                hidden.push(secret);
        }
        this.secrets = new _process_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p(hidden, { shapes: false });
        this.sifted = true;
    }
}
function secretIn(path) {
    const message = `${path ?? 'The change'} holds the value of a secret. Read it from the environment instead.`;
    return { rule: 'secret', severity: 'reject', path, message };
}
function tooLarge(patch) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(patch.file).size <= MAX_DIFF_BYTES)
        return undefined;
    const message = 'The diff is over the limit of 256 MiB. Leave generated files out, or add them to .gitignore.';
    return { rule: 'diff-too-large', severity: 'reject', message };
}


/***/ }),

/***/ 11150:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ INERT),
/* harmony export */   DR: () => (/* binding */ NODE_CACHES),
/* harmony export */   I6: () => (/* binding */ find),
/* harmony export */   k: () => (/* binding */ anyNamed),
/* harmony export */   wu: () => (/* binding */ writtenSince)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4054);




/** What tools keep beside installed code, and check before they use it. */
const INERT = ['.git', '__pycache__', '.pytest_cache', '.lock'];
/** Where Node's tools keep what they can make again. */
const NODE_CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp'];
/** A test for find(1). */
const anyNamed = (names) => [
    '(',
    ...names.flatMap((name) => ['-o', '-name', name]).slice(1),
    ')',
];
/** Runs find(1), which walks a large folder faster than Node does. Paths are relative to `cwd`. */
async function find(cwd, folders, tests) {
    if (folders.length === 0)
        return [];
    const args = [...folders.map((folder) => `./${folder}`), ...tests, '-print0'];
    // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('find', args, { cwd, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    const [listing] = await Promise.all([(0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stdout), (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close')]);
    // It exits with 1 for a folder that is gone, and still lists the rest.
    if (child.exitCode !== 0 && child.exitCode !== 1)
        throw new Error(`find failed in ${cwd}: ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .exitText */ .iJ)(child)}`);
    return listing
        .split('\0')
        .slice(0, -1)
        .map((path) => path.replace(/^\.\/+/, ''));
}
/** The files and links that were written after the marker file was. Setting a file's time back does not hide it. */
function writtenSince(marker, cwd, folders) {
    const caches = anyNamed([...INERT, ...NODE_CACHES]);
    return find(cwd, folders, [...caches, '-prune', '-o', '!', '-type', 'd', '-cnewer', marker]);
}


/***/ }),

/***/ 20957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ inUseUnder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);
/* harmony import */ var _process_proc_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32111);
/* harmony import */ var _process_process_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9461);




function inUseUnder(top) {
    const inUse = { files: new Set(), folders: new Set() };
    if (process.platform !== 'linux')
        return inUse;
    for (const pid of (0,_process_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .listPids */ .$q)()) {
        const folder = (0,_process_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procLink */ .H9)(pid, 'cwd');
        if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, top))
            inUse.folders.add((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, folder));
        for (const { descriptor, file } of (0,_process_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesWrittenBy */ .yb)(pid)) {
            if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(file, top))
                continue;
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, file);
            inUse.files.add(path);
            const isOutput = descriptor === 1 || descriptor === 2 || /\.(?:log|out)$/.test(path);
            if (!isOutput)
                inUse.folders.add((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path));
        }
    }
    return inUse;
}


/***/ }),

/***/ 98753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PJ: () => (/* binding */ isLink),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   Zv: () => (/* binding */ touchedBetween),
/* harmony export */   kQ: () => (/* binding */ sameStamp),
/* harmony export */   yC: () => (/* binding */ takeSurvey),
/* harmony export */   zv: () => (/* binding */ ifReachable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);




const BATCH = 200;
const OUT_OF_REACH = new Set(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG']);
/** A service may remove its files at any time, and a container's belong to another user. */
function ifReachable(read) {
    try {
        return read();
    }
    catch (error) {
        if (OUT_OF_REACH.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** Undefined unless a file or a link lies there. */
function stampOf(file) {
    const stats = ifReachable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file));
    if (!stats)
        return undefined;
    const { ino: inode, birthtimeMs: born, mode, size, ctimeMs: changed } = stats;
    if (file.endsWith('/.git'))
        return { inode, born, mode, size: Infinity, changed: 0 };
    return stats.isFile() || stats.isSymbolicLink() ? { inode, born, mode, size, changed } : undefined;
}
function isLink({ mode }) {
    return (mode & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFMT) === node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFLNK;
}
function sameStamp(a, b) {
    return a?.inode === b?.inode && a?.changed === b?.changed && a?.size === b?.size;
}
async function takeSurvey({ top, outermost }, ownPaths) {
    const survey = { files: new Map(), folders: new Set(outermost.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, folder))) };
    let visited = 0;
    // A set's iterator also visits what is added on the way.
    for (const folder of survey.folders) {
        const place = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, folder);
        for (const entry of ifReachable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(place, { withFileTypes: true })) ?? []) {
            const [path, file] = [folder === '' ? entry.name : `${folder}/${entry.name}`, `${place}/${entry.name}`];
            if (ownPaths.includes(file))
                continue;
            if (entry.isDirectory() && entry.name !== '.git')
                survey.folders.add(path);
            const stamp = survey.folders.has(path) ? undefined : stampOf(file);
            if (stamp)
                survey.files.set(path, stamp);
        }
        if (++visited % BATCH === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
    }
    return survey;
}
/** The paths that were written, made or removed between two surveys. */
function touchedBetween(before, after) {
    return [
        ...[...before.files.keys()].filter((path) => !sameStamp(before.files.get(path), after.files.get(path))),
        ...[...after.files.keys()].filter((path) => !before.files.has(path)),
    ];
}


/***/ }),

/***/ 58872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   b9: () => (/* binding */ TICK_MS),
/* harmony export */   hp: () => (/* binding */ SetupInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8431);
/* harmony import */ var _tree_entries_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63536);






const isManifest = picomatch__WEBPACK_IMPORTED_MODULE_4___default()([
    '{package,package-lock,npm-shrinkwrap,deno,composer}.json',
    'pnpm-{lock,workspace}.yaml',
    '*.{lock,lockb,lockfile,gemspec,gradle,gradle.kts,csproj}',
    '{pyproject,Cargo,libs.versions}.toml',
    'setup.{py,cfg}',
    '{*requirements*,constraints*}.{txt,in}',
    'go.{mod,sum,work}',
    '{Pipfile,Gemfile,pom.xml,mix.exs}',
], { basename: true, dot: true });
/** File times advance in ticks of up to 10 ms. */
const TICK_MS = 12;
/** Git reads this file when it looks for an object, but not for a setting or a ref. */
const WAY_TO_OBJECTS = '.git/objects/info/alternates';
/**
 * Which files the setup command's results depend on. Access times tell: `npm ci` reads manifests and its work
 * lasts, while a build reads source and must run again, or the gate would load the old code.
 */
class SetupInputs {
    root;
    command;
    read = new Set();
    sourceKinds = new Set();
    listed = new Set();
    folders = new Set();
    readsGit = false;
    everything = false;
    constructor(root, command) {
        this.root = root;
        this.command = command;
    }
    /** Call just before the setup. `probe` is a new path on the checkout's file system. */
    async begin(probe, paths) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(probe);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe, 'file'), 'x');
        this.folders = new Set([...new Set(paths.map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname))].flatMap(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upFrom */ .c9));
        // Our own git commands have listed them.
        for (const folder of this.folders) {
            const stats = this.statsOf(folder);
            if (stats)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lutimesSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), 0, stats.mtime);
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(TICK_MS);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(probe))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe, name));
        if (![probe, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe, 'file')].every((path) => wasRead((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path))))
            this.assumeEverything();
    }
    /** Call just after it, before anything else reads the files. */
    collect(paths) {
        for (const path of paths) {
            const stats = this.statsOf(path);
            // pnpm installs a local package by hard links, which read nothing.
            if (!stats?.isFile() || isManifest(path) || !(wasRead(stats) || stats.nlink > 1))
                continue;
            this.read.add(path);
            this.sourceKinds.add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path));
        }
        for (const folder of this.folders)
            if (this.statsOf(folder)?.atimeMs !== 0)
                this.listed.add(folder);
        const way = this.statsOf(WAY_TO_OBJECTS);
        this.readsGit ||= !way || wasRead(way) || /\brev-parse\b.*\bHEAD\b/.test(this.command);
    }
    assumeEverything() {
        this.everything = true;
    }
    affectedBy(changes) {
        return this.everything || changes.some((change) => this.readsGit || this.notices(change));
    }
    notices({ path, status, newMode }) {
        if (isManifest(path) || this.read.has(path) || newMode === _tree_entries_js__WEBPACK_IMPORTED_MODULE_5__/* .GITLINK */ .Rt)
            return true;
        if (status === 'modified')
            return false;
        // The file, or the new folder that holds it.
        const entry = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upFrom */ .c9)(path).find((each) => this.folders.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(each))) ?? path;
        if (this.listed.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(entry)))
            return true;
        // Looking for a name that is not there leaves no trace.
        return this.command.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(entry)) || (status === 'added' && this.sourceKinds.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path)));
    }
    statsOf(path) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path), { throwIfNoEntry: false });
    }
}
const wasRead = ({ atimeMs, mtimeMs }) => atimeMs > mtimeMs;


/***/ }),

/***/ 25752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ runSetup),
/* harmony export */   y: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _engine_endings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40246);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4054);
/* harmony import */ var _process_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18626);
/* harmony import */ var _process_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23499);
/* harmony import */ var _process_supervisor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62004);





const LOG_TAIL_BYTES = 4096;
async function runSetup(script, place, processes, signal) {
    const logFile = processes.scratch('setup');
    const { exitCode, startError } = await processes.supervisor.run({
        ...(0,_process_supervisor_js__WEBPACK_IMPORTED_MODULE_3__/* .shell */ .v)(script),
        cwd: place.path,
        env: place.env,
        logFile,
        signal,
        confine: { writable: [place.root], network: true },
    });
    signal.throwIfAborted();
    if (exitCode === 0)
        return undefined;
    const log = (0,_process_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .readTail */ .Zr)(await (0,_process_log_js__WEBPACK_IMPORTED_MODULE_2__/* .keepLog */ .O)(logFile, processes.redactor), LOG_TAIL_BYTES).trim();
    return {
        kind: 'setup',
        summary: `The setup command failed (${startError ?? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .exitText */ .iJ)({ exitCode })})`,
        log,
    };
}
/** The ending for an obstacle that no agent caused. */
function blockedBy({ kind, summary, log }) {
    const remedy = kind === 'setup'
        ? 'Make "setup" work in a fresh clone. A variable that it needs must be in env_allowlist.'
        : 'Make the service start by hand, then run it again.';
    return new _engine_endings_js__WEBPACK_IMPORTED_MODULE_0__/* .RunEnded */ .Q({ status: `failed:${kind}`, reason: `${summary}.${log && `\n${log}`}`, remedy });
}


/***/ }),

/***/ 22188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18626);
/* harmony import */ var _git_directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40059);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3133);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14027);
/* harmony import */ var _tree_entries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63536);







const MAX_TEXT_BYTES = 4 * 2 ** 20;
function remember(cache, key, make) {
    if (!cache.has(key))
        cache.set(key, make());
    return cache.get(key);
}
/** The run's private git directory. Snapshots go through it, so nothing that an agent does to git can hide a change. */
class Store {
    path;
    git;
    spec;
    changeLists = new Map();
    patches = new Map();
    listings = new Map();
    constructor(spec) {
        this.spec = spec;
        this.path = spec.path;
        // Git streams a file above the threshold, and would hold a smaller one in memory several times over.
        // Compressing what lasts only for the run would slow the snapshot that a cancellation waits for.
        const settings = '[core]\nbigFileThreshold = 16m\ncompression = 0';
        (0,_git_directory_js__WEBPACK_IMPORTED_MODULE_3__/* .writeGitDirectory */ .j)(spec.path, { ...spec, config: `${settings}\n${spec.config ?? ''}` });
        this.git = new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(spec.path, { ...spec.env, ..._git_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_USER_CONFIG */ .tn, ..._git_js__WEBPACK_IMPORTED_MODULE_4__/* .IDENTITY */ .zK, GIT_DIR: spec.path });
    }
    get objects() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, 'objects');
    }
    /** Git for one folder of files, with an index of its own. */
    gitFor(workTree, indexFile) {
        return this.git.with({ cwd: workTree, env: { GIT_WORK_TREE: workTree, GIT_INDEX_FILE: indexFile } });
    }
    /** Keeps untracked files that match these gitignore patterns out of snapshots. */
    exclude(patterns) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, 'info/exclude'), patterns.map((pattern) => `${pattern}\n`).join(''));
    }
    async commit(tree, parent, message) {
        const parents = parent ? ['-p', parent.commit] : [];
        return { tree, commit: await this.git.text(['commit-tree', ...parents, '-m', message, tree]) };
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return remember(this.changeLists, `${from} ${to}`, () => (0,_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .listChanges */ .Wd)(this.git, from, to));
    }
    /** Writes the diff to a new file. */
    async writeDiff(from, to, form) {
        const file = this.spec.processes.scratch('patch');
        if (from === to)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
        else
            await (0,_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .writePatch */ .CZ)(this.git, { from, to, file, form });
        return file;
    }
    /** Remembered, because a run's final patch is often its only iteration's, and a cancellation waits for both. */
    patch(from, to) {
        return remember(this.patches, `${from} ${to}`, async () => {
            const [file, changes] = await Promise.all([this.writeDiff(from, to, 'exact'), this.changes(from, to)]);
            return { file, changes };
        });
    }
    async deletePatch(from, to) {
        const { file } = await this.patch(from, to);
        this.patches.delete(`${from} ${to}`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
    }
    async diffForPrompt(from, to, maxLines) {
        const file = await this.writeDiff(from.tree, to.tree, 'readable');
        const lines = [];
        for (const line of (0,_process_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .readLines */ .Se)(file, 64 * 1024)) {
            if (lines.length === maxLines) {
                lines.push(`[diff truncated after ${maxLines} lines]`);
                break;
            }
            lines.push(this.spec.processes.redactor.text(line).slice(0, 2000));
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
        return lines.join('\n');
    }
    list(tree) {
        return remember(this.listings, tree, () => (0,_tree_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(this.git, tree));
    }
    /** Writes a blob to a new file. Undefined if the tree has none at that path. */
    async extract(tree, path) {
        const file = this.spec.processes.scratch('blob');
        const found = await this.git.ask(['cat-file', 'blob', `${tree}:${path}`], { outputFile: file });
        return found === undefined ? undefined : file;
    }
    /** Undefined for a file that is absent or very large. */
    async read(tree, path) {
        const file = await this.extract(tree, path);
        if (file === undefined)
            return undefined;
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > MAX_TEXT_BYTES ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
        return text;
    }
    /** The snapshot with some files put back as `source` has them. */
    async restore(snapshot, source, files) {
        const listed = await this.list(source.tree);
        const absent = { mode: '0', object: '0'.repeat(source.tree.length) };
        const entries = [];
        for (const { path, content } of files) {
            const entry = listed.get(path);
            if (content === undefined)
                entries.push([path, entry ?? absent]);
            else {
                const object = await this.git.text(['hash-object', '-w', '--stdin'], { input: content });
                entries.push([path, { mode: entry?.mode ?? '100644', object }]);
            }
        }
        return this.commit(await this.treeWith(snapshot.tree, entries), snapshot, 'Put files back');
    }
    async treeWith(tree, entries) {
        const git = this.withNewIndex();
        await git.text(['read-tree', tree]);
        await (0,_tree_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .stageEntries */ .fk)(git, entries);
        return git.text(['write-tree']);
    }
    /** Undefined if a patch does not apply. */
    async applyPatches(snapshot, patchFiles) {
        const tree = await (0,_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .patchedTree */ .Af)(this.withNewIndex(), snapshot.tree, patchFiles);
        return tree === undefined ? undefined : this.commit(tree, snapshot, 'Replay a patch');
    }
    /** The Git LFS objects whose pointers a patch adds. */
    lfsObjects(patch) {
        const { lfsStorage } = this.spec;
        if (lfsStorage === undefined)
            return [];
        const oids = new Set();
        for (const line of (0,_process_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .readLines */ .Se)(patch.file, 100))
            if (/^\+oid sha256:[\da-f]{64}$/.test(line))
                oids.add(line.slice(-64));
        return [...oids].map((oid) => ({ oid, file: (0,_git_directory_js__WEBPACK_IMPORTED_MODULE_3__/* .lfsFile */ .g)(lfsStorage, oid) })).filter(({ file }) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    }
    withNewIndex() {
        return this.git.with({ env: { GIT_INDEX_FILE: this.spec.processes.scratch('index') } });
    }
}


/***/ }),

/***/ 63536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rt: () => (/* binding */ GITLINK),
/* harmony export */   fk: () => (/* binding */ stageEntries),
/* harmony export */   nT: () => (/* binding */ listTree)
/* harmony export */ });
/** The mode of a submodule's entry. */
const GITLINK = '160000';
/** Every file, link and submodule of a tree, by its path. */
async function listTree(git, tree) {
    return new Map((await git.fields(['ls-tree', '-r', '-z', tree])).map((field) => {
        const tab = field.indexOf('\t');
        const [mode = '', , object = ''] = field.slice(0, tab).split(' ');
        return [field.slice(tab + 1), { mode, object }];
    }));
}
/** Puts these entries into git's index. An object of all zeros removes its path. */
async function stageEntries(git, entries) {
    const input = entries.map(([path, { mode, object }]) => `${mode} ${object}\t${path}\0`).join('');
    if (input !== '')
        await git.text(['update-index', '-z', '--index-info'], { input });
}


/***/ })

};
