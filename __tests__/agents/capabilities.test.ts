import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { costKnowledge, keyVariables, needsSandbox, unenforceable } from '../../src/agents/capabilities.js';
import { missingAgent, packageOf, probeAgent } from '../../src/agents/probe.js';
import { BUILT_IN_AGENTS } from '../../src/workflow/model.js';
import { ROOT, tempFolder, writeFiles } from '../support/project.js';
import { command, vendor } from './bench.js';

test.each([
  [vendor('claude-code'), { maxTurns: 30, allowedTools: ['Read', 'Edit(src/**)'], network: false }, []],
  [vendor('claude-code'), { network: false }, [/network: false.*limit allowed_tools/]],
  [vendor('claude-code'), { network: false, allowedTools: ['Bash(npm test)'] }, [/network: false/]],
  [vendor('claude-code', { args: ['--tools=default'] }), { allowedTools: ['Read'] }, [/remove --tools=default/]],
  [vendor('codex'), { network: false }, []],
  [vendor('codex', { args: ['--sandbox', 'danger-full-access'] }), { network: false }, [/remove the args/]],
  [vendor('codex'), { maxTurns: 3, allowedTools: [] }, [/max_turns.*claude-code or gemini/, /allowed_tools/]],
  [
    vendor('gemini'),
    { allowedTools: ['Read', 'Bash(ls)', 'toString'] },
    [/"Bash\(ls\)".*Choose from Read/, /toString/],
  ],
  [vendor('cursor'), { network: true }, []],
  [command('mine'), { maxTurns: 3, network: false }, [/max_turns/]],
])('constraints, case %#', (agent, constraints, expected) => {
  expect(unenforceable(agent, constraints)).toEqual(expected.map((words) => expect.stringMatching(words)));
});

test('only a command needs our sandbox to stay offline', () => {
  const agents = [command('mine'), vendor('codex')];
  expect(agents.map((agent) => needsSandbox(agent, { network: false }))).toEqual([true, false]);
  expect(needsSandbox(agents[0], {})).toBe(false);
});

test('a command that is a known CLI has its keys', () => {
  expect(keyVariables(command('/opt/bin/claude'))).toContain('ANTHROPIC_API_KEY');
  expect(keyVariables(command('./agent'))).toEqual([]);
});

test.each([
  [vendor('claude-code'), undefined],
  [vendor('codex', { model: 'gpt-4.1' }), undefined],
  [vendor('codex', { model: 'odd', price: { input: 1, output: 1 } }), undefined],
  [vendor('codex', { model: 'odd' }), expect.stringContaining('No price is known for odd')],
  [vendor('codex'), expect.stringContaining('names no model')],
  [vendor('cursor', { price: { input: 1, output: 1 } }), expect.stringContaining('does not report')],
  [command('mine'), expect.stringContaining('does not report')],
])('cost knowledge, case %#', async (agent, expected) => {
  expect(await costKnowledge(agent)).toEqual(expected);
});

test('the tested versions are those that the end-to-end tests install', () => {
  const tools = JSON.parse(readFileSync(join(ROOT, '__tests__/e2e/tools/package.json'), 'utf8'));
  const packages = BUILT_IN_AGENTS.flatMap((id) => packageOf(id) ?? []);
  expect(packages).toHaveLength(5);
  for (const { name, version, needsInstallScript } of packages)
    expect([name, version, needsInstallScript]).toEqual([name, tools.dependencies[name], name in tools.allowScripts]);
});

test('the probe names the first thing that is amiss', async () => {
  const folder = tempFolder();
  const env = { PATH: folder, HOME: folder };
  const install = (script) => writeFiles(folder, { codex: `#!/bin/sh\n${script}` });
  const remedy = async () => (await probeAgent('codex', env)).remedy;
  expect(await remedy()).toMatch(/^Install it/);
  expect(missingAgent(vendor('codex'), env, folder).reason).toMatch(/not installed/);
  install('exit 1');
  expect(await remedy()).toMatch(/does not start/);
  expect(missingAgent(vendor('codex'), env, folder)).toBeUndefined();
  install('echo codex-cli 0.1.0');
  expect(await remedy()).toMatch(/OPENAI_API_KEY/);
  writeFiles(folder, { '.codex/auth.json': '{}' });
  expect(await remedy()).toMatch(/tested version/);
  install(`echo codex-cli ${packageOf('codex').version}`);
  expect(await probeAgent('codex', env)).toMatchObject({
    credentials: join(folder, '.codex/auth.json'),
    remedy: undefined,
  });
});
