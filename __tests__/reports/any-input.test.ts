import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { digest } from '../../src/judge/reports/digest.js';
import { focusCommand } from '../../src/judge/focus/command.js';
import { ReportError } from '../../src/judge/reports/read.js';
import { parseScript } from '../../src/judge/commands/shell.js';
import { failureSignature } from '../../src/judge/reports/signature.js';
import { tempFolder } from '../support/project.js';
import { captured, failures, fixtureText, printed } from './gate.js';
import { SETUPS } from './samples.js';

const options = { seed: 20270102, numRuns: 100 };
const LOGS = SETUPS.filter(({ name }) => !name.includes('junit')).flatMap(({ name }) =>
  ['red', 'broken'].map((story) => fixtureText(name, story)),
);
const everyRunner = LOGS.join('');
const lines = everyRunner.split('\n');
const anyText = fc.string({ unit: 'binary' });

function expectSound(run) {
  expect(Buffer.byteLength(digest(run))).toBeLessThanOrEqual(8192);
  expect(failureSignature(run)).toMatch(/^[\da-f]{32}$/);
  for (const count of Object.values(run.results?.counts ?? {})) expect(count).toBeGreaterThanOrEqual(0);
}

test("takes any mixture of the runners' lines, whole or cut, with any other text", () => {
  const passage = fc
    .tuple(fc.nat(lines.length), fc.nat(30))
    .map(([start, length]) => lines.slice(start, start + length).join('\n'));
  const cut = fc
    .tuple(passage, fc.nat(200), anyText)
    .map(([text, at, other]) => text.slice(0, at) + other + text.slice(at + 5));
  const log = fc.array(fc.oneof(passage, cut, anyText), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(log, (parts) => expectSound(printed(parts.join('\n')))),
    options,
  );
});

test('reads a damaged report, or refuses it with a ReportError', () => {
  const whole = fixtureText('node24-junit', 'red');
  const damage = fc.property(fc.nat(whole.length), fc.nat(40), anyText, (at, length, text) => {
    try {
      expectSound(printed(whole.slice(0, at) + text + whole.slice(at + length), { extension: 'xml' }));
    } catch (error) {
      if (!(error instanceof ReportError)) throw error;
    }
  });
  fc.assert(damage, options);
});

test("a test's name is always one word of the focused command", () => {
  const directory = tempFolder();
  const failure = failures(captured('rspec', 'red'))[0];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'\'"`$\\ ;&|#()<>*!\na'.split('')) }), (name) => {
    const command = focusCommand({ gateCommand: 'rspec', directory, tests: [{ ...failure, name }], scope: 'test' });
    expect(parseScript(command).commands.map(({ words }) => words.map(({ text }) => text))).toEqual([
      ['rspec', 'spec/a_spec.rb', `--example=${name}`],
    ]);
  });
  fc.assert(property, options);
});

test('takes long lines of one repeated piece, within every kind of failure', () => {
  const pieces = [
    ' ',
    'a',
    '1',
    '_ ',
    '= ',
    '(',
    '[',
    ':1',
    ' > ',
    '1 passed, ',
    'a::',
    '/tmp',
    '\x1b[',
    '⎯',
    '--- PASS: ',
  ];
  const long = pieces.map((piece) => `    ${piece.repeat(4000 / piece.length)}`).join('\n');
  expectSound(printed(everyRunner.replace(/^.*(?:bad input|missing).*$/gm, (line) => `${line}\n${long}`)));
});

// Each of these would take minutes if the work for a line grew with the lines before it.
test.each([
  ['one failure again and again', 'FAIL a.js\n', '  ● same\n    why\n', 'Tests: 1 failed, 1 total\n'],
  ['suites that never close', '', '▶ a\n  ▶ b\n✖ c (1.0ms)\n', 'ℹ tests 1\n'],
  ['tracebacks of one name', '= FAILURES =\n', '_ test_a _\nE   no\n', '1 failed in 0.1s\n'],
  ['binaries that never end', '     Running tests/a.rs (a)\n', 'running 1 test\ntest a ... FAILED\n', ''],
  ['one line with no end', '', 'error: '.repeat(20), ''],
])('takes %s', (_, start, repeated, end) => {
  expectSound(printed(start + repeated.repeat(20_000) + end));
});
