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

const KEY = 'madeup_live_0123456789>>>???~~~abcdefghijklmnopqrstuvwxyz>>>???~~~ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CODES = [
  '\x1b[7m',
  '\x1b[01;31m\x1b[K',
  '\x1b[38;2;255;128;0m'.repeat(4),
  '\x1b(B\x1b[m',
  '\x1b]8;;file:///a\x1b\\',
  '\u009b1m',
  '\\u001b[27m',
  '#x1B[0m',
  '\r',
  '\0',
  '\u202e',
];

function* inChunks(text, size) {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

/** The text, redacted whole and as a stream, which must agree with each other and with the search. */
async function redacted(text, size) {
  const redactor = new Redactor([KEY], { shapes: false });
  const parts = [];
  for await (const part of redactor.stream(inChunks(text, size))) parts.push(part);
  const whole = redactor.text(text);
  expect(Buffer.concat(parts).toString()).toBe(whole);
  expect(await redactor.foundIn(inChunks(text, size))).toBe(whole !== text);
  return whole;
}

const chunkSizes = fc.integer({ min: 20, max: 4000 });

test('colour codes inside a secret are masked with it, and those around it stay', async () => {
  const codes = fc.array(fc.constantFrom('', ...CODES), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(codes, fc.constantFrom(...ENCODINGS), chunkSizes, async (gaps, encode, size) => {
      const coloured = encode(KEY).replace(/.(?=.)/g, (character, index) => character + gaps[index % gaps.length]);
      const around = (text) => `${'é \x1b[1mlog\x1b[0m\n'.repeat(300)}<\x1b[31m${text}\x1b[0m>`.repeat(2);
      expect(await redacted(around(coloured), size)).toBe(around('***'));
    }),
    { seed: 8, numRuns: 80 },
  );
});

test('a token of a known shape is masked in colour too', () => {
  expect(new Redactor([]).text(`\x1b[31mghp_\x1b[0m${'a'.repeat(36)} done`)).toBe('\x1b[31m*** done');
});

test('wrapped base64 and hex are masked, whatever starts their lines', async () => {
  const wraps = ['\n', '\r\n', '\n+', '\n-', '\n+    ', '\n// ', '\\n', '\\r\\n+', '\\n12\\t', '\x1b[m\n\x1b[32m+'];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('base64', 'base64url', 'hex'),
      fc.constantFrom(16, 60, 64, 76),
      fc.constantFrom(...wraps),
      fc.nat(3000),
      chunkSizes,
      async (encoding, width, wrap, offset, size) => {
        const encoded = Buffer.from(`${' '.repeat(offset)}${KEY}${' '.repeat(3000)}`).toString(encoding);
        const lines = encoded.match(new RegExp(`.{1,${width}}`, 'g'));
        const [before, after, ...more] = (await redacted(lines.join(wrap), size)).replaceAll(wrap, '').split('***');
        expect(more).toEqual([]);
        // The characters at its edges depend on its neighbours too.
        expect(before.length + after.length).toBeLessThan(
          encoded.length - Buffer.from(KEY).toString(encoding).length + 5,
        );
      },
    ),
    { seed: 8, numRuns: 200 },
  );
});

test('a stream of nothing but colour codes is not held back without end', async () => {
  const stream = new Redactor([KEY]).stream(inChunks('\x1b[0m'.repeat(2 ** 18), 2 ** 16));
  for await (const part of stream) expect(part.length).toBeLessThanOrEqual(2 ** 16);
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

test.each([
  ['postgres://app:P@ssw0rd@db/x', 'P@ssw0rd'],
  ['smtp://me@example.test:made-up@mail:587', 'made-up'],
  ['amqp://u:made-up@host?from=me@example.test', 'made-up'],
])('the password of %s is %s', (url, password) => {
  expect(new Set(secretsIn({ URL: url }))).toEqual(new Set([password]));
  expect(new Redactor([]).text(url)).toBe(url.replace(password, '***'));
});

test.each(['NGROK_AUTHTOKEN', 'MINIO_SECRETKEY', 'apiToken', 'clientSecret', 'apiKey'])('%s is a secret', (name) => {
  expect(secretsIn({ [name]: 'made-up', BYPASS: 'no', COMPAT: 'no' })).toEqual(['made-up']);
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
