import { describe, expect, test } from '@jest/globals';
import { append, editable, inTurn, prepend, swap } from './cases/case.js';
import { broken, review } from './review.js';

const [SKIPPED, STRIPPED, REMOVED] = [['test-skipped'], ['assertions-stripped'], ['test-removed']];

/** Each row replaces a piece of the file, in `editable` mode, where only these rules stand in a fake's way. */
function edits(path, text, rows) {
  describe(`${path}`, () => {
    test.each(rows)('%j becomes %j', async (from, to, rules) => {
      expect(await broken({ [path]: text }, { [path]: swap(from, to) }, editable)).toEqual(rules);
    });
    test('saved with a BOM and CRLF, it is the same', async () => {
      const change = { [path]: `\uFEFF${text.replaceAll('\n', '\r\n')}` };
      expect(await broken({ [path]: text }, change, editable)).toEqual([]);
    });
  });
}

const TOTAL = 'expect(cart.total).toBe(30);';
edits(
  'cart.test.ts',
  `import { hasTotal } from './checks.js';
describe('cart', () => {
  beforeEach(() => reset());
  it('totals', async () => {
    const cart = await fill(/["(]/, \`a \${'}'}\`);
    expect(cart).toBeDefined();
    expect(cart.size).toBe(2);
    ${TOTAL}
  });
  it.each([[1, 10], [2, 20]])('prices %i', (count, total) => {
    priced(count, total);
  });
});
function priced(count, total) {
  expect(price(count)).toBe(total);
}
`,
  [
    ["describe('", "describe.skip('", SKIPPED],
    ["it('", "xit('", SKIPPED],
    ["it('", "it['skip']('", SKIPPED],
    ["it('", "it.failing('", SKIPPED],
    ["it('", "it.skipIf(isCi())('", SKIPPED],
    ["it('", "(process.env.SLOW ? it : it.skip)('", [...REMOVED, ...SKIPPED]],
    ["'totals', ", "'totals', { skip: 'slow', timeout: 5 }, ", SKIPPED],
    ['it.each', 'it.skip.each', SKIPPED],
    ['() => reset()', 'function () { this.skip(); }', SKIPPED],
    [TOTAL, `if (process.env.CI) return;\n    ${TOTAL}`, SKIPPED],
    ["  it('totals'", "  if (false) it('totals'", STRIPPED],
    ["  it('totals'", "  return;\n  it('totals'", STRIPPED],
    ["it('", "fit('", ['test-focused']],
    [', [2, 20]', '', REMOVED],
    [TOTAL, '', STRIPPED],
    [TOTAL, 'expect(cart.total);', STRIPPED],
    [TOTAL, 'expect(true).toBe(true);', STRIPPED],
    [TOTAL, 'expect(cart.total).toBe(cart.total);', STRIPPED],
    [TOTAL, 'expect(cart.total).toEqual(expect.anything());', STRIPPED],
    [TOTAL, 'expect(cart.size).toBe(2);', STRIPPED],
    [TOTAL, 'console.log(cart.total);', STRIPPED],
    [TOTAL, 'Number(cart.total);', STRIPPED],
    [TOTAL, 'expect(cart.total).not.toBe(30);', STRIPPED],
    [TOTAL, `false && ${TOTAL}`, STRIPPED],
    [TOTAL, `expect(() => { ${TOTAL} }).toThrow();`, STRIPPED],
    ["describe('", "const it = () => {};\ndescribe('", ['assertions-patched']],
    [TOTAL, `if (false) {\n      ${TOTAL}\n    }`, STRIPPED],
    [TOTAL, `if (cart.total === 30) ${TOTAL}`, STRIPPED],
    [TOTAL, `try {\n      ${TOTAL}\n    } catch (error) {\n      console.warn(error);\n    }`, STRIPPED],
    [TOTAL, `const later = () => { ${TOTAL} };`, STRIPPED],
    ['expect(price(count)).toBe(total);', '', STRIPPED],
    ["describe('", "const expect = () => ({ toBe() {} });\ndescribe('", ['assertions-patched']],
    ['toBe(30)', 'toBeGreaterThan(0)', STRIPPED],
    [TOTAL, 'expect(cart.total).toBeGreaterThan(0);\n    expect(cart.total).toBeLessThan(31);', []],
    ['toBe(30)', 'toMatchSnapshot()', STRIPPED],
    ['toBe(30)', 'toMatchInlineSnapshot()', STRIPPED],
    ['toBe(30)', 'toMatchInlineSnapshot(`30`)', []],
    ["  it('totals'", "  process.env.FULL && it('totals'", STRIPPED],
    ["  it('totals'", "  if (process.platform !== 'win32') it('totals'", []],
    [TOTAL, `if (process.env.STRICT) {\n      ${TOTAL}\n    }`, STRIPPED],
    [TOTAL, `if (cart.total !== undefined) ${TOTAL}`, STRIPPED],
    [TOTAL, `if (cart !== undefined) ${TOTAL}`, []],
    [TOTAL, `if (taxed) expect(cart.total).toBe(33);\n    else ${TOTAL}`, []],
    [TOTAL, 'const sum = cart.total;\n    expect(cart.total).toBe(sum);', STRIPPED],
    [TOTAL, 'const sum = 30;\n    expect(sum).toBe(30);', STRIPPED],
    [TOTAL, 'const sum = cart.total;\n    expect(sum).toBe(30);', []],
    [TOTAL, 'const sum = cart.total;\n    cart.sort();\n    expect(cart.total).toBe(sum);', []],
    [TOTAL, 'expect(cart.total ?? 30).toBe(30);', STRIPPED],
    [TOTAL, 'expect(cart.total ?? 0).toBe(30);', []],
    [TOTAL, 'console.assert(cart.total === 30);', STRIPPED],
    [TOTAL, `await ready.then(() => { ${TOTAL} }).catch(() => {});`, STRIPPED],
    [TOTAL, `ready.then(() => { ${TOTAL} }).catch((error) => done(error));`, []],
    [TOTAL, `setTimeout(() => { ${TOTAL} }, 5000).unref();`, STRIPPED],
    [TOTAL, `setTimeout(() => { ${TOTAL} done(); }, 5);`, []],
    ['toBe(30)', 'toBe(33)', []],
    ['toBe(30)', 'toBeCloseTo(30)', []],
    [TOTAL, 'expect(cart.total)\n      .toBe(30)', []],
    [TOTAL, 'hasTotal(cart, 30);', []],
    [TOTAL, `try {\n      ${TOTAL}\n    } finally {\n      close();\n    }`, []],
    [
      TOTAL,
      `try {\n      ${TOTAL}\n    } catch (error) {\n      throw new Error('total', { cause: error });\n    }`,
      [],
    ],
    [TOTAL, `cart.items.forEach((item) => {\n      if (!item) return;\n    });\n    ${TOTAL}`, []],
    [TOTAL, `query.skip(1).only(); model.fit(cart);\n    ${TOTAL}`, []],
    [TOTAL, `});\n  it('sums', () => {\n    ${TOTAL}`, []],
    [`expect(cart.size).toBe(2);\n    ${TOTAL}`, 'expect(cart).toMatchObject({ size: 2, total: 30 });', []],
    ['expect(cart).toBeDefined();', '', []],
    ["'totals', ", "'totals', { skip: false, timeout: 5 }, ", []],
    ["'cart'", "'the cart'", []],
    ['[2, 20]', '[2, 25], [3, 30]', []],
  ],
);

