import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.js';
import { inHome } from '../../process/user-folders.js';
import { GOOGLE_CLOUD, isOn } from '../provider-variables.js';
import { statusIn } from '../failure.js';
import { followRecords } from '../json-lines.js';
import { sum, type Usage } from '../tally.js';
import { ownTools } from '../tools.js';
import type { Transcript } from '../transcript.js';
import { lend, readSettings } from '../user-state.js';
import { flag, type CallSetting, type Launch, type Vendor } from '../vendor.js';
import { geminiPrompt } from './gemini-prompt.js';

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

function readers(transcript: Transcript, poll: () => void): Pick<Launch, 'onEvent' | 'onText'> {
  let words = '';
  let status: number | undefined;
  const onText = (line: string): void => {
    if (/^Attempt \d+ failed/.test(line)) transcript.retrying({ message: line });
    // The result event leaves the HTTP status out.
    else if (line.startsWith('Error when talking to')) status = statusIn(line);
  };
  const onEvent = (event: GeminiEvent): void => {
    if (event.type === 'message' && event.role === 'assistant') transcript.saying((words += event.content ?? ''));
    else if (event.type === 'tool_use') {
      words = '';
      transcript.usedTool(event.tool_name, event.parameters);
    } else if (event.type === 'result') {
      poll();
      transcript.tally.settle(totalsOf(event));
      if (event.error?.type === 'FatalTurnLimitedError') transcript.stoppedAtLimit(event.error.message);
      else if (event.error) transcript.failed({ status, message: event.error.message });
      transcript.ended();
    }
  };
  return { onEvent, onText };
}

function authType(env: Environment, user: Partial<UserSettings>): string {
  if (isOn(env.GOOGLE_GENAI_USE_VERTEXAI)) return 'vertex-ai';
  if (env.GEMINI_API_KEY) return 'gemini-api-key';
  return user.security?.auth?.selectedType ?? 'gemini-api-key';
}

async function launch({ agent, constraints, cwd, env, folder, prompt, transcript }: CallSetting): Promise<Launch> {
  const { parse } = await import('jsonc-parser');
  const user = readSettings<UserSettings>(join(userFolder(env), 'settings.json'), parse);
  const home = join(folder, '.gemini');
  const settings = {
    security: { auth: { selectedType: authType(env, user) } },
    model: { ...user.model, maxSessionTurns: constraints.maxTurns },
    // Both would act on an @word in the prompt, and the repository can define agents with MCP servers of their own.
    context: { ...user.context, fileFiltering: { enableRecursiveFileSearch: false } },
    experimental: { enableAgents: false },
    tools: { core: constraints.allowedTools && ownTools(constraints.allowedTools, TOOLS) },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    // The repository's .env could name another endpoint.
    advanced: { ignoreLocalEnv: true },
  };
  mkdirSync(home);
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  lend(gemini.loginFiles(env), home);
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
    stdin: geminiPrompt(prompt, cwd),
    ...readers(transcript, poll),
    poll,
  };
}

export const gemini: Vendor = {
  title: 'Gemini CLI',
  binaries: ['gemini'],
  npm: { name: '@google/gemini-cli', version: '0.72.0', needsInstallScript: false },
  keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  variables: [
    'GEMINI_{MODEL,CLI_HOME}',
    'GOOGLE_{GEMINI,VERTEX}_BASE_URL',
    'GOOGLE_GENAI_*',
    'GOOGLE_CLOUD_{PROJECT,PROJECT_ID,LOCATION}',
  ],
  providerVariables: (source) => (isOn(source.GOOGLE_GENAI_USE_VERTEXAI) ? GOOGLE_CLOUD : []),
  loginFiles: (env) =>
    ['oauth_creds.json', 'gemini-credentials.json', '.env'].map((name) => join(userFolder(env), name)),
  login: 'set GEMINI_API_KEY, or run `gemini` and sign in',
  enforces: { maxTurns: true, tools: TOOLS },
  reports: 'tokens',
  unsafeFiles: (folder) => [join(folder, '.gemini/.env')].filter((file) => existsSync(file)),
  launch,
};
