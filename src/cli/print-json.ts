import { isAscii } from 'node:buffer';

/** JSON leaves these characters as they are, and a terminal would act on them. */
const RAW_CONTROLS = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

export function printJsonBytes(json: Buffer): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(isAscii(json) && !json.includes(0x7f) ? json : json.toString().replace(RAW_CONTROLS, escape));
  process.stdout.write('\n');
}

export function printJson(value: unknown): void {
  printJsonBytes(Buffer.from(JSON.stringify(value, null, 2)));
}
