import { expect, test } from '@jest/globals';
import { sumProject } from '../support/sum-project.js';

/** The gate prints `printed` lines of 60 bytes that no runner would. */
async function told(limit, printed) {
  const repo = sumProject({
    step: {
      precheck: true,
      max_iterations: 1,
      prompt: '{{ gate.output }}',
      gate: { run: `seq -f 'row %055g' ${printed}; false` },
    },
    workflow: { context: { max_test_output_lines: limit } },
  });
  await repo.run();
  const [prompt] = repo.prompts();
  return { rows: prompt.match(/^row \d+$/gm).map((row) => Number(row.slice(4))), bytes: Buffer.byteLength(prompt) };
}

test.each([
  [undefined, 300, 20, 8000],
  [100, 300, 99, 8000],
  [1000, 300, 300, 80_000],
  [200, 300, 199, 16_000],
  [1_000_000, 5000, 999, 80_000],
])('with max_test_output_lines %s, of %i lines the agent gets the last %i', async (limit, printed, kept, maxBytes) => {
  const { rows, bytes } = await told(limit, printed);
  expect([rows.length, rows.at(-1)]).toEqual([kept, printed]);
  expect(bytes).toBeLessThanOrEqual(maxBytes);
});
