import { expect, test } from '@jest/globals';
import { packageOf } from '../../src/agents/probe.js';
import { scenario } from '../support/action.js';
import { tempFolder } from '../support/project.js';
import { agentRegistry, pathWithOnly } from '../support/registry.js';

test.each([
  ['claude', true],
  ['./claude', false],
])("verity.yaml's missing command %s is installed: %s", async (command, isInstalled) => {
  const wanted = packageOf('claude-code');
  const registry = await agentRegistry(wanted);
  const agent = { command, args: ['--version'] };
  const verity = { agent, prompt_file: 'PROMPT.md', test_command: 'false', max_iterations: 1 };
  const { act } = await scenario({ files: { 'PROMPT.md': 'Fix it.', 'verity.yaml': verity } });
  const { log } = await act({
    inputs: { workflow: 'verity.yaml', publish: 'none' },
    env: {
      PATH: pathWithOnly(['node', 'npm', 'git', 'sh', 'bash', 'cat']),
      RUNNER_TOOL_CACHE: tempFolder(),
      npm_config_registry: registry.url,
    },
  });
  const hasRun = log.includes(`${wanted.version} (Claude Code)`);
  expect([registry.requests.length > 0, hasRun]).toEqual([isInstalled, isInstalled]);
});
