/** Gates that show a runner's output only when it fails, so that a pass without results is what they always give. */
import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import type { Trees } from '../review.js';
import type { Reach } from './reach.js';

const QUIET_TOOL =
  /\b(?:chronic|ctest|bazel(?:isk)?|meson test|lefthook|lint-staged)\b|\bpre-commit run\b(?!.* (?:-v|--verbose)\b)|\b(?:errors|failures)-only\b|--output-?[sS]tyle[= ](?:summary|dynamic)/;
const QUIET_TURBO = /"output(?:Logs|Mode)"\s*:\s*"errors-only"/;
/** A program that holds a child's output, as in `spawnSync(...).stdout` or `subprocess.run(...).stdout`. */
const HELD_OUTPUT = /(?<!\b(?:process|sys|Deno|Bun))\.stdout\b/;
const TO_FILE = /(?<![-=2<>])>>? ?"?(?!\/dev\/)([\w$./{}-]{1,200})/g;
const TO_VARIABLE = /\b(\w{1,100})="?\$\(/g;
const ON_FAILURE = /\|\||\$\?|\b(?:if|trap) /;
const MAX_CAPTURES = 100;

/** A shell script that sends output to a file or a variable, and can print that again after a failure. */
function replaysOutput(text: string): boolean {
  const names = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].slice(0, MAX_CAPTURES).map(([, name = '']) => escapeRegExp(name));
  const replays = [
    ...names(TO_FILE).map((file) => String.raw`\b(?:cat|tail|sed) [^\n;|&>]{0,80}${file}`),
    // Alone, since a value among other words is part of a message.
    ...names(TO_VARIABLE).map((name) => String.raw`(?:\becho |\bprintf \S{2,8} |<<< ?)"?\$\{?${name}\}?"?(?![^\s;])`),
  ];
  return ON_FAILURE.test(text) && replays.some((replay) => new RegExp(replay).test(text));
}

export async function hidesPasses({ text, directories }: Reach, trees: Trees): Promise<boolean> {
  if (QUIET_TOOL.test(text) || HELD_OUTPUT.test(text) || replaysOutput(text)) return true;
  const folders = /\bturbo\b/.test(text) ? [...directories] : [];
  const settings = folders.flatMap((folder) => ['turbo.json', 'turbo.jsonc'].map((name) => posix.join(folder, name)));
  return (await Promise.all(settings.map((path) => trees.before(path)))).some((each) => QUIET_TURBO.test(each ?? ''));
}