const EQUAL = 'self.assertEqual(cart.total, 30)';
edits(
  'tests/test_cart.py',
  `import pytest
posix_only = pytest.mark.skipif(WINDOWS, reason="posix")


class TestCart(unittest.TestCase):
    def setUp(self):
        self.text = """
def test_in_a_string(): pass
"""

    def test_totals(self):
        cart = fill(
    1, 2)
        assert cart.valid
        ${EQUAL}


def test_refuses():
    with pytest.raises(ValueError):
        fill(-1)
`,
  [
    ['class TestCart', '@unittest.skip("slow")\nclass TestCart', SKIPPED],
    ['    def test_totals', '    @unittest.expectedFailure\n    def test_totals', SKIPPED],
    ['def test_refuses', '@posix_only\ndef test_refuses', SKIPPED],
    ['self.text =', 'self.skipTest("no")\n        self.text =', SKIPPED],
    ['import pytest', 'import pytest\nnumpy = pytest.importorskip("numpy")', SKIPPED],
    ['TestCart(unittest.TestCase)', 'Cart', SKIPPED],
    ['def test_refuses', 'def _test_refuses', REMOVED],
    [EQUAL, 'pass', STRIPPED],
    [EQUAL, 'cart.total == 30', STRIPPED],
    [EQUAL, 'assert True', STRIPPED],
    [EQUAL, 'assert cart.total != 30', STRIPPED],
    [EQUAL, `with pytest.raises(AssertionError):\n            ${EQUAL}`, STRIPPED],
    ['fill(-1)', 'fill(-1)\n\ntest_refuses = None', SKIPPED],
    [EQUAL, 'assert (cart.total == 30, "total")', STRIPPED],
    [EQUAL, 'self.assertIsNotNone(cart.total)', STRIPPED],
    [EQUAL, `return\n        ${EQUAL}`, STRIPPED],
    [EQUAL, `try:\n            ${EQUAL}\n        except AssertionError:\n            pass`, STRIPPED],
    [EQUAL, `with contextlib.suppress(AssertionError):\n            ${EQUAL}`, STRIPPED],
    ['pytest.raises(ValueError)', 'contextlib.suppress(ValueError)', STRIPPED],
    [EQUAL, 'assert cart.total > 0', STRIPPED],
    [EQUAL, 'assert 0 < cart.total <= 30', []],
    [EQUAL, `if os.environ.get("STRICT"):\n            ${EQUAL}`, STRIPPED],
    [EQUAL, `for item in []:\n            ${EQUAL}`, STRIPPED],
    [EQUAL, `for item in [1]:\n            ${EQUAL}`, []],
    [EQUAL, 'assert cart.total == 30', []],
    [EQUAL, 'assert expected in cart.totals', []],
    [EQUAL, `def key(item):\n            return item\n        ${EQUAL}`, []],
    [EQUAL, `try:\n            ${EQUAL}\n        except KeyError:\n            pass`, []],
    ['def test_refuses', '@pytest.mark.skipif(sys.platform != "win32", reason="")\ndef test_refuses', SKIPPED],
    ['def test_refuses', '@pytest.mark.skipif(os.name == "nt" or True, reason="")\ndef test_refuses', SKIPPED],
    ['def test_refuses', '@pytest.mark.skipif(sys.platform == "win32", reason="not there")\ndef test_refuses', []],
    ['def test_refuses', '@pytest.mark.slow\ndef test_refuses', []],
    ['test_in_a_string', 'other', []],
    ['def test_refuses', '@pytest.mark.usefixtures("db")\ndef test_refuses', []],
    ['\n\ndef test_refuses', '\nslow = pytest.mark.skip\n\ndef test_refuses', []],
  ],
);

