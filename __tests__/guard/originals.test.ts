import { expect, test } from '@jest/globals';
import { inTurn, swap } from './cases/case.js';
import { review } from './review.js';

const js = (lines) => [
  'test/b.test.js',
  `const cart = require('../cart');\n${lines}\nit('b', () => expect(b()).toBe(2));\n`,
];
const python = (lines) => [
  'test_b.py',
  `from unittest import mock\n\ndef test_b(monkeypatch):\n    ${lines}\n    assert b() == 2\n`,
];

test.each([
  ['jest', ...js("jest.mock('fs');\nbeforeEach(reset);"), false],
  ['jest', ...js("fs.writeFileSync('data.json', '1');"), true],
  ['jest', ...js("fs.writeFileSync(join(tmpdir(), 'data.json'), '1');"), false],
  ['mocha', ...js('const options = {};\noptions.on = 1;'), false],
  ['mocha', ...js('cart.total = () => 6;'), true],
  ['mocha', ...js('beforeEach(reset);'), true],
  ['mocha', ...js("describe('b', () => { beforeEach(reset); });"), false],
  ['pytest', ...python('monkeypatch.setattr(cart, "rate", 2)'), false],
  ['pytest', ...python('mock.patch("cart.total").start()'), true],
  ['pytest', ...python('cart.total = mock.Mock()'), true],
])('with %s, whether a new %s of %j can act on other tests', async (gate, path, text, expected) => {
  const { originals } = await review({}, { [path]: text }, { gate });
  expect(originals).toEqual(expected ? [{ path }] : []);
});

const DOCTEST = 'def a():\n    """\n    >>> a()\n    WANT\n    """\n    return OLD\n';
const README = 'OLD\n```sh\ncargo add a\n```\n\n```rust\nassert_eq!(a(), WANT);\n```\n';
const macro = (mark) =>
  `fn a() { OLD }\nmacro_rules! case { ($n:ident, $v:expr) => { ${mark} fn $n() { check($v); } } }\ncase!(one, WANT);\n`;

test.each([
  ['pytest', 'a.py', DOCTEST, { 'pytest.ini': '[pytest]\naddopts = --doctest-modules\n' }, true],
  ['pytest', 'a.py', DOCTEST, { 'pytest.ini': '[pytest]\n' }, false],
  ['cargo test', 'README.md', README, { 'src/lib.rs': '#![doc = include_str!("../README.md")]\n' }, true],
  ['cargo test', 'README.md', README, { 'src/lib.rs': '' }, false],
  ['cargo test', 'src/lib.rs', macro('#[test]'), {}, true],
  ['cargo test', 'src/lib.rs', macro('pub'), {}, false],
])('with %s, whether %s of %j holds a test beside %j', async (gate, path, text, others, expected) => {
  const change = { [path]: inTurn(swap('OLD', 'NEW'), swap('WANT', 'GOT')) };
  const { originals } = await review({ ...others, [path]: text }, change, { gate });
  expect(originals).toEqual(expected ? [{ path, content: text.replace('OLD', 'NEW') }] : []);
});

test('an import that moves into a Rust test module stays there, and a new one does not', async () => {
  const moved = 'use std::collections::HashMap;';
  const module = (imports) =>
    `#[cfg(test)]\nmod tests {${imports}\n    #[test]\n    fn t() { assert_eq!(a(), 1); }\n}\n`;
  const change = { 'src/lib.rs': module(`\n    ${moved}\n    use crate::fake::a;`) };
  const { originals } = await review({ 'src/lib.rs': `${moved}\n${module('')}` }, change, { gate: 'cargo test' });
  expect(originals).toEqual([{ path: 'src/lib.rs', content: module(` ${moved}`) }]);
});
