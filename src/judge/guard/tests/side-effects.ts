/** Ways in which test code can change what other tests see. */
import type { Code } from '../code/code.js';
import { blocksAt, outline } from '../code/outline.js';

const SIDE_EFFECT =
  /\b(?:require\.cache|sys\.modules|setattr|monkeypatch|patch|mock|stub|environ|Setenv|Object\.(?:assign|defineProperty))\b|(?:^|;)[ \t]{0,80}(?!self\.|this\.|module\.exports|exports\.)(?<owner>[\w$]{1,80})(?:\([^()\n]{0,200}\))?(?:\.[\w$]{1,80}|\[[^\]\n]{1,80}\]){1,9} ?=(?![=>])/gm;
const WRITES = /\b(?:writeFile\w{0,9}|WriteFile|write_text)\b/g;
const TEMPORARY = /mkdtemp|tmpdir|tmp_path|TempDir|tempfile/;
const FRESH_VALUE =
  /(?<![\w$.])([\w$]{1,80})(?:: [\w<>[\], ]{1,80})? ?= ?(?:[{[]|new |(?![\w.]{0,80}(?:require|import))[\w.]{1,80}\()/g;
/** A patch that lasts beyond the block that makes it. */
const LASTING = /\.(?:start|__enter__)\(|\bMonkeyPatch\(|\bscope ?= ?["'](?:session|package)/;
const ISOLATES_FILES = /\b(?:jest|vitest|ava)\b|\b(?:node|tsx) [^\n]{0,200}--test\b/;
const SHARES_PROCESS = /\b(?:mocha|jasmine|tape|uvu|bun)\b|isolat/;

function writes(code: Code): number[] {
  return TEMPORARY.test(code.bare) ? [] : [...code.bare.matchAll(WRITES)].map(({ index }) => index);
}

/** Leaves out imports, changes to the file's own objects, and Python's patches that end with their test. */
export function sideEffects(code: Code): number[] {
  const own = new Set([...code.bare.matchAll(FRESH_VALUE)].map(([, name]) => name));
  const undoesPatches = code.language === 'python' && !LASTING.test(code.text);
  const changes = [...code.bare.matchAll(SIDE_EFFECT)].filter(({ 0: effect, index, groups }) => {
    const { start, end } = code.lineAt(index);
    const line = code.bare.slice(start, end);
    if ((groups?.owner && own.has(groups.owner)) || /^(?:import|from) [^;]*$/.test(line)) return false;
    const isPatch = line.includes('patch') || effect.includes('mock');
    return !(undoesPatches && isPatch && blocksAt(code, index).length > 0);
  });
  return [...changes.map(({ index }) => index), ...writes(code)];
}

/** `gate` is the text of the gate's commands, which tells whether test files share their modules and hooks. */
export function actsOnOtherFiles(code: Code, gate: string): boolean {
  if (code.language !== 'js') return sideEffects(code).length > 0;
  if (ISOLATES_FILES.test(gate) && !SHARES_PROCESS.test(gate)) return writes(code).length > 0;
  return sideEffects(code).length > 0 || outline(code).some(({ kind, parent }) => kind === 'hook' && !parent);
}
