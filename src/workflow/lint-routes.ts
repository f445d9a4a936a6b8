import { suggest, type Problem } from './diagnostics.js';
import { idOf, routeOf } from './normalise.js';
import type { StepFile } from './schema.js';

function* lintNames(steps: StepFile[], ids: string[]): Generator<Problem> {
  for (const [index, step] of steps.entries()) {
    const id = idOf(step, index);
    if (ids.indexOf(id) < index) {
      yield {
        severity: 'error',
        path: ['steps', index, 'id'],
        message: `Duplicate step id "${id}". Rename one of them.`,
      };
    }
    for (const key of ['on_pass', 'on_fail'] as const) {
      const route = routeOf(step[key]);
      if (route.to !== 'step' || ids.includes(route.id)) continue;
      const message = `goto names an unknown step, "${route.id}". ${suggest(route.id, ids)}`;
      yield { severity: 'error', path: ['steps', index, key], message };
    }
  }
}

/** The indexes of the steps that can be entered. One past the last stands for success. */
function reachable(steps: StepFile[], ids: string[]): Set<number> {
  const reached = new Set([0]);
  for (const index of reached) {
    const step = steps[index];
    if (!step) continue;
    for (const route of (step.gate ? [step.on_pass, step.on_fail] : [step.on_pass]).map(routeOf)) {
      if (route.to === 'next') reached.add(index + 1);
      if (route.to === 'success') reached.add(steps.length);
      if (route.to === 'step') reached.add(ids.indexOf(route.id));
    }
  }
  return reached;
}

export function* lintRoutes(steps: StepFile[]): Generator<Problem> {
  const ids = steps.map(idOf);
  const misnamed = [...lintNames(steps, ids)];
  yield* misnamed;
  if (misnamed.length > 0) return;
  const reached = reachable(steps, ids);
  if (!reached.has(steps.length)) {
    yield { severity: 'error', path: ['steps'], message: 'No route leads to success. Give a step "on_pass: success".' };
  }
  for (const [index, step] of steps.entries()) {
    const warn = (text: string): Problem => ({
      severity: 'warning',
      path: ['steps', index],
      message: `Step "${ids[index]}" ${text}`,
    });
    if (!reached.has(index)) yield warn('is unreachable. Route to it, or remove it.');
    if (!step.gate) yield warn('has no gate, so it always passes and its work is unverified. Add "gate".');
  }
}
