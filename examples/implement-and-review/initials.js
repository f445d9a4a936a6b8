export function initials() {
  throw new Error('Not written yet');
}
