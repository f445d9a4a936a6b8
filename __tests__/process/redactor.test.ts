import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Redactor } from '../../src/process/redactor.js';
import { secretsIn } from '../../src/process/secrets.js';

async function streamed(redactor, bytes, cuts) {
  const edges = [0, ...cuts.map((cut) => cut % bytes.length).toSorted((a, b) => a - b), bytes.length];
  const parts = [];
  for await (const part of redactor.stream(edges.slice(1).map((end, index) => bytes.subarray(edges[index], end))))
    parts.push(part);
  return Buffer.concat(parts);
}

const ENCODINGS = [
  (secret) => secret,
  (secret) => JSON.stringify(secret).slice(1, -1),
  (secret) => encodeURIComponent(secret),
  (secret) => Buffer.from(secret).toString('base64'),
  (secret) => Buffer.from(secret).toString('hex'),
];

test('no secret survives, wherever a chunk is split', async () => {
  const secrets = fc.stringMatching(/^[A-Za-z0-9é"\\&/+=-]{8,40}$/);
  await fc.assert(
    fc.asyncProperty(
      secrets,
      fc.constantFrom(...ENCODINGS),
      fc.nat(3000),
      fc.array(fc.nat()),
      async (secret, encode, padding, cuts) => {
        const pad = ' '.repeat(padding);
        const bytes = Buffer.from(`${pad}<${encode(secret)}>${pad}<${encode(secret)}>`);
        const nearby = cuts.flatMap((cut) => [cut, padding + (cut % 40)]);
        expect((await streamed(new Redactor([secret]), bytes, nearby)).toString()).toBe(`${pad}<***>${pad}<***>`);
      },
    ),
    { seed: 8, numRuns: 500 },
  );
});

test.each(['x-access-token:', 'user:', 'u:', 'me:'])('a secret is masked inside the base64 of %s and it', (prefix) => {
  const masked = new Redactor(['made-up-secret-value']).text(btoa(`${prefix}made-up-secret-value\n`));
  expect(masked).toContain('***');
  expect(masked.length).toBeLessThan(btoa(prefix).length + 10);
});

test('bytes that are not text pass through', async () => {
  const bytes = Buffer.from([0xff, 0, 0xc3, 0x28]);
  expect(await streamed(new Redactor(['made-up-secret']), bytes, [1])).toEqual(bytes);
});

test('passwords in URLs and tokens of known shapes are masked, whoever holds them', () => {
  expect(new Redactor([]).text(`redis://:pw@host https://host:8080/a@b ghs_${'a.b-'.repeat(130)} done`)).toBe(
    'redis://:***@host https://host:8080/a@b *** done',
  );
});

test('secrets are found by name and in URLs', () => {
  const env = {
    A_KEY: 'one',
    PGPASSWORD: 'two',
    MONKEY: 'no',
    USE_AUTH: 'true',
    URL: 'amqp://u:p%40ss@h',
    SSH_KEY: '/home/u/id',
  };
  expect(secretsIn(env)).toEqual(['one', 'two', 'p%40ss', 'p@ss']);
});