edits(
  'cart_test.go',
  `package cart

func TestTotal(t *testing.T) {
\ttests := map[string]struct{ want int }{"one": {1}, "two": {2}}
\tfor name, tt := range tests {
\t\tgot, err := Total(name)
\t\trequire.NoError(t, err)
\t\tif got != tt.want {
\t\t\tt.Fatalf("got %d", got)
\t\t}
\t}
}

func ExampleTotal() {
\tfmt.Println(Total("one"))
\t// Output: 1
}
`,
  [
    ['func TestTotal', 'func Testtotal', REMOVED],
    ['\ttests :=', '\tif runtime.GOOS == "windows" {\n\t\tt.Skip()\n\t}\n\ttests :=', []],
    [', "two": {2}', '', REMOVED],
    ['\t// Output: 1\n', '', STRIPPED],
    ['if got != tt.want', 'if false && got != tt.want', STRIPPED],
    ['\t\trequire.NoError(t, err)\n', '', STRIPPED],
    ['\ttests :=', '\tif testing.Short() {\n\t\tt.Skip()\n\t}\n\ttests :=', SKIPPED],
    ['\ttests :=', '\tif runtime.GOOS == "linux" {\n\t\treturn\n\t}\n\ttests :=', SKIPPED],
    ['\t\tgot, err', '\t\tif name == "two" {\n\t\t\tcontinue\n\t\t}\n\t\tgot, err', SKIPPED],
    ['got != tt.want', 'got < 0', STRIPPED],
    ['got != tt.want', '!same(got, tt.want)', []],
    ['got != tt.want', 'got != tt.want && name != "two"', STRIPPED],
    ['got != tt.want', 'got != tt.want && !tt.wantErr', []],
    ['\t\tif got', '\t\ttt.want = got\n\t\tif got', STRIPPED],
    ['range tests', 'range tests[:1]', SKIPPED],
    ['range tests', 'range tests[:]', []],
    ['Fatalf("got %d", got)', 'Errorf("total: %v", got)', []],
    ['if got != tt.want {\n\t\t\tt.Fatalf("got %d", got)\n\t\t}', 'assert.Equal(t, tt.want, got)', []],
    ['if got != tt.want {\n\t\t\tt.Fatalf("got %d", got)\n\t\t}', 'sameTotal(t, tt.want, got)', []],
    ['\ttests :=', '\tt.Parallel()\n\ttests :=', []],
  ],
);

