import { Details } from '../details.js';
import { indentOf } from '../message.js';
import type { Entry, Format } from '../tally.js';
import { countNodeSummary, nodeHome, nodeIdentity } from './node-spec.js';

const SUBTEST = /^((?: {4})*)# Subtest: (.*)$/;
const RESULT = /^((?: {4})*)(not )?ok \d+ - (.*)$/;

interface Result {
  titles: string[];
  outcome: Entry['outcome'];
  isParent: boolean;
  indent: number;
  /** The keys of the YAML block beneath it. */
  fields: Map<string, Details>;
  field?: Details;
}

const unescape = (title: string): string => title.replace(/\\([\\#])/g, '$1');
const unquote = (value: string): string => (/^(['"`]).*\1$/.test(value) ? value.slice(1, -1) : value);

export const nodeTap: Format = {
  runner: 'node:test',
  marker: /^# duration_ms \d/,
  reader(tally) {
    const open: string[] = [];
    const files: Entry[] = [];
    let lastDepth = 0;
    let printed = new Details();
    let result: Result | undefined;

    function record({ titles, outcome, isParent, fields }: Result): void {
      const lines = (key: string): string[] => fields.get(key)?.lines ?? [];
      const [type, failureType, location = '', errorName] = ['type', 'failureType', 'location', 'name'].map(
        (key) => lines(key)[0],
      );
      const isSuite = isParent || type === 'suite';
      if (isSuite && (outcome !== 'failed' || failureType === 'subtestsFailed')) return;
      const entry = tally.add(
        isSuite ? { name: titles.join(' > '), kind: 'suite' } : nodeIdentity(titles, tally),
        outcome,
      );
      if (entry.file) files.push(entry);
      if (outcome !== 'failed') return;
      const [headline = '', ...rest] = lines('error');
      const values = ['expected', 'actual'].flatMap((key) =>
        rest.length > 0 ? [] : lines(key).map((value) => `${key}: ${value}`),
      );
      const error = [
        errorName ? `${errorName}: ${headline}` : headline,
        ...rest,
        ...values,
        ...lines('stack').map((frame) => `at ${frame}`),
      ];
      entry.home = nodeHome(location, tally);
      entry.details = tally.details();
      for (const line of entry.file && !printed.isEmpty ? printed.lines : error) entry.details.add(line);
    }

    function finish(): void {
      if (!result) return;
      record(result);
      result = undefined;
      printed = new Details();
    }

    function readField(text: string, current: Result): void {
      if (indentOf(text) > current.indent + 2) return current.field?.add(text.slice(current.indent + 4));
      const [, key = '', value = ''] = /^(\w+): ?(.*)$/.exec(text.trim()) ?? [];
      current.field = /^(?:type|failureType|location|name|error|expected|actual|stack)$/.test(key)
        ? new Details()
        : undefined;
      if (current.field) current.fields.set(key, current.field);
      if (value !== '|-') current.field?.add(unquote(value));
    }

    return {
      line(text) {
        if (
          result &&
          indentOf(text) >= result.indent + 2 &&
          text !== `${' '.repeat(result.indent + 2)}...` &&
          !SUBTEST.test(text)
        )
          return readField(text, result);
        finish();
        const subtest = SUBTEST.exec(text);
        const [, indent = '', not, rest] = RESULT.exec(text) ?? [];
        if (subtest) open.splice((subtest[1] ?? '').length / 4, Infinity, unescape(subtest[2] ?? ''));
        else if (rest !== undefined) {
          const depth = indent.length / 4;
          const directive = rest.search(/ # (?:SKIP|TODO|EXPECTED FAILURE)\b/);
          const titles = [...open.slice(0, depth), unescape(directive < 0 ? rest : rest.slice(0, directive))];
          const outcome = directive >= 0 ? 'skipped' : not ? 'failed' : 'passed';
          result = { titles, outcome, isParent: lastDepth > depth, indent: indent.length, fields: new Map() };
          lastDepth = depth;
        } else if (text.startsWith('# ')) {
          countNodeSummary(text, files, tally);
          printed.add(unescape(text.slice(2)));
        } else if (text.startsWith('TAP version')) printed = new Details();
      },
      end: finish,
    };
  },
};
