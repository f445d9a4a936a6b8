/** Commit trailers that tie a commit to its run, and to that run's bundle. */
export const RUN_TRAILER = 'Untilgreen-Run';
export const DIGEST_TRAILER = 'Untilgreen-Manifest';
