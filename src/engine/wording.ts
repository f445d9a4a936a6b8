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

export function callCost(usd: number | null): string {
  return usd === null ? 'cost unknown' : dollars(usd);
}

export function percent(rate: number): string {
  return `${Number((rate * 100).toPrecision(2))}%`;
}

/** A success that no gate judged is never shown as a plain one. */
export function statusText({ status, verified }: { status: string; verified: boolean }): string {
  return status === 'succeeded' && !verified ? `${status} (unverified)` : status;
}

export function exitText({ exitCode, timedOut }: { exitCode: number | null; timedOut?: boolean }): string {
  return timedOut ? 'timed out' : `exit ${exitCode ?? 'by signal'}`;
}

/** The first few of some names. */
export function someOf(names: string[], shown = 8): string {
  const more = names.length - shown;
  return names.slice(0, shown).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A finding as an agent is told it. */
export function ruleText({ message, rule }: { message: string; rule: string }): string {
  return `${message.slice(0, 400)} (rule: ${rule})`;
}
