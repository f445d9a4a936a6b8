/** For each toolchain that the end-to-end tests have, a project whose one test fails because it subtracts. */
const manifest = { name: 'tiny', scripts: { test: 'node --test' }, dependencies: { five: 'file:./five' } };

export const JAVASCRIPT = {
  'package.json': manifest,
  '.gitignore': 'node_modules\n',
  'five/package.json': { name: 'five', version: '1.0.0' },
  'five/index.js': 'module.exports = 5;\n',
  'sum.js': 'module.exports = (a, b) => a - b;\n',
  'sum.test.js': `require('node:test')('adds', () => require('node:assert').equal(require('./sum')(2, 3), require('five')));\n`,
};

/** `lock` is the command that writes the lock file, and `source` the file to mend. */
export const TINY_PROJECTS = {
  npm: { source: 'sum.js', files: JAVASCRIPT, lock: 'npm install --offline --no-audit --package-lock-only' },
  'npm with no lock file': { source: 'sum.js', files: JAVASCRIPT },
  pnpm: { source: 'sum.js', files: JAVASCRIPT, lock: 'pnpm install --offline --lockfile-only' },
  'a Jest that watches': {
    source: 'sum.js',
    files: {
      'package.json': { scripts: { test: 'jest --watchAll' } },
      'sum.js': JAVASCRIPT['sum.js'],
      'sum.test.js': "test('adds', () => expect(require('./sum')(2, 3)).toBe(5));\n",
    },
  },
  pip: {
    source: 'tiny.py',
    files: {
      'requirements.txt': 'pluggy\n',
      'tiny.py': 'def add(a, b):\n    return a - b\n',
      'tests/test_tiny.py': 'from tiny import add\n\ndef test_adds():\n    assert add(2, 3) == 5\n',
    },
  },
  Go: {
    source: 'sum.go',
    files: {
      'go.mod': 'module tiny\n\ngo 1.22\n',
      'sum.go': 'package tiny\n\nfunc Sum(a, b int) int { return a - b }\n',
      'sum_test.go':
        'package tiny\n\nimport "testing"\n\nfunc TestAdds(t *testing.T) {\n\tif Sum(2, 3) != 5 {\n\t\tt.Fatal("not 5")\n\t}\n}\n',
    },
  },
  Cargo: {
    source: 'src/lib.rs',
    files: {
      'Cargo.toml': '[package]\nname = "tiny"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': 'pub fn sum(a: i32, b: i32) -> i32 { a - b }\n',
      'tests/sum.rs': '#[test]\nfn adds() { assert_eq!(tiny::sum(2, 3), 5); }\n',
    },
  },
  Make: {
    source: 'sum.c',
    files: {
      Makefile: 'check: sum.c tests/adds.c\n\t$(CC) -o adds $^\n\t./adds\n',
      'sum.c': 'int sum(int a, int b) { return a - b; }\n',
      'tests/adds.c': '#include <assert.h>\nint sum(int, int);\nint main(void) { assert(sum(2, 3) == 5); }\n',
    },
  },
};
