const MAX_NAMED = 8;

/** The first few of some paths, for a message. */
export function someOf(paths: string[]): string {
  const more = paths.length - MAX_NAMED;
  return paths.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
