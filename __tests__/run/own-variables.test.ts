import { expect, test } from '@jest/globals';
import { scenario } from '../support/action.js';
import { project } from '../support/project.js';

const env = { STATE_DIR: 'state', INPUT_FILE: 'input', ACTIONS_ANY: 'any' };
const verity = (seen) => ({
  'PROMPT.md': 'Fix it.',
  'verity.yaml': {
    agent: { command: 'true' },
    prompt_file: 'PROMPT.md',
    test_command: `test "$STATE_DIR/$INPUT_FILE/$ACTIONS_ANY" = ${seen}`,
  },
});

test.each([
  [{}, 'state/input/'],
  [{ GITHUB_ACTIONS: 'true' }, '//'],
])("STATE_* and INPUT_* are the user's own, except under a runner: %j", async (more, seen) => {
  expect((await project(verity(seen)).run([], { env: { ...env, ...more } })).code).toBe(0);
});

test('the Action withholds them even where no runner started it', async () => {
  const { act } = await scenario({ files: verity('//') });
  const unset = { GITHUB_ACTIONS: undefined, GITHUB_OUTPUT: undefined, GITHUB_STATE: undefined };
  const { code } = await act({ inputs: { workflow: 'verity.yaml', publish: 'none' }, env: { ...env, ...unset } });
  expect(code).toBe(0);
});
