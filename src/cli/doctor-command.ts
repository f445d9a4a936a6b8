import { printable } from '../engine/printable.js';
import { checkMachine, type Check } from '../runner/checks.js';

const LABELS: Record<Check['level'], string> = { ok: 'ok', absent: '-', warn: 'warn', fail: 'FAIL' };

function render({ subject, level, finding, remedy }: Check): string {
  const heading = LABELS[level].padEnd(6) + subject.padEnd(13);
  const text = printable(remedy === undefined ? finding : `${finding}\n${remedy}`);
  return heading + text.replaceAll('\n', `\n${' '.repeat(heading.length)}`);
}

export async function doctorCommand({ env, cwd }: { env: NodeJS.ProcessEnv; cwd: string }): Promise<number> {
  const checks = await checkMachine(env, cwd);
  console.log(checks.map(render).join('\n'));
  return checks.some(({ level }) => level === 'fail') ? 1 : 0;
}
