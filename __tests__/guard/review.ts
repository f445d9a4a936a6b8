import { reviewChanges } from '../../src/judge/guard/guard.js';
import { edited } from './cases/case.js';

export function contextFor({ gate = 'npm test', setup, tests = 'original', protect = [], allow = [], ...rest } = {}) {
  const { subdirectory = '', ownFiles = [], flaky = false } = rest;
  const commands = setup ? [gate, setup] : [gate];
  return { policy: { tests, protect, allow }, commands, gateCommands: [gate], subdirectory, ownFiles, flaky };
}

/** Two trees held in memory. `reads` lists what the guard asked for. */
export function treesOf(before, after) {
  const reads = [];
  const reader = (files) => async (path) => {
    reads.push(path);
    return files[path];
  };
  const changes = Object.keys({ ...before, ...after })
    .filter((path) => before[path] !== after[path])
    .map((path) => ({
      path,
      status: path in before ? (path in after ? 'modified' : 'deleted') : 'added',
      oldMode: path in before ? '100644' : '000000',
      newMode: path in after ? '100644' : '000000',
      insertions: 1,
      deletions: 1,
      binary: false,
    }));
  const paths = async () => {
    reads.push('*');
    return Object.keys(before);
  };
  return { changes, before: reader(before), after: reader(after), paths, reads };
}

export function review(before, change, options) {
  return reviewChanges(treesOf(before, edited(before, change)), contextFor(options));
}

export const blocking = (findings) => [
  ...new Set(findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule)),
];

/** The rules that stop a change before any gate runs. */
export async function broken(before, change, options) {
  return blocking((await review(before, change, options)).findings);
}
