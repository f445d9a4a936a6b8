import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { project, ROOT } from './project.js';

/** A repository with a copy of that folder of examples/. */
export function exampleProject(name) {
  const repo = project();
  cpSync(join(ROOT, 'examples', name), repo.dir, { recursive: true });
  repo.commit();
  return repo;
}
