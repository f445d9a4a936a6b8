import { clip } from '../../engine/printable.js';
import type { FlakyOutcome } from '../../engine/records.js';
import { cost, dollars, duration, percent, statusText } from '../../engine/wording.js';
import { FINAL_PATCH_FILE } from '../manifest.js';
import type { RecordedRun } from '../recorded-run.js';
import { STORED, type StoredFiles } from '../stored-files.js';
import { timeline } from '../timeline.js';
import { charts } from './chart.js';
import { diffView } from './diff.js';
import { type Content, Html, markup } from './html.js';
import { momentView, type Room } from './moments.js';
import { STYLE } from './style.js';
import { evidence, toneOf } from './verdict.js';

/** The page has no script, and a browser would refuse one, or any request, that got into it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const FINAL_DIFF_LINES = 2000;
const MAX_RANKED = 100;

const clamp = (value: number, least: number, most: number): number =>
  Math.round(Math.min(most, Math.max(least, value)));

/** A longer run shows less of each iteration, so that the page stays quick. */
function roomFor({ iterations }: RecordedRun, files: StoredFiles): Room {
  const count = iterations.length;
  return { files, diffLines: clamp(15_000 / count, 40, 1500), logBytes: clamp(400_000 / count, 1000, 32_000) };
}

function header(run: RecordedRun): Html {
  const { start, result, status, verified } = run;
  const tone = status === 'succeeded' ? (verified ? 'good' : 'warning') : 'bad';
  const figures: [string, string, string?][] = [
    ['Iterations', String(run.totalIterations), `of ${start.budget.maxIterations}`],
    ['Cost', cost(run), `of ${dollars(start.budget.maxUsd)}`],
    ['Time', duration(run.durationMs), `of ${duration(start.budget.timeoutMs)}`],
    ['Start', start.start.commit.slice(0, 7), start.dirty ? 'uncommitted work' : undefined],
    ['Final tree', result?.final?.tree.slice(0, 7) ?? 'none'],
  ];
  return markup`<header>
    <p class="quiet">untilgreen · run ${run.runId} · ${run.startedAt.slice(0, 16).replace('T', ' ')} UTC</p>
    <h1>${clip(run.workflow, 200)} <span class="badge ${tone}">${statusText(run)}</span></h1>
    <p class="prose">${clip(result?.reason ?? '', 4000)}</p>
    ${result?.remedy && markup`<p class="prose quiet">${clip(result.remedy, 2000)}</p>`}
    <dl>${figures.map(([name, value, note]) => markup`<div class="card"><dt>${name}<dd>${value} <small>${note}</small></div>`)}</dl>
  </header>`;
}

function flakyView({ test, proof, ranking }: FlakyOutcome): Html {
  const rows = ranking.slice(0, MAX_RANKED).map(
    ({ name, file, failed, runs, broken, trend }) => markup`<tr><td>${clip(name, 300)} <small>${file}</small>
      <td>${failed} of ${runs}<td>${broken ? 'broken' : 'flaky'}<td>${trend.slice(-10).map(percent).join(' → ')}`,
  );
  return markup`<h2>Flaky tests</h2><div class="card">
    ${test && markup`<h3>${clip(test.name, 300)}</h3>`}${proof && markup`<p class="prose">${proof}</p>`}
    ${rows.length > 0 && markup`<table class="ranking"><tr><th>Test<th>Failed<th>Kind<th>Trend${rows}</table>`}</div>`;
}

function testEditsView({ result }: RecordedRun): Content {
  return (
    result?.testEdits && markup`<h2>Test edits to review</h2><div class="card"><pre>${result.testEdits}</pre></div>`
  );
}

function finalView({ result }: RecordedRun, files: StoredFiles): Content {
  if (!result?.final) return undefined;
  const diff = { name: STORED.finalDiff, path: FINAL_PATCH_FILE, changes: result.final.changes };
  return markup`<h2>Final change</h2><div class="card">${evidence(result.verdict)}
    ${diffView(files, diff, { maxLines: FINAL_DIFF_LINES, open: true })}</div>`;
}

function workflowView({ start: { workflow, inputs, versions } }: RecordedRun): Html {
  const given = Object.entries(inputs).map(
    ([name, value]) => markup`<h4>Input: ${name}</h4><pre>${clip(value, 4000)}</pre>`,
  );
  return markup`<h2>Workflow</h2><div class="card">${given}
    <details><summary>${workflow.file ?? 'Given on the command line'}</summary><pre>${clip(workflow.text, 64_000)}</pre></details></div>
    <footer class="quiet">untilgreen ${versions.untilgreen} on Node ${versions.node}. This page is for reading:
    <code>untilgreen audit</code> checks the bundle that it came with.</footer>`;
}

/** One offline page. All that agents, tests and users wrote stays text in it. */
export function renderReport(run: RecordedRun, files: StoredFiles): string {
  const room = roomFor(run, files);
  const links = run.iterations.map(
    ({ number, verdict }) => markup`<a class="badge ${toneOf(verdict)}" href="#iteration-${number}">${number}</a> `,
  );
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${clip(run.workflow, 200)}: ${run.status}</title><style>${new Html(STYLE)}</style>
<main>${header(run)}${testEditsView(run)}${run.iterations.length > 0 && charts(run.iterations)}
${run.result?.flaky && flakyView(run.result.flaky)}
<h2>Timeline</h2>${links.length > 3 && markup`<nav>${links}</nav>`}
<ol>${timeline(run).map((moment) => momentView(room, moment))}</ol>
${finalView(run, files)}${workflowView(run)}</main>
`.source;
}
