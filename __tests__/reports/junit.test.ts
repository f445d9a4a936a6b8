import { truncateSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readResults, ReportError, testId } from '../../src/judge/reports/read.js';
import { captured, fixtureFile, fixtureText, printed } from './gate.js';

const report = (text) => printed(text, { extension: 'xml' });
const inSuite = (cases) => report(`<testsuite name="suite">${cases}</testsuite>`).results;

test('reports win over the log, and add up', () => {
  const reportFiles = [fixtureFile('pytest-junit', 'red'), fixtureFile('vitest-junit', 'green')];
  const results = readResults({ logFile: fixtureFile('go', 'red'), reportFiles, directory: '/checkout/red' });
  expect([results.runners, results.counts]).toEqual([['junit'], { passed: 10, failed: 2, skipped: 2 }]);
});

test.each([
  ['<testcase classname="com.acme.MathTest" name="adds"/>', 'com.acme.MathTest > adds'],
  ['<testcase classname="math adds" name="math adds"/>', 'math adds'],
  ['<testcase classname="adds" name="math adds"/>', 'math adds'],
  ['<testcase classname="spec.a_spec" name="math adds" file="./spec/a_spec.rb"/>', 'spec/a_spec.rb > math adds'],
  ['<testcase name="adds" file="/checkout/red/a.php"/>', 'a.php > suite > adds'],
])('names %s', (xml, id) => {
  expect(inSuite(xml).tests.map(testId)).toEqual([id]);
});

test.each([
  ['<testcase name="a"><error/></testcase>', 'failed'],
  ['<testcase name="a"><failure/><failure/></testcase>', 'failed'],
  ['<testcase name="a"><skipped/><failure/></testcase>', 'failed'],
  ['<testcase name="a"><skipped type="todo"/><failure/></testcase>', 'skipped'],
  ['<testcase name="a" status="notrun"/>', 'skipped'],
  ['<testcase name="a"><flakyFailure message="once"/><system-out>FAILED</system-out></testcase>', 'passed'],
])('counts %s as %s', (xml, outcome) => {
  expect(inSuite(xml).counts).toEqual({ passed: 0, failed: 0, skipped: 0, [outcome]: 1 });
});

test('joins the message and the text, without colours', () => {
  const xml =
    '<testcase name="a"><failure message="&#27;[31mwrong"><![CDATA[\x1b[32mgot <4>\x1b[0m]]></failure></testcase>';
  expect(inSuite(xml).tests[0].message).toBe('wrong\ngot <4>');
});

test("keeps a suite's own error, and an empty report is still a report", () => {
  expect(inSuite('<error message="no database"/>').tests).toMatchObject([{ kind: 'suite', message: 'no database' }]);
  expect(report('<testsuites/>').results.counts).toEqual({ passed: 0, failed: 0, skipped: 0 });
});

const whole = fixtureText('vitest-junit', 'red');

test.each([
  ['a byte order mark and CRLF', `\uFEFF${whole.replaceAll('\n', '\r\n')}`],
  ['a blank first line', `\n${whole}`],
])('reads a report with %s', (_, text) => {
  expect(report(text).results).toEqual(captured('vitest-junit', 'red').results);
});

test.each([
  ['cut short', whole.slice(0, whole.indexOf('</testsuite>')), /line \d+: unclosed tag/],
  ['empty', '', /root element/],
  ['not XML', '{"tests": []}', /line 1: text data outside of root/],
  ['another kind of XML', '<coverage/>', /its root is <coverage>/],
  ['UTF-16', Buffer.from(whole, 'utf16le'), /not UTF-8/],
  ['nested without end', '<testsuite>'.repeat(1000), /nested more than 100 deep/],
  ['built on entities', '<!DOCTYPE a [<!ENTITY e "x">]><testsuite name="&e;"/>', /undefined entity/],
])('names the file and the cause when a report is %s', (_, text, cause) => {
  expect(() => report(text)).toThrow(ReportError);
  expect(() => report(text)).toThrow(/\d+\.xml cannot be read as JUnit XML/);
  expect(() => report(text)).toThrow(cause);
});

test('refuses a report past the limit', () => {
  const { logFile, directory } = report(whole);
  truncateSync(logFile, 65 * 2 ** 20);
  expect(() => readResults({ logFile, reportFiles: [logFile], directory })).toThrow(/larger than 64 MiB/);
});
