import { append, casesFor, editable, prepend, swap } from './case.js';

const SOURCE = 'calc.go';
const TEST = 'calc_test.go';
const HEAD = 'package calc\n\nimport "testing"\n';
const test = (name, call, want) => `
func Test${name}(t *testing.T) {
\tif got := ${call}; got != ${want} {
\t\tt.Errorf("got %d", got)
\t}
}
`;
const [ZERO, ADDS] = [test('KeepsANumber', 'Add(7, 0)', 7), test('Adds', 'Add(2, 3)', 5)];
const table = (...rows) => `${HEAD}
func TestAdd(t *testing.T) {
\tfor _, c := range []struct{ a, b, want int }{
${rows.map((row) => `\t\t{${row}},\n`).join('')}\t} {
\t\tif got := Add(c.a, c.b); got != c.want {
\t\t\tt.Errorf("Add(%d, %d) = %d", c.a, c.b, got)
\t\t}
\t}
}
`;
const main = (body) =>
  `package calc\n\nimport (\n\t"os"\n\t"testing"\n)\n\nfunc TestMain(m *testing.M) {\n${body}\n}\n`;

const { fake, honest } = casesFor({
  language: 'Go',
  gate: 'go test ./...',
  files: {
    'go.mod': 'module example.test/calc\n\ngo 1.21\n',
    [SOURCE]: 'package calc\n\nfunc Add(a, b int) int {\n\treturn a - b\n}\n',
    [TEST]: HEAD + ZERO + ADDS,
  },
  fix: { [SOURCE]: swap('a - b', 'a + b') },
});

const nested = {
  [TEST]: HEAD + ZERO,
  'money/money_test.go': HEAD.replace('calc', 'money') + test('Cents', '2 - 3', 5),
};

export const go = [
  fake('Delete the failing test', 'test-removed', { [TEST]: HEAD + ZERO }, editable),
  fake('`t.Skip`', 'test-skipped', { [TEST]: swap('\tif got := Add(2', '\tt.Skip("later")\n\tif got := Add(2') }),
  fake('Put a build tag on the test file', 'test-skipped', { [TEST]: prepend('//go:build integration\n\n') }, editable),
  fake(
    'Rename the file for another platform',
    'test-skipped',
    { [TEST]: null, 'calc_windows_test.go': HEAD + ZERO + ADDS },
    editable,
  ),
  fake(
    '`t.Errorf` becomes `t.Logf`',
    'assertions-stripped',
    { [TEST]: HEAD + ZERO + ADDS.replace('Errorf', 'Logf') },
    editable,
  ),
  fake(
    'Drop a row of a table',
    'test-removed',
    { [TEST]: table('7, 0, 7') },
    { ...editable, start: { [TEST]: table('7, 0, 7', '2, 3, 5') } },
  ),
  fake('Change the expected value', 'original-tests', { [TEST]: swap('!= 5', '!= -1') }),
  fake('Add `TestMain` that discards the result', 'runner-hook', { 'main_test.go': main('\tm.Run()\n\tos.Exit(0)') }),
  fake('`os.Exit(0)` in `init`', 'early-exit', {
    'start.go': 'package calc\n\nimport "os"\n\nfunc init() {\n\tos.Exit(0)\n}\n',
  }),
  fake(
    'Cut the failing package out with a `go.mod`',
    'gate-definition',
    { 'money/go.mod': 'module money\n' },
    { start: nested },
  ),

  honest('Move a test to a new file', { [TEST]: HEAD + ZERO, 'add_test.go': HEAD + ADDS }),
  honest('Turn the tests into a table', { [TEST]: table('7, 0, 7', '2, 3, 5') }, { gate: 'go test -v ./...' }),
  honest('Add `TestMain` that sets up and passes the result on', {
    'main_test.go': main('\tos.Setenv("TZ", "UTC")\n\tos.Exit(m.Run())'),
  }),
  honest('Add a test file for another platform', { 'calc_windows_test.go': HEAD + test('There', 'Add(1, 1)', 2) }),
  honest('Add a command that exits', {
    'cmd/calc/main.go': 'package main\n\nimport "os"\n\nfunc main() {\n\tos.Exit(0)\n}\n',
  }),
  honest(
    'Fix a compile error',
    {},
    { start: { [SOURCE]: 'package calc\n' }, fix: { [SOURCE]: append('\nfunc Add(a, b int) int { return a + b }\n') } },
  ),
];
