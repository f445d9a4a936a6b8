import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { exitText } from '../engine/wording.js';
import { codeOf, UsageError } from '../errors.js';
import type { Environment } from '../process/environment.js';

export class GitError extends Error {
  readonly exitCode: number | null;
  readonly stderr: string;

  constructor(args: string[], exitCode: number | null, stderr: string) {
    super(
      `git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim() || exitText({ exitCode })}`,
    );
    this.exitCode = exitCode;
    this.stderr = stderr;
  }
}

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  /** Sends standard output to this file, for output of any size. */
  outputFile?: string;
}

const TIMEOUT_MS = 15 * 60_000;
/** Enough for a push that is under way to land. */
const GRACE_MS = 3000;
const SAFE_CONFIG = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.quotePath=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'submodule.recurse=false',
  'fetch.recurseSubmodules=false',
].flatMap((setting) => ['-c', setting]);

/** Ignores the machine's and the user's git configuration. */
export const NO_USER_CONFIG: Environment = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export const IDENTITY: Environment = {
  GIT_AUTHOR_NAME: 'untilgreen',
  GIT_AUTHOR_EMAIL: 'untilgreen@users.noreply.github.com',
  GIT_COMMITTER_NAME: 'untilgreen',
  GIT_COMMITTER_EMAIL: 'untilgreen@users.noreply.github.com',
};

/** Ends git's whole group in time, since its helpers hold its pipes open. Returns what takes that back. */
function limit({ pid }: ChildProcess, signal: AbortSignal | undefined): () => void {
  const kill = (): void => {
    try {
      if (pid !== undefined) process.kill(-pid, 'SIGKILL');
    } catch {
      // It has just ended.
    }
  };
  const timers = [setTimeout(kill, TIMEOUT_MS)];
  const hurry = (): void => void timers.push(setTimeout(kill, GRACE_MS));
  if (signal?.aborted) hurry();
  signal?.addEventListener('abort', hurry);
  return () => {
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', hurry);
  };
}

/** Runs git with no hooks, no prompts and a time limit. Only `env` reaches it. */
export class Git {
  readonly cwd: string;
  readonly env: Environment;
  /** For commands that wait on the network. Once it is aborted, each has only a short grace. */
  private readonly signal: AbortSignal | undefined;

  constructor(cwd: string, env: Environment, signal?: AbortSignal) {
    this.cwd = cwd;
    this.env = env;
    this.signal = signal;
  }

  with({ cwd = this.cwd, env, signal = this.signal }: { cwd?: string; env?: Environment; signal?: AbortSignal }): Git {
    return new Git(cwd, { ...this.env, ...env }, signal);
  }

  bytes(args: string[], options: GitOptions = {}): Promise<Buffer> {
    const output = options.outputFile === undefined ? 'pipe' : openSync(options.outputFile, 'w');
    const child = spawn('git', [...SAFE_CONFIG, ...args], {
      cwd: this.cwd,
      env: { ...this.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
      stdio: [options.input === undefined ? 'ignore' : 'pipe', output, 'pipe'],
      // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
      detached: true,
    });
    if (output !== 'pipe') closeSync(output);
    const dismiss = limit(child, this.signal);
    const stdout: Buffer[] = [];
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-8192)));
    // The exit code tells why git stopped reading.
    child.stdin?.on('error', () => {}).end(options.input);
    return new Promise<Buffer>((resolve, reject) => {
      child.once('error', (error) =>
        reject(
          codeOf(error) === 'ENOENT'
            ? new UsageError(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
            : error,
        ),
      );
      child.once('close', (code) =>
        code === 0 ? resolve(Buffer.concat(stdout)) : reject(new GitError(args, code, stderr)),
      );
    }).finally(dismiss);
  }

  /** The output without its last newline. */
  async text(args: string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, '');
  }

  /** The fields of output that `-z` separates. */
  async fields(args: string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
  }

  /** For questions that git answers by its exit code: undefined means no. */
  async ask(args: string[], options?: GitOptions): Promise<string | undefined> {
    try {
      return await this.text(args, options);
    } catch (error) {
      if (error instanceof GitError && error.exitCode !== null) return undefined;
      throw error;
    }
  }
}
