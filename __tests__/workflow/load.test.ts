import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { resolveWorkflow } from '../../src/run/resolve.js';
import { resolveInputs } from '../../src/workflow/inputs.js';
import { project, tempFolder, writeFiles } from '../support/project.js';

function load(text, more = {}) {
  const cwd = tempFolder();
  writeFiles(cwd, { '.untilgreen/w.yaml': text, ...more });
  return resolveWorkflow({ cwd });
}

const STEP = 'steps:\n  - id: fix\n    gate: { run: npm test }\n';
const V1 = 'version: 1\n';

describe('a good file', () => {
  test('needs only a version and steps', async () => {
    const { workflow, warnings } = await load(V1 + STEP);
    expect(warnings).toEqual([]);
    expect(workflow).toMatchObject({
      name: 'w',
      budget: { maxUsd: 10, maxIterations: 50, timeoutMs: 3_600_000 },
      brake: { identicalGateFailures: 3, identicalDiffs: 2, emptyDiffs: 2 },
      workspace: { mode: 'isolated', keep: false },
      guard: { tests: 'original' },
      sandbox: 'auto',
      steps: [
        {
          agents: [{ use: 'claude-code' }],
          precheck: false,
          gate: { timeoutMs: 600_000, passWhen: { exitCode: 0 }, repeat: 1, focus: 'auto' },
          onPass: { to: 'next' },
          onFail: { to: 'retry' },
          maxIterations: 3,
        },
      ],
    });
  });

  test('reads the same with a byte order mark and Windows line endings', async () => {
    const text = `${V1}steps:\n  - prompt: |\n      One\n      Two\n    gate:\n      run: |\n        a\n        b\n`;
    const [clean, saved] = await Promise.all([load(text), load(`\uFEFF${text.replaceAll('\n', '\r\n')}`)]);
    expect(saved.workflow.steps).toEqual(clean.workflow.steps);
  });

  test('may use anchors, merge keys, empty keys, and numbers or booleans as text', async () => {
    const { workflow } = await load(
      `${V1}inputs:\n  python: { default: 3.10 }\n  task:\nflaky:\nagents:\n  a: { command: x, args: [007], timeout: 1h30m }\n` +
        'services:\n  - &db { name: a, start: true, env: { PORT: 5432, DEBUG: false, EMPTY: } }\n  - { <<: *db, name: b }\n' +
        'steps:\n  - { agent: a, gate: { run: true } }\n',
    );
    expect(resolveInputs(workflow, {})).toEqual({ python: '3.10', task: '' });
    expect(workflow.services[1]).toMatchObject({
      name: 'b',
      start: 'true',
      env: { PORT: '5432', DEBUG: 'false', EMPTY: '' },
    });
    expect(workflow.steps[0].agents[0]).toMatchObject({ args: ['007'], timeoutMs: 5_400_000 });
    expect([workflow.flaky.runs, workflow.guard.tests]).toEqual([30, 'editable']);
  });

  test('takes its prompt from a file, which the guard then knows', async () => {
    const { workflow } = await load(`${V1 + STEP}    prompt_file: task.md\n`, { 'task.md': 'Try {{ iteration }}' });
    expect(workflow.steps[0].prompt).toEqual(['Try ', { kind: 'iteration' }, '']);
    expect(workflow.ownFiles).toEqual(['.untilgreen/w.yaml', 'task.md']);
  });

  test('is warned about each template variable in any command, and not about other braces', async () => {
    const { warnings } = await load(
      [
        'version: 1',
        'setup: echo {{ workspace.path }}',
        'services:',
        '  - name: db',
        '    start: echo {{ inputs.max-size }}',
        '    stop: echo {{ steps.fix.gate.output }}',
        '    restart: echo {{ iteration }} {{ .State.Status }} {{ end }}',
        'steps:',
        '  - gate:',
        '      run: echo {{ iteration }}',
        '      focus: echo {{ gate.output }}',
      ].join('\n'),
    );
    const messages = Object.fromEntries(warnings.map(({ line, message }) => [line, message]));
    expect(warnings.map(({ line }) => line).toSorted((a, b) => a - b)).toEqual([2, 5, 6, 7, 10, 11]);
    expect(messages[5]).toContain('"$UNTILGREEN_INPUT_MAX_SIZE"');
    expect(messages[10]).toContain('"iteration" works only in a prompt');
  });

  test('is warned about ungated and unreachable steps', async () => {
    const { warnings } = await load(`${V1 + STEP}    on_pass: success\n  - { id: extra, prompt: Hi }\n`);
    expect(warnings.map(({ line, message }) => `${line} ${message}`)).toEqual([
      expect.stringMatching(/^6 .*unreachable/),
      expect.stringMatching(/^6 .*no gate/),
    ]);
  });
});

