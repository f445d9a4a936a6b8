import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.js';
import { inHome } from '../../process/user-folders.js';
import { AWS, AZURE, GOOGLE_CLOUD, isOn } from '../provider-variables.js';
import { readInstructions } from '../instructions.js';
import { sum, type Usage } from '../tally.js';
import { toolName } from '../tools.js';
import { asPlainText, flag, type CallSetting, type Launch, type Vendor } from '../vendor.js';

interface ApiUsage {
  input_tokens?: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
  output_tokens?: number;
}

interface Message {
  id: string;
  model: string;
  usage?: ApiUsage;
  content?: { type: string; text?: string; name?: string; input?: object }[];
}

interface ModelTotal {
  inputTokens?: number;
  cacheReadInputTokens?: number;
  cacheCreationInputTokens?: number;
  outputTokens?: number;
  costUSD?: number;
  costBasis?: string;
}

interface ClaudeEvent {
  type?: string;
  subtype?: string;
  claude_code_version?: string;
  model?: string;
  error?: string;
  error_status?: number | null;
  retry_delay_ms?: number;
  parent_tool_use_id?: string | null;
  message?: Message;
  event?: { type: string; message?: Message; usage?: ApiUsage };
  is_error?: boolean;
  api_error_status?: number | null;
  result?: string;
  errors?: string[];
  total_cost_usd?: number;
  usage?: ApiUsage;
  modelUsage?: Record<string, ModelTotal>;
}

const DEFAULT_TOOLS = ['Bash', 'Read', 'Edit', 'Write', 'Glob', 'Grep'];
const INSTRUCTION_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];

const configFolder = (env: Environment): string => env.CLAUDE_CONFIG_DIR ?? inHome(env, '.claude');

function usageOf(model: string | undefined, usage: ApiUsage = {}): Usage {
  const { cache_read_input_tokens: cached, cache_creation_input_tokens: cacheWrite } = usage;
  return { model, input: sum(usage.input_tokens, cached, cacheWrite), cached, cacheWrite, output: usage.output_tokens };
}

function totalsOf({ modelUsage = {}, usage, total_cost_usd: usd }: ClaudeEvent, takesGuess: boolean): Usage[] {
  if (Object.keys(modelUsage).length === 0) return [{ ...usageOf(undefined, usage), usd }];
  return Object.entries(modelUsage).map(([model, total]) => ({
    model,
    input: sum(total.inputTokens, total.cacheReadInputTokens, total.cacheCreationInputTokens),
    cached: total.cacheReadInputTokens,
    cacheWrite: total.cacheCreationInputTokens,
    output: total.outputTokens,
    // A model that it does not know is priced as if it were the default one.
    usd: total.costBasis === 'unknown' && !takesGuess ? undefined : total.costUSD,
  }));
}

function reader({ agent, transcript }: CallSetting): (event: ClaudeEvent) => void {
  // A reply's true output count comes only in its last stream event. Subagents stream side by side.
  const streaming = new Map<ClaudeEvent['parent_tool_use_id'], Message>();
  const seen = new Set<string>();
  const count = ({ id, model, usage }: Message): void => {
    seen.add(id);
    transcript.used(id, usageOf(model, usage));
  };
  return (event) => {
    const { type, subtype, message, event: part } = event;
    if (subtype === 'init') {
      transcript.version = event.claude_code_version;
      transcript.tally.model = event.model ?? transcript.tally.model;
    } else if (subtype === 'api_retry') {
      const { error_status: status, error = 'error' } = event;
      const failure = status ? { status, message: `HTTP ${status} (${error})` } : { message: 'connection failed' };
      transcript.retrying(failure, event.retry_delay_ms);
    } else if (part?.type === 'message_start' && part.message) {
      streaming.set(event.parent_tool_use_id, part.message);
      count(part.message);
    } else if (part?.type === 'message_delta') {
      const started = streaming.get(event.parent_tool_use_id);
      if (started) count({ ...started, usage: { ...started.usage, ...part.usage } });
    } else if (type === 'assistant' && message && message.model !== '<synthetic>') {
      if (!seen.has(message.id)) count(message);
      for (const block of message.content ?? [])
        if (block.type === 'tool_use') transcript.usedTool(block.name, block.input);
        else transcript.said(block.text);
    } else if (type === 'result') {
      transcript.tally.settle(totalsOf(event, agent.priceIsFloor === true));
      // Its cap counts by this figure, and would start afresh with every call.
      transcript.tally.guess(sum(event.total_cost_usd));
      const text = event.result ?? event.errors?.join(' ') ?? 'unknown error';
      if (subtype?.startsWith('error_max_')) transcript.stoppedAtLimit(text);
      else if (event.is_error) transcript.failed({ status: event.api_error_status, message: text });
      else transcript.saying(event.result);
      transcript.ended();
    }
  };
}

