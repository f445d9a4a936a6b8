/** Which values are secrets, and the forms in which they turn up. */
import { unescape } from 'node:querystring';

/** Shorter values, such as `true` or `1`, would match ordinary text everywhere. */
const MIN_SECRET_LENGTH = 6;

const SECRET_NAME =
  /(^|[_-])(KEY|PASS|PAT|AUTH)$|((API|ACCESS|PRIVATE|SECRET)KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS)$|BEARER_TOKEN/i;
/** The user may be an email address, and the password lasts to the last `@` before the host. */
const URL_PASSWORD = /:\/\/[^\s/:]*:([^\s/@]+(?:@[^\s/@?,]*)*)@/g;
const NOT_SECRET =
  /^(true|false|enabled|disabled|required|optional|\/(home|Users|root|etc|run|var|tmp|opt|private)\/\S*)$/i;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

export function secretsIn(variables: Record<string, string | undefined>): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) => [
    ...(isSecretName(name) && !NOT_SECRET.test(value) ? [value] : []),
    ...[...value.matchAll(URL_PASSWORD)].flatMap(([, password = '']) => [password, unescape(password)]),
  ]);
}

/** The base64 characters that depend on the value alone, at each of the three offsets that it can have in a text. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6)),
  );
}

const XML_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/** The forms that tools wrap into lines. */
export function encodingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret.trim());
  const cores = base64Cores(bytes);
  return [
    bytes.toString('hex'),
    bytes.toString('hex').toUpperCase(),
    bytes.toString('base64'),
    ...cores,
    ...cores.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
  ];
}

export function formsOf(given: string): string[] {
  const secret = given.trim();
  if (secret.length < MIN_SECRET_LENGTH) return [];
  const bytes = Buffer.from(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  // A diff or a logger puts a prefix on each line of a key file.
  const lines = secret.split('\n').map((line) => line.trim());
  return [
    secret,
    ...lines.filter((line) => line.length >= 16 && !line.startsWith('-----')),
    json,
    JSON.stringify(json).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ v: secret }).toString().slice(2),
    secret.replace(/[&<>"']/g, (character) => XML_ESCAPES[character] ?? character),
    ...encodingsOf(secret),
  ];
}
