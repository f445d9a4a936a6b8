import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type Node,
  type YAMLError,
} from 'yaml';
import { messageOf } from '../errors.js';
import { WorkflowError, type Diagnostic, type KeyPath, type Problem } from './diagnostics.js';

const MAX_ALIASES = 200;
const MAX_DIAGNOSTICS = 30;

const SYNTAX_REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Remove one of the two.',
  MULTIPLE_DOCS: 'Keep one workflow in a file.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around a value that holds ": ".',
};

/** What copying from a page or a chat leaves on a line. */
const PASTE_REMEDIES: [RegExp, string][] = [
  [/^```/, 'Remove the ``` lines around the workflow.'],
  [/^.*\u00a0/, 'This line holds a non-breaking space. Type ordinary spaces.'],
];

interface Entry {
  key?: unknown;
  value: unknown;
}

/** A parsed YAML file that knows the line of each of its keys. */
export class YamlFile {
  readonly data: unknown;
  private readonly name: string;
  private readonly text: string;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
    // The parser takes no lone CR for a line's end, though YAML does.
    this.document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
      lineCounter: this.lines,
      merge: true,
      prettyErrors: false,
      logLevel: 'error',
    });
    const [syntax] = this.document.errors;
    if (syntax) {
      const [start] = syntax.pos;
      const lineStart = this.lines.lineStarts[this.lines.linePos(start).line - 1] ?? 0;
      const remedy =
        PASTE_REMEDIES.find(([sign]) => sign.test(text.slice(lineStart, start + 200)))?.[1] ??
        SYNTAX_REMEDIES[syntax.code] ??
        'Check the indentation and the quotes here.';
      throw new WorkflowError([this.at(start, 'error', `${syntax.message.split(';')[0]}. ${remedy}`)]);
    }
    try {
      // The round trip gives each alias a copy of its own, and refuses one that contains itself.
      this.data = JSON.parse(JSON.stringify(this.document.toJS({ maxAliasCount: MAX_ALIASES })));
    } catch (error) {
      const remedy = `An alias must follow its anchor, lie outside it, and expand at most ${MAX_ALIASES} times.`;
      throw new WorkflowError([this.at(0, 'error', `${messageOf(error).split('\n')[0]}. ${remedy}`)]);
    }
  }

  /** A scalar as it was typed: `3.10`, not 3.1. */
  sourceAt(path: KeyPath): string | undefined {
    const { value } = this.find(path);
    return isScalar(value) ? value.source : undefined;
  }

  /** Returns the warnings, and throws if there is an error. */
  report(problems: Problem[]): Diagnostic[] {
    const failed = problems.some((problem) => problem.severity === 'error');
    const diagnostics = problems
      .filter((problem) => !failed || problem.severity === 'error')
      .slice(0, MAX_DIAGNOSTICS)
      .map((problem) => this.locate(problem))
      .toSorted((a, b) => a.line - b.line || a.column - b.column);
    if (failed) throw new WorkflowError(diagnostics);
    return diagnostics;
  }

  private locate({ path, atKey, quote, severity, message }: Problem): Diagnostic {
    const { key, value } = this.find(path);
    const node = (atKey || !isScalar(value)) && key ? key : value;
    const [start, end] = (isNode(node) && node.range) || [0, 0];
    const within = quote === undefined ? 0 : this.text.slice(start, end).indexOf(quote);
    return this.at(start + Math.max(0, within), severity, message);
  }

  private at(offset: number, severity: Diagnostic['severity'], message: string): Diagnostic {
    const { line, col } = this.lines.linePos(offset);
    return { severity, file: this.name, line: Math.max(1, line), column: Math.max(1, col), message };
  }

  /** The entry at the path, or else its nearest ancestor. */
  private find(path: KeyPath): Entry {
    let entry: Entry = { value: this.document.contents };
    for (const segment of path) {
      const child = this.child(entry.value, segment);
      if (!child) break;
      entry = { key: child.key, value: this.resolve(child.value) };
    }
    return entry;
  }

  private child(parent: unknown, segment: PropertyKey): Entry | undefined {
    const node = this.resolve(parent);
    if (isSeq(node) && typeof segment === 'number') return { value: node.items[segment] };
    if (isSeq(node)) return node.items.map((merged) => this.child(merged, segment)).find(Boolean);
    if (!isMap(node)) return undefined;
    const named = (name: string): Entry | undefined =>
      node.items.find(({ key }) => isScalar(key) && key.source === name);
    return named(String(segment)) ?? this.child(named('<<')?.value, segment);
  }

  private resolve(node: unknown): Node | undefined {
    if (isAlias(node)) return node.resolve(this.document);
    return isNode(node) ? node : undefined;
  }
}
