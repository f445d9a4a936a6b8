/** Stand-in binaries, for what the real ones cannot be made to do, and for Cursor. */
import { readdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Tally } from '../../src/agents/tally.js';
import { Transcript } from '../../src/agents/transcript.js';
import { opencode } from '../../src/agents/vendors/opencode.js';
import { tempFolder, writeFiles } from '../support/project.js';
import { bench, vendor } from './bench.js';

const printing = (events, then = '') =>
  `#!/bin/sh\ncat <<'END'\n${events.map((event) => JSON.stringify(event)).join('\n')}\nEND\n${then}`;
const reply = (id, text, usage = { input_tokens: 1000, output_tokens: 100 }) => ({
  type: 'assistant',
  message: { id, model: 'claude-sonnet-4-5', usage, content: [{ type: 'text', text }] },
});
const result = (more) => ({ type: 'result', subtype: 'success', result: 'Fixed.', total_cost_usd: 0.25, ...more });
const claude = (script, options) => bench({ programs: { claude: script }, ...options });
const CLAUDE = vendor('claude-code');

test('a missing CLI is unavailable, with the command that installs it', async () => {
  const { outcome, usd, problem } = await bench({ path: '/nowhere' }).call(vendor('codex'));
  expect([outcome, usd]).toEqual(['unavailable', 0]);
  expect(problem.remedy).toMatch(/npm install -g @openai\/codex@\d/);
});

test('a CLI that has answered but never exits is ended, and leaves only its log', async () => {
  const { call, scratch } = claude(printing([result()], 'sleep 600'));
  const answer = await call(CLAUDE);
  expect(answer).toMatchObject({ outcome: 'finished', claim: 'Fixed.', usd: 0.25 });
  expect(readdirSync(scratch)).toEqual([basename(answer.logFile)]);
});

describe('opencode', () => {
  const stop = (id) => ({ type: 'step_finish', part: { id, reason: 'stop' } });
  const goOn = { type: 'text', part: { synthetic: true, text: 'Continue.' } };

  test('goes on after the summary of its context', async () => {
    const rest = `sleep 1.5; echo '${JSON.stringify({ type: 'text', part: { text: 'Fixed.' } })}'`;
    const { call, activity } = bench({ programs: { opencode: printing([stop('summary'), goOn], rest) } });
    await call(vendor('opencode'));
    expect(activity).toEqual(['Fixed.']);
  });

  test.each([
    [[stop('a')], true],
    [[stop('a'), goOn], false],
    [[stop('a'), { type: 'step_start' }], false],
    [[stop('a'), goOn, stop('b')], true],
  ])('after %j is expected to exit: %s', (events, expected) => {
    let over = false;
    const listener = { onEnd: () => (over = true), onResume: () => (over = false) };
    const transcript = new Transcript(
      new Tally(
        () => 0,
        () => {},
      ),
      listener,
    );
    const folder = tempFolder();
    const setting = { agent: vendor('opencode'), constraints: {}, env: {}, cwd: folder, checkout: folder, folder };
    const launch = opencode.launch({ ...setting, transcript });
    for (const event of events) launch.onEvent(event);
    expect(over).toBe(expected);
  });
});

test.each([
  [{ success: true, compactionTokensUsed: { inputTokens: 2e6, outputTokens: 1e6 } }, 4],
  [{ success: true }, null],
  [{ success: false }, 1],
  [undefined, null],
])('a compaction by Copilot that ends in %j makes the cost %s', async (data, usd) => {
  const span = { spanId: 'a', attributes: { 'gen_ai.operation.name': 'chat', 'gen_ai.usage.input_tokens': 1e6 } };
  const events = [{ type: 'session.compaction_start' }, data && { type: 'session.compaction_complete', id: 'b', data }];
  const copilot = `#!/bin/sh
    cd "$COPILOT_HOME"; mkdir -p session-state/a
    echo '${JSON.stringify(span)}' > "$COPILOT_OTEL_FILE_EXPORTER_PATH"
    exec > session-state/a/events.jsonl
    ${printing(events)}`;
  const { call, notices } = bench({ programs: { copilot } });
  expect((await call(vendor('copilot', { price: { input: 1, output: 1 } }))).usd).toBe(usd);
  expect(notices).toEqual([]);
});

