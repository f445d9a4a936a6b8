// Writes schema/workflow.json, for editors, from the schema that the engine checks files with.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const outfile = 'build/json-schema.js';
await build({
  entryPoints: ['src/workflow/json-schema.ts'],
  bundle: true,
  format: 'esm',
  packages: 'external',
  outfile,
});
const { jsonSchema } = await import(`../${outfile}`);
writeFileSync('schema/workflow.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`);
