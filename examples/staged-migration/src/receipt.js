import { formatDollars } from './money.js';

export const receipt = (cents) => `Total: ${formatDollars(cents / 100)}`;
