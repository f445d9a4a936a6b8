import { expect, test } from '@jest/globals';
import { scenario } from '../support/action.js';
import { writeFiles } from '../support/project.js';

test("opens a pull request, updates it, and steps aside for a person's commit", async () => {
  const { repo, github, act } = await scenario();
  const leaveFiles = (workspace) =>
    writeFiles(workspace, { 'left-over.log': '', answer: 'changed by an earlier step' });
  const first = await act({ prepare: leaveFiles });
  const { branch } = first.outputs;
  expect(first).toMatchObject({
    code: 0,
    outputs: { 'pull-request-url': github.pulls[0].html_url, commit: github.tip(branch) },
  });
  expect(github.git(['diff', '--name-only', 'main', branch])).toBe('answer');

  repo.commit({ later: '' });
  github.receive('main');
  const second = await act({ event: 'schedule' });
  expect([second.outputs.branch, github.pulls.length, github.git(['rev-parse', `${branch}^`])]).toEqual([
    branch,
    1,
    github.tip('main'),
  ]);
  expect(github.pulls[0].body).toContain(`/artifacts/${second.outputs['artifact-id']}`);

  repo.git('fetch', '-q', github.bare, branch);
  repo.git('checkout', '-q', 'FETCH_HEAD');
  repo.write({ answer: '42 \n' });
  repo.git('commit', '-qa', '--amend', '--no-edit');
  github.receive(branch);
  const third = await act({ event: 'push' });
  expect([github.tip(branch), third.outputs.branch]).toEqual([repo.git('rev-parse', 'HEAD'), `${branch}-2`]);
});

test('a lint error is an annotation on its line, and nothing runs', async () => {
  const { agent, act } = await scenario({
    files: { 'app/.untilgreen/bad.yaml': 'version: 1\nsteps:\n  - gate: { run: "true" }\n    on_fial: retry\n' },
  });
  const { code, log } = await act({ inputs: { 'working-directory': 'app' } });
  expect([code, agent.prompts()]).toEqual([1, []]);
  expect(log).toMatch(/^::error file=app\/\.untilgreen\/bad\.yaml,line=4,col=5::.*on_fail/m);
});
