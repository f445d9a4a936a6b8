// The loop alone, against ports that a seed scripts. __tests__/run drives it with real git and processes.
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Meter } from '../../src/engine/budget.js';
import { runLoop } from '../../src/engine/loop.js';
import { renderPrompt } from '../../src/engine/prompt.js';

const snapshotOf = (tree) => ({ tree, commit: tree });
const IDS = ['s0', 's1', 's2'];
const STEP = {
  strategy: 'ladder',
  agents: [{ name: 'a' }],
  prompt: [],
  constraints: {},
  gate: {},
  onPass: { to: 'next' },
  onFail: { to: 'retry' },
  maxIterations: 9,
};

/** `turns` say what each call leaves and costs, and `outcomeOf` how a tree is judged. */
async function play({ steps, budget, turns, outcomeOf }) {
  const events = [];
  const left = new Map();
  const meter = new Meter(budget);
  let calls = 0;
  const outcome = await runLoop({
    workflow: { steps, context: {}, brake: { identicalGateFailures: 3, identicalDiffs: 2, emptyDiffs: 2 } },
    inputs: {},
    meter,
    emit: (event) => events.push(event),
    redact: (text) => text,
    signal: new AbortController().signal,
    workspace: {
      start: snapshotOf('t0'),
      lane: async (path) => ({
        path,
        moveTo: async () => {},
        snapshot: async () => ({ ...snapshotOf(left.get(path)), notes: [] }),
      }),
    },
    agents: {
      promptLimit: () => undefined,
      async call({ cwd, signal, onSpend }) {
        const { tree, usd, outcome: ended = 'finished' } = turns[calls++ % turns.length];
        left.set(cwd, tree);
        onSpend(usd);
        return { outcome: signal.aborted ? 'stopped' : ended, usd, claim: 'All tests pass!', durationMs: 1 };
      },
    },
    judge: {
      anticipate: async () => {},
      judge: async ({ snapshot: { tree } }) => ({
        verdict: { outcome: outcomeOf(tree), signature: tree, feedback: '' },
      }),
    },
  });
  return { ...outcome, meter, events };
}

test('every workflow ends within its budget, and succeeds only on a tree that a gate passed', async () => {
  const route = (...plain) => fc.constantFrom(...plain.map((to) => ({ to })), ...IDS.map((id) => ({ to: 'step', id })));
  const step = (id) =>
    fc
      .record({
        strategy: fc.constantFrom('ladder', 'race'),
        agents: fc.array(fc.constant({ name: 'a' }), { minLength: 1, maxLength: 3 }),
        precheck: fc.boolean(),
        onPass: route('next', 'next', 'success'),
        onFail: route('retry', 'retry', 'retry', 'fail'),
        maxIterations: fc.integer({ min: 1, max: 6 }),
      })
      .map((keys) => ({ ...STEP, ...keys, id }));
  const turn = fc.record({
    tree: fc.nat(5).map((n) => `t${n}`),
    usd: fc.nat(3),
    outcome: fc.constantFrom('finished', 'finished', 'finished', 'timeout', 'unavailable'),
  });
  const scenario = fc.record({
    steps: fc.tuple(...IDS.map(step)),
    budget: fc.record({ maxUsd: fc.integer({ min: 1, max: 30 }), maxIterations: fc.integer({ min: 1, max: 15 }) }),
    turns: fc.array(turn, { minLength: 1 }),
    outcomes: fc.array(fc.constantFrom('pass', 'fail', 'fail', 'rejected', 'needs_review'), {
      minLength: 6,
      maxLength: 6,
    }),
  });
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(scenario, async ({ outcomes, ...given }) => {
      const outcomeOf = (tree) => outcomes[Number(tree.slice(1))];
      const { ending, position, verified, events } = await play({ ...given, outcomeOf });
      statuses.add(ending.status);
      let spent = 0;
      for (const event of events) {
        if (event.type === 'spend') spent = event.totalUsd;
        if (event.type !== 'iteration-started') continue;
        expect(spent).toBeLessThan(given.budget.maxUsd);
        expect(event.iteration).toBeLessThanOrEqual(given.budget.maxIterations);
        expect(event.attempt).toBeLessThanOrEqual(event.maxAttempts);
      }
      expect(verified).toBe(ending.status === 'succeeded');
      if (verified) expect(outcomeOf(position.snapshot.tree)).toBe('pass');
    }),
    { seed: 2, numRuns: 3000 },
  );
  expect([...statuses].toSorted((a, b) => a.localeCompare(b))).toEqual([
    'aborted:budget_iterations',
    'aborted:budget_usd',
    'aborted:doom_loop',
    'failed:agent',
    'failed:agent_timeouts',
    'failed:max_iterations',
    'failed:needs_review',
    'failed:on_fail',
    'succeeded',
  ]);
});

test.each([
  ['t1', 'succeeded'],
  ['t2', 'aborted:budget_usd'],
])('a call that overspends is still judged: %s is %s', async (tree, status) => {
  const { ending, meter } = await play({
    steps: [{ ...STEP, id: 'fix' }],
    budget: { maxUsd: 1, maxIterations: 9 },
    turns: [{ tree, usd: 1.5 }],
    outcomeOf: (judged) => (judged === 't1' ? 'pass' : 'fail'),
  });
  expect([ending.status, meter.totalUsd, meter.iterations]).toEqual([status, 1.5, 1]);
});

test('a prompt that is too long is cut in its context, never in its task', () => {
  const values = { inputs: { task: 'the task' }, gateOutput: () => 'é'.repeat(500), diff: 'd'.repeat(500) };
  const template = [{ kind: 'gate-output' }, { kind: 'input', name: 'task' }];
  const prompt = renderPrompt(template, values, 200);
  expect(prompt).toMatch(/^é+\n\[cut to fit\]\nthe task\n\nThe changes so far[^]*d\n\[cut to fit\]\n$/);
  expect(Buffer.byteLength(prompt)).toBeLessThanOrEqual(200);
  expect(renderPrompt(template, values, 5)).toBeUndefined();
});
