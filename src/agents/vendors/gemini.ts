import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.js';
import { GOOGLE_CLOUD } from '../cloud-variables.js';
import { followRecords } from '../json-lines.js';
import { sum, type Usage } from '../meter.js';
import { ownTools } from '../tools.js';
import type { Transcript } from '../transcript.js';
import { inHome, lend, readSettings } from '../user-state.js';
import { asPlainText, flag, type CallSetting, type Launch, type Vendor } from '../vendor.js';

interface GeminiEvent {
  type?: string;
  role?: string;
  content?: string;
  tool_name?: string;
  parameters?: object;
  error?: { type?: string; message: string };
  stats?: { models?: Record<string, { total_tokens?: number; input_tokens?: number; cached?: number }> };
}

interface ChatRecord {
  id?: string;
  model?: string;
  tokens?: { input?: number; cached?: number; output?: number; thoughts?: number };
}

interface UserSettings {
  security: { auth?: { selectedType?: string } };
  model: object;
  context: object;
}

const TOOLS = {
  Read: ['read_file', 'read_many_files', 'list_directory'],
  Edit: ['replace'],
  Write: ['write_file'],
  Glob: ['glob'],
  Grep: ['grep_search'],
  Bash: ['run_shell_command'],
  WebFetch: ['web_fetch'],
  WebSearch: ['google_web_search'],
};
const FIRST_RETRY_MS = 5000;

const userFolder = (env: Environment): string => join(env.GEMINI_CLI_HOME ?? inHome(env), '.gemini');

function totalsOf({ stats }: GeminiEvent): Usage[] {
  // Thinking is billed as output, and shows only in the total.
  return Object.entries(stats?.models ?? {}).map(([model, { total_tokens: total, input_tokens: input, cached }]) => ({
    model,
    input,
    cached,
    output: sum(total) - sum(input),
  }));
}

function reader(transcript: Transcript, poll: () => void): (event: GeminiEvent) => void {
  let words = '';
  return (event) => {
    if (event.type === 'message' && event.role === 'assistant') transcript.saying((words += event.content ?? ''));
    else if (event.type === 'tool_use') {
      words = '';
      transcript.usedTool(event.tool_name, event.parameters);
    } else if (event.type === 'result') {
      poll();
      transcript.meter.settle(totalsOf(event));
      if (event.error?.type === 'FatalTurnLimitedError') transcript.stoppedAtLimit(event.error.message);
      else if (event.error) transcript.failed(event.error);
      transcript.ended();
    }
  };
}

function authType(env: Environment, user: Partial<UserSettings>): string {
  if (env.GOOGLE_GENAI_USE_VERTEXAI === 'true') return 'vertex-ai';
  if (env.GEMINI_API_KEY) return 'gemini-api-key';
  return user.security?.auth?.selectedType ?? 'gemini-api-key';
}

async function launch({ agent, constraints, env, folder, prompt, transcript }: CallSetting): Promise<Launch> {
  const { parse } = await import('jsonc-parser');
  const user = readSettings<UserSettings>(join(userFolder(env), 'settings.json'), parse);
  const home = join(folder, '.gemini');
  const settings = {
    security: { auth: { selectedType: authType(env, user) } },
    model: { ...user.model, maxSessionTurns: constraints.maxTurns },
    context: user.context,
    tools: { core: constraints.allowedTools && ownTools(constraints.allowedTools, TOOLS) },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    // The repository's .env could name another endpoint.
    advanced: { ignoreLocalEnv: true },
  };
  mkdirSync(home);
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  const poll = followRecords(join(home, 'tmp'), ({ id, model, tokens }: ChatRecord) => {
    if (id && tokens) transcript.used(id, { ...tokens, model, output: sum(tokens.output, tokens.thoughts) });
  });
  return {
    args: [
      ...'--output-format stream-json --approval-mode yolo --skip-trust'.split(' '),
      ...flag('--model', agent.model),
      ...agent.args,
    ],
    env: { GEMINI_CLI_HOME: folder, NO_BROWSER: 'true' },
    stdin: asPlainText(prompt),
    state: lend(gemini.loginFiles(env), home),
    onEvent: reader(transcript, poll),
    onText(line) {
      const attempt = /^Attempt (\d+) failed/.exec(line);
      if (attempt) transcript.retrying({ message: line }, FIRST_RETRY_MS * 2 ** (Number(attempt[1]) - 1));
    },
    poll,
  };
}

export const gemini: Vendor = {
  title: 'Gemini CLI',
  binaries: ['gemini'],
  npm: { name: '@google/gemini-cli', version: '0.72.0', needsInstallScript: false },
  keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', ...GOOGLE_CLOUD.keys],
  variables: [
    'GEMINI_{MODEL,CLI_HOME}',
    'GOOGLE_{GEMINI,VERTEX}_BASE_URL',
    'GOOGLE_GENAI_*',
    ...GOOGLE_CLOUD.variables,
  ],
  loginFiles: (env) =>
    ['oauth_creds.json', 'gemini-credentials.json', '.env'].map((name) => join(userFolder(env), name)),
  login: 'set GEMINI_API_KEY, or run `gemini` and sign in',
  enforces: { maxTurns: true, tools: TOOLS },
  reports: 'tokens',
  unsafeFiles: (folder) => [join(folder, '.gemini/.env')].filter((file) => existsSync(file)),
  launch,
};
