import { isAbsolute } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { BUILT_IN_AGENTS } from '../workflow/model.js';
import type { Policy } from './policy.js';

const agent = z.string().refine((name) => isAbsolute(name) || BUILT_IN_AGENTS.some((id) => id === name), {
  error: `Expected one of ${BUILT_IN_AGENTS.join(', ')}, or the absolute path of a command`,
});

const shape = {
  max_usd_per_run: z.number().positive().optional(),
  max_usd_per_day: z.number().nonnegative().optional(),
  allowed_agents: z.array(agent).optional(),
  sandbox: z.enum(['required', 'optional']).optional(),
  max_concurrent_runs: z.int().positive().optional(),
  keep_history_days: z.number().positive().optional(),
  ledger: z.string().min(1).optional(),
};

const schema = z.strictObject(shape, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? `Unknown key ${issue.keys.join(', ')}. The keys are ${Object.keys(shape).join(', ')}.`
      : undefined,
});

const DAY_MS = 86_400_000;

export function parsePolicy(text: string): Omit<Policy, 'file' | 'ledger'> & { ledger?: string } {
  const { data, error } = schema.safeParse(parse(text) ?? {});
  if (error) throw new Error(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('\n'));
  return {
    maxUsdPerRun: data.max_usd_per_run,
    maxUsdPerDay: data.max_usd_per_day,
    allowedAgents: data.allowed_agents,
    sandboxRequired: data.sandbox === 'required',
    maxConcurrentRuns: data.max_concurrent_runs,
    keepHistoryMs: data.keep_history_days && data.keep_history_days * DAY_MS,
    ledger: data.ledger,
  };
}
