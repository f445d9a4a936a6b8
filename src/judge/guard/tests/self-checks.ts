/** A program that ends in its own assertions cannot have them put back, since they share a file with the fix. */
import type { Finding } from '../../../engine/records.js';
import type { Code } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { blocksAt } from '../code/outline.js';
import { changedTests } from '../findings.js';
import type { Edit } from '../review.js';
import { liveAssertions, type Assertion } from './assertions.js';

/** One inside a function guards that function, and is the agent's to mend. */
function selfChecks(code: Code): Assertion[] {
  return liveAssertions(code).filter(({ start, text }) => text.startsWith('assert') && !blocksAt(code, start)[0]);
}

export function changedSelfChecks({ path, before, after }: Edit): Finding[] {
  return surplus(selfChecks(before), liveAssertions(after), ({ text }) => text).map(({ start }) =>
    changedTests(path, `The assertion at ${before.place(start)}, which the gate relies on, was changed.`),
  );
}
