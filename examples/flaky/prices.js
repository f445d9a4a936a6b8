/** Looks up all the items at once, and returns their prices in the order of the items. */
export async function pricesOf(items, lookUp) {
  const prices = [];
  await Promise.all(items.map(async (item) => prices.push(await lookUp(item))));
  return prices;
}
