// Tests run the CLI from today's source, since dist/ is rebuilt only for a commit. esbuild takes a second, ncc twenty.
import { rmSync, mkdirSync, mkdtempSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

export default async function buildCli() {
  mkdirSync(`${root}build`, { recursive: true });
  const outdir = mkdtempSync(`${root}build/cli-`);
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: { index: `${root}src/main.ts` },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['better-sqlite3', 'better-sqlite3-12', '@actions/*'],
    banner: { js: "import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);" },
    logLevel: 'error',
  });
  process.env.UNTILGREEN_TEST_CLI = `${outdir}/index.js`;
}
