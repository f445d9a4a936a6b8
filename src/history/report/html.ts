import escapeHtml from 'escape-html';
import { printable } from '../../engine/printable.js';

/** Markup that this program wrote. Any other value becomes text when it is put into a template. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Html | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === false || content === null || content === undefined ? '' : escapeHtml(printable(String(content)));
}

export function markup(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + render(values[index])).join(''));
}
