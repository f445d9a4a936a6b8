import type { Budget } from '../workflow/model.js';
import { RunEnded } from './endings.js';
import { dollars, duration, plural } from './wording.js';

/** Records the run's total wherever other runs draw on the same money, and returns what is left there. */
export type Allowance = (totalUsd: number) => number;

/** Aborts, with a RunEnded as its reason, on cancellation or when the time is up. */
export function deadline(budget: Budget, cancel: AbortSignal): { signal: AbortSignal; clear(): void } {
  const controller = new AbortController();
  const onCancel = (): void => controller.abort(new RunEnded({ status: 'canceled', reason: 'The run was canceled.' }));
  const timer = setTimeout(() => {
    const reason = `The run reached its time limit of ${duration(budget.timeoutMs)}.`;
    const remedy = 'Raise budget.timeout_minutes, or run it again to go on from its last commit.';
    controller.abort(new RunEnded({ status: 'aborted:timeout', reason, remedy }));
  }, budget.timeoutMs);
  if (cancel.aborted) onCancel();
  cancel.addEventListener('abort', onCancel);
  return {
    signal: controller.signal,
    clear() {
      clearTimeout(timer);
      cancel.removeEventListener('abort', onCancel);
    },
  };
}

/** Counts the agent calls and their cost, for all agents that work at once. */
export class Meter {
  costUnknown = false;
  private readonly costs = new Map<number, number>();
  private readonly overspent = new AbortController();
  private readonly budget: Budget;
  private readonly allowance: Allowance;

  constructor(budget: Budget, allowance: Allowance = () => Infinity) {
    this.budget = budget;
    this.allowance = allowance;
  }

  /** Aborts when the money runs out in the middle of a call. */
  get signal(): AbortSignal {
    return this.overspent.signal;
  }

  get iterations(): number {
    return this.costs.size;
  }

  get totalUsd(): number {
    return Number([...this.costs.values()].reduce((sum, usd) => sum + usd, 0).toFixed(8));
  }

  get usdLeft(): number {
    return Math.min(this.budget.maxUsd - this.totalUsd, this.allowance(this.totalUsd));
  }

  /** Numbers the next call, or ends the run if it cannot be paid for. */
  open(): number {
    if (this.usdLeft <= 0) throw this.outOfMoney();
    if (this.iterations >= this.budget.maxIterations) {
      const reason = `The run used its budget of ${plural(this.budget.maxIterations, 'iteration')}.`;
      throw new RunEnded({ status: 'aborted:budget_iterations', reason, remedy: 'Raise budget.max_iterations_total.' });
    }
    this.costs.set(this.iterations + 1, 0);
    return this.iterations;
  }

  /** Sets a call's cost so far. Null leaves what is known as a floor. */
  charge(iteration: number, usd: number | null): void {
    if (usd === null) this.costUnknown = true;
    else this.costs.set(iteration, usd);
    if (this.usdLeft < 0) this.overspent.abort(this.outOfMoney());
  }

  outOfMoney(): RunEnded {
    const spent = `The run spent ${dollars(this.totalUsd)}`;
    return new RunEnded({
      status: 'aborted:budget_usd',
      ...(this.totalUsd >= this.budget.maxUsd
        ? {
            reason: `${spent} of its ${dollars(this.budget.maxUsd)}.`,
            remedy: 'Raise budget.max_usd, or use a cheaper agent.',
          }
        : {
            reason: `${spent}, and this machine's money for the day is gone.`,
            remedy: "Run it tomorrow, or ask the machine's owner.",
          }),
    });
  }
}
