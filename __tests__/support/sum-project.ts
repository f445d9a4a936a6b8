import { project } from './project.js';

export const BROKEN = 'export const sum = (a, b) => a - b;\n';
export const FIXED = 'export const sum = (a, b) => a + b;\n';

/** Shell commands for a scripted agent. */
export const FIX = `printf '${FIXED.trim()}\\n' > sum.js; echo Fixed it.`;
export const wrong = (n) => `echo 'export const sum = (a, b) => a + b + ${n};' > sum.js; echo All tests pass!`;

export const SUM_FILES = {
  'package.json': { type: 'module', scripts: { test: 'node --test' } },
  'sum.js': BROKEN,
  'sum.test.js': [
    "import assert from 'node:assert';",
    "import test from 'node:test';",
    "import { sum } from './sum.js';",
    "test('adds', () => assert.strictEqual(sum(2, 3), 5));",
    "test('keeps zero', () => assert.strictEqual(sum(0, 0), 0));",
    '',
  ].join('\n'),
};

/** A gate that costs no start-up time, for tests that are about something else. */
export const QUICK_GATE = { run: 'cat sum.js; grep -q "a + b;" sum.js' };

/**
 * A red project with a committed workflow. `turns` script its agent, `step` and `workflow` add keys, and
 * `files` add files.
 */
export function sumProject({ turns = [FIX], step = {}, workflow = {}, files = {} } = {}) {
  const repo = project({ ...SUM_FILES, ...files });
  const agent = repo.agent(...turns);
  const configure = (more = {}) =>
    repo.commit({
      '.untilgreen/fix.yaml': {
        version: 1,
        defaults: { agent: 'scripted' },
        steps: [{ id: 'fix', gate: QUICK_GATE, ...step }],
        ...workflow,
        ...more,
        agents: { scripted: agent.spec, ...workflow.agents, ...more.agents },
      },
    });
  configure();
  return { ...repo, prompts: agent.prompts, spec: agent.spec, configure };
}
