/** The only way into the job's log for text that we did not write. */
import { error, info as write, notice, warning, type AnnotationProperties } from '@actions/core';
import { printable } from '../engine/printable.js';

/** The runner obeys `::name::` at the start of a line, and `##[name]` anywhere in one. */
export function inert(text: string): string {
  return printable(text)
    .split('\n')
    .map((line) => (line.trimStart().startsWith('::') ? line.replace('::', '| ::') : line))
    .join('\n')
    .replaceAll('##[', '## [');
}

export function info(text: string): void {
  write(inert(text));
}

const LEVELS = { notice, warning, error };

export function annotate(level: keyof typeof LEVELS, text: string, place?: AnnotationProperties): void {
  const [title, file] = [place?.title, place?.file].map((value) => value && inert(value));
  LEVELS[level](inert(text), place && { ...place, title, file });
}

export function warn(text: string): void {
  annotate('warning', text);
}
