import { printable } from '../engine/printable.js';
import { findHistoryFile } from '../history/location.js';
import { cleanDeadRuns, closeUnlistedRuns, type CleanedRun } from '../runner/clean.js';

function describe({ runId, processes, rescued, kept, problem }: CleanedRun): string[] {
  return [
    problem === undefined ? `Cleaned up after run ${runId}.` : `Run ${runId} is not cleaned up. ${problem}`,
    ...(processes > 0 ? [`  Ended ${processes} of its processes.`] : []),
    ...rescued.map((patch) => `  Saved the work of an unfinished call, for git apply: ${patch}`),
    ...(kept === undefined ? [] : [`  Kept its checkouts in ${kept}`]),
  ];
}

export async function cleanCommand({ env, cwd }: { env: NodeJS.ProcessEnv; cwd: string }): Promise<number> {
  const cleaned = await cleanDeadRuns({ env });
  const historyFile = findHistoryFile(cwd);
  if (historyFile !== undefined) cleaned.push(...(await closeUnlistedRuns(historyFile, env)));
  console.log(printable(cleaned.flatMap(describe).join('\n')) || 'No dead run has left anything behind.');
  return cleaned.some((run) => run.problem !== undefined) ? 1 : 0;
}
