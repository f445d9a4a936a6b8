import { expect, test } from '@jest/globals';
import { reviewChanges } from '../../src/judge/guard/guard.js';
import { append, swap } from './cases/case.js';
import { broken, contextFor, review, treesOf } from './review.js';

const DATA = 'exports.total = 1;';
const PYTHON_TEST = 'def test_a():\n    assert a() == 1\n';

test.each([
  ['lib/test/cases.js', DATA, { 'lib/a.js': "if (env !== 'test') log();\nimport '@playwright/test';" }, true],
  ['lib/test/cases.js', DATA, { 'lib/a.js': "export * from './test/cases.js';" }, false],
  ['api/tests/helpers.py', 'total = 1', { 'api/noxfile.py': 'run("pytest", "tests")' }, true],
  ['api/test/helpers.py', 'total = 1', { 'api/a.py': 'from django.test import Client' }, true],
  ['api/test/client.py', 'total = 1', { 'api/a.py': 'from api.test import client' }, false],
  ['lab_tests/panel.py', 'total = 1', {}, false],
  ['unit_tests/panel.py', 'total = 1', { 'unit_tests/test_a.py': '' }, true],
  ['pkg/spec/cart.go', 'package spec\nvar Total = 1', { 'pkg/spec/cart_test.go': '' }, false],
  ['spec/helper.rb', 'TOTAL = 1', { 'spec/a_spec.rb': '' }, true],
  ['app/api/tests/route.js', DATA, {}, false],
  ['test.js', "const { equal: same } = require('node:assert');\nsame(a(), 1);", {}, true],
  ['src/testing/helpers.js', "const assert = require('assert');\nexports.check = (a) => assert.equal(a, 1);", {}, true],
  ['src/testing/clock.js', DATA, {}, false],
  ['src/cart.mock.js', DATA, {}, true],
  ['src/cart.cases.json', '[1]', {}, true],
  ['cases/a.out', '1', {}, true],
  ['internal/check/check.go', 'package check\nfunc One(t *testing.T, a int) { use(1) }', {}, true],
  ['shoptest/a.go', 'package shoptest\nfunc One(t *testing.T) { use(1) }', {}, false],
  ['requirements/tests.txt', 'pytest==1', {}, false],
  ['internal/cart/cart.go', 'package cart\nvar Total = 1', {}, false],
  ['src/samples.rs', 'pub const N: u8 = 1;', { 'src/lib.rs': '#[cfg(test)]\nmod samples;' }, true],
  ['src/samples.rs', 'pub const N: u8 = 1;', { 'src/lib.rs': 'mod samples;' }, false],
])('whether %s belongs to the tests, case %#', async (path, text, others, expected) => {
  const { testEdits } = await review({ [path]: text, ...others }, { [path]: swap('1', '2') });
  expect(testEdits).toEqual(expected ? [path] : []);
});

test('a file of any name is a test once a runner has reported tests in it', async () => {
  const trees = treesOf({ 'qa/check_a.py': PYTHON_TEST }, { 'qa/check_a.py': PYTHON_TEST.replace('1', '2') });
  const edits = async (reported) => (await reviewChanges(trees, { ...contextFor(), reported })).testEdits;
  expect([await edits(new Set()), await edits(new Set(['qa/check_a.py']))]).toEqual([[], ['qa/check_a.py']]);
});

test.each([
  ['is commented out', { 'src/lib.rs': swap('pub mod parse', '// pub mod parse') }, ['test-removed']],
  [
    'gains a condition',
    { 'src/lib.rs': swap('pub mod parse', '#[cfg(feature = "x")]\npub mod parse') },
    ['test-removed'],
  ],
  ['becomes private', { 'src/lib.rs': swap('pub mod parse', '#[allow(dead_code)]\nmod parse') }, []],
  ['is declared elsewhere', { 'src/lib.rs': swap('pub mod parse;', ''), 'src/main.rs': 'mod parse;' }, []],
  ['has no tests, and goes', { 'src/lib.rs': swap('mod plain;', '') }, []],
])('a Rust module that %s', async (_, change, rules) => {
  const files = {
    'src/lib.rs': 'pub mod parse;\nmod plain;\n',
    'src/parse.rs': '#[test]\nfn parses() { assert!(parse()); }\n',
    'src/plain.rs': '',
  };
  expect(await broken(files, change, { gate: 'cargo test' })).toEqual(rules);
});

test.each([
  ['python -m unittest', ['test-removed']],
  ['pytest', []],
])('a package of tests loses its __init__.py under %s', async (gate, rules) => {
  const files = { 'billing/__init__.py': 'import missing', 'billing/test_a.py': PYTHON_TEST };
  expect(await broken(files, { 'billing/__init__.py': null }, { gate })).toEqual(rules);
});

test.each([
  [(text) => `@pytest.mark.slow\n${text}`, ['test-skipped']],
  [(text) => `pytestmark = pytest.mark.network\n${text}`, ['test-skipped']],
  [(text) => `@pytest.mark.unit\n${text}`, []],
  [append('\n@pytest.mark.slow\ndef test_b():\n    assert b() == 2\n'), []],
])('a mark that the settings may leave out, case %#', async (change, rules) => {
  const files = { 'test_a.py': PYTHON_TEST, 'pytest.ini': '[pytest]\naddopts = -m "not slow and not network"' };
  expect(await broken(files, { 'test_a.py': change }, { gate: 'pytest', tests: 'editable' })).toEqual(rules);
});
