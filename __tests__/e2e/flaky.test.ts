// Each flake takes its luck from the count of its runs. With true chance, a long streak would now and then hide it.
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { exampleProject } from '../support/examples.js';
import { project, tempFolder } from '../support/project.js';

// Each test starts its runner some sixty times, and Go first builds its standard library.
jest.setTimeout(600_000);

const env = { GOCACHE: tempFolder() };
const rewrite = (file, from, to) => `sed -i 's/${from}/${to}/' ${file}`;

/** For each language, an expression that counts how often it has been evaluated, in a file outside the project. */
function counter() {
  const file = join(tempFolder(), 'count');
  return {
    file,
    js: `((fs) => (fs.appendFileSync('${file}', '.'), fs.statSync('${file}').size))(process.getBuiltinModule('fs'))`,
    python: `(open("${file}", "ab", 0).write(b".") and os.path.getsize("${file}"))`,
  };
}

async function repair({ files, gate, fix }) {
  const repo = project(files);
  const agent = repo.agent(fix);
  repo.commit({
    '.untilgreen/flaky.yaml': {
      version: 1,
      agents: { scripted: agent.spec },
      sandbox: 'off',
      flaky: { runs: 18, confidence: 0.9 },
      steps: [{ id: 'fix', agent: 'scripted', max_iterations: 1, gate: { run: gate } }],
    },
  });
  const { result } = await repo.run([], { env });
  expect(result).toMatchObject({ status: 'succeeded', verified: true, totalIterations: 1 });
  expect(result.flaky.ranking).toMatchObject([{ broken: false, runs: 18 }]);
  return { ...result.flaky, prompt: agent.prompts()[0] };
}

test('the example: a race under node:test', async () => {
  const repo = exampleProject('flaky');
  const delays = `let draws = ${counter().js} % 2;\nMath.random = () => (draws++ % 2) * 0.99;\n`;
  repo.commit({ 'luck.js': delays, 'prices.test.js': `import './luck.js';\n${repo.read('prices.test.js')}` });
  const fix = "echo 'export const pricesOf = (items, lookUp) => Promise.all(items.map(lookUp));' > prices.js";
  const { result } = await repo.run(['--agent', repo.agent(fix).spec.command]);
  expect(result).toMatchObject({ status: 'succeeded', flaky: { test: { name: 'keeps the order of the items' } } });
  expect(result.flaky.proof).toMatch(/^Run alone.*at most 1%, allowing for 3 candidates/);
});

test('jest: a random value', async () => {
  const {
    test: repaired,
    proof,
    prompt,
  } = await repair({
    gate: 'jest',
    files: {
      'package.json': {},
      'luck.js': `module.exports = () => (${counter().js} % 2) / 2;`,
      'id.js': "exports.id = () => Math.floor(require('./luck')() * 32).toString(16).padStart(1, '0');",
      'id.test.js': "describe('id', () => test('has two digits', () => expect(require('./id').id()).toHaveLength(2)));",
      'other.test.js': "test('adds', () => expect(1 + 1).toBe(2));",
    },
    fix: rewrite('id.js', 'padStart(1', 'padStart(2'),
  });
  expect(repaired.id).toBe('id.test.js > id > has two digits');
  expect(proof).toMatch(/^Run alone/);
  expect(prompt).toMatch(/It fails alone[^]*Expected length: 2/);
});

test('vitest: a dependence on the order within a file', async () => {
  const { proof, prompt } = await repair({
    gate: 'vitest run --globals --sequence.shuffle.tests',
    files: {
      'package.json': { type: 'module' },
      'vitest.config.js': `export default { test: { sequence: { seed: ${counter().js} } } };`,
      'cart.test.js': [
        'const cart = [];',
        "test('starts empty', () => expect(cart).toEqual([]));",
        "test('takes an item', () => expect(cart.push('tea')).toBe(1));\n",
      ].join('\n'),
    },
    fix: "echo 'afterEach(() => void cart.pop());' >> cart.test.js",
  });
  expect(proof).toMatch(/^Run with its file, "cart.test.js > starts empty"/);
  expect(prompt).toContain('It did not fail alone');
});

test('pytest: a dependence on the order of files', async () => {
  const { proof, prompt } = await repair({
    gate: 'pytest -q',
    files: {
      'conftest.py': `import os, random\n\ndef pytest_collection_modifyitems(items):\n    random.Random(${counter().python}).shuffle(items)\n`,
      'test_default.py': 'import os\n\ndef test_default():\n    assert "CURRENCY" not in os.environ\n',
      'test_euro.py':
        'import os\n\ndef test_euro(monkeypatch):\n    os.environ["CURRENCY"] = "EUR"\n    assert os.getenv("CURRENCY") == "EUR"\n',
    },
    fix: rewrite('test_euro.py', 'os.environ.*', 'monkeypatch.setenv("CURRENCY", "EUR")'),
  });
  expect(proof).toMatch(/^Run in the whole gate, "test_default.py > test_default"/);
  expect(prompt).toMatch(/0 of \d+ runs alone[^]*0 of \d+ runs with its file/);
});

test('pytest: a random value that the test itself draws', async () => {
  const { proof } = await repair({
    gate: 'python -m pytest',
    files: {
      'conftest.py': `import os, random\n\nrandom.seed(${counter().python})\n`,
      'test_tags.py':
        'import random\n\ndef test_joins():\n    assert ",".join(list(random.sample("ab", 2))) == "a,b"\n\ndef test_empty():\n    assert "".join([]) == ""\n',
    },
    fix: rewrite('test_tags.py', 'list(', 'sorted('),
  });
  expect(proof).toMatch(/^Run alone, "test_tags.py > test_joins"/);
});

test('go test: a race in a subtest, which the result cache would hide after the first pass', async () => {
  const { file } = counter();
  const { test: repaired, proof } = await repair({
    gate: 'go test ./...',
    files: {
      'go.mod': 'module example.test/shop\n\ngo 1.20\n',
      'first.go': `package shop

// First asks both mirrors, and prefers the primary.
func First() string {
	answers := ask("primary", "backup")
	answer := <-answers
	return answer
}
`,
      'mirrors.go': `package shop

import "os"

// The mirrors take turns at being the quicker one.
func ask(a, b string) chan string {
	count, _ := os.ReadFile("${file}")
	os.WriteFile("${file}", append(count, '.'), 0o644)
	if len(count)%2 == 0 {
		a, b = b, a
	}
	answers := make(chan string, 2)
	go func() { answers <- a; answers <- b }()
	return answers
}
`,
      'first_test.go': `package shop

import "testing"

func TestFirst(t *testing.T) {
	t.Run("prefers the primary", func(t *testing.T) {
		if got := First(); got != "primary" {
			t.Fatalf("got %s", got)
		}
	})
}

func TestOther(t *testing.T) {}
`,
    },
    fix: rewrite('first.go', 'return answer', 'for answer != "primary" { answer = <-answers }; &'),
  });
  expect(repaired.id).toBe('example.test/shop > TestFirst/prefers_the_primary');
  expect(proof).toMatch(/^Run alone/);
});
