import { createHash } from 'node:crypto';

export function sha256(chunks: Iterable<Buffer>): string {
  const hash = createHash('sha256');
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

export const digestOf = (manifestBytes: Buffer): string => `sha256:${sha256([manifestBytes])}`;
