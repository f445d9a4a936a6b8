import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { serve } from './http.js';
import { tempFolder, writeFiles } from './project.js';

/**
 * An npm registry with one package, named and numbered like an agent's. Like the real ones, its command
 * works only after its install script has run; it then hands over to the tests' own copy of that agent.
 */
export async function agentRegistry({ name, version, binary }) {
  const folder = tempFolder();
  const manifest = { name, version, bin: { [binary]: 'command' }, scripts: { postinstall: 'cat real > command' } };
  writeFiles(join(folder, 'package'), {
    'package.json': manifest,
    command: '#!/bin/sh\nexit 1\n',
    real: `#!/bin/sh\nexec ${which.sync(binary)} "$@"\n`,
  });
  const tarball = execFileSync('tar', ['cz', 'package'], { cwd: folder });
  const requests = [];
  const url = await serve(({ url: { pathname, origin } }) => {
    requests.push(pathname);
    const dist = { tarball: `${origin}/package.tgz` };
    return {
      body:
        pathname === '/package.tgz'
          ? tarball
          : { name, 'dist-tags': { latest: version }, versions: { [version]: { ...manifest, dist } } },
    };
  });
  return { url, requests };
}

/** A PATH with these programs and no others. */
export function pathWithOnly(programs) {
  const folder = tempFolder();
  for (const program of programs) symlinkSync(which.sync(program), join(folder, program));
  return folder;
}
