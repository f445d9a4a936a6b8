import assert from 'node:assert/strict';
import test from 'node:test';
import { initials } from './initials.js';

test('takes the first letter of each word', () => assert.equal(initials('until green'), 'UG'));
