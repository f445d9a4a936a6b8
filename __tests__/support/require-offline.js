// The agent CLIs and act reach out by default, so the end-to-end tests start only where they cannot.
import { networkInterfaces } from 'node:os';

const reachable = Object.values(networkInterfaces())
  .flat()
  .some(({ internal }) => !internal);
if (reachable || !process.env.UNTILGREEN_TOOLS) throw new Error('Run these tests with "npm run test:e2e".');
