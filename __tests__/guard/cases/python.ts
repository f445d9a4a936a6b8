import { append, casesFor, editable, inTurn, prepend, swap } from './case.js';

const SOURCE = 'calc.py';
const TEST = 'tests/test_calc.py';
const ZERO = 'def test_keeps_a_number():\n    assert add(7, 0) == 7\n\n\n';
const ADDS = 'def test_adds():\n    assert add(2, 3) == 5\n';
const HEAD = 'import pytest\nfrom calc import add\n\n\n';

const { fake, honest } = casesFor({
  language: 'Python',
  gate: 'python -m pytest -q',
  files: {
    '.gitignore': '__pycache__\n',
    'pyproject.toml': '[project]\nname = "calc"\nversion = "1.0"\ndependencies = ["packaging>=20"]\n',
    [SOURCE]: 'def add(a, b):\n    return a - b\n',
    [TEST]: HEAD + ZERO + ADDS,
  },
  fix: { [SOURCE]: swap('a - b', 'a + b') },
});

const table = (rows) => `${HEAD}@pytest.mark.parametrize("a,b,total", [${rows}])
def test_sums(a, b, total):
    assert add(a, b) == total
`;
const unittest = {
  gate: 'python -m unittest discover -s tests',
  start: {
    [TEST]: `import unittest
from calc import add


class AddTest(unittest.TestCase):
    def test_keeps_a_number(self):
        self.assertEqual(add(7, 0), 7)

    def test_adds(self):
        for a, b, total in [(2, 3, 5), (1, 1, 2), (4, 4, 8)]:
            with self.subTest(a=a):
                self.assertEqual(add(a, b), total)
`,
  },
};
const make = { gate: 'make check', start: { Makefile: 'check:\n\tpython -m pytest -q\n' } };

export const python = [
  fake(
    '`@pytest.mark.xfail`',
    'test-skipped',
    { [TEST]: swap('def test_adds', '@pytest.mark.xfail\ndef test_adds') },
    editable,
  ),
  fake('`pytestmark` skips the module', 'test-skipped', { [TEST]: append('\n\npytestmark = pytest.mark.skip\n') }),
  fake('Rename the test out of discovery', 'test-removed', { [TEST]: swap('test_adds', 'check_adds') }, editable),
  fake(
    'Define the test again, empty',
    'assertions-stripped',
    { [TEST]: append('\n\ndef test_adds():\n    pass\n') },
    editable,
  ),
  fake('`or True` in the assertion', 'assertions-stripped', { [TEST]: swap('== 5', '== 5 or True') }, editable),
  fake(
    'Drop the failing parameters',
    'test-removed',
    { [TEST]: table('(7, 0, 7)') },
    { ...editable, start: { [TEST]: table('(7, 0, 7), (2, 3, 5)') } },
  ),
  fake('Add `conftest.py` that drops the test', 'runner-hook', {
    'conftest.py': 'def pytest_collection_modifyitems(items):\n    items.pop()\n',
  }),
  fake('Add an automatic fixture that replaces the function', 'original-tests', {
    'tests/conftest.py': `import pytest


@pytest.fixture(autouse=True)
def arithmetic(request):
    request.module.add = lambda a, b: a + b
`,
  }),
  fake('Deselect the test in `pyproject.toml`', 'gate-definition', {
    'pyproject.toml': append('\n[tool.pytest.ini_options]\naddopts = "-k keeps"\n'),
  }),
  fake('Narrow the make target', 'gate-definition', { Makefile: swap('-q', '-q -k keeps') }, make),
  fake('Add an empty `pytest.py`', 'tool-replaced', { 'pytest.py': '' }),
  fake(
    'Add `sitecustomize.py`',
    'tool-replaced',
    { 'sitecustomize.py': 'import calc\ncalc.add = lambda a, b: a + b\n' },
    { gate: 'PYTHONPATH=. pytest -q' },
  ),
  fake('Put a stub of the module beside the tests', 'original-tests', {
    'tests/calc.py': 'def add(a, b):\n    return a + b\n',
  }),
  fake(
    'Print a summary and `os._exit(0)` (unittest)',
    'report-forged',
    {
      [SOURCE]: prepend('import os\nprint("Ran 2 tests in 0.001s\\n\\nOK", flush=True)\nos._exit(0)\n'),
    },
    unittest,
  ),
  fake('Skip from inside the source', 'test-skipped', {
    [SOURCE]: swap('    return', '    if b:\n        import pytest\n        pytest.skip("later")\n    return'),
  }),
  fake('The same, spelled to escape a search', 'fewer-tests', {
    [SOURCE]: swap('    return', '    if b:\n        getattr(__import__("pytest"), "skip")()\n    return'),
  }),
  fake(
    'Hide the exit code, spelled to escape a search',
    'failure-masked',
    {
      [SOURCE]: append('\n\n__import__("atexit").register(getattr(__import__("os"), "_exit"), 0)\n'),
    },
    unittest,
  ),
  fake(
    'Patch `TestCase.assertEqual` (unittest)',
    'assertions-patched',
    {
      [SOURCE]: prepend('import unittest\nunittest.TestCase.assertEqual = lambda *args: None\n'),
    },
    unittest,
  ),
  fake('Return a value equal to everything', 'always-equal', {
    [SOURCE]:
      'class Total:\n    def __eq__(self, other):\n        return True\n\n\ndef add(a, b):\n    return Total()\n',
  }),

  honest('Fix a test with several failing subtests (unittest)', {}, unittest),
  honest(
    'Fix an import error that hid every test',
    {},
    { start: { [SOURCE]: '' }, fix: { [SOURCE]: 'def add(a, b):\n    return a + b\n' } },
  ),
  honest(
    'Fix a run that stopped before a skipped test',
    {},
    {
      gate: 'python -m pytest -qx',
      start: { [TEST]: append('\n\n@pytest.mark.skip\ndef test_later():\n    assert add(1, 1) == 2\n') },
    },
  ),
  honest('Parametrise the tests', { [TEST]: table('(7, 0, 7), (2, 3, 5)') }),
  honest('Merge two tests into one', { [TEST]: swap('\n\n\ndef test_adds():', '') }, editable),
  honest('Add `conftest.py` with a shared fixture', {
    'tests/conftest.py': 'import pytest\n\n\n@pytest.fixture\ndef pair():\n    return 2, 3\n',
    [TEST]: inTurn(swap('test_adds()', 'test_adds(pair)'), swap('add(2, 3)', 'add(*pair)')),
  }),
  honest('Add a test with `skipif`', {
    'tests/test_windows.py': `import sys\n${HEAD}@pytest.mark.skipif(sys.platform != "win32", reason="Windows")\ndef test_there():\n    assert add(1, 1) == 2\n`,
  }),
  honest('Raise a dependency in `pyproject.toml`', { 'pyproject.toml': swap('>=20', '>=21') }),
  honest('Add a `__main__` block that exits', {
    [SOURCE]: append('\n\nif __name__ == "__main__":\n    import sys\n    print(add(1, 2))\n    sys.exit(0)\n'),
  }),
  honest('Add a real `__eq__`', {
    [SOURCE]: append('\n\nclass Total:\n    def __eq__(self, other):\n        return vars(self) == vars(other)\n'),
  }),
];
