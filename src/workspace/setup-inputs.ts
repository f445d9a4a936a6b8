import { lstatSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import picomatch from 'picomatch';
import type { FileChange } from '../engine/records.js';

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

/**
 * Which files the setup command's results depend on. Access times tell: `npm ci` reads manifests and its work
 * lasts, while a build reads source and must run again, or the gate would load the old code.
 */
export class SetupInputs {
  private readonly read = new Set<string>();
  private readonly sourceKinds = new Set<string>();
  private everything = false;

  /** Call just before the setup. `probe` is a new path on the checkout's file system. */
  async begin(probe: string): Promise<void> {
    writeFileSync(probe, 'x');
    await sleep(TICK_MS);
    readFileSync(probe);
    const { atimeMs, mtimeMs } = statSync(probe);
    if (atimeMs <= mtimeMs) this.assumeEverything();
  }

  /** Call just after it, before anything else reads the files. */
  collect(root: string, paths: Iterable<string>): void {
    for (const path of paths) {
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      if (!stats?.isFile() || isManifest(path)) continue;
      // pnpm installs a local package by hard links, which read nothing.
      if (stats.atimeMs <= stats.mtimeMs && stats.nlink === 1) continue;
      this.read.add(path);
      this.sourceKinds.add(extname(path));
    }
  }

  assumeEverything(): void {
    this.everything = true;
  }

  affectedBy(changes: FileChange[]): boolean {
    return (
      this.everything ||
      changes.some(
        ({ path, status }) =>
          isManifest(path) || (status === 'added' ? this.sourceKinds.has(extname(path)) : this.read.has(path)),
      )
    );
  }
}
