import {
  lstatSync,
  lutimesSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import picomatch from 'picomatch';
import type { FileChange } from '../engine/records.js';
import { upFrom } from '../paths.js';
import { GITLINK } from './tree-entries.js';

export const isManifest = picomatch(
  [
    '{package,package-lock,npm-shrinkwrap,deno,composer}.json',
    'pnpm-{lock,workspace}.yaml',
    '*.{lock,lockb,lockfile,gemspec,gradle,gradle.kts,csproj}',
    '{pyproject,Cargo,libs.versions}.toml',
    'setup.{py,cfg}',
    '{*requirements*,constraints*}.{txt,in}',
    'go.{mod,sum,work}',
    '{Pipfile,Gemfile,pom.xml,mix.exs}',
  ],
  { basename: true, dot: true },
);

/** File times advance in ticks of up to 10 ms. */
export const TICK_MS = 12;

/** Git reads this file when it looks for an object, but not for a setting or a ref. */
const WAY_TO_OBJECTS = '.git/objects/info/alternates';

/**
 * Which files the setup command's results depend on. Access times tell: `npm ci` reads manifests and its work
 * lasts, while a build reads source and must run again, or the gate would load the old code.
 */
export class SetupInputs {
  private readonly root: string;
  private readonly command: string;
  private readonly read = new Set<string>();
  private readonly sourceKinds = new Set<string>();
  private readonly listed = new Set<string>();
  private folders = new Set<string>();
  private readsGit = false;
  private everything = false;

  constructor(root: string, command: string) {
    this.root = root;
    this.command = command;
  }

  /** Call just before the setup. `probe` is a new path on the checkout's file system. */
  async begin(probe: string, paths: string[]): Promise<void> {
    mkdirSync(probe);
    writeFileSync(join(probe, 'file'), 'x');
    this.folders = new Set([...new Set(paths.map(dirname))].flatMap(upFrom));
    // Our own git commands have listed them.
    for (const folder of this.folders) {
      const stats = this.statsOf(folder);
      if (stats) lutimesSync(join(this.root, folder), 0, stats.mtime);
    }
    await sleep(TICK_MS);
    for (const name of readdirSync(probe)) readFileSync(join(probe, name));
    if (![probe, join(probe, 'file')].every((path) => wasRead(statSync(path)))) this.assumeEverything();
  }

  /** Call just after it, before anything else reads the files. */
  collect(paths: string[]): void {
    for (const path of paths) {
      const stats = this.statsOf(path);
      // pnpm installs a local package by hard links, which read nothing.
      if (!stats?.isFile() || isManifest(path) || !(wasRead(stats) || stats.nlink > 1)) continue;
      this.read.add(path);
      this.sourceKinds.add(extname(path));
    }
    for (const folder of this.folders) if (this.statsOf(folder)?.atimeMs !== 0) this.listed.add(folder);
    const way = this.statsOf(WAY_TO_OBJECTS);
    this.readsGit ||= !way || wasRead(way) || /\brev-parse\b.*\bHEAD\b/.test(this.command);
  }

  assumeEverything(): void {
    this.everything = true;
  }

  affectedBy(changes: FileChange[]): boolean {
    return this.everything || changes.some((change) => this.readsGit || this.notices(change));
  }

  private notices({ path, status, newMode }: FileChange): boolean {
    if (isManifest(path) || this.read.has(path) || newMode === GITLINK) return true;
    if (status === 'modified') return false;
    // The file, or the new folder that holds it.
    const entry = upFrom(path).find((each) => this.folders.has(dirname(each))) ?? path;
    if (this.listed.has(dirname(entry))) return true;
    // Looking for a name that is not there leaves no trace.
    return this.command.includes(basename(entry)) || (status === 'added' && this.sourceKinds.has(extname(path)));
  }

  private statsOf(path: string): Stats | undefined {
    return lstatSync(join(this.root, path), { throwIfNoEntry: false });
  }
}

const wasRead = ({ atimeMs, mtimeMs }: Stats): boolean => atimeMs > mtimeMs;
