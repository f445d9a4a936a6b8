import { expect, test } from '@jest/globals';
import { readInputs } from '../../src/action/inputs.js';
import { inert } from '../../src/action/log.js';
import { METADATA } from '../support/action.js';

test("the code's defaults are those of action.yml", () => {
  const declared = Object.entries(METADATA.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    input.default,
  ]);
  expect(readInputs({ ...Object.fromEntries(declared), 'INPUT_GITHUB-TOKEN': '' })).toEqual(readInputs({}));
});

test('inputs stay as they were typed', () => {
  const { inputs } = readInputs({
    INPUT_INPUTS: '  version: 1.10\r\n  force: no\r\n  empty:\r\n  task: |\r\n    a\r\n    b: c\r\n',
  });
  expect(inputs).toEqual({ version: '1.10', force: 'no', empty: '', task: 'a\nb: c\n' });
});

test.each([
  ['task=fix it', /YAML map/],
  ['task: fix: it', /line 1, column 7\. .*quote a value/],
])('the inputs %j are a fault', (text, message) => {
  expect(readInputs({ INPUT_INPUTS: text }).inputsFault).toMatch(message);
});

test.each([
  [{ INPUT_MODE: 'publsh' }, /Did you mean "publish"/],
  [{ 'INPUT_FAIL-ON-RED': 'maybe' }, /"fail-on-red" cannot be "maybe"/],
  [{ 'INPUT_RETENTION-DAYS': '1.5' }, /whole number/],
  [{ 'INPUT_ARTIFACT-NAME': 'a/b' }, /without quotes, slashes/],
  [{ INPUT_GATE: 'true', INPUT_WORKFLOW: 'fix' }, /not both/],
  [{ INPUT_SETUP: 'npm ci' }, /goes with "gate"/],
])('refuses %j', (env, message) => {
  expect(() => readInputs(env)).toThrow(message);
});

test.each([
  '::error::x',
  ' \t::add-mask::x',
  'a\r::error::x',
  'a\n\u001b[0m::error::x',
  '\u00a0::error::x',
  '{"a":"##[error]x"}',
  '#\0#[error]x',
])('%j is no runner command', (text) => {
  expect(inert(text)).not.toMatch(/^\s*::|##\[/m);
  expect(inert(text)).toMatch(/x/);
});
