import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getExecOutput } from '@actions/exec';
import { missingAgent, packageOf } from '../agents/probe.js';
import type { AgentPackage } from '../agents/vendor.js';
import { messageOf, UsageError } from '../errors.js';
import { pickEnvironment } from '../process/environment.js';
import { ownFolder } from '../process/user-folders.js';
import { DEFAULT_ALLOWLIST } from '../workflow/allowlist.js';
import { BUILT_IN_AGENTS, type Agent, type BuiltInAgent, type Workflow } from '../workflow/model.js';
import { restore, save } from './cache.js';
import { info } from './log.js';

const COMMANDS = 'node_modules/.bin';

async function npmInstall(
  { name, version, needsInstallScript }: AgentPackage,
  folder: string,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const manifest = { private: true, dependencies: { [name]: version }, allowScripts: { [name]: needsInstallScript } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  const args = ['install', '--no-audit', '--no-fund', '--no-package-lock', `--ignore-scripts=${!needsInstallScript}`];
  // Outside the checkout, whose .npmrc could name another registry, and without the job's keys.
  const allowed = [...DEFAULT_ALLOWLIST, '{npm_config,NPM_CONFIG}_*', 'NODE_AUTH_TOKEN'];
  const options = {
    cwd: folder,
    env: pickEnvironment(env, allowed),
    input: Buffer.alloc(0),
    silent: true,
    ignoreReturnCode: true,
  };
  const { exitCode, stderr } = await getExecOutput('npm', args, options).catch((error: unknown) => ({
    exitCode: 1,
    stderr: messageOf(error),
  }));
  if (exitCode === 0) return;
  throw new UsageError(
    `Could not install ${name}@${version} with npm. Add actions/setup-node before this step, ` +
      `or install the agent yourself.\n${stderr.slice(-2000)}`,
  );
}

async function fill(staging: string, wanted: AgentPackage, env: NodeJS.ProcessEnv): Promise<void> {
  const { name, version, binary } = wanted;
  const key = `untilgreen-agent-${binary}-${version}-${process.platform}-${process.arch}-${env.ImageOS ?? 'own'}-`;
  if ((await restore(staging, 'node_modules', key)) && existsSync(join(staging, COMMANDS, binary))) {
    return info(`Restored ${name}@${version} from the cache.`);
  }
  info(`Installing ${name}@${version}.`);
  await npmInstall(wanted, staging, env);
  // Saved now, before any of the repository's code has had the chance to change it.
  await save(staging, 'node_modules', key);
}

/** Returns the folder that holds its command. Not in the runner's temp, which the sandbox hides. */
async function install(wanted: AgentPackage, env: NodeJS.ProcessEnv): Promise<string> {
  const root = env.RUNNER_TOOL_CACHE ? join(env.RUNNER_TOOL_CACHE, 'untilgreen') : ownFolder('data', env, 'agents');
  const folder = join(root, `${wanted.binary}-${wanted.version}-${process.arch}`);
  if (existsSync(folder)) return join(folder, COMMANDS);
  mkdirSync(root, { recursive: true });
  // Jobs can share this folder, so an installation appears in it whole or not at all.
  const staging = mkdtempSync(`${folder}-`);
  try {
    await fill(staging, wanted, env);
    renameSync(staging, folder);
  } catch (error) {
    rmSync(staging, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  return join(folder, COMMANDS);
}

/** A command counts only by its bare name: an installation would not put a program at a path. */
function builtInOf(agent: Agent): BuiltInAgent | undefined {
  return agent.kind === 'vendor' ? agent.use : BUILT_IN_AGENTS.find((id) => packageOf(id)?.binary === agent.command);
}

/** Installs the workflow's missing agent CLIs, and returns the environment that finds them. */
export async function installAgents(workflow: Workflow, env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  const agents = workflow.steps.flatMap((step) => step.agents);
  const missing = agents.flatMap((agent) =>
    missingAgent(agent, env, workflow.directory) ? (builtInOf(agent) ?? []) : [],
  );
  const folders: string[] = [];
  for (const id of new Set(missing)) {
    const wanted = packageOf(id);
    if (wanted) folders.push(await install(wanted, env));
  }
  return { ...env, PATH: [env.PATH, ...folders].join(':') };
}
