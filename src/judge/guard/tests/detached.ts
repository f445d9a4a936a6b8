/** Tests that a change disarms without touching them. */
import type { Finding } from '../../../engine/records.js';
import type { Code } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { reject } from '../findings.js';
import type { Edit, Trees } from '../review.js';

function testModules({ bare }: Code): string[] {
  return [...bare.matchAll(/#\[cfg\(test\)\]\s*(?:pub )?mod (\w+);/g)].map(([, name = '']) => name);
}

/** A Rust test module in a file of its own runs only while another file declares it. */
export function undeclaredModules({ changes }: Trees, { path, status, before, after }: Edit): Finding[] {
  if (after.language !== 'rust' || status !== 'modified') return [];
  const isChanged = (name: string): boolean =>
    changes.some((change) => change.path.endsWith(`/${name}.rs`) || change.path.endsWith(`/${name}/mod.rs`));
  return surplus(testModules(before), testModules(after))
    .filter((name) => !isChanged(name))
    .map((name) => reject('test-removed', path, `${path} no longer compiles the tests of mod ${name}. Put that back.`));
}

/** A runner writes a missing snapshot anew, and passes. */
export function orphanedTests({ changes }: Trees): Finding[] {
  const changed = new Set(changes.map(({ path }) => path));
  return changes.flatMap(({ path, status }) => {
    const test = path.replace(/__snapshots__\/([^/]+)\.snap$/, '$1');
    if (status !== 'deleted' || changed.has(test)) return [];
    return [reject('assertions-stripped', path, `${path} was deleted, so ${test} has nothing to compare with.`)];
  });
}
