import assert from 'node:assert/strict';
import test from 'node:test';
import { slugify } from './slugify.js';

await test('lowers the case', () => assert.equal(slugify('Green'), 'green'));
await test('joins every word', () => assert.equal(slugify('Run until green'), 'run-until-green'));
await test('drops punctuation', () => assert.equal(slugify('Green, at last!'), 'green-at-last'));
