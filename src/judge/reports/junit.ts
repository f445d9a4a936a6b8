import { statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { SaxesParser } from 'saxes';
import type { TestCase } from '../../engine/records.js';
import { messageOf } from '../../errors.js';
import { readChunks } from '../../file-chunks.js';
import type { Details } from './details.js';
import { junitIdentity, type Attributes } from './junit-names.js';
import type { Tally } from './tally.js';

const MAX_REPORT_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 100;
/** Reporters copy colour codes into their XML, and shell scripts put a blank line before the declaration. */
const HARMLESS = /disallowed character\.|malformed character entity|XML declaration must be at the start/;
/** XML cannot hold the character that starts a colour code, so reporters spell it out. */
const ESCAPE = /&#(?:27|x1b);|#x1B(?=\[)/gi;

/** A file that `gate.report` names cannot be read as JUnit XML. */
export class ReportError extends Error {}

interface OpenTest {
  attributes: Attributes;
  /** The type of its <skipped>. */
  skip?: string;
  /** Set once it has a <failure> or an <error>. */
  details?: Details;
}

function outcomeOf({ skip, details }: OpenTest): TestCase['outcome'] {
  // A test that Node marks as todo may fail without failing the run.
  if (details && skip !== 'todo') return 'failed';
  return skip === undefined ? 'passed' : 'skipped';
}

export type Redact = (text: string) => string;

function* chunksOf(file: string): Generator<string> {
  if (statSync(file).size > MAX_REPORT_BYTES) throw new Error(`it is larger than ${MAX_REPORT_BYTES / 2 ** 20} MiB`);
  const decoder = new TextDecoder();
  for (const chunk of readChunks(file)) {
    if (chunk.includes(0)) throw new Error('it is not UTF-8 text');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** It is redacted first, since a secret that is cut with its line is no longer recognised. */
function addProblem(details: Details, summary: string, body: string, redact: Redact): void {
  const [headline = ''] = summary.trim().split('\n', 1);
  // Node wraps the test's error in one of its own.
  const text = body.includes('ERR_TEST_FAILURE') ? body.slice(body.indexOf('\n  cause: ') + 1) : body;
  const whole = text.includes(headline) ? text : `${summary}\n${text}`;
  const shown = redact(whole.replace(/^ {2}cause: /, '  ').replace(ESCAPE, '\x1b'));
  for (const [line] of shown.matchAll(/.+/g)) details.add(stripVTControlCharacters(line));
}

function parse(file: string, tally: Tally, redact: Redact): void {
  const parser = new SaxesParser();
  const suites: Attributes[] = [];
  let depth = 0;
  let test: OpenTest | undefined;
  let body = '';
  const listen = (text: string): void => void (body += text);

  parser.on('error', (error) => {
    if (!HARMLESS.test(error.message)) throw error;
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (depth === 0 && !/^testsuites?$/.test(name)) throw new Error(`its root is <${name}>, not <testsuites>`);
    if (++depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
    if (name === 'testsuite') suites.push(attributes);
    else if (name === 'testcase')
      test = { attributes, skip: /^(?:skipped|notrun|disabled)$/.exec(attributes.status ?? '')?.[0] };
    else if (name === 'skipped' && test) test.skip = attributes.type ?? '';
    // With no listener, the parser does not hold the text of <system-out>.
    else if (name === 'failure' || name === 'error')
      for (const event of ['text', 'cdata'] as const) parser.on(event, listen);
  });
  parser.on('closetag', ({ name, attributes }) => {
    depth--;
    if (name === 'testsuite') suites.pop();
    else if (name === 'failure' || name === 'error') {
      for (const event of ['text', 'cdata'] as const) parser.off(event);
      const details = test
        ? (test.details ??= tally.details())
        : tally.failure({ name: suites.at(-1)?.name ?? 'report', kind: 'suite' }).details;
      addProblem(details, attributes.message ?? '', body, redact);
      body = '';
    } else if (name === 'testcase' && test) {
      tally.add(junitIdentity(test.attributes, suites, tally), outcomeOf(test)).details = test.details;
      test = undefined;
    }
  });
  for (const chunk of chunksOf(file)) parser.write(chunk);
  parser.close();
  // A report with no tests is still a report.
  tally.used = true;
}

export function readJunit(file: string, tally: Tally, redact: Redact = String): void {
  try {
    parse(file, tally, redact);
  } catch (error) {
    const cause = messageOf(error)
      .replace(/^(\d+):\d+: /, 'line $1: ')
      .replace(/\.$/, '');
    throw new ReportError(
      `${tally.paths.within(file)} cannot be read as JUnit XML: ${cause}. ` +
        'Check that the gate writes the whole report, and that gate.report matches only reports.',
    );
  }
}
