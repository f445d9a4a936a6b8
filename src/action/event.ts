import { readFileSync } from 'node:fs';
import { messageOf, UsageError } from '../errors.js';
import type { GitHubEvent, Payload } from '../github/trigger.js';

function readPayload(file: string): Payload {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Payload;
  } catch (error) {
    throw new UsageError(`GITHUB_EVENT_PATH must name the event as a JSON file. ${messageOf(error)}`);
  }
}

/** The runner's variables fill the gaps of a payload written by hand, as for act. With no event, a person started it. */
export function readEvent(env: NodeJS.ProcessEnv): GitHubEvent {
  const payload = env.GITHUB_EVENT_PATH ? readPayload(env.GITHUB_EVENT_PATH) : {};
  return {
    name: env.GITHUB_EVENT_NAME || 'workflow_dispatch',
    payload: {
      sender: { login: env.GITHUB_ACTOR ?? '' },
      ...payload,
      repository: { full_name: env.GITHUB_REPOSITORY, ...payload.repository },
    },
    ref: env.GITHUB_REF ?? '',
    sha: env.GITHUB_SHA ?? '',
  };
}
