/** The entries of the report's timeline. */
import { clip } from '../../engine/printable.js';
import { callCost, duration, exitText, plural } from '../../engine/wording.js';
import { REPLAYED_PATCH_FILE, START_LOG_FILE } from '../bundle-contents.js';
import { iterationFolder } from '../manifest.js';
import { type RecordedGate, type RecordedIteration, totalMs } from '../recorded-run.js';
import { STORED, type StoredFiles } from '../stored-files.js';
import { type GateSeries, inSeries, type Moment } from '../timeline.js';
import { diffView } from './diff.js';
import { type Content, type Html, markup } from './html.js';
import { badge, evidence, toneOf } from './verdict.js';

/** How much of each diff and log goes into the page. */
export interface Room {
  files: StoredFiles;
  diffLines: number;
  logBytes: number;
}

const PURPOSES: Record<RecordedGate['purpose'], string> = {
  start: 'Gate at the start',
  full: 'Gate',
  originals: 'Gate with the original tests',
  focus: 'Only what had failed',
  repeat: 'Gate, repeated',
};
const CALL_ENDINGS = { timeout: 'It timed out.', stopped: 'It was stopped.', unavailable: 'It was unavailable.' };

function excerpt({ files, logBytes }: Room, title: Content, name: string, path: string, part: 'head' | 'tail'): Html {
  const whole = markup`<p class="quiet">This is a part. All of it is in <a href="${path}">${path}</a>.</p>`;
  return markup`<details><summary>${title}</summary><pre>${files[part](name, logBytes).trimEnd() || '(empty)'}</pre>
    ${files.size(name) > logBytes && whole}</details>`;
}

function gateView(room: Room, { runs, failed, shown }: GateSeries, path: string): Html {
  const { purpose, command, counts, position } = shown;
  const tests = counts && `, ${counts.passed} passed, ${counts.failed} failed`;
  const outcome =
    runs.length > 1 ? `failed ${failed} of ${plural(runs.length, 'run')}` : exitText(shown) + (tests ?? '');
  // A focused command is made up by the engine, and long. The log has it.
  const typed = purpose !== 'focus' && markup`<code>${clip(command, 120)}</code>`;
  const title = markup`${PURPOSES[purpose]}: ${typed}
    <span class="${failed > 0 ? 'bad' : 'good'}">${outcome}</span> <small>${duration(totalMs(runs))}</small>`;
  return excerpt(room, title, STORED.gateLog(position), path, 'tail');
}

function iterationView(room: Room, iteration: RecordedIteration): Html {
  const { number, step, attempt, maxAttempts, agent, usd, call, candidate, gates, verdict } = iteration;
  const folder = iterationFolder(number);
  const facts = [
    `${step} ${attempt}/${maxAttempts}`,
    call?.model ? `${agent} (${call.model})` : agent,
    duration((call?.durationMs ?? 0) + totalMs(gates)),
    callCost(usd),
  ];
  const ending = !call ? 'The call never ended.' : call.outcome !== 'finished' && CALL_ENDINGS[call.outcome];
  const claim = clip(call?.problem?.reason ?? call?.claim.trim() ?? '', 2000);
  const diff = { name: STORED.diff(number), path: `${folder}/diff.patch`, changes: candidate?.changes ?? [] };
  return markup`<li id="iteration-${number}" class="card ${toneOf(verdict)}-edge">
    <h3>Iteration ${number} <small>${facts.join(' · ')}</small></h3>
    <div class="pair">
      <div class="claim"><h4>The agent said</h4><p>${claim} <small>${ending || (!claim && 'Nothing.')}</small></p></div>
      <div class="verdict"><h4>The gate said</h4><p>${badge(verdict)} ${clip(verdict?.summary ?? '', 1000)}</p></div>
    </div>
    ${evidence(verdict)}${candidate?.notes.map((note) => markup`<p class="quiet">${clip(note, 1000)}</p>`)}
    ${candidate && diffView(room.files, diff, { maxLines: room.diffLines, open: false })}
    ${inSeries(gates).map((series) => gateView(room, series, `${folder}/gate.log`))}
    ${excerpt(room, 'Prompt', STORED.prompt(number), `${folder}/prompt.txt`, 'head')}
    ${call && excerpt(room, 'Agent log', STORED.agentLog(number), `${folder}/agent.log`, 'tail')}`;
}

export function momentView(room: Room, moment: Moment): Html {
  switch (moment.type) {
    case 'notice':
      return markup`<li class="aside ${moment.level === 'warning' ? 'warning' : 'quiet'}">${clip(moment.text, 1000)}`;
    case 'gates':
      return markup`<li class="aside">${gateView(room, moment.series, START_LOG_FILE)}`;
    case 'verdict':
      return markup`<li class="aside">${badge(moment.verdict)} ${moment.step}: ${clip(moment.verdict.summary, 1000)}
        ${evidence({ ...moment.verdict, failures: [] })}`;
    case 'replayed': {
      const diff = { name: STORED.replayedDiff, path: REPLAYED_PATCH_FILE, changes: moment.candidate.changes };
      return markup`<li class="card"><h3>Taken over from run ${moment.fromRunId} <small>no agent call</small></h3>
        ${diffView(room.files, diff, { maxLines: room.diffLines, open: false })}`;
    }
    case 'iteration':
      return iterationView(room, moment.iteration);
  }
}
