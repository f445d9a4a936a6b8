import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readResults } from '../../src/judge/reports/read.js';
import { ROOT, start, tempFolder } from '../support/project.js';

const scratch = tempFolder();
let logs = 0;

export const failures = ({ results }) => results.tests.filter(({ outcome }) => outcome === 'failed');

function read(logFile, directory, reportFiles = []) {
  return { logFile, directory, results: readResults({ logFile, reportFiles, directory }) };
}

/** A run that printed this text, or wrote it as its report. */
export function printed(text, { directory = '/checkout/red', extension = 'log' } = {}) {
  const file = join(scratch, `${logs++}.${extension}`);
  writeFileSync(file, text);
  return read(file, directory, extension === 'xml' ? [file] : []);
}

export function fixtureFile(setup, story) {
  const folder = join(ROOT, '__tests__/fixtures/reports', setup);
  return join(
    folder,
    readdirSync(folder).find((name) => name.startsWith(story)),
  );
}

export const fixtureText = (setup, story) => readFileSync(fixtureFile(setup, story), 'utf8');

/** A run that was captured from the real runner. */
export function captured(setup, story) {
  const file = fixtureFile(setup, story);
  return read(file, `/checkout/${story}`, file.endsWith('.xml') ? [file] : []);
}

/** Runs a command as a gate is run, and reads `report.xml` if it writes one. */
export async function runGate(command, directory) {
  const [logFile, report] = [join(scratch, `${logs++}.log`), join(directory, 'report.xml')];
  rmSync(report, { force: true });
  const script = `exec >${logFile} 2>&1\n${command}`;
  const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' };
  const { code } = await start('bash', ['-eo', 'pipefail', '-c', script], { cwd: directory, env }).done;
  return { code, ...read(logFile, directory, existsSync(report) ? [report] : []) };
}