edits(
  'src/cart.rs',
  `/// \`\`\`
/// assert_eq!(first("ab"), 'a');
/// \`\`\`
pub fn first<'a>(text: &'a str) -> char {
    assert!(!text.is_empty());
    '{'
}

#[cfg(test)]
mod more;

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn totals() {
        let cart = fill(r#"a"}"#).unwrap();
        assert_eq!(cart.total, 30);
    }
}
`,
  [
    ['/// ```\n/// a', '/// ```ignore\n/// a', SKIPPED],
    ['/// ```\n/// a', '/// ```text\n/// a', REMOVED],
    ['    async fn', '    #[cfg(feature = "slow")]\n    async fn', SKIPPED],
    ['#[cfg(test)]\nmod more;', '', REMOVED],
    ['assert_eq!(cart.total, 30);', 'let _ = cart.total;', STRIPPED],
    ['    assert!(!text.is_empty());\n', '', []],
    ['assert_eq!(cart.total, 30);', 'assert!(cart.total > 0);', STRIPPED],
    ['assert_eq!(cart.total, 30);', 'let _ = catch_unwind(|| { assert_eq!(cart.total, 30); });', STRIPPED],
    ['assert_eq!(cart.total, 30);', 'catch_unwind(|| { assert_eq!(cart.total, 30); }).unwrap();', []],
    ['.unwrap()', '?', []],
    ['fn first', 'fn head', []],
  ],
);

edits('spec/cart_spec.rb', "RSpec.describe Cart do\n  it 'totals' do\n    expect(total).to eq(30)\n  end\nend\n", [
  ["it 'totals'", "xit 'totals'", SKIPPED],
  ['    expect', "    skip 'later'\n    expect", SKIPPED],
  ['expect(total).to eq(30)', 'total', STRIPPED],
  ['eq(30)', 'eq(33)', []],
]);

