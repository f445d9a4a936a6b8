import { UsageError } from '../errors.js';
import { suggest } from './diagnostics.js';
import type { Workflow } from './model.js';

/** Inputs reach commands as variables, and Linux allows one variable 128 KiB. */
const MAX_INPUT_BYTES = 120 * 1024;

export function inputVariable(name: string): string {
  return `UNTILGREEN_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
}

/** Every declared input with its value. */
export function resolveInputs(workflow: Workflow, given: Record<string, string>): Record<string, string> {
  const declared = Object.keys(workflow.inputs);
  for (const [name, value] of Object.entries(given)) {
    if (!declared.includes(name))
      throw new UsageError(`Workflow "${workflow.name}" has no input "${name}". ${suggest(name, declared)}`);
    if (Buffer.byteLength(value) > MAX_INPUT_BYTES || value.includes('\0')) {
      throw new UsageError(
        `Input "${name}" must be text of at most 120 KiB. Put longer text in a file, and name that file.`,
      );
    }
  }
  return Object.fromEntries(
    Object.entries(workflow.inputs).map(([name, input]) => {
      const value = Object.hasOwn(given, name) ? given[name] : input.default;
      if (input.required && !value) {
        const about = input.description === undefined ? '' : ` (${input.description})`;
        throw new UsageError(
          `Input "${name}"${about} is required. Give it with --input ${name}=..., or under "inputs" in the Action.`,
        );
      }
      return [name, value ?? ''];
    }),
  );
}
