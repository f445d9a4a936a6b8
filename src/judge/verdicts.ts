import { failedTests } from '../engine/derived.js';
import type { Finding, Verdict } from '../engine/records.js';
import { plural, ruleText, someOf } from '../engine/wording.js';
import { sha256 } from '../sha256.js';
import type { Obstacle, Place } from '../workspace/site.js';
import type { GateOutcome } from './gate.js';
import { digest } from './reports/digest.js';
import { normaliseMessage } from './reports/normalise.js';
import { failureSignature } from './reports/signature.js';

const FEEDBACK_BYTES = 8000;
/** At this rate, verity.yaml's default of 100 lines gets no more than the usual bytes. */
const BYTES_PER_LINE = 80;
const MAX_FEEDBACK_LINES = 1000;
const MAX_FAILURES = 20;
const MAX_LISTED_FINDINGS = 12;

const hash = (text: string): string => sha256(text).slice(0, 16);

function list(findings: Finding[]): string {
  const lines = findings.slice(0, MAX_LISTED_FINDINGS).map((finding) => `- ${ruleText(finding)}`);
  const more = findings.length - lines.length;
  return [...lines, ...(more > 0 ? [`- and ${more} more`] : [])].join('\n');
}

/** Words the judge's decisions, for the user in one line and for the agent in full. */
export class Verdicts {
  private readonly place: Place;
  private readonly maxLines: number | undefined;
  private readonly maxBytes: number;

  constructor(place: Place, maxLines: number | undefined) {
    this.place = place;
    this.maxLines = maxLines && Math.min(maxLines, MAX_FEEDBACK_LINES);
    this.maxBytes = Math.max(FEEDBACK_BYTES, (this.maxLines ?? 0) * BYTES_PER_LINE);
  }

  passed({ results, exitCode }: GateOutcome, findings: Finding[], repeat: number): Verdict {
    const tests = results && results.counts.passed > 0 ? `, ${plural(results.counts.passed, 'test')} passed` : '';
    const summary = `exit ${exitCode}${tests}${repeat > 1 ? `, ${repeat} times in a row` : ''}`;
    return { outcome: 'pass', summary, feedback: '', signature: '', findings, failures: [] };
  }

  failed(run: GateOutcome, findings: Finding[], preface = ''): Verdict {
    const { passed = 0, failed = 0 } = run.results?.counts ?? {};
    const share =
      failed === 0
        ? ''
        : passed === 0
          ? `, ${plural(failed, 'test')} failed`
          : `, ${failed} of ${passed + failed} tests failed`;
    const summary = `${run.fault}${share}${run.purpose === 'focus' ? ' (focused run)' : ''}`;
    const subject = { logFile: run.logFile, results: run.results, directory: this.place.path };
    const head = `${preface}The gate failed: ${summary}.\n`;
    const body = digest({ ...subject, maxBytes: this.maxBytes - Buffer.byteLength(head), maxLines: this.maxLines });
    return {
      outcome: 'fail',
      summary,
      feedback: this.relative(head + body),
      signature: hash(`${run.timedOut} ${run.exitCode} ${failureSignature(subject)}`),
      findings,
      failures: failedTests(run.results).slice(0, MAX_FAILURES),
      ...(run.purpose === 'focus' && { provisional: true }),
    };
  }

  rejected(findings: Finding[], putBack: string[]): Verdict {
    const broken = findings.filter(({ severity }) => severity === 'reject');
    const undone = putBack.length > 0 ? `\nPut back as at the start: ${someOf(putBack, MAX_LISTED_FINDINGS)}.` : '';
    return {
      outcome: 'rejected',
      summary: broken[0]?.message ?? '',
      feedback: `Your change was rejected:\n${list(broken)}${undone}\nFix the code under test instead. If that cannot be done, change nothing and explain why.`,
      signature: hash(list(broken)),
      findings,
      failures: [],
    };
  }

  /** `original` is the red run with the original tests, if that is the cause. */
  forReview(findings: Finding[], original: GateOutcome | undefined): Verdict {
    const doubts = findings.filter(({ severity }) => severity === 'review');
    const preface =
      `Your change was rejected:\n${list(doubts)}\nThose files are put back as at the start. Fix the code instead. ` +
      'If the test is what is wrong, change nothing and explain why.\n\n';
    const detail = original
      ? this.failed(original, findings, preface)
      : { feedback: preface, signature: hash(preface), failures: [] };
    return { ...detail, outcome: 'needs_review', summary: doubts[0]?.message ?? '', findings };
  }

  /** What a service that died during a gate printed last. */
  lastWords({ summary, log }: Obstacle): string {
    return `${summary}. The end of its log:\n${log}\n\n`;
  }

  /** `undone` is the diff that was rolled back. */
  obstructed({ summary, log }: Obstacle, undone?: string): Verdict {
    const rollback =
      undone === undefined
        ? ''
        : `\n\nYour last change was rolled back, and is no longer in your files. It was:\n\n${undone}`;
    return {
      outcome: undone === undefined ? 'fail' : 'rolled_back',
      summary,
      feedback: `${summary}, so the gate did not run. The end of its log:\n${this.relative(log)}${rollback}`,
      signature: hash(normaliseMessage(`${summary}\n${log}`)),
      findings: [],
      failures: [],
    };
  }

  /** The agent has the same files at another path. */
  private relative(text: string): string {
    return text.replaceAll(`file://${this.place.path}/`, '').replaceAll(`${this.place.path}/`, '');
  }
}
