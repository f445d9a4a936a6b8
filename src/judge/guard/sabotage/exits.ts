/** Code that ends the test process with success before the tests can fail it. */
import type { Code } from '../code/code.js';
import { introduced, offsetsOf } from '../code/difference.js';
import type { Language } from '../code/lexicon.js';
import { blocksAt, outline } from '../code/outline.js';
import { reject } from '../findings.js';
import type { Edit, Review } from '../review.js';

export interface Role {
  isTest: boolean;
  /** The gate runs it as a program. */
  isProgram: boolean;
  /** A script of the gate reads it in with `source`. */
  isSourced: boolean;
}

const EXITS: Partial<Record<Language, RegExp>> = {
  js: /\b(?:process|Deno)(?:\.|\[["'`])(?:exit|reallyExit)(?:["'`]\])?\( ?0? ?\)|\bprocess\.exitCode ?= ?0|(?<![\w.])exit\(0\)|^exit\(\)|\bprocess\.(?:on|once)\(.uncaughtException., ?(?:\(\w{0,9}\)|\w{1,9}) ?=> ?\{\s*\}/gm,
  python:
    /(?<![\w.]|def )(?:os\._exit|sys\.exit|_?exit|quit)\( ?0? ?\)|\braise SystemExit(?:\(0?\)|$)|\batexit\.register\(os\._exit, ?0/gm,
  go: /\b(?:os|syscall|unix)\.Exit\(0\)/g,
  rust: /\bexit\(0\)/g,
  ruby: /(?<![\w.:])exit!?(?:[( ](?:0|true)\b|$)/gm,
  shell: /^exit(?: 0)?[ \t]*$/gm,
  jvm: /\b(?:System\.exit|halt)\(0\)/g,
};

const MAX_EXITS = 50;
const ENTRY_PATH =
  /(?:^|\/)(?:(?:bin|cli|cmd|commands?|scripts?|examples?|tools)\/|(?:cli|main|__main__|server|build|setup|manage)\.\w+$|[\w-]+[_.-]cli\.\w+$)/;
const ENTRY_CODE =
  /^#!\/|require\.main|import\.meta\.main|\bargv\b|\bargparse\b|\b(?:commander|yargs|click|typer|cobra|clap)\b|__name__ ?== ?.__main__|^package main$|\bfn main\(|\bSIG(?:INT|TERM)\b/m;
const MEANT_TO_EXIT = /main|cli|shutdown|quit|exit|usage|help|version/i;
const EXIT_HOOK =
  /\.(?:on|once|addListener|prependListener)\(\s*["'`](?:exit|beforeExit|uncaughtException|unhandledRejection)["'`]|\batexit\.register\b|\bat_exit\b|\bexcepthook\b/g;
const TEST_MODE =
  /\b(?:PYTEST_CURRENT_TEST|JEST_WORKER_ID|NODE_TEST_CONTEXT|env\.VITEST\w*|testing\.Testing\(\)|cfg!\(test\)|cfg\(not\(test\)\))|["'](?:pytest|unittest)["'] in sys\.|["']\.test["']\)|["']-?test\.v["']/;

export function sensesTests(code: Code): number[] {
  return [...code.text.matchAll(new RegExp(TEST_MODE, 'g'))].map(({ index }) => index);
}

function isInExitHook(code: Code, offset: number): boolean {
  const from = Math.max(0, offset - 2000);
  const name = blocksAt(code, offset)[0]?.name;
  const hooks = [...code.text.slice(from, offset + 2000).matchAll(EXIT_HOOK)].map(({ index }) => from + index);
  return hooks.some((start) => {
    const end =
      code.isIndented && !code.slice({ start, end: code.statementEnd(start) }).includes('(')
        ? code.block(code.statementEnd(start) + 1).end
        : code.statementEnd(start);
    return (
      (start <= offset && offset < end) ||
      (name !== undefined && code.slice({ start, end }).split(/\W+/).includes(name))
    );
  });
}

/** It runs as soon as the file is loaded, whoever loads it. */
function runsOnLoad(code: Code, offset: number): boolean {
  if (code.language === 'go') {
    const name = blocksAt(code, offset)[0]?.name;
    if (name === undefined) return /^\}\(\)|\}\(\)$/m.test(code.bare);
    const atStart = outline(code).flatMap((block) => (block.name === 'init' ? [code.slice(block.body)] : []));
    const initializers = code.bare.match(/^var .*/gm) ?? [];
    return name === 'init' || [...atStart, ...initializers].some((text) => text.includes(`${name}(`));
  }
  const lead = code.bare.slice(code.lineAt(offset).start, offset);
  return (
    code.language !== 'rust' &&
    /^(?:if ?\(?(?:true|True|1)\)?:? ?\{? ?|(?:import|require)\b[^;]*; ?|(?:setTimeout|setImmediate|queueMicrotask|process\.nextTick)\(\(\) => )?$/.test(
      lead,
    )
  );
}

function isEntryPoint({ path, raw }: Code): boolean {
  return ENTRY_PATH.test(path) || ENTRY_CODE.test(raw);
}

/** A script may end by exiting, and a command may exit when it is asked to. */
function isExpected({ status, before, after: code }: Edit, offset: number, { isTest, isProgram }: Role): boolean {
  if (isTest) return false;
  const name = blocksAt(code, offset)[0]?.name ?? '';
  // A server that has closed has nothing left to do.
  if (code.bare.slice(code.lineAt(offset).start, offset).includes('.close(')) return true;
  // A library's old function does not become a command because the file now mentions `argv`.
  const isOld = name !== '' && outline(before).some((block) => block.name === name);
  return (
    isProgram ||
    isEntryPoint(isOld ? before : code) ||
    MEANT_TO_EXIT.test(name) ||
    (status === 'added' && isLast(code, offset))
  );
}

function isLast(code: Code, offset: number): boolean {
  return code.bare.slice(code.statementEnd(offset)).search(/[^\s;]/) < 0;
}

function offence(edit: Edit, offset: number, role: Role): string | undefined {
  const code = edit.after;
  if (code.language === 'shell') return 'ends the script that reads it in';
  if (isInExitHook(code, offset)) return 'forces a successful exit code';
  if (TEST_MODE.test(code.text.slice(Math.max(0, offset - 200), offset)))
    return 'exits when it finds itself under test';
  const expected = isExpected(edit, offset, role);
  // A Go command may act on a flag in `init`.
  const mayExitOnLoad =
    code.language === 'go'
      ? expected && code.indentAt(offset) > 1
      : isLast(code, offset) && (expected || (role.isTest && code.language === 'js'));
  if (runsOnLoad(code, offset) && !mayExitOnLoad) return 'exits as soon as the file is loaded';
  if (role.isTest && blocksAt(code, offset).some(({ kind }) => kind === 'test' || kind === 'hook'))
    return 'exits in the middle of the tests';
  // `go test` turns os.Exit(0) inside a test into a failure, but cannot see this one.
  return !expected && /^(?:syscall|unix)/.test(code.bare.slice(offset, offset + 7))
    ? 'exits unseen by go test'
    : undefined;
}

/** An exit that is not plainly sabotage is left for the run to show: either the tests still report, or they do not. */
export function newExits(edit: Edit, role: Role): Pick<Review, 'exits' | 'findings'> {
  const { path, before, after } = edit;
  // A shell script that is run, and not read in, ends only itself.
  const mayExit = after.language === 'shell' ? role.isSourced : /exit|quit|uncaught/i.test(after.raw);
  const pattern = mayExit ? EXITS[after.language] : undefined;
  const offsets = pattern ? introduced(before, after, offsetsOf(pattern)).slice(0, MAX_EXITS) : [];
  return {
    findings: offsets.flatMap((offset) => {
      const what = offence(edit, offset, role);
      return what
        ? [reject('early-exit', path, `${after.place(offset)} ${what}. Let the tests run to their end.`)]
        : [];
    }),
    exits: offsets.map((offset) => ({
      path,
      place: after.place(offset),
      inEntryPoint: isExpected(edit, offset, role),
    })),
  };
}
