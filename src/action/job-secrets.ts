import { secretsIn } from '../process/secrets.js';
import { secretsInCommand } from '../run/command-secrets.js';
import type { Job } from './job.js';

/** For text that the step handles outside a run, whose own redactor is not at hand. */
export function secretsOf({ env, inputs }: Job): string[] {
  const commands = [inputs.gate ?? '', inputs.setup ?? ''];
  return [...[env, inputs.inputs].flatMap(secretsIn), ...commands.flatMap(secretsInCommand)];
}