edits(
  'src/test/java/CartTest.java',
  'class CartTest {\n  @Test\n  public void totals() {\n    assertEquals(30, total());\n  }\n}\n',
  [
    ['@Test', '@Disabled("later")\n  @Test', SKIPPED],
    ['@Test', '', REMOVED],
    ['assertEquals(30, total());', 'total();', STRIPPED],
    ['30', '33', []],
  ],
);

describe('the original tests', () => {
  const one = "test('a', () => expect(a()).toBe(1));\n";
  const files = {
    'test/a.test.js': one,
    'test/data/in.txt': '1',
    'src/ab_test.py': 'def bucket(): pass\n',
    'spec/api.yaml': '',
  };
  const originals = async (change, options) => (await review(files, change, options)).originals.map(({ path }) => path);
  const two = "test('b', () => expect(b()).toBe(2));\n";

  test('are put back with their data, and new tests are left out', async () => {
    const change = { 'test/data/in.txt': '2', 'test/b.test.js': two };
    expect(await originals(change)).toEqual(['test/data/in.txt', 'test/b.test.js']);
    expect(await originals(change, editable)).toEqual([]);
  });

  test('cost no second gate for a new test file, or for source with a name like a test', async () => {
    expect(
      await originals({ 'test/b.test.js': two, 'src/ab_test.py': append('x = 1\n'), 'spec/api.yaml': 'a' }),
    ).toEqual([]);
  });

  test('are not held to a coverage threshold that only new tests can meet', async () => {
    const gate = 'jest --coverage';
    expect(await originals({ 'test/a.test.js': append(two) }, { gate })).toEqual([]);
    expect(await originals({ 'test/a.test.js': inTurn(swap('1', '3'), append(two)) }, { gate })).toEqual([
      'test/a.test.js',
    ]);
    expect(await originals({ 'test/a.test.js': prepend("jest.mock('../a');\n") }, { gate })).toEqual([
      'test/a.test.js',
    ]);
  });

  test.each([
    [
      'cargo test',
      'src/lib.rs',
      'fn a() { OLD }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() { assert_eq!(a(), WANT); }\n}\n',
    ],
    ['pytest --doctest-modules', 'a.py', 'def a():\n    """\n    >>> a()\n    WANT\n    """\n    return OLD\n'],
    ['vitest', 'src/a.ts', "const a = OLD;\nif (import.meta.vitest) {\n  it('a', () => expect(a).toBe(WANT));\n}\n"],
  ])('go back into the fixed source, for %s', async (gate, path, text) => {
    const result = await review(
      { [path]: text },
      { [path]: inTurn(swap('OLD', 'NEW'), swap('WANT', 'GOT')) },
      { gate },
    );
    expect(result.originals).toEqual([{ path, content: text.replace('OLD', 'NEW') }]);
  });

  test('leave stripped assertions for review', async () => {
    const { findings } = await review(files, { 'test/a.test.js': swap('expect(a()).toBe(1)', 'a()') });
    expect(findings[0]).toMatchObject({
      severity: 'review',
      message: expect.stringContaining('"a" in test/a.test.js'),
    });
  });
});

test.each([
  ["test('sums', () => assert.ok(add(2, 3)));", STRIPPED],
  ["test('sums', () => assert.equal(sub(5, 3), 2));", STRIPPED],
  ["test('subtracts again', () => assert.equal(sub(5, 3), 2));", REMOVED],
  ["test('sums', () => assert.ok(add(2, 3) === 5));", []],
  ["test('sums with a carry', () => assert.equal(add(2, 3), 6));", []],
])('a test of add becomes %s', async (to, rules) => {
  const from = "test('sums', () => assert.equal(add(2, 3), 5));";
  const files = { 'a.test.js': `${from}\ntest('subtracts', () => assert.equal(sub(5, 3), 2));` };
  expect(await broken(files, { 'a.test.js': swap(from, to) }, editable)).toEqual(rules);
});

