import { relative } from 'node:path';
import { printable } from '../engine/printable.js';
import { UsageError } from '../errors.js';
import { resolveWorkflow } from '../run/resolve.js';
import { formatDiagnostic } from '../workflow/diagnostics.js';
import { disk } from '../workflow/files.js';
import { findWorkflows, locateWorkflow, noWorkflowError } from '../workflow/locate.js';

/** Checks the named workflow, or all of them. */
export async function lintCommand(name: string | undefined, cwd: string): Promise<number> {
  const paths = name === undefined ? await findWorkflows(cwd, disk) : [await locateWorkflow(cwd, name, disk)];
  if (paths.length === 0) throw noWorkflowError(cwd);
  let exitCode = 0;
  for (const config of paths) {
    try {
      const { warnings } = await resolveWorkflow({ cwd, config });
      for (const warning of warnings) console.error(printable(formatDiagnostic(warning)));
      console.log(`${printable(relative(cwd, config))}: ok`);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      console.error(printable(error.message));
      exitCode = 2;
    }
  }
  return exitCode;
}
