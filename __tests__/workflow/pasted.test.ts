import { expect, test } from '@jest/globals';
import { YamlFile } from '../../src/workflow/yaml-file.js';

const TEXT = '# Mine\nversion: 1\nname: x\n';

test('a lone CR ends a line', () => {
  expect(new YamlFile('w.yaml', TEXT.replaceAll('\n', '\r')).data).toEqual({ version: 1, name: 'x' });
});

test.each([
  [`\`\`\`yaml\n${TEXT}\`\`\`\n`, /^w\.yaml:1:1: .*Remove the ``` lines/],
  [TEXT.replace(': 1', ':\u00a01'), /^w\.yaml:2:1: .*non-breaking space/],
])('what pasting leaves in %j is named', (text, message) => {
  expect(() => new YamlFile('w.yaml', text)).toThrow(message);
});
