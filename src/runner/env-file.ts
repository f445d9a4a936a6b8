/**
 * A runner's `.env`. The runner takes each line as NAME=value, with no quotes or comments, and the last one wins.
 * The owner's own hook lines are renamed where they stand, so that undoing it gives back the same bytes.
 */

export const STAGES = ['STARTED', 'COMPLETED'] as const;
export type Stage = (typeof STAGES)[number];

const HOOK = 'ACTIONS_RUNNER_HOOK_JOB_';
const KEPT = 'UNTILGREEN_KEPT_HOOK_JOB_';
const OUR_LINE = new RegExp(String.raw`^${HOOK}\w+=(.*/untilgreen-job-(?:started|completed)\.sh)(?:\r?\n|$)`, 'gm');

export const scriptName = (stage: Stage): string => `untilgreen-job-${stage.toLowerCase()}.sh`;

function rename(text: string, from: string, to: string): string {
  return text.replace(new RegExp(`^${from}(?=(?:${STAGES.join('|')})=)`, 'gm'), to);
}

/** The runner skips a byte order mark, so it has to stay first. */
function splitMark(text: string): [mark: string, lines: string] {
  return text.startsWith('\uFEFF') ? ['\uFEFF', text.slice(1)] : ['', text];
}

/** The script that the runner would run at this stage. */
export function hookIn(text: string, stage: Stage): string | undefined {
  const prefix = `${HOOK}${stage}=`;
  const line = splitMark(text)[1]
    .split(/\r?\n/)
    .findLast((candidate) => candidate.startsWith(prefix));
  return line?.slice(prefix.length) || undefined;
}

export function ourScriptsIn(text: string): string[] {
  return [...splitMark(text)[1].matchAll(OUR_LINE)].map(([, script = '']) => script);
}

export function withoutOurHooks(text: string): string {
  const [mark, lines] = splitMark(text);
  return mark + rename(lines.replace(OUR_LINE, ''), KEPT, HOOK);
}

export function withOurHooks(text: string, folder: string): string {
  const [mark, lines] = splitMark(withoutOurHooks(text));
  const ending = lines.includes('\r\n') ? '\r\n' : '\n';
  const ours = STAGES.map((stage) => `${HOOK}${stage}=${folder}/${scriptName(stage)}${ending}`);
  return mark + ours.join('') + rename(lines, HOOK, KEPT);
}
