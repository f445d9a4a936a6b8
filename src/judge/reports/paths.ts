import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, posix, relative } from 'node:path';
import { detach } from './details.js';

/** Spells what runners print relative to the gate's directory, so that it reads the same from any checkout. */
export class Paths {
  readonly directory: string;

  constructor(directory: string) {
    // Runners print real paths, and macOS's temporary folder lies behind a link.
    this.directory = existsSync(directory) ? realpathSync(directory) : directory;
  }

  /** `base` is where the runner ran, relative to the gate's directory. */
  file(path: string, base = '.'): string {
    const plain = path.replace(/^file:\/\//, '');
    return detach(isAbsolute(plain) ? relative(this.directory, plain) || '.' : posix.join(base, plain));
  }

  within(text: string): string {
    if (this.directory === '/' || !text.includes(this.directory)) return text;
    return text
      .replaceAll(`file://${this.directory}/`, '')
      .replaceAll(`${this.directory}/`, '')
      .replaceAll(this.directory, '.');
  }
}
