/** @deprecated Use formatCents. */
export const formatDollars = (dollars) => `$${dollars.toFixed(2)}`;
export const formatCents = (cents) => `$${(cents / 100).toFixed(2)}`;
