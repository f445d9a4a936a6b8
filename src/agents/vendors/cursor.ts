/** Written from Cursor's documentation. It has never been run against the real CLI. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inHome } from '../../process/user-folders.js';
import type { Transcript } from '../transcript.js';
import { asPlainText, flag, MAX_ARGUMENT_BYTES, type CallSetting, type Launch, type Vendor } from '../vendor.js';

interface CursorEvent {
  type?: string;
  subtype?: string;
  model?: string;
  message?: { content?: { text?: string }[] };
  tool_call?: Record<string, { args?: object }>;
  is_error?: boolean;
  result?: string;
}

function reader(transcript: Transcript): (event: CursorEvent) => void {
  return (event) => {
    if (event.subtype === 'init') transcript.tally.model = event.model;
    else if (event.type === 'assistant') transcript.said(event.message?.content?.map((part) => part.text).join(''));
    else if (event.type === 'tool_call' && event.subtype === 'started')
      for (const [name, { args }] of Object.entries(event.tool_call ?? {}))
        transcript.usedTool(name.replace(/ToolCall$/, ''), args);
    else if (event.type === 'result') {
      if (event.is_error) transcript.failed({ message: event.result ?? 'unknown error' });
      // The result is all its messages run together.
      else if (!transcript.claim) transcript.saying(event.result);
      transcript.ended();
    }
  };
}

function launch({ agent, prompt, transcript }: CallSetting): Launch {
  return {
    args: [
      ...'--print --force --trust --output-format stream-json'.split(' '),
      ...flag('--model', agent.model),
      ...agent.args,
      asPlainText(prompt).replaceAll('\0', ' '),
    ],
    stdin: '',
    onEvent: reader(transcript),
  };
}

export const cursor: Vendor = {
  title: 'Cursor CLI',
  binaries: ['cursor-agent', 'agent'],
  install: 'see https://cursor.com/docs/cli/installation',
  keys: ['CURSOR_API_KEY'],
  variables: ['CURSOR_CONFIG_DIR'],
  loginFiles: (env) => [inHome(env, '.config/cursor/auth.json')],
  login: 'set CURSOR_API_KEY, or run `agent login`',
  enforces: {},
  reports: 'nothing',
  promptLimit: MAX_ARGUMENT_BYTES - 'Task:\n'.length,
  // Its MCP servers wait for --approve-mcps, but no documented option turns hooks off.
  unsafeFiles: (folder) => [join(folder, '.cursor/hooks.json')].filter((file) => existsSync(file)),
  launch,
};
