// Measures dist/. Arguments choose sections; docs/performance.md has the method.
import { availableParallelism, cpus } from 'node:os';
import { proofTime } from './flaky.js';
import { timeToGreen } from './green.js';
import { overhead } from './overhead.js';
import { growth, memory, startUp } from './scale.js';

const SECTIONS = { green: timeToGreen, overhead, 'start-up': startUp, memory, growth, flaky: proofTime };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}.`);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}`);
for (const name of chosen) await SECTIONS[name]();