const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`).join('\n');

test.each([
  [`${V1 + STEP}    max_iteration: 2\n`, '5:5: error: Unknown key "max_iteration". Did you mean "max_iterations"?'],
  [`${V1}agents:\n  a: { use: codex, modle: x }\n${STEP}`, '3:20: error: Unknown key "modle". Did you mean "model"?'],
  [STEP, '1:1: error: "version" is missing.'],
  ['', '1:1: error: The file must be a map'],
  [`version: 2\n${STEP}`, '1:10: error: Bad value for "version" (2).'],
  [`${V1}steps:\n\t- id: a\n`, '3:1: error: Tabs are not allowed as indentation. Indent with spaces.'],
  [V1 + STEP + V1, '5:1: error: Map keys must be unique.'],
  [`${V1}budget: { max_usd: $5 }\n${STEP}`, '2:20: error: Bad value for "max_usd" ("$5"). It must be a number'],
  [`${V1}budget: { max_usd: .inf }\n${STEP}`, '2:20: error: Bad value for "max_usd"'],
  [`${V1 + STEP}    max_iterations: 0\n`, '5:21: error: Bad value for "max_iterations" (0). It must be at least 1.'],
  [
    `${V1}agents: { a: { command: x, timeout: 10 } }\n${STEP}`,
    '2:37: error: Bad value for "timeout" ("10"). Write a duration',
  ],
  [`${V1 + STEP}    on_fail: goto:fxi\n`, '5:14: error: goto names an unknown step, "fxi". Did you mean "fix"?'],
  [`${V1 + STEP}  - { id: fix, prompt: x }\n`, '5:11: error: Duplicate step id "fix".'],
  [`${V1 + STEP}    prompt: |\n      Hello\n      {{ inputs.task }}\n`, '7:7: error: Input "task" is not declared.'],
  [
    `${V1 + STEP}    prompt: "{{ gate.ouptut }}"\n`,
    '5:14: error: Unknown template variable "gate.ouptut". Did you mean "gate.output"?',
  ],
  [`${V1 + STEP}    prompt: "{{#if x}}"\n`, '5:14: error: Unknown template variable'],
  [`${V1 + STEP}    prompt: {{ iteration }}\n`, '5:5: error: Bad value for "prompt". It must be text. Put quotes'],
  [`${V1 + STEP}    prompt_file: gone.md\n`, '5:18: error: There is no file "gone.md"'],
  [`${V1 + STEP}    agent: claude\n`, '5:12: error: Unknown agent "claude".'],
  [
    `${V1 + STEP}    agent: codex\n    constraints: { max_turns: 3 }\n`,
    '6:5: error: The agent "codex" cannot enforce max_turns.',
  ],
  [`${V1 + STEP}    on_pass: goto:fix\n`, '2:1: error: No route leads to success.'],
  [
    `${V1}inputs: { a: { required: true, default: x } }\n${STEP}`,
    '2:41: error: Input "a" is required and has a default.',
  ],
  [
    `${V1}steps: [{ gate: { run: x, pass_when: { output_matches: "(" } } }]`,
    '2:56: error: Bad value for "output_matches"',
  ],
  [`k0: &k0 x\n${bomb}`, '1:1: error: Excessive alias count'],
])('a bad file is refused at its place: %#', async (text, message) => {
  await expect(load(text)).rejects.toThrow(`.untilgreen/w.yaml:${message}`);
});

test.each([
  ['over the limit of 1 MiB', `# ${'x'.repeat(2 ** 20)}`],
  ['is not UTF-8', Buffer.from(`\uFEFF${V1}`, 'utf16le')],
])('a file that is %s is refused', async (message, content) => {
  await expect(load(content)).rejects.toThrow(message);
});

test('inputs are checked by name and for presence', async () => {
  const { workflow } = await load(`${V1}inputs: { task: { required: true } }\n${STEP}`);
  expect(() => resolveInputs(workflow, {})).toThrow('--input task=');
  expect(() => resolveInputs(workflow, { tsak: 'x' })).toThrow('Did you mean "task"?');
});

test('verity.yaml is one in-place step, with paths relative to it and a prompt that is no template', async () => {
  const cwd = tempFolder();
  const verity = { agent: { command: 'claude', args: ['-p'] }, prompt_file: './P.md', test_command: 'go test' };
  writeFiles(cwd, { 'a/verity.yaml': verity, 'a/P.md': 'Greet {{name}}' });
  const { workflow } = await resolveWorkflow({ cwd, config: 'a/verity.yaml' });
  expect(workflow).toMatchObject({
    directory: join(cwd, 'a'),
    workspace: { mode: 'in-place' },
    context: { maxDiffLines: 200, maxTestOutputLines: 100 },
    steps: [{ precheck: true, maxIterations: 10, agents: [{ command: 'claude', args: ['-p'], timeoutMs: 600_000 }] }],
  });
  expect(workflow.steps[0].prompt[0]).toBe('Greet {{name}}');
});

test('the CLI exits with 2 for a bad file or bad usage, before anything runs', async () => {
  const repo = project({
    '.untilgreen/good.yml': V1 + STEP,
    '.untilgreen/bad.yaml': `${V1}setup: touch ran\nstep: []\n`,
  });
  const [lint, bad, several, flag] = await Promise.all(
    [['lint'], ['run', 'bad'], ['run'], ['run', '--nope']].map((args) => repo.cli(args)),
  );
  expect([lint, bad, several, flag].map(({ code }) => code)).toEqual([2, 2, 2, 2]);
  expect(lint.stdout).toBe('.untilgreen/good.yml: ok\n');
  expect(bad.stderr).toContain('.untilgreen/bad.yaml:3:1: error: Unknown key "step". Did you mean "steps"?');
  expect(several.stderr).toContain('several workflows: bad, good');
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
});
