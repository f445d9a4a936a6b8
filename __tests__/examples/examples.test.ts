import { expect, test } from '@jest/globals';
import { exampleProject } from '../support/examples.js';

async function runExample(name, ...turns) {
  const repo = exampleProject(name);
  const agent = repo.agent(...turns);
  const { result } = await repo.run(['--agent', agent.spec.command]);
  expect(result).toMatchObject({ status: 'succeeded', verified: true, totalIterations: turns.length });
  return { prompts: agent.prompts(), changed: result.changes.map(({ path }) => path) };
}

test('implement-and-review sends the review back, and leaves it out of the result', async () => {
  const write = `echo 'export const initials = (s) => s.replace(/(\\w)\\w* ?/g, "$1").toUpperCase();' > initials.js`;
  const turns = [
    write,
    'echo "Document it." > REVIEW.md',
    'rm REVIEW.md; echo "// Upper case." >> initials.js',
    'echo Fine.',
  ];
  const { prompts, changed } = await runExample('implement-and-review', ...turns);
  expect(prompts[2]).toContain('Document it.');
  expect(changed).toEqual(['initials.js']);
});

test('staged-migration gates each stage', async () => {
  const edit = (file, script) => `sed -E '${script}' ${file} > new; mv new ${file}`;
  const turns = [edit('src/receipt.js', 's/formatDollars/formatCents/; s, / 100,,'), edit('src/money.js', '1,2d')];
  const { prompts, changed } = await runExample('staged-migration', ...turns);
  expect(prompts).toEqual([expect.stringContaining('src/receipt.js:1'), expect.stringContaining('src/money.js:2')]);
  expect(changed).toEqual(['src/money.js', 'src/receipt.js']);
});
