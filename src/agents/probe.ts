/** Finds agents on this machine. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { pickEnvironment } from '../process/environment.js';
import { DEFAULT_ALLOWLIST } from '../workflow/allowlist.js';
import type { Agent, BuiltInAgent, CommandAgent } from '../workflow/model.js';
import type { AgentPackage, Problem, Vendor } from './vendor.js';
import { VENDORS } from './vendors.js';

export interface AgentProbe {
  id: BuiltInAgent;
  title: string;
  /** Absent when it is not installed. */
  path?: string;
  /** Absent when it is not installed, or does not start. */
  version?: string;
  /** Absent for a CLI that was never tested. */
  testedVersion?: string;
  /** The variable or file that holds a key or login. It is not tried, and a system keychain is not searched. */
  credentials?: string;
  /** What to do about the first thing that is amiss. */
  remedy?: string;
}

const VERSION_TIMEOUT_MS = 20_000;

/** Undefined for a CLI that is not on npm. */
export function packageOf(id: BuiltInAgent): AgentPackage | undefined {
  const { npm, binaries } = VENDORS[id];
  return npm && { ...npm, binary: binaries[0] ?? id };
}

function executable(command: string, env: NodeJS.ProcessEnv): string | undefined {
  // Given no PATH, `which` would search this process's own.
  return which.sync(command, { path: env.PATH || '/usr/bin:/bin', nothrow: true }) ?? undefined;
}

export function findBinary(vendor: Vendor, env: NodeJS.ProcessEnv): string | undefined {
  return vendor.binaries.map((binary) => executable(binary, env)).find(Boolean);
}

/** A command with a slash is looked for in each of `folders` in turn, and any other on PATH. */
export function findCommand({ command }: CommandAgent, env: NodeJS.ProcessEnv, folders: string[]): string | undefined {
  const candidates = command.includes('/') ? folders.map((folder) => resolve(folder, command)) : [command];
  return candidates.map((candidate) => executable(candidate, env)).find(Boolean);
}

function installation({ npm, install }: Vendor): string {
  if (!npm) return install ?? '';
  return `npm install -g ${npm.needsInstallScript ? `--allow-scripts=${npm.name} ` : ''}${npm.name}@${npm.version}`;
}

export function notFound(agent: Agent): Problem {
  if (agent.kind === 'vendor') {
    const vendor = VENDORS[agent.use];
    return {
      reason: `${vendor.title} is not installed: there is no \`${vendor.binaries[0]}\` on PATH.`,
      remedy: `Install it: ${installation(vendor)}`,
    };
  }
  const isPath = agent.command.includes('/');
  return {
    reason: `The command of the agent "${agent.name}", \`${agent.command}\`, is ${isPath ? 'not an executable file' : 'not on PATH'}.`,
    remedy: /\s/.test(agent.command)
      ? 'Give only the program as `command`, and put the rest in `args`.'
      : `Correct \`command\`, or ${isPath ? 'make the file executable with chmod +x' : 'install the program'}.`,
  };
}

/** Starts nothing, so that a run can end on a missing CLI before any setup or gate. */
export function missingAgent(agent: Agent, env: NodeJS.ProcessEnv, directory: string): Problem | undefined {
  const found = agent.kind === 'vendor' ? findBinary(VENDORS[agent.use], env) : findCommand(agent, env, [directory]);
  return found ? undefined : notFound(agent);
}

async function versionOf(path: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const options = { env: pickEnvironment(env, DEFAULT_ALLOWLIST), cwd: '/', timeout: VERSION_TIMEOUT_MS };
  const running = promisify(execFile)(path, ['--version'], { ...options, killSignal: 'SIGKILL' });
  running.child.stdin?.end();
  const { stdout } = await running.catch(() => ({ stdout: '' }));
  return /\b\d{1,9}\.\d+\.\d+(?:-\w+(?:\.\w+)*)?/.exec(stdout)?.[0];
}

export async function probeAgent(id: BuiltInAgent, env: NodeJS.ProcessEnv): Promise<AgentProbe> {
  const vendor = VENDORS[id];
  const path = findBinary(vendor, env);
  const version = path && (await versionOf(path, env));
  const testedVersion = vendor.npm?.version;
  const credentials =
    vendor.keys.find((name) => env[name]) ??
    vendor.loginFiles(pickEnvironment(env, 'inherit')).find((file) => existsSync(file));

  let remedy: string | undefined;
  if (!path) remedy = `Install it: ${installation(vendor)}`;
  else if (!version) remedy = `It does not start. Install it again: ${installation(vendor)}`;
  else if (!credentials) remedy = `Unless its login is in the system keychain, ${vendor.login}.`;
  else if (testedVersion && version !== testedVersion)
    remedy = `If it misbehaves, install the tested version: ${installation(vendor)}`;
  return { id, title: vendor.title, path, version, testedVersion, credentials, remedy };
}
