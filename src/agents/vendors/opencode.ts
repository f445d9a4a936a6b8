import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.js';
import { inUserFolder } from '../../process/user-folders.js';
import { kindOf } from '../failure.js';
import { readInstructions } from '../instructions.js';
import { sum } from '../tally.js';
import { AWS, GOOGLE_CLOUD } from '../provider-variables.js';
import { ownTools } from '../tools.js';
import type { Transcript } from '../transcript.js';
import { flag, type CallSetting, type Launch, type Vendor } from '../vendor.js';
import { pluginSources } from './opencode-plugins.js';

interface OpencodeEvent {
  type?: string;
  error?: { name: string; data?: { message?: string; statusCode?: number } };
  part?: {
    id: string;
    text?: string;
    /** Written by opencode, as when it tells the model to go on after a compaction. */
    synthetic?: boolean;
    tool?: string;
    state?: { input?: object };
    reason?: string;
    cost?: number;
    tokens?: { input?: number; output?: number; reasoning?: number; cache?: { read?: number; write?: number } };
  };
}

/** One permission covers both editing and writing files. */
const TOOLS = {
  Read: ['read', 'list'],
  Edit: ['edit'],
  Write: ['edit'],
  Glob: ['glob'],
  Grep: ['grep'],
  Bash: ['bash'],
  WebFetch: ['webfetch'],
  WebSearch: ['websearch'],
};
const BASE_URLS = { anthropic: 'ANTHROPIC_BASE_URL', openai: 'OPENAI_BASE_URL' };
const PROVIDERS: Record<string, string[]> = {
  anthropic: ['ANTHROPIC_API_KEY'],
  openai: ['OPENAI_API_KEY'],
  google: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
  openrouter: ['OPENROUTER_API_KEY'],
  opencode: ['OPENCODE_API_KEY'],
};
const CLOUDS: Record<string, string[]> = {
  'amazon-bedrock': AWS,
  'google-vertex': GOOGLE_CLOUD,
  azure: ['AZURE_API_KEY', 'AZURE_RESOURCE_NAME'],
};
const STREAM_ERROR = /level=ERROR .{0,40}message="stream error".*? error\.error="(.*)"$/;
/** It has no closing event: a summary of its context ends in `stop` too, and a next reply shows only once it begins. */
const LINGER_MS = 60_000;

function reader(transcript: Transcript): (event: OpencodeEvent) => void {
  let calledTool = false;
  return ({ type, part, error }) => {
    calledTool = type === 'tool_use' || (calledTool && type !== 'step_start');
    if (type === 'step_start' || part?.synthetic) transcript.resumed();
    else if (type === 'text') transcript.said(part?.text);
    else if (type === 'tool_use') transcript.usedTool(part?.tool, part?.state?.input);
    else if (type === 'error' && error)
      transcript.failed({ status: error.data?.statusCode, message: error.data?.message ?? error.name });
    else if (type === 'step_finish' && part) {
      const { input, output, reasoning, cache: { read, write } = {} } = part.tokens ?? {};
      // It reports a cost of zero for a model whose price it does not know.
      const usd = part.cost || undefined;
      transcript.used(part.id, {
        input: sum(input, read, write),
        cached: read,
        cacheWrite: write,
        output: sum(output, reasoning),
        usd,
      });
      // Some providers say `stop` after a tool call too.
      if (part.reason === 'stop' && !calledTool) transcript.ended(LINGER_MS);
    }
  };
}

/** Claude Code takes ANTHROPIC_BASE_URL without the version, and opencode with it. */
function endpoints(env: Environment): object {
  return Object.fromEntries(
    Object.entries(BASE_URLS).flatMap(([provider, name]) => {
      const url = env[name]?.replace(/\/$/, '');
      const baseURL = provider === 'anthropic' && !url?.endsWith('/v1') ? `${url}/v1` : url;
      return url ? [[provider, { options: { baseURL } }]] : [];
    }),
  );
}

function launch(setting: CallSetting): Launch {
  const { agent, constraints, cwd, env, folder, transcript } = setting;
  const instructions = join(folder, 'instructions.md');
  writeFileSync(instructions, readInstructions(['AGENTS.md'], setting) || readInstructions(['CLAUDE.md'], setting));
  const allowed = constraints.allowedTools && ownTools(constraints.allowedTools, TOOLS);
  // What a subagent spends is not reported.
  const permission = allowed
    ? { '*': 'deny', ...Object.fromEntries(allowed.map((tool) => [tool, 'allow'])) }
    : { task: 'deny' };
  const config = {
    share: 'disabled',
    snapshot: false,
    instructions: [instructions],
    provider: endpoints(env),
    permission,
  };
  transcript.tally.model = agent.model?.replace(/^[^/]*\//, '');
  return {
    args: [
      // With no title, a second model is sent the whole prompt to write one, at a cost that is not reported.
      ...'run --format json --auto --title untilgreen --print-logs --log-level ERROR'.split(' '),
      ...flag('--dir', cwd),
      ...flag('--model', agent.model),
      ...agent.args,
    ],
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OPENCODE_DB: join(folder, 'opencode.db'),
      OPENCODE_DISABLE_PROJECT_CONFIG: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    },
    onEvent: reader(transcript),
    onText(line) {
      // Only its log tells of retries, and without the HTTP status.
      const message = STREAM_ERROR.exec(line.slice(0, 2000))?.[1];
      if (message) transcript.retrying({ message, kind: kindOf({ message }) === 'other' ? 'outage' : undefined });
    },
  };
}

export const opencode: Vendor = {
  title: 'opencode',
  binaries: ['opencode'],
  npm: { name: 'opencode-ai', version: '1.19.5', needsInstallScript: true },
  keys: Object.values(PROVIDERS).flat(),
  keysFor: (model) => Object.entries(PROVIDERS).find(([id]) => model.startsWith(`${id}/`))?.[1] ?? [],
  variables: ['OPENCODE_CONFIG{,_DIR}', 'XDG_{DATA,STATE,CACHE,CONFIG}_HOME', ...Object.values(BASE_URLS)],
  providerVariables: (_source, model = '') => Object.entries(CLOUDS).find(([id]) => model.startsWith(id))?.[1] ?? [],
  loginFiles: (env) => [inUserFolder('data', env, 'opencode/auth.json')],
  login: "set the key of the model's provider, such as ANTHROPIC_API_KEY, or run `opencode auth login`",
  enforces: { tools: TOOLS },
  reports: 'usd',
  unsafeFiles: pluginSources,
  launch,
};
