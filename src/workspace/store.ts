import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { FileChange, FinalChange, Patch, Snapshot } from '../engine/records.js';
import type { ProcessContext } from '../process/context.js';
import type { Environment } from '../process/environment.js';
import { readLines } from '../process/lines.js';
import { lfsFile, writeGitDirectory, type GitDirectorySpec } from './git-directory.js';
import { Git, IDENTITY, NO_USER_CONFIG } from './git.js';
import { listChanges, patchedTree, writePatch, type PatchRequest } from './patches.js';
import { listTree, stageEntries, type TreeEntry } from './tree-entries.js';

export interface StoreSpec extends Pick<GitDirectorySpec, 'alternates' | 'objectFormat' | 'config'> {
  path: string;
  env: Environment;
  processes: Pick<ProcessContext, 'redactor' | 'scratch'>;
  lfsStorage?: string;
}

/** A file as it should be. With no content, as it is in the tree that it is taken from. */
export interface Restoration {
  path: string;
  content?: string;
}

const MAX_TEXT_BYTES = 4 * 2 ** 20;

function remember<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** The run's private git directory. Snapshots go through it, so nothing that an agent does to git can hide a change. */
export class Store {
  readonly path: string;
  readonly git: Git;
  readonly spec: StoreSpec;
  private readonly changeLists = new Map<string, Promise<FileChange[]>>();
  private readonly patches = new Map<string, Promise<Patch>>();
  private readonly listings = new Map<string, Promise<Map<string, TreeEntry>>>();

  constructor(spec: StoreSpec) {
    this.spec = spec;
    this.path = spec.path;
    // Git streams a file above the threshold, and would hold a smaller one in memory several times over.
    // Compressing what lasts only for the run would slow the snapshot that a cancellation waits for.
    const settings = '[core]\nbigFileThreshold = 16m\ncompression = 0';
    writeGitDirectory(spec.path, { ...spec, config: `${settings}\n${spec.config ?? ''}` });
    this.git = new Git(spec.path, { ...spec.env, ...NO_USER_CONFIG, ...IDENTITY, GIT_DIR: spec.path });
  }

  get objects(): string {
    return join(this.path, 'objects');
  }

  /** Git for one folder of files, with an index of its own. */
  gitFor(workTree: string, indexFile: string): Git {
    return this.git.with({ cwd: workTree, env: { GIT_WORK_TREE: workTree, GIT_INDEX_FILE: indexFile } });
  }

  /** Keeps untracked files that match these gitignore patterns out of snapshots. */
  exclude(patterns: string[]): void {
    appendFileSync(join(this.path, 'info/exclude'), patterns.map((pattern) => `${pattern}\n`).join(''));
  }

  async commit(tree: string, parent: Snapshot | undefined, message: string): Promise<Snapshot> {
    const parents = parent ? ['-p', parent.commit] : [];
    return { tree, commit: await this.git.text(['commit-tree', ...parents, '-m', message, tree]) };
  }

  async changes(from: string, to: string): Promise<FileChange[]> {
    if (from === to) return [];
    return remember(this.changeLists, `${from} ${to}`, () => listChanges(this.git, from, to));
  }

  /** Writes the diff to a new file. */
  async writeDiff(from: string, to: string, form: PatchRequest['form']): Promise<string> {
    const file = this.spec.processes.scratch('patch');
    if (from === to) appendFileSync(file, '');
    else await writePatch(this.git, { from, to, file, form });
    return file;
  }

  /** Remembered, because a run's final patch is often its only iteration's, and a cancellation waits for both. */
  patch(from: string, to: string): Promise<Patch> {
    return remember(this.patches, `${from} ${to}`, async () => {
      const [file, changes] = await Promise.all([this.writeDiff(from, to, 'exact'), this.changes(from, to)]);
      return { file, changes };
    });
  }

  async deletePatch(from: string, to: string): Promise<void> {
    const { file } = await this.patch(from, to);
    this.patches.delete(`${from} ${to}`);
    rmSync(file);
  }

  async diffForPrompt(from: Snapshot, to: Snapshot, maxLines: number): Promise<string> {
    const file = await this.writeDiff(from.tree, to.tree, 'readable');
    const lines: string[] = [];
    for (const line of readLines(file, 64 * 1024)) {
      if (lines.length === maxLines) {
        lines.push(`[diff truncated after ${maxLines} lines]`);
        break;
      }
      lines.push(this.spec.processes.redactor.text(line).slice(0, 2000));
    }
    rmSync(file);
    return lines.join('\n');
  }

  list(tree: string): Promise<Map<string, TreeEntry>> {
    return remember(this.listings, tree, () => listTree(this.git, tree));
  }

  /** Writes a blob to a new file. Undefined if the tree has none at that path. */
  async extract(tree: string, path: string): Promise<string | undefined> {
    const file = this.spec.processes.scratch('blob');
    const found = await this.git.ask(['cat-file', 'blob', `${tree}:${path}`], { outputFile: file });
    return found === undefined ? undefined : file;
  }

  /** Undefined for a file that is absent or very large. */
  async read(tree: string, path: string): Promise<string | undefined> {
    const file = await this.extract(tree, path);
    if (file === undefined) return undefined;
    const text = statSync(file).size > MAX_TEXT_BYTES ? undefined : readFileSync(file, 'utf8');
    rmSync(file);
    return text;
  }

  /** The snapshot with some files put back as `source` has them. */
  async restore(snapshot: Snapshot, source: Snapshot, files: Restoration[]): Promise<Snapshot> {
    const listed = await this.list(source.tree);
    const absent = { mode: '0', object: '0'.repeat(source.tree.length) };
    const entries: [string, TreeEntry][] = [];
    for (const { path, content } of files) {
      const entry = listed.get(path);
      if (content === undefined) entries.push([path, entry ?? absent]);
      else {
        const object = await this.git.text(['hash-object', '-w', '--stdin'], { input: content });
        entries.push([path, { mode: entry?.mode ?? '100644', object }]);
      }
    }
    return this.commit(await this.treeWith(snapshot.tree, entries), snapshot, 'Put files back');
  }

  async treeWith(tree: string, entries: [path: string, entry: TreeEntry][]): Promise<string> {
    const git = this.withNewIndex();
    await git.text(['read-tree', tree]);
    await stageEntries(git, entries);
    return git.text(['write-tree']);
  }

  /** Undefined if a patch does not apply. */
  async applyPatches(snapshot: Snapshot, patchFiles: string[]): Promise<Snapshot | undefined> {
    const tree = await patchedTree(this.withNewIndex(), snapshot.tree, patchFiles);
    return tree === undefined ? undefined : this.commit(tree, snapshot, 'Replay a patch');
  }

  /** The Git LFS objects whose pointers a patch adds. */
  lfsObjects(patch: Patch): FinalChange['lfsObjects'] {
    const { lfsStorage } = this.spec;
    if (lfsStorage === undefined) return [];
    const oids = new Set<string>();
    for (const line of readLines(patch.file, 100))
      if (/^\+oid sha256:[\da-f]{64}$/.test(line)) oids.add(line.slice(-64));
    return [...oids].map((oid) => ({ oid, file: lfsFile(lfsStorage, oid) })).filter(({ file }) => existsSync(file));
  }

  private withNewIndex(): Git {
    return this.git.with({ env: { GIT_INDEX_FILE: this.spec.processes.scratch('index') } });
  }
}
