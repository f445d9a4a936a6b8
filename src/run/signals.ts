/** Turns SIGINT, SIGTERM and SIGHUP into an orderly end. Repeats are ignored: the runner sends two, and tidying up is brief. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => controller.abort());
  return controller.signal;
}
