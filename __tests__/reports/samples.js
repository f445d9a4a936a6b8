/**
 * One small project for each test runner, all with the same story: `add` is wrong by `off`, which fails two tests.
 * `filler` passing tests follow them, and `broken` adds a test file that cannot load.
 */
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('\n');

export const ODD_NAME = "costs $5 (it's [a|b].*)";

function javascript(
  { off, filler, broken },
  { header, equal, extension = 'js', load = (path) => `require('${path}')` },
) {
  return {
    'package.json': '{ "name": "sample", "private": true }\n',
    'math.js': `exports.add = (a, b) => a + b + ${off};\nexports.check = () => {\n  if (${off}) throw new TypeError('bad input in ' + require('os').tmpdir() + '/job-' + process.pid);\n};\n`,
    [`test/a.test.${extension}`]: `${header}
const math = ${load('../math.js')};
describe('math', () => {
  describe('add', () => {
    it('adds two numbers', () => {
      ${equal('math.add(1, 2)', 3)};
    });
    it('is a function', () => {});
  });
  it.skip('divides', () => {});
});
it(${JSON.stringify(ODD_NAME)}, () => {
  math.check();
});
`,
    [`test/b.test.${extension}`]: `${header}
describe('filler', () => {
${times(filler, (index) => `  it('case ${index}', () => {});`)}
});
`,
    ...(broken && { [`test/c.test.${extension}`]: `${header}\n${load('../missing.js')};\nit('hidden', () => {});\n` }),
  };
}

const assertEqual = (actual, expected) => `require('node:assert').strictEqual(${actual}, ${expected})`;
const expectEqual = (actual, expected) => `expect(${actual}).toBe(${expected})`;

const pythonSource = (off) => `import os, tempfile

def add(a, b):
    return a + b + ${off}

def check():
    if ${off}:
        raise TypeError(f"bad input in {tempfile.gettempdir()}/job-{os.getpid()} for {object()}")
`;

