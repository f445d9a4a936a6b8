/** A scripted model on 127.0.0.1 that the real agent CLIs talk to. */
import { LLMock } from '@copilotkit/aimock';

export const MODEL_KEY = 'made-up-model-key-0123456789';

/** For each CLI, a model whose price is known. */
export const MODELS = {
  'claude-code': 'claude-sonnet-4-5',
  codex: 'gpt-4.1',
  gemini: 'gemini-2.5-pro',
  opencode: 'anthropic/claude-sonnet-4-5',
  copilot: 'gpt-4.1',
};

/** The variables that point a CLI at `url`, under the names that users would set. No args are needed. */
export function modelEnvironment(id, url, key = MODEL_KEY) {
  return {
    'claude-code': { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key },
    codex: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: key },
    gemini: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: key },
    opencode: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key },
    copilot: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: key,
      COPILOT_MODEL: MODELS.copilot,
    },
  }[id];
}

const ROUTING = JSON.stringify({ complexity_reasoning: 'Scripted', complexity_score: 1 });

function shellCall(command, tools) {
  if (tools.includes('Bash')) return { name: 'Bash', args: { command } };
  if (tools.includes('run_shell_command')) return { name: 'run_shell_command', args: { command } };
  if (tools.includes('bash')) return { name: 'bash', args: { command, description: 'Scripted' } };
  // Codex takes this even where it offers only its JavaScript tool.
  return { name: 'exec_command', args: { cmd: command } };
}

function responseFor(step, tools) {
  if (step.status) return { status: step.status, error: { message: step.message ?? `Scripted ${step.status}` } };
  const { input = 1000, output = 100 } = step.usage ?? {};
  const usage = {
    input_tokens: input,
    output_tokens: output,
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    promptTokenCount: input,
    candidatesTokenCount: output,
    totalTokenCount: input + output,
  };
  const tool = step.shell === undefined ? step.tool : shellCall(step.shell, tools);
  if (!tool) return { content: step.text, usage };
  return { toolCalls: [{ name: tool.name, arguments: JSON.stringify(tool.args) }], usage };
}

const textOf = ({ content }) =>
  Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');

/**
 * `script` gives the steps of each agent call: a list with one entry a call, whose last entry serves all later calls,
 * or a function of `{ call, prompt }`, with calls counted from 1. After its last step a call answers "Done.".
 *
 * A step is `{ shell }`, `{ tool: { name, args } }`, `{ text }`, `{ status, message? }` or `{ hang: true }`.
 * Any step may carry `usage: { input, output }`; the default is 1000 and 100 tokens.
 * Given a `key`, it answers 401 to any other.
 */
export async function startModel(script, { key } = {}) {
  const mock = new LLMock({ host: '127.0.0.1', port: 0, logLevel: 'silent', auth: key && { apiKeys: [key] } });
  const requests = [];
  const hanging = Promise.withResolvers();
  const released = Promise.withResolvers();
  let steps = [];
  let call = 0;
  let retrying = false;

  mock.on({ predicate: () => true }, async (request) => {
    const texts = (...roles) => request.messages.filter(({ role }) => roles.includes(role)).map(textOf);
    const tools = (request.tools ?? []).map((tool) => tool.function.name);
    // With no model named, Gemini CLI first asks another one how hard the task is.
    if (tools.length === 0 && !request.stream) return responseFor({ text: ROUTING }, tools);
    const [prompt, toolResults] = [texts('user').join('\n'), texts('tool')];
    if (toolResults.length === 0 && !retrying) {
      call += 1;
      steps = Array.isArray(script) ? script[Math.min(call, script.length) - 1] : await script({ call, prompt });
    }
    requests.push({ call, prompt, system: texts('system').join('\n'), model: request.model, tools, toolResults });
    const step = steps[toolResults.length] ?? { text: 'Done.' };
    retrying = step.status !== undefined;
    if (!step.hang) return responseFor(step, tools);
    hanging.resolve();
    await released.promise;
    return responseFor({ status: 500 }, tools);
  });

  const url = await mock.start();
  return {
    url,
    /** Each has `call`, `prompt`, `system`, `model`, `tools` and `toolResults`. */
    requests,
    /** The prompt of each agent call so far, with whatever the CLI put around it. */
    prompts: () => [...new Map(requests.map((request) => [request.call, request.prompt])).values()],
    env: (id) => modelEnvironment(id, url),
    /** Resolves once a request has reached a `hang` step. */
    hanging: hanging.promise,
    stop() {
      released.resolve();
      return mock.stop();
    },
  };
}