test('events of unknown shapes are passed over', async () => {
  const odd = [
    { type: 'assistant', message: { content: 7 } },
    { type: 'assistant', message: { content: [{ text: 7 }] } },
    null,
  ];
  const script = printing([...odd, reply('a', 'Fixed.'), result({ result: 7 })], 'echo "{ not json"');
  expect(await claude(script).call(CLAUDE)).toMatchObject({ outcome: 'finished', claim: 'Fixed.' });
});

test('a named pipe among the usage files does not block the engine', async () => {
  const codex = '#!/bin/sh\nmkdir "$CODEX_HOME/sessions"; mkfifo "$CODEX_HOME/sessions/a.jsonl"';
  expect((await bench({ programs: { codex } }).call(vendor('codex'))).outcome).toBe('finished');
});

test('a reply that is repeated counts once, and a crash keeps its cost', async () => {
  const answer = await claude(printing([reply('a', 'One'), reply('a', 'Two'), reply('b', 'Three')], 'kill -9 $$')).call(
    CLAUDE,
  );
  expect(answer).toMatchObject({ outcome: 'finished', claim: 'Three', tokens: { input: 2000, output: 200 } });
  expect(answer.usd).toBeCloseTo(0.009);
});

test("the CLI's closing figure stands where the price list has none", async () => {
  const unlisted = reply('a', 'One');
  unlisted.message.model = 'home-made';
  expect((await claude(printing([unlisted, result()])).call(CLAUDE)).usd).toBe(0.25);
});

test("Codex's closing usage is priced by the agent's model, cached tokens apart", async () => {
  const usage = { input_tokens: 100_000, cached_input_tokens: 40_000, output_tokens: 10_000 };
  const { call, spend } = bench({ programs: { codex: printing([{ type: 'turn.completed', usage }]) } });
  const { usd } = await call(vendor('codex', { model: 'gpt-4.1' }));
  expect(usd).toBeCloseTo(0.06 * 2 + 0.04 * 0.5 + 0.01 * 8);
  expect(spend).toEqual([usd]);
});

test("the workflow's price beats the CLI's figure", async () => {
  const usage = { input_tokens: 1e6, cache_read_input_tokens: 2e6, output_tokens: 3e6 };
  const agent = vendor('claude-code', { price: { input: 1, cached: 0.1, output: 2 } });
  expect((await claude(printing([result({ usage })])).call(agent)).usd).toBeCloseTo(7.2);
});

test.each([
  ['no usage at all', CLAUDE, result({ total_cost_usd: 0 })],
  [
    'a cost but no tokens to price',
    vendor('claude-code', { price: { input: 1, output: 2 } }),
    result({ total_cost_usd: 0 }),
  ],
  ['a guessed price', CLAUDE, result({ modelUsage: { odd: { inputTokens: 9, costUSD: 1, costBasis: 'unknown' } } })],
])('with %s the cost is unknown, not zero', async (_name, agent, event) => {
  expect((await claude(printing([event])).call(agent)).usd).toBeNull();
});

test.each([
  ['finished', { api_error_status: 400, result: 'Prompt is too long' }],
  ['unavailable', { api_error_status: 400, result: 'Credit balance is too low' }],
  ['unavailable', { api_error_status: 529, result: 'Busy' }],
])('an error after some work is %s: %j', async (outcome, error) => {
  const answer = await claude(
    printing([reply('a', 'Looking'), result({ is_error: true, total_cost_usd: 0, ...error })]),
  ).call(CLAUDE);
  expect(answer.outcome).toBe(outcome);
  expect(answer.usd).toBeCloseTo(0.0045);
});

test("Claude Code's guess counts against the budget, but only where there is no price", async () => {
  const guessing = (model) => {
    const modelUsage = { [model]: { inputTokens: 1e5, costUSD: 7, costBasis: 'unknown' } };
    return claude(printing([result({ total_cost_usd: 7, modelUsage })]));
  };
  const [unpriced, listed] = [guessing('home-made'), guessing('gpt-4.1')];
  expect([(await unpriced.call(CLAUDE)).usd, unpriced.spend]).toEqual([null, [7]]);
  expect(unpriced.notices).toEqual([expect.stringContaining('guess')]);
  expect([(await listed.call(CLAUDE)).usd, listed.spend]).toEqual([0.2, [0.2]]);
});

