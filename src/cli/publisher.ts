/** `--publish`. */
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printable } from '../engine/printable.js';
import { describePublication, type Publication } from '../github/publication.js';
import { preparePublishing } from '../github/publish-local.js';
import { describeRefusal } from '../github/refusals.js';
import type { Workflow } from '../workflow/model.js';
import type { Terminal } from './terminal.js';

/** One entry of `published` in the JSON result. */
export interface Published {
  runId: string;
  commit: string | null;
  branch: string | null;
  pullRequest: { number: number; url: string } | null;
  refusal: string | null;
}

export interface Publisher {
  bundleDirectory: string;
  skipFlakyTest: (testId: string) => Promise<string | undefined>;
  publish(terminal: Terminal): Promise<Published[]>;
}

function summarise({ attempt, commit, branch, pullRequest, refusal }: Publication): Published {
  return {
    runId: attempt.manifest.runId,
    commit: commit ?? null,
    branch: branch ?? null,
    pullRequest: pullRequest ? { number: pullRequest.number, url: pullRequest.url } : null,
    refusal: refusal ? describeRefusal(refusal) : null,
  };
}

/** Throws a UsageError, before any spend, if a result could not be published. `bundle` is the folder of `--bundle`. */
export async function preparePublisher(
  workflow: Workflow,
  env: NodeJS.ProcessEnv,
  bundle: string | undefined,
  signal: AbortSignal,
): Promise<Publisher> {
  const bundleDirectory = bundle || join(tmpdir(), `untilgreen-bundle-${randomUUID()}`);
  const publishing = await preparePublishing({ workflow, env, bundleDirectory, signal });
  return {
    bundleDirectory,
    skipFlakyTest: publishing.skipFlakyTest,
    async publish(terminal) {
      const publications = await publishing.publish();
      const lines = publications.flatMap(describePublication);
      if (publications.some(({ refusal }) => refusal)) lines.push(`The change is final.patch in ${bundleDirectory}.`);
      else if (!bundle) rmSync(bundleDirectory, { recursive: true, force: true });
      terminal.print(
        (lines.length > 0 ? lines : ['Nothing was published.']).map((text) => ({
          label: 'github',
          text: printable(text),
        })),
      );
      return publications.map(summarise);
    },
  };
}
