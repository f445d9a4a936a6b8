import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { openHistory } from '../../src/history/database.js';
import { recordRun } from '../../src/history/recorder.js';
import { thisProcess } from '../../src/process/owner.js';
import { tempFolder } from '../support/project.js';

const opened = [];
afterAll(() => {
  for (const history of opened) history.close();
});

export async function newHistory(file = join(tempFolder(), 'runs.sqlite')) {
  const notices = [];
  opened.push(await openHistory(file, { onNotice: (text) => notices.push(text) }));
  return Object.assign(opened.at(-1), { notices });
}

export const snapshot = (n) => ({ commit: `c${n}`.padEnd(40, 'c'), tree: `e${n}`.padEnd(40, 'e') });

export const change = (path, status = 'modified') => ({
  path,
  status,
  oldMode: '100644',
  newMode: '100644',
  insertions: 1,
  deletions: 1,
  binary: false,
});

export function verdict(outcome, more = {}) {
  const summary = outcome === 'pass' ? 'exit 0' : 'exit 1';
  return { outcome, summary, feedback: '', signature: outcome, findings: [], failures: [], ...more };
}

let runs = 0;

/** Sends the recorder what the engine would, for runs that are too long, large or odd to make for real. Its owner is dead. */
export function recording(history, overrides = {}) {
  const emit = recordRun(history);
  const folder = tempFolder();
  let files = 0;
  const file = (content) => {
    writeFileSync(join(folder, String(++files)), content);
    return join(folder, String(files));
  };
  const run = {
    runId: `run-${String(++runs).padStart(3, '0')}`,
    startedAt: new Date(Date.UTC(2026, 0, 1, 0, runs)).toISOString(),
    workflow: { name: 'fix', text: 'version: 1\n' },
    inputs: {},
    budget: { maxUsd: 10, maxIterations: 50, timeoutMs: 3_600_000 },
    mode: 'isolated',
    start: snapshot(0),
    dirty: false,
    subdirectory: '',
    replayKey: 'key',
    owner: { ...thisProcess(), startedAt: 'before this one' },
    runDirectory: folder,
    ...overrides,
  };
  emit({ type: 'run-started', run });
  const candidates = [];
  const self = {
    ...run,
    emit,
    file,
    begin: (iteration, { prompt = `Prompt ${iteration}`, agent = 'scripted' } = {}) =>
      emit({ type: 'iteration-started', iteration, step: 'fix', attempt: iteration, maxAttempts: 50, agent, prompt }),
    gate(iteration, { log = 'gate output\n', logFile = file(log), passed = false, ...more } = {}) {
      const { tree } = candidates.at(-1) ?? run.start;
      const gate = { purpose: 'full', command: 'npm test', tree, passed, exitCode: Number(!passed), timedOut: false };
      emit({ type: 'gate-finished', iteration, step: 'fix', gate: { ...gate, durationMs: 800, logFile, ...more } });
    },
    iterate({ outcome = 'fail', usd = 0.25, claim = 'Done.', patch = 'a patch\n', ...more } = {}) {
      const iteration = candidates.length + 1;
      self.begin(iteration, more);
      const logFile = file(more.agentLog ?? 'agent output\n');
      emit({
        type: 'agent-finished',
        iteration,
        result: { outcome: 'finished', claim, usd, durationMs: 2000, logFile },
      });
      const { commit, tree } = candidates.at(-1) ?? run.start;
      candidates.push({
        ...snapshot(iteration),
        parent: { commit, tree },
        patch: { file: file(patch), changes: more.changes ?? [change('a.js')] },
        notes: [],
        ...more.candidate,
      });
      emit({ type: 'snapshot', iteration, candidate: candidates.at(-1) });
      self.gate(iteration, { passed: outcome === 'pass', ...more.gate });
      emit({ type: 'verdict', iteration, step: 'fix', verdict: verdict(outcome, more.verdict) });
      return self;
    },
    finish(status = 'succeeded', { lfsObjects = [], ...more } = {}) {
      const last = candidates.at(-1);
      const totals = { totalUsd: 0.25 * candidates.length, costUnknown: false, totalIterations: candidates.length };
      const result = { runId: run.runId, status, reason: 'It ended.', ...totals, durationMs: 9000 };
      const final = last && { commit: last.commit, tree: last.tree, patch: last.patch, step: 'fix', lfsObjects };
      const verified = status === 'succeeded';
      emit({ type: 'run-finished', result: { ...result, verified, commit: null, branch: null, final, ...more } });
      return self;
    },
  };
  return self;
}
