import type { Template, Variable } from '../workflow/model.js';
import { firstBytes } from './printable.js';

export interface PromptValues {
  inputs: Record<string, string>;
  /** The last failure of the step with this id, or of the running step. */
  gateOutput(step?: string): string;
  iteration: number;
  workspacePath: string;
  /** The changes so far; empty for none. */
  diff: string;
}

interface Part {
  text: string;
  /** Context may be cut to fit. The rest is the task. */
  context?: boolean;
}

const CUT_NOTE = '\n[cut to fit]\n';

function partFor(variable: Variable, values: PromptValues): Part {
  switch (variable.kind) {
    case 'input':
      return { text: values.inputs[variable.name] ?? '' };
    case 'gate-output':
      return { text: values.gateOutput(variable.step), context: true };
    case 'iteration':
      return { text: String(values.iteration) };
    case 'workspace-path':
      return { text: values.workspacePath };
  }
}

function cut(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  if (maxBytes < CUT_NOTE.length) return '';
  return firstBytes(text, maxBytes - CUT_NOTE.length) + CUT_NOTE;
}

/** Substitutes in one pass, so a value that looks like a template stays text. Undefined if the task alone is too long. */
export function renderPrompt(template: Template, values: PromptValues, maxBytes = Infinity): string | undefined {
  const parts: Part[] = template.map((part) => (typeof part === 'string' ? { text: part } : partFor(part, values)));
  if (values.diff !== '')
    parts.push({ text: `\n\nThe changes so far, already in your files:\n\n${values.diff}`, context: true });
  const bytes = (part: Part): number => Buffer.byteLength(part.text);
  let room = maxBytes - parts.filter((part) => !part.context).reduce((sum, part) => sum + bytes(part), 0);
  if (room < 0) return undefined;
  // Shortest first, so that what a short part does not need goes to the longer ones.
  const context = parts.filter((part) => part.context).toSorted((a, b) => bytes(a) - bytes(b));
  for (const [index, part] of context.entries()) {
    part.text = cut(part.text, Math.floor(room / (context.length - index)));
    room -= bytes(part);
  }
  return parts.map((part) => part.text.replaceAll('\0', '')).join('');
}
