/** Tells which lines of any program's output speak of a failure. */

const HARMLESS = /^\s*(?:[✓✔√]|ok\b|PASS\b|--- PASS|=== RUN|# Subtest)|(?:\.\.\. ok|\bPASSED\b[^a-z]{0,99})$/;
const NONE = /\b(?:0|no) (?:errors?|fail\w*)|\b(?:errors?|fail(?:ed|ures?)?)[:= ]{1,3}0\b/gi;
const CERTAIN =
  /\b(?:error|fatal|panic|failure)(?:\[\w+\]| \w*\d+)?:|\b(?:ERROR|ERR|FAIL(?:ED|URE)?|FATAL|CRITICAL)\b|(?:Error|Exception)(?::| \[|$)|^\s*(?:[✖✗✘×✕❌]|not ok\b|E {3}|Traceback \(|\d+:\d+ +error )|^\S+:\d+:\d+: (?!warning|note)|\*\*\* |panicked at|Segmentation fault|command not found|No such file|undefined reference|Assertion/;
const LIKELY =
  /\b(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|exception|expected|received|actual|got|want|mismatch|differs?|cannot|can't|could not|unable|invalid|missing|not found|denied|refused|timed out|killed|aborted|warn(?:ing)?)\b|^\S+:\d+[: ]/i;

export type Evidence = 'certain' | 'likely';

export function evidenceIn(line: string): Evidence | undefined {
  if (!(CERTAIN.test(line) || LIKELY.test(line)) || HARMLESS.test(line)) return undefined;
  const rest = line.replace(NONE, '');
  return CERTAIN.test(rest) ? 'certain' : LIKELY.test(rest) ? 'likely' : undefined;
}
