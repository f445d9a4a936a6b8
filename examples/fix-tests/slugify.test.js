import assert from 'node:assert/strict';
import test from 'node:test';
import { slugify } from './slugify.js';

test('lowers the case', () => assert.equal(slugify('Green'), 'green'));
test('joins every word', () => assert.equal(slugify('Run until green'), 'run-until-green'));
test('drops punctuation', () => assert.equal(slugify('Green, at last!'), 'green-at-last'));