test('a short retry is waited for, and a long one is not', async () => {
  const retry = (delay) => ({ type: 'system', subtype: 'api_retry', error_status: 429, retry_delay_ms: delay });
  expect((await claude(printing([retry(500), result()])).call(CLAUDE)).outcome).toBe('finished');
  expect((await claude(printing([retry(600_000)], 'sleep 600')).call(CLAUDE)).problem.reason).toMatch(/quota.*429/);
});

test('no secret is left in the claim, the activity, the problem or the log', async () => {
  const secret = 'hunter2-hunter2-hunter2';
  const events = [
    reply('a', `${'x'.repeat(290)}${secret}`),
    result({ is_error: true, api_error_status: 401, result: secret }),
  ];
  const { call, activity } = claude(printing(events), { secrets: [secret] });
  const { claim, problem, log } = await call(CLAUDE);
  for (const text of [claim, activity[0], problem.reason, log()]) {
    expect(text).toContain('***');
    expect(text).not.toContain('hunter');
  }
});

test('instructions follow imports, but never out of the checkout', async () => {
  const files = {
    'CLAUDE.md': '\uFEFFTop @docs/more.md @../outside/private @link',
    'docs/more.md': 'More @../CLAUDE.md',
    'app/CLAUDE.md': 'Inner',
  };
  const script = '#!/bin/sh\nwhile [ "$1" != --append-system-prompt-file ]; do shift; done; cat "$2"';
  const { call, dir, outside } = claude(script, { files });
  writeFiles(outside, { private: 'Private' });
  symlinkSync(join(outside, 'private'), join(dir, 'link'));
  const log = (await call(CLAUDE, { cwd: join(dir, 'app') })).log();
  expect(log.match(/Top|Inner|More|Private/g)).toEqual(['Top', 'Inner', 'More']);
});

test("a broken file among the user's settings is named", async () => {
  const { call, home } = bench({ programs: { codex: '#!/bin/sh' } });
  writeFiles(home, { '.codex/config.toml': 'model = = 1' });
  expect((await call(vendor('codex'))).problem.reason).toContain(join(home, '.codex/config.toml'));
});

test.each([
  ['opencode', '.opencode/plugins/a.js', ''],
  ['opencode', 'opencode.json', '\uFEFF{ "\\u0070lugin": ["./a.js"] }'],
  ['opencode', 'opencode.jsonc', '{ "plu{env:NONE}gin": ["./a.js"], } // comment'],
  ['opencode', '.opencode/opencode.json', '{ "plugins": ["./a.js"] }'],
  ['gemini', '.gemini/.env', ''],
  ['cursor', '.cursor/hooks.json', '{}'],
])('%s is not started below %s', async (id, file, text) => {
  const script = '#!/bin/sh\ntouch started';
  const programs = { opencode: script, gemini: script, agent: script };
  const { call, dir } = bench({ programs, files: { [file]: text, 'app/a': '' } });
  expect((await call(vendor(id), { cwd: join(dir, 'app') })).problem.reason).toContain(file.replace('/a.js', ''));
  expect(readdirSync(join(dir, 'app'))).toEqual(['a']);
});

describe('Cursor', () => {
  test('is given the prompt as text, and its events are read', async () => {
    const events = [
      { type: 'system', subtype: 'init', model: 'Some Model' },
      { type: 'tool_call', subtype: 'started', tool_call: { writeToolCall: { args: { path: 'a.js' } } } },
      { type: 'assistant', message: { content: [{ type: 'text', text: 'Fixed.' }] } },
      { type: 'result', subtype: 'success', is_error: false, result: 'Looking.Fixed.' },
    ];
    // The arguments come first, since a CLI is ended soon after its result.
    const agent = `#!/bin/sh\nprintf "%s|" "$@" > got\n${printing(events)}`;
    const { call, read, activity } = bench({ programs: { agent } });
    const answer = await call(vendor('cursor', { model: 'm' }), { prompt: '--help' });
    expect(answer).toMatchObject({ outcome: 'finished', claim: 'Fixed.', usd: null, model: 'Some Model' });
    expect(read('got')).toBe('--print|--force|--trust|--output-format|stream-json|--model|m|Task:\n--help|');
    expect(activity).toEqual(['write a.js', 'Fixed.']);
  });

  test('is unavailable without a login', async () => {
    const { call } = bench({
      programs: { 'cursor-agent': '#!/bin/sh\necho "Error: Authentication required" >&2; exit 1' },
    });
    expect((await call(vendor('cursor'))).problem.remedy).toContain('CURSOR_API_KEY');
  });
});
