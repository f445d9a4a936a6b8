import type { Details } from '../details.js';
import type { Format, Identity } from '../tally.js';

const RAN = /^Ran (\d+) tests? in \d[\d.]*s$/;
const LISTED = /^([\w.]+) \(([\w.]+)\)(?: \.\.\. |$)/;
const OUTCOME = /(?:^| \.\.\. )(ok|skipped ['"]|expected failure)/;
const HEADING = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): ([\w.]+) \(([\w.]+)\)(.*)$/;
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/;

/** From Python 3.11 on, the method's name is repeated after its class. */
function identify(method: string, path: string): Identity {
  if (path.startsWith('unittest.loader.')) return { name: method, kind: 'suite' };
  const owner = path.endsWith(`.${method}`) ? path.slice(0, -method.length - 1) : path;
  return { name: `${owner} > ${method}`, ...(FIXTURE.test(method) && { kind: 'suite' }) };
}

export const unittest: Format = {
  runner: 'unittest',
  marker: RAN,
  reader(tally) {
    let running: Identity | undefined;
    let details: Details | undefined;
    let ran: number | undefined;
    /** The summary counts each failed subtest, and each module that fails to load. */
    const failed = new Set<string>();
    let unloaded = 0;

    function finish(total: number, verdict: string): void {
      const figure = (label: string): number => Number(new RegExp(`${label}=(\\d+)`).exec(verdict)?.[1] ?? 0);
      const skipped = figure('skipped') + figure('expected failures');
      tally.count({ passed: Math.max(0, total - unloaded - failed.size - skipped), failed: failed.size, skipped });
      failed.clear();
      [ran, unloaded] = [undefined, 0];
    }

    return {
      line(text) {
        const total = RAN.exec(text)?.[1];
        const [, method, path = '', subtest = ''] = HEADING.exec(text) ?? [];
        if (total) [ran, details, running] = [Number(total), undefined, undefined];
        else if (ran !== undefined && /^(?:OK|FAILED|NO TESTS RAN)\b/.test(text)) finish(ran, text);
        else if (method) {
          const test = identify(method, path);
          if (!test.kind) failed.add(test.name);
          else if (!FIXTURE.test(method)) unloaded++;
          details = tally.failure(test).details;
          details.add(text.startsWith('UNEXPECTED') ? 'Passed, but is marked as an expected failure' : subtest.trim());
        } else if (details) {
          if (!/^={20}/.test(text)) details.add(text);
        } else {
          // A docstring, or what the test prints, puts the outcome on a later line.
          const [, listed, owner = ''] = LISTED.exec(text) ?? [];
          if (listed) running = identify(listed, owner);
          const outcome = running && !text.startsWith(' ') ? OUTCOME.exec(text)?.[1] : undefined;
          if (!running || !outcome || (outcome === 'ok' && !text.endsWith('ok'))) return;
          tally.add(running, outcome === 'ok' ? 'passed' : 'skipped');
          running = undefined;
        }
      },
      end() {
        if (ran !== undefined) finish(ran, '');
      },
    };
  },
};
