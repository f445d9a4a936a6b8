import type { Problem, Vendor } from './vendor.js';

/** An error as a CLI reported it. */
export interface Failure {
  message: string;
  status?: number | null;
  /** Set where the vendor's file knows better than the message tells. */
  kind?: FailureKind;
}

export type FailureKind = 'credentials' | 'quota' | 'outage' | 'sandbox' | 'other';

const STATUS = /\b(?:status|code|HTTP|Error)\W{1,4}([45]\d\d)\b/i;
const WORDS: [FailureKind, RegExp][] = [
  ['quota', /quota|rate.?limit|usage limit|hit your .{0,20}limit|credit balance|billing|too many requests/i],
  ['credentials', /api[ _-]?key|unauthori[sz]ed|authenticat|auth method|not logged in|\/login|credentials/i],
  [
    'outage',
    /overloaded|high demand|(?:unable to|cannot|could not) connect|connection (?:error|refused|failed|reset)|fetch failed|error sending request|stream disconnected|timed out|ECONN|ENOTFOUND|EAI_AGAIN/i,
  ],
];

export function statusIn(text: string): number | undefined {
  const digits = STATUS.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function kindOf({ kind, status, message }: Failure): FailureKind {
  if (kind) return kind;
  const code = status ?? statusIn(message) ?? 0;
  if (code === 401 || code === 403) return 'credentials';
  if (code === 402 || code === 429) return 'quota';
  if (code >= 500) return 'outage';
  return WORDS.find(([, words]) => words.test(message))?.[0] ?? 'other';
}

export function explain(vendor: Vendor, failure: Failure): Problem {
  const tested = vendor.npm ? `; the tested version is ${vendor.npm.version}` : '';
  const [what, remedy] = {
    credentials: ['has no credentials that work', `To sign it in, ${vendor.login}.`],
    quota: [
      'is out of quota or rate-limited',
      "Check the account's credit and limits, or wait for them to reset, then run again.",
    ],
    outage: [
      'cannot reach its model',
      "Check the provider's status, the network, and any base-URL or proxy variable, then run again.",
    ],
    sandbox: [
      'cannot start its own sandbox, so none of its commands would run',
      'Allow unprivileged user namespaces on this machine (on Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0). On a disposable machine you can instead give the agent `args: [--sandbox, danger-full-access]`.',
    ],
    other: [
      'failed before its model answered',
      `Check the agent's \`model\` and \`args\`, and run \`untilgreen doctor\`${tested}.`,
    ],
  }[kindOf(failure)] as [string, string];
  return { reason: `${vendor.title} ${what}: ${failure.message}`, remedy };
}
