import { stripVTControlCharacters } from 'node:util';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Terminal } from '../../src/cli/terminal.js';

const CLEAR_LINE = '\r\u001b[2K';
const GREEN = '\u001b[32m';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const begins = (iteration, agent) => ({
  type: 'iteration-started',
  iteration,
  agent,
  step: 'fix',
  attempt: 2,
  maxAttempts: 5,
});
const ends = (iteration, claim, usd = null) => ({
  type: 'agent-finished',
  iteration,
  result: { outcome: 'finished', claim, usd, durationMs: 1000 },
});
const finished = (more = {}) => ({
  type: 'run-finished',
  result: {
    status: 'succeeded',
    verified: true,
    reason: 'The gate passed.',
    totalIterations: 1,
    durationMs: 5,
    totalUsd: 0,
    ...more,
  },
});

/** A terminal on which a run has started. */
function screen({ isTTY = true, columns = 100, env = {} } = {}) {
  let written = '';
  const terminal = new Terminal({ isTTY, columns, write: (text) => (written += text) }, env);
  const show = (...events) => events.forEach((event) => terminal.show(event));
  const budget = { maxUsd: 5, timeoutMs: 1_800_000 };
  const startedAt = new Date().toISOString();
  show({ type: 'run-started', run: { runId: 'r', workflow: { name: 'w' }, dirty: true, startedAt, budget } });
  return {
    show,
    written: () => written,
    liveAfter: (ms) => {
      jest.advanceTimersByTime(ms);
      return stripVTControlCharacters(written.split(CLEAR_LINE).at(-1).split('\n').at(-1));
    },
  };
}

const busy = [
  begins(1, 'codex'),
  { type: 'spend', iteration: 1, usd: 0.25 },
  { type: 'agent-activity', iteration: 1, text: 'Edit\nsrc/parser/\u001b[2Jdates.ts' },
];

test('the live line shows the step, time and money against the budget, and what is being done', () => {
  const { show, liveAfter } = screen();
  expect(liveAfter(2000)).toBe('setting up | 2s of 30m | $0.00 of $5.00');
  show(...busy);
  expect(liveAfter(63_000)).toBe('fix 2/5 | 1m 5s of 30m | $0.25 of $5.00 | codex: Edit src/parser/dates.ts');
  show(ends(1, ''), { type: 'gate-started', iteration: 1, purpose: 'full', command: 'npm test' });
  expect(liveAfter(1000)).toBe('fix 2/5 | 1m 6s of 30m | $? of $5.00 | gate: npm test');
});

test.each([
  [50, 'fix 2/5 3s/30m $0.25/$5.00 | codex: Edit src/par…'],
  [10, 'fix 2/5 …'],
])('it fits %i columns', (columns, line) => {
  const { show, liveAfter } = screen({ columns });
  show(...busy);
  expect(liveAfter(3000)).toBe(line);
});

test('in a race each agent keeps its place on the live line, and each lasting line has its heading', () => {
  const { show, liveAfter, written } = screen({ env: { NO_COLOR: '1' } });
  show(begins(1, 'codex'), begins(2, 'gemini'), { type: 'agent-activity', iteration: 1, text: 'long '.repeat(99) });
  expect(liveAfter(1000)).toMatch(/\$\? of \$5\.00 \| codex: long.*… \| gemini: working$/);
  show(ends(1, 'Done'));
  expect(written()).toContain('fix: iteration 2/5, codex (continued)\n  agent:   "Done"');
});

test('the ending takes the live line away for good', () => {
  const { show, liveAfter, written } = screen();
  show(...busy, finished());
  expect(liveAfter(1000)).toBe('');
  expect(written()).toContain(`${GREEN}succeeded`);
});

test('NO_COLOR keeps the live line and drops the colours', () => {
  const { show, liveAfter, written } = screen({ env: { NO_COLOR: '1' } });
  expect(liveAfter(1000)).toContain('setting up');
  show(finished());
  expect(written()).not.toMatch(/\[\d+m/);
});

test.each([[{ isTTY: false }], [{ env: { TERM: 'dumb' } }]])('with %j the output is plain', (options) => {
  const { show, liveAfter, written } = screen(options);
  show(...busy, ends(1, 'Done\u001b]0;title\u0007'));
  expect(liveAfter(1000)).toBe('');
  expect(written()).toBe(
    'w: run r, from uncommitted work\nfix: iteration 2/5, codex\n  agent:   "Done" (1s, cost unknown)\n',
  );
});

test('an ending says that it is unverified, and where each flaky test lives', () => {
  const { show, written } = screen({ isTTY: false });
  const ranking = [{ name: 'adds', file: 'a.test.js', failed: 3, runs: 30 }];
  show(finished({ verified: false, flaky: { ranking } }));
  expect(written()).toMatch(/flaky: +adds \(a\.test\.js\): failed 3 of 30\nsucceeded \(unverified\)/);
});
