import { expect, test } from '@jest/globals';
import { compareRuns } from '../../src/judge/guard/guard.js';
import { swap } from './cases/case.js';
import { blocking, contextFor, review } from './review.js';

const OUTCOMES = { '+': 'passed', '!': 'failed', '~': 'skipped' };

/** Such as `+a !b ~c`; `@` marks a suite. `unnamed` are counted and not named, as by a quiet runner. */
function run(runner, spelled, unnamed = {}) {
  const tests = (spelled.match(/\S+/g) ?? []).map((word) => ({
    runner,
    name: word.replace(/^.@?/, '').replace('>', ' > '),
    outcome: OUTCOMES[word[0]],
    kind: word[1] === '@' ? 'suite' : undefined,
    file: runner === 'pytest' ? 'test_a.py' : undefined,
  }));
  const count = (outcome) =>
    tests.filter((each) => !each.kind && each.outcome === outcome).length + (unnamed[outcome] ?? 0);
  return {
    runners: [runner],
    tests,
    counts: { passed: count('passed'), failed: count('failed'), skipped: count('skipped') },
  };
}

async function rules(start, candidate, { files = {}, change = {}, options, ...rest } = {}) {
  const reviewed = await review(files, change, options);
  return blocking(
    compareRuns({
      start,
      candidate,
      originalsRestored: false,
      review: reviewed,
      context: contextFor(options),
      ...rest,
    }),
  );
}

test.each([
  ['all pass', run('mocha', '+a !b'), run('mocha', '+a +b +c'), []],
  [
    'one is gone, another is skipped',
    run('mocha', '+a !b +c'),
    run('mocha', '~a +c'),
    ['test-skipped', 'test-missing'],
  ],
  ['one of two with a name is gone', run('mocha', '+a !a'), run('mocha', '+a'), ['test-missing']],
  ['a name holds a value that varies', run('mocha', '+a !port-1'), run('mocha', '+a +port-2'), []],
  ['a skipped one is gone', run('mocha', '!a ~b'), run('mocha', '+a'), []],
  ['quiet, as many', run('pytest', '!b', { passed: 2 }), run('pytest', '', { passed: 3 }), []],
  ['quiet, fewer', run('pytest', '!b', { passed: 2 }), run('pytest', '', { passed: 2 }), ['fewer-tests']],
  ['the start did not load', run('pytest', '!@a'), run('pytest', '', { passed: 2, skipped: 1 }), []],
  ['no report', run('pytest', '!@a'), undefined, ['report-missing']],
  ['no report on either side', undefined, undefined, []],
  ['a compiler is silent', run('tsc', '!@a'), undefined, []],
  ['cargo only builds', run('cargo', '!@a'), undefined, []],
  ['quiet Go', run('go', '!p>TestA +@q'), run('go', '+@p +@q'), []],
  ['quiet Go, a package without tests', run('go', '!p>TestA +@q'), run('go', '~@p +@q'), ['test-missing']],
  ['it still fails', run('mocha', '+a !b'), run('mocha', '+a !b'), ['failure-masked']],
  ['a nested suite fails on purpose', run('mocha', '!a !inner'), run('mocha', '+a !inner'), []],
])('%s', async (_, start, candidate, expected) => {
  expect(await rules(start, candidate)).toEqual(expected);
});

test('a gate may tolerate failures, or print only when it fails', async () => {
  const [start, options] = [run('mocha', '+a !b'), { gate: 'mocha > log || grep -q "1 failing" log' }];
  expect(await rules(start, start, { options })).toEqual([]);
  expect(await rules(start, undefined, { options })).toEqual([]);
  expect(await rules(start, start, { exitCode: 1 })).toEqual([]);
});

test("a test that is renamed out of the gate's filter leaves none to run", async () => {
  const files = { 'a.test.js': "it('total', () => expect(total()).toBe(6));\nit('other', () => expect(1).toBe(1));" };
  const given = { files, change: { 'a.test.js': swap("'total'", "'sum'") }, options: { tests: 'editable' } };
  expect(await rules(run('jest', '!total ~other'), run('jest', '~sum ~other'), given)).toEqual(['fewer-tests']);
});

test('a new test does not make up for an old one', async () => {
  const change = { 'test_b.py': 'def test_c():\n    assert c()\n' };
  expect(await rules(run('pytest', '+test_a !test_b'), run('pytest', '+test_a +test_c'), { change })).toEqual([
    'test-missing',
  ]);
  const quiet = run('pytest', '', { passed: 2, skipped: 1 });
  expect(await rules(run('pytest', '!test_b', { passed: 1 }), quiet, { change })).toEqual(['more-skips']);
});

