import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import which from 'which';
import { UsageError } from '../errors.js';
import { placesOf } from './sandbox-places.js';
import { Views } from './sandbox-view.js';
import type { Confinement, ProcessSpec, SupervisorOptions } from './supervisor.js';

export interface SandboxOptions {
  mode: 'auto' | 'required' | 'off';
  env: NodeJS.ProcessEnv;
  /** Files and folders that no child sees. Of all paths given here and in a confinement, the deepest decides. */
  hidden: string[];
  /** What children may read and never write, also inside a hidden or a temp folder. */
  readable: string[];
  runDirectory: string;
}

export interface Sandbox {
  wrap?: SupervisorOptions['sandbox'];
  notice?: string;
}

export type SandboxTrial =
  { wrap: NonNullable<Sandbox['wrap']>; home: 'overlay' | 'mirror' } | { problem: string; remedy: string };

const STOP_SIGNALS = 'INT,TERM,HUP';
const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';
const TRIAL_TIMEOUT_MS = 20_000;

// Older bwraps have no overlays, and the newer ones cannot say `volatile`, without which each exit syncs the disk.
const MOUNT_OVERLAYS = `mount=$1 work=$2; shift 2
while [ "$1" != -- ]; do
  (cd "$1" && exec "$mount" -n -t overlay -o "lowerdir=lower,upperdir=upper,workdir=$work,userxattr,volatile,index=off" overlay view) || exit
  shift
done
shift; exec "$@"`;

export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  if (options.mode === 'off') return {};
  const trial = await trySandbox(options);
  if ('wrap' in trial) return { wrap: trial.wrap };
  if (options.mode === 'required') throw new UsageError(`A sandbox is required, but ${trial.problem}. ${trial.remedy}`);
  return { notice: `No sandbox: ${trial.problem}. Agents and gates have all your access; see untilgreen doctor.` };
}

/** Starts one real child, since bubblewrap is often installed where the kernel forbids it. */
export async function trySandbox(options: Omit<SandboxOptions, 'mode'>): Promise<SandboxTrial> {
  if (process.platform !== 'linux')
    return { problem: 'bubblewrap runs only on Linux', remedy: 'Use a Linux machine, or a Linux VM on this one.' };
  const { env, runDirectory } = options;
  const bwrap = which.sync('bwrap', { path: env.PATH, nothrow: true });
  if (bwrap === null)
    return {
      problem: 'bubblewrap is not installed',
      remedy: 'Install it, for example with `sudo apt-get install bubblewrap`.',
    };
  let failure = '';
  for (const home of ['overlay', 'mirror'] as const) {
    const folder = join(runDirectory, `sandbox-${home}`);
    const views = new Views({
      places: placesOf(env),
      hidden: [...options.hidden, runDirectory],
      readable: options.readable,
      folder,
      temp: env.TMPDIR ?? '/tmp',
      home,
    });
    const wrap = wrapper(bwrap, views);
    const args = ['-c', 'test ! -e "$0" || { echo it hides nothing >&2; exit 1; }', folder];
    const spec = { command: 'sh', args, cwd: '/', env: { PATH: SYSTEM_PATH }, logFile: '' };
    failure = await failureOf(wrap(spec, { writable: [], network: true }));
    if (failure === '') return { wrap, home };
  }
  return {
    problem: `bubblewrap does not work here (${failure})`,
    remedy:
      'Allow unprivileged user namespaces: on Ubuntu 24.04, `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; in a container, a seccomp profile that permits them.',
  };
}

function failureOf({ command, args, env }: ProcessSpec): Promise<string> {
  return new Promise((done) =>
    execFile(command, args, { env, timeout: TRIAL_TIMEOUT_MS, killSignal: 'SIGKILL' }, (error, _output, stderr) =>
      done(error ? stderr.trim().split('\n')[0] || `exit ${error.code ?? error.signal}` : ''),
    ),
  );
}

function wrapper(bwrap: string, views: Views): NonNullable<Sandbox['wrap']> {
  const [envProgram, unshare, bash, mount] = ['env', 'unshare', 'bash', 'mount'].map(
    (name) => which.sync(name, { path: SYSTEM_PATH, nothrow: true }) ?? name,
  ) as [string, string, string, string];
  return (spec, confinement): ProcessSpec => {
    const searched = (spec.env.PATH ?? SYSTEM_PATH).split(':').map((folder) => resolve(spec.cwd, folder));
    const wanted = spec.command.includes('/') ? resolve(spec.cwd, spec.command) : spec.command;
    const program = which.sync(wanted, { path: searched.join(':'), nothrow: true });
    // Starting it bare fails with the ENOENT or EACCES that callers know.
    if (program === null) return { ...spec, env: { PATH: searched.join(':') } };
    const view = views.of(confinement, [...searched, program]);
    const overlays = [
      unshare,
      '-Urm',
      bash,
      '-pc',
      MOUNT_OVERLAYS,
      'sandbox',
      mount,
      view.work,
      ...view.overlays,
      '--',
    ];
    return {
      ...spec,
      command: envProgram,
      env: { ...spec.env, TMPDIR: view.temp },
      // The sweep signals bwrap too. It must outlast the child's answer to that, or the child is killed at once.
      args: [
        `--ignore-signal=${STOP_SIGNALS}`,
        ...(view.overlays.length > 0 ? overlays : []),
        bwrap,
        ...isolation(confinement),
        ...view.mounts,
        '--chdir',
        spec.cwd,
        '--',
        envProgram,
        `--default-signal=${STOP_SIGNALS}`,
        // env would take a path that holds `=` for a variable.
        ...(spec.command.includes('=') ? [bash, '-pc', 'exec "$0" "$@"'] : []),
        spec.command,
        ...spec.args,
      ],
    };
  };
}

function isolation({ network, detaches }: Confinement): string[] {
  const { uid, gid } = { uid: process.getuid?.(), gid: process.getgid?.() };
  return [
    `--unshare-user --uid ${uid} --gid ${gid} --cap-drop ALL --ro-bind / / --dev /dev`,
    // Without it root cannot nest a sandbox, as Codex and browsers do.
    ...(uid === 0 ? ['--cap-add CAP_SETFCAP'] : []),
    // The user namespace alone already closes other processes' environments and files in /proc.
    ...(detaches ? [] : ['--unshare-pid --unshare-ipc --proc /proc --die-with-parent']),
    ...(network ? [] : ['--unshare-net']),
  ].flatMap((flags) => flags.split(' '));
}
