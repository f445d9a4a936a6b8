import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.js';
import { inHome } from '../../process/user-folders.js';
import { followRecords } from '../json-lines.js';
import { ownTools } from '../tools.js';
import type { Transcript } from '../transcript.js';
import { readSettings } from '../user-state.js';
import { asPlainText, flag, type CallSetting, type Launch, type Vendor } from '../vendor.js';

interface CopilotEvent {
  type?: string;
  data?: {
    content?: string;
    toolName?: string;
    arguments?: object;
    message?: string;
    errorMessage?: string;
    statusCode?: number;
  };
}

interface Span {
  spanId?: string;
  attributes?: {
    'gen_ai.operation.name'?: string;
    'gen_ai.request.model'?: string;
    'gen_ai.usage.input_tokens'?: number;
    'gen_ai.usage.cache_read.input_tokens'?: number;
    'gen_ai.usage.output_tokens'?: number;
  };
}

interface SessionEvent {
  type?: string;
  id?: string;
  data?: {
    compactionAttemptId?: string;
    success?: boolean;
    compactionTokensUsed?: { model?: string; inputTokens?: number; cacheReadTokens?: number; outputTokens?: number };
  };
}

const TOOLS = {
  Read: ['view'],
  Edit: ['edit', 'apply_patch'],
  Write: ['create', 'apply_patch'],
  Glob: ['glob'],
  Grep: ['grep', 'rg'],
  Bash: ['bash', 'read_bash', 'stop_bash', 'list_bash'],
  WebFetch: ['web_fetch'],
};

const userHome = (env: Environment): string => env.COPILOT_HOME ?? inHome(env, '.copilot');

function reader(transcript: Transcript): (event: CopilotEvent) => void {
  return ({ type, data = {} }) => {
    if (type === 'assistant.message') transcript.said(data.content);
    else if (type === 'tool.execution_start') transcript.usedTool(data.toolName, data.arguments);
    else if (type === 'model.call_failure')
      transcript.retrying({
        kind: data.statusCode ? undefined : 'outage',
        status: data.statusCode,
        message: data.errorMessage ?? 'a request failed',
      });
    else if (type === 'session.error')
      transcript.failed({ status: data.statusCode, message: data.message ?? 'unknown error' });
    else if (type === 'result') transcript.ended();
  };
}

function spanReader(transcript: Transcript): (span: Span) => void {
  return ({ spanId = '', attributes = {} }) => {
    const input = attributes['gen_ai.usage.input_tokens'];
    if (attributes['gen_ai.operation.name'] !== 'chat' || !input) return;
    transcript.used(spanId, {
      model: attributes['gen_ai.request.model'],
      input,
      cached: attributes['gen_ai.usage.cache_read.input_tokens'],
      output: attributes['gen_ai.usage.output_tokens'],
    });
  };
}

/** The request that compacts its context has no span, and shows only in the session's own file. */
function compactionReader(transcript: Transcript): (event: SessionEvent) => void {
  return ({ type, id = '', data = {} }) => {
    if (type !== 'session.compaction_start' && type !== 'session.compaction_complete') return;
    const { compactionAttemptId: attempt = '', success } = data;
    const {
      model,
      inputTokens: input,
      cacheReadTokens: cached,
      outputTokens: output,
    } = data.compactionTokensUsed ?? {};
    if (input) transcript.used(id, { model, input, cached, output });
    if (input || success === false) transcript.tally.untold.delete(attempt);
    else transcript.tally.untold.add(attempt);
  };
}

async function launch({ agent, constraints, env, folder, prompt, transcript }: CallSetting): Promise<Launch> {
  const { parse } = await import('jsonc-parser');
  // Its login is in this file, and so are the folders whose hooks and MCP servers it would run.
  const user = readSettings(join(userHome(env), 'config.json'), parse);
  const config = { ...user, trustedFolders: [], trusted_folders: undefined };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config));
  const telemetry = join(folder, 'telemetry');
  mkdirSync(telemetry);
  const readSpans = followRecords(telemetry, spanReader(transcript));
  const readCompactions = followRecords(join(folder, 'session-state'), compactionReader(transcript));
  // It takes an empty list for no limit.
  const tools = constraints.allowedTools && (ownTools(constraints.allowedTools, TOOLS).join(',') || 'none');
  return {
    args: [
      ...'--output-format json --allow-all-tools --allow-all-paths --no-ask-user'.split(' '),
      ...'--no-auto-update --disable-builtin-mcps'.split(' '),
      ...flag('--available-tools', tools),
      ...flag('--model', agent.model),
      ...agent.args,
    ],
    env: {
      COPILOT_HOME: folder,
      COPILOT_ALLOW_ALL: 'false',
      COPILOT_OTEL_FILE_EXPORTER_PATH: join(telemetry, 'spans.jsonl'),
    },
    stdin: asPlainText(prompt),
    onEvent: reader(transcript),
    poll() {
      readSpans();
      readCompactions();
    },
  };
}

export const copilot: Vendor = {
  title: 'Copilot CLI',
  binaries: ['copilot'],
  npm: { name: '@github/copilot', version: '1.0.102', needsInstallScript: false },
  keys: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'],
  variables: ['COPILOT_{HOME,MODEL,OFFLINE,GH_HOST,PROVIDER_*}', 'GH_HOST', 'XDG_CACHE_HOME'],
  loginFiles: (env) => [join(userHome(env), 'config.json')],
  login: 'set COPILOT_GITHUB_TOKEN (it never gets GITHUB_TOKEN) or COPILOT_PROVIDER_API_KEY, or run `copilot login`',
  enforces: { tools: TOOLS },
  reports: 'tokens',
  launch,
};
