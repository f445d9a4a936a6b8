import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { keyVariables } from '../agents/capabilities.js';
import { loginSecrets } from '../agents/login-secrets.js';
import type { Emit } from '../engine/events.js';
import { messageOf } from '../errors.js';
import { GateJudge, type JudgeParts } from '../judge/judge.js';
import type { ProcessContext } from '../process/context.js';
import { pickEnvironment, type Environment } from '../process/environment.js';
import { Redactor } from '../process/redactor.js';
import { openSandbox } from '../process/sandbox.js';
import { isSecretName, secretsIn } from '../process/secrets.js';
import { Supervisor } from '../process/supervisor.js';
import { commandsOf } from '../workflow/commands.js';
import { inputVariable } from '../workflow/inputs.js';
import type { Agent, Workflow } from '../workflow/model.js';
import { isolatedOrigin } from '../workspace/isolated.js';
import { ServiceStage } from '../workspace/services/service-stage.js';
import type { Origin, OriginRequest, Site, SiteRequest } from '../workspace/site.js';
import { secretsInCommand } from './command-secrets.js';
import type { RunOptions } from './options.js';
import { PortLock } from './port-lock.js';

export interface WorkbenchRequest extends Pick<RunOptions, 'workflow' | 'inputs' | 'env' | 'self' | 'signal'> {
  runId: string;
  runDirectory: string;
  redactor: Redactor;
  /** Our own files, which neither a snapshot nor a child may see. */
  ownPaths: string[];
  emit: Emit;
}

/** A run's checkouts, processes and judge. */
export interface Workbench {
  origin: Origin;
  site: Site;
  judge: GateJudge;
  processes: ProcessContext;
  /** Ends all work and every process. The files stay. A fault in that is a warning. */
  stop(): Promise<void>;
}

export function agentsOf({ steps }: Workflow): Agent[] {
  return [...new Map(steps.flatMap((step) => step.agents).map((agent) => [agent.name, agent])).values()];
}

export function redactorFor({
  env,
  inputs,
  workflow,
  secrets,
}: Pick<RunOptions, 'env' | 'inputs' | 'workflow' | 'secrets'>): Redactor {
  return new Redactor([
    ...secrets,
    ...loginSecrets(pickEnvironment(env, 'inherit')),
    ...[env, inputs, ...workflow.services.map((service) => service.env)].flatMap(secretsIn),
    ...commandsOf(workflow).flatMap(secretsInCommand),
  ]);
}

/** What gates, setup and services get, and what agents get besides their own variables. */
function sharedEnvironment({ workflow, env, inputs }: WorkbenchRequest): Environment {
  const keys = agentsOf(workflow).flatMap((agent) => [...keyVariables(agent), ...agent.env.filter(isSecretName)]);
  const allowed = Object.entries(pickEnvironment(env, workflow.environment)).filter(([name]) => !keys.includes(name));
  return Object.fromEntries([
    ...allowed,
    ...Object.entries(inputs).map(([name, value]) => [inputVariable(name), value]),
  ]) as Environment;
}

/** An in-place origin also holds a lock, and its site can undo more than a snapshot records. */
interface HeldOrigin extends Origin {
  open(request: SiteRequest): Site & Pick<JudgeParts, 'undoTurn'>;
  release?(): void;
}

async function findOrigin(request: OriginRequest): Promise<HeldOrigin> {
  if (request.workflow.workspace.mode === 'isolated') return isolatedOrigin(request);
  return (await import('./in-place.js')).claimInPlace(request);
}

/** Finds the start and builds the parts. Nothing of the repository's has run when this resolves. */
export async function openWorkbench(request: WorkbenchRequest): Promise<Workbench> {
  const { workflow, runId, runDirectory, redactor, env, ownPaths, emit } = request;
  mkdirSync(join(runDirectory, 'scratch'), { recursive: true, mode: 0o700 });
  let files = 0;
  const scratch = (name: string): string => join(runDirectory, 'scratch', `${++files}-${name}`);
  const userEnv = pickEnvironment(env, 'inherit');
  const origin = await findOrigin({
    workflow,
    runId,
    runDirectory,
    userEnv,
    ownPaths,
    signal: request.signal,
    processes: { redactor, scratch },
  });
  const sandbox = await openSandbox({
    mode: workflow.sandbox,
    env,
    runDirectory,
    hidden: [...origin.hidden, ...ownPaths, dirname(runDirectory), ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP] : [])],
    readable: origin.readable,
  }).catch((error: unknown) => {
    origin.release?.();
    throw error;
  });
  if (sandbox.notice) emit({ type: 'notice', level: 'info', text: sandbox.notice });
  const supervisor = new Supervisor({
    runId,
    sandbox: sandbox.wrap,
    lastResort: request.self && [...request.self, 'sweep', runId],
  });
  const processes = { supervisor, redactor, scratch };
  const stopping = new AbortController();
  const signal = AbortSignal.any([request.signal, stopping.signal]);
  const tell = (level: 'info' | 'warning', text: string): void => emit({ type: 'notice', level, text });
  const warn = (text: string): void => tell('warning', text);
  const site = origin.open({ processes, env: sharedEnvironment(request), signal, warn });
  const ports = new PortLock(runId, workflow, (text) => tell('info', text));
  const stage = new ServiceStage(site.stage, workflow.services, { processes, ports, tell });
  const judge = new GateJudge({ workflow, origin, stage, undoTurn: site.undoTurn, processes, emit, signal });
  async function stop(): Promise<void> {
    stopping.abort();
    try {
      await judge.idle();
      await stage.stop(request.signal).finally(() => site.close());
    } finally {
      await supervisor.close().finally(() => {
        ports.release();
        origin.release?.();
      });
    }
  }
  let stopped: Promise<void> | undefined;
  return {
    origin,
    site,
    judge,
    processes,
    stop: () => (stopped ??= stop().catch((error: unknown) => warn(messageOf(error)))),
  };
}