export const SAMPLES = {
  'node:test': (story) =>
    javascript(story, { header: "const { describe, it } = require('node:test');", equal: assertEqual }),
  jest: (story) => javascript(story, { header: '', equal: expectEqual }),
  mocha: (story) => javascript(story, { header: '', equal: assertEqual }),
  vitest: (story) =>
    javascript(story, { header: '', equal: expectEqual, extension: 'mjs', load: (path) => `await import('${path}')` }),

  pytest: ({ off, filler, broken }) => ({
    'conftest.py': '',
    'calc.py': pythonSource(off),
    'tests/test_a.py': `import pytest
import calc

class TestMath:
    def test_adds_two_numbers(self):
        assert calc.add(1, 2) == 3

    def test_is_a_function(self):
        pass

@pytest.mark.skip(reason="later")
def test_divides():
    pass

@pytest.mark.parametrize("label", [${JSON.stringify(`${ODD_NAME} - x`)}])
def test_costs(label):
    calc.check()
`,
    'tests/test_b.py': times(filler, (index) => `def test_case_${index}():\n    pass\n`),
    ...(broken && { 'tests/test_c.py': 'import missing\n\ndef test_hidden():\n    pass\n' }),
  }),

  unittest: ({ off, filler, broken }) => ({
    'calc.py': pythonSource(off),
    'tests/__init__.py': '',
    'tests/test_a.py': `import unittest
import calc

class MathTest(unittest.TestCase):
    def test_adds_two_numbers(self):
        self.assertEqual(calc.add(1, 2), 3)

    def test_is_a_function(self):
        """A docstring moves the outcome to a second line."""

    @unittest.skip("later")
    def test_divides(self):
        pass

    def test_costs(self):
        for label in ("a", "b"):
            with self.subTest(label=label):
                calc.check()
`,
    'tests/test_b.py': `import unittest\n\nclass Filler(unittest.TestCase):\n${times(filler, (index) => `    def test_case_${index}(self):\n        pass\n`)}`,
    ...(broken && { 'tests/test_c.py': 'import missing\n' }),
  }),

  go: ({ off, filler, broken }) => ({
    'go.mod': 'module example.test/sample\n\ngo 1.21\n',
    'a/math.go': `package a\n\nfunc Add(x, y int) int { return x + y + ${off} }\n`,
    'a/math_test.go': `package a

import "testing"

func TestAddsTwoNumbers(t *testing.T) {
	t.Parallel()
	if got := Add(1, 2); got != 3 {
		t.Errorf("Add(1, 2) = %d, want 3", got)
	}
}

func TestDivides(t *testing.T) { t.Skip("later") }

func TestTable(t *testing.T) {
	t.Run("is a function", func(t *testing.T) {})
	t.Run(${JSON.stringify(ODD_NAME)}, func(t *testing.T) {
		if Add(0, 0) != 0 {
			t.Fatalf("bad input in %s at %p", t.TempDir(), t)
		}
	})
}
`,
    'b/filler_test.go': `package b\n\nimport "testing"\n\n${times(filler, (index) => `func TestCase${index}(t *testing.T) {}`)}\n`,
    'd/plain.go': 'package d\n',
    ...(broken && {
      'c/broken_test.go': 'package c\n\nimport "testing"\n\nfunc TestHidden(t *testing.T) { missing() }\n',
    }),
  }),

  cargo: ({ off, filler, broken }) => ({
    'Cargo.toml': '[package]\nname = "sample"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': `/// \`\`\`
/// sample::add(1, 2);
/// \`\`\`
pub fn add(a: i32, b: i32) -> i32 { a + b + ${off} }

#[cfg(test)]
mod tests {
    #[test]
    fn adds_two_numbers() {
        assert_eq!(super::add(1, 2), 3);
    }
    #[test]
    #[should_panic]
    fn is_a_function() { panic!() }
    #[test]
    #[ignore = "later"]
    fn divides() {}
    #[test]
    fn costs() -> Result<(), String> {
        if super::add(0, 0) == 0 { Ok(()) } else { Err(format!("bad input at {:p}", &String::new())) }
    }
${times(filler, (index) => `    #[test]\n    fn filler_${index}() {}`)}
}
`,
    'tests/outer.rs': '#[test]\nfn links() {}\n',
    ...(broken && { 'tests/broken.rs': '#[test]\nfn hidden() { missing() }\n' }),
  }),

  rspec: ({ off, filler, broken }) => ({
    'lib/calc.rb': `def add(a, b) = a + b + ${off}\n\ndef check\n  raise TypeError, "bad input for #{Object.new}" if ${off} != 0\nend\n`,
    'spec/a_spec.rb': `require 'calc'
RSpec.describe 'math' do
  describe 'add' do
    it 'adds two numbers' do
      expect(add(1, 2)).to eq(3)
    end
    it('is a function') {}
  end
  xit('divides') {}
  it ${JSON.stringify(ODD_NAME)} do
    check
  end
end
`,
    'spec/b_spec.rb': `RSpec.describe 'filler' do\n${times(filler, (index) => `  it('case ${index}') {}`)}\nend\n`,
    ...(broken && { 'spec/c_spec.rb': "require 'missing'\n" }),
  }),

  tsc: ({ off }) => ({
    'tsconfig.json': '{ "compilerOptions": { "noEmit": true, "strict": true, "types": [], "lib": ["es5"] } }\n',
    'src/a.ts': `export const total: number = ${off ? "'three'" : 3};\nexport const list: { id: number }[] = [1].map((id) => ({ id: ${off ? 'String(id)' : 'id'} }));\n`,
  }),
};

const node20 = 'PATH=$UNTILGREEN_TOOLS/node20/bin:$PATH';

/** Ways to run the samples: a name, the sample and a command. A command that writes `report.xml` is read from that. */
export const SETUPS = [
  ['node24-spec', 'node:test', 'node --test'],
  ['node24-tap', 'node:test', 'node --test --test-reporter=tap'],
  ['node24-junit', 'node:test', 'node --test --test-reporter=junit --test-reporter-destination=report.xml'],
  ['node20-spec', 'node:test', `${node20} node --test --test-reporter=spec`],
  ['node20-tap', 'node:test', `${node20} node --test`],
  ['jest', 'jest', 'jest -i --no-cache'],
  ['jest-verbose', 'jest', 'jest -i --no-cache --verbose'],
  ['jest-colour', 'jest', 'FORCE_COLOR=1 jest -i --no-cache --verbose'],
  ['vitest', 'vitest', 'vitest run --globals'],
  ['vitest-verbose', 'vitest', 'FORCE_COLOR=1 vitest run --globals --reporter=verbose'],
  ['vitest-junit', 'vitest', 'vitest run --globals --reporter=junit --outputFile=report.xml'],
  ['mocha', 'mocha', 'mocha'],
  ['mocha-dot', 'mocha', 'mocha --reporter dot --color'],
  ['pytest', 'pytest', 'pytest'],
  ['pytest-quiet', 'pytest', 'pytest -q --tb=short'],
  ['pytest-verbose', 'pytest', 'pytest -v --color=yes'],
  ['pytest-junit', 'pytest', 'pytest --junitxml=report.xml'],
  ['unittest', 'unittest', 'python -m unittest'],
  ['unittest-verbose', 'unittest', 'python -m unittest -v'],
  ['go', 'go', 'go test ./...'],
  ['go-verbose', 'go', 'go test -v ./...'],
  ['go-json', 'go', 'go test -json ./...'],
  ['cargo', 'cargo', 'cargo test --no-fail-fast'],
  ['cargo-quiet', 'cargo', 'cargo test -q --no-fail-fast'],
  ['rspec', 'rspec', 'rspec'],
  ['rspec-documentation', 'rspec', 'rspec --format documentation --force-color'],
  ['tsc', 'tsc', 'tsc'],
  ['tsc-pretty', 'tsc', 'tsc --pretty'],
].map(([name, sample, command]) => ({ name, sample, command }));

export const STORIES = {
  red: { off: 1, filler: 3 },
  /** The same failure in a long log, from another run in another folder. */
  large: { off: 1, filler: 300 },
  green: { off: 0, filler: 3 },
  broken: { off: 0, filler: 3, broken: true },
};
