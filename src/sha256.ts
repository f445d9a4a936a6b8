import { createHash } from 'node:crypto';

/** In hexadecimal. */
export function sha256(data: string | Iterable<Buffer>): string {
  const hash = createHash('sha256');
  for (const part of typeof data === 'string' ? [data] : data) hash.update(part);
  return hash.digest('hex');
}
