/** The files that a CLI keeps in the user's home: read for their settings, and lent for their login. */
import { existsSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { messageOf } from '../errors.js';

/** Empty if there is no such file. */
export function readSettings<Settings extends object>(
  file: string,
  parse: (text: string) => unknown,
): Partial<Settings> {
  try {
    return existsSync(file) ? (parse(new TextDecoder().decode(readFileSync(file))) ?? {}) : {};
  } catch (error) {
    throw new Error(`${file} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}

/** Links a login into a private home. A copy would not do: a refreshed token that stays in it signs the user out. */
export function lend(files: string[], home: string): void {
  for (const file of files) if (existsSync(file)) symlinkSync(realpathSync(file), join(home, basename(file)));
}
