import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { findBinary, notFound } from '../agents/probe.js';
import { VENDORS } from '../agents/vendors.js';
import { printable } from '../engine/printable.js';
import { UsageError } from '../errors.js';
import { detectToolchains } from '../init/detect.js';
import { planInit } from '../init/plan.js';
import { ProjectFiles, type Toolchain } from '../init/project-files.js';
import { suggest } from '../workflow/diagnostics.js';
import { BUILT_IN_AGENTS, type BuiltInAgent } from '../workflow/model.js';
import { builtIn } from '../workflow/normalise.js';
import type { Invocation } from './invocation.js';

export interface InitFlags {
  agent?: string;
  gate?: string;
  setup?: string;
  github?: boolean;
}

/** Off a terminal nothing is asked, and the suggestion stands. */
async function ask(question: string, suggestion = ''): Promise<string> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return suggestion;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D both close it, which on Node 20 leaves the question waiting for ever.
  const closed = new AbortController();
  terminal.on('close', () => closed.abort());
  try {
    const prompt = `${question}${suggestion && ` [${suggestion}]`}: `;
    return (await terminal.question(prompt, { signal: closed.signal })).trim() || suggestion;
  } catch (error) {
    throw new Error('Canceled. Nothing was written.', { cause: error });
  } finally {
    terminal.close();
  }
}

async function chooseToolchain(project: ProjectFiles, flags: InitFlags): Promise<Toolchain> {
  const found = flags.gate !== undefined && flags.setup !== undefined ? [] : detectToolchains(project);
  const sure = flags.gate ?? (found.length === 1 ? found[0]?.gate : undefined);
  const others = found.length > 1 ? ` (${found.map(({ gate }) => gate).join(' | ')})` : '';
  const gate = sure ?? (await ask(`The command that runs the tests${others}`, found[0]?.gate));
  if (gate.trim() === '')
    throw new UsageError('No test command was found here. Name it: untilgreen init --gate "./run-tests.sh"');
  const known = found.find((toolchain) => toolchain.gate === gate);
  const base = known ?? { steps: [], ...found[0], report: undefined };
  return { ...base, gate, setup: (flags.setup ?? base.setup) || undefined };
}

async function chooseAgent(given: string | undefined, installed: BuiltInAgent[]): Promise<BuiltInAgent> {
  const [first = 'claude-code'] = installed;
  const name = given ?? (installed.length > 1 ? await ask(`The agent (${installed.join(' | ')})`, first) : first);
  const agent = builtIn(name);
  if (!agent) throw new UsageError(`Unknown agent "${name}". ${suggest(name, BUILT_IN_AGENTS)}`);
  return agent;
}

/** The file that already stands for this one, under either ending. */
function existing(path: string): string | undefined {
  return ['.yaml', '.yml'].map((ending) => path.replace(/\.ya?ml$/, ending)).find(existsSync);
}

function writeUnlessThere(path: string, text: string, cwd: string): string {
  const there = existing(path);
  if (there) return `Kept ${relative(cwd, there)} as it is. To have it written afresh, delete it first.`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return `Wrote ${relative(cwd, path)}`;
}

export async function initCommand(flags: InitFlags, { cwd, env }: Invocation): Promise<number> {
  const project = new ProjectFiles(cwd);
  const installed = BUILT_IN_AGENTS.filter((id) => findBinary(VENDORS[id], env));
  const toolchain = await chooseToolchain(project, flags);
  const agent = await chooseAgent(flags.agent, installed);
  const { files, remaining } = planInit(project, toolchain, { agent, github: flags.github === true });
  const choices = [...files.keys()].every(existing)
    ? []
    : [`Gate:  ${toolchain.gate}`, `Setup: ${toolchain.setup ?? 'none'}`, `Agent: ${agent}`, ''];
  const written = [...files].map(([path, text]) => writeUnlessThere(path, text, cwd));
  const missing = installed.includes(agent)
    ? undefined
    : notFound({ kind: 'vendor', use: agent, name: agent, args: [], env: [] });
  const next = [
    ...(project.top ? [] : ['This folder is in no git repository, and a run needs one: git init']),
    ...(missing ? [`${missing.reason} ${missing.remedy}`] : []),
    'Try it: untilgreen run fix-tests',
    ...(flags.github ? remaining : ['Commit .untilgreen/. For pull requests on GitHub: untilgreen init --github']),
  ].map((step, index) => `  ${index + 1}. ${step}`);
  console.log(printable([...choices, ...written, '', 'Next:', ...next].join('\n')));
  return 0;
}
