import { join } from 'node:path';
import { followRecords } from '../json-lines.js';
import type { Usage } from '../tally.js';
import type { Transcript } from '../transcript.js';
import { flag, type CallSetting, type Launch, type Vendor } from '../vendor.js';
import { furnishHome, loginFile } from './codex-home.js';

interface CodexUsage {
  input_tokens?: number;
  cached_input_tokens?: number;
  output_tokens?: number;
}

interface CodexEvent {
  type?: string;
  message?: string;
  error?: { message: string };
  usage?: CodexUsage;
  item?: {
    type: string;
    status?: string;
    text?: string;
    command?: string;
    aggregated_output?: string;
    exit_code?: number | null;
    changes?: { path: string }[];
  };
}

interface RolloutRecord {
  type?: string;
  payload?: { cli_version?: string; model?: string; response_id?: string; usage?: CodexUsage };
}

const SANDBOX_ERROR = /^(bwrap: |sandbox-exec: |.{0,80}linux-sandbox).*/;
/** After these it falls back to HTTPS, which may well work. */
const WEBSOCKET = /stream disconnected|wss?:\/\//;

function usageOf(usage: CodexUsage = {}): Usage {
  return { input: usage.input_tokens, cached: usage.cached_input_tokens, output: usage.output_tokens };
}

/** With a broken sandbox every command and edit fails, and Codex still ends its turn as a success. */
function sandboxWatch(transcript: Transcript): (event: CodexEvent) => void {
  let works = false;
  let editFailed = false;
  return ({ type, item }) => {
    if (works) return;
    if (type === 'turn.completed' && editFailed) transcript.failed({ kind: 'sandbox', message: 'every edit failed' });
    if (type !== 'item.completed') return;
    if (item?.type === 'file_change') {
      editFailed = item.status === 'failed';
      works = !editFailed;
    } else if (item?.type === 'command_execution') {
      const refusal = item.exit_code === 0 ? null : SANDBOX_ERROR.exec(item.aggregated_output ?? '');
      if (refusal) transcript.giveUp({ kind: 'sandbox', message: refusal[0] });
      works = !refusal;
    }
  };
}

function reader(transcript: Transcript, poll: () => void): (event: CodexEvent) => void {
  const watchSandbox = sandboxWatch(transcript);
  return (event) => {
    const { type, item, message = '', error, usage } = event;
    watchSandbox(event);
    if (type === 'error' && message.startsWith('Reconnecting') && !WEBSOCKET.test(message))
      transcript.retrying({ message });
    else if (item?.type === 'agent_message') transcript.said(item.text);
    else if (type === 'item.started' && item?.command) transcript.usedTool('shell', item);
    else if (type === 'item.started' && item?.changes) transcript.usedTool('edit', item.changes[0]);
    else if (type === 'turn.failed') {
      transcript.failed({ message: error?.message ?? 'unknown error' });
      transcript.ended();
    } else if (type === 'turn.completed') {
      poll();
      transcript.tally.settle([usageOf(usage)]);
      transcript.ended();
    }
  };
}

/** Standard output has usage only at the end of a turn that succeeds. The session's own record has each reply's. */
function rolloutReader(transcript: Transcript): (record: RolloutRecord) => void {
  let replies = 0;
  return ({ type, payload }) => {
    if (type === 'session_meta') transcript.version = payload?.cli_version;
    else if (type === 'turn_context') transcript.tally.model = payload?.model;
    else if (type === 'token_usage_record') transcript.used(String(++replies), usageOf(payload?.usage));
  };
}

async function launch(setting: CallSetting): Promise<Launch> {
  const { agent, env, folder, transcript } = setting;
  const key = env.CODEX_API_KEY ?? env.OPENAI_API_KEY;
  await furnishHome(setting, { hasKey: key !== undefined, hidden: codex.keys });
  const poll = followRecords(join(folder, 'sessions'), rolloutReader(transcript));
  return {
    args: [
      'exec',
      '--json',
      '--skip-git-repo-check',
      '--ignore-rules',
      ...flag('--model', agent.model),
      ...agent.args,
      '-',
    ],
    env: { CODEX_HOME: folder, ...(key && { CODEX_API_KEY: key }) },
    onEvent: reader(transcript, poll),
    poll,
  };
}

export const codex: Vendor = {
  title: 'Codex',
  binaries: ['codex'],
  npm: { name: '@openai/codex', version: '0.177.4', needsInstallScript: false },
  keys: ['CODEX_API_KEY', 'OPENAI_API_KEY', 'AZURE_OPENAI_API_KEY'],
  variables: ['CODEX_HOME', 'CODEX_CA_CERTIFICATE', 'OPENAI_{BASE_URL,ORGANIZATION,PROJECT}'],
  loginFiles: (env) => [loginFile(env)],
  login: 'set OPENAI_API_KEY, or run `codex login` (a login in the system keychain is not found)',
  enforces: {
    network: ({ args }) => !args.some((arg) => /danger|yolo|network|search|permissions|mcp|^-p$|^--profile/.test(arg)),
  },
  reports: 'tokens',
  launch,
};
