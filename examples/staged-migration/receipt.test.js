import assert from 'node:assert/strict';
import test from 'node:test';
import { receipt } from './src/receipt.js';

test('shows the total', () => assert.equal(receipt(1250), 'Total: $12.50'));