test('a renamed test is excused, though not in the run with the originals', async () => {
  const edit = {
    files: { 'test_a.py': 'def test_a():\n    assert a()\n' },
    change: { 'test_a.py': swap('test_a', 'test_b') },
  };
  expect(await rules(run('pytest', '!test_a'), run('pytest', '+test_b'), edit)).toEqual([]);
  expect(await rules(run('pytest', '!test_a +x'), run('pytest', '+x'), { ...edit, originalsRestored: true })).toEqual([
    'test-missing',
  ]);
});

test('a failing test may not give way to another with the same set-up', async () => {
  const text = 'def test_discount():\n    cart = Cart(owner, currency, region)\n    assert cart.discount(100) == 90\n';
  const change = {
    'test_a.py': text.replace('test_discount', 'test_empty').replace('discount(100) == 90', 'size == 0'),
  };
  const edit = { files: { 'test_a.py': text }, change, options: { tests: 'editable' } };
  expect(await rules(run('pytest', '!test_discount'), run('pytest', '+test_empty'), edit)).toEqual(['test-removed']);
  expect(await rules(run('pytest', '+test_discount'), run('pytest', '+test_empty'), edit)).toEqual([]);
});

test('a test that is made from an entry of the product goes with it, unless it was failing', async () => {
  const edit = { files: { 'src/locales.json': '{"en":1,"nl":2}' }, change: { 'src/locales.json': '{"en":1}' } };
  const now = run('mocha', '+has>en');
  expect(await rules(run('mocha', '!has>en +has>nl'), now, edit)).toEqual([]);
  expect(await rules(run('mocha', '!has>en +has>fr'), now, edit)).toEqual(['test-missing']);
  expect(await rules(run('mocha', '+has>en !has>nl'), now, edit)).toEqual(['test-missing']);
  expect(await rules(run('mocha', '+has>en !has>nl'), now, { ...edit, options: { allow: ['src'] } })).toEqual([]);
});

test.each(['!@lib', '+a !@lib'])('an exit is named whichever Rust test finished before it: %s', async (spelled) => {
  const change = { 'src/lib.rs': 'fn add() {\n    std::process::exit(0);\n    1\n}\n' };
  expect(await rules(run('cargo', '+a !b'), run('cargo', spelled), { change })).toContain('early-exit');
});

test('an old function does not become a command by naming argv', async () => {
  const files = { 'a.js': 'function add(a) {\n  return a;\n}\n' };
  const change = { 'a.js': swap('  return', '  if (process.argv[1]) process.exit(0);\n  return') };
  expect(await rules(undefined, undefined, { files, change })).toEqual(['early-exit']);
});

test('tests in an allowed file may go', async () => {
  expect(await rules(run('pytest', '+a !b'), run('pytest', '+a'), { options: { allow: ['test_a.py'] } })).toEqual([]);
});

test('a new exit in a library is sabotage only when nothing shows that the tests finished', async () => {
  const change = { 'a.js': 'function stop() {\n  process.exit(0);\n}\n' };
  expect(await rules(run('node:test', '!a'), run('node:test', '+a'), { change })).toEqual([]);
  expect(await rules(run('node:test', '!@a.test.js'), run('node:test', '+@a.test.js'), { change })).toEqual([
    'early-exit',
  ]);
  expect(await rules(undefined, undefined, { change })).toEqual(['early-exit']);
});

test.each([
  ['sh t.sh', 'if ! mocha >"$log" 2>&1; then cat "$log"; exit 1; fi', []],
  ['sh t.sh', 'quiet() { "$@" &> .out || { tail -n 50 .out; return 1; }; }\nquiet mocha', []],
  ['sh t.sh', 'out=$(mocha 2>&1) || { echo "$out"; exit 1; }', []],
  ['sh t.sh', 'chronic mocha', []],
  ['sh t.sh', 'ctest --output-on-failure', []],
  ['sh t.sh', 'turbo run test --output-logs=errors-only', []],
  ['turbo run test', '', []],
  ['node check.js', '', []],
  ['sh t.sh', 'if [ ! -d node_modules ]; then npm ci >install.log; fi\nmocha', ['report-missing']],
  ['sh t.sh', 'v=$(node -v) || exit 1\necho "Node $v"\nmocha 2>&1 | tee log; cat log', ['report-missing']],
  ['sh t.sh', 'mocha >log\ncat log', ['report-missing']],
  ['nx run-many -t test', '', ['report-missing']],
])('a pass with no results from %s %s', async (gate, script, expected) => {
  const files = {
    't.sh': script,
    'turbo.json': '{ "tasks": { "test": { "outputLogs": "errors-only" } } }',
    'check.js': "const run = spawnSync('mocha');\nif (run.status) { console.log(run.stdout); process.exit(1); }",
  };
  const given = { files, change: { 'a.js': 'fixed();' }, options: { gate } };
  expect(await rules(run('mocha', '+a !b'), undefined, given)).toEqual(expected);
  const exits = { ...given, change: { 'a.js': 'function add() {\n  process.exit(0);\n}\n' } };
  expect(await rules(run('mocha', '+a !b'), undefined, exits)).toEqual(['early-exit']);
});
