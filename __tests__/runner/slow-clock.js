// Preloaded into an engine. From its SIGINT on, every clock and timer in it runs CLOCK_SLOWDOWN times slower.
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const slowdown = Number(process.env.CLOCK_SLOWDOWN);

function slowClock(clock) {
  const now = clock.now.bind(clock);
  const since = now();
  clock.now = () => since + Math.floor((now() - since) / slowdown);
}

function slowTimer(owner, name, position) {
  const timer = owner[name].bind(owner);
  owner[name] = (...args) => timer(...args.map((value, index) => (index === position ? value * slowdown : value)));
}

process.once('SIGINT', () => {
  slowClock(Date);
  slowClock(performance);
  slowTimer(globalThis, 'setTimeout', 1);
  slowTimer(timers, 'setTimeout', 0);
  slowTimer(AbortSignal, 'timeout', 0);
  syncBuiltinESMExports();
});