function launch(setting: CallSetting): Launch {
  const { agent, constraints, prompt, usdLeft } = setting;
  const { allowedTools } = constraints;
  // Its own cap counts by its own prices.
  const isCapped = (!agent.price || agent.priceIsFloor) && Number.isFinite(usdLeft) && usdLeft > 0;
  const instructions = join(setting.folder, 'instructions.md');
  writeFileSync(instructions, readInstructions(INSTRUCTION_FILES, setting) || readInstructions(['AGENTS.md'], setting));
  return {
    args: [
      '-p --output-format stream-json --verbose --include-partial-messages --no-session-persistence'.split(' '),
      // The repository's settings can run hooks and redirect the key. Leaving them out leaves out CLAUDE.md too.
      '--setting-sources user --strict-mcp-config --disable-slash-commands'.split(' '),
      flag('--append-system-prompt-file', instructions),
      // Bypassing permissions is refused as root, and would void a rule such as Bash(npm test:*).
      flag('--permission-mode', allowedTools ? 'dontAsk' : 'acceptEdits'),
      flag('--allowedTools', (allowedTools ?? DEFAULT_TOOLS).join(',')),
      flag('--tools', [...new Set(allowedTools?.map(toolName) ?? DEFAULT_TOOLS)].join(',')),
      flag('--max-turns', constraints.maxTurns),
      flag('--max-budget-usd', isCapped ? usdLeft : undefined),
      flag('--model', agent.model),
      agent.args,
    ].flat(),
    env: {
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    stdin: asPlainText(prompt),
    // Only SIGINT makes it report the cost so far.
    stopSignal: 'SIGINT',
    onEvent: reader(setting),
  };
}

export const claudeCode: Vendor = {
  title: 'Claude Code',
  binaries: ['claude'],
  npm: { name: '@anthropic-ai/claude-code', version: '2.1.358', needsInstallScript: true },
  keys: [
    'ANTHROPIC_API_KEY',
    'ANTHROPIC_AUTH_TOKEN',
    'CLAUDE_CODE_OAUTH_TOKEN',
    'ANTHROPIC_FOUNDRY_API_KEY',
    'AWS_BEARER_TOKEN_BEDROCK',
  ],
  variables: [
    'ANTHROPIC_*',
    'CLAUDE_CONFIG_DIR',
    'CLAUDE_CODE_{USE_*,SKIP_*_AUTH,MAX_*,CLIENT_CERT,SUBAGENT_MODEL}',
    'API_TIMEOUT_MS',
    'MAX_THINKING_TOKENS',
  ],
  providerVariables: (source) => [
    ...(isOn(source.CLAUDE_CODE_USE_BEDROCK) ? AWS : []),
    ...(isOn(source.CLAUDE_CODE_USE_VERTEX) ? GOOGLE_CLOUD : []),
    ...(isOn(source.CLAUDE_CODE_USE_FOUNDRY) ? AZURE : []),
  ],
  loginFiles: (env) => [join(configFolder(env), '.credentials.json')],
  login: 'set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or run `claude auth login`',
  enforces: { maxTurns: true, tools: 'native' },
  reports: 'usd',
  launch,
};
