import type { Workflow } from './model.js';

/** Every shell command that the workflow runs, the gates first. */
export function commandsOf({ steps, setup, services }: Workflow): string[] {
  const gates = steps.flatMap((step) => step.gate ?? []);
  return [
    ...new Set(gates.map((gate) => gate.run)),
    setup,
    ...gates.map(({ focus }) => (focus === 'auto' || focus === 'off' ? undefined : focus)),
    ...services.flatMap(({ start, stop, restart }) => [start, stop, restart]),
  ].filter((command) => command !== undefined);
}
