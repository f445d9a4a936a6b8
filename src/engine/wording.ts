import prettyMs from 'pretty-ms';

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}

/** Unknown cost is never shown as zero. */
export function cost({ totalUsd, costUnknown }: { totalUsd: number; costUnknown: boolean }): string {
  if (!costUnknown) return dollars(totalUsd);
  return totalUsd > 0 ? `at least ${dollars(totalUsd)}` : 'unknown';
}

export function duration(ms: number): string {
  return prettyMs(Math.round(ms), { secondsDecimalDigits: ms < 10_000 ? 1 : 0 });
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
