export const gateRun = (passed, results) => ({ passed, exitCode: passed ? 0 : 1, timedOut: false, results });

/** A run of a runner that counts its tests and names only the failures. */
export function quietRun(failing, { ran = 10, skipped = 0 } = {}) {
  return gateRun(failing.length === 0, {
    runners: ['pytest'],
    tests: failing.map((name) => ({ name, outcome: 'failed', runner: 'pytest' })),
    counts: { passed: ran - failing.length, failed: failing.length, skipped },
  });
}
