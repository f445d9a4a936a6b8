import type { Template, Variable } from './model.js';

export interface Placeholder {
  /** As written, with its braces. */
  source: string;
  name: string;
  /** Absent when the name is not one of the five. */
  variable?: Variable;
}

/** A name, or an attempt at logic. Other double braces, as in JSX, are the user's own text. */
const MEANT_AS_VARIABLE = /^([a-z_][\w.-]*$|[#/]\w|(inputs|gate|steps|iteration|workspace)\b)/i;

function variableNamed(name: string): Variable | undefined {
  if (name === 'gate.output') return { kind: 'gate-output' };
  if (name === 'iteration') return { kind: 'iteration' };
  if (name === 'workspace.path') return { kind: 'workspace-path' };
  const input = /^inputs\.([\w-]+)$/.exec(name)?.[1];
  if (input !== undefined) return { kind: 'input', name: input };
  const step = /^steps\.([\w-]+)\.gate\.output$/.exec(name)?.[1];
  return step === undefined ? undefined : { kind: 'gate-output', step };
}

export function scanTemplate(text: string): (string | Placeholder)[] {
  return text.split(/(\{\{[^{}]{0,200}\}\})/).map((source, index) => {
    const name = source.slice(2, -2).trim();
    return index % 2 === 1 && MEANT_AS_VARIABLE.test(name) ? { source, name, variable: variableNamed(name) } : source;
  });
}

export function parseTemplate(text: string): Template {
  return scanTemplate(text).map((part) => (typeof part === 'string' ? part : (part.variable ?? part.source)));
}
