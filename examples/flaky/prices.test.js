import assert from 'node:assert';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pricesOf } from './prices.js';

/** Like a real service, it answers after a time that varies. */
const lookUp = (item) => sleep(Math.random() * 20, { tea: 3, cake: 5 }[item]);

test('finds a price', async () => {
  assert.deepStrictEqual(await pricesOf(['tea'], lookUp), [3]);
});

test('keeps the order of the items', async () => {
  assert.deepStrictEqual(await pricesOf(['tea', 'cake'], lookUp), [3, 5]);
});
