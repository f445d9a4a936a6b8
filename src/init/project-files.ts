import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import { repositoryTop } from '../paths.js';

/** The files of the folder that `init` runs in. */
export class ProjectFiles {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  has(...names: string[]): boolean {
    return this.first(...names) !== undefined;
  }

  first(...names: string[]): string | undefined {
    return names.find((name) => existsSync(join(this.directory, name)));
  }

  /** A workspace keeps its lock file at its top. */
  hasHereOrAbove(...names: string[]): boolean {
    return this.nearest(...names) !== undefined;
  }

  /** The path from here to the nearest of these files, here or above. */
  nearest(...names: string[]): string | undefined {
    const here = this.first(...names);
    const above = here ? undefined : this.parent?.nearest(...names);
    return here ?? (above && join('..', above));
  }

  /** Undefined outside a repository. */
  get top(): string | undefined {
    return repositoryTop(this.directory);
  }

  /** Undefined at the top of the repository, and outside one. */
  get parent(): ProjectFiles | undefined {
    return (this.top ?? this.directory) === this.directory ? undefined : new ProjectFiles(dirname(this.directory));
  }

  list(folder = '.'): string[] {
    return this.has(`${folder}/`) ? readdirSync(join(this.directory, folder)) : [];
  }

  /** Empty if there is no such file. */
  text(name: string): string {
    return this.has(name) ? new TextDecoder().decode(readFileSync(join(this.directory, name))) : '';
  }

  parsed<Data>(name: string, parse: (text: string) => unknown): Partial<Data> {
    try {
      return this.has(name) ? ((parse(this.text(name)) as Partial<Data> | null) ?? {}) : {};
    } catch (error) {
      throw new UsageError(`Cannot read ${name}: ${messageOf(error)}. Mend it, or name the gate with --gate.`);
    }
  }
}

/** A step of an Actions job. */
export type JobStep =
  { uses: string; with?: Record<string, string | boolean> } | { name?: string; if?: string; run: string };

/** How one kind of project is set up and tested. */
export interface Toolchain {
  gate: string;
  setup?: string;
  report?: string;
  /** What installs its tools on a GitHub-hosted runner. */
  steps: JobStep[];
}
