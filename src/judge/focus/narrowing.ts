import escapeRegExp from 'escape-string-regexp';
import type { TestCase } from '../../engine/records.js';
import type { Arguments, Grammar } from './arguments.js';
import { literal, type Word } from '../commands/shell.js';

export interface Selection {
  /** `path` is the test's file relative to where the runner runs, if it is known. */
  tests: (TestCase & { path?: string })[];
  /** The tests' files, when all are known. */
  files?: Word[];
  /** False to run the files whole. */
  byName: boolean;
  /** Where the runner runs. */
  directory: string;
}

/** How one runner is told to run fewer tests. */
export interface Narrowing extends Grammar {
  runner: string;
  /** Matches the start of a command line, with the program's directory left out. What follows are its arguments. */
  program: RegExp;
  /** Arguments after this word go to the test binary. */
  separator?: string;
  /** The new arguments; undefined when in doubt. */
  narrow(args: Arguments, selection: Selection, passedOn: Word[]): Word[] | undefined;
}

export function literals(...texts: string[]): Word[] {
  return texts.map(literal);
}

export function distinct(texts: string[]): string[] {
  return [...new Set(texts)];
}

/** Escapes for JavaScript and Go alike. A dash is special only within brackets, and reads better as it is. */
export function escapePattern(text: string): string {
  return escapeRegExp(text).replaceAll(String.raw`\x2d`, '-');
}
