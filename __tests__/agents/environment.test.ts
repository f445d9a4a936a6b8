import { expect, test } from '@jest/globals';
import { bench, command, vendor } from './bench.js';

const SOURCE = {
  ANTHROPIC_API_KEY: 'a',
  ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
  CLAUDE_CODE_OAUTH_TOKEN: 'b',
  OPENAI_API_KEY: 'c',
  AWS_REGION: 'd',
  AWS_SECRET_ACCESS_KEY: 'e',
  GOOGLE_APPLICATION_CREDENTIALS: 'f',
  HTTPS_PROXY: 'http://127.0.0.1:2',
  GITHUB_TOKEN: 'g',
  MY_KEY: 'h',
};
const CLAUDE = ['ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL', 'CLAUDE_CODE_OAUTH_TOKEN', 'HTTPS_PROXY'];
const AWS = ['AWS_REGION', 'AWS_SECRET_ACCESS_KEY'];
const dump = '#!/bin/sh\nenv > got';

test.each([
  ['Claude Code', vendor('claude-code'), {}, CLAUDE],
  ['Claude Code on Bedrock', vendor('claude-code'), { CLAUDE_CODE_USE_BEDROCK: '1' }, [...CLAUDE, ...AWS]],
  [
    'Claude Code on Vertex',
    vendor('claude-code'),
    { CLAUDE_CODE_USE_VERTEX: '1' },
    [...CLAUDE, 'GOOGLE_APPLICATION_CREDENTIALS'],
  ],
  ['an agent whose key is empty', vendor('claude-code'), { ANTHROPIC_API_KEY: '' }, CLAUDE.slice(1)],
  ['Codex', vendor('codex'), {}, ['OPENAI_API_KEY', 'HTTPS_PROXY']],
  ['Copilot', vendor('copilot'), {}, ['HTTPS_PROXY']],
  [
    'opencode on OpenAI',
    vendor('opencode', { model: 'openai/gpt-4.1' }),
    {},
    ['OPENAI_API_KEY', 'ANTHROPIC_BASE_URL', 'HTTPS_PROXY'],
  ],
  [
    'opencode on Bedrock',
    vendor('opencode', { model: 'amazon-bedrock/some' }),
    {},
    [...AWS, 'ANTHROPIC_BASE_URL', 'HTTPS_PROXY'],
  ],
  ['the command `claude`', command('claude'), {}, CLAUDE],
  ['any other command', command('mine', { env: ['MY_KEY', 'GITHUB_TOKEN'] }), {}, ['MY_KEY']],
])('%s gets its own variables and no others', async (_name, agent, more, expected) => {
  const programs = Object.fromEntries(['claude', 'codex', 'copilot', 'opencode', 'mine'].map((name) => [name, dump]));
  const { call, read } = bench({ programs, source: { ...SOURCE, ...more } });
  await call(agent);
  const got = Object.keys(SOURCE).filter((name) =>
    read('got')
      .split('\n')
      .some((line) => line.startsWith(`${name}=`)),
  );
  expect(got.toSorted()).toEqual(expected.toSorted());
});
