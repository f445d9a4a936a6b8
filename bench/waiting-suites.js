import { fromRoot } from './contenders.js';

const FILES = 10;

const each = (make) => Object.fromEntries(Array.from({ length: FILES }, (_, index) => make(index)));

const javascript = (command, prelude) => (suiteMs, value) => ({
  gate: 'npm test',
  source: 'value.js',
  files: {
    'package.json': JSON.stringify({ scripts: { test: command } }),
    'value.js': `const random = Math.random;\nexports.value = ${value};\n`,
    'value.test.js': `${prelude}test('value', () => require('node:assert').equal(require('./value.js').value, 100));`,
    ...each((n) => [
      `wait${n}.test.js`,
      `${prelude}test('waits ${n}', () => new Promise((r) => setTimeout(r, ${suiteMs / FILES})));`,
    ]),
  },
});

const pytest = (suiteMs, value) => ({
  gate: 'python3 -m pytest',
  source: 'value.py',
  files: {
    '.gitignore': '__pycache__\n',
    'value.py': `from random import random\nvalue = ${value};\n`,
    'test_value.py': 'from value import value\n\ndef test_value():\n    assert value == 100\n',
    ...each((n) => [
      `test_wait${n}.py`,
      `import time\n\ndef test_waits():\n    time.sleep(${suiteMs / FILES / 1000})\n`,
    ]),
  },
});

const behind = (suite, gate, wrap) => (suiteMs, value) => {
  const inner = suite(suiteMs, value);
  return { ...inner, gate, files: { ...inner.files, ...wrap(inner.gate) } };
};

const nodeTest = javascript('node --test --test-concurrency=1', "const test = require('node:test');\n");

/** Ten tests that wait, in ten files, and one more that fails unless the expression `value` gives 100. */
export const SUITES = {
  'node:test': nodeTest,
  jest: javascript(`${fromRoot('node_modules/.bin/jest')} --runInBand`, ''),
  pytest,
  'pytest behind make': behind(pytest, 'make test', (command) => ({ Makefile: `test:\n\t${command}\n` })),
  'node:test behind a script': behind(nodeTest, 'bash test.sh', (command) => ({ 'test.sh': `set -e\n${command}\n` })),
};

/** A shell command that gives `value` another expression. */
export const setValue = (source, expression) =>
  `sed "s/value = .*/value = ${expression};/" ${source} >fixed; mv fixed ${source}`;
