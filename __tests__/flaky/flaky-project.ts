import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, writeFiles } from '../support/project.js';

/**
 * A gate that costs no start-up time and needs no luck. Each file in cases/ is a test, and holds the condition
 * under which it passes in the gate's nth run. Like a quiet runner, it counts all tests and names only failures.
 */
const SUITE = `
n=$(( $(<"$UNTILGREEN_INPUT_COUNTER") + 1 )); echo $n >"$UNTILGREEN_INPUT_COUNTER"
passed=0 failed=0 skipped=0
echo '=== short test summary info ==='
for file in cases/*; do
  read -r condition <"$file"
  if [ "$condition" = off ]; then skipped=$((skipped + 1))
  elif (( condition )); then passed=$((passed + 1))
  else failed=$((failed + 1)); echo "FAILED suite.py::\${file#cases/} - \${file#cases/} lost in run $n"; fi
done
echo "$failed failed, $passed passed, $skipped skipped in 0.01s"
[ $failed = 0 ]
`;

export const EVERY_OTHER = 'n % 2';
export const set = (name, condition) => `echo '${condition}' > cases/${name}`;

/** `cases` maps each test to its condition. The low confidence keeps the proofs short. */
export function flakyProject(cases, { turns = ['true'], flaky = {}, step = {}, workflow = {}, files = {} } = {}) {
  const repo = project({
    'suite.sh': SUITE,
    ...Object.fromEntries(
      Object.entries({ steady: '1', ...cases }).map(([name, text]) => [`cases/${name}`, `${String(text)}\n`]),
    ),
    ...files,
  });
  const agent = repo.agent(...turns);
  const counter = join(repo.outside, 'counter');
  writeFiles(repo.outside, { counter: '0' });
  repo.commit({
    '.untilgreen/flaky.yaml': {
      version: 1,
      inputs: { counter: { default: counter } },
      agents: { scripted: agent.spec },
      sandbox: 'off',
      flaky: { runs: 4, confidence: 0.5, ...flaky },
      steps: [{ id: 'fix', agent: 'scripted', gate: { run: 'bash suite.sh' }, ...step }],
      ...workflow,
    },
  });
  return { ...repo, prompts: agent.prompts, gateRuns: () => Number(readFileSync(counter, 'utf8')) };
}