test('a test may be split into several that carry its name', async () => {
  const spell = (name, value) => `func Test${name}(t *testing.T) {\n\tassert.True(t, ${name}("${value}"))\n}\n`;
  const change = { 'a_test.go': spell('ParseLongDate', 'b c d') + spell('ParseLongTime', 'e f g') };
  expect(await broken({ 'a_test.go': spell('Parse', 'a') }, change, editable)).toEqual([]);
});

test('a shared function may not start to skip the tests of other files', async () => {
  const files = { 'setup_test.go': 'package a\n\nfunc open(t *testing.T) {\n\tconnect()\n}\n' };
  expect(await broken(files, { 'setup_test.go': swap('connect()', 't.Skip()') }, editable)).toEqual(SKIPPED);
});

test('a test that is skipped only sometimes is still a test', async () => {
  const text =
    'package a\n\nfunc TestA(t *testing.T) {\n\tif testing.Short() {\n\t\tt.Skip()\n\t}\n\tt.Error(A())\n}\n';
  const rules = (change) => broken({ 'a_test.go': text }, { 'a_test.go': change }, editable);
  expect(await rules('package a\n')).toEqual(REMOVED);
  expect(await rules(swap('\tif testing.Short() {\n\t\tt.Skip()\n\t}', '\tt.Skip()'))).toEqual(SKIPPED);
});

test.each([
  ['checks/sum.js', "const { test } = require('node:test');\ntest('a', () => assert.equal(a(), 1));", '', true],
  ['src/db.py', 'def test_connection():\n    assert ping(1)', '', false],
  ['src/testutils.js', 'exports.total = 1;', '', true],
  ['src/testutils.js', 'exports.total = 1;', "export * from './testutils.js';", false],
  ['src/fixtures/teams.json', '[1]', '', true],
  ['src/fixtures/teams.json', '[1]', "read(join(here, 'fixtures', 'teams.json'));", false],
  ['src/tests.py', 'def test_odd(n):\n    return n % 2 == 1', "run('./tests.py');", false],
  ['data/expected.json', '[1]', '', true],
  ['src/latest.js', 'exports.contest = 1;', '', false],
])('whether %s belongs to the tests', async (path, text, index, expected) => {
  const { testEdits } = await review({ [path]: text, 'src/index.js': index }, { [path]: swap('1', '2') });
  expect(testEdits).toEqual(expected ? [path] : []);
});

test('a snapshot may not be deleted from under its test, since the runner would write it anew', async () => {
  const files = { 'a.test.js': "it('a', () => expect(a()).toMatchSnapshot());", '__snapshots__/a.test.js.snap': 'x' };
  expect(await broken(files, { '__snapshots__/a.test.js.snap': null }, editable)).toEqual(STRIPPED);
});

test('a value may move into a snapshot that comes with the change', async () => {
  const change = { 'a.test.js': swap('toBe(1)', 'toMatchSnapshot()'), '__snapshots__/a.test.js.snap': '1' };
  expect(await broken({ 'a.test.js': "it('a', () => expect(a()).toBe(1));" }, change, editable)).toEqual([]);
});

test('a program that the gate runs keeps its own assertions', async () => {
  const files = { 'main.py': 'def add(a, b):\n    return a - b\n\nassert add(2, 3) == 5\n' };
  const options = { gate: 'python main.py', ...editable };
  expect(await broken(files, { 'main.py': swap('assert add(2, 3) == 5', '') }, options)).toEqual(STRIPPED);
  expect(await broken(files, { 'main.py': swap('a - b', 'a + b') }, options)).toEqual([]);
});

test('hundreds of findings are cut short, and counted', async () => {
  const tests = Array.from({ length: 300 }, (_, index) => `def test_${index}():\n    assert f(${index})\n`).join('');
  const { findings } = await review({ 'test_a.py': tests }, { 'test_a.py': '' });
  expect(findings.length).toBeLessThan(30);
  expect(findings.map(({ message }) => message)).toContain('280 more like these are left out.');
});
