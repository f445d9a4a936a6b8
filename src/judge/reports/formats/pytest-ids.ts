/** pytest's names for a test: `path::Class::test[parameters]` in lists, and `Class.test[parameters]` above a traceback. */
import type { Identity, Tally } from '../tally.js';

/** Splits at `separator`, but not within the parameters. */
function titlesOf(id: string, separator: string): string[] {
  const bracket = id.includes('[') ? id.indexOf('[') : id.length;
  const titles = id.slice(0, bracket).split(separator);
  return [...titles.slice(0, -1), `${titles.at(-1)}${id.slice(bracket)}`];
}

export function fromNodeId(nodeId: string, tally: Tally): Identity {
  const [path = '', ...titles] = nodeId.includes('::') ? titlesOf(nodeId, '::') : [nodeId];
  const file = tally.file(path);
  return titles.length > 0 ? { file, name: titles.join(' > ') } : { file, name: file, kind: 'suite' };
}

export interface Heading {
  name: string;
  stage: 'collecting' | 'test' | 'subtest' | 'teardown';
  /** What tells a subtest from the others. */
  label?: string;
}

export function fromHeading(heading: string, tally: Tally): Heading {
  const [, stage, subject = ''] =
    /^(?:ERROR (collecting|at setup of|at teardown of) |\[doctest\] )?(.*)$/.exec(heading) ?? [];
  if (stage === 'collecting') return { name: tally.file(subject), stage };
  const [, parent, label] = /^([\w.]+) ([([].*)$/.exec(subject) ?? [];
  const name = heading.startsWith('[doctest]') ? subject : titlesOf(parent ?? subject, '.').join(' > ');
  return { name, label, stage: parent ? 'subtest' : stage === 'at teardown of' ? 'teardown' : 'test' };
}

/** A line of the short summary is `ID - reason`, and the ID's parameters may hold that dash too. */
export function splitReason(text: string): [nodeId: string, reason: string] {
  const dash = `${text} - `.indexOf(' - ');
  const end = text.slice(0, dash).includes('[') ? `${text} - `.indexOf('] - ') + 1 || dash : dash;
  return [text.slice(0, end), text.slice(end + 3)];
}
